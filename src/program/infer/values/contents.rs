//! The indexes of the arrays that are drawn, and of the output.

use itertools::Itertools as _;

use crate::program::events::{EventId, Exit, Op, Overrides, Run, Site};
use crate::program::infer::board::{BoardSource, LiveBoard};
use crate::program::infer::inference::Inference;
use crate::program::infer::visited::{ArrayLog, written_names};

/// More arrays than this beside visited would leave none readable.
pub(crate) const MAX_BESIDE: usize = 3;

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
        let (events, writes) = (&run.events, &inference.writes);
        let visited = inference.log_of_visited(run);
        let is_other = |site: &Site| {
            site.op.has_value()
                && (inference.shares_lines || inference.visited.as_ref().is_none_or(|own| !own.has_name(&site.name)))
        };
        let others = if events.sites.iter().any(is_other) {
            written_names(events, |write| {
                !writes.objects.contains(&write.object)
                    && !inference.may_be_row(write, events)
                    && writes.turns.is_in_loop(write.id, &inference.replay)
            })
        } else {
            Vec::new()
        };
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

/// The other half of visited, or the visited of the search from the other end. Else the numbers that go with flags.
fn usual_beside(inference: &Inference, others: &[String], board: Option<&str>) -> Vec<String> {
    let has_numbers = inference.visited.as_ref().is_some_and(|visited| !visited.holds_flags);
    let numbers =
        inference.candidates.iter().filter(|each| !has_numbers && !each.holds_flags && each.is_indexed_by_item());
    let from_other_end = others.first().filter(|_| inference.shares_lines);
    let mut names = inference.other_half.iter().chain(from_other_end).chain(numbers.map(|each| &each.name));
    Vec::from_iter(names.find(|name| others.contains(name) && Some(name.as_str()) != board).cloned())
}

fn printed(run: &Run) -> Option<Vec<EventId>> {
    let events = run.events.iter().filter(|event| event.op == Op::Printed).collect_vec();
    let total = events.last()?.values.first()?.number()?;
    // A program may print in ways that its probe does not count. Output that is cut at the limit is still a prefix.
    let is_all = total == run.output.len() as i64 || matches!(run.exit, Exit::Running | Exit::TooMuchOutput);
    is_all.then(|| events.iter().map(|event| event.id).collect())
}
