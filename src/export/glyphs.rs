//! Text as outlines from the bundled font, so that it shows where no font is installed.

use emath::{Pos2, pos2};
use skrifa::MetadataProvider as _;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use tiny_skia::{Path, PathBuilder};

use crate::picture::Text;
use crate::picture::font::FONT;

/// The size that outlines are taken at.
pub(super) const EM: f32 = 1000.0;

/// Each character with the start of its baseline.
pub(super) fn positioned(text: &Text) -> impl Iterator<Item = (char, Pos2)> {
    text.text.chars().scan(baseline(text), |pen, each| {
        let at = *pen;
        pen.x += FONT.advance(each) * text.size;
        Some((each, at))
    })
}

pub(super) fn baseline(text: &Text) -> Pos2 {
    let rect = text.rect();
    pos2(rect.left(), (rect.top() + FONT.ascent * text.size).round())
}

/// With y downwards. `None` for a space; the font's own box for a character that it lacks.
pub(super) fn outline(each: char) -> Option<Path> {
    let glyph = FONT.face.outline_glyphs().get(FONT.glyph(each).unwrap_or_default())?;
    let mut pen = Flipped(PathBuilder::new());
    glyph.draw(DrawSettings::unhinted(Size::new(EM), LocationRef::default()), &mut pen).ok()?;
    pen.0.finish()
}

struct Flipped(PathBuilder);

impl OutlinePen for Flipped {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, -cy, x, -y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, -cy0, cx1, -cy1, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
