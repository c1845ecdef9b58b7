use egui::{Align, Id, Layout, Popup, Response, RichText, Ui};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::document::{NoteCommand, QuestionText};
use crate::app::lesson::StepCommand;
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, flat, pill, small_ui, text_ui};
use crate::scenario::{Ask, Bookmark, OwnQuestion, Question, Wording, bundled, composed};
use crate::search::Cursor;
use crate::text::t;

/// Each has a text field, and those cost time in every frame.
const MAX_LISTED: usize = 50;
const WANTED_FIELD: &str = "wanted field";

pub(super) fn lesson_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let (lang, scenario) = (cx.lang, cx.state.scenario());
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
    let (count, cursor) = (scenario.bookmarks.len(), cx.state.cursor());
    let here = scenario.bookmarks.partition_point(|each| each.cursor < cursor);
    let first = here.saturating_sub(MAX_LISTED / 2).min(count.saturating_sub(MAX_LISTED));
    if count > MAX_LISTED {
        let [first, last, count] = [first + 1, first + MAX_LISTED, count].map(|number| lang.count(number as u64));
        small_ui(ui, t!(lang, "lesson-some-bookmarks", first, last, count));
    }
    for (index, bookmark) in scenario.bookmarks.iter().enumerate().skip(first).take(MAX_LISTED) {
        ui.separator();
        ui.push_id(index, |ui| bookmark_ui(ui, cx, index, bookmark));
    }
}

fn opening_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let (lang, start, (opening, _)) = (cx.lang, Cursor::default(), cx.state.session().document().opening());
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

/// Returns the field, and the new text if it was changed.
fn wording_ui(
    ui: &mut Ui,
    cx: &UiContext<'_>,
    name: &str,
    wording: &Wording,
    rows: usize,
) -> (Response, Option<String>) {
    let (lang, text) = (cx.lang, wording.get(cx.lang.code()));
    if wording.shown(lang.code()).len() < text.len() {
        let why = t!(lang, "lesson-text-not-shown", limit = lang.count(Wording::MAX_CHARS as u64));
        return (ui.label(RichText::new(why).small().weak()), None);
    }
    let (field, changed) = text_ui(ui, name, &composed(text), rows);
    let other = wording.get(lang.other().code());
    if field.has_focus() && other != text && !bundled::has_text(other) {
        small_ui(ui, t!(lang, "lesson-translated"));
    }
    (field, changed)
}

fn bookmark_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, bookmark: &Bookmark) {
    let lang = cx.lang;
    let question_label = |question: Option<&Ask>| match question {
        Some(Ask::Search(question)) => t!(lang, &format!("ask-{}", question.name())),
        Some(Ask::Own(_)) => t!(lang, "ask-own"),
        None => t!(lang, "ask-nothing"),
    };
    let is_here = cx.state.session().bookmarks_here().any(|(here, _)| here == index);
    let moves = bookmark.cursor.moves.map(|moves| format!(" +{moves}")).unwrap_or_default();
    let place = t!(lang, "lesson-pop", pop = lang.count(bookmark.cursor.pop)) + &moves;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        command_ui(ui, cx, &place, is_here, StepCommand::GoToBookmark(index));
        Popup::menu(&pill(ui, cx, &question_label(bookmark.question.as_ref()), false)).show(|ui| {
            let own = Ask::Own(bookmark.own_question().cloned().unwrap_or_default());
            let questions = Question::ALL.iter().copied().map(Ask::Search).chain([own]);
            for question in std::iter::once(None).chain(questions.map(Some)) {
                if ui.button(question_label(question.as_ref())).clicked() {
                    if matches!(question, Some(Ask::Own(_))) {
                        focus_next(ui, index, QuestionText::Question);
                    }
                    cx.push(NoteCommand::SetQuestion(index, question));
                }
            }
        });
        Popup::menu(&pill(ui, cx, &t!(lang, "menu-more"), false)).show(|ui| {
            for (label, command) in [
                (t!(lang, "lesson-move"), NoteCommand::MoveHere(index)),
                (t!(lang, "lesson-delete"), NoteCommand::Delete(index)),
            ] {
                if ui.button(label).clicked() {
                    cx.push(command);
                }
            }
        });
    });
    if let Some(own) = bookmark.own_question() {
        question_ui(ui, cx, index, own);
    }
    let (field, changed) = wording_ui(ui, cx, &t!(lang, "lesson-note"), &bookmark.note, 2);
    let is_newly_asked_for = || {
        let count = cx.state.workspace().note_focus_requests();
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::unique("note focus requests")), count))
            != count
    };
    if is_here && is_newly_asked_for() {
        field.request_focus();
        field.scroll_to_me(None);
    }
    if let Some(note) = changed {
        cx.push(NoteCommand::SetNote(index, note));
    }
    if bookmark.stale {
        ui.label(RichText::new(t!(lang, "lesson-stale")).small().color(cx.style.theme.refused));
        command_ui(ui, cx, &t!(lang, "lesson-confirm"), false, NoteCommand::Confirm(index));
    }
}

