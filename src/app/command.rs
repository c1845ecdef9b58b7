//! What the user can ask for. Keys, buttons and tests all send these.

use std::path::PathBuf;

use super::action::Action;
use super::parts::{Dialog, EditCommand, ExportForm, NoteCommand, Origin, Purpose, TraceForm, ViewCommand};
use crate::picture::Pointed;
use crate::puzzle::Kind;
use crate::scenario::{Bundled, ReadError, StepSize, View};
use crate::search::{Cursor, Settings};
use crate::study::Choice;

#[derive(Clone, Debug)]
pub(super) enum Command {
    Do(Action),
    Step(StepCommand),
    View(ViewCommand),
    Edit(EditCommand),
    Note(NoteCommand),
    WhatIf(WhatIfCommand),
    File(FileCommand),
    /// Opens a dialog, or changes what has been typed in it.
    Dialog(Dialog),
    /// Backs out of the dialog in front, or of the work that is being waited for.
    Cancel,
    Paste(String),
    Tell(String),
    DismissToast,
    SetView(View),
    RandomBoard,
    /// What the system says of itself.
    SystemTheme {
        is_dark: bool,
    },
    WindowResized((f32, f32)),
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a browser tells of it"))]
    LeftFullScreen,
}

#[derive(Clone, Debug)]
pub(super) enum StepCommand {
    Seek(Cursor),
    /// A clicker's two buttons. They step, and at either end of a lesson go on into the one beside it.
    NextSlide,
    PreviousSlide,
    SetSize(StepSize),
    NextSpeed,
    GoToBookmark(usize),
    /// A click in a pane: it answers the open question, or else selects.
    Click(Option<Pointed>),
    Answer(Choice),
    AnswerNth(usize),
}

#[derive(Clone, Debug)]
pub(super) enum WhatIfCommand {
    Set(Settings),
    Compare(bool),
    StartHunt,
    StopHunt,
    CheckTrace(TraceForm),
    CloseTrace,
}

#[derive(Clone, Debug)]
pub(super) enum FileCommand {
    New(Kind),
    OpenBundled(&'static Bundled),
    /// Bytes from a paste, a drop, an address or a browser's file dialog.
    Received {
        origin: Origin,
        bytes: Result<Vec<u8>, ReadError>,
        purpose: Purpose,
    },
    AskPath(Purpose),
    /// `None` if the dialog was cancelled.
    Chosen(Purpose, Option<PathBuf>),
    /// The answer to "which puzzle is this?".
    ReadAs(Kind),
    /// The answer to "which case?", from 0.
    ReadCase(usize),
    /// An answer to "save first?".
    DiscardEdits,
    /// Saves although another program has changed the file.
    Overwrite(PathBuf),
    Recover(bool),
    StartExport(ExportForm),
    CopyLinkFor(String),
}

impl FileCommand {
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
into_command!(Note(NoteCommand), WhatIf(WhatIfCommand), File(FileCommand), Dialog(Dialog));

/// What the state needs from the window around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    /// With a file name to suggest.
    AskPath(Purpose, String),
    /// `done` is what to tell the user once the clipboard has taken the text.
    Copy {
        text: String,
        done: String,
    },
    Paste,
    FullScreen(bool),
    ForgetRecovered,
    Quit,
}
