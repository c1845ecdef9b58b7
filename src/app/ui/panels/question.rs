//! The part of the Notes panel in which a bookmark's question is chosen and written.

use egui::{Align, Id, Layout, Popup, Ui};

use super::wording::wording_ui;
use crate::app::document::{NoteCommand, QuestionText};
use crate::app::ui::widgets::{UiContext, flat, pill, warning_ui};
use crate::scenario::{Ask, Bookmark, OwnQuestion, Question, Wording};
use crate::text::{Lang, t};

/// The name under which egui remembers the field that is to get the keyboard.
const WANTED_FIELD: &str = "wanted field";

/// The menu that chooses what the bookmark at `index` asks.
pub(super) fn kind_menu_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, bookmark: &Bookmark) {
    let button = pill(ui, cx, &kind_label(cx.lang, bookmark.question.as_ref()), false);
    Popup::menu(&button).show(|ui| {
        let mut questions = vec![None];
        questions.extend(Question::ALL.iter().map(|&question| Some(Ask::Search(question))));
        questions.push(Some(Ask::Own(bookmark.own_question().cloned().unwrap_or_default())));
        for question in questions {
            if ui.button(kind_label(cx.lang, question.as_ref())).clicked() {
                if matches!(question, Some(Ask::Own(_))) {
                    focus_next(ui, index, QuestionText::Question);
                }
                cx.push(NoteCommand::SetQuestion(index, question));
            }
        }
    });
}

fn kind_label(lang: Lang, question: Option<&Ask>) -> String {
    match question {
        Some(Ask::Search(question)) => t!(lang, &format!("ask-{}", question.name())),
        Some(Ask::Own(_)) => t!(lang, "ask-own"),
        None => t!(lang, "ask-nothing"),
    }
}

/// The fields of the teacher's own question at the bookmark at `index`.
pub(super) fn own_question_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, own: &OwnQuestion) {
    let lang = cx.lang;
    field_ui(ui, cx, index, QuestionText::Question, &own.question);
    for choice in 0..own.choices.len() {
        ui.horizontal(|ui| choice_ui(ui, cx, index, own, choice));
    }
    if let Some(blank) = own.choices.iter().position(|choice| choice.get(lang.code()).trim().is_empty()) {
        warning_ui(ui, cx, t!(lang, "lesson-blank-choice", number = blank + 1));
    }
    if own.choices.is_empty() {
        field_ui(ui, cx, index, QuestionText::Answer, &own.answer);
    }
    if own.choices.len() < OwnQuestion::MAX_CHOICES && pill(ui, cx, &t!(lang, "lesson-add-choice"), false).clicked() {
        focus_next(ui, index, QuestionText::Choice(own.choices.len().max(1)));
        cx.push(NoteCommand::AddChoice(index));
    }
    field_ui(ui, cx, index, QuestionText::Reason, &own.reason);
}

fn choice_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, own: &OwnQuestion, choice: usize) {
    let lang = cx.lang;
    let number = choice + 1;
    let right = ui.radio(own.right == choice, "").on_hover_text(t!(lang, "lesson-right", number));
    if right.accessible_name(t!(lang, "lesson-right", number)).clicked() {
        cx.push(NoteCommand::SetRightChoice(index, choice));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if flat(ui, cx, "×", false).accessible_name(t!(lang, "lesson-remove-choice", number)).clicked() {
            cx.push(NoteCommand::RemoveChoice(index, choice));
        }
        ui.vertical(|ui| field_ui(ui, cx, index, QuestionText::Choice(choice), &own.choices[choice]));
    });
}

fn field_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, which: QuestionText, wording: &Wording) {
    let (name, rows) = match which {
        QuestionText::Question => (t!(cx.lang, "lesson-question"), 2),
        QuestionText::Choice(choice) => (t!(cx.lang, "lesson-choice", number = choice + 1), 1),
        QuestionText::Answer => (t!(cx.lang, "lesson-answer"), 1),
        QuestionText::Reason => (t!(cx.lang, "lesson-reason"), 2),
    };
    let (field, changed) = wording_ui(ui, cx, &name, wording, rows);
    if ui.data(|data| data.get_temp(Id::unique(WANTED_FIELD))) == Some((index, which)) {
        ui.data_mut(|data| data.remove::<(usize, QuestionText)>(Id::unique(WANTED_FIELD)));
        field.request_focus();
    }
    if let Some(text) = changed {
        cx.push(NoteCommand::SetQuestionText(index, which, text));
    }
}

/// Gives the keyboard to a field that is about to appear. Otherwise what is typed for it would be taken for shortcuts.
fn focus_next(ui: &Ui, bookmark: usize, which: QuestionText) {
    ui.data_mut(|data| data.insert_temp(Id::unique(WANTED_FIELD), (bookmark, which)));
}
