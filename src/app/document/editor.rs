//! Painting, dragging and resizing the board.

use super::Gesture;
use super::session::{EditError, Session};
use crate::puzzle::{Board, Cell, Size, Symbol};

#[derive(Clone, Debug)]
pub(crate) enum EditCommand {
    Take(Tool),
    Press(Cell),
    Drag(Cell),
    Release,
    Erase(Cell),
    Resize {
        floors: u32,
        rows: u32,
        cols: u32,
    },
    /// The start and the goal, for a board that has no cells to edit.
    SetEnds([Cell; 2]),
    SetK(u32),
    SetSeed(u32),
    Replace(Board),
    Clear,
}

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
pub(crate) struct Editor {
    tool: Tool,
    /// Of the next random board.
    seed: u32,
    stroke: Option<Stroke>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Returns the seed, and moves on to the next.
    pub fn take_seed(&mut self) -> u32 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Another puzzle has other symbols.
    pub fn put_down_tool(&mut self) {
        (self.tool, self.stroke) = (Tool::Hand, None);
    }

    pub fn apply(&mut self, command: EditCommand, session: &mut Session) -> Result<(), EditError> {
        let board = &session.scenario().board().ok_or(EditError::IsRun)?.clone();
        let kind = board.kind;
        let size = board.size();
        let check_size = |size: Size| kind.schema_for(size).map_err(|fault| EditError::Fault(kind, fault));
        match command {
            EditCommand::Take(Tool::Stamp(symbol)) if !kind.format().symbols.contains(&symbol) => {}
            EditCommand::Take(tool) => self.tool = tool,
            EditCommand::SetSeed(seed) => self.seed = seed,
            EditCommand::Press(cell) => self.press(cell, board, session),
            EditCommand::Drag(cell) => self.drag(cell, session),
            EditCommand::Release => {
                if let Some(Stroke::Carry { from, has_moved: false }) = self.stroke.take() {
                    session.edit_board(None, |board| _ = board.turn(from) || board.slide(from));
                }
                session.end_gesture();
            }
            EditCommand::Erase(cell) => session.edit_board(None, |board| board.erase(cell)),
            EditCommand::Resize { floors, rows, cols } => {
                let (floors, rows, cols) =
                    (if kind.format().has_floors() { floors.max(1) } else { 1 }, rows.max(1), cols.max(1));
                check_size(Size { floors: floors.into(), rows: rows.into(), cols: cols.into(), ..size })?;
                let whole = session.document().board_before(Gesture::Resize).unwrap_or(board).clone();
                session.edit_board(Some(Gesture::Resize), |board| *board = whole.resized(floors, rows, cols));
            }
            EditCommand::SetEnds(_) if !kind.format().has_ends() => {}
            EditCommand::SetEnds(ends) => {
                let moved = board.with_ends(board.rows(), ends).map_err(|fault| EditError::Fault(kind, fault))?;
                session.edit_board(Some(Gesture::Ends), |board| *board = moved);
            }
            EditCommand::SetK(_) if !kind.format().has_k() => {}
            EditCommand::SetK(k) => {
                check_size(Size { k: k.into(), ..size })?;
                session.edit_board(Some(Gesture::K), |board| board.k = k);
            }
            EditCommand::Replace(other) => session.edit_board(None, |board| *board = other),
            EditCommand::Clear => session.edit_board(None, |board| *board = board.cleared()),
        }
        Ok(())
    }

    fn press(&mut self, cell: Cell, board: &Board, session: &mut Session) {
        session.end_gesture();
        let (floor, Some(wall)) = (board.format().symbols[0], board.format().wall()) else {
            self.stroke = board.thing_at(cell).map(|_| Stroke::Carry { from: cell, has_moved: false });
            return;
        };
        self.stroke = Some(match self.tool {
            Tool::Stamp(symbol) if board.symbol_at(cell) != Some(symbol) || board.thing_at(cell).is_none() => {
                Stroke::Paint { symbol, last: cell }
            }
            _ if board.thing_at(cell).is_some() => Stroke::Carry { from: cell, has_moved: false },
            _ => Stroke::Paint { symbol: if board.symbol_at(cell) == Some(wall) { floor } else { wall }, last: cell },
        });
        self.drag(cell, session);
    }

    fn drag(&mut self, to: Cell, session: &mut Session) {
        match self.stroke {
            Some(Stroke::Carry { from, has_moved }) if has_moved || to != from => {
                self.stroke = Some(Stroke::Carry { from, has_moved: true });
                let Some(mut carried) = session.document().board_before(Gesture::Stroke).cloned() else { return };
                if to == from || carried.carry(from, to) {
                    session.edit_board(Some(Gesture::Stroke), |board| *board = carried);
                }
            }
            Some(Stroke::Paint { symbol, last }) => {
                self.stroke = Some(Stroke::Paint { symbol, last: to });
                session.edit_board(Some(Gesture::Stroke), |board| {
                    for cell in line(last, to) {
                        paint(board, self.tool, symbol, cell);
                    }
                });
            }
            _ => {}
        }
    }
}

fn paint(board: &mut Board, tool: Tool, symbol: Symbol, cell: Cell) {
    match tool {
        Tool::Hand if board.thing_at(cell).is_some() => {}
        _ if symbol.byte == board.format().floor() => board.erase(cell),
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
