//! What stands in front of the panes.

use std::path::PathBuf;

use egui::text::LayoutJob;
use egui::{Context, Frame, Id, Key, Modal, RichText, ScrollArea, TextFormat, Ui};

use super::widgets::{choice_ui, heading_ui, number_ui, pill, small_ui, text_ui};
use super::{Cx, keys_help, picker, rules};
use crate::app::command::{Command, TimeCommand, WhatIfCommand};
use crate::app::state::{Dialog, ExportForm};
use crate::app::{Action, FileCommand, Purpose};
use crate::export::Format;
use crate::picture::Pane;
use crate::scenario::Place;
use crate::text::t;

pub(super) fn dialog_ui(ctx: &Context, cx: &mut Cx<'_>) {
    let (lang, id) = (cx.lang, Id::unique("dialog"));
    let sort = cx.state.dialog.as_ref().map(std::mem::discriminant);
    // Its first frame only measures it, so the focus is given on the second too.
    let age = ctx.data_mut(|data| {
        let (last, age) = data.get_temp_mut_or(id, (None, 0_u8));
        *age = if std::mem::replace(last, sort) == sort { age.saturating_add(1) } else { 0 };
        *age
    });
    let Some(dialog) = &cx.state.dialog else { return };
    let (title, ems) = match dialog {
        Dialog::Picker => (Action::Picker.label(lang), 78.0),
        Dialog::Keys => (Action::Keys.label(lang), 78.0),
        Dialog::Rules => (lang.puzzle(cx.state.scenario().kind()), 54.0),
        Dialog::GoTo(_) => (t!(lang, "dialog-go-to"), 22.0),
        Dialog::Error { .. } => (t!(lang, "dialog-error"), 38.0),
        Dialog::WhichPuzzle { .. } => (t!(lang, "dialog-which-puzzle"), 34.0),
        Dialog::Unsaved => (t!(lang, "dialog-unsaved"), 30.0),
        Dialog::Recover(_) => (t!(lang, "dialog-recover"), 32.0),
        Dialog::Path(..) => (t!(lang, "dialog-path"), 38.0),
        Dialog::Export(_) => (t!(lang, "dialog-export"), 30.0),
        Dialog::LinkBase(_) => (t!(lang, "dialog-link"), 36.0),
        Dialog::Trace { .. } => (t!(lang, "dialog-trace"), 38.0),
    };
    let room = (ctx.content_rect().size() - egui::vec2(70.0, 120.0)).max(egui::Vec2::splat(80.0));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let modal = Modal::new(Id::unique(("dialog", sort))).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(ems * cx.style.size.body));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.set_max_height(room.y + 40.0);
        let is_closed = heading_ui(ui, cx, &title);
        ScrollArea::vertical().max_height(room.y).show(ui, |ui| content_ui(ui, cx, dialog, age < 2));
        is_closed
    });
    if modal.inner || modal.should_close() {
        cx.push(Command::Dialog(None));
    }
}

