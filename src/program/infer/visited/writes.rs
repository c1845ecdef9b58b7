//! Every write to visited, with the entry that it marks and the pop from which it shows.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidate::VisitedCandidate;
use super::pairing::{Pairing, Write};
use super::stray_marks::{find_echoes, find_stray_marks};
use super::subscripts::Subscript;
use crate::program::events::{Array, EventId, Events, Key, Op, Value};
use crate::program::infer::queue::{Replay, Turns};
use crate::search::{CellChange, EntryId};

/// An event at which a container is emptied or made anew.
struct Renewal<'a> {
    event: EventId,
    object: u32,
    /// `None` for a reset.
    array: Option<&'a Array>,
}

/// All that happens to the visited of one queue.
#[derive(Default)]
pub(crate) struct Writes {
    pub writes: Vec<Write>,
    /// The pops from which visited is a new or an emptied container, in order.
    pub resets: Vec<u32>,
    /// For each of those: the event at which that was last seen to happen.
    pub reset_events: Vec<EventId>,
    /// Per entry: the write that marked it.
    pub marks: Vec<Option<EventId>>,
    pub has_marked_all: bool,
    /// Per search: its array, if that was described.
    pub arrays: Vec<Option<Array>>,
    /// The first of those, which stands in for a search that has none.
    pub first_array: Option<Array>,
    /// The containers that are visited at one time or another.
    pub objects: FxHashSet<u32>,
    /// Whether a cell tells only whether it is marked.
    pub holds_flags: bool,
    pub turns: Turns,
}

impl Writes {
    /// `pairing` has gone through none or some of the writes to `visited`.
    pub fn find(visited: &VisitedCandidate, pairing: Pairing, replay: &Replay, events: &Events) -> Self {
        let (mut paired, objects) = pairing.finish(replay, events);
        let mut marks = vec![None; replay.pushes.len()];
        for write in &paired {
            if let CellChange::Marks(entry) = write.change {
                marks[entry as usize].get_or_insert(write.event);
            }
        }
        let holds_flags = visited.is_array && are_flags(&paired, &objects, events);
        find_stray_marks(&mut paired, holds_flags, events);
        find_echoes(&mut paired, events);
        let mut found = Self {
            has_marked_all: marks.iter().all(Option::is_some),
            turns: Turns::find(replay, &marks, events),
            marks,
            holds_flags,
            objects,
            ..Self::default()
        };
        found.follow_containers(paired, replay, events);
        found.first_array = found.arrays.iter().flatten().next().cloned();
        found
    }

    /// No writes, for a queue with no visited. Its turns are still found.
    pub fn none(replay: &Replay, events: &Events) -> Self {
        Self { turns: Turns::find(replay, &vec![None; replay.pushes.len()], events), ..Self::default() }
    }

    /// Keeps the writes to whichever container is visited at the time.
    fn follow_containers(&mut self, paired: Vec<Write>, replay: &Replay, events: &Events) {
        let mut renewals = renewals(events).peekable();
        let mut current = None;
        let mut shapes = FxHashMap::default();
        self.arrays = vec![None; replay.spans.len()];
        self.writes = Vec::with_capacity(paired.len());
        // One more round takes in the renewals after the last write.
        for write in paired.into_iter().map(Some).chain([None]) {
            let next_event = write.map_or(events.len(), |write| write.event);
            while let Some(Renewal { event: id, object, array }) = renewals.next_if(|next| next.event <= next_event) {
                if let Some(array) = array
                    && self.objects.contains(&object)
                {
                    shapes.insert(object, array);
                }
                if current.take_if(|current| *current == object).is_some()
                    && let Some(pop) = self.turns.first_showing(id, replay.pops_before(id), replay)
                {
                    self.reset_at(pop, id);
                }
            }
            let Some(write) = write else { break };
            let Some(pop) = self.turns.first_showing(write.event, write.pop, replay) else { break };
            let object = events.get(write.event).object;
            if current != Some(object) {
                if write.change == CellChange::Clears {
                    continue;
                }
                self.reset_at(pop, write.event);
                current = Some(object);
            }
            let search = replay.search_at(pop);
            if self.arrays[search].is_none() {
                self.arrays[search] = shapes.get(&object).copied().cloned();
            }
            self.writes.push(Write { pop, ..write });
        }
    }

    /// All marks go at `pop`, also those that it has made so far.
    fn reset_at(&mut self, pop: u32, event: EventId) {
        self.writes.truncate(self.writes.partition_point(|write| write.pop < pop));
        if self.resets.last() != Some(&pop) {
            self.resets.push(pop);
        }
        self.reset_events.truncate(self.resets.len() - 1);
        self.reset_events.push(event);
    }

    /// Each entry's subscripts: those of its mark, or else what the formula gives. One that the formula does not know
    /// is that of the nearest mark in the same search.
    pub fn keys<'a>(
        &'a self,
        visited: &'a VisitedCandidate,
        replay: &'a Replay,
        events: &'a Events,
    ) -> impl Iterator<Item = Key> + Clone {
        let first_key = |entries: Range<EntryId>| {
            entries.into_iter().find_map(|entry| self.marks[entry as usize]).map(|mark| events.get(mark).key())
        };
        let first = first_key(replay.entries()).unwrap_or_default();
        replay.entries().scan((first, 0), move |(latest, next_search), entry| {
            if replay.spans.get(*next_search).is_some_and(|span| span.starts.start == entry) {
                *latest = first_key(replay.entries_of(*next_search)).unwrap_or(latest);
                *next_search += 1;
            }
            if let Some(mark) = self.marks[entry as usize] {
                *latest = events.get(mark).key();
                return Some(Key::from_slice(latest));
            }
            let value = |(place, subscript): (usize, &Subscript)| {
                subscript.of(replay.item(entry)).or(latest.get(place).copied()).or(Value::of(0))
            };
            visited.formula.iter().enumerate().map(value).collect()
        })
    }
}

/// The renewals of all containers, in order.
fn renewals(events: &Events) -> impl Iterator<Item = Renewal<'_>> {
    let resets = events.iter().filter(|event| event.op == Op::Reset);
    let resets = resets.map(|reset| Renewal { event: reset.id, object: reset.object, array: None });
    let arrays =
        events.arrays.iter().map(|array| Renewal { event: array.before, object: array.object, array: Some(array) });
    resets.merge_by(arrays, |reset, array| reset.event < array.event)
}

/// Whether the arrays start as all 0, get 1 for each mark, and never hold anything else.
fn are_flags(writes: &[Write], objects: &FxHashSet<u32>, events: &Events) -> bool {
    let is_flag = |write: &Write| match events.get(write.event).written().and_then(Value::number) {
        Some(1) => true,
        Some(0) => write.change == CellChange::Clears,
        _ => false,
    };
    let mut fills = events.fills.iter().filter(|fill| objects.contains(&fill.object));
    writes.iter().all(is_flag)
        && fills.all(|fill| fill.cells.runs().all(|(_, value)| value.number() == Some(0) || events.is_no_cell(value)))
}
