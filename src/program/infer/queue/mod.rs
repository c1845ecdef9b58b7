//! Finds a program's queues in its events, and replays each: which entry every pop took.

mod depths;
mod event_list;
mod fields;
mod find;
pub(crate) mod late_pops;
pub(crate) mod preset_starts;
mod queue_events;
mod replay;
mod replayer;
mod starts;
mod turns;
mod waiting;

pub(crate) use depths::Depths;
#[cfg(test)]
pub(crate) use fields::Rest;
pub(crate) use find::QueueFinder;
pub(crate) use queue_events::QueueEvents;
pub(crate) use replay::{Lost, MatchedPop, Push, Replay};
pub(crate) use replayer::Replayer;
pub(crate) use turns::Turns;
