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
use crate::study::hunt::random::{mutated, random_cell};
use crate::study::hunt::scope::Scope;

/// How many boards with each feature are wanted.
const BOARDS_PER_FEATURE: u32 = 2;

/// Each is made only when it is asked for. A puzzle may have fewer small boards than `count`.
pub(super) fn small_boards(kind: Kind, scope: Scope, seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    let (edges, featured) = (edge_cases(kind, scope, rng.fork()), with_new_features(kind, scope, rng.fork()));
    let others = (0..20 * count as u32 + 1000).filter_map(move |round| {
        let board = ever_deeper(kind, scope, 20 + round, &mut rng).pop()?;
        (round % 8 == 0 || SearchSize::of(&board).depth.is_some()).then_some(board)
    });
    let mut rng = Rng::with_seed(!seed);
    let builders = [saving_the_budget, with_colliding_keys].into_iter().cycle().take(8);
    let built = builders.filter_map(move |build| build(kind, scope, &mut rng));
    edges.chain(exposing_boards(kind, scope, seed)).chain(built).chain(featured).chain(others).unique().take(count)
}

/// Of many boards, those that have a feature which few before them had.
fn with_new_features(kind: Kind, scope: Scope, mut rng: Rng) -> impl Iterator<Item = Board> {
    // With no walls, a board has few features and may be a long search.
    let rounds = if kind.format().wall().is_some() { 400 } else { 60 };
    let mut counts = FxHashMap::<Feature, u32>::default();
    let mut carving = rng.fork();
    let walks = (0..2000).filter_map(move |_| carved(kind, scope, &mut carving));
    walks.chain((0..rounds).flat_map(move |round| ever_deeper(kind, scope, round, &mut rng))).unique().filter(
        move |board| {
            let new = features(board, |feature| counts.get(feature).is_none_or(|&count| count < BOARDS_PER_FEATURE));
            for &feature in &new {
                *counts.entry(feature).or_default() += 1;
            }
            !new.is_empty()
        },
    )
}

/// A random board, and then changes of it with ever longer solutions. Most random boards are solved at once or never.
fn ever_deeper(kind: Kind, scope: Scope, round: u32, rng: &mut Rng) -> Vec<Board> {
    let Some(mut board) = random(kind, scope, round, rng) else { return Vec::new() };
    // It takes long to make a board of tiles any deeper, and the walls of a short limit must be just so.
    let steps = match kind.schema().limit {
        _ if kind.format().wall().is_none() => 0,
        Some(_) => rng.u32(..300),
        None => rng.u32(..80).saturating_sub(15),
    };
    let (mut depth, mut boards) = (SearchSize::of(&board).depth, vec![board.clone()]);
    for _ in 0..steps {
        let next = if rng.u32(..5) == 0 { with_one_more(&board, rng) } else { mutated(&board, rng) };
        let next_depth = SearchSize::of(&next).depth;
        if next_depth >= depth && scope.allows(&next) {
            boards.extend((next_depth > depth).then(|| next.clone()));
            (board, depth) = (next, next_depth);
        }
    }
    boards
}

/// They grow with `round`.
fn random(kind: Kind, scope: Scope, round: u32, rng: &mut Rng) -> Option<Board> {
    let (format, most) = (kind.format(), (4 + round / 12).min(14));
    let size = (rng.u32(2..=most), rng.u32(2..=most));
    // A large budget matters only among many walls.
    let has_any_k = format.has_k() && rng.u32(..3) == 0;
    let wall_share = rng.f32() * if has_any_k { 1.0 } else { 0.45 };
    let mut board = scope.draw(kind, size, wall_share, rng)?;
    if has_any_k {
        board.k = if rng.u32(..3) == 0 { scope.max_k } else { rng.u32(*format.judge_ks.start()..=scope.max_k) };
    }
    // A random board has only the first few optional things, which come in pairs.
    let optional =
        format.things().iter().filter(|thing| thing.supply == Supply::Any).map(|thing| thing.byte).collect_vec();
    let (drawn, shift) = (board.clone(), 2 * rng.u32(..=optional.len() as u32 / 2) as usize);
    for (index, &byte) in optional.iter().enumerate() {
        for cell in drawn.grid.find(byte) {
            board.grid.set(cell, optional[(index + shift) % optional.len()]);
        }
    }
    for _ in 0..if rng.u32(..4) == 0 { rng.u32(..=board.grid.area() / 2) } else { 0 } {
        board = with_one_more(&board, rng);
    }
    Some(board).filter(|board| scope.allows(board))
}

/// With one more of a thing that a board may have several of.
fn with_one_more(board: &Board, rng: &mut Rng) -> Board {
    let things =
        board.format().things().iter().filter(|thing| matches!(thing.supply, Supply::Any | Supply::AtLeastOne));
    let (things, cell, mut board) = (things.collect_vec(), random_cell(board, rng), board.clone());
    if !things.is_empty() && board.thing_at(cell).is_none() {
        board.stamp(*things[rng.u32(..things.len() as u32) as usize], cell);
    }
    board
}
