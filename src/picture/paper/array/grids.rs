//! A visited with two axes or more, as grids in rows.

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::selection::Selection;
use super::{Extent, cells};
use crate::picture::canvas::{Pen, Style, font};
use crate::picture::paper::pages::{Pages, WIDTH};
use crate::picture::paper::sheet::Handout;
use crate::puzzle::Coords;
use crate::text::t;

/// For a grid's name and its coordinates.
const MARGIN: Vec2 = vec2(16.0, 30.0);
const BETWEEN_GRIDS: f32 = 6.0;

#[derive(Clone)]
pub(super) struct Grids {
    selection: Selection,
    names: Vec<String>,
    name_width: f32,
}

impl Grids {
    pub fn new(sheet: &Handout<'_>, selection: Selection, style: Style) -> Self {
        let names = selection.corners.iter().map(|corner| name(sheet, &selection, corner)).collect_vec();
        let name_width = names.iter().map(|name| font::width(name, style.size.small)).fold(0.0, f32::max);
        Self { selection, names, name_width }
    }

    /// How a grid is read, and which are left out.
    pub fn advice(&self, sheet: &Handout<'_>) -> Vec<String> {
        let Selection { extent, inner, outer, corners, .. } = &self.selection;
        let [down, across] = inner.map(|axis| &sheet.recording.projection().axes().fields()[axis].name);
        let mut sentences = vec![t!(sheet.lang, "sheet-directions", down, across)];
        if corners.len() < outer.id_count() as usize {
            let id = if *extent == Extent::Possible { "sheet-possible-slices" } else { "sheet-some-slices" };
            sentences.push(t!(sheet.lang, id, count = sheet.lang.count(outer.cells())));
        }
        sentences
    }

    /// The room that one grid takes, with its name and its coordinates.
    pub fn slot(&self, cell: f32) -> Vec2 {
        let [height, width] = self.selection.sides.map(|side| side as f32 * cell);
        vec2(width.max(self.name_width), height) + MARGIN + Vec2::splat(BETWEEN_GRIDS)
    }

    pub fn fit_across(&self, cell: f32) -> bool {
        self.per_row(cell) as f32 * self.slot(cell).x <= WIDTH
    }

    pub fn row_count(&self, cell: f32) -> usize {
        self.names.len().div_ceil(self.per_row(cell))
    }

    pub fn draw(&self, pages: &mut Pages, sheet: &Handout<'_>, cell: f32) {
        let Style { size, theme, .. } = pages.canvas.style;
        let slot = self.slot(cell);
        for row in &self.selection.corners.iter().zip(&self.names).chunks(self.per_row(cell)) {
            let mut at = pages.take(slot.y).min + MARGIN;
            for (corner, name) in row {
                pages.canvas.text(name, at - Vec2::Y * MARGIN.y, Align2::LEFT_TOP, size.small, theme.ink);
                self.draw_grid(pages, sheet, corner, at, cell);
                at.x += slot.x;
            }
        }
    }

    fn per_row(&self, cell: f32) -> usize {
        if self.selection.extent == Extent::Nested {
            self.selection.outer.fields()[1].len as usize
        } else {
            ((WIDTH / self.slot(cell).x) as usize).max(1)
        }
    }

    /// Draws one grid with its coordinates, so that the cell `corner` is at `origin`.
    fn draw_grid(&self, pages: &mut Pages, sheet: &Handout<'_>, corner: &Coords, origin: Pos2, cell: f32) {
        let Style { size, theme, .. } = pages.canvas.style;
        let Selection { inner, sides, .. } = self.selection;
        let axes = sheet.recording.projection().axes();
        let [top, left] = inner.map(|axis| corner.0[axis]);
        let rows = top..top + sides[0];
        let cols = left..left + sides[1];
        let at = |row: i64, col: i64| origin + vec2((col - left) as f32, (row - top) as f32) * cell;
        let number_size = size.small.min(cell * 0.6);

        let mut coords = corner.clone();
        let mut cells = Vec::new();
        for (row, col) in itertools::iproduct!(rows.clone(), cols.clone()) {
            coords.0[inner[0]] = row;
            coords.0[inner[1]] = col;
            cells.extend(axes.id(&coords.0).map(|id| (id, Rect::from_min_size(at(row, col), Vec2::splat(cell)))));
        }
        cells::draw(pages, sheet, cells);
        pages.canvas.outline(Rect::from_two_pos(origin, at(rows.end, cols.end)), 0.0, Pen::new(1.2, theme.ink));
        let down = rows.map(|row| (row, at(row, left) + vec2(-3.0, cell / 2.0), Align2::RIGHT_CENTER));
        let across = cols.map(|col| (col, at(top, col) + vec2(cell / 2.0, -1.0), Align2::CENTER_BOTTOM));
        for (number, place, align) in down.chain(across) {
            pages.canvas.text(number.to_string(), place, align, number_size, theme.muted);
        }
    }
}

/// Such as `[2][·][·]`, or `[2][4–9][·]` for some of the rows. An only grid that is whole needs no name.
fn name(sheet: &Handout<'_>, selection: &Selection, corner: &Coords) -> String {
    let Selection { inner, outer, sides, .. } = selection;
    let projection = sheet.recording.projection();
    let whole = inner.map(|axis| projection.axes().fields()[axis].len as i64);
    if outer.cells() == 1 && *sides == whole {
        return String::new();
    }
    let subscript = |axis: usize| {
        let first = corner.0[axis];
        match inner.iter().position(|&inner| inner == axis) {
            None => format!("[{first}]"),
            Some(way) if sides[way] == whole[way] => "[·]".to_owned(),
            Some(way) => format!("[{first}–{}]", first + sides[way] - 1),
        }
    };
    projection.subscript_axes().into_iter().map(subscript).join("")
}
