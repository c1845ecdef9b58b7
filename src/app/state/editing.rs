//! Painting, dragging and resizing the board.

use super::document::Gesture;
use super::{Document, Origin, Panel, State};
use crate::app::command::EditCommand;
use crate::picture::Pointed;
use crate::puzzle::{Axes, Board, Cell, Symbol};
use crate::scenario::Scenario;
use crate::study::{open_board, solvable_board};
use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Drags a piece, turns it on a click, and elsewhere paints or clears walls.
    #[default]
    Hand,
    Stamp(Symbol),
}

#[derive(Clone, Copy)]
enum Stroke {
    Carry { from: Cell, has_moved: bool },
    Paint { symbol: Symbol, last: Cell },
}

#[derive(Default)]
pub(in crate::app) struct Editor {
    pub tool: Tool,
    /// Of the next random board.
    pub seed: u32,
    stroke: Option<Stroke>,
}

impl State {
    pub(super) fn apply_edit(&mut self, command: EditCommand) {
        let (kind, grid, breaks) = (self.scenario().kind(), &self.scenario().board.grid, self.scenario().board.breaks);
        let (rows, cols) = (grid.rows(), grid.cols());
        match command {
            EditCommand::Take(Tool::Stamp(symbol)) if !kind.spec().symbols.contains(&symbol) => {}
            EditCommand::Take(tool) => self.editor.tool = tool,
            EditCommand::Press(cell) => self.press(cell),
            EditCommand::Drag(cell) => self.drag(cell),
            EditCommand::Release => {
                if let Some(Stroke::Carry { from, has_moved: false }) = self.editor.stroke.take() {
                    self.edit_board(None, |board| _ = board.turn(from));
                }
                self.document.end_gesture();
            }
            EditCommand::Erase(cell) => self.edit_board(None, |board| board.erase(cell)),
            EditCommand::Resize { rows, cols } if self.require_within_limit(rows, cols, breaks) => {
                let resized = self.document.board_before(Gesture::Resize).resized(rows.max(1), cols.max(1));
                self.edit_board(Some(Gesture::Resize), |board| *board = resized);
            }
            EditCommand::SetBreaks(breaks)
                if kind.spec().has_breaks() && self.require_within_limit(rows, cols, breaks) =>
            {
                self.edit_board(Some(Gesture::Breaks), |board| board.breaks = breaks);
            }
            EditCommand::Resize { .. } | EditCommand::SetBreaks(_) => {}
            EditCommand::SetSeed(seed) => self.editor.seed = seed,
            EditCommand::Random => match solvable_board(&self.scenario().board, self.editor.seed.into()) {
                Some(random) => {
                    self.edit_board(None, |board| *board = random);
                    self.tell(t!(self.lang, "edit-random-made", seed = self.editor.seed));
                    self.editor.seed = self.editor.seed.wrapping_add(1);
                }
                None => self.tell(t!(self.lang, "edit-random-none")),
            },
            EditCommand::Clear => {
                self.edit_board(None, |board| *board = Board { breaks, ..Board::blank(kind, rows, cols) })
            }
            EditCommand::New(kind) => {
                self.panel = Some(Panel::Edit);
                self.open(Document::new(Scenario::new(open_board(kind)), Origin::Unsaved(None)), Vec::new());
            }
        }
    }

    /// Says so if it is not.
    fn require_within_limit(&mut self, rows: u32, cols: u32, breaks: u32) -> bool {
        let kind = self.scenario().kind();
        let fault = Axes::new(kind, rows.max(1).into(), cols.max(1).into(), breaks.into()).err();
        fault.map(|fault| self.tell(self.lang.fault(kind, &fault))).is_none()
    }

    fn press(&mut self, cell: Cell) {
        self.document.end_gesture();
        let board = &self.scenario().board;
        let [floor, wall] = [0, 1].map(|index| board.spec().symbols[index]);
        self.editor.stroke = Some(match self.editor.tool {
            Tool::Stamp(symbol) if board.symbol_at(cell) != Some(symbol) || board.thing_at(cell).is_none() => {
                Stroke::Paint { symbol, last: cell }
            }
            _ if board.thing_at(cell).is_some() => Stroke::Carry { from: cell, has_moved: false },
            _ => Stroke::Paint { symbol: if board.symbol_at(cell) == Some(wall) { floor } else { wall }, last: cell },
        });
        self.drag(cell);
    }

    fn drag(&mut self, to: Cell) {
        match self.editor.stroke {
            Some(Stroke::Carry { from, has_moved }) if has_moved || to != from => {
                self.editor.stroke = Some(Stroke::Carry { from, has_moved: true });
                let mut carried = self.document.board_before(Gesture::Stroke).clone();
                if to == from || carried.carry(from, to) {
                    self.edit_board(Some(Gesture::Stroke), |board| *board = carried);
                }
            }
            Some(Stroke::Paint { symbol, last }) => {
                self.editor.stroke = Some(Stroke::Paint { symbol, last: to });
                let tool = self.editor.tool;
                self.edit_board(Some(Gesture::Stroke), |board| {
                    line(last, to).for_each(|cell| paint(board, tool, symbol, cell))
                });
            }
            _ => {}
        }
    }

    fn keyboard_cell(&self) -> Option<Cell> {
        if let Some(Pointed::Cell(cell)) = self.show.pointed { Some(cell) } else { None }
    }

    pub(super) fn move_keyboard_cell(&mut self, rows: i32, cols: i32) {
        let moved = self.keyboard_cell().map_or_else(Cell::default, |cell| cell.offset(rows, cols));
        let last = self.scenario().board.grid.bottom_right();
        self.show.pointed = Some(Pointed::Cell(Cell::new(moved.row.clamp(0, last.row), moved.col.clamp(0, last.col))));
    }

    pub(super) fn edit_at_keyboard_cell(&mut self) {
        match self.keyboard_cell() {
            Some(cell) => {
                [EditCommand::Press(cell), EditCommand::Release].into_iter().for_each(|each| self.apply_edit(each))
            }
            None => self.move_keyboard_cell(0, 0),
        }
    }

    fn edit_board(&mut self, gesture: Option<Gesture>, change: impl FnOnce(&mut Board)) {
        self.change_board(|document| document.edit(gesture, |scenario| change(&mut scenario.board)));
    }

    pub(super) fn change_board(&mut self, change: impl FnOnce(&mut Document)) {
        let before = self.scenario().board.clone();
        change(&mut self.document);
        if before != self.scenario().board {
            self.search_again();
        } else {
            // Undo brings back old bookmarks, with the staleness that they had then.
            self.review_bookmarks();
        }
    }
}

fn paint(board: &mut Board, tool: Tool, symbol: Symbol, cell: Cell) {
    match tool {
        Tool::Hand if board.thing_at(cell).is_some() => {}
        _ if symbol.byte == board.spec().floor() => board.erase(cell),
        _ => drop(board.stamp(symbol, cell)),
    }
}

/// A fast drag skips cells; these are the ones it passed over.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let steps = rows.abs().max(cols.abs()).max(1);
    let part = move |whole: i32, step: i32| (whole as f32 * step as f32 / steps as f32).round() as i32;
    (1..=steps).map(move |step| from.offset(part(rows, step), part(cols, step)))
}
