//! Checks a layout against one puzzle, and makes the board.

use itertools::Itertools as _;

use super::layout::Layout;
use crate::input::Cell;
use crate::puzzle::{Board, Fault, Grid, Kind, Size, SizeLine};
use crate::scenario::board::line::Line;
use crate::scenario::board::reading::{KSource, Mismatch, Outcome, Reading};
use crate::scenario::board::sheet::NamedK;
use crate::scenario::error::{Cause, Hint};

/// `layout` as a valid board of `kind`. `named_k` is used if the puzzle has a K and the size line has none.
pub(super) fn read_layout(layout: &Layout<'_>, kind: Kind, named_k: Option<NamedK>) -> Outcome {
    let k_source = match named_k {
        _ if !kind.format().has_k() => KSource::Nowhere,
        _ if layout.third_number().is_some() => KSource::SizeLine,
        Some(k) => KSource::Named(k),
        None => KSource::Nowhere,
    };
    let k = if let KSource::Named(k) = k_source { Some(k.value) } else { None };

    let board = valid_board(layout, kind, k).map_err(|mismatch| explained(mismatch, layout, kind, k))?;
    let gap = layout.gap().map(|row| layout.rows[row].place());
    Ok(Reading { k_source, gap, ..Reading::new(board, layout.places()) })
}

/// `mismatch`, or what more likely lies behind it.
fn explained(mismatch: Mismatch, layout: &Layout<'_>, kind: Kind, k: Option<u64>) -> Mismatch {
    // The rows above a blank line are a whole board, so those below it are another.
    if let Some(row) = layout.gap()
        && valid_board(&Layout::of_rows(&layout.rows[..row]), kind, k).is_ok()
    {
        return Mismatch::at(layout.rows[row].place(), Cause::SecondBoard);
    }
    if matches!(mismatch.cause, Cause::Fault(_, Fault::BlockedCorner { .. }))
        && let Some(other) = with_floor_and_wall_swapped(kind)
        && valid_board(layout, other, k).is_ok()
    {
        return Mismatch { hint: Some(Hint::WithoutK(other)), ..mismatch };
    }
    mismatch
}

/// A puzzle that is this one when its K is 0, but for which of the two symbols is the wall.
fn with_floor_and_wall_swapped(kind: Kind) -> Option<Kind> {
    let wall = kind.format().wall()?.byte;
    let is_swapped = |other: &Kind| other.format().size_line == SizeLine::RowsColsK && other.format().floor() == wall;
    Kind::ALL.iter().copied().find(is_swapped)
}

fn valid_board(layout: &Layout<'_>, kind: Kind, k: Option<u64>) -> Result<Board, Mismatch> {
    let board = unchecked_board(layout, kind, k)?;
    let Err(fault) = board.validate() else { return Ok(board) };

    // The layout's rows need not be the board's: all its cells may be on one line.
    let index = fault.cell().map_or(0, |cell| board.grid.index(cell) as usize);
    let width = layout.rows[0].width();
    let place = layout.rows[index / width].source.place_of_cell(index % width);
    Err(Mismatch::at(place, Cause::Fault(kind, fault)))
}

/// A rectangle of the puzzle's own symbols, within the size limit. It may break the puzzle's rules.
pub(in crate::scenario::board) fn unchecked_board(
    layout: &Layout<'_>,
    kind: Kind,
    named_k: Option<u64>,
) -> Result<Board, Mismatch> {
    let format = kind.format();
    let at_top = |cause| Mismatch::at(layout.place(), cause);

    let mut floors = 1;
    let mut k = named_k.unwrap_or(1);
    match layout.third_number() {
        Some(third) if format.has_floors() => floors = third,
        Some(third) if format.has_k() => k = third,
        Some(_) => return Err(at_top(Cause::StrayK(kind))),
        None => {}
    }
    let symbols = symbols_of(&layout.rows, kind)?;

    // From here on, the rows are those of all the floors together.
    let check_limit = |(rows, cols)| {
        kind.schema_for(Size { rows, cols, floors: 1, k }).map_err(|fault| at_top(Cause::Fault(kind, fault)))
    };
    let stated = layout.size.map(|size| match size.sides() {
        (cols, rows) if format.size_line.has_cols_first() => (rows.saturating_mul(floors), cols),
        sides => sides,
    });
    if let Some(stated) = stated {
        check_limit(stated)?;
    }
    let width = common_width(&layout.rows, stated.map(|(_, cols)| cols))?;
    let (rows, cols) = sides(stated, layout.rows.len(), width).map_err(at_top)?;
    check_limit((rows, cols))?;

    Ok(Board { floors: floors as u32, k: k as u32, ..Board::new(kind, Grid::new(rows as u32, cols as u32, symbols)) })
}

/// The symbol that each cell means, row by row.
fn symbols_of(rows: &[Line<'_>], kind: Kind) -> Result<Vec<u8>, Mismatch> {
    const NO_SYMBOL: u8 = 0;
    let symbol_of: [u8; 256] = std::array::from_fn(|cell| {
        kind.format().symbol_in_either_case(cell as u8).map_or(NO_SYMBOL, |symbol| symbol.byte)
    });

    let mut symbols = Vec::with_capacity(rows.iter().map(Line::width).sum());
    for row in rows {
        let start = symbols.len();
        symbols.extend(row.cells.iter().map(|&cell| symbol_of[usize::from(cell)]));
        if let Some(index) = symbols[start..].iter().position(|&symbol| symbol == NO_SYMBOL) {
            let cause = match row.cells[index] {
                Cell::EMPTY => Cause::EmptyCell,
                _ => Cause::UnknownCell { cell: row.source.spelling_of_cell(index), kind },
            };
            return Err(Mismatch::at(row.source.place_of_cell(index), cause));
        }
    }
    Ok(symbols)
}

/// The rows and columns of a board that is written as `count` lines of `width` cells, if they are as `stated`.
fn sides(stated: Option<(u64, u64)>, count: usize, width: usize) -> Result<(u64, u64), Cause> {
    match stated {
        // All the cells are on one line, with nothing to show where a row ends.
        Some((rows, cols)) if count == 1 && rows.checked_mul(cols) == Some(width as u64) => Ok((rows, cols)),
        Some((said, _)) if said != count as u64 => Err(Cause::RowCount { said, found: count }),
        Some((_, said)) if said != width as u64 => Err(Cause::ColCount { said, found: width }),
        _ => Ok((count as u64, width as u64)),
    }
}

/// The width of every row. If they differ, the error blames the first that is not as wide as `stated` or, where no row
/// is, as most rows.
pub(super) fn common_width(rows: &[Line<'_>], stated: Option<u64>) -> Result<usize, Mismatch> {
    let as_stated = rows.iter().map(Line::width).find(|&width| Some(width as u64) == stated);
    let expected = as_stated.unwrap_or_else(|| commonest_width(rows));
    let Some(row) = rows.iter().find(|row| row.width() != expected) else { return Ok(expected) };

    let found = row.width();
    let first_wrong_cell = expected.min(found.saturating_sub(1));
    Err(Mismatch::at(row.source.place_of_cell(first_wrong_cell), Cause::RowWidth { expected, found }))
}

/// Of widths that are as common, the one that comes first.
fn commonest_width(rows: &[Line<'_>]) -> usize {
    let counts = rows.iter().map(Line::width).counts();
    rows.iter().map(Line::width).rev().max_by_key(|width| counts[width]).unwrap_or(0)
}
