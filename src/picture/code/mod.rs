//! The code pane: a built-in search as a program, or a learner's own source.

pub(crate) mod listing;
mod output;
mod rows;
pub(crate) mod source;
mod syntax;
