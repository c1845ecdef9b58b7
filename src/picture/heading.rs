//! The top line of a pane.

use emath::{Rect, pos2};

use super::spans::Spans;
use super::{Canvas, TypeScale, font};

const GAP: f32 = 12.0;

#[derive(Clone, Default)]
pub(super) struct Heading {
    /// Which search the pane shows, unless that goes without saying.
    pub name: Option<String>,
    /// The room that the window's buttons take at each end.
    pub left: f32,
    pub right: f32,
}

impl Heading {
    pub fn height(size: TypeScale) -> f32 {
        size.body + 14.0
    }

    /// Writes the name, and then as many of `parts` as fit. Returns the rest of `body`.
    pub fn draw(&self, canvas: &mut Canvas, body: Rect, parts: &[Spans]) -> Rect {
        let size = canvas.style.size;
        let (line, rest) = body.split_top_bottom_at_y((body.top() + Self::height(size)).min(body.bottom()));
        let (mut x, y, end) = (line.left() + self.left, line.center().y - 2.0, line.right() - self.right);
        if let Some(name) = &self.name {
            let room = Rect::from_x_y_ranges(x..=end, y..=y);
            let fits = font::width(name, size.body) <= room.width();
            x = canvas.label(name, room, if fits { size.body } else { size.small }, canvas.style.theme.ink) + GAP;
        }
        for (index, part) in parts.iter().enumerate() {
            let text_size = if index == 0 && self.name.is_none() { size.body } else { size.small };
            let Some(text_size) = [text_size, size.small].into_iter().find(|&each| x + part.width(each) <= end) else {
                break;
            };
            x = part.draw(canvas, pos2(x, y), text_size) + GAP;
        }
        rest
    }
}
