//! Every write to visited, with the entry that it marks and the pop from which it shows.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::events::{Array, Event, EventId, Events, Op, Value};
use super::queues::hash;
use super::replay::{MatchedPop, Replay};
use super::subscripts::{Key, Subscript};
use super::visited::{MarkTiming, VisitedCandidate, after_push, before_push};
use crate::search::{CellChange, EntryId};

#[derive(Clone, Copy)]
pub(super) struct Write {
    pub event: EventId,
    pub pop: u32,
    pub change: CellChange,
}

#[derive(Default)]
pub(super) struct Writes {
    pub writes: Vec<Write>,
    /// The pops from which visited is a new or an emptied container, in order.
    pub resets: Vec<u32>,
    /// Per entry: the write that marked it.
    pub marks: Vec<Option<EventId>>,
    pub has_marked_all: bool,
    /// Per search: its array, if that was described.
    pub arrays: Vec<Option<Array>>,
    /// The first of those, which stands in for a search that has none.
    pub first_array: Option<Array>,
}

impl Writes {
    pub fn find(visited: &VisitedCandidate, replay: &Replay, events: &Events) -> Self {
        let is_named = |event: &Event<'_>| visited.is_like(event) && events.sites[event.site].name == visited.name;
        // A function may know the same container by another name.
        let objects: FxHashSet<u32> = events.iter().filter(is_named).map(|event| event.object).dedup().collect();
        // What is written once another loop has begun is no longer this queue's doing.
        let last = replay.last_event().unwrap_or(0);
        let end = events
            .between(last + 1..events.len())
            .find(|event| event.op.is_push())
            .map_or(events.len(), |event| event.id);
        let is_write = |event: &Event<'_>| event.id < end && visited.is_like(event) && objects.contains(&event.object);
        let mut found = Self { marks: vec![None; replay.pushes.len()], ..Self::default() };
        let mut paired = pair(visited, replay, events, is_write);
        for write in &paired {
            if let CellChange::Marks(entry) = write.change {
                found.marks[entry as usize].get_or_insert(write.event);
            }
        }
        found.has_marked_all = found.marks.iter().all(Option::is_some);
        find_stray_marks(&mut paired, events);
        found.follow_containers(paired, replay, events);
        found.first_array = found.arrays.iter().flatten().next().cloned();
        found
    }

