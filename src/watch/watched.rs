//! A run, with its searches found.

use std::sync::Arc;

use itertools::Itertools as _;

use super::events::{EventId, Op, Value};
use super::inference::{Inference, infer};
use super::observations::{Observation, observe};
use super::record::record;
use super::replay::MatchedPop;
use super::{Known, Overrides, Run, late_pops};
use crate::search::{Discipline, EntryId, Moment, Recording};
use crate::source::{ColoredText, colored_lines};

/// What a line of the source does to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    Pop,
    Push,
    Mark,
}

/// One search of the run, as `--json` tells of it.
pub(crate) struct Summary {
    pub pops: u32,
    pub pushes: u32,
    pub visited: Option<String>,
    pub shape: Option<Vec<u32>>,
    /// Their pops count from the search's own first.
    pub observations: Vec<Observation>,
}

pub(crate) struct Watched {
    pub run: Arc<Run>,
    /// One for each queue, and what was observed of it. There is always one, which may have no pops.
    queues: Vec<(Inference, Vec<Observation>)>,
    shown: usize,
    swaps_axes: bool,
    listing: Vec<Vec<ColoredText>>,
    loop_lines: (u32, u32),
}

impl Watched {
    pub fn new(run: Arc<Run>, overrides: &Overrides) -> Self {
        let run = late_pops::reordered(&run.events)
            .map_or(Arc::clone(&run), |events| Arc::new(Run { events, ..Run::clone(&run) }));
        let events = &run.events;
        let is_chosen = |line| overrides.queue_line.is_none_or(|chosen| chosen == line);
        let all = infer(events, |line| overrides.visited.as_deref().filter(|_| is_chosen(line)));
        let has_real_queue = all
            .iter()
            .any(|each| each.replay.discipline != Discipline::Stack && each.replay.discipline != Discipline::Deque);
        let observed = |each: Inference| {
            let observations = observe(&each, &run, has_real_queue);
            (each, observations)
        };
        let mut queues = all.into_iter().map(observed).collect_vec();
        if queues.is_empty() {
            queues.push(Default::default());
        }
        // Of two that pop as much, the later usually gives the answer.
        let merit = |inference: &Inference| {
            let is_breadth_first = inference.replay.discipline != Discipline::Stack;
            (
                overrides.queue_line == Some(inference.line),
                inference.visited.is_some(),
                is_breadth_first,
                inference.replay.pops.len(),
            )
        };
        let shown = queues.iter().position_max_by_key(|(inference, _)| merit(inference)).unwrap_or(0);
        let (listing, loop_lines) = (colored_lines(&run.source, run.language), queues[shown].0.loop_lines(events));
        Self { run, queues, shown, swaps_axes: overrides.swaps_axes, listing, loop_lines }
    }

    pub fn listing(&self) -> &[Vec<ColoredText>] {
        &self.listing
    }

    /// The first and the last line that pop, or push for a pop.
    pub fn loop_lines(&self) -> (u32, u32) {
        self.loop_lines
    }

    fn inference(&self) -> &Inference {
        &self.queues[self.shown].0
    }

    pub fn has_search(&self) -> bool {
        !self.inference().replay.pops.is_empty()
    }

    /// The name of each queue, and the line that pops it.
    pub fn queues(&self) -> impl Iterator<Item = (&str, u32)> {
        self.queues.iter().filter(|_| self.has_search()).map(|(inference, _)| (inference.name.as_str(), inference.line))
    }

    pub fn queue(&self) -> (&str, u32) {
        (&self.inference().name, self.inference().line)
    }

    /// The names of all that could be visited, the likeliest first.
    pub fn candidates(&self) -> &[String] {
        &self.inference().candidates
    }

    pub fn visited(&self) -> Option<&str> {
        self.inference().visited.as_ref().map(|visited| visited.name.as_str())
    }

    pub fn observations(&self) -> &[Observation] {
        &self.queues[self.shown].1
    }

    /// Whether its moves differ in cost, going by its queue.
    pub fn has_costs(&self) -> bool {
        let replay = &self.inference().replay;
        let pushes_at_back = || replay.children().any(|child| !replay.is_pushed_front(child, &self.run.events));
        replay.discipline == Discipline::Heap || replay.discipline == Discipline::Deque && pushes_at_back()
    }

