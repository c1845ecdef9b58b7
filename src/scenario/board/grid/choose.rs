//! Says which puzzles a size line and its rows are meant for. Only what is written decides: the cells, the numbers above
//! them, and whether the cells have spaces between them.

use itertools::Itertools as _;

use super::block::Block;
use super::build::{common_width, read_layout};
use super::layout::Layout;
use super::one_line;
use crate::puzzle::{BoardFormat, Kind, SizeLine, Supply};
use crate::scenario::board::alphabet::sized_kinds;
use crate::scenario::board::reading::{Mismatch, Outcome};
use crate::scenario::board::sheet::{NamedK, Part};
use crate::scenario::error::Cause;

/// `part` as a board of the puzzle that the user has named.
pub(in crate::scenario::board) fn read_as(part: Part<'_>, kind: Kind) -> Outcome {
    let layout = only_layout(part, |_| has_k_first(kind))?;
    if has_k_first(kind)
        && let Some(layout) = one_line::with_k_first(&layout)
    {
        return read_layout(&layout, kind, None);
    }
    read_as_kind(&one_line::taken_apart(layout)?, kind, part.named_k())
}

/// What `part` is as each puzzle that it may be meant for. Never empty, and the most helpful mismatch is first.
pub(in crate::scenario::board) fn read_as_any(part: Part<'_>) -> Vec<Outcome> {
    let layout = match only_layout(part, |layout| sized_kinds().any(|kind| has_judges_k_above(layout, kind))) {
        Ok(layout) => layout,
        Err(mismatch) => return vec![Err(mismatch)],
    };
    let k_first = one_line::with_k_first(&layout).filter(has_spaces_if_any_fit);

    let mut outcomes = match one_line::taken_apart(layout) {
        Ok(layout) => read_as_fitting(&layout, part.named_k()),
        Err(mismatch) => vec![Err(mismatch)],
    };
    if let Some(layout) = k_first {
        outcomes.extend(sized_kinds().filter(|&kind| has_k_first(kind)).map(|kind| read_layout(&layout, kind, None)));
    }
    outcomes
}

/// Whether all that could be a board in `part` is one number, such as `1` or `-1`.
pub(in crate::scenario::board) fn is_lone_number(part: Part<'_>) -> bool {
    let Some(Block { layout, .. }) = Block::find(part) else { return false };
    layout.size.is_none() && matches!(&*layout.rows, [row] if row.is_bare_answer())
}

