//! Matches the inputs that have rows of cells.
//!
//! [`block`] finds the size line and the rows, once for all puzzles. [`one_line`] takes a board apart that is written on
//! one line. [`choose`] says which puzzles the resulting [`layout`] is meant for, and [`build`] checks it against one.
//! A board that has no size line because its size is [`fixed`] is found by rules of its own.

mod block;
mod build;
mod choose;
mod fixed;
mod layout;
mod one_line;

pub(super) use build::unchecked_board;
pub(super) use choose::{is_lone_number, read_as, read_as_any};
pub(super) use fixed::read_fixed;
pub(super) use layout::Layout;
