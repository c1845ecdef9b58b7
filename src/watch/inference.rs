//! All that is worked out about one queue.

use itertools::Itertools as _;

use super::depths::Depths;
use super::events::{EventId, Events, Op, Site};
use super::queues::{self, QueueEvents};
use super::replay::Replay;
use super::subscripts::Key;
use super::visited::{self, MarkTiming, VisitedCandidate};
use super::writes::Writes;
use crate::search::EntryId;

#[derive(Default)]
pub(super) struct Inference {
    pub replay: Replay,
    /// The queue's variable, and the line of its first pop.
    pub name: String,
    pub line: u32,
    /// Empty if the program gives the item's fields no names.
    pub field_names: Vec<String>,
    /// The names of all that could be visited.
    pub candidates: Vec<String>,
    pub visited: Option<VisitedCandidate>,
    pub writes: Writes,
    pub depths: Depths,
}

/// One for each queue that searches. `chosen` gives the user's own choice of visited, for the queue popped at a line.
pub(super) fn infer<'a>(events: &Events, chosen: impl Fn(u32) -> Option<&'a str>) -> Vec<Inference> {
    /// More loops than this are no program that a learner wrote.
    const MAX_QUEUES: usize = 32;
    let replayed = queues::find(events).into_iter().take(MAX_QUEUES).map(|queue| (Replay::new(&queue, events), queue));
    let (searches, idle): (Vec<_>, Vec<_>) = replayed
        .filter(|(replay, _)| !replay.pops.is_empty())
        .partition(|(replay, _)| replay.children().next().is_some());
    // A search whose start has no way out pushes nothing more, but it is all that there is to show.
    let is_real_queue =
        |(_, queue): &(_, QueueEvents)| !matches!(events.site_of(queue.pops[0]).op, Op::PopNext | Op::PopBack);
    let shown = if searches.is_empty() { idle.into_iter().filter(is_real_queue).collect() } else { searches };
    shown.into_iter().map(|(replay, queue)| Inference::new(replay, &queue, events, &chosen)).collect()
}

impl Inference {
    fn new<'a>(replay: Replay, queue: &QueueEvents, events: &Events, chosen: impl Fn(u32) -> Option<&'a str>) -> Self {
        let Site { name, line, .. } = events.site_of(queue.pops[0]).clone();
        let field_names = field_names(queue, replay.width, events);
        let all = visited::candidates(&replay, events, &field_names);
        let visited = all.iter().find(|each| Some(each.name.as_str()) == chosen(line)).or(all.first()).cloned();
        let writes = visited.as_ref().map_or_else(Writes::default, |visited| Writes::find(visited, &replay, events));
        let written = |entry: EntryId| events.get((*writes.marks.get(entry as usize)?)?).written()?.number();
        let depths =
            Depths::find(&replay, events, |field| visited.as_ref().is_some_and(|each| each.uses(field)), written);
        let candidates = all.into_iter().map(|each| each.name).collect();
        Self { replay, name, line, field_names, candidates, visited, writes, depths }
    }

    /// `Some` if a state is a cell of visited. If not, a state is the item without its depth.
    pub fn array(&self) -> Option<&VisitedCandidate> {
        // Where the item does not give its cell, its mark does.
        let has_cells = |visited: &VisitedCandidate| visited.is_indexed_by_item() || self.writes.has_marked_all;
        self.visited.as_ref().filter(|visited| visited.op == Op::Write && has_cells(visited))
    }

    /// Of the array in the search with this index, or else in the first that has one. `None` if they are not known,
    /// as for a pointer.
    pub fn extents(&self, search: usize) -> Option<&[u32]> {
        let array = self.writes.arrays.get(search)?.as_ref().or(self.writes.first_array.as_ref())?;
        Some(array.extents.as_slice()).filter(|extents| !extents.contains(&0))
    }

    pub fn loop_lines(&self, events: &Events) -> (u32, u32) {
        let pushes = self.replay.children().take(1000).map(|child| self.replay.push_site(child, events).line);
        pushes.fold((self.line, self.line), |(first, last), line| (first.min(line), last.max(line)))
    }

    pub fn marks_on_pop(&self) -> bool {
        self.visited.as_ref().is_some_and(|visited| visited.timing == MarkTiming::AfterPop)
    }

    pub fn mark_of(&self, entry: EntryId) -> Option<EventId> {
        *self.writes.marks.get(entry as usize)?
    }

    /// The fields of the item other than its depth.
    pub fn state_fields(&self) -> Vec<usize> {
        (0..self.replay.width).filter(|&field| Some(field) != self.depths.field).collect()
    }

    /// The values of each entry's state, in the program's order.
    pub fn states<'a>(&'a self, events: &'a Events) -> impl Iterator<Item = Key> + Clone {
        use itertools::Either::{Left, Right};
        match self.array() {
            Some(visited) => Left(self.writes.keys(visited, &self.replay, events)),
            None => Right(self.items()),
        }
    }

    /// Each entry's item without its depth.
    pub fn items(&self) -> impl Iterator<Item = Key> + Clone {
        let fields = self.state_fields();
        self.replay.entries().map(move |entry| fields.iter().map(|&field| self.replay.item(entry)[field]).collect())
    }

    /// A name for each value of a state.
    pub fn state_names(&self) -> Vec<String> {
        let named = |field: usize| self.field_names.get(field).cloned();
        let names = match self.array() {
            Some(visited) => {
                let subscripts = visited.formula.iter().enumerate();
                let of_field = |subscript: &super::subscripts::Subscript| {
                    named(subscript.field().filter(|_| subscript.is_plain())?)
                };
                subscripts
                    .map(|(place, subscript)| of_field(subscript).or(visited.labels.get(place).cloned()))
                    .collect_vec()
            }
            None => self.state_fields().into_iter().map(named).collect(),
        };
        let is_short = |name: &String| (1..=12).contains(&name.chars().count());
        (0..).zip(names).map(|(place, name)| name.filter(is_short).unwrap_or_else(|| format!("#{place}"))).collect()
    }
}

/// The names that the pop gives the fields, or else a push. Each of several queues in step lends its own name.
fn field_names(queue: &QueueEvents, width: usize, events: &Events) -> Vec<String> {
    let names = if queue.partners.is_empty() {
        let sites = [queue.pops[0], queue.pushes[0], queue.pushes[queue.pushes.len() - 1]].map(|id| events.site_of(id));
        sites.iter().find(|site| site.labels.len() == width).map(|site| site.labels.clone()).unwrap_or_default()
    } else {
        queue.parts().map(|part| events.site_of(part.pops[0]).name.clone()).unique().collect()
    };
    if names.len() == width { names } else { Vec::new() }
}
