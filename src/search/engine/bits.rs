//! A bit set that grows as it is filled.

/// A set of small numbers, one bit each.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// Empty, with room for `0..len`. It grows if it has to.
    pub fn new(len: u32) -> Self {
        Self(vec![0; len.div_ceil(64) as usize])
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word & (1 << (number % 64)) != 0)
    }

    /// Adds `number`. Returns whether it was not there before.
    #[inline(always)]
    pub fn insert(&mut self, number: u32) -> bool {
        let Some(word) = self.0.get_mut(number as usize / 64) else { return self.grow_and_insert(number) };
        let bit = 1 << (number % 64);
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }

    #[cold]
    fn grow_and_insert(&mut self, number: u32) -> bool {
        self.0.resize(number as usize / 64, 0);
        self.0.push(1 << (number % 64));
        true
    }
}
