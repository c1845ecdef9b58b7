//! The marks of a watched program's visited, which may be made, cleared and made again.

use std::ops::Range;

use crate::search::engine::EntryId;

/// What a write does to a cell of visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellChange {
    Marks(EntryId),
    /// Marks it, though nothing is queued for it.
    MarksWithoutEntry,
    Clears,
}

// Each reset of visited starts a new era, and a cell is marked if its last mark was made in the present one. That
// spares going through the cells at a reset. The numbers below the first era stand for cells that are not marked.
const NEVER_MARKED: u32 = 0;
const CLEARED: u32 = 1;
const FIRST_ERA: u32 = 2;

/// Every change to a watched program's visited, arranged so that any cell can be looked up at any pop.
#[derive(Default)]
pub(crate) struct MarkLog {
    /// Each change with its pop, by cell and then in order.
    changes: Vec<(u32, CellChange)>,
    /// Per cell: where its changes begin.
    offsets: Vec<u32>,
    /// The pops at which all marks go, before that pop's own changes.
    resets: Vec<u32>,
    /// Per pop: how many cells are marked.
    counts: Vec<u32>,
    /// The cells, in the order of their first marks.
    pub first_marked: Vec<u32>,
}

impl MarkLog {
    /// `changes` has a pop, a cell and the change, in the order of the pops.
    pub fn new(cells: u32, pops: u32, changes: &[(u32, u32, CellChange)], resets: Vec<u32>) -> Self {
        let mut log = Self { resets, ..Self::default() };
        log.count_marks(cells, pops, changes);
        log.sort_by_cell(cells, changes);
        log
    }

    /// Replays the changes, to fill `counts` and `first_marked`.
    fn count_marks(&mut self, cells: u32, pops: u32, changes: &[(u32, u32, CellChange)]) {
        let mut era_of_mark = vec![NEVER_MARKED; cells as usize];
        let mut era = FIRST_ERA;
        let mut count = 0;
        let mut upcoming = changes.iter().peekable();
        for pop in 0..=pops {
            if self.resets.binary_search(&pop).is_ok() {
                era += 1;
                count = 0;
            }
            while let Some(&(_, cell, change)) = upcoming.next_if(|&&(made_at, ..)| made_at <= pop) {
                let old_era = era_of_mark[cell as usize];
                if old_era == era {
                    count -= 1;
                }
                if change != CellChange::Clears {
                    count += 1;
                    era_of_mark[cell as usize] = era;
                    if old_era == NEVER_MARKED {
                        self.first_marked.push(cell);
                    }
                } else if old_era != NEVER_MARKED {
                    era_of_mark[cell as usize] = CLEARED;
                }
            }
            self.counts.push(count);
        }
    }

    /// Fills `changes` and `offsets` by a counting sort, which fills each cell's place from its end.
    fn sort_by_cell(&mut self, cells: u32, changes: &[(u32, u32, CellChange)]) {
        self.offsets = vec![0; cells as usize + 1];
        for &(_, cell, _) in changes {
            self.offsets[cell as usize] += 1;
        }
        for cell in 1..self.offsets.len() {
            self.offsets[cell] += self.offsets[cell - 1];
        }

        self.changes = vec![(0, CellChange::Clears); changes.len()];
        for &(pop, cell, change) in changes.iter().rev() {
            self.offsets[cell as usize] -= 1;
            self.changes[self.offsets[cell as usize] as usize] = (pop, change);
        }
    }

    /// The pops whose changes count at `pop`: those since the last reset.
    pub fn pops_since_reset(&self, pop: u32) -> Range<u32> {
        let resets = &self.resets[..self.resets.partition_point(|&reset| reset <= pop)];
        resets.last().copied().unwrap_or(0)..pop + 1
    }

    /// The last change to `cell` during `pops`, with its pop.
    #[inline]
    pub fn last_change(&self, cell: u32, pops: &Range<u32>) -> Option<(u32, CellChange)> {
        let changes = self.changes_of(cell);
        let made = &changes[..changes.partition_point(|&(pop, _)| pop < pops.end)];
        made.last().copied().filter(|&(pop, _)| pop >= pops.start)
    }

    /// The pop at which `cell` is first marked.
    pub fn first_mark(&self, cell: u32) -> Option<u32> {
        let &(pop, _) = self.changes_of(cell).iter().find(|&&(_, change)| change != CellChange::Clears)?;
        Some(pop)
    }

    #[inline]
    fn changes_of(&self, cell: u32) -> &[(u32, CellChange)] {
        match self.offsets.get(cell as usize..cell as usize + 2) {
            Some(&[start, end]) => &self.changes[start as usize..end as usize],
            _ => &[],
        }
    }

    /// How many cells are marked when `pop` is over.
    pub fn count_at(&self, pop: u32) -> u32 {
        self.counts.get(pop as usize).copied().unwrap_or(0)
    }
}
