//! The boards in a text: the text itself, several one after the other, or those that a program keeps in its source.

use itertools::Itertools as _;

use super::super::{Cause, Notice, Place, ReadError};
use super::cells::Alphabet;
use super::lines::Lines;
use super::notices::{Read, places};
use super::source::{self, Passage};
use super::{numbers, plain, unwrap};
use crate::puzzle::Kind;

/// Each case is found by reading all that follows it, so this bounds the bytes that cutting up a text goes through.
const MAX_BYTES_READ: usize = 200 << 20;

/// A part of a text that is one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub text: String,
    /// Where it starts in the whole text, from 1.
    pub line: usize,
    /// False for the content of a string, whose lines are not those of the whole text.
    keeps_lines: bool,
    is_from_source: bool,
    /// Set if nothing in `text` tells it any longer.
    pub kind: Option<Kind>,
}

impl Case {
    fn of_passage(Passage { text, line, keeps_lines }: Passage) -> Self {
        Self { text, line, keeps_lines, is_from_source: true, kind: None }
    }

    /// Its errors and notices name the lines of the whole text.
    pub(in crate::scenario) fn read(&self, puzzle: Option<Kind>) -> Read {
        let above = self.line - 1;
        let (board, mut notices) = plain::read(&self.text, puzzle.or(self.kind)).map_err(|mut error| {
            error.place.take_if(|_| !self.keeps_lines);
            error.place.iter_mut().for_each(|place| place.line += above);
            error
        })?;
        notices.retain_mut(|notice| match notice {
            // What a comment says besides its board is no surprise.
            Notice::Skipped(_) | Notice::SkippedMore(_) if self.is_from_source => false,
            Notice::Skipped(place) => {
                place.line += above;
                true
            }
            Notice::KFromText { line, .. } | Notice::JoinedAcrossGap { line } => {
                *line = above + if self.keeps_lines { *line } else { 1 };
                true
            }
            _ => true,
        });
        notices.extend(self.is_from_source.then_some(Notice::FromSource { line: self.line }));
        Ok((board, notices))
    }

    fn is_board(&self, puzzle: Option<Kind>) -> bool {
        is_board(&plain::read(&self.text, puzzle.or(self.kind)))
    }

    /// Cut wherever the reader finds that another board starts.
    fn split(self, puzzle: Option<Kind>) -> Vec<Self> {
        let (mut cases, mut rest, mut line, mut bytes_read) = (Vec::new(), self.text.as_str(), self.line, 0);
        let part = |text: &str, line| Self {
            text: text.to_owned(),
            line: if self.keeps_lines { line } else { self.line },
            ..self
        };
        loop {
            bytes_read += rest.len();
            match plain::read(rest, puzzle) {
                Err(ReadError { cause: Cause::SecondBoard, place: Some(place), .. }) if bytes_read < MAX_BYTES_READ => {
                    cases.push(part(&rest[..place.offset], line));
                    (rest, line) = (&rest[place.offset..], line + place.line - 1);
                }
                Ok((board, notices)) if notices.iter().any(|notice| matches!(notice, Notice::FirstOfCases(_))) => {
                    let alphabet = Alphabet::with([]);
                    let lines = Lines::of_text(rest, &alphabet).expect("it has just been read");
                    let (firsts, all): (Vec<_>, Vec<_>) = numbers::cases_in(&lines, board.kind).into_iter().unzip();
                    let places = places(rest, firsts.into_iter().map(|first| lines.offset(first, None)));
                    let of_numbers = |(numbers, place): (Vec<u64>, Place)| Self {
                        kind: Some(board.kind),
                        ..part(&numbers.iter().join(" "), line + place.line - 1)
                    };
                    return cases.into_iter().chain(all.into_iter().zip(places).map(of_numbers)).collect();
                }
                _ => return cases.into_iter().chain([part(rest, line)]).collect(),
            }
        }
    }
}

