//! Names a queue and the fields of its items, and chooses its visited.

use itertools::Itertools as _;

use super::queue::{QueueEvents, Replay};
use super::visited::{VisitedCandidate, candidates};
use crate::program::events::{EventId, Events, Overrides};

/// The outcome of the vote on one queue's visited. It goes by a sample, and so costs little however long the run is.
pub(super) struct Vote {
    /// The queue's variable, and the line of its first pop.
    pub name: String,
    pub line: u32,
    pub field_names: Vec<String>,
    /// The likeliest first.
    pub candidates: Vec<VisitedCandidate>,
    /// The one that the user has chosen, or else the likeliest.
    pub visited: Option<VisitedCandidate>,
}

impl Vote {
    /// `replay` must have a pop.
    pub fn on(queue: &QueueEvents, replay: &Replay, events: &Events, overrides: &Overrides) -> Self {
        let line = events.site_of(queue.pops[0]).line;
        // Lines that serve two queues know both by one name.
        let name = events.site_of(if queue.shares_lines { queue.pushes[0] } else { queue.pops[0] }).name.clone();
        let field_names = field_names(queue, replay, events);
        let candidates = candidates::candidates(replay, events, &field_names);
        let chosen = if overrides.may_mean(&name, line) { overrides.visited.as_ref() } else { None };
        let visited =
            candidates.iter().find(|candidate| Some(&candidate.name) == chosen).or(candidates.first()).cloned();
        Self { name, line, field_names, candidates, visited }
    }
}

/// The names that the pop gives the fields, or else a push. Each of several queues in step lends its own name.
fn field_names(queue: &QueueEvents, replay: &Replay, events: &Events) -> Vec<String> {
    let names = if queue.partners.is_empty() {
        let tried = [queue.pops[0], queue.pushes[0], queue.pushes[queue.pushes.len() - 1]];
        let is_labelled = |&id: &EventId| events.site_of(id).labels.len() == events.get(id).values.len();
        let Some(event) = tried.into_iter().find(is_labelled) else { return Vec::new() };
        replay.fields[0].names(&events.site_of(event).labels)
    } else {
        queue.parts().map(|part| events.site_of(part.pops[0]).name.clone()).unique().collect()
    };
    if names.len() == replay.width { names } else { Vec::new() }
}
