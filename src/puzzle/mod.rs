//! The rules: what a board is, what a state is, and where each move leads.

mod axes;
mod board;
mod edit;
mod fault;
mod grid;
mod kinds;
mod moves;
mod rules;
mod spec;
mod variation;

mod coins;
mod keys;
mod log;
mod marbles;
mod maze;
mod tomatoes;
mod walls;

pub(crate) use axes::{Axes, AxisName, Coords, MAX_STATES, State};
pub(crate) use board::Board;
pub(crate) use fault::Fault;
pub(crate) use grid::{Cell, Grid};
pub(crate) use kinds::{Kind, Puzzle, WithRules};
pub(crate) use moves::{Move, MoveOrder};
pub(crate) use rules::{Carried, Outcome, Piece, Preview, Refusal, Rules};
pub(crate) use spec::{Frame, Look, SizeLine, Spec, Supply, Symbol};
pub(crate) use variation::{Variation, Variations};
