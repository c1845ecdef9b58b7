//! What the program does with each name. Scopes are ignored: a wrong guess only costs a few events.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::code::{Code, REACH};
use super::place::Place;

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
    pub fn find(code: &Code<'a>, places: &[Place]) -> Self {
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
        roles.find_levels(code, places, &appends);
        roles
    }

    /// Finds the walked lists and their feeders. `appends` has the tokens at which each list is pushed to, in order.
    fn find_levels(&mut self, code: &Code<'a>, places: &[Place], appends: &HashMap<&str, Vec<usize>>) {
        let mut sources = HashMap::<_, Vec<_>>::new();
        for Transfer { to, from } in code.indices().filter_map(|at| handover(code, at).or_else(|| swap(code, at))) {
            sources.entry(code.text(to)).or_default().push(code.text(from));
            sources.entry(code.text(from)).or_default().push(code.text(to));
        }
        let sources_of = |name| sources.get(name).into_iter().flatten().copied().take(REACH);
        for place in places {
            let name = code.text(place.name);
            let Some(header) = place.loop_header(code).or_else(|| counted_loop(code, place)) else { continue };
            let end = loop_end(code, header);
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

/// Whether one of `tokens`, which are in order, lies in `range`.
fn has_any_in(tokens: &[usize], range: Range<usize>) -> bool {
    let first = tokens.partition_point(|&at| at < range.start);
    tokens.get(first).is_some_and(|&at| at < range.end)
}

/// The `(` of a loop whose condition asks for the size of `place`.
fn counted_loop(code: &Code<'_>, place: &Place) -> Option<usize> {
    let open = code.parent(place.first)?;
    let is_loop = matches!(code.expanded(open.wrapping_sub(1)), "for" | "while");
    (is_loop && place.method(code) == Some("size")).then_some(open)
}

/// The last token of the loop whose header opens at `header`.
pub(super) fn loop_end(code: &Code<'_>, header: usize) -> usize {
    let end = code.siblings_from(code.skip(header)).find(|&at| matches!(code.text(at), "{" | ";"));
    end.map_or(header, |end| code.partner(end))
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
