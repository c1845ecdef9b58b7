//! Slide and turn a log, three cells long, until it lies on its goal.
//!
//! The centre does not say where the log can go next: that depends on which way it lies.
//! So a state is the centre *and* the direction, and visited is `[row][col][dir]`.
//!
//! Each `self.with.has(..)` is a mistake that can be switched on. For the right rules, take it as `false`.

use super::{
    AxisName, Board, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec, State,
    Supply, Symbol, Variation, Variations,
};

const TREE: u8 = b'1';

/// Cells, as rows and columns away from the centre.
type Footprint = &'static [(i32, i32)];

const VERTICAL: Footprint = &[(-1, 0), (0, 0), (1, 0)];
const HORIZONTAL: Footprint = &[(0, -1), (0, 0), (0, 1)];
const CROSS: Footprint = &[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)];
const SQUARE: Footprint = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pose {
    centre: Cell,
    horizontal: bool,
}

impl Pose {
    fn after(self, step: Move) -> Self {
        match step {
            Move::Turn => Self { horizontal: !self.horizontal, ..self },
            _ => Self { centre: self.centre.step(step), ..self },
        }
    }

    fn footprint(self) -> Footprint {
        if self.horizontal { HORIZONTAL } else { VERTICAL }
    }

    fn piece(self, look: Look) -> Piece {
        Piece { horizontal: self.horizontal, ..Piece::new(look, self.centre) }
    }
}

pub(crate) struct Log {
    grid: Grid,
    start: Pose,
    goal: Pose,
    with: Variations,
}

impl Log {
    /// The index of `visited[row][col][dir]`. On a board 5 wide, (1, 2) horizontal is (1 × 5 + 2) × 2 + 1.
    fn state(&self, pose: Pose) -> State {
        self.grid.index(pose.centre) * 2 + u32::from(pose.horizontal)
    }

    /// And back again.
    fn pose(&self, state: State) -> Pose {
        Pose { centre: self.grid.cell(state / 2), horizontal: state % 2 == 1 }
    }

    /// The cells that must be clear for `step` to end in `to`. A turn sweeps the corners too.
    fn swept(&self, to: Pose, step: Move) -> Footprint {
        match step {
            Move::Turn if self.with.has(Variation::TurnIgnoresCorners) => CROSS,
            Move::Turn => SQUARE,
            _ => to.footprint(),
        }
    }

    /// The cells of a footprint that hold a tree or are off the board.
    fn blockers(&self, centre: Cell, footprint: Footprint) -> impl Iterator<Item = Cell> {
        let cells = footprint.iter().map(move |&(rows, cols)| centre.offset(rows, cols));
        cells.filter(|&cell| matches!(self.grid.get(cell), None | Some(TREE)))
    }
}

impl Rules for Log {
    type Place = Pose;

    fn new(board: &Board, with: Variations) -> Self {
        let pose_of = |letter| {
            let (centre, horizontal) = board.bar(letter).expect("a valid board has both bars");
            Pose { centre, horizontal }
        };
        Self { grid: board.grid.clone(), start: pose_of(b'B'), goal: pose_of(b'E'), with }
    }

    fn place(&self, state: State) -> Pose {
        self.pose(state)
    }

    fn starts(&self) -> Vec<State> {
        vec![self.state(self.start)]
    }

    /// The right centre is not enough: the log must lie the right way too.
    fn is_goal(&self, pose: Pose) -> bool {
        let lies_right = pose.horizontal == self.goal.horizontal || self.with.has(Variation::GoalIgnoresDir);
        pose.centre == self.goal.centre && lies_right
    }

    /// A move is legal when every cell that it sweeps is on the board and free.
    fn attempt(&self, from: Pose, step: Move) -> Outcome {
        let to = from.after(step);
        match self.blockers(to.centre, self.swept(to, step)).next() {
            None => Outcome::Leads(self.state(to)),
            Some(cell) if self.grid.contains(cell) => Outcome::Refused(Refusal::Tree),
            Some(_) => Outcome::Refused(Refusal::OffBoard),
        }
    }

    fn stray_mark(&self, from: Pose, step: Move) -> Option<State> {
        (step == Move::Turn).then(|| self.state(from.after(step)))
    }

    fn is_possible(&self, pose: Pose) -> bool {
        self.blockers(pose.centre, pose.footprint()).next().is_none()
    }

    fn pieces(&self, pose: Pose) -> Vec<Piece> {
        vec![pose.piece(Look::Log)]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![self.goal.piece(Look::LogGoal)]
    }

    fn preview(&self, from: Pose, step: Move) -> Preview {
        let to = from.after(step);
        Preview { ghost: self.pieces(to), blockers: self.blockers(to.centre, self.swept(to, step)).collect() }
    }

    const SPEC: Spec = Spec {
        name: "log",
        problem: "1938",
        size_line: SizeLine::Side,
        symbols: &[
            Symbol::any(b'0', Look::Floor),
            Symbol::any(TREE, Look::Tree),
            Symbol::new(b'B', Look::Log, Supply::Bar),
            Symbol::new(b'E', Look::LogGoal, Supply::Bar),
        ],
        frame: Frame::Anything,
        axes: &[AxisName::Row, AxisName::Col, AxisName::Dir],
        moves: &[Move::Turn, Move::Up, Move::Right, Move::Down, Move::Left],
        limit: None,
        answer_offset: 0,
        no_solution: 0,
        own_variations: &[
            Variation::TurnIgnoresCorners,
            Variation::GoalIgnoresDir,
            Variation::MarkRefusedTurn,
            Variation::UnmarkedTurn,
            Variation::Drain,
        ],
        judge_sides: 4..=50,
        judge_promises_solution: false,
        example: &["0B001", "0B000", "0B000", "01000", "00EEE"],
    };
}
