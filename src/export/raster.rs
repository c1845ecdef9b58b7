//! Shapes to pixels.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tiny_skia::{Color, FillRule, IntSize, LineJoin, Mask, Paint, Path, Pixmap, PixmapPaint, Stroke, Transform};

use super::glyphs::{self, Shaper};
use super::paths::{outline, rounded};
use crate::picture::{Image, Shape, Text};

struct Surface {
    pixmap: Pixmap,
    clip: Option<Mask>,
    scale: Transform,
}

pub(super) fn draw(shapes: &[Shape], size: Vec2, scale: f32, page: Color32, shaper: &mut Shaper) -> Pixmap {
    let mut pixmap = Pixmap::new((size.x * scale) as u32, (size.y * scale) as u32).expect("the sizes are constants");
    pixmap.fill(color(page));
    let mut surface = Surface { pixmap, clip: None, scale: Transform::from_scale(scale, scale) };
    for shape in shapes {
        match shape {
            Shape::Image(image) => surface.image(image),
            Shape::Clip(rect) => surface.clip = rect.and_then(|rect| surface.mask(rect)),
            Shape::Text(text) => surface.text(text, shaper),
            _ => surface.outline(shape),
        }
    }
    surface.pixmap
}

/// One outlined shape on a clear `pixmap`, whose corner is at `corner` of the page.
pub(super) fn outline_alone(pixmap: Pixmap, corner: Pos2, shape: &Shape) -> Pixmap {
    let mut surface = Surface { pixmap, clip: None, scale: Transform::from_translate(-corner.x, -corner.y) };
    surface.outline(shape);
    surface.pixmap
}

/// One glyph of `text` on a clear `pixmap`, with the left end of its baseline `at` a point of that.
pub(super) fn glyph_alone(pixmap: Pixmap, at: Pos2, outline: &Path, text: &Text) -> Pixmap {
    let mut surface = Surface { pixmap, clip: None, scale: Transform::identity() };
    surface.glyph(outline, at, text);
    surface.pixmap
}

impl Surface {
    fn outline(&mut self, shape: &Shape) {
        let Some((path, fill, pen)) = outline(shape) else { return };
        if fill.a() > 0 {
            self.pixmap.fill_path(&path, &paint(fill), FillRule::Winding, self.scale, self.clip.as_ref());
        }
        if pen.width > 0.0 {
            let stroke = Stroke { width: pen.width, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(pen.color), &stroke, self.scale, self.clip.as_ref());
        }
    }

    fn text(&mut self, text: &Text, shaper: &mut Shaper) {
        let shaped = shaper.shape(text);
        for (glyph, offset) in shaped.glyphs {
            if let Some(outline) = shaper.outline(glyph) {
                self.glyph(outline, shaped.start + offset, text);
            }
        }
    }

    fn glyph(&mut self, outline: &Path, at: Pos2, text: &Text) {
        let size = text.size / glyphs::EM;
        let place = self.scale.pre_translate(at.x, at.y).pre_scale(size, size);
        let paint = paint(text.color);
        self.pixmap.fill_path(outline, &paint, FillRule::Winding, place, self.clip.as_ref());
        if text.is_bold {
            let width = glyphs::BOLD_STROKE * glyphs::EM;
            let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixmap.stroke_path(outline, &paint, &stroke, place, self.clip.as_ref());
        }
    }

    fn image(&mut self, image: &Image) {
        let Image { origin, across, down, .. } = image;
        let place = self.scale.pre_concat(Transform::from_row(across.x, across.y, down.x, down.y, origin.x, origin.y));
        if let Some(pixels) = pixmap_of(image) {
            self.pixmap.draw_pixmap(0, 0, pixels.as_ref(), &PixmapPaint::default(), place, self.clip.as_ref());
        }
    }

    fn mask(&self, rect: Rect) -> Option<Mask> {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
        mask.fill_path(&rounded(rect, 0.0)?, FillRule::Winding, false, self.scale);
        Some(mask)
    }
}

pub(super) fn pixmap_of(image: &Image) -> Option<Pixmap> {
    let size = IntSize::from_wh(image.size[0] as u32, image.size[1] as u32)?;
    Pixmap::from_vec(image.pixels.iter().flat_map(Color32::to_array).collect(), size)
}

fn color(color: Color32) -> Color {
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(fill: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(fill));
    paint
}
