//! Walk from the top left cell to the bottom right one. Here a state is just a cell.

use crate::puzzle::format::{BoardFormat, Border, Cell, Fault, Grid, Look, Size, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Schema, Setup, Space, StateId,
    Transition,
};

const WALL: u8 = b'0';

#[derive(Clone)]
pub(crate) struct Maze {
    grid: Grid,
    exit: Cell,
}

impl Space for Maze {
    type State = Cell;

    fn state(&self, id: StateId) -> Cell {
        self.grid.cell(id)
    }

    /// The top left cell has the id 0.
    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(0)
    }

    fn attempt(&self, from: Cell, step: Move) -> Transition {
        Transition::onto(&self.grid, from.step(step), WALL, Refusal::WALL)
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.exit
    }

    fn is_possible(&self, cell: Cell) -> bool {
        self.grid.get(cell) != Some(WALL)
    }
}

impl Depict for Maze {
    fn pieces(&self, cell: Cell) -> Vec<Piece> {
        vec![Piece::new(Look::WALKER, cell)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::EXIT, self.exit)]
    }

    fn preview(&self, from: Cell, step: Move) -> Preview {
        let walker = Piece::new(Look::WALKER, from.step(step));
        Preview::of_step(walker, self.attempt(from, step))
    }
}

impl Definition for Maze {
    const ABOUT: About = About {
        name: "maze",
        problems: &[JudgeProblem { number: "2178", seconds: 1, megabytes: 192 }],
        title: Phrase::new("Maze", "미로 탐색"),
        rules: Phrase::new(
            "Walk from the top left cell to the bottom right one, a step at a time: up, down, left or right, never \
             into a wall. The answer is the number of cells on the shortest path, including both ends.",
            "왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 갑니다. 벽으로는 갈 수 없습니다. 답은 최단 경로의 \
             칸 수이며, 시작점과 도착점도 포함합니다.",
        ),
        state: Phrase::new(
            "A state is just a cell, so visited[row][col] is enough.",
            "상태는 칸의 위치뿐이므로 visited[row][col] 배열이면 충분합니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        border: Border::OpenCorners,
        judge_promises_solution: true,
        ..BoardFormat::new(
            &[Symbol::any(b'1', Look::FLOOR), Symbol::any(WALL, Look::WALL)],
            2..=100,
            &["10111", "11101", "01001", "01101"],
        )
    };

    const SOURCES: Option<[&str; 3]> =
        Some([include_str!("code/maze.py"), include_str!("code/maze.java"), include_str!("code/maze.cpp")]);

    fn schema(size: Size) -> Result<Schema, Fault> {
        let axes = Axes::array(Field::cell(["row", "col"], 0, size))?;
        Ok(Schema::counting_cells::<Self>(axes))
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        Self { exit: grid.bottom_right(), grid }
    }
}
