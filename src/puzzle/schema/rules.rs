//! A puzzle's rules as a trait object.

use std::borrow::Cow;
use std::sync::Arc;

use super::axes::StateId;
use super::depict::{Depict, Piece, Preview};
use super::space::{Space, Transition};
use crate::puzzle::graph::Graph;
use crate::puzzle::moves::Move;

/// [`Space`] and [`Depict`] for callers that do not know the puzzle, and so hold only ids.
pub(crate) trait Rules {
    fn starts(&self) -> Vec<StateId>;
    fn moves<'a>(&self, from: StateId, order: &'a [Move]) -> Cow<'a, [Move]>;
    fn attempt(&self, from: StateId, step: Move) -> Transition;
    fn is_goal(&self, state: StateId) -> bool;
    fn is_possible(&self, state: StateId) -> bool;
    fn uses_value(&self, axis: usize, value: u32) -> bool;
    fn may_prune(&self, state: StateId, is_reached: &dyn Fn(StateId) -> bool) -> bool;
    fn state_meant_by(&self, state: StateId) -> StateId;
    fn pieces(&self, state: StateId) -> Vec<Piece>;
    fn goals(&self) -> Vec<Piece>;
    fn preview(&self, from: StateId, step: Move) -> Preview;
    fn graph(&self) -> Option<&Arc<Graph>>;
}

impl<P: Depict> Rules for P {
    fn starts(&self) -> Vec<StateId> {
        Space::starts(self).collect()
    }

    fn moves<'a>(&self, from: StateId, order: &'a [Move]) -> Cow<'a, [Move]> {
        if P::MOVES == [Move::EDGE] { Space::moves(self, self.state(from), order).collect() } else { order.into() }
    }

    fn graph(&self) -> Option<&Arc<Graph>> {
        Depict::graph(self)
    }

    fn attempt(&self, from: StateId, step: Move) -> Transition {
        Space::attempt(self, self.state(from), step)
    }

    fn is_goal(&self, state: StateId) -> bool {
        Space::is_goal(self, self.state(state))
    }

    fn is_possible(&self, state: StateId) -> bool {
        Space::is_possible(self, self.state(state))
    }

    fn uses_value(&self, axis: usize, value: u32) -> bool {
        Space::uses_value(self, axis, value)
    }

    fn may_prune(&self, state: StateId, is_reached: &dyn Fn(StateId) -> bool) -> bool {
        Space::may_prune(self, self.state(state), is_reached)
    }

    fn state_meant_by(&self, state: StateId) -> StateId {
        Space::state_meant_by(self, state)
    }

    fn pieces(&self, state: StateId) -> Vec<Piece> {
        Depict::pieces(self, self.state(state))
    }

    fn goals(&self) -> Vec<Piece> {
        Depict::goals(self)
    }

    fn preview(&self, from: StateId, step: Move) -> Preview {
        Depict::preview(self, self.state(from), step)
    }
}
