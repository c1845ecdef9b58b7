//! Makes sense of a run of a learner's program: finds its queue, its visited and its board in a probe's events.
//!
//! `docs/watch.md` says what the steps mean to a user. `inferrer.rs` takes events through the first three as they come:
//!
//! 1. `queue/find/` groups the lines that push and pop into queues, and sorts the events by them.
//! 2. `queue/replayer.rs` matches each pop to its push.
//! 3. `vote.rs` chooses the container that is visited, and `visited/pairing.rs` gives each write to it to an entry.
//!
//! The rest judges a run as a whole, and is done when `watched.rs` is asked for one:
//!
//! 4. `inference.rs` finds where visited is cleared, and the depths. All is done again on a corrected copy of the
//!    events if a program makes its queue with the start in it (`queue/preset_starts.rs`), pops an item only after
//!    pushing its neighbours (`queue/late_pops.rs`), or never queues its start (`unpushed_starts.rs`).
//! 5. `observe/` finds the pops that are in doubt, and what looks like a mistake. Then one queue is chosen to be shown.
//! 6. When its recording is asked for, `record.rs` makes it. `graph/` finds the graph that the pushes follow. Without
//!    one, `board/` lays the states on a board, by the vote in `board/best_placement.rs`. Then `values/` indexes
//!    the program's arrays for the questions in `at_pop.rs`.
//!
//! An *item* is what the program pushes, an *entry* is one push of an item, and a *mark* is the write to visited for an
//! entry. A pop's *turn* lasts until the next pop. A *look* is the probe's dump of a real container.

mod at_pop;
mod board;
mod drawn_on;
mod graph;
mod inference;
mod inferrer;
mod observe;
mod python_loop;
mod queue;
mod record;
mod room;
#[cfg(test)]
mod tests;
mod unpushed_starts;
mod values;
mod visited;
mod vote;
mod watched;

pub(crate) use at_pop::Written;
pub(crate) use board::Known;
pub(crate) use drawn_on::DrawnOn;
pub(crate) use inferrer::Inferrer;
pub(crate) use observe::{Doubt, NoSearch, Observation, Seen};
pub(crate) use values::{ArrayView, BoardView, Content, MAX_BESIDE, Origin, VertexArray};
pub(crate) use watched::{Activity, StateOf, Watched};
