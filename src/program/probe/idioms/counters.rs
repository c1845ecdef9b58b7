//! Finds the variables that could be an end of a queue: those that move in steps of one.

use std::collections::{HashMap, HashSet};

use super::outline::{Loop, Outline};
use super::variables::{Variable, Variables};
use crate::program::probe::syntax::{Code, Place, REACH};

/// The operators that ask how far apart two indices are.
const COMPARISONS: [&str; 7] = ["<", "<=", ">", ">=", "==", "!=", "-"];

#[derive(Default)]
pub(super) struct Counters<'a> {
    /// The tokens at which each variable goes up by one, other than in the header of a `for`.
    steps: HashMap<Variable<'a>, Vec<usize>>,
    /// The variables that count the rounds of a `for`.
    for_counters: HashSet<Variable<'a>>,
    /// The loops that each variable steers: it is in their header, or goes up or is compared right in their body.
    loops: HashMap<Variable<'a>, Vec<&'a Loop>>,
    /// Pairs such as `head < tail`, both ways round.
    compared: HashSet<(Variable<'a>, Variable<'a>)>,
    /// The variables that each is copied to, as in `level_end = tail`.
    copies: HashMap<Variable<'a>, Vec<Variable<'a>>>,
}

impl<'a> Counters<'a> {
    pub fn find(outline: &'a Outline<'a>, variables: &Variables<'a>) -> Self {
        let code = outline.code;
        let mut counters = Self::default();
        for at in code.indices().filter(|&at| code.is_name(at) && !code.is_dot(at + 1)) {
            let variable = variables.at(at);
            let is_step = goes_up(outline, at);
            let is_in_for_header = code.parent(at).is_some_and(|open| code.expanded(open.wrapping_sub(1)) == "for");
            if is_in_for_header && (is_step || counts_rounds(code, at)) {
                counters.for_counters.insert(variable);
            } else if is_step {
                counters.steps.entry(variable).or_default().push(at);
            }

            let other = compared_with(code, at).map(|other| variables.at(other));
            if let Some(other) = other {
                counters.compared.extend([(variable, other), (other, variable)]);
            }
            if let Some(repeat) = outline.loop_around(at)
                && (is_step || other.is_some() || repeat.header.contains(&at))
            {
                counters.loops.entry(variable).or_default().push(repeat);
            }
        }
        for (&target, value) in outline.assignments.iter().filter(|(_, value)| value.len() == 1) {
            counters.copies.entry(variables.at(value.start)).or_default().push(variables.at(target));
        }
        for loops in counters.loops.values_mut() {
            loops.sort_by_key(|repeat| repeat.header.start);
            loops.dedup_by_key(|repeat| repeat.header.start);
        }
        counters
    }

    pub fn steps(&self, variable: Variable<'a>) -> &[usize] {
        self.steps.get(&variable).map_or(&[], Vec::as_slice)
    }

    /// Whether the program moves it on by itself, and does not leave that to a `for`.
    pub fn is_cursor(&self, variable: Variable<'a>) -> bool {
        self.steps.contains_key(&variable)
    }

    pub fn is_for_counter(&self, variable: Variable<'a>) -> bool {
        self.for_counters.contains(&variable)
    }

    pub fn loops_steered_by(&self, variable: Variable<'a>) -> impl Iterator<Item = &'a Loop> {
        self.loops.get(&variable).into_iter().flatten().copied().take(REACH)
    }

    /// Whether `head` is compared with `tail`, or with a copy of it.
    pub fn are_compared(&self, head: Variable<'a>, tail: Variable<'a>) -> bool {
        let is_bound = |&end: &Variable<'a>| self.compared.contains(&(head, end));
        is_bound(&tail) || self.copies.get(&tail).is_some_and(|copies| copies.iter().any(is_bound))
    }
}

/// Whether the variable at this token goes up by one there: `i++`, `++q->i`, `(*i)++`, `i += 1` or `i = (i + 1) % n`.
fn goes_up(outline: &Outline<'_>, at: usize) -> bool {
    let code = outline.code;
    let mut first = at;
    while first >= 2 && code.is_dot(first - 1) {
        first -= 2;
    }
    let is_bracketed = code.text(at + 1) == ")" && code.partner(at + 1) + 2 >= first;
    let after = if is_bracketed && code.before(code.partner(at + 1)) != "if" { at + 2 } else { at + 1 };
    let is_stepped = code.before(first) == "++" || (code.text(after) == "++" && !code.is_name(after + 1));

    let value = outline.assignments.get(&at).cloned().unwrap_or_default();
    let is_sum = value.take(REACH).any(|again| {
        let is_subscript = code.parent(again).is_some_and(|open| open > at && code.text(open) == "[");
        code.matches_at(again, &[code.text(at), "+", "1"]) && !is_subscript
    });
    is_stepped || is_sum || code.matches_at(at + 1, &["+=", "1"])
}

/// Whether this is the `i` of `for i in range(…)`, of a macro such as `rep(i, n)`, or of a loop that runs backwards.
fn counts_rounds(code: &Code<'_>, at: usize) -> bool {
    let is_in_macro = code.before(at) == "(" && code.is_macro(at.wrapping_sub(2));
    is_in_macro || code.matches_at(at + 1, &["in", "range"]) || code.text(at + 1) == "--" || code.before(at) == "--"
}

/// The token `b`, given the `a` of `a < b`, `a++ != q->b`, `a in range(…, b)` or `rep(a, b)`.
fn compared_with(code: &Code<'_>, at: usize) -> Option<usize> {
    if code.matches_at(at + 1, &["in", "range", "("]) {
        return Some(code.partner(at + 3) - 1);
    }
    if code.before(at) == "(" && code.is_macro(at.wrapping_sub(2)) {
        return code.partner(at - 1).checked_sub(1);
    }
    let operator = if code.text(at + 1) == "++" { at + 2 } else { at + 1 };
    if !COMPARISONS.contains(&code.text(operator)) {
        return None;
    }
    let other = Place::at(code, operator + 1)?;
    other.subscripts.is_empty().then_some(other.name)
}
