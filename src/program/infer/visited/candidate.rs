//! A container that may be visited, and how its keys follow from a queue's items.

use super::subscripts::Subscript;
use crate::program::events::{Event, Op};

/// When an entry's mark is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkTiming {
    BeforePush,
    AfterPush,
    AfterPop,
    /// In the same turn as the push. Only a look has seen it.
    InTurn,
    /// Some time after the push, as when a whole level is marked at once.
    Later,
}

/// A container that may be visited.
#[derive(Clone, Debug)]
pub(crate) struct VisitedCandidate {
    pub name: String,
    /// Containers that take its place in some of the searches.
    pub stand_ins: Vec<String>,
    /// If not, it is a set or a map.
    pub is_array: bool,
    pub timing: MarkTiming,
    /// How each subscript follows from the item.
    pub formula: Vec<Subscript>,
    /// Each subscript as the source spells it.
    pub labels: Vec<String>,
    /// How well its writes follow the queue, up to 1.
    pub(super) score: f32,
    /// Whether all the writes that voted for it write the same.
    pub holds_flags: bool,
}

impl VisitedCandidate {
    /// Whether some of its subscripts are known from the item.
    pub fn is_indexed_by_item(&self) -> bool {
        self.formula.iter().any(|subscript| *subscript != Subscript::Unknown)
    }

    /// How many of its subscripts are known from the item.
    pub fn known_subscripts(&self) -> usize {
        self.formula.iter().filter(|subscript| subscript.field().is_some()).count()
    }

    /// Whether a subscript comes from this field of the item.
    pub fn uses(&self, field: usize) -> bool {
        self.formula.iter().any(|subscript| subscript.field() == Some(field))
    }

    /// Whether `event` has the form of a write to it. A set's keys may differ in length.
    pub fn is_like(&self, event: &Event<'_>) -> bool {
        match event.op {
            Op::Write => self.is_array && event.key().len() == self.formula.len(),
            Op::Add | Op::Put | Op::Remove => !self.is_array && event.key().len() >= self.formula.len(),
            _ => false,
        }
    }

    /// Whether the two give every write to the same entry.
    pub(super) fn marks_as(&self, other: &Self) -> bool {
        self.name == other.name
            && self.stand_ins == other.stand_ins
            && self.is_array == other.is_array
            && self.timing == other.timing
            && self.formula == other.formula
    }

    /// Whether it, or one of its stand-ins, is called `name`.
    pub fn has_name(&self, name: &str) -> bool {
        self.name == name || self.stand_ins.iter().any(|other| other == name)
    }
}
