//! Decides what each write to visited does: it marks an entry, marks a cell that no entry has, or clears a cell.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::candidate::{MarkTiming, VisitedCandidate};
use super::subscripts::Subscript;
use super::windows::{after_push, before_push};
use crate::program::events::{Event, EventId, Events, Key, Op, Value, hash};
use crate::program::infer::queue::{MatchedPop, Replay};
use crate::search::{CellChange, EntryId};

/// Room for the entries of a usual turn. Clearing a map takes time in proportion to its capacity, so one that a large
/// turn has grown is shrunk to this.
const USUAL_TURN: usize = 16;

/// One write to visited.
#[derive(Clone, Copy)]
pub(crate) struct Write {
    pub event: EventId,
    /// How many pops came before it. Once it is kept in `Writes`, the first pop that shows it.
    pub pop: u32,
    pub change: CellChange,
}

/// Gives each write to the entry that it is about: one that was pushed during the same pop, or the one popped. A write
/// with no such entry is taken to clear its cell, until [`find_stray_marks`] has looked at it.
pub(super) fn pair(
    visited: &VisitedCandidate,
    replay: &Replay,
    events: &Events,
    is_write: impl Fn(&Event<'_>) -> bool,
) -> Vec<Write> {
    let mut owners = Owners::new(visited, replay, events);
    let mut writes = Vec::with_capacity(replay.pushes.len());
    let mut pops = 0;
    let mut last_turn = None;
    for event in events.iter().filter(&is_write) {
        pops += replay.pops[pops as usize..].iter().take_while(|pop| pop.event < event.id).count() as u32;
        if visited.timing == MarkTiming::Later {
            owners.add_pushed_before(event.id);
        } else if last_turn != Some(pops) {
            owners.begin_turn(pops, &is_write);
            last_turn = Some(pops);
        }
        let change = owners.of(&event, pops).map_or(CellChange::Clears, CellChange::Marks);
        writes.push(Write { event: event.id, pop: pops, change });
    }
    writes
}

/// The entries that the next write may be about.
struct Owners<'a> {
    visited: &'a VisitedCandidate,
    replay: &'a Replay,
    events: &'a Events,
    is_indexed_by_item: bool,
    /// By the hash of an entry's subscripts or, if the item gives none, by the id of its write.
    entries: FxHashMap<u64, EntryId>,
    /// The first entry that has not been an owner yet.
    next_entry: EntryId,
}

impl<'a> Owners<'a> {
    fn new(visited: &'a VisitedCandidate, replay: &'a Replay, events: &'a Events) -> Self {
        let is_indexed_by_item = visited.is_indexed_by_item();
        Self { visited, replay, events, is_indexed_by_item, entries: FxHashMap::default(), next_entry: 0 }
    }

    /// The entry that `write` marks, which comes after this many `pops`.
    fn of(&self, write: &Event<'_>, pops: u32) -> Option<EntryId> {
        let key = if self.is_indexed_by_item { self.hash_of_write(write) } else { write.id.into() };
        let entry = *self.entries.get(&key)?;
        // What a look finds after a pop is about that entry only if marks are made at pops. Else it may be a clearing.
        let is_found_late = self.replay.pushes[entry as usize].pops_before < pops
            && self.events.sites[write.site].is_found()
            && !matches!(self.visited.timing, MarkTiming::AfterPop | MarkTiming::Later);
        if write.op == Op::Remove || is_found_late { None } else { Some(entry) }
    }

    /// The hash of those subscripts of `write` that follow from an item.
    fn hash_of_write(&self, write: &Event<'_>) -> u64 {
        let known = self.visited.formula.iter().positions(|subscript| *subscript != Subscript::Unknown);
        hash(&known.map(|place| write.key()[place]).collect::<Key>())
    }

    fn add(&mut self, entry: EntryId) {
        let item = self.replay.item(entry);
        let key: Key = self.visited.formula.iter().filter_map(|subscript| subscript.of(item)).collect();
        self.entries.insert(hash(&key), entry);
    }

    /// Where marks come at any later time, every entry stays an owner from its push on.
    fn add_pushed_before(&mut self, event: EventId) {
        while self.replay.pushes.get(self.next_entry as usize).is_some_and(|push| push.event < event) {
            self.add(self.next_entry);
            self.next_entry += 1;
        }
    }

