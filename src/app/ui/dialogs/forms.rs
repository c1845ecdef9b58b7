//! The dialogs that are filled in: a pop, a path, an address or a trace.

use std::path::PathBuf;

use egui::{RichText, Ui};

use super::parts::{buttons_ui, closing, line_ui, long_text_ui};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, Purpose, TraceForm};
use crate::app::ui::widgets::{UiContext, pill};
use crate::puzzle::Axes;
use crate::text::t;

pub(super) fn go_to_ui(ui: &mut Ui, cx: &mut UiContext<'_>, text: &str, is_new: bool) {
    let (text, is_entered) = line_ui(ui, cx, &t!(cx.lang, "go-to-number"), text, is_new, Dialog::GoTo);
    let pop = text.replace([',', ' '], "").parse::<u32>().ok();
    if pop.is_none() && !text.is_empty() {
        ui.label(RichText::new(t!(cx.lang, "go-to-not-a-number")).color(cx.style.theme.refused));
    }
    let is_clicked = pill(ui, cx, &t!(cx.lang, "go-to-go"), true).clicked();
    if (is_entered || is_clicked)
        && let Some(pop) = pop
    {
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
    let verb = if replaces {
        t!(lang, "path-replace")
    } else if is_writing {
        t!(lang, "action-save")
    } else {
        t!(lang, "path-open")
    };
    // Replacing a file takes a second Enter, so the first only moves the focus to the button.
    let takes_focus = is_entered && replaces;
    buttons_ui(ui, cx, takes_focus, [(verb, chosen.into()), closing(lang, "cancel")]);
}

pub(super) fn link_base_ui(ui: &mut Ui, cx: &mut UiContext<'_>, base: &str, is_new: bool) {
    let lang = cx.lang;
    ui.label(t!(lang, "link-base-why"));
    let (base, is_entered) = line_ui(ui, cx, &t!(lang, "link-base"), base, is_new, Dialog::LinkBase);
    let copy = FileCommand::CopyLinkFor(base);
    if is_entered {
        cx.push(copy.clone());
    }
    buttons_ui(ui, cx, false, [(Action::CopyLink.label(lang), copy.into()), closing(lang, "cancel")]);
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
    let buttons = [
        (t!(lang, "trace-check"), check.into()),
        (Action::Paste.label(lang), Action::Paste.into()),
        (Action::Open.label(lang), FileCommand::AskPath(Purpose::OpenTrace).into()),
    ];
    buttons_ui(ui, cx, false, buttons);
}
