//! A state as its values, such as a row and a column.

use std::fmt;

use smallvec::SmallVec;

/// One value per field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Coords(pub SmallVec<[i64; 4]>);

impl Coords {
    pub fn join(&self, separator: &str) -> String {
        itertools::join(&self.0, separator)
    }
}

impl fmt::Display for Coords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.join(", "))
    }
}
