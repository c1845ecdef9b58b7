//! What a puzzle's file declares: its words, its format and its schema.

use super::Schema;
use super::axes::Axes;
use super::depict::Depict;
use super::variation::Variations;
use crate::puzzle::format::{BoardFormat, Fault, Grid, Size};
use crate::puzzle::graph::GraphBoard;
use crate::puzzle::phrase::Phrase;

/// What a puzzle is called, and its rules in words.
#[derive(Debug)]
pub(crate) struct About {
    /// The name in scenario files and for `--puzzle`.
    pub name: &'static str,
    /// Its problems on Baekjoon Online Judge. Of two, the first is the one that has no K.
    pub problems: &'static [JudgeProblem],
    pub title: Phrase,
    pub rules: Phrase,
    /// Tells the learner what a state of this puzzle is.
    pub state: Phrase,
}

/// A judge's problem, and what it allows a program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page runs no programs"))]
pub(crate) struct JudgeProblem {
    pub number: &'static str,
    pub seconds: u32,
    pub megabytes: u32,
}

/// A board that fits its format, and the variations to search it with.
pub(crate) struct Setup<'a> {
    pub grid: Grid,
    pub graph: Option<&'a GraphBoard>,
    pub k: u32,
    pub with: &'a Variations,
    /// Gives the lengths of the axes, and the ids where visited is a set.
    pub axes: &'a Axes,
}

/// All that a puzzle's file has to say, besides its [`Space`](super::space::Space) and how to [`Depict`] it.
pub(crate) trait Definition: Depict {
    const ABOUT: About;
    const FORMAT: BoardFormat;
    /// For `bfscope code`: its input and its rules in Python, Java and C++.
    const SOURCES: Option<[&str; 3]> = None;

    /// Fails if a board of this size has too many states.
    fn schema(size: Size) -> Result<Schema, Fault>;

    /// The rules on one board, with the mistakes that `setup` asks for.
    fn new(setup: Setup<'_>) -> Self;
}
