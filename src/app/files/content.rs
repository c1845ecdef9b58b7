//! Works out whether some bytes are a board, a scenario, several cases or a trace of the open board.

use std::borrow::Cow;

use itertools::Itertools as _;

use crate::app::document::{Document, Origin, Session};
use crate::app::screen::{Failed, LongText, Opened, TraceForm};
use crate::app::work::{MAX_WORK_IN_A_FRAME, limits};
use crate::input::decode;
use crate::puzzle::{Board, Kind, Puzzle};
use crate::scenario::{self, Case, Cause, Format, Loaded, ReadError};
use crate::study::{Searches, check_trace};
use crate::text::Lang;

/// What some bytes turn out to be.
pub(super) enum Content {
    /// A board or a scenario, and what to tell the user of how it was read.
    Document(Box<Session>, Vec<String>),
    /// The board as each puzzle that its cells fit, or why it cannot be that puzzle.
    Ambiguous(Vec<(Kind, Result<Opened, ReadError>)>),
    Cases(Vec<Case>),
    Trace(Box<Searches>),
    /// A trace that could not be read, with the error. The form lets the user name its columns.
    UnreadTrace(TraceForm, String),
    /// What it is as a board, and its text, which could be a trace of the open board as well.
    MaybeTrace(Box<Result<Self, ReadFailure>>, TraceForm),
}

/// An error in reading, and what was being read.
pub(super) struct ReadFailure {
    pub failed: Failed,
    pub error: ReadError,
}

/// The bytes that are being read, and where they are from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bytes: &'a [u8],
    pub origin: &'a Origin,
}

impl Source<'_> {
    fn opened(self, Loaded { scenario, format, notices }: Loaded) -> Opened {
        Opened { document: Document::read_from(self.bytes, format, scenario, self.origin.clone()), notices }
    }
}

/// What `bytes` that could not be read were meant to be.
pub(super) fn what_failed(bytes: &[u8]) -> Failed {
    match scenario::format_of(bytes) {
        Some(Format::Board) => Failed::Board,
        Some(Format::Scenario) => Failed::Scenario,
        Some(Format::Link) => Failed::Link,
        None => Failed::File,
    }
}

/// Reads bytes of an unknown kind. `board` is the open one, of which they may be a trace.
pub(super) fn read_anything(source: Source<'_>, board: Option<&Board>, lang: Lang) -> Result<Content, ReadError> {
    limits::check_bytes(source.bytes.len(), limits::TEXT_BYTES, lang)?;
    let read = scenario::read(source.bytes, None);
    let is_no_board = read.as_ref().is_err_and(|error| !matches!(error.cause, Cause::Ambiguous(_)));

    if let Some(board) = board
        && (is_no_board || is_quick_to_check(source.bytes, board))
        && let Some((text, searches)) = as_trace(source.bytes, board, lang)
        && let Some(checked) = searches.checked()
    {
        // One line of a damaged board, its size or a row such as `B0x00`, can pass for a trace of one pop.
        let starts_well = checked.first_error.as_ref().is_none_or(|error| error.pop > 1 && checked.pops > 1);
        if is_no_board && starts_well {
            return Ok(Content::Trace(searches.into()));
        }
        let is_not_one_board = read.is_err() || scenario::has_cases(&read);
        if checked.is_coherent || (is_not_one_board && checked.skipped_lines == 0) {
            let question = board_to_ask_about(read, source, lang);
            return Ok(Content::MaybeTrace(question.into(), TraceForm::default().with_text(&text)));
        }
    }
    as_board(read, source, lang)
}

/// Like [`as_board`], but even a single board is asked about, so that the dialog can offer the trace too.
fn board_to_ask_about(read: Result<Loaded, ReadError>, source: Source<'_>, lang: Lang) -> Result<Content, ReadFailure> {
    let has_cases = scenario::has_cases(&read);
    match read {
        Ok(loaded) if !has_cases && let Some(kind) = loaded.scenario.kind() => {
            Ok(Content::Ambiguous(vec![(kind, Ok(source.opened(loaded)))]))
        }
        _ => as_board(read, source, lang).map_err(|error| ReadFailure { failed: Failed::Board, error }),
    }
}

