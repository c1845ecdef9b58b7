//! The queue and visited as they stood at one point of a recording.

use std::ops::Range;

use itertools::Either;

use super::Recording;
use super::cursor::Cursor;
use super::history::History;
use super::observed::{CellChange, InputBoard, MarkLog};
use crate::puzzle::{Map, Move, StateId, Variation};
use crate::search::engine::{Attempt, Ending, Entry, EntryId, Marker, Markers, Pop};

/// Why a cell of visited is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Waiting(EntryId),
    /// Or dropped from a watched queue.
    Popped(EntryId),
    /// Marked during this pop though nothing was queued: by a refused move, or by a watched program.
    Stray(u32),
}

/// The queue and the visited array at one cursor. It copies neither.
#[derive(Clone)]
pub(crate) struct Moment<'a> {
    pub recording: &'a Recording,
    pub cursor: Cursor,
    /// The pop under way or just over, with all its moves; `None` at pop 0.
    pub pop: Option<Pop>,
    history: &'a History,
    markers: &'a Markers,
    /// In place of `markers`, for a watched program: its marks, and the pops whose changes count by now.
    log: Option<(&'a MarkLog, Range<u32>)>,
    just_queued: Range<EntryId>,
    /// The entries of a watched program's pop that [`Self::with_only_queued`] has taken back.
    held_back: Range<EntryId>,
    marks_on_pop: bool,
    keeps_best_depth: bool,
}

impl Recording {
    /// The search as it stood at `cursor`, or at the last recorded pop if that comes first.
    pub fn at(&self, cursor: impl Into<Cursor>) -> Moment<'_> {
        Moment::new(self, cursor.into())
    }
}

impl<'a> Moment<'a> {
    fn new(recording: &'a Recording, wanted: Cursor) -> Self {
        let mut cursor = if wanted.pop > recording.pops() { recording.pops().into() } else { wanted };
        let pop = (cursor.pop > 0).then(|| recording.pop(cursor.pop));
        let attempts = pop.as_ref().map_or(&[][..], |pop| &pop.attempts);
        cursor.moves = cursor.moves.filter(|&tried| (tried as usize) < attempts.len());

        let mut just_queued = recording.queued_by(cursor.pop);
        if let Some(tried) = cursor.moves {
            let queued = attempts[..tried as usize].iter().filter(|attempt| attempt.outcome.is_queued());
            just_queued.end = just_queued.start + queued.count() as u32;
        }
        let marks_on_pop = recording.marks_on_pop();
        let log = recording.observed().map(|observed| (&observed.marks, observed.marks.pops_since_reset(cursor.pop)));
        Self {
            recording,
            cursor,
            pop,
            history: recording.history(),
            markers: recording.markers(),
            log,
            just_queued,
            held_back: 0..0,
            marks_on_pop,
            keeps_best_depth: recording.keeps_best_depth(),
        }
    }

    /// A watched program's pop when it has queued only `count` of its entries. A cursor cannot stand there, since the
    /// program's moves are not known.
    pub fn with_only_queued(&self, count: u32) -> Self {
        let Range { start, end } = self.just_queued;
        let middle = end.min(start + count);
        Self { just_queued: start..middle, held_back: middle..end, ..self.clone() }
    }

    /// The entry that this pop took. `None` at pop 0.
    pub fn current(&self) -> Option<Entry> {
        self.pop.as_ref().map(|pop| pop.entry)
    }

    /// The moves of this pop that have been tried by now.
    pub fn attempts(&self) -> &[Attempt] {
        let all = self.pop.as_ref().map_or(&[][..], |pop| &pop.attempts);
        &all[..self.cursor.moves.map_or(all.len(), |tried| tried as usize)]
    }

    /// How the search ended, if this moment is its end.
    pub fn ending(&self) -> Option<Ending> {
        let is_at_end = self.cursor == self.recording.pops().into();
        if is_at_end { self.recording.ending() } else { None }
    }

    pub fn just_queued(&self) -> Range<EntryId> {
        self.just_queued.clone()
    }

    /// How many entries have been queued by now.
    pub fn queued(&self) -> u32 {
        self.just_queued.end
    }

