//! The rules: what a board is, what a state is, and where each move leads.

mod board;
mod format;
mod instance;
mod kinds;
mod moves;
mod phrase;
mod schema;

pub(crate) use board::Board;
pub(crate) use format::{BoardFormat, Border, Cell, Fault, Figure, Grid, Look, Paint, Size, SizeLine, Supply, Symbol};
pub(crate) use instance::Puzzle;
pub(crate) use kinds::{InputBoard, Kind, Likeness, WithSpace};
pub(crate) use moves::{Move, MoveOrder};
pub(crate) use phrase::Phrase;
pub(crate) use schema::{
    Axes, Carried, Coords, Effect, Field, Goal, Notation, Piece, PieceAxes, Refusal, Role, Schema, Space, StateId,
    Transition, Variation, Variations,
};

// The puzzles. `list` has each of them too.
