//! `solve` prints the answer that a judge expects.

use std::io::{self, Write as _};

use super::args::SolveArgs;
use super::input::{Source, search_of};
use super::{CommandResult, Status, tell};
use crate::puzzle::{Move, Puzzle};
use crate::scenario::{Case, Notice, Scenario, cases};
use crate::search::{Ending, Recording, Walk};
use crate::text::{Lang, t};

pub(super) fn run(args: &SolveArgs, lang: Lang) -> CommandResult {
    let source = Source::of(args.file.as_deref());
    let bytes = source.bytes(lang)?;
    let mut first = args.search.read(&bytes).map_err(|error| source.failure(&error, lang))?;

    // Every case is solved, so the notice that only the first was read would be wrong.
    let is_about_cases = |notice: &Notice| matches!(notice, Notice::FirstOfCases(_));
    let has_more_cases = first.notices.iter().any(is_about_cases);
    first.notices.retain(|notice| !is_about_cases(notice));
    let first = source.accept(Ok(first), lang)?.scenario;

    if has_more_cases {
        solve_cases(&source, &bytes, args, lang)
    } else {
        solve_one(&args.search.apply_to(first.without_opening_mistake(), lang)?, args, lang)
    }
}

/// Prints a line for each of the cases that the judge gives together. None is printed unless all can be read.
fn solve_cases(source: &Source<'_>, bytes: &[u8], args: &SolveArgs, lang: Lang) -> CommandResult {
    let kind = args.search.kind();
    let cases = cases(bytes, kind);
    let load = |case: &Case| case.load(kind).map_err(|error| source.failure(&error, lang));
    for case in &cases {
        load(case)?;
    }

    let mut worst = Status::Done;
    for case in &cases {
        let scenario = args.search.apply_to(load(case)?.scenario, lang)?;
        worst = worst.max(solve_one(&scenario, args, lang)?);
    }
    Ok(worst)
}

fn solve_one(scenario: &Scenario, args: &SolveArgs, lang: Lang) -> CommandResult {
    let (puzzle, settings) = search_of(scenario, lang)?;
    // Only a path needs the search to be remembered.
    let (ending, moves) = if args.path {
        let mut recording = Recording::new(&puzzle, settings);
        recording.advance(u32::MAX);
        (recording.ending(), recording.solution())
    } else {
        (Some(Walk::new(&puzzle, settings).finish()), None)
    };
    let mut out = io::stdout().lock();
    if let Some(answer) = ending.and_then(|ending| ending.answer(puzzle.schema())) {
        writeln!(out, "{}", puzzle.schema().printed(answer))?;
    }
    if let Some(moves) = moves {
        writeln!(out, "{}", spelled_path(&puzzle, &moves))?;
    }
    Ok(status(ending, lang))
}

/// A letter for each move, or on a graph each vertex from the start on.
fn spelled_path(puzzle: &Puzzle, moves: &[Move]) -> String {
    let Some(board) = &puzzle.board().graph else { return moves.iter().map(|step| step.letter).collect() };
    let vertices = std::iter::once(board.start()).chain(moves.iter().filter_map(|edge| edge.vertex));
    itertools::join(vertices.map(|vertex| board.graph.names().of(vertex)), " ")
}

/// A search that gave up is a finding, and the user is told so.
pub(super) fn status(ending: Option<Ending>, lang: Lang) -> Status {
    let Some(Ending::GaveUp { entries }) = ending else { return Status::Done };
    tell(&t!(lang, "ending-gave-up", entries = lang.count(entries)));
    Status::Finding
}
