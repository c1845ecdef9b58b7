//! The order of a watched queue in which entries move, or leave from the middle.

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

pub(crate) struct Lineup {
    pub orders: Vec<Order>,
    pub pops_back: bool,
}

impl Lineup {
    /// Puts the entries that wait after `pop` in order. Those that have not been moved stand where they were pushed.
    pub(super) fn sort(&self, waiting: &mut [EntryId], pop: u32, at_front: &Bits) {
        let order = self.orders[..self.orders.partition_point(|order| order.from <= pop)].last();
        let places: FxHashMap<EntryId, i64> = order.iter().flat_map(|order| &order.entries).copied().zip(0..).collect();
        waiting.sort_by_cached_key(|id| match places.get(id) {
            Some(&place) => (0, place),
            None if at_front.contains(*id) == self.pops_back => (1, i64::from(*id)),
            None => (-1, -i64::from(*id)),
        });
    }
}
