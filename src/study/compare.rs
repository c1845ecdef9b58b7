//! Where two searches first differ. Either may be built in or watched.

use crate::puzzle::{Effect, Move, StateId};
use crate::search::{Attempt, Cursor, Ending, Entry, Mark, MoveOutcome, PopOutcome, Recording};

/// The first point at which two searches do different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub cursor: Cursor,
    pub how: Divergence,
}

/// What the changed search does there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Divergence {
    /// It skips `state`, whose cell of visited was marked by the other state `by`.
    SharesCell {
        state: StateId,
        by: StateId,
    },
    /// It skips `state`, which a refused move marked at `pop`.
    StrayMark {
        state: StateId,
        pop: u32,
    },
    /// It skips a state that is reached at a smaller depth than before.
    KeepsFirstMark(StateId),
    Requeues(StateId),
    OtherStarts,
    OtherRule {
        right: Attempt,
        changed: Attempt,
    },
    OtherMove {
        right: Move,
        changed: Move,
    },
    /// The list of the vertex `from` lacks this edge.
    LacksEdge {
        from: StateId,
        edge: Move,
    },
    OtherPop {
        right: Entry,
        changed: Entry,
    },
    /// It pops another state, for a reason that is not known. Each id is of its own search.
    OtherState {
        right: StateId,
        changed: StateId,
    },
    OtherPopOutcome {
        entry: Entry,
        right: PopOutcome,
        changed: PopOutcome,
    },
    GoesOn,
    Stops,
}

impl Divergence {
    /// The state that one search queues and the other does not.
    pub fn state(self) -> Option<StateId> {
        match self {
            Self::SharesCell { state, .. }
            | Self::StrayMark { state, .. }
            | Self::KeepsFirstMark(state)
            | Self::Requeues(state) => Some(state),
            _ => None,
        }
    }
}

/// Looks for the first difference between two recordings while they grow.
#[derive(Clone, Debug, Default)]
pub(crate) struct DifferenceFinder {
    agreed_pops: u32,
    found: Option<Difference>,
    is_done: bool,
}

impl DifferenceFinder {
    /// Compares up to `pops` more pops.
    pub fn advance(&mut self, right: &Recording, changed: &Recording, pops: u32) {
        if self.is_done {
            return;
        }
        let until = right.pops().min(changed.pops()).min(self.agreed_pops.saturating_add(pops));
        self.found = if self.agreed_pops == 0 && has_other_starts(right, changed) {
            Some(Difference { cursor: 0.into(), how: Divergence::OtherStarts })
        } else {
            (self.agreed_pops + 1..=until).find_map(|pop| difference_in(right, changed, pop))
        };
        self.agreed_pops = until;

        let right_ends = ends_at(right, until);
        let changed_ends = ends_at(changed, until);
        let is_cut_short = right.ending() == Some(Ending::CutShort) || changed.ending() == Some(Ending::CutShort);
        if self.found.is_none() && right_ends != changed_ends && !is_cut_short {
            let how = if right_ends { Divergence::GoesOn } else { Divergence::Stops };
            self.found = Some(Difference { cursor: until.into(), how });
        }
        self.is_done = self.found.is_some() || right_ends || changed_ends;
    }

