//! Pages of shapes to PDF. Its text is real text, in fonts that go with it.

use std::collections::HashMap;

use ecolor::Color32;
use emath::Rect;
use krilla::color::rgb;
use krilla::error::KrillaError;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use tiny_skia::PathSegment;

use super::glyphs::{BOLD_STROKE, ShapedText, Shaper};
use super::paths::{outline, polygon, rounded};
use crate::picture::{Image, PAGE, Pen, Shape, Text};
use crate::text::Lang;

/// A page is laid out at 96 units to the inch, and a PDF has 72 points to the inch.
const POINTS_PER_UNIT: f32 = 72.0 / 96.0;

struct Writer<'a> {
    shaper: &'a mut Shaper,
    /// By the shaper's number for the face.
    fonts: HashMap<usize, Option<Font>>,
}

pub(super) fn write(
    pages: &[Vec<Shape>],
    title: String,
    lang: Lang,
    shaper: &mut Shaper,
) -> Result<Vec<u8>, KrillaError> {
    let mut writer = Writer { shaper, fonts: HashMap::new() };
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title).language(lang.code().to_owned()).creator("bfscope".to_owned()));
    for shapes in pages {
        let size = PageSettings::from_wh(PAGE.x * POINTS_PER_UNIT, PAGE.y * POINTS_PER_UNIT).expect("it is a constant");
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_UNIT, POINTS_PER_UNIT));
        for shape in shapes {
            writer.shape(&mut surface, shape);
        }
        surface.pop();
    }
    document.finish()
}

impl Writer<'_> {
    fn shape(&mut self, surface: &mut Surface<'_>, shape: &Shape) {
        match shape {
            Shape::Text(text) => self.text(surface, text),
            Shape::Image(shown) => image(surface, shown),
            Shape::Clip(Some(rect)) => clip(surface, *rect),
            Shape::Clip(None) => surface.pop(),
            _ => {
                if let Some((path, fill, pen)) = outline(shape) {
                    draw(surface, &path, fill, pen);
                }
            }
        }
    }

    fn text(&mut self, surface: &mut Surface<'_>, text: &Text) {
        let shaped = self.shaper.shape(text);
        let pen = if text.is_bold { Pen::new(BOLD_STROKE * text.size, text.color) } else { Pen::NONE };
        set_paints(surface, text.color, pen, LineJoin::Round);
        let mut end = 0;
        for run in shaped.glyphs.chunk_by(|(glyph, _), (next, _)| glyph.face == next.face) {
            let indices = end..end + run.len();
            end = indices.end;

            let (first, offset) = run[0];
            if let Some(font) = self.font(first.face) {
                let glyphs: Vec<_> = indices.map(|index| placed_glyph(&shaped, index, text.size)).collect();
                let start = Point::from_xy(shaped.start.x + offset.x, shaped.start.y);
                surface.draw_glyphs(start, &glyphs, font, &shaped.text, text.size, false);
            }
        }
    }

    fn font(&mut self, face: usize) -> Option<Font> {
        let font = self.fonts.entry(face).or_insert_with(|| {
            let (bytes, index) = self.shaper.file_of(face);
            Font::new(bytes.into(), index)
        });
        font.clone()
    }
}

/// One glyph with its measures in ems, and the part of the text that it stands for, so that the text can be copied.
fn placed_glyph(shaped: &ShapedText, index: usize, size: f32) -> KrillaGlyph {
    let (glyph, at) = shaped.glyphs[index];
    let advance = shaped.glyphs.get(index + 1).map_or(shaped.width, |(_, next)| next.x) - at.x;
    let first = shaped.clusters[index];
    let end = shaped.clusters.iter().copied().filter(|&other| other > first).min().unwrap_or(shaped.text.len());
    KrillaGlyph::new(GlyphId::new(glyph.id), advance / size, 0.0, -at.y / size, 0.0, first..end, None)
}

/// Draws an image as plain shapes, since a viewer would blur so small an image.
fn image(surface: &mut Surface<'_>, image: &Image) {
    for (y, xs, color) in image.runs() {
        let corners = [(xs.start, y), (xs.end, y), (xs.end, y + 1), (xs.start, y + 1)].map(|(x, y)| image.at(x, y));
        if let Some(path) = polygon(&corners) {
            draw(surface, &path, color, Pen::NONE);
        }
    }
}

fn clip(surface: &mut Surface<'_>, rect: Rect) {
    match rounded(rect, 0.0).as_ref().and_then(converted) {
        Some(path) => surface.push_clip_path(&path, &FillRule::NonZero),
        // Its end will pop something all the same.
        None => surface.push_transform(&Transform::identity()),
    }
}

fn draw(surface: &mut Surface<'_>, path: &tiny_skia::Path, fill: Color32, pen: Pen) {
    // With neither, krilla would fill it in black.
    let is_visible = fill.a() > 0 || pen.width > 0.0;
    if is_visible && let Some(path) = converted(path) {
        set_paints(surface, fill, pen, LineJoin::Miter);
        surface.draw_path(&path);
    }
}

fn set_paints(surface: &mut Surface<'_>, fill: Color32, pen: Pen, line_join: LineJoin) {
    let (paint, opacity) = paint_of(fill);
    surface.set_fill((fill.a() > 0).then(|| Fill { paint, opacity, ..Fill::default() }));

    let (paint, opacity) = paint_of(pen.color);
    let stroke = Stroke { paint, opacity, width: pen.width, line_join, ..Stroke::default() };
    surface.set_stroke((pen.width > 0.0).then_some(stroke));
}

fn paint_of(color: Color32) -> (Paint, NormalizedF32) {
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    (rgb::Color::new(red, green, blue).into(), opacity)
}

fn converted(path: &tiny_skia::Path) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(control, to) => builder.quad_to(control.x, control.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}
