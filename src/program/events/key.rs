//! The subscripts of a cell, or the key of a set or a map.

use smallvec::SmallVec;

use super::value::Value;
use crate::program::source::Language;

pub(crate) type Key = SmallVec<[Value; 4]>;

/// Python counts a negative subscript from the end.
pub(crate) fn wrapped(subscript: i64, len: Option<i64>, language: Language) -> i64 {
    len.filter(|&len| language == Language::Python && (-len..0).contains(&subscript))
        .map_or(subscript, |len| subscript + len)
}

/// The subscripts that mean the same as `key`, each counted from the start.
pub(crate) fn from_start(key: &[Value], extents: &[u32], language: Language) -> Key {
    let mut key = Key::from_slice(key);
    for (subscript, &extent) in key.iter_mut().zip(extents) {
        let number = subscript.number().map(|number| wrapped(number, Some(extent.into()), language));
        *subscript = number.and_then(Value::of).unwrap_or(*subscript);
    }
    key
}
