use egui::{Popup, RichText, Ui};

use super::Cx;
use super::widgets::{action_ui, pill, small_ui, text_ui};
use crate::app::Action;
use crate::app::command::LessonCommand;
use crate::scenario::{Bookmark, Question};
use crate::text::t;

pub(super) fn lesson_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (lang, scenario) = (cx.lang, cx.state.scenario());
    if cx.state.show.hides_future {
        return small_ui(ui, t!(lang, "hidden-while-predicting"));
    }
    if let (_, Some(title)) = text_ui(ui, &t!(lang, "lesson-title"), scenario.title.get(lang.code()), 1) {
        cx.push(LessonCommand::SetTitle(title));
    }
    if let (_, Some(notes)) = text_ui(ui, &t!(lang, "lesson-notes"), scenario.notes.get(lang.code()), 2) {
        cx.push(LessonCommand::SetNotes(notes));
    }
    ui.horizontal_wrapped(|ui| {
        [Action::AddBookmark, Action::Save].into_iter().for_each(|action| action_ui(ui, cx, action, false))
    });
    if scenario.bookmarks.is_empty() {
        small_ui(ui, t!(lang, "lesson-empty"));
    }
    for (index, bookmark) in scenario.bookmarks.iter().enumerate() {
        ui.separator();
        ui.push_id(index, |ui| bookmark_ui(ui, cx, index, bookmark));
    }
}

fn bookmark_ui(ui: &mut Ui, cx: &mut Cx<'_>, index: usize, bookmark: &Bookmark) {
    let lang = cx.lang;
    let question_label =
        |question: Option<Question>| t!(lang, &format!("ask-{}", question.map_or("nothing", Question::name)));
    let moves = bookmark.cursor.moves.map(|moves| format!(" +{moves}")).unwrap_or_default();
    let place = t!(lang, "lesson-pop", pop = lang.count(bookmark.cursor.pop)) + &moves;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        if pill(ui, cx, &place, bookmark.cursor == cx.state.cursor()).clicked() {
            cx.push(LessonCommand::Go(index));
        }
        Popup::menu(&pill(ui, cx, &question_label(bookmark.question), false)).show(|ui| {
            for question in std::iter::once(None).chain(Question::ALL.iter().copied().map(Some)) {
                if ui.button(question_label(question)).clicked() {
                    cx.push(LessonCommand::SetQuestion(index, question));
                }
            }
        });
        Popup::menu(&pill(ui, cx, &t!(lang, "menu-more"), false)).show(|ui| {
            for (label, command) in [
                (t!(lang, "lesson-move"), LessonCommand::MoveHere(index)),
                (t!(lang, "lesson-delete"), LessonCommand::Delete(index)),
            ] {
                if ui.button(label).clicked() {
                    cx.push(command);
                }
            }
        });
    });
    let (field, changed) = text_ui(ui, &t!(lang, "lesson-note"), bookmark.note.get(lang.code()), 2);
    let is_newly_asked_for = || {
        let count = cx.state.bookmarkings;
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::unique("bookmarkings")), count))
            != count
    };
    if bookmark.cursor == cx.state.cursor() && is_newly_asked_for() {
        field.request_focus();
        field.scroll_to_me(None);
    }
    if let Some(note) = changed {
        cx.push(LessonCommand::SetNote(index, note));
    }
    if bookmark.stale {
        ui.label(RichText::new(t!(lang, "lesson-stale")).small().color(cx.style.theme.refused));
        if pill(ui, cx, &t!(lang, "lesson-confirm"), false).clicked() {
            cx.push(LessonCommand::Confirm(index));
        }
    }
}
