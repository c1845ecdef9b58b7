//! The numbers on each line of a trace, and which lines are the pops.

use arrayvec::ArrayVec;
use itertools::Itertools as _;

use super::TraceError;
use super::columns::MOST_COLUMNS;

pub(super) struct Line {
    pub number: usize,
    pub values: ArrayVec<i64, MOST_COLUMNS>,
    /// One number, with no words or with a word for "answer". `exit code 0` is none.
    is_answer: bool,
}

pub(super) struct Printout {
    /// Never empty, and all of one width.
    pub pops: Vec<Line>,
    pub answer: Option<i64>,
    /// Above and below the pops: an echo of the input, or what an editor adds.
    pub skipped_lines: usize,
}

impl Printout {
    /// Unless `width` is given, the pops are the lines of the commonest width.
    pub fn read(text: &str, width: Option<usize>) -> Result<Self, TraceError> {
        let mut lines = numbered_lines(text)?;
        let counts = lines.iter().map(|line| line.values.len()).filter(|len| *len > 1).counts();
        let commonest = counts.into_iter().max_by_key(|&(len, count)| (count, len)).ok_or(TraceError::NoPops)?.0;
        let expected = width.unwrap_or(commonest);
        let is_pop = |line: &Line| line.values.len() == commonest;

        let below = lines.split_off(lines.iter().rposition(is_pop).map_or(0, |last| last + 1));
        let above = lines.drain(..lines.iter().position(is_pop).unwrap_or(0)).count();
        if let Some(odd) = lines.iter().find(|line| line.values.len() != expected) {
            return Err(TraceError::Ragged { line: odd.number, expected, found: odd.values.len() });
        }
        let answer = below.iter().find(|line| line.is_answer).map(|line| line.values[0]);
        Ok(Self { pops: lines, answer, skipped_lines: above + below.len() - usize::from(answer.is_some()) })
    }

    /// A column that only numbers the pops, as in `pop 7: (2, 3)`.
    pub fn counter_column(&self) -> Option<usize> {
        let counts =
            |&column: &usize| self.pops.iter().tuple_windows().all(|(a, b)| a.values[column] + 1 == b.values[column]);
        (0..self.pops[0].values.len()).find(counts).filter(|_| self.pops.len() > 2)
    }
}

/// The lines that hold any number.
fn numbered_lines(text: &str) -> Result<Vec<Line>, TraceError> {
    let separator = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(separator)) {
        let mut values = ArrayVec::new();
        if numbers(line).try_for_each(|value| values.try_push(value)).is_err() {
            return Err(TraceError::Width { line: number, found: numbers(line).count() });
        }
        let has_label = || {
            ["ans", "result", "output", "min", "답", "결과", "출력"]
                .iter()
                .any(|label| line.to_lowercase().contains(label))
        };
        let is_answer = values.len() == 1 && (!line.contains(char::is_alphabetic) || has_label());
        lines.extend((!values.is_empty()).then_some(Line { number, values, is_answer }));
    }
    Ok(lines)
}

/// The numbers in a line such as `pop r1=3, c1=-1 (true)`. The digit in `r1=` is part of a name.
fn numbers(line: &str) -> impl Iterator<Item = i64> {
    const HUGE: i64 = 1 << 40;
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + line[at..].find(|each: char| each.is_ascii_alphanumeric())?;
            let is_number = line.as_bytes()[start].is_ascii_digit();
            let is_part = |byte: &u8| if is_number { byte.is_ascii_digit() } else { byte.is_ascii_alphabetic() };
            at = start + line[start..].bytes().take_while(is_part).count();
            let (before, word, after) = (&line[..start], &line[start..at], &line[at..]);
            if !is_number {
                match ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)) {
                    Some(value) => return Some(value as i64),
                    None => continue,
                }
            }
            let is_name =
                before.ends_with(|each: char| each.is_ascii_alphabetic()) && after.trim_start().starts_with(['=', ':']);
            // In `1-2-0` and `1--2` the dashes are punctuation.
            let is_negative = before
                .strip_suffix('-')
                .is_some_and(|rest| !rest.ends_with(|each: char| each.is_ascii_digit() || each == '-'));
            if !is_name {
                let size = word.parse().map_or(HUGE, |size: i64| size.min(HUGE));
                return Some(if is_negative { -size } else { size });
            }
        }
    })
}
