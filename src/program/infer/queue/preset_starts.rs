//! Some programs make their array with the start in it, as `int q[101] = {1}` does, so that no push is seen. The
//! search is the same, so it gets the push that it lacks.

use super::queue_events::QueueEvents;
use crate::program::events::{EventId, Events, Op, Site};

/// The pop of a start, with one event for each queue that holds a part of the item.
type PresetStart = Vec<EventId>;

/// A copy of `events` with a push in front of the pop of each such start. `None` if there is none.
pub(crate) fn pushed(queues: &[QueueEvents], events: &Events) -> Option<Events> {
    let mut starts: Vec<PresetStart> = queues.iter().flat_map(|queue| find(queue, events)).collect();
    if starts.is_empty() {
        return None;
    }
    starts.sort();

    let mut starts = starts.into_iter().peekable();
    // Per site that pops: the one that pushes its starts.
    let mut push_sites = vec![None; events.sites.len()];
    Some(events.rearranged(0..events.len(), |id, copy| {
        let Some(start) = starts.next_if(|start| start[0] == id) else { return };
        for pop in start.into_iter().map(|pop| events.get(pop)) {
            // Which line has put it there is not known, and line 0 says so.
            let push =
                Site { op: Op::PushBack, line: 0, name: events.sites[pop.site].name.clone(), labels: Vec::new() };
            push_sites[pop.site] = push_sites[pop.site].or_else(|| copy.add_site(push));
            if let Some(site) = push_sites[pop.site] {
                copy.push(site, pop.object, pop.values);
            }
        }
    }))
}

/// Each pop that finds nothing waiting. They are starts only if the very first pop is one of them: in any other
/// program, the probe has missed a push.
fn find(queue: &QueueEvents, events: &Events) -> Vec<PresetStart> {
    if events.site_of(queue.pops[0]).op != Op::PopNext || !queue.pushes_before_first_pop().is_empty() {
        return Vec::new();
    }
    let mut starts = Vec::new();
    for (earlier_pops, &pop) in queue.pops.iter().enumerate() {
        let front = queue.pushes.get(earlier_pops - starts.len()).filter(|&&push| push < pop);
        match front {
            None => starts.push(queue.parts().map(|part| part.pops[earlier_pops]).collect()),
            Some(&push) if events.get(push).values == events.get(pop).values => {}
            // The array is not read as a queue, or has more in it than is known.
            Some(_) => return Vec::new(),
        }
    }
    starts
}
