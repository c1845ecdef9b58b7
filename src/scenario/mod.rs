//! Reading boards as people bring them, and reading and writing scenarios and links.

mod board;
pub(crate) mod bundled;
mod course;
mod error;
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub(crate) mod link;
mod model;
mod program;
mod shown;
mod subject;
#[cfg(test)]
mod tests;
mod wording;

use std::path::PathBuf;

pub(crate) use board::{Case, MAX_BOARDS};
pub(crate) use course::{Course, CourseFile, Lesson};
pub(crate) use error::{Cause, GraphError, Hint, Notice, ReadError, TextPosition};
pub(crate) use file::{VERSION, read_draft};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::read_course;
pub(crate) use model::{
    Ask, Asking, Bookmark, Enlarged, OwnQuestion, Question, Scenario, Shown, StagedState, Staging, StepSize, View,
};
pub(crate) use program::Program;
pub(crate) use subject::{BoardSearch, Subject};
pub(crate) use wording::{Wording, composed};

use self::board::Told;
use crate::input::decode;
use crate::puzzle::{Board, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Board,
    Scenario,
    Link,
}

#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub scenario: Scenario,
    pub format: Format,
    pub notices: Vec<Notice>,
}

impl Loaded {
    fn of_board((board, notices): (Board, Vec<Notice>)) -> Self {
        Self { scenario: Scenario::new(board), format: Format::Board, notices }
    }
}

/// The one reader, for files, pastes and links alike. `puzzle` overrides what the text suggests.
pub(crate) fn read(bytes: &[u8], puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
    read_as_told(bytes, puzzle, None, false)
}

/// As [`read`], with all that the user may say of the input: which of several cases, counted from 1, and that the
/// problem has no K.
pub(crate) fn read_as_told(
    bytes: &[u8],
    puzzle: Option<Kind>,
    case: Option<usize>,
    lacks_k: bool,
) -> Result<Loaded, ReadError> {
    let text = decode(bytes)?;
    let told = Told { puzzle, lacks_k };
    let loaded = match case {
        Some(number) => read_case(&text, told, number)?,
        None => read_whole(&text, told)?,
    };
    let Loaded { scenario, format, notices } = &loaded;
    log::debug!("read {} bytes as a {format:?} of {:?}, with {notices:?}", bytes.len(), scenario.kind());
    Ok(loaded)
}

fn read_whole(text: &str, told: Told) -> Result<Loaded, ReadError> {
    if let Some(fragment) = link::fragment(text) {
        Ok(Loaded { scenario: link::read(fragment, told.puzzle)?, format: Format::Link, notices: Vec::new() })
    } else if let Some(ron) = file::bare_ron(text) {
        Ok(Loaded { scenario: file::read(&ron, told.puzzle)?, format: Format::Scenario, notices: Vec::new() })
    } else {
        board::read(text, told).map(Loaded::of_board)
    }
}

fn read_case(text: &str, told: Told, number: usize) -> Result<Loaded, ReadError> {
    let cases = cases_in(text, told.puzzle)?;
    let missing = Cause::NoSuchCase { given: number, count: cases.len().max(1) };
    if cases.len() > 1 {
        let case = number.checked_sub(1).and_then(|index| cases.get(index)).ok_or(missing)?;
        return case.read(told).map(Loaded::of_board);
    }
    // Whatever is wrong with the input comes first.
    let whole = read_whole(text, told)?;
    if number == 1 { Ok(whole) } else { Err(missing.into()) }
}

/// Whether what was read is one of several cases or boards.
pub(crate) fn has_cases(read: &Result<Loaded, ReadError>) -> bool {
    match read {
        Ok(loaded) => loaded.notices.iter().any(|notice| matches!(notice, Notice::FirstOfCases(_))),
        Err(error) => error.cause == Cause::SecondBoard,
    }
}

/// Each of the cases or boards that `bytes` hold. Empty for a scenario, a link, or what cannot be read at all.
pub(crate) fn cases(bytes: &[u8], puzzle: Option<Kind>) -> Vec<Case> {
    let Ok(text) = decode(bytes) else { return Vec::new() };
    cases_in(&text, puzzle).unwrap_or_default()
}

fn cases_in(text: &str, puzzle: Option<Kind>) -> Result<Vec<Case>, ReadError> {
    if format_of_text(text) == Format::Board { board::cases(text, puzzle) } else { Ok(Vec::new()) }
}

impl Case {
    pub fn load(&self, puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
        self.read(Told { puzzle, lacks_k: false }).map(Loaded::of_board)
    }
}

/// What `bytes` are meant as, even with errors in them. `None` if they are not text.
pub(crate) fn format_of(bytes: &[u8]) -> Option<Format> {
    Some(format_of_text(&decode(bytes).ok()?))
}

fn format_of_text(text: &str) -> Format {
    if link::fragment(text).is_some() {
        Format::Link
    } else if file::bare_ron(text).is_some() {
        Format::Scenario
    } else {
        Format::Board
    }
}

/// The comments of a scenario file, as lines to head the file that replaces it.
pub(crate) fn comments_of(bytes: &[u8]) -> String {
    file::comments(&decode(bytes).unwrap_or_default())
}

impl Course {
    /// A damaged file is noted, and the rest are read. If all are damaged, there are no lessons. Its order may name
    /// bundled lessons too.
    pub fn read(
        folder: PathBuf,
        is_on_disk: bool,
        files: impl IntoIterator<Item = CourseFile>,
    ) -> Result<Self, ReadError> {
        Self::read_borrowing(bundled::named, folder, is_on_disk, files)
    }
}
