//! The dialogs that are filled in, and the parts that they are made of.

use std::path::PathBuf;

use egui::{Key, RichText, ScrollArea, Ui};

use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, LongText, Purpose, TraceForm};
use crate::app::ui::widgets::{UiContext, pill, text_ui};
use crate::puzzle::Axes;
use crate::text::t;

pub(super) fn go_to_ui(ui: &mut Ui, cx: &mut UiContext<'_>, text: &str, is_new: bool) {
    let (text, is_entered) = line_ui(ui, cx, &t!(cx.lang, "go-to-number"), text, is_new, Dialog::GoTo);
    let pop = text.replace([',', ' '], "").parse::<u32>().ok();
    if pop.is_none() && !text.is_empty() {
        ui.label(RichText::new(t!(cx.lang, "go-to-not-a-number")).color(cx.style.theme.refused));
    }
    let is_clicked = pill(ui, cx, &t!(cx.lang, "go-to-go"), true).clicked();
    if let Some(pop) = pop.filter(|_| is_entered || is_clicked) {
        cx.push(Command::Cancel);
        cx.push(StepCommand::Seek(pop.into()));
    }
}

pub(super) fn path_ui(ui: &mut Ui, cx: &mut UiContext<'_>, purpose: Purpose, text: &str, is_new: bool) {
    let lang = cx.lang;
    let (text, is_entered) = line_ui(ui, cx, &t!(lang, "path-name"), text, is_new, |text| Dialog::Path(purpose, text));
    let path = PathBuf::from(text.trim());
    let is_writing = matches!(purpose, Purpose::Save | Purpose::Export);
    let replaces = is_writing && path.is_file();
    if replaces {
        ui.label(RichText::new(t!(lang, "path-exists")).color(cx.style.theme.refused));
    }
    let chosen = FileCommand::Chosen(purpose, Some(path));
    if is_entered && !replaces {
        cx.push(chosen.clone());
    }
    let verb = t!(
        lang,
        if replaces {
            "path-replace"
        } else if is_writing {
            "action-save"
        } else {
            "path-open"
        }
    );
    buttons_ui(ui, cx, is_entered && replaces, [(verb, chosen.into()), (t!(lang, "cancel"), Command::Cancel)]);
}

pub(super) fn trace_ui(ui: &mut Ui, cx: &mut UiContext<'_>, before: &TraceForm, is_new: bool) {
    let lang = cx.lang;
    let axes = itertools::join(cx.state.session().axes().into_iter().flat_map(Axes::names), ",");
    ui.label(t!(lang, "trace-how", axes));
    let edited = |trace| Dialog::Trace(TraceForm { trace, columns: before.columns.clone() });
    let trace = long_text_ui(ui, cx, &t!(lang, "trace-text"), &before.trace, is_new, edited);
    let edited = |columns| Dialog::Trace(TraceForm { trace: trace.clone(), columns });
    let (columns, is_entered) = line_ui(ui, cx, &t!(lang, "trace-columns-field", axes), &before.columns, false, edited);
    let check = WhatIfCommand::CheckTrace(TraceForm { trace, columns });
    if is_entered {
        cx.push(check.clone());
    }
    buttons_ui(
        ui,
        cx,
        false,
        [
            (t!(lang, "trace-check"), check.into()),
            (Action::Paste.label(lang), Action::Paste.into()),
            (Action::Open.label(lang), FileCommand::AskPath(Purpose::OpenTrace).into()),
        ],
    );
}

/// A field for a text that may be too long to show. Returns the text as it is now.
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
    let changed = changed.map(|text| LongText::new(&text));
    changed.inspect(|text| cx.push(edited(text.clone()))).unwrap_or_else(|| before.clone())
}

/// Errors are written to follow "error: " on a terminal.
pub(super) fn sentence_case(message: &str) -> String {
    let is_word = message.split(' ').next().is_some_and(|first| first.chars().all(|each| each.is_ascii_lowercase()));
    let mut message = message.to_owned();
    if is_word && let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

/// The first is the usual answer, and Enter gives it.
pub(super) fn buttons_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    takes_focus: bool,
    buttons: impl IntoIterator<Item = (String, Command)>,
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

/// Returns the text as it is now, and whether Enter was pressed in it.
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
