//! What stands in front of the panes.

mod cost;
mod export_form;
mod forms;
mod keys_help;
mod parts;
mod picker;
mod reading;
mod rules;
mod until;
mod watch_form;

use std::mem::{Discriminant, discriminant};

use egui::{Context, Frame, Id, Modal, ScrollArea, Ui, Vec2, vec2};

use parts::{buttons_ui, closing};

use super::widgets::{UiContext, heading_ui};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::screen::{Dialog, Failed};
use crate::scenario::composed;
use crate::text::t;

/// A dialog takes the focus for this many frames, since its first frame only measures it.
const NEW_FRAMES: u8 = 2;

/// Shows the dialog in front, if there is one, or that the app is busy.
pub(super) fn dialog_ui(ctx: &Context, cx: &mut UiContext<'_>) {
    let is_busy = cx.state.is_busy();
    let dialog = if is_busy { None } else { cx.state.dialogs().front() };
    let variant = dialog.map(discriminant);
    let is_new = count_frame(ctx, variant) < NEW_FRAMES;
    if is_busy {
        return busy_ui(ctx, cx);
    }
    let Some(dialog) = dialog else { return };

    let (title, ems) = title_and_ems(dialog, cx);
    let margin = vec2(if cx.form.is_narrow { 50.0 } else { 70.0 }, 100.0);
    let room = (ctx.content_rect().size() - margin).max(Vec2::splat(80.0));
    let modal = Modal::new(Id::unique(("dialog", variant))).frame(frame(ctx)).show(ctx, |ui| {
        ui.set_width(room.x.min(ems * cx.style.size.body));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.set_max_height(room.y + 40.0);
        let is_closed = heading_ui(ui, cx, &title);
        ScrollArea::vertical().max_height(room.y).show(ui, |ui| content_ui(ui, cx, dialog, is_new));
        is_closed
    });

    // A stray click must not throw away an export under way.
    let is_stray = modal.backdrop_response.clicked() && cx.state.player().jobs().exporter.progress().is_some();
    if modal.inner || (modal.should_close() && !is_stray) {
        cx.push(Command::Cancel);
    }
}

/// Counts this frame, and returns for how many before it the same kind of dialog was in front.
fn count_frame(ctx: &Context, variant: Option<Discriminant<Dialog>>) -> u8 {
    ctx.data_mut(|data| {
        let (last, age) = data.get_temp_mut_or(Id::unique("dialog"), (None, 0_u8));
        *age = if *last == variant { age.saturating_add(1) } else { 0 };
        *last = variant;
        *age
    })
}

/// A dialog's title, and its width in ems where there is room.
fn title_and_ems(dialog: &Dialog, cx: &UiContext<'_>) -> (String, f32) {
    let lang = cx.lang;
    match dialog {
        Dialog::Picker(_) => (t!(lang, "dialog-picker"), 78.0),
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
    }
}

fn frame(ctx: &Context) -> Frame {
    Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12)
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

/// Capitalises an error, which is written to follow "error: " on a terminal. One that starts with a file's name stays.
fn sentence_case(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or_default();
    let is_plain_word = first_word.chars().all(|letter| letter.is_ascii_lowercase());
    let mut message = message.to_owned();
    if is_plain_word && let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

fn message_ui(ui: &mut Ui, dialog: &Dialog, message: String) {
    let is_from_program = matches!(dialog, Dialog::Error { failed: Failed::Running, .. });
    if is_from_program && let Some((first, errors)) = message.split_once('\n') {
        ui.label(composed(first));
        // A compiler points at a column with spaces.
        ui.monospace(composed(errors));
    } else {
        ui.label(composed(message));
    }
}

fn busy_ui(ctx: &Context, cx: &mut UiContext<'_>) {
    Modal::new(Id::unique("busy")).frame(frame(ctx)).show(ctx, |ui| {
        ui.horizontal(|ui| {
            ui.spinner();
            ui.label(t!(cx.lang, "working"));
        });
        if cx.state.can_cancel() {
            buttons_ui(ui, cx, false, [closing(cx.lang, "cancel")]);
        }
    });
    if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
        cx.push(Command::Cancel);
    }
}

/// All below a dialog's title. While `is_new`, its usual field or button takes the focus.
fn content_ui(ui: &mut Ui, cx: &mut UiContext<'_>, dialog: &Dialog, is_new: bool) {
    let lang = cx.lang;
    if let Some(message) = message(dialog, cx) {
        message_ui(ui, dialog, message);
    }
    match dialog {
        Dialog::Picker(query) => picker::picker_ui(ui, cx, query, is_new),
        Dialog::Keys => keys_help::keys_ui(ui, cx),
        Dialog::Rules => rules::rules_ui(ui, cx),
        Dialog::Story => {
            let story = cx.state.narration().story();
            ui.label(composed(story.headline));
            ui.label(egui::RichText::new(composed(story.detail)).weak());
        }
        Dialog::GoTo(text) => forms::go_to_ui(ui, cx, text, is_new),
        Dialog::Until => until::until_ui(ui, cx, is_new),
        Dialog::Cost => cost::cost_ui(ui, cx),
        Dialog::Error { position, .. } => {
            if let Some(position) = position {
                reading::snippet_ui(ui, cx, position);
            }
            buttons_ui(ui, cx, is_new, [closing(lang, "ok")]);
        }
        Dialog::WhichPuzzle(readings) => reading::puzzles_ui(ui, cx, readings, is_new),
        Dialog::WhichCase(cases) => reading::cases_ui(ui, cx, cases, is_new),
        Dialog::FileChanged(path) => {
            let replace = (t!(lang, "path-replace"), FileCommand::Overwrite(path.clone()).into());
            buttons_ui(
                ui,
                cx,
                is_new,
                [(Action::SaveAs.label(lang), Action::SaveAs.into()), replace, closing(lang, "cancel")],
            );
        }
        Dialog::Unsaved => {
            let save = (Action::Save.label(lang), Action::Save.into());
            let discard = (t!(lang, "discard"), FileCommand::DiscardEdits.into());
            buttons_ui(ui, cx, is_new, [save, discard, closing(lang, "cancel")]);
        }
        Dialog::Recover(_) => {
            let recover = (t!(lang, "recover-yes"), FileCommand::Recover(true).into());
            let discard = (t!(lang, "discard"), FileCommand::Recover(false).into());
            buttons_ui(ui, cx, is_new, [recover, discard, closing(lang, "recover-later")]);
        }
        Dialog::Path(purpose, text) => forms::path_ui(ui, cx, *purpose, text, is_new),
        Dialog::Export(form) => export_form::export_ui(ui, cx, *form, is_new),
        Dialog::LinkBase(base) => forms::link_base_ui(ui, cx, base, is_new),
        Dialog::Trace(form) => forms::trace_ui(ui, cx, form, is_new),
        Dialog::Watch(form) => watch_form::watch_ui(ui, cx, form, is_new),
    }
    if let Some(form) = cx.state.dialogs().trace_offer() {
        ui.separator();
        ui.label(t!(lang, "trace-offer-why"));
        buttons_ui(ui, cx, false, [(t!(lang, "trace-offer"), WhatIfCommand::CheckTrace(form.clone()).into())]);
    }
}
