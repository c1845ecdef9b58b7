//! One look at a container, while it is compared with the events and adds to them.

use rustc_hash::FxHashMap;

use crate::program::events::{EventId, Events, Op, Site, SiteId, Value};

/// The values of each item of a queue, or of each entry of a set or a map.
pub(super) type Items = Vec<Vec<Value>>;

/// The sites that have been added for corrections, by the arguments of [`Look::site`] and the container's name.
pub(super) type FoundSites = FxHashMap<(Op, String, Option<SiteId>), SiteId>;

/// A look at one container, and the events that it is compared with.
pub(super) struct Look<'a> {
    pub events: &'a mut Events,
    pub sites: &'a mut FoundSites,
    pub object: u32,
    pub name: String,
    /// The container's events since its last look.
    pub recent: Vec<EventId>,
    /// The first event after which it may have changed unseen.
    pub since: EventId,
}

impl Look<'_> {
    /// The site for what looks find in this container. `beside` keeps apart the queues that share a name.
    pub fn site(&mut self, op: Op, beside: Option<SiteId>) -> Option<SiteId> {
        let key = (op, self.name.clone(), beside);
        if let Some(&site) = self.sites.get(&key) {
            return Some(site);
        }
        let site = self.events.add_site(Site { op, line: 0, name: self.name.clone(), labels: Vec::new() })?;
        self.sites.insert(key, site);
        Some(site)
    }

    /// Adds an event that the probe has missed, and returns its id.
    pub fn found(&mut self, op: Op, beside: Option<SiteId>, values: &[Value]) -> EventId {
        if let Some(site) = self.site(op, beside) {
            self.events.push(site, self.object, values);
        }
        self.events.len().saturating_sub(1)
    }

    /// Whether all that has happened since the last look lies between the same two pops.
    pub fn knows_turn(&self) -> bool {
        !self.events.between(self.since..self.events.len()).any(|event| event.op.is_pop())
    }

    /// Adds a doubt if the corrections cannot be given to one pop. It must be called before the first of them.
    pub fn tell_any_doubt(&mut self) {
        if !self.knows_turn() {
            let distance = Value::of((self.events.len() - self.since).into());
            self.found(Op::Doubt, None, distance.as_slice());
        }
    }
}
