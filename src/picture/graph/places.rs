//! Which vertices are drawn, and where. An edge is about 1 long.

use std::hash::BuildHasher as _;
use std::sync::{Arc, Mutex};

use emath::{Pos2, pos2};
use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::springs::{self, MIN_DISTANCE};
use crate::puzzle::{Graph, Place, Vertex};
use crate::search::{GraphMap, Moment};

/// How many units of a [`Place`] an edge is long.
const PLACE_UNITS: f32 = 100.0;

/// The distance between two vertices of a column, and between two columns.
const ROW_PITCH: f32 = MIN_DISTANCE;
const COLUMN_PITCH: f32 = 1.1;

pub(super) type Vertices = IndexSet<Vertex, FxBuildHasher>;

/// Whether all of it is drawn. A larger graph would be a ball of wool, and slow to lay out.
pub(crate) fn is_drawn_whole(graph: &Graph) -> bool {
    const MAX_VERTICES: u32 = 200;
    const MAX_ARCS: usize = 1200;

    graph.names().len() <= MAX_VERTICES && graph.arc_count() <= MAX_ARCS
}

pub(super) fn from_place([x, y]: Place) -> Pos2 {
    pos2(x.into(), y.into()) / PLACE_UNITS
}

pub(super) fn to_place(at: Pos2) -> Place {
    [at.x, at.y].map(|value| (value * PLACE_UNITS).round() as i16)
}

/// Where bfscope puts each vertex of a graph that [`is_drawn_whole`].
pub(crate) fn automatic_places(graph: &Graph) -> Arc<[Place]> {
    /// Enough for the thumbnails of a course.
    const MAX_KEPT: usize = 256;
    /// A layout takes too long to be made in every frame. Each is kept under the hash of its edges.
    static KEPT: Mutex<Option<FxHashMap<u64, Arc<[Place]>>>> = Mutex::new(None);

    let ends = graph.arcs().filter(|[from, to]| from != to).map(|[a, b]| [a.min(b) as usize, a.max(b) as usize]);
    let edges = ends.sorted_unstable().dedup().collect_vec();
    let count = graph.names().len() as usize;

    let mut kept = KEPT.lock().expect("nothing panics while it holds the lock");
    let kept = kept.get_or_insert_default();
    if kept.len() > MAX_KEPT {
        kept.clear();
    }
    let lay_out = || springs::lay_out(count, &edges).into_iter().map(to_place).collect();
    Arc::clone(kept.entry(FxBuildHasher.hash_one((count, &edges))).or_insert_with(lay_out))
}

/// The usual place of each vertex of a graph that [`is_drawn_whole`].
pub(super) fn usual(map: &GraphMap) -> Vec<Pos2> {
    if map.is_tree {
        return hanging(&map.graph);
    }
    let places = if map.places.is_empty() { automatic_places(&map.graph) } else { Arc::clone(&map.places) };
    places.iter().copied().map(from_place).collect()
}

/// A tree with its root at the top, its leaves side by side, and each parent over the middle of its children.
fn hanging(graph: &Graph) -> Vec<Pos2> {
    fn hang(graph: &Graph, vertex: Vertex, level: f32, next_leaf: &mut f32, places: &mut [Option<Pos2>]) -> f32 {
        places[vertex as usize] = Some(Pos2::ZERO);
        let mut children = Vec::new();
        for &child in graph.neighbours(vertex) {
            if places[child as usize].is_none() {
                children.push(hang(graph, child, level + 1.0, next_leaf, places));
            }
        }
        if children.is_empty() {
            *next_leaf += ROW_PITCH;
            children.push(*next_leaf);
        }
        let x = children[0].midpoint(children[children.len() - 1]);
        places[vertex as usize] = Some(pos2(x, level * 0.85));
        x
    }

    let mut places = vec![None; graph.vertices().len()];
    let mut next_leaf = 0.0;
    for root in graph.vertices() {
        if places[root as usize].is_none() {
            hang(graph, root, 0.0, &mut next_leaf, &mut places);
        }
    }
    places.into_iter().flatten().collect()
}

/// A column for each depth that the search under way ever comes to, and a last one for the vertices that it does not.
pub(super) struct ByDepth {
    pub places: Vec<Pos2>,
    /// The depth of each column, and its place from left to right.
    pub columns: Vec<(Option<u32>, f32)>,
}

impl ByDepth {
    pub fn new(graph: &Graph, moment: &Moment<'_>) -> Self {
        let end = moment.recording.at(moment.last_pop_of_search());
        let entries = graph.vertices().map(|vertex| (end.visit(vertex).map(|visit| visit.entry), vertex));
        // In the order of the queue, no two edges of the tree cross.
        let sorted = entries.sorted_by_key(|(entry, _)| entry.map_or((u32::MAX, 0), |entry| (entry.depth, entry.id)));
        let sorted = sorted.map(|(entry, vertex)| (entry.map(|entry| entry.depth), vertex)).collect_vec();

        let mut by_depth = Self { places: vec![Pos2::ZERO; sorted.len()], columns: Vec::new() };
        for (index, column) in sorted.chunk_by(|(a, _), (b, _)| a == b).enumerate() {
            by_depth.columns.push((column[0].0, index as f32 * COLUMN_PITCH));
            for (&(_, vertex), place) in column.iter().zip(in_column(index, column.len())) {
                by_depth.places[vertex as usize] = place;
            }
        }
        by_depth
    }
}

fn in_column(column: usize, count: usize) -> impl Iterator<Item = Pos2> {
    (0..count).map(move |row| pos2(column as f32 * COLUMN_PITCH, (row as f32 - (count - 1) as f32 / 2.0) * ROW_PITCH))
}

/// Of a large graph: the parent of `centre`, `centre`, some of its neighbours and some of theirs, each in a column.
/// The neighbours are those around the one at `place` in its list.
pub(super) fn around(graph: &Graph, centre: Vertex, parent: Option<Vertex>, place: usize) -> (Vertices, Vec<Pos2>) {
    /// More in a column would be too small to read.
    const ROWS: usize = 6;

    let mut vertices = Vertices::from_iter([centre]);
    let mut places = vec![pos2(COLUMN_PITCH, 0.0)];
    let mut add_column = |column: usize, candidates: &mut dyn Iterator<Item = Vertex>| {
        let added = candidates.filter(|&vertex| vertices.insert(vertex)).take(ROWS).collect_vec();
        places.extend(in_column(column, added.len()));
        added
    };

    add_column(0, &mut parent.into_iter());
    let page = graph.neighbours(centre).chunks(ROWS).nth(place / ROWS).unwrap_or_default();
    let near = add_column(2, &mut page.iter().copied());
    let each = ROWS / near.len().max(1);
    let is_further = |vertex: &Vertex| *vertex != centre && Some(*vertex) != parent && !page.contains(vertex);
    let further = |&vertex: &Vertex| graph.neighbours(vertex).iter().copied().filter(is_further).take(each);
    add_column(3, &mut near.iter().flat_map(further));
    (vertices, places)
}
