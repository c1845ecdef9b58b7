//! Which slices of visited hold a mark. A slice is one board's worth of cells, with the other axes fixed.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::puzzle::Axes;

/// Which axes a slice keeps fixed: the floor or the first row and column, or all that follow those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixed {
    Leading,
    Trailing,
}

/// The slices that a search marks, in the order in which each gets its first mark.
pub(crate) struct Slices {
    pub(super) fixed: Fixed,
    /// How many cells the trailing axes span.
    stride: u32,
    /// How many slices the array has.
    count: u32,
    /// From a slice's first cell in the array to the cell that was marked first.
    first_marked: IndexMap<u32, u32, FxBuildHasher>,
}

impl Slices {
    /// Each way in which an array of these axes can be cut, with no slice marked yet.
    pub(super) fn all_of(axes: &Axes) -> Vec<Self> {
        let mut ways = Vec::new();
        if axes.is_pair() || axes.has_floors() {
            ways.push(Self::new(axes, Fixed::Leading));
        }
        if axes.layer_axes().is_some() && !axes.has_floors() {
            ways.push(Self::new(axes, Fixed::Trailing));
        }
        ways
    }

    fn new(axes: &Axes, fixed: Fixed) -> Self {
        // The leading axes are the floor alone, or else the first row and column.
        let stride = if axes.has_floors() { axes.stride(0) } else { axes.stride(1) };
        let count = if fixed == Fixed::Leading { axes.id_count() / stride } else { stride };
        Self { fixed, stride, count, first_marked: IndexMap::default() }
    }

    /// Takes in `cells` in the order in which the search came to them.
    pub(super) fn extend(&mut self, cells: impl Iterator<Item = u32>, is_marked: impl Fn(usize, u32) -> bool) {
        for (index, cell) in cells.enumerate() {
            if self.recorded() == self.count as usize {
                break;
            }
            let base = self.base_of(cell);
            if !self.first_marked.contains_key(&base) && is_marked(index, cell) {
                self.first_marked.insert(base, cell);
            }
        }
    }

    /// The first cell of the slice that holds `cell`.
    pub fn base_of(&self, cell: u32) -> u32 {
        if self.fixed == Fixed::Leading { cell - cell % self.stride } else { cell % self.stride }
    }

    /// How many slices the array has, marked or not.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// How many slices have a mark by the end of the recording.
    pub fn recorded(&self) -> usize {
        self.first_marked.len()
    }

    /// How many slices have a mark at the moment that `is_marked` tells of. They are the first so many.
    pub fn marked(&self, is_marked: impl Fn(u32) -> bool) -> usize {
        self.first_marked.partition_point(|_, &cell| is_marked(cell))
    }

    /// The place in the order of the slice that holds `cell`.
    pub fn place_of(&self, cell: u32) -> Option<usize> {
        self.first_marked.get_index_of(&self.base_of(cell))
    }

    /// The first cell of each slice at these places in the order.
    pub fn bases(&self, places: std::ops::Range<usize>) -> impl Iterator<Item = u32> {
        self.first_marked[places].keys().copied()
    }
}
