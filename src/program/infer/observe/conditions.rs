//! Whether a variable has a say in what a loop pushes, going by the text of the loop.

use itertools::Itertools as _;

use crate::program::infer::python_loop::{indent, words};

/// Whether the variable `name` is handed on by one of the lines `pushes`, and is tested on the way to one of them.
/// A variable that is computed from it counts too. Lines count from 1.
pub(super) fn steers_pushes(name: &str, source: &str, pop_line: u32, pushes: &[u32]) -> bool {
    let last = pushes.iter().copied().max().unwrap_or(0);
    let lines = (1..).zip(source.lines()).filter(|(number, _)| (pop_line..=last).contains(number)).collect_vec();
    let mut names = computed_from(name, &lines);
    names.push(name);
    let mentions = |text: &str| words(text).any(|word| names.contains(&word));

    let is_handed_on = lines.iter().any(|(number, text)| pushes.contains(number) && mentions(text));
    let mut tests = lines.iter().positions(|(_, text)| conditions(text).any(mentions));
    is_handed_on && tests.any(|at| decides_push(&lines[at..], pushes))
}

/// The plain variables that one of `lines` computes from the variable `name`.
fn computed_from<'a>(name: &str, lines: &[(u32, &'a str)]) -> Vec<&'a str> {
    let assignments = lines.iter().filter_map(|&(_, text)| text.split_once(" = "));
    let computed = assignments.filter(|(target, value)| !target.contains(['[', ',']) && words(value).contains(name));
    computed.filter_map(|(target, _)| words(target).last()).collect()
}

/// Whether the first of `lines`, or one that is indented under it, pushes or has a `continue`.
fn decides_push(lines: &[(u32, &str)], pushes: &[u32]) -> bool {
    let (_, first) = lines[0];
    let is_under = |text: &str| code_indent(text).is_none_or(|own| Some(own) > code_indent(first));
    let under = lines[1..].iter().take_while(|(_, text)| is_under(text)).count();
    lines[..=under].iter().any(|(number, text)| pushes.contains(number) || words(text).contains("continue"))
}

/// How far a line is indented. `None` for one that is blank, or has only a brace.
fn code_indent(line: &str) -> Option<usize> {
    if line.trim() == "{" { None } else { indent(line) }
}

/// The text of each `if` on a line, up to where its statement begins.
fn conditions(line: &str) -> impl Iterator<Item = &str> {
    let ifs = line.match_indices("if ").chain(line.match_indices("if("));
    ifs.map(|(at, _)| condition_at_start(&line[at + "if".len()..]))
}

/// `text` up to a colon outside any parentheses, or up to the parenthesis that closes the condition.
fn condition_at_start(text: &str) -> &str {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        match letter {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        // In Python, `if (a) and b:` goes on after the parenthesis.
        let goes_on = || text[at + 1..].split(';').next().is_some_and(|more| more.contains(':'));
        if depth == 0 && (letter == ':' || (letter == ')' && !goes_on())) {
            return &text[..at];
        }
    }
    text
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
