//! Finds where a program may read the neighbours of a vertex, or change them. See "Graphs" in `docs/probes.md`.
//!
//! The rules let much through that is no graph. Types rule out some of that, and the search itself all the rest. What
//! matters here is to leave out the reads of a grid, which are too many to watch for nothing.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools as _;

use super::outline::{Loop, Outline};
use super::role::Idioms;
use crate::program::probe::syntax::{Code, Place, REACH};

const CHANGING_METHODS: [&str; 14] = [
    "add",
    "addAll",
    "append",
    "clear",
    "discard",
    "emplace",
    "emplace_back",
    "erase",
    "extend",
    "insert",
    "push_back",
    "put",
    "remove",
    "sort",
];

/// A value that stands before one of these is no list.
const SCALAR_OPERATORS: [&str; 8] = ["==", "!=", "<", "<=", ">", ">=", "*", "%"];

/// What is done to a container that may be a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphUse {
    /// `adj[u]`, `graph.get(u, [])`, or `matrix[u][v]` in a loop over `v`.
    Read,
    /// `adj[u].append(v)`
    Change,
}

impl GraphUse {
    /// What the patchers of Python and Java call it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Read => "graph-read",
            Self::Change => "graph-change",
        }
    }
}

/// The uses among these places, which must be in order. A program that reads no graph has none.
pub(crate) fn graph_uses<'p>(code: &Code<'_>, places: &'p [Place], idioms: &Idioms) -> Vec<(&'p Place, GraphUse)> {
    let outline = Outline::new(code);
    let mut uses = Vec::new();
    let is_in_queue = |place: &Place| place.subscripts.first().is_some_and(|open| idioms.contains_key(open));
    for place in places.iter().filter(|place| !is_in_queue(place)) {
        if changes_row(code, place) {
            uses.push((place, GraphUse::Change));
        } else if reads_row(&outline, place) && !is_written_nearby(&outline, place, places) {
            uses.push((place, GraphUse::Read));
        }
    }
    let reads = uses.iter().filter(|(_, kind)| *kind == GraphUse::Read);
    let read_names: HashSet<&str> = reads.map(|(place, _)| code.text(place.name)).collect();
    if read_names.is_empty() {
        return Vec::new();
    }
    // For a start that has no edges, `if u in graph` may be all that the search reads.
    let questions = places.iter().filter(|place| read_names.contains(code.text(place.name)) && is_asked(code, place));
    uses.extend(questions.map(|place| (place, GraphUse::Read)));
    uses
}

/// Whether a map is asked if it has a key.
fn is_asked(code: &Code<'_>, place: &Place) -> bool {
    let is_searched = code.before(place.first) == "in" && place.member.is_none();
    place.subscripts.is_empty() && (is_searched || matches!(place.method(code), Some("containsKey" | "count" | "find")))
}

fn changes_row(code: &Code<'_>, place: &Place) -> bool {
    place.subscripts.len() == 1 && place.method(code).is_some_and(|method| CHANGING_METHODS.contains(&method))
}

fn reads_row(outline: &Outline<'_>, place: &Place) -> bool {
    let code = outline.code;
    let Some(vertex) = vertex_of(code, place) else { return false };
    if place.is_written(code) || !may_be_vertex(outline, vertex.clone()) {
        return false;
    }
    match place.subscripts[..] {
        [] | [_] => {
            let is_repeated = outline.loop_around(place.first).is_some() || is_returned(code, place.first);
            is_repeated && !SCALAR_OPERATORS.contains(&code.text(place.end))
        }
        [_, column] => is_scan_of_row(outline, vertex, code.inside(column)),
        _ => false,
    }
}

/// The tokens of the first subscript, or of the key that is given to a map's method.
fn vertex_of(code: &Code<'_>, place: &Place) -> Option<Range<usize>> {
    match place.subscripts.first() {
        Some(&open) => Some(code.inside(open)),
        None => matches!(place.method(code)?, "get" | "getOrDefault").then(|| code.inside(place.end + 2)),
    }
}

/// A vertex comes from the queue, so it is no plain number, no slice, and not the `k` of `dx[k]`.
fn may_be_vertex(outline: &Outline<'_>, subscript: Range<usize>) -> bool {
    let code = outline.code;
    let is_slice = code.siblings_from(subscript.start).any(|at| code.text(at) == ":");
    let is_counter = counting_loop(outline, subscript.clone()).is_some();
    subscript.take(REACH).any(|at| code.is_name(at)) && !is_slice && !is_counter
}