    pub fn found(&self) -> Option<Difference> {
        self.found
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

fn has_other_starts(right: &Recording, changed: &Recording) -> bool {
    right.shares_ids_with(changed)
        && changed.variations().has_effect(Effect::Starts)
        && starts(right) != starts(changed)
}

fn starts(recording: &Recording) -> Vec<StateId> {
    recording.queued_by(0).map(|id| recording.entry(id).state).collect()
}

fn ends_at(recording: &Recording, pop: u32) -> bool {
    recording.ending().is_some() && recording.pops() == pop
}

fn difference_in(right: &Recording, changed: &Recording, pop: u32) -> Option<Difference> {
    if right.shares_ids_with(changed) {
        other_move_in(right, changed, pop)
    } else {
        other_state_in(right, changed, pop)
    }
}

/// For searches that each number their states in their own way, and whose moves may not be known.
fn other_state_in(right: &Recording, changed: &Recording, pop: u32) -> Option<Difference> {
    let ours = right.popped(pop).state;
    let theirs = changed.popped(pop).state;
    let how = Divergence::OtherState { right: ours, changed: theirs };
    (right.axes().values(ours) != changed.axes().values(theirs)).then_some(Difference { cursor: pop.into(), how })
}

/// For two searches of one board, whose pops can be compared move by move.
fn other_move_in(right: &Recording, changed: &Recording, pop: u32) -> Option<Difference> {
    let ours = right.pop(pop);
    let theirs = changed.pop(pop);
    let after = |moves| right.at(Cursor { pop, moves: Some(moves) }).cursor;
    if ours.entry.state != theirs.entry.state {
        let how = Divergence::OtherPop { right: ours.entry, changed: theirs.entry };
        return Some(Difference { cursor: after(0), how });
    }
    if ours.outcome != theirs.outcome {
        let how = Divergence::OtherPopOutcome { entry: ours.entry, right: ours.outcome, changed: theirs.outcome };
        return Some(Difference { cursor: pop.into(), how });
    }

    let agreed = ours.attempts.iter().zip(&theirs.attempts).take_while(|(our, their)| our == their).count();
    let cursor = after(agreed as u32 + 1);
    let our = *ours.attempts.get(agreed)?;
    let their = theirs.attempts.get(agreed).copied();
    if our.step.vertex.is_some() && their.is_none_or(|their| their.step != our.step) {
        return Some(Difference { cursor, how: Divergence::LacksEdge { from: ours.entry.state, edge: our.step } });
    }
    let their = their?;
    if our.step != their.step {
        return Some(Difference { cursor, how: Divergence::OtherMove { right: our.step, changed: their.step } });
    }
    let how = match (our.outcome, their.outcome) {
        (MoveOutcome::Seen(state), MoveOutcome::Queued(same)) if state == same => Divergence::Requeues(state),
        (MoveOutcome::Queued(state), MoveOutcome::Seen(same)) if state == same => {
            why_skipped(changed, cursor, state).unwrap_or(Divergence::OtherRule { right: our, changed: their })
        }
        _ => Divergence::OtherRule { right: our, changed: their },
    };
    Some(Difference { cursor, how })
}

/// Why the changed search takes `state` for visited at `cursor`, where the right one queues it.
fn why_skipped(changed: &Recording, cursor: Cursor, state: StateId) -> Option<Divergence> {
    Some(match changed.at(cursor).mark_for(state)? {
        Mark::Stray(pop) => Divergence::StrayMark { state, pop },
        Mark::Waiting(id) | Mark::Popped(id) => {
            let by = changed.entry(id).state;
            if by == state { Divergence::KeepsFirstMark(state) } else { Divergence::SharesCell { state, by } }
        }
    })
}

/// What a change comes to, on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    WrongAnswer { right: i64, changed: i64 },
    GaveUp { right: i64 },
    RightAnswer { answer: i64, right_pops: u32, changed_pops: u32 },
    NoDifference { answer: i64 },
}

impl Judgement {
    /// `None` until both searches have ended and been compared, and always if one is a watched program: what it
    /// prints need not be an answer.
    pub fn of(right: &Recording, changed: &Recording, finder: &DifferenceFinder) -> Option<Self> {
        if !finder.is_done() {
            return None;
        }
        let answer = right.answer()?;
        let ending = changed.ending().filter(|ending| *ending != Ending::CutShort)?;
        Some(match ending.answer(changed.puzzle()?.schema()) {
            None => Self::GaveUp { right: answer },
            Some(other) if other != answer => Self::WrongAnswer { right: answer, changed: other },
            Some(_) if finder.found().is_none() => Self::NoDifference { answer },
            Some(_) => Self::RightAnswer { answer, right_pops: right.pops(), changed_pops: changed.pops() },
        })
    }

    pub fn is_wrong(self) -> bool {
        matches!(self, Self::WrongAnswer { .. } | Self::GaveUp { .. })
    }
}
