//! What a scenario's file does not say of a document: its name, its file, and its place in a course. A safety copy, and
//! what a browser's tab keeps for a reload, have it in a comment on their first line.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::scenario::{Lesson, bundled};

/// Where a document stands in a course. Each path is that of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Standing {
    #[default]
    Outside,
    At(PathBuf),
    /// A board that was found from that lesson. The course goes on after it.
    After(PathBuf),
}

impl Standing {
    pub fn is_at(&self, lesson: &Lesson) -> bool {
        matches!(self, Self::At(path) if *path == lesson.path)
    }

    /// The same standing, where an earlier release noted it and the bundled lesson has moved since.
    pub fn up_to_date(self) -> Self {
        let now = |path: PathBuf| bundled::moved_from(&path).map_or(path, |lesson| lesson.path.clone());
        match self {
            Self::Outside => Self::Outside,
            Self::At(path) => Self::At(now(path)),
            Self::After(path) => Self::After(now(path)),
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_in(&self, folder: &Path) -> bool {
        self.lesson_path().is_some_and(|path| path.starts_with(folder))
    }

    pub fn lesson_path(&self) -> Option<&Path> {
        match self {
            Self::Outside => None,
            Self::At(path) | Self::After(path) => Some(path),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Whereabouts {
    pub name: Option<String>,
    /// The file that Save writes back to, and the digest of what it held.
    pub file: Option<(PathBuf, u64)>,
    pub standing: Standing,
    /// The folder of its course, if that is on this computer.
    pub course: Option<PathBuf>,
}

const MARK: &str = "// bfscope: ";

/// Writes `header` as a line of comment. It is empty if `header` cannot be written, as with a path that is not Unicode.
pub(crate) fn first_line(header: &impl Serialize) -> String {
    ron::to_string(header).map(|ron| format!("{MARK}{ron}\n")).unwrap_or_default()
}

/// Splits `text` into the header that [`first_line`] wrote and the rest. A missing or damaged header is the default.
pub(crate) fn split_first_line<T: DeserializeOwned + Default>(text: &str) -> (T, &str) {
    match text.strip_prefix(MARK).and_then(|text| text.split_once('\n')) {
        Some((line, rest)) => (ron::from_str(line).unwrap_or_default(), rest),
        None => (T::default(), text),
    }
}
