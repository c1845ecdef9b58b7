//! `trace` prints a line for each pop, as numbers or as JSON.

use std::io::{self, BufWriter, Write as _};

use serde::Serialize;

use super::args::TraceArgs;
use super::input::{scenario_to_run, search_of};
use super::solve::status;
use super::{CommandResult, Status, tell};
use crate::program::infer::{Watched, Written};
use crate::puzzle::{Axes, StateId};
use crate::search::{Attempt, MoveOutcome, Pop, PopOutcome, Walk};
use crate::text::Lang;

pub(super) fn run(args: &TraceArgs, lang: Lang) -> CommandResult {
    let scenario = scenario_to_run(args.file.as_deref(), &args.search, lang)?;
    if let Some(program) = scenario.program() {
        return trace_run(&Watched::new(program.run.clone(), &program.overrides), args, lang);
    }
    let (puzzle, settings) = search_of(&scenario, lang)?;
    let mut search = Walk::new(&puzzle, settings);
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, pop) in (1..).zip(std::iter::from_fn(|| search.next_pop())) {
        if args.json {
            serde_json::to_writer(&mut out, &JsonPop::new(number, &pop, puzzle.axes())).map_err(io::Error::from)?;
        } else {
            write!(out, "{}", pop.entry.depth)?;
            for &value in &puzzle.axes().coords(pop.entry.state).0 {
                match puzzle.axes().vertex_names() {
                    Some(names) => write!(out, " {}", names.of_value(value).replace(char::is_control, "?"))?,
                    None => write!(out, " {value}")?,
                }
            }
        }
        writeln!(out)?;
    }
    out.flush()?;
    Ok(status(search.ending(), lang))
}

/// Traces a watched run. Its moves are not known, so a JSON line has none.
fn trace_run(watched: &Watched, args: &TraceArgs, lang: Lang) -> CommandResult {
    let states: Vec<_> = watched.spelled_states().collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for (pop, (entry, depth)) in (1..).zip(watched.pops()) {
        let state = &states[entry as usize];
        if args.json {
            let line = JsonRunPop {
                pop,
                depth,
                state: state.split(' ').map(number_or_text).collect(),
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

fn number_or_text(word: &str) -> serde_json::Value {
    match word.parse::<i64>() {
        Ok(number) => number.into(),
        Err(_) => word.into(),
    }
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

#[derive(Serialize)]
struct JsonPop {
    pop: u32,
    depth: u32,
    state: JsonState,
    /// The `PopOutcome`, under the key that scripts already read.
    fate: &'static str,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: char,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<JsonState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonState {
    Numbers(Vec<i64>),
    /// As the input spells it.
    Vertex([serde_json::Value; 1]),
}

impl JsonState {
    fn new(state: StateId, axes: &Axes) -> Self {
        match axes.vertex_names() {
            Some(names) => Self::Vertex([number_or_text(&names.of(state))]),
            None => Self::Numbers(axes.coords(state).0.to_vec()),
        }
    }
}

impl JsonPop {
    fn new(number: u32, pop: &Pop, axes: &Axes) -> Self {
        let fate = match pop.outcome {
            PopOutcome::Expanded => "expanded",
            PopOutcome::Goal => "goal",
            PopOutcome::AtLimit => "at-limit",
            PopOutcome::PastBest => "past-best",
            PopOutcome::Outdated => "outdated",
        };
        Self {
            pop: number,
            depth: pop.entry.depth,
            state: JsonState::new(pop.entry.state, axes),
            fate,
            moves: pop.attempts.iter().map(|attempt| JsonMove::new(attempt, axes)).collect(),
        }
    }
}

impl JsonMove {
    fn new(attempt: &Attempt, axes: &Axes) -> Self {
        let (outcome, reason) = match attempt.outcome {
            MoveOutcome::Queued(_) => ("queued", None),
            MoveOutcome::Seen(_) | MoveOutcome::NeverPopped(_) => ("visited", None),
            MoveOutcome::Refused(refusal) => ("refused", Some(refusal.name)),
            MoveOutcome::Wins => ("wins", None),
        };
        let state = attempt.outcome.state().map(|state| JsonState::new(state, axes));
        Self { r#move: attempt.step.letter, outcome, state, reason }
    }
}
