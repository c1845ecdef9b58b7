//! What the pictures know of a search's states, whether a puzzle or a learner's program has made them.

use super::board::Map;
use super::schema::{Axes, Goal, Piece, StateId};

/// The states of a search as things to draw. It says nothing of moves, which only a puzzle knows.
pub(crate) trait World {
    fn axes(&self) -> &Axes;

    /// What the pieces stand on. A program may search no board at all.
    fn map(&self) -> Option<&Map>;

    /// The pieces that have a row and a column among the axes come first, in that order.
    fn pieces(&self, state: StateId) -> Vec<Piece>;

    /// The goals that no cell of the map shows by itself.
    fn goals(&self) -> Vec<Piece>;

    /// What ends the search with an answer.
    fn goal(&self) -> Goal;

    fn is_goal(&self, state: StateId) -> bool;

    /// False only for a state that is known never to occur, such as one on a wall.
    fn is_possible(&self, state: StateId) -> bool;

    /// False only if no state can have this value on this axis.
    fn uses_value(&self, axis: usize, value: u32) -> bool;
}
