use std::sync::Arc;

use super::board::Board;
use super::format::Fault;
use super::kinds::{AnySpace, Likeness, StandIn, WithSpace};
use super::schema::{Axes, Rules, Schema, Setup, Variations};

/// A valid board with its rules. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Puzzle {
    board: Board,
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

    /// What the pictures need in order to draw a watched program's states on `board`.
    pub fn of_program(board: Board, axes: Axes, likeness: Option<Likeness>) -> Self {
        let goal = board.kind.schema().goal;
        let schema = Arc::new(Schema { goal, ..Schema::usual::<StandIn>(axes.clone()) });
        Self { board, schema, space: AnySpace::StandIn(StandIn { axes, likeness: likeness.map(Arc::new) }) }
    }

    /// The same board and ids, under the rules as `with` changes them.
    pub fn varied(&self, with: &Variations) -> Self {
        match with.own().next() {
            Some(_) => Self::assemble(self.board.clone(), Arc::clone(&self.schema), with),
            None => self.clone(),
        }
    }

    fn assemble(board: Board, schema: Arc<Schema>, with: &Variations) -> Self {
        let space = AnySpace::new(board.kind, Setup { grid: board.grid.clone(), k: board.k, with, axes: &schema.axes });
        Self { board, schema, space }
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

    pub fn with_space<W: WithSpace>(&self, work: W) -> W::Output {
        self.space.run(work)
    }
}
