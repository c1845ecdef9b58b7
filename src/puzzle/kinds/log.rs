//! Slide and turn a log, three cells long, until it lies on its goal.
//!
//! The centre does not say where the log can go next: that depends on which way it lies.
//! So a state is the centre *and* the direction, and visited is `[row][col][dir]`.
//!
//! The rules come first. After them come the mistakes that learners make, the pictures and the words.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, SizeLine, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, JudgeProblem, OwnMistake, Piece, Preview, Refusal, Role, Schema,
    Setup, Space, StateId, Transition, Variation,
};

const TREE: u8 = b'1';
const START: u8 = b'B';
const END: u8 = b'E';
const TURN: Move = Move::new('T', &Phrase::new("Turn", "회전"));
const HITS_TREE: &Refusal = &Refusal::new("tree", "tree at {cell}", "{cell} 나무에 막힘");

/// Cells, as rows and columns away from the centre.
type Footprint = &'static [(i32, i32)];

const VERTICAL: Footprint = &[(-1, 0), (0, 0), (1, 0)];
const HORIZONTAL: Footprint = &[(0, -1), (0, 0), (0, 1)];
const SQUARE: Footprint = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Where the log lies, and which way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pose {
    centre: Cell,
    horizontal: bool,
}

impl Pose {
    /// The pose that the three cells with this letter show.
    fn find(grid: &Grid, letter: u8) -> Self {
        let (centre, horizontal) = grid.bar(letter).expect("a valid board has both bars");
        Self { centre, horizontal }
    }

    fn after(self, step: Move) -> Self {
        if step == TURN {
            Self { horizontal: !self.horizontal, ..self }
        } else {
            Self { centre: self.centre.step(step), ..self }
        }
    }

    fn footprint(self) -> Footprint {
        if self.horizontal { HORIZONTAL } else { VERTICAL }
    }
}

#[derive(Clone)]
pub(crate) struct Log {
    grid: Grid,
    start: Pose,
    /// The poses that count as arriving. By the right rules there is one.
    goals: Vec<Pose>,
    /// The cells that a turn sweeps. By the right rules, the whole square.
    turning_room: Footprint,
}

impl Log {
    /// The index of `visited[row][col][dir]`. On a board 5 wide, (1, 2) horizontal is (1 × 5 + 2) × 2 + 1.
    fn id(&self, pose: Pose) -> StateId {
        self.grid.index(pose.centre) * 2 + u32::from(pose.horizontal)
    }

    /// The cells that must be clear for `step` to end in `to`.
    fn swept(&self, to: Pose, step: Move) -> Footprint {
        if step == TURN { self.turning_room } else { to.footprint() }
    }

    /// The cells of a footprint that hold a tree or are off the board.
    fn blockers(&self, centre: Cell, footprint: Footprint) -> impl Iterator<Item = Cell> {
        let cells = footprint.iter().map(move |&(rows, cols)| centre.offset(rows, cols));
        cells.filter(|&cell| matches!(self.grid.get(cell), None | Some(TREE)))
    }
}

impl Space for Log {
    type State = Pose;

    const MOVES: &[Move] = &[TURN, Move::UP, Move::RIGHT, Move::DOWN, Move::LEFT];

    fn state(&self, id: StateId) -> Pose {
        Pose { centre: self.grid.cell(id / 2), horizontal: id % 2 == 1 }
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(self.id(self.start))
    }

    /// A move is legal when every cell that it sweeps is on the board and free.
    #[inline]
    fn attempt(&self, from: Pose, step: Move) -> Transition {
        let to = from.after(step);
        match self.blockers(to.centre, self.swept(to, step)).next() {
            None => Transition::Leads(self.id(to)),
            Some(cell) if self.grid.contains(cell) => Transition::Refused(HITS_TREE),
            Some(_) => Transition::Refused(Refusal::OFF_BOARD),
        }
    }

    /// The right centre is not enough: the log must lie the right way too.
    fn is_goal(&self, pose: Pose) -> bool {
        self.goals.contains(&pose)
    }

    fn is_possible(&self, pose: Pose) -> bool {
        self.blockers(pose.centre, pose.footprint()).next().is_none()
    }

    fn refused_target(&self, from: Pose, step: Move) -> Option<StateId> {
        (step == TURN).then(|| self.id(from.after(step)))
    }
}

/// The square without its corners, which is all that `TURN_IGNORES_CORNERS` checks.
const CROSS: Footprint = &[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)];

const TURN_IGNORES_CORNERS: &OwnMistake = &OwnMistake {
    name: "turn-ignores-corners",
    title: Phrase::new("Turning past a corner tree", "회전 시 모서리 검사 누락"),
    about: Phrase::new(
        "A turn checks the cross, but not the four corners.",
        "회전할 때 십자 모양의 다섯 칸만 검사하고 네 모서리는 검사하지 않습니다.",
    ),
    effect: Effect::Legality,
    function: "cross_is_clear",
};

