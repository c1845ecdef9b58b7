//! A queue that forgets nothing. Its lists only grow, so every earlier pop can still be read.

use std::ops::Range;

use itertools::Either::{Left, Right};

use super::running_totals::RunningTotals;
use crate::puzzle::StateId;
use crate::search::engine::{Bits, Entry, EntryId, Storage};

/// The most entries for which room is reserved at the start. A search of a huge visited may use very little of it.
const MAX_RESERVED: usize = 1 << 24;
/// Four bytes of state, and one of `queued_before`.
const BYTES_PER_ENTRY: usize = 5;
/// About what the lists of a `PopOrder` add to that.
const ORDER_BYTES_PER_ENTRY: usize = 16;
/// In place of a pop, for an entry that is still waiting. It is greater than any pop.
const NOT_POPPED: u32 = u32::MAX;

/// An unbroken run of entries, or of pops, that have the same depth. It ends where the next one begins.
#[derive(Clone, Copy)]
struct DepthRun {
    first: u32,
    depth: u32,
}

/// Every entry that a search has queued, and the pops that queued it and took it.
#[derive(Default)]
pub(crate) struct History {
    /// The state of each entry, by its `EntryId`.
    states: Vec<StateId>,
    /// The runs of entries of equal depth.
    depth_runs: Vec<DepthRun>,
    /// Per pop: how many entries had been queued before it.
    queued_before: RunningTotals,
    /// `None` while entries are popped in the order that they were queued, which needs no list.
    order: Option<PopOrder>,
    /// The entries whose state had been queued before. Only `push_noting_repeats` fills this and `ever_queued`.
    repeats: Bits,
    ever_queued: Bits,
    /// The depth of the newest entry.
    back_depth: Option<u32>,
    /// Spares `pop_front` a binary search: the entries from the front up to, but not including, `front_end` all have
    /// `front_depth`.
    front_depth: u32,
    front_end: EntryId,
}

/// Which entry each pop took.
#[derive(Default)]
struct PopOrder {
    /// Per pop: the entry that it took.
    popped: Vec<EntryId>,
    /// Per entry: the pop that took it, or [`NOT_POPPED`].
    popped_at: Vec<u32>,
    /// The runs of pops of equal depth.
    depth_runs: Vec<DepthRun>,
    /// `Some` for a search that pushes at the front. A stack pushes nowhere else.
    deque: Option<Deque>,
}

/// The entries that were pushed at the front are a stack, which is popped before any of the others.
#[derive(Default)]
struct Deque {
    top: Option<EntryId>,
    /// Per entry: the one beneath it in that stack.
    below: Vec<Option<EntryId>>,
    /// The entries that were pushed at the back, and how many of them have been popped.
    backs: Vec<EntryId>,
    backs_popped: usize,
}

impl History {
    /// Reserves room for one entry per cell of visited, so that growing does not copy the lists. The system commits
    /// memory only as it is written to.
    pub fn new(cells: u32, is_deque: bool) -> Self {
        let room = MAX_RESERVED.min(cells as usize);
        let order = is_deque.then(|| PopOrder { deque: Some(Deque::default()), ..PopOrder::default() });
        Self {
            states: Vec::with_capacity(room),
            queued_before: RunningTotals::with_capacity(room),
            order,
            ..Self::default()
        }
    }

    /// Pops the waiting entry `id`, wherever it stands. A deque needs this, and so does a learner's trace.
    pub fn take(&mut self, id: EntryId) -> Entry {
        let pops = self.pops();
        let queued = self.queued();
        let entry = self.entry(id);

        let is_oldest = id == pops;
        if self.order.is_none() && !is_oldest {
            self.order = Some(self.order_so_far());
        }
        if let Some(order) = &mut self.order {
            order.popped.push(id);
            order.popped_at[id as usize] = pops + 1;
            if order.depth_runs.last().is_none_or(|run| run.depth != entry.depth) {
                order.depth_runs.push(DepthRun { first: pops + 1, depth: entry.depth });
            }
        }
        self.queued_before.push(queued);
        entry
    }

