//! Finds a field of the item that changes and decides which moves are made, yet has no say in what counts as seen.

use itertools::Itertools as _;

use super::conditions::steers_pushes;
use super::observation::{Observation, Seen};
use crate::program::events::{Events, Run};
use crate::program::infer::inference::Inference;
use crate::program::infer::queue::{Push, Replay};
use crate::program::infer::visited::VisitedCandidate;
use crate::search::Discipline;

/// A visited with this many subscripts from the item has a row and a column, and so is of a grid.
const GRID_SUBSCRIPTS: usize = 2;
/// More fields than this outside visited are data that the item carries along.
const MAX_OTHER_FIELDS: usize = 5;

/// The first push at which such a field changes.
pub(super) fn missing_axis(inference: &Inference, run: &Run) -> Option<Observation> {
    let replay = &inference.replay;
    let fields = suspect_fields(inference, run);
    if fields.is_empty() {
        return None;
    }

    for child in replay.children() {
        let item = replay.item(child);
        let parent = replay.item(replay.parent(child));
        if let Some(&field) =
            fields.iter().find(|&&field| item[field] != parent[field] && item[field].number().is_some())
        {
            let seen = Seen::FieldIsNoSubscript(inference.field_names[field].clone());
            let Push { event: push, pops_before: pop } = replay.pushes[child as usize];
            return Some(Observation::at(seen, inference.mark_of(child).unwrap_or(push), pop, &run.events));
        }
    }
    None
}

/// The fields that are tested on the way to a push, and are neither the depth, nor the parent, nor in visited.
fn suspect_fields(inference: &Inference, run: &Run) -> Vec<usize> {
    let replay = &inference.replay;
    let Some(visited) = &inference.visited else { return Vec::new() };
    // On a graph, or in a search with costs, what an item carries is nearly always a cost.
    let is_plain_grid_search = visited.known_subscripts() >= GRID_SUBSCRIPTS
        && inference.other_half.is_none()
        && replay.discipline == Discipline::Queue;
    if !is_plain_grid_search {
        return Vec::new();
    }

    let mut fields = inference.state_fields();
    fields.retain(|&field| !visited.uses(field));
    if fields.len() > MAX_OTHER_FIELDS {
        return Vec::new();
    }
    // Where visited keeps a field as its value, that is a cost, and a state is queued again when it is cheaper.
    if !inference.writes.holds_flags && fields.iter().any(|&field| is_kept_in_visited(field, inference, &run.events)) {
        return Vec::new();
    }

    let push_lines = replay.lines_pushing_children(&run.events).unique().collect_vec();
    let steers = |name: &String| steers_pushes(name, &run.source, inference.line, &push_lines);
    fields
        .retain(|&field| !tells_parent(field, visited, replay) && inference.field_names.get(field).is_some_and(steers));
    fields
}

/// Whether each mark writes this field of its item, with either sign.
fn is_kept_in_visited(field: usize, inference: &Inference, events: &Events) -> bool {
    let replay = &inference.replay;
    let kept = |child| inference.number_marked(child, events);
    let size = |child| replay.item(child)[field].number().map(i64::abs);
    replay.children().all(|child| kept(child).is_none_or(|kept| Some(kept.abs()) == size(child)))
        && replay.children().any(|child| kept(child).is_some())
}

/// Whether this field of each child repeats a subscript of its parent.
fn tells_parent(field: usize, visited: &VisitedCandidate, replay: &Replay) -> bool {
    (0..replay.width).filter(|&other| visited.uses(other)).any(|other| {
        replay.children().all(|child| replay.item(child)[field] == replay.item(replay.parent(child))[other])
    })
}
