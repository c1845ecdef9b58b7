//! Why a state has not been queued.

use indexmap::IndexSet;

use crate::puzzle::{StateId, Transition};
use crate::search::{Attempt, Ending, Mark, Moment, MoveOutcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Impossible,
    /// It is queued at this pop.
    Later(u32),
    /// Its cell of visited is marked at `pop` by another state. `by` is `None` for a refused move or a stray write.
    MarkTaken {
        by: Option<StateId>,
        pop: u32,
    },
    /// The rules allow no way to it. With the moves that something on the board blocks, from it and the states around it.
    CutOff(Vec<(StateId, Attempt)>),
    /// The rules allow a way, but each passes a state whose mark was taken.
    WaysTaken,
    /// The search ends with entries that it never expanded.
    StoppedFirst {
        pop: u32,
    },
    /// A watched program never queues it, and only the program knows why.
    NeverQueued,
}

impl Absence {
    /// `None` if `state` has been queued by `moment`, or if the recording does not tell. This looks ahead.
    pub fn of(moment: &Moment<'_>, state: StateId) -> Option<Self> {
        let recording = moment.recording;
        if moment.entry_of(state).is_some() || recording.is_trace() {
            return None;
        }
        let end = recording.at(moment.last_pop_of_search());
        if let Some(id) = end.first_entry_of(state) {
            return Some(Self::Later(recording.pop_that_queued(id)));
        }
        if !recording.world().is_possible(state) {
            return Some(Self::Impossible);
        }
        let ending = recording.ending().filter(|ending| !ending.is_premature())?;
        let is_reachable = recording.is_reachable(state);
        let has_no_gaps = ending == Ending::QueueEmpty && recording.loses_no_state();
        let taken = end.mark_for(state).map(|mark: Mark| Self::MarkTaken {
            by: mark.entry().map(|id| end.state_of(id)),
            pop: end.marked_at(mark),
        });
        Some(match taken {
            _ if is_reachable == Some(false) || has_no_gaps => Self::CutOff(blocked_around(&end, state)),
            Some(taken) => taken,
            None if recording.puzzle().is_none() => Self::NeverQueued,
            None if ending != Ending::QueueEmpty => Self::StoppedFirst { pop: recording.pops() },
            None if is_reachable == Some(true) => Self::WaysTaken,
            None => return None,
        })
    }
}

/// The nearest come first. `end` is the end of the search.
fn blocked_around(end: &Moment<'_>, state: StateId) -> Vec<(StateId, Attempt)> {
    const MAX_STATES: usize = 200;
    let Some(puzzle) = end.recording.puzzle() else { return Vec::new() };
    let is_cut_off = |state| end.recording.is_reachable(state).map_or_else(|| end.mark_for(state).is_none(), |is| !is);
    let (mut region, mut blocked, mut next) = (IndexSet::<StateId>::from([state]), Vec::new(), 0);
    while let Some(&from) = region.get_index(next).filter(|_| next < MAX_STATES) {
        for &step in end.recording.moves() {
            let is_blocked = || puzzle.board().first_blocker(&puzzle.rules().preview(from, step)).is_some();
            match puzzle.rules().attempt(from, step) {
                Transition::Leads(to) if is_cut_off(to) => _ = region.insert(to),
                Transition::Refused(refusal) if is_blocked() => {
                    blocked.push((from, Attempt { step, outcome: MoveOutcome::Refused(refusal) }));
                }
                _ => {}
            }
        }
        next += 1;
    }
    blocked
}
