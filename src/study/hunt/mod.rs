//! Looks for a board on which a changed search gives another answer than the plain one.

#[cfg(not(target_arch = "wasm32"))]
mod judge;
mod random;
mod scope;
mod shrink;

use fastrand::Rng;

#[cfg(not(target_arch = "wasm32"))]
#[cfg(test)]
pub(crate) use judge::known_mistakes;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use judge::{Caught, Defect, Input, Judge, JudgedProgram, Ran, Reply, Report};
pub(crate) use random::{MAX_RANDOM_TRIES, mutated, open_board, random_board, solvable_board};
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

/// Works one board at a time, so that its caller can draw, or stop, in between.
pub(crate) struct Hunt {
    kind: Kind,
    settings: Settings,
    scope: Scope,
    rng: Rng,
    tried: u32,
    max_tries: u32,
    own: std::vec::IntoIter<Board>,
    climb: Option<Climb>,
    shrinker: Option<Shrinker>,
}

/// Hill climbing towards a board with a long solution. A random board almost never has one that meets a limit.
struct Climb {
    board: Board,
    depth: u32,
    stalled: u32,
}

impl Hunt {
    pub const USUAL_TRIES: u32 = 60_000;
    const SIDE: u32 = 7;
    const STALL_TRIES: u32 = 500;

    pub fn new(kind: Kind, settings: &Settings, scope: Scope, seed: u64, max_tries: u32) -> Self {
        let (settings, rng) = (settings.clone(), Rng::with_seed(seed));
        Self {
            kind,
            settings,
            scope,
            rng,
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
        if let Some(mut shrinker) = self.shrinker.take() {
            let is_done = !shrinker.try_next(|board| self.breaks_on(board));
            let shrinker = self.shrinker.insert(shrinker);
            return if is_done { Progress::Found(shrinker.best().clone()) } else { Progress::Shrinking };
        }
        if self.tried == self.max_tries {
            return Progress::NothingFound;
        }
        let board = match self.depth_between_limits() {
            _ if self.own.len() > 0 => self.own.next(),
            // With a variation too, a shallow board may do.
            Some(depth) if self.settings.with.is_empty() || self.rng.bool() => self.climb_towards(depth),
            _ => self.random(),
        };
        if let Some(board) = board {
            self.tried += 1;
            self.shrinker = self.breaks_on(&board).then(|| Shrinker::new(board, self.scope));
        }
        Progress::Seeking
    }

    fn breaks_on(&self, board: &Board) -> bool {
        answer_of(board, &self.settings) != right_answer(board)
    }

    /// The least depth of solution that one of the two limits allows and the other does not.
    fn depth_between_limits(&self) -> Option<u32> {
        let limits = [self.settings.limit, self.kind.schema().limit];
        let least = limits.into_iter().flatten().min()?;
        (limits[0] != limits[1]).then(|| least.saturating_add(1))
    }

    /// Small boards first: they are quick to search and leave little to shrink.
    fn random(&mut self) -> Option<Board> {
        let most = (5 + self.tried / 200).min(Self::SIDE);
        let size = (self.rng.u32(2..=most), self.rng.u32(2..=most));
        let wall_share = 0.55 * self.rng.f32();
        self.scope.draw(self.kind, size, wall_share, &mut self.rng)
    }

    fn climb_towards(&mut self, wanted: u32) -> Option<Board> {
        const LARGEST_SIDE: u32 = 30;
        self.climb.take_if(|climb| climb.stalled > Self::STALL_TRIES);
        let board = match &mut self.climb {
            Some(climb) => {
                climb.stalled += 1;
                Some(mutated(&climb.board, &mut self.rng)).filter(|board| self.scope.allows(board))?
            }
            None => {
                let side = (wanted.saturating_mul(3).isqrt() + 1).clamp(Self::SIDE, LARGEST_SIDE);
                self.scope.draw(self.kind, (side, side), 0.3, &mut self.rng)?
            }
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
