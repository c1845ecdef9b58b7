//! The events that belong to one queue.

use itertools::Itertools as _;

use super::event_list::EventList;
use crate::program::events::{EventId, Events, SiteId};

/// The events of one queue, by what they do. Each list is in order.
#[derive(Clone, Default)]
pub(crate) struct QueueEvents {
    pub pushes: EventList,
    pub pops: EventList,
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

    /// Whether this has the events of `earlier`, and besides them only events from `first_new` on.
    pub fn goes_on_from(&self, earlier: &Self, first_new: EventId) -> bool {
        let goes_on = |now: &[EventId], before: &[EventId]| {
            now.strip_prefix(before).is_some_and(|more| more.first().is_none_or(|&id| id >= first_new))
        };
        goes_on(&self.pushes, &earlier.pushes)
            && goes_on(&self.pops, &earlier.pops)
            && goes_on(&self.changes, &earlier.changes)
            && goes_on(&self.sentinels, &earlier.sentinels)
            && self.shares_lines == earlier.shares_lines
            && self.partners.len() == earlier.partners.len()
            && self.partners.iter().zip(&earlier.partners).all(|(now, before)| now.goes_on_from(before, first_new))
    }

    /// All pushes and pops, in their order.
    pub fn pushes_and_pops(&self) -> impl Iterator<Item = EventId> {
        self.pushes.iter().merge(self.pops.iter()).copied()
    }

    /// The changes and the sentinels from the event `first` on, in their order.
    pub fn others_from(&self, first: EventId) -> impl Iterator<Item = EventId> {
        let changes = &self.changes[self.changes.partition_point(|&id| id < first)..];
        let sentinels = &self.sentinels[self.sentinels.partition_point(|&id| id < first)..];
        changes.iter().merge(sentinels).copied()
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

    /// Whether no other sites push than those that do so before the first pop.
    pub fn has_only_start_sites(&self, events: &Events) -> bool {
        self.start_sites(events).len() == self.pushes.sites().len()
    }
}
