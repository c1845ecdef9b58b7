//! A program's arrays and maps as the pictures ask for them: by pop, and in words.

use crate::program::events::{EventId, Key, Run, Value};
use crate::program::infer::visited::ArrayLog;

/// One array or map at the end of a pop's turn.
#[derive(Clone, Copy)]
pub(crate) struct ArrayView<'a> {
    log: &'a ArrayLog,
    run: &'a Run,
    /// The first event of the turn, and the first after it.
    turn: [EventId; 2],
}

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub value: String,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The array was made or filled with it.
    Fill,
    Earlier,
    /// Written in this turn. `replaced` is another value that was written there before.
    Now {
        replaced: Option<String>,
    },
}

impl<'a> ArrayView<'a> {
    pub fn new(log: &'a ArrayLog, run: &'a Run, turn: [EventId; 2]) -> Self {
        Self { log, run, turn }
    }

    /// Before its first container is made, that of the first.
    pub fn name(self) -> &'a str {
        self.log.name(self.turn[1], &self.run.events)
    }

    #[cfg(test)]
    pub fn object(self) -> Option<u32> {
        Some(self.log.version(self.turn[1])?.object)
    }

    /// Empty if they are not known.
    pub fn extents(self) -> &'a [u32] {
        self.log.version(self.turn[1]).map_or(&[], |version| version.extents(&self.run.events))
    }

    /// Per subscript: one more than the greatest that is ever written. Empty for a map.
    pub fn used(self) -> &'a [u32] {
        &self.log.used
    }

    /// About as wide as any value that is written.
    pub fn widest(self) -> &'a str {
        &self.log.widest
    }

    pub fn at(self, subscripts: &[i64]) -> Option<Content> {
        self.content(&subscripts.iter().map(|&subscript| Value::of(subscript)).collect::<Option<Key>>()?)
    }

    pub fn content(self, key: &[Value]) -> Option<Content> {
        let [start, end] = self.turn;
        let held = self.log.held(key, end, self.run)?;
        let origin = match held.written_by {
            None => Origin::Fill,
            Some(write) if write < start => Origin::Earlier,
            Some(write) => {
                let before = self.log.held(key, write, self.run);
                let replaced = before.filter(|before| before.written_by.is_some() && before.value != held.value);
                Origin::Now { replaced: replaced.map(|before| self.run.events.spelled(before.value)) }
            }
        };
        Some(Content { value: self.run.events.spelled(held.value), origin })
    }

    /// The event at which a cell was last written or filled.
    pub(super) fn known_since(self, key: &[Value]) -> Option<EventId> {
        self.log.held(key, self.turn[1], self.run)?.written_by.or(Some(self.log.version(self.turn[1])?.made_at))
    }

    /// Each key that a map has by now, and what it holds.
    pub fn entries(self) -> impl Iterator<Item = (String, Content)> + 'a {
        let keys = self.log.keys.iter().map(move |&id| self.run.events.get(id).key());
        keys.filter_map(move |key| Some((self.run.events.spelled_item(key), self.content(key)?)))
    }

    /// The subscripts of the latest write.
    pub fn focus(self) -> Option<Vec<i64>> {
        self.log.last_written(self.turn[1], self.run)?.iter().map(|value| value.number()).collect()
    }
}
