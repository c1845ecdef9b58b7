//! Text into values. Nothing here knows a puzzle, and the data goes one way:
//!
//! 1. [`decode`] turns bytes into text.
//! 2. A [`Document`] finds the [`Passage`]s of a text: all of it, or each comment, string and array of a program.
//! 3. A passage is read as an [`Input`]: its [`Line`]s of [`Word`]s, and its [`NamedValue`]s. A list in brackets is a
//!    line, a word may be a number, and lines of one shape are a [`Grid`].
//!
//! A *place* is an offset in bytes into the whole text. No step copies or rewrites the text, so every value knows where
//! it was written.

mod characters;
mod decode;
pub(crate) mod disk;
mod document;
mod error;
mod grid;
mod line;
mod named;
mod passage;
mod pieces;
mod source;
#[cfg(test)]
mod tests;
mod values;
mod word;

pub(crate) use characters::{count_line_breaks, is_invisible, is_line_break, line_spans, plain};
pub(crate) use decode::{MAX_FILE_BYTES, decode, decode_lossy};
pub(crate) use document::{Document, MAX_SOURCE_BYTES, MAX_TEXT_BYTES};
pub(crate) use error::{FileError, TextError};
pub(crate) use grid::Grid;
pub(crate) use line::Line;
pub(crate) use named::NamedValue;
pub(crate) use passage::{Form, MAX_LINES, Passage};
pub(crate) use pieces::is_fence;
pub(crate) use values::Input;
pub(crate) use word::{Cell, Word};
