//! One value of an item, a key or a cell.

use std::hash::BuildHasher as _;

use rustc_hash::FxBuildHasher;

/// A number, or else the place of a text or a huge number among a run's tokens. Equal texts have one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Value(i32);

impl Value {
    /// Anything below this is such a place.
    const LEAST_NUMBER: i32 = -(1 << 30);

    pub fn number(self) -> Option<i64> {
        (self.0 >= Self::LEAST_NUMBER).then_some(self.0.into())
    }

    pub fn of(number: i64) -> Option<Self> {
        i32::try_from(number).ok().filter(|&number| number >= Self::LEAST_NUMBER).map(Self)
    }

    pub fn of_token(place: usize) -> Self {
        Self(i32::MIN + place as i32)
    }

    /// It must be no number.
    pub fn token(self) -> usize {
        self.0.abs_diff(i32::MIN) as usize
    }
}

pub(crate) fn hash(values: &[Value]) -> u64 {
    FxBuildHasher.hash_one(values)
}
