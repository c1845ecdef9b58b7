use super::{Board, Cell, Grid, Look, Move, Spec, State, Variations};

/// Where a move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Leads(State),
    /// The puzzle is solved by the move itself; what follows is not a state.
    Wins,
    Refused(Refusal),
}

impl Outcome {
    pub fn state(self) -> Option<State> {
        match self {
            Self::Leads(state) => Some(state),
            Self::Wins | Self::Refused(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    OffBoard,
    Wall,
    Tree,
    Gap,
    Locked,
    NoBreaksLeft,
    BothFall,
    BlueFalls,
}

impl Refusal {
    pub fn name(self) -> &'static str {
        match self {
            Self::OffBoard => "off-board",
            Self::Wall => "wall",
            Self::Tree => "tree",
            Self::Gap => "empty",
            Self::Locked => "locked",
            Self::NoBreaksLeft => "no-breaks-left",
            Self::BothFall => "both-fall",
            Self::BlueFalls => "blue-falls",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carried {
    Nothing,
    Keys(u32),
    Broken(u32),
}

/// One thing on the board, as part of a state or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub look: Look,
    pub cell: Cell,
    pub horizontal: bool,
    pub carried: Carried,
}

impl Piece {
    pub fn new(look: Look, cell: Cell) -> Self {
        Self { look, cell, horizontal: false, carried: Carried::Nothing }
    }
}

/// Where a move would put the pieces, and the cells that stand in its way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preview {
    pub ghost: Vec<Piece>,
    pub blockers: Vec<Cell>,
}

impl Preview {
    /// For a lone piece that is stopped only by the cell it steps on.
    pub fn of_step(piece: Piece, outcome: Outcome) -> Self {
        let is_refused = matches!(outcome, Outcome::Refused(_));
        Self { ghost: vec![piece], blockers: is_refused.then_some(piece.cell).into_iter().collect() }
    }
}

/// A puzzle on one board. The search calls `place`, `is_goal` and `attempt` for every pop;
/// the rest describes states to the pictures and the tools.
pub(crate) trait Rules: Send + Sync + 'static {
    /// A state taken apart into what its axes mean.
    type Place: Copy + Send + Sync;

    const SPEC: Spec;

    /// `board` has passed [`Board::validate`].
    fn new(board: &Board, with: Variations) -> Self;

    fn place(&self, state: State) -> Self::Place;

    /// The place of `state`, which `step` has led to. Worth overriding only for speed.
    #[inline]
    fn place_after(&self, _from: Self::Place, _step: Move, state: State) -> Self::Place {
        self.place(state)
    }

    fn starts(&self) -> Vec<State>;

    fn is_goal(&self, _place: Self::Place) -> bool {
        false
    }

    fn attempt(&self, from: Self::Place, step: Move) -> Outcome;

    /// For a puzzle that is solved by popping every possible state: how many there are.
    fn states_to_cover(&self) -> Option<u32> {
        None
    }

    /// The state that a refused move marks under `mark-refused-turn`.
    fn stray_mark(&self, _from: Self::Place, _step: Move) -> Option<State> {
        None
    }

    /// Whether the pieces could ever stand so, reachable or not.
    fn is_possible(&self, place: Self::Place) -> bool;

    /// Whether any state can have this value on the third axis.
    fn uses_layer(&self, _layer: u32) -> bool {
        true
    }

    /// Whether a right program may prune `place`, given which states it has reached no later.
    fn is_needless(&self, _place: Self::Place, _is_reached: &dyn Fn(State) -> bool) -> bool {
        false
    }

    /// What a right program may mean by printing `state`, when it finishes a move only after the pop.
    fn completed(&self, state: State) -> State {
        state
    }

    fn pieces(&self, place: Self::Place) -> Vec<Piece>;

    /// Goals that no cell of the grid shows by itself.
    fn goals(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn preview(&self, from: Self::Place, step: Move) -> Preview;
}

/// One step onto any cell that is not `wall`, for puzzles whose state is just a cell.
#[inline]
pub(super) fn walk(grid: &Grid, to: Cell, wall: u8, refusal: Refusal) -> Outcome {
    match grid.get(to) {
        None => Outcome::Refused(Refusal::OffBoard),
        Some(byte) if byte == wall => Outcome::Refused(refusal),
        Some(_) => Outcome::Leads(grid.index(to)),
    }
}
