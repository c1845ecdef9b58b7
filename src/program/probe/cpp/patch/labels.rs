//! Finds the learner's own names for the parts of a popped item.

use std::collections::BTreeMap;

use super::code::{Code, REACH};
use super::place::Place;

/// The variables that get the item which `pop` removes. It is read in the same block, usually just before.
pub(super) fn popped_into(code: &Code<'_>, pop: &Place) -> Vec<String> {
    let block = code.parent(pop.first).map_or(0..0, |open| code.inside(open));
    let near = block.start.max(pop.first.saturating_sub(REACH))..block.end.min(pop.first + REACH);
    let reads = |at: usize| {
        let peeks =
            code.matches_at(at, &[code.text(pop.name), code.text(pop.end)]) && code.matches_at(at + 3, &["(", ")"]);
        peeks && matches!(code.text(at + 2), "front" | "top" | "back")
    };
    let whole = (near.start..pop.first).rev().find(|&at| reads(at) && code.text(at + 5) == ";");
    let variables = whole.map(|at| unpacked_into(code, at)).unwrap_or_default();

    let mut parts = BTreeMap::new();
    for at in near {
        let is_copy = variables == [code.text(at)];
        if let Some((path, variable)) = (is_copy || reads(at)).then(|| part(code, at, is_copy)).flatten() {
            parts.entry(path).or_insert(code.text(variable).to_owned());
        }
    }
    // With `at = item.first` beside `r = item.first.first`, one value would have two labels.
    let paths: Vec<_> = parts.keys().cloned().collect();
    parts.retain(|path, _| !paths.iter().any(|other| other != path && other.starts_with(path)));
    if parts.len() > 1 { parts.into_values().collect() } else { variables }
}

/// For `r = item.first;`, `r = item[0];` or `r = get<0>(item);`: a text that sorts as the parts do, and the `r`.
fn part(code: &Code<'_>, item: usize, is_copy: bool) -> Option<(String, usize)> {
    let (mut start, mut end) = (item, item + if is_copy { 1 } else { 5 });
    let mut path = String::new();
    if item >= 5 && code.matches_at(item - 5, &["get", "<"]) {
        path.push_str(code.text(item - 3));
        (start, end) = (item - 5, end + 1);
    }
    while code.text(end) == "[" || (code.text(end) == "." && matches!(code.expanded(end + 1), "first" | "second")) {
        path.push_str(code.expanded(end + 1));
        end = code.skip(end).max(end + 2);
    }
    let is_assigned = start >= 2 && code.before(start) == "=" && code.is_name(start - 2);
    (is_assigned && !path.is_empty() && matches!(code.text(end), ";" | ",")).then(|| (path, start - 2))
}

/// The variables that get the value at `value`, in `auto [r, c] = value`, `tie(r, c) = value` or `int cell = value`.
pub(super) fn unpacked_into(code: &Code<'_>, value: usize) -> Vec<String> {
    let last = value.saturating_sub(2);
    let open = code.partner(last);
    let names = match (code.before(open), code.text(open)) {
        _ if !matches!(code.before(value), "=" | ":") => return Vec::new(),
        ("auto" | "&" | "&&", "[") | ("tie", "(") => open + 1,
        _ if code.is_name(last) => return vec![code.text(last).to_owned()],
        _ => return Vec::new(),
    };
    code.siblings_from(names).filter(|&at| code.is_name(at)).map(|at| code.text(at).to_owned()).take(32).collect()
}
