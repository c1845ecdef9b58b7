//! An array with a cell for each vertex of a graph, in rows. A program's has its own values, and not depths.

use emath::{Align2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::{Extent, cells};
use crate::picture::canvas::{Style, font};
use crate::picture::paper::pages::{Pages, WIDTH};
use crate::picture::paper::sheet::Handout;
use crate::program::infer::{Origin, VertexArray};
use crate::search::GraphMap;

/// The room above a row for its names.
const NAMES: f32 = 16.0;
const MIN_CELL_WIDTH: f32 = 36.0;

#[derive(Clone)]
pub(super) struct Vertices {
    map: GraphMap,
    per_row: usize,
}

/// The array of a watched program that the sheet asks for, after `pop`: the first that holds more than flags.
pub(super) fn own_array<'a>(sheet: &Handout<'a>, pop: u32) -> Option<VertexArray<'a>> {
    sheet.watched?.arrays_on_vertices(pop).into_iter().find(|array| !array.holds_flags())
}

impl Vertices {
    /// All the vertices are printed, whatever the extent. It is only offered once for each place on the page.
    pub fn new(map: GraphMap, style: Style, extent: Extent) -> Option<Self> {
        let cell =
            (font::width(&font::widest_of(&map.graph.names().longest()), style.size.small) + 10.0).max(MIN_CELL_WIDTH);
        matches!(extent, Extent::Possible | Extent::Marked)
            .then(|| Self { map, per_row: ((WIDTH / cell) as usize).max(1) })
    }

    pub fn row_height(cell: f32) -> f32 {
        NAMES + cell
    }

    pub fn row_count(&self) -> usize {
        self.map.graph.vertices().len().div_ceil(self.per_row)
    }

    pub fn draw(&self, pages: &mut Pages, sheet: &Handout<'_>, height: f32) {
        let Style { size, theme, .. } = pages.canvas.style;
        let filled = sheet.filled();
        let own = own_array(sheet, filled.cursor.pop);
        let cell = vec2(WIDTH / self.per_row as f32, height);
        for row in &self.map.graph.vertices().chunks(self.per_row) {
            let mut rect = Rect::from_min_size(pages.take(Self::row_height(height)).min + Vec2::Y * NAMES, cell);
            for vertex in row {
                let name = font::elide(&self.map.graph.names().of(vertex), size.small, cell.x);
                pages.canvas.text(name, rect.center_top(), Align2::CENTER_BOTTOM, size.small, theme.muted);
                let text = match &own {
                    Some(array) => {
                        let content =
                            array.content(vertex).filter(|content| sheet.is_key || content.origin != Origin::Fill);
                        // A later pop may write the cell again, so the example is left out unless it stays.
                        let last = own_array(sheet, *sheet.pops.end()).and_then(|array| array.content(vertex));
                        content
                            .filter(|now| last.is_some_and(|last| last.value == now.value))
                            .map(|content| content.value)
                    }
                    None => {
                        let is_marked = |state| sheet.watched.is_some() || filled.mark_for(state).is_some();
                        filled
                            .visit(vertex)
                            .filter(|visit| is_marked(visit.entry.state))
                            .map(|visit| visit.entry.depth.to_string())
                    }
                };
                cells::draw_one(pages, rect, theme.card, &text.unwrap_or_default());
                rect = rect.translate(Vec2::X * cell.x);
            }
        }
    }
}
