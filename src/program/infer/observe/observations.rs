//! Makes all the observations about one queue.

use std::collections::BTreeMap;

use itertools::Itertools as _;

use super::missing_axis::missing_axis;
use super::observation::{Observation, Seen};
use super::repeats::repeats;
use crate::program::events::{Event, Events, Op, Run};
use crate::program::infer::inference::Inference;
use crate::program::infer::python_loop::lines_of_loop;
use crate::program::infer::queue::MatchedPop;
use crate::search::{Discipline, EntryId};

/// From this many items on, moving them all at each pop is slow.
const LONG_LIST: u32 = 10_000;
/// A move is one step or a short jump, so it leads past the edge only from a row or a column below this.
const NEAR_EDGE: i64 = 3;

/// What is known about all the queues of a run together.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    /// Whether the program pops some container from the right end, so that a stack beside it is meant as one.
    pub has_real_queue: bool,
    /// Whether no pop of any queue is in doubt.
    pub is_exact: bool,
}

/// The first observation of each kind, in the order of their pops.
pub(crate) fn observe(inference: &Inference, run: &Run, context: Context) -> Vec<Observation> {
    let events = &run.events;
    // Shared rows are seen in the array itself, and not concluded from the events.
    if !context.is_exact {
        return Vec::from_iter(shared_rows(inference, run));
    }
    let mut found = Vec::from_iter(wrong_end(inference, events));
    if !found.is_empty() && context.has_real_queue {
        return Vec::new();
    }

    found.extend(repeats(inference, events));
    found.extend(shared_rows(inference, run));
    found.extend(negative_index(inference, run));
    found.extend(missing_axis(inference, run));
    found.extend(slow_list(inference, events));
    found.retain(|observation| observation.line > 0);
    found.sort_by_key(|observation| observation.pop);
    found
}

/// The first pop from a stack that passes over a shallower entry.
fn wrong_end(inference: &Inference, events: &Events) -> Option<Observation> {
    let replay = &inference.replay;
    let is_stack = match replay.discipline {
        Discipline::Stack => true,
        // Pushes at the front alone may be a 0-1 search in which no move has cost anything yet, and then no depth
        // grows.
        Discipline::Deque => replay.children().all(|child| replay.is_pushed_front(child, events)),
        _ => false,
    };
    if !is_stack {
        return None;
    }
    (0..inference.search_count()).find_map(|search| deeper_first(search, inference, events))
}

fn deeper_first(search: usize, inference: &Inference, events: &Events) -> Option<Observation> {
    let replay = &inference.replay;
    let depths = &inference.depths.of_entry;
    let mut waiting_by_depth = BTreeMap::<u32, u32>::new();
    for index in replay.pops_of(search) {
        for entry in replay.pushed_after(index).filter(|entry| replay.entries_of(search).contains(entry)) {
            *waiting_by_depth.entry(depths[entry as usize]).or_default() += 1;
        }
        let MatchedPop { event, entry } = replay.pops[index as usize];
        let depth = depths[entry as usize];
        waiting_by_depth.entry(depth).and_modify(|count| *count = count.saturating_sub(1));
        waiting_by_depth.retain(|_, count| *count > 0);

        if let Some(&waiting_depth) = waiting_by_depth.keys().next()
            && waiting_depth < depth
        {
            return Some(Observation::at(Seen::DeeperFirst { depth, waiting_depth }, event, index + 1, events));
        }
    }
    None
}

/// The first visited whose rows are one list.
fn shared_rows(inference: &Inference, run: &Run) -> Option<Observation> {
    let events = &run.events;
    let arrays = inference.writes.arrays.iter().enumerate();
    let (search, array) = arrays
        .filter_map(|(search, array)| Some((search, array.as_ref()?)))
        .find(|(_, array)| array.has_shared_rows)?;
    let write = events.between(array.before..events.len()).find(|event| event.object == array.object)?;
    let pop = inference.replay.spans[search].pops_before + 1;
    let first_write = Observation::at(Seen::RowsAreOne, write.id, pop, events);

    // The line to mend is the one that makes the array.
    let name = &inference.visited.as_ref()?.name;
    let makers = (1_u32..).zip(run.source.lines()).filter(|(_, text)| assigns_product(text, name));
    let line = makers.map(|(line, _)| line).min_by_key(|line| line.abs_diff(first_write.line));
    Some(Observation { line: line.unwrap_or(first_write.line), ..first_write })
}

/// Whether a line is like `name = [[0] * m] * n`.
fn assigns_product(line: &str, name: &str) -> bool {
    let Some((target, _)) = line.split_once('=') else { return false };
    target.trim().rsplit('.').next() == Some(name) && line.contains('*')
}

/// The first read of visited or of a board, inside the loop, at a subscript below 0.
fn negative_index(inference: &Inference, run: &Run) -> Option<Observation> {
    let replay = &inference.replay;
    let events = &run.events;
    if events.sites.iter().all(|site| site.op != Op::Negative) {
        return None;
    }

    let body = lines_of_loop(&run.source, inference.line);
    let mut latest_pop = 0;
    for event in events.between(replay.pops[0].event..events.len()) {
        if event.op.is_pop() {
            latest_pop = event.id;
        }
        if event.op != Op::Negative {
            continue;
        }
        let Ok(index) = replay.pops.binary_search_by_key(&latest_pop, |pop| pop.event) else { continue };
        let popped = replay.pops[index].entry;
        let pop = index as u32 + 1;
        let site = &events.sites[event.site];
        // A read after a search's last pop may be outside the loop, as where the answer is printed.
        let is_in_loop = pop < replay.pops_of(replay.search_of(popped)).end || body.contains(&site.line);
        if is_in_loop && is_past_edge(&event, popped, inference, events) {
            let subscripts = event.values.iter().map(|&value| format!("[{}]", events.spelled(value))).join("");
            return Some(Observation::at(Seen::NegativeRead(site.name.clone() + &subscripts), event.id, pop, events));
        }
    }
    None
}

/// Whether a negative `read` comes from a move: it is of visited, or of a grid while the item `popped` is near its
/// edge.
fn is_past_edge(read: &Event<'_>, popped: EntryId, inference: &Inference, events: &Events) -> bool {
    let is_visited = inference.visited.as_ref().is_some_and(|visited| visited.name == events.sites[read.site].name);
    let is_near_edge =
        inference.replay.item(popped).iter().filter_map(|value| value.number()).any(|number| number < NEAR_EDGE);
    is_visited || (read.values.len() > 1 && is_near_edge)
}

/// The first `pop(0)` on a long list.
fn slow_list(inference: &Inference, events: &Events) -> Option<Observation> {
    let replay = &inference.replay;
    for (search, span) in replay.spans.iter().enumerate() {
        for index in replay.pops_of(search) {
            let pop = replay.pops[index as usize].event;
            if events.site_of(pop).op != Op::PopShift {
                continue;
            }
            let pushed = replay.pushed_after(index).end - span.starts.start;
            let length = pushed.saturating_sub(index - span.pops_before);
            if length >= LONG_LIST {
                return Some(Observation::at(Seen::LongShift(length), pop, index + 1, events));
            }
        }
    }
    None
}
