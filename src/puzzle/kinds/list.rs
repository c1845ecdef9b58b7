//! The list of puzzles. Other code reaches a puzzle only through a `Kind` from here.

use std::sync::OnceLock;

use crate::puzzle::format::{BoardFormat, Fault, Size};
use crate::puzzle::schema::{About, Definition, Schema, Setup, Space};

/// A closure that is generic over the `Space`. It is compiled once per puzzle, so that the search loop calls the rules
/// directly and not through `dyn Rules`.
pub(crate) trait WithSpace {
    type Output;
    fn run<S: Space>(self, space: S) -> Self::Output;
}

/// One of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind(Name);

/// Writes every `match` over the puzzles, so that a new puzzle needs only a line in the list below.
macro_rules! puzzles {
    ($($(#[$only:meta])? $module:ident :: $name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Name { $($(#[$only])? $name),* }

        impl Kind {
            pub const ALL: &[Self] = &[$($(#[$only])? Self(Name::$name)),*];

            pub fn about(self) -> &'static About {
                match self.0 { $($(#[$only])? Name::$name => const { &super::$module::$name::ABOUT }),* }
            }

            pub fn format(self) -> &'static BoardFormat {
                match self.0 { $($(#[$only])? Name::$name => const { &super::$module::$name::FORMAT }),* }
            }

            pub fn sources(self) -> Option<[&'static str; 3]> {
                match self.0 { $($(#[$only])? Name::$name => super::$module::$name::SOURCES),* }
            }

            /// Fails if a board of this size has too many states.
            pub fn schema_for(self, size: Size) -> Result<Schema, Fault> {
                match self.0 { $($(#[$only])? Name::$name => super::$module::$name::schema(size)),* }
            }
        }

        /// The rules of any puzzle on one board.
        #[derive(Clone)]
        pub enum AnySpace { $($(#[$only])? $name(super::$module::$name)),* }

        impl AnySpace {
            pub fn new(kind: Kind, setup: Setup<'_>) -> Self {
                match kind.0 { $($(#[$only])? Name::$name => Self::$name(Definition::new(setup))),* }
            }

            pub fn rules(&self) -> &dyn crate::puzzle::schema::Rules {
                match self { $($(#[$only])? Self::$name(space) => space),* }
            }

            pub fn run<W: WithSpace>(&self, work: W) -> W::Output {
                match self { $($(#[$only])? Self::$name(space) => work.run(space.clone())),* }
            }
        }
    };
}

// In teaching order. The last two show, in the tests, that a puzzle of any shape needs only its own file.
puzzles![
    graph::GraphWalk,
    maze::Maze,
    knight::Knight,
    tomatoes::Tomatoes,
    fire::Fire,
    seek::Seek,
    tomatoes_3d::Tomatoes3d,
    log::Log,
    walls::Walls,
    monkey::Monkey,
    keys::Keys,
    coins::Coins,
    marbles::Marbles,
    tiles::Tiles,
    teleport::Teleport,
    #[cfg(test)]
    stones::Stones,
    #[cfg(test)]
    boxes::Boxes,
];

impl Kind {
    pub const GRAPH: Self = Self(Name::GraphWalk);

    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// The numbers of the judge's problems that are this puzzle.
    pub fn problems(self) -> impl Iterator<Item = &'static str> {
        self.about().problems.iter().map(|problem| problem.number)
    }

    /// The puzzle that has this name, or this number on the judge.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.is_named(name))
    }

    fn is_named(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name) || self.problems().any(|number| number == name)
    }

    /// Whether `name` is the number of the problem that is this puzzle with no K.
    pub fn lacks_k_as(self, name: &str) -> bool {
        matches!(self.about().problems, [first, _] if first.number == name)
    }

    /// The judge's problem for this puzzle, with or without a K in its input.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn problem(self, lacks_k: bool) -> Option<crate::puzzle::schema::JudgeProblem> {
        let problems = self.about().problems;
        let problem = if lacks_k { problems.first() } else { problems.last() };
        problem.copied()
    }

    /// The schema of a 1×1 board. Use it only for what no size changes: the axes' names, the moves, the variations.
    pub fn schema(self) -> &'static Schema {
        static SCHEMAS: [OnceLock<Schema>; Kind::ALL.len()] = [const { OnceLock::new() }; Kind::ALL.len()];
        SCHEMAS[self.0 as usize].get_or_init(|| self.schema_for(Size::ONE_CELL).expect("one cell is within the limit"))
    }
}
