//! Boards of the judge's largest size: the longest way, the widest queue, the most states, and the far corners.

use fastrand::Rng;
use itertools::Itertools as _;

use super::built::{Door, room_with_one_door};
use super::design::{BOTTOM_RIGHT, Design, TOP_LEFT};
use super::graphs::large_graphs;
use super::search_size::SearchSize;
use crate::puzzle::{Board, Cell, Kind, Puzzle};
use crate::search::{Settings, Walk};
use crate::study::hunt::random::{Sides, mutated};
use crate::study::hunt::scope::Scope;

/// Boards of one design, each with about four times the cells of the one before, up to the judge's largest.
pub(super) type Series = Vec<Board>;

/// One way in which a search can be large.
type Measure = fn(&SearchSize) -> u32;

const MEASURES: [Measure; 3] = [|size| size.width, |size| size.depth.unwrap_or(0), |size| size.pops];
/// Designs are compared on boards of this side, and of at most this many floors.
const MODEL_SIDE: u32 = 20;
const MODEL_FLOORS: u32 = 5;

pub(super) fn large_boards(kind: Kind, scope: Scope, seed: u64) -> Vec<Series> {
    if kind.format().is_graph() {
        return large_graphs(scope, seed);
    }
    if kind.format().fixed_side().is_some() {
        return hardest_tiles(kind).into_iter().map(|board| vec![board]).collect();
    }
    let across = [Design::corner_to_corner(kind, TOP_LEFT), Design::corner_to_corner(kind, BOTTOM_RIGHT)];
    let mut all = Vec::new();
    all.extend(strips(kind, scope, &across).into_iter().map(|board| vec![board]));
    all.extend(built_boards(kind, scope).into_iter().map(|board| vec![board]));

    let mut rng = Rng::with_seed(seed);
    let designs = random_designs(kind, scope, &mut rng);
    for measure in MEASURES {
        all.extend(best_series(kind, scope, &designs, measure, &mut rng));
    }
    all.extend(across.iter().map(|design| series_of(design, kind, scope)));
    all.into_iter().filter(|series| !series.is_empty()).unique().collect()
}

/// Boards that are as long as can be in one direction, and as short as can be in the others.
fn strips(kind: Kind, scope: Scope, designs: &[Design]) -> Vec<Board> {
    let format = kind.format();
    if format.is_square() || format.is_line() {
        return Vec::new();
    }
    let least = *format.judge_sides.start();
    let most = *format.judge_sides.end();
    let shapes = [(format.judge_max_floors, least, least), (1, most, least), (1, least, most)];
    shapes.into_iter().cartesian_product(designs).filter_map(|(sides, design)| design.board(scope, sides)).collect()
}

/// The boards that are built for one sort of puzzle, as far as they apply to `kind`.
fn built_boards(kind: Kind, scope: Scope) -> Vec<Board> {
    let side = *kind.format().judge_sides.end();
    // With this many rows, a winding corridor ends in the far corner.
    let winding_rows = (side - 1) / 4 * 4 + 1;
    let boards = [
        Design::keys_far_from_doors(kind).and_then(|design| design.board(scope, (1, winding_rows, side))),
        Design::corridor_without_rival(kind).and_then(|design| design.board(scope, (1, side, side))),
        room_with_one_door(kind, side, Door::Top),
        room_with_one_door(kind, side, Door::Bottom),
    ];
    boards.into_iter().flatten().collect()
}

/// Many random designs, each with the size of its search on a small model of the largest board.
fn random_designs(kind: Kind, scope: Scope, rng: &mut Rng) -> Vec<(Design, SearchSize)> {
    /// More designs would give harder boards, and keep the user waiting for longer.
    const DESIGNS: usize = 600;

    let format = kind.format();
    let side = *format.judge_sides.end();
    let model_side = if format.is_line() { side / 100 } else { side.min(MODEL_SIDE) };
    let model = (format.judge_max_floors.min(MODEL_FLOORS), model_side, model_side);
    let mut designs = Vec::new();
    for _ in 0..DESIGNS {
        let design = Design::random(kind, rng);
        if let Some(board) = design.board(scope, model) {
            designs.push((design, SearchSize::of(&board)));
        }
    }
    designs
}

