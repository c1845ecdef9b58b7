//! Tells apart queues that the same lines serve, as where one function expands both sides of a search from two ends.

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::events::{EventId, Events, Op, SiteId};
use crate::program::infer::queue::event_list::EventList;
use crate::program::infer::queue::queue_events::QueueEvents;

/// More containers than this in use at once are the buckets of one queue, or a list for each vertex.
const MAX_LANES: usize = 4;

/// Containers that are in use at the same time, and never feed each other, each get a queue of their own.
pub(super) fn split(queue: QueueEvents, events: &Events) -> Vec<QueueEvents> {
    let object = |id: &EventId| events.get(*id).object;
    if queue.pops.container_count() == 1 || !comes_back(&queue, events) {
        return vec![queue];
    }
    let families = Families::find(&queue, events);
    let family = |id: &EventId| families.leader(object(id));
    let last_pops: FxHashMap<u32, EventId> = queue.pops.iter().map(|pop| (family(pop), *pop)).collect();
    let pushed: FxHashSet<u32> = queue.pushes.iter().map(family).collect();
    if pushed.len() != last_pops.len() || !last_pops.keys().all(|family| pushed.contains(family)) {
        return vec![queue];
    }

    // A lane is free again after the last pop of the family that has it.
    let mut busy_until = Vec::<EventId>::new();
    let mut lane_of = FxHashMap::<u32, usize>::default();
    for pop in queue.pops.iter().unique_by(|pop| family(pop)) {
        let lane = busy_until.iter().position(|until| until < pop).unwrap_or(busy_until.len());
        busy_until.resize(busy_until.len().max(lane + 1), 0);
        busy_until[lane] = last_pops[&family(pop)];
        lane_of.insert(family(pop), lane);
    }

    let in_lane = |all: &[EventId], lane: usize| {
        all.iter().filter(|id| lane_of.get(&family(id)) == Some(&lane)).copied().collect_vec()
    };
    let lane = |lane| QueueEvents {
        pushes: EventList::of(in_lane(&queue.pushes, lane), events),
        pops: EventList::of(in_lane(&queue.pops, lane), events),
        changes: in_lane(&queue.changes, lane),
        shares_lines: true,
        ..QueueEvents::default()
    };
    if (2..=MAX_LANES).contains(&busy_until.len()) { (0..busy_until.len()).map(lane).collect() } else { vec![queue] }
}

/// Whether the pops ever return to a container that has not been started anew since they left it.
fn comes_back(queue: &QueueEvents, events: &Events) -> bool {
    let start_sites = own_start_sites(queue, events);
    let mut under_way = FxHashSet::default();
    let mut last = None;
    for event in queue.pushes_and_pops().merge(queue.changes.iter().copied()).map(|id| events.get(id)) {
        if event.op == Op::Reset || start_sites.contains(&event.site) {
            under_way.remove(&event.object);
        } else if event.op.is_pop() {
            let is_another = last.replace(event.object) != Some(event.object);
            if !under_way.insert(event.object) && is_another {
                return true;
            }
        }
    }
    false
}

/// The sites that push starts, unless they push all the children too.
fn own_start_sites(queue: &QueueEvents, events: &Events) -> Vec<SiteId> {
    if queue.has_only_start_sites(events) { Vec::new() } else { queue.start_sites(events) }
}

/// Containers are of one family if a pop from one is followed by a push to the other.
struct Families {
    /// Per container that does not lead its family: an older member.
    older: FxHashMap<u32, u32>,
}

impl Families {
    fn find(queue: &QueueEvents, events: &Events) -> Self {
        let start_sites = own_start_sites(queue, events);
        let mut families = Self { older: FxHashMap::default() };
        let mut popped = None;
        for event in queue.pushes_and_pops().map(|id| events.get(id)) {
            if event.op.is_pop() {
                popped = Some(event.object);
            } else if let Some(popped) = popped
                && !start_sites.contains(&event.site)
            {
                families.join(popped, event.object);
            }
        }
        families
    }

    /// The container that stands for the family of `object`.
    fn leader(&self, mut object: u32) -> u32 {
        while let Some(&next) = self.older.get(&object) {
            object = next;
        }
        object
    }

    /// The older container leads, which keeps the chains short.
    fn join(&mut self, one: u32, other: u32) {
        let one = self.leader(one);
        let other = self.leader(other);
        if one != other {
            self.older.insert(one.max(other), one.min(other));
        }
    }
}
