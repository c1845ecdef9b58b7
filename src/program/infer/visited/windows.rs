//! The stretches of events in which an entry's mark is sought.

use std::ops::Range;

use crate::program::events::{EventId, Events};
use crate::program::infer::queue::{Push, Replay};
use crate::search::EntryId;

/// How many events from a push its mark may be. That leaves room for writes to `dist`, `parent` and a few more, and a
/// wider window would take in writes that have nothing to do with the push.
const PUSH_REACH: u32 = 12;
/// How many events of a turn are searched where no push is beside the mark. A turn has several pushes, so it is wider.
const TURN_REACH: u32 = 4 * PUSH_REACH;

/// The events between an entry's push and the push or pop before it.
pub(super) fn before_push(replay: &Replay, entry: EntryId) -> Range<EventId> {
    let Push { event: push, pops_before } = replay.pushes[entry as usize];
    let last_push = entry.checked_sub(1).map(|before| replay.pushes[before as usize].event);
    let last_pop = pops_before.checked_sub(1).map(|before| replay.pops[before as usize].event);
    let start = last_push.max(last_pop).map_or(0, |last| last + 1);
    start.max(push.saturating_sub(PUSH_REACH))..push
}

/// The events between an entry's push and the push or pop after it.
pub(super) fn after_push(replay: &Replay, entry: EntryId, events: &Events) -> Range<EventId> {
    let Push { event: push, pops_before } = replay.pushes[entry as usize];
    let next_push = replay.pushes.get(entry as usize + 1).map_or(events.len(), |next| next.event);
    let next_pop = replay.pops.get(pops_before as usize).map_or(events.len(), |next| next.event);
    push + 1..next_push.min(next_pop).min(push + PUSH_REACH)
}

/// The events between `pop` and the next pop.
pub(super) fn after_pop(replay: &Replay, pop: EventId, events: &Events) -> Range<EventId> {
    let next = replay.pops.partition_point(|other| other.event <= pop);
    let next_pop = replay.pops.get(next).map_or(events.len(), |next| next.event);
    pop + 1..next_pop.min(pop + TURN_REACH)
}

/// The corrections that a look has added at the end of the turn that pushed an entry.
pub(super) fn found_in_turn(replay: &Replay, entry: EntryId, events: &Events) -> Range<EventId> {
    let pops = replay.pushes[entry as usize].pops_before;
    let end = replay.pops.get(pops as usize).map_or(events.len(), |next| next.event);
    let found = (0..end).rev().take_while(|&id| events.site_of(id).is_found()).take(TURN_REACH as usize);
    found.last().unwrap_or(end)..end
}

/// The events just before the first pop, where the last start is marked.
pub(super) fn before_first_pop(replay: &Replay) -> Range<EventId> {
    let first_pop = replay.pops[0].event;
    first_pop.saturating_sub(PUSH_REACH)..first_pop
}
