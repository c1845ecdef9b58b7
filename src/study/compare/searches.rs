//! The one or two searches that are shown together, under one cursor.

use super::difference::{Difference, DifferenceFinder, Divergence, Judgement};
use crate::program::infer::{Known, Watched};
use crate::puzzle::{Fault, Puzzle, StateId};
use crate::scenario::{Program, Scenario, StepSize};
use crate::search::{Cursor, Ending, Recording, Settings};
use crate::study::trace::{Checked, PopError, Trace, Verdict};

pub(crate) struct Searches {
    /// One search, or the right one and then a changed one or a learner's.
    recordings: Vec<Recording>,
    finder: DifferenceFinder,
    checked: Option<Checked>,
    /// The watched run, if this is one, and the puzzle that it was checked against.
    watched: Option<(Watched, Option<Puzzle>)>,
    verdict: Verdict,
}

impl Searches {
    /// The memory that the recordings may take together. One right search of the largest array fits.
    pub const MAX_BYTES: usize = 640 << 20;

    pub fn new(scenario: &Scenario) -> Result<Self, Fault> {
        if let Some(program) = &scenario.program {
            return Ok(Self::of_program(program, scenario.compare));
        }
        let (puzzle, baseline) = (Puzzle::new(&scenario.board)?, scenario.baseline());
        let recordings =
            baseline.iter().chain([&scenario.settings]).map(|each| Recording::new(&puzzle, each)).collect();
        Ok(Self {
            recordings,
            finder: DifferenceFinder::default(),
            checked: None,
            watched: None,
            verdict: Verdict::None,
        })
    }

    /// A trace beside the right search, which takes on the trace's move order.
    pub fn of_trace(puzzle: &Puzzle, trace: Trace) -> Self {
        let (recording, checked) = trace.into_recording(puzzle);
        let recordings = vec![Recording::new(puzzle, recording.settings()), recording];
        Self {
            recordings,
            finder: DifferenceFinder::default(),
            checked: Some(checked),
            watched: None,
            verdict: Verdict::None,
        }
    }

    /// A watched run, with the right search beside it if the user has named its puzzle and `compare` is set.
    fn of_program(program: &Program, compare: bool) -> Self {
        let mut watched = Watched::new(program.run.clone(), &program.overrides);
        let (verdict, known) = Verdict::on(&watched);
        let checked = verdict.checked().cloned();
        let judged_by = known.as_ref().filter(|_| checked.is_some());
        let puzzle = judged_by.map(|known| known.puzzle.clone());
        let in_its_order = |known: &Known| {
            let kept = (1..).zip(watched.pops()).filter(|&(pop, _)| !watched.discards(pop));
            let popped = kept.map_while(|(_, (entry, _))| known.states[entry as usize]).take(300).collect::<Vec<_>>();
            let Settings { order, .. } = Recording::of_trace(&known.puzzle, &popped, &[]).settings().clone();
            Recording::new(&known.puzzle, &Settings { order, ..Settings::plain(known.puzzle.schema()) })
        };
        let right = judged_by.filter(|_| compare).map(in_its_order);
        let recordings = right.into_iter().chain([watched.take_recording(known)]).collect();
        Self { recordings, finder: DifferenceFinder::default(), checked, watched: Some((watched, puzzle)), verdict }
    }

    pub fn watched(&self) -> Option<&Watched> {
        self.watched.as_ref().map(|(watched, _)| watched)
    }

    /// The run, if the recording with this index is its own.
    pub fn watched_at(&self, side: usize) -> Option<&Watched> {
        self.watched().filter(|_| side == self.own_side())
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The puzzle by whose rules the pops were checked.
    pub fn rules(&self) -> &Puzzle {
        self.watched.as_ref().and_then(|(_, puzzle)| puzzle.as_ref()).unwrap_or(self.own().puzzle())
    }

    /// Whether a printed trace stands beside the right search.
    pub fn has_trace(&self) -> bool {
        self.checked.is_some() && self.watched.is_none()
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
        if let (None, [right, changed]) = (&self.checked, self.recordings.as_slice()) {
            self.finder.advance(right, changed, pops);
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
            && (self.compared().is_none() || self.finder.is_done())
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

    /// The right search and the changed one.
    pub fn compared(&self) -> Option<(&Recording, &Recording)> {
        match (&self.checked, self.recordings.as_slice()) {
            (None, [right, changed]) => Some((right, changed)),
            _ => None,
        }
    }

    pub fn checked(&self) -> Option<&Checked> {
        self.checked.as_ref()
    }

    pub fn difference(&self) -> Option<Difference> {
        self.finder.found()
    }

    pub fn judgement(&self) -> Option<Judgement> {
        self.compared().and_then(|(right, changed)| Judgement::of(right, changed, &self.finder))
    }

    /// Where the first difference or the trace's first error is, and the state that it is about.
    pub fn alarm(&self) -> Option<(Cursor, Option<StateId>)> {
        if let Some(Difference { cursor, how }) = self.difference() {
            return Some(match how {
                Divergence::SharesCell { state, .. }
                | Divergence::StrayMark { state, .. }
                | Divergence::KeepsFirstMark(state)
                | Divergence::Requeues(state) => (cursor, Some(state)),
                _ => (cursor, None),
            });
        }
        let checked = self.checked.as_ref()?;
        let finding = checked.finding.as_ref()?;
        let axes = self.rules().axes();
        let state = match &finding.error {
            PopError::Impossible(coords) => axes.id(&coords.0),
            PopError::Unreachable(state)
            | PopError::Overtaken { state, .. }
            | PopError::WrongDepth { state, .. }
            | PopError::MissingAxis { state, .. }
            | PopError::GoalPassed { state, .. }
            | PopError::Missed { state, .. } => Some(*state),
            PopError::OutOfOrder { waiting, .. } => Some(*waiting),
            PopError::WrongAnswer { .. } | PopError::NumberForWord(_) => None,
        };
        let pop = if self.has_trace() { checked.states_to_finding } else { finding.pop.min(checked.pops) };
        Some((pop.into(), state))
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

    fn moves_in(&self, pop: u32) -> u8 {
        self.running_at(pop).map(|recording| recording.pop(pop).attempts.len() as u8).max().unwrap_or(0)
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
            StepSize::Depth => {
                self.running_at(next).next().map_or(next, |recording| recording.depth_run(next).1).into()
            }
        })
    }

    pub fn step_back(&self, cursor: Cursor, size: StepSize) -> Cursor {
        let Cursor { pop, moves } = self.settled(cursor);
        match (size, moves.unwrap_or(self.moves_in(pop)).checked_sub(1)) {
            (StepSize::Move, Some(tried)) => Cursor { pop, moves: Some(tried) },
            (StepSize::Move | StepSize::Pop, _) => pop.saturating_sub(1).into(),
            (StepSize::Depth, _) => {
                self.running_at(pop).next().map_or(0, |recording| recording.depth_run(pop).0 - 1).into()
            }
        }
    }
}
