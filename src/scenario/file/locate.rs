//! Where in a scenario's text an error is. serde keeps no positions, so they are looked up after a check has failed.

use ron::error::{Error as RonError, SpannedError};
use serde::Deserialize as _;

use super::tokens::{strings, tokens};
use crate::scenario::board::cell_offset;
use crate::scenario::error::{Cause, ReadError};

/// The whole text of a scenario.
#[derive(Clone, Copy)]
pub(super) struct RonText<'a>(pub &'a str);

impl<'a> RonText<'a> {
    /// The `version` field of a text that may be damaged. Only the start is searched, as bfscope writes it first.
    pub fn version(self) -> Option<u64> {
        /// Room for any comment above the field, without reading all of a huge file.
        const BYTES_SEARCHED: usize = 1 << 20;

        let start = Self(&self.0[..self.0.floor_char_boundary(BYTES_SEARCHED)]);
        let mut parser = ron::Deserializer::from_str(start.value_onwards("version")?).ok()?;
        u64::deserialize(&mut parser).ok()
    }

    pub fn at_field(self, cause: Cause, field: &str) -> ReadError {
        self.at(cause, self.value_onwards(field).unwrap_or(self.0), 0)
    }

    /// At the first string in `field` that says `content`.
    pub fn at_string(self, cause: Cause, field: &str, content: &str) -> ReadError {
        let value = self.value_onwards(field).unwrap_or(self.0);
        let string = strings(value).find(|string| string.text.trim_matches('"') == content);
        self.at(cause, value, string.map_or(0, |string| string.offset))
    }

    pub fn at_cell(self, cause: Cause, row: usize, cell: usize) -> ReadError {
        let board = self.value_onwards("board").unwrap_or(self.0);
        let mut rows = tokens(board).take_while(|token| token.text != "]").filter(|token| token.is_string());
        let offset = rows.nth(row).map_or(0, |row| {
            let opening = row.text.find('"').map_or(0, |quote| quote + 1);
            row.offset + opening + cell_offset(&ron::from_str::<String>(row.text).unwrap_or_default(), cell)
        });
        self.at(cause, board, offset)
    }

    /// One of ron's errors as one of ours, which can be translated and can suggest a name.
    pub fn explain(self, error: SpannedError) -> ReadError {
        let text = self.0;
        let start = error.span.start;
        let line_offset: usize = text.split_inclusive('\n').take(start.line.saturating_sub(1)).map(str::len).sum();
        let in_line: usize = text[line_offset..].chars().take(start.col.saturating_sub(1)).map(char::len_utf8).sum();
        let cause = match error.code {
            RonError::NoSuchStructField { expected, found, .. }
            | RonError::NoSuchEnumVariant { expected, found, .. } => {
                Cause::UnknownName { given: found, known: expected.to_vec() }
            }
            RonError::MissingStructField { field, .. } => Cause::MissingField(field),
            other => Cause::Syntax(other.to_string()),
        };
        self.at(cause, text[line_offset + in_line..].trim_start(), 0)
    }

    /// At `offset` bytes into `rest`, which runs to the end of the text.
    fn at(self, cause: Cause, rest: &str, offset: usize) -> ReadError {
        cause.at(self.0, self.0.len() - rest.len() + offset)
    }

    /// The text from the value of a top-level field to the end.
    fn value_onwards(self, field: &str) -> Option<&'a str> {
        let mut tokens = tokens(self.0);
        let mut depth = 0;
        while let Some(token) = tokens.next() {
            match token.text {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                // The colon comes between a name and its value.
                name if depth == 1 && name == field => return Some(&self.0[tokens.nth(1)?.offset..]),
                _ => {}
            }
        }
        None
    }
}
