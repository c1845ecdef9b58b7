//! From a scenario to the fields of its file.

use super::v1;
use super::values::Limit;
use crate::puzzle::Board;
use crate::scenario::{Ask, Bookmark, Scenario, View, Wording};

pub(super) fn file(scenario: &Scenario) -> v1::File {
    let (kind, settings) = (scenario.kind(), &scenario.settings);
    let default = Scenario::new(Board::example(kind));
    let limit = match settings.limit {
        Some(moves) => Limit::Number(moves.into()),
        None => Limit::Text(settings.limit_text()),
    };
    let view = (scenario.view != View::default_for(&scenario.board)).then_some(scenario.view);
    let needed_by = |each: &Bookmark| if each.own_question().is_some() { 5 } else { version_for(each.view) };
    v1::File {
        // The oldest version that can hold it, so that an older bfscope opens as many files as it can.
        version: scenario.bookmarks.iter().map(needed_by).fold(version_for(view), u64::max),
        puzzle: kind.name().to_owned(),
        title: unless_empty(&scenario.title),
        notes: unless_empty(&scenario.notes),
        board: rows(&scenario.board),
        k: (scenario.board.k != 1).then_some(Some(scenario.board.k)),
        order: (settings.order != default.settings.order).then(|| settings.order.to_string()),
        limit: (settings.limit != default.settings.limit).then_some(Some(limit)),
        with: settings.variation_names(kind.schema()),
        compare: (scenario.compare != default.compare).then_some(Some(scenario.compare)),
        view,
        held: (scenario.held != default.held).then_some(scenario.held as u8 + 1),
        pop: (scenario.cursor != default.cursor).then_some(scenario.cursor.pop),
        moves: scenario.cursor.moves,
        step: (scenario.step != default.step).then_some(scenario.step),
        bookmarks: scenario.bookmarks.iter().map(bookmark).collect(),
    }
}

/// The first version that has this view. There is no `_` arm, so that a new view has to be given a version.
fn version_for(view: Option<View>) -> u64 {
    match view {
        None | Some(View::Layers | View::Stacked | View::Nested | View::Matrix | View::Slice | View::PerCell) => 1,
        Some(View::Slices) => 2,
        Some(View::Tree) => 4,
    }
}

fn bookmark(bookmark: &Bookmark) -> v1::Bookmark {
    v1::Bookmark {
        pop: bookmark.cursor.pop,
        moves: bookmark.cursor.moves,
        view: bookmark.view,
        question: bookmark.question.as_ref().and_then(Ask::kind),
        ask: bookmark.own_question().map(|own| {
            Box::new(v1::OwnQuestion {
                question: own.question.clone(),
                choices: own.choices.clone(),
                right: (!own.choices.is_empty()).then_some(own.right + 1),
                answer: unless_empty(&own.answer),
                reason: unless_empty(&own.reason),
            })
        }),
        note: unless_empty(&bookmark.note),
        stale: bookmark.stale,
    }
}

fn unless_empty(wording: &Wording) -> Option<Wording> {
    (*wording != Wording::default()).then(|| wording.clone())
}

/// An empty row stands between two floors.
fn rows(board: &Board) -> Vec<String> {
    let rows: Vec<String> = board.row_texts().collect();
    if board.floors == 1 { rows } else { rows.chunks(board.rows() as usize).collect::<Vec<_>>().join(&String::new()) }
}
