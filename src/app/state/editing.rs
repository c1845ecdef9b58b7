//! Editing the board and the notes.

use super::AppState;
use crate::app::document::{EditCommand, EditError, NoteCommand, Session};
use crate::app::jobs::Computed;
use crate::app::lesson::ViewCommand;
use crate::app::work::limits;
use crate::picture::Pointed;
use crate::puzzle::Cell;
use crate::study::{MAX_RANDOM_TRIES, solvable_board};

impl AppState {
    pub(super) fn edit_board(&mut self, command: EditCommand) {
        let edited = self.player.change(|session| self.editor.apply(command, session));
        self.tell_if_refused(edited);
    }

    pub(super) fn edit_notes(&mut self, command: NoteCommand) {
        let lang = self.lang();
        self.player.forget_own_questions();
        let edited = self.player.change(|session| command.apply(session, lang, self.workspace.is_translating()));
        self.tell_if_refused(edited);
    }

    /// Makes `step`, which is an undo or a redo.
    pub(super) fn step_in_history(&mut self, step: fn(&mut Session)) {
        self.player.forget_own_questions();
        self.player.change(step);
    }

    pub(super) fn tell_if_refused(&mut self, edited: Result<(), EditError>) {
        if let Err(refusal) = edited {
            self.toast.show(refusal.worded(self.lang()));
        }
    }

    pub(super) fn make_random_board(&mut self) {
        let Some(like) = self.scenario().board().cloned() else { return self.tell_if_refused(Err(EditError::IsRun)) };
        if let Err(refusal) = limits::check_states(&like, self.lang()) {
            return self.toast.show(refusal);
        }
        let seed = self.editor.take_seed();
        let size = like.state_count().saturating_mul(MAX_RANDOM_TRIES as usize);
        self.jobs_mut().work.start(size, move || {
            let board = solvable_board(&like, seed.into());
            Computed::RandomBoard { board, seed }
        });
    }

    /// Moves the cell that Enter clicks. The first move only shows it, in the corner.
    pub(super) fn move_keyboard_cell(&mut self, rows: i32, cols: i32) {
        let Some(board) = self.scenario().board() else { return };
        let moved = match self.player.viewer().keyboard_cell() {
            Some(cell) => cell.offset(rows, cols),
            None => Cell::default(),
        };
        let last = board.grid.bottom_right();
        let cell = Cell::new(moved.row.clamp(0, last.row), moved.col.clamp(0, last.col));
        self.player.look(ViewCommand::Point(Some(Pointed::Cell(cell))));
    }

    pub(super) fn click_keyboard_cell(&mut self) {
        let Some(cell) = self.player.viewer().keyboard_cell() else { return self.move_keyboard_cell(0, 0) };
        self.edit_board(EditCommand::Press(cell));
        self.edit_board(EditCommand::Release);
    }
}
