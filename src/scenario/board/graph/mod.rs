//! Reads a graph, in whichever form it is written: [`judge`]'s, a [`literal`] of a program, [`typed`] lines or a
//! [`matrix`].
//!
//! Each form answers `None` for a text that is not meant as a graph, which leaves that to the other puzzles and their
//! messages.

mod draft;
mod judge;
mod literal;
mod matrix;
mod statement;
mod tokens;
mod typed;

use std::ops::Range;

use super::reading::Mismatch;
use crate::input::{Document, Form, MAX_TEXT_BYTES, TextError, Word, is_fence, line_spans};
use crate::puzzle::{GraphBoard, Kind};
use crate::scenario::error::{Cause, GraphError};

/// A title, a label or an answer may stand around a graph. A text with more other lines is something else.
const MAX_OTHER_LINES: usize = 6;

/// A graph, with what was passed over on the way to it.
pub(super) struct Found {
    pub graph: GraphBoard,
    /// The places of the lines that were skipped.
    pub skipped: Vec<usize>,
    /// Where it starts, if it is a literal in a program.
    pub in_source: Option<usize>,
}

impl From<GraphBoard> for Found {
    fn from(graph: GraphBoard) -> Self {
        Self { graph, skipped: Vec::new(), in_source: None }
    }
}

pub(super) type Outcome = Result<Found, Mismatch>;

/// Whether the user has said that the text is a graph. If not, it must look like one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meant {
    Surely,
    Perhaps,
}

/// `text`, which the user has said is a graph.
pub(super) fn read(text: &str) -> Outcome {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::Text(TextError::TooLarge).into());
    }
    matrix::read(text)
        .or_else(|| read_any_form(text, Meant::Surely))
        .unwrap_or_else(|| Err(Cause::NotTheInputOf(Kind::GRAPH).into()))
}

/// `text` as a graph, if it looks like one.
pub(super) fn recognise(text: &str) -> Option<Outcome> {
    if text.len() > MAX_TEXT_BYTES { None } else { read_any_form(text, Meant::Perhaps) }
}

/// A judge's graph of so many edges that no other puzzle could read it. Asking them would take longer than solving it.
pub(super) fn recognise_large(text: &str) -> Option<Found> {
    const MANY_EDGES: usize = 100;

    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    judge::read(lines(text), Meant::Perhaps)?.ok().filter(|found| found.graph.edge_count() > MANY_EDGES)
}

fn read_any_form(text: &str, meant: Meant) -> Option<Outcome> {
    let as_written =
        judge::read(lines(text), meant).or_else(|| judge::read_cases(text)).or_else(|| typed::read(text, meant));
    match as_written {
        Some(Ok(found)) if found.skipped.is_empty() => Some(Ok(found)),
        // The lines around a sample may be the program that it stands in.
        // And the middle lines of a dict look like adjacency lists by themselves.
        other => in_comment_or_string(text, meant).or_else(|| literal::read(text, meant)).or(other),
    }
}

/// The first sample that a program keeps in its source.
fn in_comment_or_string(text: &str, meant: Meant) -> Option<Outcome> {
    let passages = Document::new(text).ok()?.inner_passages();
    passages.iter().filter(|passage| passage.form != Form::Array).find_map(|passage| {
        let found = judge::read(lines_at(text, passage.lines.iter().cloned()), meant)?.ok()?;
        Some(Ok(Found { in_source: Some(passage.place), ..found.graph.into() }))
    })
}

/// The lines that say something, without their comments.
fn lines(text: &str) -> impl Iterator<Item = Word<'_>> {
    lines_at(text, line_spans(text, 0..text.len()))
}

fn lines_at(text: &str, spans: impl Iterator<Item = Range<usize>>) -> impl Iterator<Item = Word<'_>> {
    let lines = spans.map(|span| {
        let line = &text[span.clone()];
        let indent = line.len() - line.trim_start().len();
        Word { text: line.trim(), place: span.start + indent }
    });
    lines.filter(|line| !line.text.is_empty() && !line.text.starts_with(['#', '/']) && !is_fence(line.text))
}

fn mistake(place: usize, error: GraphError) -> Mismatch {
    Mismatch::at(place, Cause::Graph(error))
}
