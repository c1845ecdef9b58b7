//! Each day, ripe tomatoes ripen their neighbours. One search, with many starts and no goal.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, SizeLine, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, Goal, JudgeProblem, OwnMistake, Piece, Preview, Refusal, Schema,
    Setup, Space, StateId, Transition, Variation,
};

pub(super) const EMPTY: u8 = Symbol::MINUS_ONE;
pub(super) const RIPE: u8 = b'1';
pub(super) const NO_TOMATO: &Refusal = &Refusal::new("empty", "no tomato at {cell}", "{cell} 토마토 없음");

#[derive(Clone)]
pub(crate) struct Tomatoes {
    grid: Grid,
    /// How many tomatoes there are, ripe or not.
    count: u32,
    /// How many of the ripe tomatoes are queued. By the right rules, all.
    most_starts: usize,
}

impl Space for Tomatoes {
    type State = Cell;

    fn state(&self, id: StateId) -> Cell {
        self.grid.cell(id)
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.grid.find(RIPE).take(self.most_starts).map(|cell| self.grid.index(cell))
    }

    fn attempt(&self, from: Cell, step: Move) -> Transition {
        Transition::onto(&self.grid, from.step(step), EMPTY, NO_TOMATO)
    }

    fn states_to_cover(&self) -> Option<u32> {
        Some(self.count)
    }

    fn is_possible(&self, cell: Cell) -> bool {
        self.grid.get(cell) != Some(EMPTY)
    }
}

pub(super) const FIRST_START_ONLY: &OwnMistake = &OwnMistake {
    name: "first-start-only",
    title: Phrase::new("Only the first start", "시작점을 하나만 넣음"),
    about: Phrase::new("Only the first ripe tomato is queued.", "익은 토마토 중 첫 번째만 큐에 넣습니다."),
    effect: Effect::Starts,
    function: "first_start_only",
};

pub(super) const RED: &Look = &Look::cell(Figure::Fruit, Paint::Red, Phrase::new("ripe", "익은 토마토"));
const GREEN: &Look = &Look {
    once_marked: Some(RED),
    ..Look::cell(Figure::Dot, Paint::Lime, Phrase::new("unripe", "안 익은 토마토"))
};
const SLOT: &Look = &Look::cell(Figure::Block, Paint::Wall, Phrase::new("empty slot", "빈 자리"));

impl Depict for Tomatoes {
    fn pieces(&self, cell: Cell) -> Vec<Piece> {
        vec![Piece::new(RED, cell)]
    }

    fn preview(&self, from: Cell, step: Move) -> Preview {
        let tomato = Piece::new(RED, from.step(step));
        Preview::of_step(tomato, self.attempt(from, step))
    }
}

impl Definition for Tomatoes {
    const ABOUT: About = About {
        name: "tomatoes",
        problems: &[JudgeProblem { number: "7576", seconds: 1, megabytes: 256 }],
        title: Phrase::new("Tomatoes", "토마토"),
        rules: Phrase::new(
            "Each day, every ripe tomato ripens the unripe ones above, below and beside it. Ripening does not spread \
             through an empty slot. The answer is the number of days until all are ripe.",
            "하루가 지나면 익은 토마토의 상하좌우에 있는 토마토가 익습니다. 빈 자리로는 번지지 않습니다. 답은 모두 \
             익는 데 걸리는 최소 일수입니다.",
        ),
        state: Phrase::new(
            "A state is a cell. Every ripe tomato is a start, and the search runs until the queue is empty.",
            "상태는 칸의 위치입니다. 익은 토마토가 모두 시작 상태이고, 큐가 빌 때까지 탐색합니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::ColsRows,
        ..BoardFormat::new(
            &[Symbol::any(b'0', GREEN), Symbol::any(EMPTY, SLOT), Symbol::any(RIPE, RED)],
            2..=1000,
            &["00-00", "01-00", "00000", "-0001"],
        )
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        let axes = Axes::array(Field::cell(["row", "col"], 0, size))?;
        Ok(Schema {
            goal: Goal::EveryState(Phrase::new(
                "The queue is empty, but some tomatoes never ripened.",
                "큐가 비었지만 끝까지 익지 않은 토마토가 있습니다.",
            )),
            solved: Phrase::counted(
                "Every tomato is ripe after 1 day.",
                "Every tomato is ripe after {answer} days.",
                "{answer}일 만에 토마토가 모두 익습니다.",
            ),
            own_variations: vec![Variation::Own(FIRST_START_ONLY)],
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(Setup { grid, with, .. }: Setup<'_>) -> Self {
        let most_starts = if with.has_own(FIRST_START_ONLY) { 1 } else { usize::MAX };
        let count = grid.area() - grid.count(EMPTY);
        Self { grid, count, most_starts }
    }
}
