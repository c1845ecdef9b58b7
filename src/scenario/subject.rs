//! What a scenario is about.

use super::program::Program;
use crate::puzzle::Board;
use crate::search::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Board(BoardSearch),
    Run(Program),
}

/// A board, and the search that bfscope makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardSearch {
    pub board: Board,
    pub settings: Settings,
}

impl BoardSearch {
    /// The correct search of `board`.
    pub fn plain(board: Board) -> Self {
        Self { settings: Settings::plain(board.kind.schema()), board }
    }

    /// Whether the settings are other than those of the correct search.
    pub fn is_changed(&self) -> bool {
        self.settings != Settings::plain(self.board.kind.schema())
    }
}
