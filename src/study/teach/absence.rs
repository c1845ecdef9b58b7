//! Why a state has not been queued.

use indexmap::IndexSet;

use crate::puzzle::{StateId, Transition};
use crate::search::{Attempt, Ending, Moment, MoveOutcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    /// This state, which no board allows.
    Impossible(StateId),
    /// It is queued at this pop.
    Later(u32),
    /// Its cell of visited is marked at `pop` by another state. `by` is `None` for a refused move or a stray write.
    MarkTaken { by: Option<StateId>, pop: u32 },
    /// The rules allow no way to it. These are the moves, from it and the states around it, that something blocks.
    CutOff(Vec<(StateId, Attempt)>),
    /// The rules allow a way, but each passes a state whose mark was taken.
    WaysTaken,
    /// The search ends with entries that it never expanded.
    StoppedFirst { pop: u32 },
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
            return Some(Self::Impossible(state));
        }
        let ending = recording.ending().filter(|ending| !ending.is_premature())?;
        let is_reachable = recording.is_reachable(state);
        let is_limited = recording.rules().is_some_and(|(_, settings)| settings.limit.is_some());
        let has_gone_everywhere = ending == Ending::QueueEmpty || (ending.has_emptied_queue() && !is_limited);
        let has_no_gaps = has_gone_everywhere && recording.loses_no_state();
        if is_reachable == Some(false) || has_no_gaps {
            return Some(Self::CutOff(blocked_around(&end, state)));
        }
        if let Some(mark) = end.mark_for(state) {
            let by = mark.entry().map(|id| end.state_of(id));
            return Some(Self::MarkTaken { by, pop: end.marked_at(mark) });
        }
        if recording.puzzle().is_none() {
            return Some(Self::NeverQueued);
        }
        if !has_gone_everywhere {
            return Some(Self::StoppedFirst { pop: recording.pops() });
        }
        (is_reachable == Some(true)).then_some(Self::WaysTaken)
    }
}

/// The moves that something on the board blocks, from `state` and the cut-off states around it, the nearest first.
/// `end` is the end of the search.
fn blocked_around(end: &Moment<'_>, state: StateId) -> Vec<(StateId, Attempt)> {
    /// Only the nearest obstacles explain anything, and the region may be most of a large board.
    const MAX_STATES: usize = 200;

    let Some(puzzle) = end.recording.puzzle() else { return Vec::new() };
    let mut region = IndexSet::<StateId>::from([state]);
    let mut blocked = Vec::new();
    for next in 0..MAX_STATES {
        let Some(&from) = region.get_index(next) else { break };
        for &step in puzzle.rules().moves(from, end.recording.moves()).iter() {
            let is_blocked = || puzzle.board().first_blocker(&puzzle.rules().preview(from, step)).is_some();
            match puzzle.rules().attempt(from, step) {
                Transition::Leads(to) if is_cut_off(end, to) => {
                    region.insert(to);
                }
                Transition::Refused(refusal) if is_blocked() => {
                    blocked.push((from, Attempt { step, outcome: MoveOutcome::Refused(refusal) }));
                }
                _ => {}
            }
        }
    }
    blocked
}

fn is_cut_off(end: &Moment<'_>, state: StateId) -> bool {
    match end.recording.is_reachable(state) {
        Some(is_reachable) => !is_reachable,
        None => end.mark_for(state).is_none(),
    }
}
