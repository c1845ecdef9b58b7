//! What the program does with each name. Scopes are ignored: a wrong guess only costs a few events.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::array_queues::role_of;
use crate::program::probe::idioms::{Idioms, Role};
use crate::program::probe::syntax::{Code, Place, REACH};

#[derive(Default)]
pub(super) struct Roles<'a> {
    /// Written to, pushed to or added to.
    pub changed: HashSet<&'a str>,
    /// Popped by a method.
    pub popped: HashSet<&'a str>,
    /// Lists that are a queue with no pops: a loop goes over one while pushing to it, or to the level after it.
    pub walked: HashSet<&'a str>,
    /// Lists that are filled, and then handed to one that is popped or walked.
    pub feeders: HashSet<&'a str>,
    /// Given to `find` or `count`.
    pub searched: HashSet<&'a str>,
    /// References and pointers, which may be a queue under another name.
    pub borrowed: HashSet<&'a str>,
}

impl<'a> Roles<'a> {
    pub fn find(code: &Code<'a>, places: &[Place], idioms: &Idioms) -> Self {
        let mut roles = Self::default();
        let mut appends = HashMap::<_, Vec<_>>::new();
        for place in places {
            let name = code.text(place.name);
            let method = place.method(code).unwrap_or_default();
            if place.pops(code) {
                roles.popped.insert(name);
            }
            if matches!(method, "push_back" | "emplace_back") {
                appends.entry(name).or_default().push(place.first);
            }
            if place.is_written(code) || ["push", "emplace", "insert"].iter().any(|verb| method.starts_with(verb)) {
                roles.changed.insert(name);
            }
            if method == "begin" && matches!(code.text(place.first.wrapping_sub(2)), "find" | "count") {
                roles.searched.insert(name);
            }
        }
        // As in `queue<int>& q`.
        let references = code.all("&").chain(code.all("*")).filter(|&at| code.before(at) == ">");
        roles.borrowed.extend(references.map(|at| code.text(at + 1)));
        roles.walked = lists_read_by_index(code, places, idioms);
        roles.find_levels(code, places, &appends);
        roles
    }

    /// Finds the lists that a range loop walks, and all feeders. `appends` has where each is pushed to, in order.
    fn find_levels(&mut self, code: &Code<'a>, places: &[Place], appends: &HashMap<&str, Vec<usize>>) {
        let mut sources = HashMap::<_, Vec<_>>::new();
        for Transfer { to, from } in code.indices().filter_map(|at| handover(code, at).or_else(|| swap(code, at))) {
            sources.entry(code.text(to)).or_default().push(code.text(from));
            sources.entry(code.text(from)).or_default().push(code.text(to));
        }
        let sources_of = |name| sources.get(name).into_iter().flatten().copied().take(REACH);
        for place in places {
            let name = code.text(place.name);
            let Some(header) = place.loop_header(code) else { continue };
            let end = code.loop_end(header);
            let grows = |list| appends.get(list).is_some_and(|pushes| has_any_in(pushes, header..end));
            if !self.popped.contains(name) && (grows(name) || sources_of(name).any(grows)) {
                self.walked.insert(name);
            }
        }
        self.feeders = self.walked.union(&self.popped).flat_map(|&name| sources_of(name)).collect();
    }

    /// Whether pushes to a list of this name are worth reporting. Most lists are scratch, or the edges of a graph.
    pub fn is_queue(&self, name: &str) -> bool {
        [&self.popped, &self.walked, &self.feeders].iter().any(|names| names.contains(name))
    }

    /// Whether the probe reports on a container of this name.
    pub fn is_watched(&self, name: &str) -> bool {
        self.changed.contains(name) || self.is_queue(name)
    }
}

/// The queues that are popped by an index, but not pushed to by one.
fn lists_read_by_index<'a>(code: &Code<'a>, places: &[Place], idioms: &Idioms) -> HashSet<&'a str> {
    let mut popped = HashSet::new();
    let mut pushed = HashSet::new();
    for place in places.iter().flat_map(|place| Place::chain(code, place.first)) {
        let names = match role_of(idioms, &place) {
            Some(Role::Pop) => &mut popped,
            Some(Role::Push | Role::LastField) => &mut pushed,
            _ => continue,
        };
        names.insert(code.text(place.name));
    }
    &popped - &pushed
}

/// Whether one of `tokens`, which are in order, lies in `range`.
fn has_any_in(tokens: &[usize], range: Range<usize>) -> bool {
    let first = tokens.partition_point(|&at| at < range.start);
    tokens.get(first).is_some_and(|&at| at < range.end)
}

/// The names of two containers, of which one gets the items of the other.
#[derive(Clone, Copy)]
pub(super) struct Transfer {
    pub to: usize,
    pub from: usize,
}

/// The two names in `level = next;` or `level = std::move(next);`, if that starts at `at`.
pub(super) fn handover(code: &Code<'_>, at: usize) -> Option<Transfer> {
    if !code.is_name(at) || code.text(at + 1) != "=" {
        return None;
    }
    let value = code.skip_std(at + 2);
    let is_moved = code.matches_at(value, &["move", "("]);
    let from = if is_moved { value + 2 } else { value };
    let end = if is_moved { from + 2 } else { from + 1 };
    (code.is_name(from) && code.text(end) == ";").then_some(Transfer { to: at, from })
}

/// The two names in `swap(level, next)` or `level.swap(next)`, if that starts at `at`.
pub(super) fn swap(code: &Code<'_>, at: usize) -> Option<Transfer> {
    let call = code.skip_std(at);
    let swap = if code.expanded(call) == "swap" && code.text(call + 1) == "(" && code.text(call + 3) == "," {
        Transfer { to: call + 2, from: call + 4 }
    } else if code.matches_at(at + 1, &[".", "swap", "("]) {
        Transfer { to: at, from: at + 4 }
    } else {
        return None;
    };
    (code.is_name(swap.to) && code.is_name(swap.from) && code.text(swap.from + 1) == ")").then_some(swap)
}
