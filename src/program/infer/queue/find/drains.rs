//! Sets apart the pops of a loop such as `while (!q.empty()) q.pop();`, which only empties the queue for the next
//! search.

use itertools::Itertools as _;

use crate::program::events::{EventId, Events};
use crate::program::infer::queue::queue_events::QueueEvents;

/// Moves such pops to [`QueueEvents::changes`].
pub(super) fn set_apart(mut queue: QueueEvents, events: &Events) -> QueueEvents {
    let site = |id: EventId| events.get(id).site;
    let later_sites = queue.pops.sites()[1..].iter().copied();
    let mut drains = later_sites.filter(|&other| events.sites[other].labels.is_empty()).collect_vec();
    if drains.is_empty() {
        return queue;
    }
    // After a pop of such a loop comes another of the same, or a new start.
    let start_sites = queue.start_sites(events);
    for (event, next) in queue.pushes_and_pops().tuple_windows() {
        if site(next) != site(event) && !start_sites.contains(&site(next)) {
            drains.retain(|&drain| drain != site(event));
        }
    }
    let thrown_away = queue.pops.extract(events, |pop| drains.contains(&pop.site));
    queue.changes = queue.changes.into_iter().merge(thrown_away).collect();
    queue
}
