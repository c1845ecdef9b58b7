//! Boards that are as hard as a given one, but are searched in another order.

use std::ops::RangeInclusive;

use fastrand::Rng;
use indexmap::IndexMap;

use crate::puzzle::{Board, Coords, Puzzle};
use crate::search::{Settings, Walk};
use crate::study::hunt::{mutated, random_board};
use crate::study::right_answer;

/// What is compared of two searches.
struct Profile {
    /// `None` if it gives up, or was not followed to its end.
    answer: Option<i64>,
    pops: u32,
    /// The pops that a student would write down.
    rows: Vec<Coords>,
}

/// Looks for variants of a board by a random walk. It works in steps, so that a window can go on drawing.
pub(crate) struct Variants {
    settings: Settings,
    range: RangeInclusive<u32>,
    wanted: usize,
    original: Profile,
    /// The correct search's answer. A variant must share it, so that a mistake shows on every board.
    right_answer: Option<i64>,
    /// By their rows. The first is the original.
    found: IndexMap<Vec<Coords>, Board>,
    /// Where the random walk is.
    current: Board,
    /// How far `current` is from being a variant.
    current_distance: u64,
    rng: Rng,
    steps: u32,
}

impl Variants {
    /// A longer search takes too long to compare with others.
    const MAX_POPS: u32 = 100_000;
    /// More steps find more variants, and keep the user waiting for longer.
    const MAX_STEPS: u32 = 120;
    /// The work between two frames, counted in pops and cells.
    const WORK_PER_STEP: u64 = 400_000;
    /// The work of setting up a search, however small its board is.
    const WORK_PER_BOARD: u64 = 300;
    /// Clearing this many cells of visited counts as the work of one pop.
    const STATES_PER_WORK: u64 = 256;
    /// The walk starts afresh once in about this many tries, so that the variants are not all alike.
    const TRIES_PER_WALK: u32 = 60;
    /// A board without walls has few near neighbours.
    const TRIES_PER_WALK_WITHOUT_WALLS: u32 = 2;
    /// It finds this many times as many boards as are wanted, to choose the most different.
    const SPARE: usize = 6;
    /// How far a search with no answer counts as being from one that has one.
    const GAP_TO_NO_ANSWER: u64 = 5;

    /// `board` is valid. No two variants agree on all the pops in `range`.
    pub fn new(board: &Board, settings: &Settings, range: RangeInclusive<u32>, wanted: usize, seed: u64) -> Self {
        let original = profile(board, settings, &range, Self::MAX_POPS).expect("the board is valid");
        let is_hopeless = original.pops > Self::MAX_POPS;
        Self {
            right_answer: if is_hopeless { None } else { right_answer(board) },
            found: [(original.rows.clone(), board.clone())].into(),
            current: board.clone(),
            current_distance: 0,
            steps: if is_hopeless || wanted == 1 { Self::MAX_STEPS } else { 0 },
            rng: Rng::with_seed(seed),
            settings: settings.clone(),
            range,
            wanted,
            original,
        }
    }

    /// Returns the boards once it is done. They are fewer than wanted if no more were found.
    pub fn step(&mut self) -> Option<Vec<Board>> {
        let mut work = 0;
        while self.steps < Self::MAX_STEPS && self.found.len() < Self::SPARE * self.wanted {
            work += self.try_one();
            if work > Self::WORK_PER_STEP {
                self.steps += 1;
                return None;
            }
        }
        Some(self.most_different())
    }

    /// Tries one more board, and returns about how much work that was.
    fn try_one(&mut self) -> u64 {
        let like = &self.found[0];
        let work =
            Self::WORK_PER_BOARD + u64::from(like.grid.area()) + like.state_count() as u64 / Self::STATES_PER_WORK;

        let has_walls = like.format().wall().is_some();
        let tries_per_walk = if has_walls { Self::TRIES_PER_WALK } else { Self::TRIES_PER_WALK_WITHOUT_WALLS };
        let starts_afresh = self.rng.u32(..tries_per_walk) == 0;
        let board =
            if starts_afresh { fresh(like, &mut self.rng) } else { Some(mutated(&self.current, &mut self.rng)) };
        let Some(board) = board else { return work };
        let most_pops = 2 * (self.original.pops + self.slack());
        let Some(tried) = profile(&board, &self.settings, &self.range, most_pops) else { return work };

        let distance = self.distance_to(&tried);
        let is_new = distance == 0 && !tried.rows.is_empty() && !self.found.contains_key(&tried.rows);
        if is_new && right_answer(&board) == self.right_answer {
            self.found.insert(tried.rows, board.clone());
        }
        if starts_afresh || distance <= self.current_distance {
            self.current = board;
            self.current_distance = distance;
        }
        work + u64::from(tried.pops)
    }

    /// By how many pops a variant may differ from the original: a fifth, and at least two.
    fn slack(&self) -> u32 {
        (self.original.pops / 5).max(2)
    }

    /// How far a search is from being as hard as the original. A variant has 0.
    fn distance_to(&self, other: &Profile) -> u64 {
        let answer_gap = match (other.answer, self.original.answer) {
            (Some(own), Some(wanted)) => own.abs_diff(wanted),
            (None, None) => 0,
            _ => Self::GAP_TO_NO_ANSWER,
        };
        let pops_gap = other.pops.abs_diff(self.original.pops).saturating_sub(self.slack());
        answer_gap * u64::from(self.slack()) + u64::from(pops_gap)
    }

    /// Chooses the boards one by one, each time the one that shares the fewest rows with any chosen before.
    fn most_different(&self) -> Vec<Board> {
        let mut left: Vec<_> =
            self.found.iter().map(|(rows, board)| Candidate { rows, board, most_shared: 0 }).collect();
        let mut chosen = Vec::new();
        while chosen.len() < self.wanted {
            let Some(index) = (0..left.len()).min_by_key(|&index| left[index].most_shared) else { break };
            let next = left.remove(index);
            for other in &mut left {
                let shared = next.rows.iter().zip(other.rows).filter(|(a, b)| a == b).count();
                other.most_shared = other.most_shared.max(shared);
            }
            chosen.push(next.board.clone());
        }
        chosen
    }
}

/// A variant that has not been chosen yet.
struct Candidate<'a> {
    rows: &'a [Coords],
    board: &'a Board,
    /// The most rows that it shares with any one chosen board.
    most_shared: usize,
}

/// A random board of the same size and K as `like`.
fn fresh(like: &Board, rng: &mut Rng) -> Option<Board> {
    /// Denser boards seldom have a solution.
    const MAX_WALL_SHARE: f32 = 0.44;

    // A number line is only as long as its ends need.
    let cols = if like.format().is_line() { 2 * like.grid.cols() + 20 } else { like.grid.cols() };
    let wall_share = MAX_WALL_SHARE * rng.f32();
    random_board(like.kind, (like.floors, like.rows(), cols), wall_share, rng).map(|board| Board { k: like.k, ..board })
}

/// Searches `board`, and stops after more than `most_pops`. `None` if the board is not valid.
fn profile(board: &Board, settings: &Settings, range: &RangeInclusive<u32>, most_pops: u32) -> Option<Profile> {
    let puzzle = Puzzle::new(board).ok()?;
    let mut walk = Walk::new(&puzzle, settings);
    let mut pops = 0;
    let mut rows = Vec::new();
    for entry in walk.by_ref().take(most_pops as usize + 1) {
        pops += 1;
        if range.contains(&pops) {
            rows.push(puzzle.axes().coords(entry.state));
        }
    }
    Some(Profile { answer: walk.ending().and_then(|ending| ending.answer(puzzle.schema())), pops, rows })
}
