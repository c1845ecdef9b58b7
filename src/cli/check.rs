use std::io::{self, Write as _};

use super::args::{CheckArgs, SearchArgs};
use super::input::{Source, or_refuse, scenario};
use super::{CommandResult, Failure, Status, tell};
use crate::puzzle::Puzzle;
use crate::scenario::{decode, disk};
use crate::study::check_trace;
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
    let puzzle = or_refuse(Puzzle::new(&scenario.board), scenario.kind(), lang)?;

    let refused = |message| Failure::Refused(format!("{}: {message}", args.trace.display()));
    let bytes =
        if is_stdin(&args.trace) { disk::read_stream(io::stdin().lock()) } else { disk::read_file(&args.trace) };
    let text =
        bytes.and_then(|bytes| Ok(decode(&bytes)?.into_owned())).map_err(|error| refused(lang.read_error(&error)))?;
    let checked = check_trace(&puzzle, &text, args.columns.as_deref())
        .map_err(|error| refused(lang.trace_error(&puzzle, &error)))?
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
