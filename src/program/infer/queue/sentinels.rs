//! Sets apart an item such as `None` or `(-1, -1)` that only shows where a level ends. It takes up a place, but it is
//! no state.

use itertools::Itertools as _;

use super::queue_events::QueueEvents;
use crate::program::events::{EventId, Events, Value};

/// Only this many values of an item tell whether it is a sentinel. In `(-1, -1, 0)` the third is a depth like any
/// other.
const TELLING_VALUES: usize = 2;

/// Moves the pushes and the pops of such an item to [`QueueEvents::sentinels`].
pub(super) fn set_apart(mut queue: QueueEvents, events: &Events) -> QueueEvents {
    // A sentinel is pushed after the starts, so it is never the first.
    let last_start = queue.pushes_before_first_pop().iter().skip(1).last().map(|&push| events.get(push).values);
    let circling = last_start.filter(|item| looks_like_no_state(item, events) && only_circles(item, &queue, events));
    let is_sentinel = |id: &mut EventId| {
        let item = events.get(*id).values;
        Some(item) == circling || is_nothing(item, events)
    };
    let pushes = queue.pushes.extract_if(.., is_sentinel).collect_vec();
    queue.sentinels = pushes.into_iter().merge(queue.pops.extract_if(.., is_sentinel)).collect();
    queue
}

/// Whether `item` is Python's `None` or Java's `null`.
fn is_nothing(item: &[Value], events: &Events) -> bool {
    matches!(item, &[value] if value.number().is_none() && matches!(events.token(value), "'None" | "'null"))
}

/// Whether `item` is like `(-1, -1)` or `"#"`. Going round the queue is not enough, since a real state may do that too.
fn looks_like_no_state(item: &[Value], events: &Events) -> bool {
    item.iter().take(TELLING_VALUES).all(|&value| match value.number() {
        Some(number) => number < 0,
        None => !events.spelled(value).contains(char::is_alphanumeric) || is_nothing(&[value], events),
    })
}

/// Whether `item` is pushed again by its own pops and by no others, and its pops push nothing else.
fn only_circles(item: &[Value], queue: &QueueEvents, events: &Events) -> bool {
    let start_sites = queue.start_sites(events);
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
