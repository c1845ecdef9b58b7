//! The graphs that a watched program holds, and where its entries stand on them.

use std::sync::Arc;

use crate::puzzle::{Graph, Vertex};

/// A graph as the program has built it, right or wrong.
pub(crate) struct HeldGraph {
    pub graph: Arc<Graph>,
    /// The variable that holds it.
    pub name: String,
    /// Whether its vertices are objects that point to their children. Vertex 0 is then the root.
    pub is_tree: bool,
}

/// Empty if the program searches no graph.
#[derive(Default)]
pub(crate) struct HeldGraphs {
    pub graphs: Vec<HeldGraph>,
    /// Each search's index among `graphs`.
    pub of_search: Vec<Option<usize>>,
    /// Each entry's vertex, in the graph of its search.
    pub vertex_of_entry: Vec<Option<Vertex>>,
}
