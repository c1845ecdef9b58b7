//! A program's own board, as the pictures ask for it.

use super::arrays::ArrayView;
use crate::program::events::{EventId, Events, Reading};
use crate::program::infer::board::{LiveBoard, Place};

/// The board at the end of a pop's turn, where the program changes it.
pub(crate) struct BoardView<'a> {
    pub board: &'a LiveBoard,
    pub array: BoardArray<'a>,
}

/// The array that a board is drawn from.
pub(crate) enum BoardArray<'a> {
    /// What the array held before `case_start` is the board of an earlier test case.
    Written { view: ArrayView<'a>, case_start: EventId },
    /// An array as the search read it at `pop`.
    Read { reading: &'a Reading, pop: u32, events: &'a Events },
}

impl<'a> BoardView<'a> {
    pub fn name(&self) -> &'a str {
        match self.array {
            BoardArray::Written { view, .. } => view.name(),
            BoardArray::Read { reading, .. } => &reading.name,
        }
    }

    /// The pop at which the search read this board. `None` if each write to it is followed.
    pub fn read_at(&self) -> Option<u32> {
        match self.array {
            BoardArray::Written { .. } => None,
            BoardArray::Read { pop, .. } => Some(pop),
        }
    }

    /// What it has at a floor, a row and a column of the board that is drawn, if that is known.
    pub fn text_at(&self, place: Place) -> Option<String> {
        let key = self.board.fit.key(place, self.board.drawn_offset)?;
        match self.array {
            BoardArray::Written { view, case_start } => {
                let content = view.content(&key)?;
                (view.known_since(&key)? >= case_start).then_some(content.value)
            }
            BoardArray::Read { reading, events, .. } => {
                let value = reading.cells.at(&key).filter(|&value| !events.is_no_cell(value))?;
                Some(events.spelled(value))
            }
        }
    }
}
