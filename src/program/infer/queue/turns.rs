//! Which events the picture of each pop has in it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::replay::Replay;
use crate::program::events::{EventId, Events, SiteId};

/// A pop's turn lasts until the next pop. Only the last turn of a search ends sooner: what a program does between two
/// searches prepares the second, and so shows from its first pop.
#[derive(Default)]
pub(crate) struct Turns {
    /// Per search: the first event after its last turn.
    ends: Vec<EventId>,
}

impl Turns {
    /// `marks` has the write that marked each entry.
    pub fn find(replay: &Replay, marks: &[Option<EventId>], events: &Events) -> Self {
        let in_loop = sites_in_loop(replay, events);
        let ends = (0..replay.spans.len()).map(|search| end_of_search(search, &in_loop, replay, marks, events));
        Self { ends: ends.collect() }
    }

    /// The first event that the picture of `pop` lacks.
    pub fn end_of(&self, pop: u32, replay: &Replay) -> EventId {
        let search = replay.search_at(pop);
        match self.ends.get(search) {
            None => 0,
            Some(&end) if pop >= replay.pops_of(search).end => end,
            Some(_) => replay.pops[pop as usize].event,
        }
    }

    /// The first pop whose picture has `event` in it. `pops` came before that event.
    pub fn first_showing(&self, event: EventId, pops: u32, replay: &Replay) -> Option<u32> {
        let pop = if event < self.end_of(pops, replay) { pops } else { pops + 1 };
        (pop as usize <= replay.pops.len()).then_some(pop)
    }

    /// Whether `event` happens while a search is under way.
    pub fn is_in_loop(&self, event: EventId, replay: &Replay) -> bool {
        let search = self.ends.partition_point(|&end| end <= event);
        replay.spans.get(search).is_some_and(|span| replay.pops[span.pops_before as usize].event < event)
    }
}

/// The first event after the last turn of a search. That turn goes on while the lines of the loop report.
fn end_of_search(
    search: usize,
    in_loop: &FxHashSet<SiteId>,
    replay: &Replay,
    marks: &[Option<EventId>],
    events: &Events,
) -> EventId {
    let is_last = search + 1 == replay.spans.len();
    let after = after_search(search, replay, marks, events);
    for event in events.between(after.clone()) {
        let is_of_loop = in_loop.contains(&event.site) && !event.op.is_pop();
        // After the last search, all that the program writes is shown, until another loop begins.
        let goes_on = is_of_loop || (is_last && event.op.is_mark());
        if !goes_on {
            return event.id;
        }
    }
    after.end
}

/// The events after the last pop, push and mark of a search, up to the first push or mark of the next.
fn after_search(search: usize, replay: &Replay, marks: &[Option<EventId>], events: &Events) -> Range<EventId> {
    let last_pop = replay.pops[replay.pops_of(search).end as usize - 1];
    let last_entry = replay.entries_of(search).end as usize - 1;
    let end = match replay.pushes.get(last_entry + 1) {
        Some(next_start) => next_start.event.min(marks[last_entry + 1].unwrap_or(EventId::MAX)),
        None => events.len(),
    };
    let last_marks =
        [marks[last_pop.entry as usize], marks[last_entry]].into_iter().flatten().filter(|&mark| mark < end);
    let last_own = last_marks.fold(last_pop.event.max(replay.pushes[last_entry].event), EventId::max);
    last_own + 1..end.max(last_pop.event + 1)
}

/// The sites that report between two pops of one search.
fn sites_in_loop(replay: &Replay, events: &Events) -> FxHashSet<SiteId> {
    let mut is_in_loop = vec![false; events.sites.len()];
    for search in 0..replay.spans.len() {
        let pops = replay.pops_of(search);
        let first = replay.pops[pops.start as usize].event;
        let last_push = replay.pushes[replay.entries_of(search).end as usize - 1].event;
        for event in events.between(first..last_push.max(replay.pops[pops.end as usize - 1].event)) {
            is_in_loop[event.site] = true;
        }
    }
    let is_aside = |site: usize| events.sites[site].op.is_aside();
    (0..is_in_loop.len()).filter(|&site| is_in_loop[site] || is_aside(site)).collect()
}
