//! Works out the queue of somebody else's search, of which only the pops are known.
//!
//! A trace proves what was popped and in which order. When each entry was queued is inferred: a
//! state that is popped for the nth time was queued by the nth move that leads to it. An entry that
//! was queued and never popped leaves no sign, so the real queue may have been longer.

use super::history::History;
use crate::puzzle::{Move, MoveOrder, Puzzle, StateId};
use crate::search::engine::{Bits, Marker, Markers, Marks as _, Projection, Storage as _};

pub(super) struct Inferred {
    pub history: History,
    pub markers: Markers,
    /// The entries that the trace pops although no move of an earlier pop leads to them.
    pub unexplained: Bits,
}

/// The pops of a trace, each waiting to be matched with the move that queued it.
struct Unmatched {
    /// Each state, with the index of its next pop that has no move yet.
    next_of_state: rustc_hash::FxHashMap<StateId, u32>,
    /// Per pop: the index of the next pop of the same state, or `u32::MAX`.
    next_copy: Vec<u32>,
}

impl Unmatched {
    fn new(states: &[StateId]) -> Self {
        let (mut next_of_state, mut next_copy) = (rustc_hash::FxHashMap::default(), vec![u32::MAX; states.len()]);
        for (index, &state) in states.iter().enumerate().rev() {
            next_copy[index] = next_of_state.insert(state, index as u32).unwrap_or(u32::MAX);
        }
        Self { next_of_state, next_copy }
    }

    /// Matches the earliest unmatched pop of `state` and returns its index, unless `accepts` refuses that index.
    fn take(&mut self, state: StateId, accepts: impl FnOnce(usize) -> bool) -> Option<usize> {
        let next = self.next_of_state.get_mut(&state).filter(|next| **next != u32::MAX)?;
        let index = Some(*next as usize).filter(|&index| accepts(index))?;
        *next = self.next_copy[index];
        Some(index)
    }
}

/// `depths` has the depth of each pop, or is empty if the trace gives none.
pub(super) fn infer(puzzle: &Puzzle, projection: &Projection, states: &[StateId], depths: &[u32]) -> Inferred {
    let (mut history, mut markers) = (History::default(), Markers::new(projection.axes().id_count()));
    let (mut unmatched, mut unexplained) = (Unmatched::new(states), Bits::default());
    let mut entry_of_pop = vec![0; states.len()];
    // The states that the latest pop leads to, each with its depth by that move.
    let mut reached: Vec<(StateId, u32)> = puzzle.rules().starts().into_iter().map(|start| (start, 0)).collect();
    let mut next_depth = 0;
    for (pop, &popped) in states.iter().enumerate() {
        // A state's first pop is matched with the first move that leads to it, whatever depth was printed. A later pop
        // of it is matched only with a move that gives the printed depth, and so is every pop where moves have costs.
        let fits = |index: usize, depth| {
            let is_first = !markers.contains(projection.cell(states[index])) && !puzzle.schema().has_costs();
            is_first || depths.get(index).is_none_or(|own| *own == depth)
        };
        let matched =
            |&(state, depth): &(StateId, u32)| Some((unmatched.take(state, |index| fits(index, depth))?, depth));
        let mut queued: Vec<(usize, u32)> = reached.iter().filter_map(matched).collect();
        // Even if no move leads to the next pop, it must have been waiting by now.
        let sudden = unmatched.take(popped, |index| index == pop);
        queued.extend(sudden.map(|index| (index, next_depth)));
        queued.sort_unstable();
        for (index, depth) in queued {
            let id = history.queued();
            markers.insert(projection.cell(states[index]), Marker::Entry(id));
            history.push_noting_repeats(states[index], depths.get(index).copied().unwrap_or(depth));
            entry_of_pop[index] = id;
            if Some(index) == sudden {
                unexplained.insert(id);
            }
        }

        let depth = history.take(entry_of_pop[pop]).depth;
        next_depth = depth.saturating_add(1);
        let led_to =
            |&step: &Move| Some((puzzle.rules().attempt(popped, step).state()?, depth.saturating_add(step.cost())));
        reached.clear();
        reached.extend(puzzle.schema().moves.iter().filter_map(led_to));
    }
    Inferred { history, markers, unexplained }
}

/// Guesses the program's move order from the order in which its first pops queued their entries. It stops at the first
/// pop that contradicts those before it.
pub(super) fn likeliest_order(puzzle: &Puzzle, history: &History) -> MoveOrder {
    const SAMPLE_POPS: u32 = 300;
    let moves = &puzzle.schema().moves;
    let (mut order, mut pairs) = (MoveOrder::new(moves), Vec::new());
    for pop in 1..=history.pops().min(SAMPLE_POPS) {
        let from = history.popped(pop).state;
        let move_to = |id| {
            moves.iter().copied().find(|&step| puzzle.rules().attempt(from, step).state() == Some(history.state_of(id)))
        };
        let tried: Vec<Move> = (history.queued_after(pop - 1)..history.queued_after(pop)).filter_map(move_to).collect();
        for pair in tried.array_windows() {
            if !pairs.contains(pair) {
                pairs.push(*pair);
            }
        }
        let Some(agreeing) = MoveOrder::obeying(moves, &pairs) else { break };
        order = agreeing;
    }
    order
}
