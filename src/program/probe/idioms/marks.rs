//! Finds the field that marks the elements of an array, as in `nodes[v].seen = true`. It is set, and an `if` tests it.

use std::collections::HashMap;

use super::elements::Element;
use super::outline::Outline;
use crate::program::probe::syntax::Code;

/// An assignment to a field that is tested.
struct Candidate<'a> {
    subscript: usize,
    field: &'a str,
    likeness: Likeness,
}

/// How much an assignment is like the mark of a search, and unlike `tiles[r][c].is_wall = true` while the input is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    follows_test: bool,
    is_in_while: bool,
}

/// The first subscript of each mark. One field stands for an array's elements: the first of those most like a mark.
pub(super) fn find<'a>(outline: &Outline<'a>, elements: impl Iterator<Item = Element<'a>>) -> Vec<usize> {
    let code = outline.code;
    let mut tests = HashMap::<_, Vec<_>>::new();
    for at in outline.conditions().filter(|&at| is_field(code, at)) {
        tests.entry(code.text(at)).or_default().push(at);
    }

    let mut arrays = HashMap::<_, Vec<_>>::new();
    for element in elements.filter(|element| element.value.is_some()) {
        let Some(member) = element.place.member.filter(|member| member + 1 == element.field.end) else { continue };
        let field = code.text(member);
        let Some(tests) = tests.get(field) else { continue };
        let candidate = Candidate { subscript: element.subscript, field, likeness: likeness(outline, member, tests) };
        arrays.entry(element.array).or_default().push(candidate);
    }

    let mut marks = Vec::new();
    for candidates in arrays.values() {
        // Of several that are alike, this gives the last that it meets.
        let Some(best) = candidates.iter().rev().max_by_key(|candidate| candidate.likeness) else { continue };
        marks.extend(candidates.iter().filter(|other| other.field == best.field).map(|other| other.subscript));
    }
    marks
}

/// Whether the token is a field: it follows a dot, or the class around it declares it.
fn is_field(code: &Code<'_>, at: usize) -> bool {
    let class = code.brackets_around(at).find(|&open| code.declaring_keyword(open).is_some());
    let is_declared = class.is_some_and(|open| code.siblings_from(open + 1).any(|own| code.text(own) == code.text(at)));
    code.is_name(at) && (code.is_dot(at - 1) || is_declared)
}

/// `field` is the token that is assigned to, and `tests` are those at which a condition reads the same field.
fn likeness(outline: &Outline<'_>, field: usize, tests: &[usize]) -> Likeness {
    let start = outline.loop_around(field).map_or(outline.body_around(field).start, |repeat| repeat.tokens.start);
    Likeness {
        follows_test: tests.iter().any(|test| (start..field).contains(test)),
        is_in_while: outline.loops_around(field).any(|repeat| !repeat.is_for),
    }
}
