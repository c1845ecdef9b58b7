//! The list of puzzles, and a puzzle with its type erased.

use std::sync::Arc;

use super::{Axes, Board, Fault, Move, Outcome, Piece, Preview, Rules, Spec, State, Variations};

/// Work that is compiled once per puzzle, so that its loop calls the rules directly.
pub(crate) trait WithRules {
    type Output;
    fn run<R: Rules>(self, rules: Arc<R>) -> Self::Output;
}

/// A valid board with its rules. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Puzzle {
    board: Arc<Board>,
    axes: Axes,
    rules: AnyRules,
}

macro_rules! puzzles {
    ($($module:ident :: $name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind { $($name),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn spec(self) -> &'static Spec {
                match self { $(Self::$name => const { &super::$module::$name::SPEC }),* }
            }
        }

        #[derive(Clone)]
        enum AnyRules { $($name(Arc<super::$module::$name>)),* }

        impl AnyRules {
            fn new(board: &Board, with: Variations) -> Self {
                match board.kind { $(Kind::$name => Self::$name(Arc::new(Rules::new(board, with)))),* }
            }
        }

        impl Puzzle {
            pub fn rules(&self) -> &dyn StateRules {
                match &self.rules { $(AnyRules::$name(rules) => &**rules),* }
            }

            pub fn with_rules<W: WithRules>(&self, work: W) -> W::Output {
                match &self.rules { $(AnyRules::$name(rules) => work.run(Arc::clone(rules))),* }
            }
        }
    };
}

// In teaching order.
puzzles![maze::Maze, tomatoes::Tomatoes, log::Log, walls::Walls, keys::Keys, coins::Coins, marbles::Marbles,];

impl Kind {
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

impl Puzzle {
    pub fn new(board: &Board, with: Variations) -> Result<Self, Fault> {
        board.validate()?;
        Ok(Self { board: Arc::new(board.clone()), axes: board.axes()?, rules: AnyRules::new(board, with) })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn spec(&self) -> &'static Spec {
        self.board.spec()
    }

    pub fn axes(&self) -> &Axes {
        &self.axes
    }
}

/// [`Rules`] for callers that do not know the puzzle, and so hold states and not places.
pub(crate) trait StateRules {
    fn start_states(&self) -> Vec<State>;
    fn is_goal_state(&self, state: State) -> bool;
    fn outcome(&self, from: State, step: Move) -> Outcome;
    fn can_be(&self, state: State) -> bool;
    fn has_layer(&self, layer: u32) -> bool;
    fn may_prune(&self, state: State, is_reached: &dyn Fn(State) -> bool) -> bool;
    fn meant_by(&self, state: State) -> State;
    fn pieces_of(&self, state: State) -> Vec<Piece>;
    fn goal_pieces(&self) -> Vec<Piece>;
    fn preview_of(&self, from: State, step: Move) -> Preview;
    fn floods(&self) -> bool;
}

impl<R: Rules> StateRules for R {
    fn start_states(&self) -> Vec<State> {
        self.starts()
    }
    fn is_goal_state(&self, state: State) -> bool {
        self.is_goal(self.place(state))
    }
    fn outcome(&self, from: State, step: Move) -> Outcome {
        self.attempt(self.place(from), step)
    }
    fn can_be(&self, state: State) -> bool {
        self.is_possible(self.place(state))
    }
    fn has_layer(&self, layer: u32) -> bool {
        self.uses_layer(layer)
    }
    fn may_prune(&self, state: State, is_reached: &dyn Fn(State) -> bool) -> bool {
        self.is_needless(self.place(state), is_reached)
    }
    fn meant_by(&self, state: State) -> State {
        self.completed(state)
    }
    fn pieces_of(&self, state: State) -> Vec<Piece> {
        self.pieces(self.place(state))
    }
    fn goal_pieces(&self) -> Vec<Piece> {
        self.goals()
    }
    fn preview_of(&self, from: State, step: Move) -> Preview {
        self.preview(self.place(from), step)
    }
    fn floods(&self) -> bool {
        self.states_to_cover().is_some()
    }
}
