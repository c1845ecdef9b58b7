//! Follows a run as its events come, and concludes from them when asked.
//!
//! Each step keeps what it has worked out, and the decisions that this rests on. With new events it decides again,
//! from a sample or in one quick pass. If it decides the same, it goes on where it has stopped, and otherwise it starts
//! over. So the result never depends on the batches that the events have come in.

use std::sync::Arc;

use super::inference::Inference;
use super::queue::{QueueEvents, QueueFinder, Replayer, late_pops, preset_starts};
use super::unpushed_starts;
use super::visited::Pairing;
use super::vote::Vote;
use crate::program::events::{Events, Op, Overrides, Run};

/// Only this many queues are worked out. Each goes through all events, and a learner's program has fewer loops.
const MAX_QUEUES: usize = 32;

/// What has been worked out from the events so far. To see a run that is still going, finish a clone.
#[derive(Clone)]
pub(crate) struct Inferrer {
    overrides: Overrides,
    finder: QueueFinder,
    queues: Vec<FollowedQueue>,
}

/// One queue, as far as it has been followed.
#[derive(Clone)]
struct FollowedQueue {
    replayer: Replayer,
    /// `None` until a container looks like its visited.
    pairing: Option<Pairing>,
}

/// All that is inferred from a run.
pub(super) struct Conclusion {
    /// A corrected copy, if pops were late or pushes of starts were missing.
    pub run: Arc<Run>,
    /// One for each queue that searches.
    pub inferences: Vec<Inference>,
    pub adds_start: bool,
}

impl Inferrer {
    pub fn new(overrides: &Overrides) -> Self {
        Self { overrides: overrides.clone(), finder: QueueFinder::default(), queues: Vec::new() }
    }

    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    /// Takes in what is new among `events`, which must be those of the last call and any more. The latest turn is left
    /// for the next call, since it may not be over.
    pub fn take_in(&mut self, events: &Events) {
        let found = self.finder.find(events, events.settled());
        self.follow(found, events);
        for queue in &mut self.queues {
            queue.advance(events, &self.overrides);
        }
    }

    /// Takes in the rest of the events of `run`, as if no more were to come.
    pub(super) fn finish(mut self, mut run: Arc<Run>) -> Conclusion {
        let overrides = self.overrides.clone();
        let mut found = self.finder.find(&run.events, run.events.len());
        // A correction gives the events other ids, so nothing that was worked out before still holds.
        for correct in [preset_starts::pushed, late_pops::completed, late_pops::reordered] {
            let Some(events) = correct(&found, &run.events) else { continue };
            run = Arc::new(run.with_events(events));
            self = Self::new(&overrides);
            found = self.finder.find(&run.events, run.events.len());
        }
        let inferences = self.conclude(found, &run.events);
        let Some(events) = unpushed_starts::added(&inferences, &run) else {
            return Conclusion { run, inferences, adds_start: false };
        };

        let mut afresh = Self::new(&overrides);
        let found = afresh.finder.find(&events, events.len());
        let inferences = afresh.conclude(found, &events);
        Conclusion { run: Arc::new(run.with_events(events)), inferences, adds_start: true }
    }

    /// Goes on with each queue that is still what it was taken for, and starts over with the others.
    fn follow(&mut self, found: Vec<QueueEvents>, events: &Events) {
        let mut earlier = std::mem::take(&mut self.queues);
        for queue in found.into_iter().take(MAX_QUEUES) {
            if let Some(index) = earlier.iter().position(|old| old.replayer.can_go_on_with(&queue, events)) {
                let mut followed = earlier.swap_remove(index);
                followed.replayer.go_on_with(queue);
                self.queues.push(followed);
            } else {
                self.queues.push(FollowedQueue { replayer: Replayer::new(queue, events), pairing: None });
            }
        }
    }

    /// An inference for each queue that searches. `found` has the queues of all `events`.
    fn conclude(mut self, found: Vec<QueueEvents>, events: &Events) -> Vec<Inference> {
        self.follow(found, events);
        let Self { overrides, finder, queues } = self;
        // It has a copy of each queue's list of events, and those may be long.
        drop(finder);

        let mut searches = Vec::new();
        let mut idle = Vec::new();
        for FollowedQueue { replayer, pairing } in queues {
            let (queue, replay) = replayer.finish(events);
            if replay.pops.is_empty() {
                continue;
            }
            let is_real_queue = !matches!(events.site_of(queue.pops[0]).op, Op::PopNext | Op::PopBack);
            if replay.children().next().is_some() {
                searches.push((queue, replay, pairing));
            } else if is_real_queue {
                idle.push((queue, replay, pairing));
            }
        }

        // A search whose start has no way out pushes nothing more, but it may be all that there is to show.
        let shown = if searches.is_empty() { idle } else { searches };
        let infer = |(queue, replay, pairing): (Arc<QueueEvents>, _, _)| {
            Inference::new(&queue, replay, pairing, events, &overrides)
        };
        shown.into_iter().map(infer).collect()
    }
}

#[cfg(test)]
impl Inferrer {
    /// For each queue, the events at which its replay and its pairing would go on if they were given `events` now.
    pub(super) fn resumptions(mut self, events: &Events) -> Vec<[u32; 2]> {
        let found = self.finder.find(events, events.settled());
        self.follow(found, events);
        let resumption = |mut queue: FollowedQueue| {
            let replay_from = queue.replayer.next_event();
            queue.replayer.advance(events);
            [replay_from, queue.resumed_pairing(events, &self.overrides).map_or(0, |pairing| pairing.next_event())]
        };
        self.queues.into_iter().map(resumption).collect()
    }
}

impl FollowedQueue {
    /// Replays the new pops, and pairs the new writes to visited.
    fn advance(&mut self, events: &Events, overrides: &Overrides) {
        self.replayer.advance(events);
        self.pairing = self.resumed_pairing(events, overrides);
        let replay = self.replayer.replay();
        if let Some(pairing) = &mut self.pairing
            && let Some(latest_pop) = replay.pops.last()
        {
            pairing.take_in(replay, events, latest_pop.event);
        }
    }

    /// Takes the vote on visited again, and returns the pairing for its winner.
    fn resumed_pairing(&mut self, events: &Events, overrides: &Overrides) -> Option<Pairing> {
        let queue = self.replayer.queue();
        let replay = self.replayer.replay();
        if replay.pops.is_empty() {
            return None;
        }
        let visited = Vote::on(queue, replay, events, overrides).visited?;
        Some(Pairing::resumed(self.pairing.take(), &visited, replay, queue.shares_lines))
    }
}
