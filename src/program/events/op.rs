//! The operations that a probe reports, and the lines of the source that make them.

/// What happens to a container. `docs/probes.md` tells the values that go with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    PushBack,
    PushFront,
    PushHeap,
    PopFront,
    PopBack,
    PopHeap,
    /// Python's `pop(0)`, which moves the whole list.
    PopShift,
    /// Read in turn, and not removed.
    PopNext,
    Write,
    Add,
    /// A key is put into a map, with a value.
    Put,
    /// The container was emptied, filled or made anew.
    Reset,
    /// A Python read at a subscript below 0.
    Negative,
    /// How many bytes the program has printed.
    Printed,
    /// An item has left a queue without a pop, or a key has left a set.
    Remove,
    /// The first such item in a queue has moved to its back.
    MoveBack,
    /// The first such item in a queue has changed while it waited. The next event tells into what.
    ChangeFrom,
    ChangeTo,
    /// The corrections that follow happened at some time during this many events before.
    Doubt,
    /// What is left of an event that a look has shown to mean nothing.
    Void,
}

impl Op {
    pub fn is_push(self) -> bool {
        matches!(self, Self::PushBack | Self::PushFront | Self::PushHeap)
    }

    pub fn is_pop(self) -> bool {
        matches!(self, Self::PopFront | Self::PopBack | Self::PopHeap | Self::PopShift | Self::PopNext)
    }

    /// Whether it gives an array, a set or a map something under a key.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Write | Self::Add | Self::Put)
    }

    /// Whether it leaves every container as it was.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Negative | Self::Printed | Self::Doubt | Self::Void)
    }

    /// Whether the last of its values is what a cell or a key gets.
    pub fn has_value(self) -> bool {
        matches!(self, Self::Write | Self::Put)
    }
}

/// One operation at one line of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub op: Op,
    /// 0 for what no line reported.
    pub line: u32,
    /// The container, as the source spells it.
    pub name: String,
    /// A name for each value of its events, or none at all.
    pub labels: Vec<String>,
}

impl Site {
    /// Whether its events are what a look has found, and not what a line has done.
    pub fn is_found(&self) -> bool {
        self.line == 0
    }
}
