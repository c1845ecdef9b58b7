//! Get from N to K by x − 1, x + 1 and 2x. There is no grid: a state is a number.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Look, Size, SizeLine, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Role, Schema, Setup, Space, StateId,
    Transition,
};

const START: u8 = b'N';
const GOAL: u8 = b'K';
/// The last position on the number line of the judge's problem.
const LAST_POSITION: u32 = 100_000;
const OFF_LINE: &Refusal = &Refusal::new("off-line", "out of range", "범위를 벗어남");

pub(super) const BACK: Move = Move::new('L', &Phrase::same("x − 1")).by(0, -1);
pub(super) const FORWARD: Move = Move::new('R', &Phrase::same("x + 1")).by(0, 1);
pub(super) const DOUBLE: Move = Move::new('J', &Phrase::same("x × 2"));

#[derive(Clone)]
pub(crate) struct Seek {
    start: i32,
    goal: i32,
    /// How many positions there are.
    len: i32,
}

fn after(x: i32, step: Move) -> i32 {
    if step == DOUBLE { 2 * x } else { x + i32::from(step.cols) }
}

impl Space for Seek {
    type State = i32;

    const MOVES: &[Move] = &[BACK, FORWARD, DOUBLE];

    fn state(&self, id: StateId) -> i32 {
        id as i32
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(self.start as StateId)
    }

    /// The numbers never run out, so visited needs an end to be an array at all.
    #[inline]
    fn attempt(&self, x: i32, step: Move) -> Transition {
        let to = after(x, step);
        if (0..self.len).contains(&to) { Transition::Leads(to as StateId) } else { Transition::Refused(OFF_LINE) }
    }

    fn is_goal(&self, x: i32) -> bool {
        x == self.goal
    }

    fn is_possible(&self, _: i32) -> bool {
        true
    }

    /// Doubling to K + 2 and stepping back twice is never better than stepping back once and then doubling.
    fn may_prune(&self, x: i32, _: &dyn Fn(StateId) -> bool) -> bool {
        x > self.start.max(self.goal + 1)
    }
}

fn piece(look: &'static Look, x: i32) -> Piece {
    Piece::new(look, Cell::new(0, x))
}

impl Depict for Seek {
    fn pieces(&self, x: i32) -> Vec<Piece> {
        vec![piece(Look::WALKER, x)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![piece(Look::GOAL, self.goal)]
    }

    fn preview(&self, x: i32, step: Move) -> Preview {
        Preview { ghost: self.pieces(after(x, step)), blockers: Vec::new() }
    }
}

impl Definition for Seek {
    const ABOUT: About = About {
        name: "seek",
        problems: &[JudgeProblem { number: "1697", seconds: 2, megabytes: 128 }],
        title: Phrase::new("Hide and seek", "숨바꼭질"),
        rules: Phrase::new(
            "Get from N to K on a number line. One move goes from x to x − 1, to x + 1 or to 2x, and stays between 0 \
             and 100,000. The answer is the minimum number of moves.",
            "수직선의 N에서 K까지 갑니다. 한 번에 x에서 x − 1, x + 1, 2x 중 한 곳으로 가고, 0부터 100,000까지의 \
             범위를 벗어날 수 없습니다. 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new("A state is one number: visited[x].", "상태는 정수 하나입니다: visited[x]."),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::LineEnds,
        ..BoardFormat::new(
            &[
                Symbol::any(b'.', Look::FLOOR),
                Symbol::new(START, Look::WALKER, Supply::Exactly(1)),
                Symbol::new(GOAL, Look::GOAL, Supply::AtMostOne),
            ],
            0..=LAST_POSITION,
            &["..N....K."],
        )
    };

    /// The board is the line up to one past the further end. The search may use the judge's whole line.
    fn schema(size: Size) -> Result<Schema, Fault> {
        let further_end = size.cols.saturating_sub(2);
        let len = if further_end > LAST_POSITION.into() { size.cols } else { u64::from(LAST_POSITION) + 1 };
        let axes = Axes::array([Field::new("x", Role::Plain, len)])?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, axes, .. }: Setup<'_>) -> Self {
        let [start, goal] = grid.ends(START, GOAL);
        Self { start: start.col, goal: goal.col, len: axes.cells() as i32 }
    }
}
