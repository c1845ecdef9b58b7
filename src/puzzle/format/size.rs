//! The numbers that give a board's size.

/// The size of a board, as it is written. It may be far beyond any limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// How many rows each floor has.
    pub rows: u64,
    pub cols: u64,
    pub floors: u64,
    pub k: u64,
}

impl Size {
    pub const ONE_CELL: Self = Self { rows: 1, cols: 1, floors: 1, k: 1 };

    /// The smallest size that holds both.
    pub fn at_least(self, other: Self) -> Self {
        Self {
            rows: self.rows.max(other.rows),
            cols: self.cols.max(other.cols),
            floors: self.floors.max(other.floors),
            k: self.k.max(other.k),
        }
    }
}
