//! Some programs read the front of the queue, push its neighbours, and only then pop it. The search is the same, so
//! each such pop is moved to where the front was read.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::queue_events::QueueEvents;
use super::replay::is_new_container;
use crate::program::events::{EventId, Events, Op, SiteId};

/// The sites that queue children are sought after this many pops. A loop has long shown all its lines by then.
const SAMPLED_POPS: usize = 20_000;

/// A copy of `events` with the late pops moved. `None` if no pop is late.
pub(crate) fn reordered(queues: &[QueueEvents], events: &Events) -> Option<Events> {
    let moves = queues.iter().flat_map(|queue| early_positions(queue, events)).collect_vec();
    if moves.is_empty() {
        return None;
    }
    let mut positions = (0..events.len()).collect_vec();
    for (pop, after) in moves {
        positions[pop as usize] = after;
    }
    // The sort is stable, so a pop follows the event whose position it shares.
    Some(events.rearranged((0..events.len()).sorted_by_key(|&id| positions[id as usize]), |_, _| {}))
}

/// Each late pop, and the event that it belongs after.
fn early_positions(queue: &QueueEvents, events: &Events) -> Vec<(EventId, EventId)> {
    let children = ChildSites::find(queue, events);
    let is_late = matches!(events.site_of(queue.pops[0]).op, Op::PopFront | Op::PopShift)
        && !children.has_made(queue.pushes[0])
        && queue.pushes_before_first_pop().iter().any(|&push| children.has_made(push));
    if !is_late {
        return Vec::new();
    }

    let mut moves = Vec::new();
    for part in queue.parts() {
        for (nth, &pop) in part.pops.iter().enumerate() {
            if let Some(after) = event_before_reading(queue, nth, &children) {
                moves.push((pop, after));
            }
        }
    }
    moves
}

/// The event after which the item of the `nth` pop was read: the pop before it, or the last start pushed since that.
fn event_before_reading(queue: &QueueEvents, nth: usize, children: &ChildSites<'_>) -> Option<EventId> {
    let last_part = queue.partners.last().unwrap_or(queue);
    let last_pop = nth.checked_sub(1).map(|before| last_part.pops[before]);
    let first_push = last_pop.map_or(0, |pop| pushes_before(queue, pop));
    let pushes = first_push..pushes_before(queue, queue.pops[nth]);
    let last_start = pushes.take_while(|&push| !children.has_made(queue.pushes[push])).last();
    last_start.map(|push| last_part.pushes[push]).or(last_pop)
}

fn pushes_before(queue: &QueueEvents, event: EventId) -> usize {
    queue.pushes.partition_point(|&push| push < event)
}

/// The sites that queue children, as opposed to starts.
struct ChildSites<'a> {
    sites: FxHashSet<SiteId>,
    /// The line of the very first push.
    start_line: u32,
    events: &'a Events,
}

impl<'a> ChildSites<'a> {
    /// A push that comes while older items wait, and no start has been pushed since the last pop, queues a child.
    fn find(queue: &QueueEvents, events: &'a Events) -> Self {
        let mut sites = FxHashSet::default();
        for (pops, (&pop, &next)) in (1..).zip(queue.pops.iter().tuple_windows()).take(SAMPLED_POPS) {
            let pushed = pushes_before(queue, pop);
            let pushes = &queue.pushes[pushed..pushes_before(queue, next)];
            if pushed > pops && pushes.first().is_some_and(|&first| !is_new_container(pop, first, events)) {
                sites.extend(pushes.iter().map(|&push| events.get(push).site));
            }
        }
        Self { sites, start_line: events.site_of(queue.pushes[0]).line, events }
    }

    /// Whether `push` queues a child. A site that only the first pop uses is not among the known ones, and counts if
    /// its line is nearer to one of theirs than to the line that pushes the start.
    fn has_made(&self, push: EventId) -> bool {
        let line = self.events.site_of(push).line;
        let is_nearer = |&site: &SiteId| self.events.sites[site].line.abs_diff(line) < self.start_line.abs_diff(line);
        self.sites.contains(&self.events.get(push).site) || self.sites.iter().any(is_nearer)
    }
}
