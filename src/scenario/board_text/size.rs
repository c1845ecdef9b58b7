//! What a size line says.

/// The numbers of a size line, as written. Which of them counts the rows depends on the format.
#[derive(Clone, Copy)]
pub(super) struct StatedSize {
    /// The index of the size line.
    pub line: usize,
    pub first: u64,
    pub second: Option<u64>,
    /// K, or the number of floors.
    pub third: Option<u64>,
}

impl StatedSize {
    pub fn new(line: usize, numbers: &[u64]) -> Self {
        Self { line, first: numbers[0], second: numbers.get(1).copied(), third: numbers.get(2).copied() }
    }

    pub fn sides(self) -> (u64, u64) {
        (self.first, self.second.unwrap_or(self.first))
    }

    pub fn area(self) -> u64 {
        self.sides().0.saturating_mul(self.sides().1)
    }

    pub fn has_side(self, cells: usize) -> bool {
        self.sides().0 == cells as u64 || self.sides().1 == cells as u64
    }
}
