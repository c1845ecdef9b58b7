//! Tells which writes to an array that is a queue are pushes.

use std::collections::BTreeMap;

use super::counters::Counters;
use super::elements::{Element, is_fixed};
use super::outline::Outline;
use super::role::Role;
use crate::program::probe::syntax::{Code, REACH};

const NULLS: [&str; 4] = ["None", "NULL", "null", "nullptr"];

/// The role of each write that has one. `pops` are the reads at the queue's head.
pub(super) fn roles<'a>(
    outline: &Outline<'_>,
    counters: &Counters<'a>,
    writes: &[Element<'a>],
    pops: &[&Element<'a>],
) -> BTreeMap<usize, Role> {
    let mut roles = BTreeMap::new();
    // The writes so far to the latest item.
    let mut item: Vec<&Element<'_>> = Vec::new();
    for write in writes {
        let Some(role) = role_alone(outline, counters, write, pops) else { continue };
        roles.insert(write.subscript, role);
        if role == Role::Silent {
            continue;
        }
        match item.last() {
            Some(previous) if adds_field(outline, &item, write) => {
                roles.insert(previous.subscript, Role::Silent);
            }
            _ => item.clear(),
        }
        item.push(write);
    }
    roles
}

/// What a write is if no other field follows it. `None` for an ordinary write.
fn role_alone<'a>(
    outline: &Outline<'_>,
    counters: &Counters<'a>,
    write: &Element<'a>,
    pops: &[&Element<'a>],
) -> Option<Role> {
    let code = outline.code;
    let push = if write.field.is_empty() { Role::Push } else { Role::LastField };
    let is_at_head = pops.iter().any(|pop| pop.index == write.index);
    let is_at_cursor = write.index.is_some_and(|index| counters.is_cursor(index));
    if is_at_cursor && !is_at_head {
        return Some(push);
    }
    // Another name in the queue's group may be an array that was only passed to the same function.
    if !pops.iter().any(|pop| pop.array == write.array) {
        return None;
    }

    if is_null(code, write) || (is_at_head && changes_popped_item(outline, write, pops)) {
        Some(Role::Silent)
    } else if is_fixed(code, write.subscript) {
        Some(push)
    } else if is_in_loop_before_search(outline, write, pops) {
        // Such a loop either puts in the starts, or wipes the array.
        if is_blank(code, write) { None } else { Some(push) }
    } else if is_at_head {
        Some(push)
    } else {
        None
    }
}

/// Whether a `for` gives the write's index, and ends before a pop in the same function.
fn is_in_loop_before_search(outline: &Outline<'_>, write: &Element<'_>, pops: &[&Element<'_>]) -> bool {
    let Some(index) = write.index else { return false };
    let Some(repeat) = outline.loop_that_sets(index.name, write.subscript) else { return false };
    let rest = repeat.tokens.end..outline.body_around(write.subscript).end;
    pops.iter().any(|pop| rest.contains(&pop.subscript))
}

/// Whether a write at the head comes after a pop, as `q[head] = 0` or `q[head].done = true` does.
fn changes_popped_item(outline: &Outline<'_>, write: &Element<'_>, pops: &[&Element<'_>]) -> bool {
    let code = outline.code;
    let is_after =
        |pop: &&Element<'_>| (pop.subscript..outline.block_around(pop.subscript).end).contains(&write.subscript);
    pops.iter().any(is_after) && !write.steps_back(code) && (is_blank(code, write) || !write.field.is_empty())
}

fn is_null(code: &Code<'_>, write: &Element<'_>) -> bool {
    write.value.as_ref().is_some_and(|value| value.len() == 1 && NULLS.contains(&code.text(value.start)))
}

/// Whether the value names no variable, as `-1`, `INF` and `new Node()` do.
fn is_blank(code: &Code<'_>, write: &Element<'_>) -> bool {
    let value = write.value.clone().unwrap_or_default();
    // In `a[i] = b[i] = 0`, it is what follows the last `=`.
    let mut tokens = value.rev().take(REACH).take_while(|&at| code.text(at) != "=");
    !tokens.any(|at| code.is_name(at) && !code.text(at).starts_with(char::is_uppercase) && code.before(at) != "new")
}

/// Whether a write sets one more field of the item that these writes have begun.
fn adds_field(outline: &Outline<'_>, item: &[&Element<'_>], write: &Element<'_>) -> bool {
    let code = outline.code;
    let first = item[0];
    let loop_start = |element: &Element<'_>| outline.loop_around(element.subscript).map(|repeat| repeat.tokens.start);
    let is_same_slot = first.array == write.array && first.index == write.index;
    let is_same_round =
        outline.block_around(first.subscript).contains(&write.subscript) && loop_start(first) == loop_start(write);

    let field = code.spell(write.field.clone());
    let is_new_field =
        !field.is_empty() && item.iter().take(REACH).all(|earlier| code.spell(earlier.field.clone()) != field);
    is_same_slot && is_same_round && is_new_field
}
