//! All that is worked out about one queue.

use itertools::Itertools as _;

use super::queue::{Depths, QueueEvents, Replay, replay};
use super::visited::candidates::{self, MarkTiming, VisitedCandidate};
use super::visited::{ArrayLog, Version, Writes};
use crate::program::events::{Event, EventId, Events, Key, Op, Overrides, Run};
use crate::search::EntryId;

#[derive(Default)]
pub(crate) struct Inference {
    pub replay: Replay,
    /// The queue's variable, and the line of its first pop.
    pub name: String,
    pub line: u32,
    /// Empty if the program gives the item's fields no names.
    pub field_names: Vec<String>,
    /// Whether its lines serve another queue too.
    pub shares_lines: bool,
    /// All that could be visited, the likeliest first.
    pub candidates: Vec<VisitedCandidate>,
    pub visited: Option<VisitedCandidate>,
    /// The container that marks the entries that visited does not.
    pub other_half: Option<String>,
    pub writes: Writes,
    pub depths: Depths,
}

/// One for each queue that searches.
pub(super) fn infer(queues: Vec<QueueEvents>, events: &Events, overrides: &Overrides) -> Vec<Inference> {
    /// More loops than this are no program that a learner wrote.
    const MAX_QUEUES: usize = 32;
    let replayed = queues.into_iter().take(MAX_QUEUES).map(|queue| (replay(&queue, events), queue));
    let (searches, idle): (Vec<_>, Vec<_>) = replayed
        .filter(|(replay, _)| !replay.pops.is_empty())
        .partition(|(replay, _)| replay.children().next().is_some());
    // A search whose start has no way out pushes nothing more, but it is all that there is to show.
    let is_real_queue =
        |(_, queue): &(_, QueueEvents)| !matches!(events.site_of(queue.pops[0]).op, Op::PopNext | Op::PopBack);
    let shown = if searches.is_empty() { idle.into_iter().filter(is_real_queue).collect() } else { searches };
    shown.into_iter().map(|(replay, queue)| Inference::new(replay, &queue, events, overrides)).collect()
}

impl Inference {
    fn new(replay: Replay, queue: &QueueEvents, events: &Events, overrides: &Overrides) -> Self {
        let line = events.site_of(queue.pops[0]).line;
        // Lines that serve two queues know both by one name.
        let name = events.site_of(if queue.shares_lines { queue.pushes[0] } else { queue.pops[0] }).name.clone();
        let field_names = field_names(queue, &replay, events);
        let candidates = candidates::candidates(&replay, events, &field_names);
        let chosen = overrides.visited.as_ref().filter(|_| overrides.may_mean(&name, line));
        let visited = candidates.iter().find(|each| Some(&each.name) == chosen).or(candidates.first()).cloned();
        let mut inference = Self {
            replay,
            name,
            line,
            field_names,
            candidates,
            visited,
            shares_lines: queue.shares_lines,
            ..Self::default()
        };
        inference.find_writes(events);
        inference.find_other_half(events);

        let written = |entry: EntryId| events.get(inference.mark_of(entry)?).written()?.number();
        let is_subscript = |field| inference.visited.as_ref().is_some_and(|visited| visited.uses(field));
        inference.depths = Depths::find(&inference.replay, events, is_subscript, written);
        inference
    }

    fn find_writes(&mut self, events: &Events) {
        self.writes = match &self.visited {
            Some(visited) => Writes::find(visited, &self.replay, self.shares_lines, events),
            None => Writes::none(&self.replay, events),
        };
    }

    /// Visited may be two containers: one for some searches and one for the others, or both in each search.
    fn find_other_half(&mut self, events: &Events) {
        let Some(visited) = self.visited.as_ref().filter(|_| !self.marks_on_pop()) else { return };
        let is_marked = |child: &EntryId| self.mark_of(*child).is_some();
        let unmarked = self.replay.children().filter(|child| !is_marked(child));
        let Some(other) = candidates::other_half(visited, unmarked, &self.replay, events) else { return };
        let children_of = |search: usize| self.replay.spans[search].starts.end..self.replay.entries_of(search).end;
        let takes_turns = self.search_count() > 1
            && (0..self.search_count()).all(|search| children_of(search).map(|child| is_marked(&child)).all_equal());
        if let Some(visited) = self.visited.as_mut().filter(|visited| takes_turns && visited.formula == other.formula) {
            visited.stand_ins.push(other.name);
            self.find_writes(events);
        } else {
            self.other_half = Some(other.name);
        }
    }

    /// Of the array or the map with this name, up to the event `until`.
    pub fn log_of(&self, name: &str, until: EventId, run: &Run) -> ArrayLog {
        let has_name = run.events.sites.iter().map(|site| site.name == name).collect_vec();
        let belongs = |version: &Version, _: &Event<'_>| version.site.is_some_and(|site| has_name[site]);
        ArrayLog::new(run, belongs, |write| self.search_began(write), until)
    }

    pub fn log_of_visited(&self, run: &Run) -> Option<ArrayLog> {
        let visited = self.keyed()?;
        let belongs =
            |_: &Version, write: &Event<'_>| visited.is_like(write) && self.writes.objects.contains(&write.object);
        let log = ArrayLog::new(run, belongs, |write| self.search_began(write), EventId::MAX);
        Some(log).filter(|log| !log.versions().is_empty())
    }

