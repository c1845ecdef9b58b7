//! The arrays and maps of a program that are indexed by the vertices of its graph.

use super::arrays::{ArrayView, Content, Turn};
use super::colouring::Colouring;
use super::contents::MAX_BESIDE;
use crate::program::events::{EventId, Overrides, Run, Value};
use crate::program::infer::graph::{FoundGraphs, Keys};
use crate::program::infer::inference::Inference;
use crate::program::infer::visited::ArrayLog;
use crate::puzzle::Vertex;

/// Whether an array is indexed by vertex is judged by this many of the loop's writes. A slip shows long before.
const SAMPLED_WRITES: usize = 300;

/// The arrays that stand on the vertices, in the order in which they are shown.
#[derive(Default)]
pub(crate) struct OnVertices {
    arrays: Vec<IndexedArray>,
    /// One for each graph.
    keys: Vec<Keys>,
    /// Each search's index among the graphs.
    graph_of_search: Vec<Option<usize>>,
}

struct IndexedArray {
    log: ArrayLog,
    holds_flags: bool,
    colouring: Option<Colouring>,
}

/// One array or map that is indexed by vertex, at the end of a pop's turn.
#[derive(Clone, Copy)]
pub(crate) struct VertexArray<'a> {
    array: &'a IndexedArray,
    view: ArrayView<'a>,
    graph: usize,
    keys: &'a Keys,
    turn_end: EventId,
}

impl OnVertices {
    /// `others` has the names of the arrays other than visited that the loop writes.
    pub fn new(
        inference: &Inference,
        run: &Run,
        graphs: FoundGraphs,
        others: &[String],
        overrides: &Overrides,
    ) -> Self {
        // The user may choose one that an earlier search has filled, to hold it against this one.
        let names = overrides.beside.as_deref().unwrap_or(others).iter();
        let logs = names.map(|name| inference.log_of(name, EventId::MAX, run));
        let is_of_loop = |log: &ArrayLog| {
            overrides.beside.is_some()
                || log.writes_in_order().into_iter().any(|write| inference.is_written_by_loop(write, &run.events))
        };
        // For objects, visited may be indexed by a field that the item does not show, and so have no log of its own.
        let by_name = || Some(inference.log_of(&inference.visited.as_ref()?.name, EventId::MAX, run));
        let visited = inference.log_of_visited(run).or_else(by_name);
        // A search that has no visited may have been given that of a later one. After a single pop, nothing can tell.
        let has_single_pops = inference.replay.pops.len() == inference.search_count();
        let visited = visited.filter(|log| has_single_pops || is_of_loop(log));

        let all = visited.into_iter().chain(logs.filter(is_of_loop));
        let indexed = all.filter(|log| is_indexed_by_vertex(log, inference, run, &graphs));
        let with_meaning = |log: ArrayLog| {
            let colouring = Colouring::find(&log, inference, run, &graphs);
            IndexedArray { holds_flags: colouring.is_none() && holds_flags(&log, inference, run), colouring, log }
        };
        let arrays = indexed.take(MAX_BESIDE).map(with_meaning).collect();
        Self { arrays, keys: graphs.keys, graph_of_search: graphs.held.of_search }
    }

    /// The arrays at the end of a turn of this search.
    pub fn at<'a>(&'a self, search: usize, turn: Turn, run: &'a Run) -> Vec<VertexArray<'a>> {
        let Some(&Some(graph)) = self.graph_of_search.get(search) else { return Vec::new() };
        let keys = &self.keys[graph];
        let at_turn = |array: &'a IndexedArray| VertexArray {
            array,
            view: ArrayView::new(&array.log, run, turn),
            graph,
            keys,
            turn_end: turn.end,
        };
        self.arrays.iter().map(at_turn).collect()
    }
}

/// Whether the loop writes only at the vertex that it has popped, or at a neighbour. `order[count++]` does not, though
/// its subscripts may all be vertices.
fn is_indexed_by_vertex(log: &ArrayLog, inference: &Inference, run: &Run, graphs: &FoundGraphs) -> bool {
    let replay = &inference.replay;
    // `None` where the graph of that search is not known.
    let is_near_pop = |write: EventId| {
        let pop = replay.pops_before(write);
        let graph = graphs.held.of_search[replay.search_at(pop)]?;
        let popped = graphs.held.vertex_of_entry[replay.pops[pop as usize - 1].entry as usize]?;
        let is_near = |vertex| vertex == popped || graphs.held.graphs[graph].graph.neighbours(popped).contains(&vertex);
        Some(graphs.keys[graph].vertex(run.events.get(write).key()[0]).is_some_and(is_near))
    };
    let writes = log.writes_in_order();
    if writes.is_empty() || writes.iter().any(|&write| run.events.get(write).key().len() != 1) {
        return false;
    }
    let in_loop = writes.into_iter().filter(|&write| inference.is_written_by_loop(write, &run.events));
    let (near, far): (Vec<_>, Vec<_>) = in_loop.take(SAMPLED_WRITES).filter_map(is_near_pop).partition(|&is| is);
    // Between two pops, a search from both ends also writes for its other queue.
    far.is_empty() || (inference.shares_lines && !near.is_empty())
}

/// Whether it starts as 0, and the loop gives it only 1.
fn holds_flags(log: &ArrayLog, inference: &Inference, run: &Run) -> bool {
    let events = &run.events;
    let is_bit = |value: Value| matches!(value.number(), Some(0 | 1));
    let fills = log.versions().iter().filter_map(|version| version.fill(events));
    let is_flag = |write: EventId| match events.get(write).written().and_then(Value::number) {
        Some(0) => !inference.is_written_by_loop(write, events),
        number => number == Some(1),
    };
    fills.flat_map(|cells| cells.runs()).all(|(_, value)| is_bit(value))
        && log.writes_in_order().into_iter().all(is_flag)
}

impl<'a> VertexArray<'a> {
    pub fn name(&self) -> &'a str {
        self.view.name()
    }

    /// What it holds for `vertex`, if that is known.
    pub fn content(&self, vertex: Vertex) -> Option<Content> {
        self.view.content(&[self.keys.key(vertex)?])
    }

    /// Whether it only tells that a vertex is marked, with a 1.
    pub fn holds_flags(&self) -> bool {
        self.array.holds_flags
    }

    /// Whether its values only sort the vertices into classes.
    pub fn is_colouring(&self) -> bool {
        self.array.colouring.is_some()
    }

    /// The class of `vertex`, from 0 and the same all through the run. `None` if it has none yet.
    pub fn colour(&self, vertex: Vertex) -> Option<usize> {
        let value = self.view.value(&[self.keys.key(vertex)?])?;
        self.array.colouring.as_ref()?.class_of(value, (self.graph, vertex), self.turn_end)
    }
}
