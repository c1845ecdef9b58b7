//! Boards that chance would hardly ever give, each built for one kind of mistake.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::search_size::SearchSize;
use crate::puzzle::{Board, Border, Cell, Kind, Puzzle, Supply, Transition};
use crate::study::hunt::random::one_in;
use crate::study::hunt::scope::Scope;

/// All walls, but for a random walk between the corners. The walk has no shortcut, so it needs each of its moves.
pub(super) fn carved(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    /// Room for a walk of several long jumps, on a board that is still small.
    const SIDES: RangeInclusive<u32> = 5..=11;

    let format = kind.format();
    if format.border != Border::OpenCorners {
        return None;
    }
    let wall = format.wall()?.byte;
    let rows = rng.u32(SIDES);
    let cols = rng.u32(SIDES);
    let mut board = Board { k: scope.max_k, ..Board::blank(kind, rows, cols) };

    let walk = walk_between_corners(&board, rng)?;
    for cell in board.grid.cells().filter(|cell| !walk.contains(cell)) {
        board.grid.set(cell, wall);
    }
    scope.allows(&board).then_some(board)
}

/// A random walk that never comes within one move of its earlier cells. `None` if it gets stuck.
fn walk_between_corners(board: &Board, rng: &mut Rng) -> Option<Vec<Cell>> {
    let moves = &board.kind.schema().moves;
    let around = |cell: Cell| moves.iter().map(move |&step| cell.step(step));
    let goal = board.grid.bottom_right();
    let mut walk = vec![Cell::default()];
    while let Some((&last, earlier)) = walk.split_last()
        && last != goal
    {
        let is_shortcut = |cell: Cell| earlier.contains(&cell) || around(cell).any(|near| earlier.contains(&near));
        let free = around(last).filter(|&cell| board.grid.contains(cell) && !is_shortcut(cell)).collect_vec();
        if free.contains(&goal) {
            walk.push(goal);
        } else {
            let index = rng.u32(..free.len().max(1) as u32);
            walk.push(*free.get(index as usize)?);
        }
    }
    Some(walk)
}

/// A long stretch that needs none of the budget, and then one that needs all of it. Where a counter's axis is one too
/// short, a state that has used the budget up takes the mark of its neighbour that has used none.
pub(super) fn saving_the_budget(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    const ROWS: u32 = 3;
    /// Most added columns leave no way through, so it takes many tries to use a large budget up.
    const TRIES: u32 = 600;

    let format = kind.format();
    if scope.max_k <= 1 || format.border != Border::OpenCorners {
        return None;
    }
    let wall = format.wall()?.byte;
    let mut board = Board { k: scope.max_k, ..Board::blank(kind, ROWS, 2 * scope.max_k + 4) };
    // Walls to waste the budget on.
    for col in 1..board.grid.cols() {
        board.grid.set(Cell::new(0, col as i32), wall);
    }

    for _ in 0..TRIES {
        let longer = with_more_columns(&board, wall, rng);
        if scope.allows(&longer) && is_solved_with(&longer, scope.max_k) {
            if !is_solved_with(&longer, scope.max_k - 1) {
                return Some(longer);
            }
            board = longer;
        }
    }
    None
}

/// `board` with a few more columns at its right, which are nearly all walls.
fn with_more_columns(board: &Board, wall: u8, rng: &mut Rng) -> Board {
    let cols = board.grid.cols();
    let mut longer = board.resized(1, board.rows(), cols + rng.u32(2..=4));
    for cell in longer.grid.cells().filter(|cell| cell.col >= cols as i32) {
        if !one_in(8, rng) {
            longer.grid.set(cell, wall);
        }
    }
    longer.restore_border();
    longer
}

fn is_solved_with(board: &Board, k: u32) -> bool {
    SearchSize::of(&Board { k, ..board.clone() }).depth.is_some()
}

/// For two pieces: a board on which it is wrong to key visited by `1000 * r1 + 100 * c1 + 10 * r2 + c2`.
pub(super) fn with_colliding_keys(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    /// A collision seldom changes the answer, so it takes many boards to find one where it does.
    const TRIES: u32 = 2000;
    const WALL_SHARE: f32 = 0.3;

    let side = *kind.format().judge_sides.end();
    let has_only_single_digits = side <= 10;
    if has_only_single_digits || !kind.schema().axes.is_pair() {
        return None;
    }
    let mut boards = (0..TRIES).filter_map(|_| scope.draw(kind, (side, side), WALL_SHARE, rng));
    boards.find(|board| Puzzle::new(board).is_ok_and(|puzzle| depth_by_digits(&puzzle) != SearchSize::of(board).depth))
}

/// The depth of the solution that a search finds if it keys visited by one decimal digit for each axis.
fn depth_by_digits(puzzle: &Puzzle) -> Option<u32> {
    let rules = puzzle.rules();
    let schema = puzzle.schema();
    let key = |state| puzzle.axes().coords(state).0.iter().fold(0, |key, value| 10 * key + value);
    let mut queue: VecDeque<_> = rules.starts().into_iter().map(|state| (state, 0)).collect();
    let mut keys: FxHashSet<_> = queue.iter().map(|&(state, _)| key(state)).collect();
    while let Some((state, depth)) = queue.pop_front() {
        if Some(depth) == schema.limit {
            break;
        }
        for &step in &schema.moves {
            match rules.attempt(state, step) {
                Transition::Wins => return Some(depth + 1),
                Transition::Leads(next) if keys.insert(key(next)) => queue.push_back((next, depth + 1)),
                Transition::Leads(_) | Transition::Refused(_) => {}
            }
        }
    }
    None
}

#[derive(Clone, Copy)]
pub(super) enum Door {
    Top,
    Bottom,
}

/// For two fronts: a room with one door, in which only the starts in the door's rows catch the runner in time. A queue
/// that loses its first entries lets it out of a door at the top, and one that loses its last out of one at the bottom.
pub(super) fn room_with_one_door(kind: Kind, side: u32, door: Door) -> Option<Board> {
    if kind.schema().axes.fronts().is_empty() {
        return None;
    }
    let format = kind.format();
    let wall = format.wall()?.byte;
    let rival = format.things().iter().find(|thing| thing.supply == Supply::Any)?.byte;
    let runner = format.things().iter().find(|thing| thing.supply != Supply::Any)?.byte;

    let last = side as i32 - 1;
    let mut board = Board::blank(kind, side, side);
    for cell in board.grid.cells() {
        let is_in_last_fifth = 5 * cell.col > 4 * last;
        let byte = if board.grid.is_on_rim(cell) {
            wall
        } else if is_in_last_fifth {
            rival
        } else {
            format.floor()
        };
        board.grid.set(cell, byte);
    }

    let (door_row, start_row) = match door {
        Door::Top => (0, last - 1),
        Door::Bottom => (last, 1),
    };
    board.grid.set(Cell::new(door_row, 1), format.floor());
    board.grid.set(Cell::new(start_row, 1), runner);
    Some(board)
}
