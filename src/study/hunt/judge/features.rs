//! What a board puts to the test. A rule counts only if the answer would be another without it.

use std::cmp::Ordering;

use itertools::Itertools as _;

use super::search_size::SearchSize;
use crate::puzzle::{Board, Border, Cell, Move, MoveOrder, Supply, Symbol};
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
    let (SearchSize { depth, pops, .. }, mut found) = (SearchSize::of(board), Vec::new());
    found.push(match depth {
        Some(depth @ 0..16) => Feature::Depth(depth),
        Some(depth) => Feature::Depth(1 << depth.ilog2()),
        None => Feature::NoSolution(pops.max(1).ilog2()),
    });
    if depth.is_some() {
        found.push(Feature::Shape(board.rows().cmp(&board.grid.cols()), board.floors > 1));
        for (way, cell) in Move::STEPS.into_iter().flat_map(|way| rim(board, way).map(move |cell| (way, cell))) {
            let thing = board.thing_at(cell).filter(|_| board.format().fixed_side().is_none());
            let is_one_of_many = |thing: &Symbol| thing.supply == Supply::Any && board.format().things().len() > 2;
            found.extend(thing.filter(|each| !is_one_of_many(each)).map(|each| Feature::OnRim(each.byte, way.letter)));
        }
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

/// The last cells that a piece can be on, going `way`.
fn rim(board: &Board, way: Move) -> impl Iterator<Item = Cell> {
    let inset = 1 + i32::from(board.format().border == Border::Walled);
    let (rows, cols) = (board.rows() as i32, board.grid.cols() as i32);
    board.grid.cells().filter(move |cell| {
        let (row, col) = (cell.row % rows + inset * i32::from(way.rows), cell.col + inset * i32::from(way.cols));
        !(0..rows).contains(&row) || !(0..cols).contains(&col)
    })
}

fn changes(board: &Board) -> Vec<BoardChange> {
    let format = board.format();
    let mut changes = board.kind.schema().moves.iter().map(|each| BoardChange::WithoutMove(each.letter)).collect_vec();
    let Some(wall) = format.wall() else { return changes };
    changes.extend(Move::STEPS.map(|way| BoardChange::WalledRim(way.letter)));
    for symbol in format.symbols[1..].iter().filter(|each| matches!(each.supply, Supply::Any | Supply::AtLeastOne)) {
        let (byte, count) = (symbol.byte, board.grid.count(symbol.byte));
        if count > 0 {
            changes.extend([BoardChange::Replaced(byte, format.floor()), BoardChange::Replaced(byte, wall.byte)]);
        }
        if count > 1 {
            changes.extend([BoardChange::WithoutFirst(byte), BoardChange::WithoutLast(byte)]);
        }
    }
    let budgets = [board.k.checked_sub(1), Some(board.k + 1)].into_iter().flatten().filter(|_| format.has_k());
    changes.extend(budgets.map(|k| BoardChange::Budget(board.k, k)));
    changes
}

/// `None` if the change leaves no valid board.
fn answer_after(board: &Board, change: BoardChange) -> Option<i64> {
    let (schema, format) = (board.kind.schema(), board.format());
    let (mut changed, mut settings) = (board.clone(), Settings::plain(schema));
    match change {
        BoardChange::WithoutMove(letter) => {
            settings.order =
                MoveOrder::new(&schema.moves.iter().copied().filter(|each| each.letter != letter).collect_vec());
        }
        BoardChange::WalledRim(letter) => {
            let way = Move::STEPS.into_iter().find(|way| way.letter == letter)?;
            for cell in rim(board, way).filter(|&cell| board.thing_at(cell).is_none()) {
                changed.grid.set(cell, format.wall()?.byte);
            }
        }
        BoardChange::Replaced(from, to) => board.grid.find(from).for_each(|cell| changed.grid.set(cell, to)),
        BoardChange::WithoutFirst(byte) => changed.erase(board.grid.find(byte).next()?),
        BoardChange::WithoutLast(byte) => changed.erase(board.grid.find(byte).last()?),
        BoardChange::Budget(_, k) => changed.k = k,
    }
    changed.mend_border();
    answer_of(&changed, &settings)
}
