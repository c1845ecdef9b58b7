//! What one use of an element means for a search.

use std::collections::BTreeMap;

/// The role of each element that has one, by the token that opens its subscript.
pub(crate) type Idioms = BTreeMap<usize, Role>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// `q[head++]`. Of several reads at one index, the running probe reports only the first.
    Pop,
    /// `q[tail++] = item`
    Push,
    /// The `q[tail].col = c` after `q[tail].row = r`. The item is whole, and so pushed, once this is done.
    LastField,
    /// A write to a queue that pushes nothing: an earlier field, or a blank as in `q[head] = null`.
    Silent,
    /// `nodes[v].seen = true`, where the field stands for the whole element.
    Mark,
}

impl Role {
    /// What the patchers of Python and Java call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pop => "pop",
            Self::Push => "push",
            Self::LastField => "last-field",
            Self::Silent => "silent",
            Self::Mark => "mark",
        }
    }
}
