//! Exporting what is on screen, and then asking where it should go.

use std::path::PathBuf;

use super::AppState;
use crate::app::files::{disk, write_error};
use crate::app::jobs::{ExportForm, ExportJob};
use crate::app::screen::{Dialog, Failed, Purpose};
use crate::export::{
    Export, ImageFormat, MAX_FRAMES, MAX_SHEET_POPS, Options, PopChoice, SheetOptions, USUAL_SHEET_POPS, Worksheet,
};
use crate::picture::ViewState;
use crate::study::Searches;
use crate::text::t;

impl AppState {
    /// The last pop that can be exported without giving an answer away.
    pub fn last_exportable_pop(&self) -> u32 {
        if !self.player.predict().hides_future() {
            return self.searches().map_or(0, Searches::pops);
        }
        let cursor = self.cursor();
        let is_within_pop = cursor.moves.is_some();
        if is_within_pop { cursor.pop - 1 } else { cursor.pop }
    }

    /// A worksheet needs a puzzle's rules, and would give away what Predict hides.
    pub fn can_export_worksheet(&self) -> bool {
        !self.session().has_trace() && !self.player.predict().hides_future()
    }

    pub(super) fn open_export_dialog(&mut self) {
        if self.with_files(|_, cx| cx.require_valid(Failed::Exporting)) {
            self.player.pause();
            self.dialogs.open(Dialog::Export(self.suggested_export()));
        }
    }

    fn suggested_export(&self) -> ExportForm {
        // As many frames as a GIF can have, from the present pop on if there are that many left.
        let last = self.last_exportable_pop();
        let from = self.cursor().pop.min(last.saturating_sub(MAX_FRAMES - 1));
        let to = last.min(from + MAX_FRAMES - 1);

        // The last worksheet's options are kept, so that its answer key matches.
        let last_sheet = if self.can_export_worksheet() { self.player.jobs().exporter.last_sheet() } else { None };
        let sheet_end = (last > MAX_SHEET_POPS).then_some(USUAL_SHEET_POPS);
        let usual_sheet = SheetOptions { from: 1, to: sheet_end, is_key: false, variants: 1, seed: 1 };
        ExportForm {
            format: ImageFormat::Png,
            only: self.enlarged(),
            is_bare: false,
            has_motion: false,
            from,
            to,
            is_worksheet: last_sheet.is_some(),
            sheet: last_sheet.unwrap_or(usual_sheet),
        }
    }

    pub(super) fn start_export(&mut self, form: ExportForm) {
        let ExportForm { format, only, is_bare, has_motion, from, to, is_worksheet, sheet } = form;
        if is_worksheet && self.can_export_worksheet() {
            let variants = if self.session().is_run() { 1 } else { sheet.variants };
            let worksheet = Worksheet::new(self.session().snapshot(), SheetOptions { variants, ..sheet }, self.lang());
            self.jobs_mut().exporter.remember_sheet(sheet);
            return self.jobs_mut().exporter.start(ExportJob::Worksheet(worksheet.into()), form);
        }
        let options = Options {
            format,
            pops: if format == ImageFormat::Gif { PopChoice::Pops { from, to: Some(to) } } else { PopChoice::Saved },
            only,
            has_code: self.workspace.has_code(),
            is_bare,
            has_motion,
            style: self.style(),
            show: ViewState { pointed: None, motion: None, ..self.view_state() },
            story: Some(self.narration().story_without_buttons()),
        };
        let export = Export::new(self.session().snapshot(), options);
        self.jobs_mut().exporter.start(ExportJob::Pictures(export.into()), form);
    }

    /// Takes an export that is under way one step further, and asks where it should go once it is done.
    pub(super) fn advance_export(&mut self) {
        let (jobs, session) = self.player.jobs_mut();
        let Some(searches) = session.searches() else { return };
        match jobs.exporter.step(searches) {
            Ok(true) => self.ask_path(Purpose::Export),
            Ok(false) => {}
            Err(error) => self.dialogs.show_error(Failed::Exporting, error.worded(self.lang()), None),
        }
    }

    pub(super) fn back_to_export_form(&mut self) {
        if let Some(form) = self.player.jobs().exporter.form() {
            self.dialogs.open(Dialog::Export(form));
        }
    }

    pub(super) fn write_export(&mut self, path: PathBuf) {
        let Some(form) = self.player.jobs().exporter.form() else { return };
        let Some(path) = self.with_files(|_, cx| cx.with_extension(path, form.extension(), Purpose::Export)) else {
            return;
        };
        let Some(picture) = self.player.jobs().exporter.picture() else { return };
        let lang = self.lang();
        if let Err(error) = disk::write(&path, &picture.bytes) {
            if self.dialogs.front().is_none() {
                self.back_to_export_form();
            }
            return self.dialogs.show_error(Failed::Exporting, write_error(&path, &error, lang), None);
        }

        let mut lines = vec![t!(lang, "saved", file = path.display())];
        lines.extend(picture.warning(lang));
        self.toast.show_all(lines);
        self.dialogs.close();
        self.jobs_mut().exporter.cancel();
    }
}
