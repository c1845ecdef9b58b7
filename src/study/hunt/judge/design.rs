//! A plan for a board that can be drawn at any size, so that what is hard when small is hard when large.

use fastrand::Rng;
use itertools::Itertools as _;

use crate::puzzle::{Board, Cell, Kind, Move, Supply, Symbol};
use crate::study::hunt::random::{Sides, one_in};
use crate::study::hunt::scope::Scope;

#[derive(Clone, Copy)]
enum Walls {
    /// This share of the cells.
    Scattered(f32),
    /// One corridor that winds through every second row. Its bends are `bend` cells wide. With a `margin`, it has a
    /// wall all round, and one way out at its end.
    Winding { bend: i32, margin: i32 },
}

/// A row and a column, as shares of the board's.
type Spot = [f32; 2];

pub(super) const TOP_LEFT: Spot = [0.0; 2];
const CENTRE: Spot = [0.5; 2];
pub(super) const BOTTOM_RIGHT: Spot = [1.0; 2];

pub(super) struct Design {
    kind: Kind,
    walls: Walls,
    /// They are placed in this order, each on the free cell nearest to its spot.
    things: Vec<(Symbol, Spot)>,
    /// The share of the free cells that get one more of the first thing that a board may have any number of.
    crowd: f32,
    /// Which of the things is walled in. With no way to the goal, a search meets every state.
    walled_in: Option<usize>,
    has_most_k: bool,
    seed: u64,
}

/// One of each symbol, or as many as a board must have.
fn things_of(kind: Kind) -> impl Iterator<Item = Symbol> {
    let count = |symbol: &Symbol| if let Supply::Exactly(count) = symbol.supply { count } else { 1 };
    kind.format().things().iter().flat_map(move |symbol| std::iter::repeat_n(*symbol, count(symbol)))
}

/// Mostly an edge or the middle, since those make for the longest ways and the widest queues.
fn random_share(rng: &mut Rng) -> f32 {
    if one_in(4, rng) { rng.f32() } else { rng.u32(..=2) as f32 / 2.0 }
}

fn opposite([down, across]: Spot) -> Spot {
    [1.0 - down, 1.0 - across]
}

impl Design {
    pub fn random(kind: Kind, rng: &mut Rng) -> Self {
        let walls = if rng.bool() {
            // With more walls than this, little of a large board can be reached.
            Walls::Scattered(0.1 * rng.u32(..=2) as f32)
        } else {
            Walls::Winding { bend: 1 + 2 * rng.i32(0..=1), margin: rng.i32(0..=1) }
        };
        let things = things_of(kind).map(|symbol| (symbol, [random_share(rng), random_share(rng)])).collect_vec();
        let walled_in = match rng.choice(0..things.len()) {
            Some(index) if rng.bool() => Some(index),
            _ => None,
        };
        let crowd = if one_in(4, rng) { 0.5 } else { 0.0 };
        Self { kind, walls, things, crowd, walled_in, has_most_k: rng.bool(), seed: rng.u64(..) }
    }

    /// A design with the largest K, and nothing left to chance.
    fn plain(kind: Kind, walls: Walls, things: Vec<(Symbol, Spot)>) -> Self {
        Self { kind, walls, things, crowd: 0.0, walled_in: None, has_most_k: true, seed: 0 }
    }

    /// No walls, and the things in the corner `first` and in the opposite one by turns.
    pub fn corner_to_corner(kind: Kind, first: Spot) -> Self {
        let is_needed = |symbol: &Symbol| symbol.supply != Supply::Any || kind.format().things().len() == 1;
        let corners = [first, opposite(first)].into_iter().cycle();
        Self::plain(kind, Walls::Scattered(0.0), things_of(kind).filter(is_needed).zip(corners).collect())
    }

    /// For two fronts: one long corridor, with none of the other front to cut the way short.
    pub fn corridor_without_rival(kind: Kind) -> Option<Self> {
        if kind.schema().axes.fronts().is_empty() {
            return None;
        }
        let things = things_of(kind).filter(|symbol| symbol.supply != Supply::Any).map(|symbol| (symbol, TOP_LEFT));
        Some(Self::plain(kind, Walls::Winding { bend: 1, margin: 1 }, things.collect()))
    }

    /// For optional things that come in pairs: each key is at the other end of one long corridor from its door.
    pub fn keys_far_from_doors(kind: Kind) -> Option<Self> {
        let (optional, needed): (Vec<_>, Vec<_>) = things_of(kind).partition(|symbol| symbol.supply == Supply::Any);
        if optional.len() <= 1 {
            return None;
        }
        // The first to be placed is the furthest out.
        let mut things = Vec::new();
        for symbol in needed {
            things.push((symbol, if symbol.supply == Supply::AtLeastOne { BOTTOM_RIGHT } else { CENTRE }));
        }
        let mut end = BOTTOM_RIGHT;
        for pair in optional.chunks_exact(2).rev() {
            things.push((pair[1], end));
            end = opposite(end);
            things.push((pair[0], end));
        }
        Some(Self::plain(kind, Walls::Winding { bend: 1, margin: 0 }, things))
    }

