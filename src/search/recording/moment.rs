use std::cmp::Ordering;
use std::ops::Range;

use itertools::Either;

use super::Recording;
use super::history::History;
use super::observed::{CellChange, InputBoard, MarkLog};
use crate::puzzle::{Map, Move, StateId, Variation};
use crate::search::engine::{Attempt, Ending, Entry, EntryId, Marker, Markers, Pop};

/// A point in time: within or after a pop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) struct Cursor {
    pub pop: u32,
    /// How many moves of that pop have been tried; `None` once it is over.
    pub moves: Option<u8>,
}

impl From<u32> for Cursor {
    fn from(pop: u32) -> Self {
        Self { pop, moves: None }
    }
}

impl Ord for Cursor {
    /// A pop that is over comes after each of its moves.
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |cursor: &Self| (cursor.pop, cursor.moves.is_none(), cursor.moves);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Cursor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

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
        cursor.moves = cursor.moves.filter(|&tried| usize::from(tried) < attempts.len());

        let mut just_queued = recording.queued_by(cursor.pop);
        if let Some(tried) = cursor.moves {
            let queued = attempts[..tried.into()].iter().filter(|attempt| attempt.outcome.is_queued());
            just_queued.end = just_queued.start + queued.count() as u32;
        }
        let marks_on_pop = recording.marks_on_pop();
        let log = recording.observed().map(|observed| (&observed.marks, observed.marks.pops_since_reset(cursor.pop)));
        let (history, markers) = (recording.history(), recording.markers());
        let keeps_best_depth = recording.keeps_best_depth();
        Self { recording, cursor, pop, history, markers, log, just_queued, marks_on_pop, keeps_best_depth }
    }

    pub fn current(&self) -> Option<Entry> {
        self.pop.as_ref().map(|pop| pop.entry)
    }

    /// The moves of this pop that have been tried by now.
    pub fn attempts(&self) -> &[Attempt] {
        let all = self.pop.as_ref().map_or(&[][..], |pop| &pop.attempts);
        &all[..self.cursor.moves.map_or(all.len(), usize::from)]
    }

    /// How the search ended, if this moment is its end.
    pub fn ending(&self) -> Option<Ending> {
        self.recording.ending().filter(|_| self.cursor == self.recording.pops().into())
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
            return Some(log.count_at(self.cursor.pop));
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
        self.recording.observed().map_or(0, |observed| observed.spans[observed.search_at(self.cursor.pop)].starts.start)
    }

    /// The entries that the search under way has queued by now.
    pub fn entries(&self) -> Range<EntryId> {
        self.first_entry()..self.queued()
    }

    /// The last recorded pop of the search that the cursor is in.
    pub fn last_pop_of_search(&self) -> u32 {
        let next = self.recording.observed().and_then(|each| each.spans.get(each.search_at(self.cursor.pop) + 1));
        next.map_or(self.recording.pops(), |span| span.pops_before)
    }

    /// The entries that this search has queued by now, in unbroken runs of one depth, the newest run first.
    pub fn runs_of_depth(&self) -> impl Iterator<Item = Range<EntryId>> {
        let first = self.first_entry();
        let ending_at =
            move |end: EntryId| (end > first).then(|| self.history.queued_run(end - 1).start.max(first)..end);
        std::iter::successors(ending_at(self.queued()), move |run| ending_at(run.start))
    }

    pub fn queue_len(&self) -> u32 {
        self.recording.observed().map_or(self.queued() - self.cursor.pop, |each| each.queue_len_after(self.cursor.pop))
    }

    /// The waiting entries, the next to be popped first.
    pub fn queue(&self) -> impl Iterator<Item = EntryId> + use<'a> {
        match self.recording.observed() {
            Some(observed) => Either::Left(observed.waiting_after(self.cursor.pop)),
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
                (_, CellChange::Marks(id)) if self.has_left(id) => Some(Mark::Popped(id)),
                (_, CellChange::Marks(id)) => Some(Mark::Waiting(id)),
                (pop, CellChange::Strays) => Some(Mark::Stray(pop)),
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
        let quickly = (!self.marks_on_pop && self.log.is_none())
            .then(|| self.markers.count_marked(cells.clone(), self.queued()))
            .flatten();
        quickly.unwrap_or_else(|| cells.filter(|&cell| self.is_marked(cell)).count())
    }

    #[inline(always)]
    fn mark_by(&self, id: EntryId) -> Option<Mark> {
        if self.is_popped(id) { Some(Mark::Popped(id)) } else { (!self.marks_on_pop).then_some(Mark::Waiting(id)) }
    }

    /// Whether the entry's state has been reached at a smaller depth by now.
    pub fn is_outdated(&self, id: EntryId) -> bool {
        self.keeps_best_depth
            && self
                .mark_for(self.state_of(id))
                .and_then(Mark::entry)
                .is_some_and(|best| self.recording.entry(best).depth < self.recording.entry(id).depth)
    }

    #[cold]
    fn has_tried(&self, pop: u32, step: Move) -> bool {
        pop < self.cursor.pop || pop == self.cursor.pop && self.attempts().iter().any(|attempt| attempt.step == step)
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
        let best = self
            .mark_for(state)
            .and_then(Mark::entry)
            .filter(|&id| (self.keeps_best_depth || self.log.is_some()) && self.state_of(id) == state);
        best.or_else(|| self.first_entry_of(state))
    }

    /// The first entry queued by now that holds `state`.
    pub fn first_entry_of(&self, state: StateId) -> Option<EntryId> {
        let marker = self.mark_for(state).and_then(Mark::entry);
        let marker = marker.filter(|&id| self.state_of(id) == state && !self.recording.is_repeat(id));
        let search_all = || self.entries().find(|&id| self.state_of(id) == state);
        marker.or_else(|| self.history.may_hold_unmarked(state).then(search_all)?)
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
