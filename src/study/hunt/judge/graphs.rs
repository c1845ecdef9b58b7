//! What the judge needs for graphs alone: the first lines that a program can read, and large graphs.

use fastrand::Rng;

use crate::puzzle::{Board, GraphBoard, Header, Kind, Vertex};
use crate::study::hunt::Scope;
use crate::study::hunt::random_graphs::random_pair;

/// Two paths, on which nearly any search is right or off by one if it has understood the first line. The answers for
/// the three first lines are far apart.
pub(super) fn simplest(header: Header) -> Board {
    let edges = (1..16).filter(|&vertex| vertex != 4).map(|vertex| [vertex - 1, vertex]).collect();
    Board::of_graph(GraphBoard::numbered(16, edges).with_ends(header, [4, 12]))
}

/// The longest path, the widest queue, and the most edges.
pub(super) fn large_graphs(scope: Scope, seed: u64) -> Vec<Vec<Board>> {
    let most = *Kind::GRAPH.format().judge_sides.end();
    let mut rng = Rng::with_seed(seed);
    let mut all = Vec::new();
    for shape in [path, star, tangle] {
        let header = scope.random_header(&mut rng);
        let board = |count: u32| {
            Board::of_graph(GraphBoard::numbered(count, shape(count, &mut rng)).with_ends(header, [0, count - 1]))
        };
        all.push([most / 16, most / 4, most].map(board).into());
    }
    all
}

fn path(count: u32, _: &mut Rng) -> Vec<[Vertex; 2]> {
    (1..count).map(|vertex| [vertex - 1, vertex]).collect()
}

fn star(count: u32, _: &mut Rng) -> Vec<[Vertex; 2]> {
    (1..count).map(|vertex| [0, vertex]).collect()
}

/// The last vertex has no edge, so that a search for it goes everywhere.
fn tangle(count: u32, rng: &mut Rng) -> Vec<[Vertex; 2]> {
    let joined = count - 1;
    let mut edges: Vec<_> = (1..joined).map(|vertex| [rng.u32(..vertex), vertex]).collect();
    edges.extend((0..=count).map(|_| random_pair(joined, rng)));
    edges
}
