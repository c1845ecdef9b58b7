//! The graphs of one queue, while they are put together.

use std::sync::Arc;

use super::vertices::Keys;
use crate::program::infer::queue::Replay;
use crate::puzzle::Vertex;
use crate::search::{EntryId, HeldGraph, HeldGraphs};

/// The graphs as the pictures need them, and how the program's arrays know their vertices.
#[derive(Default)]
pub(crate) struct FoundGraphs {
    pub held: HeldGraphs,
    /// One for each graph.
    pub keys: Vec<Keys>,
}

impl FoundGraphs {
    /// No search has a graph yet.
    pub(super) fn new(replay: &Replay) -> Self {
        let held = HeldGraphs {
            graphs: Vec::new(),
            of_search: vec![None; replay.spans.len()],
            vertex_of_entry: vec![None; replay.pushes.len()],
        };
        Self { held, keys: Vec::new() }
    }

    /// Adds the graph of these `searches`.
    pub(super) fn add(
        &mut self,
        graph: HeldGraph,
        keys: Keys,
        searches: &[usize],
        replay: &Replay,
        vertex_of: impl Fn(EntryId, &Keys) -> Option<Vertex>,
    ) {
        for &search in searches {
            self.held.of_search[search] = Some(self.held.graphs.len());
            for entry in replay.entries_of(search) {
                self.held.vertex_of_entry[entry as usize] = vertex_of(entry, &keys);
            }
        }
        self.held.graphs.push(graph);
        self.keys.push(keys);
    }

    /// A copy for a recording. It shares the graphs themselves.
    pub fn for_recording(&self) -> HeldGraphs {
        let share = |held: &HeldGraph| HeldGraph { graph: Arc::clone(&held.graph), name: held.name.clone(), ..*held };
        HeldGraphs {
            graphs: self.held.graphs.iter().map(share).collect(),
            of_search: self.held.of_search.clone(),
            vertex_of_entry: self.held.vertex_of_entry.clone(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.held.graphs.is_empty()
    }
}
