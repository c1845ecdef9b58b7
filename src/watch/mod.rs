//! Makes sense of a run of a learner's program: finds its queue, its visited and its board in a probe's events.

mod axes;
mod depths;
mod events;
mod ground;
mod inference;
mod late_pops;
mod observations;
mod placement;
mod python_loop;
mod queues;
mod record;
mod rectangles;
mod replay;
mod run;
mod subscripts;
#[cfg(test)]
mod tests;
mod usage;
mod visited;
mod watched;
mod writes;

pub(crate) use events::{BUDGET, Cut, Events};
pub(crate) use observations::{Observation, Seen};
pub(crate) use placement::Known;
pub(crate) use run::{Exit, Overrides, Run};
pub(crate) use watched::{Activity, Watched};
