//! Matches the inputs that are a start and a goal, with no rows: `N K`, or the cases of an empty square board.

use itertools::Itertools as _;

use super::line::Line;
use super::reading::{CountedCase, Mismatch, Outcome, Reading};
use super::sheet::Part;
use crate::puzzle::{Board, Kind};
use crate::scenario::error::Cause;

/// How many numbers each line of a case has, as the judge writes it: the side, the start and the goal.
const CASE_LINES: [usize; 3] = [1, 2, 2];
const NUMBERS_PER_CASE: usize = 5;

/// Numbers alone say little about their puzzle, so they must look much as the judge's do unless it has been named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    AnyLayout,
    JudgesLayout,
}

/// The board of one case.
pub(super) fn board_of(kind: Kind, numbers: &[u64]) -> Result<Board, Cause> {
    let (side, ends) = match *numbers {
        [start, goal] if kind.format().is_line() => (1, [[0, start], [0, goal]]),
        [side, start_row, start_col, goal_row, goal_col] if !kind.format().is_line() => {
            (side, [[start_row, start_col], [goal_row, goal_col]])
        }
        _ => return Err(Cause::NotTheInputOf(kind)),
    };
    Board::of_ends(kind, side, ends).map_err(|fault| Cause::Fault(kind, fault))
}

fn has_several_numbers(line: &Line<'_>) -> bool {
    line.word_count > 1 && line.is_numbers()
}

/// `part` as the two ends of a number line.
pub(super) fn read_pair(part: Part<'_>, kind: Kind, strictness: Strictness) -> Outcome {
    let lines = match strictness {
        Strictness::AnyLayout => any_pair(part.lines, kind)?,
        Strictness::JudgesLayout => judges_pair(part.lines).ok_or(Cause::NoBoard)?,
    };
    let numbers = lines.iter().filter_map(|line| line.source.numbers()).concat();
    let place = lines[0].place();
    let board = board_of(kind, &numbers).map_err(|cause| Mismatch::at(place, cause))?;
    Ok(Reading::new(board, place..lines[lines.len() - 1].source.end()))
}

/// The one line of two numbers, or else the only two lines of one number each.
fn any_pair<'a>(lines: &'a [Line<'a>], kind: Kind) -> Result<&'a [Line<'a>], Mismatch> {
    let mut longer = lines.iter().filter(|line| has_several_numbers(line));
    let Some(pair) = longer.next() else {
        return match lines.iter().positions(Line::is_numbers).collect_tuple() {
            Some((start, goal)) if goal == start + 1 => Ok(&lines[start..=goal]),
            _ => Err(Cause::NotTheInputOf(kind).into()),
        };
    };
    if pair.word_count > 2 {
        return Err(Mismatch::at(pair.place(), Cause::NotTheInputOf(kind)));
    }
    match longer.next() {
        None => Ok(std::slice::from_ref(pair)),
        Some(other) if other.word_count == 2 => Err(Mismatch::at(other.place(), Cause::SecondBoard)),
        Some(other) => Err(Mismatch::at(other.place(), Cause::NotTheInputOf(kind))),
    }
}

/// The one line of two numbers, if it has no more than a title above it and an answer below. Next to rows, it is a
/// board's size or its answer.
fn judges_pair<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let at = lines.iter().positions(has_several_numbers).exactly_one().ok()?;
    let is_row = |line: &&Line<'_>| line.looks_like_row() && !line.is_bare_answer();
    let has_rows_above = lines[..at].iter().filter(is_row).count() > 1;

    let ends_in_digit = |line: &Line<'_>| !line.is_named_k() && line.cells.last().is_some_and(u8::is_ascii_digit);
    let has_only_answer_below = match &lines[at + 1..] {
        [] => true,
        [answer] => ends_in_digit(answer) && (!is_row(&answer) || answer.is_labelled_answer()),
        [label, answer] => label.is_words() && ends_in_digit(answer),
        _ => false,
    };
    (lines[at].word_count == 2 && has_only_answer_below && !has_rows_above).then(|| &lines[at..=at])
}

/// A number, and the index of its line among the lines of numbers.
#[derive(Clone, Copy)]
struct NumberOnLine {
    value: u64,
    line: usize,
}

