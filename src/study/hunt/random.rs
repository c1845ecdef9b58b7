//! Random boards of any puzzle, made from its list of symbols.

use fastrand::Rng;

use crate::puzzle::{Board, Border, Cell, Kind, Move, Supply, Symbol};
use crate::search::Settings;
use crate::study::ending_of;

/// Every draw is of 32 bits, so that a seed gives the same board on every platform.
pub(super) fn random_cell(board: &Board, rng: &mut Rng) -> Cell {
    board.grid.cell(rng.u32(..board.grid.area()))
}

/// The floors, and the rows and the columns of each.
pub(crate) type Sides = (u32, u32, u32);

/// A valid board with about `wall_share` of its cells walled; `None` if the pieces did not fit. A number line gets
/// about as many places as the board would have cells, and tiles are shuffled for longer where walls would be dense.
pub(crate) fn random_board(kind: Kind, (floors, rows, cols): Sides, wall_share: f32, rng: &mut Rng) -> Option<Board> {
    let format = kind.format();
    let Some(wall) = format.wall() else {
        return if format.has_ends() {
            random_ends(kind, rows, cols, rng)
        } else {
            Some(shuffled_tiles(kind, if wall_share < 0.45 { 24 } else { 200 }, rng))
        };
    };
    let floors = if format.has_floors() { floors } else { 1 };
    let mut board = Board { floors, ..Board::blank(kind, floors * rows, cols) };
    for cell in board.grid.cells().filter(|_| rng.f32() < wall_share) {
        board.grid.set(cell, wall.byte);
    }
    board.mend_border();

    // Optional things come in pairs, a key and its door, and a bigger board has room for more.
    let mut optional_left = 2 * rng.u32(1..=2 + rows.min(cols) / 4);
    for &symbol in format.things() {
        let count = match symbol.supply {
            Supply::Any if optional_left == 0 => 0,
            Supply::Any => {
                optional_left -= 1;
                // Now and then a door has no key.
                let is_left_out = format.things().len() > 1 && rng.u32(..5) == 0;
                if is_left_out { 0 } else { rng.u32(1..=1 + (rows + cols) / 8) }
            }
            Supply::Exactly(count) => count as u32,
            Supply::AtLeastOne | Supply::AtMostOne | Supply::Bar => 1,
        };
        for _ in 0..count {
            scatter(&mut board, symbol, rng);
        }
    }
    board.validate().is_ok().then_some(board)
}

fn random_ends(kind: Kind, rows: u32, cols: u32, rng: &mut Rng) -> Option<Board> {
    let [most_row, most_col] = if kind.format().is_line() { [0, rows.saturating_mul(cols)] } else { [rows - 1; 2] };
    let ends = [(); 2].map(|()| [rng.u32(..=most_row), rng.u32(..=most_col)].map(u64::from));
    Board::of_ends(kind, rows.into(), ends).ok()
}

/// A walk away from the solved board. Most walks are short, since the search after a long one takes nearly every
/// state. A few boards have no solution.
fn shuffled_tiles(kind: Kind, most_steps: u32, rng: &mut Rng) -> Board {
    let mut board = Board::blank(kind, 1, 1);
    if rng.u32(..40) == 0 {
        board.carry(Cell::new(0, 0), Cell::new(0, 1));
    }
    let (mut blank, mut before) = (board.grid.bottom_right(), None);
    for _ in 0..rng.u32(..=most_steps) {
        let tile = blank.step(Move::STEPS[rng.u32(..4) as usize]);
        if Some(tile) != before && board.carry(tile, blank) {
            (blank, before) = (tile, Some(blank));
        }
    }
    board
}

/// A board with its pieces and no walls, to start editing from.
pub(crate) fn open_board(kind: Kind) -> Board {
    random_board(kind, if kind.format().has_floors() { (2, 4, 4) } else { (1, 6, 6) }, 0.0, &mut Rng::with_seed(2))
        .unwrap_or_else(|| Board::example(kind))
}

fn scatter(board: &mut Board, symbol: Symbol, rng: &mut Rng) {
    const TRIES: usize = 30;
    let is_walled = board.format().border == Border::Walled;
    for _ in 0..TRIES {
        let cell = random_cell(board, rng);
        let is_free = board.thing_at(cell).is_none() && !(is_walled && board.grid.is_on_rim(cell));
        let is_placed = match symbol.supply {
            Supply::Bar => board.lay_bar(symbol, cell, rng.bool()),
            _ => is_free && board.stamp(symbol, cell),
        };
        if is_placed {
            return;
        }
    }
}

/// `board` with one wall toggled or one thing moved. It may no longer be valid.
pub(crate) fn mutated(board: &Board, rng: &mut Rng) -> Board {
    let (mut board, format) = (board.clone(), board.format());
    let cell = random_cell(&board, rng);
    match format.wall() {
        Some(wall) if board.thing_at(cell).is_none() => {
            board.grid.set(cell, if board.symbol_at(cell) == Some(wall) { format.floor() } else { wall.byte });
        }
        _ => {
            let from = board.ends().map_or(cell, |ends| ends[usize::from(rng.bool())]);
            let to = random_cell(&board, rng);
            board.carry(from, to);
        }
    }
    board
}

/// The most boards that [`solvable_board`] searches.
pub(crate) const MAX_RANDOM_TRIES: u32 = 600;

/// The deepest of a few random solvable boards of the same puzzle, size and K as `like`.
pub(crate) fn solvable_board(like: &Board, seed: u64) -> Option<Board> {
    const STATES_TO_SPEND: u32 = 3_000_000;
    const ENOUGH_SOLVED: usize = 24;
    let tries = (STATES_TO_SPEND / like.state_count().max(1) as u32).clamp(3, MAX_RANDOM_TRIES);
    let (mut rng, plain) = (Rng::with_seed(seed), Settings::plain(like.kind.schema()));
    let solved = (1..=tries).filter_map(|attempt| {
        // The walls thin out, so that the last tries are all but certain to be solvable.
        let wall_share = (0.1 + 0.3 * rng.f32()) * (1.0 - attempt as f32 / tries as f32).powi(2);
        // A number line is only as long as its ends need, so it would get shorter with each new one.
        let cols = if like.format().is_line() { like.grid.cols().next_multiple_of(50) } else { like.grid.cols() };
        let board = random_board(like.kind, (like.floors, like.rows(), cols), wall_share, &mut rng)?;
        let board = Board { k: like.k, ..board };
        let walls = like.format().wall().is_some_and(|wall| board.grid.count(wall.byte) > 0);
        Some(((walls, ending_of(&board, &plain)?.depth()?), board))
    });
    solved.take(ENOUGH_SOLVED).max_by_key(|(merit, _)| *merit).map(|(_, board)| board)
}
