//! The Notes panel: the title of a lesson, its opening note and its bookmarks.

use egui::{Popup, Ui};

use super::question::{kind_menu_ui, own_question_ui};
use super::staging::show_menu_ui;
use super::wording::wording_ui;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::document::NoteCommand;
use crate::app::lesson::StepCommand;
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, has_changed, pill, small_ui, warning_ui};
use crate::scenario::Bookmark;
use crate::search::Cursor;
use crate::text::t;

/// Only so many bookmarks are listed, since each has a text field, and those cost time in every frame.
const MAX_LISTED: usize = 50;

pub(super) fn lesson_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let lang = cx.lang;
    let scenario = cx.state.scenario();
    if cx.show.hides_future {
        return small_ui(ui, t!(lang, "hidden-while-predicting"));
    }
    if let (_, Some(title)) = wording_ui(ui, cx, &t!(lang, "lesson-title"), &scenario.title, 1) {
        cx.push(NoteCommand::SetTitle(title));
    }
    if let (_, Some(notes)) = wording_ui(ui, cx, &t!(lang, "lesson-notes"), &scenario.notes, 2) {
        cx.push(NoteCommand::SetNotes(notes));
    }
    ui.horizontal_wrapped(|ui| {
        for action in [Action::AddBookmark, Action::Save] {
            action_ui(ui, cx, action, false);
        }
    });
    let mut is_translating = cx.state.workspace().is_translating();
    if ui.checkbox(&mut is_translating, t!(lang, "lesson-translate")).changed() {
        cx.push(Command::Translate(is_translating));
    }
    if scenario.bookmarks.is_empty() {
        small_ui(ui, t!(lang, "lesson-empty"));
    } else {
        opening_ui(ui, cx);
    }
    bookmarks_ui(ui, cx, &scenario.bookmarks);
}

/// Lists the bookmarks around the present pop.
fn bookmarks_ui(ui: &mut Ui, cx: &mut UiContext<'_>, bookmarks: &[Bookmark]) {
    let lang = cx.lang;
    let count = bookmarks.len();
    let cursor = cx.state.cursor();
    let here = bookmarks.partition_point(|bookmark| bookmark.cursor < cursor);
    let skipped = here.saturating_sub(MAX_LISTED / 2).min(count.saturating_sub(MAX_LISTED));
    if count > MAX_LISTED {
        let first = lang.count((skipped + 1) as u64);
        let last = lang.count((skipped + MAX_LISTED) as u64);
        let count = lang.count(count as u64);
        small_ui(ui, t!(lang, "lesson-some-bookmarks", first, last, count));
    }
    for (index, bookmark) in bookmarks.iter().enumerate().skip(skipped).take(MAX_LISTED) {
        ui.separator();
        ui.push_id(index, |ui| bookmark_ui(ui, cx, index, bookmark));
    }
}

/// The menu that chooses the pop at which the lesson opens.
fn opening_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let lang = cx.lang;
    let start = Cursor::default();
    let (opening, _) = cx.state.session().document().opening();
    let label = if opening == start {
        t!(lang, "lesson-opens-at-start")
    } else {
        t!(lang, "lesson-opens-at", pop = lang.count(opening.pop))
    };
    Popup::menu(&pill(ui, cx, &label, false)).show(|ui| {
        for (id, cursor) in [("lesson-open-at-start", start), ("lesson-open-here", cx.state.cursor())] {
            if ui.button(t!(lang, id)).clicked() {
                cx.push(NoteCommand::OpenAt(cursor));
            }
        }
    });
}

fn bookmark_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, bookmark: &Bookmark) {
    let lang = cx.lang;
    let is_here = cx.state.session().bookmarks_here().any(|(here, _)| here == index);
    let moves = bookmark.cursor.moves.map(|moves| format!(" +{moves}")).unwrap_or_default();
    let place = t!(lang, "lesson-pop", pop = lang.count(bookmark.cursor.pop)) + &moves;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        command_ui(ui, cx, &place, is_here, StepCommand::GoToBookmark(index));
        kind_menu_ui(ui, cx, index, bookmark);
        show_menu_ui(ui, cx, index, &bookmark.staging);
        more_menu_ui(ui, cx, index);
    });
    if let Some(own) = bookmark.own_question() {
        own_question_ui(ui, cx, index, own);
    }

    let (field, changed) = wording_ui(ui, cx, &t!(lang, "lesson-note"), &bookmark.note, 2);
    if is_here && has_changed(ui.ctx(), "note focus requests", cx.state.workspace().note_focus_requests()) {
        field.request_focus();
        field.scroll_to_me(None);
    }
    if let Some(note) = changed {
        cx.push(NoteCommand::SetNote(index, note));
    }

    if bookmark.stale {
        warning_ui(ui, cx, t!(lang, "lesson-stale"));
        command_ui(ui, cx, &t!(lang, "lesson-confirm"), false, NoteCommand::Confirm(index));
    }
}

fn more_menu_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize) {
    Popup::menu(&pill(ui, cx, &t!(cx.lang, "menu-more"), false)).show(|ui| {
        if ui.button(t!(cx.lang, "lesson-move")).clicked() {
            cx.push(NoteCommand::MoveHere(index));
        }
        if ui.button(t!(cx.lang, "lesson-delete")).clicked() {
            cx.push(NoteCommand::Delete(index));
        }
    });
}
