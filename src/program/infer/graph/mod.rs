//! Finds the graph that a queue searches, among the containers and the objects that the probe has looked at.

mod arcs;
mod containers;
mod found;
mod nodes;
mod vertices;

pub(crate) use found::FoundGraphs;
pub(crate) use vertices::Keys;

use super::inference::Inference;
use crate::program::events::Run;

/// The graph of each search. It is empty unless the pushes follow the edges.
pub(crate) fn find(inference: &Inference, run: &Run) -> FoundGraphs {
    nodes::find(&inference.replay, &run.events).or_else(|| containers::find(inference, run)).unwrap_or_default()
}
