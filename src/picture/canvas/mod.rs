//! The list of shapes that the panes add to.

mod camera;
pub(crate) mod font;
mod pane;
mod pointed;
mod shape;
mod style;
mod theme;
mod zone;

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::puzzle::Place;

pub(crate) use camera::{Camera, Lens};
#[cfg(test)]
pub(crate) use font::FONT;
pub(crate) use font::elide;
pub(crate) use pane::Pane;
pub(crate) use pointed::{Pointed, Spot};
pub(crate) use shape::{Image, Pen, Shape, Text};
pub(crate) use style::{Style, TypeScale};
#[cfg(test)]
pub(crate) use theme::contrast;
pub(crate) use theme::{Theme, along};
pub(crate) use zone::{Scrubber, Zone};

pub(crate) struct Canvas {
    pub style: Style,
    pub shapes: Vec<Shape>,
    pub zones: Vec<Zone>,
    pub pointer: Option<Pos2>,
    /// What the panes found under `pointer`.
    pub pointed: Option<Pointed>,
    /// Where `pointer` is on a graph that is being edited.
    pub pointed_place: Option<Place>,
    /// Where each pane of each search has the state that is on its way between them.
    stops: Vec<(usize, Pane, Rect)>,
}

impl Canvas {
    /// The room between the edge of a pane's card and what is in it.
    pub const PADDING: Vec2 = vec2(10.0, 5.0);
    /// The corners of a pane's card, of an entry in the queue or the tree, of a member of a set, and of a cell on a
    /// number line.
    pub const CARD_RADIUS: f32 = 10.0;
    pub const ENTRY_RADIUS: f32 = 7.0;
    pub const MEMBER_RADIUS: f32 = 5.0;
    pub const LINE_CELL_RADIUS: f32 = 4.0;
    /// A card with less room inside than this stays empty.
    const MIN_CARD_BODY: f32 = 16.0;

    pub fn new(style: Style, pointer: Option<Pos2>) -> Self {
        Self {
            style,
            shapes: Vec::new(),
            zones: Vec::new(),
            pointer,
            pointed: None,
            pointed_place: None,
            stops: Vec::new(),
        }
    }

    pub(super) fn add_stop(&mut self, side: usize, pane: Pane, rect: Rect) {
        self.stops.push((side, pane, rect));
    }

    pub fn stop_in(&self, side: usize, pane: Pane) -> Option<Rect> {
        self.stops.iter().rfind(|stop| (stop.0, stop.1) == (side, pane)).map(|stop| stop.2)
    }

