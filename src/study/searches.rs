//! The one or two searches that are shown together, under one cursor.

use super::compare::{Difference, DifferenceFinder, Judgement};
use super::finding::Finding;
use super::trace::{Checked, Trace, Verdict};
use crate::program::events::Exit;
use crate::program::infer::{Known, Watched};
use crate::puzzle::{Fault, MoveOrder, Puzzle, StateId};
use crate::scenario::{BoardSearch, Program, Scenario, StepSize, Subject};
use crate::search::{Cursor, Ending, Recording, Settings};

/// One search, together with the watched run that it comes from if a learner's program made it.
pub(crate) struct Search {
    pub recording: Recording,
    pub watched: Option<Watched>,
}

impl From<Recording> for Search {
    fn from(recording: Recording) -> Self {
        Self { recording, watched: None }
    }
}

/// Everything that is recorded for one scenario, and the result of comparing it.
pub(crate) struct Searches {
    /// One search, or the one to go by and then the one that is held against it. An index into this is a *side*.
    recordings: Vec<Recording>,
    /// The watched run behind each recording, if there is one.
    runs: Vec<Option<Watched>>,
    comparison: Comparison,
}

/// What the last search is held against.
enum Comparison {
    Nothing,
    /// The search beside it, pop by pop.
    PopByPop(DifferenceFinder),
    /// The rules, for a learner's printed pops. Their order of moves is their own affair.
    Trace(Box<Checked>),
    /// The rules, for a watched program, if the user has named its puzzle.
    Run(Verdict),
}

impl From<Recording> for Searches {
    fn from(recording: Recording) -> Self {
        Self::of([recording.into()], Comparison::Nothing)
    }
}

impl Searches {
    /// The memory that the recordings may take together. One right search of the largest array fits.
    pub const MAX_BYTES: usize = 640 << 20;

    /// Fails if the scenario's board is not valid.
    pub fn new(scenario: &Scenario) -> Result<Self, Fault> {
        match &scenario.subject {
            Subject::Board(search) => Self::of_board(search, scenario.compare),
            Subject::Run(program) => Ok(Self::of_program(program, scenario.compare)),
        }
    }

    /// Any two searches, compared pop by pop.
    pub fn pair(right: Search, changed: Search) -> Self {
        Self::of([right, changed], Comparison::PopByPop(DifferenceFinder::default()))
    }

    fn of(sides: impl IntoIterator<Item = Search>, comparison: Comparison) -> Self {
        let (recordings, runs) = sides.into_iter().map(|side| (side.recording, side.watched)).unzip();
        Self { recordings, runs, comparison }
    }

    fn of_board(search: &BoardSearch, compare: bool) -> Result<Self, Fault> {
        let puzzle = Puzzle::new(&search.board)?;
        let own = Recording::new(&puzzle, &search.settings).into();
        if !compare || !search.is_changed() {
            return Ok(Self::of([own], Comparison::Nothing));
        }
        let baseline = search.settings.baseline(search.board.kind.schema());
        Ok(Self::pair(Recording::new(&puzzle, &baseline).into(), own))
    }

    /// A trace beside the right search.
    pub fn of_trace(puzzle: &Puzzle, trace: Trace) -> Self {
        let (recording, checked) = trace.into_recording(puzzle);
        let right = right_search_in_order_of(&recording, puzzle);
        Self::of([right, recording.into()], Comparison::Trace(checked.into()))
    }

    /// A watched run, with the right search beside it if the user has named its puzzle and `compare` is set.
    pub fn of_program(program: &Program, compare: bool) -> Self {
        Self::of_watched(Watched::new(program.run.clone(), &program.overrides), compare)
    }

    /// The same, for a run whose searches have been found.
    pub fn of_watched(mut watched: Watched, compare: bool) -> Self {
        let (verdict, known) = Verdict::on(&watched);
        let right = match &known {
            Some(known) if compare && verdict.checked().is_some() => {
                Some(right_search_in_order_of(&first_pops(&watched, known), &known.puzzle))
            }
            _ => None,
        };
        // A graph is drawn as the program holds it, which may not be as the input has it.
        let known = known.filter(|known| known.puzzle.board().graph.is_none());
        let own = Search { recording: watched.take_recording(known), watched: Some(watched) };
        Self::of(right.into_iter().chain([own]), Comparison::Run(verdict))
    }

