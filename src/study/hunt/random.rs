//! Random boards of any puzzle, made from its list of symbols.

use fastrand::Rng;

use super::random_graphs::{graph_like, mutated_graph, random_graph, vertices_for};
use crate::puzzle::{Board, Border, Cell, Header, Kind, Move, Supply, Symbol};
use crate::search::Settings;
use crate::study::ending_of;

/// Every draw is of 32 bits, so that a seed gives the same board on every platform.
pub(super) fn random_cell(board: &Board, rng: &mut Rng) -> Cell {
    board.grid.cell(rng.u32(..board.grid.area()))
}

/// True once in `times` draws, on average.
pub(super) fn one_in(times: u32, rng: &mut Rng) -> bool {
    rng.u32(..times) == 0
}

/// The floors, and the rows and the columns of each.
pub(crate) type Sides = (u32, u32, u32);

/// A valid board with about `wall_share` of its cells walled; `None` if the pieces did not fit. A number line gets
/// about as many places as the board would have cells, and tiles are shuffled for longer where walls would be dense.
pub(crate) fn random_board(kind: Kind, (floors, rows, cols): Sides, wall_share: f32, rng: &mut Rng) -> Option<Board> {
    let format = kind.format();
    if format.is_graph() {
        let header = Header::ALL[rng.u32(..3) as usize];
        return Some(Board::of_graph(random_graph(vertices_for(rows, cols), wall_share, header, rng)));
    }
    let Some(wall) = format.wall() else {
        return if format.has_ends() {
            random_ends(kind, rows, cols, rng)
        } else {
            Some(shuffled_tiles(kind, wall_share, rng))
        };
    };
    let floors = if format.has_floors() { floors } else { 1 };
    let mut board = Board { floors, ..Board::blank(kind, floors * rows, cols) };
    for cell in board.grid.cells() {
        if rng.f32() < wall_share {
            board.grid.set(cell, wall.byte);
        }
    }
    board.restore_border();
    scatter_things(&mut board, rows, cols, rng);
    board.validate().is_ok().then_some(board)
}

/// Puts the puzzle's things on a board whose floors have these `rows` and `cols`.
fn scatter_things(board: &mut Board, rows: u32, cols: u32, rng: &mut Rng) {
    let things = board.format().things();
    // Optional things come in pairs, a key and its door, and a bigger board has room for more.
    let mut optional_left = 2 * rng.u32(1..=2 + rows.min(cols) / 4);
    for &symbol in things {
        let count = match symbol.supply {
            Supply::Any if optional_left == 0 => 0,
            Supply::Any => {
                optional_left -= 1;
                // Now and then a door has no key.
                let is_left_out = things.len() > 1 && one_in(5, rng);
                if is_left_out { 0 } else { rng.u32(1..=1 + (rows + cols) / 8) }
            }
            Supply::Exactly(count) => count as u32,
            Supply::AtLeastOne | Supply::AtMostOne | Supply::Bar => 1,
        };
        for _ in 0..count {
            scatter(board, symbol, rng);
        }
    }
}

fn random_ends(kind: Kind, rows: u32, cols: u32, rng: &mut Rng) -> Option<Board> {
    let is_line = kind.format().is_line();
    let last_row = if is_line { 0 } else { rows - 1 };
    let last_col = if is_line { rows.saturating_mul(cols) } else { rows - 1 };
    let mut random_end = || [rng.u32(..=last_row), rng.u32(..=last_col)].map(u64::from);
    let start = random_end();
    let goal = random_end();
    Board::of_ends(kind, rows.into(), [start, goal]).ok()
}

