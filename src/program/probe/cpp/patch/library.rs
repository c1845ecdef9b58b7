//! Finds the uses of a name from the standard library, such as `printf` or `std::cout`.

use std::ops::Range;

use crate::program::probe::syntax::Code;

/// A call of a function, by the indices of its tokens.
pub(super) struct Call {
    /// The function's name, or the `std::` in front of it.
    pub first: usize,
    /// The `(` of the arguments.
    pub open: usize,
}

/// The tokens of each use in a function, with any `std::`. There are none if the program gives the name a meaning.
pub(super) fn uses(code: &Code<'_>, name: &str) -> Vec<Range<usize>> {
    if code.all(name).any(|at| code.is_macro(at) || follows_type(code, at)) {
        return Vec::new();
    }
    let in_functions = code.all(name).filter(|&at| code.is_in_function(at));
    in_functions.filter_map(|at| Some(start_of_use(code, at)?..at + 1)).collect()
}

fn follows_type(code: &Code<'_>, at: usize) -> bool {
    code.is_name(at.wrapping_sub(1)) || matches!(code.before(at), ">" | "*" | "&")
}

/// The first token of `name`, `::name` or `std::name`. `None` for a member, or a name in another namespace.
fn start_of_use(code: &Code<'_>, name: usize) -> Option<usize> {
    match code.before(name) {
        "." | "->" => None,
        "::" if code.before(name - 1) == "std" => (code.before(name - 2) != "::").then(|| name - 2),
        "::" if code.is_name(name.wrapping_sub(2)) => None,
        "::" => Some(name - 1),
        _ => Some(name),
    }
}

/// Each call of the library's function `name`.
pub(super) fn calls(code: &Code<'_>, name: &str) -> Vec<Call> {
    let candidates = uses(code, name).into_iter().map(|tokens| Call { first: tokens.start, open: tokens.end });
    candidates.filter(|call| code.text(call.open) == "(" && code.partner(call.open) > call.open).collect()
}