    /// Replaces the owners with the entries of the turn after this many `pops`.
    fn begin_turn(&mut self, pops: u32, is_write: impl Fn(&Event<'_>) -> bool) {
        self.entries.clear();
        self.entries.shrink_to(USUAL_TURN);
        let popped = pops.checked_sub(1).map(|before| self.replay.pops[before as usize]);
        if self.is_indexed_by_item {
            self.add_by_subscripts(pops, popped);
        } else {
            self.add_by_nearness(pops, popped, is_write);
        }
    }

    /// If the popped state is pushed again, the owner is the entry that is added last.
    fn add_by_subscripts(&mut self, pops: u32, popped: Option<MatchedPop>) {
        if let Some(pop) = popped {
            self.add(pop.entry);
        }
        for entry in self.advance_to(pops) {
            self.add(entry);
        }
        if let Some(pop) = popped
            && self.visited.timing == MarkTiming::AfterPop
        {
            self.add(pop.entry);
        }
    }

    /// The entries that were pushed after this many `pops`. Turns come in order, so walking on is quicker than a
    /// search.
    fn advance_to(&mut self, pops: u32) -> Range<EntryId> {
        let pushes = &self.replay.pushes[self.next_entry as usize..];
        let earlier = pushes.iter().take_while(|push| push.pops_before < pops).count();
        let own = pushes[earlier..].iter().take_while(|push| push.pops_before <= pops).count();
        let start = self.next_entry + earlier as EntryId;
        self.next_entry = start + own as EntryId;
        start..self.next_entry
    }

    /// For an item that does not give its subscripts: each entry owns the write next to its push or its pop.
    fn add_by_nearness(&mut self, pops: u32, popped: Option<MatchedPop>, is_write: impl Fn(&Event<'_>) -> bool) {
        for entry in self.replay.pushed_after(pops) {
            if let Some(write) = self.write_beside_push(entry, &is_write) {
                self.entries.insert(write.id.into(), entry);
            }
        }
        if let Some(pop) = popped
            && self.visited.timing == MarkTiming::AfterPop
            && let Some(write) = self.events.between(pop.event..self.events.len()).find(&is_write)
        {
            self.entries.insert(write.id.into(), pop.entry);
        }
    }

    fn write_beside_push(&self, entry: EntryId, is_write: impl Fn(&Event<'_>) -> bool) -> Option<Event<'a>> {
        let before = self.events.between(before_push(self.replay, entry)).rfind(&is_write);
        let after = self.events.between(after_push(self.replay, entry, self.events)).find(&is_write);
        let is_first_start = self.replay.spans.binary_search_by_key(&entry, |span| span.starts.start).is_ok();
        if is_first_start {
            return before.or(after);
        }
        match self.visited.timing {
            MarkTiming::BeforePush => before,
            MarkTiming::AfterPush => after,
            MarkTiming::AfterPop | MarkTiming::InTurn | MarkTiming::Later => None,
        }
    }
}

/// A write that is about no entry clears its cell, as reading a board or filling an array does. It is a mark after all
/// if its site mostly marks entries, or only ever writes the flag that they get.
pub(super) fn find_stray_marks(writes: &mut [Write], holds_flags: bool, events: &Events) {
    let is_paired = |write: &Write| write.change != CellChange::Clears;
    let marked = writes.iter().filter(|write| is_paired(write)).map(|write| events.get(write.event).written());
    let flag = marked.dedup().exactly_one().ok().filter(|flag| *flag != Value::of(0));

    // Per site: its paired writes less the others, and whether it writes only the flag.
    let mut surplus = vec![0_i64; events.sites.len()];
    let mut only_flags = vec![true; events.sites.len()];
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
            write.change = CellChange::MarksWithoutEntry;
        }
    }
}

/// Where rows are one list, a look finds each mark again in the other rows. Such a write is a mark, and no clearing.
pub(super) fn find_echoes(writes: &mut [Write], events: &Events) {
    let is_found = |write: &Write| write.change == CellChange::Clears && events.site_of(write.event).is_found();
    let without_row = |write: &Write| events.get(write.event).values.get(1..);
    let turns = writes.chunk_by_mut(|one, other| one.pop == other.pop);
    for turn in turns.filter(|turn| turn.iter().any(is_found)) {
        let marks = turn.iter().filter(|write| matches!(write.change, CellChange::Marks(_)));
        let marks: FxHashSet<_> = marks.map(without_row).collect();
        for write in turn.iter_mut().filter(|write| is_found(write)) {
            if events.get(write.event).key().len() > 1 && marks.contains(&without_row(write)) {
                write.change = CellChange::MarksWithoutEntry;
            }
        }
    }
}