fn question_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, own: &OwnQuestion) {
    let lang = cx.lang;
    let field_ui = |ui: &mut Ui, cx: &mut UiContext<'_>, name: String, which, wording: &Wording, rows| {
        let (field, changed) = wording_ui(ui, cx, &name, wording, rows);
        if ui.data(|data| data.get_temp(Id::unique(WANTED_FIELD))) == Some((index, which)) {
            ui.data_mut(|data| data.remove::<(usize, QuestionText)>(Id::unique(WANTED_FIELD)));
            field.request_focus();
        }
        if let Some(text) = changed {
            cx.push(NoteCommand::SetQuestionText(index, which, text));
        }
    };
    field_ui(ui, cx, t!(lang, "lesson-question"), QuestionText::Question, &own.question, 2);
    for (choice, wording) in own.choices.iter().enumerate() {
        ui.horizontal(|ui| {
            let number = choice + 1;
            let right = ui.radio(own.right == choice, "").on_hover_text(t!(lang, "lesson-right", number));
            if right.accessible_name(t!(lang, "lesson-right", number)).clicked() {
                cx.push(NoteCommand::SetRightChoice(index, choice));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if flat(ui, cx, "×", false).accessible_name(t!(lang, "lesson-remove-choice", number)).clicked() {
                    cx.push(NoteCommand::RemoveChoice(index, choice));
                }
                let name = t!(lang, "lesson-choice", number);
                ui.vertical(|ui| field_ui(ui, cx, name, QuestionText::Choice(choice), wording, 1));
            });
        });
    }
    if let Some(blank) = own.choices.iter().position(|each| each.get(lang.code()).trim().is_empty()) {
        let warning = t!(lang, "lesson-blank-choice", number = blank + 1);
        ui.label(RichText::new(warning).small().color(cx.style.theme.refused));
    }
    if own.choices.is_empty() {
        field_ui(ui, cx, t!(lang, "lesson-answer"), QuestionText::Answer, &own.answer, 1);
    }
    if own.choices.len() < OwnQuestion::MAX_CHOICES && pill(ui, cx, &t!(lang, "lesson-add-choice"), false).clicked() {
        focus_next(ui, index, QuestionText::Choice(own.choices.len().max(1)));
        cx.push(NoteCommand::AddChoice(index));
    }
    field_ui(ui, cx, t!(lang, "lesson-reason"), QuestionText::Reason, &own.reason, 2);
}

/// Gives the keyboard to a field that is about to appear. Otherwise what is typed for it would be taken for shortcuts.
fn focus_next(ui: &Ui, bookmark: usize, which: QuestionText) {
    ui.data_mut(|data| data.insert_temp(Id::unique(WANTED_FIELD), (bookmark, which)));
}
