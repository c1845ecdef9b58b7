//! Cuts visited into grids of two axes, and chooses which of them a worksheet prints.

use std::collections::BTreeMap;

use itertools::Itertools as _;

use super::{Extent, MIN_CELL, cells};
use crate::picture::paper::pages::WIDTH;
use crate::picture::paper::sheet::Handout;
use crate::puzzle::{Axes, Coords};
use crate::search::Projection;

/// A larger array has far too many possible cells for a page.
pub(super) const MAX_CELLS_LOOKED_AT: u32 = 1 << 20;
/// A cropped grid goes on for this many cells past its marks, so that its edge does not show where they end.
const SPARE_CELLS: i64 = 1;
/// The most that a grid may take of the page's width, with its coordinates on one side and as much on the other.
const MAX_GRID_WIDTH: f32 = WIDTH - 32.0;

#[derive(Clone)]
pub(super) struct Selection {
    pub extent: Extent,
    /// The axes that run down and across each grid.
    pub inner: [usize; 2],
    /// The other axes. Each of their ids is one grid.
    pub outer: Axes,
    /// The top left cell of each grid that is printed.
    pub corners: Vec<Coords>,
    /// How many rows and columns are printed of each.
    pub sides: [i64; 2],
}

/// `None` if this visited has no such `extent`.
pub(super) fn select(sheet: &Handout<'_>, inner: [usize; 2], extent: Extent) -> Option<Selection> {
    let axes = sheet.recording.projection().axes();
    let outer = axes.forgetting(|axis| inner.contains(&axis));
    let cells = match extent {
        Extent::Nested if !axes.is_pair() || inner[0] != 2 => return None,
        Extent::Nested | Extent::Possible if axes.id_count() > MAX_CELLS_LOOKED_AT => return None,
        Extent::Nested => (0..axes.id_count()).collect(),
        Extent::Possible => {
            let is_possible = sheet.recording.possible_cells();
            (0..axes.id_count()).filter(|&cell| is_possible(cell)).collect()
        }
        Extent::Marked | Extent::Cropped => cells::marked(sheet),
        Extent::Scattered => return None,
    };
    let mut by_grid = BTreeMap::<u32, Vec<u32>>::new();
    for cell in cells {
        by_grid.entry(axes.project(cell, &outer)).or_default().push(cell);
    }
    if outer.cells() == 1 {
        // A search that marks nothing still has its one grid.
        by_grid.entry(0).or_default();
    }

    let corners = by_grid.keys().map(|&grid| outer.coords(grid)).collect();
    let sides = inner.map(|axis| axes.fields()[axis].len as i64);
    let mut selection = Selection { extent, inner, outer, corners, sides };
    if extent == Extent::Cropped {
        selection.crop(axes, &by_grid.into_values().collect_vec());
    }
    Some(selection)
}

impl Selection {
    /// Narrows each grid to the part around its `marks`. All parts are as large, so that none tells how full it gets.
    fn crop(&mut self, axes: &Axes, marks: &[Vec<u32>]) {
        for (axis, side) in self.inner.into_iter().zip(&mut self.sides) {
            let whole = *side;
            let span_of = |cells: &Vec<u32>| {
                cells.iter().map(|&cell| axes.coords(cell).0[axis]).minmax().into_option().unwrap_or_default()
            };
            let spans = marks.iter().map(span_of).collect_vec();
            let longest = spans.iter().map(|(first, last)| last - first + 1).max().unwrap_or(0);
            *side = whole.min(longest + 2 * SPARE_CELLS);
            for (corner, (first, _)) in self.corners.iter_mut().zip(spans) {
                corner.0[axis] = (first - SPARE_CELLS).clamp(0, whole - *side);
            }
        }
    }
}

/// The two axes that each grid has: those of the last piece, if visited has both.
pub(super) fn inner_axes(projection: &Projection) -> Option<[usize; 2]> {
    let pieces = projection.axes().pieces().into_iter().rev().map(|piece| [piece.row, piece.col]);
    // A page is higher than it is wide.
    let is_wide = |axis: usize| projection.axes().fields()[axis].len as f32 * f32::from(MIN_CELL) > MAX_GRID_WIDTH;
    let last_two = projection.subscript_axes().last_chunk().map(|&[a, b]| if is_wide(b) { [b, a] } else { [a, b] });
    pieces.chain(last_two).find(|axes| axes.iter().all(|&axis| projection.keeps(axis)))
}