/// A walk away from the solved board. Most walks are short, since the search after a long one takes nearly every
/// state. A few boards have no solution.
fn shuffled_tiles(kind: Kind, wall_share: f32, rng: &mut Rng) -> Board {
    const SHORT_WALK: u32 = 24;
    const LONG_WALK: u32 = 200;
    /// Few callers ask for walls as dense as this, so few walks are long.
    const DENSE_WALLS: f32 = 0.45;

    let mut board = Board::blank(kind, 1, 1);
    // Swapping two tiles makes the board unsolvable.
    if one_in(40, rng) {
        board.carry(Cell::new(0, 0), Cell::new(0, 1));
    }

    let most_steps = if wall_share < DENSE_WALLS { SHORT_WALK } else { LONG_WALK };
    let mut blank = board.grid.bottom_right();
    let mut before = None;
    for _ in 0..rng.u32(..=most_steps) {
        let tile = blank.step(Move::STEPS[rng.u32(..4) as usize]);
        if Some(tile) != before && board.carry(tile, blank) {
            before = Some(blank);
            blank = tile;
        }
    }
    board
}

/// A board with its pieces and no walls, to start editing from.
pub(crate) fn open_board(kind: Kind) -> Board {
    if kind.format().is_graph() {
        return Board::example(kind);
    }
    let sides = if kind.format().has_floors() { (2, 4, 4) } else { (1, 6, 6) };
    random_board(kind, sides, 0.0, &mut Rng::with_seed(2)).unwrap_or_else(|| Board::example(kind))
}

/// Puts `symbol` on a random free cell, unless a few tries find none.
fn scatter(board: &mut Board, symbol: Symbol, rng: &mut Rng) {
    /// A crowded board may have no room at all, and is then thrown away as not valid.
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
    if let Some(graph) = &board.graph {
        return Board::of_graph(mutated_graph(graph, rng));
    }
    let format = board.format();
    let mut board = board.clone();
    let cell = random_cell(&board, rng);
    match format.wall() {
        Some(wall) if board.thing_at(cell).is_none() => {
            board.grid.set(cell, if board.symbol_at(cell) == Some(wall) { format.floor() } else { wall.byte });
        }
        _ => {
            let from = match board.ends() {
                Some([start, goal]) => {
                    if rng.bool() {
                        goal
                    } else {
                        start
                    }
                }
                None => cell,
            };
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
    /// The user is waiting, so a board with more states gets fewer tries.
    const STATES_TO_SPEND: u32 = 3_000_000;
    const MIN_TRIES: u32 = 3;
    /// Choosing among more boards would give a deeper one, and take longer.
    const ENOUGH_SOLVED: usize = 24;

    if let Some(graph) = &like.graph {
        return Some(Board::of_graph(graph_like(graph, &mut Rng::with_seed(seed))));
    }
    let tries = (STATES_TO_SPEND / like.state_count().max(1) as u32).clamp(MIN_TRIES, MAX_RANDOM_TRIES);
    let plain = Settings::plain(like.kind.schema());
    let mut rng = Rng::with_seed(seed);
    let solved = (1..=tries).filter_map(|attempt| {
        // The walls thin out, so that the last tries are all but certain to be solvable.
        let wall_share = (0.1 + 0.3 * rng.f32()) * (1.0 - attempt as f32 / tries as f32).powi(2);
        let board = board_like(like, wall_share, &mut rng)?;
        let depth = ending_of(&board, &plain)?.depth()?;
        Some((board, depth))
    });
    let (best, _) = solved.take(ENOUGH_SOLVED).max_by_key(|(board, depth)| (has_walls(board), *depth))?;
    Some(best)
}

fn board_like(like: &Board, wall_share: f32, rng: &mut Rng) -> Option<Board> {
    // A number line is only as long as its ends need, so it would get shorter with each new one.
    let cols = if like.format().is_line() { like.grid.cols().next_multiple_of(50) } else { like.grid.cols() };
    let board = random_board(like.kind, (like.floors, like.rows(), cols), wall_share, rng)?;
    Some(Board { k: like.k, ..board })
}

fn has_walls(board: &Board) -> bool {
    board.format().wall().is_some_and(|wall| board.grid.count(wall.byte) > 0)
}
