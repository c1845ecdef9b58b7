//! How deep, how long and how wide the correct search of a board is.

use itertools::Itertools as _;

use crate::puzzle::{Board, Puzzle};
use crate::search::{Ending, Settings, Walk};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SearchSize {
    /// Of the solution, if there is one.
    pub depth: Option<u32>,
    pub pops: u32,
    /// The most pops of one depth.
    pub width: u32,
}

impl SearchSize {
    /// All zero for a board that is not valid.
    pub fn of(board: &Board) -> Self {
        let Ok(puzzle) = Puzzle::new(board) else { return Self::default() };
        let mut walk = Walk::new(&puzzle, &Settings::plain(board.kind.schema()));
        let mut pops = 0;
        let mut width = 0;
        for (count, _) in walk.by_ref().map(|entry| entry.depth).dedup_with_count() {
            pops += count as u32;
            width = width.max(count as u32);
        }
        Self { depth: walk.ending().and_then(Ending::depth), pops, width }
    }
}
