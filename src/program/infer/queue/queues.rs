//! Finds a program's queues. A queue is a group of sites: those that pop, and those that push what they pop. So two
//! lists that are swapped at each level are one queue, and one list that serves two loops is two.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::queue_events::QueueEvents;
use super::{drains, lanes, sentinels};
use crate::program::events::{Event, EventId, Events, Op, SiteId, hash};

/// How many events of each site are enough to tell what it does.
const SAMPLE: u32 = 20_000;

/// Every container that is popped, in the order of their first pops.
pub(crate) fn find(events: &Events) -> Vec<QueueEvents> {
    let mut flow = Flow::trace(events);
    let only_transfers = flow.join_transfers(events);
    let is_used = |queue: &QueueEvents| !queue.pops.is_empty() && !queue.pushes.is_empty();
    let apart = flow.sort_events(&only_transfers, events).filter(is_used).flat_map(|queue| lanes::split(queue, events));
    let of_states = apart.map(|queue| sentinels::set_apart(drains::set_apart(queue, events), events)).filter(is_used);
    let mut queues = Vec::<QueueEvents>::new();
    for queue in of_states.flat_map(|queue| queue.split_interleaved(events)).sorted_by_key(|queue| queue.pops[0]) {
        match queues.last_mut().filter(|first| first.is_parallel_to(&queue, events)) {
            Some(first) => first.partners.push(queue),
            None => queues.push(queue),
        }
    }
    queues
}

impl QueueEvents {
    /// Whether `other` is always popped right after this one, as where x and y have a queue each.
    fn is_parallel_to(&self, other: &Self, events: &Events) -> bool {
        let behind = self.partners.len() as u32 + 1;
        // Two searches that both die at once pop one after the other too.
        let is_only_starts = self.pushes.last() < self.pops.first();
        let holds_whole_states = |queue: &Self| events.get(queue.pops[0]).values.len() > 1;
        !(is_only_starts && holds_whole_states(self) && holds_whole_states(other))
            && self.pushes.len() == other.pushes.len()
            && self.pops.len() == other.pops.len()
            && self.pops.iter().zip(&other.pops).all(|(own, its)| own + behind == *its)
    }

    /// A queue that holds each state as several items in a row becomes one queue for each of them.
    fn split_interleaved(self, events: &Events) -> Vec<Self> {
        let are_consecutive = |pops: &[EventId]| (pops[0]..).zip(pops).all(|(next, &pop)| next == pop);
        let sites = self.pops.iter().take(16).map(|&pop| events.get(pop).site).unique().count();
        let is_interleaved = sites > 1
            && self.pushes.len().is_multiple_of(sites)
            && self.pops.len().is_multiple_of(sites)
            && self.pops.chunks(sites).all(are_consecutive);
        if !is_interleaved {
            return vec![self];
        }
        let every_nth = |all: &[EventId], nth: usize| all.iter().copied().skip(nth).step_by(sites).collect();
        (0..sites)
            .map(|nth| Self {
                pushes: every_nth(&self.pushes, nth),
                pops: every_nth(&self.pops, nth),
                changes: self.changes.clone(),
                ..Self::default()
            })
            .collect()
    }
}

/// An item that has been pushed and not yet popped.
#[derive(Clone, Copy)]
struct WaitingItem {
    site: SiteId,
    object: u32,
    /// The latest pop when it was pushed.
    after: Option<EventId>,
}

/// Where items go from site to site.
struct Flow {
    /// Per site: the site that names its group. Per such site: the group's members.
    groups: Vec<SiteId>,
    members: Vec<Vec<SiteId>>,
    counts: Vec<u32>,
    /// How often a site pushed an item that waited elsewhere, by that site, the one that had pushed the item there,
    /// and the site of the pop before that.
    copies: FxHashMap<[SiteId; 3], u32>,
    /// How often a pop was followed only by a push of the same item elsewhere, by the two sites.
    transfers: FxHashMap<[SiteId; 2], u32>,
}

