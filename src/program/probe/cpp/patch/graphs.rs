//! Patches the uses of what may be a graph, and each `new T[n]`, which is all that tells how many rows a pointer has.

use super::edits::Edits;
use super::quoting::may_be_quoted;
use crate::program::probe::idioms::{GraphUse, Idioms, graph_uses};
use crate::program::probe::syntax::{Code, Place};

/// `places` are in order.
pub(super) fn patch(edits: &mut Edits<'_>, places: &[Place], idioms: &Idioms) {
    let code = edits.code;
    let uses = graph_uses(code, places, idioms);
    for &(place, kind) in uses.iter().filter(|(place, _)| can_be_patched(code, place)) {
        patch_use(edits, place, kind);
    }
    if !uses.is_empty() {
        code.all("new").for_each(|new| patch_new(edits, new));
    }
}

/// After `new` stands a type, and after `>` or `*` perhaps a parameter, as in `vector<int> adj[N]`. A key in braces can
/// have no comma in front of it.
fn can_be_patched(code: &Code<'_>, place: &Place) -> bool {
    let key = code.inside(opening_of_key(place));
    let is_one_value = code.text(key.start) != "{" && code.siblings_from(key.start).all(|at| code.text(at) != ",");
    !matches!(code.before(place.first), "new" | ">" | "*")
        && !key.is_empty()
        && is_one_value
        && place.can_be_repeated(code)
        && (!place.subscripts.is_empty() || code.text(place.end) == ".")
        && !may_be_quoted(code, place)
}

/// The bracket of the first subscript, or of a method such as `count`.
fn opening_of_key(place: &Place) -> usize {
    place.subscripts.first().copied().unwrap_or(place.end + 2)
}

/// The probe goes inside those brackets, where it is in no other probe's way.
fn patch_use(edits: &mut Edits<'_>, place: &Place, kind: GraphUse) {
    let graph = edits.repeat(place.first, place.name);
    let probe = match kind {
        GraphUse::Change => format!("will_change_row({graph})"),
        GraphUse::Read => {
            let Some(site) = edits.site(place.first, place.name, &[]) else { return };
            format!("will_read_row({site}, {graph})")
        }
    };
    let open = opening_of_key(place);
    edits.after(open, format!("(bfscope::{probe}, "));
    edits.before(edits.code.partner(open), ")".to_owned());
}

/// `new list<int>[n]` becomes `made_rows(new list<int>[count_rows(n)])`.
fn patch_new(edits: &mut Edits<'_>, new: usize) {
    let code = edits.code;
    let mut type_tokens = code.siblings_from(new).take_while(|&at| !matches!(code.text(at), ";" | "(" | "{" | "="));
    let Some(open) = type_tokens.find(|&at| code.text(at) == "[") else { return };
    let is_assigned = code.before(new) == "=" && code.text(code.skip(open)) == ";";
    if is_assigned && !code.inside(open).is_empty() {
        edits.before(new, "bfscope::made_rows(".to_owned());
        edits.after(open, "bfscope::count_rows(".to_owned());
        edits.before(code.partner(open), ")".to_owned());
        edits.after(code.partner(open), ")".to_owned());
    }
}
