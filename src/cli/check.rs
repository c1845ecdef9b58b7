use std::fs::File;
use std::io::{self, Read, Write as _};
use std::path::Path;

use super::args::{CheckArgs, SearchArgs};
use super::input::{Source, puzzle_of, scenario};
use super::{CommandResult, Failure, Status, tell};
use crate::input::decode_stream;
use crate::study::{MAX_TRACE_BYTES, TraceError, check_trace};
use crate::text::{Lang, t};

pub(super) fn run(args: &CheckArgs, lang: Lang) -> CommandResult {
    let is_stdin = |path| matches!(Source::of(Some(path)), Source::Stdin);
    if is_stdin(&args.file) && is_stdin(&args.trace) {
        return Err(Failure::Refused(t!(lang, "cli-two-stdins")));
    }
    let scenario = scenario(
        Some(&args.file),
        &SearchArgs { puzzle: args.puzzle, case: args.case, ..SearchArgs::default() },
        lang,
    )?;
    let puzzle = puzzle_of(&scenario, lang)?;

    let text = if is_stdin(&args.trace) { Ok(Box::new(io::stdin().lock()) as _) } else { open(&args.trace) };
    let text = text.and_then(|text| decode_stream(text).map_err(|error| TraceError::Io(error.kind())));
    let checked = text
        .and_then(|text| check_trace(&puzzle, text, args.columns.as_deref()))
        .map_err(|error| Failure::Refused(format!("{}: {}", args.trace.display(), lang.trace_error(&puzzle, &error))))?
        .checked;

    tell(&lang.assumptions(puzzle.schema(), &checked));
    if let Some(warning) = lang.repeats(&checked) {
        tell(&warning);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "{}", lang.check_headline(&checked))?;
    let Some(finding) = lang.finding(&puzzle, &checked) else { return Ok(Status::Done) };
    writeln!(out, "{finding}")?;
    Ok(Status::Finding)
}

fn open(path: &Path) -> Result<Box<dyn Read>, TraceError> {
    let file = File::open(path).map_err(|error| TraceError::Io(error.kind()))?;
    let is_too_long = file.metadata().is_ok_and(|metadata| metadata.len() > MAX_TRACE_BYTES);
    if is_too_long { Err(TraceError::TooLong) } else { Ok(Box::new(file)) }
}
