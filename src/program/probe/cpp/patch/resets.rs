//! Patches what changes a container as a whole: it is declared, assigned, filled, emptied or swapped.

use std::ops::Range;

use super::code::Code;
use super::edits::Edits;
use super::place::Place;
use super::roles::{Roles, handover, swap};

pub(super) fn patch(edits: &mut Edits<'_>, roles: &Roles<'_>, places: &[Place]) {
    let (code, locals) = (edits.code, edits.locals);
    let is_watched = |name| roles.changed.contains(code.text(name)) || roles.is_queue(code.text(name));

    // A local is often at the same address each time that it is made.
    for local in locals.iter().filter(|local| local.is_new() && is_watched(local.name)) {
        for probe in probes_for_new(edits, roles, local.name, local.name) {
            edits.after(local.end, format!(" {probe};"));
        }
    }
    for place in places.iter().filter(|place| code.starts_statement(place.first)) {
        let Some(end) = code.semicolon(place.first) else { continue };
        if let Some((one, other)) = swap(code, place.first).filter(|&(a, b)| is_watched(a) || is_watched(b)) {
            edits.before(place.first, format!("{}, ", swapped(code, one, other)));
        } else if let Some(array) = emptied(code, place, is_watched) {
            let is_pointer = array.subscripts.is_empty() && code.text(array.end) == "->";
            if let Some(probe) = reset(edits, array.first, array.name, is_pointer) {
                edits.before(place.first, format!("{probe}, "));
            }
        } else if is_reading(code, place) {
            for array in places_read(code, place.first..end).filter(|array| is_watched(array.name)) {
                if let Some(site) = edits.site(array.first, array.name, &[]) {
                    let variable = edits.repeat(array.first, array.name);
                    edits.before(place.first, format!("bfscope::is_read_into({site}, {variable}), "));
                }
            }
        } else if code.text(place.name + 1) == "=" && is_watched(place.name) && place.can_be_repeated(code) {
            for probe in probes_for_new(edits, roles, place.first, place.name) {
                edits.before(end, format!(", {probe}"));
            }
        }
    }
}

fn is_reading(code: &Code<'_>, statement: &Place) -> bool {
    matches!(code.text(statement.name), "cin" | "scanf") || code.matches_at(statement.first, &["std", "::", "cin"])
}

/// The arrays that a statement such as `cin >> board[r][c]` or `scanf("%d", &board[r][c])` reads into.
fn places_read(code: &Code<'_>, statement: Range<usize>) -> impl Iterator<Item = Place> {
    let targets = statement.filter(|&at| matches!(code.before(at), ">" | "&" | ","));
    targets
        .filter_map(|at| Place::at(code, at))
        .filter(|array| !array.subscripts.is_empty() && array.can_be_repeated(code))
}

/// The container that a call such as `seen.clear()` or `memset(seen, …)` empties or fills. One row counts as all.
fn emptied(code: &Code<'_>, call: &Place, is_watched: impl Fn(usize) -> bool) -> Option<Place> {
    let function = if code.matches_at(call.first, &["std", "::"]) { call.first + 2 } else { call.first };
    let fills = matches!(code.expanded(function), "memset" | "memcpy" | "fill" | "fill_n");
    let array = if fills && code.text(function + 1) == "(" {
        // The array may be behind a `&`, or in a call such as `begin(seen)`.
        let argument = (function + 2..function + 8).take_while(|&at| code.text(at) != ",");
        argument.filter_map(|at| Place::at(code, at)).find(|array| is_watched(array.name))?
    } else {
        let takes_nothing = code.text(call.end + 3) == ")";
        match call.method(code)? {
            "assign" | "fill" => Place::at(code, call.first)?,
            "clear" | "reset" if takes_nothing && call.subscripts.is_empty() => Place::at(code, call.first)?,
            _ => return None,
        }
    };
    (is_watched(array.name) && array.can_be_repeated(code)).then_some(array)
}

/// The probes for a container that has just been made, or assigned to.
fn probes_for_new(edits: &mut Edits<'_>, roles: &Roles<'_>, first: usize, name: usize) -> Vec<String> {
    let code = edits.code;
    let text = code.text(name);
    // A copy of a queue that is itself popped is only a copy.
    let feeds = |from| roles.feeders.contains(code.text(from)) && !roles.popped.contains(code.text(from));
    if let Some((to, from)) = handover(code, first).filter(|&(_, from)| feeds(from)) {
        return vec![swapped(code, to, from)];
    }
    let mut probes = Vec::from_iter(reset(edits, first, name, code.matches_at(name + 1, &["=", "new"])));
    if matches!(code.text(name + 1), "=" | "(" | "{")
        && let Some(site) = edits.site(first, name, &[])
    {
        let op = if roles.is_queue(text) {
            "push-back"
        } else if roles.searched.contains(text) {
            "add"
        } else {
            ""
        };
        probes.push(format!("bfscope::was_filled({site}, \"{op}\", {})", edits.repeat(first, name)));
        if op == "add" {
            probes.push(format!("bfscope::hold_list({site}, {})", edits.repeat(first, name)));
        }
    }
    probes
}

fn reset(edits: &mut Edits<'_>, first: usize, name: usize, is_pointer: bool) -> Option<String> {
    let (site, variable) = (edits.site(first, name, &[])?, edits.repeat(first, name));
    let container = if is_pointer { format!("bfscope::pointee({variable})") } else { variable };
    Some(format!("bfscope::was_reset({site}, {container})"))
}

fn swapped(code: &Code<'_>, one: usize, other: usize) -> String {
    format!("bfscope::were_swapped(&{}, &{})", code.text(one), code.text(other))
}
