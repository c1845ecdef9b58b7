//! Changes to a graph, shared by the editor, random graphs and shrinking.

use std::ops::Range;

use itertools::Itertools as _;

use super::{Graph, GraphBoard, Names, Place, Vertex};

impl GraphBoard {
    /// The same ends and places, with other vertices and edges. `edges` are as [`Self::edges_or_arcs`] gives them.
    pub fn rebuilt(&self, names: Names, edges: Vec<[Vertex; 2]>) -> Self {
        let built = match self.edges {
            Some(_) => Self::of_edges(names, edges),
            None => Self::of_lists(Graph::new(names, edges.into_iter())),
        };
        Self { graph: built.graph, edges: built.edges, ..self.clone() }
    }

    /// Adds an edge, or takes it away if it is there. In a directed graph that is only the one from `from` to `to`.
    pub fn with_edge_toggled(&self, from: Vertex, to: Vertex) -> Self {
        let is_undirected = self.graph.is_undirected();
        let mut edges = self.edges_or_arcs();
        if self.graph.neighbours(from).contains(&to) {
            edges.retain(|&edge| edge != [from, to] && !(is_undirected && edge == [to, from]));
        } else {
            edges.push([from, to]);
            if is_undirected && self.edges.is_none() && from != to {
                edges.push([to, from]);
            }
        }
        self.rebuilt(self.graph.names().clone(), edges)
    }

    /// Adds a vertex with no edges. It stands at `place` if the others have places.
    pub fn with_vertex(&self, place: Place) -> Self {
        let mut names = self.graph.names().all().collect_vec();
        names.push(self.graph.names().next().into());
        let mut added = self.rebuilt(Names::new(names), self.edges_or_arcs());
        if !self.places.is_empty() {
            added.places = self.places.iter().copied().chain([place]).collect();
        }
        if self.edges.is_some() { added.in_order_of_names() } else { added }
    }

    /// Edges alone do not tell in which order the vertices come, so they must come in that of their names.
    fn in_order_of_names(&self) -> Self {
        let names = self.graph.names().all().collect_vec();
        let by_name = |&a: &Vertex, &b: &Vertex| Names::compare(&names[a as usize], &names[b as usize]);
        self.keeping(&self.graph.vertices().sorted_by(by_name).collect_vec())
    }

    /// Takes some vertices away, with their edges. `None` if that would leave none.
    pub fn without_vertices(&self, gone: &Range<Vertex>) -> Option<Self> {
        let kept = self.graph.vertices().filter(|vertex| !gone.contains(vertex)).collect_vec();
        (!kept.is_empty()).then(|| self.keeping(&kept))
    }

    /// Only these vertices, in this order. If the start is not among them, the first is the start.
    fn keeping(&self, kept: &[Vertex]) -> Self {
        let mut moved = vec![None; self.vertex_count() as usize];
        for (new, &old) in (0..).zip(kept) {
            moved[old as usize] = Some(new);
        }
        let moved = |vertex: Vertex| moved[vertex as usize];
        let names = Names::new(kept.iter().map(|&vertex| self.graph.names().of(vertex).into()).collect());
        let edges = self.edges_or_arcs().into_iter().filter_map(|[a, b]| Some([moved(a)?, moved(b)?]));
        Self {
            start: Some(moved(self.start()).unwrap_or(0)),
            goal: self.goal.and_then(moved),
            places: kept.iter().filter_map(|&vertex| self.places.get(vertex as usize).copied()).collect(),
            ..self.rebuilt(names, edges.collect())
        }
    }
}
