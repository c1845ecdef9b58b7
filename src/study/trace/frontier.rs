//! What the pops of a trace lead to, and so what it still has to pop.
//!
//! Where several fronts share a board, each is judged by itself. A program may then run them in one queue, or one
//! after the other.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::reached::{Reached, ReachedStates};
use crate::puzzle::{Axes, Coords, Goal, Move, Puzzle, StateId, Transition};
use crate::search::Bits;

/// The states that the pops so far have led to, and which of them are still waiting.
pub(super) struct Frontier<'a> {
    puzzle: &'a Puzzle,
    arrivals: &'a Arrivals,
    pub reached: ReachedStates,
    /// The greatest depth that was popped.
    pub deepest: u32,
    /// For each front, in order of depth.
    waiting: Vec<VecDeque<StateId>>,
    /// For a puzzle won by a move: where winning and refused moves would put the pieces, perhaps off the board.
    fallen: FxHashSet<Coords>,
    pub goal: Option<StateId>,
    pub has_answer: bool,
}

impl<'a> Frontier<'a> {
    pub fn new(puzzle: &'a Puzzle, arrivals: &'a Arrivals) -> Self {
        let mut frontier = Self {
            puzzle,
            arrivals,
            reached: ReachedStates::default(),
            deepest: 0,
            waiting: vec![VecDeque::new(); puzzle.axes().fronts().len().max(1)],
            fallen: FxHashSet::default(),
            goal: None,
            has_answer: false,
        };
        for start in puzzle.rules().starts() {
            frontier.reach(start, Reached { depth: 0, pop: 0, step: None, is_popped: false });
        }
        frontier
    }

    fn reach(&mut self, state: StateId, reached: Reached) {
        let schema = self.puzzle.schema();
        let slot = self.reached.slot(state);
        if slot.is_some_and(|known| known.is_popped || known.depth <= reached.depth || !schema.has_costs()) {
            return;
        }
        *slot = Some(reached);
        if self.goal.is_none() && self.puzzle.rules().is_goal(state) {
            self.goal = Some(state);
        }
        let waiting = &mut self.waiting[self.puzzle.axes().front_of(state)];
        if reached.via(schema).is_some_and(|(_, step)| step.is_free) {
            waiting.push_front(state);
        } else {
            waiting.push_back(state);
        }
    }

    pub fn expand(&mut self, state: StateId, depth: u32, pop: u32) {
        let puzzle = self.puzzle;
        let rules = puzzle.rules();
        let schema = puzzle.schema();
        let reached = self.reached.slot(state).get_or_insert(Reached { depth, pop: 0, step: None, is_popped: true });
        reached.is_popped = true;
        self.deepest = self.deepest.max(depth);
        self.has_answer |= rules.is_goal(state);
        for (index, &step) in puzzle.moves_from(state).iter().enumerate() {
            // All the edges of a graph are its one move.
            let index = if step.vertex.is_some() { 0 } else { index as u8 };
            match rules.attempt(state, step) {
                Transition::Leads(next) => {
                    let depth = depth.saturating_add(step.cost());
                    self.reach(next, Reached { depth, pop, step: Some(index), is_popped: false });
                }
                last if matches!(schema.goal, Goal::Move(_)) => {
                    self.has_answer |= last == Transition::Wins;
                    self.fallen.insert(landing(self.puzzle, state, step));
                }
                Transition::Wins | Transition::Refused(_) => {}
            }
        }
    }

    /// Whether a right program may pop `coords`, which are not a state. It may test a position only when it pops it,
    /// and it may give a number line more room than it needs.
    pub fn may_stray_to(&self, coords: &Coords) -> bool {
        let axes = self.puzzle.axes();
        self.fallen.contains(coords) || (axes.is_line() && coords.0[0] >= axes.cells() as i64)
    }

    /// The first state of `front` that is shallower than `depth`, should have been popped by now, and has not been.
    pub fn overdue(&mut self, front: usize, depth: u32, in_trace: &Bits) -> Option<(StateId, Reached)> {
        while let Some(&state) = self.waiting[front].front() {
            let reached = self.reached[state];
            if reached.depth >= depth {
                return None;
            }
            if !reached.is_popped && !self.may_skip(state, reached.depth, in_trace) {
                return Some((state, reached));
            }
            self.waiting[front].pop_front();
        }
        None
    }

    /// Whether a right program may leave `state` out: another front has its cell, or the rules allow pruning it.
    fn may_skip(&self, state: StateId, depth: u32, in_trace: &Bits) -> bool {
        if self.arrivals.first_rival(self.puzzle.axes(), state, depth).is_some() {
            return true;
        }
        let is_no_later =
            |other| in_trace.contains(other) && self.reached.get(other).is_some_and(|other| other.depth <= depth);
        !in_trace.contains(state) && self.puzzle.rules().may_prune(state, &is_no_later)
    }
}

/// The coordinates at which `step` would put the pieces of `state`, even if that is off the board.
fn landing(puzzle: &Puzzle, state: StateId, step: Move) -> Coords {
    let axes = &puzzle.schema().axes;
    let mut coords = axes.coords(state);
    for (piece_axes, piece) in axes.pieces().into_iter().zip(puzzle.rules().preview(state, step).ghost) {
        coords.0[piece_axes.row] = piece.cell.row.into();
        coords.0[piece_axes.col] = piece.cell.col.into();
    }
    coords
}

/// The depth at which each front comes to each cell, when it gives way to the fronts before it. Empty for a puzzle
/// with one front.
#[derive(Default)]
pub(super) struct Arrivals(FxHashMap<StateId, u32>);

impl Arrivals {
    pub fn new(puzzle: &Puzzle) -> Self {
        let axes = puzzle.axes();
        let no_rivals = Self::default();
        let mut arrivals = Self::default();
        for front in 0..axes.fronts().len() {
            let mut frontier = Frontier::new(puzzle, &no_rivals);
            while let Some(state) = frontier.waiting[front].pop_front() {
                let depth = frontier.reached[state].depth;
                if arrivals.overtaker(axes, state, depth).is_none() {
                    arrivals.0.insert(state, depth);
                    frontier.expand(state, depth, 0);
                }
            }
        }
        arrivals
    }

    /// The state of another front that has the cell of `state` by the time that this comes there at `depth`.
    fn first_rival(&self, axes: &Axes, state: StateId, depth: u32) -> Option<(StateId, u32)> {
        let first = state - axes.front_of(state) as u32;
        let rivals = (first..first + axes.fronts().len() as u32).filter(|&rival| rival != state);
        let mut arrivals = rivals.filter_map(|rival| Some((rival, *self.0.get(&rival)?)));
        arrivals.find(|&(rival, its_depth)| (its_depth, rival) < (depth, state))
    }

    /// As `first_rival`, of the fronts before this one only. Those may run over a later one's cells or stop at them.
    pub fn overtaker(&self, axes: &Axes, state: StateId, depth: u32) -> Option<(StateId, u32)> {
        self.first_rival(axes, state, depth).filter(|&(rival, _)| rival < state)
    }

    /// Which front gets the cell of `state`, if they share one queue.
    pub fn owner(&self, axes: &Axes, state: StateId) -> usize {
        let first = state - axes.front_of(state) as u32;
        (0..axes.fronts().len()).rfind(|&front| self.0.contains_key(&(first + front as u32))).unwrap_or(0)
    }
}
