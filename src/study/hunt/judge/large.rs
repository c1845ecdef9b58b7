//! Boards of the judge's largest size: the longest way, the widest queue, the most states, and the far corners.

use fastrand::Rng;
use itertools::Itertools as _;

use super::built::besieged;
use super::design::Design;
use super::search_size::SearchSize;
use crate::puzzle::{Board, Cell, Kind, Puzzle};
use crate::search::{Settings, Walk};
use crate::study::hunt::random::{Sides, mutated};
use crate::study::hunt::scope::Scope;

/// Boards of one design, each with about four times the cells of the one before, up to the judge's largest.
pub(super) type Series = Vec<Board>;

type Merit = fn(&SearchSize) -> u32;

const MERITS: [Merit; 3] = [|each| each.width, |each| each.depth.unwrap_or(0), |each| each.pops];
/// Designs are compared on boards of this side, and of at most this many floors.
const MODEL_SIDE: u32 = 20;
const MODEL_FLOORS: u32 = 5;

pub(super) fn large_boards(kind: Kind, scope: Scope, seed: u64) -> Vec<Series> {
    let (format, mut rng) = (kind.format(), Rng::with_seed(seed));
    if format.fixed_side().is_some() {
        return hardest_tiles(kind).into_iter().map(|board| vec![board]).collect();
    }
    let (least, side, floors) = (*format.judge_sides.start(), *format.judge_sides.end(), format.judge_max_floors);
    let model_side = if format.is_line() { side / 100 } else { side.min(MODEL_SIDE) };
    let model = (floors.min(MODEL_FLOORS), model_side, model_side);
    let tried = std::iter::repeat_with(|| Design::random(kind, &mut rng)).take(600).filter_map(|design| {
        let search_size = SearchSize::of(&design.board(scope, model)?);
        Some((design, search_size))
    });
    let tried = tried.collect_vec();
    let series = |design: &Design| sizes(kind).filter_map(|sides| design.board(scope, sides)).collect_vec();
    let best = MERITS.into_iter().filter_map(|merit| {
        // What is best on the model may go wrong at full size, so where that is quick to tell, several are tried.
        let count = if side <= 100 && floors == 1 { 8 } else { 1 };
        let finalists = tried.iter().k_largest_by_key(count, |(_, search_size)| merit(search_size));
        let mut series = finalists
            .map(|(design, _)| series(design))
            .max_by_key(|series| series.last().filter(|_| count > 1).map(|board| merit(&SearchSize::of(board))))?;
        improve(series.last_mut()?, merit, scope, &mut rng);
        Some(series)
    });

    let [onwards, back] = [false, true].map(|is_back| Design::corner_to_corner(kind, is_back));
    let strips =
        [(floors, least, least), (1, side, least), (1, least, side)].into_iter().filter(|_| !format.is_square());
    let strips = strips.cartesian_product([&onwards, &back]).filter_map(|(sides, design)| design.board(scope, sides));
    let strips = strips.filter(|_| !format.is_line()).map(|board| vec![board]);
    // With this many rows, a winding corridor ends in the far corner.
    let longest =
        Design::keys_far_from_doors(kind).and_then(|design| design.board(scope, (1, (side - 1) / 4 * 4 + 1, side)));
    let alone = Design::corridor_without_rival(kind).and_then(|design| design.board(scope, (1, side, side)));
    let sieges = [true, false].map(|has_door_at_top| besieged(kind, side, has_door_at_top));
    let all = strips
        .chain([longest, alone].into_iter().chain(sieges).flatten().map(|board| vec![board]))
        .chain(best)
        .chain([series(&onwards), series(&back)]);
    all.filter(|series| !series.is_empty()).unique().collect()
}

fn sizes(kind: Kind) -> impl Iterator<Item = Sides> {
    let format = kind.format();
    let dimensions = 2.0 + f64::from(format.has_floors()) - f64::from(format.is_line());
    let scaled = move |side: u32, cells: f64| (f64::from(side) * cells.powf(1.0 / dimensions)).round() as u32;
    let sizes = [1.0 / 16.0, 0.25, 1.0].into_iter().filter_map(move |cells| {
        let side = Some(scaled(*format.judge_sides.end(), cells)).filter(|&side| side > MODEL_SIDE || cells == 1.0)?;
        Some((scaled(format.judge_max_floors, cells).max(1), side, side))
    });
    sizes.dedup()
}

/// Where the largest board is small, single changes get much further than any design.
fn improve(board: &mut Board, merit: Merit, scope: Scope, rng: &mut Rng) {
    const MAX_CELLS: u32 = 2500;
    const POPS_TO_SPEND: u32 = 3_000_000;
    if board.grid.area() > MAX_CELLS {
        return;
    }
    let mut search_size = SearchSize::of(board);
    for _ in 0..(POPS_TO_SPEND / (search_size.pops + 1000)).min(2000) {
        let next = mutated(board, rng);
        let next_size = SearchSize::of(&next);
        if merit(&next_size) >= merit(&search_size) && scope.allows(&next) {
            (*board, search_size) = (next, next_size);
        }
    }
}

/// One with no solution, and one with the longest.
///
/// Swapping two tiles of the solved board gives the first. Its search ends on a board that is the furthest from it,
/// and with the two swapped back, that is the furthest from solved.
fn hardest_tiles(kind: Kind) -> Vec<Board> {
    let (mut unsolvable, pair) = (Board::blank(kind, 1, 1), [Cell::new(0, 0), Cell::new(0, 1)]);
    let swapped = pair.map(|cell| unsolvable.grid.get(cell));
    unsolvable.carry(pair[0], pair[1]);
    let furthest = Puzzle::new(&unsolvable).ok().and_then(|puzzle| {
        let last = Walk::new(&puzzle, &Settings::plain(kind.schema())).last()?;
        let mut board = unsolvable.clone();
        for (cell, tile) in board.grid.cells().zip(puzzle.axes().coords(last.state).0) {
            board.grid.set(cell, kind.format().symbols[tile as usize].byte);
        }
        let [first, second] = swapped.map(|byte| board.grid.find(byte?).next());
        board.carry(first?, second?).then_some(board)
    });
    furthest.into_iter().chain([unsolvable]).collect()
}
