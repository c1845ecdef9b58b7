//! The subscripts of a cell, or the key of a set or a map.

use smallvec::SmallVec;

use super::value::Value;
use crate::program::source::Language;

/// Four values are kept in place, which is enough for two pieces on a board.
pub(crate) type Key = SmallVec<[Value; 4]>;

/// The subscript counted from the start of an axis of `len` cells. Python counts a negative one from the end.
pub(crate) fn wrapped(subscript: i64, len: Option<i64>, language: Language) -> i64 {
    match len {
        Some(len) if language == Language::Python && (-len..0).contains(&subscript) => subscript + len,
        _ => subscript,
    }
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
