//! Walk from the top left cell to the bottom right one. Here a state is just a cell.

use super::rules::walk;
use super::{
    AxisName, Board, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec, State,
    Symbol, Variation, Variations,
};

const WALL: u8 = b'0';

pub(crate) struct Maze {
    grid: Grid,
    exit: Cell,
}

impl Rules for Maze {
    type Place = Cell;

    const SPEC: Spec = Spec {
        name: "maze",
        problem: "2178",
        size_line: SizeLine::RowsCols,
        symbols: &[Symbol::any(b'1', Look::Floor), Symbol::any(WALL, Look::Wall)],
        frame: Frame::OpenCorners,
        axes: &[AxisName::Row, AxisName::Col],
        moves: Move::SLIDES,
        limit: None,
        answer_offset: 1,
        no_solution: -1,
        own_variations: &[Variation::Drain],
        judge_sides: 2..=100,
        judge_promises_solution: true,
        example: &["10111", "11101", "01001", "01101"],
    };

    fn new(board: &Board, _: Variations) -> Self {
        Self { grid: board.grid.clone(), exit: board.grid.bottom_right() }
    }

    fn place(&self, state: State) -> Cell {
        self.grid.cell(state)
    }

    fn starts(&self) -> Vec<State> {
        vec![0]
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.exit
    }

    fn attempt(&self, from: Cell, step: Move) -> Outcome {
        walk(&self.grid, from.step(step), WALL, Refusal::Wall)
    }

    fn is_possible(&self, cell: Cell) -> bool {
        self.grid.get(cell) != Some(WALL)
    }

    fn pieces(&self, cell: Cell) -> Vec<Piece> {
        vec![Piece::new(Look::Walker, cell)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::Exit, self.exit)]
    }

    fn preview(&self, from: Cell, step: Move) -> Preview {
        Preview::of_step(Piece::new(Look::Walker, from.step(step)), self.attempt(from, step))
    }
}
