//! The top line of a pane.

use emath::{Rect, pos2, vec2};

use super::spans::Spans;
use crate::picture::canvas::{Canvas, Pen, Pointed, TypeScale, font};

const GAP: f32 = 12.0;

#[derive(Clone, Default)]
pub(crate) struct Heading {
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

    /// Whether all of `parts` would be written.
    pub fn fits(&self, size: TypeScale, body: Rect, parts: &[Spans]) -> bool {
        let name = self.name.as_ref().map_or(0.0, |name| font::width(name, size.body) + GAP);
        let parts: f32 =
            parts.iter().enumerate().map(|(index, part)| part.width(self.size_of_part(size, index)) + GAP).sum();
        self.left + name + parts - GAP + self.right <= body.width()
    }

    /// Where there is no name, the first part is the title and is larger than the others.
    fn size_of_part(&self, size: TypeScale, index: usize) -> f32 {
        if index == 0 && self.name.is_none() { size.body } else { size.small }
    }

    /// Writes the name, and then as many of `parts` as fit. Returns the rest of `body`.
    pub fn draw(&self, canvas: &mut Canvas, body: Rect, parts: &[Spans]) -> Rect {
        let (rest, _) = self.draw_all(canvas, body, parts);
        rest
    }

    /// As [`Self::draw`], with the first part underlined as a way to `target`, if it is drawn in the window.
    pub fn draw_as_link(&self, canvas: &mut Canvas, body: Rect, parts: &[Spans], target: Pointed) -> Rect {
        let (rest, first) = self.draw_all(canvas, body, parts);
        // Only the window keeps a margin for buttons. An export has nothing to click.
        if self.left > 0.0
            && let Some(rect) = first
        {
            let theme = canvas.style.theme;
            let is_pointed = canvas.pointer_in(rect).is_some();
            let pen = if is_pointed { Pen::new(2.0, theme.ink) } else { Pen::new(1.0, theme.faint) };
            canvas.line([rect.left_bottom(), rect.right_bottom()].map(|end| end - vec2(0.0, 6.0)), pen);
            if is_pointed {
                canvas.pointed = Some(target);
            }
        }
        rest
    }

    /// Draws the heading. Returns the rest of `body`, and where the first part went.
    fn draw_all(&self, canvas: &mut Canvas, body: Rect, parts: &[Spans]) -> (Rect, Option<Rect>) {
        let size = canvas.style.size;
        let mut first = None;
        let (line, rest) = body.split_top_bottom_at_y((body.top() + Self::height(size)).min(body.bottom()));
        let mut x = line.left() + self.left;
        let y = line.center().y - 2.0;
        let end = line.right() - self.right;
        if let Some(name) = &self.name {
            let room = Rect::from_x_y_ranges(x..=end, y..=y);
            let fits = font::width(name, size.body) <= room.width();
            x = canvas.label(name, room, if fits { size.body } else { size.small }, canvas.style.theme.ink) + GAP;
        }
        for (index, part) in parts.iter().enumerate() {
            let sizes = [self.size_of_part(size, index), size.small];
            let Some(text_size) = sizes.into_iter().find(|&text_size| x + part.width(text_size) <= end) else {
                break;
            };
            let end = part.draw(canvas, pos2(x, y), text_size);
            first = first.or(Some(line.with_min_x(x).with_max_x(end)));
            x = end + GAP;
        }
        (rest, first)
    }
}
