//! The events that belong to one queue.

use crate::program::events::{EventId, Events, SiteId};

/// The events of one queue, by what they do. Each list is in order.
#[derive(Default)]
pub(crate) struct QueueEvents {
    pub pushes: Vec<EventId>,
    pub pops: Vec<EventId>,
    /// What else happens to its containers: resets, corrections, and pops that only throw items away.
    pub changes: Vec<EventId>,
    /// The pushes and the pops of items that are no states.
    pub sentinels: Vec<EventId>,
    /// Whether its lines serve another queue too.
    pub shares_lines: bool,
    /// Queues that are pushed and popped in step with this one, each holding more fields of the same item.
    pub partners: Vec<Self>,
}

impl QueueEvents {
    /// This queue and its partners.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.partners)
    }

    pub fn pushes_before_first_pop(&self) -> &[EventId] {
        &self.pushes[..self.pushes.partition_point(|&push| push < self.pops[0])]
    }

    /// The sites that push before the first pop, each once.
    pub fn start_sites(&self, events: &Events) -> Vec<SiteId> {
        let mut sites: Vec<_> = self.pushes_before_first_pop().iter().map(|&push| events.get(push).site).collect();
        sites.sort_unstable();
        sites.dedup();
        sites
    }
}
