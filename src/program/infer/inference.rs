//! All that is worked out about one queue.

use itertools::{Either, Itertools as _};

use super::queue::{Depths, QueueEvents, Replay};
use super::visited::{ArrayLog, MarkTiming, Pairing, Subscript, Version, VisitedCandidate, Writes, candidates};
use super::vote::Vote;
use crate::program::events::{Event, EventId, Events, Key, Op, Overrides, Run};
use crate::search::EntryId;

/// A longer name is most likely a whole expression, and would crowd an axis.
const MAX_NAME_CHARS: usize = 12;

/// One queue with its searches, its visited and its depths.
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

impl Inference {
    /// `pairing` is what has been done with the writes while the events came, if anything.
    pub(super) fn new(
        queue: &QueueEvents,
        replay: Replay,
        pairing: Option<Pairing>,
        events: &Events,
        overrides: &Overrides,
    ) -> Self {
        let Vote { name, line, field_names, candidates, visited } = Vote::on(queue, &replay, events, overrides);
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
        inference.find_writes(pairing, events);
        inference.find_other_half(events);

        let written = |entry| inference.number_marked(entry, events);
        let is_subscript = |field| inference.visited.as_ref().is_some_and(|visited| visited.uses(field));
        inference.depths = Depths::find(&inference.replay, events, is_subscript, written);
        inference
    }

    fn find_writes(&mut self, earlier: Option<Pairing>, events: &Events) {
        self.writes = match &self.visited {
            Some(visited) => {
                let pairing = Pairing::resumed(earlier, visited, &self.replay, self.shares_lines);
                Writes::find(visited, pairing, &self.replay, events)
            }
            None => Writes::none(&self.replay, events),
        };
    }

    /// Visited may be two containers: one for some searches and one for the others, or both in each search.
    fn find_other_half(&mut self, events: &Events) {
        let Some(visited) = &self.visited else { return };
        if self.marks_on_pop() {
            return;
        }
        let unmarked = self.replay.children().filter(|&child| self.mark_of(child).is_none());
        let Some(other) = candidates::other_half(visited, unmarked, &self.replay, events) else { return };

        let is_stand_in = visited.formula == other.formula && self.marks_whole_searches();
        if is_stand_in && let Some(visited) = &mut self.visited {
            visited.stand_ins.push(other.name);
            self.find_writes(None, events);
        } else {
            self.other_half = Some(other.name);
        }
    }

    /// Whether there are several searches, and visited marks all the children of each, or none of them.
    fn marks_whole_searches(&self) -> bool {
        let is_whole =
            |search| self.replay.after_starts_of(search).map(|child| self.mark_of(child).is_some()).all_equal();
        self.search_count() > 1 && (0..self.search_count()).all(is_whole)
    }

    /// The log of the array or the map with this name, up to the event `until`.
    pub fn log_of(&self, name: &str, until: EventId, run: &Run) -> ArrayLog {
        let has_name = run.events.sites.iter().map(|site| site.name == name).collect_vec();
        let belongs = |version: &Version, _: &Event<'_>| version.site.is_some_and(|site| has_name[site]);
        ArrayLog::new(run, belongs, |write| self.search_began(write), until)
    }

    /// `None` if visited holds no values, or if states are not its keys.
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

    /// Visited, if a state is one of its keys. If not, a state is the item without its depth.
    pub fn keyed(&self) -> Option<&VisitedCandidate> {
        let visited = self.visited.as_ref()?;
        if visited.is_array {
            return self.array();
        }
        let is_made_of_fields = visited.formula.iter().all(|subscript| subscript.is_plain());
        (is_made_of_fields && !self.replay.has_tails()).then_some(visited)
    }

    /// Visited, if it is an array and a state is one of its cells.
    pub fn array(&self) -> Option<&VisitedCandidate> {
        let visited = self.visited.as_ref().filter(|visited| visited.is_array)?;
        // Where the item does not give its cell, its mark does. A lone subscript would say less than the item.
        let marks_give_cells = self.writes.has_marked_all && visited.formula.len() > 1;
        (visited.is_indexed_by_item() || marks_give_cells).then_some(visited)
    }

