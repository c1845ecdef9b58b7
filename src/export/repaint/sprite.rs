//! A shape or a glyph that has been painted alone, to be laid over a picture many times.

use ecolor::Color32;
use tiny_skia::Pixmap;

use super::area::{Area, Run};

/// It keeps runs and not pixels, since a card is one colour and the box around a slanted line is nearly empty.
pub(super) struct Sprite {
    pub area: Area,
    /// Row by row, without the clear ones.
    runs: Vec<Run>,
    /// Where each row starts in `runs`, and then where the last ends.
    row_starts: Vec<usize>,
}

impl Sprite {
    /// `paint` gets a clear pixmap as large as `area`. `None` if that is empty.
    pub fn painted(area: Area, paint: impl FnOnce(Pixmap) -> Pixmap) -> Option<Self> {
        let pixmap = paint(Pixmap::new(area.width().try_into().ok()?, area.height().try_into().ok()?)?);
        let (pixels, _) = pixmap.data().as_chunks::<4>();
        let mut runs = Vec::new();
        let mut row_starts = vec![0];
        for (y, row) in area.rows().zip(pixels.chunks(area.width() as usize)) {
            let mut left = area.left;
            for alike in row.chunk_by(|pixel, next| pixel == next) {
                let [red, green, blue, alpha] = alike[0];
                let right = left + alike.len() as i32;
                if alpha > 0 {
                    runs.push(Run { y, left, right, color: Color32::from_rgba_premultiplied(red, green, blue, alpha) });
                }
                left = right;
            }
            row_starts.push(runs.len());
        }
        Some(Self { area, runs, row_starts })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.runs.as_slice()) + size_of_val(self.row_starts.as_slice())
    }

    /// Lays a `part` of itself over `pixels`, which are those of `tile`. Both areas are in the sprite's coordinates.
    pub fn lay_over(&self, pixels: &mut [Color32], tile: Area, part: Area) {
        let [first, end] = [part.top, part.bottom].map(|y| self.row_starts[(y - self.area.top) as usize]);
        for run in &self.runs[first..end] {
            let Some(shown) = run.area().overlap(part) else { continue };
            let below = &mut pixels[tile.row_of(shown, run.y)];
            if run.color.is_opaque() {
                below.fill(run.color);
            } else {
                for pixel in below {
                    *pixel = over(run.color, *pixel);
                }
            }
        }
    }
}

/// What shows of `color` on an opaque one `below` it.
pub(super) fn over(color: Color32, below: Color32) -> Color32 {
    const FULL: u16 = u8::MAX as u16;
    if color.is_opaque() {
        return color;
    }
    let through = FULL - u16::from(color.a());
    let mixed = |own: u8, below: u8| own.saturating_add(((u16::from(below) * through + FULL / 2) / FULL) as u8);
    Color32::from_rgb(mixed(color.r(), below.r()), mixed(color.g(), below.g()), mixed(color.b(), below.b()))
}
