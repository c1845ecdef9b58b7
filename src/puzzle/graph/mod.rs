//! Vertices and edges, as a puzzle or a learner's program has them.

mod board;
mod edit;
mod names;
mod text;

use std::ops::Range;

use rustc_hash::FxHashSet;

pub(crate) use board::{GraphBoard, Header, Place};
pub(crate) use names::Names;

/// A vertex, counted from 0 whatever it is called.
pub(crate) type Vertex = u32;

/// Adjacency lists. An undirected edge stands in the lists of both its ends, as it does in a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph {
    names: Names,
    /// Where the list of each vertex begins in `neighbours`, and then where the last one ends.
    list_starts: Vec<u32>,
    /// All the lists, one after the other.
    neighbours: Vec<Vertex>,
    /// The weight that goes with each of `neighbours`, as it is written. Empty if there are none.
    weights: Vec<Box<str>>,
}

impl Graph {
    /// Each of `arcs` puts its second vertex at the end of the list of its first.
    pub fn new(names: Names, arcs: impl Iterator<Item = [Vertex; 2]> + Clone) -> Self {
        let mut list_starts = vec![0; names.len() as usize + 1];
        for [from, _] in arcs.clone() {
            list_starts[from as usize + 1] += 1;
        }
        for vertex in 1..list_starts.len() {
            list_starts[vertex] += list_starts[vertex - 1];
        }

        let mut neighbours = vec![0; list_starts[names.len() as usize] as usize];
        let mut next_free = list_starts.clone();
        for [from, to] in arcs {
            neighbours[next_free[from as usize] as usize] = to;
            next_free[from as usize] += 1;
        }
        Self { names, list_starts, neighbours, weights: Vec::new() }
    }

    /// The same, with a weight for each of [`Self::arcs`].
    pub fn with_weights(self, weights: Vec<Box<str>>) -> Self {
        assert_eq!(weights.len(), self.neighbours.len());
        Self { weights, ..self }
    }

    /// The same, with each list in ascending order. It must have no weights.
    pub fn sorted(mut self) -> Self {
        for vertex in self.vertices() {
            let list = self.list_range(vertex);
            self.neighbours[list].sort_unstable();
        }
        self
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn vertices(&self) -> Range<Vertex> {
        0..self.names.len()
    }

    /// The adjacency list of `vertex`.
    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        &self.neighbours[self.list_range(vertex)]
    }

    /// The weight of the edge at `place` in the list of `vertex`.
    pub fn weight(&self, vertex: Vertex, place: usize) -> Option<&str> {
        self.weights.get(self.list_range(vertex).start + place).map(AsRef::as_ref)
    }

    /// Each vertex with each of its neighbours, list by list.
    pub fn arcs(&self) -> impl Iterator<Item = [Vertex; 2]> + Clone {
        self.vertices().flat_map(|from| self.neighbours(from).iter().map(move |&to| [from, to]))
    }

    pub fn arc_count(&self) -> usize {
        self.neighbours.len()
    }

    /// Whether each edge stands in the lists of both its ends.
    pub fn is_undirected(&self) -> bool {
        let arcs: FxHashSet<[Vertex; 2]> = self.arcs().collect();
        arcs.iter().all(|&[from, to]| arcs.contains(&[to, from]))
    }

    #[inline]
    fn list_range(&self, vertex: Vertex) -> Range<usize> {
        self.list_starts[vertex as usize] as usize..self.list_starts[vertex as usize + 1] as usize
    }
}
