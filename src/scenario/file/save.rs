//! From a scenario to the fields of its file.

use super::v1;
use super::values::Limit;
use crate::puzzle::{Board, Kind};
use crate::scenario::model::{Ask, Bookmark, Scenario, View};
use crate::scenario::wording::Wording;
use crate::search::Settings;

pub(super) fn file(scenario: &Scenario) -> v1::File {
    let kind = scenario.kind();
    let default = Scenario::new(Board::example(kind));
    let v1::Search { order, limit, with } = search(&scenario.settings, kind);
    let view = (scenario.view != View::default_for(&scenario.board)).then_some(scenario.view);
    let needed_by = |each: &Bookmark| match each {
        Bookmark { written_for: Some(_), .. } => 7,
        Bookmark { question: Some(Ask::Own(_)), .. } => 5,
        _ => version_for(each.view),
    };
    let least = if scenario.asking.is_some() { 7 } else { version_for(view) };
    v1::File {
        // The oldest version that can hold it, so that an older bfscope opens as many files as it can.
        version: scenario.bookmarks.iter().map(needed_by).fold(least, u64::max),
        puzzle: kind.name().to_owned(),
        title: unless_empty(&scenario.title),
        notes: unless_empty(&scenario.notes),
        board: rows(&scenario.board),
        k: (scenario.board.k != 1).then_some(Some(scenario.board.k)),
        order,
        limit,
        with,
        compare: (scenario.compare != default.compare).then_some(Some(scenario.compare)),
        view,
        held: (scenario.held != default.held).then_some(scenario.held as u8 + 1),
        pop: (scenario.cursor != default.cursor).then_some(scenario.cursor.pop),
        moves: scenario.cursor.moves,
        step: (scenario.step != default.step).then_some(scenario.step),
        asking: scenario.asking,
        bookmarks: scenario.bookmarks.iter().map(|each| bookmark(each, kind)).collect(),
    }
}

fn search(settings: &Settings, kind: Kind) -> v1::Search {
    let plain = Settings::plain(kind.schema());
    let limit = match settings.limit {
        Some(moves) => Limit::Number(moves.into()),
        None => Limit::Text(settings.limit_text()),
    };
    v1::Search {
        order: (settings.order != plain.order).then(|| settings.order.to_string()),
        limit: (settings.limit != plain.limit).then_some(Some(limit)),
        with: settings.variation_names(kind.schema()),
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

fn bookmark(bookmark: &Bookmark, kind: Kind) -> v1::Bookmark {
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
        written_for: bookmark.written_for.as_ref().map(|settings| search(settings, kind).into()),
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