    /// `None` if it gives no board of this size that the judge could. For a number line, `cols` is the last place.
    pub fn board(&self, scope: Scope, sides: Sides) -> Option<Board> {
        // Scattered walls may block a board that has to be solvable.
        const TRIES: u64 = 8;
        let mut boards = (0..TRIES).filter_map(|retry| self.draw(scope, sides, &mut Rng::with_seed(self.seed ^ retry)));
        boards.find(|board| scope.allows(board))
    }

    fn draw(&self, scope: Scope, (floors, rows, cols): Sides, rng: &mut Rng) -> Option<Board> {
        let format = self.kind.format();
        let Some(wall) = format.wall() else { return self.draw_ends(rows, cols) };
        let k = if self.has_most_k { scope.max_k } else { *format.judge_ks.start() };
        let mut board = Board { floors, k, ..Board::blank(self.kind, floors * rows, cols) };
        for cell in board.grid.cells().filter(|&cell| self.walls.cover(cell, (floors, rows, cols), rng)) {
            board.grid.set(cell, wall.byte);
        }
        board.restore_border();

        for &(symbol, spot) in &self.things {
            place(&mut board, symbol, spot)?;
        }
        if let Some(index) = self.walled_in {
            let (symbol, _) = self.things[index];
            wall_in(&mut board, symbol, wall);
        }
        if self.crowd > 0.0 {
            add_crowd(&mut board, self.crowd, rng);
        }
        Some(board)
    }

    /// For a board that is only a start and a goal.
    fn draw_ends(&self, rows: u32, cols: u32) -> Option<Board> {
        let last = if self.kind.format().is_line() { [0, cols] } else { [rows - 1, cols - 1] };
        let ends = self.things.iter().map(|(_, spot)| [0, 1].map(|axis| (spot[axis] * last[axis] as f32) as u64));
        Board::of_ends(self.kind, rows.into(), ends.collect_array()?).ok()
    }
}

impl Walls {
    /// Whether `cell` is a wall.
    fn cover(self, cell: Cell, (floors, rows, cols): Sides, rng: &mut Rng) -> bool {
        let (bend, margin) = match self {
            Self::Scattered(share) => return rng.f32() < share,
            Self::Winding { bend, margin } => (bend, margin),
        };
        let floor = cell.row / rows as i32;
        let row = cell.row % rows as i32 - margin;
        let col = cell.col - margin;
        let last_row = rows as i32 - 1 - 2 * margin;
        let last_col = cols as i32 - 1 - 2 * margin;

        if floor % 2 == 1 && floor < floors as i32 - 1 {
            // A floor between two corridors has one hole, at the two ends by turns.
            let hole = if floor % 4 == 1 { (last_row, last_col) } else { (0, 0) };
            return (row, col) != hole;
        }
        if !(0..=last_row).contains(&row) || !(0..=last_col).contains(&col) {
            let way_out = (last_row + 1, last_col);
            return (row, col) != way_out;
        }
        let from_bend = if row % 4 == 1 { last_col - col } else { col };
        row % 2 == 1 && row < last_row && from_bend >= bend
    }
}

/// Puts `symbol` on the first free cell from the spot on, going towards the middle of the board.
fn place(board: &mut Board, symbol: Symbol, [down, across]: Spot) -> Option<()> {
    let last = board.grid.bottom_right();
    let area = board.grid.area();
    let floor = board.format().floor();
    let first = board.grid.index(Cell::new((down * last.row as f32) as i32, (across * last.col as f32) as i32));
    let goes_forward = 2 * first < area;
    for by in 0..area {
        let index = if goes_forward { first + by } else { first + area - by };
        let cell = board.grid.cell(index % area);
        if board.grid.get(cell) != Some(floor) {
            continue;
        }
        let is_placed =
            if symbol.supply == Supply::Bar { board.lay_bar(symbol, cell, true) } else { board.stamp(symbol, cell) };
        if is_placed {
            return Some(());
        }
    }
    None
}

/// Turns the free cells beside each `symbol` into walls.
fn wall_in(board: &mut Board, symbol: Symbol, wall: Symbol) {
    let floor = board.format().floor();
    for cell in board.grid.find(symbol.byte).collect_vec() {
        for way in Move::STEPS {
            let beside = Cell::new(cell.row + i32::from(way.rows), cell.col + i32::from(way.cols));
            if board.grid.get(beside) == Some(floor) {
                board.grid.set(beside, wall.byte);
            }
        }
    }
}

/// Gives this `share` of the free cells the first thing that a board may have any number of.
fn add_crowd(board: &mut Board, share: f32, rng: &mut Rng) {
    let format = board.format();
    let Some(thing) = format.things().iter().find(|thing| thing.supply == Supply::Any) else { return };
    for cell in board.grid.cells() {
        if board.grid.get(cell) == Some(format.floor()) && rng.f32() < share {
            board.grid.set(cell, thing.byte);
        }
    }
}
