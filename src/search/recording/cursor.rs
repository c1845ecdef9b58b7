//! A point in the time of a recording.

use std::cmp::Ordering;

/// A point in time: within or after a pop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) struct Cursor {
    pub pop: u32,
    /// How many moves of that pop have been tried; `None` once it is over.
    pub moves: Option<u32>,
}

impl From<u32> for Cursor {
    fn from(pop: u32) -> Self {
        Self { pop, moves: None }
    }
}

impl Ord for Cursor {
    /// A pop that is over comes after each of its moves.
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |cursor: &Self| (cursor.pop, cursor.moves.is_none(), cursor.moves);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Cursor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
