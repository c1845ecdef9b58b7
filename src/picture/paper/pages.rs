//! A4 pages that are filled from the top down.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::picture::canvas::{Canvas, Pen, Shape, Style, TypeScale, font, line_height};

/// At 96 to the inch.
pub(crate) const PAGE: Vec2 = vec2(793.7, 1122.5);
const MARGIN: f32 = 52.0;
pub(super) const WIDTH: f32 = PAGE.x - 2.0 * MARGIN;
pub(super) const HEIGHT: f32 = PAGE.y - 2.0 * MARGIN - 12.0;
/// Room for a line of handwriting.
pub(super) const WRITING: f32 = 24.0;
/// The least room for one, which is 5 mm, as on squared paper.
pub(super) const TIGHT_WRITING: f32 = 19.0;
pub(super) const GAP: f32 = 14.0;
const UNDER_HEADING: f32 = 6.0;

pub(super) struct Pages {
    pub canvas: Canvas,
    done: Vec<Vec<Shape>>,
    /// How much of this page is taken.
    used: f32,
}

impl Pages {
    pub fn new(style: Style) -> Self {
        Self { canvas: Canvas::new(style, None), done: Vec::new(), used: 0.0 }
    }

    /// Starts a new page unless this one has room for `height`. Returns whether it did.
    pub fn need(&mut self, height: f32) -> bool {
        let is_full = self.used > 0.0 && self.used + height > HEIGHT;
        if is_full {
            self.done.push(std::mem::take(&mut self.canvas.shapes));
            self.used = 0.0;
        }
        is_full
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f32 {
        HEIGHT - self.used
    }

    pub fn turn(&mut self) {
        self.need(f32::INFINITY);
    }

    /// A strip across the page.
    pub fn take(&mut self, height: f32) -> Rect {
        self.need(height);
        self.used += height;
        Rect::from_min_size(pos2(MARGIN, MARGIN + self.used - height), vec2(WIDTH, height))
    }

    pub fn skip(&mut self, height: f32) {
        self.used += height;
    }

    pub fn paragraph(&mut self, text: &str, size: f32, indent: f32) {
        for line in font::wrap(text, size, WIDTH - indent, usize::MAX) {
            let at = self.take(line_height(size)).left_center() + Vec2::X * indent;
            self.canvas.text(line, at, Align2::LEFT_CENTER, size, self.canvas.style.theme.ink);
        }
    }

    /// It stays on one page with its `advice` and with the `following` height.
    pub fn heading(&mut self, title: &str, advice: &str, following: f32) {
        let size = self.canvas.style.size;
        if !self.need((heading_height(title, advice, size) + following).min(HEIGHT)) {
            self.skip(GAP);
        }
        self.paragraph(title, size.body + 2.0, 0.0);
        self.paragraph(advice, size.body, 0.0);
        self.skip(UNDER_HEADING);
    }

    pub fn thin_pen(&self) -> Pen {
        Pen::new(0.8, self.canvas.style.theme.line)
    }

    /// Whether what `draw` adds would stay on this page.
    pub fn has_room_for(&self, draw: impl FnOnce(&mut Self)) -> bool {
        let mut trial = Self { used: self.used, ..Self::new(self.canvas.style) };
        draw(&mut trial);
        trial.done.is_empty()
    }

    /// Each page gets `footer` and its number.
    pub fn finish(mut self, footer: &str) -> Vec<Vec<Shape>> {
        self.turn();
        let Style { theme, size, .. } = self.canvas.style;
        let count = self.done.len();
        let strip = Rect::from_min_size(pos2(MARGIN, PAGE.y - MARGIN), vec2(WIDTH, size.small));
        for (page, number) in self.done.iter_mut().zip(1..) {
            self.canvas.label(footer, strip.with_max_x(strip.right() - 60.0), size.small, theme.muted);
            let number = format!("{number} / {count}");
            self.canvas.text(number, strip.right_center(), Align2::RIGHT_CENTER, size.small, theme.muted);
            page.append(&mut self.canvas.shapes);
        }
        self.done
    }
}

/// With the gap above it.
pub(super) fn heading_height(title: &str, advice: &str, size: TypeScale) -> f32 {
    GAP + height_of(title, size.body + 2.0, WIDTH) + height_of(advice, size.body, WIDTH) + UNDER_HEADING
}

pub(super) fn height_of(text: &str, size: f32, width: f32) -> f32 {
    font::wrap(text, size, width, usize::MAX).len() as f32 * line_height(size)
}
