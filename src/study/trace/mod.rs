//! Judges a learner's pops by the rules of a puzzle, whether they were printed or watched.

mod causes;
mod check;
mod checked;
mod choice;
mod columns;
mod frontier;
mod lines;
mod numbers;
mod reached;
mod reader;
mod verdict;

pub(crate) use check::{FirstError, PopError};
pub(crate) use checked::{Checked, Trace, check_trace};
pub(crate) use columns::{Unnamed, can_be_hidden, is_numbered_freely};
pub(crate) use lines::TraceError;
pub(crate) use verdict::{Verdict, Withheld};
