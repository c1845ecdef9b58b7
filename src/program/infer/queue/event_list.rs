//! The pushes of a queue, or its pops.

use std::ops::Deref;

use rustc_hash::FxHashMap;

use crate::program::events::{Event, EventId, Events, SiteId};

/// Events in their order. What is asked about all of them is kept up to date as they come, so that a growing list is not
/// gone through again for each answer.
#[derive(Clone, Default)]
pub(crate) struct EventList {
    ids: Vec<EventId>,
    sites: Vec<SiteId>,
    last_by_container: FxHashMap<u32, EventId>,
    lengths: Option<Lengths>,
    has_nothing: bool,
}

/// How many values the shortest and the longest item have.
#[derive(Clone, Copy, Default)]
pub(super) struct Lengths {
    pub shortest: usize,
    pub longest: usize,
}

impl Deref for EventList {
    type Target = [EventId];

    fn deref(&self) -> &[EventId] {
        &self.ids
    }
}

impl EventList {
    pub(super) fn of(ids: impl IntoIterator<Item = EventId>, events: &Events) -> Self {
        let mut list = Self::default();
        for id in ids {
            list.add(&events.get(id), events);
        }
        list
    }

    pub(super) fn add(&mut self, event: &Event<'_>, events: &Events) {
        self.ids.push(event.id);
        if !self.sites.contains(&event.site) {
            self.sites.push(event.site);
        }
        self.last_by_container.insert(event.object, event.id);

        let length = event.values.len();
        let lengths = self.lengths.get_or_insert(Lengths { shortest: length, longest: length });
        lengths.shortest = lengths.shortest.min(length);
        lengths.longest = lengths.longest.max(length);
        self.has_nothing |= events.is_nothing(event.values);
    }

    /// Removes the events that are `unwanted`, and returns them.
    pub(super) fn extract(&mut self, events: &Events, unwanted: impl Fn(&Event<'_>) -> bool) -> Vec<EventId> {
        let (removed, kept): (Vec<_>, Vec<_>) = self.ids.iter().partition(|&&id| unwanted(&events.get(id)));
        *self = Self::of(kept, events);
        removed
    }

    /// Each site once, in the order of their first events.
    pub(super) fn sites(&self) -> &[SiteId] {
        &self.sites
    }

    pub(super) fn container_count(&self) -> usize {
        self.last_by_container.len()
    }

    /// The last of these events that happens to `container`.
    pub(super) fn last_on(&self, container: u32) -> Option<EventId> {
        self.last_by_container.get(&container).copied()
    }

    pub(super) fn lengths(&self) -> Lengths {
        self.lengths.unwrap_or_default()
    }

    /// Whether one of the items is Python's `None` or Java's `null`.
    pub(super) fn has_nothing(&self) -> bool {
        self.has_nothing
    }
}
