//! A knight crosses an empty chessboard. The loop is the maze's, with eight moves in place of four.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, SizeLine, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Schema, Setup, Space, StateId,
    Transition,
};

/// A knight's moves, clockwise.
pub(super) const JUMPS: [Move; 8] = [
    Move::new('1', &Phrase::same("↑2 →1")).by(-2, 1),
    Move::new('2', &Phrase::same("↑1 →2")).by(-1, 2),
    Move::new('3', &Phrase::same("↓1 →2")).by(1, 2),
    Move::new('4', &Phrase::same("↓2 →1")).by(2, 1),
    Move::new('5', &Phrase::same("↓2 ←1")).by(2, -1),
    Move::new('6', &Phrase::same("↓1 ←2")).by(1, -2),
    Move::new('7', &Phrase::same("↑1 ←2")).by(-1, -2),
    Move::new('8', &Phrase::same("↑2 ←1")).by(-2, -1),
];

const START: u8 = b'N';
const GOAL: u8 = b'G';

#[derive(Clone)]
pub(crate) struct Knight {
    grid: Grid,
    start: Cell,
    goal: Cell,
}

impl Space for Knight {
    type State = Cell;

    const MOVES: &[Move] = &JUMPS;

    fn state(&self, id: StateId) -> Cell {
        self.grid.cell(id)
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(self.grid.index(self.start))
    }

    #[inline]
    fn attempt(&self, from: Cell, jump: Move) -> Transition {
        let to = from.step(jump);
        if self.grid.contains(to) {
            Transition::Leads(self.grid.index(to))
        } else {
            Transition::Refused(Refusal::OFF_BOARD)
        }
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal
    }

    fn is_possible(&self, _: Cell) -> bool {
        true
    }
}

const KNIGHT: &Look = &Look::piece(Figure::Disc, Paint::Blue, Phrase::new("knight", "나이트")).labelled("N");

impl Depict for Knight {
    fn pieces(&self, cell: Cell) -> Vec<Piece> {
        vec![Piece::new(KNIGHT, cell)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::GOAL, self.goal)]
    }

    fn preview(&self, from: Cell, jump: Move) -> Preview {
        let knight = Piece::new(KNIGHT, from.step(jump));
        Preview::of_step(knight, self.attempt(from, jump))
    }
}

impl Definition for Knight {
    const ABOUT: About = About {
        name: "knight",
        problems: &[JudgeProblem { number: "7562", seconds: 1, megabytes: 256 }],
        title: Phrase::new("The knight", "나이트의 이동"),
        rules: Phrase::new(
            "A knight moves two cells in one direction and one cell sideways, as in chess, and must stay on the \
             board. The answer is the minimum number of moves from the start to the goal.",
            "나이트는 체스에서처럼 한 방향으로 두 칸, 옆으로 한 칸 움직이고 보드 밖으로는 나갈 수 없습니다. 답은 \
             시작점에서 목표까지의 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is a cell: visited[row][col]. Its neighbours are the cells one knight's move away.",
            "상태는 칸의 위치입니다: visited[row][col]. 인접한 상태는 바로 옆 칸이 아니라 한 번에 갈 수 있는 칸입니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::SquareEnds,
        ..BoardFormat::new(
            &[
                Symbol::any(b'.', Look::FLOOR),
                Symbol::new(START, KNIGHT, Supply::Exactly(1)),
                Symbol::new(GOAL, Look::GOAL, Supply::AtMostOne),
            ],
            4..=300,
            &[".....", ".....", ".N...", ".....", "....G"],
        )
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        let axes = Axes::array(Field::cell(["row", "col"], 0, size))?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        let [start, goal] = grid.ends(START, GOAL);
        Self { grid, start, goal }
    }
}
