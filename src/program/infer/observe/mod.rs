//! What can be said about a run without knowing its problem.

mod conditions;
pub(crate) mod doubts;
mod missing_axis;
mod no_search;
mod observation;
mod observations;
mod repeats;

pub(crate) use doubts::Doubt;
pub(crate) use no_search::NoSearch;
pub(crate) use observation::{Observation, Seen};
pub(crate) use observations::{Context, observe};
