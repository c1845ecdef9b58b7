//! Each day, ripe tomatoes ripen their neighbours. One search, with many starts and no goal.

use super::rules::walk;
use super::{
    AxisName, Board, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec, State,
    Symbol, Variations,
};

const EMPTY: u8 = Symbol::MINUS_ONE;
const RIPE: u8 = b'1';

pub(crate) struct Tomatoes {
    grid: Grid,
    count: u32,
}

impl Rules for Tomatoes {
    type Place = Cell;

    const SPEC: Spec = Spec {
        name: "tomatoes",
        problem: "7576",
        size_line: SizeLine::ColsRows,
        symbols: &[Symbol::any(b'0', Look::Unripe), Symbol::any(EMPTY, Look::Gap), Symbol::any(RIPE, Look::Ripe)],
        frame: Frame::Anything,
        axes: &[AxisName::Row, AxisName::Col],
        moves: Move::SLIDES,
        limit: None,
        answer_offset: 0,
        no_solution: -1,
        own_variations: &[],
        judge_sides: 2..=1000,
        judge_promises_solution: false,
        example: &["00-00", "01-00", "00000", "-0001"],
    };

    fn new(board: &Board, _: Variations) -> Self {
        let grid = board.grid.clone();
        let count = grid.area() - grid.find(EMPTY).count() as u32;
        Self { grid, count }
    }

    fn place(&self, state: State) -> Cell {
        self.grid.cell(state)
    }

    fn starts(&self) -> Vec<State> {
        self.grid.find(RIPE).map(|cell| self.grid.index(cell)).collect()
    }

    fn attempt(&self, from: Cell, step: Move) -> Outcome {
        walk(&self.grid, from.step(step), EMPTY, Refusal::Gap)
    }

    fn states_to_cover(&self) -> Option<u32> {
        Some(self.count)
    }

    fn is_possible(&self, cell: Cell) -> bool {
        self.grid.get(cell) != Some(EMPTY)
    }

    fn pieces(&self, cell: Cell) -> Vec<Piece> {
        vec![Piece::new(Look::Ripe, cell)]
    }

    fn preview(&self, from: Cell, step: Move) -> Preview {
        Preview::of_step(Piece::new(Look::Ripe, from.step(step)), self.attempt(from, step))
    }
}
