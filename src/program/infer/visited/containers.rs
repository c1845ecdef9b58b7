//! Finds the containers that are visited at one time or another, since each search may make its own.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::candidate::VisitedCandidate;
use crate::program::events::{EventId, Events};
use crate::program::infer::queue::Replay;

/// The containers that are written to under the name of visited. A function may know them by another.
#[derive(Clone)]
pub(super) struct Containers {
    pub objects: FxHashSet<u32>,
    shares_lines: bool,
    /// Whether the latest pop was of this queue, or its lines serve no other.
    is_own_turn: bool,
    /// Per container: its first write in the form of a write to visited, under whatever name.
    first_writes: Vec<Option<EventId>>,
    next_event: EventId,
}

impl Containers {
    /// `shares_lines` tells that the queue's lines serve another queue too, with a visited of its own.
    pub fn new(shares_lines: bool) -> Self {
        Self {
            objects: FxHashSet::default(),
            shares_lines,
            is_own_turn: !shares_lines,
            first_writes: Vec::new(),
            next_event: 0,
        }
    }

    /// Takes in the new events before `until`. Returns the first write to any container that this adds.
    pub fn take_in(
        &mut self,
        visited: &VisitedCandidate,
        replay: &Replay,
        events: &Events,
        until: EventId,
    ) -> Option<EventId> {
        let has_name = events.sites.iter().map(|site| visited.has_name(&site.name)).collect_vec();
        self.first_writes.resize(events.object_count(), None);
        let mut first_of_added = Vec::new();
        let mut last = None;
        for event in events.between(self.next_event..until) {
            if self.shares_lines && event.op.is_pop() {
                self.is_own_turn = replay.pops.binary_search_by_key(&event.id, |pop| pop.event).is_ok();
            }
            // Nearly every write is to the same container as the last, and needs no hashing.
            if !visited.is_like(&event) || last == Some(event.object) {
                continue;
            }
            let first_write = *self.first_writes[event.object as usize].get_or_insert(event.id);
            if self.is_own_turn && has_name[event.site] {
                last = Some(event.object);
                if self.objects.insert(event.object) {
                    first_of_added.push(first_write);
                }
            }
        }
        self.next_event = until;
        first_of_added.into_iter().min()
    }
}
