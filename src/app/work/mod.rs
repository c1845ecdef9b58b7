//! Work that may take longer than a frame, and the time.

#[cfg_attr(test, path = "../tests/clock.rs")]
pub(crate) mod clock;
pub(crate) mod limits;
mod task;

#[cfg(test)]
pub(crate) use clock::{Pace, set_pace};
pub(crate) use limits::MAX_WORK_IN_A_FRAME;
pub(crate) use task::{Task, Work};
