//! The open scenario: where it came from, how it is edited, and the searches that belong to it.

mod draft;
mod editor;
mod graph_editor;
mod history;
mod model;
mod notes;
mod origin;
mod session;
mod staleness;
mod whereabouts;

pub(crate) use draft::Draft;
pub(crate) use editor::{EditCommand, Editor, Tool};
pub(crate) use graph_editor::GraphCommand;
pub(crate) use history::QuestionText;
pub(crate) use model::Document;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use model::digest;
pub(crate) use notes::NoteCommand;
pub(crate) use origin::Origin;
pub(crate) use session::{EditError, SearchId, Session};
pub(crate) use whereabouts::{Standing, Whereabouts};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use whereabouts::{first_line, split_first_line};
