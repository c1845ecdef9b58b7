//! Where visited keeps its marks.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::report::EntryId;
use crate::puzzle::{Move, StateId};

/// What marked a cell of visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    Entry(EntryId),
    RefusedMove { pop: u32, step: Move },
}

pub(crate) trait Marks: Send + Sync + 'static {
    fn contains(&self, cell: u32) -> bool;

    /// Marks `cell`, and returns whether it was unmarked. A cell keeps its first marker.
    fn insert(&mut self, cell: u32, marker: Marker) -> bool;

    /// As `insert`, but quicker: [`Self::add_markers`] notes later what made the mark.
    fn insert_without_marker(&mut self, cell: u32) -> bool;

    /// Notes that the entry `by` has reached the marked `cell` at a smaller depth.
    fn improve(&mut self, _cell: u32, _by: EntryId) {}

    /// Notes that each entry marked its own state. `states` has those of all the entries so far.
    fn add_markers(&mut self, _states: &[StateId]) {}
}

/// The marks of a `Walk`: which cells are marked, but not by what.
impl Marks for Bits {
    #[inline(always)]
    fn contains(&self, cell: u32) -> bool {
        self.contains(cell)
    }

    #[inline(always)]
    fn insert(&mut self, cell: u32, _marker: Marker) -> bool {
        self.insert(cell)
    }

    #[inline(always)]
    fn insert_without_marker(&mut self, cell: u32) -> bool {
        self.insert(cell)
    }
}

/// The marks of a `Recording`. Keeping what made each mark lets it tell whether a cell was marked at an earlier pop.
pub(crate) struct Markers {
    /// One bit per cell. The loop reads only these, which are small enough to stay in the processor's cache.
    marked: Bits,
    /// Per cell, its `Marker` as one number: 0 for none, 1 + an entry's id, or [`Self::REFUSED`] + an index into
    /// `refused`.
    stamps: Vec<u32>,
    refused: Vec<Marker>,
    /// Per cell, the later entries that lowered its depth, in order.
    improvements: FxHashMap<u32, Vec<EntryId>>,
    /// How many entries `add_markers` has been given.
    entries: u32,
}

impl Markers {
    /// The first stamp that stands for a refused move. Entry ids stay far below it.
    const REFUSED: u32 = 1 << 31;
    /// About what a cell takes in `improvements`: its slot in the map, and a short list.
    const BYTES_PER_IMPROVED_CELL: usize = 64;

    pub fn new(cells: u32) -> Self {
        Self {
            marked: Bits::new(cells),
            stamps: vec![0; cells as usize],
            refused: Vec::new(),
            improvements: FxHashMap::default(),
            entries: 0,
        }
    }

    /// The last of the first `queued` entries that lowered the depth of `cell`.
    pub fn improver(&self, cell: u32, queued: u32) -> Option<EntryId> {
        let improvers = self.improvements.get(&cell)?;
        improvers[..improvers.partition_point(|&id| id < queued)].last().copied()
    }

    #[inline(always)]
    pub fn get(&self, cell: u32) -> Option<Marker> {
        match *self.stamps.get(cell as usize)? {
            0 => None,
            stamp @ Self::REFUSED.. => Some(self.refused[(stamp - Self::REFUSED) as usize]),
            stamp => Some(Marker::Entry(stamp - 1)),
        }
    }

    /// How many of `cells` were marked by one of the first `queued` entries. It has no branch to mispredict.
    /// `None` if a refused move has made a mark too.
    #[inline]
    pub fn count_marked(&self, cells: impl Iterator<Item = u32>, queued: u32) -> Option<usize> {
        // The stamp 0 of an unmarked cell wraps round to the greatest number.
        let is_marked = |cell: u32| usize::from(self.stamps[cell as usize].wrapping_sub(1) < queued);
        self.refused.is_empty().then(|| cells.map(is_marked).sum())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.stamps.as_slice())
            + size_of_val(self.refused.as_slice())
            + Self::BYTES_PER_IMPROVED_CELL * self.improvements.len()
    }

    #[inline(always)]
    fn set_stamp(&mut self, cell: u32, stamp: u32) {
        // A visited set numbers its states as they are met, so the list may have to grow.
        if cell as usize >= self.stamps.len() {
            self.stamps.resize(cell as usize + 1, 0);
        }
        self.stamps[cell as usize] = stamp;
    }
}

impl Marks for Markers {
    #[inline(always)]
    fn contains(&self, cell: u32) -> bool {
        self.marked.contains(cell)
    }

    #[inline(always)]
    fn insert(&mut self, cell: u32, marker: Marker) -> bool {
        if !self.marked.insert(cell) {
            return false;
        }
        let stamp = if let Marker::Entry(id) = marker {
            id + 1
        } else {
            self.refused.push(marker);
            Self::REFUSED + self.refused.len() as u32 - 1
        };
        self.set_stamp(cell, stamp);
        true
    }

    #[inline(always)]
    fn insert_without_marker(&mut self, cell: u32) -> bool {
        self.marked.insert(cell)
    }

    fn improve(&mut self, cell: u32, by: EntryId) {
        self.improvements.entry(cell).or_default().push(by);
    }

    fn add_markers(&mut self, states: &[StateId]) {
        for (id, &state) in (self.entries..).zip(&states[self.entries as usize..]) {
            self.set_stamp(state, id + 1);
        }
        self.entries = states.len() as u32;
    }
}
