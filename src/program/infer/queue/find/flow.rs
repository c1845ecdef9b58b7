//! Follows items from the sites that push them to those that pop them, and so groups the sites into queues.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::program::events::{Event, EventId, Events, Op, SiteId, hash};

/// This many events of each site are traced. A site does the same all through a run, and each event costs a hash.
const EVENTS_PER_SITE: u32 = 20_000;
/// A pop looks for its own container among this many equal items, so that a queue full of one item stays cheap.
const RECENT_EQUALS: usize = 64;

/// What the events of a site are to the queues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SiteRole {
    /// It pushes or pops in the group whose first site this is.
    InQueue(SiteId),
    /// It only moves or copies items within its queue.
    Transfer,
    Other,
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
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Transfer {
    pop: SiteId,
    push: SiteId,
}

/// A push of an item that waits elsewhere, as in `for v in next: q.append(v)`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct CopiedItem {
    push: SiteId,
    /// The site that had pushed the item there.
    feeder: SiteId,
    /// The site of the pop before that.
    pop: SiteId,
}

/// Where items have gone from site to site so far.
#[derive(Clone, Default)]
pub(super) struct Flow {
    /// Each site that pops is in one group with those that pushed its items.
    groups: Groups,
    /// Per site: how many of its events were traced.
    counts: Vec<u32>,
    /// How often each was seen.
    transfers: FxHashMap<Transfer, u32>,
    copies: FxHashMap<CopiedItem, u32>,
    /// By the hash of their values.
    waiting: FxHashMap<u64, Equals>,
    /// Per container: the site of its last push.
    last_pushers: FxHashMap<u32, SiteId>,
    last_pop: Option<EventId>,
    next_event: EventId,
}

impl Flow {
    /// Traces the new events before `until`.
    pub fn take_in(&mut self, events: &Events, until: EventId) {
        self.groups.add_sites(events.sites.len());
        self.counts.resize(events.sites.len(), 0);
        for event in events.between(self.next_event..until) {
            let moves_item = event.op.is_push() || event.op.is_pop();
            if !moves_item || self.counts[event.site] == EVENTS_PER_SITE {
                continue;
            }
            self.counts[event.site] += 1;
            if event.op.is_pop() { self.trace_pop(&event) } else { self.trace_push(&event, events) }
        }
        self.next_event = until;
    }

    fn trace_pop(&mut self, pop: &Event<'_>) {
        let equals = self.waiting.entry(hash(pop.values)).or_default();
        // If the item has changed while it waited, the container's last push stands for its own.
        let pusher = take_pusher(equals, pop.object).or_else(|| self.last_pushers.get(&pop.object).copied());
        if let Some(pusher) = pusher {
            self.groups.join(pusher, pop.site);
        }
        self.last_pop = Some(pop.id);
    }

    fn trace_push(&mut self, push: &Event<'_>, events: &Events) {
        let equals = self.waiting.entry(hash(push.values)).or_default();
        if let Some(&WaitingItem { site: feeder, object, after: Some(pop) }) = equals.last()
            && object != push.object
            && Some(pop) != self.last_pop
        {
            let copy = CopiedItem { push: push.site, feeder, pop: events.get(pop).site };
            *self.copies.entry(copy).or_default() += 1;
        }
        if let Some(pop) = self.last_pop.map(|pop| events.get(pop))
            && is_transfer(&pop, push, events)
        {
            *self.transfers.entry(Transfer { pop: pop.site, push: push.site }).or_default() += 1;
        }
        equals.push(WaitingItem { site: push.site, object: push.object, after: self.last_pop });
        self.last_pushers.insert(push.object, push.site);
    }

    /// The role of each site, by all that has been traced.
    pub fn roles(&self, events: &Events) -> Vec<SiteRole> {
        // A later event may show that a site does more than to move items, so these joins are made in a copy.
        let mut groups = self.groups.clone();
        let mut only_moving = self.join_transfers(&mut groups, events);
        only_moving.extend(self.join_copies(&mut groups, events));

        let mut roles = vec![SiteRole::Other; self.counts.len()];
        for members in &groups.members {
            if let Some(&first) = members.iter().min()
                && members.iter().any(|&site| events.sites[site].op.is_pop())
            {
                for &site in members {
                    roles[site] = SiteRole::InQueue(first);
                }
            }
        }
        for site in only_moving {
            roles[site] = SiteRole::Transfer;
        }
        roles
    }

    /// Joins the list for the next level to the queue that it is moved into. Returns the sites that move it.
    fn join_transfers(&self, groups: &mut Groups, events: &Events) -> Vec<SiteId> {
        let mut moving = Vec::new();
        for (&Transfer { pop, push }, &count) in self.transfers.iter().sorted() {
            let is_popped_later = groups.of(push).iter().any(|&site| site != pop && events.sites[site].op.is_pop());
            if count == self.counts[pop] && count == self.counts[push] && is_popped_later {
                groups.join(pop, push);
                moving.extend([pop, push]);
            }
        }
        moving
    }

    /// Joins the list for the next level to the queue that it is copied into. Returns the sites that copy it.
    fn join_copies(&self, groups: &mut Groups, events: &Events) -> Vec<SiteId> {
        let mut copying = Vec::new();
        for (&CopiedItem { push, feeder, pop }, &count) in self.copies.iter().sorted() {
            let is_unpopped = groups.of(feeder).len() == 1;
            let refills_queue = groups.of(push).contains(&pop) && events.sites[push].op != Op::PushHeap;
            // What the last pop of a level has found is not counted as copied, so a third is enough.
            let often_copies = 3 * count > self.counts[push] && self.counts[feeder] >= self.counts[push];
            if refills_queue && often_copies && is_unpopped {
                groups.join(feeder, push);
                copying.push(push);
            }
        }
        copying
    }
}

/// The sites, in groups that can be joined.
#[derive(Clone, Default)]
struct Groups {
    /// Per site: the site that names its group.
    names: Vec<SiteId>,
    /// Per site that names a group: the group's members.
    members: Vec<Vec<SiteId>>,
}

impl Groups {
    /// Makes each new site a group of its own, up to this many `sites` in all.
    fn add_sites(&mut self, sites: usize) {
        for site in self.names.len()..sites {
            self.names.push(site);
            self.members.push(vec![site]);
        }
    }

    /// The members of the group that `site` is in.
    fn of(&self, site: SiteId) -> &[SiteId] {
        &self.members[self.names[site]]
    }

    /// Makes one group of those that two sites are in.
    fn join(&mut self, one: SiteId, other: SiteId) {
        let mut both = [self.names[one], self.names[other]];
        both.sort_by_key(|&group| self.members[group].len());
        let [smaller, larger] = both;
        if smaller != larger {
            for site in std::mem::take(&mut self.members[smaller]) {
                self.names[site] = larger;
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
