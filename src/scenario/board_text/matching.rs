//! Step 4: says which puzzle the rows belong to.

use super::board::common_width;
use super::classify::Spacing;
use super::formats::Formats;
use super::k::AssignedK;
use super::layout::BoardLayout;
use super::lines::Lines;
use super::size::StatedSize;
use crate::puzzle::{Kind, SizeLine, Supply};
use crate::scenario::error::{Cause, ReadError};

/// The puzzle, and the K that the text gives it outside its size line.
pub(super) fn puzzle(
    lines: &Lines<'_>,
    layout: &BoardLayout,
    formats: &Formats,
    is_asked_for: bool,
) -> Result<(Kind, Option<AssignedK>), ReadError> {
    let (has_third_number, top) = (layout.has_third_number(), lines.at(layout.rows.start));
    let is_spaced = top.class.spacing == Spacing::Spaced;
    let mut kinds = best_matches(&formats.kinds, lines.cells(&layout.rows), layout.size);
    let wants_k = !has_third_number && kinds.iter().any(|kind| kind.format().has_k());
    let k = wants_k.then(|| AssignedK::find(lines.whole_text())).flatten();
    if kinds.len() > 1 && k.is_some() {
        kinds.retain(|kind| kind.format().has_k());
        if layout.size.is_some() && is_spaced {
            kinds.extend(Kind::ALL.iter().filter(|kind| kind.format().size_line == SizeLine::KColsRows));
        }
    }
    let &[kind] = kinds.as_slice() else {
        common_width(lines, &layout.rows, None).map_err(|error| lines.locate(error))?;
        return Err(Cause::Ambiguous(kinds).into());
    };
    let is_its_input = match kind.format().size_line {
        SizeLine::ColsRowsFloors => has_third_number,
        SizeLine::KColsRows => (has_third_number || k.is_some()) && (is_asked_for || is_spaced || top.width() == 1),
        _ => true,
    };
    if is_its_input { Ok((kind, k)) } else { Err(Cause::NotTheInputOf(kind).into()) }
}

/// Every puzzle that the cells fit, or else the nearest one, whose error will help the most. Never empty.
fn best_matches(kinds: &[Kind], cells: &[u8], size: Option<StatedSize>) -> Vec<Kind> {
    if kinds.len() == 1 {
        return kinds.to_vec();
    }
    let mut counts = [0; 256];
    for &cell in cells {
        counts[usize::from(cell)] += 1;
    }
    let kinds = kinds.iter().copied();
    let mut matches: Vec<Kind> = kinds.clone().filter(|&kind| distance(kind, &counts) == (0, 0)).collect();
    if matches.is_empty() {
        matches.extend(kinds.rev().min_by_key(|&kind| distance(kind, &counts)));
    }

    // A size line of three numbers, or of one, picks the format that has such a line.
    let size_line = match size {
        Some(StatedSize { third: Some(_), .. }) => SizeLine::RowsColsK,
        Some(StatedSize { second: None, .. }) => SizeLine::Side,
        _ => return matches,
    };
    matches.iter().copied().find(|kind| kind.format().size_line == size_line).map_or(matches, |kind| vec![kind])
}

/// How many cells would have to change for a board to be of `kind`, and how many of those are not its symbols.
/// `counts` says how often each byte is on the board.
fn distance(kind: Kind, counts: &[usize; 256]) -> (usize, usize) {
    let format = kind.format();
    let count = |symbol| -> usize {
        let present = (0..=u8::MAX).zip(counts).filter(|&(_, &count)| count > 0);
        present.filter(|&(byte, _)| format.symbol_in_either_case(byte) == symbol).map(|(_, count)| count).sum()
    };
    let miscounted = format.things().iter().map(|&thing| match thing.supply {
        Supply::Any => 0,
        Supply::AtLeastOne => usize::from(count(Some(thing)) == 0),
        Supply::AtMostOne => count(Some(thing)).saturating_sub(1),
        Supply::Exactly(wanted) => count(Some(thing)).abs_diff(wanted),
        Supply::Bar => count(Some(thing)).abs_diff(3),
    });
    let unknown = count(None);
    (unknown + miscounted.sum::<usize>(), unknown)
}
