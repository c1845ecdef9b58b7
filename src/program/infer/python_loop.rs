//! Which lines of a Python program its search loop can run, going by their indents.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

/// From the line that pops to the end of its block, and the functions that those lines name. Lines count from 1.
pub(super) fn lines_of_loop(source: &str, pop_line: u32) -> FxHashSet<u32> {
    let is_code = |(_, text): &(u32, &str)| !text.trim().is_empty() && !text.trim_start().starts_with('#');
    let code = (1..).zip(source.lines()).filter(is_code).collect_vec();
    let mut functions =
        code.iter().enumerate().filter_map(|(at, &(_, text))| Some((defined_by(text)?, at))).into_group_map();

    let mut blocks = vec![code.partition_point(|&(line, _)| line < pop_line)];
    let mut lines = FxHashSet::default();
    while let Some(first) = blocks.pop() {
        for &(line, text) in block(&code[first..]) {
            if lines.insert(line) {
                blocks.extend(words(text).filter_map(|word| functions.remove(word)).flatten());
            }
        }
    }
    lines
}

/// The names and the numbers in `text`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// How far a line is indented. `None` for a blank one.
pub(super) fn indent(line: &str) -> Option<usize> {
    line.find(|letter: char| !letter.is_whitespace())
}

/// The name of the function, if the line is a `def`.
fn defined_by(text: &str) -> Option<&str> {
    words(text.trim_start().strip_prefix("def ")?).next()
}

/// The first line and those under it: its body if it is a `for` or a `def`, or else the rest of the block that it is
/// in.
fn block<'a>(code: &'a [(u32, &'a str)]) -> &'a [(u32, &'a str)] {
    let [(_, first), rest @ ..] = code else { return code };
    let own = indent(first).unwrap_or(0);
    let has_body = matches!(words(first).next(), Some("for" | "def"));
    let least = if has_body { own + 1 } else { own };
    let under = rest.iter().take_while(|(_, text)| indent(text) >= Some(least)).count();
    &code[..=under]
}

#[test]
fn a_loop_has_its_block_and_the_functions_that_it_calls() {
    let source = "def ok(v):\n  return a[v]\ndef visit(v):\n  ok(v)\ndef answer():\n  return a[n]\n\
                  for v in q:\n  # next\n  visit(v)\nanswer()\n";
    assert_eq!(lines_of_loop(source, 7).into_iter().sorted().collect_vec(), [1, 2, 3, 4, 7, 9]);
}