/// `part` as a count of cases and the cases, or as one case with no count.
pub(super) fn read_cases(part: Part<'_>, kind: Kind, strictness: Strictness) -> Outcome {
    let run = NumberRun::find(part.lines).ok_or(Cause::NotTheInputOf(kind))?;
    if strictness == Strictness::JudgesLayout && !run.starts_as_judges() {
        return Err(Cause::NoBoard.into());
    }
    let numbers = run.numbers();
    if let Some(second) = run.second_input(&numbers) {
        return Err(Mismatch::at(second.place(), Cause::SecondBoard));
    }
    let cases = run.cases_among(&numbers, kind).map_err(|cause| Mismatch::at(run.lines[0].place(), cause))?;
    if strictness == Strictness::JudgesLayout && !cases.chunks(NUMBERS_PER_CASE).all(is_as_judges) {
        return Err(Cause::NoBoard.into());
    }

    let counted = |case: &[NumberOnLine]| CountedCase {
        numbers: case.iter().map(|number| number.value).collect(),
        place: run.lines[case[0].line].place(),
    };
    let counted_cases = cases.chunks(NUMBERS_PER_CASE).map(counted).collect_vec();
    let first = &counted_cases[0];
    let board = board_of(kind, &first.numbers).map_err(|cause| Mismatch::at(first.place, cause))?;
    let used = run.lines[0].place()..run.lines[cases[cases.len() - 1].line].source.end();
    Ok(Reading { counted_cases, ..Reading::new(board, used) })
}

fn is_as_judges(case: &[NumberOnLine]) -> bool {
    case.chunk_by(|a, b| a.line == b.line).map(<[_]>::len).eq(CASE_LINES)
}

/// Lines of numbers that follow one another, from the count of cases or the first side on.
struct NumberRun<'a> {
    lines: &'a [Line<'a>],
    /// How many of them stand above the first line of several numbers, which is the first start or more.
    lone_numbers: usize,
    has_count: bool,
}

impl<'a> NumberRun<'a> {
    fn find(lines: &'a [Line<'a>]) -> Option<Self> {
        let first_long = lines.iter().position(has_several_numbers)?;
        // A count and a side stand above a start, a count above a whole case, and nothing above a whole input.
        let room_above = match lines[first_long].word_count {
            2 => 2,
            NUMBERS_PER_CASE => 1,
            _ => 0,
        };
        let lone_numbers =
            lines[..first_long].iter().rev().take(room_above).take_while(|line| line.is_numbers()).count();

        let lines = &lines[first_long - lone_numbers..];
        let len = lines.iter().take_while(|line| line.is_numbers()).count();
        Some(Self { lines: &lines[..len], lone_numbers, has_count: lone_numbers + 1 != room_above })
    }

    /// Whether it starts with a side and a start on lines of their own, and has no long row of a board further down.
    fn starts_as_judges(&self) -> bool {
        self.lone_numbers > 0 && self.lines.iter().all(|line| line.word_count <= 2)
    }

    fn numbers(&self) -> Vec<NumberOnLine> {
        let mut numbers = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let values = line.source.numbers().unwrap_or_default();
            numbers.extend(values.into_iter().map(|value| NumberOnLine { value, line: index }));
        }
        numbers
    }

    /// The line at which another input starts, with a count of its own, straight after the counted cases.
    fn second_input(&self, numbers: &[NumberOnLine]) -> Option<&'a Line<'a>> {
        let (said, numbers) = self.count_and_rest(numbers);
        let after_cases = numbers.get(usize::try_from(said).ok()?.checked_mul(NUMBERS_PER_CASE)?)?;
        let rest = &self.lines[after_cases.line..];
        let second = Self::find(rest)?;
        let starts_there = second.lines.len() == rest.len();
        (starts_there && second.has_count && second.starts_as_judges()).then(|| &rest[0])
    }

    /// How many cases there are said to be, and the numbers after that count.
    fn count_and_rest<'n>(&self, numbers: &'n [NumberOnLine]) -> (u64, &'n [NumberOnLine]) {
        if self.has_count { (numbers[0].value, &numbers[1..]) } else { (1, numbers) }
    }

    /// The numbers of one or more whole cases, without the count before them and the answers after them.
    fn cases_among<'n>(&self, numbers: &'n [NumberOnLine], kind: Kind) -> Result<&'n [NumberOnLine], Cause> {
        let (said, numbers) = self.count_and_rest(numbers);
        let wanted = usize::try_from(said).unwrap_or(usize::MAX).saturating_mul(NUMBERS_PER_CASE);
        if let Some((cases, answers)) = numbers.split_at_checked(wanted) {
            // An answer has a line to itself, or ends the only line.
            let are_apart = answers.array_windows().all(|[a, b]| a.line != b.line || a.line == 0);
            if said > 0 && answers.len() as u64 <= said && are_apart {
                return Ok(cases);
            }
        }
        if self.has_count && numbers.len().is_multiple_of(NUMBERS_PER_CASE) {
            Err(Cause::CaseCount { said, found: numbers.len() / NUMBERS_PER_CASE })
        } else {
            Err(Cause::NotTheInputOf(kind))
        }
    }
}
