//! The entries that wait in a queue while it is replayed.

use std::collections::VecDeque;

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use crate::program::events::Op;
use crate::search::EntryId;

/// How far from an end an item is sought. One that has changed while it waited is never found, and would cost a walk
/// through the whole queue.
const REACH: usize = 4096;

/// The entries that have been pushed and not yet taken.
#[derive(Clone, Default)]
pub(super) struct Waiting {
    /// From the front to the back.
    line: VecDeque<EntryId>,
    /// By the hash of their item. How a heap orders its items is the program's own business.
    heap: FxHashMap<u64, Vec<EntryId>>,
    /// Whether the program pops the back.
    is_reversed: bool,
}

/// An entry that has been removed, and where it stood.
pub(super) struct Taken {
    pub entry: EntryId,
    /// Whether it was not the next in line.
    pub is_out_of_turn: bool,
    /// Whether an entry of the same container stood before it.
    pub has_passed_its_own: bool,
}

impl Waiting {
    /// An empty queue that the program pops with `pop`.
    pub fn new(pop: Op) -> Self {
        Self { is_reversed: pop == Op::PopBack, ..Self::default() }
    }

    /// Adds an entry where `op` pushes. `hash` gives the hash of its item, which only a heap needs.
    pub fn push(&mut self, op: Op, entry: EntryId, hash: impl FnOnce() -> u64) {
        match op {
            Op::PushHeap => self.heap.entry(hash()).or_default().push(entry),
            Op::PushFront => self.line.push_front(entry),
            _ => self.line.push_back(entry),
        }
    }

    /// Removes an entry that `is_wanted`, looking from the end that `op` pops. `is_beside` tells the entries that are
    /// in the popped container.
    pub fn take(
        &mut self,
        op: Op,
        hash: impl FnOnce() -> u64,
        is_wanted: impl Fn(EntryId) -> bool,
        is_beside: impl Fn(EntryId) -> bool,
    ) -> Option<Taken> {
        if !self.heap.is_empty()
            && let Some(entry) = self.take_from_heap(hash())
        {
            return Some(Taken { entry, is_out_of_turn: false, has_passed_its_own: false });
        }
        let last = self.line.len().checked_sub(1)?;
        let from_end = |steps: usize| if op == Op::PopBack { last - steps } else { steps };
        let steps = (0..self.line.len().min(REACH)).find(|&steps| is_wanted(self.line[from_end(steps)]))?;
        let has_passed_its_own = (0..steps).any(|passed| is_beside(self.line[from_end(passed)]));
        let next_in_line = if self.is_reversed { last } else { 0 };
        let is_out_of_turn = from_end(steps) != next_in_line;
        Some(Taken { entry: self.line.remove(from_end(steps))?, is_out_of_turn, has_passed_its_own })
    }

    fn take_from_heap(&mut self, hash: u64) -> Option<EntryId> {
        let equals = self.heap.get_mut(&hash)?;
        if equals.len() > 1 { equals.pop() } else { self.heap.remove(&hash)?.pop() }
    }

    /// Puts `new` where the first entry that `is_old` stands, and returns that entry.
    pub fn replace(
        &mut self,
        old_hash: u64,
        is_old: impl Fn(EntryId) -> bool,
        new: EntryId,
        hash: u64,
    ) -> Option<EntryId> {
        if let Some(old) = self.take_from_heap(old_hash) {
            self.heap.entry(hash).or_default().push(new);
            return Some(old);
        }
        Some(std::mem::replace(self.line.iter_mut().find(|entry| is_old(**entry))?, new))
    }

    /// Removes whatever is at the end that `op` pops.
    pub fn take_end(&mut self, op: Op) -> Option<EntryId> {
        if op == Op::PopBack { self.line.pop_back() } else { self.line.pop_front() }
    }

    /// All the entries, with the next to be popped first.
    pub fn in_order(&self) -> Vec<EntryId> {
        let mut entries = Vec::from(self.line.clone());
        if self.is_reversed {
            entries.reverse();
        }
        entries.extend(self.heap.values().flatten().sorted());
        entries
    }

    /// Removes the entries that `is_gone`, and returns them in order.
    pub fn take_all(&mut self, is_gone: impl Fn(EntryId) -> bool) -> Vec<EntryId> {
        let mut gone = self.in_order();
        gone.retain(|&entry| is_gone(entry));
        self.line.retain(|&entry| !is_gone(entry));
        self.heap.retain(|_, equals| {
            equals.retain(|&entry| !is_gone(entry));
            !equals.is_empty()
        });
        // Going through a map takes time in proportion to its capacity.
        self.heap.shrink_to_fit();
        gone
    }
}
