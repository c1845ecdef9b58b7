//! Makes sense of a run of a learner's program: finds its queue, its visited and its board in a probe's events.

mod array_log;
mod arrays;
mod at_pop;
#[cfg(not(target_arch = "wasm32"))]
mod audit;
mod axes;
mod board_fit;
mod board_view;
mod cells;
mod conditions;
mod contents;
mod depths;
mod doubts;
mod drains;
mod events;
mod fields;
mod ground;
mod inference;
mod lanes;
mod late_pops;
mod live_board;
mod no_search;
mod observations;
mod placement;
mod python_loop;
mod queue_events;
mod queues;
mod record;
mod records;
mod rectangles;
mod replay;
mod replayer;
mod run;
mod sentinels;
mod subscripts;
#[cfg(test)]
mod tests;
mod turns;
mod unpushed_starts;
mod usage;
mod value;
mod visited;
mod waiting;
mod watched;
mod writes;

pub(crate) use arrays::{ArrayView, Content, Origin};
pub(crate) use at_pop::Written;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use audit::Audit;
pub(crate) use board_view::BoardView;
pub(crate) use contents::MAX_BESIDE;
pub(crate) use doubts::Doubt;
pub(crate) use events::{BUDGET, Cut, Events};
pub(crate) use no_search::NoSearch;
pub(crate) use observations::{Observation, Seen};
pub(crate) use placement::Known;
pub(crate) use run::{Exit, Overrides, Run};
pub(crate) use watched::{Activity, Watched};
