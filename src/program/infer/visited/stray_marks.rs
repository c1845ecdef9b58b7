//! Finds the writes to visited that belong to no entry, and yet mark their cell.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::pairing::Write;
use crate::program::events::{Events, Op, Value};
use crate::search::CellChange;

/// A write that is about no entry clears its cell, as reading a board or filling an array does. It is a mark after all
/// if its site mostly marks entries, or only ever writes the flag that they get.
pub(super) fn find_stray_marks(writes: &mut [Write], holds_flags: bool, events: &Events) {
    let is_paired = |write: &Write| write.change != CellChange::Clears;
    let marked = writes.iter().filter(|write| is_paired(write)).map(|write| events.get(write.event).written());
    let flag = marked.dedup().exactly_one().ok().filter(|flag| *flag != Value::of(0));

    // Per site: its paired writes less the others, and whether it writes only the flag.
    let mut surplus = vec![0_i64; events.sites.len()];
    let mut only_flags = vec![true; events.sites.len()];
    for write in writes.iter() {
        let event = events.get(write.event);
        surplus[event.site] += if is_paired(write) { 1 } else { -1 };
        only_flags[event.site] &= Some(event.written()) == flag;
    }

    for write in writes.iter_mut().filter(|write| !is_paired(write)) {
        let event = events.get(write.event);
        let is_mark = match event.op {
            _ if holds_flags => event.written() == Value::of(1),
            Op::Add => true,
            Op::Remove => false,
            _ => surplus[event.site] >= 0 || only_flags[event.site],
        };
        if is_mark {
            write.change = CellChange::MarksWithoutEntry;
        }
    }
}

/// Where rows are one list, a look finds each mark again in the other rows. Such a write is a mark, and no clearing.
pub(super) fn find_echoes(writes: &mut [Write], events: &Events) {
    let is_found = |write: &Write| write.change == CellChange::Clears && events.site_of(write.event).is_found();
    let without_row = |write: &Write| events.get(write.event).values.get(1..);
    let turns = writes.chunk_by_mut(|one, other| one.pop == other.pop);
    for turn in turns.filter(|turn| turn.iter().any(is_found)) {
        let marks = turn.iter().filter(|write| matches!(write.change, CellChange::Marks(_)));
        let marks: FxHashSet<_> = marks.map(without_row).collect();
        for write in turn.iter_mut().filter(|write| is_found(write)) {
            if events.get(write.event).key().len() > 1 && marks.contains(&without_row(write)) {
                write.change = CellChange::MarksWithoutEntry;
            }
        }
    }
}
