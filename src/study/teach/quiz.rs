//! A question about what the search does next.

use std::sync::Arc;

use itertools::Itertools as _;

use crate::puzzle::{Move, StateId};
use crate::scenario::{Ask, OwnQuestion, Question};
use crate::search::{Attempt, Cursor, MoveOutcome, Pop, Recording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    State(StateId),
    Move(Move),
    /// No move at all is queued.
    NoMove,
    /// One of the choices of a teacher's question.
    Nth(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quiz {
    pub question: Ask,
    /// What is on screen while the class thinks, and what once the answer is out.
    pub asked_at: Cursor,
    pub revealed_at: Cursor,
    /// The move that [`Question::Marked`] is about.
    pub step: Option<Move>,
    /// Offered as buttons. Any other state can be clicked in a pane.
    pub choices: Vec<Choice>,
    pub right: Vec<Choice>,
}

impl Quiz {
    /// How many states are offered as buttons, as in a usual multiple-choice question.
    const STATE_CHOICES: usize = 4;
    /// The most moves that any puzzle on a grid has.
    const MAX_MOVES: usize = 12;

    /// A question about `pop`: `wanted`, or else one that has a wrong answer too. `None` if there is no such.
    pub fn about(recording: &Recording, pop: u32, wanted: Question) -> Option<Self> {
        if !(1..=recording.pops()).contains(&pop) {
            return None;
        }
        let report = recording.pop(pop);
        // Nothing on screen tells where a program's next search starts.
        let starts_next_search = report.entry.id >= recording.queued_by(pop - 1).end;
        if starts_next_search {
            return None;
        }
        [wanted, Question::Queued, Question::NextPop]
            .into_iter()
            .filter_map(|question| match question {
                Question::NextPop => Some(Self::next_pop(recording, pop, &report)),
                Question::Queued => Self::queued(recording, pop, &report),
                Question::Marked => Self::marked(recording, pop, &report),
            })
            .find(|quiz| quiz.choices.len() > 1)
    }

    pub fn own(own: &Arc<OwnQuestion>, at: Cursor) -> Self {
        Self {
            question: Ask::Own(Arc::clone(own)),
            asked_at: at,
            revealed_at: at,
            step: None,
            choices: (0..own.choices.len()).map(Choice::Nth).collect(),
            right: vec![Choice::Nth(own.right)],
        }
    }

    /// `None` for a teacher's own question.
    pub fn kind(&self) -> Option<Question> {
        self.question.kind()
    }

    fn next_pop(recording: &Recording, pop: u32, report: &Pop) -> Self {
        let before = recording.at(pop - 1);
        let waiting = before.just_queued().rev().chain(before.queue().take(Self::STATE_CHOICES));
        let others = waiting.map(|id| before.state_of(id)).chain(before.current().map(|entry| entry.state));
        Self {
            question: Ask::Search(Question::NextPop),
            asked_at: before.cursor,
            revealed_at: pop.into(),
            step: None,
            choices: Self::state_choices(recording, report.entry.state, others),
            right: vec![Choice::State(report.entry.state)],
        }
    }

    fn queued(recording: &Recording, pop: u32, report: &Pop) -> Option<Self> {
        if report.attempts.is_empty() {
            return None;
        }
        let queued = report.attempts.iter().filter(|attempt| attempt.outcome.is_queued());
        let moves = recording.puzzle()?.rules().moves(report.entry.state, recording.moves());
        let moves = moves.iter().copied().unique_by(|step| (step.letter, step.vertex)).collect_vec();
        // The edges of a vertex may be any number.
        if moves.len() > Self::MAX_MOVES {
            return None;
        }
        Some(Self {
            question: Ask::Search(Question::Queued),
            asked_at: Cursor { pop, moves: Some(0) },
            revealed_at: pop.into(),
            step: None,
            choices: moves.into_iter().map(Choice::Move).chain([Choice::NoMove]).collect(),
            right: queued
                .map(|attempt| attempt.step)
                .unique_by(|step| (step.letter, step.vertex))
                .map(Choice::Move)
                .collect(),
        })
    }

    fn marked(recording: &Recording, pop: u32, report: &Pop) -> Option<Self> {
        // The name of an edge would be the answer.
        if recording.axes().is_graph() {
            return None;
        }
        let (index, attempt) = (0..)
            .zip(&report.attempts)
            .filter(|&(index, attempt)| makes_new_mark(recording, Cursor { pop, moves: Some(index) }, attempt))
            .last()?;
        let right = attempt.outcome.state()?;
        let others = report.attempts.iter().filter_map(|other| other.outcome.state());
        let near = neighbour(recording, right).into_iter().chain(others).chain([report.entry.state]);
        let after = |moves| recording.at(Cursor { pop, moves: Some(moves) }).cursor;
        Some(Self {
            question: Ask::Search(Question::Marked),
            asked_at: after(index),
            revealed_at: after(index + 1),
            step: Some(attempt.step),
            choices: Self::state_choices(recording, right, near),
            right: vec![Choice::State(right)],
        })
    }

    /// The right state and a few others, sorted by their coordinates so that the order does not give the answer away.
    fn state_choices(recording: &Recording, right: StateId, others: impl Iterator<Item = StateId>) -> Vec<Choice> {
        let states = std::iter::once(right).chain(others).unique_by(|&state| recording.projection().cell(state));
        states.take(Self::STATE_CHOICES).sorted_by_key(|&state| recording.coords(state).0).map(Choice::State).collect()
    }

    pub fn is_right(&self, picks: &[Choice], recording: &Recording) -> bool {
        let cell = |state| recording.projection().cell(state);
        match (self.kind(), picks, self.right.as_slice()) {
            (Some(Question::Marked), [Choice::State(picked)], [Choice::State(right)]) => cell(*picked) == cell(*right),
            _ => picks.len() == self.right.len() && picks.iter().all(|pick| self.right.contains(pick)),
        }
    }
}

/// Whether `attempt`, which is tried at `before`, marks a cell of visited that had no mark.
fn makes_new_mark(recording: &Recording, before: Cursor, attempt: &Attempt) -> bool {
    let MoveOutcome::Queued(state) = attempt.outcome else { return false };
    recording.at(before).mark_for(state).is_none() && recording.variations().marks_after(attempt.step)
}

/// The state next to `state` along the last axis: the same place on the board in another layer.
fn neighbour(recording: &Recording, state: StateId) -> Option<StateId> {
    let mut coords = recording.coords(state);
    let last = coords.0.last_mut()?;
    *last += if *last > 0 { -1 } else { 1 };
    recording.axes().id(&coords.0)
}
