//! Paints one frame after another, at a cost that follows what changes between them.
//!
//! `raster` paints each shape and each glyph once, as a sprite. A frame is a stack of sprites and images, and only the
//! tiles in which that stack differs from the last frame's are put together again.

mod area;
mod layer;
mod sprite;
mod sprites;
mod texture;
mod tiles;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use itertools::Itertools as _;

pub(super) use area::{Area, Run};
use layer::Layer;
use sprites::Sprites;
use tiles::Tiles;

use super::glyphs::Shaper;
use crate::picture::Shape;

pub(super) struct Screen {
    page: Area,
    background: Color32,
    sprites: Sprites,
    tiles: Tiles,
    tiles_before: Tiles,
    /// Clear until the first frame, so that all of that counts as changed.
    pixels: Vec<Color32>,
    is_blank: bool,
}

impl Screen {
    pub fn new(size: Vec2, background: Color32) -> Self {
        let page = Area::within(Rect::from_min_size(Pos2::ZERO, size));
        Self {
            page,
            background,
            sprites: Sprites::new(page),
            tiles: Tiles::new(page),
            tiles_before: Tiles::new(page),
            pixels: vec![Color32::TRANSPARENT; page.pixel_count()],
            is_blank: true,
        }
    }

    /// Paints the next frame, and returns the pixels that it has changed, row by row.
    pub fn show(&mut self, shapes: Vec<Shape>, shaper: &mut Shaper) -> Vec<Run> {
        std::mem::swap(&mut self.tiles, &mut self.tiles_before);
        self.tiles.fill(Layer::all_of(shapes, self.page, &mut self.sprites, shaper));
        let is_stale = |tile: &Area| self.is_blank || !self.tiles.looks_like(&self.tiles_before, *tile);
        let stale = self.tiles.areas().filter(is_stale).collect_vec();
        self.is_blank = false;

        let mut changes = Vec::new();
        for band in stale.chunk_by(|tile, next| tile.top == next.top) {
            let painted = band.iter().map(|&tile| self.tiles.paint(tile, self.background)).collect_vec();
            for y in band[0].rows() {
                for (&tile, pixels) in band.iter().zip(&painted) {
                    self.update_row(tile, y, &pixels[tile.row_of(tile, y)], &mut changes);
                }
            }
        }
        changes
    }

    #[cfg(test)]
    pub fn pixels(&self) -> &[Color32] {
        &self.pixels
    }

    /// Puts one `row` of a tile on the screen, and adds to `changes` where it differs from what was there.
    fn update_row(&mut self, tile: Area, y: i32, row: &[Color32], changes: &mut Vec<Run>) {
        let shown = &mut self.pixels[self.page.row_of(tile, y)];
        for (x, (&color, &before)) in (tile.left..).zip(row.iter().zip(&*shown)) {
            if color == before {
                continue;
            }
            match changes.last_mut() {
                Some(run) if (run.y, run.right, run.color) == (y, x, color) => run.right += 1,
                _ => changes.push(Run { y, left: x, right: x + 1, color }),
            }
        }
        shown.copy_from_slice(row);
    }
}
