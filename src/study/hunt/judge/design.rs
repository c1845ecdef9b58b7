//! A plan for a board that can be drawn at any size, so that what is hard when small is hard when large.

use fastrand::Rng;
use itertools::Itertools as _;

use crate::puzzle::{Board, Cell, Kind, Move, Supply, Symbol};
use crate::study::hunt::random::Sides;
use crate::study::hunt::scope::Scope;

#[derive(Clone, Copy)]
enum Walls {
    /// This share of the cells.
    Scattered(f32),
    /// One corridor that winds through every second row. Its bends are `bend` cells wide. With a `margin`, it has a
    /// wall all round, and one way out at its end.
    Winding { bend: i32, margin: i32 },
}

pub(super) struct Design {
    kind: Kind,
    walls: Walls,
    /// Each thing with its row and column, as shares of the board's.
    things: Vec<(Symbol, [f32; 2])>,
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

impl Design {
    pub fn random(kind: Kind, rng: &mut Rng) -> Self {
        let walls = if rng.bool() {
            // With more walls than this, little of a large board can be reached.
            Walls::Scattered(0.1 * rng.u32(..=2) as f32)
        } else {
            Walls::Winding { bend: 1 + 2 * rng.i32(0..=1), margin: rng.i32(0..=1) }
        };
        let mut share = || if rng.u32(..4) == 0 { rng.f32() } else { rng.u32(..=2) as f32 / 2.0 };
        let things = things_of(kind).map(|symbol| (symbol, [share(), share()])).collect_vec();
        let walled_in = rng.choice(0..things.len()).filter(|_| rng.bool());
        let crowd = if rng.u32(..4) == 0 { 0.5 } else { 0.0 };
        Self { kind, walls, things, crowd, walled_in, has_most_k: rng.bool(), seed: rng.u64(..) }
    }

    /// No walls, and the things in two opposite corners by turns.
    pub fn corner_to_corner(kind: Kind, is_back: bool) -> Self {
        let is_needed = |symbol: &Symbol| symbol.supply != Supply::Any || kind.format().things().len() == 1;
        let corners = [[0.0; 2], [1.0; 2]].into_iter().cycle().skip(is_back.into());
        let things = things_of(kind).filter(is_needed).zip(corners).collect();
        Self { kind, walls: Walls::Scattered(0.0), things, crowd: 0.0, walled_in: None, has_most_k: true, seed: 0 }
    }

    /// For two fronts: one long corridor, with none of the other front to cut the way short.
    pub fn corridor_without_rival(kind: Kind) -> Option<Self> {
        let things = things_of(kind).filter(|symbol| symbol.supply != Supply::Any).map(|symbol| (symbol, [0.0; 2]));
        let (things, walls) = (things.collect(), Walls::Winding { bend: 1, margin: 1 });
        (!kind.schema().axes.fronts().is_empty()).then(|| Self { things, walls, ..Self::corner_to_corner(kind, false) })
    }

    /// For optional things that come in pairs: each key is at the other end of one long corridor from its door.
    pub fn keys_far_from_doors(kind: Kind) -> Option<Self> {
        let (optional, needed): (Vec<_>, Vec<_>) = things_of(kind).partition(|symbol| symbol.supply == Supply::Any);
        // The first to be placed is the furthest out.
        let ends =
            needed.into_iter().map(|each| (each, [if each.supply == Supply::AtLeastOne { 1.0 } else { 0.5 }; 2]));
        let pairs = optional.chunks_exact(2).rev().zip([1.0, 0.0].into_iter().cycle());
        let pairs = pairs.flat_map(|(pair, end)| [(pair[1], [end; 2]), (pair[0], [1.0 - end; 2])]);
        let (things, walls) = (ends.chain(pairs).collect(), Walls::Winding { bend: 1, margin: 0 });
        (optional.len() > 1).then(|| Self { things, walls, ..Self::corner_to_corner(kind, false) })
    }