/// The series of the design whose search is the largest by `measure`.
fn best_series(
    kind: Kind,
    scope: Scope,
    designs: &[(Design, SearchSize)],
    measure: Measure,
    rng: &mut Rng,
) -> Option<Series> {
    /// What is best on the model may go wrong at full size, so where that is quick to tell, several are tried.
    const FINALISTS: usize = 8;
    const QUICK_SIDE: u32 = 100;

    let format = kind.format();
    let is_quick = *format.judge_sides.end() <= QUICK_SIDE && format.judge_max_floors == 1;
    let count = if is_quick { FINALISTS } else { 1 };
    let mut finalists = designs
        .iter()
        .k_largest_by_key(count, |(_, size)| measure(size))
        .map(|(design, _)| series_of(design, kind, scope));
    let mut best = if is_quick {
        finalists.max_by_key(|series| series.last().map(|board| measure(&SearchSize::of(board))))?
    } else {
        finalists.next()?
    };
    improve(best.last_mut()?, measure, scope, rng);
    Some(best)
}

fn series_of(design: &Design, kind: Kind, scope: Scope) -> Series {
    sizes(kind).into_iter().filter_map(|sides| design.board(scope, sides)).collect()
}

/// The sides of the boards of a series. Those no larger than the model are left out, unless they are the largest.
fn sizes(kind: Kind) -> Vec<Sides> {
    let format = kind.format();
    let dimensions = if format.is_line() {
        1.0
    } else if format.has_floors() {
        3.0
    } else {
        2.0
    };
    let mut sizes = Vec::new();
    for share_of_cells in [1.0 / 16.0, 0.25, 1.0] {
        let scaled = |side: u32| (f64::from(side) * f64::powf(share_of_cells, 1.0 / dimensions)).round() as u32;
        let side = scaled(*format.judge_sides.end());
        if side > MODEL_SIDE || share_of_cells == 1.0 {
            sizes.push((scaled(format.judge_max_floors).max(1), side, side));
        }
    }
    sizes.dedup();
    sizes
}

/// Where the largest board is small, single changes get much further than any design.
fn improve(board: &mut Board, measure: Measure, scope: Scope, rng: &mut Rng) {
    /// On a larger board, one changed cell makes too little difference to be worth a search.
    const MAX_CELLS: u32 = 2500;
    /// These two bound the time that the user waits.
    const POPS_TO_SPEND: u32 = 3_000_000;
    const MAX_CHANGES: u32 = 2000;
    /// Setting a search up is counted as this many pops.
    const POPS_PER_BOARD: u32 = 1000;
    if board.grid.area() > MAX_CELLS {
        return;
    }
    let mut search_size = SearchSize::of(board);
    for _ in 0..(POPS_TO_SPEND / (search_size.pops + POPS_PER_BOARD)).min(MAX_CHANGES) {
        let next = mutated(board, rng);
        let next_size = SearchSize::of(&next);
        if measure(&next_size) >= measure(&search_size) && scope.allows(&next) {
            *board = next;
            search_size = next_size;
        }
    }
}

/// A board of tiles with the longest solution, and one with none, which is the solved board with two tiles swapped.
fn hardest_tiles(kind: Kind) -> Vec<Board> {
    let pair = [Cell::new(0, 0), Cell::new(0, 1)];
    let mut unsolvable = Board::blank(kind, 1, 1);
    let swapped = pair.map(|cell| unsolvable.grid.get(cell));
    unsolvable.carry(pair[0], pair[1]);
    match furthest_from_solved(&unsolvable, swapped) {
        Some(furthest) => vec![furthest, unsolvable],
        None => vec![unsolvable],
    }
}

/// The search of `unsolvable` ends on a board that is the furthest from it. With the two `swapped` tiles swapped back,
/// that is the furthest from solved.
fn furthest_from_solved(unsolvable: &Board, swapped: [Option<u8>; 2]) -> Option<Board> {
    let puzzle = Puzzle::new(unsolvable).ok()?;
    let last = Walk::new(&puzzle, &Settings::plain(unsolvable.kind.schema())).last()?;
    let mut board = unsolvable.clone();
    for (cell, tile) in board.grid.cells().zip(puzzle.axes().coords(last.state).0) {
        board.grid.set(cell, unsolvable.format().symbols[tile as usize].byte);
    }
    let first = board.grid.find(swapped[0]?).next()?;
    let second = board.grid.find(swapped[1]?).next()?;
    board.carry(first, second).then_some(board)
}