    /// Keeps the writes to whichever container is visited at the time. What a program does between two searches
    /// prepares the second, and so shows from its first pop.
    fn follow_containers(&mut self, paired: Vec<Write>, replay: &Replay, events: &Events) {
        let is_reset = |event: &Event<'_>| event.op == Op::Reset;
        let resets = events.iter().filter(is_reset).map(|event| (event.id, event.object, None));
        let arrays = events.arrays.iter().map(|array| (array.before, array.object, Some(array)));
        let mut renewals = resets.merge_by(arrays, |one, other| one.0 < other.0).peekable();
        let (mut current, mut is_stale, mut shapes) = (None, false, FxHashMap::default());
        (self.arrays, self.writes) = (vec![None; replay.spans.len()], Vec::with_capacity(paired.len()));
        for mut write in paired {
            while let Some((_, object, array)) = renewals.next_if(|renewal| renewal.0 <= write.event) {
                is_stale |= current == Some(object);
                shapes.extend(array.map(|array| (object, array)));
            }
            let object = events.get(write.event).object;
            let is_renewed = is_stale || current != Some(object);
            if is_renewed && write.change == CellChange::Clears {
                continue;
            }
            let next = replay.spans.partition_point(|span| span.pops_before < write.pop);
            let is_between = write.pop > 0 && replay.pops_of(next - 1).end == write.pop;
            let is_preparing = match write.change {
                CellChange::Marks(entry) => replay.spans.get(next).is_some_and(|span| span.starts.contains(&entry)),
                CellChange::Strays => is_renewed || self.writes.last().is_some_and(|last| last.pop > write.pop),
                CellChange::Clears => true,
            };
            let search = if is_between && is_preparing { next } else { next.saturating_sub(1) };
            write.pop += u32::from(is_between && is_preparing);
            if is_renewed {
                let kept = self.writes.iter().rposition(|earlier| earlier.pop < write.pop);
                self.writes.truncate(kept.map_or(0, |last| last + 1));
                self.resets.push(write.pop);
                (current, is_stale) = (Some(object), false);
            }
            if let Some(array) = self.arrays.get_mut(search) {
                *array = array.take().or_else(|| shapes.get(&object).copied().cloned());
                self.writes.push(write);
            }
        }
        self.writes.sort_unstable_by_key(|write| (write.pop, write.event));
        self.resets.sort_unstable();
        self.resets.dedup();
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

/// Gives each write to the entry that it is about: one that was pushed during the same pop, or the one popped. A write
/// with no such entry is taken to clear its cell, until [`find_stray_marks`] has looked at it.
fn pair(
    visited: &VisitedCandidate,
    replay: &Replay,
    events: &Events,
    is_write: impl Fn(&Event<'_>) -> bool,
) -> Vec<Write> {
    let known_subscripts =
        || visited.formula.iter().enumerate().filter(|(_, subscript)| **subscript != Subscript::Unknown);
    let of_entry =
        |entry| hash(&known_subscripts().filter_map(|(_, each)| each.of(replay.item(entry))).collect::<Key>());
    let of_write = |event: &Event<'_>| hash(&known_subscripts().map(|(place, _)| event.key()[place]).collect::<Key>());
    // `owners` finds an entry by the hash of its subscripts or, if the item gives none, by the id of its write.
    let (mut writes, mut owners, mut pop) =
        (Vec::with_capacity(replay.pushes.len()), FxHashMap::<u64, EntryId>::default(), None);
    let (is_indexed_by_item, mut known) = (visited.is_indexed_by_item(), 0);
    for event in events.iter().filter(&is_write) {
        let pops = replay.pops.partition_point(|pop| pop.event < event.id) as u32;
        if visited.timing == MarkTiming::Later {
            let pushed =
                (known..replay.entries().end).take_while(|&entry| replay.pushes[entry as usize].event < event.id);
            owners.extend(pushed.inspect(|&entry| known = entry + 1).map(|entry| (of_entry(entry), entry)));
        } else if pop.replace(pops) != Some(pops) {
            // `clear` takes time in proportion to the capacity, so the map is shrunk too.
            owners.clear();
            owners.shrink_to(16);
            let popped = pops.checked_sub(1).map(|before| replay.pops[before as usize]);
            if is_indexed_by_item {
                let entries = popped.map(|pop| pop.entry).into_iter().chain(replay.pushed_after(pops));
                owners.extend(entries.map(|entry| (of_entry(entry), entry)));
            } else {
                owners.extend(neighbours(visited.timing, pops, replay, events, &is_write));
            }
        }
        let owner = owners.get(&if is_indexed_by_item { of_write(&event) } else { event.id.into() });
        writes.push(Write {
            event: event.id,
            pop: pops,
            change: owner.map_or(CellChange::Clears, |&entry| CellChange::Marks(entry)),
        });
    }
    writes
}

/// For an item that does not give its subscripts: the write next to each push of one pop, and the entry pushed.
fn neighbours(
    timing: MarkTiming,
    pops: u32,
    replay: &Replay,
    events: &Events,
    is_write: impl Fn(&Event<'_>) -> bool,
) -> Vec<(u64, EntryId)> {
    let nearest = |entry| {
        let before = events.between(before_push(replay, entry, events)).rfind(&is_write);
        let after = events.between(after_push(replay, entry, events)).find(&is_write);
        let is_start = replay.spans.binary_search_by_key(&entry, |span| span.starts.start).is_ok();
        let write = match timing {
            _ if is_start => before.or(after),
            MarkTiming::BeforePush => before,
            MarkTiming::AfterPush => after,
            MarkTiming::AfterPop | MarkTiming::Later => None,
        };
        Some((write?.id.into(), entry))
    };
    let popped = pops.checked_sub(1).filter(|_| timing == MarkTiming::AfterPop).and_then(|before| {
        let MatchedPop { event, entry } = replay.pops[before as usize];
        Some((events.between(event..events.len()).find(&is_write)?.id.into(), entry))
    });
    replay.pushed_after(pops).filter_map(nearest).chain(popped).collect()
}

/// A write that is about no entry clears its cell, as reading a board or filling an array does. It is a mark after all
/// if its site mostly marks entries, or only ever writes the flag that they get.
fn find_stray_marks(writes: &mut [Write], events: &Events) {
    let is_paired = |write: &Write| write.change != CellChange::Clears;
    let marked = writes.iter().filter(|write| is_paired(write)).map(|write| events.get(write.event).written());
    let flag = marked.dedup().exactly_one().ok().filter(|flag| *flag != Value::of(0));
    // Per site: its paired writes less the others, and whether it writes only the flag.
    let (mut surplus, mut only_flags) = (vec![0_i64; events.sites.len()], vec![true; events.sites.len()]);
    for write in writes.iter() {
        let event = events.get(write.event);
        surplus[event.site] += if is_paired(write) { 1 } else { -1 };
        only_flags[event.site] &= Some(event.written()) == flag;
    }
    for write in writes.iter_mut().filter(|write| !is_paired(write)) {
        let site = events.get(write.event).site;
        if surplus[site] >= 0 || only_flags[site] {
            write.change = CellChange::Strays;
        }
    }
}
