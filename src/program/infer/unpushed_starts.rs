//! Some programs never push their start: they mark it, queue its neighbours, and only then pop for the first time. The
//! search is the same, so it gets the push and the pop that it lacks.

use itertools::Itertools as _;

use super::inference::Inference;
use super::python_loop::indent;
use super::visited::Subscript;
use crate::program::events::{EventId, Events, Op, Run, Site, SiteId, Value};

/// A start that the program marks and never pushes.
struct Start {
    /// The event in front of which its push and its pop belong.
    before: EventId,
    mark: EventId,
    pop_site: SiteId,
    /// The container that it is pushed to.
    queue: u32,
    item: Vec<Value>,
}

/// A copy of the run's events with a push and a pop for each such start. `None` if every start is pushed.
pub(super) fn added(queues: &[Inference], run: &Run) -> Option<Events> {
    let events = &run.events;
    let mut starts = Vec::new();
    for queue in queues.iter().filter(|queue| pushes_before_it_pops(queue, run)) {
        starts.extend((0..queue.search_count()).filter_map(|search| find(queue, search, events)));
    }
    starts.sort_by_key(|start| start.before);

    let first = starts.first()?;
    let name = events.sites[first.pop_site].name.clone();
    let push = Site { op: Op::PushBack, line: events.site_of(first.mark).line, name, labels: Vec::new() };
    let mut push_site = None;
    let mut starts = starts.into_iter().peekable();
    Some(events.rearranged(0..events.len(), |id, copy| {
        let Some(start) = starts.next_if(|start| start.before <= id) else { return };
        push_site = push_site.or_else(|| copy.add_site(push.clone()));
        if let Some(site) = push_site {
            copy.push(site, start.queue, &start.item);
        }
        copy.push(start.pop_site, start.queue, &start.item);
    }))
}

/// Whether the line that pushes the first item pushes children too, and stands above the pop in the same loop.
fn pushes_before_it_pops(queue: &Inference, run: &Run) -> bool {
    let replay = &queue.replay;
    let site = |entry: u32| run.events.get(replay.pushes[entry as usize].event).site;
    let push_line = replay.push_site(0, &run.events).line;
    let up_to_pop = run.source.lines().take(queue.line as usize).skip(push_line.saturating_sub(1) as usize);
    let indents = up_to_pop.filter_map(indent).collect_vec();
    let stays_in_loop = indents.last().is_some_and(|of_pop| indents.iter().all(|indent| indent >= of_pop));
    stays_in_loop && replay.fields.len() == 1 && replay.children().any(|child| site(child) == site(0))
}

/// The start of a search is the cell that a line of its own has marked last before the first push.
fn find(queue: &Inference, search: usize, events: &Events) -> Option<Start> {
    let replay = &queue.replay;
    let first = replay.spans[search].starts.start;
    let first_push = events.get(replay.pushes[first as usize].event);
    let first_mark = events.get(queue.mark_of(first)?);
    let first_pop = replay.pops_of(search).start;

    let before = first_mark.id.min(first_push.id);
    let since = first_pop.checked_sub(1).map_or(0, |pop| replay.pops[pop as usize].event);
    let mut marks =
        events.between(since..before).rev().filter(|event| event.op.is_mark() && event.object == first_mark.object);
    let mark = marks.next().filter(|mark| mark.site != first_mark.site)?;
    // A line that writes several cells fills the array, or marks its walls.
    if marks.any(|other| other.site == mark.site) {
        return None;
    }

    let child = replay.item(first);
    let item = (0..replay.width).map(|field| field_of_start(field, mark.key(), child, queue)).collect::<Option<_>>()?;
    let pop_site = events.get(replay.pops[first_pop as usize].event).site;
    Some(Start { before, mark: mark.id, pop_site, queue: first_push.object, item })
}

/// A field of the start's item: a subscript of the `cell` that it marks, or a depth one less than that of its `child`.
fn field_of_start(field: usize, cell: &[Value], child: &[Value], queue: &Inference) -> Option<Value> {
    for (&subscript, &value) in queue.visited.as_ref()?.formula.iter().zip(cell) {
        if subscript == Subscript::Field(field, 0) {
            return Some(value);
        }
    }
    if queue.depths.field == Some(field) { Value::of(child[field].number()? - 1) } else { None }
}
