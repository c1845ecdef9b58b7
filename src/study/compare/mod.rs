//! Two searches side by side, and where they first differ.

mod difference;
mod searches;

pub(crate) use difference::{Difference, Divergence, Judgement};
pub(crate) use searches::Searches;
