//! The object that `watch --json` prints.

use serde::Serialize;

use crate::program::events::Exit;
use crate::program::infer::{DrawnOn, Seen, Watched};
use crate::program::source::Language;
use crate::study::Mistake;

/// A shell reports a program that a signal has ended with this status plus the signal's number.
const SIGNAL_STATUS_BASE: i32 = 128;

#[derive(Serialize)]
pub(super) struct Json<'a> {
    language: Language,
    output: &'a str,
    /// `None` if the program was stopped.
    status: Option<i32>,
    complete: bool,
    exact: bool,
    searches: Vec<JsonSearch>,
    observations: Vec<JsonObservation>,
}

#[derive(Serialize)]
struct JsonSearch {
    pops: u32,
    pushes: u32,
    visited: Option<String>,
    shape: Option<Vec<u32>>,
    drawn_on: Option<DrawnOn>,
}

#[derive(Serialize)]
struct JsonObservation {
    kind: &'static str,
    line: u32,
    search: usize,
    pop: u32,
}

impl<'a> Json<'a> {
    pub fn of(watched: &'a Watched) -> Self {
        let mut searches = Vec::new();
        let mut observations = Vec::new();
        for (search, summary) in (1..).zip(watched.summaries()) {
            // Right programs queue states twice too, so the format has no such kind.
            let listed =
                summary.observations.iter().filter(|observation| !matches!(observation.seen, Seen::Requeued(_)));
            observations.extend(listed.map(|observation| JsonObservation {
                kind: Mistake::of_seen(&observation.seen).name(),
                line: observation.line,
                search,
                pop: observation.pop,
            }));
            searches.push(JsonSearch {
                pops: summary.pops,
                pushes: summary.pushes,
                visited: summary.visited,
                shape: summary.shape,
                drawn_on: summary.drawn_on,
            });
        }

        let run = &watched.run;
        Self {
            language: run.language,
            output: &run.output,
            status: status_of(&run.exit),
            complete: run.events.are_complete(),
            exact: watched.is_exact(),
            searches,
            observations,
        }
    }
}

fn status_of(exit: &Exit) -> Option<i32> {
    match *exit {
        Exit::Status(code) => Some(code),
        Exit::Signal(signal) => Some(SIGNAL_STATUS_BASE + signal),
        Exit::Running | Exit::TimedOut | Exit::TooMuchOutput | Exit::TooMuchMemory(_) | Exit::Stopped => None,
    }
}
