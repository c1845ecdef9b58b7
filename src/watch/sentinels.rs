//! An item such as `None` or `(-1, -1)` may only show where a level ends. It takes up a place, but it is no state.

use itertools::Itertools as _;

use super::events::{EventId, Events, Value};
use super::queues::QueueEvents;

/// Moves the pushes and the pops of such an item to [`QueueEvents::sentinels`].
pub(super) fn set_apart(mut queue: QueueEvents, events: &Events) -> QueueEvents {
    let last_start = queue.pushes.iter().take_while(|&&push| push < queue.pops[0]).skip(1).last();
    let circling = last_start.map(|&push| events.get(push).values).filter(|item| only_circles(item, &queue, events));
    let is_sentinel = |id: &mut EventId| {
        let item = events.get(*id).values;
        Some(item) == circling || is_nothing(item, events)
    };
    let pushes = queue.pushes.extract_if(.., is_sentinel).collect_vec();
    queue.sentinels = pushes.into_iter().merge(queue.pops.extract_if(.., is_sentinel)).collect();
    queue
}

fn is_nothing(item: &[Value], events: &Events) -> bool {
    matches!(item, &[value] if value.number().is_none() && matches!(events.token(value), "'None" | "'null"))
}

/// Whether `item` is pushed again by its own pops and by no others, and its pops push nothing else.
fn only_circles(item: &[Value], queue: &QueueEvents, events: &Events) -> bool {
    let start_sites = queue.pushes.iter().take_while(|&&push| push < queue.pops[0]).map(|&push| events.get(push).site);
    let start_sites = start_sites.dedup().collect_vec();
    let mut is_its_turn = false;
    let mut has_circled = false;
    for event in queue.pushes.iter().merge(&queue.pops).map(|&id| events.get(id)) {
        if event.op.is_pop() {
            is_its_turn = event.values == item;
        } else if !start_sites.contains(&event.site) {
            if is_its_turn != (event.values == item) {
                return false;
            }
            has_circled |= is_its_turn;
        }
    }
    has_circled
}
