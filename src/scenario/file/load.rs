//! From the fields of a file to a scenario, with the checks that depend on its puzzle.

use super::locate::RonText;
use super::v1;
use super::values::Limit;
use crate::puzzle::{Board, Kind};
use crate::scenario::board_text::read_rows;
use crate::scenario::error::{Cause, ReadError};
use crate::scenario::model::{Ask, Bookmark, OwnQuestion, Scenario, View};
use crate::search::{Cursor, Settings};

/// `puzzle` overrides the one that the file names. The board may still lack a piece.
pub(super) fn scenario(mut file: v1::File, source: RonText<'_>, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let kind = puzzle
        .or(Kind::named(&file.puzzle))
        .ok_or_else(|| source.at_field(Cause::unknown_puzzle(&file.puzzle), "puzzle"))?;
    let default = Scenario::new(board(&file, source, kind)?);
    let held = match file.held {
        None | Some(1) => 0,
        Some(2) => 1,
        Some(other) => {
            let cause = Cause::UnknownName { given: other.to_string(), known: vec!["1", "2"] };
            return Err(source.at_field(cause, "held"));
        }
    };
    let bookmarks = bookmarks(std::mem::take(&mut file.bookmarks), source, kind)?;
    let search = v1::Search { order: file.order, limit: file.limit, with: file.with };
    let settings = settings(&search, kind).map_err(|(cause, field)| source.at_field(cause, field))?;
    check_view(file.view, source, "view", kind)?;
    let compare = match file.compare {
        None => default.compare,
        Some(compare) => compare.ok_or_else(|| source.at_field(Cause::UnclearNone("compare"), "compare"))?,
    };
    Ok(Scenario {
        title: file.title.unwrap_or_default(),
        notes: file.notes.unwrap_or_default(),
        settings,
        compare,
        view: file.view.unwrap_or(default.view),
        held,
        cursor: Cursor { pop: file.pop.unwrap_or(0), moves: file.moves },
        step: file.step.unwrap_or(default.step),
        asking: file.asking,
        bookmarks: bookmarks.into(),
        ..default
    })
}

fn board(file: &v1::File, source: RonText<'_>, kind: Kind) -> Result<Board, ReadError> {
    let mut board = read_rows(&file.board, kind).map_err(|(cause, row, cell)| source.at_cell(cause, row, cell))?;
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

/// The error has the name of its field.
fn settings(file: &v1::Search, kind: Kind) -> Result<Settings, (Cause, &'static str)> {
    let at = |field| move |error| (Cause::Settings(error), field);
    let mut settings = Settings::plain(kind.schema());
    if let Some(order) = &file.order {
        settings.set_order(kind.schema(), order).map_err(at("order"))?;
    }
    match &file.limit {
        None => {}
        Some(None) => settings.limit = None,
        Some(Some(Limit::Number(number))) => settings.set_limit(&number.to_string()).map_err(at("limit"))?,
        Some(Some(Limit::Text(text))) => settings.set_limit(text).map_err(at("limit"))?,
    }
    settings.set_variations(kind.schema(), &file.with).map_err(at("with"))?;
    Ok(settings)
}

fn bookmarks(written: Vec<v1::Bookmark>, source: RonText<'_>, kind: Kind) -> Result<Vec<Bookmark>, ReadError> {
    for each in &written {
        check_view(each.view, source, "bookmarks", kind)?;
    }
    let bookmarks = written.into_iter().map(|each| bookmark(each, kind)).collect::<Result<Vec<_>, _>>();
    let mut bookmarks = bookmarks.map_err(|cause| source.at_field(cause, "bookmarks"))?;
    bookmarks.sort_unstable_by_key(|each| each.cursor);
    match bookmarks.windows(2).find(|pair| pair[0].cursor == pair[1].cursor) {
        Some(twins) => Err(source.at_field(Cause::TwinBookmarks(twins[0].cursor.pop), "bookmarks")),
        None => Ok(bookmarks),
    }
}

fn bookmark(written: v1::Bookmark, kind: Kind) -> Result<Bookmark, Cause> {
    let question = match (written.question, written.ask) {
        (Some(_), Some(_)) => return Err(Cause::TwoQuestions(written.pop)),
        (None, Some(own)) => Some(Ask::Own(own_question(*own).ok_or(Cause::BadChoices(written.pop))?.into())),
        (question, None) => question.map(Ask::Search),
    };
    let written_for =
        written.written_for.map(|search| settings(&search, kind)).transpose().map_err(|(cause, _)| cause)?;
    Ok(Bookmark {
        cursor: Cursor { pop: written.pop, moves: written.moves },
        view: written.view,
        note: written.note.unwrap_or_default(),
        question,
        stale: written.stale,
        written_for,
    })
}

fn own_question(v1::OwnQuestion { question, choices, right, answer, reason }: v1::OwnQuestion) -> Option<OwnQuestion> {
    let right = match right {
        None if choices.is_empty() => 0,
        _ => {
            right?.checked_sub(1).filter(|&index| index < choices.len() && choices.len() <= OwnQuestion::MAX_CHOICES)?
        }
    };
    Some(OwnQuestion {
        question,
        choices,
        right,
        answer: answer.unwrap_or_default(),
        reason: reason.unwrap_or_default(),
    })
}

/// Refuses a view that the puzzle does not have.
fn check_view(view: Option<View>, source: RonText<'_>, field: &str, kind: Kind) -> Result<(), ReadError> {
    match view {
        Some(view) if kind != Kind::PROGRAM && !View::of(kind.schema()).contains(&view) => {
            let known = View::of(kind.schema()).iter().map(|view| view.name()).collect();
            let cause = Cause::UnknownName { given: view.name().to_owned(), known };
            Err(source.at_string(cause, field, view.name()))
        }
        _ => Ok(()),
    }
}
