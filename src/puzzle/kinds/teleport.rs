//! Hide and seek in which doubling costs nothing. The depth is then a cost, and the search is 0-1 BFS.
//!
//! All that this file changes is `is_free` on one move. The loop does the rest: such a move goes in at the front of the
//! queue, and visited keeps the best depth so far.

use super::seek::{BACK, DOUBLE, FORWARD, Seek};
use crate::puzzle::format::{BoardFormat, Fault, Size};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Definition, Depict, Effect, JudgeProblem, OwnMistake, Piece, Preview, Schema, Setup, Space, StateId,
    Transition, Variation,
};

#[derive(Clone)]
pub(crate) struct Teleport {
    seek: Seek,
}

impl Space for Teleport {
    type State = i32;

    const MOVES: &[Move] = &[Move { is_free: true, ..DOUBLE }, BACK, FORWARD];

    fn state(&self, id: StateId) -> i32 {
        self.seek.state(id)
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.seek.starts()
    }

    fn attempt(&self, x: i32, step: Move) -> Transition {
        self.seek.attempt(x, step)
    }

    fn is_goal(&self, x: i32) -> bool {
        self.seek.is_goal(x)
    }

    fn is_possible(&self, _: i32) -> bool {
        true
    }

    fn may_prune(&self, x: i32, is_reached: &dyn Fn(StateId) -> bool) -> bool {
        self.seek.may_prune(x, is_reached)
    }
}

const FIRST_MARK_FINAL: &OwnMistake = &OwnMistake {
    name: "first-mark-final",
    title: Phrase::new("The first mark is final", "처음 방문으로 확정"),
    about: Phrase::new(
        "A marked position is never queued again, even at a smaller cost.",
        "한 번 방문한 위치는 비용이 더 적어도 다시 넣지 않습니다.",
    ),
    effect: Effect::FirstMarkFinal,
    function: "",
};

impl Depict for Teleport {
    fn pieces(&self, x: i32) -> Vec<Piece> {
        self.seek.pieces(x)
    }

    fn goals(&self) -> Vec<Piece> {
        self.seek.goals()
    }

    fn preview(&self, x: i32, step: Move) -> Preview {
        self.seek.preview(x, step)
    }
}

impl Definition for Teleport {
    const ABOUT: About = About {
        name: "teleport",
        problems: &[JudgeProblem { number: "13549", seconds: 2, megabytes: 512 }],
        title: Phrase::new("Free teleport", "숨바꼭질 3"),
        rules: Phrase::new(
            "Get from N to K on a number line, between 0 and 100,000. Going to x − 1 or x + 1 costs 1, and going to \
             2x costs 0. The answer is the minimum cost.",
            "0부터 100,000까지의 수직선에서 N부터 K까지 갑니다. x − 1이나 x + 1로 가는 비용은 1이고, 2x로 가는 \
             비용은 0입니다. 답은 최소 비용입니다.",
        ),
        state: Phrase::new(
            "A state is one number, and visited[x] holds its best cost so far. A zero-cost move puts its state at the \
             front of the queue.",
            "상태는 정수 하나이고, visited[x]에는 지금까지의 최소 비용을 저장합니다. 비용이 0인 이동으로 도달한 \
             상태는 큐의 앞에 넣습니다.",
        ),
    };

    const FORMAT: BoardFormat = Seek::FORMAT;

    fn schema(size: Size) -> Result<Schema, Fault> {
        let axes = Seek::schema(size)?.axes;
        Ok(Schema {
            solved: Phrase::new("Solved at a cost of {answer}.", "성공: 비용은 {answer}입니다."),
            own_variations: vec![Variation::Own(FIRST_MARK_FINAL), Variation::Drain],
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(setup: Setup<'_>) -> Self {
        Self { seek: Seek::new(setup) }
    }
}
