//! A puzzle on one board, ready to be searched.

use std::borrow::Cow;
use std::sync::Arc;

use super::board::{Board, Map};
use super::format::Fault;
use super::kinds::{AnySpace, WithSpace};
use super::schema::{Axes, Goal, Piece, Rules, Schema, Setup, StateId, Variations};
use super::world::World;
use crate::puzzle::moves::Move;

/// A valid board with its rules. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Puzzle {
    board: Board,
    map: Option<Map>,
    schema: Arc<Schema>,
    space: AnySpace,
}

impl Puzzle {
    /// The puzzle with its correct rules. Fails if the board is not valid.
    pub fn new(board: &Board) -> Result<Self, Fault> {
        let schema = Arc::new(board.schema()?);
        board.validate_cells()?;
        Ok(Self::assemble(board.clone(), schema, &Variations::NONE))
    }

    /// The same board and ids, under the rules as `with` changes them.
    pub fn varied(&self, with: &Variations) -> Self {
        if with.own().next().is_none() {
            return self.clone();
        }
        Self::assemble(self.board.clone(), Arc::clone(&self.schema), with)
    }

    fn assemble(board: Board, schema: Arc<Schema>, with: &Variations) -> Self {
        let setup =
            Setup { grid: board.grid.clone(), graph: board.graph.as_ref(), k: board.k, with, axes: &schema.axes };
        let space = AnySpace::new(board.kind, setup);
        Self { map: board.graph.is_none().then(|| board.map()), board, schema, space }
    }

    /// Whether both come from one call of [`Self::new`], perhaps with other rules, and so have the same ids.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.schema, &other.schema)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    pub fn axes(&self) -> &Axes {
        &self.schema.axes
    }

    pub fn rules(&self) -> &dyn Rules {
        self.space.rules()
    }

    /// The moves that are tried from a state, in their usual order.
    pub fn moves_from(&self, state: StateId) -> Cow<'_, [Move]> {
        self.rules().moves(state, &self.schema.moves)
    }

    pub fn with_space<W: WithSpace>(&self, work: W) -> W::Output {
        self.space.run(work)
    }
}

impl World for Puzzle {
    fn axes(&self) -> &Axes {
        &self.schema.axes
    }

    fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    fn pieces(&self, state: StateId) -> Vec<Piece> {
        self.rules().pieces(state)
    }

    fn goals(&self) -> Vec<Piece> {
        self.rules().goals()
    }

    fn goal(&self) -> Goal {
        self.schema.goal
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.rules().is_goal(state)
    }

    fn is_possible(&self, state: StateId) -> bool {
        self.rules().is_possible(state)
    }

    fn uses_value(&self, axis: usize, value: u32) -> bool {
        self.rules().uses_value(axis, value)
    }
}
