//! The parts of the app's state. Each keeps its fields private and changes through its own methods.
//! None of them knows the whole, and none draws.

mod courses;
mod dialog;
mod document;
mod editor;
mod exporter;
mod hunter;
mod notes;
mod predict;
mod prefs;
mod reporter;
mod score;
mod session;
mod staleness;
mod task;
mod time_control;
mod toast;
mod trail;
mod viewer;
mod watching;
mod whereabouts;
mod workspace;

pub(crate) use courses::Courses;
pub(crate) use dialog::{Dialog, Dialogs, ExportForm, Failed, LongText, Next, Opened, Purpose, TraceForm, WatchForm};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use document::digest;
pub(crate) use document::{Document, Draft, Origin, QuestionText};
pub(crate) use editor::{EditCommand, Editor, Tool};
pub(crate) use exporter::{ExportJob, Exporter};
pub(crate) use hunter::{HuntStatus, Hunter};
pub(crate) use notes::NoteCommand;
pub(crate) use predict::{Predict, Progress, QuestionInProgress};
pub(crate) use prefs::Prefs;
pub(crate) use reporter::{Changed, Update};
pub(crate) use session::{EditError, Session};
pub(crate) use task::Task;
pub(crate) use time_control::TimeControl;
pub(crate) use toast::Toast;
pub(crate) use trail::{Position, Trail};
pub(crate) use viewer::{ViewCommand, Viewer};
pub(crate) use watching::Watching;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use whereabouts::split_first_line;
pub(crate) use whereabouts::{Standing, Whereabouts, first_line};
pub(crate) use workspace::{Panel, Workspace};