fn content_ui(ui: &mut Ui, cx: &mut Cx<'_>, dialog: &Dialog, is_new: bool) {
    let lang = cx.lang;
    let close = |id: &str| (t!(lang, id), Command::Dialog(None));
    match dialog {
        Dialog::Picker => picker::picker_ui(ui, cx, is_new),
        Dialog::Keys => keys_help::keys_ui(ui, cx),
        Dialog::Rules => rules::rules_ui(ui, cx),
        Dialog::GoTo(text) => go_to_ui(ui, cx, text, is_new),
        Dialog::Error { message, place } => {
            ui.label(sentence_case(message));
            place.iter().for_each(|place| snippet_ui(ui, cx, place));
            buttons_ui(ui, cx, is_new, [close("ok")]);
        }
        Dialog::WhichPuzzle { kinds, .. } => {
            ui.label(t!(lang, "which-puzzle"));
            buttons_ui(ui, cx, is_new, kinds.iter().map(|&kind| (lang.puzzle(kind), FileCommand::ReadAs(kind).into())));
        }
        Dialog::Unsaved => {
            ui.label(t!(lang, "unsaved", title = lang.title(cx.state.scenario())));
            let save = (Action::Save.label(lang), FileCommand::SaveAndGoOn.into());
            buttons_ui(
                ui,
                cx,
                is_new,
                [save, (t!(lang, "discard"), FileCommand::DiscardAndGoOn.into()), close("cancel")],
            );
        }
        Dialog::Recover(scenario) => {
            ui.label(t!(lang, "recover", title = lang.title(scenario)));
            let answer = |id: &str, is_wanted| (t!(lang, id), FileCommand::Recover(is_wanted).into());
            buttons_ui(ui, cx, is_new, [answer("recover-yes", true), answer("discard", false), close("recover-later")]);
        }
        Dialog::Path(purpose, text) => path_ui(ui, cx, *purpose, text, is_new),
        Dialog::Export(form) => export_ui(ui, cx, *form, is_new),
        Dialog::LinkBase(base) => {
            ui.label(t!(lang, "link-base-why"));
            let copy = FileCommand::CopyLinkFor(base.clone());
            if line_ui(ui, cx, &t!(lang, "link-base"), base, is_new, Dialog::LinkBase) {
                cx.push(copy.clone());
            }
            buttons_ui(ui, cx, false, [(Action::CopyLink.label(lang), copy.into()), close("cancel")]);
        }
        Dialog::Trace { text, columns, error } => trace_ui(ui, cx, (text, columns), error.as_deref(), is_new),
    }
}

/// Errors are written to follow "error: " on a terminal.
fn sentence_case(message: &str) -> String {
    let is_word = message.split(' ').next().is_some_and(|first| first.chars().all(|each| each.is_ascii_lowercase()));
    let mut message = message.to_owned();
    message.get_mut(..1).filter(|_| is_word).map(str::make_ascii_uppercase);
    message
}

/// The first is the usual answer, and Enter gives it.
fn buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>, takes_focus: bool, buttons: impl IntoIterator<Item = (String, Command)>) {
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

/// Returns whether Enter was pressed in it.
fn line_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    name: &str,
    text: &str,
    takes_focus: bool,
    edited: impl Fn(String) -> Dialog,
) -> bool {
    let (response, changed) = text_ui(ui, name, text, 1);
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if takes_focus {
        response.request_focus();
    }
    changed.into_iter().for_each(|text| cx.push(edited(text)));
    is_entered
}

fn snippet_ui(ui: &mut Ui, cx: &Cx<'_>, place: &Place) {
    let theme = cx.style.theme;
    let plain = TextFormat::simple(egui::FontId::proportional(cx.style.size.large), theme.ink);
    let marked = TextFormat {
        color: theme.refused,
        background: theme.refused_tint,
        underline: (2.0, theme.refused).into(),
        ..plain.clone()
    };
    let (spot, rest) = place.after.split_at(place.after.ceil_char_boundary(1));
    let mut job = LayoutJob::default();
    [(place.before.as_str(), &plain), (spot, &marked), (rest, &plain)]
        .into_iter()
        .for_each(|(text, format)| job.append(text, 0.0, format.clone()));
    Frame::new().fill(theme.page).corner_radius(6).inner_margin(8).show(ui, |ui| ui.label(job));
}

fn go_to_ui(ui: &mut Ui, cx: &mut Cx<'_>, text: &str, is_new: bool) {
    let is_entered = line_ui(ui, cx, &t!(cx.lang, "go-to-number"), text, is_new, Dialog::GoTo);
    let pop = text.replace([',', ' '], "").parse::<u32>().ok();
    if pop.is_none() && !text.is_empty() {
        ui.label(RichText::new(t!(cx.lang, "go-to-not-a-number")).color(cx.style.theme.refused));
    }
    let is_clicked = pill(ui, cx, &t!(cx.lang, "go-to-go"), true).clicked();
    if let Some(pop) = pop.filter(|_| is_entered || is_clicked) {
        cx.push(Command::Dialog(None));
        cx.push(TimeCommand::Seek(pop.into()));
    }
}

