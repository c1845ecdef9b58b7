//! Painting, dragging and resizing the board.

use super::graph_editor::{GraphCommand, GraphEditor};
use super::history::Gesture;
use super::session::{EditError, Session};
use crate::puzzle::{Board, Cell, Size, Symbol, Vertex};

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
    Graph(GraphCommand),
    Replace(Board),
    Clear,
}

impl EditCommand {
    /// What it means for a graph, whose board has a cell for each vertex.
    fn on_graph(&self) -> Option<GraphCommand> {
        match *self {
            Self::Graph(command) => Some(command),
            Self::Press(cell) => Some(GraphCommand::Press(cell.col as Vertex)),
            Self::Release => Some(GraphCommand::Release),
            Self::Erase(cell) => Some(GraphCommand::Remove(cell.col as Vertex)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Drags a piece, turns it on a click, and elsewhere paints or clears walls.
    #[default]
    Hand,
    Stamp(Symbol),
}

/// What the pointer does between a press and its release.
#[derive(Clone, Copy)]
enum Stroke {
    Carry { from: Cell, has_moved: bool },
    Paint { symbol: Symbol, last: Cell },
}

#[derive(Default)]
pub(crate) struct Editor {
    tool: Tool,
    /// The seed of the next random board.
    seed: u32,
    stroke: Option<Stroke>,
    graph: GraphEditor,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn graph(&self) -> &GraphEditor {
        &self.graph
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Returns the seed, and moves on to the next.
    pub fn take_seed(&mut self) -> u32 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// Goes back to the hand, since another puzzle has other symbols.
    pub fn put_down_tool(&mut self) {
        self.tool = Tool::Hand;
        self.stroke = None;
        self.graph = GraphEditor::default();
    }

    /// Carries out `command` on the open board. A command for something that the puzzle lacks does nothing.
    pub fn apply(&mut self, command: EditCommand, session: &mut Session) -> Result<(), EditError> {
        let board = session.scenario().board().ok_or(EditError::IsRun)?.clone();
        let format = board.kind.format();
        if let Some(graph) = &board.graph
            && let Some(command) = command.on_graph()
        {
            self.graph.apply(command, graph, session);
            return Ok(());
        }
        match command {
            EditCommand::Graph(_) => {}
            EditCommand::Drag(_) | EditCommand::Resize { .. } if format.is_graph() => {}
            EditCommand::Take(Tool::Stamp(symbol)) if !format.symbols.contains(&symbol) => {}
            EditCommand::SetEnds(_) if !format.has_ends() => {}
            EditCommand::SetK(_) if !format.has_k() => {}

            EditCommand::Take(tool) => self.tool = tool,
            EditCommand::SetSeed(seed) => self.seed = seed,
            EditCommand::Press(cell) => self.press(cell, &board, session),
            EditCommand::Drag(cell) => self.drag(cell, session),
            EditCommand::Release => self.release(session),
            EditCommand::Erase(cell) => session.edit_board(None, |board| board.erase(cell)),
            EditCommand::Resize { floors, rows, cols } => resize(&board, floors, rows, cols, session)?,
            EditCommand::SetEnds(ends) => {
                let moved = board.with_ends(board.rows(), ends).map_err(|fault| EditError::Fault(board.kind, fault))?;
                session.edit_board(Some(Gesture::Ends), |board| *board = moved);
            }
            EditCommand::SetK(k) => {
                check_size(&board, Size { k: k.into(), ..board.size() })?;
                session.edit_board(Some(Gesture::K), |board| board.k = k);
            }
            EditCommand::Replace(other) => session.edit_board(None, |board| *board = other),
            EditCommand::Clear => session.edit_board(None, |board| *board = board.cleared()),
        }
        Ok(())
    }

    fn press(&mut self, cell: Cell, board: &Board, session: &mut Session) {
        session.end_gesture();
        let has_thing = board.thing_at(cell).is_some();
        let carry = Stroke::Carry { from: cell, has_moved: false };
        let Some(wall) = board.format().wall() else {
            // A puzzle without walls has nothing to paint.
            self.stroke = has_thing.then_some(carry);
            return;
        };

        let floor = board.format().symbols[0];
        let pressed = board.symbol_at(cell);
        self.stroke = Some(match self.tool {
            Tool::Stamp(symbol) if pressed != Some(symbol) || !has_thing => Stroke::Paint { symbol, last: cell },
            _ if has_thing => carry,
            _ if pressed == Some(wall) => Stroke::Paint { symbol: floor, last: cell },
            _ => Stroke::Paint { symbol: wall, last: cell },
        });
        self.drag(cell, session);
    }

    /// Ends the stroke. A piece that was clicked and not dragged turns, or else slides.
    fn release(&mut self, session: &mut Session) {
        if let Some(Stroke::Carry { from, has_moved: false }) = self.stroke.take() {
            session.edit_board(None, |board| {
                if !board.turn(from) {
                    board.slide(from);
                }
            });
        }
        session.end_gesture();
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

fn resize(board: &Board, floors: u32, rows: u32, cols: u32, session: &mut Session) -> Result<(), EditError> {
    let floors = if board.kind.format().has_floors() { floors.max(1) } else { 1 };
    let rows = rows.max(1);
    let cols = cols.max(1);
    check_size(board, Size { floors: floors.into(), rows: rows.into(), cols: cols.into(), ..board.size() })?;

    let whole = session.document().board_before(Gesture::Resize).unwrap_or(board).clone();
    session.edit_board(Some(Gesture::Resize), |board| *board = whole.resized(floors, rows, cols));
    Ok(())
}

/// Refuses a size that the board's puzzle cannot have.
fn check_size(board: &Board, size: Size) -> Result<(), EditError> {
    board.kind.schema_for(size).map_err(|fault| EditError::Fault(board.kind, fault))?;
    Ok(())
}

fn paint(board: &mut Board, tool: Tool, symbol: Symbol, cell: Cell) {
    match tool {
        Tool::Hand if board.thing_at(cell).is_some() => {}
        _ if symbol.byte == board.format().floor() => board.erase(cell),
        _ => drop(board.stamp(symbol, cell)),
    }
}

/// The cells on the straight line after `from`, up to `to`. A fast drag reports only some of the cells that it passes.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let rows = to.row - from.row;
    let cols = to.col - from.col;
    let steps = rows.abs().max(cols.abs()).max(1);
    (1..=steps).map(move |step| from.offset(share(rows, step, steps), share(cols, step, steps)))
}

/// How much of `distance` is covered after `step` of so many `steps`, to the nearest cell.
fn share(distance: i32, step: i32, steps: i32) -> i32 {
    (distance as f32 * step as f32 / steps as f32).round() as i32
}
