//! A search and its whole past, which can be read at any pop.

mod history;
mod inference;
mod levels;
mod moment;
mod observed;
mod running_totals;
mod slices;

use std::ops::Range;
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock};

use smallvec::SmallVec;

pub(crate) use history::History;
use inference::Inferred;
pub(crate) use levels::{Level, Levels};
pub(crate) use moment::{Cursor, Mark, Moment};
pub(crate) use observed::{
    CellChange, Discipline, Dropped, InputBoard, Likeness, Lineup, MarkLog, Observed, Order, ProgramWorld, Pushed, Span,
};
#[cfg(test)]
pub(crate) use running_totals::RunningTotals;
pub(crate) use slices::{Fixed, Slices};

use super::engine::run::{self, AnySearch};
use super::engine::{
    Bits, Ending, Entry, EntryId, Marker, Markers, MoveOutcome, Pop, PopOutcome, Projection, Settings, Storage as _,
    reachable,
};
use crate::puzzle::{
    Axes, Cell, Coords, Goal, Move, Paint, Preview, Puzzle, StateId, Transition, Variation, Variations, World,
};

/// A search and everything it has done so far.
pub(crate) struct Recording {
    projection: Projection,
    source: Source,
    /// The few pops that tried no move, each with the reason, in order.
    unexpanded: Vec<(u32, PopOutcome)>,
    is_cut_short: bool,
    /// These four are worked out only if a picture asks for them.
    possible: OnceLock<Option<Bits>>,
    reachable: OnceLock<Option<Bits>>,
    goal_cells: OnceLock<Vec<Cell>>,
    levels: Mutex<Levels>,
    slices: Vec<Slices>,
    /// How many entries `slices` has taken in.
    sliced: u32,
}

/// Where the pops come from.
enum Source {
    /// bfscope's own search of a puzzle.
    Search(Puzzle, Settings, Box<dyn AnySearch<History, Markers>>),
    /// A learner's printed pops. The settings have the move order that they seem to follow.
    Trace(Puzzle, Settings, Box<Inferred>),
    /// A watched program, whose rules are not known.
    Program(Box<ProgramWorld>, Box<Observed>),
}

