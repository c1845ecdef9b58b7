//! Tells an array that sorts the vertices into classes from one that holds depths, counts, parents or flags.
//!
//! The values alone do not tell, since 0 and 1 may be any of those. What tells is how a vertex gets its value from the
//! one that has queued it: the same one, as for components, or the other of two.

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::program::events::{EventId, Run, Value};
use crate::program::infer::graph::FoundGraphs;
use crate::program::infer::inference::Inference;
use crate::program::infer::visited::ArrayLog;
use crate::puzzle::Vertex;
use crate::search::EntryId;

/// This many pushes are compared with their pops. More would be slower, and hardly surer.
const SAMPLED_PUSHES: usize = 2000;

/// The index of a graph, and one of its vertices.
type GraphVertex = (usize, Vertex);

pub(super) struct Colouring {
    /// The value of each class, in the order in which they turn up.
    classes: IndexSet<Value, FxBuildHasher>,
    /// What a vertex holds before the search comes to it, where that is a class too, as with `side[v] = 1 - side[u]`.
    blank: Option<Value>,
    /// If there is such a blank: the first push of each vertex. From then on, its blank is a colour.
    first_pushes: FxHashMap<GraphVertex, EventId>,
}

/// A pop, and a vertex that it has queued for the first time.
struct Step {
    parent_key: Value,
    parent_value: Value,
    child_value: Value,
}

/// One array, beside the searches that write it.
struct Evidence<'a> {
    log: &'a ArrayLog,
    inference: &'a Inference,
    run: &'a Run,
    graphs: &'a FoundGraphs,
}

impl Colouring {
    pub fn find(log: &ArrayLog, inference: &Inference, run: &Run, graphs: &FoundGraphs) -> Option<Self> {
        let evidence = Evidence { log, inference, run, graphs };
        let steps = evidence.steps();
        let is_handed_on = steps.iter().all(|step| step.child_value == step.parent_value);
        if steps.is_empty() || !(is_handed_on || alternates(&steps)) {
            return None;
        }

        let replay = &inference.replay;
        let starts = replay.spans.iter().flat_map(|span| span.starts.clone());
        let mut classes: IndexSet<_, _> = starts.filter_map(|start| evidence.value_of(start)).collect();
        let mut blanks = FxHashSet::default();
        for write in log.writes_in_order().into_iter().filter(|&write| inference.is_written_by_loop(write, &run.events))
        {
            let event = run.events.get(write);
            let value = event.written()?;
            let before = log.held(event.key(), write, run).filter(|before| before.value != value);
            // A counter changes again and again, and a colour is given once.
            if before
                .and_then(|before| before.written_by)
                .is_some_and(|earlier| evidence.is_same_search(earlier, write))
            {
                return None;
            }
            blanks.extend(before.map(|before| before.value));
            classes.insert(value);
        }
        let has_classes = if is_handed_on { classes.len() >= 2 } else { classes.len() == 2 };
        let blank = classes.iter().copied().find(|class| blanks.contains(class));
        let first_pushes = if blank.is_some() { evidence.first_pushes() } else { FxHashMap::default() };
        has_classes.then_some(Self { classes, blank, first_pushes })
    }

    /// The class of a vertex that holds `value` just before the event `end`.
    pub fn class_of(&self, value: Value, vertex: GraphVertex, end: EventId) -> Option<usize> {
        let is_blank = self.blank == Some(value) && self.first_pushes.get(&vertex).is_none_or(|&push| push >= end);
        if is_blank { None } else { self.classes.get_index_of(&value) }
    }
}

/// Whether each child differs from its parent, and not as a depth or the name of a parent would.
fn alternates(steps: &[Step]) -> bool {
    let grows = |step: &Step| step.parent_value.number().is_some() && step.child_value > step.parent_value;
    steps.iter().all(|step| step.child_value != step.parent_value)
        && !steps.iter().all(grows)
        && !steps.iter().all(|step| step.child_value == step.parent_key)
}

impl Evidence<'_> {
    fn vertex_of(&self, entry: EntryId) -> Option<GraphVertex> {
        let held = &self.graphs.held;
        held.of_search[self.inference.replay.search_of(entry)].zip(held.vertex_of_entry[entry as usize])
    }

    fn key_of(&self, entry: EntryId) -> Option<Value> {
        let (graph, vertex) = self.vertex_of(entry)?;
        self.graphs.keys[graph].key(vertex)
    }

    /// What the vertex of an entry holds when its search is over.
    fn value_of(&self, entry: EntryId) -> Option<Value> {
        let replay = &self.inference.replay;
        let end = self.inference.writes.turns.end_of(replay.pops_of(replay.search_of(entry)).end, replay);
        Some(self.log.held(&[self.key_of(entry)?], end, self.run)?.value)
    }

    fn steps(&self) -> Vec<Step> {
        let replay = &self.inference.replay;
        // A program that marks at the pop has given nothing to an entry that still waits when it stops.
        let has_had_turn = |&child: &EntryId| !self.inference.marks_on_pop() || self.inference.mark_of(child).is_some();
        let firsts = replay.entries().unique_by(|&entry| (replay.search_of(entry), self.vertex_of(entry)));
        let children = firsts.filter(|&entry| !replay.is_start(entry)).filter(has_had_turn).take(SAMPLED_PUSHES);
        let step = |child: EntryId| {
            let parent = replay.parent(child);
            let parent_key = self.key_of(parent)?;
            Some(Step { parent_key, parent_value: self.value_of(parent)?, child_value: self.value_of(child)? })
        };
        children.filter_map(step).collect()
    }

    /// Whether the loop has made both writes, in one search.
    fn is_same_search(&self, earlier: EventId, later: EventId) -> bool {
        let replay = &self.inference.replay;
        let search_of = |write| replay.search_at(replay.pops_before(write));
        self.inference.is_written_by_loop(earlier, &self.run.events) && search_of(earlier) == search_of(later)
    }

    fn first_pushes(&self) -> FxHashMap<GraphVertex, EventId> {
        let replay = &self.inference.replay;
        let push = |entry: EntryId| Some((self.vertex_of(entry)?, replay.pushes[entry as usize].event));
        replay.entries().rev().filter_map(push).collect()
    }
}
