//! Finds states that are queued twice in one search, and tells why.

use std::hash::BuildHasher as _;
use std::mem::discriminant;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::observation::{Observation, Seen};
use crate::program::events::{Events, MAX_FIELDS};
use crate::program::infer::inference::Inference;
use crate::program::infer::queue::Push;
use crate::program::infer::visited::Subscript;
use crate::search::{Discipline, EntryId};

/// The first repeat of each kind.
pub(super) fn repeats(inference: &Inference, events: &Events) -> Vec<Observation> {
    let replay = &inference.replay;
    // With costs, a state is queued again whenever a cheaper way is found.
    let has_costs = matches!(replay.discipline, Discipline::Heap | Discipline::Deque);
    // Items that have been cut may differ in what is lost, and items that change were not equal when they were pushed.
    let can_be_compared = replay.width < MAX_FIELDS && replay.replaced.is_empty();
    if has_costs || !can_be_compared {
        return Vec::new();
    }

    // Hashing them all first lets the processor wait for several places in the set at once.
    let mut hashes = state_hashes(inference, events).into_iter();
    let mut repeats = Repeats { inference, events, found: Vec::new() };
    for search in 0..inference.search_count() {
        repeats.find_in(search, &mut hashes);
    }
    repeats.found
}

/// A hash for each entry. The same item is another state if it marks another cell, or if visited has been cleared
/// since.
fn state_hashes(inference: &Inference, events: &Events) -> Vec<u64> {
    let has_own_subscript = inference.keyed().is_some_and(|visited| visited.formula.contains(&Subscript::Unknown));
    let mut cells = inference.states(events);
    let mut hashes = Vec::with_capacity(inference.replay.pushes.len());
    for (entry, item) in (0..).zip(inference.items(events)) {
        let cell = if has_own_subscript { cells.next() } else { None };
        hashes.push(FxBuildHasher.hash_one((item, cell, inference.resets_before(entry))));
    }
    hashes
}

/// The repeats that have been found so far.
struct Repeats<'a> {
    inference: &'a Inference,
    events: &'a Events,
    found: Vec<Observation>,
}

impl Repeats<'_> {
    /// Goes through one search, and takes the hashes of its entries from `hashes`.
    fn find_in(&mut self, search: usize, hashes: impl Iterator<Item = u64>) {
        let inference = self.inference;
        let starts = &inference.replay.spans[search].starts;
        let entries = inference.replay.entries_of(search);
        // Where each level has a visited of its own, the start is of the level before the first.
        let is_by_level = inference.resets_before(starts.start) != inference.resets_before(entries.end - 1);

        let mut unmarked_starts = FxHashSet::default();
        let mut queued = FxHashSet::default();
        queued.reserve(entries.len());
        for (entry, state) in entries.zip(hashes) {
            let is_start = starts.contains(&entry);
            if is_start && self.is_unmarked(entry) {
                if is_by_level {
                    continue;
                }
                unmarked_starts.insert(state);
            }
            let is_new = queued.insert(state);
            if is_new || is_start {
                continue;
            }

            let Push { event: push, pops_before: pop } = inference.replay.pushes[entry as usize];
            let (seen, event) = if unmarked_starts.remove(&state) {
                (Seen::StartRequeued(entry), inference.replay.pushes[starts.start as usize].event)
            } else if !inference.marks_on_pop() {
                (Seen::Requeued(entry), push)
            } else if self.has_found(&Seen::RequeuedBeforePop(entry)) {
                // Looking for the mark may take a walk through the whole search.
                continue;
            } else {
                let first_mark = || inference.replay.entries_of(search).find_map(|entry| inference.mark_of(entry));
                let mark = inference.mark_of(inference.replay.parent(entry)).or_else(first_mark);
                (Seen::RequeuedBeforePop(entry), mark.unwrap_or(push))
            };
            if !self.has_found(&seen) {
                self.found.push(Observation::at(seen, event, pop, self.events));
            }
        }
    }

    /// Whether a program that marks at each push has left this start out.
    fn is_unmarked(&self, start: EntryId) -> bool {
        let inference = self.inference;
        inference.visited.is_some()
            && inference.other_half.is_none()
            && !inference.marks_on_pop()
            && inference.mark_of(start).is_none()
    }

    /// Whether something of the same kind as `seen` has been found.
    fn has_found(&self, seen: &Seen) -> bool {
        self.found.iter().any(|found| discriminant(&found.seen) == discriminant(seen))
    }
}
