//! The graph that a search runs on, and which entries stand on each of its vertices.

use std::sync::{Arc, Mutex};

use smallvec::SmallVec;

use super::{Moment, Recording};
use crate::puzzle::{Graph, Names, Place, Puzzle, StateId, Variation, Vertex};
use crate::search::engine::{Entry, EntryId};

/// A graph as the pictures need it, whether it is a puzzle's or a program's. Cheap to clone.
#[derive(Clone)]
pub(crate) struct GraphMap {
    pub graph: Arc<Graph>,
    /// Empty unless its vertices have been put somewhere by hand.
    pub places: Arc<[Place]>,
    pub goal: Option<Vertex>,
    /// Whether it hangs from vertex 0, as objects that point to their children do.
    pub is_tree: bool,
    /// The variable that holds it.
    pub name: String,
}

impl GraphMap {
    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let board = puzzle.board().graph.as_ref()?;
        let graph = Arc::clone(puzzle.rules().graph()?);
        Some(Self {
            graph,
            places: Arc::clone(&board.places),
            goal: board.goal,
            is_tree: false,
            name: "adj".to_owned(),
        })
    }
}

/// Per vertex: its entries in order. It is filled only if a picture asks, and as far as the search has come.
#[derive(Default)]
pub(super) struct EntriesByVertex(Mutex<(Vec<SmallVec<[EntryId; 2]>>, EntryId)>);

impl Recording {
    /// The graph of the search that makes `pop`. A watched program may have one for each test case.
    pub fn graph_at(&self, pop: u32) -> Option<GraphMap> {
        if let Some(observed) = self.observed() {
            let held = &observed.graphs.graphs[(*observed.graphs.of_search.get(observed.search_at(pop))?)?];
            let graph = Arc::clone(&held.graph);
            return Some(GraphMap {
                graph,
                places: Arc::default(),
                goal: None,
                is_tree: held.is_tree,
                name: held.name.clone(),
            });
        }
        GraphMap::of_puzzle(self.puzzle()?)
    }

    /// The top of the tree of what was queued, for a small picture of a search that has no board and no graph.
    pub fn top_of_tree(&self) -> Option<GraphMap> {
        const MAX_ENTRIES: u32 = 12;

        let count = Some(self.history().queued().min(MAX_ENTRIES)).filter(|&count| count > 0)?;
        let arcs = (0..count).filter_map(|id| Some([self.parent(id)?.id, id]));
        let graph = Arc::new(Graph::new(Names::Texts(vec![Box::default(); count as usize]), arcs));
        Some(GraphMap { graph, places: Arc::default(), goal: None, is_tree: true, name: String::new() })
    }

    pub fn vertex_of(&self, id: EntryId) -> Option<Vertex> {
        match self.observed() {
            Some(observed) => *observed.graphs.vertex_of_entry.get(id as usize)?,
            None => Some(self.history().state_of(id)),
        }
    }

    /// What `read` makes of the entries of `vertex`, in every search and at any time.
    fn with_entries_on<T>(&self, vertex: Vertex, read: impl FnOnce(&[EntryId]) -> T) -> T {
        let mut guard = self.entries_by_vertex.0.lock().expect("nothing panics while it holds the lock");
        let (lists, taken_in) = &mut *guard;
        for id in *taken_in..self.history().queued() {
            if let Some(vertex) = self.vertex_of(id) {
                lists.resize(lists.len().max(vertex as usize + 1), SmallVec::new());
                lists[vertex as usize].push(id);
            }
        }
        *taken_in = self.history().queued();
        read(lists.get(vertex as usize).map_or(&[], AsRef::as_ref))
    }
}

/// How far a search has got with one vertex.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    /// The entry that gives it its depth and its parent.
    pub entry: Entry,
    pub is_waiting: bool,
}

impl Moment<'_> {
    /// Of the entries of one vertex, only so many are compared. A search with no visited may have a million.
    const MAX_COMPARED: usize = 64;

    pub fn graph(&self) -> Option<GraphMap> {
        self.recording.graph_at(self.cursor.pop)
    }

    /// `None` if `vertex` has not been queued by now. An earlier search counts for as long as its mark is there.
    pub fn visit(&self, vertex: Vertex) -> Option<Visit> {
        let recording = self.recording;
        let search = self.entries();
        recording.with_entries_on(vertex, |all| {
            let so_far = &all[..all.partition_point(|&id| id < search.end)];
            let (earlier, own) = so_far.split_at(so_far.partition_point(|&id| id < search.start));
            let Some(&latest) = own.last() else {
                let id = earlier.last().copied().filter(|&id| self.is_still_marked_by(id))?;
                return Some(Visit { entry: recording.entry(id), is_waiting: false });
            };
            // A program that tests before it pushes queues a vertex again only if it has found a better way there.
            let id = if recording.observed().is_some() && !recording.marks_on_pop() {
                latest
            } else if recording.variations().has(Variation::NoVisited) {
                self.current().map(|entry| entry.id).filter(|id| own.binary_search(id).is_ok()).unwrap_or(latest)
            } else {
                let popped = own.iter().copied().take(Self::MAX_COMPARED).filter(|&id| self.is_popped(id));
                popped.min_by_key(|&id| recording.pop_that_took(id)).unwrap_or(own[0])
            };
            let is_waiting = !self.has_left(if recording.marks_on_pop() { id } else { latest });
            Some(Visit { entry: recording.entry(id), is_waiting })
        })
    }

    fn is_still_marked_by(&self, id: EntryId) -> bool {
        let Some(observed) = self.recording.observed() else { return false };
        let graph_of = |search: usize| observed.graphs.of_search[search];
        let is_same_graph = graph_of(observed.search_of_entry(id)) == graph_of(observed.search_at(self.cursor.pop));
        is_same_graph && self.mark_for(self.state_of(id)).and_then(|mark| mark.entry()) == Some(id)
    }

    /// The state that stands for `vertex`. A program has none for a vertex that it never queues.
    pub fn state_on(&self, vertex: Vertex) -> Option<StateId> {
        if self.recording.observed().is_none() {
            return Some(vertex);
        }
        let ends = [self.last_pop_of_search(), self.recording.pops()].into_iter().map(|pop| self.recording.at(pop));
        let is_same_graph =
            |end: &Self| end.graph().zip(self.graph()).is_some_and(|(a, b)| Arc::ptr_eq(&a.graph, &b.graph));
        let visit = self.visit(vertex).or_else(|| ends.filter(is_same_graph).find_map(|end| end.visit(vertex)))?;
        Some(visit.entry.state)
    }
}
