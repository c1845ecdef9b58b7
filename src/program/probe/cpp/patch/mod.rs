//! Patches a copy of a C++ program so that it reports to `../runtime/probe.hpp`.
//!
//! There is no parser here. The patch finds idioms among the tokens and wraps the container in each, as in
//! `bfscope::call_on(SITE, q).push(x)`. The header knows the types, and leaves alone whatever is not a container.
//! Text is only ever inserted, and never a line break, so each line keeps its number.

mod array_queues;
mod boards;
mod calls;
mod declarations;
mod edits;
mod graphs;
mod guards;
mod indirect_writes;
mod labels;
mod leaving;
mod library;
mod plain_c;
mod printing;
mod quoting;
mod resets;
mod roles;
mod structs;

use array_queues::role_of;
use declarations::Locals;
use edits::Edits;
pub(crate) use plain_c::from_c;
use roles::Roles;

use crate::program::probe::idioms::{self, Idioms, Role};
use crate::program::probe::syntax::{Code, Place};
use crate::program::source::{Language, TokenKind, tokens};

/// The program with its probes. Any text will do, whether or not it compiles.
pub fn patch(source: &str) -> String {
    let code = Code::new(source, Language::Cpp);
    let locals = Locals::find(&code);
    let places: Vec<Place> = Place::all(&code).filter(|place| !locals.declares(place.name)).collect();
    let idioms = idioms::find(&code, &places);
    let roles = Roles::find(&code, &places, &idioms);

    let pops: Vec<usize> =
        places.iter().filter(|place| is_pop(&code, place, &roles, &idioms)).map(|place| place.first).collect();

    // Where two texts go in at one place, the one that is added first comes first.
    let mut edits = Edits::new(&code, &locals);
    guards::patch(&mut edits, &roles);
    leaving::patch(&mut edits, &pops);
    printing::patch(&mut edits);
    boards::patch(&mut edits, &places, &pops);
    if !pops.is_empty() {
        graphs::patch(&mut edits, &places, &idioms);
    }
    for place in &places {
        patch_place(&mut edits, &roles, &idioms, place);
    }
    indirect_writes::patch(&mut edits, &places, &idioms);
    resets::patch(&mut edits, &roles, &places);
    structs::patch(&mut edits);
    edits.apply(source)
}

fn patch_place(edits: &mut Edits<'_>, roles: &Roles<'_>, idioms: &Idioms, place: &Place) {
    let code = edits.code;
    if matches!(role_of(idioms, place), None | Some(Role::Mark)) {
        if place.is_written(code) {
            edits.wrap(&format!("write_to<{}>", place.subscripts.len()), place, &place.labels(code));
        } else {
            calls::patch(edits, roles, place);
        }
    }
    // A queue may be the start of a longer place, as in `q[head].at.row`. What is wrapped last is innermost.
    let parts: Vec<Place> = Place::chain(code, place.first).collect();
    for part in parts.iter().rev() {
        array_queues::patch(edits, idioms, part);
    }
}

/// Whether a place takes an item from a queue: by a loop over a level, by a method, or by an index into an array.
fn is_pop(code: &Code<'_>, place: &Place, roles: &Roles<'_>, idioms: &Idioms) -> bool {
    let is_walked = roles.walked.contains(code.text(place.name)) && place.loop_header(code).is_some();
    let is_read_at_head = Place::chain(code, place.first).any(|part| role_of(idioms, &part) == Some(Role::Pop));
    is_walked || place.pops(code) || is_read_at_head
}