    /// Lists the pops so far, each of which took the oldest entry: pop `n` took the entry `n - 1`.
    fn order_so_far(&self) -> PopOrder {
        let pops = self.pops();
        let begun_runs = self.depth_runs.iter().take_while(|run| run.first < pops);
        PopOrder {
            popped: (0..pops).collect(),
            popped_at: (0..self.queued()).map(|id| if id < pops { id + 1 } else { NOT_POPPED }).collect(),
            depth_runs: begun_runs.map(|run| DepthRun { first: run.first + 1, depth: run.depth }).collect(),
            deque: None,
        }
    }

    /// Whether the entry `id` went in at the front.
    pub fn was_pushed_front(&self, id: EntryId) -> bool {
        let deque = self.order.as_ref().and_then(|order| order.deque.as_ref());
        deque.is_some_and(|deque| deque.backs.binary_search(&id).is_err())
    }

    pub fn pops(&self) -> u32 {
        self.queued_before.len()
    }

    /// How many entries have been queued.
    pub fn queued(&self) -> u32 {
        self.states.len() as u32
    }

    /// How many entries had been queued when `pop` ended.
    pub fn queued_after(&self, pop: u32) -> u32 {
        if pop < self.pops() { self.queued_before.get(pop) } else { self.queued() }
    }

    #[inline]
    pub fn state_of(&self, id: EntryId) -> StateId {
        self.states[id as usize]
    }

    pub fn entry(&self, id: EntryId) -> Entry {
        Entry { id, state: self.state_of(id), depth: self.depth_runs[self.run_of(id)].depth }
    }

    /// The index in `depth_runs` of the run that holds the entry `id`.
    fn run_of(&self, id: EntryId) -> usize {
        self.depth_runs.partition_point(|run| run.first <= id) - 1
    }

    /// The entry that `pop` took, for `pop` from 1 to [`Self::pops`].
    pub fn popped(&self, pop: u32) -> Entry {
        self.entry(self.order.as_ref().map_or(pop - 1, |order| order.popped[pop as usize - 1]))
    }

    /// The pop that took `id`. It is past the last pop if the entry is still waiting.
    #[inline]
    pub fn popped_at(&self, id: EntryId) -> u32 {
        self.order.as_ref().map_or(id + 1, |order| order.popped_at[id as usize])
    }

    /// The pop that queued the entry `id`, which is 0 for a start.
    pub fn pop_that_queued(&self, id: EntryId) -> u32 {
        self.queued_before.first_above(id)
    }

    /// Whether an earlier entry holds the same state.
    pub fn is_repeat(&self, id: EntryId) -> bool {
        self.repeats.contains(id)
    }

    /// Whether an entry may hold `state` without having marked it. If not, visited alone tells which entry holds it.
    pub fn may_hold_unmarked(&self, state: StateId) -> bool {
        self.ever_queued.contains(state)
    }

    /// The entries that were waiting once `pop` had queued those in `just_queued`, the next to be popped first. In a
    /// first-in, first-out queue this is a range, so skipping along it costs nothing.
    pub fn waiting_after(&self, pop: u32, just_queued: Range<EntryId>) -> impl Iterator<Item = EntryId> {
        let queued = just_queued.end;
        let Some(order) = &self.order else { return Left(pop..queued) };
        let Some(deque) = &order.deque else {
            let popped_later = order.popped[pop as usize..].iter().copied();
            return Right(Right(popped_later.filter(move |&id| id < queued).take((queued - pop) as usize)));
        };

        // The top of the stack is what this pop last pushed at the front, or else what lay beneath its own entry.
        let mut top = just_queued.rev().find(|&id| self.was_pushed_front(id));
        if top.is_none() && pop > 0 {
            top = deque.below[order.popped[pop as usize - 1] as usize];
        }
        let fronts = std::iter::successors(top, |&id| deque.below[id as usize]);

        let queued_backs = &deque.backs[..deque.backs.partition_point(|&id| id < queued)];
        let popped_backs = queued_backs.partition_point(|&id| order.popped_at[id as usize] <= pop);
        Right(Left(fronts.chain(queued_backs[popped_backs..].iter().copied())))
    }

