//! Random graphs, as a judge would give them or like one that a teacher has made.

use std::sync::Arc;

use fastrand::Rng;

use crate::puzzle::{GraphBoard, Header, Vertex};

/// How many vertices a graph has that stands in for a board of this size.
pub(super) fn vertices_for(rows: u32, cols: u32) -> u32 {
    rows + cols - 1
}

/// A graph of the vertices 1 to `count`. The greater `sparseness` is, from 0 to 1, the fewer edges it has.
pub(super) fn random_graph(count: u32, sparseness: f32, header: Header, rng: &mut Rng) -> GraphBoard {
    /// With this many edges for each vertex, nearly all are joined, and by several ways.
    const MOST_EDGES_PER_VERTEX: f32 = 1.8;

    let edge_count = (MOST_EDGES_PER_VERTEX * (1.0 - sparseness) * count as f32) as usize;
    let edges = (0..edge_count).map(|_| random_pair(count, rng)).collect();
    GraphBoard::numbered(count, edges).with_ends(header, random_pair(count, rng))
}

pub(super) fn random_pair(count: u32, rng: &mut Rng) -> [Vertex; 2] {
    [rng.u32(..count), rng.u32(..count)]
}

/// Other edges between the vertices of `like`, about as many. They join all of them, and are fit to be drawn: none is
/// a loop or comes twice, and each is between vertices that were joined up at about the same time.
pub(crate) fn graph_like(like: &GraphBoard, rng: &mut Rng) -> GraphBoard {
    /// How far back among the vertices an edge reaches. Longer edges cross the others.
    const REACH: u32 = 4;

    let count = like.vertex_count();
    let mut order: Vec<Vertex> = like.graph.vertices().collect();
    for last in (1..count).rev() {
        order.swap(last as usize, rng.u32(..=last) as usize);
    }
    let is_undirected = like.graph.is_undirected();
    let wanted = if is_undirected { like.graph.arc_count() / 2 } else { like.graph.arc_count() } as u32;
    let extra = if count > 1 { wanted.saturating_sub(count - 1).max(count / 3) } else { 0 };

    let later_ends: Vec<u32> = (1..count).chain((0..extra).map(|_| rng.u32(1..count))).collect();
    let edges = later_ends.into_iter().map(|later| [rng.u32(later.saturating_sub(REACH)..later), later]);
    let mut edges: Vec<_> = edges.map(|ends| ends.map(|index| order[index as usize])).collect();
    edges.sort_unstable();
    edges.dedup();
    if is_undirected && like.edges.is_none() {
        edges = edges.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        edges.sort_unstable();
    }
    GraphBoard {
        start: Some(order[0]),
        goal: like.goal.and(order.last().copied()),
        places: Arc::default(),
        ..like.rebuilt(like.graph.names().clone(), edges)
    }
}

/// `graph` with one edge more or less.
pub(super) fn mutated_graph(graph: &GraphBoard, rng: &mut Rng) -> GraphBoard {
    let edges = graph.edges_or_arcs();
    let removes = !edges.is_empty() && rng.bool();
    let [from, to] =
        if removes { edges[rng.u32(..edges.len() as u32) as usize] } else { random_pair(graph.vertex_count(), rng) };
    if from == to {
        return graph.clone();
    }
    GraphBoard { places: Arc::default(), ..graph.with_edge_toggled(from, to) }
}