    /// The extents of visited in the search with this index, or else in the first that has an array. `None` if they are
    /// not known, as for a pointer.
    pub fn extents(&self, search: usize) -> Option<&[u32]> {
        let array = self.writes.arrays.get(search)?.as_ref().or(self.writes.first_array.as_ref())?;
        Some(array.extents.as_slice()).filter(|extents| !extents.contains(&0))
    }

    /// The first and the last line that pop, or push for a pop.
    pub fn loop_lines(&self, events: &Events) -> (u32, u32) {
        let mut first = self.line;
        let mut last = self.line;
        for line in self.replay.lines_pushing_children(events).filter(|&line| line > 0) {
            first = first.min(line);
            last = last.max(line);
        }
        (first, last)
    }

    pub fn marks_on_pop(&self) -> bool {
        self.visited.as_ref().is_some_and(|visited| visited.timing == MarkTiming::AfterPop)
    }

    /// How often visited has been made or cleared by the time that `entry` is queued.
    pub fn resets_before(&self, entry: EntryId) -> usize {
        if self.writes.resets.len() <= 1 {
            return 1;
        }
        // The starts of a search show from its first pop.
        let pops_before = self.replay.pushes[entry as usize].pops_before;
        let pop = if self.replay.is_start(entry) { pops_before + 1 } else { pops_before };
        let count = self.writes.resets.partition_point(|&reset| reset <= pop).max(1);
        // A pop may queue and mark an entry, and only then make visited anew.
        let is_marked_before_last = self.mark_of(entry).is_some_and(|mark| mark < self.writes.reset_events[count - 1]);
        if is_marked_before_last && count > 1 { count - 1 } else { count }
    }

    /// Whether only a look has seen this write, to a flat array other than visited. That is most likely a row of
    /// another array, still under the name that it had while the input was read.
    pub fn may_be_row(&self, write: &Event<'_>, events: &Events) -> bool {
        let is_flat = write.op == Op::Write && write.key().len() == 1;
        is_flat && events.sites[write.site].is_found() && !self.writes.objects.contains(&write.object)
    }

    /// Whether a line has made this write while a search was under way. What only a look has found may be a clearing,
    /// and what comes after the last pop may come after the loop.
    pub fn is_written_by_loop(&self, write: EventId, events: &Events) -> bool {
        let is_before_last_pop = self.replay.pops.last().is_some_and(|last| write < last.event);
        is_before_last_pop && self.writes.turns.is_in_loop(write, &self.replay) && !events.site_of(write).is_found()
    }

    /// The write to visited that marked `entry`.
    pub fn mark_of(&self, entry: EntryId) -> Option<EventId> {
        *self.writes.marks.get(entry as usize)?
    }

    /// The number that the mark of `entry` wrote.
    pub fn number_marked(&self, entry: EntryId, events: &Events) -> Option<i64> {
        events.get(self.mark_of(entry)?).written()?.number()
    }

    /// The fields of the item other than its depth.
    pub fn state_fields(&self) -> Vec<usize> {
        (0..self.replay.width).filter(|&field| Some(field) != self.depths.field).collect()
    }

    /// The values of each entry's state, in the program's order.
    pub fn states<'a>(&'a self, events: &'a Events) -> impl Iterator<Item = Key> + Clone {
        match self.keyed() {
            Some(visited) => Either::Left(self.writes.keys(visited, &self.replay, events)),
            None => Either::Right(self.items(events)),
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
        let names = match self.keyed() {
            Some(visited) => (0..visited.formula.len()).map(|place| self.subscript_name(visited, place)).collect_vec(),
            None => self.state_fields().into_iter().map(|field| self.field_names.get(field)).collect(),
        };
        let short_name = |(place, name): (usize, Option<&String>)| match name {
            Some(name) if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) => name.clone(),
            _ => format!("#{place}"),
        };
        names.into_iter().enumerate().map(short_name).collect()
    }

    /// The name of the field that the subscript at `place` is, or else the subscript as the source spells it.
    fn subscript_name<'a>(&'a self, visited: &'a VisitedCandidate, place: usize) -> Option<&'a String> {
        if let Subscript::Field(field, 0) = visited.formula[place]
            && let Some(name) = self.field_names.get(field)
        {
            return Some(name);
        }
        visited.labels.get(place)
    }
}