    /// Where the search that `event` belongs to begins, which is where the one before it ends. An array is shown from
    /// there, even if it is first written to some pops later.
    fn search_began(&self, event: EventId) -> EventId {
        let pop = self.writes.turns.first_showing(event, self.replay.pops_before(event), &self.replay);
        match pop.map(|pop| self.replay.search_at(pop)) {
            None => event,
            Some(0) => 0,
            Some(search) => self.writes.turns.end_of(self.replay.spans[search].pops_before, &self.replay).min(event),
        }
    }

    pub fn search_count(&self) -> usize {
        self.replay.spans.len()
    }

    /// The name of visited in the search with this index.
    pub fn visited_name<'a>(&'a self, search: usize, events: &'a Events) -> Option<&'a str> {
        let visited = self.visited.as_ref()?;
        if visited.stand_ins.is_empty() && !self.shares_lines {
            return Some(&visited.name);
        }
        let mark = self.replay.entries_of(search).find_map(|entry| self.mark_of(entry));
        Some(mark.map_or(&visited.name, |mark| &events.site_of(mark).name))
    }

    /// `Some` if a state is a key of visited. If not, a state is the item without its depth.
    pub fn keyed(&self) -> Option<&VisitedCandidate> {
        let is_made_of_fields =
            |set: &&VisitedCandidate| !set.is_array && set.formula.iter().all(|each| each.is_plain());
        self.array().or(self.visited.as_ref().filter(|set| is_made_of_fields(set) && !self.replay.has_tails()))
    }

    /// `Some` if a state is a cell of an array.
    pub fn array(&self) -> Option<&VisitedCandidate> {
        // Where the item does not give its cell, its mark does. A lone subscript would say less than the item.
        let has_cells = |visited: &VisitedCandidate| {
            visited.is_indexed_by_item() || self.writes.has_marked_all && visited.formula.len() > 1
        };
        self.visited.as_ref().filter(|visited| visited.is_array && has_cells(visited))
    }

    /// Of the array in the search with this index, or else in the first that has one. `None` if they are not known,
    /// as for a pointer.
    pub fn extents(&self, search: usize) -> Option<&[u32]> {
        let array = self.writes.arrays.get(search)?.as_ref().or(self.writes.first_array.as_ref())?;
        Some(array.extents.as_slice()).filter(|extents| !extents.contains(&0))
    }

    pub fn loop_lines(&self, events: &Events) -> (u32, u32) {
        let pushes = self.replay.children().take(1000).map(|child| self.replay.push_site(child, events).line);
        pushes
            .filter(|&line| line > 0)
            .fold((self.line, self.line), |(first, last), line| (first.min(line), last.max(line)))
    }

    pub fn marks_on_pop(&self) -> bool {
        self.visited.as_ref().is_some_and(|visited| visited.timing == MarkTiming::AfterPop)
    }

    /// How often visited has been made or cleared by the time that `entry` is queued.
    pub fn resets_before(&self, entry: EntryId) -> usize {
        if self.writes.resets.len() <= 1 {
            return 1;
        }
        let pop = self.replay.pushes[entry as usize].pops_before + u32::from(self.replay.is_start(entry));
        let count = self.writes.resets.partition_point(|&reset| reset <= pop).max(1);
        // A pop may queue and mark an entry, and only then make visited anew.
        let is_marked_before_last = self.mark_of(entry).is_some_and(|mark| mark < self.writes.reset_events[count - 1]);
        (count - usize::from(is_marked_before_last)).max(1)
    }

    /// Whether only a look has seen this write, to a flat array other than visited. That is most likely a row of another
    /// array, still under the name that it had while the input was read.
    pub fn may_be_row(&self, write: &Event<'_>, events: &Events) -> bool {
        let is_flat = write.op == Op::Write && write.key().len() == 1;
        is_flat && events.sites[write.site].is_found() && !self.writes.objects.contains(&write.object)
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
        match self.keyed() {
            Some(visited) => Left(self.writes.keys(visited, &self.replay, events)),
            None => Right(self.items(events)),
        }
    }

    /// Each entry's item without its depth.
    pub fn items<'a>(&'a self, events: &'a Events) -> impl Iterator<Item = Key> + Clone {
        let fields = self.state_fields();
        self.replay.entries().map(move |entry| {
            let mut item: Key = fields.iter().map(|&field| self.replay.item(entry)[field]).collect();
            item.extend_from_slice(self.replay.tail(entry, events));
            item
        })
    }

    /// A name for each value of a state.
    pub fn state_names(&self) -> Vec<String> {
        let named = |field: usize| self.field_names.get(field).cloned();
        let names = match self.keyed() {
            Some(visited) => {
                let subscripts = visited.formula.iter().enumerate();
                let of_field =
                    |subscript: &super::visited::Subscript| named(subscript.field().filter(|_| subscript.is_plain())?);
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
fn field_names(queue: &QueueEvents, replay: &Replay, events: &Events) -> Vec<String> {
    let names = if queue.partners.is_empty() {
        let firsts = [queue.pops[0], queue.pushes[0], queue.pushes[queue.pushes.len() - 1]];
        let labelled = firsts.into_iter().find(|&id| events.site_of(id).labels.len() == events.get(id).values.len());
        labelled.map_or_else(Vec::new, |id| replay.fields[0].names(&events.site_of(id).labels))
    } else {
        queue.parts().map(|part| events.site_of(part.pops[0]).name.clone()).unique().collect()
    };
    if names.len() == replay.width { names } else { Vec::new() }
}
