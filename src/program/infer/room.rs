//! Makes room in the long lists that grow while a program runs.

use crate::program::events::BUDGET;

/// A list of this length that is still growing belongs to a large search. No run has many of those.
const LONG: usize = 50_000;

/// Lets `list` hold `total` elements. Each time that it moves it leaves its old place to the allocator, which seldom gives
/// that back. So a long one gets room for a whole run at once, which takes no memory until it is written to, except in a
/// browser.
pub(super) fn make_room<T>(list: &mut Vec<T>, total: usize) {
    let keeps_growing = list.len() >= LONG && total > list.capacity() && !cfg!(target_arch = "wasm32");
    let room = if keeps_growing { total.max(BUDGET) } else { total };
    list.reserve(room.saturating_sub(list.len()));
}
