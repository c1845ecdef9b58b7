//! A program's arrays and maps as the pictures ask for them: by pop, and in words.

use crate::program::events::{EventId, Key, Run, Value};
use crate::program::infer::visited::ArrayLog;

/// The events of one pop's turn.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub start: EventId,
    /// The first event after it.
    pub end: EventId,
}

/// One array or map at the end of a pop's turn.
#[derive(Clone, Copy)]
pub(crate) struct ArrayView<'a> {
    log: &'a ArrayLog,
    run: &'a Run,
    turn: Turn,
}

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub value: String,
    pub origin: Origin,
}

/// When a cell got what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The array was made or filled with it.
    Fill,
    /// Written in an earlier turn.
    Earlier,
    /// Written in this turn. `replaced` is another value that was written there before.
    Now { replaced: Option<String> },
}

impl<'a> ArrayView<'a> {
    pub fn new(log: &'a ArrayLog, run: &'a Run, turn: Turn) -> Self {
        Self { log, run, turn }
    }

    /// The name of the container in use, or of the first if none has been made yet.
    pub fn name(self) -> &'a str {
        self.log.name(self.turn.end, &self.run.events)
    }

    #[cfg(test)]
    pub fn object(self) -> Option<u32> {
        Some(self.log.version(self.turn.end)?.object)
    }

    /// The length of each axis. Empty if they are not known.
    pub fn extents(self) -> &'a [u32] {
        self.log.version(self.turn.end).map_or(&[], |version| version.extents(&self.run.events))
    }

    /// Per subscript: one more than the greatest that is ever written. Empty for a map.
    pub fn used(self) -> &'a [u32] {
        &self.log.used
    }

    /// A value that is about as wide as any that is written.
    pub fn widest(self) -> &'a str {
        &self.log.widest
    }

    /// What the cell with these subscripts holds, if that is known.
    pub fn at(self, subscripts: &[i64]) -> Option<Content> {
        self.content(&subscripts.iter().map(|&subscript| Value::of(subscript)).collect::<Option<Key>>()?)
    }

    /// What the array or the map holds under `key`, if that is known.
    pub fn content(self, key: &[Value]) -> Option<Content> {
        let Turn { start, end } = self.turn;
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

    /// The same as it is kept, and not in words.
    pub(super) fn value(self, key: &[Value]) -> Option<Value> {
        Some(self.log.held(key, self.turn.end, self.run)?.value)
    }

    /// The event at which a cell was last written or filled.
    pub(super) fn known_since(self, key: &[Value]) -> Option<EventId> {
        self.log.held(key, self.turn.end, self.run)?.written_by.or(Some(self.log.version(self.turn.end)?.made_at))
    }

    /// Each key that a map has by now, and what it holds.
    pub fn entries(self) -> impl Iterator<Item = (String, Content)> + 'a {
        let keys = self.log.keys.iter().map(move |&id| self.run.events.get(id).key());
        keys.filter_map(move |key| Some((self.run.events.spelled_item(key), self.content(key)?)))
    }

    /// The subscripts of the latest write.
    pub fn focus(self) -> Option<Vec<i64>> {
        self.log.last_written(self.turn.end, self.run)?.iter().map(|value| value.number()).collect()
    }
}
