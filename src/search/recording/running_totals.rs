//! A compact list of numbers that never decrease.

/// A list of numbers that never decrease, stored as one-byte offsets from the base of a block. A long recording spends
/// most of its time writing memory, so a smaller list is also a faster one.
#[derive(Default)]
pub(crate) struct RunningTotals {
    /// A new block begins wherever a total is too far above the last block's base.
    blocks: Vec<Block>,
    /// Each total, less its block's base.
    offsets: Vec<u8>,
    /// The base of the last block. Before the first, that is 0.
    base: u32,
    /// For every [`SKIP`]th index, how many blocks begin before it. This spares a search through them all.
    skips: Vec<u32>,
}

/// How many totals share an item of `skips`. Fewer would make `get` quicker, and the list larger.
const SKIP: usize = 256;

struct Block {
    first_index: u32,
    base: u32,
}

impl RunningTotals {
    pub fn with_capacity(len: usize) -> Self {
        Self { offsets: Vec::with_capacity(len), ..Self::default() }
    }

    pub fn len(&self) -> u32 {
        self.offsets.len() as u32
    }

    #[inline(always)]
    pub fn push(&mut self, total: u32) {
        if total - self.base > u8::MAX.into() {
            self.begin_block(total);
        }
        self.offsets.push((total - self.base) as u8);
    }

    #[inline(never)]
    fn begin_block(&mut self, base: u32) {
        self.skips.resize(self.offsets.len() / SKIP + 1, self.blocks.len() as u32);
        self.blocks.push(Block { first_index: self.len(), base });
        self.base = base;
    }

    pub fn get(&self, index: u32) -> u32 {
        let skip = index as usize / SKIP;
        let from = self.blocks_before(skip);
        let to = self.blocks_before(skip + 1);
        let begun = from + self.blocks[from..to].partition_point(|block| block.first_index <= index);
        let base = self.blocks[..begun].last().map_or(0, |block| block.base);
        base + u32::from(self.offsets[index as usize])
    }

    /// How many blocks begin before the index `skip * SKIP`.
    #[inline]
    fn blocks_before(&self, skip: usize) -> usize {
        self.skips.get(skip).map_or(self.blocks.len(), |&count| count as usize)
    }

    /// The index of the first total that is greater than `value`, or the length if there is none.
    pub fn first_above(&self, value: u32) -> u32 {
        let (begun, later) = self.blocks.split_at(self.blocks.partition_point(|block| block.base <= value));
        let start = begun.last().map_or(0, |block| block.first_index);
        let base = begun.last().map_or(0, |block| block.base);
        let end = later.first().map_or(self.len(), |block| block.first_index);
        let offsets = &self.offsets[start as usize..end as usize];
        start + offsets.partition_point(|&offset| base + u32::from(offset) <= value) as u32
    }
}
