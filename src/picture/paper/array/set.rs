//! A visited that is a set: a box for each member.

use emath::{Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::Extent;
use crate::picture::canvas::Style;
use crate::picture::paper::pages::{Pages, WIDTH};
use crate::picture::paper::sheet::Handout;

/// This many leave room to write nine tiles in each.
const ACROSS: usize = 5;

#[derive(Clone)]
pub(super) struct Set {
    /// In the order in which they are queued.
    members: Vec<u32>,
}

impl Set {
    /// A set has no cells but those that are marked.
    pub fn new(sheet: &Handout<'_>, extent: Extent) -> Option<Self> {
        let projection = sheet.recording.projection();
        let end = sheet.end();
        let cells = end.entries().map(|id| projection.cell(end.state_of(id))).unique();
        (extent == Extent::Marked).then(|| Self { members: cells.filter(|&cell| end.is_marked(cell)).collect() })
    }

    pub fn row_count(&self) -> usize {
        self.members.len().div_ceil(ACROSS)
    }

    pub fn draw(&self, pages: &mut Pages, sheet: &Handout<'_>, height: f32) {
        let Style { size, theme, .. } = pages.canvas.style;
        let pen = pages.thin_pen();
        let axes = sheet.recording.projection().axes();
        let filled = sheet.filled();
        let room = vec2(WIDTH / ACROSS as f32, height);
        for row in self.members.chunks(ACROSS) {
            let corner = pages.take(height).min;
            for place in 0..ACROSS {
                let rect = Rect::from_min_size(corner + Vec2::X * room.x * place as f32, room);
                pages.canvas.outline(rect, 0.0, pen);
                if let Some(&cell) = row.get(place).filter(|&&cell| filled.is_marked(cell)) {
                    pages.canvas.label(&axes.spelled(&axes.coords(cell)), rect.shrink(5.0), size.body, theme.ink);
                }
            }
        }
    }
}
