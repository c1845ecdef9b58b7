//! The public items. They can never change, so they are few, and wrap the real types.

use std::fmt;

use crate::puzzle::{Axes, Coords, Kind, Puzzle};
use crate::scenario::{self, BoardSearch, Cause, ReadError, Subject};
use crate::search::{self, Settings, Walk};
use crate::text::Lang;

/// A valid board and the search to run on it.
#[derive(Clone)]
pub struct Problem {
    puzzle: Puzzle,
    settings: Settings,
}

impl Problem {
    /// Reads a board, a scenario or a link, as the app does. `puzzle` is a name such as `"maze"` or a judge's number such
    /// as `"2178"`, and is needed only where the input fits several puzzles. Of the knight's cases it takes the first.
    pub fn parse(input: impl AsRef<[u8]>, puzzle: Option<&str>) -> Result<Self, Error> {
        let kind = match puzzle {
            Some(name) => Some(Kind::named(name).ok_or_else(|| Error(Cause::unknown_puzzle(name).into()))?),
            None => None,
        };
        let scenario = scenario::read(input.as_ref(), kind).map_err(Error)?.scenario;
        let Subject::Board(BoardSearch { board, settings }) = scenario.subject else {
            return Err(Error(Cause::RunHasNoBoard.into()));
        };
        let puzzle = Puzzle::new(&board).map_err(|fault| Error(Cause::Fault(board.kind, fault).into()))?;
        Ok(Self { puzzle, settings })
    }

    /// The names of the visited array's axes, in the order of [`Entry::state`].
    pub fn axes(&self) -> Vec<&'static str> {
        self.puzzle.board().kind.schema().axes.names().collect()
    }

    /// The search as an iterator of pops. It keeps no history.
    pub fn bfs(&self) -> Bfs {
        Bfs(Walk::new(&self.puzzle, &self.settings))
    }

    /// Runs the whole search and keeps it.
    pub fn record(&self) -> Recording {
        let mut recording = search::Recording::new(&self.puzzle, &self.settings);
        recording.advance(u32::MAX);
        Recording(recording)
    }
}

/// A search under way. Each [`Iterator::next`] is one pop.
pub struct Bfs(Walk);

impl Bfs {
    /// What a judge expects printed, with -1 for `IMPOSSIBLE`. `None` before the last pop, and if the search gave up.
    pub fn answer(&self) -> Option<i64> {
        self.0.ending()?.answer(self.0.puzzle().schema())
    }
}

impl Iterator for Bfs {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        Some(Entry::new(self.0.next()?, self.0.puzzle().axes()))
    }
}

/// A state in the queue, with its depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    coords: Coords,
    depth: u32,
}

impl Entry {
    fn new(entry: search::Entry, axes: &Axes) -> Self {
        Self { coords: axes.coords(entry.state), depth: entry.depth }
    }

    /// One value per axis, counted from 0.
    pub fn state(&self) -> &[i64] {
        &self.coords.0
    }

    /// How many moves from a start, not counting those that cost nothing.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

/// A finished search. Pops count from 1, and pop 0 is the moment before the first. A pop past
/// the last means the last.
pub struct Recording(search::Recording);

impl Recording {
    /// How many pops the search made.
    pub fn pops(&self) -> u32 {
        self.0.pops()
    }

    /// What a judge expects printed, with -1 for `IMPOSSIBLE`. `None` if the search gave up.
    pub fn answer(&self) -> Option<i64> {
        self.0.answer()
    }

    /// The entries that were waiting after `pop`, the next to be popped first.
    pub fn queue_after(&self, pop: u32) -> impl Iterator<Item = Entry> + '_ {
        self.0.at(pop).queue().map(|id| Entry::new(self.0.entry(id), self.0.axes()))
    }

    /// Whether visited had `state` marked after `pop`. False for values that are not a cell of it.
    pub fn is_marked_after(&self, pop: u32, state: &[i64]) -> bool {
        self.0.axes().id(state).and_then(|state| self.0.at(pop).mark_for(state)).is_some()
    }
}

/// Why an input could not be read. It displays in English, with the line and column if there is one.
#[derive(Clone, Debug)]
pub struct Error(ReadError);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::En.read_error(&self.0))?;
        if let Some(hint) = Lang::En.hint(&self.0) {
            write!(f, "\n{hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
