//! What the program does with each name. Scopes are ignored: a wrong guess only costs a few events.

use std::collections::{HashMap, HashSet};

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
        let references = code.all("&").chain(code.all("*")).filter(|&at| code.before(at) == ">");
        roles.borrowed.extend(references.map(|at| code.text(at + 1)));
        roles.find_levels(code, places, &appends);
        roles
    }

    /// `appends` has the tokens at which each list is pushed to, in order.
    fn find_levels(&mut self, code: &Code<'a>, places: &[Place], appends: &HashMap<&str, Vec<usize>>) {
        let mut sources = HashMap::<_, Vec<_>>::new();
        for (to, from) in code.indices().filter_map(|at| handover(code, at).or_else(|| swap(code, at))) {
            sources.entry(code.text(to)).or_default().push(code.text(from));
            sources.entry(code.text(from)).or_default().push(code.text(to));
        }
        let sources_of = |name| sources.get(name).into_iter().flatten().copied().take(REACH);
        for place in places {
            let name = code.text(place.name);
            let Some(header) = place.loop_header(code).or_else(|| counted_loop(code, place)) else { continue };
            let end = loop_end(code, header);
            let grows = |list| {
                let pushes = appends.get(list).map_or(&[][..], Vec::as_slice);
                pushes.get(pushes.partition_point(|&at| at < header)).is_some_and(|&at| at < end)
            };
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

/// The two names in `level = next;` or `level = std::move(next);`, if that starts at `at`.
pub(super) fn handover(code: &Code<'_>, at: usize) -> Option<(usize, usize)> {
    let value = if code.matches_at(at + 2, &["std", "::"]) { at + 4 } else { at + 2 };
    let (from, end) = if code.matches_at(value, &["move", "("]) { (value + 2, value + 4) } else { (value, value + 1) };
    (code.is_name(at) && code.text(at + 1) == "=" && code.is_name(from) && code.text(end) == ";").then_some((at, from))
}

/// The two names in `swap(level, next)` or `level.swap(next)`, if that starts at `at`.
pub(super) fn swap(code: &Code<'_>, at: usize) -> Option<(usize, usize)> {
    let call = if code.matches_at(at, &["std", "::"]) { at + 2 } else { at };
    let (one, other) = if code.expanded(call) == "swap" && code.text(call + 1) == "(" && code.text(call + 3) == "," {
        (call + 2, call + 4)
    } else if code.matches_at(at + 1, &[".", "swap", "("]) {
        (at, at + 4)
    } else {
        return None;
    };
    (code.is_name(one) && code.is_name(other) && code.text(other + 1) == ")").then_some((one, other))
}
