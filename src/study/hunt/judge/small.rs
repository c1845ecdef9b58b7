//! The small boards that a learner's program is given, the most telling first.

use fastrand::Rng;
use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::built::{carved, saving_the_budget, with_colliding_keys};
use super::edges::edge_cases;
use super::features::{Feature, features};
use super::mistakes::exposing_boards;
use super::search_size::SearchSize;
use crate::puzzle::{Board, Kind, Supply};
use crate::study::hunt::random::{mutated, one_in, random_cell};
use crate::study::hunt::scope::Scope;

/// How many boards with each feature are wanted. On a single one, a wrong program may be right by luck.
const BOARDS_PER_FEATURE: u32 = 2;

/// Each board is made only when it is asked for. A puzzle may have fewer small boards than `count`.
pub(super) fn small_boards(kind: Kind, scope: Scope, seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    let edges = edge_cases(kind, scope, rng.fork());
    let exposing = exposing_boards(kind, scope, seed);
    let built = built_boards(kind, scope, Rng::with_seed(!seed));
    let featured = with_new_features(kind, scope, rng.fork());
    let others = deep_boards(kind, scope, count, rng);
    edges.chain(exposing).chain(built).chain(featured).chain(others).unique().take(count)
}

fn built_boards(kind: Kind, scope: Scope, mut rng: Rng) -> impl Iterator<Item = Board> {
    /// One such board catches its mistake under some move orders only.
    const BOARDS_PER_BUILDER: usize = 4;

    let builders = [saving_the_budget, with_colliding_keys];
    std::iter::repeat_n(builders, BOARDS_PER_BUILDER).flatten().filter_map(move |build| build(kind, scope, &mut rng))
}

/// Boards to make up `count` with, of which most have a solution.
fn deep_boards(kind: Kind, scope: Scope, count: usize, mut rng: Rng) -> impl Iterator<Item = Board> {
    /// The tiniest boards have been tried before these.
    const FIRST_ROUND: u32 = 20;
    /// Only one round in so many may give a board with no solution.
    const ROUNDS_PER_UNSOLVABLE: u32 = 8;

    // Many rounds give nothing new, but a puzzle with few small boards must come to an end.
    let rounds = 20 * count as u32 + 1000;
    (0..rounds).filter_map(move |round| {
        let board = ever_deeper(kind, scope, FIRST_ROUND + round, &mut rng).pop()?;
        (round % ROUNDS_PER_UNSOLVABLE == 0 || SearchSize::of(&board).depth.is_some()).then_some(board)
    })
}

/// Of many boards, those that have a feature which few before them had.
fn with_new_features(kind: Kind, scope: Scope, mut rng: Rng) -> impl Iterator<Item = Board> {
    /// Most walks get stuck, or cannot be made within the budget.
    const WALKS: u32 = 2000;
    /// More rounds find rarer features, and keep the user waiting for longer.
    const ROUNDS: u32 = 400;
    /// With no walls, a board has few features and may be a long search.
    const ROUNDS_WITHOUT_WALLS: u32 = 60;

    let mut carving = rng.fork();
    let walks = (0..WALKS).filter_map(move |_| carved(kind, scope, &mut carving));
    let rounds = if kind.format().wall().is_some() { ROUNDS } else { ROUNDS_WITHOUT_WALLS };
    let deepened = (0..rounds).flat_map(move |round| ever_deeper(kind, scope, round, &mut rng));

    let mut counts = FxHashMap::default();
    walks.chain(deepened).unique().filter(move |board| count_new_features(board, &mut counts) > 0)
}

/// Adds to `counts` the features of `board` that are still wanted, and returns how many there are.
fn count_new_features(board: &Board, counts: &mut FxHashMap<Feature, u32>) -> usize {
    let new = features(board, |feature| counts.get(feature).is_none_or(|&count| count < BOARDS_PER_FEATURE));
    for &feature in &new {
        *counts.entry(feature).or_default() += 1;
    }
    new.len()
}

