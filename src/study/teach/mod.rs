//! What a class is asked and told about a search.

mod absence;
mod cost;
mod quiz;
mod until;
mod variants;

pub(crate) use absence::Absence;
pub(crate) use cost::Cost;
pub(crate) use quiz::{Choice, Quiz};
pub(crate) use until::{Until, Way};
pub(crate) use variants::Variants;
