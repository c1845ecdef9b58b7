//! A run, with its searches found.

use std::ops::Range;
use std::sync::Arc;

use itertools::Either;
use itertools::Itertools as _;

use super::board::{Ground, Known, Usage};
use super::drawn_on::DrawnOn;
use super::graph::{self, FoundGraphs};
use super::inference::Inference;
use super::inferrer::{Conclusion, Inferrer};
use super::observe::doubts::{self, Doubt};
use super::observe::{Context, Observation, observe};
use super::queue::MatchedPop;
use super::record::record;
use super::values::{Contents, OnVertices};
use crate::program::events::{EventId, Key, Overrides, Run, Value};
use crate::program::source::{ColoredText, colored_lines};
use crate::puzzle::Kind;
use crate::search::{Discipline, EntryId, Moment, Recording};

/// The active lines are sought among this many of a pop's entries. A loop has few lines that push, and a search may
/// have a million starts.
const ENTRIES_FOR_LINES: usize = 64;

/// What a line of the source does to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    Pop,
    Push,
    Mark,
}

/// What is taken for the state of an entry.
#[derive(Clone, Copy)]
pub(crate) enum StateOf {
    /// Its item, without the depth.
    Item,
    /// Its cell of visited.
    Cell,
}

/// One search of the run, as `--json` tells of it.
pub(crate) struct Summary {
    pub pops: u32,
    pub pushes: u32,
    pub visited: Option<String>,
    pub shape: Option<Vec<u32>>,
    pub drawn_on: Option<DrawnOn>,
    /// Their pops count from the search's own first.
    pub observations: Vec<Observation>,
}

/// A run with all its queues worked out, and the one of them that is shown.
pub(crate) struct Watched {
    pub run: Arc<Run>,
    /// There is always one, which may have no pops.
    queues: Vec<Queue>,
    shown: usize,
    overrides: Overrides,
    listing: Vec<Vec<ColoredText>>,
    loop_lines: (u32, u32),
    /// Whether a start is drawn in the queue that the program never pushes.
    pub adds_start: bool,
    /// These three are empty until the recording has been taken.
    pub(super) contents: Contents,
    pub(super) on_vertices: OnVertices,
}

/// All that is known of one of the program's queues.
#[derive(Default)]
struct Queue {
    inference: Inference,
    doubts: Vec<Doubt>,
    observations: Vec<Observation>,
}

impl Watched {
    /// Finds the searches in `run`. [`Self::run`] is a corrected copy if pops were late or starts were never pushed.
    pub fn new(run: Arc<Run>, overrides: &Overrides) -> Self {
        Self::of_inferrer(Inferrer::new(overrides), run)
    }

    /// The same, where `inferrer` has taken in some of the run's events already.
    pub fn of_inferrer(inferrer: Inferrer, run: Arc<Run>) -> Self {
        let overrides = inferrer.overrides().clone();
        let Conclusion { run, inferences, adds_start } = inferrer.finish(run);
        let queues = observed(inferences, &run);
        // Of equals the last wins, since of two that pop as much, the later usually gives the answer.
        let shown = queues.iter().map(|queue| queue.priority(&overrides)).position_max().unwrap_or(0);
        Self {
            listing: colored_lines(&run.source, run.language),
            loop_lines: queues[shown].inference.loop_lines(&run.events),
            run,
            queues,
            shown,
            overrides,
            adds_start,
            contents: Contents::default(),
            on_vertices: OnVertices::default(),
        }
    }

    /// The puzzle that the user has named.
    pub fn puzzle(&self) -> Option<Kind> {
        self.overrides.puzzle
    }

    /// Whether the program has ended well, and has searched.
    pub fn has_gone_well(&self) -> bool {
        self.run.has_ended_well() && self.has_search()
    }

    /// The doubts about the shown queue and its arrays.
    pub fn doubts(&self) -> &[Doubt] {
        &self.queues[self.shown].doubts
    }

    /// The first doubt about the shown queue, or else about any other.
    pub fn first_doubt(&self) -> Option<&Doubt> {
        self.doubts().first().or_else(|| self.queues.iter().find_map(|queue| queue.doubts.first()))
    }

    /// Whether the pictures show all that happened to the queues and the arrays.
    pub fn is_exact(&self) -> bool {
        self.first_doubt().is_none() && self.run.events.are_complete() && !self.run.events.is_unwatched
    }

    pub fn listing(&self) -> &[Vec<ColoredText>] {
        &self.listing
    }

    /// The first and the last line that pop, or push for a pop.
    pub fn loop_lines(&self) -> (u32, u32) {
        self.loop_lines
    }

    pub(super) fn inference(&self) -> &Inference {
        &self.queues[self.shown].inference
    }

    pub fn has_search(&self) -> bool {
        !self.inference().replay.pops.is_empty()
    }

