//! Making a picture a frame at a time, and then asking where it should go.

use std::path::PathBuf;

use super::{Dialog, State};
use crate::app::command::Purpose;
use crate::export::{Export, Format, MOST_FRAMES, Order, Span};
use crate::picture::Pane;
use crate::study::Searches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExportForm {
    pub format: Format,
    pub only: Option<Pane>,
    /// The pops of a GIF.
    pub from: u32,
    pub to: u32,
}

pub(in crate::app) enum Exporting {
    Idle,
    Drawing(Box<Export>, Format),
    Drawn(Vec<u8>, Format),
}

impl Exporting {
    pub fn progress(&self) -> Option<f32> {
        if let Self::Drawing(export, _) = self { Some(export.progress()) } else { None }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self, Self::Drawing(..))
    }

    pub(super) fn extension(&self) -> Option<&'static str> {
        if let Self::Drawn(_, format) = self { Some(format.extension()) } else { None }
    }

    pub(super) fn cancel(&mut self) {
        *self = Self::Idle;
    }
}

impl State {
    pub(super) fn open_export_dialog(&mut self) {
        if self.require_valid() {
            self.stop_predicting();
            let pops = self.searches().map_or(0, Searches::pops);
            let from = if pops < MOST_FRAMES { 0 } else { self.cursor().pop };
            let only = self.enlarged.filter(|pane| *pane != Pane::Code);
            self.dialog = Some(Dialog::Export(ExportForm {
                format: Format::Png,
                only,
                from,
                to: pops.min(from + MOST_FRAMES - 1),
            }));
        }
    }

    pub(super) fn start_export(&mut self, ExportForm { format, only, from, to }: ExportForm) {
        let scenario = self.snapshot();
        // The export has searches of its own, so that nothing done in the window can change them.
        let searches = self.searches().map(|shown| match shown.checked() {
            Some(checked) => Searches::of_trace(shown.own().puzzle(), checked.clone()),
            None => Searches::new(&scenario),
        });
        if let Some(Ok(searches)) = searches {
            let span = if format == Format::Gif { Span::Pops { from, to: Some(to) } } else { Span::Saved };
            let export = Export::new(scenario, searches, Order { format, span, only, style: self.style() });
            self.exporting = Exporting::Drawing(Box::new(export), format);
        }
    }

    pub(super) fn export(&mut self) {
        let Exporting::Drawing(export, format) = &mut self.exporting else { return };
        match export.step() {
            Ok(None) => {}
            Ok(Some(bytes)) => {
                self.exporting = Exporting::Drawn(bytes, *format);
                self.ask_path(Purpose::Export);
            }
            Err(error) => self.fail(error.worded(self.lang), None),
        }
    }

    pub(super) fn write_export(&mut self, path: PathBuf) {
        let Some(path) =
            self.exporting.extension().and_then(|extension| self.completed(path, extension, Purpose::Export))
        else {
            return;
        };
        if let Exporting::Drawn(bytes, _) = std::mem::replace(&mut self.exporting, Exporting::Idle) {
            self.dialog = None;
            self.write(&path, &bytes);
        }
    }
}
