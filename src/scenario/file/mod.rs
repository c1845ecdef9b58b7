//! Scenario files, which are written in RON.
//!
//! Each shape of the format is one struct that serde reads and writes. A field that has been released never changes.
//! Versions 1, 2, 4 and 5 share `v1`: 2 adds the view `slices`, 4 `tree`, and 5 a bookmark's `ask`. Version 3 is for
//! watched runs alone, and 6 is that with `ask`. Version 7 serves both: it adds `asking`, a bookmark's `written_for`,
//! and two ways in which a run can end. Sharing lets a teacher add `ask` to a saved file without raising its
//! number. A test lists the fields and values, so that a new one cannot slip into an old version.
//! A new puzzle or variation needs no version: an older bfscope says that it does not know the name.

mod load;
mod locate;
mod runs;
mod save;
mod tokens;
mod v1;
mod v3;
mod values;
mod wrapping;

use std::io;

use itertools::Itertools as _;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;

use locate::RonText;
pub(crate) use wrapping::{bare_ron, comments};

use super::error::{Cause, ReadError};
use super::model::Scenario;
use super::wording::Wording;
use crate::input::MAX_FILE_BYTES;
use crate::puzzle::Kind;

/// The newest format that this build reads.
pub(crate) const VERSION: u64 = 7;

/// The most strings that a file may have. A string takes far more room in memory than in a file, so the file's size
/// alone does not bound memory. A saved file spends at least 8 bytes on each, so it never has too many.
pub(crate) const MAX_STRINGS: usize = MAX_FILE_BYTES / 8;

/// The most bookmarks and questions that a file may have, and the most texts in several languages. They are counted by
/// their brackets. A saved file spends about 23 bytes or more on each, so it never has too many.
pub(crate) const MAX_NOTES: usize = 3_000_000;

pub(super) fn read(text: &str, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    check_counts(text)?;
    let source = RonText(text);
    let scenario = parse(source, puzzle)?;
    scenario.board.validate().map_err(|fault| {
        let (cell, cause) = (fault.cell(), Cause::Fault(scenario.kind(), fault));
        match cell {
            Some(cell) => source.at_cell(cause, cell.row as usize, cell.col as usize),
            None => source.at_field(cause, "board"),
        }
    })?;
    Ok(scenario)
}

fn check_counts(text: &str) -> Result<(), Cause> {
    // Counting characters is far quicker than counting tokens, and nearly always enough.
    let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
    if count(b'"') > 2 * MAX_STRINGS && tokens::strings(text).nth(MAX_STRINGS).is_some() {
        return Err(Cause::TooManyStrings);
    }
    let has_too_many = |bracket: u8| {
        let pairs = tokens::tokens(text).tuple_windows();
        let mut brackets = pairs.filter(|(before, token)| token.text.as_bytes() == [bracket] && before.text != "Some");
        count(bracket) > MAX_NOTES && brackets.nth(MAX_NOTES).is_some()
    };
    if has_too_many(b'(') || has_too_many(b'{') { Err(Cause::TooManyNotes) } else { Ok(()) }
}

/// A text alone, as a title file has it: in RON, or just the words.
pub(super) fn read_wording(text: &str) -> Result<Wording, ReadError> {
    if !text.trim_start().starts_with(['{', '"', '(', '/']) {
        return Ok(Wording::Plain(text.trim().to_owned()));
    }
    check_counts(text)?;
    options().from_str(text).map_err(|error| RonText(text).explain(error))
}

/// Accepts a board that still lacks a piece, as one rescued from a crash may.
pub(crate) fn read_draft(text: &str) -> Result<Scenario, ReadError> {
    parse(RonText(text), None)
}

/// A newer file is refused as newer, and not for its unknown fields.
fn parse(source: RonText<'_>, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let parsed = options().from_str::<v1::File>(source.0);
    let is_run = match parsed.as_ref().map_or_else(|_| source.version(), |file| Some(file.version)) {
        // Where there is no version to be found, serde says what is wrong.
        Some(1 | 2 | 4 | 5) | None => false,
        // These are for saved runs, so a file with a board is refused below.
        Some(3 | 6) if parsed.is_err() => true,
        Some(7) => parsed.is_err() && has_events(source.0),
        Some(other) => return Err(source.at_field(Cause::Version(other), "version")),
    };
    if is_run {
        runs::scenario(options().from_str(source.0).map_err(|error| source.explain(error))?, source)
    } else {
        load::scenario(parsed.map_err(|error| source.explain(error))?, source, puzzle)
    }
}

/// Whether the file is meant as a saved run.
fn has_events(text: &str) -> bool {
    tokens::tokens(text).any(|token| token.text == "events")
}

impl Scenario {
    /// What Save writes. It refuses a file that would be too large to open again.
    pub fn to_file(&self, comments: &str) -> io::Result<String> {
        let ron = MAX_FILE_BYTES.checked_sub(comments.len()).and_then(|room| self.to_ron_within(room));
        Ok(comments.to_owned() + &ron.ok_or(io::ErrorKind::FileTooLarge)?)
    }

    /// `None` if it is longer than `max_bytes`. One that is sure to be is not even made.
    pub(super) fn to_ron_within(&self, max_bytes: usize) -> Option<String> {
        (self.least_file_bytes() <= max_bytes).then(|| self.to_ron()).filter(|ron| ron.len() <= max_bytes)
    }

    /// RON that reads like a file written by hand: a row a line, and no field at its default.
    pub fn to_ron(&self) -> String {
        let layout = PrettyConfig::new().new_line("\n");
        let text = match &self.program {
            Some(program) => options().to_string_pretty(&runs::file(self, program), layout),
            None => options().to_string_pretty(&save::file(self), layout),
        };
        let mut text = text.expect("strings and numbers are always RON");
        text.push('\n');
        // ron escapes every apostrophe, though a string needs none escaped.
        text.replace(r"\'", "'")
    }
}

/// Lets a file say `k: 2` for `k: Some(2)`.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
