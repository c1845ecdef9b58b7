//! Finds visited among a program's containers, and gives each write to it to an entry.

mod array_log;
mod candidate;
pub(crate) mod candidates;
mod containers;
mod owners;
mod pairing;
mod stray_marks;
mod subscripts;
mod windows;
mod writes;

pub(crate) use array_log::{ArrayLog, Held, Version, written_names};
pub(crate) use candidate::{MarkTiming, VisitedCandidate};
pub(crate) use pairing::{Pairing, Write};
pub(crate) use subscripts::Subscript;
pub(crate) use writes::Writes;
