//! The boards in a text: the text itself, several one after the other, or those that a program keeps in its source.

use itertools::Itertools as _;

use super::cells::Alphabet;
use super::lines::Lines;
use super::notices::{ReadResult, positions};
use super::source::{self, Passage};
use super::{k, numbers, recognise};
use crate::puzzle::{Board, Kind, Symbol};
use crate::scenario::error::{Cause, Notice, ReadError, TextPosition};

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
    /// The puzzle, if cutting the case out has removed what identified it.
    pub kind: Option<Kind>,
}

impl Case {
    fn of_passage(Passage { text, line, keeps_lines }: Passage) -> Self {
        Self { text, line, keeps_lines, is_from_source: true, kind: None }
    }

    /// Its errors and notices name the lines of the whole text.
    pub(in crate::scenario) fn read(&self, puzzle: Option<Kind>) -> ReadResult {
        let above = self.line - 1;
        let place = |error: &mut ReadError| {
            error.position.take_if(|_| !self.keeps_lines);
            if let Some(position) = &mut error.position {
                position.line += above;
            }
        };
        let mut read = recognise::read(&self.text, puzzle.or(self.kind));
        if let Err(error) = &mut read {
            place(error);
        }
        let (board, mut notices) = read?;
        notices.retain_mut(|notice| match notice {
            // What a comment says besides its board is no surprise.
            Notice::Skipped(_) | Notice::SkippedMore(_) if self.is_from_source => false,
            Notice::Skipped(position) => {
                position.line += above;
                true
            }
            Notice::UnclearK(error) => {
                place(error);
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
        is_board(&recognise::read(&self.text, puzzle.or(self.kind)))
    }

    /// A comment in which each line is two numbers holds as many cases of a number line, unless it is one board.
    fn split_pairs(self, puzzle: Option<Kind>) -> Vec<Self> {
        let lines = || (self.line..).zip(self.text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let are_pairs = lines().all(|(_, line)| is_only_numbers(line) && line.split_whitespace().count() == 2);
        if !are_pairs || !self.keeps_lines || self.is_board(puzzle) {
            return vec![self];
        }
        lines().map(|(line, text)| Self { text: text.to_owned(), line, ..self }).collect()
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
            match recognise::read(rest, puzzle) {
                Err(ReadError { cause: Cause::SecondBoard, position: Some(position), .. })
                    if bytes_read < MAX_BYTES_READ =>
                {
                    cases.push(part(&rest[..position.offset], line));
                    (rest, line) = (&rest[position.offset..], line + position.line - 1);
                }
                Ok((board, notices)) if notices.iter().any(|notice| matches!(notice, Notice::FirstOfCases(_))) => {
                    let alphabet = Alphabet::with([]);
                    let lines = Lines::of_text(rest, &alphabet).expect("it has just been read");
                    let (firsts, all): (Vec<_>, Vec<_>) = numbers::cases_in(&lines, board.kind).into_iter().unzip();
                    let positions = positions(rest, firsts.into_iter().map(|first| lines.offset(first, None)));
                    let of_numbers = |(numbers, position): (Vec<u64>, TextPosition)| Self {
                        kind: Some(board.kind),
                        ..part(
                            &numbers.rchunks(2).rev().map(|line| line.iter().join(" ")).join("\n"),
                            line + position.line - 1,
                        )
                    };
                    return cases.into_iter().chain(all.into_iter().zip(positions).map(of_numbers)).collect();
                }
                _ => return cases.into_iter().chain([part(rest, line)]).collect(),
            }
        }
    }
}

/// Whether it is a board, of one puzzle or of several.
fn is_board(read: &ReadResult) -> bool {
    matches!(read, Ok(_) | Err(ReadError { cause: Cause::Ambiguous(_), .. }))
}

/// The different boards in the comments, the strings and the arrays of `text`.
fn in_source(text: &str, puzzle: Option<Kind>) -> Vec<Case> {
    let boards_in = |passage: Passage| {
        let is_array = !passage.keeps_lines && passage.text.contains(',');
        let is_input = move |case: &Case| match recognise::read(&case.text, puzzle.or(case.kind)) {
            Ok((board, _)) => !is_array || !is_a_programs_constant(&board),
            read => is_board(&read),
        };
        Case::of_passage(passage).split(puzzle).into_iter().flat_map(|case| case.split_pairs(puzzle)).filter(is_input)
    };
    let boards = source::passages(text).into_iter().flat_map(boards_in);
    boards.unique_by(|case| case.text.split_whitespace().join(" ")).collect()
}

/// A solution has its own arrays, which can pass for boards: the table of its moves, a pair of numbers, and the goal
/// of its tiles.
fn is_a_programs_constant(board: &Board) -> bool {
    let (grid, sides) = (&board.grid, [board.grid.rows(), board.grid.cols()]);
    let is_balanced = grid.count(Symbol::MINUS_ONE) > 1 && grid.count(Symbol::MINUS_ONE) == grid.count(b'1');
    let is_table_of_moves = sides.iter().any(|side| [4, 6, 8].contains(side)) && sides.iter().any(|&side| side <= 3);
    let is_row_of_moves = grid.area() == 4 && [Symbol::MINUS_ONE, b'1'].map(|cell| grid.count(cell)) == [1, 1];
    (is_balanced && is_table_of_moves)
        || is_row_of_moves
        || board.format().has_ends()
        || (board.format().fixed_side().is_some() && *board == board.cleared())
}

/// For a program in which no passage is a board. Its code is read as rows only if that gives a real board.
fn read_code(text: &str, puzzle: Option<Kind>) -> ReadResult {
    let has_rows = |kind: &Kind| kind.format().wall().is_some();
    match recognise::read(text, puzzle) {
        Ok((board, notices)) if has_rows(&board.kind) && !is_a_programs_constant(&board) => Ok((board, notices)),
        Err(ReadError { cause: Cause::Ambiguous(kinds), .. }) if kinds.iter().all(has_rows) => {
            Err(Cause::Ambiguous(kinds).into())
        }
        _ => {
            // A comment that starts with a size line is meant as a board, so its error helps.
            let has_size = |case: &Case| case.text.trim_start().lines().next().is_some_and(is_only_numbers);
            let meant = source::passages(text).into_iter().map(Case::of_passage).filter(has_size);
            let error = meant.filter_map(|case| case.read(puzzle).err()).find(|error| error.cause != Cause::NoBoard);
            Err(error.unwrap_or_else(|| Cause::NoBoardInProgram.into()))
        }
    }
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
pub(crate) fn cases(text: &str, puzzle: Option<Kind>) -> Vec<Case> {
    let text = &*k::with_values_beside_names(text);
    let whole = Case { text: text.to_owned(), line: 1, keeps_lines: true, is_from_source: false, kind: None };
    let parts = if is_source(text) { Vec::new() } else { whole.clone().split(puzzle) };
    if parts.iter().any(|part| part.is_board(puzzle)) && (parts.len() == 1 || !source::has_comment_or_string(text)) {
        return parts;
    }
    Some(in_source(text, puzzle))
        .filter(|found| !found.is_empty())
        .unwrap_or_else(|| if source::is_program(text) { vec![whole] } else { whole.split(puzzle) })
}

/// The one board in `text`, or the first of the cases that the judge gives together.
pub(crate) fn read(text: &str, puzzle: Option<Kind>) -> ReadResult {
    let text = &*k::with_values_beside_names(text);
    match (!is_source(text)).then(|| recognise::read(text, puzzle)) {
        Some(Ok((board, mut notices))) => {
            let may_be_comment = source::is_behind_hashes(text) && !in_source(text, puzzle).is_empty();
            notices.extend(may_be_comment.then_some(Notice::WallsLikeComment));
            Ok((board, notices))
        }
        Some(read) if is_board(&read) || has_wrong_size_line(text, &read) => read,
        as_it_stands => read_source(text, puzzle, as_it_stands),
    }
}

/// A size line that disagrees with the rows in an array must not be passed over for the array alone.
fn has_wrong_size_line(text: &str, read: &ReadResult) -> bool {
    let Err(ReadError { cause: Cause::RowCount { .. } | Cause::ColCount { .. }, position, .. }) = read else {
        return false;
    };
    let line = text.lines().nth(position.as_ref().map_or(0, |position| position.line - 1));
    !source::is_all_comment(text) && line.is_some_and(is_only_numbers)
}

/// The one board in the comments, the strings and the arrays. `as_it_stands` is the reading of the whole text, if that
/// has been tried.
fn read_source(text: &str, puzzle: Option<Kind>, as_it_stands: Option<ReadResult>) -> ReadResult {
    match &in_source(text, puzzle)[..] {
        [only] => only.read(puzzle),
        all @ [first, second, ..] if first.kind.is_some() && second.kind == first.kind => {
            let (board, mut notices) = first.read(puzzle)?;
            notices.push(Notice::FirstOfCases(all.len()));
            Ok((board, notices))
        }
        [_, second, ..] => Err(Cause::SecondBoard.at(text, line_offset(text, second.line))),
        [] if source::is_program(text) => read_code(text, puzzle),
        [] => {
            let whole = as_it_stands.unwrap_or_else(|| recognise::read(text, puzzle));
            match source::passages(text).into_iter().exactly_one() {
                // The error in a commented board helps more than one about its comment marks.
                Ok(only) if only.keeps_lines && source::is_all_comment(text) && !is_board(&whole) => {
                    Case::of_passage(only).read(puzzle)
                }
                _ => whole,
            }
        }
    }
}

/// Where a line starts, in bytes. The first line is 1.
fn line_offset(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line - 1).map(str::len).sum()
}
