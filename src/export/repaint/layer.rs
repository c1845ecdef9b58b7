//! A frame as layers, which can be compared with those of another frame and painted a tile at a time.

use std::sync::Arc;

use ecolor::Color32;

use super::area::Area;
use super::sprite::Sprite;
use super::sprites::Sprites;
use super::texture::Texture;
use crate::export::glyphs::Shaper;
use crate::picture::Shape;

/// One outlined shape, glyph or image.
pub(super) struct Layer {
    /// What the page and the clip leave of it.
    pub area: Area,
    ink: Ink,
}

enum Ink {
    /// With how far it is moved.
    Sprite(Arc<Sprite>, [i32; 2]),
    Texture(Box<Texture>),
}

impl Layer {
    /// The layers that show on the `page`, from the bottom up.
    pub fn all_of(shapes: Vec<Shape>, page: Area, sprites: &mut Sprites, shaper: &mut Shaper) -> Vec<Self> {
        let mut layers = Vec::new();
        let mut clip = Some(page);
        for shape in shapes {
            let mut add = |ink: Option<Ink>| layers.extend(ink.zip(clip).and_then(|(ink, clip)| Self::new(ink, clip)));
            match shape {
                Shape::Clip(rect) => clip = rect.map_or(page, Area::within).overlap(page),
                Shape::Image(image) => add(Texture::new(image).map(Box::new).map(Ink::Texture)),
                Shape::Text(text) => {
                    let shaped = shaper.shape(&text);
                    for (glyph, offset) in shaped.glyphs {
                        let placed = sprites.of_glyph(glyph, shaped.start + offset, &text, shaper);
                        add(placed.map(|(sprite, shift)| Ink::Sprite(sprite, shift)));
                    }
                }
                _ => add(sprites.of_outline(&shape).map(|sprite| Ink::Sprite(sprite, [0, 0]))),
            }
        }
        layers
    }

    fn new(ink: Ink, clip: Area) -> Option<Self> {
        let whole = match &ink {
            Ink::Sprite(sprite, shift) => sprite.area.moved(*shift),
            Ink::Texture(texture) => texture.area(),
        };
        Some(Self { area: whole.overlap(clip)?, ink })
    }

    /// True only if the two paint the same pixels in `tile`.
    pub fn looks_like(&self, other: &Self, tile: Area) -> bool {
        self.area == other.area
            && match (&self.ink, &other.ink) {
                (Ink::Sprite(sprite, shift), Ink::Sprite(other_sprite, other_shift)) => {
                    Arc::ptr_eq(sprite, other_sprite) && shift == other_shift
                }
                (Ink::Texture(texture), Ink::Texture(other_texture)) => texture.looks_like(other_texture, tile),
                _ => false,
            }
    }

    /// `pixels` are those of `tile`.
    pub fn lay_over(&self, pixels: &mut [Color32], tile: Area) {
        let Some(part) = self.area.overlap(tile) else { return };
        match &self.ink {
            Ink::Sprite(sprite, [x, y]) => sprite.lay_over(pixels, tile.moved([-x, -y]), part.moved([-x, -y])),
            Ink::Texture(texture) => texture.lay_over(pixels, tile, part),
        }
    }
}
