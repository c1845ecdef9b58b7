//! What can be said about a run without knowing its problem.

mod conditions;
pub(crate) mod doubts;
mod no_search;
mod observations;

pub(crate) use doubts::Doubt;
pub(crate) use no_search::NoSearch;
pub(crate) use observations::{Observation, Seen, observe};
