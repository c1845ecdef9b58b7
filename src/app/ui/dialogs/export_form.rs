//! What to export: a picture, or a worksheet.

use egui::Ui;

use super::parts::{buttons_ui, closing};
use crate::app::command::FileCommand;
use crate::app::jobs::ExportForm;
use crate::app::screen::Dialog;
use crate::app::ui::widgets::{UiContext, choice_ui, number_ui, pill, small_ui};
use crate::export::{ImageFormat, MAX_MOVING_POPS, SheetOptions};
use crate::picture::Pane;
use crate::text::t;

/// Four digits are easy to note down, and to type again for the key.
const MAX_SEED: u32 = 9999;

pub(super) fn export_ui(ui: &mut Ui, cx: &mut UiContext<'_>, before: ExportForm, is_new: bool) {
    let lang = cx.lang;
    let mut form = before;
    let cancel = closing(lang, "cancel");
    if let Some(progress) = cx.state.player().jobs().exporter.progress() {
        let text = t!(lang, "export-progress", percent = (progress * 100.0) as u32);
        ui.label(text);
        ui.add(egui::ProgressBar::new(progress).desired_height(8.0));
        return buttons_ui(ui, cx, false, [cancel]);
    }

    ui.horizontal_wrapped(|ui| format_ui(ui, cx, &mut form));
    if form.is_worksheet {
        worksheet_ui(ui, cx, &mut form.sheet);
    } else {
        pictures_ui(ui, cx, &mut form);
    }
    if form != before {
        cx.push(Dialog::Export(form));
    }
    buttons_ui(ui, cx, is_new, [(t!(lang, "export-go"), FileCommand::StartExport(form).into()), cancel]);
}

fn format_ui(ui: &mut Ui, cx: &UiContext<'_>, form: &mut ExportForm) {
    let before = *form;
    for format in ImageFormat::ALL {
        let is_chosen = !before.is_worksheet && before.format == format;
        if pill(ui, cx, &format.extension().to_uppercase(), is_chosen).clicked() {
            form.format = format;
            form.is_worksheet = false;
        }
    }
    if cx.state.can_export_worksheet() && pill(ui, cx, &t!(cx.lang, "export-worksheet"), before.is_worksheet).clicked()
    {
        form.is_worksheet = true;
    }
}

fn pictures_ui(ui: &mut Ui, cx: &UiContext<'_>, form: &mut ExportForm) {
    let lang = cx.lang;
    ui.horizontal_wrapped(|ui| {
        let alone = [Pane::Board, Pane::Visited, Pane::Queue, Pane::Code].map(|pane| (Some(pane), pane.title(lang)));
        let panes = std::iter::once((None, t!(lang, "export-all"))).chain(alone);
        form.only = choice_ui(ui, cx, &form.only, panes).unwrap_or(form.only);
    });
    ui.horizontal(|ui| {
        if form.format == ImageFormat::Gif {
            let pops = cx.state.last_exportable_pop();
            form.from = number_ui(ui, &t!(lang, "export-from"), form.from, 0..=pops).unwrap_or(form.from);
            form.to = number_ui(ui, &t!(lang, "export-to"), form.to, 0..=pops).unwrap_or(form.to);
        } else {
            ui.label(t!(lang, "export-this-pop", pop = lang.count(cx.state.cursor().pop)));
        }
    });
    ui.checkbox(&mut form.is_bare, t!(lang, "export-bare"));
    if form.format == ImageFormat::Gif
        && ui.checkbox(&mut form.has_motion, t!(lang, "export-motion")).changed()
        && form.has_motion
    {
        form.to = form.to.min(form.from + MAX_MOVING_POPS);
    }
}

fn worksheet_ui(ui: &mut Ui, cx: &UiContext<'_>, sheet: &mut SheetOptions) {
    let lang = cx.lang;
    let pops = cx.state.last_exportable_pop().max(1);
    ui.horizontal(|ui| {
        sheet.from = number_ui(ui, &t!(lang, "export-from"), sheet.from, 1..=pops).unwrap_or(sheet.from);
        // With no last pop, each variant goes on to its own end.
        if let Some(to) = number_ui(ui, &t!(lang, "export-to"), sheet.to.unwrap_or(pops), 1..=pops) {
            sheet.to = (to < pops).then_some(to);
        }
    });
    ui.horizontal_wrapped(|ui| {
        if cx.state.session().is_run() {
            return;
        }
        let variants = number_ui(ui, &t!(lang, "export-variants"), sheet.variants, 1..=SheetOptions::MAX_VARIANTS);
        sheet.variants = variants.unwrap_or(sheet.variants);
        if sheet.variants > 1
            && let Some(seed) = number_ui(ui, &t!(lang, "export-seed"), sheet.seed as u32, 0..=MAX_SEED)
        {
            sheet.seed = seed.into();
        }
    });
    ui.checkbox(&mut sheet.is_key, t!(lang, "export-key"));
    small_ui(ui, t!(lang, "export-worksheet-how"));
}
