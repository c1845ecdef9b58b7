//! A board from free text: cut it into lines of cells, find the rows among them, name the puzzle.

mod cells;
mod extent;
mod lines;
mod recognise;
mod sorts;
mod source_code;
mod table;

use self::extent::Extent;
use self::lines::Lines;
pub(super) use self::source_code::is_fence;
use self::table::{Flaw, Table};
use super::{Cause, Notice, Place, ReadError};
use crate::puzzle::{Board, Kind};

const MOST_SKIPS_TOLD: usize = 6;

pub(super) fn read(text: &str, puzzle: Option<Kind>) -> Result<(Board, Vec<Notice>), ReadError> {
    let mut lines = Lines::of_text(text);
    let extent = Extent::find(&mut lines);
    let located = |flaw: Flaw| flaw.cause.at(text, lines.cell_offset(flaw.line, flaw.cell));
    let extent = extent.map_err(located)?.ok_or(Cause::NoBoard)?;

    let mut table = Table { lines: &lines, rows: extent.rows.clone(), size: extent.size, stated_breaks: None };
    let kinds = puzzle.map_or_else(|| recognise::kinds(lines.cells(&extent.rows), extent.size), |kind| vec![kind]);
    let &[kind] = kinds.as_slice() else {
        table.check_widths(None).map_err(located)?;
        return Err(Cause::Ambiguous(kinds).into());
    };

    let lacks_breaks = kind.spec().has_breaks() && extent.size.is_none_or(|size| size.breaks.is_none());
    let stated = lacks_breaks.then(|| source_code::stated_breaks(text)).flatten();
    table.stated_breaks = stated.map(|(breaks, _)| breaks);

    let gap = extent.size.is_none().then(|| lines.lone_gap(&extent.rows)).flatten();
    let board = table.valid_board(kind).map_err(|flaw| match gap {
        Some(line) if table.up_to(line).valid_board(kind).is_ok() => located(Flaw::on(line, Cause::SecondBoard)),
        _ if matches!(&flaw.cause, Cause::Fault(_, fault) if fault.cell().is_none()) => flaw.cause.into(),
        _ => located(flaw),
    })?;

    let place = |line| Place::of(text, lines.offset(line));
    let mut skipped = extent.skipped();
    let mut notices: Vec<Notice> = skipped.by_ref().take(MOST_SKIPS_TOLD).map(place).map(Notice::Skipped).collect();
    notices.extend(Some(skipped.count()).filter(|more| *more > 0).map(Notice::SkippedMore));
    notices.extend(gap.map(|line| Notice::JoinedAcrossGap { line: place(line).line }));
    notices.extend(stated.map(|(breaks, at)| Notice::Breaks { breaks, line: Place::of(text, at).line }));
    Ok((board, notices))
}

/// A board from a scenario's rows, where nothing has to be guessed. It may still lack a piece.
/// An error comes with its row and cell.
pub(super) fn read_rows(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    let text = rows.concat();
    let lines = Lines::of_rows(&text, rows.iter().map(String::len));
    let table = Table { lines: &lines, rows: 0..rows.len(), size: None, stated_breaks: None };
    if lines.cells(&table.rows).is_empty() {
        return Err((Cause::NoBoard, 0, 0));
    }
    table.board(kind).map_err(|flaw| (flaw.cause, flaw.line, flaw.cell))
}

/// Where a cell of a row starts, in bytes.
pub(super) fn cell_offset(row: &str, cell: usize) -> usize {
    cells::scan(row).nth(cell).map_or(0, |found| found.offset)
}
