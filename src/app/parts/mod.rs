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
mod session;
mod staleness;
mod task;
mod time_control;
mod toast;
mod trail;
mod viewer;
mod watching;
mod workspace;

pub(super) use courses::Courses;
pub(crate) use dialog::Purpose;
pub(super) use dialog::{Dialog, Dialogs, ExportForm, Failed, LongText, Next, Opened, TraceForm, WatchForm};
pub(super) use document::QuestionText;
pub(crate) use document::{Document, Origin};
pub(super) use editor::{EditCommand, Editor, Tool};
pub(super) use exporter::{ExportJob, Exporter};
pub(super) use hunter::{HuntStatus, Hunter};
pub(super) use notes::NoteCommand;
pub(super) use predict::{Predict, QuestionInProgress};
pub(super) use prefs::Prefs;
pub(super) use reporter::Update;
pub(super) use session::{EditError, Session};
pub(super) use task::Task;
pub(super) use time_control::TimeControl;
pub(super) use toast::Toast;
pub(super) use trail::{Position, Trail};
pub(super) use viewer::{ViewCommand, Viewer};
pub(crate) use watching::Watching;
pub(super) use workspace::{Panel, Workspace};
