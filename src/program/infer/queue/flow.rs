//! Follows items from the sites that push them to those that pop them, and so groups the sites into queues.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::queue_events::QueueEvents;
use crate::program::events::{Event, EventId, Events, Op, SiteId, hash};

/// This many events of each site are traced. A site does the same all through a run, and each event costs a hash.
const EVENTS_PER_SITE: u32 = 20_000;
/// A pop looks for its own container among this many equal items, so that a queue full of one item stays cheap.
const RECENT_EQUALS: usize = 64;

/// The events of each group of sites that hand items to each other.
pub(super) fn groups(events: &Events) -> Vec<QueueEvents> {
    let mut flow = Flow::trace(events);
    flow.join_transfers(events);
    flow.join_copies(events);
    flow.sort_events(events)
}

/// An item that has been pushed and not yet popped.
#[derive(Clone, Copy)]
struct WaitingItem {
    site: SiteId,
    object: u32,
    /// The latest pop when it was pushed.
    after: Option<EventId>,
}

/// The waiting items that have the same values, the oldest first.
type Equals = SmallVec<[WaitingItem; 1]>;

/// A pop that is followed only by a push of the same item elsewhere, as in `q.append(next.pop())`.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Transfer {
    pop: SiteId,
    push: SiteId,
}

/// A push of an item that waits elsewhere, as in `for v in next: q.append(v)`.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct CopiedItem {
    push: SiteId,
    /// The site that had pushed the item there.
    feeder: SiteId,
    /// The site of the pop before that.
    pop: SiteId,
}

/// Where items go from site to site.
struct Flow {
    /// Per site: the site that names its group.
    groups: Vec<SiteId>,
    /// Per site that names a group: the group's members.
    members: Vec<Vec<SiteId>>,
    /// Per site: how many of its events were traced.
    counts: Vec<u32>,
    /// Per site: whether it only moves or copies items within its queue.
    only_transfers: Vec<bool>,
    /// How often each was seen.
    transfers: FxHashMap<Transfer, u32>,
    copies: FxHashMap<CopiedItem, u32>,
}

impl Flow {
    /// Each site is a group of its own.
    fn new(sites: usize) -> Self {
        Self {
            groups: (0..sites).collect(),
            members: (0..sites).map(|site| vec![site]).collect(),
            counts: vec![0; sites],
            only_transfers: vec![false; sites],
            transfers: FxHashMap::default(),
            copies: FxHashMap::default(),
        }
    }

    /// Joins each site that pops to those that pushed its items, and counts the transfers and the copies.
    fn trace(events: &Events) -> Self {
        let mut flow = Self::new(events.sites.len());
        let mut waiting = FxHashMap::<u64, Equals>::default();
        let mut last_pushers = FxHashMap::<u32, SiteId>::default();
        let mut last_pop = None;
        for event in events.iter().filter(|event| event.op.is_push() || event.op.is_pop()) {
            if flow.counts[event.site] == EVENTS_PER_SITE {
                continue;
            }
            flow.counts[event.site] += 1;

            let equals = waiting.entry(hash(event.values)).or_default();
            if event.op.is_pop() {
                // If the item has changed while it waited, the container's last push stands for its own.
                let pusher = take_pusher(equals, event.object).or_else(|| last_pushers.get(&event.object).copied());
                if let Some(pusher) = pusher {
                    flow.join(pusher, event.site);
                }
                last_pop = Some(event);
            } else {
                flow.trace_push(&event, last_pop, equals, events);
                last_pushers.insert(event.object, event.site);
            }
        }
        flow
    }

    fn trace_push(&mut self, push: &Event<'_>, last_pop: Option<Event<'_>>, equals: &mut Equals, events: &Events) {
        let after = last_pop.map(|pop| pop.id);
        if let Some(&WaitingItem { site: feeder, object, after: Some(pop) }) = equals.last()
            && object != push.object
            && Some(pop) != after
        {
            let copy = CopiedItem { push: push.site, feeder, pop: events.get(pop).site };
            *self.copies.entry(copy).or_default() += 1;
        }
        if let Some(pop) = last_pop
            && is_transfer(&pop, push, events)
        {
            *self.transfers.entry(Transfer { pop: pop.site, push: push.site }).or_default() += 1;
        }
        equals.push(WaitingItem { site: push.site, object: push.object, after });
    }

    /// Joins the list for the next level to the queue that it is moved into.
    fn join_transfers(&mut self, events: &Events) {
        for (Transfer { pop, push }, count) in std::mem::take(&mut self.transfers).into_iter().sorted() {
            let is_popped_later =
                || self.members[self.groups[push]].iter().any(|&site| site != pop && events.sites[site].op.is_pop());
            if count == self.counts[pop] && count == self.counts[push] && is_popped_later() {
                self.join(pop, push);
                self.only_transfers[pop] = true;
                self.only_transfers[push] = true;
            }
        }
    }

    /// Joins the list for the next level to the queue that it is copied into.
    fn join_copies(&mut self, events: &Events) {
        for (CopiedItem { push, feeder, pop }, count) in std::mem::take(&mut self.copies).into_iter().sorted() {
            let is_unpopped = self.members[self.groups[feeder]].len() == 1;
            let refills_queue = self.groups[push] == self.groups[pop] && events.sites[push].op != Op::PushHeap;
            // What the last pop of a level has found is not counted as copied, so a third is enough.
            let often_copies = 3 * count > self.counts[push] && self.counts[feeder] >= self.counts[push];
            if refills_queue && often_copies && is_unpopped {
                self.join(feeder, push);
                self.only_transfers[push] = true;
            }
        }
    }

    /// The events of each group that pops.
    fn sort_events(&self, events: &Events) -> Vec<QueueEvents> {
        let has_pop = |members: &Vec<SiteId>| members.iter().any(|&site| events.sites[site].op.is_pop());
        let is_popped = self.members.iter().map(has_pop).collect_vec();
        let mut queues = FxHashMap::<SiteId, QueueEvents>::default();
        // Per container: the last site of a queue that used it.
        let mut users = vec![None::<SiteId>; events.object_count()];
        for event in events.iter().filter(|event| !self.only_transfers[event.site]) {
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
        queues.into_values().collect()
    }

    /// Makes one group of those that two sites are in.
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

/// Removes the item that a pop from `object` takes, and returns the site that pushed it. That is the latest in the same
/// container, or else in any, since a list that was copied or swapped holds what was pushed to another.
fn take_pusher(equals: &mut Equals, object: u32) -> Option<SiteId> {
    let recent = equals.len().saturating_sub(RECENT_EQUALS);
    let item = match equals[recent..].iter().rposition(|item| item.object == object) {
        Some(index) => equals.remove(recent + index),
        None => equals.pop()?,
    };
    Some(item.site)
}

/// Whether these two events are `q.append(next.pop())` and no more.
fn is_transfer(pop: &Event<'_>, push: &Event<'_>, events: &Events) -> bool {
    let next = events.between(push.id + 1..events.len()).next();
    pop.id + 1 == push.id
        && pop.values == push.values
        && pop.object != push.object
        && next.is_none_or(|next| !next.op.is_push() && !next.op.is_mark())
}
