//! Every write to visited, with the entry that it marks and the pop from which it shows.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::{MarkTiming, VisitedCandidate, after_push, before_push};
use super::subscripts::Subscript;
use crate::program::events::{Array, Event, EventId, Events, Key, Op, Value, hash};
use crate::program::infer::queue::{MatchedPop, Replay, Turns};
use crate::search::{CellChange, EntryId};

#[derive(Clone, Copy)]
pub(crate) struct Write {
    pub event: EventId,
    pub pop: u32,
    pub change: CellChange,
}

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
    /// `shares_lines` tells that the queue's lines serve another queue too, with a visited of its own.
    pub fn find(visited: &VisitedCandidate, replay: &Replay, shares_lines: bool, events: &Events) -> Self {
        let objects = containers(visited, replay, shares_lines, events);
        let is_write = |event: &Event<'_>| visited.is_like(event) && objects.contains(&event.object);
        let mut paired = pair(visited, replay, events, is_write);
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

    /// For a queue with no visited.
    pub fn none(replay: &Replay, events: &Events) -> Self {
        Self { turns: Turns::find(replay, &vec![None; replay.pushes.len()], events), ..Self::default() }
    }

    /// Keeps the writes to whichever container is visited at the time.
    fn follow_containers(&mut self, paired: Vec<Write>, replay: &Replay, events: &Events) {
        let is_reset = |event: &Event<'_>| event.op == Op::Reset;
        let resets = events.iter().filter(is_reset).map(|event| (event.id, event.object, None));
        let arrays = events.arrays.iter().map(|array| (array.before, array.object, Some(array)));
        let mut renewals = resets.merge_by(arrays, |one, other| one.0 < other.0).peekable();
        let mut current = None;
        let mut shapes = FxHashMap::default();
        self.arrays = vec![None; replay.spans.len()];
        self.writes = Vec::with_capacity(paired.len());
        for write in paired.into_iter().map(Some).chain([None]) {
            let next_event = write.map_or(events.len(), |write| write.event);
            while let Some((id, object, array)) = renewals.next_if(|renewal| renewal.0 <= next_event) {
                shapes.extend(array.filter(|_| self.objects.contains(&object)).map(|array| (object, array)));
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
            self.arrays[search] = self.arrays[search].take().or_else(|| shapes.get(&object).copied().cloned());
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

/// The containers that are written to under the name of `visited`. A function may know them by another.
fn containers(visited: &VisitedCandidate, replay: &Replay, shares_lines: bool, events: &Events) -> FxHashSet<u32> {
    let has_name = events.sites.iter().map(|site| visited.has_name(&site.name)).collect_vec();
    let mut is_own_turn = !shares_lines;
    let mut is_own = |event: &Event<'_>| {
        if shares_lines && event.op.is_pop() {
            is_own_turn = replay.pops.binary_search_by_key(&event.id, |pop| pop.event).is_ok();
        }
        is_own_turn && has_name[event.site] && visited.is_like(event)
    };
    events.iter().filter(|event| is_own(event)).map(|event| event.object).dedup().collect()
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
    let mut pops = 0;
    // The entries of the turn at hand.
    let mut pushed = 0..0;
    for event in events.iter().filter(&is_write) {
        pops += replay.pops[pops as usize..].iter().take_while(|pop| pop.event < event.id).count() as u32;
        if visited.timing == MarkTiming::Later {
            let pushed =
                (known..replay.entries().end).take_while(|&entry| replay.pushes[entry as usize].event < event.id);
            owners.extend(pushed.inspect(|&entry| known = entry + 1).map(|entry| (of_entry(entry), entry)));
        } else if pop.replace(pops) != Some(pops) {
            // `clear` takes time in proportion to the capacity, so the map is shrunk too.
            owners.clear();
            owners.shrink_to(16);
            let popped = pops.checked_sub(1).map(|before| replay.pops[before as usize]);
            let skip = |from: EntryId, until: u32| {
                from + replay.pushes[from as usize..].iter().take_while(|push| push.pops_before < until).count()
                    as EntryId
            };
            pushed.start = skip(pushed.end, pops);
            pushed.end = skip(pushed.start, pops + 1);
            if is_indexed_by_item {
                let entries = popped.map(|pop| pop.entry).into_iter().chain(pushed.clone());
                // If the popped state is pushed again, the later of the two is the owner.
                let popped_again = popped.map(|pop| pop.entry).filter(|_| visited.timing == MarkTiming::AfterPop);
                owners.extend(entries.chain(popped_again).map(|entry| (of_entry(entry), entry)));
            } else {
                owners.extend(neighbours(visited.timing, pops, replay, events, &is_write));
            }
        }
        let owner = owners.get(&if is_indexed_by_item { of_write(&event) } else { event.id.into() });
        // What a look finds after a pop is about that entry only if marks are made at pops. Else it may be a clearing.
        let is_found_late = |entry: EntryId| {
            let is_older = replay.pushes[entry as usize].pops_before < pops;
            is_older
                && events.sites[event.site].is_found()
                && !matches!(visited.timing, MarkTiming::AfterPop | MarkTiming::Later)
        };
        let owner = owner.filter(|&&entry| event.op != Op::Remove && !is_found_late(entry));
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
            MarkTiming::AfterPop | MarkTiming::InTurn | MarkTiming::Later => None,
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
fn find_stray_marks(writes: &mut [Write], holds_flags: bool, events: &Events) {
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
        let event = events.get(write.event);
        let is_mark = match event.op {
            _ if holds_flags => event.written() == Value::of(1),
            Op::Add => true,
            Op::Remove => false,
            _ => surplus[event.site] >= 0 || only_flags[event.site],
        };
        if is_mark {
            write.change = CellChange::Strays;
        }
    }
}

/// Where rows are one list, a look finds each mark again in the other rows.
fn find_echoes(writes: &mut [Write], events: &Events) {
    let is_found = |write: &Write| write.change == CellChange::Clears && events.site_of(write.event).is_found();
    let turns = writes.chunk_by_mut(|one, other| one.pop == other.pop);
    for turn in turns.filter(|turn| turn.iter().any(is_found)) {
        let marks = turn.iter().filter(|write| matches!(write.change, CellChange::Marks(_)));
        let marks: FxHashSet<_> = marks.map(|mark| events.get(mark.event).values.get(1..)).collect();
        for write in turn.iter_mut().filter(|write| is_found(write)) {
            let echo = events.get(write.event);
            if echo.key().len() > 1 && marks.contains(&echo.values.get(1..)) {
                write.change = CellChange::Strays;
            }
        }
    }
}
