//! A scenario from its RON text.

use std::borrow::Cow;

use ron::error::{Error as RonError, SpannedError};
use ron::extensions::Extensions;

use super::board_text::{cell_offset, is_fence, read_rows};
use super::ron_fields::{BookmarkFields, Fields};
use super::ron_tokens::{Token, deepest_nesting, tokens, value_of, with_plain_spaces};
use super::{Bookmark, Cause, ReadError, Scenario, View};
use crate::puzzle::{Board, Kind};
use crate::search::{Cursor, Settings};

/// The newest format that this build reads, and the one it writes.
pub(crate) const VERSION: u64 = 1;

/// No scenario nests half as deep, and the parser recurses.
const MAX_NESTING: usize = 16;

/// The text with any code fence blanked out, if it is a scenario and not a board.
pub(super) fn unfenced(text: &str) -> Option<Cow<'_, str>> {
    let lines = || text.split_inclusive('\n');
    let text = match lines().find(|line| !line.trim().is_empty()).is_some_and(is_fence) {
        true => Cow::Owned(lines().map(|line| if is_fence(line) { "\n" } else { line }).collect()),
        false => Cow::Borrowed(text),
    };
    let start: Vec<Token<'_>> = tokens(&text).take(4).collect();
    let opens_struct = |at: &[Token<'_>]| at[0].text == "(" && at[1].is_word() && at[2].text == ":";
    let is_scenario = start.windows(3).any(opens_struct) || start.first().is_some_and(|first| first.text == "version");
    is_scenario.then(|| with_plain_spaces(text))
}

pub(super) fn read(text: &str, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let file = File::parse(text)?;
    let scenario = file.scenario(puzzle)?;
    scenario.board.validate().map_err(|fault| {
        let (cell, cause) = (fault.cell(), Cause::Fault(scenario.kind(), fault));
        match cell {
            Some(cell) => file.at_cell(cause, cell.row as usize, cell.col as usize),
            None => file.at_field(cause, "board"),
        }
    })?;
    Ok(scenario)
}

/// Accepts a board that still lacks a piece, as one rescued from a crash may.
pub(crate) fn read_draft(text: &str) -> Result<Scenario, ReadError> {
    File::parse(text)?.scenario(None)
}

