//! Which puzzle a board belongs to, from its cells alone.

use super::extent::Size;
use crate::puzzle::{Kind, SizeLine, Supply};

/// Every puzzle that the cells fit; failing that, the one they come nearest to, whose error will
/// be the most helpful. Never empty.
pub(super) fn kinds(cells: &[u8], size: Option<Size>) -> Vec<Kind> {
    let mut counts = [0; 256];
    cells.iter().for_each(|&byte| counts[usize::from(byte)] += 1);

    let all = || Kind::ALL.iter().copied();
    let fitting: Vec<Kind> = all().filter(|&kind| misfit(kind, &counts) == (0, 0)).collect();
    let nearest = all().rev().min_by_key(|&kind| misfit(kind, &counts));
    let candidates = if fitting.is_empty() { nearest.into_iter().collect() } else { fitting };

    // Only one puzzle has a K, and only one a single number.
    let telling_line = size.and_then(|size| match (size.second, size.breaks) {
        (_, Some(_)) => Some(SizeLine::RowsColsBreaks),
        (None, _) => Some(SizeLine::Side),
        _ => None,
    });
    let told = candidates.iter().copied().find(|kind| Some(kind.spec().size_line) == telling_line);
    told.map_or(candidates, |kind| vec![kind])
}

/// How many cells would have to change, and how many of those the puzzle does not know at all.
fn misfit(kind: Kind, counts: &[usize; 256]) -> (usize, usize) {
    let spec = kind.spec();
    let read_as = |wanted| -> usize {
        (0..=255).filter(|&byte| spec.symbol_in_either_case(byte) == wanted).map(|byte| counts[usize::from(byte)]).sum()
    };
    let miscounted = spec.things().iter().map(|&symbol| match symbol.supply {
        Supply::Any => 0,
        Supply::AtLeastOne => usize::from(read_as(Some(symbol)) == 0),
        Supply::Exactly(count) => read_as(Some(symbol)).abs_diff(count),
        Supply::Bar => read_as(Some(symbol)).abs_diff(3),
    });
    let unknown = read_as(None);
    (unknown + miscounted.sum::<usize>(), unknown)
}
