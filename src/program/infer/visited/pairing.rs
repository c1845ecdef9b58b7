//! Goes through the writes to visited as they come, and gives each to the entry that it marks.

use rustc_hash::FxHashSet;

use super::candidate::VisitedCandidate;
use super::containers::Containers;
use super::owners::{KnownOwners, Owners};
use crate::program::events::{Event, EventId, Events};
use crate::program::infer::queue::Replay;
use crate::program::infer::room::make_room;
use crate::search::CellChange;

/// One write to visited.
#[derive(Clone, Copy)]
pub(crate) struct Write {
    pub event: EventId,
    /// How many pops came before it. Once it is kept in `Writes`, the first pop that shows it.
    pub pop: u32,
    pub change: CellChange,
}

/// The writes to the visited of one replay so far. One that is about no entry is taken to clear its cell, until
/// `stray_marks.rs` has looked at it.
#[derive(Clone)]
pub(crate) struct Pairing {
    visited: VisitedCandidate,
    /// What [`Replay::corrected_items`] was when this began.
    corrected_items: usize,
    containers: Containers,
    owners: KnownOwners,
    writes: Vec<Write>,
    next_event: EventId,
}

impl Pairing {
    /// The `earlier` pairing of this replay if all that it has done still holds, and else a new one. `shares_lines` tells
    /// that the queue's lines serve another queue too, with a visited of its own.
    pub fn resumed(earlier: Option<Self>, visited: &VisitedCandidate, replay: &Replay, shares_lines: bool) -> Self {
        match earlier {
            Some(earlier) if earlier.visited.marks_as(visited) && earlier.corrected_items == replay.corrected_items => {
                earlier
            }
            _ => Self {
                visited: visited.clone(),
                corrected_items: replay.corrected_items,
                containers: Containers::new(shares_lines),
                owners: KnownOwners::default(),
                writes: Vec::new(),
                next_event: 0,
            },
        }
    }

    #[cfg(test)]
    pub fn next_event(&self) -> EventId {
        self.next_event
    }

    /// Pairs the new writes before `until`, which must be a pop of `replay` or the end of the run.
    pub fn take_in(&mut self, replay: &Replay, events: &Events, until: EventId) {
        let first_of_added = self.containers.take_in(&self.visited, replay, events, until);
        // A container has turned out to be visited, and writes to it have been passed over.
        if first_of_added.is_some_and(|write| write < self.next_event) {
            self.owners = KnownOwners::default();
            self.writes.clear();
            self.next_event = 0;
        }

        make_room(&mut self.writes, replay.pushes.len());
        let Self { visited, containers, .. } = self;
        let is_write = |event: &Event<'_>| visited.is_like(event) && containers.objects.contains(&event.object);
        let mut owners = Owners::new(&mut self.owners, visited, replay, events);
        let mut pops = replay.pops_before(self.next_event);
        for event in events.between(self.next_event..until).filter(is_write) {
            pops += replay.pops[pops as usize..].iter().take_while(|pop| pop.event < event.id).count() as u32;
            let change = owners.of(&event, pops, is_write).map_or(CellChange::Clears, CellChange::Marks);
            self.writes.push(Write { event: event.id, pop: pops, change });
        }
        self.next_event = until;
    }

    /// Pairs the rest. Returns all the writes, and the containers that are visited at one time or another.
    pub(super) fn finish(mut self, replay: &Replay, events: &Events) -> (Vec<Write>, FxHashSet<u32>) {
        self.take_in(replay, events, events.len());
        (self.writes, self.containers.objects)
    }
}
