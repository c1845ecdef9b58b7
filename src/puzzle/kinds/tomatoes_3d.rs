//! Tomatoes in a stack of trays. The third axis is a place, just as the row and the column are.

use std::sync::Arc;

use super::tomatoes::{EMPTY, FIRST_START_ONLY, NO_TOMATO, RED, RIPE, Tomatoes};
use crate::puzzle::format::{BoardFormat, Cell, Divisor, Fault, Grid, Size, SizeLine};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, JudgeProblem, Piece, Preview, Refusal, Role, Schema, Setup, Space, StateId,
    Transition,
};

const ABOVE: Move = Move { floors: 1, ..Move::new('A', &Phrase::new("Above", "위층")) };
const BELOW: Move = Move { floors: -1, ..Move::new('B', &Phrase::new("Below", "아래층")) };

/// A state: a floor, and a cell of that floor.
#[derive(Clone, Copy)]
pub(crate) struct Cell3d {
    floor: i32,
    cell: Cell,
}

impl Cell3d {
    #[inline]
    fn after(self, step: Move) -> Self {
        Self { floor: self.floor + i32::from(step.floors), cell: self.cell.step(step) }
    }
}

#[derive(Clone)]
pub(crate) struct Tomatoes3d {
    /// The floors lie one below the other in it, so its index of a cell is that of `visited[floor][row][col]`.
    grid: Grid,
    /// A bit for each cell that holds a tomato. Unlike a million bytes, these stay in the processor's cache.
    filled: Arc<[u64]>,
    floors: u32,
    /// How many rows each floor has.
    rows: Divisor,
    /// How many of the ripe tomatoes are queued. By the right rules, all.
    most_starts: usize,
    /// How many tomatoes there are, ripe or not.
    count: u32,
}

impl Tomatoes3d {
    #[inline]
    fn id(&self, place: Cell3d) -> StateId {
        self.grid.index(place.cell.offset(place.floor * self.rows.get() as i32, 0))
    }

    #[inline]
    fn has_tomato(&self, id: StateId) -> bool {
        self.filled[id as usize / 64] >> (id % 64) & 1 == 1
    }
}

impl Space for Tomatoes3d {
    type State = Cell3d;

    const MOVES: &[Move] = &[Move::UP, Move::DOWN, Move::LEFT, Move::RIGHT, ABOVE, BELOW];

    #[inline]
    fn state(&self, id: StateId) -> Cell3d {
        let cell = self.grid.cell(id);
        let (floor, row) = self.rows.div_rem(cell.row as u32);
        Cell3d { floor: floor as i32, cell: Cell::new(row as i32, cell.col) }
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.grid.find(RIPE).take(self.most_starts).map(|cell| self.grid.index(cell))
    }

    #[inline]
    fn attempt(&self, from: Cell3d, step: Move) -> Transition {
        let to = from.after(step);
        let limits = [(to.floor, self.floors), (to.cell.row, self.rows.get()), (to.cell.col, self.grid.cols())];
        // As a `u32`, a negative value is past the limit too.
        if limits.iter().any(|&(value, len)| value as u32 >= len) {
            return Transition::Refused(Refusal::OFF_BOARD);
        }
        let id = self.id(to);
        if self.has_tomato(id) { Transition::Leads(id) } else { Transition::Refused(NO_TOMATO) }
    }

    fn states_to_cover(&self) -> Option<u32> {
        Some(self.count)
    }

    fn is_possible(&self, place: Cell3d) -> bool {
        self.has_tomato(self.id(place))
    }
}

/// A bit for each of up to 64 cells, from the lowest bit, which is set if the cell holds a tomato.
fn tomato_bits(cells: &[u8]) -> u64 {
    cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell != EMPTY))
}

fn piece(place: Cell3d) -> Piece {
    Piece { floor: place.floor as u32, ..Piece::new(RED, place.cell) }
}

impl Depict for Tomatoes3d {
    fn pieces(&self, place: Cell3d) -> Vec<Piece> {
        vec![piece(place)]
    }

    fn preview(&self, from: Cell3d, step: Move) -> Preview {
        Preview::of_step(piece(from.after(step)), self.attempt(from, step))
    }
}

impl Definition for Tomatoes3d {
    const ABOUT: About = About {
        name: "tomatoes-3d",
        problems: &[JudgeProblem { number: "7569", seconds: 1, megabytes: 256 }],
        title: Phrase::new("Tomatoes in 3D", "토마토 (3차원)"),
        rules: Phrase::new(
            "The trays are stacked, with floor 0 at the bottom. Each day, every ripe tomato ripens the four around \
             it on its floor, the one above it and the one below. The answer is the number of days until all are ripe.",
            "상자가 여러 층으로 쌓여 있고 맨 아래가 0층입니다. 하루가 지나면 익은 토마토와 같은 층의 상하좌우, 바로 \
             위층과 아래층에 있는 토마토가 익습니다. 답은 모두 익는 데 걸리는 최소 일수입니다.",
        ),
        state: Phrase::new(
            "A state is a floor and a cell on it: visited[floor][row][col].",
            "상태는 층과 그 층에서의 위치입니다: visited[floor][row][col].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::ColsRowsFloors,
        judge_max_floors: 100,
        ..BoardFormat::new(Tomatoes::FORMAT.symbols, 2..=100, &["0-0", "010", "000", "", "000", "00-", "000"])
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let floor = Field::new("floor", Role::Floor, size.floors);
        let axes = Axes::array([floor, row, col])?;
        Ok(Schema { axes, moves: Self::MOVES.into(), ..Tomatoes::schema(size)? })
    }

    fn new(Setup { grid, with, axes, .. }: Setup<'_>) -> Self {
        let most_starts = if with.has_own(FIRST_START_ONLY) { 1 } else { usize::MAX };
        let floors = axes.fields()[0].len as u32;
        let rows = axes.fields()[1].len as u32;
        let filled: Arc<[u64]> = grid.bytes().chunks(64).map(tomato_bits).collect();
        let count = filled.iter().map(|bits| bits.count_ones()).sum();
        Self { grid, filled, floors, rows: Divisor::new(rows), most_starts, count }
    }
}
