//! Gives each event to the queue that its site belongs to.

use rustc_hash::FxHashMap;

use super::flow::SiteRole;
use crate::program::events::{Event, EventId, Events, Op, SiteId};
use crate::program::infer::queue::queue_events::QueueEvents;

/// The events so far, by the group of sites that they belong to.
#[derive(Clone, Default)]
pub(super) struct Sorter {
    /// Per site: the role that its events have been sorted by.
    roles: Vec<SiteRole>,
    /// Per container: the last site of a queue that used it, and that queue.
    users: Vec<Option<(SiteId, SiteId)>>,
    /// By the first site of each group.
    queues: FxHashMap<SiteId, QueueEvents>,
    next_event: EventId,
}

impl Sorter {
    /// Sorts the new events before `until`. If a site has another role than before, all are sorted again.
    pub fn take_in(&mut self, roles: Vec<SiteRole>, events: &Events, until: EventId) {
        if !roles.starts_with(&self.roles) {
            *self = Self::default();
        }
        self.roles = roles;
        self.users.resize(events.object_count(), None);
        for event in events.between(self.next_event..until) {
            self.sort(&event, events);
        }
        self.next_event = until;
    }

    fn sort(&mut self, event: &Event<'_>, events: &Events) {
        let user = &mut self.users[event.object as usize];
        match self.roles[event.site] {
            SiteRole::InQueue(queue) => *user = Some((event.site, queue)),
            SiteRole::Transfer => return,
            // An item that is never popped still waits in whichever queue its container serves.
            SiteRole::Other => {}
        }
        let Some((site, queue)) = *user else { return };
        let queue = self.queues.entry(queue).or_default();
        match event.op {
            op if op.is_push() => queue.pushes.add(event, events),
            op if op.is_pop() => queue.pops.add(event, events),
            Op::Reset | Op::Remove | Op::MoveBack | Op::ChangeFrom | Op::Doubt => queue.changes.push(event.id),
            _ => {}
        }
        // In C++, another variable may be made at the same address.
        if event.op == Op::Reset && events.sites[event.site].name != events.sites[site].name {
            *user = None;
        }
    }

    /// The events of each group that pops, in no order.
    pub fn groups(&self) -> impl Iterator<Item = &QueueEvents> {
        self.queues.values()
    }
}
