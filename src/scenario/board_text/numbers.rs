//! The inputs that are a start and a goal, with no rows: `N K`, or the cases of an empty square board.

use std::ops::Range;

use super::classify::Number;
use super::lines::{CellError, Line, Lines};
use super::notices::{ReadResult, skipped};
use crate::puzzle::{Board, Kind};
use crate::scenario::error::{Cause, Notice, ReadError};

/// The side, and a row and a column for each of the two ends.
const NUMBERS_PER_CASE: usize = 5;

/// From the numbers of one case.
pub(super) fn board(kind: Kind, numbers: &[u64]) -> Result<Board, Cause> {
    let (side, ends) = match (kind.format().is_line(), numbers) {
        (true, &[start, goal]) => (1, [[0, start], [0, goal]]),
        (false, &[side, start_row, start_col, goal_row, goal_col]) => {
            (side, [[start_row, start_col], [goal_row, goal_col]])
        }
        _ => return Err(Cause::NotTheInputOf(kind)),
    };
    Board::of_ends(kind, side, ends).map_err(|fault| Cause::Fault(kind, fault))
}

/// The numbers of a line that holds nothing else.
fn numbers_on(line: Line<'_>) -> Option<Vec<u64>> {
    let mut rest = line.cells;
    let number = |word: &[bool]| {
        let digits = rest.split_off(..word.len()).filter(|digits| digits.iter().all(u8::is_ascii_digit))?;
        // One that is too long is still a number, and is then refused as too large.
        Some(str::from_utf8(digits).ok()?.parse().unwrap_or(u64::MAX))
    };
    line.starts_word.chunk_by(|_, starts| !starts).map(number).collect()
}

/// `kinds` all have one format. Unless one of them `is_asked_for`, a text must look much as the judge's does.
pub(super) fn read(lines: &Lines<'_>, kinds: &[Kind], is_asked_for: bool) -> ReadResult {
    let kind = kinds[0];
    let at = |line, cause| lines.locate(CellError { cause, line, cell: 0 });
    let (cases, used) = if kind.format().is_line() {
        find_pair(lines, kind, is_asked_for)?
    } else {
        find_cases(lines, kind, is_asked_for)?
    };
    let board = board(kind, &cases[0].1).map_err(|cause| at(cases[0].0, cause))?;
    if kinds.len() > 1 {
        return Err(Cause::Ambiguous(kinds.to_vec()).into());
    }
    let mut notices = skipped(lines, used);
    notices.extend((cases.len() > 1).then_some(Notice::FirstOfCases(cases.len())));
    Ok((board, notices))
}

/// The line and the numbers of each case, and all the lines that were used.
type Found = (Vec<(usize, Vec<u64>)>, Range<usize>);

fn find_pair(lines: &Lines<'_>, kind: Kind, is_asked_for: bool) -> Result<Found, ReadError> {
    let numeric = (0..lines.len()).filter_map(|line| Some((line, numbers_on(lines.at(line))?)));
    let mut longer = numeric.clone().filter(|(_, numbers)| numbers.len() > 1);
    let Some((line, pair)) = longer.next() else {
        return match &numeric.take(3).collect::<Vec<_>>()[..] {
            [(line, start), (next, goal)] if is_asked_for && *next == line + 1 => {
                Ok((vec![(*line, vec![start[0], goal[0]])], *line..next + 1))
            }
            _ => Err(Cause::NotTheInputOf(kind).into()),
        };
    };
    if pair.len() > 2 {
        return Err(lines.locate(CellError { cause: Cause::NotTheInputOf(kind), line, cell: 0 }));
    }
    if let Some((line, more)) = longer.next() {
        let cause = if more.len() == 2 && is_asked_for { Cause::SecondBoard } else { Cause::NotTheInputOf(kind) };
        return Err(lines.locate(CellError { cause, line, cell: 0 }));
    }
    // With rows below it, it is the size line of a board.
    let ends_in_answer = || lines.at(lines.len() - 1).cells.last().is_some_and(u8::is_ascii_digit);
    let is_words_then_answer = match lines.len() - line - 1 {
        0 => true,
        1 => {
            ends_in_answer() && (lines.at(line + 1).class.number != Number::No || !lines.at(line + 1).looks_like_row())
        }
        2 => ends_in_answer() && lines.at(line + 1).is_words(),
        _ => false,
    };
    if is_asked_for || is_words_then_answer {
        Ok((vec![(line, pair)], line..line + 1))
    } else {
        Err(Cause::NoBoard.into())
    }
}

/// The numbers of each case, if `lines` are the cases of `kind`.
pub(super) fn cases_in(lines: &Lines<'_>, kind: Kind) -> Vec<(usize, Vec<u64>)> {
    find_cases(lines, kind, true).map(|(cases, _)| cases).unwrap_or_default()
}

fn find_cases(lines: &Lines<'_>, kind: Kind, is_asked_for: bool) -> Result<Found, ReadError> {
    let on = |line| lines.get(line).and_then(numbers_on);
    // The first line of several numbers is the first start, or the whole input. A side and a count stand above it.
    let first_long = (0..lines.len()).find(|&line| on(line).is_some_and(|numbers| numbers.len() > 1));
    let first_long = first_long.ok_or(Cause::NotTheInputOf(kind))?;
    let above = match on(first_long).map_or(0, |numbers| numbers.len()) {
        2 => 2,
        NUMBERS_PER_CASE => 1,
        _ => 0,
    };
    let first = first_long - (1..=above.min(first_long)).take_while(|up| on(first_long - up).is_some()).count();
    let numbers = (first..).map_while(|line| Some(on(line)?.into_iter().map(move |number| (line, number))));
    let numbers: Vec<(usize, u64)> = numbers.flatten().collect();

    let at_top = |cause| lines.locate(CellError { cause, line: first, cell: 0 });
    let is_one_case = (first + 1 == first_long && above == 2) || (first == first_long && above == 1);
    if !is_asked_for && (above != 2 || first == first_long) {
        return Err(Cause::NoBoard.into());
    }
    let (said, numbers) = if is_one_case { (1, &numbers[..]) } else { (numbers[0].1, &numbers[1..]) };
    let (cases, answers) =
        numbers.split_at_checked((said as usize).saturating_mul(NUMBERS_PER_CASE)).unwrap_or((numbers, &[]));
    // An answer has a line to itself, or ends the only line.
    let are_answers = answers.len() as u64 <= said && answers.array_windows().all(|[a, b]| a.0 != b.0 || a.0 == first);
    if said == 0 || cases.len() as u64 != said.saturating_mul(NUMBERS_PER_CASE as u64) || !are_answers {
        let is_whole = numbers.len().is_multiple_of(NUMBERS_PER_CASE) && !is_one_case;
        let found = numbers.len() / NUMBERS_PER_CASE;
        return Err(at_top(if is_whole { Cause::CaseCount { said, found } } else { Cause::NotTheInputOf(kind) }));
    }
    let cases_of = || cases.as_chunks::<NUMBERS_PER_CASE>().0.iter();
    let is_as_judges = |[side, a, b, c, d]: &[(usize, u64); 5]| side.0 < a.0 && a.0 == b.0 && b.0 < c.0 && c.0 == d.0;
    if !is_asked_for && !cases_of().all(is_as_judges) {
        return Err(Cause::NoBoard.into());
    }
    let used = first..cases[cases.len() - 1].0 + 1;
    Ok((cases_of().map(|case| (case[0].0, case.map(|(_, number)| number).into())).collect(), used))
}