const GOAL_IGNORES_DIR: &OwnMistake = &OwnMistake {
    name: "goal-ignores-dir",
    title: Phrase::new("Goal ignores direction", "목표 방향 검사 누락"),
    about: Phrase::new(
        "The goal test compares the centre, but not the direction.",
        "목표인지 검사할 때 중심만 비교하고 방향은 비교하지 않습니다.",
    ),
    effect: Effect::Goal,
    function: "is_goal_centre",
};

const MARK_REFUSED_TURN: &OwnMistake = &OwnMistake {
    name: "mark-refused-turn",
    title: Phrase::new("Marking an illegal turn", "회전 못 해도 방문 처리"),
    about: Phrase::new(
        "The turned state is marked even when the turn is illegal.",
        "회전할 공간이 없는데도 회전한 상태를 방문 처리합니다.",
    ),
    effect: Effect::MarksRefused(TURN),
    function: "",
};

const UNMARKED_TURN: &OwnMistake = &OwnMistake {
    name: "unmarked-turn",
    title: Phrase::new("Not marking a turn", "회전할 때 방문 처리 누락"),
    about: Phrase::new(
        "A turn checks visited but does not mark it.",
        "회전할 때 방문 여부만 확인하고 방문 처리는 하지 않습니다.",
    ),
    effect: Effect::LeavesUnmarked(TURN),
    function: "",
};

const LOG: &Look = &Look::piece(Figure::Bar, Paint::Brown, Phrase::new("log", "통나무"));
const GOAL: &Look = &Look::piece(Figure::BarOutline, Paint::Goal, Phrase::new("goal", "목표"));

fn piece(look: &'static Look, pose: Pose) -> Piece {
    Piece { horizontal: pose.horizontal, ..Piece::new(look, pose.centre) }
}

impl Depict for Log {
    fn pieces(&self, pose: Pose) -> Vec<Piece> {
        vec![piece(LOG, pose)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![piece(GOAL, self.goals[0])]
    }

    fn preview(&self, from: Pose, step: Move) -> Preview {
        let to = from.after(step);
        let blockers = self.blockers(to.centre, self.swept(to, step)).collect();
        Preview { ghost: self.pieces(to), blockers }
    }
}

impl Definition for Log {
    const ABOUT: About = About {
        name: "log",
        problems: &[JudgeProblem { number: "1938", seconds: 2, megabytes: 128 }],
        title: Phrase::new("Move the log", "통나무 옮기기"),
        rules: Phrase::new(
            "Bring the log, three cells long, exactly onto its goal. It slides one cell if no tree is in the way. It \
             turns about its centre if the whole 3×3 square there is on the board and free of trees. The answer is \
             the minimum number of moves.",
            "세 칸짜리 통나무를 목표 위치에 정확히 놓습니다. 나무에 걸리지 않으면 한 칸 밀 수 있고, 중심을 기준으로 \
             한 3×3 영역이 모두 보드 안의 빈칸이면 회전할 수 있습니다. 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is the centre and the direction: visited[row][col][dir], with 0 for vertical and 1 for \
             horizontal.",
            "상태는 중심과 방향입니다. visited[row][col][dir]에서 0은 세로, 1은 가로입니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::Side,
        ..BoardFormat::new(
            &[
                Symbol::any(b'0', Look::FLOOR),
                Symbol::any(TREE, &Look::cell(Figure::Disc, Paint::Green, Phrase::new("tree", "나무"))),
                Symbol::new(START, LOG, Supply::Bar),
                Symbol::new(END, GOAL, Supply::Bar),
            ],
            4..=50,
            &["0B001", "0B000", "0B000", "01000", "00EEE"],
        )
    };

    const SOURCES: Option<[&str; 3]> =
        Some([include_str!("code/log.py"), include_str!("code/log.java"), include_str!("code/log.cpp")]);

    fn schema(size: Size) -> Result<Schema, Fault> {
        const DIRECTIONS: &[Phrase] = &[Phrase::new("vertical", "세로"), Phrase::new("horizontal", "가로")];
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let dir = Field::new("dir", Role::Choice(DIRECTIONS), 2).meaning(Phrase::new("the direction", "방향"));
        let axes = Axes::array([row, col, dir])?;
        Ok(Schema {
            no_solution: 0,
            own_variations: vec![
                Variation::Own(TURN_IGNORES_CORNERS),
                Variation::Own(GOAL_IGNORES_DIR),
                Variation::Own(MARK_REFUSED_TURN),
                Variation::Own(UNMARKED_TURN),
                Variation::Drain,
            ],
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(Setup { grid, with, .. }: Setup<'_>) -> Self {
        let start = Pose::find(&grid, START);
        let goal = Pose::find(&grid, END);
        let goals = if with.has_own(GOAL_IGNORES_DIR) { vec![goal, goal.after(TURN)] } else { vec![goal] };
        let turning_room = if with.has_own(TURN_IGNORES_CORNERS) { CROSS } else { SQUARE };
        Self { grid, start, goals, turning_room }
    }
}
