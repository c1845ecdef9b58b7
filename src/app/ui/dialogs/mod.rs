//! What stands in front of the panes.

mod cost;
mod export_form;
mod forms;
mod keys_help;
mod picker;
mod rules;
mod until;
mod watch_form;

use egui::text::LayoutJob;
use egui::{Context, Frame, Id, Modal, ScrollArea, TextFormat, Ui};

use export_form::export_ui;
use forms::{buttons_ui, go_to_ui, line_ui, path_ui, sentence_case, trace_ui};

use super::widgets::{UiContext, heading_ui, small_ui};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::screen::{Dialog, Failed};
use crate::picture::font;
use crate::scenario::{Case, TextPosition, composed};
use crate::text::t;

pub(super) fn dialog_ui(ctx: &Context, cx: &mut UiContext<'_>) {
    let (lang, id) = (cx.lang, Id::unique("dialog"));
    let dialog = cx.state.dialogs().front().filter(|_| !cx.state.is_busy());
    let variant = dialog.map(std::mem::discriminant);
    // Its first frame only measures it, so the focus is given on the second too.
    let age = ctx.data_mut(|data| {
        let (last, age) = data.get_temp_mut_or(id, (None, 0_u8));
        *age = if std::mem::replace(last, variant) == variant { age.saturating_add(1) } else { 0 };
        *age
    });
    if cx.state.is_busy() {
        return busy_ui(ctx, cx);
    }
    let Some(dialog) = dialog else { return };
    let (title, ems) = match dialog {
        Dialog::Picker => (t!(lang, "dialog-picker"), 78.0),
        Dialog::Keys => (Action::Keys.label(lang), 78.0),
        Dialog::Rules => (lang.subject(cx.state.scenario()), 54.0),
        Dialog::GoTo(_) => (t!(lang, "dialog-go-to"), 22.0),
        Dialog::Until => (t!(lang, "dialog-until"), 36.0),
        Dialog::Cost => (Action::Cost.label(lang), 40.0),
        Dialog::Story => (cx.state.narration().title(), 54.0),
        Dialog::Error { failed, .. } => (failed.title(lang), 38.0),
        Dialog::WhichPuzzle(_) => (t!(lang, "dialog-which-puzzle"), 34.0),
        Dialog::WhichCase(_) => (t!(lang, "dialog-which-case"), 34.0),
        Dialog::Unsaved => (t!(lang, "dialog-unsaved"), 30.0),
        Dialog::FileChanged(_) => (t!(lang, "dialog-file-changed"), 34.0),
        Dialog::Recover(_) => (t!(lang, "dialog-recover"), 32.0),
        Dialog::Path(..) => (t!(lang, "dialog-path"), 38.0),
        Dialog::Export(_) => (t!(lang, "dialog-export"), 30.0),
        Dialog::LinkBase(_) => (t!(lang, "dialog-link"), 36.0),
        Dialog::Trace(_) => (t!(lang, "dialog-trace"), 38.0),
        Dialog::Watch(_) => (t!(lang, "dialog-watch"), 38.0),
    };
    let room = (ctx.content_rect().size() - egui::vec2(if cx.form.is_narrow { 50.0 } else { 70.0 }, 100.0))
        .max(egui::Vec2::splat(80.0));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let modal = Modal::new(Id::unique(("dialog", variant))).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(ems * cx.style.size.body));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.set_max_height(room.y + 40.0);
        let is_closed = heading_ui(ui, cx, &title);
        ScrollArea::vertical().max_height(room.y).show(ui, |ui| content_ui(ui, cx, dialog, age < 2));
        is_closed
    });
    // A stray click must not throw away an export under way.
    let is_stray = modal.backdrop_response.clicked() && cx.state.player().jobs().exporter.progress().is_some();
    if modal.inner || (modal.should_close() && !is_stray) {
        cx.push(Command::Cancel);
    }
}

/// What a dialog that interrupts the user has to say.
pub(super) fn message(dialog: &Dialog, cx: &UiContext<'_>) -> Option<String> {
    let lang = cx.lang;
    match dialog {
        Dialog::Error { message, .. } => Some(sentence_case(message)),
        Dialog::Unsaved => Some(t!(lang, "unsaved", title = cx.state.narration().title())),
        Dialog::FileChanged(path) => Some(t!(lang, "file-changed", file = path.display())),
        Dialog::Recover(draft) => Some(t!(lang, "recover", title = lang.title(draft.document.scenario()))),
        _ => None,
    }
}

fn busy_ui(ctx: &Context, cx: &mut UiContext<'_>) {
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    Modal::new(Id::unique("busy")).frame(frame).show(ctx, |ui| {
        ui.horizontal(|ui| {
            ui.spinner();
            ui.label(t!(cx.lang, "working"));
        });
        if cx.state.can_cancel() {
            buttons_ui(ui, cx, false, [(t!(cx.lang, "cancel"), Command::Cancel)]);
        }
    });
    if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
        cx.push(Command::Cancel);
    }
}

