//! The order of a watched queue in which entries move, or leave from the middle.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::search::engine::{Bits, EntryId};

/// An entry that leaves its queue without a pop.
#[derive(Clone, Copy)]
pub(crate) struct Dropped {
    pub entry: EntryId,
    pub pops_before: u32,
    /// The first pop at which it no longer waits, or `u32::MAX`.
    pub gone_at: u32,
}

/// The waiting entries after they have been moved, the next to be popped first.
#[derive(Clone)]
pub(crate) struct Order {
    /// The first pop that shows it.
    pub from: u32,
    pub entries: Vec<EntryId>,
}

/// How the entries of a queue stand, where that is not the order in which they leave it.
pub(crate) struct Lineup {
    pub orders: Vec<Order>,
    /// Whether the program pops at the back, as from a stack.
    pub pops_back: bool,
}

/// Where a waiting entry stands. The least is popped first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// Pushed since the last move, at the end that is popped. The newest comes first.
    Ahead(Reverse<EntryId>),
    /// At this index in the order that the last move left.
    Moved(usize),
    /// Pushed since the last move, at the other end. The oldest comes first.
    Behind(EntryId),
}

impl Lineup {
    /// Puts the entries that wait after `pop` in order. Those that have not been moved stand where they were pushed.
    pub(super) fn sort(&self, waiting: &mut [EntryId], pop: u32, at_front: &Bits) {
        let latest = self.orders[..self.orders.partition_point(|order| order.from <= pop)].last();
        let moved = latest.map_or(&[][..], |order| &order.entries);
        let indices: FxHashMap<EntryId, usize> = moved.iter().copied().zip(0..).collect();
        waiting.sort_by_cached_key(|&id| match indices.get(&id) {
            Some(&index) => Place::Moved(index),
            None if at_front.contains(id) == self.pops_back => Place::Behind(id),
            None => Place::Ahead(Reverse(id)),
        });
    }
}
