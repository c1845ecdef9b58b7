//! Patches writes that reach an element indirectly: `nodes[v].seen = true`, or `int& d = dist[r][c];` and `d = 1`.
//!
//! The write stays as it is. A probe after it names the element again, so its subscripts must be free of effects.

use std::ops::Range;

use super::array_queues::role_of;
use super::edits::Edits;
use crate::program::probe::idioms::{Idioms, Role};
use crate::program::probe::syntax::{ASSIGNMENTS, Code, Place, REACH, last_token};

pub(super) fn patch(edits: &mut Edits<'_>, places: &[Place], idioms: &Idioms) {
    let code = edits.code;
    let locals = edits.locals;
    for place in places.iter().filter(|place| !place.subscripts.is_empty() && is_pure(code, place)) {
        match (role_of(idioms, place), place.member) {
            (Some(Role::Mark), Some(field)) => report(edits, place, place.first..field + 1),
            (None, _) => {
                for write in writes_through_reference(code, place).into_iter().filter(|&at| !locals.declares(at)) {
                    report(edits, place, write..write + 1);
                }
            }
            _ => {}
        }
    }
}

/// Whether naming the place once more calls nothing and changes nothing.
fn is_pure(code: &Code<'_>, place: &Place) -> bool {
    let is_call = |at| code.text(at) == "(" && at != place.first && !place.subscripts.contains(&at);
    place.end - place.first < REACH && !(place.first..place.end).any(|at| is_call(at) || changes_operand(code.text(at)))
}

fn changes_operand(operator: &str) -> bool {
    ASSIGNMENTS.contains(&operator) || matches!(operator, "++" | "--")
}

/// Each `d` that is assigned to after `int& d = place;`, for as long as the place means the same element.
fn writes_through_reference(code: &Code<'_>, place: &Place) -> Vec<usize> {
    let reference = place.first.saturating_sub(2);
    if code.before(place.first) != "=" || code.before(reference) != "&" || code.text(place.end) != ";" {
        return Vec::new();
    }
    let block_end = code.parent(place.first).map_or(0, |open| code.partner(open));
    let rest = (place.end..block_end).take(REACH).take_while(|&at| !changes_part_of(code, at, place));
    rest.filter(|&at| code.matches_at(at, &[code.text(reference), "="])).collect()
}

/// Whether the token at `at` is a variable that `place` uses, and is changed there.
fn changes_part_of(code: &Code<'_>, at: usize, place: &Place) -> bool {
    let is_changed = changes_operand(code.text(at + 1)) || matches!(code.before(at), "++" | "--");
    is_changed && code.is_name(at) && (place.first..place.end).any(|part| code.text(part) == code.text(at))
}

/// The `;` or `,` that ends the assignment to `target`. `None` if the assignment does not start a statement.
fn end_of_assignment(code: &Code<'_>, target: &Range<usize>) -> Option<usize> {
    if !code.starts_statement(target.start) {
        return None;
    }
    let semicolon = code.semicolon(target.start)?;
    // What follows a comma might change a subscript. After a `<`, though, the comma may be a template's.
    let mut rest = code.siblings_from(target.end).take_while(|&at| at < semicolon);
    match rest.find(|&at| matches!(code.text(at), "," | "<")) {
        Some(comma) if code.text(comma) == "," => Some(comma),
        _ => Some(semicolon),
    }
}

/// Reports the value of `target` as a write to `element`, after the statement that assigns to it.
fn report(edits: &mut Edits<'_>, element: &Place, target: Range<usize>) {
    let code = edits.code;
    let Some(end) = end_of_assignment(code, &target) else { return };
    let Some(site) = edits.site(element.first, element.name, &element.labels(code)) else { return };
    let rank = element.subscripts.len();
    let array = edits.repeat(element.first, element.name);
    let subscripts = code.spell(last_token(code, element.first, element.name) + 1..element.end);
    let cell = format!("bfscope::write_to<{rank}>({site}, {array}){subscripts}");
    if element.member.is_some() {
        edits.before(end, format!(", bfscope::was_marked({cell}, {})", code.spell(target)));
    } else {
        // The first look at an array must come before the write.
        edits.before(target.start, format!("bfscope::will_assign({cell}), "));
        edits.before(end, format!(", bfscope::was_assigned({cell})"));
    }
}