/// The layout of the one board in `part`. If it `starts_with_k`, so does a second board.
fn only_layout<'a>(part: Part<'a>, starts_with_k: impl Fn(&Layout<'a>) -> bool) -> Result<Layout<'a>, Mismatch> {
    let block = Block::find(part).ok_or(Cause::NoBoard)?;
    let Some(second) = block.second_board() else { return Ok(block.layout) };
    let start = match block.number_above_second_board() {
        Some(k) if block.layout.number_above.is_some() && starts_with_k(&block.layout) => k.place.min(second),
        _ => second,
    };
    Err(Mismatch::at(start, Cause::SecondBoard))
}

fn read_as_kind(layout: &Layout<'_>, kind: Kind, named_k: Option<NamedK>) -> Outcome {
    if has_k_first(kind)
        && let Some(k) = layout.number_above
    {
        let size = layout.size.map(|size| size.after_k(k));
        return read_layout(&Layout { size, ..layout.clone() }, kind, None);
    }
    let lacks_floors = kind.format().has_floors() && layout.third_number().is_none();
    let lacks_k = has_k_first(kind) && layout.third_number().is_none() && named_k.is_none();
    if lacks_floors || lacks_k { Err(Cause::NotTheInputOf(kind).into()) } else { read_layout(layout, kind, named_k) }
}

fn read_as_fitting(layout: &Layout<'_>, named_k: Option<NamedK>) -> Vec<Outcome> {
    let read = |kind| read_as_kind(layout, kind, named_k);
    let mut kinds = nearest_by_cells(sized_kinds().filter(|&kind| has_its_numbers(layout, kind, named_k)), layout);

    if layout.third_number().is_some() && kinds.iter().copied().any(has_three_numbers) {
        kinds.retain(|&kind| has_three_numbers(kind));
        return read_with_three_numbers(layout, kinds);
    }
    if layout.size.is_some_and(|size| size.second.is_none()) {
        prefer(&mut kinds, |kind| kind.format().size_line == SizeLine::Side);
    }
    if kinds.len() > 1
        && layout.number_above.is_some()
        && let Some(kind) = kinds.iter().copied().find(|&kind| has_k_first(kind))
    {
        match read(kind) {
            // A K that the judge could give accounts for a line that the other puzzles would have to skip.
            Ok(reading) if has_judges_k_above(layout, kind) => return vec![Ok(reading)],
            Ok(_) => {}
            Err(_) => kinds.retain(|&other| other != kind),
        }
    }
    if named_k.is_some() {
        prefer(&mut kinds, |kind| kind.format().has_k());
    }

    // Cells that fit several puzzles are asked about even if only one finds them valid: a mistake in a board of one
    // puzzle must not make it a board of another.
    match kinds[..] {
        [kind] => vec![read(kind)],
        _ => vec![common_width(&layout.rows, None).and(Err(Cause::Ambiguous(kinds).into()))],
    }
}

/// The third number is K to some of `kinds` and the floors to others, so the count of rows mostly tells them apart.
fn read_with_three_numbers(layout: &Layout<'_>, mut kinds: Vec<Kind>) -> Vec<Outcome> {
    kinds.sort_by_key(|kind| kind.format().size_line.is_spaced());
    let mut outcomes = Vec::new();
    for kind in kinds {
        // Packed rows are no tie between a puzzle whose judge packs them and one whose judge does not.
        let lacks_spaces = kind.format().size_line.is_spaced() && !layout.is_spaced();
        if !(lacks_spaces && outcomes.iter().any(Result::is_ok)) {
            outcomes.push(read_layout(layout, kind, None));
        }
    }
    outcomes
}

/// Keeps only the preferred puzzles, unless there are none.
fn prefer(kinds: &mut Vec<Kind>, is_preferred: impl Fn(&Kind) -> bool) {
    if kinds.iter().any(&is_preferred) {
        kinds.retain(is_preferred);
    }
}

fn has_k_first(kind: Kind) -> bool {
    kind.format().size_line == SizeLine::KColsRows
}

fn has_three_numbers(kind: Kind) -> bool {
    matches!(kind.format().size_line, SizeLine::RowsColsK | SizeLine::ColsRowsFloors)
}

/// A row of one cell has no room for a space.
fn has_spaces_if_any_fit(layout: &Layout<'_>) -> bool {
    layout.is_spaced() || layout.rows[0].width() == 1
}

fn has_judges_k_above(layout: &Layout<'_>, kind: Kind) -> bool {
    let k = layout.number_above.and_then(|k| u32::try_from(k.value).ok());
    has_k_first(kind) && has_spaces_if_any_fit(layout) && k.is_some_and(|k| kind.format().judge_ks.contains(&k))
}

/// Whether the layout has the numbers that a puzzle cannot do without. Most puzzles need none.
fn has_its_numbers(layout: &Layout<'_>, kind: Kind, named_k: Option<NamedK>) -> bool {
    match kind.format().size_line {
        SizeLine::ColsRowsFloors => layout.third_number().is_some(),
        SizeLine::KColsRows => {
            let has_sides = layout.size.is_some_and(|size| size.third.is_none());
            has_sides && (layout.number_above.is_some() || named_k.is_some()) && has_spaces_if_any_fit(layout)
        }
        _ => true,
    }
}

/// Each of `kinds` that the cells fit, or else one of the nearest, whose error will help the most.
fn nearest_by_cells(kinds: impl Iterator<Item = Kind>, layout: &Layout<'_>) -> Vec<Kind> {
    let mut counts = [0; 256];
    for row in layout.rows.iter() {
        for &cell in row.cells.iter() {
            counts[usize::from(cell)] += 1;
        }
    }
    let present = (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0).collect_vec();

    let mut nearest = kinds.min_set_by_key(|&kind| distance(kind.format(), &present));
    if distance(nearest[0].format(), &present).wrong_cells > 0 {
        nearest.drain(..nearest.len() - 1);
    }
    nearest
}

/// How far a board's cells are from being those of a puzzle.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// How many cells would have to change.
    wrong_cells: usize,
    /// How many of those are not its symbols.
    unknown_cells: usize,
}

/// `counts` has each cell that is on the board, with how often it is.
fn distance(format: &BoardFormat, counts: &[(u8, usize)]) -> Distance {
    const BAR_CELLS: usize = 3;
    let count_of = |symbol| -> usize {
        counts.iter().filter(|&&(cell, _)| format.symbol_in_either_case(cell) == symbol).map(|(_, count)| count).sum()
    };

    let unknown_cells = count_of(None);
    let mut wrong_cells = unknown_cells;
    for &thing in format.things() {
        let count = count_of(Some(thing));
        let allowed = match thing.supply {
            Supply::Any => count,
            Supply::AtLeastOne => count.max(1),
            Supply::AtMostOne => count.min(1),
            Supply::Exactly(wanted) => wanted,
            Supply::Bar => BAR_CELLS,
        };
        wrong_cells += count.abs_diff(allowed);
    }
    Distance { wrong_cells, unknown_cells }
}
