//! What the pops of a trace lead to, and so what it still has to pop.
//!
//! Where several fronts share a board, each is judged by itself. A program may then run them in one queue, or one
//! after the other.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::reached::{Reached, ReachedStates};
use crate::puzzle::{Axes, Coords, Goal, Puzzle, StateId, Transition};
use crate::search::Bits;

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
        let ((reached, fallen), waiting) =
            (Default::default(), vec![VecDeque::new(); puzzle.axes().fronts().len().max(1)]);
        let mut frontier =
            Self { puzzle, arrivals, reached, deepest: 0, waiting, fallen, goal: None, has_answer: false };
        for start in puzzle.rules().starts() {
            frontier.reach(start, Reached { depth: 0, pop: 0, step: None, is_popped: false });
        }
        frontier
    }

    fn reach(&mut self, state: StateId, reached: Reached) {
        let (schema, slot) = (self.puzzle.schema(), self.reached.slot(state));
        if slot.is_some_and(|known| known.is_popped || known.depth <= reached.depth || !schema.has_costs()) {
            return;
        }
        *slot = Some(reached);
        self.goal = self.goal.or(self.puzzle.rules().is_goal(state).then_some(state));
        let waiting = &mut self.waiting[self.puzzle.axes().front_of(state)];
        if reached.via(schema).is_some_and(|(_, step)| step.is_free) {
            waiting.push_front(state);
        } else {
            waiting.push_back(state);
        }
    }

    pub fn expand(&mut self, state: StateId, depth: u32, pop: u32) {
        let (rules, schema) = (self.puzzle.rules(), self.puzzle.schema());
        self.reached.slot(state).get_or_insert(Reached { depth, pop: 0, step: None, is_popped: true }).is_popped = true;
        self.deepest = self.deepest.max(depth);
        self.has_answer |= rules.is_goal(state);
        for (index, &step) in (0..=u8::MAX).zip(&schema.moves) {
            match rules.attempt(state, step) {
                Transition::Leads(next) => {
                    let depth = depth.saturating_add(step.cost());
                    self.reach(next, Reached { depth, pop, step: Some(index), is_popped: false });
                }
                last if matches!(schema.goal, Goal::Move(_)) => {
                    self.has_answer |= last == Transition::Wins;
                    let mut coords = schema.axes.coords(state);
                    for (axes, piece) in schema.axes.pieces().into_iter().zip(rules.preview(state, step).ghost) {
                        (coords.0[axes.row], coords.0[axes.col]) = (piece.cell.row.into(), piece.cell.col.into());
                    }
                    self.fallen.insert(coords);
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
            let reached = Some(self.reached[state]).filter(|reached| reached.depth < depth)?;
            let is_no_later = |other| {
                in_trace.contains(other) && self.reached.get(other).is_some_and(|other| other.depth <= reached.depth)
            };
            let is_taken = self.arrivals.first_rival(self.puzzle.axes(), state, reached.depth).is_some();
            let may_skip =
                || is_taken || (!in_trace.contains(state) && self.puzzle.rules().may_prune(state, &is_no_later));
            if !reached.is_popped && !may_skip() {
                return Some((state, reached));
            }
            self.waiting[front].pop_front();
        }
        None
    }
}

/// The depth at which each front comes to each cell, when it gives way to the fronts before it. Empty for a puzzle
/// with one front.
#[derive(Default)]
pub(super) struct Arrivals(FxHashMap<StateId, u32>);

impl Arrivals {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (axes, none) = (puzzle.axes(), Self::default());
        let mut arrivals = Self::default();
        for front in 0..axes.fronts().len() {
            let mut frontier = Frontier::new(puzzle, &none);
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
