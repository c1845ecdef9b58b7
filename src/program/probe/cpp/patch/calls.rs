//! Patches the methods that push, pop and insert, and loops over a level.

use super::edits::Edits;
use super::labels::{popped_into, unpacked_into};
use super::roles::Roles;
use crate::program::probe::syntax::Place;

pub(super) fn patch(edits: &mut Edits<'_>, roles: &Roles<'_>, place: &Place) {
    let code = edits.code;
    let name = code.text(place.name);
    match place.method(code) {
        Some("push" | "emplace" | "push_front" | "emplace_front") => edits.wrap_whole("call_on", place, &[]),
        Some("push_back" | "emplace_back") => {
            if roles.is_queue(name) {
                edits.wrap_whole("call_on", place, &[]);
            } else if roles.searched.contains(name) {
                edits.wrap_whole("add_to", place, &[]);
            } else if roles.borrowed.contains(name) && place.subscripts.is_empty() {
                edits.wrap_whole("call_on", place, &[]);
            }
        }
        Some("insert") => edits.wrap_whole("insert_into", place, &[]),
        Some(_) if place.pops(code) => {
            edits.wrap_whole("call_on", place, &popped_into(code, place));
        }
        Some(_) if roles.walked.contains(name) && place.erases_range(code) => edits.wrap_whole("call_on", place, &[]),
        None if roles.walked.contains(name) && place.loop_header(code).is_some() => {
            edits.wrap_whole("loop_over", place, &unpacked_into(code, place.first));
        }
        _ => {}
    }
}