impl Flow {
    fn trace(events: &Events) -> Self {
        let sites = events.sites.len();
        let (groups, members, counts) =
            ((0..sites).collect(), (0..sites).map(|site| vec![site]).collect(), vec![0; sites]);
        let mut flow = Self { groups, members, counts, copies: FxHashMap::default(), transfers: FxHashMap::default() };
        let mut waiting = FxHashMap::<u64, SmallVec<[WaitingItem; 1]>>::default();
        let (mut last_pop, mut pushers) = (None::<Event<'_>>, FxHashMap::default());
        for event in events.iter().filter(|event| event.op.is_push() || event.op.is_pop()) {
            if flow.counts[event.site] == SAMPLE {
                continue;
            }
            flow.counts[event.site] += 1;
            let equals = waiting.entry(hash(event.values)).or_default();
            if event.op.is_pop() {
                let recent = equals.len().saturating_sub(64);
                let in_same = equals[recent..].iter().rposition(|item| item.object == event.object);
                // A list that was copied or swapped holds what was pushed to another. If the item has changed while it
                // waited, the container's last push stands for its own.
                let pusher = match (in_same, pushers.get(&event.object)) {
                    (Some(index), _) => Some(equals.remove(recent + index).site),
                    (None, pusher) => equals.pop().map(|item| item.site).or(pusher.copied()),
                };
                if let Some(pusher) = pusher {
                    flow.join(pusher, event.site);
                }
                last_pop = Some(event);
                continue;
            }
            let after = last_pop.map(|pop| pop.id);
            if let Some(&WaitingItem { site, object, after: Some(pop) }) = equals.last()
                && object != event.object
                && Some(pop) != after
            {
                *flow.copies.entry([event.site, site, events.get(pop).site]).or_default() += 1;
            }
            if let Some(pop) = last_pop.filter(|pop| is_transfer(pop, &event, events)) {
                *flow.transfers.entry([pop.site, event.site]).or_default() += 1;
            }
            equals.push(WaitingItem { site: event.site, object: event.object, after });
            pushers.insert(event.object, event.site);
        }
        flow
    }

    /// Joins the list for the next level to the queue that it is moved or copied into. Returns, for each site,
    /// whether it only does that.
    fn join_transfers(&mut self, events: &Events) -> Vec<bool> {
        let mut only_transfers = vec![false; self.counts.len()];
        for ([pop, push], count) in std::mem::take(&mut self.transfers).into_iter().sorted() {
            let is_popped_later =
                || self.members[self.groups[push]].iter().any(|&site| site != pop && events.sites[site].op.is_pop());
            if count == self.counts[pop] && count == self.counts[push] && is_popped_later() {
                self.join(pop, push);
                (only_transfers[pop], only_transfers[push]) = (true, true);
            }
        }
        for ([push, feeder, pop], count) in std::mem::take(&mut self.copies).into_iter().sorted() {
            let is_unpopped = self.members[self.groups[feeder]].len() == 1;
            let refills_queue = self.groups[push] == self.groups[pop] && events.sites[push].op != Op::PushHeap;
            let mostly_copies = 3 * count > self.counts[push] && self.counts[feeder] >= self.counts[push];
            if refills_queue && mostly_copies && is_unpopped {
                self.join(feeder, push);
                only_transfers[push] = true;
            }
        }
        only_transfers
    }

    /// The events of each group.
    fn sort_events(&self, only_transfers: &[bool], events: &Events) -> impl Iterator<Item = QueueEvents> {
        let is_popped = |members: &Vec<SiteId>| members.iter().any(|&site| events.sites[site].op.is_pop());
        let is_popped = self.members.iter().map(is_popped).collect_vec();
        let mut queues = FxHashMap::<SiteId, QueueEvents>::default();
        // Per container: the last site of a queue that used it.
        let mut users = vec![None::<SiteId>; events.object_count()];
        for event in events.iter().filter(|event| !only_transfers[event.site]) {
            let user = &mut users[event.object as usize];
            if is_popped[self.groups[event.site]] {
                *user = Some(event.site);
            }
            // An item that is never popped still waits in whichever queue its container serves.
            let Some(site) = *user else { continue };
            let queue = queues.entry(self.groups[site]).or_default();
            match event.op {
                op if op.is_push() => queue.pushes.push(event.id),
                op if op.is_pop() => queue.pops.push(event.id),
                Op::Reset | Op::Remove | Op::MoveBack | Op::ChangeFrom | Op::Doubt => queue.changes.push(event.id),
                _ => {}
            }
            // In C++, another variable may be made at the same address.
            if event.op == Op::Reset && events.sites[event.site].name != events.sites[site].name {
                *user = None;
            }
        }
        queues.into_values()
    }

    fn join(&mut self, one: SiteId, other: SiteId) {
        let mut both = [self.groups[one], self.groups[other]];
        both.sort_by_key(|&group| self.members[group].len());
        let [smaller, larger] = both;
        if smaller != larger {
            for site in std::mem::take(&mut self.members[smaller]) {
                self.groups[site] = larger;
                self.members[larger].push(site);
            }
        }
    }
}

/// Whether these two events are `q.append(next.pop())` and no more.
fn is_transfer(pop: &Event<'_>, push: &Event<'_>, events: &Events) -> bool {
    let next = events.between(push.id + 1..events.len()).next();
    pop.id + 1 == push.id
        && pop.values == push.values
        && pop.object != push.object
        && next.is_none_or(|next| !next.op.is_push() && !next.op.is_mark())
}