/// Whether the bytes can be checked as a trace within a frame. What is unlikely to be a trace is not worth a wait.
fn is_quick_to_check(bytes: &[u8], board: &Board) -> bool {
    bytes.len() <= LongText::MAX_SHOWN_BYTES && board.state_count() <= MAX_WORK_IN_A_FRAME
}

/// Reads the bytes as a trace of `board`. Returns their text too.
fn as_trace<'a>(bytes: &'a [u8], board: &Board, lang: Lang) -> Option<(Cow<'a, str>, Searches)> {
    let text = decode(bytes).ok()?;
    if scenario::format_of(bytes) != Some(Format::Board) {
        return None;
    }
    if let Ok(searches) = trace_searches(board, &text, "", lang) {
        return Some((text, searches));
    }
    if !is_quick_to_check(bytes, board) {
        return None;
    }

    // A trace whose columns can be read in several ways is still offered, if it starts wrongly in the documented one.
    let documented = format!("depth,{}", board.kind.schema().axes.names().join(","));
    let searches = trace_searches(board, &text, &documented, lang).ok()?;
    let starts_wrongly = searches.first_error_at().is_some_and(|at| at.pop <= 1);
    starts_wrongly.then_some((text, searches))
}

fn as_board(read: Result<Loaded, ReadError>, source: Source<'_>, lang: Lang) -> Result<Content, ReadError> {
    if scenario::has_cases(&read) {
        let cases = scenario::cases(source.bytes, None);
        if cases.len() > 1 {
            return Ok(Content::Cases(cases));
        }
    }
    board_content(read, |kind| scenario::read(source.bytes, Some(kind)), source, lang)
}

/// The content of a board that has been `read`. If it could be any of several puzzles, `read_as` reads it as each.
pub(super) fn board_content(
    read: Result<Loaded, ReadError>,
    read_as: impl Fn(Kind) -> Result<Loaded, ReadError>,
    source: Source<'_>,
    lang: Lang,
) -> Result<Content, ReadError> {
    let opened = |loaded| source.opened(loaded);
    match read.map(opened) {
        Ok(Opened { document, notices }) => {
            let notices = notices.iter().map(|notice| lang.notice(notice)).collect();
            Ok(Content::Document(Box::new(Session::new(document)), notices))
        }
        Err(ReadError { cause: Cause::Ambiguous(kinds), .. }) => {
            Ok(Content::Ambiguous(kinds.into_iter().map(|kind| (kind, read_as(kind).map(opened))).collect()))
        }
        Err(error) => Err(error),
    }
}

pub(super) fn read_trace(bytes: &[u8], board: &Board, form: &TraceForm, lang: Lang) -> Result<Content, ReadError> {
    let text = decode(bytes)?;
    Ok(match trace_searches(board, &text, &form.columns, lang) {
        Ok(searches) => Content::Trace(searches.into()),
        Err(error) => Content::UnreadTrace(form.with_text(&text), error),
    })
}

/// Checks a learner's trace against `board`. `columns` is empty unless the user has named them. An error is a message
/// for the user.
pub(crate) fn trace_searches(board: &Board, text: &str, columns: &str, lang: Lang) -> Result<Searches, String> {
    limits::check_bytes(text.len(), limits::TRACE_BYTES, lang).map_err(|error| lang.read_error(&error))?;
    limits::check_states(board, lang)?;
    let puzzle = Puzzle::new(board).map_err(|fault| lang.fault(board.kind, &fault))?;
    let columns = Some(columns.trim()).filter(|list| !list.is_empty());
    let trace = check_trace(&puzzle, text, columns).map_err(|error| lang.trace_error(&puzzle, &error))?;
    Ok(Searches::of_trace(&puzzle, trace))
}
