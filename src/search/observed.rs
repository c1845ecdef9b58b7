//! The searches of a watched program, as its probe saw them. Unlike ours, they may be many, may leave entries in the
//! queue, and may take marks back.

use std::ops::Range;

use super::history::History;
use super::queue::Storage as _;
use super::{Bits, EntryId, MarkLog};
use crate::puzzle::{InputBoard, StateId};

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

#[derive(Clone, Copy)]
pub(crate) struct Pushed {
    pub state: StateId,
    pub depth: u32,
    /// How many pops came before it.
    pub after: u32,
    pub is_at_front: bool,
}

#[derive(Default)]
pub(crate) struct Observed {
    pub(super) history: History,
    /// The queue's variable.
    pub name: String,
    /// Never empty.
    pub spans: Vec<Span>,
    pub discipline: Discipline,
    /// Each entry that is popped, in that order, and after each search's pops the entries that it leaves behind.
    leaving_order: Vec<EntryId>,
    /// Per search: how many entries the earlier ones left behind.
    left_before: Vec<u32>,
    /// The entries whose state their own search had queued before.
    pub(super) repeats: Bits,
    pub(super) at_front: Bits,
    pub marks: MarkLog,
    pub marks_on_pop: bool,
    pub is_complete: bool,
    /// The boards in the input, and each search's index among them. Empty if there is none to draw.
    pub boards: Vec<InputBoard>,
    pub board_of_search: Vec<usize>,
    /// Per search: the extents of its array, by axis. Empty if they are not known.
    pub extents: Vec<Vec<u64>>,
    /// Whether it ever queues a state that is on a wall.
    pub enters_walls: bool,
}

impl Observed {
    /// `pops` has the entry that each pop took.
    pub fn new(
        pushed: impl Iterator<Item = Pushed> + Clone,
        pops: &[EntryId],
        mut spans: Vec<Span>,
        discipline: Discipline,
    ) -> Self {
        spans.resize(spans.len().max(1), Span::default());
        let mut observed = Self { spans, discipline, ..Self::default() };
        // Per state: one more than the last entry that held it.
        let mut last_holder = vec![0; pushed.clone().map(|each| each.state as usize + 1).max().unwrap_or(0)];
        let mut upcoming = (0..).zip(pushed).peekable();
        for pop in 0..=pops.len() {
            while let Some((id, each)) = upcoming.next_if(|(_, each)| each.after as usize <= pop) {
                observed.history.push_noting_repeats(each.state, each.depth);
                let first = observed.spans[observed.search_of_entry(id)].starts.start;
                if std::mem::replace(&mut last_holder[each.state as usize], id + 1) > first {
                    observed.repeats.insert(id);
                }
                if each.is_at_front {
                    observed.at_front.insert(id);
                }
            }
            if let Some(&id) = pops.get(pop) {
                observed.history.take(id);
            }
        }
        observed.order_leavers(pops);
        observed
    }

    fn order_leavers(&mut self, pops: &[EntryId]) {
        let (mut first_unleft, mut left) = (0, 0);
        for search in 0..self.spans.len() {
            let next = self.spans.get(search + 1);
            let (pops_end, end) =
                next.map_or((pops.len() as u32, self.history.queued()), |next| (next.pops_before, next.starts.start));
            self.left_before.push(left);
            self.leaving_order.extend(&pops[self.spans[search].pops_before as usize..pops_end as usize]);
            let never_popped = |id: &EntryId| self.history.popped_at(*id) as usize > pops.len();
            let mut leavers: Vec<EntryId> = (first_unleft..end).filter(never_popped).collect();
            match self.discipline {
                Discipline::Queue => {}
                Discipline::Stack => leavers.reverse(),
                Discipline::Deque => {
                    leavers.sort_by_key(|&id| if self.at_front.contains(id) { -i64::from(id) } else { id.into() });
                }
                Discipline::Heap => leavers.sort_by_key(|&id| self.history.entry(id).depth),
            }
            (first_unleft, left) = (end, left + leavers.len() as u32);
            self.leaving_order.extend(leavers);
        }
    }

    /// The index of the search that made `pop`. Pop 0 belongs to the first.
    pub fn search_at(&self, pop: u32) -> usize {
        self.spans.partition_point(|span| span.pops_before < pop).saturating_sub(1)
    }

    fn search_of_entry(&self, id: EntryId) -> usize {
        self.spans.partition_point(|span| span.starts.start <= id).saturating_sub(1)
    }

    pub fn is_start(&self, id: EntryId) -> bool {
        self.spans[self.search_of_entry(id)].starts.contains(&id)
    }

    /// How many entries have been queued when `pop` is over. The next search's starts come only with its first pop.
    pub(super) fn queued_after(&self, pop: u32) -> u32 {
        let next = self.spans.get(self.search_at(pop) + 1).filter(|next| next.pops_before == pop);
        next.map_or_else(|| self.history.queued_after(pop), |next| next.starts.start)
    }

    pub(super) fn queue_len_after(&self, pop: u32) -> u32 {
        self.queued_after(pop) - pop - self.left_before[self.search_at(pop)]
    }

    /// The next to be popped first.
    pub(super) fn waiting_after(&self, pop: u32) -> impl Iterator<Item = EntryId> + use<'_> {
        let (queued, gone) = (self.queued_after(pop), pop + self.left_before[self.search_at(pop)]);
        let later = self.leaving_order[gone as usize..].iter().copied();
        later.filter(move |&id| id < queued).take(self.queue_len_after(pop) as usize)
    }

    pub fn board_at(&self, pop: u32) -> Option<&InputBoard> {
        self.boards.get(self.board_of_search.get(self.search_at(pop)).copied().unwrap_or(0))
    }

    pub fn extent_at(&self, pop: u32, axis: usize) -> Option<u64> {
        self.extents.get(self.search_at(pop))?.get(axis).copied()
    }
}
