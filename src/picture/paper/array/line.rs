//! A visited with one axis, in rows. It is cut into stretches, and those that get no mark are left out.

use emath::{Align2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::{Extent, cells};
use crate::picture::canvas::Style;
use crate::picture::paper::pages::{Pages, WIDTH};
use crate::picture::paper::sheet::Handout;

/// How many cells are in a row.
const ACROSS: u32 = 20;
/// Where the marks are far apart, a row holds several stretches of this many cells.
const SHORT_STRETCH: u32 = 5;
/// It shows that the next stretch may not go on where this one ends.
const BETWEEN_STRETCHES: f32 = 10.0;
/// The room above a row for its numbers.
const NUMBERS: f32 = 16.0;

#[derive(Clone)]
pub(super) struct Line {
    stretch: u32,
    /// The first cell of each stretch that is printed.
    starts: Vec<u32>,
}

impl Line {
    /// A line is far too long to print whole.
    pub fn new(sheet: &Handout<'_>, extent: Extent) -> Option<Self> {
        let stretch = match extent {
            Extent::Nested | Extent::Possible => return None,
            Extent::Marked => ACROSS,
            Extent::Cropped => SHORT_STRETCH,
            Extent::Scattered => 1,
        };
        let starts = cells::marked(sheet).into_iter().map(|cell| cell - cell % stretch).dedup().collect();
        Some(Self { stretch, starts })
    }

    pub fn row_height(cell: f32) -> f32 {
        NUMBERS + cell
    }

    pub fn row_count(&self) -> usize {
        self.starts.len().div_ceil(self.per_row())
    }

    pub fn draw(&self, pages: &mut Pages, sheet: &Handout<'_>, height: f32) {
        let Style { size, theme, .. } = pages.canvas.style;
        let len = sheet.recording.projection().axes().id_count();
        let gaps = (self.per_row() - 1) as f32 * BETWEEN_STRETCHES;
        let cell = vec2((WIDTH - gaps) / ACROSS as f32, height);
        for row in self.starts.chunks(self.per_row()) {
            let mut corner = pages.take(Self::row_height(height)).min + Vec2::Y * NUMBERS;
            for &start in row {
                let rect_of = |id| Rect::from_min_size(corner + Vec2::X * (id - start) as f32 * cell.x, cell);
                let cells = (start..len.min(start + self.stretch)).map(|id| (id, rect_of(id))).collect_vec();
                for (id, rect) in &cells {
                    let above = rect.center_top();
                    pages.canvas.text(id.to_string(), above, Align2::CENTER_BOTTOM, size.small - 2.0, theme.muted);
                }
                cells::draw(pages, sheet, cells);
                corner.x += self.stretch as f32 * cell.x + BETWEEN_STRETCHES;
            }
        }
    }

    fn per_row(&self) -> usize {
        (ACROSS / self.stretch) as usize
    }
}
