//! Finds visited among a program's containers, and gives each write to it to an entry.

mod array_log;
pub(crate) mod candidates;
mod subscripts;
mod writes;

pub(crate) use array_log::{ArrayLog, Held, Version, written_names};
pub(crate) use subscripts::Subscript;
pub(crate) use writes::{Write, Writes};
