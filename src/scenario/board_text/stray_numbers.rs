//! The numbers above and below a board, which are skipped only if they cannot change its answer.

use itertools::Itertools as _;

use super::super::{Cause, ReadError};
use super::k::AssignedK;
use super::layout::BoardLayout;
use super::lines::{CellError, Lines};
use crate::puzzle::{Board, Puzzle};
use crate::search::{Settings, Walk};

/// A number after one of these is an answer, a title or a size, and no K.
const OTHER_LABELS: [&str; 32] = [
    "ans", "answer", "expected", "out", "output", "result", "return", "stdout", "답", "정답", "출력", "결과", "case",
    "example", "problem", "sample", "test", "testcase", "문제", "예제", "예", "n", "m", "r", "c", "h", "w", "rows",
    "cols", "columns", "height", "width",
];

/// From here on, a number above a board is that of its problem.
const LEAST_PROBLEM_NUMBER: u64 = 1000;

/// Refuses a text in which a number that is about to be skipped may be the board's K, if that would change the answer.
/// `is_stated` if the board's own K was given, in its size line or by name.
pub(super) fn refuse_if_unclear(
    lines: &Lines<'_>,
    layout: &BoardLayout,
    board: &Board,
    is_stated: bool,
) -> Result<(), ReadError> {
    /// Each costs a search.
    const MAX_NUMBERS: usize = 8;
    if !board.format().has_k() {
        return Ok(());
    }
    let skipped = (0..layout.first_line()).chain(layout.rows.end..lines.len());
    let stray = |line: usize| {
        let named = AssignedK::find(lines.text(line)).map(|k| k.value);
        let unnamed = || unlabelled_number(lines, line).filter(|_| !is_stated);
        let is_title = |number: &u64| line < layout.first_line() && *number >= LEAST_PROBLEM_NUMBER;
        let number = named.or_else(|| unnamed().filter(|number| !is_title(number)))?;
        Some((line, number, named.is_none()))
    };
    let numbers = skipped.filter_map(stray).filter(|&(_, number, _)| number != u64::from(board.k));
    for (line, number, may_be_answer) in numbers.unique_by(|&(_, number, _)| number).take(MAX_NUMBERS) {
        if changes_answer(board, number, may_be_answer) {
            let cause = if may_be_answer { Cause::UnclearK(number) } else { Cause::TwoKs(board.k, number) };
            return Err(lines.locate(CellError { cause, line, cell: 0 }));
        }
    }
    Ok(())
}

/// The number that a line ends with, if it stands alone or after `=` or `:`, and nothing says that it is something else.
fn unlabelled_number(lines: &Lines<'_>, line: usize) -> Option<u64> {
    let text = lines.text(line).trim_end_matches(|each: char| !each.is_alphanumeric());
    let before = text.trim_end_matches(|each: char| each.is_ascii_digit());
    let number = text[before.len()..].parse().ok().filter(|_| !before.ends_with('-'))?;
    let label = if before.contains(char::is_alphanumeric) {
        before.trim_end().strip_suffix(['=', ':'])?
    } else {
        line.checked_sub(1).map_or("", |above| lines.text(above))
    };
    let mut words = label.split(|each: char| !each.is_alphabetic()).map(str::to_lowercase);
    (!words.any(|word| OTHER_LABELS.contains(&word.as_str()))).then_some(number)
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
