//! The indexes of the arrays that are drawn, and of the output.

use itertools::Itertools as _;

use crate::program::events::{EventId, Events, Exit, Op, Overrides, Run, Site};
use crate::program::infer::board::{BoardSource, LiveBoard};
use crate::program::infer::inference::Inference;
use crate::program::infer::visited::{ArrayLog, written_names};

/// More arrays than this beside visited would leave none readable.
pub(crate) const MAX_BESIDE: usize = 3;

/// All that is needed to tell what the program's arrays hold at any pop, and what it has printed.
#[derive(Default)]
pub(crate) struct Contents {
    pub visited: Option<ArrayLog>,
    /// The names of the other arrays and maps that the loop writes.
    pub others: Vec<String>,
    pub beside: Vec<(String, ArrayLog)>,
    pub board: Option<LiveBoard>,
    /// Each event that tells how much has been printed. `None` if the probe could not follow the output.
    pub printed: Option<Vec<EventId>>,
}

impl Contents {
    pub fn new(inference: &Inference, run: &Run, board: Option<LiveBoard>, overrides: &Overrides) -> Self {
        let events = &run.events;
        let visited = inference.log_of_visited(run);
        let others = other_names(inference, events);
        let board_name = match board.as_ref().map(|board| &board.source) {
            Some(BoardSource::Written(log)) => Some(log.name(0, events)),
            Some(BoardSource::Read(_)) | None => None,
        };
        let wanted = overrides.beside.clone().unwrap_or_else(|| usual_beside(inference, &others, board_name));
        let shown = wanted.into_iter().filter(|name| others.contains(name)).take(MAX_BESIDE);
        let beside = shown.map(|name| (name.clone(), inference.log_of(&name, EventId::MAX, run))).collect();
        Self { visited, others, beside, board, printed: printed(run) }
    }
}

/// The names of the arrays and maps other than visited that the loop writes.
fn other_names(inference: &Inference, events: &Events) -> Vec<String> {
    // Looking at the sites first saves most programs a walk through all their events.
    let is_visited = |site: &Site| inference.visited.as_ref().is_some_and(|visited| visited.has_name(&site.name));
    let may_be_other = |site: &Site| site.op.has_value() && (inference.shares_lines || !is_visited(site));
    if !events.sites.iter().any(may_be_other) {
        return Vec::new();
    }

    let writes = &inference.writes;
    written_names(events, |write| {
        !writes.objects.contains(&write.object)
            && !inference.may_be_row(write, events)
            && writes.turns.is_in_loop(write.id, &inference.replay)
    })
}

/// The one array to show beside visited unless the user chooses: the other half of visited, the visited of the search
/// from the other end, or else the numbers that go with flags.
fn usual_beside(inference: &Inference, others: &[String], board: Option<&str>) -> Vec<String> {
    let mut names = Vec::from_iter(&inference.other_half);
    if inference.shares_lines {
        names.extend(others.first());
    }
    if inference.visited.as_ref().is_none_or(|visited| visited.holds_flags) {
        let numbers = inference.candidates.iter().filter(|other| !other.holds_flags && other.is_indexed_by_item());
        names.extend(numbers.map(|other| &other.name));
    }
    let first = names.into_iter().find(|name| others.contains(name) && Some(name.as_str()) != board);
    Vec::from_iter(first.cloned())
}

/// The events that tell how much has been printed. `None` unless they account for all the output.
fn printed(run: &Run) -> Option<Vec<EventId>> {
    let events = run.events.iter().filter(|event| event.op == Op::Printed).collect_vec();
    let total = events.last()?.values.first()?.number()?;
    // A program may print in ways that its probe does not count. Output that is cut at the limit is still a prefix.
    let is_all = total == run.output.len() as i64 || matches!(run.exit, Exit::Running | Exit::TooMuchOutput);
    is_all.then(|| events.iter().map(|event| event.id).collect())
}
