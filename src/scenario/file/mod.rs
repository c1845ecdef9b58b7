//! Scenario files, which are written in RON.
//!
//! Two structs serve every version: `v1` has a board, and `v3` a watched run. Later versions only add optional fields
//! and values, and a field that has been released never changes. Save writes the newest version.
//! A new puzzle or variation needs no version: an older bfscope says that it does not know the name.

mod boards;
mod locate;
mod runs;
mod settings;
mod shared;
mod tokens;
mod v1;
mod v3;
mod values;
mod wrapping;

use std::io;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;

use locate::RonText;
pub(crate) use shared::VERSION;
pub(crate) use wrapping::{bare_ron, comments};

use super::error::{Cause, ReadError};
use super::model::Scenario;
use super::subject::Subject;
use super::wording::Wording;
use crate::input::MAX_FILE_BYTES;
use crate::puzzle::Kind;

pub(super) fn read(text: &str, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let source = RonText(text);
    let scenario = parse(source, puzzle)?;
    let Some(board) = scenario.board() else { return Ok(scenario) };
    board.validate().map_err(|fault| {
        let cell = fault.cell();
        let cause = Cause::Fault(board.kind, fault);
        match cell {
            Some(cell) => source.at_cell(cause, cell.row as usize, cell.col as usize),
            None => source.at_field(cause, "board"),
        }
    })?;
    Ok(scenario)
}

/// A text alone, as a title file has it: in RON, or just the words.
pub(super) fn read_wording(text: &str) -> Result<Wording, ReadError> {
    if !text.trim_start().starts_with(['{', '"', '(', '/']) {
        return Ok(Wording::Plain(text.trim().to_owned()));
    }
    options().from_str(text).map_err(|error| RonText(text).explain(error))
}

/// Names, as an order file has them: a list in RON, or just a name a line.
pub(super) fn read_names(text: &str) -> Result<Vec<String>, ReadError> {
    if !text.trim_start().starts_with(['[', '/']) {
        return Ok(text
            .split(['\r', '\n'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect());
    }
    options().from_str(text).map_err(|error| RonText(text).explain(error))
}

/// Accepts a board that still lacks a piece, as one rescued from a crash may.
pub(crate) fn read_draft(text: &str) -> Result<Scenario, ReadError> {
    parse(RonText(text), None)
}

/// A newer file is refused as newer, and not for its unknown fields.
fn parse(source: RonText<'_>, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let parsed = options().from_str::<v1::File>(source.0);
    let version = match &parsed {
        Ok(file) => Some(file.version),
        Err(_) => source.version(),
    };
    let is_run = match version {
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
        boards::scenario(parsed.map_err(|error| source.explain(error))?, source, puzzle)
    }
}

/// Whether the file is meant as a saved run.
fn has_events(text: &str) -> bool {
    tokens::tokens(text).any(|token| token.text == "events")
}

impl Scenario {
    /// What Save writes. It refuses a file that would be too large to open again.
    pub fn to_file(&self, comments: &str) -> io::Result<String> {
        let text = comments.to_owned() + &self.to_ron();
        if text.len() > MAX_FILE_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(text) }
    }

    /// RON that reads like a file written by hand: a row a line, and no field at its default.
    pub fn to_ron(&self) -> String {
        let layout = PrettyConfig::new().new_line("\n");
        let text = match &self.subject {
            Subject::Board(search) => options().to_string_pretty(&boards::file(self, search), layout),
            Subject::Run(program) => options().to_string_pretty(&runs::file(self, program), layout),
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
