//! Tells the push that begins a new search from one that queues a child.

use rustc_hash::FxHashSet;

use super::queue_events::QueueEvents;
use super::replay::{Replay, is_new_container};
use crate::program::events::{Event, Events, SiteId};

/// The sites that push starts: those that push before the first pop.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Starts {
    sites: FxHashSet<SiteId>,
    /// Whether they push the children too, as a helper such as `visit(state)` does.
    push_children: bool,
}

impl Starts {
    pub fn find(queue: &QueueEvents, events: &Events) -> Self {
        let sites = FxHashSet::from_iter(queue.start_sites(events));
        let mut later = queue.pushes_before_first_pop().len()..queue.pushes.len();
        let push_children = queue.has_only_start_sites(events) && later.any(|nth| is_inside_loop(queue, nth, events));
        Self { sites, push_children }
    }

    /// Whether `push` begins a search after those that `replay` has so far.
    pub fn begin_search(&self, push: &Event<'_>, queue: &QueueEvents, replay: &Replay, events: &Events) -> bool {
        if !self.sites.contains(&push.site) {
            return false;
        }
        // Where no pop follows, what goes into the same container was queued by the last one.
        let may_be_child = self.push_children || queue.pops.last().is_some_and(|&last| last < push.id);
        !may_be_child || replay.last_event().is_none_or(|last| is_new_container(last, push.id, events))
    }
}

/// Whether the `nth` push, which must come after a pop, is the first since that pop and finds an older item waiting.
fn is_inside_loop(queue: &QueueEvents, nth: usize, events: &Events) -> bool {
    let push = queue.pushes[nth];
    let pops = queue.pops.partition_point(|&pop| pop < push);
    let last_pop = queue.pops[pops - 1];
    nth > pops && queue.pushes[nth - 1] < last_pop && !is_new_container(last_pop, push, events)
}
