//! A search as a student would write it, in Python, Java or C++: the loop alone, or a whole program.

mod dialect;
mod listing;
mod program;
mod step;
#[cfg(test)]
mod tests;
mod visited;

pub(crate) use listing::{CodeLine, LineKind, Listing};
pub(crate) use program::program;
pub(crate) use step::Step;
