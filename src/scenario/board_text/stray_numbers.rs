//! The numbers above and below a board, which are skipped only if they cannot change its answer.

use itertools::Itertools as _;

use super::k::AssignedK;
use super::layout::BoardLayout;
use super::lines::{CellError, Lines};
use crate::puzzle::{Board, Puzzle};
use crate::scenario::error::{Cause, Notice};
use crate::search::{Settings, Walk};

/// The numbers after one of these are answers, titles or sizes, and no K.
const OTHER_LABELS: [&str; 26] = [
    "ans",
    "answer",
    "expected",
    "explanation",
    "out",
    "output",
    "result",
    "return",
    "stdout",
    "case",
    "example",
    "problem",
    "sample",
    "test",
    "testcase",
    "n",
    "m",
    "r",
    "c",
    "h",
    "w",
    "rows",
    "cols",
    "columns",
    "height",
    "width",
];
/// The same in Korean, where a word may have an ending.
const OTHER_KOREAN_LABELS: [&str; 7] = ["답", "정답", "오답", "출력", "결과", "문제", "예"];

/// From here on, a number above a board is that of its problem.
const LEAST_PROBLEM_NUMBER: u64 = 1000;

/// Tells of a number that is about to be skipped, and that would change the answer if it were the board's K.
/// `is_stated` if the board's own K was given, in its size line or by name.
pub(super) fn doubt(lines: &Lines<'_>, layout: &BoardLayout, board: &Board, is_stated: bool) -> Option<Notice> {
    /// Each costs a search.
    const MAX_NUMBERS: usize = 8;
    if !board.format().has_k() {
        return None;
    }
    let strays_on = |line: usize| match AssignedK::find(lines.text(line)) {
        Some(named) => vec![Stray { line, number: named.value, is_named: true }],
        None if is_stated => Vec::new(),
        None => {
            let numbers = unlabelled_numbers(lines, line, line < layout.first_line());
            numbers.into_iter().map(|number| Stray { line, number, is_named: false }).collect()
        }
    };
    let skipped = (0..layout.first_line()).chain(layout.rows.end..lines.len());
    let strays = skipped.flat_map(strays_on).filter(|stray| stray.number != u64::from(board.k));
    let mut different = strays.unique_by(|stray| stray.number).take(MAX_NUMBERS);
    let Stray { line, number, is_named } =
        different.find(|stray| changes_answer(board, stray.number, !stray.is_named))?;
    let cause = if is_named { Cause::TwoKs(board.k, number) } else { Cause::UnclearK(number) };
    Some(Notice::UnclearK(lines.locate(CellError { cause, line, cell: 0 })))
}

struct Stray {
    line: usize,
    number: u64,
    /// Whether the text calls it K.
    is_named: bool,
}

/// The numbers on a line, unless its words or those above it say that they are something else.
fn unlabelled_numbers(lines: &Lines<'_>, line: usize, is_above_board: bool) -> Vec<u64> {
    let text = lines.text(line).trim();
    let has_words = text.contains(char::is_alphabetic);
    let label = if has_words { text } else { line.checked_sub(1).map_or("", |above| lines.text(above)) };
    let is_other_label = |word: String| {
        OTHER_LABELS.contains(&word.as_str()) || OTHER_KOREAN_LABELS.iter().any(|label| word.starts_with(label))
    };
    let is_labelled = label.split(|each: char| !each.is_alphabetic()).map(str::to_lowercase).any(is_other_label);
    // Such as `2.`, `#2` and `Week 2`.
    let is_title = is_above_board && !text.contains(['=', ':']) && text.parse::<u64>().is_err();
    if is_labelled || is_title {
        return Vec::new();
    }
    let numbers = text.split(|each: char| !each.is_ascii_digit() && each != '-').filter_map(|word| word.parse().ok());
    numbers.filter(|&number| !is_above_board || number < LEAST_PROBLEM_NUMBER).collect()
}

/// Whether the board would have another answer with `number` as its K. If it `may_be_answer` and is, it is no K.
fn changes_answer(board: &Board, number: u64, may_be_answer: bool) -> bool {
    /// With more states than this, the number is taken to change the answer, and no second search is made.
    const MAX_STATES: usize = 4 << 20;
    let schema = board.kind.schema();
    let Ok(k) = u32::try_from(number) else { return false };
    let answer = |board: &Board| Walk::new(&Puzzle::new(board).ok()?, &Settings::plain(schema)).finish().answer(schema);
    let as_it_is = answer(board);
    if may_be_answer && as_it_is == Some(k.into()) {
        return false;
    }
    let other = Board { k, ..board.clone() };
    other.state_count() > MAX_STATES || answer(&other) != as_it_is
}
