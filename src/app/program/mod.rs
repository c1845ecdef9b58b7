//! A learner's program that this window runs.

mod changes;
mod watching;

pub(crate) use changes::Changed;
pub(crate) use watching::{Inferred, Watching};
