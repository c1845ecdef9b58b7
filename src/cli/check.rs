//! `check` finds the first error in the pops that a learner's program printed.

use std::io::{self, Write as _};

use super::args::{CheckArgs, SearchArgs};
use super::input::{Source, scenario, search_of};
use super::{CommandResult, Failure, Status, tell};
use crate::input::{decode_lossy, disk};
use crate::study::{Finding, check_trace};
use crate::text::{Lang, t};

pub(super) fn run(args: &CheckArgs, lang: Lang) -> CommandResult {
    let is_stdin = |path| matches!(Source::of(Some(path)), Source::Stdin);
    if is_stdin(&args.file) && is_stdin(&args.trace) {
        return Err(Failure::Refused(t!(lang, "cli-two-stdins")));
    }
    let search = SearchArgs { puzzle: args.puzzle, case: args.case, ..SearchArgs::default() };
    let scenario = scenario(Some(&args.file), &search, lang)?;
    let (puzzle, _) = search_of(&scenario, lang)?;

    let bytes =
        if is_stdin(&args.trace) { disk::read_stream(io::stdin().lock()) } else { disk::read_file(&args.trace) };
    let refuse = |cause: String| Failure::Refused(format!("{}: {cause}", args.trace.display()));
    let bytes = bytes.map_err(|error| refuse(lang.read_error(&error.into())))?;
    // Only its numbers count, so a stray byte in the program's other output does no harm.
    let trace = check_trace(&puzzle, &decode_lossy(&bytes), args.columns.as_deref());
    let checked = trace.map_err(|error| refuse(lang.trace_error(&puzzle, &error)))?.checked;

    tell(&lang.assumptions(&checked));
    if let Some(warning) = lang.repeats(&checked) {
        tell(&warning);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "{}", lang.check_headline(&checked))?;
    let Some(finding) = Finding::of_check(&checked) else { return Ok(Status::Done) };
    writeln!(out, "{}", lang.finding(&finding))?;
    Ok(Status::Finding)
}
