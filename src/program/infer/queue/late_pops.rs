//! Some programs read the front of the queue, push its neighbours, and only then pop it. The search is the same, so
//! each such pop is moved to where the front was read. One that the program never gets to is added.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::queue_events::QueueEvents;
use crate::program::events::{EventId, Events, Op, SiteId};

/// The sites that queue children are sought after this many pops. A loop has long shown all its lines by then.
const SAMPLED_POPS: usize = 20_000;

/// A copy of `events` with a pop for each front that has queued children and was never popped, because the program
/// returned first or is still running. `None` if there is no such front.
pub(crate) fn completed(queues: &[QueueEvents], events: &Events) -> Option<Events> {
    let mut missing = queues.iter().flat_map(|queue| missing_pops(queue, events)).collect_vec();
    if missing.is_empty() {
        return None;
    }
    missing.sort_by_key(|pop| pop.before);

    let mut missing = missing.into_iter().peekable();
    let mut add_before = |id: EventId, copy: &mut Events| {
        while let Some(pop) = missing.next_if(|pop| pop.before == id) {
            let push = events.get(pop.push);
            copy.push(pop.site, push.object, push.values);
        }
    };
    let mut copy = events.rearranged(0..events.len(), &mut add_before);
    add_before(events.len(), &mut copy);
    Some(copy)
}

struct MissingPop {
    /// The event in front of which it belongs.
    before: EventId,
    site: SiteId,
    /// The push of its item.
    push: EventId,
}

/// Follows the front through the pushes and the pops, to know which item it is when a search ends on a push.
fn missing_pops(queue: &QueueEvents, events: &Events) -> Vec<MissingPop> {
    let Some(children) = ChildSites::if_late(queue, events) else { return Vec::new() };
    let is_start = |nth: usize| !children.has_made(queue.pushes[nth]);
    let mut missing = Vec::new();
    // Among the pushes, the index of the item at the front.
    let mut front = 0;
    let mut pops = queue.pops.iter().peekable();
    for (nth, &push) in queue.pushes.iter().enumerate() {
        while let Some(&pop) = pops.next_if(|&&pop| pop < push) {
            // Where items leave in another order, the front is not known.
            if front == nth || events.get(pop).values != events.get(queue.pushes[front]).values {
                return missing;
            }
            front += 1;
        }
        if is_start(nth) {
            if nth > 0 && !is_start(nth - 1) {
                front = nth;
            }
            continue;
        }

        let next_pop = pops.peek().copied();
        let ends_search = match queue.pushes.get(nth + 1) {
            Some(next_push) => is_start(nth + 1) && next_pop.is_none_or(|pop| pop > next_push),
            None => next_pop.is_none(),
        };
        if ends_search && front < nth {
            let before = last_part(queue).pushes[nth] + 1;
            for part in queue.parts() {
                let site = events.get(part.pops[0]).site;
                missing.push(MissingPop { before, site, push: part.pushes[front] });
            }
        }
    }
    missing
}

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
    let Some(children) = ChildSites::if_late(queue, events) else { return Vec::new() };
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
    let last_part = last_part(queue);
    let last_pop = nth.checked_sub(1).map(|before| last_part.pops[before]);
    let first_push = last_pop.map_or(0, |pop| pushes_before(queue, pop));
    let pushes = first_push..pushes_before(queue, queue.pops[nth]);
    let last_start = pushes.take_while(|&push| !children.has_made(queue.pushes[push])).last();
    last_start.map(|push| last_part.pushes[push]).or(last_pop)
}

/// Of the queues that each hold a part of an item, the one that is pushed and popped last.
fn last_part(queue: &QueueEvents) -> &QueueEvents {
    queue.partners.last().unwrap_or(queue)
}

/// Those of `ids`, which are in order, that lie in `range`.
fn between(ids: &[EventId], range: Range<EventId>) -> &[EventId] {
    &ids[ids.partition_point(|&id| id < range.start)..ids.partition_point(|&id| id < range.end)]
}

fn pushes_before(queue: &QueueEvents, event: EventId) -> usize {
    queue.pushes.partition_point(|&push| push < event)
}

/// The sites that queue children, as opposed to starts.
struct ChildSites<'a> {
    sites: FxHashSet<SiteId>,
    /// The line of the very first push.
    start_line: u32,
    pop_line: u32,
    events: &'a Events,
}

impl<'a> ChildSites<'a> {
    /// `None` unless the queue's pops are late: a child has been pushed before its first pop.
    fn if_late(queue: &QueueEvents, events: &'a Events) -> Option<Self> {
        let early_pushes = queue.pushes_before_first_pop();
        let pops_front = matches!(events.site_of(queue.pops[0]).op, Op::PopFront | Op::PopShift);
        // It takes a start and a child, so an ordinary search with one start needs no look at its sites.
        if !pops_front || early_pushes.len() < 2 {
            return None;
        }
        let children = Self::find(queue, events);
        let is_late = !children.has_made(early_pushes[0]) && early_pushes.iter().any(|&push| children.has_made(push));
        is_late.then_some(children)
    }

    /// A push that comes while older items wait, and no start has been pushed since the last pop, queues a child.
    fn find(queue: &QueueEvents, events: &'a Events) -> Self {
        let mut sites = FxHashSet::default();
        for (pops, (&pop, &next)) in (1..).zip(queue.pops.iter().tuple_windows()).take(SAMPLED_POPS) {
            if pushes_before(queue, pop) <= pops {
                continue;
            }
            // What follows an emptying, or goes to another container, belongs to the next search.
            let mut changes = between(&queue.changes, pop..next).iter().map(|&id| events.get(id));
            let emptied = changes.find(|change| change.op == Op::Reset || change.op.is_pop());
            let pushes = between(&queue.pushes, pop..emptied.map_or(next, |change| change.id));
            let container = events.get(pop).object;
            let children = pushes.iter().map(|&push| events.get(push)).take_while(|push| push.object == container);
            sites.extend(children.map(|push| push.site));
        }
        let start_line = events.site_of(queue.pushes[0]).line;
        Self { sites, start_line, pop_line: events.site_of(queue.pops[0]).line, events }
    }

    /// Whether `push` queues a child. A site that only the first pop uses is not among the known ones, and counts if
    /// its line is nearer to one of theirs than to the line that pushes the start. It does not count if the pop
    /// lies between its line and theirs: it then pushes a second start, above a loop that pops first.
    fn has_made(&self, push: EventId) -> bool {
        let line = self.events.site_of(push).line;
        let is_nearer = |&site: &SiteId| {
            let known = self.events.sites[site].line;
            known.abs_diff(line) < self.start_line.abs_diff(line) && !(line..=known).contains(&self.pop_line)
        };
        self.sites.contains(&self.events.get(push).site) || self.sites.iter().any(is_nearer)
    }
}
