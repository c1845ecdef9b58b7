//! The searches of a watched program, as its probe saw them. Unlike ours, they may be many, may leave entries in the
//! queue, and may take marks back.

mod held_graphs;
mod input_board;
mod lineup;
mod mark_log;
mod world;

use std::ops::Range;

use itertools::{Either, Itertools as _};
use rustc_hash::FxHashMap;

pub(crate) use held_graphs::{HeldGraph, HeldGraphs};
pub(crate) use input_board::InputBoard;
pub(crate) use lineup::{Dropped, Lineup, Order};
pub(crate) use mark_log::{CellChange, MarkLog};
pub(crate) use world::{Likeness, ProgramWorld};

use super::history::History;
use crate::puzzle::StateId;
use crate::search::engine::{Bits, EntryId, Storage as _};

/// How a queue is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Discipline {
    #[default]
    Queue,
    Stack,
    /// Pushed at both ends, as in a 0-1 search.
    Deque,
    Heap,
}

/// Where one of the searches on a timeline begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub pops_before: u32,
    pub starts: Range<EntryId>,
}

impl Span {
    /// The index among `spans` of the search that makes `pop`, which counts from 1. Pop 0 belongs to the first.
    pub fn index_at(spans: &[Self], pop: u32) -> usize {
        spans.partition_point(|span| span.pops_before < pop).saturating_sub(1)
    }
}

/// One entry, as a watched program pushed it.
#[derive(Clone, Copy)]
pub(crate) struct Pushed {
    pub state: StateId,
    pub depth: u32,
    /// How many pops came before it.
    pub after: u32,
    pub is_at_front: bool,
    /// Whether it and later entries repeat no state that was queued before it.
    pub starts_afresh: bool,
}

/// What a watched program did with one queue and its visited.
#[derive(Default)]
pub(crate) struct Observed {
    pub(super) history: History,
    /// The queue's variable.
    pub name: String,
    /// Where each search begins. Never empty.
    pub spans: Vec<Span>,
    pub discipline: Discipline,
    /// Every entry, in the order in which they are popped or dropped.
    leaving_order: Vec<EntryId>,
    /// For each entry that is dropped, in that order: the first pop without it.
    drop_pops: Vec<u32>,
    /// The first pop without each dropped entry, by its id.
    gone_at: FxHashMap<EntryId, u32>,
    /// `None` if the entries stand in the order in which they leave.
    pub lineup: Option<Lineup>,
    /// The entries whose state their own search had queued before, since visited was last cleared.
    pub(super) repeats: Bits,
    pub(super) at_front: Bits,
    pub marks: MarkLog,
    pub marks_on_pop: bool,
    /// Whether the depths are costs that the program has worked out.
    pub has_costs: bool,
    pub is_complete: bool,
    /// The boards in the input, and each search's index among them. Empty if there is none to draw.
    pub boards: Vec<InputBoard>,
    pub board_of_search: Vec<usize>,
    pub graphs: HeldGraphs,
    /// Per search: the extents of its array, by axis. Empty if they are not known.
    pub extents: Vec<Vec<u64>>,
    /// Whether it ever queues a state that is on a wall.
    pub enters_walls: bool,
}

impl Observed {
    /// `pops` has the entry that each pop took, and `dropped` all the others.
    pub fn new(
        pushed: impl Iterator<Item = Pushed> + Clone,
        pops: &[EntryId],
        dropped: &[Dropped],
        mut spans: Vec<Span>,
        discipline: Discipline,
    ) -> Self {
        if spans.is_empty() {
            spans.push(Span::default());
        }
        let mut observed = Self { spans, discipline, ..Self::default() };
        observed.replay(pushed, pops);
        observed.note_departures(pops, dropped);
        observed
    }

