//! Some programs read the front of the queue, push its neighbours, and only then pop it. The search is the same, so
//! each such pop is moved to where the front was read.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::queue_events::QueueEvents;
use super::replay::is_new_container;
use crate::program::events::{EventId, Events, Op, SiteId};

/// `None` if no pop is late.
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
    let site = |event: &EventId| events.get(*event).site;
    let pushed_before = |pop: EventId| queue.pushes.partition_point(|&push| push < pop);
    // A push that comes while older items wait, and no start has been pushed since the last pop, queues a child.
    let mut child_sites = FxHashSet::<SiteId>::default();
    for (pops, (&pop, &next)) in (1..).zip(queue.pops.iter().tuple_windows()).take(20_000) {
        let pushes = &queue.pushes[pushed_before(pop)..pushed_before(next)];
        if pushes.first().is_some_and(|&first| pushed_before(pop) > pops && !is_new_container(pop, first, events)) {
            child_sites.extend(pushes.iter().map(site));
        }
    }
    // A site that only the first pop uses escapes that test. It queues children if its line is nearer to one that
    // does than to the line that pushes the start.
    let start_line = events.site_of(queue.pushes[0]).line;
    let is_child = |push: &EventId| {
        let line = events.site_of(*push).line;
        let is_nearer = |&child: &SiteId| events.sites[child].line.abs_diff(line) < start_line.abs_diff(line);
        child_sites.contains(&site(push)) || child_sites.iter().any(is_nearer)
    };
    let is_late = matches!(events.site_of(queue.pops[0]).op, Op::PopFront | Op::PopShift)
        && !is_child(&queue.pushes[0])
        && queue.pushes[..pushed_before(queue.pops[0])].iter().any(is_child);
    let parts = queue.parts().filter(|_| is_late).collect_vec();
    let position = |nth: usize| {
        let last_pop = nth.checked_sub(1).map(|before| parts[parts.len() - 1].pops[before]);
        let pushes = last_pop.map_or(0, pushed_before)..pushed_before(queue.pops[nth]);
        let last_start = pushes.take_while(|&push| !is_child(&queue.pushes[push])).last();
        last_start.map(|push| parts[parts.len() - 1].pushes[push]).or(last_pop)
    };
    parts
        .iter()
        .flat_map(|part| part.pops.iter().enumerate())
        .filter_map(|(nth, &pop)| Some((pop, position(nth)?)))
        .collect()
}
