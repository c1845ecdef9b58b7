//! Run off the board before the fire arrives. The fire and the runner share one queue and one visited.
//!
//! The fires are queued first, so at each depth they move before the runner does. A cell belongs to whoever marks it
//! first. That loses nothing: fire that followed the runner through a cell could never overtake.

use itertools::Either;

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, Goal, JudgeProblem, OwnMistake, Piece, Preview, Refusal, Role,
    Schema, Setup, Space, StateId, Transition, Variation,
};

const WALL: u8 = b'#';
const RUNNER: u8 = b'J';
const FIRE: u8 = b'F';

/// A state: the runner or a flame, on one cell.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    cell: Cell,
    is_runner: bool,
}

#[derive(Clone)]
pub(crate) struct Fire {
    grid: Grid,
    is_runner_first: bool,
    /// How many of the fires are queued. By the right rules, all.
    most_fires: usize,
}

impl Fire {
    /// The index of `[row][col][who]`, where `who` is 0 for fire and 1 for the runner.
    fn id(&self, mover: Mover) -> StateId {
        self.grid.index(mover.cell) * 2 + u32::from(mover.is_runner)
    }
}

impl Space for Fire {
    type State = Mover;

    fn state(&self, id: StateId) -> Mover {
        Mover { cell: self.grid.cell(id / 2), is_runner: id % 2 == 1 }
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        let fires = self.grid.find(FIRE).take(self.most_fires).map(|cell| Mover { cell, is_runner: false });
        let runner = self.grid.find(RUNNER).take(1).map(|cell| Mover { cell, is_runner: true });
        let movers =
            if self.is_runner_first { Either::Left(runner.chain(fires)) } else { Either::Right(fires.chain(runner)) };
        movers.map(|mover| self.id(mover))
    }

    /// No rule keeps the runner out of the fire. Visited does that, since the fire has marked the cell.
    #[inline]
    fn attempt(&self, from: Mover, step: Move) -> Transition {
        let to = from.cell.step(step);
        match self.grid.get(to) {
            None if from.is_runner => Transition::Wins,
            None => Transition::Refused(Refusal::OFF_BOARD),
            Some(WALL) => Transition::Refused(Refusal::WALL),
            Some(_) => Transition::Leads(self.id(Mover { cell: to, ..from })),
        }
    }

    fn is_possible(&self, mover: Mover) -> bool {
        self.grid.get(mover.cell) != Some(WALL)
    }
}

const RUNNER_FIRST: &OwnMistake = &OwnMistake {
    name: "runner-first",
    title: Phrase::new("The runner goes first", "사람을 먼저 넣음"),
    about: Phrase::new("The runner is queued before the fires.", "사람을 불보다 먼저 큐에 넣습니다."),
    effect: Effect::Starts,
    function: "runner_then_fires",
};

const FIRST_FIRE_ONLY: &OwnMistake = &OwnMistake {
    name: "first-fire-only",
    title: Phrase::new("Only the first fire", "불을 하나만 넣음"),
    about: Phrase::new("Only the first fire is queued, and spreads.", "첫 번째 불만 큐에 넣어 그 불만 번집니다."),
    effect: Effect::Starts,
    function: "one_fire_and_runner",
};

const FLAME: &Look = &Look::cell(Figure::Flame, Paint::Red, Phrase::new("fire", "불"));
const PERSON: &Look = &Look::piece(Figure::Disc, Paint::Blue, Phrase::new("runner", "사람"));
const FOOTPRINT: &Look = &Look::cell(Figure::Dot, Paint::Blue, PERSON.name);

fn piece(mover: Mover) -> Piece {
    let look = if mover.is_runner { PERSON } else { FLAME };
    Piece::new(look, mover.cell)
}

impl Depict for Fire {
    fn pieces(&self, mover: Mover) -> Vec<Piece> {
        vec![piece(mover)]
    }

    fn preview(&self, from: Mover, step: Move) -> Preview {
        let to = Mover { cell: from.cell.step(step), ..from };
        Preview::of_step(piece(to), self.attempt(from, step))
    }
}

impl Definition for Fire {
    const ABOUT: About = About {
        name: "fire",
        problems: &[JudgeProblem { number: "4179", seconds: 1, megabytes: 256 }],
        title: Phrase::new("Fire!", "불!"),
        rules: Phrase::new(
            "Each minute the fire spreads to the four cells around it, and the runner takes one step, never into a \
             wall or a cell that is on fire by then. The runner escapes by stepping off the board. The answer is the \
             minimum number of steps.",
            "1분마다 불은 상하좌우로 번지고 사람은 한 칸 움직입니다. 벽이나 그때까지 불이 붙는 칸으로는 갈 수 \
             없습니다. 보드 밖으로 나가면 탈출이고, 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is a cell and who is on it. There is just one visited[row][col]: a cell belongs to whoever marks \
             it first.",
            "상태는 칸의 위치와 그 칸에 도달한 쪽(불 또는 사람)입니다. 방문 배열은 visited[row][col] 하나이고, 칸은 \
             먼저 방문한 쪽이 차지합니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat::new(
        &[
            Symbol::any(b'.', Look::FLOOR),
            Symbol::any(WALL, Look::WALL),
            Symbol::any(FIRE, FLAME),
            Symbol::new(RUNNER, PERSON, Supply::Exactly(1)),
        ],
        1..=1000,
        &["#####", "#F..#", "#.J..", "#####"],
    );

    fn schema(size: Size) -> Result<Schema, Fault> {
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let who = Field::new("who", Role::Front(&[FLAME, FOOTPRINT]), 2);
        let axes = Axes::array([row, col, who])?;
        Ok(Schema {
            goal: Goal::Move(Phrase::new("the runner escapes", "보드 밖으로 탈출")),
            no_solution_word: Some("IMPOSSIBLE"),
            solved: Phrase::counted(
                "Escaped in 1 step.",
                "Escaped in {answer} steps.",
                "{answer}번 이동해 탈출합니다.",
            ),
            own_variations: vec![Variation::Own(RUNNER_FIRST), Variation::Own(FIRST_FIRE_ONLY)],
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(Setup { grid, with, .. }: Setup<'_>) -> Self {
        let most_fires = if with.has_own(FIRST_FIRE_ONLY) { 1 } else { usize::MAX };
        Self { grid, is_runner_first: with.has_own(RUNNER_FIRST), most_fires }
    }
}
