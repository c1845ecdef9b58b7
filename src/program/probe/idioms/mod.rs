//! Finds the idioms that no method gives away, by one set of rules for every language: a queue that is read by an
//! index, as in `q[head++]`, and a field that marks an element, as in `nodes[v].seen = true`. It also finds the
//! reads of what may be a graph, as in `adj[u]`.
//!
//! The patchers only wrap what is found here.

mod aliases;
mod assignments;
mod counters;
mod elements;
mod graphs;
mod marks;
mod outline;
mod pops;
mod pushes;
mod queues;
mod role;
#[cfg(test)]
mod tests;
mod variables;

use elements::Element;
pub(super) use graphs::{GraphUse, graph_uses};
use outline::Outline;
pub(super) use role::{Idioms, Role};
use variables::Variables;

use super::syntax::{Code, Place};
use crate::program::source::Language;

/// The idioms among these places, which are in order.
pub(super) fn find(code: &Code<'_>, places: &[Place]) -> Idioms {
    let outline = Outline::new(code);
    let variables = Variables::new(&outline);
    let places: Vec<Place> = places.iter().flat_map(|place| Place::chain(code, place.first)).collect();

    let mut idioms = queues::find(&outline, &variables, &places);
    let elements = places.iter().filter_map(|place| Element::new(&outline, &variables, place, 0));
    let outside_queues = elements.filter(|element| !idioms.contains_key(&element.subscript));
    let marks = marks::find(&outline, outside_queues);
    idioms.extend(marks.into_iter().map(|subscript| (subscript, Role::Mark)));
    idioms
}

/// The idioms of a source, for a patcher in another language. Each line has a position and a role, such as `57 pop`.
/// The position is the number of bytes in the source up to the end of the element's subscript, or for the use of a
/// graph up to the end of its name.
pub(crate) fn list(source: &str, language: Language) -> String {
    let code = Code::new(source, language);
    let places: Vec<Place> = Place::all(&code).collect();
    let mut lines = String::new();
    let idioms = find(&code, &places);
    for (&subscript, role) in &idioms {
        lines += &format!("{} {}\n", code.bytes(code.partner(subscript)).end, role.name());
    }
    for (place, kind) in graph_uses(&code, &places, &idioms) {
        lines += &format!("{} {}\n", code.bytes(place.name).end, kind.name());
    }
    lines
}
