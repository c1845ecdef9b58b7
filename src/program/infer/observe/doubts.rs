//! The pops at which the picture may differ from the program, because something changed unseen between two looks.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::program::events::{Events, Op};
use crate::program::infer::inference::Inference;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// The container's.
    pub name: String,
    pub pops: RangeInclusive<u32>,
}

/// In the order of their first pops.
pub(crate) fn find(inference: &Inference, events: &Events) -> Vec<Doubt> {
    let replay = &inference.replay;
    // Once an entry is lost, so are the parents and the depths of all after it.
    let of_queue = replay.doubts.iter().filter_map(|&(since, number)| {
        let last = replay.pops_of(number.min(replay.spans.len()).checked_sub(1)?).end;
        Some(Doubt { name: inference.name.clone(), pops: replay.pops_before(since).min(last)..=last })
    });
    let mut doubts: Vec<_> = of_queue.collect();
    if events.sites.iter().any(|site| site.op == Op::Doubt) {
        let marks =
            events.iter().filter(|event| event.op.is_mark() && inference.writes.turns.is_in_loop(event.id, replay));
        let written: FxHashSet<u32> =
            marks.filter(|mark| !inference.may_be_row(mark, events)).map(|mark| mark.object).collect();
        for doubt in events.iter().filter(|event| event.op == Op::Doubt && written.contains(&event.object)) {
            let first = replay.pops_before(doubt.doubted_since());
            let found_in = replay.pops_before(doubt.id);
            if first < found_in {
                doubts.push(Doubt { name: events.sites[doubt.site].name.clone(), pops: first..=found_in });
            }
        }
    }
    doubts.sort_by_key(|doubt| *doubt.pops.start());
    doubts
}
