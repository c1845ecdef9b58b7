//! Lays a program's states on a board.

mod axes;
mod best_placement;
mod board_fit;
mod ground;
mod live_board;
mod padding;
mod placement;
pub(crate) mod rectangles;
mod usage;

pub(crate) use axes::AxesBuilder;
pub(crate) use board_fit::Place;
pub(crate) use ground::Ground;
pub(crate) use live_board::{BoardSource, LiveBoard};
pub(crate) use placement::{Known, Placement};
pub(crate) use usage::Usage;
