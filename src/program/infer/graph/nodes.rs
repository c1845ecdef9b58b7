//! Finds the graph of a search whose items are objects that point to each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::found::FoundGraphs;
use super::vertices::Keys;
use crate::program::events::{Events, Holder, Rows};
use crate::program::infer::queue::Replay;
use crate::puzzle::{Graph, Names, Vertex};
use crate::search::{EntryId, HeldGraph};

/// The node that an entry holds.
#[derive(Clone, Copy)]
struct Node {
    /// The index of the look that has it.
    look: usize,
    vertex: Vertex,
}

pub(super) fn find(replay: &Replay, events: &Events) -> Option<FoundGraphs> {
    let looks = events.graphs.iter().positions(|look| look.rows.holder == Holder::Nodes).collect_vec();
    let node_of = |entry: EntryId| {
        let push = replay.pushes[entry as usize].event;
        let index = events.nodes.binary_search_by_key(&push, |node| node.push).ok()?;
        let look = *looks[..looks.partition_point(|&look| events.graphs[look].before <= push + 1)].last()?;
        Some(Node { look, vertex: events.nodes[index].row })
    };

    let mut searches_by_look = BTreeMap::<_, Vec<_>>::new();
    for (search, span) in replay.spans.iter().enumerate() {
        if let Some(start) = span.starts.clone().next().and_then(node_of) {
            searches_by_look.entry(start.look).or_default().push(search);
        }
    }
    if searches_by_look.is_empty() {
        return None;
    }

    let mut found = FoundGraphs::new(replay);
    for (look, mut searches) in searches_by_look {
        let rows = &events.graphs[look].rows;
        let Some(graph) = graph_of(rows, events) else { continue };
        let arcs: FxHashSet<_> = graph.arcs().collect();
        let is_in_graph = |node: Node| node.look == look && graph.vertices().contains(&node.vertex);
        // An entry with no node is a `None` that the program has queued for a missing child.
        let follows = |child: EntryId| match (node_of(replay.parent(child)), node_of(child)) {
            (Some(from), Some(to)) => arcs.contains(&[from.vertex, to.vertex]),
            (_, to) => to.is_none(),
        };
        searches.retain(|&search| {
            replay.entries_of(search).filter_map(node_of).all(is_in_graph) && replay.children_of(search).all(follows)
        });
        if searches.is_empty() {
            continue;
        }

        let keys = Keys::of_labels(&rows.iter().map(|row| row.key).collect_vec());
        // All are reached from the first, so with one arc fewer than nodes, each has one parent.
        let is_tree = graph.arc_count() + 1 == rows.iter().len();
        let graph = HeldGraph { graph: Arc::new(graph), name: String::new(), is_tree };
        found.add(graph, keys, &searches, replay, |entry, _| Some(node_of(entry)?.vertex));
    }
    Some(found).filter(|found| !found.is_empty())
}

/// `None` if an entry is no row's index.
fn graph_of(rows: &Rows, events: &Events) -> Option<Graph> {
    let names = Names::Texts(rows.iter().map(|row| events.spelled(row.key).into()).collect());
    let mut arcs = Vec::new();
    for (from, row) in (0..).zip(rows.iter()) {
        for (entry, _) in row.runs() {
            let to = Vertex::try_from(entry[0].number()?).ok().filter(|&to| to < names.len())?;
            arcs.push([from, to]);
        }
    }
    Some(Graph::new(names, arcs.into_iter()))
}
