//! Patches each `board[r][c]` in a loop that pops, unless that loop also writes to the array or takes a whole row.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::edits::Edits;
use super::quoting::may_be_quoted;
use crate::program::probe::syntax::{Code, Place, REACH};

/// `places` are in order, and `pops` has a token of each pop.
pub(super) fn patch(edits: &mut Edits<'_>, places: &[Place], pops: &[usize]) {
    let code = edits.code;
    let mut reads = BTreeSet::new();
    for tokens in pops.iter().take(REACH).filter_map(|&pop| loop_around(code, pop)) {
        reads.extend(reads_in_loop(code, places, tokens));
    }
    for place in reads.into_iter().map(|index| &places[index]).filter(|place| !may_be_quoted(code, place)) {
        patch_read(edits, place);
    }
}

/// The indices in `places` of the reads in a loop, of those arrays that the loop uses in no other way.
fn reads_in_loop(code: &Code<'_>, places: &[Place], tokens: Range<usize>) -> Vec<usize> {
    let first = places.partition_point(|place| place.first < tokens.start);
    let end = places.partition_point(|place| place.first < tokens.end);
    let uses = (first..end).filter(|&index| has_computed_subscripts(code, &places[index]));

    let name = |index: usize| code.text(places[index].name);
    let used_otherwise: HashSet<_> =
        uses.clone().filter(|&index| !reads_cell(code, &places[index])).map(name).collect();
    uses.filter(|&index| !used_otherwise.contains(name(index))).collect()
}

/// The probe goes inside the first subscript, where it is in no other probe's way.
fn patch_read(edits: &mut Edits<'_>, place: &Place) {
    let Some(site) = edits.site(place.first, place.name, &[]) else { return };
    let board = edits.repeat(place.first, place.name);
    let open = place.subscripts[0];
    edits.after(open, format!("(bfscope::will_read<{}>({site}, {board}), ", place.subscripts.len()));
    edits.before(edits.code.partner(open), ")".to_owned());
}

/// The tokens of the innermost loop that has `at` in its header, between its braces, or as the start of its body.
fn loop_around(code: &Code<'_>, at: usize) -> Option<Range<usize>> {
    std::iter::once(at).chain(code.brackets_around(at)).find_map(|start| {
        let header = if code.before(start) == ")" { code.partner(start - 1) } else { start };
        match code.expanded(header.wrapping_sub(1)) {
            "for" | "while" => Some(header..code.loop_end(header)),
            "do" => Some(code.inside(start)),
            _ => None,
        }
    })
}

/// Whether it has subscripts, and none is a plain number as in `moves[k][0]`.
fn has_computed_subscripts(code: &Code<'_>, place: &Place) -> bool {
    let is_written_out = |&open: &usize| code.inside(open).len() == 1 && code.is_number(open + 1);
    !place.subscripts.is_empty() && !place.subscripts.iter().any(is_written_out)
}

/// A board has rows and columns, and perhaps floors. A subscript in braces is the key of a map, and after
/// `>>` or `&` the cell is being filled.
fn reads_cell(code: &Code<'_>, place: &Place) -> bool {
    matches!(place.subscripts.len(), 2 | 3)
        && code.text(place.subscripts[0] + 1) != "{"
        && code.before(place.first) != "&"
        && !code.matches_at(place.first.saturating_sub(2), &[">", ">"])
        && place.member.is_none()
        && !place.is_written(code)
        && place.can_be_repeated(code)
}

#[cfg(test)]
mod tests {
    use crate::program::probe::cpp::patch::patch;

    /// The arrays that are looked at as boards, if `body` stands in a loop that pops.
    fn boards(body: &str) -> String {
        let patched = patch(&format!("void f() {{ z[r][c]; while (n) {{ q.pop(); {body} }} }}"));
        let sites = patched.split("will_read<").skip(1);
        sites.filter_map(|site| site.split('"').nth(1)).collect()
    }

    #[test]
    fn an_array_that_the_loop_only_reads_is_a_board() {
        assert_eq!(boards("if (a[r][c] && !b[r][c] && c < a[0].size()) b[r][c] = 1;"), "a");
    }

    #[test]
    fn a_loop_that_only_empties_the_queue_reads_no_board() {
        let source = "void f() { while (t--) { while (!q.empty()) q.pop(); g(a[r][c]); } }";
        assert!(!patch(source).contains("will_read<"));
    }

    #[test]
    fn a_cell_that_is_filled_or_quoted_is_left_alone() {
        assert_eq!(boards(r#"cin >> a[r][c]; scanf("%d", &b[r][c]); assert(d[r][c]); g(n && e[r][c]);"#), "e");
    }

    #[test]
    fn moves_edges_and_maps_are_no_boards() {
        assert_eq!(boards("r += moves[k][0];"), "");
        assert_eq!(boards("for (i = 0; i < edges[v].size(); i++) g(edges[v][i]);"), "");
        assert_eq!(boards("g(costs[{r, c}][k]);"), "");
    }
}
