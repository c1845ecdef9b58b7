//! An image, read at the pixels of the page. Its own pixels are called texels.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2};
use itertools::Itertools as _;
use tiny_skia::Transform;

use super::area::Area;
use super::sprite::over;
use crate::picture::Image;

/// An image gets no sprite, since visited is an image in which a few texels change with every pop.
pub(super) struct Texture {
    image: Image,
    /// From the page to the image.
    inverse: Transform,
}

impl Texture {
    /// `None` if the image is squashed flat.
    pub fn new(image: Image) -> Option<Self> {
        let Image { origin, across, down, .. } = image;
        let inverse = Transform::from_row(across.x, across.y, down.x, down.y, origin.x, origin.y).invert()?;
        Some(Self { image, inverse })
    }

    pub fn area(&self) -> Area {
        let [width, height] = self.image.size;
        let corners = [(0, 0), (width, 0), (0, height), (width, height)].map(|(x, y)| self.image.at(x, y));
        Area::around(Rect::from_points(&corners))
    }

    pub fn looks_like(&self, other: &Self, part: Area) -> bool {
        if self.inverse != other.inverse || self.image.size != other.image.size {
            return false;
        }
        let all = self.texels();
        let Some(under) = self.texels_under(part).overlap(all) else { return true };
        under.rows().all(|y| self.image.pixels[all.row_of(under, y)] == other.image.pixels[all.row_of(under, y)])
    }

    /// Lays a `part` of itself over `pixels`, which are those of `tile`.
    pub fn lay_over(&self, pixels: &mut [Color32], tile: Area, part: Area) {
        if self.inverse.has_skew() {
            self.lay_slanted_over(pixels, tile, part);
        } else {
            self.lay_upright_over(pixels, tile, part);
        }
    }

    /// Every row of pixels reads the same columns of texels, so those are found once.
    fn lay_upright_over(&self, pixels: &mut [Color32], tile: Area, part: Area) {
        let [width, height] = self.image.size;
        let cols = (part.left..part.right).map(|x| index_within(self.place_of(x, part.top).x, width)).collect_vec();
        for y in part.rows() {
            let Some(row) = index_within(self.place_of(part.left, y).y, height) else { continue };
            let texels = &self.image.pixels[row * width..][..width];
            for (pixel, col) in pixels[tile.row_of(part, y)].iter_mut().zip(&cols) {
                if let Some(col) = *col {
                    *pixel = over(texels[col], *pixel);
                }
            }
        }
    }

    fn lay_slanted_over(&self, pixels: &mut [Color32], tile: Area, part: Area) {
        let [width, height] = self.image.size;
        for y in part.rows() {
            for (x, pixel) in (part.left..).zip(&mut pixels[tile.row_of(part, y)]) {
                let place = self.place_of(x, y);
                if let Some((col, row)) = index_within(place.x, width).zip(index_within(place.y, height)) {
                    *pixel = over(self.image.pixels[row * width + col], *pixel);
                }
            }
        }
    }

    fn texels(&self) -> Area {
        let [right, bottom] = self.image.size.map(|side| side as i32);
        Area { left: 0, top: 0, right, bottom }
    }

    fn texels_under(&self, Area { left, top, right, bottom }: Area) -> Area {
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        let places = Rect::from_points(&corners.map(|(x, y)| self.place_of(x, y)));
        // A place that is just on an edge reads the texel after it.
        Area::around(Rect { min: places.min, max: places.max.floor() + Vec2::splat(1.0) })
    }

    /// Where the centre of a pixel is in the image.
    fn place_of(&self, x: i32, y: i32) -> Pos2 {
        let Transform { sx, kx, ky, sy, tx, ty } = self.inverse;
        let centre = pos2(x as f32 + 0.5, y as f32 + 0.5);
        pos2(centre.x * sx + (centre.y * kx + tx), centre.x * ky + (centre.y * sy + ty))
    }
}

/// Which of `len` texels a place is in.
fn index_within(place: f32, len: usize) -> Option<usize> {
    (0.0..len as f32).contains(&place).then_some(place as usize)
}
