//! Which vertices a container has, and what they are called.

use std::ops::Range;

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;

use crate::program::events::{Events, Value};
use crate::puzzle::{Names, Vertex};

/// An array up to this many times as long as its part in use was made to measure, unless its length is a round number.
const MAX_LENGTH_PER_USED: i64 = 2;

/// The value by which the program knows each vertex, in the order of the vertices.
#[derive(Clone, Default)]
pub(crate) struct Keys(IndexSet<Value, FxBuildHasher>);

impl Keys {
    /// The indices of an array that are vertices. `used` has an edge or is queued, and `announced` is the number of
    /// vertices that the input may state.
    pub(super) fn of_array(length: u32, used: impl Iterator<Item = Value>, announced: Option<i64>) -> Self {
        let (least, greatest) = used.filter_map(Value::number).minmax().into_option().unwrap_or_default();
        Self(real_indices(length.into(), least..greatest + 1, announced).filter_map(Value::of).collect())
    }

    /// Numbers are sorted, and texts stay in the order in which they come.
    pub(super) fn of_map(keys: impl Iterator<Item = Value>) -> Self {
        let mut keys: IndexSet<_, _> = keys.collect();
        if keys.iter().all(|key| key.number().is_some()) {
            keys.sort_unstable();
        }
        Self(keys)
    }

    /// None at all if two nodes have the same label, since an array could not tell those apart.
    pub(super) fn of_labels(labels: &[Value]) -> Self {
        let keys: IndexSet<_, _> = labels.iter().copied().collect();
        if keys.len() == labels.len() { Self(keys) } else { Self::default() }
    }

    pub fn vertex(&self, key: Value) -> Option<Vertex> {
        self.0.get_index_of(&key).map(|index| index as Vertex)
    }

    pub fn key(&self, vertex: Vertex) -> Option<Value> {
        self.0.get_index(vertex as usize).copied()
    }

    pub(super) fn names(&self, events: &Events) -> Names {
        let first = self.0.first().and_then(|key| u32::try_from(key.number()?).ok());
        let counts_up = |first: &u32| (i64::from(*first)..).zip(&self.0).all(|(next, key)| key.number() == Some(next));
        match first.filter(counts_up) {
            Some(first) => Names::Numbers { first, count: self.0.len() as u32 },
            None => Names::Texts(self.0.iter().map(|&key| events.spelled(key).into()).collect()),
        }
    }
}

/// Without the unused vertex 0 of a program that counts from 1, and without the tail of an array that was made for the
/// judge's largest input.
fn real_indices(length: i64, used: Range<i64>, announced: Option<i64>) -> Range<i64> {
    let counts_from_one = used.start > 0 && announced != Some(length);
    let first = i64::from(counts_from_one);
    // Such as 10, 1000 or 1001.
    let is_round = length >= 10 && length % 10 <= 1;
    let end = match announced.and_then(|count| count.checked_add(first)) {
        Some(end) if (used.end..=length).contains(&end) => end,
        _ if length <= MAX_LENGTH_PER_USED * used.end && !is_round => length,
        _ => used.end,
    };
    first..end
}

#[cfg(test)]
mod tests {
    use super::real_indices;

    #[test]
    fn an_isolated_vertex_is_kept_where_it_can_be_told_from_spare_room() {
        assert_eq!(real_indices(7, 1..5, None), 1..7);
        assert_eq!(real_indices(1001, 1..5, None), 1..5);
        assert_eq!(real_indices(1001, 1..5, Some(6)), 1..7);
        assert_eq!(real_indices(1001, 1..5, Some(2)), 1..5);
        assert_eq!(real_indices(6, 1..5, Some(6)), 0..6);
        assert_eq!(real_indices(10, 0..6, None), 0..6);
    }
}
