//! Reading boards as people bring them, and reading and writing scenarios and links.

mod board_text;
pub(crate) mod bundled;
mod course;
mod error;
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub(crate) mod link;
mod model;
mod program;
mod subject;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use board_text::{Case, MAX_LINES};
pub(crate) use course::{Course, CourseFile, Lesson};
pub(crate) use error::{Cause, Hint, Notice, ReadError, TextPosition};
pub(crate) use file::{VERSION, read_draft};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::read_course;
pub(crate) use model::{Ask, Asking, Bookmark, OwnQuestion, Question, Scenario, StepSize, View};
pub(crate) use program::Program;
pub(crate) use subject::{BoardSearch, Subject};
pub(crate) use wording::{Wording, composed};

use crate::input::decode;
use crate::puzzle::Kind;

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
    /// Refuses a board beside which a number may be its K. If the problem `lacks_k`, a number that is not called K is none.
    fn unless_k_is_unclear(mut self, lacks_k: bool) -> Result<Self, ReadError> {
        let doubt = self.notices.extract_if(.., |notice| matches!(notice, Notice::UnclearK(_))).next();
        let Some(Notice::UnclearK(error)) = doubt else { return Ok(self) };
        let is_unnamed = matches!(error.cause, Cause::UnclearK(_));
        if lacks_k && is_unnamed { Ok(self) } else { Err(error) }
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
    let loaded = match case {
        Some(number) => read_case(bytes, puzzle, number),
        None => read_whole(bytes, puzzle),
    };
    loaded?.unless_k_is_unclear(lacks_k)
}

fn read_whole(bytes: &[u8], puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
    let text = decode(bytes)?;
    let (scenario, format, notices) = if let Some(fragment) = link::fragment(&text) {
        (link::read(fragment, puzzle)?, Format::Link, Vec::new())
    } else if let Some(ron) = file::bare_ron(&text) {
        (file::read(&ron, puzzle)?, Format::Scenario, Vec::new())
    } else {
        let (board, notices) = board_text::read(&text, puzzle)?;
        (Scenario::new(board), Format::Board, notices)
    };
    log::debug!("read {} bytes as a {format:?} of {:?}, with {notices:?}", bytes.len(), scenario.kind());
    Ok(Loaded { scenario, format, notices })
}

/// Whether what was read is one of several cases or boards.
pub(crate) fn has_cases(read: &Result<Loaded, ReadError>) -> bool {
    match read {
        Ok(loaded) => loaded.notices.iter().any(|notice| matches!(notice, Notice::FirstOfCases(_))),
        Err(error) => error.cause == Cause::SecondBoard,
    }
}

/// Each of the cases or boards that `bytes` hold. Empty for a scenario, a link, or what is not text.
pub(crate) fn cases(bytes: &[u8], puzzle: Option<Kind>) -> Vec<Case> {
    let text = decode(bytes).ok().filter(|_| format_of(bytes) == Some(Format::Board));
    text.map_or_else(Vec::new, |text| board_text::cases(&text, puzzle))
}

impl Case {
    pub fn load(&self, puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
        self.loaded(puzzle)?.unless_k_is_unclear(false)
    }

    fn loaded(&self, puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
        let (board, notices) = self.read(puzzle)?;
        Ok(Loaded { scenario: Scenario::new(board), format: Format::Board, notices })
    }
}

fn read_case(bytes: &[u8], puzzle: Option<Kind>, number: usize) -> Result<Loaded, ReadError> {
    let cases = cases(bytes, puzzle);
    let missing = Cause::NoSuchCase { given: number, count: cases.len().max(1) };
    if cases.len() > 1 {
        return number.checked_sub(1).and_then(|index| cases.get(index)).ok_or(missing)?.loaded(puzzle);
    }
    // Whatever is wrong with the input comes first.
    let whole = read_whole(bytes, puzzle)?;
    if number == 1 { Ok(whole) } else { Err(missing.into()) }
}

/// What `bytes` are meant as, even with errors in them. `None` if they are not text.
pub(crate) fn format_of(bytes: &[u8]) -> Option<Format> {
    let text = decode(bytes).ok()?;
    let not_a_link = || if file::bare_ron(&text).is_some() { Format::Scenario } else { Format::Board };
    Some(link::fragment(&text).map_or_else(not_a_link, |_| Format::Link))
}

/// The comments of a scenario file, as lines to head the file that replaces it.
pub(crate) fn comments_of(bytes: &[u8]) -> String {
    file::comments(&decode(bytes).unwrap_or_default())
}
