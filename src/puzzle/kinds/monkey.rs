//! A monkey walks a maze, and may jump like a knight K times. The jumps used so far are the third axis.

use super::knight::JUMPS;
use crate::puzzle::format::{BoardFormat, Border, Cell, Divisor, Fault, Grid, Look, Size, SizeLine, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Carried, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Role, Schema, Setup, Space,
    StateId, Transition,
};

const WALL: u8 = b'1';
const NO_JUMPS_LEFT: &Refusal = &Refusal::new("no-jumps-left", "no jumps left", "점프 횟수 초과");

/// A state: where the monkey is, and how many jumps it has used.
#[derive(Clone, Copy)]
pub(crate) struct Jumper {
    cell: Cell,
    jumps: u32,
}

impl Jumper {
    #[inline]
    fn after(self, step: Move) -> Self {
        let is_jump = step.rows != 0 && step.cols != 0;
        Self { cell: self.cell.step(step), jumps: self.jumps + u32::from(is_jump) }
    }
}

#[derive(Clone)]
pub(crate) struct Monkey {
    grid: Grid,
    exit: Cell,
    /// How many values `jumps` can have, which is K + 1.
    layers: Divisor,
}

impl Monkey {
    /// The index of `visited[row][col][jumps]`.
    #[inline]
    fn id(&self, jumper: Jumper) -> StateId {
        self.grid.index(jumper.cell) * self.layers.get() + jumper.jumps
    }
}

impl Space for Monkey {
    type State = Jumper;

    const MOVES: &[Move] = &[
        Move::UP,
        Move::DOWN,
        Move::LEFT,
        Move::RIGHT,
        JUMPS[0],
        JUMPS[1],
        JUMPS[2],
        JUMPS[3],
        JUMPS[4],
        JUMPS[5],
        JUMPS[6],
        JUMPS[7],
    ];

    #[inline]
    fn state(&self, id: StateId) -> Jumper {
        let (index, jumps) = self.layers.div_rem(id);
        Jumper { cell: self.grid.cell(index), jumps }
    }

    /// The top left cell, with no jump used, has the id 0.
    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(0)
    }

    /// A jump passes over walls. Only the cell that it lands on counts.
    #[inline]
    fn attempt(&self, from: Jumper, step: Move) -> Transition {
        let to = from.after(step);
        match self.grid.get(to.cell) {
            None => Transition::Refused(Refusal::OFF_BOARD),
            Some(WALL) => Transition::Refused(Refusal::WALL),
            Some(_) if to.jumps == self.layers.get() => Transition::Refused(NO_JUMPS_LEFT),
            Some(_) => Transition::Leads(self.id(to)),
        }
    }

    #[inline]
    fn is_goal(&self, jumper: Jumper) -> bool {
        jumper.cell == self.exit
    }

    fn is_possible(&self, jumper: Jumper) -> bool {
        self.grid.get(jumper.cell) != Some(WALL)
    }

    /// Being on the same cell with fewer jumps used is at least as good.
    fn may_prune(&self, jumper: Jumper, is_reached: &dyn Fn(StateId) -> bool) -> bool {
        (0..jumper.jumps).any(|jumps| is_reached(self.id(Jumper { jumps, ..jumper })))
    }
}

fn piece(jumper: Jumper) -> Piece {
    Piece { carried: Carried::Count(jumper.jumps), ..Piece::new(Look::WALKER, jumper.cell) }
}

impl Depict for Monkey {
    fn pieces(&self, jumper: Jumper) -> Vec<Piece> {
        vec![piece(jumper)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::EXIT, self.exit)]
    }

    fn preview(&self, from: Jumper, step: Move) -> Preview {
        Preview::of_step(piece(from.after(step)), self.attempt(from, step))
    }
}

impl Definition for Monkey {
    const ABOUT: About = About {
        name: "monkey",
        problems: &[JudgeProblem { number: "1600", seconds: 2, megabytes: 256 }],
        title: Phrase::new("The jumping monkey", "말이 되고픈 원숭이"),
        rules: Phrase::new(
            "Go from the top left cell to the bottom right one, by steps and by at most K knight's moves. A jump \
             passes over walls but cannot land on one. The answer is the minimum number of moves.",
            "왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 가되, K번까지는 나이트처럼 점프할 수 있습니다. 벽을 넘을 \
             수는 있지만 벽이 있는 칸에 도착할 수는 없습니다. 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is the cell and the number of jumps used so far: visited[row][col][jumps].",
            "상태는 위치와 지금까지 점프한 횟수입니다: visited[row][col][jumps].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::KColsRows,
        border: Border::OpenCorners,
        judge_ks: 0..=30,
        ..BoardFormat::new(
            &[Symbol::any(b'0', Look::FLOOR), Symbol::any(WALL, Look::WALL)],
            1..=200,
            &["00100", "10100", "00110", "00100"],
        )
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let counter = Role::Counter(Phrase::counted("after 1 jump", "after {count} jumps", "[점프 {count}번]"));
        let jumps =
            Field::new("jumps", counter, size.k.saturating_add(1)).meaning(Phrase::new("the jumps used", "점프 횟수"));
        let axes = Axes::array([row, col, jumps])?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, k, .. }: Setup<'_>) -> Self {
        Self { exit: grid.bottom_right(), layers: Divisor::new(k + 1), grid }
    }
}
