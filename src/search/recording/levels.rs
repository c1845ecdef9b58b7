//! The entries by depth, for the search tree. An entry's place among those of its depth never changes.

use std::ops::Range;

use smallvec::SmallVec;

use super::history::History;
use crate::search::engine::EntryId;

/// Entries of one depth that were queued one after the other.
#[derive(Clone, Copy)]
struct Stretch {
    first: EntryId,
    /// How many entries of that depth there are, up to its end.
    total: u32,
}

/// The entries of one depth, in the order in which they were queued. A plain queue gives each depth one stretch.
pub(crate) struct Level {
    pub depth: u32,
    stretches: SmallVec<[Stretch; 2]>,
}

#[derive(Default)]
pub(crate) struct Levels {
    /// By depth. Where moves have costs, some depths are missing.
    pub all: Vec<Level>,
    /// How many entries have been taken in.
    pub entries: u32,
    stretches: usize,
}

impl Levels {
    /// A stack starts a new stretch at nearly every pop. More than this would take too long, and too much memory.
    const MAX_STRETCHES: usize = 1_000_000;

    /// Takes in the entries that have been queued since the last call.
    pub(super) fn catch_up(&mut self, history: &History) {
        while self.entries < history.queued() && self.stretches < Self::MAX_STRETCHES {
            let first = self.entries;
            let end = history.queued_run(first).end;
            let depth = history.entry(first).depth;
            let index = self.index_of(depth);
            if self.all.get(index).is_none_or(|level| level.depth != depth) {
                self.all.insert(index, Level { depth, stretches: SmallVec::new() });
            }
            let level = &mut self.all[index];
            let total = level.count_before(level.stretches.len()) + end - first;
            level.stretches.push(Stretch { first, total });

            self.entries = end;
            self.stretches += 1;
        }
    }

    /// The index in `all` of the level with this depth.
    pub fn index_of(&self, depth: u32) -> usize {
        self.all.partition_point(|level| level.depth < depth)
    }
}

impl Level {
    /// How many of its entries come before the stretch with this index.
    fn count_before(&self, stretch: usize) -> u32 {
        stretch.checked_sub(1).map_or(0, |previous| self.stretches[previous].total)
    }

    /// How many of its entries were queued before the entry `id`.
    pub fn place_of(&self, id: EntryId) -> u32 {
        let Some(index) = self.stretches.partition_point(|stretch| stretch.first < id).checked_sub(1) else { return 0 };
        let Stretch { first, total } = self.stretches[index];
        total.min(self.count_before(index).saturating_add(id - first))
    }

    /// The places of those of `entries` that have its depth.
    pub fn places_of(&self, entries: &Range<EntryId>) -> Range<u32> {
        self.place_of(entries.start)..self.place_of(entries.end)
    }

    pub fn entry_at(&self, place: u32) -> EntryId {
        let index = self.stretches.partition_point(|stretch| stretch.total <= place);
        self.stretches[index].first + place - self.count_before(index)
    }
}
