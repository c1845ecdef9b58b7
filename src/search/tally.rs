/// A list of totals that start anywhere and then grow by little, at just over a byte each.
/// Memory is most of what a long recording costs, in time too.
#[derive(Default)]
pub(super) struct Tally {
    /// The first total of each block.
    bases: Vec<u32>,
    /// Each total, less its block's base.
    offsets: Vec<u8>,
}

impl Tally {
    /// A pop queues at most six entries, so an offset within a block fits a byte.
    const BLOCK: usize = 32;

    pub fn len(&self) -> u32 {
        self.offsets.len() as u32
    }

    #[inline(always)]
    pub fn push(&mut self, total: u32) {
        let block = self.offsets.len() / Self::BLOCK;
        if block == self.bases.len() {
            self.bases.push(total);
        }
        debug_assert!(total - self.bases[block] <= u8::MAX.into());
        self.offsets.push((total - self.bases[block]) as u8);
    }

    pub fn get(&self, index: u32) -> u32 {
        self.bases[index as usize / Self::BLOCK] + u32::from(self.offsets[index as usize])
    }

    /// The index of the first total that is greater than `value`.
    pub fn first_above(&self, value: u32) -> u32 {
        let start = (self.bases.partition_point(|&base| base <= value).saturating_sub(1) * Self::BLOCK) as u32;
        (start..self.len()).find(|&index| self.get(index) > value).unwrap_or(self.len())
    }
}
