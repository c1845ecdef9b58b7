//! What the user can ask for. Keys, buttons and tests all send these.

use std::path::PathBuf;
use std::sync::Arc;

use super::action::Action;
use super::document::{EditCommand, NoteCommand, Origin};
use super::jobs::ExportForm;
use super::lesson::{StepCommand, ViewCommand};
use super::screen::{Dialog, Purpose, Sign, TraceForm, WatchForm};
use crate::program::events::Overrides;
use crate::program::source::Language;
use crate::puzzle::Kind;
use crate::scenario::{Course, CourseFile, Lesson, ReadError, View};
use crate::search::Settings;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Do(Action),
    Step(StepCommand),
    View(ViewCommand),
    Edit(EditCommand),
    Note(NoteCommand),
    /// Whether what is typed into a lesson is for the language on screen alone.
    Translate(bool),
    /// Takes the next click or two in the panes for this sign of the bookmark with this index.
    PointFor(usize, Sign),
    WhatIf(WhatIfCommand),
    Watch(WatchCommand),
    File(FileCommand),
    /// Opens a dialog, or changes what has been typed in it.
    Dialog(Dialog),
    /// Backs out of the dialog in front, or of the work that is being waited for.
    Cancel,
    Paste(String),
    Tell(String),
    DismissToast,
    SetView(View),
    SetLanguage(Language),
    RandomBoard,
    /// Tells whether the system prefers a dark theme.
    SystemTheme {
        is_dark: bool,
    },
    /// Tells whether the system asks for less motion.
    SystemMotion {
        is_reduced: bool,
    },
    WindowResized((f32, f32)),
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a browser tells of it"))]
    LeftFullScreen,
}

impl Command {
    /// Whether the user has set about something, as against looking around or the system telling of itself.
    pub fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::View(ViewCommand::Point(_) | ViewCommand::Drawn(_))
                | Self::Do(Action::Language | Action::Theme)
                | Self::SystemTheme { .. }
                | Self::SystemMotion { .. }
                | Self::WindowResized(_)
                | Self::Tell(_)
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) enum WhatIfCommand {
    Set(Settings),
    Compare(bool),
    StartHunt,
    StopHunt,
    CheckTrace(TraceForm),
    CloseTrace,
}

#[derive(Clone, Debug)]
pub(crate) enum WatchCommand {
    /// The answer to "run this program?".
    Run(WatchForm),
    RunAgain,
    Stop,
    Override(Overrides),
    /// Names the puzzle that the program solves, or takes that back.
    JudgeBy(Option<Kind>),
    Compare(bool),
    /// Goes to the lesson on an observation, and `Return` comes back.
    Explain(Arc<Lesson>),
    Return,
}

#[derive(Clone, Debug)]
pub(crate) enum FileCommand {
    New(Kind),
    OpenLesson(Arc<Lesson>),
    /// Starts a bundled class, or leaves the one that is being given.
    GiveClass(Option<&'static Course>),
    /// The name of a folder that was given to a browser, and its files.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the desktop reads a folder itself"))]
    ReceivedCourse(PathBuf, Result<Vec<CourseFile>, ReadError>),
    /// Bytes from a paste, a drop, an address or a browser's file dialog.
    Received {
        origin: Origin,
        bytes: Result<Vec<u8>, ReadError>,
        purpose: Purpose,
    },
    AskPath(Purpose),
    /// The answer of a file dialog. It is `None` if the dialog was cancelled.
    Chosen(Purpose, Option<PathBuf>),
    /// Opens a program's source for the board that is written in it, without running it.
    OpenAsBoard(PathBuf),
    /// The answer to "which puzzle is this?".
    ReadAs(Kind),
    /// The answer to "which case?", from 0.
    ReadCase(usize),
    /// An answer to "save first?".
    DiscardEdits,
    /// Saves although another program has changed the file.
    Overwrite(PathBuf),
    /// The answer to "recover the unsaved edits?".
    Recover(bool),
    StartExport(ExportForm),
    /// Copies a link to the page at this address.
    CopyLinkFor(String),
}

impl FileCommand {
    /// Whether it hands over a file, a folder or some bytes to be read.
    pub fn brings_input(&self) -> bool {
        match self {
            Self::Received { .. } | Self::ReceivedCourse(..) => true,
            Self::Chosen(purpose, Some(_)) => !purpose.is_writing(),
            _ => false,
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn paste(bytes: Vec<u8>) -> Self {
        Self::Received { origin: Origin::Unsaved(None), bytes: Ok(bytes), purpose: Purpose::Open }
    }
}

macro_rules! into_command {
    ($($variant:ident($from:ty)),*) => {$(
        impl From<$from> for Command {
            fn from(inner: $from) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

into_command!(Do(Action), Step(StepCommand), View(ViewCommand), Edit(EditCommand));
into_command!(Note(NoteCommand), WhatIf(WhatIfCommand), Watch(WatchCommand), File(FileCommand), Dialog(Dialog));

/// What the state needs from the window around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// Shows a file dialog. The text is a file name to suggest.
    AskPath(Purpose, String),
    /// `done` is what to tell the user once the clipboard has taken the text.
    Copy {
        text: String,
        done: String,
    },
    Paste,
    FullScreen(bool),
    /// Store the course that was just opened, so that it outlasts a browser's reload.
    KeepCourse,
    ForgetRecovered,
    Quit,
}
