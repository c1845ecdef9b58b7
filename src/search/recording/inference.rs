//! Works out the queue of somebody else's search, of which only the pops are known.
//!
//! A trace proves what was popped and in which order. When each entry was queued is inferred: a
//! state that is popped for the nth time was queued by the nth move that leads to it. An entry that
//! was queued and never popped leaves no sign, so the real queue may have been longer.

use rustc_hash::FxHashMap;

use super::history::History;
use crate::puzzle::{Move, MoveOrder, Puzzle, StateId};
use crate::search::engine::{Bits, EntryId, Marker, Markers, Marks as _, Projection, Storage as _};

/// In place of the index of a pop, where a state is not popped again.
const NO_POP: u32 = u32::MAX;
/// How many pops are looked at to guess the move order. More would seldom tell more, and a trace may have millions.
const SAMPLE_POPS: u32 = 300;

/// The queue and the visited that best explain a trace.
pub(super) struct Inferred {
    pub history: History,
    pub markers: Markers,
    /// The entries that the trace pops although no move of an earlier pop leads to them.
    pub unexplained: Bits,
}

/// The pops of a trace, each waiting to be matched with the move that queued it.
struct Unmatched {
    /// Each state, with the index of its next pop that has no move yet.
    next_of_state: FxHashMap<StateId, u32>,
    /// Per pop: the index of the next pop of the same state, or [`NO_POP`].
    next_copy: Vec<u32>,
}

impl Unmatched {
    fn new(states: &[StateId]) -> Self {
        let mut next_of_state = FxHashMap::default();
        let mut next_copy = vec![NO_POP; states.len()];
        for (index, &state) in states.iter().enumerate().rev() {
            next_copy[index] = next_of_state.insert(state, index as u32).unwrap_or(NO_POP);
        }
        Self { next_of_state, next_copy }
    }

    /// Matches the earliest unmatched pop of `state` and returns its index, unless `accepts` refuses that index.
    fn take(&mut self, state: StateId, accepts: impl FnOnce(usize) -> bool) -> Option<usize> {
        let next = self.next_of_state.get_mut(&state)?;
        let index = *next as usize;
        if *next == NO_POP || !accepts(index) {
            return None;
        }
        *next = self.next_copy[index];
        Some(index)
    }
}

/// An inference under way. A pop is known here by its index in the trace, from 0.
struct Inference<'a> {
    puzzle: &'a Puzzle,
    projection: &'a Projection,
    states: &'a [StateId],
    depths: &'a [u32],
    unmatched: Unmatched,
    /// Per pop: the entry that it takes, once that has been queued.
    entry_of_pop: Vec<EntryId>,
    /// The states that the latest pop leads to, each with its depth by that move. At first they are the starts.
    reached: Vec<(StateId, u32)>,
    /// The depth for an entry that no move explains: one more than that of the latest pop.
    next_depth: u32,
    inferred: Inferred,
}

impl Inference<'_> {
    /// Queues what was queued just before `pop`: each reached state that the trace goes on to pop, in that order.
    fn queue_before(&mut self, pop: usize) {
        let mut queued = self.match_reached();
        // Even if no move leads to this pop's state, it must have been waiting by now.
        let unexplained = self.unmatched.take(self.states[pop], |index| index == pop);
        if let Some(index) = unexplained {
            queued.push((index, self.next_depth));
        }
        queued.sort_unstable();

        for (index, depth_by_move) in queued {
            let state = self.states[index];
            let depth = self.depths.get(index).copied().unwrap_or(depth_by_move);
            let id = self.inferred.history.queued();
            self.inferred.markers.insert(self.projection.cell(state), Marker::Entry(id));
            self.inferred.history.push_noting_repeats(state, depth);
            self.entry_of_pop[index] = id;
            if Some(index) == unexplained {
                self.inferred.unexplained.insert(id);
            }
        }
    }

    /// Matches each reached state with a pop of it, if one fits. Returns those pops, each with the depth by its move.
    ///
    /// A state's first pop is matched with the first move that leads to it, whatever depth was printed. A later pop of
    /// it is matched only with a move that gives the printed depth, and so is every pop where moves have costs.
    fn match_reached(&mut self) -> Vec<(usize, u32)> {
        let mut matched = Vec::new();
        for &(state, depth) in &self.reached {
            let fits = |index: usize| {
                let is_first = !self.inferred.markers.contains(self.projection.cell(state));
                (is_first && !self.puzzle.schema().has_costs())
                    || self.depths.get(index).is_none_or(|&printed| printed == depth)
            };
            if let Some(index) = self.unmatched.take(state, fits) {
                matched.push((index, depth));
            }
        }
        matched
    }

    /// Takes the entry of `pop`, and notes where its moves lead.
    fn take(&mut self, pop: usize) {
        let depth = self.inferred.history.take(self.entry_of_pop[pop]).depth;
        self.next_depth = depth.saturating_add(1);
        self.reached.clear();
        for &step in self.puzzle.moves_from(self.states[pop]).iter() {
            if let Some(state) = self.puzzle.rules().attempt(self.states[pop], step).state() {
                self.reached.push((state, depth.saturating_add(step.cost())));
            }
        }
    }
}

/// Infers the search that popped `states`. `depths` has the depth of each pop, or is empty if the trace gives none.
pub(super) fn infer(puzzle: &Puzzle, projection: &Projection, states: &[StateId], depths: &[u32]) -> Inferred {
    let markers = Markers::new(projection.axes().id_count());
    let mut inference = Inference {
        puzzle,
        projection,
        states,
        depths,
        unmatched: Unmatched::new(states),
        entry_of_pop: vec![0; states.len()],
        reached: puzzle.rules().starts().into_iter().map(|start| (start, 0)).collect(),
        next_depth: 0,
        inferred: Inferred { history: History::default(), markers, unexplained: Bits::default() },
    };
    for pop in 0..states.len() {
        inference.queue_before(pop);
        inference.take(pop);
    }
    inference.inferred
}

/// Guesses the program's move order from the order in which its first pops queued their entries. It stops at the first
/// pop that contradicts those before it.
pub(super) fn likeliest_order(puzzle: &Puzzle, history: &History) -> MoveOrder {
    let moves = &puzzle.schema().moves;
    let mut order = MoveOrder::new(moves);
    if moves.len() == 1 {
        return order;
    }
    let mut pairs = Vec::new();
    for pop in 1..=history.pops().min(SAMPLE_POPS) {
        let from = history.popped(pop).state;
        let queued = history.queued_after(pop - 1)..history.queued_after(pop);
        let tried: Vec<Move> = queued.filter_map(|id| move_between(puzzle, from, history.state_of(id))).collect();
        for pair in tried.array_windows() {
            if !pairs.contains(pair) {
                pairs.push(*pair);
            }
        }
        let Some(agreeing) = MoveOrder::satisfying(moves, &pairs) else { break };
        order = agreeing;
    }
    order
}

fn move_between(puzzle: &Puzzle, from: StateId, to: StateId) -> Option<Move> {
    puzzle.schema().moves.iter().copied().find(|&step| puzzle.rules().attempt(from, step).state() == Some(to))
}
