//! What stands in front of the panes.

use egui::text::LayoutJob;
use egui::{Context, Frame, Id, Modal, ScrollArea, TextFormat, Ui};

use super::forms::{buttons_ui, export_ui, go_to_ui, line_ui, path_ui, sentence_case, trace_ui};
use super::widgets::heading_ui;
use super::{Cx, keys_help, picker, rules};
use crate::app::command::Command;
use crate::app::state::Dialog;
use crate::app::{Action, FileCommand};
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
    // A stray click must not throw away an export under way.
    let is_stray = modal.backdrop_response.clicked() && cx.state.exporting.progress().is_some();
    if modal.inner || (modal.should_close() && !is_stray) {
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