    /// The run that the scenario is about.
    pub fn watched(&self) -> Option<&Watched> {
        self.watched_at(self.own_side())
    }

    pub fn watched_at(&self, side: usize) -> Option<&Watched> {
        self.runs.get(side)?.as_ref()
    }

    pub fn verdict(&self) -> &Verdict {
        if let Comparison::Run(verdict) = &self.comparison { verdict } else { &Verdict::None }
    }

    /// Whether a printed trace stands beside the right search.
    pub fn has_trace(&self) -> bool {
        matches!(self.comparison, Comparison::Trace(_))
    }

    /// Records and compares up to `pops` more pops.
    pub fn advance(&mut self, pops: u32) {
        for recording in &mut self.recordings {
            recording.advance(pops);
            recording.index_slices();
        }
        if self.recordings.iter().map(Recording::bytes).sum::<usize>() > Self::MAX_BYTES {
            self.cut_short();
        }
        if let (Comparison::PopByPop(finder), [right, changed]) = (&mut self.comparison, &self.recordings[..]) {
            finder.advance(right, changed, pops);
        }
    }

    /// Records no more.
    pub fn cut_short(&mut self) {
        for recording in &mut self.recordings {
            recording.cut_short();
        }
    }

    pub fn is_done(&self) -> bool {
        self.recordings.iter().all(|recording| recording.ending().is_some())
            && self.finder().is_none_or(DifferenceFinder::is_done)
    }

    /// Whether the last pop is known: all is recorded, and no program is still running.
    pub fn is_final(&self) -> bool {
        self.is_done() && self.watched().is_none_or(|watched| watched.run.exit != Exit::Running)
    }

    pub fn is_cut_short(&self) -> bool {
        self.recordings.iter().any(|recording| recording.ending() == Some(Ending::CutShort))
    }

    pub fn recordings(&self) -> &[Recording] {
        &self.recordings
    }

    /// The search that the scenario asks for; beside a trace, the right one.
    pub fn own(&self) -> &Recording {
        &self.recordings[self.own_side()]
    }

    /// Whether an id means the same state on both sides.
    pub fn shares_ids(&self, one: usize, other: usize) -> bool {
        one == other || self.recordings[one].shares_ids_with(&self.recordings[other])
    }

