//! The dialog in front of the panes.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::document::{Document, Draft};
use crate::app::jobs::ExportForm;
use crate::puzzle::Kind;
use crate::scenario::{Case, Notice, ReadError, TextPosition};
use crate::text::{Lang, t};

/// What a path is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    OpenCourse,
    OpenTrace,
    Save,
    Export,
}

impl Purpose {
    /// Whether the path is to be written to, and not read.
    pub fn is_writing(self) -> bool {
        matches!(self, Self::Save | Self::Export)
    }
}

/// What a field holds that may be too long to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LongText {
    pub text: Arc<str>,
    /// How many lines the text has, if it is too long to show.
    pub hidden_lines: Option<usize>,
}

impl LongText {
    /// A longer text is not shown, since a text field lays out all that it holds in every frame.
    pub const MAX_SHOWN_BYTES: usize = 20_000;

    pub fn new(text: &str) -> Self {
        Self { text: text.into(), hidden_lines: (text.len() > Self::MAX_SHOWN_BYTES).then(|| text.lines().count()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TraceForm {
    pub trace: LongText,
    pub columns: String,
}

impl TraceForm {
    pub fn with_text(&self, text: &str) -> Self {
        Self { trace: LongText::new(text), columns: self.columns.clone() }
    }
}

/// A program that the user is being asked about, and its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WatchForm {
    pub source: PathBuf,
    pub input: LongText,
    /// The file that `input` is from, until it is typed over.
    pub input_file: Option<PathBuf>,
}

impl WatchForm {
    pub fn with_typed(&self, input: LongText) -> Self {
        Self { source: self.source.clone(), input, input_file: None }
    }
}

/// A document that has been read, with what the reader decided for the user.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opened {
    pub document: Document,
    pub notices: Vec<Notice>,
}

/// What an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failed {
    File,
    Board,
    Scenario,
    Link,
    Course,
    Trace,
    Saving,
    Exporting,
    Sharing,
    Running,
}

impl Failed {
    pub fn title(self, lang: Lang) -> String {
        let id = match self {
            Self::File => "failed-file",
            Self::Board => "failed-board",
            Self::Scenario => "failed-scenario",
            Self::Link => "failed-link",
            Self::Course => "failed-course",
            Self::Trace => "failed-trace",
            Self::Saving => "failed-saving",
            Self::Exporting => "failed-exporting",
            Self::Sharing => "failed-sharing",
            Self::Running => "failed-running",
        };
        t!(lang, id)
    }
}

/// A dialog, with what has been typed into it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    /// With what has been typed to find a lesson.
    Picker(String),
    Keys,
    Rules,
    GoTo(String),
    Until,
    Cost,
    /// The whole of a story that is too long for its place.
    Story,
    Error {
        failed: Failed,
        message: String,
        position: Option<Box<TextPosition>>,
    },
    /// The board as each puzzle that its cells fit, or why it cannot be that puzzle.
    WhichPuzzle(Vec<(Kind, Result<Opened, ReadError>)>),
    WhichCase(Vec<Case>),
    Unsaved,
    /// Another program has changed the file that Save would replace.
    FileChanged(PathBuf),
    Recover(Box<Draft>),
    /// Asks for a path on a system that has no file dialog, or confirms a name that was not the one chosen.
    Path(Purpose, String),
    Export(ExportForm),
    LinkBase(String),
    Trace(TraceForm),
    Watch(WatchForm),
}

impl Dialog {
    /// Whether a paste may replace it. One that waits for an answer, or for typing, stays.
    pub fn yields_to_paste(&self) -> bool {
        matches!(
            self,
            Self::Picker(_)
                | Self::Keys
                | Self::Rules
                | Self::Story
                | Self::Until
                | Self::Cost
                | Self::Error { .. }
                | Self::WhichPuzzle(_)
                | Self::WhichCase(_)
        )
    }
}

#[derive(Default)]
pub(crate) struct Dialogs {
    open: Option<Dialog>,
    /// An error stands in front of the open dialog, so that a form that fails comes back as it was.
    error: Option<Dialog>,
    /// The offer to recover unsaved edits, until nothing else is in front.
    recovery: Option<Dialog>,
    /// The text that the front dialog is about, if that could be a trace of the open board too.
    trace_offer: Option<TraceForm>,
}

impl Dialogs {
    pub fn front(&self) -> Option<&Dialog> {
        self.error.as_ref().or(self.open.as_ref()).or(self.recovery.as_ref())
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.close();
        self.open = Some(dialog);
    }

    pub fn show_error(&mut self, failed: Failed, message: String, position: Option<Box<TextPosition>>) {
        self.open.take_if(|dialog| dialog.yields_to_paste());
        self.error = Some(Dialog::Error { failed, message, position });
        self.trace_offer = None;
    }

    pub fn offer_trace(&mut self, form: TraceForm) {
        self.trace_offer = Some(form);
    }

    pub fn trace_offer(&self) -> Option<&TraceForm> {
        self.trace_offer.as_ref()
    }

    pub fn offer_recovery(&mut self, draft: Draft) {
        self.recovery = Some(Dialog::Recover(Box::new(draft)));
    }

    pub fn take_recovery(&mut self) -> Option<Draft> {
        if let Some(Dialog::Recover(draft)) = self.recovery.take() { Some(*draft) } else { None }
    }

    /// The user backs out of the front dialog.
    pub fn cancel(&mut self) {
        self.trace_offer = None;
        if self.error.is_some() {
            self.error = None;
        } else if self.open.is_some() {
            self.open = None;
        } else {
            self.recovery = None;
        }
    }

    /// The open dialog has done its job, or hands over to the system's file dialog.
    pub fn close(&mut self) {
        self.open = None;
        self.error = None;
        self.trace_offer = None;
    }

    /// Whether a dialog is open, in front or behind an error.
    pub fn has_open(&self) -> bool {
        self.open.is_some()
    }
}