    /// `None` if it gives no board of this size that the judge could. For a number line, `cols` is the last place.
    pub fn board(&self, scope: Scope, sides: Sides) -> Option<Board> {
        // Scattered walls may block a board that has to be solvable.
        let mut boards = (0..8).filter_map(|retry| self.draw(scope, sides, &mut Rng::with_seed(self.seed ^ retry)));
        boards.find(|board| scope.allows(board))
    }

    fn draw(&self, scope: Scope, (floors, rows, cols): Sides, rng: &mut Rng) -> Option<Board> {
        let format = self.kind.format();
        let Some(wall) = format.wall() else {
            let last = if format.is_line() { [0, cols] } else { [rows - 1, cols - 1] };
            let ends = self.things.iter().map(|(_, at)| [0, 1].map(|axis| (at[axis] * last[axis] as f32) as u64));
            return Board::of_ends(self.kind, rows.into(), ends.collect_array()?).ok();
        };
        let k = if self.has_most_k { scope.max_k } else { *format.judge_ks.start() };
        let mut board = Board { floors, k, ..Board::blank(self.kind, floors * rows, cols) };
        for cell in board.grid.cells().filter(|&cell| self.walls.cover(cell, (floors, rows, cols), rng)) {
            board.grid.set(cell, wall.byte);
        }
        board.mend_border();
        for &(symbol, at) in &self.things {
            place(&mut board, symbol, at)?;
        }
        let inside = self.walled_in.map(|index| board.grid.find(self.things[index].0.byte).collect_vec());
        for (cell, way) in inside.into_iter().flatten().cartesian_product(Move::STEPS) {
            let beside = Cell::new(cell.row + i32::from(way.rows), cell.col + i32::from(way.cols));
            if board.grid.get(beside) == Some(format.floor()) {
                board.grid.set(beside, wall.byte);
            }
        }
        if let Some(many) = format.things().iter().find(|thing| thing.supply == Supply::Any && self.crowd > 0.0) {
            for cell in board.grid.cells() {
                if board.grid.get(cell) == Some(format.floor()) && rng.f32() < self.crowd {
                    board.grid.set(cell, many.byte);
                }
            }
        }
        Some(board)
    }
}

impl Walls {
    fn cover(self, cell: Cell, (floors, rows, cols): Sides, rng: &mut Rng) -> bool {
        let (bend, margin) = match self {
            Self::Scattered(share) => return rng.f32() < share,
            Self::Winding { bend, margin } => (bend, margin),
        };
        let (floor, row, col) = (cell.row / rows as i32, cell.row % rows as i32 - margin, cell.col - margin);
        let (last_row, last_col) = (rows as i32 - 1 - 2 * margin, cols as i32 - 1 - 2 * margin);
        if floor % 2 == 1 && floor < floors as i32 - 1 {
            // A floor between two corridors has one hole, at the two ends by turns.
            return (row, col) != if floor % 4 == 1 { (last_row, last_col) } else { (0, 0) };
        }
        if !(0..=last_row).contains(&row) || !(0..=last_col).contains(&col) {
            return (row, col) != (last_row + 1, last_col);
        }
        let from_bend = if row % 4 == 1 { last_col - col } else { col };
        row % 2 == 1 && row < last_row && from_bend >= bend
    }
}

/// On the first free cell from `at` on, going towards the middle of the board.
fn place(board: &mut Board, symbol: Symbol, [down, across]: [f32; 2]) -> Option<()> {
    let (last, area, floor) = (board.grid.bottom_right(), board.grid.area(), board.format().floor());
    let first = board.grid.index(Cell::new((down * last.row as f32) as i32, (across * last.col as f32) as i32));
    let mut indices = (0..area).map(|by| if 2 * first < area { first + by } else { first + area - by } % area);
    let is_placed = indices.any(|index| {
        let cell = board.grid.cell(index);
        board.grid.get(cell) == Some(floor)
            && if symbol.supply == Supply::Bar { board.lay_bar(symbol, cell, true) } else { board.stamp(symbol, cell) }
    });
    is_placed.then_some(())
}
