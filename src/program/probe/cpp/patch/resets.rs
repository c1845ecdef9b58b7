//! Patches what changes a container as a whole: it is declared, assigned, filled, emptied or swapped.

use std::ops::Range;

use super::edits::Edits;
use super::roles::{Roles, Transfer, handover, swap};
use crate::program::probe::syntax::{Code, Place};

/// How many tokens from a function's name are searched for its array. That is enough for `fill(std::begin(seen), …)`.
const FIRST_ARGUMENT_REACH: usize = 8;

pub(super) fn patch(edits: &mut Edits<'_>, roles: &Roles<'_>, places: &[Place]) {
    let code = edits.code;
    let locals = edits.locals;

    // A local is often at the same address each time that it is made.
    for local in locals.iter().filter(|local| local.is_new() && roles.is_watched(code.text(local.name))) {
        for probe in probes_for_new(edits, roles, local.name, local.name) {
            edits.after(local.end, format!(" {probe};"));
        }
    }
    for place in places.iter().filter(|place| code.starts_statement(place.first)) {
        patch_statement(edits, roles, place);
    }
}

/// Patches the statement that starts with `place`, if it changes a watched container as a whole.
fn patch_statement(edits: &mut Edits<'_>, roles: &Roles<'_>, place: &Place) {
    let code = edits.code;
    let is_watched = |name| roles.is_watched(code.text(name));
    let Some(end) = code.semicolon(place.first) else { return };

    if let Some(swap) = swap(code, place.first)
        && (is_watched(swap.to) || is_watched(swap.from))
    {
        edits.before(place.first, format!("{}, ", swap_probe(code, swap)));
    } else if let Some(array) = emptied(code, roles, place) {
        let is_pointer = array.subscripts.is_empty() && code.text(array.end) == "->";
        if let Some(probe) = reset_probe(edits, array.first, array.name, is_pointer) {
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
fn emptied(code: &Code<'_>, roles: &Roles<'_>, call: &Place) -> Option<Place> {
    let is_watched = |name| roles.is_watched(code.text(name));
    let function = code.skip_std(call.first);
    let fills = matches!(code.expanded(function), "memset" | "memcpy" | "fill" | "fill_n");
    let array = if fills && code.text(function + 1) == "(" {
        // The array may be behind a `&`, or in a call such as `begin(seen)`.
        let argument = (function + 2..function + FIRST_ARGUMENT_REACH).take_while(|&at| code.text(at) != ",");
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
    if let Some(handover) = handover(code, first) {
        let from = code.text(handover.from);
        // A copy of a queue that is itself popped is only a copy.
        if roles.feeders.contains(from) && !roles.popped.contains(from) {
            return vec![swap_probe(code, handover)];
        }
    }

    let mut probes = Vec::new();
    if handover(code, name).is_some()
        && let Some(site) = edits.site(first, name, &[])
    {
        probes.push(format!("bfscope::was_copied_to({site}, {})", edits.repeat(first, name)));
    } else {
        let is_pointer = code.matches_at(name + 1, &["=", "new"]);
        probes.extend(reset_probe(edits, first, name, is_pointer));
    }

    let has_initial_value = matches!(code.text(name + 1), "=" | "(" | "{");
    if has_initial_value && let Some(site) = edits.site(first, name, &[]) {
        let container = edits.repeat(first, name);
        let operation = filling_operation(roles, code.text(name));
        probes.push(format!("bfscope::was_filled({site}, \"{operation}\", {container})"));
        if operation == "add" {
            probes.push(format!("bfscope::hold_list({site}, {container})"));
        }
    }
    probes
}

/// How the items that a container starts with are reported: as pushes to a queue, or as additions to a searched list.
fn filling_operation(roles: &Roles<'_>, name: &str) -> &'static str {
    if roles.is_queue(name) {
        "push-back"
    } else if roles.searched.contains(name) {
        "add"
    } else {
        ""
    }
}

fn reset_probe(edits: &mut Edits<'_>, first: usize, name: usize, is_pointer: bool) -> Option<String> {
    let site = edits.site(first, name, &[])?;
    let variable = edits.repeat(first, name);
    let container = if is_pointer { format!("bfscope::pointee({variable})") } else { variable };
    Some(format!("bfscope::was_reset({site}, {container})"))
}

fn swap_probe(code: &Code<'_>, transfer: Transfer) -> String {
    format!("bfscope::were_swapped(&{}, &{})", code.text(transfer.to), code.text(transfer.from))
}
