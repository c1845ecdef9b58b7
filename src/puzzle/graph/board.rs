//! A graph as the board of a puzzle: with its start, its goal, and where the teacher has put its vertices.

use std::sync::Arc;

use super::{Graph, Names, Vertex};

/// Where a vertex is drawn, rightwards and downwards. An edge is about 100 long.
pub(crate) type Place = [i16; 2];

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GraphBoard {
    pub graph: Arc<Graph>,
    /// The undirected edges that the lists were made from, each with its ends as they were written. `None` if the
    /// lists were given as lists, or some edge has a direction.
    pub edges: Option<Arc<[[Vertex; 2]]>>,
    /// `None` if the input names none, which means the first vertex.
    pub start: Option<Vertex>,
    pub goal: Option<Vertex>,
    /// One for each vertex. Empty until one of them is put somewhere by hand.
    pub places: Arc<[Place]>,
}

/// How much the first line of a judge's input says. A program is often written for only one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Header {
    /// `N M`
    Sizes,
    /// `N M S`
    Start,
    /// `N M S T`
    Goal,
}

impl Header {
    pub const ALL: [Self; 3] = [Self::Goal, Self::Start, Self::Sizes];
}

impl GraphBoard {
    /// Ten times what judges give. Each step of the editor copies the graph.
    pub const MAX_VERTICES: u32 = 2_000_000;

    /// An undirected graph, in which each vertex has its neighbours in ascending order.
    pub fn of_edges(names: Names, edges: Vec<[Vertex; 2]>) -> Self {
        let graph = Graph::new(names, edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]])).sorted();
        Self { edges: Some(edges.into()), ..Self::of_lists(graph) }
    }

    /// With no edge at all, it is taken to be undirected, unless that would lose the order of its vertices.
    pub fn of_lists(graph: Graph) -> Self {
        let is_blank = graph.arc_count() == 0 && graph.names().all().is_sorted_by(|a, b| Names::compare(a, b).is_le());
        Self {
            edges: is_blank.then(Arc::default),
            graph: Arc::new(graph),
            start: None,
            goal: None,
            places: Arc::default(),
        }
    }

    /// The vertices 1 to `count`, as a judge has them.
    pub fn numbered(count: u32, edges: Vec<[Vertex; 2]>) -> Self {
        Self::of_edges(Names::Numbers { first: 1, count }, edges)
    }

    pub fn start(&self) -> Vertex {
        self.start.unwrap_or(0)
    }

    pub fn vertex_count(&self) -> u32 {
        self.graph.names().len()
    }

    /// The undirected edges, or else every arc of the lists.
    pub fn edges_or_arcs(&self) -> Vec<[Vertex; 2]> {
        self.edges.as_ref().map_or_else(|| self.graph.arcs().collect(), |edges| edges.to_vec())
    }

    /// How many edges it has as it was given. In lists, each way counts as one.
    pub fn edge_count(&self) -> usize {
        self.edges.as_ref().map_or(self.graph.arc_count(), |edges| edges.len())
    }

    /// `None` if the judge's form cannot tell this graph.
    pub fn header(&self) -> Option<Header> {
        if self.edges.is_none() || !matches!(self.graph.names(), Names::Numbers { first: 1, .. }) {
            return None;
        }
        Some(match (self.start, self.goal) {
            (_, Some(_)) => Header::Goal,
            (Some(_), None) => Header::Start,
            (None, None) => Header::Sizes,
        })
    }

    /// The same graph with as much of these two ends as `header` tells.
    pub fn with_ends(self, header: Header, [start, goal]: [Vertex; 2]) -> Self {
        Self {
            start: (header != Header::Sizes).then_some(start),
            goal: (header == Header::Goal).then_some(goal),
            ..self
        }
    }

    /// The lists of a program that stores each edge only from its first end to its second.
    pub fn one_way(&self) -> Arc<Graph> {
        match &self.edges {
            Some(edges) => Arc::new(Graph::new(self.graph.names().clone(), edges.iter().copied()).sorted()),
            None => Arc::clone(&self.graph),
        }
    }
}
