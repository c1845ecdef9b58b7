//! Reads a board from free text, in three steps:
//!
//! 1. [`unwrap`] takes off code fences, comments, quotes and source code.
//! 2. [`classify`] says once what each line that is left looks like, and [`lines`] keeps the result.
//! 3. [`layout`] finds the size line and the rows, and [`board`] matches them with one of the [`formats`].

mod board;
mod cells;
mod classify;
mod formats;
mod layout;
mod lines;
mod unwrap;

use self::cells::Alphabet;
use self::formats::Formats;
use self::layout::Layout;
pub(crate) use self::lines::MAX_LINES;
use self::lines::{CellError, Lines};
pub(super) use self::unwrap::is_fence;
use super::error::is_line_break;
use super::{Cause, Notice, Place, ReadError};
use crate::puzzle::{Board, Kind};

/// Skipped lines beyond this many are only counted.
const MAX_SKIPS_SHOWN: usize = 6;

/// A valid board, with what was skipped or assumed on the way. With no `puzzle`, the cells decide which it is.
pub(super) fn read(text: &str, puzzle: Option<Kind>) -> Result<(Board, Vec<Notice>), ReadError> {
    let mut first_error = None;
    for formats in Formats::groups(puzzle) {
        match read_as(text, &formats) {
            Err(error) if !matches!(error.cause, Cause::Ambiguous(_)) => first_error = first_error.or(Some(error)),
            recognised => return recognised,
        }
    }
    Err(first_error.unwrap_or_else(|| Cause::NoBoard.into()))
}

fn read_as(text: &str, formats: &Formats) -> Result<(Board, Vec<Notice>), ReadError> {
    let mut lines = Lines::of_text(text, &formats.alphabet)?;
    let layout = Layout::find(&mut lines, formats).map_err(|error| lines.locate(error))?.ok_or(Cause::NoBoard)?;

    let kinds = formats.best_matches(lines.cells(&layout.rows), layout.size);
    let &[kind] = kinds.as_slice() else {
        board::common_width(&lines, &layout.rows, None).map_err(|error| lines.locate(error))?;
        return Err(Cause::Ambiguous(kinds).into());
    };

    let lacks_k = kind.format().has_k() && layout.size.is_none_or(|size| size.k.is_none());
    let assigned = if lacks_k { unwrap::assigned_k(text) } else { None };
    let valid_board = |layout: &Layout| board::build_valid(&lines, layout, kind, assigned.map(|(k, _)| k));

    let gap = layout.gap(&lines);
    let board = valid_board(&layout).map_err(|error| match gap {
        // The rows above a blank line are a whole board, so those below it are another.
        Some(line) if valid_board(&Layout { rows: layout.rows.start..line, ..layout }).is_ok() => {
            lines.locate(CellError { cause: Cause::SecondBoard, line, cell: 0 })
        }
        _ => lines.locate(error),
    })?;

    let mut skipped = (0..layout.first_line()).chain(layout.rows.end..lines.len());
    let shown = skipped.by_ref().take(MAX_SKIPS_SHOWN).map(|line| lines.offset(line, None));
    let mut notices: Vec<Notice> = places(text, shown).map(Notice::Skipped).collect();
    if let more @ 1.. = skipped.count() {
        notices.push(Notice::SkippedMore(more));
    }
    if let Some(line) = gap {
        notices.push(Notice::JoinedAcrossGap { line: Place::of(text, lines.offset(line, None)).line });
    }
    if let Some((k, offset)) = assigned {
        notices.push(Notice::KFromText { k, line: Place::of(text, offset).line });
    }
    Ok((board, notices))
}

/// The place of each of the rising `offsets`. Each counts its lines on from the one before, as the text may be huge.
fn places(text: &str, offsets: impl Iterator<Item = usize>) -> impl Iterator<Item = Place> {
    let (mut start, mut lines_above) = (0, 0);
    offsets.map(move |offset| {
        let mut place = Place::of(&text[start..], offset - start);
        place.line += lines_above;
        (start, lines_above) = (text[..offset].trim_end_matches(|each| !is_line_break(each)).len(), place.line - 1);
        place
    })
}

/// A board from a scenario's rows, where nothing has to be guessed. It may still lack a piece.
/// An error comes with its row and cell.
pub(super) fn read_rows(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    let (text, alphabet) = (rows.concat(), Alphabet::with([]));
    let lines = Lines::of_rows(&text, rows, &alphabet);
    let layout = Layout { size: None, rows: 0..lines.len() };
    if lines.cells(&layout.rows).is_empty() {
        return Err((Cause::NoBoard, 0, 0));
    }
    board::build(&lines, &layout, kind, None).map_err(|CellError { cause, line, cell }| {
        let width = lines.at(line).width().max(1);
        (cause, lines.row_count(&(0..line)) + cell / width, cell % width)
    })
}

/// Where a cell of a row starts, in bytes.
pub(super) fn cell_offset(row: &str, cell: usize) -> usize {
    cells::scan(row).nth(cell).map_or(0, |found| found.offset)
}
