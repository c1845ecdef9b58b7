//! Some programs never push their start: they mark it, queue its neighbours, and only then pop for the first time. The
//! search is the same, so it gets the push and the pop that it lacks.

use itertools::Itertools as _;

use super::inference::Inference;
use super::python_loop::indent;
use super::visited::Subscript;
use crate::program::events::{EventId, Events, Op, Run, Site, SiteId, Value};

struct Start {
    before: EventId,
    mark: EventId,
    pop_site: SiteId,
    queue: u32,
    item: Vec<Value>,
}

/// `None` if every start is pushed.
pub(super) fn added(queues: &[Inference], run: &Run) -> Option<Events> {
    let events = &run.events;
    let of_queue = |queue| (0..Inference::search_count(queue)).filter_map(move |search| find(queue, search, events));
    let starts = queues.iter().filter(|queue| pushes_before_it_pops(queue, run)).flat_map(of_queue);
    let mut starts = starts.sorted_by_key(|start| start.before).peekable();
    let first = starts.peek()?;
    let name = events.sites[first.pop_site].name.clone();
    let push = Site { op: Op::PushBack, line: events.site_of(first.mark).line, name, labels: Vec::new() };
    let mut push_site = None;
    Some(events.rearranged(0..events.len(), |id, copy| {
        let Some(start) = starts.next_if(|start| start.before <= id) else { return };
        push_site = push_site.or_else(|| copy.add_site(push.clone()));
        for site in push_site.into_iter().chain([start.pop_site]) {
            copy.push(site, start.queue, &start.item);
        }
    }))
}

/// Whether the line that pushes the first item pushes children too, and stands above the pop in the same loop.
fn pushes_before_it_pops(queue: &Inference, run: &Run) -> bool {
    let (replay, events) = (&queue.replay, &run.events);
    let site = |entry: u32| events.get(replay.pushes[entry as usize].event).site;
    let push_line = replay.push_site(0, events).line;
    let up_to_pop = run.source.lines().take(queue.line as usize).skip(push_line.saturating_sub(1) as usize);
    let indents = up_to_pop.filter_map(indent).collect_vec();
    let stays_in_loop = indents.last().is_some_and(|of_pop| indents.iter().all(|indent| indent >= of_pop));
    stays_in_loop && replay.fields.len() == 1 && replay.children().any(|child| site(child) == site(0))
}

/// The start is the cell that a line of its own has marked last before the first push.
fn find(queue: &Inference, search: usize, events: &Events) -> Option<Start> {
    let replay = &queue.replay;
    let first = replay.spans[search].starts.start;
    let first_push = events.get(replay.pushes[first as usize].event);
    let first_mark = events.get(queue.mark_of(first)?);
    let before = first_mark.id.min(first_push.id);
    let since = replay.pops_of(search).start.checked_sub(1).map_or(0, |pop| replay.pops[pop as usize].event);
    let mut marks =
        events.between(since..before).rev().filter(|event| event.op.is_mark() && event.object == first_mark.object);
    let mark = marks.next().filter(|mark| mark.site != first_mark.site)?;
    if marks.any(|other| other.site == mark.site) {
        return None;
    }

    let formula = &queue.visited.as_ref()?.formula;
    let value = |field: usize| {
        let subscript = formula.iter().zip(mark.key()).find(|(subscript, _)| **subscript == Subscript::Field(field, 0));
        let depth = || Value::of(replay.item(first)[field].number().filter(|_| queue.depths.field == Some(field))? - 1);
        subscript.map(|(_, &value)| value).or_else(depth)
    };
    let item = (0..replay.width).map(value).collect::<Option<_>>()?;
    let pop_site = events.get(replay.pops[replay.pops_of(search).start as usize].event).site;
    Some(Start { before, mark: mark.id, pop_site, queue: first_push.object, item })
}
