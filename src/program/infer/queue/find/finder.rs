//! Finds a program's queues. A queue is a group of sites: those that pop, and those that push what they pop. So two
//! lists that are swapped at each level are one queue, and one list that serves two loops is two.

use itertools::Itertools as _;

use super::flow::Flow;
use super::sorter::Sorter;
use super::{drains, lanes, sentinels};
use crate::program::events::{EventId, Events};
use crate::program::infer::queue::event_list::EventList;
use crate::program::infer::queue::queue_events::QueueEvents;

/// The sites that pop a queue in turn are counted in this many pops. A state is seldom more items than that.
const POPS_FOR_INTERLEAVING: usize = 16;

/// What is known of the queues from the events so far.
#[derive(Clone, Default)]
pub(crate) struct QueueFinder {
    flow: Flow,
    sorter: Sorter,
}

impl QueueFinder {
    /// Takes in the new events before `until`. Returns every container that has been popped, in the order of their first
    /// pops.
    pub fn find(&mut self, events: &Events, until: EventId) -> Vec<QueueEvents> {
        self.flow.take_in(events, until);
        self.sorter.take_in(self.flow.roles(events), events, until);

        let mut found = Vec::new();
        for group in self.sorter.groups().filter(|group| group.is_used()) {
            for lane in lanes::split(group.clone(), events) {
                let queue = drains::set_apart(lane, events);
                let queue = sentinels::set_apart(queue, events);
                if queue.is_used() {
                    found.extend(queue.split_interleaved(events));
                }
            }
        }
        found.sort_by_key(|queue| queue.pops[0]);
        with_partners(found, events)
    }
}

/// Makes one queue of those that are pushed and popped in step.
fn with_partners(found: Vec<QueueEvents>, events: &Events) -> Vec<QueueEvents> {
    let mut queues = Vec::<QueueEvents>::new();
    for queue in found {
        match queues.last_mut() {
            Some(first) if first.is_parallel_to(&queue, events) => first.partners.push(queue),
            _ => queues.push(queue),
        }
    }
    queues
}

impl QueueEvents {
    fn is_used(&self) -> bool {
        !self.pops.is_empty() && !self.pushes.is_empty()
    }

    /// Whether `other` is always popped right after this one, as where x and y have a queue each.
    fn is_parallel_to(&self, other: &Self, events: &Events) -> bool {
        // Two searches that both die at once pop one after the other too.
        let is_only_starts = self.pushes.last() < self.pops.first();
        let holds_whole_states = |queue: &Self| events.get(queue.pops[0]).values.len() > 1;
        if is_only_starts && holds_whole_states(self) && holds_whole_states(other) {
            return false;
        }

        let behind = self.partners.len() as u32 + 1;
        self.pushes.len() == other.pushes.len()
            && self.pops.len() == other.pops.len()
            && self.pops.iter().zip(other.pops.iter()).all(|(own, its)| own + behind == *its)
    }

    /// A queue that holds each state as several items in a row becomes one queue for each of them.
    fn split_interleaved(self, events: &Events) -> Vec<Self> {
        let are_consecutive = |pops: &[EventId]| (pops[0]..).zip(pops).all(|(next, &pop)| next == pop);
        let sites = self.pops.iter().take(POPS_FOR_INTERLEAVING).map(|&pop| events.get(pop).site).unique().count();
        let is_interleaved = sites > 1
            && self.pushes.len().is_multiple_of(sites)
            && self.pops.len().is_multiple_of(sites)
            && self.pops.chunks(sites).all(are_consecutive);
        if !is_interleaved {
            return vec![self];
        }

        let every_nth =
            |all: &[EventId], nth: usize| EventList::of(all.iter().copied().skip(nth).step_by(sites), events);
        (0..sites)
            .map(|nth| Self {
                pushes: every_nth(&self.pushes, nth),
                pops: every_nth(&self.pops, nth),
                changes: self.changes.clone(),
                ..Self::default()
            })
            .collect()
    }
}