    /// How many cells of visited are marked, if that follows from the entries: each has marked one.
    pub fn marked_count(&self) -> Option<u32> {
        if let Some((log, _)) = self.log {
            return self.held_back.is_empty().then(|| log.count_at(self.cursor.pop));
        }
        let recording = self.recording;
        let with = recording.variations();
        let is_exact = recording.moves().iter().all(|&step| with.marks_after(step))
            && !with.has(Variation::UnmarkedStart)
            && with.marks_refused().is_none()
            && !self.keeps_best_depth
            && (!recording.projection().forgets() || recording.queued_by(0).len() == 1)
            && !recording.is_trace();
        is_exact.then(|| self.queued())
    }

    /// The board of the search under way. A watched program may have one for each test case, or none.
    pub fn map(&self) -> Option<&'a Map> {
        self.input_board().map(|board| &board.map).or_else(|| self.recording.world().map())
    }

    /// The board of the search under way as a program has read it, with its texts.
    pub fn input_board(&self) -> Option<&'a InputBoard> {
        self.recording.observed()?.board_at(self.cursor.pop)
    }

    /// The first entry of the search under way.
    fn first_entry(&self) -> EntryId {
        match self.recording.observed() {
            Some(observed) => observed.spans[observed.search_at(self.cursor.pop)].starts.start,
            None => 0,
        }
    }

    /// The entries that the search under way has queued by now.
    pub fn entries(&self) -> Range<EntryId> {
        self.first_entry()..self.queued()
    }

    /// The last recorded pop of the search that the cursor is in.
    pub fn last_pop_of_search(&self) -> u32 {
        if let Some(observed) = self.recording.observed()
            && let Some(next) = observed.spans.get(observed.search_at(self.cursor.pop) + 1)
        {
            return next.pops_before;
        }
        self.recording.pops()
    }

    /// The entries that this search has queued by now, in unbroken runs of one depth, the newest run first.
    pub fn runs_of_depth(&self) -> impl Iterator<Item = Range<EntryId>> {
        let first = self.first_entry();
        std::iter::successors(self.run_before(self.queued(), first), move |run| self.run_before(run.start, first))
    }

    /// The run of one depth that ends just before the entry `end`, without any entries before `first`.
    fn run_before(&self, end: EntryId, first: EntryId) -> Option<Range<EntryId>> {
        if end <= first {
            return None;
        }
        let start = self.history.queued_run(end - 1).start;
        Some(start.max(first)..end)
    }

    pub fn queue_len(&self) -> u32 {
        match self.recording.observed() {
            Some(observed) => {
                let held_back = self.held_back.clone().filter(|&id| !self.has_left(id)).count() as u32;
                observed.queue_len_after(self.cursor.pop).saturating_sub(held_back)
            }
            None => self.queued() - self.cursor.pop,
        }
    }

    /// The waiting entries, the next to be popped first.
    pub fn queue(&self) -> impl Iterator<Item = EntryId> + use<'a> {
        let held_back = self.held_back.clone();
        match self.recording.observed() {
            Some(observed) if !held_back.is_empty() => {
                let waiting = observed.waiting_after(self.cursor.pop).filter(move |id| !held_back.contains(id));
                Either::Left(Either::Left(waiting))
            }
            // With no filter, a long queue is skipped through in one go.
            Some(observed) => Either::Left(Either::Right(observed.waiting_after(self.cursor.pop))),
            None => Either::Right(self.history.waiting_after(self.cursor.pop, self.just_queued())),
        }
    }

    pub fn state_of(&self, id: EntryId) -> StateId {
        self.history.state_of(id)
    }

    #[inline]
    pub fn is_popped(&self, id: EntryId) -> bool {
        self.history.popped_at(id) <= self.cursor.pop
    }

    /// Whether the entry has been popped by now, or a watched program has dropped it.
    pub fn has_left(&self, id: EntryId) -> bool {
        self.is_popped(id) || self.dropped_at(id).is_some()
    }

    /// The pop at which a watched program has dropped the entry, if it has by now.
    pub fn dropped_at(&self, id: EntryId) -> Option<u32> {
        self.recording.observed()?.dropped_at(id).filter(|&pop| pop <= self.cursor.pop)
    }

    /// The mark on a cell of visited, if it has one by now.
    #[inline(always)]
    pub fn mark(&self, cell: u32) -> Option<Mark> {
        if let Some((log, pops)) = &self.log {
            return match log.last_change(cell, pops)? {
                (_, CellChange::Marks(id)) if self.held_back.contains(&id) => {
                    self.recording.at(self.cursor.pop - 1).mark(cell)
                }
                (_, CellChange::Marks(id)) if self.has_left(id) => Some(Mark::Popped(id)),
                (_, CellChange::Marks(id)) => Some(Mark::Waiting(id)),
                (pop, CellChange::MarksWithoutEntry) => Some(Mark::Stray(pop)),
                (_, CellChange::Clears) => None,
            };
        }
        match self.markers.get(cell)? {
            Marker::Entry(id) if id >= self.queued() => None,
            Marker::Entry(id) if self.keeps_best_depth => {
                self.mark_by(self.markers.improver(cell, self.queued()).unwrap_or(id))
            }
            Marker::Entry(id) => self.mark_by(id),
            Marker::RefusedMove { pop, step } => self.has_tried(pop, step).then_some(Mark::Stray(pop)),
        }
    }

    /// As `mark(cell).is_some()`, and quicker.
    #[inline(always)]
    pub fn is_marked(&self, cell: u32) -> bool {
        match self.markers.get(cell) {
            Some(Marker::Entry(id)) if !self.marks_on_pop => id < self.queued(),
            None if self.log.is_none() => false,
            _ => self.mark(cell).is_some(),
        }
    }

    /// Whether `cell` has had a mark by now, even if that has gone again.
    pub fn has_been_marked(&self, cell: u32) -> bool {
        match self.log {
            Some((log, _)) => log.first_mark(cell).is_some_and(|pop| pop <= self.cursor.pop),
            None => self.is_marked(cell),
        }
    }

    /// How many of these cells of an array are marked by now.
    #[inline]
    pub fn count_marked(&self, cells: impl Iterator<Item = u32> + Clone) -> usize {
        if !self.marks_on_pop
            && self.log.is_none()
            && let Some(count) = self.markers.count_marked(cells.clone(), self.queued())
        {
            return count;
        }
        cells.filter(|&cell| self.is_marked(cell)).count()
    }

    #[inline(always)]
    fn mark_by(&self, id: EntryId) -> Option<Mark> {
        if self.is_popped(id) {
            Some(Mark::Popped(id))
        } else if self.marks_on_pop {
            None
        } else {
            Some(Mark::Waiting(id))
        }
    }

    /// Whether the entry's state has been reached at a smaller depth by now.
    pub fn is_outdated(&self, id: EntryId) -> bool {
        if !self.keeps_best_depth {
            return false;
        }
        let Some(best) = self.marking_entry(self.state_of(id)) else { return false };
        self.recording.entry(best).depth < self.recording.entry(id).depth
    }

    /// The entry that has marked the cell of `state` by now. If an axis is forgotten, it may hold another state.
    fn marking_entry(&self, state: StateId) -> Option<EntryId> {
        self.mark_for(state)?.entry()
    }

    #[cold]
    fn has_tried(&self, pop: u32, step: Move) -> bool {
        pop < self.cursor.pop || (pop == self.cursor.pop && self.attempts().iter().any(|attempt| attempt.step == step))
    }

    /// The mark on the cell of visited that `state` uses. If an axis is forgotten, another state may have made it.
    pub fn mark_for(&self, state: StateId) -> Option<Mark> {
        self.mark(self.recording.projection().cell(state))
    }

    /// The pop during which `mark` was made.
    pub fn marked_at(&self, mark: Mark) -> u32 {
        match mark {
            Mark::Stray(pop) => pop,
            Mark::Popped(id) if self.marks_on_pop => self.recording.pop_that_took(id).unwrap_or(0),
            Mark::Popped(id) | Mark::Waiting(id) => self.recording.pop_that_queued(id),
        }
    }

    /// The entry that stands for `state` by now: the one with the best depth where that is kept, the one that a
    /// watched program last marked it for, or else the first.
    pub fn entry_of(&self, state: StateId) -> Option<EntryId> {
        if (self.keeps_best_depth || self.log.is_some())
            && let Some(id) = self.marking_entry(state)
            && self.state_of(id) == state
        {
            return Some(id);
        }
        self.first_entry_of(state)
    }

    /// The first entry queued by now that holds `state`.
    pub fn first_entry_of(&self, state: StateId) -> Option<EntryId> {
        if let Some(id) = self.marking_entry(state)
            && self.state_of(id) == state
            && !self.recording.is_repeat(id)
        {
            return Some(id);
        }
        if !self.history.may_hold_unmarked(state) {
            return None;
        }
        self.entries().find(|&id| self.state_of(id) == state)
    }
}

impl Mark {
    pub fn entry(self) -> Option<EntryId> {
        match self {
            Self::Waiting(id) | Self::Popped(id) => Some(id),
            Self::Stray(_) => None,
        }
    }
}
