//! Keeps the looks at arrays that a search only reads, where they tell something new.

use rustc_hash::FxHashMap;

use crate::program::events::{Events, Reading};

/// Tells a reading that is new from one that repeats the last.
#[derive(Default)]
pub(super) struct Readings {
    /// The index of the last one that is kept under each name.
    last_by_name: FxHashMap<String, usize>,
}

impl Readings {
    /// Keeps `reading` in `events`, unless it equals the last under its name.
    pub fn add(&mut self, reading: Reading, events: &mut Events) {
        let last = self.last_by_name.get(&reading.name).map(|&index| &events.readings[index]);
        if last.is_none_or(|last| last.cells != reading.cells) {
            self.last_by_name.insert(reading.name.clone(), events.readings.len());
            events.readings.push(reading);
        }
    }
}
