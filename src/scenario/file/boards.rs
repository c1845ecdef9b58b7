//! Between a scenario of a board and the fields of its file.

use super::locate::RonText;
use super::shared::{Shared, VERSION};
use super::{settings, v1};
use crate::puzzle::{Board, GraphBoard, Kind};
use crate::scenario::board::{read_graph_rows, read_rows};
use crate::scenario::error::{Cause, GraphError, ReadError};
use crate::scenario::model::{Scenario, View};
use crate::scenario::subject::{BoardSearch, Subject};

/// `puzzle` overrides the one that the file names. The board may still lack a piece.
pub(super) fn scenario(file: v1::File, source: RonText<'_>, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let kind = puzzle
        .or(Kind::named(&file.puzzle))
        .ok_or_else(|| source.at_field(Cause::unknown_puzzle(&file.puzzle), "puzzle"))?;
    let board = board(&file, source, kind)?;
    let search = v1::Search { order: file.order, limit: file.limit, with: file.with };
    let settings = settings::read(&search, kind).map_err(|(cause, field)| source.at_field(cause, field))?;

    check_view(file.view, source, "view", kind)?;
    for bookmark in &file.bookmarks {
        check_view(bookmark.view, source, "bookmarks", kind)?;
    }
    if file.compare == Some(None) {
        return Err(source.at_field(Cause::UnclearNone("compare"), "compare"));
    }
    let v1::File { title, notes, compare, view, held, pop, moves, step, asking, bookmarks, .. } = file;
    let shared = Shared { title, notes, compare: compare.flatten(), view, held, pop, moves, step, asking, bookmarks };
    shared.into_scenario(Subject::Board(BoardSearch { board, settings }), source)
}

pub(super) fn file(scenario: &Scenario, BoardSearch { board, settings }: &BoardSearch) -> v1::File {
    let Shared { title, notes, compare, view, held, pop, moves, step, asking, bookmarks } = Shared::of(scenario);
    let v1::Search { order, limit, with } = settings::written(settings, board.kind);
    v1::File {
        version: VERSION,
        puzzle: board.kind.name().to_owned(),
        title,
        notes,
        board: rows(board),
        places: board.graph.iter().flat_map(|graph| graph.places.iter().map(|&[x, y]| (x, y))).collect(),
        k: (board.k != 1).then_some(Some(board.k)),
        order,
        limit,
        with,
        compare: compare.map(Some),
        view,
        held,
        pop,
        moves,
        step,
        asking,
        bookmarks,
    }
}

fn board(file: &v1::File, source: RonText<'_>, kind: Kind) -> Result<Board, ReadError> {
    let mut board = if kind == Kind::GRAPH {
        let graph = read_graph_rows(&file.board).map_err(|(cause, row)| source.at_cell(cause, row, 0))?;
        Board::of_graph(GraphBoard { places: file.places.iter().map(|&(x, y)| [x, y]).collect(), ..graph })
    } else {
        read_rows(&file.board, kind).map_err(|(cause, row, cell)| source.at_cell(cause, row, cell))?
    };
    let vertices = board.graph.as_ref().map_or(0, GraphBoard::vertex_count);
    if !file.places.is_empty() && file.places.len() != vertices as usize {
        return Err(source.at_field(Cause::Graph(GraphError::Places { vertices, found: file.places.len() }), "places"));
    }
    match (file.k, kind.format().has_k()) {
        (None, _) | (Some(None), false) => {}
        // `None` could mean a K of 0, or no limit.
        (Some(None), true) => return Err(source.at_field(Cause::UnclearNone("k"), "k")),
        (Some(Some(_)), false) => return Err(source.at_field(Cause::StrayK(kind), "k")),
        (Some(Some(k)), true) => {
            board.k = k;
            board.schema().map_err(|fault| source.at_field(Cause::Fault(kind, fault), "k"))?;
        }
    }
    Ok(board)
}

/// Refuses a view that the puzzle does not have.
fn check_view(view: Option<View>, source: RonText<'_>, field: &str, kind: Kind) -> Result<(), ReadError> {
    match view {
        Some(view) if !View::of(&kind.schema().axes).contains(&view) => {
            let known = View::of(&kind.schema().axes).iter().map(|view| view.name()).collect();
            let cause = Cause::UnknownName { given: view.name().to_owned(), known };
            Err(source.at_string(cause, field, view.name()))
        }
        _ => Ok(()),
    }
}

/// An empty row stands between two floors.
fn rows(board: &Board) -> Vec<String> {
    let rows: Vec<String> = board.row_texts().collect();
    if board.floors == 1 {
        return rows;
    }
    let floors: Vec<&[String]> = rows.chunks(board.rows() as usize).collect();
    floors.join(&String::new())
}
