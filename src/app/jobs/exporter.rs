//! An export under way: each frame's shapes are drawn here, and painted in the background.

use std::task::Poll;

use crate::app::work::Task;
use crate::export::{Export, ExportError, Exported, ImageFormat, SheetOptions, Worksheet};
use crate::picture::Pane;
use crate::study::Searches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExportForm {
    pub format: ImageFormat,
    pub only: Option<Pane>,
    pub is_bare: bool,
    pub has_motion: bool,
    /// The pops of a GIF.
    pub from: u32,
    pub to: u32,
    /// If set, only `sheet` is used, and otherwise only the fields above.
    pub is_worksheet: bool,
    pub sheet: SheetOptions,
}

impl ExportForm {
    /// What follows the document's name in the name of the file.
    pub fn file_ending(&self) -> String {
        let key = if self.is_worksheet && self.sheet.is_key { "-key" } else { "" };
        format!("{key}.{}", self.extension())
    }

    pub fn extension(&self) -> &'static str {
        if self.is_worksheet { "pdf" } else { self.format.extension() }
    }
}

pub(crate) enum ExportJob {
    Pictures(Box<Export>),
    Worksheet(Box<Worksheet>),
}

/// What comes back from painting one frame or page.
struct Painted {
    job: ExportJob,
    /// The finished file, if that was the last frame or page.
    result: Result<Option<Exported>, ExportError>,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Ready(ExportJob),
    Painting(Task<Painted>),
    /// The file is finished, and waits to be told where it should go.
    Done(Exported),
}

#[derive(Default)]
pub(crate) struct Exporter {
    stage: Stage,
    /// What was asked for, to come back to if no file is written.
    form: Option<ExportForm>,
    progress: f32,
    /// The options of the last worksheet for this search, which its answer key must share.
    last_sheet: Option<SheetOptions>,
}

impl Exporter {
    pub fn start(&mut self, job: ExportJob, form: ExportForm) {
        self.stage = Stage::Ready(job);
        self.form = Some(form);
        self.progress = 0.0;
    }

    pub fn cancel(&mut self) {
        self.stage = Stage::Idle;
        self.form = None;
    }

    pub fn last_sheet(&self) -> Option<SheetOptions> {
        self.last_sheet
    }

    pub fn remember_sheet(&mut self, sheet: SheetOptions) {
        self.last_sheet = Some(sheet);
    }

    pub fn form(&self) -> Option<ExportForm> {
        self.form
    }

    /// How far the export has got, from 0 to 1, while it is running.
    pub fn progress(&self) -> Option<f32> {
        matches!(self.stage, Stage::Ready(_) | Stage::Painting(_)).then_some(self.progress)
    }

    pub fn picture(&self) -> Option<&Exported> {
        if let Stage::Done(picture) = &self.stage { Some(picture) } else { None }
    }

    /// Moves on if it can. Returns whether the file has just been finished. An error ends the export.
    pub fn step(&mut self, searches: &Searches) -> Result<bool, ExportError> {
        match std::mem::take(&mut self.stage) {
            Stage::Ready(ExportJob::Worksheet(mut worksheet)) => {
                self.progress = worksheet.progress();
                self.stage = Stage::Painting(Task::start(move || {
                    let result = worksheet.step();
                    Painted { job: ExportJob::Worksheet(worksheet), result }
                }));
            }
            Stage::Ready(ExportJob::Pictures(mut export)) if searches.is_done() => {
                self.progress = export.progress(searches);
                let frame = export.next_frame(searches)?;
                self.stage = Stage::Painting(Task::start(move || {
                    let result = export.add(frame);
                    Painted { job: ExportJob::Pictures(export), result }
                }));
            }
            Stage::Painting(task) => {
                self.stage = after_polling(task)?;
                return Ok(matches!(self.stage, Stage::Done(_)));
            }
            waiting => self.stage = waiting,
        }
        Ok(false)
    }
}

fn after_polling(task: Task<Painted>) -> Result<Stage, ExportError> {
    Ok(match task.poll() {
        Poll::Pending => Stage::Painting(task),
        Poll::Ready(None) => Stage::Idle,
        Poll::Ready(Some(Painted { job, result })) => match result? {
            Some(exported) => Stage::Done(exported),
            None => Stage::Ready(job),
        },
    })
}
