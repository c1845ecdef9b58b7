//! The marks of a watched program's visited, which may be made, cleared and made again.

use std::ops::Range;

use crate::search::engine::EntryId;

/// What a write does to a cell of visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellChange {
    Marks(EntryId),
    /// Marks it, though nothing is queued for it.
    Strays,
    Clears,
}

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
        let mut log = Self { offsets: vec![0; cells as usize + 1], resets, ..Self::default() };
        let (mut marked_in, mut count, mut upcoming) = (vec![0; cells as usize], 0, changes.iter().peekable());
        // A reset starts a new era, which spares going through the cells. Era 0 stands for never, and 1 for cleared.
        let mut era = 2;
        for pop in 0..=pops {
            if log.resets.binary_search(&pop).is_ok() {
                (era, count) = (era + 1, 0);
            }
            while let Some(&(_, cell, change)) = upcoming.next_if(|change| change.0 <= pop) {
                let (was, is_marked) = (marked_in[cell as usize], change != CellChange::Clears);
                log.first_marked.extend((was == 0 && is_marked).then_some(cell));
                count = count + u32::from(is_marked) - u32::from(was == era);
                marked_in[cell as usize] = if is_marked { era } else { was.min(1) };
            }
            log.counts.push(count);
        }
        drop(marked_in);
        // A counting sort by cell, which fills each cell's place from its end.
        for &(_, cell, _) in changes {
            log.offsets[cell as usize] += 1;
        }
        for cell in 1..log.offsets.len() {
            log.offsets[cell] += log.offsets[cell - 1];
        }
        log.changes = vec![(0, CellChange::Clears); changes.len()];
        for &(pop, cell, change) in changes.iter().rev() {
            log.offsets[cell as usize] -= 1;
            log.changes[log.offsets[cell as usize] as usize] = (pop, change);
        }
        log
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
        let made = &changes[..changes.partition_point(|change| change.0 < pops.end)];
        made.last().copied().filter(|change| change.0 >= pops.start)
    }

    pub fn first_mark(&self, cell: u32) -> Option<u32> {
        self.changes_of(cell).iter().find(|change| change.1 != CellChange::Clears).map(|change| change.0)
    }

    #[inline]
    fn changes_of(&self, cell: u32) -> &[(u32, CellChange)] {
        match self.offsets.get(cell as usize..cell as usize + 2) {
            Some(&[start, end]) => &self.changes[start as usize..end as usize],
            _ => &[],
        }
    }

    pub fn count_at(&self, pop: u32) -> u32 {
        self.counts.get(pop as usize).copied().unwrap_or(0)
    }
}
