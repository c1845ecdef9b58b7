//! Looks for a board on which a changed search gives another answer than the plain one.

use fastrand::Rng;

use super::random::{mutated, random_board};
use super::shrink::Shrinker;
use super::{answer_of, ending_of};
use crate::puzzle::{Board, Kind, SizeLine};
use crate::search::Settings;

/// Which boards may be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Any,
    /// Only those that the judge could give a program.
    Judge {
        most_breaks: u32,
    },
}

impl Scope {
    pub(super) fn is_square(self, kind: Kind) -> bool {
        self != Self::Any && kind.spec().size_line == SizeLine::Side
    }

    pub(super) fn allows(self, board: &Board) -> bool {
        let Self::Judge { most_breaks } = self else { return board.validate().is_ok() };
        let (spec, rows, cols) = (board.spec(), board.grid.rows(), board.grid.cols());
        let is_solved = || ending_of(board, &Settings::plain(board.kind)).is_some_and(|end| end.depth().is_some());
        let has_occupant =
            spec.things().is_empty() || spec.things().iter().any(|thing| board.grid.find(thing.byte).next().is_some());
        board.validate().is_ok()
            && [rows, cols].iter().all(|side| spec.judge_sides.contains(side))
            && (rows == cols || !self.is_square(board.kind))
            && (1..=most_breaks).contains(&board.breaks)
            && has_occupant
            && (!spec.judge_promises_solution || is_solved())
    }

    /// An allowed board with sides as near to these as the scope lets them be.
    pub(super) fn draw(self, kind: Kind, (rows, cols): (u32, u32), wall_share: f32, rng: &mut Rng) -> Option<Board> {
        let (sides, most_breaks) = match self {
            Self::Any => (1..=u32::MAX, 2),
            Self::Judge { most_breaks } => (kind.spec().judge_sides.clone(), most_breaks),
        };
        let fit = |side: u32| side.clamp(*sides.start(), *sides.end());
        let size = (fit(rows), fit(if self.is_square(kind) { rows } else { cols }));
        let mut board = random_board(kind, size, wall_share, rng)?;
        if kind.spec().has_breaks() {
            board.breaks = rng.u32(1..=most_breaks.min(1 + (size.0 + size.1) / 5));
        }
        self.allows(&board).then_some(board)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Seeking,
    Shrinking,
    Found(Board),
    /// Which does not show that the change is harmless.
    NothingFound,
}

/// Works one board at a time, so that its caller can draw, or stop, in between.
pub(crate) struct Hunt {
    kind: Kind,
    settings: Settings,
    scope: Scope,
    rng: Rng,
    tried: u32,
    most_tries: u32,
    climb: Option<Climb>,
    shrinker: Option<Shrinker>,
}

/// Random boards are almost never deep enough to meet a limit, so depth is climbed to.
struct Climb {
    board: Board,
    depth: u32,
    stalled: u32,
}

impl Hunt {
    pub const USUAL_TRIES: u32 = 60_000;
    const SIDE: u32 = 7;
    const STALL_TRIES: u32 = 500;

    pub fn new(kind: Kind, settings: &Settings, scope: Scope, seed: u64, most_tries: u32) -> Self {
        let (settings, rng) = (settings.clone(), Rng::with_seed(seed));
        Self { kind, settings, scope, rng, tried: 0, most_tries, climb: None, shrinker: None }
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
        if self.tried == self.most_tries {
            return Progress::NothingFound;
        }
        let board = match self.telling_depth() {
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
        answer_of(board, &self.settings) != answer_of(board, &Settings::plain(self.kind))
    }

    /// The least depth of solution that one of the two limits allows and the other does not.
    fn telling_depth(&self) -> Option<u32> {
        let limits = [self.settings.limit, self.kind.spec().limit];
        (limits[0] != limits[1])
            .then(|| limits.into_iter().flatten().min())
            .flatten()
            .map(|limit| limit.saturating_add(1))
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
        let unlimited = Settings { limit: None, ..Settings::plain(self.kind) };
        let depth = ending_of(&board, &unlimited)?.depth().filter(|depth| *depth <= wanted).unwrap_or(0);
        match &mut self.climb {
            Some(climb) if depth < climb.depth => {}
            // Sideways steps cross the plateaus.
            Some(climb) if depth == climb.depth => climb.board = board.clone(),
            _ => self.climb = Some(Climb { board: board.clone(), depth, stalled: 0 }),
        }
        Some(board)
    }
}
