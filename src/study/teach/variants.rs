//! Boards that are as hard as a given one, but are searched in another order and do not all have its answer.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use fastrand::Rng;
use indexmap::IndexMap;
use itertools::Itertools as _;

use crate::puzzle::{Board, Coords, Puzzle};
use crate::search::{Settings, Walk};
use crate::study::hunt::{graph_like, mutated, random_board};
use crate::study::right_answer;

/// What is compared of two searches.
struct Profile {
    /// `None` if it gives up, or was not followed to its end.
    answer: Option<i64>,
    pops: u32,
    /// The pops that a student would write down.
    rows: Vec<Coords>,
}

/// How well a board stands in for the original, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Likeness {
    Close,
    /// Its number of pops is off by up to twice the slack.
    OtherLength,
    /// The search is right on it and wrong on the original, or the other way round.
    OtherVerdict,
}

struct Found {
    board: Board,
    answer: Option<i64>,
    likeness: Likeness,
}

/// Looks for variants of a board by a random walk. It works in steps, so that a window can go on drawing.
pub(crate) struct Variants {
    settings: Settings,
    range: RangeInclusive<u32>,
    wanted: usize,
    original: Profile,
    /// Whether the search gives the right answer on the original. A mistake that shows there should show on every board.
    is_right: bool,
    /// By their rows. The first is the original.
    found: IndexMap<Vec<Coords>, Found>,
    /// How many have been found of each kind.
    counts: HashMap<(Likeness, Option<i64>), usize>,
    /// Where the random walk is.
    current: Board,
    /// By how many pops `current` is too long or too short.
    current_distance: u32,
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
    /// For each answer it keeps this many times as many boards as are wanted, to choose the most different.
    const SPARE: usize = 2;
    /// It looks on until it has as many boards as this many answers may have.
    const ANSWERS: usize = 3;

    /// `board` is valid. No two variants agree on all the pops in `range`.
    pub fn new(board: &Board, settings: &Settings, range: RangeInclusive<u32>, wanted: usize, seed: u64) -> Self {
        let original = profile(board, settings, &range, Self::MAX_POPS).expect("the board is valid");
        let is_hopeless = original.pops > Self::MAX_POPS;
        let first = Found { board: board.clone(), answer: original.answer, likeness: Likeness::Close };
        Self {
            is_right: !is_hopeless && right_answer(board) == original.answer,
            counts: [((first.likeness, first.answer), 1)].into(),
            found: [(original.rows.clone(), first)].into(),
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
        while self.steps < Self::MAX_STEPS && !self.has_enough() {
            work += self.try_one();
            if work > Self::WORK_PER_STEP {
                self.steps += 1;
                return None;
            }
        }
        Some(self.most_different())
    }

    fn has_enough(&self) -> bool {
        let close = self.counts.iter().filter(|((likeness, _), _)| *likeness == Likeness::Close);
        close.map(|(_, count)| count).sum::<usize>() >= Self::ANSWERS * Self::SPARE * self.wanted
    }

    /// Tries one more board, and returns about how much work that was.
    fn try_one(&mut self) -> u64 {
        let like = &self.found[0].board;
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

        let work = work + u64::from(tried.pops);
        // A search that gives up has no length to compare with that of one that ends.
        if tried.answer.is_some() != self.original.answer.is_some() {
            return work;
        }

        let distance = tried.pops.abs_diff(self.original.pops).saturating_sub(self.slack());
        let checking = self.keep_if_wanted(&board, tried, distance);
        if starts_afresh || distance <= self.current_distance {
            self.current = board;
            self.current_distance = distance;
        }
        work + checking
    }

    /// Returns about how much work that was.
    fn keep_if_wanted(&mut self, board: &Board, Profile { answer, pops, rows }: Profile, distance: u32) -> u64 {
        let by_length = if distance == 0 { Likeness::Close } else { Likeness::OtherLength };
        let is_new = !rows.is_empty() && !self.found.contains_key(&rows);
        if distance > self.slack() || !is_new || !self.has_room(by_length, answer) {
            return 0;
        }
        let is_right = right_answer(board) == answer;
        let likeness = if is_right == self.is_right { by_length } else { Likeness::OtherVerdict };
        if self.has_room(likeness, answer) {
            *self.counts.entry((likeness, answer)).or_default() += 1;
            self.found.insert(rows, Found { board: board.clone(), answer, likeness });
        }
        Self::WORK_PER_BOARD + u64::from(pops)
    }

    fn has_room(&self, likeness: Likeness, answer: Option<i64>) -> bool {
        self.counts.get(&(likeness, answer)).is_none_or(|&count| count < Self::SPARE * self.wanted)
    }

    /// By how many pops a variant may differ from the original: a fifth, and at least two.
    fn slack(&self) -> u32 {
        (self.original.pops / 5).max(2)
    }

    /// The boards to choose from: the close ones if no answer need be on more than half of the sheets. Boards with
    /// another verdict would hide what the lesson is about, so they are the last resort.
    fn candidates(&self) -> Vec<Candidate<'_>> {
        let down_to = |worst| self.found.iter().filter(move |(_, found)| found.likeness <= worst);
        let by_answer = |worst| down_to(worst).counts_by(|(_, found)| found.answer).into_values().collect_vec();
        let half = self.wanted.div_ceil(2);
        let are_close_ones_mixed =
            by_answer(Likeness::Close).iter().map(|&count| count.min(half)).sum::<usize>() >= self.wanted;
        let of_any_length = by_answer(Likeness::OtherLength);
        let worst = if are_close_ones_mixed {
            Likeness::Close
        } else if of_any_length.len() > 1 && of_any_length.iter().sum::<usize>() >= self.wanted {
            Likeness::OtherLength
        } else {
            Likeness::OtherVerdict
        };
        down_to(worst).map(|(rows, found)| Candidate { rows, found, same_answers: 0, most_shared: 0 }).collect()
    }

    /// Chooses the boards one by one, each time the one that is least like those chosen before.
    fn most_different(&self) -> Vec<Board> {
        let mut left = self.candidates();
        let mut chosen = Vec::new();
        while chosen.len() < self.wanted {
            let Some(index) = left.iter().position_min_by_key(|candidate| candidate.rank()) else { break };
            let next = left.remove(index);
            for other in &mut left {
                let shared = next.rows.iter().zip(other.rows).filter(|(a, b)| a == b).count();
                other.most_shared = other.most_shared.max(shared);
                other.same_answers += usize::from(other.found.answer == next.found.answer);
            }
            chosen.push(next.found.board.clone());
        }
        chosen
    }
}

/// A variant that has not been chosen yet.
struct Candidate<'a> {
    rows: &'a [Coords],
    found: &'a Found,
    /// How many chosen boards have its answer.
    same_answers: usize,
    /// The most rows that it shares with any one chosen board.
    most_shared: usize,
}

impl Candidate<'_> {
    /// The lowest is chosen next. An answer is far easier to pass on than a table, so it counts first.
    fn rank(&self) -> (usize, Likeness, usize) {
        (self.same_answers, self.found.likeness, self.most_shared)
    }
}

/// A random board of the same size and K as `like`.
fn fresh(like: &Board, rng: &mut Rng) -> Option<Board> {
    /// Denser boards seldom have a solution.
    const MAX_WALL_SHARE: f32 = 0.44;

    if let Some(graph) = &like.graph {
        return Some(Board::of_graph(graph_like(graph, rng)));
    }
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
