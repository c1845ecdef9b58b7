//! A search and its whole past, which can be read at any pop.

mod cells;
mod cursor;
mod history;
mod inference;
mod levels;
mod moment;
mod observed;
mod paths;
mod running_totals;
mod slices;
mod vertices;

use std::ops::Range;
use std::sync::{LazyLock, Mutex, MutexGuard};

use smallvec::SmallVec;

use cells::CellCache;
pub(crate) use cursor::Cursor;
pub(crate) use history::History;
use inference::Inferred;
pub(crate) use levels::{Level, Levels};
pub(crate) use moment::{Mark, Moment};
pub(crate) use observed::{
    CellChange, Discipline, Dropped, HeldGraph, HeldGraphs, InputBoard, Likeness, Lineup, MarkLog, Observed, Order,
    ProgramWorld, Pushed, Span,
};
#[cfg(test)]
pub(crate) use running_totals::RunningTotals;
pub(crate) use slices::{Fixed, Slices};
use vertices::EntriesByVertex;
pub(crate) use vertices::{GraphMap, Visit};

use super::engine::run::{self, AnySearch};
use super::engine::{
    Ending, Entry, EntryId, Marker, Markers, MoveOutcome, Pop, PopOutcome, Projection, Settings, Storage as _,
};
use crate::puzzle::{Axes, Coords, Move, Preview, Puzzle, StateId, Variation, Variations, World};

/// A search and everything it has done so far.
pub(crate) struct Recording {
    projection: Projection,
    source: Source,
    /// The few pops that tried no move, each with the reason, in order.
    unexpanded: Vec<Unexpanded>,
    is_cut_short: bool,
    /// The rest is worked out only if a picture asks for it.
    cell_cache: CellCache,
    levels: Mutex<Levels>,
    entries_by_vertex: EntriesByVertex,
    slices: Vec<Slices>,
    /// How many entries `slices` has taken in.
    sliced: u32,
}

/// A pop that tried no move, and why.
struct Unexpanded {
    pop: u32,
    outcome: PopOutcome,
}

/// Where the pops come from.
enum Source {
    /// bfscope's own search of a puzzle.
    Search { puzzle: Puzzle, settings: Settings, run: Box<dyn AnySearch<History, Markers>> },
    /// A learner's printed pops. The settings have the move order that they seem to follow.
    Trace { puzzle: Puzzle, settings: Settings, inferred: Box<Inferred> },
    /// A watched program, whose rules are not known.
    Program { world: Box<ProgramWorld>, observed: Box<Observed> },
}

impl Recording {
    /// A recording that has made no pop yet. [`Self::advance`] runs the search.
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let with = &settings.with;
        let projection = Projection::new(puzzle.schema(), with);
        let puzzle = puzzle.varied(with);
        log::debug!("recording {} {}", projection.declaration(), settings.flags(puzzle.schema()));

