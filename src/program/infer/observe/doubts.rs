//! The pops at which the picture may differ from the program, because something changed unseen between two looks.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::program::events::{Events, Op};
use crate::program::infer::inference::Inference;
use crate::program::infer::queue::Lost;

/// Some pops at which the picture of one container may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// The name of the container.
    pub name: String,
    pub pops: RangeInclusive<u32>,
}

/// The doubts about a queue and about the containers that its loop writes, in the order of their first pops.
pub(crate) fn find(inference: &Inference, events: &Events) -> Vec<Doubt> {
    let mut doubts: Vec<_> = inference.replay.doubts.iter().filter_map(|lost| about_queue(lost, inference)).collect();
    if events.sites.iter().any(|site| site.op == Op::Doubt) {
        doubts.extend(about_written(inference, events));
    }
    doubts.sort_by_key(|doubt| *doubt.pops.start());
    doubts
}

/// Once an entry is lost, so are the parents and the depths of all after it in its search.
fn about_queue(lost: &Lost, inference: &Inference) -> Option<Doubt> {
    let replay = &inference.replay;
    // What is lost before any push is missing from the first search.
    let search = lost.searches.max(1).min(replay.spans.len()).checked_sub(1)?;
    let last = replay.pops_of(search).end;
    Some(Doubt { name: inference.name.clone(), pops: replay.pops_before(lost.since).min(last)..=last })
}

/// The changes that looks have found in what the loop writes, where a pop lies between two looks.
fn about_written(inference: &Inference, events: &Events) -> Vec<Doubt> {
    let replay = &inference.replay;
    let marks = events.iter().filter(|event| event.op.is_mark() && inference.writes.turns.is_in_loop(event.id, replay));
    let written: FxHashSet<u32> =
        marks.filter(|mark| !inference.may_be_row(mark, events)).map(|mark| mark.object).collect();

    let mut doubts = Vec::new();
    for doubt in events.iter().filter(|event| event.op == Op::Doubt && written.contains(&event.object)) {
        let first = replay.pops_before(doubt.doubted_since());
        let found_in = replay.pops_before(doubt.id);
        if first < found_in {
            doubts.push(Doubt { name: events.sites[doubt.site].name.clone(), pops: first..=found_in });
        }
    }
    doubts
}
