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
    pub(in crate::app) fn last_exportable_pop(&self) -> u32 {
        if self.player.predict().hides_future() {
            let cursor = self.cursor();
            cursor.pop - u32::from(cursor.moves.is_some())
        } else {
            self.searches().map_or(0, Searches::pops)
        }
    }

    /// A worksheet needs a puzzle's rules, and would give away what Predict hides.
    pub(in crate::app) fn can_export_worksheet(&self) -> bool {
        !self.session().is_run() && !self.session().has_trace() && !self.player.predict().hides_future()
    }

    pub(super) fn open_export_dialog(&mut self) {
        if self.with_files(|_, cx| cx.require_valid(Failed::Exporting)) {
            self.player.pause();
            // As many frames as a GIF can have, from the present pop on if there are that many left.
            let last = self.last_exportable_pop();
            let from = self.cursor().pop.min(last.saturating_sub(MAX_FRAMES - 1));
            let (only, to) = (self.workspace.enlarged(), last.min(from + MAX_FRAMES - 1));
            // The last worksheet's options are kept, so that its answer key matches.
            let kept = self.player.jobs().exporter.last_sheet().filter(|_| self.can_export_worksheet());
            let first_pops = (last > MAX_SHEET_POPS).then_some(USUAL_SHEET_POPS);
            let sheet = kept.unwrap_or(SheetOptions { from: 1, to: first_pops, is_key: false, variants: 1, seed: 1 });
            let form = ExportForm { format: ImageFormat::Png, only, from, to, is_worksheet: kept.is_some(), sheet };
            self.dialogs.open(Dialog::Export(form));
        }
    }

    pub(super) fn start_export(&mut self, form: ExportForm) {
        let ExportForm { format, only, from, to, is_worksheet, sheet } = form;
        if is_worksheet
            && self.can_export_worksheet()
            && let Some(worksheet) = Worksheet::new(self.session().snapshot(), sheet, self.lang())
        {
            self.jobs().exporter.remember_sheet(sheet);
            return self.jobs().exporter.start(ExportJob::Worksheet(worksheet.into()), form);
        }
        let options = Options {
            format,
            pops: if format == ImageFormat::Gif { PopChoice::Pops { from, to: Some(to) } } else { PopChoice::Saved },
            only,
            has_code: self.workspace.has_code(),
            style: self.style(),
            show: ViewState { pointed: None, motion: 1.0, ..self.view_state() },
            story: Some(self.narration().story_without_buttons()),
        };
        let export = Export::new(self.session().snapshot(), options);
        self.jobs().exporter.start(ExportJob::Pictures(export.into()), form);
    }

    pub(super) fn export(&mut self) {
        let (jobs, session) = self.player.jobs_mut();
        match session.searches().map(|searches| jobs.exporter.step(searches)) {
            Some(Ok(true)) => self.ask_path(Purpose::Export),
            Some(Err(error)) => self.dialogs.show_error(Failed::Exporting, error.worded(self.lang()), None),
            Some(Ok(false)) | None => {}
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
        let (lang, Some(picture)) = (self.lang(), self.player.jobs().exporter.picture()) else { return };
        if let Err(error) = disk::write(&path, &picture.bytes) {
            if self.dialogs.front().is_none() {
                self.back_to_export_form();
            }
            return self.dialogs.show_error(Failed::Exporting, write_error(&path, &error, lang), None);
        }
        let saved = t!(lang, "saved", file = path.display());
        self.toast.show(itertools::join(std::iter::once(saved).chain(picture.warning(lang)), "\n"));
        self.dialogs.close();
        self.jobs().exporter.cancel();
    }
}
