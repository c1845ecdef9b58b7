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

/// It works in steps, so that a window can go on drawing.
pub(crate) struct Variants {
    settings: Settings,
    range: RangeInclusive<u32>,
    wanted: usize,
    original: Profile,
    /// The correct search's answer. A variant must share it, so that a mistake shows on every board.
    right_answer: Option<i64>,
    /// By their rows. The first is the original.
    found: IndexMap<Vec<Coords>, Board>,
    /// Where the random walk is, and how far that is from a variant.
    current: (Board, u64),
    rng: Rng,
    steps: u32,
}

impl Variants {
    /// A longer search takes too long to compare with others.
    const MAX_POPS: u32 = 100_000;
    const MAX_STEPS: u32 = 120;
    /// In pops and cells.
    const WORK_PER_STEP: u64 = 400_000;
    /// It finds this many times as many boards as are wanted, to choose the most different.
    const SPARE: usize = 6;
    /// How far a search with no answer counts as being from one that has one.
    const GAP_TO_NO_ANSWER: u64 = 5;

    /// `board` is valid. No two variants agree on all the pops in `range`.
    pub fn new(board: &Board, settings: &Settings, range: RangeInclusive<u32>, wanted: usize, seed: u64) -> Self {
        let original = profile(board, settings, &range, Self::MAX_POPS).expect("the board is valid");
        let is_hopeless = original.pops > Self::MAX_POPS;
        Self {
            right_answer: (!is_hopeless).then(|| right_answer(board)).flatten(),
            found: [(original.rows.clone(), board.clone())].into(),
            current: (board.clone(), 0),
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

    /// Returns about how much work that was.
    fn try_one(&mut self) -> u64 {
        let (like, slack) = (&self.found[0], (self.original.pops / 5).max(2));
        // A board without walls has few near neighbours.
        let starts_afresh = self.rng.u32(..if like.format().wall().is_some() { 60 } else { 2 }) == 0;
        let board =
            if starts_afresh { fresh(like, &mut self.rng) } else { Some(mutated(&self.current.0, &mut self.rng)) };
        let work = 300 + u64::from(like.grid.area()) + like.state_count() as u64 / 256;
        let tried = board.and_then(|board| {
            Some((profile(&board, &self.settings, &self.range, 2 * (self.original.pops + slack))?, board))
        });
        let Some((Profile { answer, pops, rows }, board)) = tried else { return work };
        let answer_gap = match (answer, self.original.answer) {
            (Some(own), Some(wanted)) => own.abs_diff(wanted),
            (own, wanted) => Self::GAP_TO_NO_ANSWER * u64::from(own != wanted),
        };
        let distance =
            answer_gap * u64::from(slack) + u64::from(pops.abs_diff(self.original.pops).saturating_sub(slack));
        let is_new = distance == 0 && !rows.is_empty() && !self.found.contains_key(&rows);
        if is_new && right_answer(&board) == self.right_answer {
            self.found.insert(rows, board.clone());
        }
        if starts_afresh || distance <= self.current.1 {
            self.current = (board, distance);
        }
        work + u64::from(pops)
    }

    /// Each next one is that which shares the fewest rows with any before it.
    fn most_different(&self) -> Vec<Board> {
        let shared = |a: &[Coords], b: &[Coords]| a.iter().zip(b).filter(|(a, b)| a == b).count();
        let mut left: Vec<_> = self.found.iter().map(|(rows, board)| (0, rows, board)).collect();
        let mut chosen = Vec::new();
        while let Some(index) =
            (0..left.len()).min_by_key(|&index| left[index].0).filter(|_| chosen.len() < self.wanted)
        {
            let (_, rows, board) = left.remove(index);
            for (most_shared, others, _) in &mut left {
                *most_shared = shared(rows, others).max(*most_shared);
            }
            chosen.push(board.clone());
        }
        chosen
    }
}

/// Of the same size and K.
fn fresh(like: &Board, rng: &mut Rng) -> Option<Board> {
    // A number line is only as long as its ends need.
    let cols = if like.format().is_line() { 2 * like.grid.cols() + 20 } else { like.grid.cols() };
    let wall_share = 0.44 * rng.f32();
    random_board(like.kind, (like.floors, like.rows(), cols), wall_share, rng).map(|board| Board { k: like.k, ..board })
}

/// It stops after more than `most_pops`.
fn profile(board: &Board, settings: &Settings, range: &RangeInclusive<u32>, most_pops: u32) -> Option<Profile> {
    let puzzle = Puzzle::new(board).ok()?;
    let (mut walk, mut pops, mut rows) = (Walk::new(&puzzle, settings), 0, Vec::new());
    for entry in walk.by_ref().take(most_pops as usize + 1) {
        pops += 1;
        rows.extend(range.contains(&pops).then(|| puzzle.axes().coords(entry.state)));
    }
    Some(Profile { answer: walk.ending().and_then(|ending| ending.answer(puzzle.schema())), pops, rows })
}