struct File<'a> {
    text: &'a str,
    fields: Fields,
}

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, ReadError> {
        // A newer file is refused as newer, not for the fields that this build does not know.
        if let Some(token) = value_of(text, "version").next()
            && let Some(version) = token.text.parse().ok().filter(|version| *version != VERSION)
        {
            return Err(Cause::Version(version).at(text, token.offset));
        }
        if let Some((_, offset)) = deepest_nesting(text).filter(|&(depth, _)| depth > MAX_NESTING) {
            return Err(Cause::Syntax(format!("more than {MAX_NESTING} brackets are open")).at(text, offset));
        }
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let file = Self { text, fields: options.from_str(text).map_err(|error| explain(text, error))? };
        match file.fields.version {
            VERSION => Ok(file),
            other => Err(file.at_field(Cause::Version(other), "version")),
        }
    }

    fn scenario(&self, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
        let fields = &self.fields;
        let kind = puzzle
            .or(Kind::named(&fields.puzzle))
            .ok_or_else(|| self.at_field(Cause::unknown_puzzle(&fields.puzzle), "puzzle"))?;
        let plain = Scenario::new(self.board(kind)?);
        let held = match fields.held {
            None | Some(1) => 0,
            Some(2) => 1,
            Some(other) => {
                return Err(
                    self.at_field(Cause::UnknownName { given: other.to_string(), known: vec!["1", "2"] }, "held")
                );
            }
        };
        let mut bookmarks =
            fields.bookmarks.iter().map(|each| self.bookmark(each, kind)).collect::<Result<Vec<_>, _>>()?;
        bookmarks.sort_by_key(|each| each.cursor.key());
        if let Some(twins) = bookmarks.windows(2).find(|pair| pair[0].cursor == pair[1].cursor) {
            return Err(self.at_field(Cause::TwinBookmarks(twins[0].cursor.pop), "bookmarks"));
        }
        Ok(Scenario {
            title: fields.title.clone().unwrap_or_default(),
            notes: fields.notes.clone().unwrap_or_default(),
            settings: self.settings(kind)?,
            compare: fields.compare.unwrap_or(plain.compare),
            view: self.view(fields.view, kind)?.unwrap_or(plain.view),
            held,
            cursor: Cursor { pop: fields.pop, moves: fields.moves },
            step: fields.step.unwrap_or(plain.step),
            bookmarks,
            board: plain.board,
        })
    }

    fn board(&self, kind: Kind) -> Result<Board, ReadError> {
        let mut board =
            read_rows(&self.fields.board, kind).map_err(|(cause, row, cell)| self.at_cell(cause, row, cell))?;
        if let Some(breaks) = self.fields.k {
            if !kind.spec().has_breaks() {
                return Err(self.at_field(Cause::StrayBreaks(kind), "k"));
            }
            board.breaks = breaks;
            board.axes().map_err(|fault| self.at_field(Cause::Fault(kind, fault), "k"))?;
        }
        Ok(board)
    }

    fn settings(&self, kind: Kind) -> Result<Settings, ReadError> {
        let at = |field| move |error| self.at_field(Cause::Settings(error), field);
        let mut settings = Settings::plain(kind);
        if let Some(order) = &self.fields.order {
            settings.set_order(kind, order).map_err(at("order"))?;
        }
        if let Some(limit) = &self.fields.limit {
            settings.set_limit(&limit.0).map_err(at("limit"))?;
        }
        settings.set_variations(kind, &self.fields.with).map_err(at("with"))?;
        Ok(settings)
    }

    fn view(&self, view: Option<View>, kind: Kind) -> Result<Option<View>, ReadError> {
        let Some(unfit) = view.filter(|view| !View::of(kind).contains(view)) else { return Ok(view) };
        let known = View::of(kind).iter().map(|view| view.name()).collect();
        let written = tokens(self.text).find(|token| token.is_string() && token.text.trim_matches('"') == unfit.name());
        Err(Cause::UnknownName { given: unfit.name().to_owned(), known }
            .at(self.text, written.map_or(0, |at| at.offset)))
    }

    fn bookmark(&self, fields: &BookmarkFields, kind: Kind) -> Result<Bookmark, ReadError> {
        Ok(Bookmark {
            cursor: Cursor { pop: fields.pop, moves: fields.moves },
            view: self.view(fields.view, kind)?,
            note: fields.note.clone().unwrap_or_default(),
            question: fields.question,
            stale: fields.stale,
        })
    }

    fn at_field(&self, cause: Cause, field: &str) -> ReadError {
        cause.at(self.text, value_of(self.text, field).next().map_or(0, |token| token.offset))
    }

    fn at_cell(&self, cause: Cause, row: usize, cell: usize) -> ReadError {
        let mut strings = value_of(self.text, "board").filter(|token| token.is_string());
        match (strings.nth(row), self.fields.board.get(row)) {
            (Some(token), Some(value)) => {
                let opening = token.text.find('"').map_or(0, |quote| quote + 1);
                cause.at(self.text, token.offset + opening + cell_offset(value, cell))
            }
            _ => self.at_field(cause, "board"),
        }
    }
}

fn explain(text: &str, error: SpannedError) -> ReadError {
    let start = error.span.start;
    let line_offset: usize = text.split_inclusive('\n').take(start.line.saturating_sub(1)).map(str::len).sum();
    let in_line: usize = text[line_offset..].chars().take(start.col.saturating_sub(1)).map(char::len_utf8).sum();
    let rest = text[line_offset + in_line..].trim_start();
    let cause = match error.code {
        RonError::NoSuchStructField { expected, found, .. } | RonError::NoSuchEnumVariant { expected, found, .. } => {
            Cause::UnknownName { given: found, known: expected.to_vec() }
        }
        RonError::MissingStructField { field, .. } => Cause::MissingField(field),
        other => Cause::Syntax(other.to_string()),
    };
    cause.at(text, text.len() - rest.len())
}
