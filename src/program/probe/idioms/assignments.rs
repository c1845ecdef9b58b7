//! Finds each `target = value`.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::program::probe::syntax::Code;
use crate::program::source::Language;

/// The tokens of each value, by the last token of its target. Where one value is unpacked, each target has all of it.
pub(super) fn find(code: &Code<'_>) -> BTreeMap<usize, Range<usize>> {
    let mut assignments = BTreeMap::new();
    for equals in code.all("=").filter(|&equals| equals > 0) {
        let values = list_from(code, equals + 1);
        let is_statement = code.parent(equals).is_none() || code.is_in_braces(equals);
        if code.language != Language::Python || !is_statement {
            // Python's `:=` is two tokens.
            let operator = if equals > 1 && code.before(equals) == ":" { equals - 1 } else { equals };
            assignments.insert(operator - 1, values[0].clone());
            continue;
        }

        let targets = target_ends(code, equals);
        if targets.len() == values.len() {
            assignments.extend(targets.into_iter().zip(values));
        } else {
            let all_values = equals + 1..values[values.len() - 1].end;
            assignments.extend(targets.into_iter().map(|target| (target, all_values.clone())));
        }
    }
    assignments
}

/// The expressions between commas, from `start` to the end of the statement or the bracket. There is at least one.
pub(super) fn list_from(code: &Code<'_>, start: usize) -> Vec<Range<usize>> {
    let mut expressions = Vec::new();
    let mut current = start..start;
    for at in code.siblings_from(start).take_while(|&at| code.text(at) != ";") {
        if code.text(at) == "," {
            expressions.push(current);
            current = at + 1..at + 1;
        } else {
            current.end = code.skip(at);
        }
    }
    expressions.push(current);
    expressions
}

/// The last token of each target in Python's `rows[tail], cols[tail] = …`, in order.
fn target_ends(code: &Code<'_>, equals: usize) -> Vec<usize> {
    let left = Code::back_from(equals).take_while(|&at| !matches!(code.text(at), ";" | "{" | "}" | "="));
    let commas = left.filter(|&at| code.text(at) == "," && code.parent(at) == code.parent(equals));
    let mut ends: Vec<usize> = commas.map(|comma| comma.saturating_sub(1)).collect();
    ends.reverse();
    ends.push(equals - 1);
    ends
}
