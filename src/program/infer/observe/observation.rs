//! A thing that a program was seen to do, and that often goes with a wrong or a slow answer. It is not a verdict.

use crate::program::events::{EventId, Events};
use crate::search::EntryId;

/// The evidence alone. `study::Mistake` says which mistake each points to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    /// An entry is popped while a shallower one waits.
    DeeperFirst { depth: u32, waiting_depth: u32 },
    /// The rows of visited are one and the same list.
    RowsAreOne,
    /// The read, such as `board[-1][2]`.
    NegativeRead(String),
    /// A state is queued again while it waits, in a program that marks at the pop.
    RequeuedBeforePop(EntryId),
    /// A start that was never marked is queued again.
    StartRequeued(EntryId),
    /// Any other state is queued again.
    Requeued(EntryId),
    /// The field of this name changes and steers the search, but visited does not use it.
    FieldIsNoSubscript(String),
    /// One pop moves this many items of a list.
    LongShift(u32),
}

/// What was seen, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Observation {
    pub seen: Seen,
    pub line: u32,
    /// On its queue's timeline, from 1.
    pub pop: u32,
}

impl Observation {
    /// An observation on the line of `event`. What happens before the first pop is told at that pop.
    pub(super) fn at(seen: Seen, event: EventId, pop: u32, events: &Events) -> Self {
        Self { seen, line: events.site_of(event).line, pop: pop.max(1) }
    }
}
