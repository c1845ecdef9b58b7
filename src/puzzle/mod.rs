//! The rules: what a board is, what a state is, and where each move leads.

mod axes;
mod board;
mod coords;
mod definition;
mod depict;
mod divisor;
mod edit;
mod ends;
mod fault;
mod field;
mod format;
mod grid;
mod instance;
mod judge_text;
mod list;
mod look;
mod moves;
mod notation;
mod permutation;
mod phrase;
mod rules;
mod schema;
mod space;
mod stand_in;
mod variation;

// The puzzles. `list` has each of them too.
#[cfg(test)]
mod boxes;
mod coins;
mod fire;
mod keys;
mod knight;
mod log;
mod marbles;
mod maze;
mod monkey;
mod seek;
#[cfg(test)]
mod stones;
mod teleport;
mod tiles;
mod tomatoes;
mod tomatoes_3d;
mod walls;

pub(crate) use axes::{Axes, PieceAxes, StateId};
pub(crate) use board::Board;
pub(crate) use coords::Coords;
use definition::{About, Definition, JudgeProblem, Setup};
use depict::Depict;
pub(crate) use depict::{Carried, Piece, Preview};
use divisor::Divisor;
pub(crate) use fault::Fault;
use field::MaskWords;
pub(crate) use field::{Field, Role, Size};
use format::Trap;
pub(crate) use format::{BoardFormat, Border, SizeLine, Supply, Symbol};
pub(crate) use grid::{Cell, Grid};
pub(crate) use instance::Puzzle;
pub(crate) use list::{Kind, WithSpace};
pub(crate) use look::{Figure, Look, Paint};
pub(crate) use moves::{Move, MoveOrder};
pub(crate) use notation::Notation;
pub(crate) use phrase::Phrase;
pub(crate) use schema::{Goal, Schema};
pub(crate) use space::{Refusal, Space, Transition};
pub(crate) use stand_in::{InputBoard, Likeness};
pub(crate) use variation::{Effect, Mistake, Variation, Variations};
