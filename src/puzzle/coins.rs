//! One press moves two coins. Make exactly one of them fall off the board.

use super::{
    AxisName, Board, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec, State,
    Supply, Symbol, Variation, Variations,
};

const WALL: u8 = b'#';
const COIN: u8 = b'o';

pub(crate) struct Coins {
    grid: Grid,
    with: Variations,
}

impl Coins {
    fn is_wall(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(WALL)
    }

    /// Where the coins end up, on the board or off it.
    fn pressed(&self, coins: [Cell; 2], step: Move) -> [Cell; 2] {
        let is_held = |coin: Cell| self.is_wall(coin.step(step));
        if self.with.has(Variation::WallStopsBoth) && coins.into_iter().any(is_held) {
            return coins;
        }
        coins.map(|coin| if is_held(coin) { coin } else { coin.step(step) })
    }
}

impl Rules for Coins {
    type Place = [Cell; 2];

    const SPEC: Spec = Spec {
        name: "coins",
        problem: "16197",
        size_line: SizeLine::RowsCols,
        symbols: &[
            Symbol::any(b'.', Look::Floor),
            Symbol::any(WALL, Look::Wall),
            Symbol::new(COIN, Look::Coin(0), Supply::Exactly(2)),
        ],
        frame: Frame::Anything,
        axes: &[AxisName::R1, AxisName::C1, AxisName::R2, AxisName::C2],
        moves: Move::SLIDES,
        limit: Some(10),
        answer_offset: 0,
        no_solution: -1,
        own_variations: &[Variation::WallStopsBoth, Variation::BothFallWins],
        judge_sides: 1..=20,
        judge_promises_solution: false,
        example: &["#o.o.", "#.#.#", "#...#", "#####"],
    };

    fn new(board: &Board, with: Variations) -> Self {
        Self { grid: board.grid.clone(), with }
    }

    fn place(&self, state: State) -> [Cell; 2] {
        self.grid.pair(state)
    }

    fn starts(&self) -> Vec<State> {
        let coins: Vec<Cell> = self.grid.find(COIN).collect();
        vec![self.grid.pair_index([coins[0], coins[1]])]
    }

    fn attempt(&self, from: [Cell; 2], step: Move) -> Outcome {
        let to = self.pressed(from, step);
        match to.map(|coin| self.grid.contains(coin)) {
            [true, true] => Outcome::Leads(self.grid.pair_index(to)),
            [false, false] if !self.with.has(Variation::BothFallWins) => Outcome::Refused(Refusal::BothFall),
            _ => Outcome::Wins,
        }
    }

    fn is_possible(&self, coins: [Cell; 2]) -> bool {
        !coins.into_iter().any(|coin| self.is_wall(coin))
    }

    /// Merged coins can only fall together, and swapped coins have the same future.
    fn is_needless(&self, [first, second]: [Cell; 2], is_reached: &dyn Fn(State) -> bool) -> bool {
        first == second || is_reached(self.grid.pair_index([second, first]))
    }

    fn pieces(&self, coins: [Cell; 2]) -> Vec<Piece> {
        (0..).zip(coins).map(|(number, cell)| Piece::new(Look::Coin(number), cell)).collect()
    }

    fn preview(&self, from: [Cell; 2], step: Move) -> Preview {
        let ahead = from.into_iter().map(|coin| coin.step(step));
        Preview {
            ghost: self.pieces(self.pressed(from, step)),
            blockers: ahead.filter(|&cell| self.is_wall(cell)).collect(),
        }
    }
}
