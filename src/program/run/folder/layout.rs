//! What a run finds in its folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

/// The files and folders to make for a run. Every path is from the top of the run's folder.
pub(crate) struct Layout {
    /// Where the program starts.
    pub working_folder: PathBuf,
    /// In this order, a folder comes before what is in it.
    pub entries: BTreeMap<PathBuf, Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Folder,
    /// Another name for the run's input.
    Input,
    /// A copy of this file of the user's.
    Copy(PathBuf),
    /// A link to this file or folder of the user's.
    Link(PathBuf),
}

/// One word of a command.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Plain(OsString),
    /// A path from the top of the run's folder.
    Inside(PathBuf),
}

impl Layout {
    /// The name under which every run has its input, in its working folder.
    pub const INPUT_FILE: &str = "input.txt";

    /// The layout for a program that bfscope has built, which is led to its files by its probe.
    pub fn of_input_alone() -> Self {
        // Some levels down, so that a path with `..` is still the run's, and the probe can tell what it means.
        let working_folder: PathBuf = ["a", "b", "c", "d"].iter().collect();
        Self { working_folder, entries: BTreeMap::new() }
    }
}
