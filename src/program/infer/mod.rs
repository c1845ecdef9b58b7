//! Makes sense of a run of a learner's program: finds its queue, its visited and its board in a probe's events.
//!
//! `watched.rs` runs the steps, in this order. `docs/watch.md` says what they mean to a user.
//!
//! 1. `queue/queues.rs` groups the lines that push and pop into queues. If a program pops an item only after pushing
//!    its neighbours, `queue/late_pops.rs` moves those pops, and this step runs again.
//! 2. `inference.rs` works out the rest for each queue. `queue/replayer.rs` matches each pop to its push,
//!    `visited/candidates.rs` votes on which container is visited, `visited/pairing.rs` gives each write to an entry,
//!    and `queue/depths.rs` finds the depths. If a start is never pushed, `unpushed_starts.rs` adds it, and the queues
//!    are found and worked out again.
//! 3. `observe/` finds the pops that are in doubt, and what looks like a mistake. Then one queue is chosen to be shown.
//! 4. When its recording is asked for, `record.rs` makes it. `board/` lays the states on a board, by the vote in
//!    `board/best_placement.rs`, and `values/` indexes the program's arrays for the questions in `at_pop.rs`.
//!
//! An *item* is what the program pushes, an *entry* is one push of an item, and a *mark* is the write to visited for an
//! entry. A pop's *turn* lasts until the next pop. A *look* is the probe's dump of a real container.

mod at_pop;
mod board;
mod inference;
mod inferrer;
mod observe;
mod python_loop;
mod queue;
mod record;
#[cfg(test)]
mod tests;
mod unpushed_starts;
mod values;
mod visited;
mod vote;
mod watched;

pub(crate) use at_pop::Written;
pub(crate) use board::Known;
pub(crate) use inferrer::Inferrer;
pub(crate) use observe::{Doubt, NoSearch, Observation, Seen};
pub(crate) use values::{ArrayView, BoardView, Content, MAX_BESIDE, Origin};
pub(crate) use watched::{Activity, StateOf, Watched};