fn content_ui(ui: &mut Ui, cx: &mut UiContext<'_>, dialog: &Dialog, is_new: bool) {
    let lang = cx.lang;
    let close = |id: &str| (t!(lang, id), Command::Cancel);
    if let Some(message) = message(dialog, cx) {
        // A compiler points at a column with spaces.
        match message.split_once('\n').filter(|_| matches!(dialog, Dialog::Error { failed: Failed::Running, .. })) {
            Some((first, errors)) => _ = (ui.label(composed(first)), ui.monospace(composed(errors))),
            None => _ = ui.label(composed(message)),
        }
    }
    match dialog {
        Dialog::Picker => picker::picker_ui(ui, cx, is_new),
        Dialog::Keys => keys_help::keys_ui(ui, cx),
        Dialog::Rules => rules::rules_ui(ui, cx),
        Dialog::Story => {
            let story = cx.state.narration().story();
            ui.label(composed(story.headline));
            ui.label(egui::RichText::new(composed(story.detail)).weak());
        }
        Dialog::GoTo(text) => go_to_ui(ui, cx, text, is_new),
        Dialog::Until => until::until_ui(ui, cx, is_new),
        Dialog::Cost => cost::cost_ui(ui, cx),
        Dialog::Error { position, .. } => {
            if let Some(position) = position {
                snippet_ui(ui, cx, position);
            }
            buttons_ui(ui, cx, is_new, [close("ok")]);
        }
        Dialog::WhichPuzzle(readings) => {
            let fitting = readings.iter().filter(|(_, reading)| reading.is_ok());
            if fitting.clone().next().is_some() {
                ui.label(t!(lang, "which-puzzle"));
                buttons_ui(
                    ui,
                    cx,
                    is_new,
                    fitting.map(|&(kind, _)| (lang.puzzle(kind), FileCommand::ReadAs(kind).into())),
                );
            }
            let mut errors =
                readings.iter().filter_map(|(kind, reading)| Some((*kind, reading.as_ref().err()?))).peekable();
            if errors.peek().is_some() {
                small_ui(ui, t!(lang, "which-puzzle-not"));
            }
            for (kind, error) in errors {
                small_ui(ui, format!("{}: {}", lang.puzzle(kind), lang.read_error(error)));
            }
        }
        Dialog::WhichCase(cases) => cases_ui(ui, cx, cases, is_new),
        Dialog::FileChanged(path) => {
            let replace = (t!(lang, "path-replace"), FileCommand::Overwrite(path.clone()).into());
            buttons_ui(ui, cx, is_new, [(Action::SaveAs.label(lang), Action::SaveAs.into()), replace, close("cancel")]);
        }
        Dialog::Unsaved => {
            let save = (Action::Save.label(lang), Action::Save.into());
            buttons_ui(
                ui,
                cx,
                is_new,
                [save, (t!(lang, "discard"), FileCommand::DiscardEdits.into()), close("cancel")],
            );
        }
        Dialog::Recover(_) => {
            let answer = |id: &str, is_wanted| (t!(lang, id), FileCommand::Recover(is_wanted).into());
            buttons_ui(ui, cx, is_new, [answer("recover-yes", true), answer("discard", false), close("recover-later")]);
        }
        Dialog::Path(purpose, text) => path_ui(ui, cx, *purpose, text, is_new),
        Dialog::Export(form) => export_ui(ui, cx, *form, is_new),
        Dialog::LinkBase(base) => {
            ui.label(t!(lang, "link-base-why"));
            let (base, is_entered) = line_ui(ui, cx, &t!(lang, "link-base"), base, is_new, Dialog::LinkBase);
            let copy = FileCommand::CopyLinkFor(base);
            if is_entered {
                cx.push(copy.clone());
            }
            buttons_ui(ui, cx, false, [(Action::CopyLink.label(lang), copy.into()), close("cancel")]);
        }
        Dialog::Trace(form) => trace_ui(ui, cx, form, is_new),
        Dialog::Watch(form) => watch_form::watch_ui(ui, cx, form, is_new),
    }
    if let Some(form) = cx.state.dialogs().trace_offer() {
        ui.separator();
        ui.label(t!(lang, "trace-offer-why"));
        buttons_ui(ui, cx, false, [(t!(lang, "trace-offer"), WhatIfCommand::CheckTrace(form.clone()).into())]);
    }
}

fn cases_ui(ui: &mut Ui, cx: &mut UiContext<'_>, cases: &[Case], is_new: bool) {
    const MAX_OFFERED: usize = 100;
    ui.label(t!(cx.lang, "which-case", count = cx.lang.count(cases.len() as u64)));
    for (index, case) in cases.iter().enumerate().take(MAX_OFFERED) {
        let rows = case.text.lines().map(str::trim).filter(|row| !row.is_empty());
        let start: String = rows.flat_map(|row| row.chars().chain(" / ".chars())).take(60).collect();
        let label = t!(
            cx.lang,
            "which-case-one",
            number = index + 1,
            line = case.line,
            start = start.trim_end_matches([' ', '/'])
        );
        let label = font::elide(&label, cx.style.size.body, ui.available_width() - 40.0);
        buttons_ui(ui, cx, is_new && index == 0, [(label, FileCommand::ReadCase(index).into())]);
    }
    if cases.len() > MAX_OFFERED {
        small_ui(ui, t!(cx.lang, "which-case-more", count = MAX_OFFERED));
    }
}

fn snippet_ui(ui: &mut Ui, cx: &UiContext<'_>, position: &TextPosition) {
    let theme = cx.style.theme;
    let plain = TextFormat::simple(egui::FontId::proportional(cx.style.size.large), theme.ink);
    let marked = TextFormat {
        color: theme.refused,
        background: theme.refused_tint,
        underline: (2.0, theme.refused).into(),
        ..plain.clone()
    };
    let (spot, rest) = position.after.split_at(position.after.ceil_char_boundary(1));
    let mut job = LayoutJob::default();
    for (text, format) in [(position.before.as_str(), &plain), (spot, &marked), (rest, &plain)] {
        job.append(text, 0.0, format.clone());
    }
    Frame::new().fill(theme.page).corner_radius(6).inner_margin(8).show(ui, |ui| ui.label(job));
}
