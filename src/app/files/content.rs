//! Works out whether some bytes are a board, a scenario, several cases or a trace of the open board.

use std::borrow::Cow;

use itertools::Itertools as _;

use crate::app::document::{Document, Origin, Session};
use crate::app::screen::{Failed, LongText, Opened, TraceForm};
use crate::app::work::{MAX_WORK_IN_A_FRAME, limits};
use crate::puzzle::{Board, Kind, Puzzle};
use crate::scenario::{self, Case, Cause, Format, Loaded, ReadError};
use crate::study::{Searches, check_trace};
use crate::text::Lang;

/// What some bytes turn out to be.
pub(super) enum Content {
    Document(Box<Session>, Vec<String>),
    Ambiguous(Vec<(Kind, Result<Opened, ReadError>)>),
    Cases(Vec<Case>),
    Trace(Box<Searches>),
    /// A trace that could not be read, with the error. The form lets the user name its columns.
    UnreadTrace(TraceForm, String),
    /// What it is as a board, and its text, which could be a trace of the open board as well.
    MaybeTrace(Box<Result<Self, (Failed, ReadError)>>, TraceForm),
}

pub(super) fn what_failed(bytes: &[u8]) -> Failed {
    match scenario::format_of(bytes) {
        Some(Format::Board) => Failed::Board,
        Some(Format::Scenario) => Failed::Scenario,
        Some(Format::Link) => Failed::Link,
        None => Failed::File,
    }
}

/// `board` is the open one, of which the bytes may be a trace.
pub(super) fn read_anything(
    bytes: &[u8],
    origin: &Origin,
    board: Option<&Board>,
    lang: Lang,
) -> Result<Content, ReadError> {
    limits::check_bytes(bytes.len(), limits::TEXT_BYTES, lang)?;
    let read = scenario::read(bytes, None);
    let Some(board) = board else { return as_board(read, bytes, origin, lang) };
    let is_no_board = read.as_ref().is_err_and(|error| !matches!(error.cause, Cause::Ambiguous(_)));
    let Some((text, searches)) =
        (is_no_board || is_quick_to_check(bytes, board)).then(|| as_trace(bytes, board, lang)).flatten()
    else {
        return as_board(read, bytes, origin, lang);
    };
    let Some(checked) = searches.checked() else { return as_board(read, bytes, origin, lang) };
    if is_no_board && checked.first_error.as_ref().is_none_or(|finding| finding.pop > 1) {
        return Ok(Content::Trace(searches.into()));
    }
    // A damaged board has one line of numbers, its size, which is a trace of one pop.
    let looks_like_trace =
        checked.is_coherent || (read.is_err() || scenario::has_cases(&read)) && checked.skipped_lines == 0;
    let content = match read {
        _ if !looks_like_trace => return as_board(read, bytes, origin, lang),
        Ok(loaded) if let (Some(kind), false) = (loaded.scenario.kind(), scenario::has_cases(&read)) => {
            Ok(Content::Ambiguous(vec![(kind, Ok(opened(loaded, bytes, origin)))]))
        }
        _ => as_board(read, bytes, origin, lang).map_err(|error| (Failed::Board, error)),
    };
    Ok(Content::MaybeTrace(content.into(), TraceForm::default().with_text(&text)))
}

/// What is unlikely to be a trace is not worth a wait.
fn is_quick_to_check(bytes: &[u8], board: &Board) -> bool {
    bytes.len() <= LongText::MAX_SHOWN_BYTES && board.state_count() <= MAX_WORK_IN_A_FRAME
}

fn as_trace<'a>(bytes: &'a [u8], board: &Board, lang: Lang) -> Option<(Cow<'a, str>, Searches)> {
    let text = crate::input::decode(bytes).ok().filter(|_| scenario::format_of(bytes) == Some(Format::Board))?;
    let documented = format!("depth,{}", board.kind.schema().axes.names().join(","));
    let check = |columns: &str| trace_searches(board, &text, columns, lang).ok();
    // One that can be read in several ways is still offered, if its start is wrong in the documented one.
    let starts_wrongly = |searches: &Searches| searches.first_error_at().is_some_and(|at| at.pop <= 1);
    let searches =
        check("").or_else(|| is_quick_to_check(bytes, board).then(|| check(&documented))?.filter(starts_wrongly))?;
    Some((text, searches))
}

fn as_board(read: Result<Loaded, ReadError>, bytes: &[u8], origin: &Origin, lang: Lang) -> Result<Content, ReadError> {
    match scenario::has_cases(&read).then(|| scenario::cases(bytes, None)).filter(|cases| cases.len() > 1) {
        Some(cases) => Ok(Content::Cases(cases)),
        None => board_content(read, |kind| scenario::read(bytes, Some(kind)), (bytes, origin), lang),
    }
}

fn opened(Loaded { scenario, format, notices }: Loaded, bytes: &[u8], origin: &Origin) -> Opened {
    Opened { document: Document::read_from(bytes, format, scenario, origin.clone()), notices }
}

/// If it was `read` as any of several puzzles, `read_as` reads it again as each.
pub(super) fn board_content(
    read: Result<Loaded, ReadError>,
    read_as: impl Fn(Kind) -> Result<Loaded, ReadError>,
    (bytes, origin): (&[u8], &Origin),
    lang: Lang,
) -> Result<Content, ReadError> {
    let opened = |loaded| opened(loaded, bytes, origin);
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
    let text = crate::input::decode(bytes)?;
    Ok(match trace_searches(board, &text, &form.columns, lang) {
        Ok(searches) => Content::Trace(searches.into()),
        Err(error) => Content::UnreadTrace(form.with_text(&text), error),
    })
}

/// `columns` is empty unless the user has named them. The error is already in words.
pub(crate) fn trace_searches(board: &Board, text: &str, columns: &str, lang: Lang) -> Result<Searches, String> {
    limits::check_bytes(text.len(), limits::TRACE_BYTES, lang).map_err(|error| lang.read_error(&error))?;
    limits::check_states(board, lang)?;
    let puzzle = Puzzle::new(board).map_err(|fault| lang.fault(board.kind, &fault))?;
    let columns = Some(columns.trim()).filter(|list| !list.is_empty());
    let trace = check_trace(&puzzle, text, columns).map_err(|error| lang.trace_error(&puzzle, &error))?;
    Ok(Searches::of_trace(&puzzle, trace))
}
