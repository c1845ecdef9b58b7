//! Every change to the state. Keys, buttons and tests all send these.

use std::path::PathBuf;

use super::Action;
use super::state::{Dialog, ExportForm, Tool};
use crate::picture::{Camera, Pane, Pointed, Zone};
use crate::puzzle::{Cell, Kind};
use crate::scenario::{Bundled, Question, ReadError, StepSize, View};
use crate::search::{Cursor, Settings};
use crate::study::Choice;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Do(Action),
    Time(TimeCommand),
    View(ViewCommand),
    Edit(EditCommand),
    Lesson(LessonCommand),
    WhatIf(WhatIfCommand),
    File(FileCommand),
    /// Opens a dialog, changes what has been typed in it, or closes it.
    Dialog(Option<Dialog>),
    DismissToast,
}

#[derive(Clone, Debug)]
pub(crate) enum TimeCommand {
    Seek(Cursor),
    SetStep(StepSize),
    /// Round to the slowest after the fastest.
    NextSpeed,
}

#[derive(Clone, Debug)]
pub(crate) enum ViewCommand {
    Set(View),
    Point(Option<Pointed>),
    Click(Option<Pointed>),
    Aim(Pane, Camera),
    ScrollQueue(i64),
    /// Where the panes were last drawn, which the zoom keys need to know.
    Drawn(Vec<Zone>),
    Replay,
}

#[derive(Clone, Debug)]
pub(crate) enum EditCommand {
    Take(Tool),
    Press(Cell),
    Drag(Cell),
    Release,
    Erase(Cell),
    Resize { rows: u32, cols: u32 },
    SetBreaks(u32),
    SetSeed(u32),
    Random,
    Clear,
    New(Kind),
}

#[derive(Clone, Debug)]
pub(crate) enum LessonCommand {
    SetTitle(String),
    SetNotes(String),
    Go(usize),
    SetNote(usize, String),
    SetQuestion(usize, Option<Question>),
    /// To the present pop and view, which also confirms a stale one.
    MoveHere(usize),
    Confirm(usize),
    Delete(usize),
    Pick(Choice),
    PickNth(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum WhatIfCommand {
    Set(Settings),
    Compare(bool),
    StartHunt,
    StopHunt,
    CheckTrace { text: String, columns: String },
    CloseTrace,
}

/// What a path is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    OpenTrace,
    Save,
    Export,
}

#[derive(Clone, Debug)]
pub(crate) enum FileCommand {
    OpenBundled(&'static Bundled),
    /// Bytes from a paste, a drop or a browser's file dialog.
    Received {
        name: Option<String>,
        bytes: Result<Vec<u8>, ReadError>,
        purpose: Purpose,
    },
    AskPath(Purpose),
    /// `None` if the dialog was cancelled.
    Chosen(Purpose, Option<PathBuf>),
    /// The answer to "which puzzle is this?".
    ReadAs(Kind),
    /// The answers to "save first?".
    SaveAndGoOn,
    DiscardAndGoOn,
    Recover(bool),
    StartExport(ExportForm),
    CopyLinkFor(String),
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

into_command!(Do(Action), Time(TimeCommand), View(ViewCommand), Edit(EditCommand));
into_command!(Lesson(LessonCommand), WhatIf(WhatIfCommand), File(FileCommand));

impl From<Dialog> for Command {
    fn from(dialog: Dialog) -> Self {
        Self::Dialog(Some(dialog))
    }
}

/// What the state needs from the window around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// With a file name to suggest.
    AskPath(Purpose, String),
    Copy(String),
    FullScreen(bool),
    ForgetRecovered,
    Quit,
}