impl Recording {
    /// A recording that has made no pop yet. [`Self::advance`] runs the search.
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let with = &settings.with;
        let (puzzle, projection) = (puzzle.varied(with), Projection::new(puzzle.schema(), with));
        log::debug!("recording {} {}", projection.declaration(), settings.flags(puzzle.schema()));
        let history =
            History::new(projection.axes().id_count(), with.has(Variation::Stack) || puzzle.schema().has_costs());
        let run =
            run::start(&puzzle, settings, projection.clone(), history, Markers::new(projection.axes().id_count()));
        Self::from_source(Source::Search(puzzle, settings.clone(), run), projection)
    }

    /// A recording of a learner's program, from the `states` that it popped. `depths` is empty if it printed none.
    pub fn of_trace(puzzle: &Puzzle, states: &[StateId], depths: &[u32]) -> Self {
        let plain = Settings::plain(puzzle.schema());
        let projection = Projection::new(puzzle.schema(), &plain.with);
        let inferred = inference::infer(puzzle, &projection, states, depths);
        let settings = Settings { order: inference::likeliest_order(puzzle, &inferred.history), ..plain };
        Self::from_source(Source::Trace(puzzle.clone(), settings, Box::new(inferred)), projection)
    }

    /// A recording of a watched program.
    pub fn of_program(world: ProgramWorld, mut observed: Observed) -> Self {
        let marked = std::mem::take(&mut observed.marks.first_marked);
        let projection = Projection::of_axes(&world.axes, &Variations::NONE);
        let mut recording = Self::from_source(Source::Program(Box::new(world), Box::new(observed)), projection);
        for slices in &mut recording.slices {
            slices.extend(marked.iter().copied(), |_, _| true);
        }
        recording
    }

    fn from_source(source: Source, projection: Projection) -> Self {
        let axes = projection.axes();
        let has_layers_last = axes.layer_axes().is_some() && !axes.has_floors();
        let ways = [(Fixed::Leading, axes.is_pair() || axes.has_floors()), (Fixed::Trailing, has_layers_last)];
        let slices = ways.into_iter().filter(|way| way.1).map(|(fixed, _)| Slices::new(axes, fixed)).collect();
        Self {
            projection,
            source,
            unexpanded: Vec::new(),
            is_cut_short: false,
            possible: OnceLock::new(),
            reachable: OnceLock::new(),
            goal_cells: OnceLock::new(),
            levels: Mutex::default(),
            slices,
            sliced: 0,
        }
    }

    /// Records up to `pops` more pops.
    pub fn advance(&mut self, pops: u32) {
        let until = self.pops().saturating_add(pops);
        let (Source::Search(.., run), false) = (&mut self.source, self.is_cut_short) else { return };
        while run.storage().pops() < until
            && let Some((_, outcome)) = run.advance(until - run.storage().pops())
        {
            if outcome != PopOutcome::Expanded {
                self.unexpanded.push((run.storage().pops(), outcome));
            }
        }
    }

    /// Brings [`Self::slices`] up to date. Only pictures need them, so `advance` leaves them be.
    pub fn index_slices(&mut self) {
        if self.observed().is_some() {
            return;
        }
        let (mut all, first, marks_on_pop) = (std::mem::take(&mut self.slices), self.sliced, self.marks_on_pop());
        let end = if marks_on_pop { self.pops() } else { self.history().queued_after(self.pops()) };
        let entry = |nth: u32| if marks_on_pop { self.popped(nth + 1).id } else { nth };
        let cells = (first..end).map(|nth| self.projection.cell(self.history().state_of(entry(nth))));
        let is_marker = |index, cell| self.markers().get(cell) == Some(Marker::Entry(entry(first + index as u32)));
        for slices in &mut all {
            slices.extend(cells.clone(), is_marker);
        }
        (self.slices, self.sliced) = (all, end);
    }

    /// `None` if the array cannot be cut that way.
    pub fn slices(&self, fixed: Fixed) -> Option<&Slices> {
        self.slices.iter().find(|slices| slices.fixed == fixed)
    }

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
            Source::Search(.., run) => run.storage(),
            Source::Trace(.., inferred) => &inferred.history,
            Source::Program(_, observed) => &observed.history,
        }
    }

    pub(super) fn markers(&self) -> &Markers {
        static NONE: LazyLock<Markers> = LazyLock::new(|| Markers::new(0));
        match &self.source {
            Source::Search(.., run) => run.marks(),
            Source::Trace(.., inferred) => &inferred.markers,
            Source::Program(..) => &NONE,
        }
    }

    /// `Some` for a watched program.
    pub fn observed(&self) -> Option<&Observed> {
        if let Source::Program(_, observed) = &self.source { Some(observed) } else { None }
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
        self.observed().map_or(self.variations().has(Variation::MarkOnPop), |observed| observed.marks_on_pop)
    }

    /// What the states look like.
    pub fn world(&self) -> &dyn World {
        match &self.source {
            Source::Search(puzzle, ..) | Source::Trace(puzzle, ..) => puzzle,
            Source::Program(world, _) => world.as_ref(),
        }
    }

    /// What a watched program's states look like, without the memory that its pops take.
    pub fn into_program_world(self) -> Option<ProgramWorld> {
        if let Source::Program(world, _) = self.source { Some(*world) } else { None }
    }

    pub fn axes(&self) -> &Axes {
        self.world().axes()
    }

    /// The rules that the search follows, and how it applies them. Only a watched program has none.
    pub fn rules(&self) -> Option<(&Puzzle, &Settings)> {
        match &self.source {
            Source::Search(puzzle, settings, _) | Source::Trace(puzzle, settings, _) => Some((puzzle, settings)),
            Source::Program(..) => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.rules().map(|(puzzle, _)| puzzle)
    }

    /// Whether an id means the same state in both. A watched program numbers its states in its own way.
    pub fn shares_ids_with(&self, other: &Self) -> bool {
        self.puzzle().zip(other.puzzle()).is_some_and(|(own, other)| own.is_clone_of(other))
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

    /// Whether entries go in at both ends.
    pub fn is_deque(&self) -> bool {
        match &self.source {
            Source::Search(puzzle, ..) => puzzle.schema().has_costs() && !self.is_stack(),
            Source::Trace(..) => false,
            Source::Program(_, observed) => observed.discipline == Discipline::Deque,
        }
    }

    /// Whether the entry `id` went in at the front of a deque.
    pub fn was_pushed_front(&self, id: EntryId) -> bool {
        let is_at_front = |observed: &Observed| observed.at_front.contains(id);
        self.is_deque() && self.observed().map_or_else(|| self.history().was_pushed_front(id), is_at_front)
    }

    pub fn keeps_best_depth(&self) -> bool {
        matches!(&self.source, Source::Search(puzzle, settings, _) if puzzle.schema().keeps_best_depth(&settings.with))
    }

    /// Whether a state is rightly queued again when a cheaper way to it is found.
    pub fn may_requeue(&self) -> bool {
        self.keeps_best_depth() || self.is_used_as(Discipline::Heap) || self.is_used_as(Discipline::Deque)
    }

    /// Whether only the pops are known, and the queue and visited are inferred from them.
    pub fn is_trace(&self) -> bool {
        matches!(self.source, Source::Trace(..))
    }

    /// `None` while there are pops left to record.
    pub fn ending(&self) -> Option<Ending> {
        match &self.source {
            Source::Search(.., run) => run.ending().or(self.is_cut_short.then_some(Ending::CutShort)),
            Source::Trace(..) => Some(Ending::TraceEnds),
            Source::Program(_, observed) => Some(Ending::Watched { is_complete: observed.is_complete }),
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
        self.observed().map_or_else(|| self.history().is_repeat(id), |observed| observed.repeats.contains(id))
    }

    pub fn queue_len_after(&self, pop: u32) -> u32 {
        self.observed().map_or_else(|| self.history().queued_after(pop) - pop, |observed| observed.queue_len_after(pop))
    }

    /// The entries that `pop` queued; for pop 0, the starts.
    pub fn queued_by(&self, pop: u32) -> Range<EntryId> {
        let history = self.history();
        let end = self.observed().map_or_else(|| history.queued_after(pop), |observed| observed.queued_after(pop));
        pop.checked_sub(1).map_or(0, |before| history.queued_after(before))..end
    }

    pub fn pop_that_queued(&self, id: EntryId) -> u32 {
        self.history().pop_that_queued(id)
    }

    pub fn pop_that_took(&self, id: EntryId) -> Option<u32> {
        Some(self.history().popped_at(id)).filter(|&pop| pop <= self.pops())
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
        let skipped = self.unexpanded.binary_search_by_key(&pop, |&(at, _)| at);
        let outcome = skipped.map_or(PopOutcome::Expanded, |found| self.unexpanded[found].1);
        let Some((puzzle, settings)) = self.rules() else {
            return Pop { entry: self.popped(pop), outcome, attempts: SmallVec::new() };
        };
        let queued = self.queued_by(pop).map(|id| self.entry(id)).map(|entry| (entry.state, entry.depth));
        let mut explained = Pop::explain(puzzle, &settings.order, self.popped(pop), outcome, queued);
        if !self.is_trace() {
            return explained;
        }
        for attempt in &mut explained.attempts {
            if let MoveOutcome::Seen(state) = attempt.outcome
                && self.markers().get(self.projection.cell(state)).is_none()
            {
                attempt.outcome = MoveOutcome::NeverPopped(state);
            }
        }
        explained
    }

    pub fn parent(&self, id: EntryId) -> Option<Entry> {
        let has_none = match &self.source {
            Source::Search(..) => false,
            Source::Trace(.., inferred) => inferred.unexplained.contains(id),
            Source::Program(_, observed) => observed.is_start(id),
        };
        Some(self.pop_that_queued(id)).filter(|&pop| pop > 0 && !has_none).map(|pop| self.popped(pop))
    }

    /// The entry `id`, its parent, and so on back to a start.
    pub fn ancestry(&self, id: EntryId) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(self.entry(id)), |at| self.parent(at.id))
    }

    /// The moves of the answer, if there is one.
    pub fn solution(&self) -> Option<Vec<Move>> {
        let Some(Ending::Solved { last, winning_move, .. }) = self.ending() else { return None };
        let mut path: Vec<StateId> =
            last.into_iter().flat_map(|id| self.ancestry(id)).map(|entry| entry.state).collect();
        path.reverse();
        Some(self.moves_along(&path).into_iter().chain(winning_move).collect())
    }

    /// The cheapest move that leads from each of `states` to the next.
    pub fn moves_along(&self, states: &[StateId]) -> Vec<Move> {
        let Some(puzzle) = self.puzzle() else { return Vec::new() };
        let between = |&[from, to]: &[StateId; 2]| {
            let leads_on = |step: &Move| puzzle.rules().attempt(from, *step) == Transition::Leads(to);
            self.moves().iter().copied().filter(leads_on).min_by_key(|step| step.cost())
        };
        states.array_windows().filter_map(between).collect()
    }

    /// Whether the rules allow a way from a start to `state`. `None` if the rules are not known, or there are too many
    /// states to tell.
    pub fn is_reachable(&self, state: StateId) -> Option<bool> {
        self.reachable.get_or_init(|| reachable(self.puzzle()?)).as_ref().map(|states| states.contains(state))
    }

    /// A state that uses `cell` of visited. If several do, it prefers a goal, and then a possible one that is like `like`.
    pub fn state_for(&self, cell: u32, like: StateId) -> StateId {
        const MAX_TRIED: u32 = 4096;
        let world = self.world();
        let projection = &self.projection;
        let axes = self.axes();
        let nearest = projection.state_at(cell, like);
        if !projection.forgets() || axes.is_set() {
            return nearest;
        }
        let forgotten = axes.forgetting(|axis| projection.keeps(axis));
        let others = (0..forgotten.id_count().min(MAX_TRIED)).filter_map(|other| {
            let mut values = axes.coords(nearest).0;
            for (axis, value) in forgotten.coords(other).0.into_iter().enumerate() {
                values[axis] = if projection.keeps(axis) { values[axis] } else { value };
            }
            axes.id(&values)
        });
        let possible = std::iter::once(nearest).chain(others).filter(|&state| world.is_possible(state));
        possible.min_by_key(|&state| !world.is_goal(state)).unwrap_or(nearest)
    }

    /// Whether each state has its own cell of visited, which only queueing or popping that state marks.
    pub fn loses_no_state(&self) -> bool {
        self.projection.is_whole() && self.variations().marks_refused().is_none() && self.observed().is_none()
    }

    /// The cells on which the first piece may reach a goal state.
    pub fn goal_cells(&self) -> &[Cell] {
        const MAX_CELLS: usize = 32;
        let world = self.world();
        let (Goal::State, Some(map)) = (world.goal(), world.map()) else { return &[] };
        self.goal_cells.get_or_init(|| {
            let goals = world.goals();
            let exits = map.symbols.iter().filter(|symbol| symbol.look.paint == Paint::Goal && goals.is_empty());
            let cells = goals.iter().map(|goal| goal.cell).chain(exits.flat_map(|symbol| map.grid.find(symbol.byte)));
            cells.take(MAX_CELLS).collect()
        })
    }

    /// Returns a test of whether any possible state uses a cell of the visited array. The other cells are hatched.
    pub fn possible_cells(&self) -> impl Fn(u32) -> bool {
        /// With at most this many states, the answers are worked out once and kept.
        const MAX_CACHED: u32 = 1 << 20;
        let world = self.world();
        let states = self.axes().id_count();
        let cached = self.possible.get_or_init(|| {
            (states <= MAX_CACHED && !self.axes().is_set()).then(|| {
                let mut cells = Bits::default();
                for state in (0..states).filter(|&state| world.is_possible(state)) {
                    cells.insert(self.projection.cell(state));
                }
                cells
            })
        });
        let fronts = self.axes().fronts().len() as u32;
        move |cell| match cached {
            Some(cells) => cells.contains(cell),
            None if self.projection.is_whole() => world.is_possible(cell),
            None => fronts == 0 || self.projection.forgets() || world.is_possible(cell * fronts),
        }
    }
}
