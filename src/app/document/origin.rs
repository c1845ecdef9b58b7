//! Where a document came from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::scenario::{Lesson, bundled};

/// Where a document came from, which decides its name and whether Save can write back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A lesson that has no file to write back to: it is bundled, or it came to a browser.
    Lesson(Arc<Lesson>),
    /// A scenario's file, which is the only origin that Save writes back to.
    ScenarioFile(PathBuf),
    BoardFile(PathBuf),
    /// The link in a browser's address bar, from its `#` on.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a browser has an address"))]
    Address(String),
    /// No file. It has the name of what it was read from, if that had one.
    Unsaved(Option<String>),
}

impl Origin {
    pub fn of(lesson: &Arc<Lesson>) -> Self {
        if lesson.is_on_disk { Self::ScenarioFile(lesson.path.clone()) } else { Self::Lesson(Arc::clone(lesson)) }
    }

    /// Whether the document was read from `lesson`.
    pub fn is_of(&self, lesson: &Lesson) -> bool {
        match self {
            Self::Lesson(own) => **own == *lesson,
            Self::ScenarioFile(path) => lesson.is_on_disk && lesson.path == *path,
            Self::BoardFile(_) | Self::Address(_) | Self::Unsaved(_) => false,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::Lesson(lesson) => Some(lesson.file_name(bundled::has(lesson))),
            Self::ScenarioFile(path) | Self::BoardFile(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
            Self::Address(_) => None,
            Self::Unsaved(name) => name.clone(),
        }
    }
}
