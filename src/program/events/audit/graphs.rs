//! Keeps the looks at graphs, where they tell something new.

use rustc_hash::FxHashMap;

use crate::program::events::{Events, GraphLook, Rows};

/// Tells a look that is new from one that repeats the last.
#[derive(Default)]
pub(super) struct Graphs {
    /// The index of the last one that is kept under each name.
    last_by_name: FxHashMap<String, usize>,
}

impl Graphs {
    /// Keeps `look` in `events`, unless it says the same as the last under its name. At first a graph is unknown.
    pub fn add(&mut self, look: GraphLook, events: &mut Events) {
        let unknown = Rows::default();
        let last = self.last_by_name.get(&look.name).map_or(&unknown, |&index| &events.graphs[index].rows);
        if *last != look.rows {
            self.last_by_name.insert(look.name.clone(), events.graphs.len());
            events.graphs.push(look);
        }
    }
}
