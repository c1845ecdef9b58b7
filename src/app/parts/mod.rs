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

pub(super) use courses::Courses;
pub(crate) use dialog::Purpose;
pub(super) use dialog::{Dialog, Dialogs, ExportForm, Failed, LongText, Next, Opened, TraceForm, WatchForm};
#[cfg(any(test, target_arch = "wasm32"))]
pub(super) use document::digest;
pub(crate) use document::{Document, Origin};
pub(super) use document::{Draft, QuestionText};
pub(super) use editor::{EditCommand, Editor, Tool};
pub(super) use exporter::{ExportJob, Exporter};
pub(super) use hunter::{HuntStatus, Hunter};
pub(super) use notes::NoteCommand;
pub(crate) use predict::Progress;
pub(super) use predict::{Predict, QuestionInProgress};
pub(super) use prefs::Prefs;
pub(super) use reporter::{Changed, Update};
pub(super) use session::{EditError, Session};
pub(super) use task::Task;
pub(super) use time_control::TimeControl;
pub(super) use toast::Toast;
pub(super) use trail::{Position, Trail};
pub(super) use viewer::{ViewCommand, Viewer};
pub(crate) use watching::Watching;
#[cfg(any(test, target_arch = "wasm32"))]
pub(super) use whereabouts::split_first_line;
pub(super) use whereabouts::{Standing, Whereabouts, first_line};
pub(super) use workspace::{Panel, Workspace};
