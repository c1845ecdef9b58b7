//! Finds the boards in a text: the text itself, several one after the other, or those that a program keeps in its source.

use std::cell::OnceCell;

use itertools::Itertools as _;

use super::line::Line;
use super::program_ks;
use super::reading::{Mismatch, Outcome, is_board};
use super::recognise;
use super::sheet::{Part, Sheet};
use crate::input::{Document, Form, Input, TextError};
use crate::puzzle::{Board, Kind, Symbol};
use crate::scenario::error::Cause;

/// The most boards that may follow one another. Each is found by reading all that is left, so many more would be slow.
/// The cases of an input that starts with their count are one board here.
pub(crate) const MAX_BOARDS: usize = 1000;

/// A part that is meant as one board, and what it reads as.
pub(super) struct Found<'a> {
    pub part: Part<'a>,
    pub outcome: Outcome,
}

impl<'a> Found<'a> {
    fn new(part: Part<'a>, puzzle: Option<Kind>) -> Self {
        Self { part, outcome: recognise::read(part, puzzle) }
    }

    fn is_board(&self) -> bool {
        is_board(&self.outcome)
    }

    fn cause(&self) -> Option<&Cause> {
        self.outcome.as_ref().err().map(|mismatch| &mismatch.cause)
    }

    /// Where another board starts in the part, if one does.
    fn second_board(&self) -> Option<usize> {
        let reading = match &self.outcome {
            Ok(reading) => reading,
            Err(mismatch) => return mismatch.second_board(),
        };
        // A puzzle with rows skips no row, but one that counts its cases would take a whole board for a title.
        if reading.counted_cases.is_empty() {
            return None;
        }
        let above = self.part.between(self.part.start..reading.used.start.max(self.part.start));
        let below = self.part.between(reading.used.end..self.part.end);
        if holds_whole_input(above) {
            Some(reading.used.start)
        } else if holds_whole_input(below) {
            below.lines.first().map(Line::place)
        } else {
            None
        }
    }

    /// Whether it starts with a size line and has rows, of which one has a slip.
    fn is_mistyped_board(&self) -> bool {
        matches!(self.cause(), Some(Cause::UnknownCell { .. } | Cause::RowWidth { .. }))
            && self.part.lines.first().is_some_and(is_plain_numbers)
    }

    /// All that makes it this board and no other.
    fn content(&self) -> (Vec<Vec<u8>>, [Option<u64>; 2]) {
        let rows = self.part.lines.iter().map(|line| line.cells.to_vec()).collect();
        let may_have_k = recognise::fitting_kinds(&self.outcome).iter().any(|kind| kind.format().has_k());
        let ks = [self.part.named_k().map(|k| k.value), self.part.next_argument().map(|number| number.value)];
        (rows, if may_have_k { ks } else { [None; 2] })
    }
}

pub(super) struct Finder<'a> {
    document: Document<'a>,
    puzzle: Option<Kind>,
    whole: Sheet<'a>,
    /// The comments, strings and arrays. A plain board does not need them.
    inner: OnceCell<Vec<Sheet<'a>>>,
}

impl<'a> Finder<'a> {
    pub fn new(text: &'a str, puzzle: Option<Kind>) -> Result<Self, TextError> {
        let document = Document::new(text)?;
        let whole = Sheet::new(document.whole.clone().into(), &Input::read(text, &document.whole)?, Vec::new());
        Ok(Self { document, puzzle, whole, inner: OnceCell::new() })
    }

    /// Every board in order, or else the one part whose mistake will help the most. Never empty.
    ///
    /// In a program, its comments, strings and arrays come first, and then its code. In any other text the order is: the
    /// text as it is written, if that is one board; its bare arrays; its comments and strings; the mistake in its one
    /// comment; and last the text as it is written, whatever comes of that.
    pub fn boards(&self) -> Result<Vec<Found<'_>>, Cause> {
        if self.document.is_program() {
            let in_source = self.in_source()?;
            return if in_source.is_empty() { Ok(vec![self.in_code()?]) } else { Ok(distinct(in_source)) };
        }

