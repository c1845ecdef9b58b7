//! Finds the uses of a name from the standard library, such as `printf` or `std::cout`.

use std::ops::Range;

use super::code::Code;

/// The tokens of each use in a function, with any `std::`. There are none if the program gives the name a meaning.
pub(super) fn uses(code: &Code<'_>, name: &str) -> Vec<Range<usize>> {
    let is_declared = |at: usize| code.is_name(at.wrapping_sub(1)) || matches!(code.before(at), ">" | "*" | "&");
    if code.all(name).any(|at| code.is_macro(at) || is_declared(at)) {
        return Vec::new();
    }
    let start = |at: usize| match code.before(at) {
        "." | "->" => None,
        "::" if code.before(at - 1) == "std" => (code.before(at - 2) != "::").then(|| at - 2),
        "::" => (!code.is_name(at.wrapping_sub(2))).then(|| at - 1),
        _ => Some(at),
    };
    code.all(name).filter(|&at| code.is_in_function(at)).filter_map(|at| Some(start(at)?..at + 1)).collect()
}

/// The first token and the `(` of each call.
pub(super) fn calls(code: &Code<'_>, name: &str) -> Vec<(usize, usize)> {
    let is_call = |open| code.text(open) == "(" && code.partner(open) > open;
    uses(code, name).into_iter().filter(|name| is_call(name.end)).map(|name| (name.start, name.end)).collect()
}
