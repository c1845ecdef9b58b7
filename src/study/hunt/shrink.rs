//! Takes rows, columns and walls off a board for as long as it still shows a fault.

use std::collections::HashSet;
use std::hash::BuildHasher as _;
use std::ops::Range;

use itertools::Itertools as _;

use super::scope::Scope;
use crate::puzzle::{Board, Cell, GraphBoard, Move, Names, Vertex};
use crate::study::right_depth;

/// No floors, rows or columns.
const NOTHING: Range<u32> = 0..0;

/// One way to make a board smaller or simpler.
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
    /// These two are for a graph.
    Vertices(Range<u32>),
    Edges(Range<u32>),
}

/// Tries cuts in turn, and keeps each after which the board still shows the fault.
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

    /// Goes on from `board`, which [`Self::next_untested`] has just given and which still shows the fault.
    pub fn accept(&mut self, board: Board) {
        self.cuts = cuts(&board);
        self.next = if board.grid.area() > Self::SMALL_AREA { 0 } else { self.next - 1 };
        self.best = board;
        self.failed = 0;
    }

    /// The next smaller board to test. `None` once no cut is left.
    pub fn next_untested(&mut self) -> Option<Board> {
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
    if let Some(graph) = &board.graph {
        return chunks(graph.vertex_count())
            .map(Cut::Vertices)
            .chain(chunks(graph.edge_count() as u32).map(Cut::Edges))
            .collect();
    }
    if let Some(ends) = board.ends() {
        return cuts_of_ends(board.rows(), ends);
    }
    if board.format().fixed_side().is_some() {
        return Move::STEPS.map(Cut::Slide).into();
    }

    let mut cuts = Vec::new();
    if board.floors > 1 {
        cuts.extend(chunks(board.floors).map(Cut::Floors));
    }
    cuts.extend(cuts_of_lines(board));
    cuts.extend((*board.format().judge_ks.start()..board.k).map(Cut::K));
    let occupied = board.grid.area() - board.grid.count(board.format().floor());
    cuts.extend(chunks(occupied).map(Cut::Walls));
    cuts
}

/// Cuts of rows and of columns, the widest first. A square board loses as many of one as of the other.
fn cuts_of_lines(board: &Board) -> Vec<Cut> {
    let rows = chunks(board.rows());
    let cols = chunks(board.grid.cols());
    if board.format().is_square() {
        let pairs = rows.cartesian_product(cols).filter(|(rows, cols)| rows.len() == cols.len());
        return pairs.map(|(rows, cols)| Cut::Lines { rows, cols }).collect();
    }
    let only_rows = rows.map(|rows| (rows, NOTHING));
    let only_cols = cols.map(|cols| (NOTHING, cols));
    let merged = only_rows.merge_by(only_cols, |(rows, _), (_, cols)| rows.len() >= cols.len());
    merged.map(|(rows, cols)| Cut::Lines { rows, cols }).collect()
}

/// Each makes a number smaller: the side, or one or both of the ends.
fn cuts_of_ends(side: u32, [start, goal]: [Cell; 2]) -> Vec<Cut> {
    let halved = [start, goal].map(|end| Cell::new(end.row / 2, end.col / 2));
    let mut cuts = vec![Cut::Ends { side, ends: halved }];

    let largest = (side as i32).max(start.col).max(goal.col);
    for by in std::iter::successors(Some(largest), |by| (*by > 1).then_some(by / 2)) {
        cuts.push(Cut::Ends { side: side.saturating_sub(by as u32), ends: [start, goal] });
        for (rows, cols) in [(-by, 0), (0, -by)] {
            let near_start = start.offset(rows, cols);
            let near_goal = goal.offset(rows, cols);
            for ends in [[near_start, near_goal], [near_start, goal], [start, near_goal]] {
                cuts.push(Cut::Ends { side, ends });
            }
        }
    }
    cuts
}

fn apply(cut: &Cut, board: &Board) -> Option<Board> {
    let mut smaller = match cut {
        Cut::Lines { rows, cols } => board.without(&NOTHING, rows, cols)?,
        Cut::Floors(floors) => board.without(floors, &NOTHING, &NOTHING)?,
        Cut::Ends { side, ends } => board.with_ends(*side, *ends).ok()?,
        Cut::Slide(step) => slid_nearer(board, *step)?,
        Cut::K(k) => Board { k: *k, ..board.clone() },
        Cut::Walls(chunk) => without_walls(board, chunk),
        Cut::Vertices(gone) => Board::of_graph(renumbered_without(board.graph.as_ref()?, gone)?),
        Cut::Edges(gone) => Board::of_graph(without_edges(board.graph.as_ref()?, gone)),
    };
    smaller.restore_border();
    Some(smaller)
}

/// `board` after one slide, if that brings it nearer to solved.
fn slid_nearer(board: &Board, step: Move) -> Option<Board> {
    let blank = board.grid.find(board.format().floor()).next()?;
    let mut slid = board.clone();
    if !slid.carry(blank.step(step), blank) {
        return None;
    }
    let is_nearer = right_depth(&slid)? < right_depth(board)?;
    is_nearer.then_some(slid)
}

fn without_walls(board: &Board, chunk: &Range<u32>) -> Board {
    let floor = board.format().floor();
    let mut smaller = board.clone();
    let occupied = board.grid.cells().filter(|&cell| board.grid.get(cell) != Some(floor));
    for cell in occupied.skip(chunk.start as usize).take(chunk.len()) {
        // A key or a spare exit can go too, but only by itself.
        if chunk.len() == 1 || board.thing_at(cell).is_none() {
            smaller.grid.set(cell, floor);
        }
    }
    smaller
}

/// `graph` without some of its vertices. The rest are numbered from 1 again, and the first line says no more than it did.
fn renumbered_without(graph: &GraphBoard, gone: &Range<Vertex>) -> Option<GraphBoard> {
    let smaller = graph.without_vertices(gone)?;
    let Some(header) = graph.header() else { return Some(smaller) };
    let keeps_ends = !gone.contains(&graph.start()) && smaller.goal.is_some() == graph.goal.is_some();
    let names = Names::Numbers { first: 1, count: smaller.vertex_count() };
    let ends = [smaller.start(), smaller.goal.unwrap_or(0)];
    keeps_ends.then(|| smaller.rebuilt(names, smaller.edges_or_arcs()).with_ends(header, ends))
}

fn without_edges(graph: &GraphBoard, gone: &Range<u32>) -> GraphBoard {
    let mut edges = graph.edges_or_arcs();
    edges.drain(gone.start as usize..gone.end as usize);
    graph.rebuilt(graph.graph.names().clone(), edges)
}
