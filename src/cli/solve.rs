//! `solve` and `trace`.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::args::{SolveArgs, TraceArgs};
use super::input::{Source, scenario, search_of};
use super::{CommandResult, Status, tell};
use crate::program::infer::{Watched, Written};
use crate::puzzle::Axes;
use crate::scenario::{Case, Notice, Scenario, cases};
use crate::search::{Ending, MoveOutcome, Pop, PopOutcome, Recording, Walk};
use crate::text::{Lang, t};

pub(super) fn solve(args: &SolveArgs, lang: Lang) -> CommandResult {
    let (source, search) = (Source::of(args.file.as_deref()), &args.search);
    let bytes = source.bytes(lang)?;
    let mut first = search.read(&bytes).map_err(|error| source.failure(&error, lang))?;
    let has_more = first.notices.extract_if(.., |notice| matches!(notice, Notice::FirstOfCases(_))).count() > 0;
    let first = source.accept(Ok(first), lang)?.scenario;
    if !has_more {
        return solve_one(&search.apply_to(first, lang)?, args, lang);
    }
    // The judge gives these cases together, and wants a line for each. None is printed unless all can be read.
    let cases = cases(&bytes, search.kind());
    let load = |case: &Case| case.load(search.kind()).map_err(|error| source.failure(&error, lang));
    cases.iter().try_for_each(|case| load(case).map(drop))?;
    cases.iter().try_fold(Status::Done, |status, case| {
        Ok(status.max(solve_one(&search.apply_to(load(case)?.scenario, lang)?, args, lang)?))
    })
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
        writeln!(out, "{}", moves.iter().map(|step| step.letter).collect::<String>())?;
    }
    Ok(status(ending, lang))
}

pub(super) fn trace(args: &TraceArgs, lang: Lang) -> CommandResult {
    let scenario = scenario(args.file.as_deref(), &args.search, lang)?;
    if let Some(program) = scenario.program() {
        return trace_run(&Watched::new(program.run.clone(), &program.overrides), args, lang);
    }
    let (puzzle, settings) = search_of(&scenario, lang)?;
    let (mut search, mut out) = (Walk::new(&puzzle, settings), BufWriter::new(io::stdout().lock()));
    for (number, pop) in (1..).zip(std::iter::from_fn(|| search.next_pop())) {
        if args.json {
            serde_json::to_writer(&mut out, &JsonPop::new(number, &pop, puzzle.axes())).map_err(io::Error::from)?;
        } else {
            write!(out, "{}", pop.entry.depth)?;
            puzzle.axes().coords(pop.entry.state).0.iter().try_for_each(|value| write!(out, " {value}"))?;
        }
        writeln!(out)?;
    }
    out.flush()?;
    Ok(status(search.ending(), lang))
}

/// A run's moves are not known, so a JSON line has none.
fn trace_run(watched: &Watched, args: &TraceArgs, lang: Lang) -> CommandResult {
    let (states, mut out) = (watched.spelled_states().collect::<Vec<_>>(), BufWriter::new(io::stdout().lock()));
    for (pop, (entry, depth)) in (1..).zip(watched.pops()) {
        let state = &states[entry as usize];
        if args.json {
            let value = |word: &str| word.parse::<i64>().map_or_else(|_| word.into(), serde_json::Value::from);
            let line = JsonRunPop {
                pop,
                depth,
                state: state.split(' ').map(value).collect(),
                waiting: args.detail.then(|| watched.waiting_after(pop)),
                writes: args.detail.then(|| watched.writes_in(pop).collect()),
            };
            serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            writeln!(out, "{depth} {}", state.replace(char::is_control, "?"))?;
        }
    }
    out.flush()?;
    if let Some(doubt) = watched.doubts().first() {
        tell(&lang.doubt(doubt));
    }
    Ok(Status::Done)
}

#[derive(Serialize)]
struct JsonRunPop<'a> {
    pop: u32,
    depth: u32,
    state: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    writes: Option<Vec<Written<'a>>>,
}

fn status(ending: Option<Ending>, lang: Lang) -> Status {
    let Some(Ending::GaveUp { entries }) = ending else { return Status::Done };
    tell(&t!(lang, "ending-gave-up", entries = lang.count(entries)));
    Status::Finding
}

#[derive(Serialize)]
struct JsonPop {
    pop: u32,
    depth: u32,
    state: Vec<i64>,
    /// The `PopOutcome`, under the key that scripts already read.
    fate: &'static str,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: char,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl JsonPop {
    fn new(number: u32, pop: &Pop, axes: &Axes) -> Self {
        let coords = |state| axes.coords(state).0.to_vec();
        let moves = pop.attempts.iter().map(|attempt| {
            let (outcome, reason) = match attempt.outcome {
                MoveOutcome::Queued(_) => ("queued", None),
                MoveOutcome::Seen(_) | MoveOutcome::NeverPopped(_) => ("visited", None),
                MoveOutcome::Refused(refusal) => ("refused", Some(refusal.name)),
                MoveOutcome::Wins => ("wins", None),
            };
            JsonMove { r#move: attempt.step.letter, outcome, state: attempt.outcome.state().map(coords), reason }
        });
        let fate = match pop.outcome {
            PopOutcome::Expanded => "expanded",
            PopOutcome::Goal => "goal",
            PopOutcome::AtLimit => "at-limit",
            PopOutcome::PastBest => "past-best",
            PopOutcome::Outdated => "outdated",
        };
        Self { pop: number, depth: pop.entry.depth, state: coords(pop.entry.state), fate, moves: moves.collect() }
    }
}
