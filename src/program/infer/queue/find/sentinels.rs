//! Sets apart an item such as `None` or `(-1, -1)` that only shows where a level ends. It takes up a place, but it is
//! no state.

use itertools::Itertools as _;

use crate::program::events::{Event, Events, Value};
use crate::program::infer::queue::queue_events::QueueEvents;

/// Only this many values of an item tell whether it is a sentinel. In `(-1, -1, 0)` the third is a depth like any
/// other.
const TELLING_VALUES: usize = 2;

/// Moves the pushes and the pops of such an item to [`QueueEvents::sentinels`].
pub(super) fn set_apart(mut queue: QueueEvents, events: &Events) -> QueueEvents {
    // A sentinel is pushed after the starts, so it is never the first.
    let last_start = queue.pushes_before_first_pop().iter().skip(1).last().map(|&push| events.get(push).values);
    let circling = last_start.filter(|item| looks_like_no_state(item, events) && only_circles(item, &queue, events));
    if circling.is_none() && !queue.pushes.has_nothing() && !queue.pops.has_nothing() {
        return queue;
    }

    let is_sentinel = |event: &Event<'_>| Some(event.values) == circling || events.is_nothing(event.values);
    let pushes = queue.pushes.extract(events, is_sentinel);
    let pops = queue.pops.extract(events, is_sentinel);
    queue.sentinels = pushes.into_iter().merge(pops).collect();
    queue
}

/// Whether `item` is like `(-1, -1)` or `"#"`. Going round the queue is not enough, since a real state may do that too.
fn looks_like_no_state(item: &[Value], events: &Events) -> bool {
    item.iter().take(TELLING_VALUES).all(|&value| match value.number() {
        Some(number) => number < 0,
        None => !events.spelled(value).contains(char::is_alphanumeric) || events.is_nothing(&[value]),
    })
}

/// Whether `item` is pushed again by its own pops and by no others, and its pops push nothing else.
fn only_circles(item: &[Value], queue: &QueueEvents, events: &Events) -> bool {
    let start_sites = queue.start_sites(events);
    let mut is_its_turn = false;
    let mut has_circled = false;
    for event in queue.pushes_and_pops().map(|id| events.get(id)) {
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
