//! The fields and the rows of buttons that dialogs are made of.

use egui::{Key, ScrollArea, Ui};

use crate::app::command::Command;
use crate::app::screen::{Dialog, LongText};
use crate::app::ui::widgets::{UiContext, pill, text_ui};
use crate::text::{Lang, t};

/// A button's label, and what a click on it sends.
pub(super) type Answer = (String, Command);

/// The button with the message `label_id` that closes the dialog and does nothing else.
pub(super) fn closing(lang: Lang, label_id: &str) -> Answer {
    (t!(lang, label_id), Command::Cancel)
}

/// A row of buttons. The first is the usual answer, and Enter gives it.
pub(super) fn buttons_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    takes_focus: bool,
    buttons: impl IntoIterator<Item = Answer>,
) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for (index, (label, command)) in buttons.into_iter().enumerate() {
            let response = pill(ui, cx, &label, index == 0);
            if index == 0 && takes_focus {
                response.request_focus();
            }
            if response.clicked() {
                cx.push(command);
            }
        }
    });
}

/// A field of one line. `edited` makes the dialog that holds a changed text. Returns the text, changed or not, and
/// whether Enter was pressed in it.
pub(super) fn line_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    name: &str,
    text: &str,
    takes_focus: bool,
    edited: impl Fn(String) -> Dialog,
) -> (String, bool) {
    let (response, changed) = text_ui(ui, name, text, 1);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if takes_focus {
        response.request_focus();
    }
    if let Some(text) = &changed {
        cx.push(edited(text.clone()));
    }
    (changed.unwrap_or_else(|| text.to_owned()), is_entered)
}

/// A field for a text that may be too long to show. Returns the text, changed or not.
pub(super) fn long_text_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    name: &str,
    before: &LongText,
    takes_focus: bool,
    edited: impl Fn(LongText) -> Dialog,
) -> LongText {
    let changed = if let Some(lines) = before.hidden_lines {
        let row = ui.horizontal(|ui| {
            ui.label(t!(cx.lang, "trace-long", lines = cx.lang.count(lines as u64)));
            pill(ui, cx, &t!(cx.lang, "edit-clear"), false).clicked().then(String::new)
        });
        row.inner
    } else {
        let (response, changed) =
            ScrollArea::vertical().max_height(170.0).show(ui, |ui| text_ui(ui, name, &before.text, 7)).inner;
        if takes_focus {
            response.request_focus();
        }
        changed
    };
    let Some(changed) = changed else { return before.clone() };
    let text = LongText::new(&changed);
    cx.push(edited(text.clone()));
    text
}
