//! Fast division by a number that is known only at run time.

/// Divides by multiplying. Each pop takes an id apart, and a real division is the slowest thing in the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Divisor {
    value: u32,
    /// Just under 2^64 / `value`.
    inverse: u64,
}

impl Divisor {
    pub fn new(value: u32) -> Self {
        Self { value, inverse: u64::MAX / u64::from(value.max(1)) }
    }

    #[inline]
    pub fn get(self) -> u32 {
        self.value
    }

    /// The quotient and the remainder.
    #[inline]
    pub fn div_rem(self, number: u32) -> (u32, u32) {
        let quotient = ((u128::from(u64::from(number) + 1) * u128::from(self.inverse)) >> 64) as u32;
        (quotient, number - quotient * self.value)
    }
}

#[test]
fn it_agrees_with_division_at_every_edge() {
    let edges = || (0..32).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]).chain([1000, u32::MAX]);
    for (number, by) in itertools::iproduct!(edges(), edges().filter(|by| *by > 0)) {
        assert_eq!(Divisor::new(by).div_rem(number), (number / by, number % by));
    }
}