fn path_ui(ui: &mut Ui, cx: &mut Cx<'_>, purpose: Purpose, text: &str, is_new: bool) {
    let (lang, path) = (cx.lang, PathBuf::from(text.trim()));
    let is_entered = line_ui(ui, cx, &t!(lang, "path-name"), text, is_new, |text| Dialog::Path(purpose, text));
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
    buttons_ui(ui, cx, is_entered && replaces, [(verb, chosen.into()), (t!(lang, "cancel"), Command::Dialog(None))]);
}

fn export_ui(ui: &mut Ui, cx: &mut Cx<'_>, before: ExportForm, is_new: bool) {
    let (lang, mut form) = (cx.lang, before);
    let cancel = (t!(lang, "cancel"), Command::Dialog(None));
    if let Some(progress) = cx.state.exporting.progress() {
        let text = t!(lang, "export-progress", percent = (progress * 100.0) as u32);
        ui.label(text);
        ui.add(egui::ProgressBar::new(progress).desired_height(8.0));
        return buttons_ui(ui, cx, false, [cancel]);
    }
    ui.horizontal(|ui| {
        let formats = Format::ALL.map(|format| (format, format.extension().to_uppercase()));
        form.format = choice_ui(ui, cx, &form.format, formats).unwrap_or(form.format);
    });
    ui.horizontal_wrapped(|ui| {
        let panes = [
            (None, "export-all"),
            (Some(Pane::Board), "pane-board"),
            (Some(Pane::Visited), "pane-visited"),
            (Some(Pane::Queue), "pane-queue"),
        ];
        form.only = choice_ui(ui, cx, &form.only, panes.map(|(pane, id)| (pane, t!(lang, id)))).unwrap_or(form.only);
    });
    ui.horizontal(|ui| {
        if form.format == Format::Gif {
            let pops = cx.state.searches().map_or(0, crate::study::Searches::pops);
            form.from = number_ui(ui, &t!(lang, "export-from"), form.from, 0..=pops).unwrap_or(form.from);
            form.to = number_ui(ui, &t!(lang, "export-to"), form.to, 0..=pops).unwrap_or(form.to);
        } else {
            ui.label(t!(lang, "export-this-pop", pop = lang.count(cx.state.cursor().pop)));
        }
    });
    if form != before {
        cx.push(Dialog::Export(form));
    }
    buttons_ui(ui, cx, is_new, [(t!(lang, "export-go"), FileCommand::StartExport(form).into()), cancel]);
}

fn trace_ui(ui: &mut Ui, cx: &mut Cx<'_>, (text, columns): (&String, &String), error: Option<&str>, is_new: bool) {
    /// Laying out more than this in a text field would stall the window.
    const MOST_SHOWN_BYTES: usize = 50_000;
    let lang = cx.lang;
    let axes = itertools::join(cx.state.scenario().board.spec().axes.iter().map(|axis| axis.as_str()), ",");
    ui.label(t!(lang, "trace-how", axes = axes));
    if text.len() > MOST_SHOWN_BYTES {
        small_ui(ui, t!(lang, "trace-long", lines = lang.count(text.lines().count() as u64)));
    } else {
        let (response, changed) =
            ScrollArea::vertical().max_height(170.0).show(ui, |ui| text_ui(ui, &t!(lang, "trace-text"), text, 7)).inner;
        if is_new {
            response.request_focus();
        }
        changed.into_iter().for_each(|text| cx.push(Dialog::Trace { text, columns: columns.clone(), error: None }));
    }
    let edited = |columns| Dialog::Trace { text: text.clone(), columns, error: None };
    line_ui(ui, cx, &t!(lang, "trace-columns-field", axes = axes), columns, false, edited);
    if let Some(error) = error {
        ui.label(RichText::new(sentence_case(error)).color(cx.style.theme.refused));
    }
    let check = WhatIfCommand::CheckTrace { text: text.clone(), columns: columns.clone() };
    buttons_ui(
        ui,
        cx,
        false,
        [
            (t!(lang, "trace-check"), check.into()),
            (Action::Open.label(lang), FileCommand::AskPath(Purpose::OpenTrace).into()),
        ],
    );
}