/// Whether it is a board, of one puzzle or of several.
fn is_board(read: &Read) -> bool {
    matches!(read, Ok(_) | Err(ReadError { cause: Cause::Ambiguous(_) | Cause::UnclearK(_), .. }))
}

/// The different boards in the comments, the strings and the arrays of `text`.
fn in_source(text: &str, puzzle: Option<Kind>) -> Vec<Case> {
    let cases = source::passages(text).into_iter().flat_map(|passage| Case::of_passage(passage).split(puzzle));
    let boards = cases.filter(|case| case.is_board(puzzle));
    boards.unique_by(|case| case.text.split_whitespace().join(" ")).collect()
}

/// Whether to look into comments and strings first. Code has much in it that could pass for rows, and so has a comment
/// mark that is also the wall.
fn is_source(text: &str) -> bool {
    source::is_program(text) || (source::is_behind_hashes(text) && !is_all_spaced(text))
}

fn is_only_numbers(line: &str) -> bool {
    line.chars().all(|each| each.is_ascii_digit() || each.is_whitespace())
}

/// As in `# . o`, where the `#` is one cell among others.
fn is_all_spaced(text: &str) -> bool {
    text.split_whitespace().all(|word| word.len() == 1)
}

/// Every board in `text`, in order.
pub(in crate::scenario) fn cases(text: &str, puzzle: Option<Kind>) -> Vec<Case> {
    let whole = Case { text: text.to_owned(), line: 1, keeps_lines: true, is_from_source: false, kind: None };
    let parts = if is_source(text) { Vec::new() } else { whole.clone().split(puzzle) };
    if parts.iter().any(|part| part.is_board(puzzle)) && (parts.len() == 1 || !source::has_comment_or_string(text)) {
        return parts;
    }
    Some(in_source(text, puzzle)).filter(|found| !found.is_empty()).unwrap_or_else(|| whole.split(puzzle))
}

/// The one board in `text`, or the first of the cases that the judge gives together.
pub(in crate::scenario) fn read(text: &str, puzzle: Option<Kind>) -> Read {
    let as_it_stands = (!is_source(text)).then(|| plain::read(text, puzzle));
    if let Some(mut read) = as_it_stands.clone().filter(is_board) {
        if let Ok((_, notices)) = &mut read {
            notices.extend(
                (source::is_behind_hashes(text) && !in_source(text, puzzle).is_empty())
                    .then_some(Notice::WallsLikeComment),
            );
        }
        return read;
    }
    // A size line that disagrees with the rows in an array must not be passed over for the array alone.
    if let Some(Err(error @ ReadError { cause: Cause::RowCount { .. } | Cause::ColCount { .. }, .. })) =
        as_it_stands.clone()
        && !source::is_all_comment(text)
        && text.lines().nth(error.place.as_ref().map_or(0, |place| place.line - 1)).is_some_and(is_only_numbers)
    {
        return Err(error);
    }
    let found = in_source(text, puzzle);
    match &found[..] {
        [only] => only.read(puzzle),
        [first, second, ..] if first.kind.is_some() && second.kind == first.kind => {
            let count = found.len();
            first
                .read(puzzle)
                .map(|(board, notices)| (board, notices.into_iter().chain([Notice::FirstOfCases(count)]).collect()))
        }
        [_, second, ..] => Err(Cause::SecondBoard.at(text, unwrap::line_offset(text, second.line))),
        [] => {
            // The error in a commented board helps more than one about its comment marks.
            let only_passage = source::passages(text).into_iter().exactly_one().ok().map(Case::of_passage);
            let inside = only_passage
                .filter(|case| case.keeps_lines && source::is_all_comment(text))
                .map(|case| case.read(puzzle));
            let as_it_stands = as_it_stands.unwrap_or_else(|| plain::read(text, puzzle));
            inside.filter(|_| !is_board(&as_it_stands)).unwrap_or(as_it_stands)
        }
    }
}
