//! Keeps the sprites, so that each shape and each glyph is painted only once.

use std::sync::Arc;

use ecolor::Color32;
use emath::{Pos2, Rect, pos2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tiny_skia::Path;

use super::area::Area;
use super::sprite::Sprite;
use crate::export::glyphs::{BOLD_STROKE, EM, Glyph, Shaper};
use crate::export::{paths, raster};
use crate::picture::{Pen, Shape, Text};

/// Shapes that move leave sprites that are never used again. Past this, all are dropped.
const MAX_BYTES: usize = 32 << 20;
/// A glyph is painted at this many places within a pixel. The painter itself tells no more apart.
const PHASES: i32 = 4;
/// A smoothed edge may colour the next pixel.
const FRINGE: f32 = 1.0;
/// How many widths of its pen the tip of a sharp corner may stand out, by the painter's mitre limit.
const MITRE_REACH: f32 = 2.0;

/// All that decides how a sprite looks. A float is there as its bits, which can be hashed.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Outline { kind: std::mem::Discriminant<Shape>, colors: [Color32; 2], measures: SmallVec<[u32; 8]> },
    Glyph { glyph: Glyph, size: u32, color: Color32, is_bold: bool, phase: i32 },
}

pub(super) struct Sprites {
    page: Area,
    /// `None` for what has no ink.
    kept: FxHashMap<Key, Option<Arc<Sprite>>>,
    bytes: usize,
}

impl Sprites {
    pub fn new(page: Area) -> Self {
        Self { page, kept: FxHashMap::default(), bytes: 0 }
    }

    /// The sprite of a shape that has an outline, in the page's coordinates.
    pub fn of_outline(&mut self, shape: &Shape) -> Option<Arc<Sprite>> {
        let page = self.page;
        self.get_or_paint(outline_key(shape)?, || {
            let (path, _, pen) = paths::outline(shape)?;
            let area = Area::around(bounds(&path).expand(MITRE_REACH * pen.width + FRINGE)).overlap(page)?;
            Sprite::painted(area, |pixmap| raster::outline_alone(pixmap, area.corner(), shape))
        })
    }

    /// The sprite of a glyph of `text`, and how far to move it so that it stands `at` a point.
    pub fn of_glyph(
        &mut self,
        glyph: Glyph,
        at: Pos2,
        text: &Text,
        shaper: &mut Shaper,
    ) -> Option<(Arc<Sprite>, [i32; 2])> {
        let steps = (at.x * PHASES as f32).round() as i32;
        let phase = steps.rem_euclid(PHASES);
        let key = Key::Glyph { glyph, size: text.size.to_bits(), color: text.color, is_bold: text.is_bold, phase };
        let sprite = self.get_or_paint(key, || {
            let outline = shaper.outline(glyph)?;
            let start = pos2(phase as f32 / PHASES as f32, 0.0);
            let ink = (bounds(outline) * (text.size / EM)).translate(start.to_vec2());
            let area = Area::around(ink.expand(BOLD_STROKE * text.size + FRINGE));
            Sprite::painted(area, |pixmap| raster::glyph_alone(pixmap, start - area.corner().to_vec2(), outline, text))
        })?;
        Some((sprite, [steps.div_euclid(PHASES), at.y.round() as i32]))
    }

    fn get_or_paint(&mut self, key: Key, paint: impl FnOnce() -> Option<Sprite>) -> Option<Arc<Sprite>> {
        if self.bytes > MAX_BYTES {
            *self = Self::new(self.page);
        }
        let kept = self.kept.entry(key).or_insert_with(|| {
            let sprite = paint();
            self.bytes += size_of::<Key>() + sprite.as_ref().map_or(0, Sprite::bytes);
            sprite.map(Arc::new)
        });
        kept.clone()
    }
}

fn outline_key(shape: &Shape) -> Option<Key> {
    let key = |points: &[Pos2], radius: f32, fill, pen: &Pen| {
        let measures = points.iter().flat_map(|point| [point.x, point.y]).chain([radius, pen.width]);
        let kind = std::mem::discriminant(shape);
        Some(Key::Outline { kind, colors: [fill, pen.color], measures: measures.map(f32::to_bits).collect() })
    };
    match shape {
        Shape::Rect { rect, radius, fill, pen } => key(&[rect.min, rect.max], *radius, *fill, pen),
        Shape::Circle { centre, radius, fill, pen } => key(&[*centre], *radius, *fill, pen),
        Shape::Polygon { points, fill, pen } => key(points, 0.0, *fill, pen),
        Shape::Line { points, pen } => key(points, 0.0, Color32::TRANSPARENT, pen),
        Shape::Text(_) | Shape::Image(_) | Shape::Clip(_) => None,
    }
}

fn bounds(path: &Path) -> Rect {
    let bounds = path.bounds();
    Rect::from_x_y_ranges(bounds.left()..=bounds.right(), bounds.top()..=bounds.bottom())
}
