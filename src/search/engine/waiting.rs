//! The queue of a `Walk`: it keeps only the waiting entries. Every cell of a board may be waiting at once, so it stores
//! four bytes for each, and their ids and depths as ranges.

use std::collections::VecDeque;
use std::ops::Range;

use super::queue::Storage;
use super::report::{Entry, EntryId};
use crate::puzzle::StateId;

/// Entries of one depth that were queued in a row.
#[derive(Clone, Default)]
struct Batch {
    ids: Range<EntryId>,
    depth: u32,
}

#[derive(Default)]
pub(crate) struct Waiting {
    /// Those from `head` on are waiting. A `VecDeque` has a longer push, and the compiler then does not unroll the loop
    /// over the moves, which makes `solve` a fifth slower.
    states: Vec<StateId>,
    head: usize,
    /// `front`, `middle` and `back` give the ids and depths of those states, oldest first. The two ends are fields of their
    /// own, since nearly every pop and push uses one.
    front: Batch,
    middle: VecDeque<Batch>,
    /// Its range ends at the id that the next entry will get, even when it is empty.
    back: Batch,
    /// The entries that were pushed at the front, the next to be popped last. They come before all of `states`.
    at_front: Vec<Entry>,
}

impl Waiting {
    /// The state and the depth of each entry from `first` on, all of which the latest pop has queued.
    pub fn newest(&self, first: EntryId) -> impl Iterator<Item = (StateId, u32)> {
        let at_front = &self.at_front[self.at_front.partition_point(|entry| entry.id < first)..];
        let count_at_back = (self.queued() - first) as usize - at_front.len();
        let at_back = self.states[self.states.len() - count_at_back..].iter().map(|&state| (state, self.back.depth));
        at_front.iter().map(|entry| (entry.state, entry.depth)).chain(at_back)
    }

    #[inline(never)]
    fn begin_batch(&mut self, depth: u32) {
        let empty = Batch { ids: self.queued()..self.queued(), depth };
        let ended = std::mem::replace(&mut self.back, empty);
        if !ended.ids.is_empty() {
            self.middle.push_back(ended);
        }
    }

    #[inline(never)]
    fn refill_front(&mut self) {
        self.begin_batch(self.back.depth);
        self.front = self.middle.pop_front().unwrap_or_default();
        // Moving the waiting states costs no more than the pops since the last time did.
        if self.head > self.states.len() / 2 {
            self.states.drain(..self.head);
            self.head = 0;
        }
    }
}

impl Storage for Waiting {
    #[inline(always)]
    fn push_back(&mut self, state: StateId, depth: u32) {
        if depth != self.back.depth {
            self.begin_batch(depth);
        }
        self.back.ids.end += 1;
        self.states.push(state);
    }

    #[inline(always)]
    fn pop_front(&mut self) -> Option<Entry> {
        if self.front.ids.is_empty() {
            self.refill_front();
        }
        let entry = Entry { id: self.front.ids.next()?, state: self.states[self.head], depth: self.front.depth };
        self.head += 1;
        Some(entry)
    }

    fn push_front(&mut self, state: StateId, depth: u32) {
        let id = self.queued();
        self.begin_batch(self.back.depth);
        self.back.ids = id + 1..id + 1;
        self.at_front.push(Entry { id, state, depth });
    }

    #[inline(always)]
    fn pop_deque(&mut self) -> Option<Entry> {
        self.at_front.pop().or_else(|| self.pop_front())
    }

    fn queued(&self) -> u32 {
        self.back.ids.end
    }

    fn is_empty(&self) -> bool {
        self.head == self.states.len() && self.at_front.is_empty()
    }

    fn waiting(&self) -> impl Iterator<Item = Entry> {
        let batches = [&self.front].into_iter().chain(&self.middle).chain([&self.back]);
        let places = batches.flat_map(|batch| batch.ids.clone().map(|id| (id, batch.depth)));
        places.zip(&self.states[self.head..]).map(|((id, depth), &state)| Entry { id, state, depth })
    }
}