/// The lines such as `#define _GLIBCXX_DEBUG` that a program starts with. They must come before any standard header, and
/// so before the probe.
pub fn library_options(source: &str) -> String {
    let directives = tokens(source, Language::Cpp).filter(|token| token.kind == TokenKind::Directive);
    let mut options = String::new();
    for directive in directives {
        let mut words = directive.text[1..].split_whitespace();
        match (words.next(), words.next()) {
            (Some("define"), Some(name)) if name.starts_with('_') => options += &format!("{}\n", directive.text),
            (Some("define" | "pragma"), _) => {}
            _ => break,
        }
    }
    options
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The probes that the body of a function gets, in order.
    fn probes(body: &str) -> String {
        let patched = patch(&format!("void f() {{ {body} }}"));
        let names = patched.split("bfscope::").skip(1).filter_map(|rest| rest.split('(').next());
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_write_carries_its_subscripts_as_they_are_spelt() {
        let wrapped = r#"bfscope::write_to<2>({0, __LINE__, "seen", " r%20+%201 c%252"}, this->seen)[r + 1][c%2]"#;
        assert_eq!(patch("void f() { this->seen[r + 1][c%2] = 1; }"), format!("void f() {{ {wrapped} = 1; }}"));
        assert_eq!(probes("a[i] = b[j] = 0; ++c[k]; d[k] |= 1; e[k] == 1;"), ["write_to<1>"; 4].join(" "));
    }

    #[test]
    fn a_declaration_is_not_a_write() {
        assert_eq!(probes("int dr[2] = {0, 1}, dc[2] = {1, 0}; auto [r, c] = p; const auto& [a, b] = p;"), "");
        assert_eq!(probes("struct {} a[1] = {}; char* s[1] = {0}; vector<int> v[1] = {};"), "");
        assert_eq!(patch("int a[1] = {1}, b[1] = {2};"), "int a[1] = {1}, b[1] = {2};");
    }

    #[test]
    fn a_list_is_watched_only_if_it_is_taken_from() {
        assert_eq!(probes("edges[a].push_back(b);"), "");
        assert_eq!(probes("q.push_back(b); q.erase(q.begin());"), "call_on call_on");
        assert_eq!(probes("for (int a : now) next.push_back(a); now.swap(next);"), "loop_over call_on were_swapped");
    }

    #[test]
    fn an_item_in_an_array_is_pushed_at_its_last_field() {
        let body = "while (h < t) { f(q[h].at.r, q[h].c); h++; q[t].r = 1; q[t++].c = 2; }";
        assert_eq!(probes(body), "pop_from pop_from push_fields");
    }

    #[test]
    fn a_queue_in_an_array_may_start_at_a_fixed_index_or_live_in_a_struct() {
        assert_eq!(probes("q[0] = s; while (h <= t) { f(q[h++]); q[++t] = 1; }"), "push_onto pop_from push_onto");
        assert_eq!(probes("q->a[q->rear++] = 1; f(q->a[q->front++]);"), "push_onto pop_from");
    }

    #[test]
    fn a_mark_may_be_set_through_at_a_field_or_a_reference() {
        assert_eq!(probes("seen.at(r).at(c) = 1;"), "write_to<2>");
        assert_eq!(probes("if (!a[v].seen) a[v].cost = 1, a[v].seen = 1;"), "was_marked write_to<1>");
        assert_eq!(
            probes("int& d = dist[r][c]; if (d < 0) d = 1;"),
            "will_assign write_to<2> was_assigned write_to<2>"
        );
        assert_eq!(probes("int& d = dist[r][c]; r++; d = 1;"), "");
    }

    #[test]
    fn a_container_may_be_behind_a_pointer() {
        assert_eq!(probes("q->push(1); q->pop(); (*q).pop(); this->pop();"), "call_on call_on call_on");
        assert_eq!(probes("s->insert(1); s->clear();"), "insert_into was_reset pointee");
        let wrapped = r#"bfscope::write_to<1>({0, __LINE__, "v", " i"}, (*v))[i]"#;
        assert_eq!(patch("void f() { if (a) (*v)[i] = 1; }"), format!("void f() {{ if (a) {wrapped} = 1; }}"));
        assert_eq!(probes("int (*p)[2] = a, (*q)[2] = a; vector<int> (*r)[2] = b; f(*v)[0] = 1;"), "");
    }

    #[test]
    fn a_pop_is_labelled_with_the_variables_that_get_its_parts() {
        let labels = |body: &str| patch(&format!("void f() {{ {body} }}")).split('"').nth(3).map(str::to_owned);
        assert_eq!(labels("int c = q.front().second, r = q.front().first; q.pop();").as_deref(), Some(" r c"));
        assert_eq!(labels("auto p = q.front(); q.pop(); int r = get<0>(p), c = get<1>(p);").as_deref(), Some(" r c"));
        assert_eq!(labels("auto [r, c] = q->front(); q->pop();").as_deref(), Some(" r c"));
        let nested = "auto p = q.front(); q.pop(); P at = p.first; r = p.first.first, c = p.first.second;";
        assert_eq!(labels(nested).as_deref(), Some(" r c"));
        assert_eq!(labels("int r = q.front() / m; q.pop();").as_deref(), Some(""));
    }

    #[test]
    fn only_the_options_that_come_first_and_always_go_before_the_probe() {
        let source = "// a\n#define N 9\n#define _GLIBCXX_DEBUG\n#include <set>\n#define _LATE\n";
        assert_eq!(library_options(source), "#define _GLIBCXX_DEBUG\n");
        assert_eq!(library_options("#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n"), "");
    }

    #[test]
    fn reading_into_an_array_that_is_written_too_fills_it_anew() {
        assert_eq!(probes("std::cin >> n >> a[i][j]; a[r][c] = 0;"), "is_read_into write_to<2>");
        assert_eq!(probes(r#"scanf("%d %d", &a[i], &b[i]); a[r] = 0;"#), "is_read_into write_to<1>");
    }

    #[test]
    fn a_constexpr_function_is_left_alone() {
        let source = "constexpr int f() { int a[1] = {}; a[0] = 1; return a[0]; }";
        assert_eq!(patch(source), source);
    }

    #[test]
    fn text_that_is_cut_anywhere_keeps_its_lines() {
        let source = include_str!("../../../../../tests/programs/cpp/array_queue.cpp");
        for (cut, _) in source.char_indices() {
            for part in [&source[..cut], &source[cut..]] {
                assert_eq!(patch(part).lines().count(), part.lines().count());
            }
        }
    }
}
