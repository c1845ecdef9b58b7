//! Boards that chance would hardly ever give, each built for one kind of mistake.

use std::collections::VecDeque;

use fastrand::Rng;
use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::search_size::SearchSize;
use crate::puzzle::{Board, Border, Cell, Kind, Puzzle, Supply, Transition};
use crate::study::hunt::scope::Scope;

/// All walls, but for the cells of a random walk between the corners. It has no shortcut, so it needs each of its moves.
pub(super) fn carved(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    let (format, moves) = (kind.format(), &kind.schema().moves);
    let wall = format.wall().filter(|_| format.border == Border::OpenCorners)?.byte;
    let mut board = Board { k: scope.max_k, ..Board::blank(kind, rng.u32(5..=11), rng.u32(5..=11)) };
    let (mut walk, goal) = (vec![Cell::default()], board.grid.bottom_right());
    let around = |cell: Cell| moves.iter().map(move |&step| cell.step(step));
    while let Some((&last, earlier)) = walk.split_last().filter(|(last, _)| **last != goal) {
        let is_no_shortcut = |cell: &Cell| !around(*cell).chain([*cell]).any(|near| earlier.contains(&near));
        let free = around(last).filter(|cell| board.grid.contains(*cell)).filter(is_no_shortcut).collect_vec();
        walk.push(if free.contains(&goal) { goal } else { *free.get(rng.u32(..free.len().max(1) as u32) as usize)? });
    }
    for cell in board.grid.cells().filter(|cell| !walk.contains(cell)) {
        board.grid.set(cell, wall);
    }
    Some(board).filter(|board| scope.allows(board))
}

/// A long stretch that needs none of the budget, and then one that needs all of it. Where a counter's axis is one too
/// short, a state that has used the budget up takes the mark of its neighbour that has used none.
pub(super) fn saving_the_budget(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    const ROWS: u32 = 3;
    let format = kind.format();
    let wall = format.wall().filter(|_| scope.max_k > 1 && format.border == Border::OpenCorners)?.byte;
    let mut board = Board { k: scope.max_k, ..Board::blank(kind, ROWS, 2 * scope.max_k + 4) };
    // Walls to waste the budget on.
    for col in 1..board.grid.cols() {
        board.grid.set(Cell::new(0, col as i32), wall);
    }
    let is_solved_with = |board: &Board, k| SearchSize::of(&Board { k, ..board.clone() }).depth.is_some();
    for _ in 0..600 {
        let (cols, mut longer) = (board.grid.cols() as i32, board.resized(1, ROWS, board.grid.cols() + rng.u32(2..=4)));
        for cell in longer.grid.cells().filter(|cell| cell.col >= cols && rng.u32(..8) > 0) {
            longer.grid.set(cell, wall);
        }
        longer.mend_border();
        if scope.allows(&longer) && is_solved_with(&longer, scope.max_k) {
            if !is_solved_with(&longer, scope.max_k - 1) {
                return Some(longer);
            }
            board = longer;
        }
    }
    None
}

/// Of two pieces, a board on which it is wrong to key visited by `1000 * r1 + 100 * c1 + 10 * r2 + c2`.
pub(super) fn with_colliding_keys(kind: Kind, scope: Scope, rng: &mut Rng) -> Option<Board> {
    let side = Some(*kind.format().judge_sides.end()).filter(|&side| side > 10 && kind.schema().axes.is_pair())?;
    let mut boards = (0..2000).filter_map(|_| scope.draw(kind, (side, side), 0.3, rng));
    boards.find(|board| Puzzle::new(board).is_ok_and(|puzzle| depth_by_digits(&puzzle) != SearchSize::of(board).depth))
}

fn depth_by_digits(puzzle: &Puzzle) -> Option<u32> {
    let (rules, schema) = (puzzle.rules(), puzzle.schema());
    let key = |state| puzzle.axes().coords(state).0.iter().fold(0, |key, value| 10 * key + value);
    let mut queue: VecDeque<_> = rules.starts().into_iter().map(|state| (state, 0)).collect();
    let mut keys: FxHashSet<_> = queue.iter().map(|&(state, _)| key(state)).collect();
    while let Some((state, depth)) = queue.pop_front().filter(|(_, depth)| Some(*depth) != schema.limit) {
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

/// For two fronts: a room with one door, in which only the starts in the door's rows catch the runner in time. A queue
/// that loses its first entries lets it out of a door at the top, and one that loses its last out of one at the bottom.
pub(super) fn besieged(kind: Kind, side: u32, has_door_at_top: bool) -> Option<Board> {
    let (format, last) = (kind.format(), side as i32 - 1);
    let thing = |is_many| format.things().iter().find(|thing| (thing.supply == Supply::Any) == is_many);
    let wall = format.wall().filter(|_| !kind.schema().axes.fronts().is_empty())?.byte;
    let (mut board, many, runner) = (Board::blank(kind, side, side), thing(true)?.byte, thing(false)?.byte);
    for cell in board.grid.cells() {
        let byte = if board.grid.is_on_rim(cell) {
            wall
        } else if 10 * cell.col > 8 * last {
            many
        } else {
            format.floor()
        };
        board.grid.set(cell, byte);
    }
    let [door, start] = if has_door_at_top { [0, last - 1] } else { [last, 1] };
    board.grid.set(Cell::new(door, 1), format.floor());
    board.grid.set(Cell::new(start, 1), runner);
    Some(board)
}
