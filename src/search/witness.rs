use super::{Entry, EntryId, Fate};
use crate::puzzle::Move;

/// Who marked a cell of visited.
#[derive(Clone, Copy)]
pub(super) enum Marker {
    Entry(EntryId),
    RefusedMove(Move),
}

/// Is told of each change as it happens. The recording is one; `()` ignores everything.
pub(super) trait Witness {
    /// `below` is the entry that this one lands on, in a stack.
    fn queued(&mut self, _entry: Entry, _below: Option<&Entry>) {}
    fn marked(&mut self, _cell: u32, _marker: Marker) {}
    /// Comes last, after all that the pop queued and marked.
    fn popped(&mut self, _entry: Entry, _fate: Fate) {}
}

impl Witness for () {}