        // Before packed rows, `# ` is a comment mark. Before spaced cells, it is one of them.
        let is_commented_out = self.document.is_behind_hashes() && !self.document.is_all_spaced();
        let as_written = self.cut(self.whole.whole())?;
        if let [only] = &as_written[..]
            && !is_commented_out
            && (only.is_board() || self.has_wrong_size_line(only))
        {
            return Ok(as_written);
        }

        let in_source = self.in_source()?;
        // Bare arrays are read where they stand, so that each has the K beside it.
        let are_bare_arrays = in_source.len() > 1 && !is_commented_out && !self.document.may_have_comment_or_string();
        if are_bare_arrays && as_written.iter().any(Found::is_board) {
            Ok(as_written)
        } else if !in_source.is_empty() {
            Ok(distinct(in_source))
        } else if let Some(comment) = self.mistaken_comment(&as_written) {
            self.cut(comment)
        } else {
            Ok(as_written)
        }
    }

    /// Whether `found` has a first column of walls, without which it would be a board in a comment.
    pub fn has_walls_like_comment(&self, found: &Found<'_>) -> bool {
        found.part.form() == Form::Whole
            && self.document.is_behind_hashes()
            && self.in_source().is_ok_and(|boards| !boards.is_empty())
    }

    fn inner_parts(&self) -> impl Iterator<Item = Part<'_>> {
        let sheets = self.inner.get_or_init(|| {
            let text = self.document.text;
            let passages = self.document.inner_passages();
            let outer_ks = program_ks::by_passage(text, &passages, self.whole.whole().ks);
            let sheet_of = |(passage, outer_ks)| {
                let input = Input::read(text, &passage).ok()?;
                Some(Sheet::new(passage.into(), &input, outer_ks))
            };
            passages.into_iter().zip(outer_ks).filter_map(sheet_of).collect()
        });
        sheets.iter().map(Sheet::whole)
    }

    /// `part`, cut wherever another board starts.
    fn cut<'p>(&self, part: Part<'p>) -> Result<Vec<Found<'p>>, Cause> {
        let mut boards = Vec::new();
        let mut rest = Found::new(part, self.puzzle);
        while let Some(second) = rest.second_board() {
            boards.push(Found::new(part.between(rest.part.start..second), self.puzzle));
            if boards.len() == MAX_BOARDS {
                return Err(Cause::TooManyBoards);
            }
            rest = Found::new(part.between(second..part.end), self.puzzle);
        }
        boards.push(rest);
        Ok(boards)
    }

    /// The boards in the comments, the strings and the arrays.
    fn in_source(&self) -> Result<Vec<Found<'_>>, Cause> {
        let mut boards = Vec::new();
        for part in self.inner_parts() {
            boards.extend(self.cut(part)?.into_iter().flat_map(|found| self.cut_into_pairs(found)));
        }
        boards.retain(|found| match &found.outcome {
            Ok(reading) => !(is_list_in_code(found.part) && is_a_programs_constant(&reading.board)),
            Err(_) => found.is_board() || found.is_mistyped_board(),
        });
        // A mistyped board counts beside a good one, so that it is not passed over. Alone, it may be any text.
        if !boards.iter().any(Found::is_board) {
            boards.clear();
        }
        Ok(boards)
    }

    /// A comment in which each line is two numbers holds as many cases of a number line, unless it is one board.
    fn cut_into_pairs<'p>(&self, found: Found<'p>) -> Vec<Found<'p>> {
        let part = found.part;
        let is_pair = |line: &Line<'_>| line.word_count == 2 && is_plain_numbers(line);
        if found.is_board() || part.form() != Form::Block || !part.lines.iter().all(is_pair) {
            return vec![found];
        }
        let pairs = part.lines.iter().map(|line| part.between(line.place()..line.source.end()));
        pairs.map(|pair| Found::new(pair, self.puzzle)).collect()
    }

    /// For a program in which no passage is a board. Its code is read as rows only if that gives a real board.
    fn in_code(&self) -> Result<Found<'_>, Cause> {
        let has_rows = |kind: &Kind| kind.format().wall().is_some();
        let code = Found::new(self.whole.whole(), self.puzzle);
        match &code.outcome {
            Ok(reading) if has_rows(&reading.board.kind) && !is_a_programs_constant(&reading.board) => return Ok(code),
            Err(Mismatch { cause: Cause::Ambiguous(kinds), .. }) if kinds.iter().all(has_rows) => return Ok(code),
            _ => {}
        }

        // A passage that starts with a size line is meant as a board, so its mistake helps.
        let meant = self.inner_parts().filter(|part| part.lines.first().is_some_and(is_plain_numbers));
        let mut attempts = meant.map(|part| Found::new(part, self.puzzle));
        attempts
            .find(|found| found.cause().is_some_and(|cause| *cause != Cause::NoBoard))
            .ok_or(Cause::NoBoardInProgram)
    }

    /// A size line that disagrees with the rows in an array must not be passed over for the array alone.
    fn has_wrong_size_line(&self, found: &Found<'_>) -> bool {
        let Err(Mismatch { cause: Cause::RowCount { .. } | Cause::ColCount { .. }, place: Some(place), .. }) =
            found.outcome
        else {
            return false;
        };
        self.document.is_line_of_digits(place) && !self.document.is_one_comment()
    }

    /// The comment that is all of the text and has no board. Its mistake helps more than one about its comment marks.
    fn mistaken_comment(&self, as_written: &[Found<'_>]) -> Option<Part<'_>> {
        if !self.document.is_one_comment() || matches!(as_written, [only] if only.is_board()) {
            return None;
        }
        self.inner_parts().exactly_one().ok().filter(|part| part.form() == Form::Block)
    }
}

/// A program may have one sample in a comment and again in a test.
fn distinct(boards: Vec<Found<'_>>) -> Vec<Found<'_>> {
    boards.into_iter().unique_by(Found::content).collect()
}

/// Whether `part` is a board, and more than a few answers that could pass for a tiny one.
fn holds_whole_input(part: Part<'_>) -> bool {
    let long_lines = part.lines.iter().filter(|line| line.word_count > 1 || line.cells.len() > 2);
    long_lines.filter(|line| !line.is_words()).count() > 1 && is_board(&recognise::read(part, None))
}

/// Whether a line is numbers with only spaces between them, as in a judge's input and not in code.
fn is_plain_numbers(line: &Line<'_>) -> bool {
    line.source.text.chars().all(|character| character.is_ascii_digit() || character.is_whitespace())
}

fn is_list_in_code(part: Part<'_>) -> bool {
    part.form() != Form::Block && part.lines.iter().any(|line| line.source.text.contains(','))
}

/// A solution has its own arrays, which can pass for boards: its moves, a pair of numbers, and the goal of its tiles.
fn is_a_programs_constant(board: &Board) -> bool {
    let is_solved = board.format().fixed_side().is_some() && *board == board.cleared();
    is_moves(board) || board.format().has_ends() || is_solved
}

/// Whether it is `[0, 1, 0, -1]`, or a table of such steps that go as often one way as the other.
fn is_moves(board: &Board) -> bool {
    /// The neighbours of a square, of a cube, and of a square with its corners.
    const MOVE_COUNTS: [u32; 3] = [4, 6, 8];
    const MAX_DIMENSIONS: u32 = 3;
    let grid = &board.grid;
    let steps_back = grid.count(Symbol::MINUS_ONE);
    if steps_back != grid.count(b'1') {
        return false;
    }
    let is_table =
        MOVE_COUNTS.contains(&grid.rows().max(grid.cols())) && grid.rows().min(grid.cols()) <= MAX_DIMENSIONS;
    (steps_back == 1 && grid.area() == 4) || (steps_back > 1 && is_table)
}
