//! Which cells and states of a recording are possible, reachable or goals, whatever the search has done.

use std::sync::OnceLock;

use super::Recording;
use crate::puzzle::{Cell, Goal, Map, Paint, StateId};
use crate::search::engine::{Bits, reachable};

/// How many of the states that share a cell are looked at. More might find a goal among them, but take longer.
const MAX_SHARING_STATES: u32 = 4096;
/// A board may be covered in exits, and each goal cell is work for the pictures, so only the first so many count.
const MAX_GOAL_CELLS: usize = 32;
/// With at most this many states, the possible cells are worked out once and kept. More would hold up a frame.
const MAX_CACHED_STATES: u32 = 1 << 20;

/// The answers that are worked out when they are first asked for.
#[derive(Default)]
pub(super) struct CellCache {
    possible: OnceLock<Option<Bits>>,
    reachable: OnceLock<Option<Bits>>,
    goals: OnceLock<Vec<Cell>>,
}

impl Recording {
    /// Whether the rules allow a way from a start to `state`. `None` if the rules are not known, or there are too many
    /// states to tell.
    pub fn is_reachable(&self, state: StateId) -> Option<bool> {
        let states = self.cell_cache.reachable.get_or_init(|| reachable(self.puzzle()?));
        Some(states.as_ref()?.contains(state))
    }

    /// A state that uses `cell` of visited. If several do, it prefers a goal, and then a possible one that is
    /// like `like`.
    pub fn state_for(&self, cell: u32, like: StateId) -> StateId {
        let nearest = self.projection.state_at(cell, like);
        if !self.projection.forgets() || self.axes().is_set() {
            return nearest;
        }
        let world = self.world();
        let candidates = std::iter::once(nearest).chain(self.states_sharing_cell_with(nearest));
        let possible = candidates.filter(|&state| world.is_possible(state));
        // `false` comes first, so this is the first goal, or else the first of them all.
        possible.min_by_key(|&state| !world.is_goal(state)).unwrap_or(nearest)
    }

    /// The states that differ from `state` only along the axes that visited lacks.
    fn states_sharing_cell_with(&self, state: StateId) -> impl Iterator<Item = StateId> {
        let axes = self.axes();
        let forgotten = axes.forgetting(|axis| self.projection.keeps(axis));
        (0..forgotten.id_count().min(MAX_SHARING_STATES)).filter_map(move |other| {
            let mut values = axes.coords(state).0;
            for (axis, value) in forgotten.coords(other).0.into_iter().enumerate() {
                if !self.projection.keeps(axis) {
                    values[axis] = value;
                }
            }
            axes.id(&values)
        })
    }

    /// Whether each state has its own cell of visited, which only queueing or popping that state marks.
    pub fn loses_no_state(&self) -> bool {
        self.projection.is_whole() && self.variations().marks_refused().is_none() && self.observed().is_none()
    }

    /// The cells of the board on which the first piece may reach a goal state.
    pub fn goal_cells(&self) -> &[Cell] {
        let world = self.world();
        match world.map() {
            Some(map) if world.goal() == Goal::State => self.cell_cache.goals.get_or_init(|| self.find_goal_cells(map)),
            _ => &[],
        }
    }

    fn find_goal_cells(&self, map: &Map) -> Vec<Cell> {
        let goals = self.world().goals();
        if !goals.is_empty() {
            return goals.iter().map(|goal| goal.cell).take(MAX_GOAL_CELLS).collect();
        }
        let exits = map.symbols.iter().filter(|symbol| symbol.look.paint == Paint::Goal);
        exits.flat_map(|symbol| map.grid.find(symbol.byte)).take(MAX_GOAL_CELLS).collect()
    }

    /// Returns a test of whether any possible state uses a cell of the visited array. The other cells are drawn quiet.
    pub fn possible_cells(&self) -> impl Fn(u32) -> bool {
        let world = self.world();
        let cached = self.cell_cache.possible.get_or_init(|| self.find_possible_cells());
        let fronts = self.axes().fronts().len() as u32;
        move |cell| match cached {
            Some(cells) => cells.contains(cell),
            None if self.projection.is_whole() => world.is_possible(cell),
            // Too many states share the cell to ask about each, so it is taken to be possible.
            None if fronts == 0 || self.projection.forgets() => true,
            None => world.is_possible(cell * fronts),
        }
    }

    /// `None` for a set, and for an array with too many states to go through.
    fn find_possible_cells(&self) -> Option<Bits> {
        let world = self.world();
        let states = self.axes().id_count();
        if states > MAX_CACHED_STATES || self.axes().is_set() {
            return None;
        }
        let mut cells = Bits::default();
        for state in (0..states).filter(|&state| world.is_possible(state)) {
            cells.insert(self.projection.cell(state));
        }
        Some(cells)
    }
}
