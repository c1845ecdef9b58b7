//! Finds the entry that a write to visited is about: one that was pushed during the same pop, or the one popped.

use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::candidate::{MarkTiming, VisitedCandidate};
use super::subscripts::Subscript;
use super::windows::{after_push, before_push};
use crate::program::events::{Event, EventId, Events, Key, Op, hash};
use crate::program::infer::queue::{MatchedPop, Replay};
use crate::search::EntryId;

/// Room for the entries of a usual turn. Clearing a map takes time in proportion to its capacity, so one that a large
/// turn has grown is shrunk to this.
const USUAL_TURN: usize = 16;

/// The entries that the next write may be about.
#[derive(Clone, Default)]
pub(super) struct KnownOwners {
    /// By the hash of an entry's subscripts or, if the item gives none, by the id of its write.
    entries: FxHashMap<u64, EntryId>,
    /// A search that ends by queueing its goal may be followed by one that starts there. This has that start, with
    /// the hash of its subscripts, until the goal has had its write.
    next_start: Option<(u64, EntryId)>,
    /// The first entry that has not been an owner yet.
    next_entry: EntryId,
    /// How many pops came before the last write.
    turn: Option<u32>,
}

/// Is asked about each write in turn, and keeps the [`KnownOwners`] up to date.
pub(super) struct Owners<'a> {
    visited: &'a VisitedCandidate,
    replay: &'a Replay,
    events: &'a Events,
    is_indexed_by_item: bool,
    known: &'a mut KnownOwners,
}

impl<'a> Owners<'a> {
    pub fn new(
        known: &'a mut KnownOwners,
        visited: &'a VisitedCandidate,
        replay: &'a Replay,
        events: &'a Events,
    ) -> Self {
        Self { visited, replay, events, is_indexed_by_item: visited.is_indexed_by_item(), known }
    }

    /// The entry that `write` marks, which comes after this many `pops`. `is_write` tells all the writes to visited.
    pub fn of(&mut self, write: &Event<'_>, pops: u32, is_write: impl Fn(&Event<'_>) -> bool) -> Option<EntryId> {
        if self.visited.timing == MarkTiming::Later {
            self.add_pushed_before(write.id);
        } else if self.known.turn != Some(pops) {
            self.begin_turn(pops, is_write);
        }

        let key = if self.is_indexed_by_item { self.hash_of_write(write) } else { write.id.into() };
        let entry = *self.known.entries.get(&key)?;
        if let Some((_, start)) = self.known.next_start.take_if(|(start_key, _)| *start_key == key) {
            self.known.entries.insert(key, start);
        }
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

    /// The hash of the subscripts that follow from an entry's item.
    fn hash_of_entry(&self, entry: EntryId) -> u64 {
        let item = self.replay.item(entry);
        hash(&self.visited.formula.iter().filter_map(|subscript| subscript.of(item)).collect::<Key>())
    }

    fn add(&mut self, entry: EntryId) {
        self.known.entries.insert(self.hash_of_entry(entry), entry);
    }

    /// Adds an entry that has been pushed in this turn. If it starts the next search from a state that this one has
    /// just queued, it waits in [`KnownOwners::next_start`].
    fn add_pushed(&mut self, entry: EntryId) {
        let key = self.hash_of_entry(entry);
        let Some(earlier) = self.known.entries.insert(key, entry) else { return };
        let is_same_turn =
            self.replay.pushes[earlier as usize].pops_before == self.replay.pushes[entry as usize].pops_before;
        let has_own_write = is_same_turn && self.visited.timing != MarkTiming::AfterPop;
        if has_own_write && self.replay.is_start(entry) && !self.replay.is_start(earlier) {
            self.known.entries.insert(key, earlier);
            self.known.next_start = Some((key, entry));
        }
    }

    /// Where marks come at any later time, every entry stays an owner from its push on.
    fn add_pushed_before(&mut self, event: EventId) {
        while self.replay.pushes.get(self.known.next_entry as usize).is_some_and(|push| push.event < event) {
            self.add(self.known.next_entry);
            self.known.next_entry += 1;
        }
    }

    /// Replaces the owners with the entries of the turn after this many `pops`.
    fn begin_turn(&mut self, pops: u32, is_write: impl Fn(&Event<'_>) -> bool) {
        self.known.turn = Some(pops);
        self.known.next_start = None;
        self.known.entries.clear();
        self.known.entries.shrink_to(USUAL_TURN);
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
            self.add_pushed(entry);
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
        let pushes = &self.replay.pushes[self.known.next_entry as usize..];
        let earlier = pushes.iter().take_while(|push| push.pops_before < pops).count();
        let own = pushes[earlier..].iter().take_while(|push| push.pops_before <= pops).count();
        let start = self.known.next_entry + earlier as EntryId;
        self.known.next_entry = start + own as EntryId;
        start..self.known.next_entry
    }

    /// For an item that does not give its subscripts: each entry owns the write next to its push or its pop.
    fn add_by_nearness(&mut self, pops: u32, popped: Option<MatchedPop>, is_write: impl Fn(&Event<'_>) -> bool) {
        for entry in self.replay.pushed_after(pops) {
            if let Some(write) = self.write_beside_push(entry, &is_write) {
                self.known.entries.insert(write.id.into(), entry);
            }
        }
        if let Some(pop) = popped
            && self.visited.timing == MarkTiming::AfterPop
            && let Some(write) = self.events.between(pop.event..self.events.len()).find(&is_write)
        {
            self.known.entries.insert(write.id.into(), pop.entry);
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