    /// Makes the pushes and the pops in their order, to fill `history`, `repeats` and `at_front`.
    fn replay(&mut self, pushed: impl Iterator<Item = Pushed> + Clone, pops: &[EntryId]) {
        let state_count = pushed.clone().map(|push| push.state as usize + 1).max().unwrap_or(0);
        // Per state: one more than the last entry that held it.
        let mut last_holder = vec![0; state_count];
        let mut first_that_counts = 0;
        let mut upcoming = (0..).zip(pushed).peekable();
        for pop in 0..=pops.len() {
            while let Some((id, push)) = upcoming.next_if(|(_, push)| push.after as usize <= pop) {
                self.history.push_noting_repeats(push.state, push.depth);
                if push.starts_afresh {
                    first_that_counts = id;
                }
                let first_of_search = self.spans[self.search_of_entry(id)].starts.start;
                if last_holder[push.state as usize] > first_of_search.max(first_that_counts) {
                    self.repeats.insert(id);
                }
                last_holder[push.state as usize] = id + 1;
                if push.is_at_front {
                    self.at_front.insert(id);
                }
            }
            if let Some(&id) = pops.get(pop) {
                self.history.take(id);
            }
        }
    }

    /// Notes in which order the entries leave the queue, and when the dropped ones are gone.
    fn note_departures(&mut self, pops: &[EntryId], dropped: &[Dropped]) {
        let by_pops = (1..).zip(pops.iter().copied());
        let by_drops = dropped.iter().map(|dropped| (dropped.pops_before, dropped.entry));
        let in_order = by_pops.merge_by(by_drops, |(pop, _), (pops_before, _)| pop <= pops_before);
        self.leaving_order = in_order.map(|(_, id)| id).collect();

        let gone = dropped.iter().filter(|dropped| dropped.gone_at != u32::MAX);
        self.drop_pops = gone.clone().map(|dropped| dropped.gone_at).collect();
        self.gone_at = gone.map(|dropped| (dropped.entry, dropped.gone_at)).collect();
    }

    /// The first pop at which the entry `id` is gone, if it leaves the queue without being popped.
    pub fn dropped_at(&self, id: EntryId) -> Option<u32> {
        self.gone_at.get(&id).copied()
    }

    /// How many entries have left the queue without a pop when `pop` is over.
    pub fn dropped_by(&self, pop: u32) -> u32 {
        self.drop_pops.partition_point(|&gone_at| gone_at <= pop) as u32
    }

    /// The index of the search that made `pop`. Pop 0 belongs to the first.
    pub fn search_at(&self, pop: u32) -> usize {
        Span::index_at(&self.spans, pop)
    }

    pub(super) fn search_of_entry(&self, id: EntryId) -> usize {
        self.spans.partition_point(|span| span.starts.start <= id).saturating_sub(1)
    }

    pub fn is_start(&self, id: EntryId) -> bool {
        self.spans[self.search_of_entry(id)].starts.contains(&id)
    }

    /// How many entries have been queued when `pop` is over. The next search's starts come only with its first pop.
    pub(super) fn queued_after(&self, pop: u32) -> u32 {
        match self.spans.get(self.search_at(pop) + 1) {
            Some(next) if next.pops_before == pop => next.starts.start,
            _ => self.history.queued_after(pop),
        }
    }

    pub(super) fn queue_len_after(&self, pop: u32) -> u32 {
        self.queued_after(pop) - pop - self.dropped_by(pop)
    }

    /// The entries that wait when `pop` is over, the next to be popped first.
    pub(super) fn waiting_after(&self, pop: u32) -> impl Iterator<Item = EntryId> + use<'_> {
        let queued = self.queued_after(pop);
        let later = self.leaving_order[(pop + self.dropped_by(pop)) as usize..].iter().copied();
        let waiting = later.filter(move |&id| id < queued).take(self.queue_len_after(pop) as usize);
        let Some(lineup) = &self.lineup else { return Either::Left(waiting) };
        let mut waiting = waiting.collect_vec();
        lineup.sort(&mut waiting, pop, &self.at_front);
        Either::Right(waiting.into_iter())
    }

    pub fn board_at(&self, pop: u32) -> Option<&InputBoard> {
        let index = self.board_of_search.get(self.search_at(pop)).copied().unwrap_or(0);
        self.boards.get(index)
    }

    pub fn extent_at(&self, pop: u32, axis: usize) -> Option<u64> {
        self.extents.get(self.search_at(pop))?.get(axis).copied()
    }
}
