//! Where the user was when the app was last open, as the settings keep it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::search::Cursor;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeftOff {
    pub source: Source,
    /// The folder of the course that was open, and the name of the class that was being given.
    pub course: Option<PathBuf>,
    pub class: Option<String>,
    pub cursor: Cursor,
    /// By its name, so that a view which this release lacks does not cost all the settings.
    pub view: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// A bundled scenario, by its name.
    Bundled(String),
    File(PathBuf),
    /// A scenario that has no file, as RON.
    Text(String),
}
