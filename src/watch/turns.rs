//! Which events the picture of each pop has in it.

use rustc_hash::FxHashSet;

use super::events::{EventId, Events};
use super::replay::Replay;

/// A pop's turn lasts until the next pop. Only the last turn of a search ends sooner: what a program does between two
/// searches prepares the second, and so shows from its first pop.
#[derive(Default)]
pub(super) struct Turns {
    /// Per search: the first event after its last turn.
    ends: Vec<EventId>,
}

impl Turns {
    /// `marks` has the write that marked each entry.
    pub fn find(replay: &Replay, marks: &[Option<EventId>], events: &Events) -> Self {
        let in_loop = sites_in_loop(replay, events);
        let end_of = |search: usize| {
            let entries = replay.entries_of(search);
            let last_pop = replay.pops[replay.pops_of(search).end as usize - 1];
            let last_push = replay.pushes[entries.end as usize - 1].event;
            let next = replay.spans.get(search + 1).map(|span| span.starts.start as usize);
            let limit =
                next.map_or(events.len(), |start| marks[start].unwrap_or(EventId::MAX).min(replay.pushes[start].event));
            let own_marks = [last_pop.entry, entries.end - 1].map(|entry| marks[entry as usize]);
            let last_own = own_marks.into_iter().flatten().filter(|&mark| mark < limit).fold(last_push, u32::max);
            let mut after = events.between(last_own.max(last_pop.event) + 1..limit);
            // After the last search, all that it writes is shown, until another loop begins.
            let goes_on = |site: usize| {
                let op = events.sites[site].op;
                in_loop.contains(&site) && !op.is_pop() || next.is_none() && op.is_mark()
            };
            after.find(|event| !goes_on(event.site)).map_or(limit, |event| event.id).max(last_pop.event + 1)
        };
        Self { ends: (0..replay.spans.len()).map(end_of).collect() }
    }

    /// The first event that the picture of `pop` lacks.
    pub fn end_of(&self, pop: u32, replay: &Replay) -> EventId {
        let search = replay.spans.partition_point(|span| span.pops_before < pop).saturating_sub(1);
        match self.ends.get(search) {
            None => 0,
            Some(&end) if pop >= replay.pops_of(search).end => end,
            Some(_) => replay.pops[pop as usize].event,
        }
    }

    /// The first pop whose picture has `event` in it. `pops` came before that event.
    pub fn first_showing(&self, event: EventId, pops: u32, replay: &Replay) -> Option<u32> {
        let pop = pops + u32::from(event >= self.end_of(pops, replay));
        (pop as usize <= replay.pops.len()).then_some(pop)
    }

    /// Whether `event` happens while a search is under way.
    pub fn is_in_loop(&self, event: EventId, replay: &Replay) -> bool {
        let search = self.ends.partition_point(|&end| end <= event);
        replay.spans.get(search).is_some_and(|span| replay.pops[span.pops_before as usize].event < event)
    }
}

/// The sites that report between two pops of one search.
fn sites_in_loop(replay: &Replay, events: &Events) -> FxHashSet<usize> {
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