    /// The name of each queue, and the line that pops it.
    pub fn queues(&self) -> impl Iterator<Item = (&str, u32)> {
        let queues = if self.has_search() { self.queues.as_slice() } else { &[] };
        queues.iter().map(|queue| (queue.inference.name.as_str(), queue.inference.line))
    }

    /// The name of the shown queue, and the line that pops it.
    pub fn queue(&self) -> (&str, u32) {
        (&self.inference().name, self.inference().line)
    }

    /// The names of all that could be visited, the likeliest first.
    pub fn candidates(&self) -> impl Iterator<Item = &str> {
        self.inference().candidates.iter().map(|candidate| candidate.name.as_str())
    }

    pub fn visited(&self) -> Option<&str> {
        self.inference().visited.as_ref().map(|visited| visited.name.as_str())
    }

    /// The name of visited in the search that makes `pop`.
    pub fn visited_name_at(&self, pop: u32) -> Option<&str> {
        self.inference().visited_name(self.inference().replay.search_at(pop), &self.run.events)
    }

    pub fn observations(&self) -> &[Observation] {
        &self.queues[self.shown].observations
    }

    pub fn search_count(&self) -> usize {
        self.inference().replay.spans.len()
    }

    /// The searches of all queues, in the order in which they began.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut searches = Vec::new();
        for queue in &self.queues {
            let drawn_on = queue.drawn_on(&self.run).into_iter();
            searches.extend(drawn_on.enumerate().map(|(search, drawn_on)| (queue, search, drawn_on)));
        }
        searches.sort_by_key(|&(queue, search, _)| queue.first_pop_of(search));
        searches.into_iter().map(|(queue, search, drawn_on)| queue.summary(search, drawn_on, &self.run)).collect()
    }

    /// What the first search of the shown queue is drawn on.
    #[cfg(test)]
    pub fn drawn_on(&self) -> Option<DrawnOn> {
        self.queues[self.shown].drawn_on(&self.run).into_iter().flatten().next()
    }

    /// An entry's item as the program has it, such as `(y=1, x=2, cnt=0)`.
    pub fn item(&self, entry: EntryId) -> String {
        let inference = self.inference();
        let events = &self.run.events;
        let named = |(field, &value): (usize, &Value)| match inference.field_names.get(field) {
            Some(name) => format!("{name}={}", events.spelled(value)),
            None => events.spelled(value),
        };
        let tail = inference.replay.tail(entry, events);
        let fields = inference.replay.item(entry).iter().chain(tail).enumerate().map(named).join(", ");
        if inference.replay.width + tail.len() == 1 { fields } else { format!("({fields})") }
    }

    /// The state of each entry.
    pub fn states(&self, source: StateOf) -> impl Iterator<Item = Key> {
        match source {
            StateOf::Item => Either::Left(self.inference().items(&self.run.events)),
            StateOf::Cell => Either::Right(self.inference().states(&self.run.events)),
        }
    }

    /// Each entry's cell of visited, as its values with spaces between them.
    pub fn spelled_states(&self) -> impl Iterator<Item = String> {
        self.states(StateOf::Cell).map(|state| state.iter().map(|&value| self.run.events.spelled(value)).join(" "))
    }

    /// The entry that each pop took, and its depth.
    pub fn pops(&self) -> impl ExactSizeIterator<Item = (EntryId, u32)> {
        let Inference { replay, depths, .. } = self.inference();
        replay.pops.iter().map(|&MatchedPop { entry, .. }| (entry, depths.of_entry[entry as usize]))
    }

    /// The lines that ran for the pop of `moment`.
    pub fn active_lines(&self, moment: &Moment<'_>) -> Vec<(u32, Activity)> {
        let inference = self.inference();
        let popped = moment.cursor.pop.checked_sub(1).and_then(|index| inference.replay.pops.get(index as usize));
        let pushed = moment.just_queued().take(ENTRIES_FOR_LINES).collect_vec();
        let marked =
            if inference.marks_on_pop() { Vec::from_iter(popped.map(|pop| pop.entry)) } else { pushed.clone() };

        let mut events = Vec::<(EventId, Activity)>::new();
        events.extend(popped.map(|pop| (pop.event, Activity::Pop)));
        events.extend(pushed.iter().map(|&entry| (inference.replay.pushes[entry as usize].event, Activity::Push)));
        events.extend(marked.iter().filter_map(|&entry| Some((inference.mark_of(entry)?, Activity::Mark))));
        let lines = events.into_iter().map(|(event, activity)| (self.run.events.site_of(event).line, activity));
        lines.filter(|&(line, _)| line > 0).unique().collect()
    }

    /// How many of these entries are no pushes, but items that have changed while they waited.
    pub fn changed_among(&self, entries: Range<EntryId>) -> usize {
        self.inference().replay.replaced.range(entries).count()
    }

    /// How many entries leave the queue without a pop in the turn of `pop`.
    pub fn dropped_in(&self, pop: u32) -> usize {
        let dropped = &self.inference().replay.dropped;
        let first = dropped.partition_point(|dropped| dropped.gone_at < pop);
        let end = dropped.partition_point(|dropped| dropped.gone_at <= pop);
        let gone = &dropped[first..end];
        gone.len() - gone.partition_point(|dropped| dropped.pops_before < pop)
    }

    /// Whether `pop`, which counts from 1, queues nothing.
    pub fn queues_nothing(&self, pop: u32) -> bool {
        let replay = &self.inference().replay;
        replay.pushed_after(pop).all(|entry| replay.is_start(entry))
    }

    /// Whether the program tests states after their pops, and `pop` neither marks its state nor queues any.
    pub fn discards(&self, pop: u32) -> bool {
        let inference = self.inference();
        let MatchedPop { event, entry } = inference.replay.pops[pop as usize - 1];
        let is_marked_at_pop = inference.mark_of(entry).is_some_and(|mark| mark > event);
        inference.marks_on_pop() && !is_marked_at_pop && self.queues_nothing(pop)
    }

    /// The shown queue as a search to scrub. The writes to visited move into it, since there may be millions.
    pub fn take_recording(&mut self, known: Option<Known>) -> Recording {
        let writes = self.queues.iter_mut().map(|queue| std::mem::take(&mut queue.inference.writes.writes));
        let shown = writes.collect_vec().swap_remove(self.shown);
        let inference = &self.queues[self.shown].inference;
        // A puzzle that the user has named has a picture of its own.
        let graphs = if known.is_some() { FoundGraphs::default() } else { graph::find(inference, &self.run) };
        let (recording, board) =
            record(inference, shown, &self.run, graphs.for_recording(), known, self.overrides.swaps_axes);
        if self.has_search() {
            self.contents = Contents::new(inference, &self.run, board, &self.overrides);
        }
        if !graphs.is_empty() {
            self.on_vertices = OnVertices::new(inference, &self.run, graphs, &self.contents.others, &self.overrides);
        }
        recording
    }
}

