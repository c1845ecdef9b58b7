//! Corrects a set or a map.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::look::{Items, Look};
use crate::program::events::value::hash;
use crate::program::events::{EventId, Events, Op};

/// What the events say that a set or a map holds.
#[derive(Default)]
pub(super) struct Account {
    /// By the hash of each key: the last event that added it.
    entries: FxHashMap<u64, EventId>,
}

impl Account {
    /// Adds the events that make it hold what is `real`. `add` is the operation that gives it a key.
    pub fn check(&mut self, real: &Items, add: Op, look: &mut Look<'_>) {
        self.replay(&look.recent, look.events);

        let mut gone = std::mem::take(&mut self.entries);
        let mut new = Vec::new();
        for entry in real {
            let key = match entry.as_slice() {
                [key @ .., _] if add.has_value() => hash(key),
                key => hash(key),
            };
            let is_right = |&id: &EventId| !add.has_value() || look.events.get(id).values == entry;
            if let Some(id) = gone.remove(&key).filter(is_right) {
                self.entries.insert(key, id);
            } else if !self.entries.contains_key(&key) {
                // A list may hold a key twice, and then the second is not new.
                new.push((key, entry));
            }
        }
        if gone.is_empty() && new.is_empty() {
            return;
        }

        look.tell_any_doubt();
        for id in gone.into_values().sorted() {
            let key = look.events.get(id).key().to_vec();
            look.found(Op::Remove, None, &key);
        }
        for (key, entry) in new {
            self.entries.insert(key, look.found(add, None, entry));
        }
    }

    fn replay(&mut self, recent: &[EventId], events: &Events) {
        for event in recent.iter().map(|&id| events.get(id)) {
            match event.op {
                Op::Reset => self.entries.clear(),
                Op::Add | Op::Put => {
                    self.entries.insert(hash(event.key()), event.id);
                }
                _ => {}
            }
        }
    }
}
