//! Reading boards as people bring them, and reading and writing scenarios and links.

mod board_text;
mod bundled;
mod decode;
pub(crate) mod disk;
mod error;
mod file;
pub(crate) mod link;
mod model;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use board_text::MAX_LINES;
pub(crate) use bundled::{Bundled, Shelf};
pub(crate) use decode::{MAX_FILE_BYTES, decode, decode_lossy};
pub(crate) use error::{Cause, Notice, Place, ReadError};
pub(crate) use file::{MAX_STRINGS, VERSION, read_draft};
pub(crate) use model::{Bookmark, Question, Scenario, StepSize, View};
pub(crate) use wording::Wording;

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

/// The one reader, for files, pastes and links alike. `puzzle` overrides what the text suggests.
pub(crate) fn read(bytes: &[u8], puzzle: Option<Kind>) -> Result<Loaded, ReadError> {
    let text = decode(bytes)?;
    let (scenario, format, notices) = if let Some(fragment) = link::fragment(&text) {
        (link::read(fragment, puzzle)?, Format::Link, Vec::new())
    } else if let Some(ron) = file::bare_ron(&text) {
        (file::read(&ron, puzzle)?, Format::Scenario, Vec::new())
    } else {
        let (board, notices) = board_text::read(&text, puzzle)?;
        (Scenario::new(board), Format::Board, notices)
    };
    log::debug!("read {} bytes as a {format:?} of {}, with {notices:?}", bytes.len(), scenario.kind().name());
    Ok(Loaded { scenario, format, notices })
}

/// Whether `bytes` are meant as a scenario, even one with errors in it.
pub(crate) fn is_scenario(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| file::bare_ron(&text).is_some())
}

/// The comments of a scenario file, as lines to head the file that replaces it.
pub(crate) fn comments_of(bytes: &[u8]) -> String {
    file::comments(&decode(bytes).unwrap_or_default())
}
