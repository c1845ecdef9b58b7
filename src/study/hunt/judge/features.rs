//! What a board puts to the test. A rule counts only if the answer would be another without it.

use std::cmp::Ordering;

use itertools::Itertools as _;

use super::search_size::SearchSize;
use crate::puzzle::{Board, Border, Cell, Move, MoveOrder, Supply};
use crate::search::Settings;
use crate::study::{answer_of, right_answer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Feature {
    /// Small depths count one by one, and larger ones by their magnitude.
    Depth(u32),
    /// With the magnitude of the pops that it takes to know that.
    NoSolution(u32),
    /// A solvable board, by its rows against its columns, and by whether it has several floors.
    Shape(Ordering, bool),
    /// A solvable board has this symbol on the rim that this move leads to.
    OnRim(u8, char),
    /// The answer changes with this, on a board that is solvable or not.
    AnswerDependsOn(BoardChange, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardChange {
    WithoutMove(char),
    /// The free cells are walled on the rim that this move leads to.
    WalledRim(char),
    /// Every cell of the first symbol becomes the second.
    Replaced(u8, u8),
    /// Of several cells with this symbol, the first or the last becomes floor.
    WithoutFirst(u8),
    WithoutLast(u8),
    /// K goes from the first number to the second.
    Budget(u32, u32),
}

/// Those of the board's features that are `wanted`. Most take a search to tell, so the others are not tried.
pub(super) fn features(board: &Board, wanted: impl Fn(&Feature) -> bool) -> Vec<Feature> {
    /// Limits on the number of moves are below this, so each smaller depth may be a case of its own.
    const SMALL_DEPTHS: u32 = 16;

    let SearchSize { depth, pops, .. } = SearchSize::of(board);
    let mut found = vec![match depth {
        Some(depth) if depth < SMALL_DEPTHS => Feature::Depth(depth),
        Some(depth) => Feature::Depth(1 << depth.ilog2()),
        None => Feature::NoSolution(pops.max(1).ilog2()),
    }];
    if depth.is_some() {
        found.push(Feature::Shape(board.rows().cmp(&board.grid.cols()), board.floors > 1));
        found.extend(things_on_rim(board));
    }
    found.retain(&wanted);
    let answer = right_answer(board);
    for change in changes(board) {
        let feature = Feature::AnswerDependsOn(change, depth.is_some());
        if wanted(&feature) && answer_after(board, change).is_some_and(|other| Some(other) != answer) {
            found.push(feature);
        }
    }
    found.into_iter().unique().collect()
}

fn things_on_rim(board: &Board) -> Vec<Feature> {
    let format = board.format();
    if format.fixed_side().is_some() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for way in Move::STEPS {
        for thing in rim(board, way).filter_map(|cell| board.thing_at(cell)) {
            let is_one_of_many = thing.supply == Supply::Any && format.things().len() > 2;
            if !is_one_of_many {
                found.push(Feature::OnRim(thing.byte, way.letter));
            }
        }
    }
    found
}

/// The last cells that a piece can be on, going `way`.
fn rim(board: &Board, way: Move) -> impl Iterator<Item = Cell> {
    let inset = if board.format().border == Border::Walled { 2 } else { 1 };
    let rows = board.rows() as i32;
    let cols = board.grid.cols() as i32;
    board.grid.cells().filter(move |cell| {
        let row = cell.row % rows + inset * i32::from(way.rows);
        let col = cell.col + inset * i32::from(way.cols);
        !(0..rows).contains(&row) || !(0..cols).contains(&col)
    })
}

fn changes(board: &Board) -> Vec<BoardChange> {
    let format = board.format();
    let mut changes = board.kind.schema().moves.iter().map(|step| BoardChange::WithoutMove(step.letter)).collect_vec();
    let Some(wall) = format.wall() else { return changes };
    changes.extend(Move::STEPS.map(|way| BoardChange::WalledRim(way.letter)));
    for symbol in format.symbols[1..].iter().filter(|symbol| matches!(symbol.supply, Supply::Any | Supply::AtLeastOne))
    {
        let byte = symbol.byte;
        let count = board.grid.count(byte);
        if count > 0 {
            changes.extend([BoardChange::Replaced(byte, format.floor()), BoardChange::Replaced(byte, wall.byte)]);
        }
        if count > 1 {
            changes.extend([BoardChange::WithoutFirst(byte), BoardChange::WithoutLast(byte)]);
        }
    }
    if format.has_k() {
        if board.k > 0 {
            changes.push(BoardChange::Budget(board.k, board.k - 1));
        }
        changes.push(BoardChange::Budget(board.k, board.k + 1));
    }
    changes
}

/// The right answer once `change` is made. `None` if it leaves no valid board.
fn answer_after(board: &Board, change: BoardChange) -> Option<i64> {
    let schema = board.kind.schema();
    let format = board.format();
    let mut changed = board.clone();
    let mut settings = Settings::plain(schema);
    match change {
        BoardChange::WithoutMove(letter) => {
            let other_moves = schema.moves.iter().copied().filter(|step| step.letter != letter).collect_vec();
            settings.order = MoveOrder::new(&other_moves);
        }
        BoardChange::WalledRim(letter) => {
            let way = Move::STEPS.into_iter().find(|way| way.letter == letter)?;
            for cell in rim(board, way).filter(|&cell| board.thing_at(cell).is_none()) {
                changed.grid.set(cell, format.wall()?.byte);
            }
        }
        BoardChange::Replaced(from, to) => {
            for cell in board.grid.find(from) {
                changed.grid.set(cell, to);
            }
        }
        BoardChange::WithoutFirst(byte) => changed.erase(board.grid.find(byte).next()?),
        BoardChange::WithoutLast(byte) => changed.erase(board.grid.find(byte).last()?),
        BoardChange::Budget(_, k) => changed.k = k,
    }
    changed.restore_border();
    answer_of(&changed, &settings)
}
