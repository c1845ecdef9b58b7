//! Makes sense of a run of a learner's program: finds its queue, its visited and its board in a probe's events.

mod at_pop;
mod board;
mod inference;
mod observe;
mod python_loop;
mod queue;
mod record;
#[cfg(test)]
mod tests;
mod unpushed_starts;
mod values;
mod visited;
mod watched;

pub(crate) use at_pop::Written;
pub(crate) use board::Known;
pub(crate) use observe::{Doubt, NoSearch, Observation, Seen};
pub(crate) use values::{ArrayView, BoardView, Content, MAX_BESIDE, Origin};
pub(crate) use watched::{Activity, StateOf, Watched};
