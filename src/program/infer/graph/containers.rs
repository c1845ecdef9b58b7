//! Tries each container that the loop reads, each way to read it and each field of the item, and takes the graph whose
//! edges the pushes follow.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::arcs::{Arcs, Layout, can_be_key};
use super::found::FoundGraphs;
use super::vertices::Keys;
use crate::program::events::{EventId, Events, GraphLook, Holder, Run, Value};
use crate::program::infer::inference::Inference;
use crate::program::infer::queue::Replay;
use crate::puzzle::Graph;
use crate::search::{Discipline, EntryId, HeldGraph};

/// An edge has its vertex among this many fields. An entry with more is a row of something else.
const MAX_EDGE_FIELDS: usize = 4;

/// One way to see a graph in a container, with the searches that bear it out.
struct Fit {
    layout: Layout,
    /// The field of the item that is the vertex.
    field: usize,
    /// The searches whose every push follows an edge, by the index of their look.
    searches: BTreeMap<usize, Vec<usize>>,
    /// How many pushes that is.
    children: usize,
}

pub(super) fn find(inference: &Inference, run: &Run) -> Option<FoundGraphs> {
    let events = &run.events;
    // The pushes may follow the graph of another loop too, as where one is a part of the other.
    let own_reads =
        events.graph_reads.iter().filter(|read| inference.shares_lines || is_in_turn(read.before, inference));
    let names = own_reads.map(|read| read.name.as_str()).unique();
    let fits = names.flat_map(|name| fits_of(name, inference, events)).filter(|fit| !fit.searches.is_empty());
    // Of equals the first wins, which is the likeliest.
    let best = fits.min_by_key(|fit| std::cmp::Reverse(fit.children))?;
    // A few small searches may follow a table by chance.
    let is_borne_out = 2 * best.children >= inference.replay.children().count();
    is_borne_out.then(|| best.graphs(&inference.replay, run))?
}

/// Whether what came just before the event `next` lies in the turn of one of this queue's pops.
fn is_in_turn(next: EventId, inference: &Inference) -> bool {
    let pop = inference.replay.pops_before(next);
    pop > 0 && next <= inference.writes.turns.end_of(pop, &inference.replay)
}

/// A fit for each layout of the container with this name, and each field of the item.
fn fits_of(name: &str, inference: &Inference, events: &Events) -> Vec<Fit> {
    let replay = &inference.replay;
    let searches_by_look = searches_by_look(name, replay, events);
    let widest = searches_by_look.keys().map(|&look| events.graphs[look].rows.width).max().unwrap_or(0);
    let lists = (0..widest.clamp(1, MAX_EDGE_FIELDS)).map(|field| Layout::Lists { field });

    let has_children = replay.children().next().is_some();

    let mut all_fits = Vec::new();
    for layout in [Layout::Matrix].into_iter().chain(lists) {
        let blank = |field| Fit { layout, field, searches: BTreeMap::new(), children: 0 };
        let mut fits = likeliest_fields(inference).into_iter().map(blank).collect_vec();
        for (&index, searches) in &searches_by_look {
            let look = &events.graphs[index];
            let Some(arcs) = Arcs::read(&look.rows, layout, events) else { continue };
            let trial = Trial { inference, has_children, look, arcs: arcs.ends.into_iter().collect() };
            for (fit, &search) in itertools::iproduct!(0..fits.len(), searches) {
                let fit = &mut fits[fit];
                if trial.is_followed(search, fit.field) {
                    fit.searches.entry(index).or_default().push(search);
                    fit.children += replay.children_of(search).count();
                }
            }
        }
        all_fits.extend(fits);
    }
    all_fits
}

/// A field that indexes visited comes first. A heap has its cost at the front of the item, and so its vertex behind.
fn likeliest_fields(inference: &Inference) -> Vec<usize> {
    let mut fields = inference.state_fields();
    fields.extend(inference.depths.field);
    if inference.replay.discipline == Discipline::Heap {
        fields.sort_by_key(|&field| field == 0);
    }
    fields.sort_by_key(|&field| !inference.visited.as_ref().is_some_and(|visited| visited.uses(field)));
    fields
}