        let cells = projection.axes().id_count();
        let pushes_at_front = with.has(Variation::Stack) || puzzle.schema().has_costs();
        let history = History::new(cells, pushes_at_front);
        let run = run::start(&puzzle, settings, projection.clone(), history, Markers::new(cells));
        Self::from_source(Source::Search { puzzle, settings: settings.clone(), run }, projection)
    }

    /// A recording of a learner's program, from the `states` that it popped. `depths` is empty if it printed none.
    pub fn of_trace(puzzle: &Puzzle, states: &[StateId], depths: &[u32]) -> Self {
        let plain = Settings::plain(puzzle.schema());
        let projection = Projection::new(puzzle.schema(), &plain.with);
        let inferred = inference::infer(puzzle, &projection, states, depths);
        let settings = Settings { order: inference::likeliest_order(puzzle, &inferred.history), ..plain };
        let source = Source::Trace { puzzle: puzzle.clone(), settings, inferred: Box::new(inferred) };
        Self::from_source(source, projection)
    }

    /// A recording of a watched program.
    pub fn of_program(world: ProgramWorld, mut observed: Observed) -> Self {
        let marked = std::mem::take(&mut observed.marks.first_marked);
        let projection = Projection::of_axes(&world.axes, &Variations::NONE);
        let source = Source::Program { world: Box::new(world), observed: Box::new(observed) };
        let mut recording = Self::from_source(source, projection);
        for slices in &mut recording.slices {
            slices.extend(marked.iter().copied(), |_, _| true);
        }
        recording
    }

    fn from_source(source: Source, projection: Projection) -> Self {
        let slices = Slices::all_of(projection.axes());
        Self {
            projection,
            source,
            unexpanded: Vec::new(),
            is_cut_short: false,
            cell_cache: CellCache::default(),
            levels: Mutex::default(),
            entries_by_vertex: EntriesByVertex::default(),
            slices,
            sliced: 0,
        }
    }

    /// Records up to `pops` more pops.
    pub fn advance(&mut self, pops: u32) {
        if self.is_cut_short {
            return;
        }
        let until = self.pops().saturating_add(pops);
        let Source::Search { run, .. } = &mut self.source else { return };
        while run.storage().pops() < until
            && let Some((_, outcome)) = run.advance(until - run.storage().pops())
        {
            if outcome != PopOutcome::Expanded {
                self.unexpanded.push(Unexpanded { pop: run.storage().pops(), outcome });
            }
        }
    }

    /// Brings [`Self::slices`] up to date. Only pictures need them, so `advance` leaves them be.
    pub fn index_slices(&mut self) {
        if self.observed().is_some() {
            return;
        }
        // Cells are marked in the order in which the entries are queued or, under `mark-on-pop`, popped.
        let marks_on_pop = self.marks_on_pop();
        let first = self.sliced;
        let end = if marks_on_pop { self.pops() } else { self.history().queued_after(self.pops()) };

        let mut all_slices = std::mem::take(&mut self.slices);
        let nth_entry = |nth: u32| if marks_on_pop { self.popped(nth + 1).id } else { nth };
        let cells = (first..end).map(|nth| self.projection.cell(self.history().state_of(nth_entry(nth))));
        let is_marker = |index, cell| self.markers().get(cell) == Some(Marker::Entry(nth_entry(first + index as u32)));
        for slices in &mut all_slices {
            slices.extend(cells.clone(), is_marker);
        }
        self.slices = all_slices;
        self.sliced = end;
    }

    /// The slices that keep these axes fixed. `None` if the array cannot be cut that way.
    pub fn slices(&self, fixed: Fixed) -> Option<&Slices> {
        self.slices.iter().find(|slices| slices.fixed == fixed)
    }

    /// The entries by depth, brought up to date.
    pub fn levels(&self) -> MutexGuard<'_, Levels> {
        let mut levels = self.levels.lock().expect("nothing panics while it holds the lock");
        levels.catch_up(self.history());
        levels
    }

    /// Records no more, unless the search has ended anyway.
    pub fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.projection.axes().bytes()
            + self.history().bytes()
            + self.markers().bytes()
            + size_of_val(self.unexpanded.as_slice())
    }

    pub(super) fn history(&self) -> &History {
        match &self.source {
            Source::Search { run, .. } => run.storage(),
            Source::Trace { inferred, .. } => &inferred.history,
            Source::Program { observed, .. } => &observed.history,
        }
    }

    pub(super) fn markers(&self) -> &Markers {
        static NONE: LazyLock<Markers> = LazyLock::new(|| Markers::new(0));
        match &self.source {
            Source::Search { run, .. } => run.marks(),
            Source::Trace { inferred, .. } => &inferred.markers,
            Source::Program { .. } => &NONE,
        }
    }

    /// `Some` for a watched program.
    pub fn observed(&self) -> Option<&Observed> {
        if let Source::Program { observed, .. } = &self.source { Some(observed) } else { None }
    }

    /// Whether a watched program uses its queue this way.
    pub fn is_used_as(&self, discipline: Discipline) -> bool {
        self.observed().is_some_and(|observed| observed.discipline == discipline)
    }

    /// Whether its searches are on different boards, as those of a program with test cases are.
    pub fn has_several_maps(&self) -> bool {
        self.observed().is_some_and(|observed| observed.boards.len() > 1)
    }

    pub fn marks_on_pop(&self) -> bool {
        match self.observed() {
            Some(observed) => observed.marks_on_pop,
            None => self.variations().has(Variation::MarkOnPop),
        }
    }

    /// What the states look like.
    pub fn world(&self) -> &dyn World {
        match &self.source {
            Source::Search { puzzle, .. } | Source::Trace { puzzle, .. } => puzzle,
            Source::Program { world, .. } => world.as_ref(),
        }
    }

    /// What a watched program's states look like, without the memory that its pops take.
    pub fn into_program_world(self) -> Option<ProgramWorld> {
        if let Source::Program { world, .. } = self.source { Some(*world) } else { None }
    }

    pub fn axes(&self) -> &Axes {
        self.world().axes()
    }

    /// The rules that the search follows, and how it applies them. Only a watched program has none.
    pub fn rules(&self) -> Option<(&Puzzle, &Settings)> {
        match &self.source {
            Source::Search { puzzle, settings, .. } | Source::Trace { puzzle, settings, .. } => {
                Some((puzzle, settings))
            }
            Source::Program { .. } => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.rules().map(|(puzzle, _)| puzzle)
    }

    /// Whether an id means the same state in both. A watched program numbers its states in its own way.
    pub fn shares_ids_with(&self, other: &Self) -> bool {
        self.puzzle().zip(other.puzzle()).is_some_and(|(own, other)| own.is_clone_of(other))
    }

    /// Whether it begins with the entries and the pops of `earlier`. Their states may have other ids.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_same_state = |(&now, &before): (&StateId, &StateId)| self.coords(now) == earlier.coords(before);
        let is_same_pop = |pop| pop <= self.pops() && self.popped(pop).id == earlier.popped(pop).id;
        self.states().len() >= earlier.states().len()
            && self.states().iter().zip(earlier.states()).all(is_same_state)
            && (1..=earlier.pops()).all(is_same_pop)
    }

    /// The moves that each pop tries, in their order. Empty where they are not known.
    pub fn moves(&self) -> &[Move] {
        self.rules().map_or(&[], |(_, settings)| settings.order.moves())
    }

    /// Where a move would put the pieces, and what stands in its way. Empty where the moves are not known.
    pub fn preview(&self, from: StateId, step: Move) -> Preview {
        self.puzzle().map(|puzzle| puzzle.rules().preview(from, step)).unwrap_or_default()
    }

    /// The mistakes that the search has been told to make.
    pub fn variations(&self) -> &Variations {
        static NONE: Variations = Variations::NONE;
        self.rules().map_or(&NONE, |(_, settings)| &settings.with)
    }

    pub fn projection(&self) -> &Projection {
        &self.projection
    }

    pub fn is_stack(&self) -> bool {
        self.variations().has(Variation::Stack) || self.is_used_as(Discipline::Stack)
    }

    /// Whether visited has a cell for each cell of a flat board, and no other.
    pub fn has_visited_like_board(&self) -> bool {
        let has_map = self.world().map().is_some_and(|map| map.floors == 1 && !map.is_line());
        has_map && self.axes().is_one_grid() && !self.projection().forgets()
    }

    /// Whether a depth is a cost: some move is free, or a program goes by its own costs.
    pub fn has_costs(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.schema().has_costs())
            || self.observed().is_some_and(|observed| observed.has_costs)
    }

    /// Whether entries go in at both ends.
    pub fn is_deque(&self) -> bool {
        match &self.source {
            Source::Search { puzzle, .. } => puzzle.schema().has_costs() && !self.is_stack(),
            Source::Trace { .. } => false,
            Source::Program { observed, .. } => observed.discipline == Discipline::Deque,
        }
    }

    /// Whether the entry `id` went in at the front of a deque.
    pub fn was_pushed_front(&self, id: EntryId) -> bool {
        if !self.is_deque() {
            return false;
        }
        match self.observed() {
            Some(observed) => observed.at_front.contains(id),
            None => self.history().was_pushed_front(id),
        }
    }

    pub fn keeps_best_depth(&self) -> bool {
        match &self.source {
            Source::Search { puzzle, settings, .. } => puzzle.schema().keeps_best_depth(&settings.with),
            Source::Trace { .. } | Source::Program { .. } => false,
        }
    }

    /// Whether a state is rightly queued again when a cheaper way to it is found.
    pub fn may_requeue(&self) -> bool {
        self.keeps_best_depth() || self.is_used_as(Discipline::Heap) || self.is_used_as(Discipline::Deque)
    }

    /// Whether only the pops are known, and the queue and visited are inferred from them.
    pub fn is_trace(&self) -> bool {
        matches!(self.source, Source::Trace { .. })
    }

    /// `None` while there are pops left to record.
    pub fn ending(&self) -> Option<Ending> {
        match &self.source {
            Source::Search { run, .. } => run.ending().or(self.is_cut_short.then_some(Ending::CutShort)),
            Source::Trace { .. } => Some(Ending::TraceEnds),
            Source::Program { observed, .. } => Some(Ending::Watched { is_complete: observed.is_complete }),
        }
    }

    pub fn answer(&self) -> Option<i64> {
        self.ending()?.answer(self.puzzle()?.schema())
    }

    /// How many pops have been recorded.
    pub fn pops(&self) -> u32 {
        self.history().pops()
    }

    pub fn coords(&self, state: StateId) -> Coords {
        self.axes().coords(state)
    }

    /// The state of each entry.
    pub fn states(&self) -> &[StateId] {
        self.history().remembered_states()
    }

    pub fn entry(&self, id: EntryId) -> Entry {
        self.history().entry(id)
    }

    /// Whether an earlier entry holds the same state.
    pub fn is_repeat(&self, id: EntryId) -> bool {
        match self.observed() {
            Some(observed) => observed.repeats.contains(id),
            None => self.history().is_repeat(id),
        }
    }

    pub fn queue_len_after(&self, pop: u32) -> u32 {
        match self.observed() {
            Some(observed) => observed.queue_len_after(pop),
            None => self.history().queued_after(pop) - pop,
        }
    }

    /// The entries that `pop` queued; for pop 0, the starts.
    pub fn queued_by(&self, pop: u32) -> Range<EntryId> {
        let history = self.history();
        let start = if pop == 0 { 0 } else { history.queued_after(pop - 1) };
        let end = match self.observed() {
            Some(observed) => observed.queued_after(pop),
            None => history.queued_after(pop),
        };
        start..end
    }

    pub fn pop_that_queued(&self, id: EntryId) -> u32 {
        self.history().pop_that_queued(id)
    }

    pub fn pop_that_took(&self, id: EntryId) -> Option<u32> {
        let pop = self.history().popped_at(id);
        (pop <= self.pops()).then_some(pop)
    }

    /// The entry that `pop` took, for `pop` from 1 to [`Self::pops`].
    pub fn popped(&self, pop: u32) -> Entry {
        self.history().popped(pop)
    }

    /// The first and the last pop of the unbroken run around `pop` whose entries all have the same depth.
    pub fn depth_run(&self, pop: u32) -> (u32, u32) {
        self.history().depth_run(pop)
    }

    /// `pop`, with what became of each of its moves.
    pub fn pop(&self, pop: u32) -> Pop {
        let entry = self.popped(pop);
        let outcome = self.outcome_of(pop);
        let Some((puzzle, settings)) = self.rules() else {
            return Pop { entry, outcome, attempts: SmallVec::new() };
        };
        let queued = self.queued_by(pop).map(|id| self.entry(id)).map(|entry| (entry.state, entry.depth));
        let mut explained = Pop::explain(puzzle, &settings.order, entry, outcome, queued);
        if self.is_trace() {
            self.note_never_popped(&mut explained);
        }
        explained
    }

    fn outcome_of(&self, pop: u32) -> PopOutcome {
        match self.unexpanded.binary_search_by_key(&pop, |unexpanded| unexpanded.pop) {
            Ok(index) => self.unexpanded[index].outcome,
            Err(_) => PopOutcome::Expanded,
        }
    }

    /// A trace marks only the states that it pops, so it cannot tell that a move to any other found it marked.
    fn note_never_popped(&self, pop: &mut Pop) {
        for attempt in &mut pop.attempts {
            if let MoveOutcome::Seen(state) = attempt.outcome
                && self.markers().get(self.projection.cell(state)).is_none()
            {
                attempt.outcome = MoveOutcome::NeverPopped(state);
            }
        }
    }
}