/// Adds the doubts and the observations. If there is no queue, it gives one with no pops.
fn observed(inferences: Vec<Inference>, run: &Run) -> Vec<Queue> {
    if inferences.is_empty() {
        return vec![Queue::default()];
    }
    let mut queues = Vec::new();
    for inference in inferences {
        let doubts = doubts::find(&inference, &run.events);
        queues.push(Queue { inference, doubts, observations: Vec::new() });
    }

    let context = Context {
        has_real_queue: queues.iter().any(Queue::is_real),
        is_exact: queues.iter().all(|queue| queue.doubts.is_empty()),
    };
    for queue in &mut queues {
        queue.observations = observe(&queue.inference, run, context);
    }
    queues
}

/// A queue's claim to be the one that is shown. Each field counts only where all those above it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    is_chosen: bool,
    has_visited: bool,
    is_breadth_first: bool,
    pops: usize,
}

impl Queue {
    /// Whether it cannot be a stack.
    fn is_real(&self) -> bool {
        !matches!(self.inference.replay.discipline, Discipline::Stack | Discipline::Deque)
    }

    fn priority(&self, overrides: &Overrides) -> Priority {
        let inference = &self.inference;
        Priority {
            is_chosen: overrides.queue_line.is_some() && overrides.may_mean(&inference.name, inference.line),
            has_visited: inference.visited.is_some(),
            is_breadth_first: inference.replay.discipline != Discipline::Stack,
            pops: inference.replay.pops.len(),
        }
    }

    fn first_pop_of(&self, search: usize) -> EventId {
        let replay = &self.inference.replay;
        replay.pops[replay.spans[search].pops_before as usize].event
    }

    /// What each of its searches would be drawn on.
    fn drawn_on(&self, run: &Run) -> Vec<Option<DrawnOn>> {
        let inference = &self.inference;
        let graphs = graph::find(inference, run);
        let usage = Usage::new(inference, run, |_| true);
        DrawnOn::of_searches(inference, &graphs.held, Ground::in_input(inference, run, &usage).is_some())
    }

    fn summary(&self, search: usize, drawn_on: Option<DrawnOn>, run: &Run) -> Summary {
        let inference = &self.inference;
        let pops = inference.replay.pops_of(search);
        let entries = inference.replay.entries_of(search);
        let own = self.observations.iter().filter(|seen| pops.contains(&(seen.pop - 1)));
        let is_array = inference.visited.as_ref().is_some_and(|visited| visited.is_array);
        Summary {
            pops: pops.len() as u32,
            pushes: (entries.len() - inference.replay.replaced.range(entries).count()) as u32,
            visited: inference.visited_name(search, &run.events).map(Into::into),
            shape: if is_array { inference.extents(search).map(Into::into) } else { None },
            drawn_on,
            observations: own.map(|seen| Observation { pop: seen.pop - pops.start, ..seen.clone() }).collect(),
        }
    }
}
