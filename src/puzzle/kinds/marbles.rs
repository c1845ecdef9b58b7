//! Tilt the board until the red marble, and not the blue one, drops into the hole.

use crate::puzzle::format::{BoardFormat, Border, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, Goal, JudgeProblem, Piece, Preview, Refusal, Schema, Setup, Space, StateId,
    Transition,
};

const WALL: u8 = b'#';
const HOLE: u8 = b'O';
const RED_MARBLE: u8 = b'R';
const BLUE_MARBLE: u8 = b'B';
/// The problem allows no more tilts than this.
const MAX_TILTS: u32 = 10;
const BLUE_FALLS: &Refusal = &Refusal::new("blue-falls", "blue would drop in", "파란 구슬이 빠짐");

#[derive(Clone)]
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

    /// Where the marbles come to rest after one tilt.
    fn tilted(&self, [red, blue]: [Cell; 2], step: Move) -> [Cell; 2] {
        // Red rolls twice, in case blue was in front of it and has now moved on.
        let red = self.roll(red, blue, step);
        let blue = self.roll(blue, red, step);
        [self.roll(red, blue, step), blue]
    }
}

impl Space for Marbles {
    /// Red, then blue.
    type State = [Cell; 2];

    fn state(&self, id: StateId) -> [Cell; 2] {
        self.grid.pair(id)
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        let red = self.grid.find(RED_MARBLE);
        let blue = self.grid.find(BLUE_MARBLE);
        red.zip(blue).map(|(red, blue)| self.grid.pair_index([red, blue]))
    }

    fn attempt(&self, from: [Cell; 2], step: Move) -> Transition {
        let to = self.tilted(from, step);
        let are_in_hole = to.map(|marble| self.is_hole(marble));
        match are_in_hole {
            [_, true] => Transition::Refused(BLUE_FALLS),
            [true, false] => Transition::Wins,
            [false, false] => Transition::Leads(self.grid.pair_index(to)),
        }
    }

    fn is_possible(&self, [red, blue]: [Cell; 2]) -> bool {
        red != blue && [red, blue].into_iter().all(|cell| !matches!(self.grid.get(cell), Some(WALL | HOLE)))
    }
}

const RED: &Look = &Look::piece(Figure::Disc, Paint::Red, Phrase::new("red marble", "빨간 구슬")).labelled("R");
const BLUE: &Look = &Look::piece(Figure::Disc, Paint::Blue, Phrase::new("blue marble", "파란 구슬")).labelled("B");
const PIT: &Look = &Look::cell(Figure::Pit, Paint::Ink, Phrase::new("hole", "구멍"));

impl Depict for Marbles {
    fn pieces(&self, [red, blue]: [Cell; 2]) -> Vec<Piece> {
        vec![Piece::new(RED, red), Piece::new(BLUE, blue)]
    }

    fn preview(&self, from: [Cell; 2], step: Move) -> Preview {
        let [red, blue] = self.tilted(from, step);
        let blockers = if self.is_hole(blue) { vec![blue] } else { Vec::new() };
        Preview { ghost: self.pieces([red, blue]), blockers }
    }
}

impl Definition for Marbles {
    const ABOUT: About = About {
        name: "marbles",
        problems: &[JudgeProblem { number: "13460", seconds: 2, megabytes: 512 }],
        title: Phrase::new("Marble escape", "구슬 탈출"),
        rules: Phrase::new(
            "A tilt rolls both marbles until they stop; they never share a cell. Drop the red one into the hole \
             within 10 tilts. A tilt that drops the blue one is illegal, even if the red one drops too.",
            "기울이면 두 구슬이 멈출 때까지 구르고, 한 칸에 겹치지는 않습니다. 10번 안에 빨간 구슬을 구멍에 \
             넣어야 합니다. 파란 구슬이 빠지는 이동은 빨간 구슬이 함께 빠져도 하지 않습니다.",
        ),
        state: Phrase::new(
            "A state is the positions of the red and blue marbles: visited[r1][c1][r2][c2].",
            "상태는 빨간 구슬과 파란 구슬의 위치입니다: visited[r1][c1][r2][c2].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        border: Border::Walled,
        ..BoardFormat::new(
            &[
                Symbol::any(b'.', Look::FLOOR),
                Symbol::any(WALL, Look::WALL),
                Symbol::new(RED_MARBLE, RED, Supply::Exactly(1)),
                Symbol::new(BLUE_MARBLE, BLUE, Supply::Exactly(1)),
                Symbol::new(HOLE, PIT, Supply::Exactly(1)),
            ],
            3..=10,
            &["######", "#R..B#", "#.#..#", "#...O#", "######"],
        )
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        let red = Field::cell(["r1", "c1"], 0, size).map(|field| field.meaning(RED.name));
        let blue = Field::cell(["r2", "c2"], 1, size).map(|field| field.meaning(BLUE.name));
        let axes = Axes::array([red, blue].concat())?;
        Ok(Schema {
            goal: Goal::Move(Phrase::new("red drops in: solved", "빨간 구슬이 빠져 성공")),
            limit: Some(MAX_TILTS),
            solved: Phrase::counted("Solved in 1 tilt.", "Solved in {answer} tilts.", "{answer}번 기울여 성공합니다."),
            own_variations: Vec::new(),
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        Self { grid }
    }
}
