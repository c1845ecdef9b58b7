//! The states of a puzzle and the moves between them, which is all that the search needs.

use super::axes::StateId;
use crate::puzzle::format::{Cell, Grid};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;

/// What the rules say of one move from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    Leads(StateId),
    /// The move itself solves the puzzle; what follows is not a state.
    Wins,
    Refused(&'static Refusal),
}

impl Transition {
    pub fn state(self) -> Option<StateId> {
        if let Self::Leads(state) = self { Some(state) } else { None }
    }

    /// A step onto any cell that is not `obstacle`, for a puzzle whose state is just a cell.
    #[inline]
    pub fn onto(grid: &Grid, to: Cell, obstacle: u8, refusal: &'static Refusal) -> Self {
        match grid.get(to) {
            None => Self::Refused(Refusal::OFF_BOARD),
            Some(byte) if byte == obstacle => Self::Refused(refusal),
            Some(_) => Self::Leads(grid.index(to)),
        }
    }
}

/// Why a move is not allowed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// As `trace --json` prints it.
    pub name: &'static str,
    /// `{cell}` stands for the cell that is in the way.
    pub words: Phrase,
}

impl Refusal {
    pub const OFF_BOARD: &Self = &Self::new("off-board", "off the board", "보드 밖으로 나감");
    pub const WALL: &Self = &Self::new("wall", "wall at {cell}", "{cell} 벽에 막힘");

    pub const fn new(name: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self { name, words: Phrase::new(en, ko) }
    }
}

/// The states of a puzzle on one board, and the moves between them.
pub(crate) trait Space: Clone + Send + Sync + 'static {
    /// A state in the puzzle's own terms. Everything else knows it by its [`StateId`].
    type State: Copy;

    /// The puzzle's moves, in their usual order.
    const MOVES: &[Move] = &Move::STEPS;

    /// The state that has this id.
    fn state(&self, id: StateId) -> Self::State;

    /// The states at depth 0, in the order in which they are queued.
    fn starts(&self) -> impl Iterator<Item = StateId>;

    /// The moves that are tried from a state. They are those of `order` wherever it is, unless it is a vertex.
    #[inline(always)]
    fn moves<'a>(&'a self, _from: Self::State, order: &'a [Move]) -> impl Iterator<Item = Move> {
        order.iter().copied()
    }

    /// What the rules say of making `step` in the state `from`. They know nothing of visited.
    fn attempt(&self, from: Self::State, step: Move) -> Transition;

    /// For [`Goal::State`](super::Goal::State).
    fn is_goal(&self, _state: Self::State) -> bool {
        false
    }

    /// For [`Goal::EveryState`](super::Goal::EveryState): how many states must be popped.
    fn states_to_cover(&self) -> Option<u32> {
        None
    }

    /// Whether the pieces fit on the board in this state, reachable or not. Visited greys out the cells of the others.
    fn is_possible(&self, state: Self::State) -> bool;

    /// Whether any state on this board can have `value` on an axis. Layers that none can are not drawn.
    fn uses_value(&self, _axis: usize, _value: u32) -> bool {
        true
    }

    /// For [`Effect::MarksRefused`](super::variation::Effect::MarksRefused): where a refused move would have led.
    fn refused_target(&self, _from: Self::State, _step: Move) -> Option<StateId> {
        None
    }

    /// For `check`: whether a right program may prune `state`, given which states it has reached no later.
    fn may_prune(&self, _state: Self::State, _is_reached: &dyn Fn(StateId) -> bool) -> bool {
        false
    }

    /// For `check`: the state that a printed `id` stands for. A right program may finish a move only after the pop, by
    /// picking up a key for instance, and so print the state from before that.
    fn state_meant_by(&self, id: StateId) -> StateId {
        id
    }
}