/// The searches that read the container as each look shows it, by the look's index.
fn searches_by_look(name: &str, replay: &Replay, events: &Events) -> BTreeMap<usize, Vec<usize>> {
    let looks = events.graphs.iter().positions(|look| look.name == name).collect_vec();
    let last_by = |end: EventId| looks[..looks.partition_point(|&look| events.graphs[look].before <= end)].last();

    let mut searches = BTreeMap::<_, Vec<_>>::new();
    for search in 0..replay.spans.len() {
        let end = replay.pushes.get(replay.entries_of(search).end as usize).map_or(events.len(), |next| next.event);
        // The graph is drawn as the search first reads it, even if the search then takes edges away.
        let first_turn_end = replay.pops_of(search).nth(1).map_or(end, |pop| replay.pops[pop as usize].event);
        let later = looks.first().filter(|&&look| events.graphs[look].before <= end);
        if let Some(&look) = last_by(first_turn_end).or(later) {
            searches.entry(look).or_default().push(search);
        }
    }
    searches
}

/// One look, read in one layout.
struct Trial<'a> {
    inference: &'a Inference,
    /// Whether any search of the queue has.
    has_children: bool,
    look: &'a GraphLook,
    arcs: FxHashSet<[Value; 2]>,
}

impl Trial<'_> {
    /// Whether this field of the items walks along the arcs, all through a search.
    fn is_followed(&self, search: usize, field: usize) -> bool {
        let replay = &self.inference.replay;
        let vertex = |entry: EntryId| replay.item(entry)[field];
        let is_plain = self.inference.state_fields() == [field];
        let follows = |child: EntryId| {
            let [from, to] = [replay.parent(child), child].map(vertex);
            // A move along a row of a board keeps its row, and a board that is all open would pass for a matrix.
            (from != to || is_plain) && self.arcs.contains(&[from, to])
        };
        let has_starts = replay.spans[search].starts.clone().all(|start| can_be_key(vertex(start), &self.look.rows));
        // With no push at all to go by, only a start that has no edge explains why there is none.
        let is_explained = || is_plain || self.arcs.iter().all(|&[from, to]| from != vertex(0) || from == to);
        has_starts && replay.children_of(search).all(follows) && (self.has_children || is_explained())
    }
}

impl Fit {
    fn graphs(&self, replay: &Replay, run: &Run) -> Option<FoundGraphs> {
        let events = &run.events;
        let key_of = |entry: EntryId| replay.item(entry)[self.field];
        // With several test cases, the first number counts those.
        let announced = if self.searches.len() == 1 { first_number(run.input_in_use()) } else { None };

        let mut found = FoundGraphs::new(replay);
        for (&index, searches) in &self.searches {
            let GraphLook { name, rows, .. } = &events.graphs[index];
            let arcs = Arcs::read(rows, self.layout, events)?;
            let queued = searches.iter().flat_map(|&search| replay.spans[search].starts.clone()).map(key_of);
            let used = arcs.ends.iter().flatten().copied().chain(queued);
            let keys = match rows.holder {
                Holder::Array(length) => Keys::of_array(length, used, announced),
                _ => Keys::of_map(rows.iter().map(|row| row.key).chain(used)),
            };
            let graph =
                HeldGraph { graph: Arc::new(graph_of(&arcs, &keys, events)?), name: name.clone(), is_tree: false };
            found.add(graph, keys, searches, replay, |entry, keys| keys.vertex(key_of(entry)));
        }
        Some(found)
    }
}

fn first_number(input: &str) -> Option<i64> {
    input.split_whitespace().next()?.parse().ok()
}

fn graph_of(arcs: &Arcs, keys: &Keys, events: &Events) -> Option<Graph> {
    let vertices = |&[from, to]: &[Value; 2]| Some([keys.vertex(from)?, keys.vertex(to)?]);
    let ends = arcs.ends.iter().map(vertices).collect::<Option<Vec<_>>>()?;
    let graph = Graph::new(keys.names(events), ends.iter().copied());
    if arcs.weights.is_empty() {
        return Some(graph);
    }
    // The rows of a map may come in another order than the vertices.
    let weights = ends.iter().zip(&arcs.weights).sorted_by_key(|([from, _], _)| from);
    Some(graph.with_weights(weights.map(|(_, &weight)| events.spelled(weight).into()).collect()))
}
