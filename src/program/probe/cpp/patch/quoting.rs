//! Tells where text that is inserted could show in the program's output.

use crate::program::probe::syntax::{Code, Place};

/// A macro may print its argument as the source spells it.
pub(super) fn may_be_quoted(code: &Code<'_>, place: &Place) -> bool {
    let mut calls = code.brackets_around(place.first).filter(|&open| code.text(open) == "(");
    calls.any(|open| code.before(open) == "assert" || code.is_macro(open.wrapping_sub(1)))
}
