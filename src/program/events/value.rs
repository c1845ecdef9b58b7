//! One value of an item, a key or a cell.

use std::hash::BuildHasher as _;

use rustc_hash::FxBuildHasher;

/// A number, or else the place of a text or a huge number among a run's tokens. Equal texts have one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Value(i32);

impl Value {
    /// Anything below this is the place of a token. It leaves room for -1e9, which programs use for minus infinity.
    const LEAST_NUMBER: i32 = -(1 << 30);

    /// `None` for a text or a huge number.
    pub fn number(self) -> Option<i64> {
        (self.0 >= Self::LEAST_NUMBER).then_some(self.0.into())
    }

    /// `None` if the number is too large to keep, and must be a token.
    pub fn of(number: i64) -> Option<Self> {
        i32::try_from(number).ok().filter(|&number| number >= Self::LEAST_NUMBER).map(Self)
    }

    /// The value that stands for the token at `place`.
    pub fn of_token(place: usize) -> Self {
        Self(i32::MIN + place as i32)
    }

    /// The place of its token. The value must be no number.
    pub fn token(self) -> usize {
        self.0.abs_diff(i32::MIN) as usize
    }
}

/// A quick hash of an item or a key, which is the same in every run.
pub(crate) fn hash(values: &[Value]) -> u64 {
    FxBuildHasher.hash_one(values)
}
