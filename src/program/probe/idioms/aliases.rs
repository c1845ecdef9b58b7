//! Groups the variables that may hold the same items, as `level` and `later` do after `level = later`.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools as _;

use super::assignments::list_from;
use super::outline::Outline;
use super::variables::{Variable, Variables};
use crate::program::probe::syntax::{Place, REACH};

/// The functions that give the items of their one argument. So does any `new`.
const COPYING_FUNCTIONS: [&str; 9] =
    ["copy", "deepcopy", "deque", "list", "move", "reversed", "set", "sorted", "tuple"];

/// A union-find. A group is known by its leader.
pub(super) struct Aliases<'a> {
    variables: &'a Variables<'a>,
    outline: &'a Outline<'a>,
    leaders: HashMap<Variable<'a>, Variable<'a>>,
}

impl<'a> Aliases<'a> {
    pub fn find(outline: &'a Outline<'a>, variables: &'a Variables<'a>) -> Self {
        let code = outline.code;
        let mut aliases = Self { variables, outline, leaders: HashMap::new() };
        // In `a, b = pair`, neither target is the value.
        let target_counts = outline.assignments.values().counts();
        for (&target, value) in outline.assignments.iter().filter(|(_, value)| target_counts[value] == 1) {
            aliases.give(target, value);
        }
        for open in code.all("(").filter(|&open| open > 0) {
            aliases.pass_arguments(open - 1);
        }
        // A function's name stands for what it returns.
        for keyword in code.all("return") {
            if let Some(function) = outline.functions_around(keyword).next() {
                aliases.give(function.name, &list_from(code, keyword + 1)[0]);
            }
        }
        aliases
    }

    /// The group of the variable that a token names.
    pub fn group(&self, at: usize) -> Variable<'a> {
        let mut leader = self.variables.at(at);
        while let Some(&next) = self.leaders.get(&leader) {
            leader = next;
        }
        leader
    }

    fn pass_arguments(&mut self, callee: usize) {
        let code = self.outline.code;
        let arguments = list_from(code, callee + 2);
        match (code.expanded(callee), &arguments[..]) {
            ("swap", [one, other]) => self.give(one.end - 1, other),
            ("swap" | "addAll" | "extend", [other]) if code.before(callee) == "." => {
                self.give(callee.saturating_sub(2), other);
            }
            _ => {}
        }
        for function in self.outline.called_at(callee) {
            for (&parameter, argument) in function.parameters.iter().zip(&arguments) {
                self.give(parameter, argument);
            }
        }
    }

    /// Joins the variable at the token `target` to the one whose items the value has, if there is one.
    fn give(&mut self, target: usize, value: &Range<usize>) {
        let Some(source) = self.source_of(value) else { return };
        let target_group = self.group(target);
        let source_group = self.group(source);
        if self.outline.code.is_name(target) && target_group != source_group {
            self.leaders.insert(target_group, source_group);
        }
    }

    /// The token `a` in `a`, `a[:]`, `a.copy()`, `list(a)` or `new ArrayList<>(a)`, or in a call of the function `a`.
    fn source_of(&self, value: &Range<usize>) -> Option<usize> {
        let code = self.outline.code;
        if value.is_empty() || value.len() > REACH {
            return None;
        }
        let last = value.end - 1;
        if code.text(last) != ")" {
            let place = Place::at(code, value.start).filter(|place| place.end == value.end)?;
            let is_whole = place.subscripts.iter().all(|&open| code.matches_at(open, &["[", ":", "]"]));
            return is_whole.then_some(place.name);
        }

        let arguments = code.inside(code.partner(last));
        let callee = code.partner(last).checked_sub(1)?;
        if self.outline.called_at(callee).next().is_some() && code.text(value.start) != "new" {
            Some(callee)
        } else if arguments.is_empty() && matches!(code.text(callee), "copy" | "clone") {
            callee.checked_sub(2)
        } else if code.text(value.start) == "new" || COPYING_FUNCTIONS.contains(&code.text(callee)) {
            self.source_of(&arguments)
        } else {
            None
        }
    }
}
