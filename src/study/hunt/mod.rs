//! Looks for a board on which a changed search gives another answer than the plain one.

#[cfg(not(target_arch = "wasm32"))]
mod judge;
mod random;
mod random_graphs;
mod scope;
mod shrink;

use fastrand::Rng;

#[cfg(not(target_arch = "wasm32"))]
#[cfg(test)]
pub(crate) use judge::known_mistakes;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use judge::{Caught, Defect, Input, Judge, JudgedProgram, Ran, Reply, Report};
pub(crate) use random::{MAX_RANDOM_TRIES, mutated, open_board, random_board, solvable_board};
pub(crate) use random_graphs::graph_like;
pub(crate) use scope::Scope;
use shrink::Shrinker;

use super::{answer_of, ending_of, right_answer};
use crate::puzzle::{Board, Kind};
use crate::search::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Seeking,
    Shrinking,
    Found(Board),
    /// Every try is used up. That does not prove the change harmless.
    NothingFound,
}

/// A hunt under way. It works one board at a time, so that its caller can draw, or stop, in between.
pub(crate) struct Hunt {
    kind: Kind,
    settings: Settings,
    scope: Scope,
    rng: Rng,
    tried: u32,
    max_tries: u32,
    /// The user's own boards that have not been tried yet.
    own: std::vec::IntoIter<Board>,
    climb: Option<Climb>,
    shrinker: Option<Shrinker>,
}

/// Hill climbing towards a board with a long solution. A random board almost never has one that meets a limit.
struct Climb {
    board: Board,
    depth: u32,
    /// How many tries have gone by since the board last got deeper.
    stalled: u32,
}

impl Hunt {
    /// Enough to break each known mistake of each puzzle, as a test checks.
    pub const USUAL_TRIES: u32 = 60_000;
    /// The longest side of a random board, at first and in the end. Larger ones are slower to search and to shrink.
    const FIRST_SIDE: u32 = 5;
    const SIDE: u32 = 7;
    /// After this many tries, the sides may be one longer.
    const TRIES_PER_SIDE: u32 = 200;
    /// Denser boards seldom have a solution.
    const MAX_WALL_SHARE: f32 = 0.55;
    /// A climb that has got no deeper in this many tries starts again from a new board.
    const STALL_TRIES: u32 = 500;

    pub fn new(kind: Kind, settings: &Settings, scope: Scope, seed: u64, max_tries: u32) -> Self {
        Self {
            kind,
            settings: settings.clone(),
            scope,
            rng: Rng::with_seed(seed),
            tried: 0,
            max_tries,
            own: Vec::new().into_iter(),
            climb: None,
            shrinker: None,
        }
    }

    /// The user's `own` boards come before all others, and in addition to them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn trying_first(self, own: Vec<Board>) -> Self {
        Self { max_tries: self.max_tries + own.len() as u32, own: own.into_iter(), ..self }
    }

    pub fn is_shrinking(&self) -> bool {
        self.shrinker.is_some()
    }

    pub fn tried(&self) -> u32 {
        self.tried
    }

    pub fn step(&mut self) -> Progress {
        if let Some(shrinker) = &mut self.shrinker {
            let Some(board) = shrinker.next_untested() else { return Progress::Found(shrinker.best().clone()) };
            if breaks(&self.settings, &board) {
                shrinker.accept(board);
            }
            return Progress::Shrinking;
        }
        if self.tried == self.max_tries {
            return Progress::NothingFound;
        }
        if let Some(board) = self.next_board() {
            self.tried += 1;
            if breaks(&self.settings, &board) {
                self.shrinker = Some(Shrinker::new(board, self.scope));
            }
        }
        Progress::Seeking
    }

    /// `None` if this draw gave no board that the scope allows.
    fn next_board(&mut self) -> Option<Board> {
        if let Some(board) = self.own.next() {
            return Some(board);
        }
        match self.depth_between_limits() {
            // With a variation too, a shallow board may do.
            Some(depth) if self.settings.with.is_empty() || self.rng.bool() => self.climb_towards(depth),
            _ => self.random(),
        }
    }

    /// The least depth of solution that one of the two limits allows and the other does not.
    fn depth_between_limits(&self) -> Option<u32> {
        let changed = self.settings.limit;
        let right = self.kind.schema().limit;
        if changed == right {
            return None;
        }
        let least = [changed, right].into_iter().flatten().min()?;
        Some(least.saturating_add(1))
    }

    /// Small boards first: they are quick to search and leave little to shrink.
    fn random(&mut self) -> Option<Board> {
        let most = (Self::FIRST_SIDE + self.tried / Self::TRIES_PER_SIDE).min(Self::SIDE);
        let size = (self.rng.u32(2..=most), self.rng.u32(2..=most));
        let wall_share = Self::MAX_WALL_SHARE * self.rng.f32();
        self.scope.draw(self.kind, size, wall_share, &mut self.rng)
    }

    /// A board to start a climb from, with about three cells for each move of the `wanted` solution.
    fn start_of_climb(&mut self, wanted: u32) -> Option<Board> {
        /// Every step of the climb searches the board, so a huge limit must not make it huge.
        const LARGEST_SIDE: u32 = 30;
        /// Enough walls to make a way wind, and few enough to leave one.
        const WALL_SHARE: f32 = 0.3;

        let side = (wanted.saturating_mul(3).isqrt() + 1).clamp(Self::SIDE, LARGEST_SIDE);
        self.scope.draw(self.kind, (side, side), WALL_SHARE, &mut self.rng)
    }

    /// The next board of the climb towards a solution of `wanted` moves.
    fn climb_towards(&mut self, wanted: u32) -> Option<Board> {
        self.climb.take_if(|climb| climb.stalled > Self::STALL_TRIES);
        let board = match &mut self.climb {
            Some(climb) => {
                climb.stalled += 1;
                let board = mutated(&climb.board, &mut self.rng);
                if !self.scope.allows(&board) {
                    return None;
                }
                board
            }
            None => self.start_of_climb(wanted)?,
        };

        let unlimited = Settings { limit: None, ..Settings::plain(self.kind.schema()) };
        let depth = ending_of(&board, &unlimited)?.depth().filter(|depth| *depth <= wanted).unwrap_or(0);
        match &mut self.climb {
            Some(climb) if depth < climb.depth => {}
            // An equally deep board is accepted too, so that the climb does not stall where no one change helps.
            Some(climb) if depth == climb.depth => climb.board = board.clone(),
            _ => self.climb = Some(Climb { board: board.clone(), depth, stalled: 0 }),
        }
        Some(board)
    }
}

/// Whether a search with these settings gives a wrong answer on `board`.
fn breaks(settings: &Settings, board: &Board) -> bool {
    answer_of(board, settings) != right_answer(board)
}