/// A random board, and then changes of it with ever longer solutions. Most random boards are solved at once or never.
fn ever_deeper(kind: Kind, scope: Scope, round: u32, rng: &mut Rng) -> Vec<Board> {
    let Some(mut board) = random(kind, scope, round, rng) else { return Vec::new() };
    let mut depth = SearchSize::of(&board).depth;
    let mut boards = vec![board.clone()];
    for _ in 0..changes_to_try(kind, rng) {
        let next = if one_in(5, rng) { with_one_more(&board, rng) } else { mutated(&board, rng) };
        let next_depth = SearchSize::of(&next).depth;
        if next_depth >= depth && scope.allows(&next) {
            if next_depth > depth {
                boards.push(next.clone());
            }
            board = next;
            depth = next_depth;
        }
    }
    boards
}

fn changes_to_try(kind: Kind, rng: &mut Rng) -> u32 {
    if kind.format().wall().is_none() {
        // It takes long to make a board of tiles any deeper.
        0
    } else if kind.schema().limit.is_some() {
        // The walls must be just so for a solution to come near a limit.
        rng.u32(..300)
    } else {
        // About one board in five is left as it was drawn.
        rng.u32(..80).saturating_sub(15)
    }
}

/// A random board that the scope allows, if this draw gives one. The boards grow with `round`.
fn random(kind: Kind, scope: Scope, round: u32, rng: &mut Rng) -> Option<Board> {
    const FIRST_SIDE: u32 = 4;
    const ROUNDS_PER_SIDE: u32 = 12;
    /// A square of this side is still small enough to be compared with the known mistakes.
    const LAST_SIDE: u32 = 14;
    /// Denser boards seldom have a solution, unless the budget is large.
    const MAX_WALL_SHARE: f32 = 0.45;

    let format = kind.format();
    let most = (FIRST_SIDE + round / ROUNDS_PER_SIDE).min(LAST_SIDE);
    let size = (rng.u32(2..=most), rng.u32(2..=most));
    // A large budget matters only among many walls.
    let has_any_k = format.has_k() && one_in(3, rng);
    let wall_share = rng.f32() * if has_any_k { 1.0 } else { MAX_WALL_SHARE };
    let mut board = scope.draw(kind, size, wall_share, rng)?;
    if has_any_k {
        board.k = if one_in(3, rng) { scope.max_k } else { rng.u32(*format.judge_ks.start()..=scope.max_k) };
    }

    rotate_optional_things(&mut board, rng);
    if one_in(4, rng) {
        for _ in 0..rng.u32(..=board.grid.area() / 2) {
            board = with_one_more(&board, rng);
        }
    }
    scope.allows(&board).then_some(board)
}

/// A random board has only the first few optional things, which come in pairs. This gives the later pairs a turn.
fn rotate_optional_things(board: &mut Board, rng: &mut Rng) {
    let things = board.format().things().iter();
    let optional = things.filter(|thing| thing.supply == Supply::Any).map(|thing| thing.byte).collect_vec();
    let shift = 2 * rng.u32(..=optional.len() as u32 / 2) as usize;
    let before = board.clone();
    for (index, &byte) in optional.iter().enumerate() {
        for cell in before.grid.find(byte) {
            board.grid.set(cell, optional[(index + shift) % optional.len()]);
        }
    }
}

/// `board` with one more of a thing that it may have several of, if the random cell for it is free.
fn with_one_more(board: &Board, rng: &mut Rng) -> Board {
    let things =
        board.format().things().iter().filter(|thing| matches!(thing.supply, Supply::Any | Supply::AtLeastOne));
    let things = things.collect_vec();
    let cell = random_cell(board, rng);
    let mut board = board.clone();
    if !things.is_empty() && board.thing_at(cell).is_none() {
        board.stamp(*things[rng.u32(..things.len() as u32) as usize], cell);
    }
    board
}