    /// Whether each side is that of `earlier`, with any more pops.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.recordings.len() == earlier.recordings.len()
            && self.recordings.iter().zip(&earlier.recordings).all(|(now, earlier)| now.continues(earlier))
    }

    pub fn own_side(&self) -> usize {
        if self.has_trace() { 0 } else { self.recordings.len() - 1 }
    }

    /// The scenario's own search, or the right one once a changed search has ended before `pop`.
    pub fn still_running_at(&self, pop: u32) -> &Recording {
        match self.compared() {
            Some((right, changed)) if changed.ending().is_some() && pop > changed.pops() => right,
            _ => self.own(),
        }
    }

    fn finder(&self) -> Option<&DifferenceFinder> {
        if let Comparison::PopByPop(finder) = &self.comparison { Some(finder) } else { None }
    }

    /// The two searches, if they are compared pop by pop: the right one, and the changed one.
    pub fn compared(&self) -> Option<(&Recording, &Recording)> {
        match self.comparison {
            Comparison::PopByPop(_) => Some((&self.recordings[0], &self.recordings[1])),
            _ => None,
        }
    }

    /// What the rules say of a trace or of a run.
    pub fn checked(&self) -> Option<&Checked> {
        match &self.comparison {
            Comparison::Trace(checked) => Some(checked),
            Comparison::Run(verdict) => verdict.checked(),
            Comparison::Nothing | Comparison::PopByPop(_) => None,
        }
    }

    pub fn difference(&self) -> Option<Difference> {
        self.finder()?.found()
    }

    pub fn judgement(&self) -> Option<Judgement> {
        let (right, changed) = self.compared()?;
        Judgement::of(right, changed, self.finder()?)
    }

    /// The first difference between the searches, or the first pop that breaks the rules.
    pub fn first_error(&self) -> Option<Finding<'_>> {
        match self.compared() {
            Some((right, changed)) => Some(Finding::of_difference(self.difference()?, right, changed)),
            None => Finding::of_check(self.checked()?),
        }
    }

    /// Where [`Self::first_error`] shows.
    pub fn first_error_at(&self) -> Option<Cursor> {
        self.first_error()?.at
    }

    /// What a watched program was seen to do, in the order of the pops.
    pub fn observations(&self) -> impl Iterator<Item = Finding<'_>> {
        self.watched().into_iter().flat_map(Finding::observed_in)
    }

    /// The last pop of a program that crashed or was stopped.
    pub fn failed_pop(&self) -> Option<u32> {
        self.watched()?.run.has_failed().then(|| self.own().pops())
    }

    /// How many pops the longer search has recorded so far.
    pub fn pops(&self) -> u32 {
        self.recordings.iter().map(Recording::pops).max().unwrap_or(0)
    }

    /// The searches that made `pop`.
    pub fn running_at(&self, pop: u32) -> impl DoubleEndedIterator<Item = &Recording> {
        self.recordings.iter().filter(move |recording| (1..=recording.pops()).contains(&pop))
    }

    /// The most moves that any of the searches tried in `pop`.
    fn moves_in(&self, pop: u32) -> u32 {
        self.running_at(pop).map(|recording| recording.pop(pop).attempts.len() as u32).max().unwrap_or(0)
    }

    /// `cursor`, limited to what has been recorded. Once every move of its pop has been tried, `moves` is `None`, so
    /// that cursors for the same moment are equal.
    pub fn settled(&self, cursor: Cursor) -> Cursor {
        if cursor.pop > self.pops() {
            return self.pops().into();
        }
        Cursor { moves: cursor.moves.filter(|&tried| tried < self.moves_in(cursor.pop)), ..cursor }
    }

    pub fn step_forward(&self, cursor: Cursor, size: StepSize) -> Cursor {
        let Cursor { pop, moves } = self.settled(cursor);
        let next = if moves.is_some() { pop } else { pop + 1 };
        self.settled(match size {
            StepSize::Move => Cursor { pop: next, moves: Some(moves.map_or(0, |tried| tried + 1)) },
            StepSize::Pop => next.into(),
            StepSize::Depth => self.pops_of_same_depth(next).map_or(next, |(_, last)| last).into(),
        })
    }

    pub fn step_back(&self, cursor: Cursor, size: StepSize) -> Cursor {
        let Cursor { pop, moves } = self.settled(cursor);
        match (size, moves.unwrap_or(self.moves_in(pop)).checked_sub(1)) {
            (StepSize::Move, Some(tried)) => Cursor { pop, moves: Some(tried) },
            (StepSize::Move | StepSize::Pop, _) => pop.saturating_sub(1).into(),
            (StepSize::Depth, _) => self.pops_of_same_depth(pop).map_or(0, |(first, _)| first - 1).into(),
        }
    }

    /// The first and the last of the pops around `pop` that have its depth, in the first search that made `pop`.
    fn pops_of_same_depth(&self, pop: u32) -> Option<(u32, u32)> {
        Some(self.running_at(pop).next()?.depth_run(pop))
    }
}

/// The correct search, trying its moves in the order that a learner's pops seem to follow.
fn right_search_in_order_of(learners: &Recording, puzzle: &Puzzle) -> Search {
    let settings = Settings { order: MoveOrder::new(learners.moves()), ..Settings::plain(puzzle.schema()) };
    Recording::new(puzzle, &settings).into()
}

/// The start of a run as a trace of its puzzle.
fn first_pops(watched: &Watched, known: &Known) -> Recording {
    /// Enough to show the order of the moves.
    const POPS: usize = 300;
    let kept = (1..).zip(watched.pops()).filter(|&(pop, _)| !watched.discards(pop));
    let states: Vec<StateId> = kept.map_while(|(_, (entry, _))| known.states[entry as usize]).take(POPS).collect();
    Recording::of_trace(&known.puzzle, &states, &[])
}
