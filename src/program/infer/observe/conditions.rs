//! Whether a variable has a say in what a loop pushes, going by the text of the loop.

use itertools::Itertools as _;

use crate::program::infer::python_loop::{indent, words};

/// Whether the variable `name` is handed on by one of the lines `pushes`, and is tested on the way to one of them.
/// A variable that is computed from it counts too. Lines count from 1.
pub(super) fn steers_pushes(name: &str, source: &str, pop_line: u32, pushes: &[u32]) -> bool {
    let last = pushes.iter().copied().max().unwrap_or(0);
    let lines = (1..).zip(source.lines()).filter(|(number, _)| (pop_line..=last).contains(number)).collect_vec();
    let assignments = lines.iter().filter_map(|(_, text)| text.split_once(" = "));
    let computed = assignments.filter(|(target, value)| !target.contains(['[', ',']) && words(value).contains(name));
    let names = computed.filter_map(|(target, _)| words(target).last()).chain([name]).collect_vec();
    let mentions = |text: &str| words(text).any(|word| names.contains(&word));

    let is_handed_on = lines.iter().any(|(number, text)| pushes.contains(number) && mentions(text));
    let decides = |at: usize| {
        let under = lines[at + 1..]
            .iter()
            .take_while(|(_, text)| code_indent(text).is_none_or(|own| Some(own) > code_indent(lines[at].1)));
        std::iter::once(&lines[at])
            .chain(under)
            .any(|(number, text)| pushes.contains(number) || words(text).contains("continue"))
    };
    is_handed_on && (0..lines.len()).any(|at| conditions(lines[at].1).any(mentions) && decides(at))
}

/// `None` for a line that is blank, or has only a brace.
fn code_indent(line: &str) -> Option<usize> {
    indent(line).filter(|_| line.trim() != "{")
}

/// The text of each `if` on a line, up to where its statement begins.
fn conditions(line: &str) -> impl Iterator<Item = &str> {
    let after_ifs = line.match_indices("if ").chain(line.match_indices("if(")).map(|(at, _)| &line[at + 2..]);
    after_ifs.map(|rest| {
        let mut depth = 0;
        let ends = |(at, letter): &(usize, char)| {
            depth += i32::from(*letter == '(') - i32::from(*letter == ')');
            // In Python, `if (a) and b:` goes on after the parenthesis.
            let goes_on = || rest[at + 1..].split(';').next().is_some_and(|more| more.contains(':'));
            depth == 0 && (*letter == ':' || *letter == ')' && !goes_on())
        };
        &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)]
    })
}

#[test]
fn a_field_steers_only_if_it_is_tested_before_a_push_and_handed_on() {
    let steers =
        |body: &str| steers_pushes("k", &format!("r, k = q.pop()\n{body}"), 1, &[body.lines().count() as u32 + 1]);
    assert!(steers("if k < 2:\n  q.append((a, k))"));
    assert!(steers("nk = k + wall\nif nk > 1: continue\nq.append((a, nk))"));
    assert!(steers("if (k == 0)\n{\n  q.push({a, k + 1});"));
    assert!(!steers("if k > best:\n  best = k\nq.append((a, k + fee))"));
    assert!(!steers("if (!seen[a]) q.push({a, k + fee});"));
    assert!(!steers("if height[a] <= k + 1:\n  q.append((a, height[a]))"));
}
