/// The size of a board, as it is written. It may be far beyond any limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// Of one floor.
    pub rows: u64,
    pub cols: u64,
    pub floors: u64,
    pub k: u64,
}

impl Size {
    pub const ONE_CELL: Self = Self { rows: 1, cols: 1, floors: 1, k: 1 };

    /// The smallest size that holds both.
    pub fn at_least(self, other: Self) -> Self {
        let (rows, cols) = (self.rows.max(other.rows), self.cols.max(other.cols));
        Self { rows, cols, floors: self.floors.max(other.floors), k: self.k.max(other.k) }
    }
}