    /// Of the first search.
    pub fn start_count(&self) -> usize {
        self.inference().replay.spans.first().map_or(0, |span| span.starts.len())
    }

    pub fn search_count(&self) -> usize {
        self.inference().replay.spans.len()
    }

    /// The searches of all queues, in the order in which they began.
    pub fn summaries(&self) -> Vec<Summary> {
        let searches =
            self.queues.iter().flat_map(|queue| (0..queue.0.replay.spans.len()).map(move |search| (queue, search)));
        let began = |&((inference, _), search): &(&(Inference, _), usize)| {
            inference.replay.pops[inference.replay.spans[search].pops_before as usize].event
        };
        let summary = |((inference, observations), search): (&(Inference, Vec<Observation>), usize)| {
            let pops = inference.replay.pops_of(search);
            let own = observations.iter().filter(|each| pops.contains(&(each.pop - 1)));
            let is_array = inference.visited.as_ref().is_some_and(|visited| visited.op == Op::Write);
            Summary {
                pops: pops.len() as u32,
                pushes: inference.replay.entries_of(search).len() as u32,
                visited: inference.visited.as_ref().map(|visited| visited.name.clone()),
                shape: inference.extents(search).filter(|_| is_array).map(Into::into),
                observations: own.map(|each| Observation { pop: each.pop - pops.start, ..each.clone() }).collect(),
            }
        };
        searches.sorted_by_key(began).map(summary).collect()
    }

    /// An entry's item as the program has it, such as `(y=1, x=2, cnt=0)`.
    pub fn item(&self, entry: EntryId) -> String {
        let (inference, events) = (self.inference(), &self.run.events);
        let named = |(field, &value): (usize, &Value)| match inference.field_names.get(field) {
            Some(name) => format!("{name}={}", events.spelled(value)),
            None => events.spelled(value),
        };
        let fields = inference.replay.item(entry).iter().enumerate().map(named).join(", ");
        if inference.replay.width == 1 { fields } else { format!("({fields})") }
    }

    /// Each entry's cell of visited or, `as_item`, its item without the depth.
    pub fn spelled_states(&self, as_item: bool) -> impl Iterator<Item = String> {
        use itertools::Either::{Left, Right};
        let states =
            if as_item { Left(self.inference().items()) } else { Right(self.inference().states(&self.run.events)) };
        states.map(|state| state.iter().map(|&value| self.run.events.spelled(value)).join(" "))
    }

    /// The entry that each pop took, and its depth.
    pub fn pops(&self) -> impl ExactSizeIterator<Item = (EntryId, u32)> {
        self.inference()
            .replay
            .pops
            .iter()
            .map(|&MatchedPop { entry, .. }| (entry, self.inference().depths.of_entry[entry as usize]))
    }

    /// The lines that ran for the pop of `moment`.
    pub fn active_lines(&self, moment: &Moment<'_>) -> Vec<(u32, Activity)> {
        /// So many entries have been through every line that there is.
        const ENOUGH: usize = 64;
        let (inference, line) = (self.inference(), |event: EventId| self.run.events.site_of(event).line);
        let popped = moment.cursor.pop.checked_sub(1).and_then(|index| inference.replay.pops.get(index as usize));
        let pushed = moment.just_queued().take(ENOUGH);
        let marked = if inference.marks_on_pop() {
            popped.map(|pop| pop.entry).into_iter().collect()
        } else {
            pushed.clone().collect_vec()
        };
        let pops = popped.map(|pop| (line(pop.event), Activity::Pop));
        let pushes = pushed.map(|entry| (inference.replay.push_site(entry, &self.run.events).line, Activity::Push));
        let marks = marked.into_iter().filter_map(|entry| Some((line(inference.mark_of(entry)?), Activity::Mark)));
        pops.into_iter().chain(pushes).chain(marks).unique().collect()
    }

    /// The shown queue as a search to scrub. The writes to visited move into it, since there may be millions.
    pub fn take_recording(&mut self, known: Option<Known>) -> Recording {
        let writes = self.queues.iter_mut().map(|(inference, _)| std::mem::take(&mut inference.writes.writes));
        let shown = writes.collect_vec().swap_remove(self.shown);
        record(self.inference(), shown, &self.run, known, self.swaps_axes)
    }
}
