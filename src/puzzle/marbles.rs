//! Tilt the board until the red marble, and not the blue one, drops into the hole.

use super::{
    AxisName, Board, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec, State,
    Supply, Symbol, Variations,
};

const WALL: u8 = b'#';
const HOLE: u8 = b'O';

pub(crate) struct Marbles {
    grid: Grid,
}

impl Marbles {
    fn is_hole(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(HOLE)
    }

    /// Rolls one marble until the hole, a wall or the `other` marble stops it.
    fn roll(&self, mut marble: Cell, other: Cell, step: Move) -> Cell {
        while !self.is_hole(marble) {
            let next = marble.step(step);
            if matches!(self.grid.get(next), None | Some(WALL)) || (next == other && !self.is_hole(other)) {
                break;
            }
            marble = next;
        }
        marble
    }

    fn tilted(&self, [red, blue]: [Cell; 2], step: Move) -> [Cell; 2] {
        // Red rolls twice, in case blue was in front of it and has now moved on.
        let red = self.roll(red, blue, step);
        let blue = self.roll(blue, red, step);
        [self.roll(red, blue, step), blue]
    }
}

impl Rules for Marbles {
    /// Red, then blue.
    type Place = [Cell; 2];

    const SPEC: Spec = Spec {
        name: "marbles",
        problem: "13460",
        size_line: SizeLine::RowsCols,
        symbols: &[
            Symbol::any(b'.', Look::Floor),
            Symbol::any(WALL, Look::Wall),
            Symbol::new(b'R', Look::Marble(0), Supply::Exactly(1)),
            Symbol::new(b'B', Look::Marble(1), Supply::Exactly(1)),
            Symbol::new(HOLE, Look::Hole, Supply::Exactly(1)),
        ],
        frame: Frame::WalledRim,
        axes: &[AxisName::R1, AxisName::C1, AxisName::R2, AxisName::C2],
        moves: Move::SLIDES,
        limit: Some(10),
        answer_offset: 0,
        no_solution: -1,
        own_variations: &[],
        judge_sides: 3..=10,
        judge_promises_solution: false,
        example: &["######", "#R..B#", "#.#..#", "#...O#", "######"],
    };

    fn new(board: &Board, _: Variations) -> Self {
        Self { grid: board.grid.clone() }
    }

    fn place(&self, state: State) -> [Cell; 2] {
        self.grid.pair(state)
    }

    fn starts(&self) -> Vec<State> {
        let pairs = self.grid.find(b'R').zip(self.grid.find(b'B'));
        pairs.map(|(red, blue)| self.grid.pair_index([red, blue])).collect()
    }

    fn attempt(&self, from: [Cell; 2], step: Move) -> Outcome {
        let to = self.tilted(from, step);
        match to.map(|marble| self.is_hole(marble)) {
            [_, true] => Outcome::Refused(Refusal::BlueFalls),
            [true, false] => Outcome::Wins,
            [false, false] => Outcome::Leads(self.grid.pair_index(to)),
        }
    }

    fn is_possible(&self, [red, blue]: [Cell; 2]) -> bool {
        red != blue && [red, blue].into_iter().all(|cell| !matches!(self.grid.get(cell), Some(WALL | HOLE)))
    }

    fn pieces(&self, marbles: [Cell; 2]) -> Vec<Piece> {
        (0..).zip(marbles).map(|(colour, cell)| Piece::new(Look::Marble(colour), cell)).collect()
    }

    fn preview(&self, from: [Cell; 2], step: Move) -> Preview {
        let [red, blue] = self.tilted(from, step);
        Preview { ghost: self.pieces([red, blue]), blockers: self.is_hole(blue).then_some(blue).into_iter().collect() }
    }
}