/// Whether a loop counts through the columns while the row stays the same.
fn is_scan_of_row(outline: &Outline<'_>, row: Range<usize>, column: Range<usize>) -> bool {
    let code = outline.code;
    let Some(scan) = counting_loop(outline, column.clone()) else { return is_counted_by_comprehension(code, column) };
    let is_in_row = |name: &str| row.clone().take(REACH).any(|at| code.is_name(at) && code.text(at) == name);
    let mut targets = outline.assignments.range(scan.tokens.clone()).take(REACH);
    !targets.any(|(&target, _)| is_in_row(code.text(target)))
}

/// Whether this subscript is the `v` of Python's `[v for v in range(n) if matrix[u][v]]`, and that has no other `for`.
fn is_counted_by_comprehension(code: &Code<'_>, subscript: Range<usize>) -> bool {
    let Some(open) = code.parent(subscript.start - 1) else { return false };
    let only_for = code.siblings_from(open + 1).filter(|&at| code.text(at) == "for").exactly_one();
    subscript.len() == 1
        && only_for.is_ok_and(|at| code.matches_at(at + 1, &[code.text(subscript.start), "in", "range"]))
}

/// The loop whose counter is all of this subscript.
fn counting_loop<'o>(outline: &'o Outline<'_>, subscript: Range<usize>) -> Option<&'o Loop> {
    let code = outline.code;
    if subscript.len() != 1 {
        return None;
    }
    let counter = code.text(subscript.start);
    let counts = |at: usize| {
        let is_first_of_macro = code.is_macro(at.wrapping_sub(2)) && code.text(at + 1) == ",";
        code.matches_at(at + 1, &["="]) || code.matches_at(at + 1, &["in", "range"]) || is_first_of_macro
    };
    let repeat = outline.loop_that_sets(counter, subscript.start)?;
    repeat.header.clone().take(REACH).any(|at| code.text(at) == counter && counts(at)).then_some(repeat)
}

fn is_returned(code: &Code<'_>, at: usize) -> bool {
    let mut statement = Code::back_from(at).take_while(|&at| !matches!(code.text(at), ";" | "{" | "}"));
    statement.any(|at| code.text(at) == "return")
}

/// Whether the loop around a read also assigns whole elements of that container, as in `dist[v] = dist[u] + 1`.
fn is_written_nearby(outline: &Outline<'_>, read: &Place, places: &[Place]) -> bool {
    let code = outline.code;
    let Some(repeat) = outline.loop_around(read.first) else { return false };
    let first = places.partition_point(|place| place.first < repeat.tokens.start);
    let mut in_loop = places[first..].iter().take_while(|place| place.first < repeat.tokens.end).take(REACH);
    let is_same = |place: &Place| code.text(place.name) == code.text(read.name);
    in_loop.any(|place| is_same(place) && place.subscripts.len() == 1 && place.is_written(code))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::source::Language;

    /// The name of each container that is read, and of each that is changed, with a `+` before it.
    fn uses(language: Language, source: &str) -> String {
        let code = Code::new(source, language);
        let places = Place::all(&code).collect_vec();
        let spelled = |(place, kind): (&Place, GraphUse)| {
            format!("{}{}", if kind == GraphUse::Change { "+" } else { "" }, code.text(place.name))
        };
        graph_uses(&code, &places, &Idioms::new()).into_iter().map(spelled).join(" ")
    }

    #[test]
    fn a_row_is_read_by_a_subscript_or_a_method() {
        assert_eq!(uses(Language::Python, "a[u].append(v)\nfor v in self.a[u]: d[v] = d[u] + 1"), "+a a");
        assert_eq!(uses(Language::Python, "while q:\n q += g.get(u, [])"), "g");
        assert_eq!(uses(Language::Python, "while q:\n q += [v for v in range(n) if m[u][v]]"), "m");
        assert_eq!(uses(Language::Java, "List<Integer> of(int u) { return g.getOrDefault(u, none); }"), "g");
        assert_eq!(uses(Language::Cpp, "void f() { for (v = 0; v < n; v++) if (m[u][v] && !s[v]) g(v); }"), "m");
    }

    #[test]
    fn a_grid_and_its_moves_are_left_alone() {
        let moves = "while q:\n for k in range(4):\n  r, c = y + dy[k], x + dx[k]\n  if a[r][c]: s[r].add(c)";
        assert_eq!(uses(Language::Python, moves), "");
        assert_eq!(uses(Language::Python, "for r, c in near(p):\n if a[r][c] and p[0]: g(t[1:n])"), "");
        assert_eq!(uses(Language::Cpp, "void f() { for (r = 0; r < n; r++) for (c = 0; c < m; c++) g(a[r][c]); }"), "");
    }
}