    pub(super) fn pointer_in(&self, rect: Rect) -> Option<Pos2> {
        self.pointer.filter(|&pointer| rect.contains(pointer))
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, fill: Color32, pen: Pen) {
        if rect.is_positive() {
            self.shapes.push(Shape::Rect { rect, radius: radius.min(rect.size().min_elem() / 2.0), fill, pen });
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, fill: Color32) {
        self.rect(rect, radius, fill, Pen::NONE);
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.rect(rect, radius, Color32::TRANSPARENT, pen);
    }

    pub(super) fn circle(&mut self, centre: Pos2, radius: f32, fill: Color32, pen: Pen) {
        self.shapes.push(Shape::Circle { centre, radius, fill, pen });
    }

    pub(super) fn polygon(&mut self, points: impl Into<Vec<Pos2>>, fill: Color32, pen: Pen) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill, pen });
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Pos2>>, pen: Pen) {
        let mut points = points.into();
        points.dedup();
        if points.len() > 1 {
            self.shapes.push(Shape::Line { points, pen });
        }
    }

    pub(super) fn dashes(&mut self, points: &[Pos2], pen: Pen) {
        let dash_length = (2.0 * pen.width).max(5.0);
        let mut travelled = 0.0;
        for &[from, to] in points.array_windows() {
            let start = travelled;
            let length = from.distance(to).max(0.01);
            travelled += length;
            for dash in (start / dash_length) as u32..=(travelled / dash_length) as u32 {
                let at = |dashes: u32| from.lerp(to, ((dashes as f32 * dash_length - start) / length).clamp(0.0, 1.0));
                if dash % 2 == 0 {
                    self.line([at(dash), at(dash + 1)], pen);
                }
            }
        }
    }

    pub(super) fn arrow(&mut self, from: Pos2, to: Pos2, pen: Pen) {
        let back = (from - to).normalized();
        let head = 3.0 * pen.width + 3.0;
        if from.distance(to) > head {
            let base = to + back * head;
            let wing = back.rot90() * head * 0.55;
            self.line([from, base], pen);
            self.polygon([to, base + wing, base - wing], pen.color, Pen::NONE);
        }
    }

    /// Draws attention to something too small to see.
    pub(super) fn locator(&mut self, centre: Pos2, color: Color32) {
        self.frame(Rect::from_center_size(centre, Vec2::splat(17.0)), Pen::new(3.0, color));
    }

    /// An outline with a halo, which keeps it visible on any fill.
    pub(super) fn frame(&mut self, rect: Rect, pen: Pen) {
        self.outline(rect, 4.0, Pen::new(pen.width + 2.5, self.style.theme.card));
        self.outline(rect, 4.0, pen);
    }

    /// Shows that a note names what is in `rect`.
    pub(super) fn light(&mut self, rect: Rect) {
        let width = (rect.size().min_elem() * 0.08).clamp(2.5, 5.0);
        self.frame(rect, Pen::new(width, self.style.theme.lit));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, at: Pos2, align: Align2, size: f32, color: Color32) {
        self.write(Text { text: text.into(), at, align, size, color, is_mono: false, is_bold: false });
    }

    pub(super) fn bold(&mut self, text: impl Into<String>, at: Pos2, align: Align2, size: f32, color: Color32) {
        self.write(Text { text: text.into(), at, align, size, color, is_mono: false, is_bold: true });
    }

    /// Writes `text` in the monospace font.
    pub(super) fn mono(&mut self, text: impl Into<String>, at: Pos2, align: Align2, size: f32, color: Color32) {
        let text = text.into();
        if !text.trim().is_empty() {
            self.write(Text { text, at, align, size, color, is_mono: true, is_bold: false });
        }
    }

    /// A size that is fitted to a pane with no room comes out below 0, which no font can be drawn in.
    fn write(&mut self, text: Text) {
        if !text.text.is_empty() && text.size > 0.0 {
            self.shapes.push(Shape::Text(text));
        }
    }

    /// Writes one line at the left of `rect`, elided if it is too long. Returns where it ends.
    pub fn label(&mut self, text: &str, rect: Rect, size: f32, color: Color32) -> f32 {
        let text = elide(text, size, rect.width());
        let end = rect.left() + font::width(&text, size);
        self.text(text, rect.left_center(), Align2::LEFT_CENTER, size, color);
        end
    }

    /// Writes `text` wrapped from the top of `rect`, as far as there is room. Returns where it ends.
    pub fn paragraph(&mut self, text: &str, rect: Rect, size: f32, color: Color32) -> f32 {
        let mut y = rect.top();
        let step = line_height(size);
        for line in font::wrap(text, size, rect.width(), ((rect.height() + 0.5) / step) as usize) {
            self.text(line, pos2(rect.left(), y + step / 2.0), Align2::LEFT_CENTER, size, color);
            y += step;
        }
        y
    }

    /// The largest size at which `text` fits in `room`, unless that is too small to read.
    pub(super) fn fitting_size(&self, text: &str, room: Vec2) -> Option<f32> {
        let most = (room.y * 0.86).min(room.x * 0.88 / font::width(text, 1.0));
        let wanted = (room.y * 0.55).clamp(self.style.size.small, 44.0).min(most);
        // Few distinct sizes keep the glyph atlas small while zooming.
        let size = if wanted > 20.0 { (wanted / 4.0).floor() * 4.0 } else { wanted.floor() };
        (size >= self.style.size.least).then_some(size)
    }

    pub(super) fn text_inside(&mut self, text: &str, centre: Pos2, room: Vec2, color: Color32) {
        if let Some(size) = self.fitting_size(text, room) {
            self.text(text, centre, Align2::CENTER_CENTER, size, color);
        }
    }

    pub(super) fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.shapes.push(Shape::Clip(Some(rect)));
        let result = draw(self);
        self.shapes.push(Shape::Clip(None));
        result
    }

    /// Draws a pane's card. Returns the room inside it, or `None` if there is next to none.
    pub(super) fn card(&mut self, rect: Rect) -> Option<Rect> {
        let theme = self.style.theme;
        self.rect(rect, Self::CARD_RADIUS, theme.card, Pen::new(1.0, theme.line));
        let body = rect.shrink2(Self::PADDING);
        (body.size().min_elem() >= Self::MIN_CARD_BODY).then_some(body)
    }
}

pub(super) fn line_height(size: f32) -> f32 {
    (size * 1.28).round()
}

/// The least of 1, 2, 5, 10, 20 and so on that keeps labels `needed` long apart, on places that are `pitch` apart.
pub(super) fn label_interval(pitch: f32, needed: f32) -> u32 {
    let mut intervals = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    intervals.find(|&interval| interval as f32 * pitch >= needed).unwrap_or(u32::MAX)
}
