//! Finds the learner's own names for the parts of a popped item.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::program::probe::syntax::{Code, Place, REACH};

/// The number of tokens in `q.front()`.
const PEEK_TOKENS: usize = 5;
/// The number of tokens in `get<0>(`.
const GET_TOKENS: usize = 5;
/// No real item has more parts. It keeps a site short on any text.
const MAX_LABELS: usize = 32;

/// One part of an item that is assigned to a variable.
struct Part {
    /// A text that sorts as the parts lie in the item, such as `firstsecond` or `0`.
    path: String,
    variable: usize,
}

/// The variables that get the item which `pop` removes. It is read in the same block, usually just before.
pub(super) fn popped_into(code: &Code<'_>, pop: &Place) -> Vec<String> {
    let block = code.parent(pop.first).map_or(0..0, |open| code.inside(open));
    let near = block.start.max(pop.first.saturating_sub(REACH))..block.end.min(pop.first + REACH);
    let is_whole_read = |&at: &usize| is_peek(code, at, pop) && code.text(at + PEEK_TOKENS) == ";";
    let whole_read = (near.start..pop.first).rev().find(is_whole_read);
    let variables = whole_read.map(|at| unpacked_into(code, at)).unwrap_or_default();

    let mut parts = BTreeMap::new();
    for at in near {
        let is_copy = variables == [code.text(at)];
        let item = if is_copy {
            at..at + 1
        } else if is_peek(code, at, pop) {
            at..at + PEEK_TOKENS
        } else {
            continue;
        };
        if let Some(Part { path, variable }) = assigned_part(code, item) {
            parts.entry(path).or_insert(code.text(variable).to_owned());
        }
    }

    // With `at = item.first` beside `r = item.first.first`, one value would have two labels.
    let paths: Vec<_> = parts.keys().cloned().collect();
    parts.retain(|path, _| !paths.iter().any(|other| other != path && other.starts_with(path)));
    if parts.len() > 1 { parts.into_values().collect() } else { variables }
}

/// Whether a call such as `q.front()` starts at `at`, on the container that `pop` takes from.
fn is_peek(code: &Code<'_>, at: usize, pop: &Place) -> bool {
    code.matches_at(at, &[code.text(pop.name), code.text(pop.end)])
        && matches!(code.text(at + 2), "front" | "top" | "back")
        && code.matches_at(at + 3, &["(", ")"])
}

/// The part that is taken from the tokens `item`, in `r = item.first;`, `r = item[0];` or `r = get<0>(item);`.
fn assigned_part(code: &Code<'_>, item: Range<usize>) -> Option<Part> {
    let Range { mut start, mut end } = item;
    let mut path = String::new();
    if start >= GET_TOKENS && code.matches_at(start - GET_TOKENS, &["get", "<"]) {
        start -= GET_TOKENS;
        end += 1;
        path.push_str(code.text(start + 2));
    }
    while code.text(end) == "[" || (code.text(end) == "." && matches!(code.expanded(end + 1), "first" | "second")) {
        path.push_str(code.expanded(end + 1));
        end = code.skip(end).max(end + 2);
    }

    let variable = start.checked_sub(2)?;
    let is_assigned = code.is_name(variable) && code.before(start) == "=" && matches!(code.text(end), ";" | ",");
    if is_assigned && !path.is_empty() { Some(Part { path, variable }) } else { None }
}

/// The variables that get the value at `value`, in `auto [r, c] = value`, `tie(r, c) = value` or `int cell = value`.
pub(super) fn unpacked_into(code: &Code<'_>, value: usize) -> Vec<String> {
    if !matches!(code.before(value), "=" | ":") {
        return Vec::new();
    }
    let last = value.saturating_sub(2);
    let open = code.partner(last);
    let is_list = matches!((code.before(open), code.text(open)), ("auto" | "&" | "&&", "[") | ("tie", "("));
    if is_list {
        let names = code.siblings_from(open + 1).filter(|&at| code.is_name(at));
        names.map(|at| code.text(at).to_owned()).take(MAX_LABELS).collect()
    } else if code.is_name(last) {
        vec![code.text(last).to_owned()]
    } else {
        Vec::new()
    }
}
