//! Takes rows, columns and walls off a board for as long as it still shows a fault.

use std::collections::HashSet;
use std::hash::BuildHasher as _;
use std::ops::Range;

use itertools::Itertools as _;

use super::scope::Scope;
use crate::puzzle::{Board, Cell, Move};
use crate::study::right_depth;

enum Cut {
    Lines {
        rows: Range<u32>,
        cols: Range<u32>,
    },
    Floors(Range<u32>),
    /// For a board that is only a start and a goal.
    Ends {
        side: u32,
        ends: [Cell; 2],
    },
    /// A tile slides into the blank, which may bring the board nearer to solved.
    Slide(Move),
    /// Of the cells that are not floor, in reading order.
    Walls(Range<u32>),
    K(u32),
}

pub(super) struct Shrinker {
    best: Board,
    scope: Scope,
    cuts: Vec<Cut>,
    next: usize,
    /// How many cuts have failed since the last that held.
    failed: usize,
    /// A test can be a slow program, so no board is put to it twice.
    tested: HashSet<u64>,
}

impl Shrinker {
    /// Above this many cells, big cuts are tried again after every success.
    const SMALL_AREA: u32 = 150;

    pub fn new(board: Board, scope: Scope) -> Self {
        Self { cuts: cuts(&board), best: board, scope, next: 0, failed: 0, tested: HashSet::new() }
    }

    pub fn best(&self) -> &Board {
        &self.best
    }

    /// Tests one smaller board. False, with nothing tested, once no cut is left.
    pub fn try_next(&mut self, still_fails: impl FnOnce(&Board) -> bool) -> bool {
        let Some(board) = self.next_untested() else { return false };
        if still_fails(&board) {
            self.cuts = cuts(&board);
            self.next = if board.grid.area() > Self::SMALL_AREA { 0 } else { self.next - 1 };
            (self.best, self.failed) = (board, 0);
        }
        true
    }

    fn next_untested(&mut self) -> Option<Board> {
        while self.failed < self.cuts.len() {
            let board = apply(&self.cuts[self.next % self.cuts.len()], &self.best);
            self.next += 1;
            self.failed += 1;
            let Some(board) = board.filter(|board| *board != self.best && self.scope.allows(board)) else { continue };
            if self.tested.insert(self.tested.hasher().hash_one(&board)) {
                return Some(board);
            }
        }
        None
    }
}

/// Halves of `0..len`, then quarters, and so on down to single places.
fn chunks(len: u32) -> impl Iterator<Item = Range<u32>> + Clone {
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), |size| (*size > 1).then_some(size / 2));
    sizes.flat_map(move |size| (0..len / size).map(move |chunk| chunk * size..(chunk + 1) * size))
}

/// The cuts to try on `board`, the largest of each kind first.
fn cuts(board: &Board) -> Vec<Cut> {
    if let Some(ends) = board.ends() {
        return cuts_of_ends(board.rows(), ends);
    }
    if board.format().fixed_side().is_some() {
        return Move::STEPS.map(Cut::Slide).into();
    }
    let (rows, cols) = (chunks(board.rows()), chunks(board.grid.cols()));
    let lines: Vec<Cut> = if board.format().is_square() {
        let pairs = rows.cartesian_product(cols).filter(|(rows, cols)| rows.len() == cols.len());
        pairs.map(|(rows, cols)| Cut::Lines { rows, cols }).collect()
    } else {
        let cuts = rows.map(|rows| (rows, 0..0)).merge_by(cols.map(|cols| (0..0, cols)), |a, b| a.0.len() >= b.1.len());
        cuts.map(|(rows, cols)| Cut::Lines { rows, cols }).collect()
    };
    let occupied = board.grid.area() - board.grid.count(board.format().floor());
    let budgets = (*board.format().judge_ks.start()..board.k).map(Cut::K);
    let floors = chunks(board.floors).filter(|_| board.floors > 1).map(Cut::Floors);
    floors.chain(lines).chain(budgets).chain(chunks(occupied).map(Cut::Walls)).collect()
}

/// Each makes a number smaller: the side, or one or both of the ends.
fn cuts_of_ends(side: u32, [start, goal]: [Cell; 2]) -> Vec<Cut> {
    let largest = (side as i32).max(start.col).max(goal.col);
    let amounts = std::iter::successors(Some(largest), |by| (*by > 1).then_some(by / 2));
    let halved = Cut::Ends { side, ends: [start, goal].map(|end| Cell::new(end.row / 2, end.col / 2)) };
    let of_amount = |by: i32| {
        let moved = [(-by, 0), (0, -by)].into_iter().flat_map(move |(rows, cols)| {
            let [near_start, near_goal] = [start, goal].map(|end| end.offset(rows, cols));
            [[near_start, near_goal], [near_start, goal], [start, near_goal]].map(|ends| Cut::Ends { side, ends })
        });
        std::iter::once(Cut::Ends { side: side.saturating_sub(by as u32), ends: [start, goal] }).chain(moved)
    };
    std::iter::once(halved).chain(amounts.flat_map(of_amount)).collect()
}

fn apply(cut: &Cut, board: &Board) -> Option<Board> {
    let floor = board.format().floor();
    let mut smaller = match cut {
        Cut::Lines { rows, cols } => board.without(&(0..0), rows, cols)?,
        Cut::Floors(floors) => board.without(floors, &(0..0), &(0..0))?,
        Cut::Ends { side, ends } => board.with_ends(*side, *ends).ok()?,
        Cut::Slide(step) => {
            let (mut slid, blank) = (board.clone(), board.grid.find(floor).next()?);
            (slid.carry(blank.step(*step), blank) && right_depth(&slid)? < right_depth(board)?).then_some(slid)?
        }
        Cut::K(k) => Board { k: *k, ..board.clone() },
        Cut::Walls(chunk) => {
            let mut smaller = board.clone();
            let occupied = board.grid.cells().filter(|&cell| board.grid.get(cell) != Some(floor));
            let cells = occupied.skip(chunk.start as usize).take(chunk.len());
            // A key or a spare exit can go too, but only by itself.
            for cell in cells.filter(|&cell| chunk.len() == 1 || board.thing_at(cell).is_none()) {
                smaller.grid.set(cell, floor);
            }
            smaller
        }
    };
    smaller.mend_border();
    Some(smaller)
}
