//! A maze in which up to K walls may be broken. The count so far is the third axis.

use crate::puzzle::format::{BoardFormat, Border, Cell, Divisor, Fault, Grid, Look, Size, SizeLine, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Carried, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Role, Schema, Setup, Space,
    StateId, Transition,
};

const WALL: u8 = b'1';
const NO_BREAKS_LEFT: &Refusal = &Refusal::new("no-breaks-left", "no breaks left for {cell}", "{cell} 더 부술 수 없음");

/// A state: where the walker is, and how many walls it has broken.
#[derive(Clone, Copy)]
pub(crate) struct Walker {
    cell: Cell,
    broken: u32,
}

#[derive(Clone)]
pub(crate) struct Walls {
    grid: Grid,
    exit: Cell,
    /// How many values `broken` can have, which is K + 1.
    layers: Divisor,
}

impl Walls {
    /// The index of `visited[row][col][broken]`.
    #[inline]
    fn id(&self, walker: Walker) -> StateId {
        self.grid.index(walker.cell) * self.layers.get() + walker.broken
    }

    #[inline]
    fn after(&self, from: Walker, step: Move) -> Walker {
        let cell = from.cell.step(step);
        let is_wall = self.grid.get(cell) == Some(WALL);
        Walker { cell, broken: from.broken + u32::from(is_wall) }
    }
}

impl Space for Walls {
    type State = Walker;

    #[inline]
    fn state(&self, id: StateId) -> Walker {
        let (index, broken) = self.layers.div_rem(id);
        Walker { cell: self.grid.cell(index), broken }
    }

    /// The top left cell, with no wall broken, has the id 0.
    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(0)
    }

    #[inline]
    fn attempt(&self, from: Walker, step: Move) -> Transition {
        let to = self.after(from, step);
        if self.grid.get(to.cell).is_none() {
            Transition::Refused(Refusal::OFF_BOARD)
        } else if to.broken == self.layers.get() {
            Transition::Refused(NO_BREAKS_LEFT)
        } else {
            Transition::Leads(self.id(to))
        }
    }

    #[inline]
    fn is_goal(&self, walker: Walker) -> bool {
        walker.cell == self.exit
    }

    fn is_possible(&self, walker: Walker) -> bool {
        walker.broken > 0 || self.grid.get(walker.cell) != Some(WALL)
    }

    /// Being on the same cell with fewer walls broken is at least as good.
    fn may_prune(&self, walker: Walker, is_reached: &dyn Fn(StateId) -> bool) -> bool {
        (0..walker.broken).any(|broken| is_reached(self.id(Walker { broken, ..walker })))
    }
}

fn piece(walker: Walker) -> Piece {
    Piece { carried: Carried::Count(walker.broken), ..Piece::new(Look::WALKER, walker.cell) }
}

impl Depict for Walls {
    fn pieces(&self, walker: Walker) -> Vec<Piece> {
        vec![piece(walker)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::EXIT, self.exit)]
    }

    fn preview(&self, from: Walker, step: Move) -> Preview {
        Preview::of_step(piece(self.after(from, step)), self.attempt(from, step))
    }
}

impl Definition for Walls {
    const ABOUT: About = About {
        name: "walls",
        problems: &[
            JudgeProblem { number: "2206", seconds: 2, megabytes: 192 },
            JudgeProblem { number: "14442", seconds: 2, megabytes: 512 },
        ],
        title: Phrase::new("Break the walls", "벽 부수고 이동하기"),
        rules: Phrase::new(
            "Walk from the top left cell to the bottom right one. Stepping onto a wall breaks it, and at most K walls \
             may be broken. The answer is the number of cells on the shortest path, including both ends.",
            "왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 벽으로 들어가면 그 벽을 부수며, 벽은 K개까지 부술 수 있습니다. \
             답은 최단 경로의 칸 수이며, 시작점과 도착점도 포함합니다.",
        ),
        state: Phrase::new(
            "A state is the cell and the number of walls broken so far: visited[row][col][broken].",
            "상태는 위치와 지금까지 부순 벽의 개수입니다: visited[row][col][broken].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::RowsColsK,
        border: Border::OpenCorners,
        judge_ks: 1..=10,
        ..BoardFormat::new(
            &[Symbol::any(b'0', Look::FLOOR), Symbol::any(WALL, Look::WALL)],
            1..=1000,
            &["01100", "00010", "11110", "00010"],
        )
    };

    const SOURCES: Option<[&str; 3]> =
        Some([include_str!("code/walls.py"), include_str!("code/walls.java"), include_str!("code/walls.cpp")]);

    fn schema(size: Size) -> Result<Schema, Fault> {
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let counter = Role::Counter(Phrase::new("with {count} broken", "[부순 벽 {count}개]"));
        let broken = Field::new("broken", counter, size.k.saturating_add(1))
            .meaning(Phrase::new("the walls broken", "부순 벽 수"));
        let axes = Axes::array([row, col, broken])?;
        Ok(Schema::counting_cells::<Self>(axes))
    }

    fn new(Setup { grid, k, .. }: Setup<'_>) -> Self {
        Self { exit: grid.bottom_right(), layers: Divisor::new(k + 1), grid }
    }
}
