//! Keeps the looks at arrays that a search only reads, where they tell something new.

use rustc_hash::FxHashMap;

use crate::watch::events::{Events, Reading};

#[derive(Default)]
pub(super) struct Readings {
    last_by_name: FxHashMap<String, Last>,
}

struct Last {
    reading: Reading,
    /// A name's first reading is kept only once another has come. Most boards never change, and are not saved.
    is_kept: bool,
}

impl Readings {
    pub fn add(&mut self, reading: Reading, events: &mut Events) {
        let Some(last) = self.last_by_name.get_mut(&reading.name) else {
            self.last_by_name.insert(reading.name.clone(), Last { reading, is_kept: false });
            return;
        };
        if last.reading.cells == reading.cells {
            return;
        }
        if !last.is_kept {
            let place = events.readings.partition_point(|kept| kept.before <= last.reading.before);
            events.readings.insert(place, last.reading.clone());
        }
        events.readings.push(reading.clone());
        *last = Last { reading, is_kept: true };
    }
}
