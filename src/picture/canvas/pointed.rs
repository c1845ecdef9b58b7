//! What the pointer can be on.

use crate::puzzle::{Cell, Move, StateId, Vertex};
use crate::search::{EntryId, Moment};
use crate::study::Absence;

/// A state in one of the searches on screen, and the queue entry if that was what was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub side: usize,
    pub state: StateId,
    pub entry: Option<EntryId>,
}

impl Spot {
    /// Why the state has not been queued by `moment`. That tells the future, so it is not said while that is hidden.
    pub fn absence(self, moment: &Moment<'_>, hides_future: bool) -> Option<Absence> {
        if self.entry.is_some() || hides_future {
            return None;
        }
        Absence::of(moment, self.state)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointed {
    State(Spot),
    Move(Move),
    /// On a board that is being edited.
    Cell(Cell),
    /// The arrow that turns to this page of slices.
    Page(usize),
    /// The heading of visited, which leads to what it costs.
    Cost,
}

impl Pointed {
    /// A vertex of a graph that is being edited. Its board has one row, with a cell for each.
    pub fn vertex(vertex: Vertex) -> Self {
        Self::Cell(Cell::new(0, vertex as i32))
    }
}
