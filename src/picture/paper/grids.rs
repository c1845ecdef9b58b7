//! Chooses which grids of visited a worksheet prints, and how large.

use std::collections::BTreeSet;

use emath::{Vec2, vec2};
use itertools::Itertools as _;

use super::pages::{HEIGHT, WIDTH};
use super::sheet::TooLarge;
use crate::picture::canvas::font;
use crate::puzzle::{Axes, Coords};
use crate::search::{Projection, Recording};

/// Nobody can write in a cell smaller than this.
const MIN_CELL: u8 = 13;
const MAX_CELL: u8 = 30;
/// Rather than make its cells smaller than this, a sheet leaves out the grids that get no mark.
const USUAL_CELL: f32 = 15.0;
/// Those that remain may run over several pages, so their cells are kept small to save paper.
const MAX_CELL_OF_SOME: f32 = 20.0;
/// The most height that a page has left under a heading.
pub(super) const BELOW_HEADING: f32 = HEIGHT - 80.0;
/// A larger array has far too many possible cells for a page.
pub(super) const MAX_CELLS_LOOKED_AT: u32 = 1 << 20;
/// For a grid's name and its coordinates.
pub(super) const MARGIN: Vec2 = vec2(16.0, 30.0);

/// The array, cut into grids of two axes.
pub(super) struct Grids<'a> {
    projection: &'a Projection,
    /// The axes that run down and across each grid.
    pub inner: [usize; 2],
    /// The other axes. Each of their ids is one grid.
    pub outer: Axes,
    name_width: f32,
}

/// The grids that are printed, in rows.
pub(super) struct Selection {
    pub grids: Vec<u32>,
    pub cell: f32,
    pub per_row: usize,
    /// The id of the message that says which grids these are, in case they are not all.
    pub note: Option<&'static str>,
}

impl<'a> Grids<'a> {
    /// `None` if visited does not keep two axes.
    pub fn new(projection: &'a Projection, name_size: f32) -> Option<Self> {
        let inner = inner_axes(projection)?;
        let outer = projection.axes().forgetting(|axis| inner.contains(&axis));
        let mut grids = Self { projection, inner, outer, name_width: 0.0 };
        let last = grids.outer.coords(grids.outer.id_count() - 1);
        grids.name_width = font::width(&grids.name(&last), name_size);
        Some(grids)
    }

    /// Such as `[2][·][·]`. An only grid needs no name.
    pub fn name(&self, grid: &Coords) -> String {
        if self.outer.cells() == 1 {
            return String::new();
        }
        let subscript =
            |axis| if self.inner.contains(&axis) { "[·]".to_owned() } else { format!("[{}]", grid.0[axis]) };
        self.projection.subscript_axes().into_iter().map(subscript).join("")
    }

    /// The room that one grid takes, with its name and its coordinates.
    pub fn slot(&self, cell: f32) -> Vec2 {
        let [rows, cols] = self.inner.map(|axis| self.projection.axes().fields()[axis].len as f32);
        vec2((cols * cell).max(self.name_width), rows * cell) + MARGIN + Vec2::splat(6.0)
    }

    pub fn height(&self, count: usize, per_row: usize, cell: f32) -> f32 {
        count.div_ceil(per_row.max(1)) as f32 * self.slot(cell).y
    }

    /// As many grids as fit on a page: all of them, or those that can get a mark. Failing that, those that do.
    pub fn select(&self, recording: &Recording, marked: &[u32]) -> Result<Selection, TooLarge> {
        self.nested().or_else(|| self.possible(recording)).or_else(|| self.marked(marked)).ok_or(TooLarge::Board)
    }

    /// The grids of two pieces are set out as the first piece's board, where that fits.
    fn nested(&self) -> Option<Selection> {
        if !self.projection.axes().is_pair() || self.inner[0] != 2 {
            return None;
        }
        let per_row = self.outer.fields()[1].len as usize;
        let count = self.outer.id_count();
        let cell = self.cell_sizes().find(|&cell| self.fit_on_a_page(count as usize, per_row, cell))?;
        Some(Selection { grids: (0..count).collect(), cell, per_row, note: None })
    }

    fn possible(&self, recording: &Recording) -> Option<Selection> {
        let count = self.projection.axes().id_count();
        if count > MAX_CELLS_LOOKED_AT {
            return None;
        }
        let is_possible = recording.possible_cells();
        let grids = self.holding((0..count).filter(|&cell| is_possible(cell)));
        let cell = self.cell_sizes().find(|&cell| self.fit_on_a_page(grids.len(), self.per_row(cell), cell))?;
        Some(Selection { grids, cell, per_row: self.per_row(cell), note: Some("sheet-possible-slices") })
    }

    /// `None` if not even one grid fits on a page.
    fn marked(&self, marked: &[u32]) -> Option<Selection> {
        let grids = if self.outer.cells() == 1 { vec![0] } else { self.holding(marked.iter().copied()) };
        let cell = self.cell_sizes().find(|&cell| cell <= MAX_CELL_OF_SOME && self.slot(cell).y <= BELOW_HEADING)?;
        Some(Selection { grids, cell, per_row: self.per_row(cell), note: Some("sheet-some-slices") })
    }

    /// The grids that hold any of `cells`, in order.
    fn holding(&self, cells: impl Iterator<Item = u32>) -> Vec<u32> {
        let grids: BTreeSet<u32> = cells.map(|cell| self.projection.axes().project(cell, &self.outer)).collect();
        grids.into_iter().collect()
    }

    fn per_row(&self, cell: f32) -> usize {
        (WIDTH / self.slot(cell).x) as usize
    }

    /// The sizes at which a grid is no wider than the page, the largest first.
    fn cell_sizes(&self) -> impl Iterator<Item = f32> {
        (MIN_CELL..=MAX_CELL).rev().map(f32::from).filter(|&cell| self.per_row(cell) > 0)
    }

    fn fit_on_a_page(&self, count: usize, per_row: usize, cell: f32) -> bool {
        cell >= USUAL_CELL && per_row <= self.per_row(cell) && self.height(count, per_row, cell) <= BELOW_HEADING
    }
}

/// The two axes that each grid has: those of the last piece, if visited has both.
fn inner_axes(projection: &Projection) -> Option<[usize; 2]> {
    let pieces = projection.axes().pieces().into_iter().rev().map(|piece| [piece.row, piece.col]);
    // A page is higher than it is wide.
    let is_wide =
        |axis: usize| projection.axes().fields()[axis].len as f32 * f32::from(MIN_CELL) > WIDTH - 2.0 * MARGIN.x;
    let last_two = projection.subscript_axes().last_chunk().map(|&[a, b]| if is_wide(b) { [b, a] } else { [a, b] });
    pieces.chain(last_two).find(|axes| axes.iter().all(|&axis| projection.keeps(axis)))
}