    /// The first and the last pop of the unbroken run around `pop` whose entries all have the same depth.
    pub fn depth_run(&self, pop: u32) -> (u32, u32) {
        if let Some(PopOrder { depth_runs, .. }) = &self.order {
            let next = depth_runs.partition_point(|run| run.first <= pop);
            let last = depth_runs.get(next).map_or(self.pops(), |run| run.first - 1);
            return (depth_runs[next - 1].first, last);
        }
        let run = self.queued_run(pop - 1);
        (run.start + 1, run.end.min(self.pops()))
    }

    /// The unbroken run of entries around `id` that all have its depth.
    pub fn queued_run(&self, id: EntryId) -> Range<EntryId> {
        let run = self.run_of(id);
        self.depth_runs[run].first..self.depth_runs.get(run + 1).map_or(self.queued(), |next| next.first)
    }

    /// About how much memory the lists take.
    pub fn bytes(&self) -> usize {
        let per_entry = if self.order.is_some() { BYTES_PER_ENTRY + ORDER_BYTES_PER_ENTRY } else { BYTES_PER_ENTRY };
        let runs = self.depth_runs.len() + self.order.as_ref().map_or(0, |order| order.depth_runs.len());
        per_entry * self.states.len() + runs * size_of::<DepthRun>()
    }

    /// Adds an entry that may repeat a state. Returns its id, and the deque that it is still to be put in.
    fn add_varied(&mut self, state: StateId, depth: u32) -> Option<(EntryId, &mut Deque)> {
        let id = self.queued();
        self.push_back(state, depth);
        if !self.ever_queued.insert(state) {
            self.repeats.insert(id);
        }
        let order = self.order.as_mut()?;
        order.popped_at.push(NOT_POPPED);
        Some((id, order.deque.as_mut()?))
    }

    #[inline(never)]
    fn begin_run(&mut self, depth: u32) {
        self.depth_runs.push(DepthRun { first: self.queued(), depth });
        self.back_depth = Some(depth);
    }

    #[inline(never)]
    fn find_front_run(&mut self, id: EntryId) {
        let run = self.run_of(id);
        self.front_depth = self.depth_runs[run].depth;
        self.front_end = self.depth_runs.get(run + 1).map_or(self.queued(), |next| next.first);
    }
}

impl Storage for History {
    #[inline(always)]
    fn push_back(&mut self, state: StateId, depth: u32) {
        if self.back_depth != Some(depth) {
            self.begin_run(depth);
        }
        self.states.push(state);
    }

    fn push_noting_repeats(&mut self, state: StateId, depth: u32) {
        if let Some((id, deque)) = self.add_varied(state, depth) {
            deque.below.push(None);
            deque.backs.push(id);
        }
    }

    fn push_front(&mut self, state: StateId, depth: u32) {
        let (id, deque) = self.add_varied(state, depth).expect("it was made as a deque");
        deque.below.push(deque.top.replace(id));
    }

    /// The front is simply the first entry that has not been popped.
    #[inline(always)]
    fn pop_front(&mut self) -> Option<Entry> {
        let id = self.pops();
        let state = *self.states.get(id as usize)?;
        if id >= self.front_end {
            self.find_front_run(id);
        }
        self.queued_before.push(self.queued());
        Some(Entry { id, state, depth: self.front_depth })
    }

    #[inline(always)]
    fn pop_deque(&mut self) -> Option<Entry> {
        let Some(PopOrder { deque: Some(deque), .. }) = &mut self.order else { return self.pop_front() };
        let id = deque.top.or_else(|| deque.backs.get(deque.backs_popped).copied())?;
        let is_from_backs = deque.top.is_none();
        deque.backs_popped += usize::from(is_from_backs);
        deque.top = deque.below[id as usize];
        Some(self.take(id))
    }

    fn remembered_states(&self) -> &[StateId] {
        &self.states
    }

    fn queued(&self) -> u32 {
        self.queued()
    }

    fn is_empty(&self) -> bool {
        self.pops() == self.queued()
    }

    fn waiting(&self) -> impl Iterator<Item = Entry> {
        (self.pops()..self.queued()).map(|id| self.entry(id))
    }
}
