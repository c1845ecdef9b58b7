//! Corrects a set or a map.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::{Items, Look};
use crate::program::events::value::hash;
use crate::program::events::{EventId, Op};

#[derive(Default)]
pub(super) struct Account {
    /// By the hash of each key: the last event that added it.
    entries: FxHashMap<u64, EventId>,
}

impl Account {
    pub fn check(&mut self, real: &Items, has_values: bool, look: &mut Look<'_>) {
        for event in look.news.iter().map(|&id| look.events.get(id)) {
            match event.op {
                Op::Reset => self.entries.clear(),
                Op::Add | Op::Put => _ = self.entries.insert(hash(event.key()), event.id),
                _ => {}
            }
        }
        let mut gone = std::mem::take(&mut self.entries);
        let mut new = Vec::new();
        for entry in real {
            let key = hash(&entry[..entry.len().saturating_sub(has_values.into())]);
            let is_right = |&id: &EventId| !has_values || look.events.get(id).values == entry;
            match gone.remove(&key).filter(is_right) {
                Some(id) => _ = self.entries.insert(key, id),
                // A list may hold a key twice.
                None if self.entries.contains_key(&key) => {}
                None => new.push((key, entry)),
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
            self.entries.insert(key, look.found(if has_values { Op::Put } else { Op::Add }, None, entry));
        }
    }
}
