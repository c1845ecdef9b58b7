//! Patches the pushes and pops of a queue that is used by an index: `q[tail++] = item` and `q[head++]`.

use super::edits::Edits;
use super::labels::unpacked_into;
use crate::program::probe::idioms::{Idioms, Role};
use crate::program::probe::syntax::Place;

/// The role that one of a place's subscripts has, if any has one.
pub(super) fn role_of(idioms: &Idioms, place: &Place) -> Option<Role> {
    place.subscripts.iter().find_map(|open| idioms.get(open)).copied()
}

pub(super) fn patch(edits: &mut Edits<'_>, idioms: &Idioms, place: &Place) {
    match role_of(idioms, place) {
        Some(Role::Push) => edits.wrap("push_onto", place, &[]),
        Some(Role::LastField) => edits.wrap("push_fields", place, &[]),
        Some(Role::Pop) => patch_pop(edits, idioms, place),
        Some(Role::Silent | Role::Mark) | None => {}
    }
}

fn patch_pop(edits: &mut Edits<'_>, idioms: &Idioms, place: &Place) {
    let labels = unpacked_into(edits.code, place.first);
    if idioms.contains_key(&place.subscripts[0]) {
        edits.wrap("pop_from", place, &labels);
    } else {
        // The queue is the `levels[depth]` of `levels[depth][i]`.
        let level = Place { end: edits.code.skip(place.subscripts[0]), ..place.clone() };
        edits.wrap_whole("pop_from", &level, &labels);
    }
}
