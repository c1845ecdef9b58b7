//! Visited on paper: grids or rows to write depths in, or boxes for the members of a set.

mod cells;
mod grids;
mod line;
mod selection;
mod set;
mod vertices;

use grids::Grids;
use line::Line;
use selection::MAX_CELLS_LOOKED_AT;
use set::Set;
use vertices::Vertices;

use super::pages::{HEIGHT, Pages, TIGHT_WRITING, WRITING, heading_height};
use super::sheet::{Handout, TooLarge};
use crate::picture::canvas::Style;
use crate::text::t;

/// More pages of visited than this are too many to hand out.
const MAX_HEIGHT: f32 = 4.0 * HEIGHT;
/// Nobody can write in a cell of a grid that is smaller than this.
const MIN_CELL: u8 = 13;
const MAX_CELL: u8 = 30;
/// Rather than make its cells smaller than this, which is 4 mm, a sheet leaves some out.
const USUAL_CELL: f32 = 15.0;
/// Where visited runs over several pages, its cells are kept small to save paper.
const MAX_CELL_OF_SEVERAL_PAGES: f32 = 20.0;

/// How much of visited is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// All the grids of two pieces, set out as the first piece's board.
    Nested,
    /// The grids that can get a mark.
    Possible,
    /// The grids, the rows or the members that do get one.
    Marked,
    /// Of each of those grids or rows, the part around its marks.
    Cropped,
    /// Of a line, only the cells that get a mark.
    Scattered,
}

#[derive(Clone)]
enum Body {
    Grids(Grids),
    Line(Line),
    Set(Set),
    Vertices(Vertices),
}

#[derive(Clone)]
pub(super) struct Array<'a> {
    sheet: &'a Handout<'a>,
    style: Style,
    advice: String,
    body: Body,
    /// The height of a cell.
    cell: f32,
}

impl<'a> Array<'a> {
    /// `None` if this visited has no such `extent`.
    pub fn new(sheet: &'a Handout<'a>, style: Style, extent: Extent) -> Option<Self> {
        let projection = sheet.recording.projection();
        let body = if let Some(map) = sheet.end().graph() {
            Body::Vertices(Vertices::new(map, style, extent)?)
        } else if projection.axes().is_set() {
            Body::Set(Set::new(sheet, extent)?)
        } else if let Some(inner) = selection::inner_axes(projection) {
            Body::Grids(Grids::new(sheet, selection::select(sheet, inner, extent)?, style))
        } else {
            Body::Line(Line::new(sheet, extent)?)
        };
        Some(Self { sheet, style, advice: advice(sheet, &body), body, cell: WRITING })
    }

    /// For a visited that cannot share a page with the table: as much as fits on a page, or else the least that will do.
    pub fn unbounded(sheet: &'a Handout<'a>, style: Style) -> Result<Self, TooLarge> {
        let of_extent = |extent| Self::new(sheet, style, extent);
        let extents = [Extent::Nested, Extent::Possible, Extent::Marked];
        if let Some(array) = extents.into_iter().find_map(|extent| of_extent(extent)?.shrunk_to(HEIGHT)) {
            return Ok(array);
        }
        let least = of_extent(Extent::Cropped).or_else(|| of_extent(Extent::Marked)).ok_or(TooLarge::Visited)?;
        let has_room = |&cell: &f32| least.heading_height() + least.row_height(cell) <= HEIGHT;
        let cell = least.cell_sizes().into_iter().filter(|&cell| cell <= MAX_CELL_OF_SEVERAL_PAGES).find(has_room);
        let cell = cell.ok_or(TooLarge::Board)?;
        if least.body_height(cell) > MAX_HEIGHT { Err(TooLarge::Visited) } else { Ok(Self { cell, ..least }) }
    }

    /// With the largest cells at which it is no higher than `room`, if those are easy to write in.
    pub fn shrunk_to(&self, room: f32) -> Option<Self> {
        let below_heading = room - self.heading_height();
        let cell = self.cell_sizes().into_iter().find(|&cell| self.body_height(cell) <= below_heading)?;
        (cell >= USUAL_CELL).then(|| Self { cell, ..self.clone() })
    }

    pub fn draw(&self, pages: &mut Pages) {
        let whole = self.body_height(self.cell);
        let kept_together = if self.heading_height() + whole <= HEIGHT { whole } else { self.row_height(self.cell) };
        pages.heading(&self.title(), &self.advice, kept_together);
        match &self.body {
            Body::Grids(grids) => grids.draw(pages, self.sheet, self.cell),
            Body::Line(line) => line.draw(pages, self.sheet, self.cell),
            Body::Set(set) => set.draw(pages, self.sheet, self.cell),
            Body::Vertices(vertices) => vertices.draw(pages, self.sheet, self.cell),
        }
    }

    /// Those at which it is no wider than the page, the largest first.
    fn cell_sizes(&self) -> Vec<f32> {
        match &self.body {
            Body::Grids(grids) => {
                (MIN_CELL..=MAX_CELL).rev().map(f32::from).filter(|&cell| grids.fit_across(cell)).collect()
            }
            Body::Line(_) | Body::Set(_) | Body::Vertices(_) => vec![WRITING, TIGHT_WRITING],
        }
    }

    fn title(&self) -> String {
        match vertices::own_array(self.sheet, 0) {
            Some(array) => array.name().to_owned(),
            None => self.sheet.recording.projection().declaration(),
        }
    }

    fn heading_height(&self) -> f32 {
        heading_height(&self.title(), &self.advice, self.style.size)
    }

    fn row_height(&self, cell: f32) -> f32 {
        match &self.body {
            Body::Grids(grids) => grids.slot(cell).y,
            Body::Line(_) => Line::row_height(cell),
            Body::Set(_) => cell,
            Body::Vertices(_) => Vertices::row_height(cell),
        }
    }

    fn body_height(&self, cell: f32) -> f32 {
        let rows = match &self.body {
            Body::Grids(grids) => grids.row_count(cell),
            Body::Line(line) => line.row_count(),
            Body::Set(set) => set.row_count(),
            Body::Vertices(vertices) => vertices.row_count(),
        };
        rows as f32 * self.row_height(cell)
    }
}

fn advice(sheet: &Handout<'_>, body: &Body) -> String {
    let sentence = |id| t!(sheet.lang, id, from = sheet.pops.start(), to = sheet.pops.end());
    if vertices::own_array(sheet, 0).is_some() {
        return sentence("sheet-values-how");
    }
    if let Body::Set(_) = body {
        return sentence("sheet-set-how");
    }
    let mut sentences = vec![sentence("sheet-array-how")];
    let looked_at = sheet.recording.projection().axes().id_count().min(MAX_CELLS_LOOKED_AT);
    if !(0..looked_at).all(sheet.recording.possible_cells()) {
        sentences.push(sentence("sheet-grey"));
    }
    if let Body::Grids(grids) = body {
        sentences.extend(grids.advice(sheet));
    }
    sentences.join(" ")
}
