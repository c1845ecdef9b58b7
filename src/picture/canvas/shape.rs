//! All that a picture is made of.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub width: f32,
    pub color: Color32,
}

impl Pen {
    pub const NONE: Self = Self::new(0.0, Color32::TRANSPARENT);

    pub const fn new(width: f32, color: Color32) -> Self {
        Self { width, color }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rect {
        rect: Rect,
        radius: f32,
        fill: Color32,
        pen: Pen,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        fill: Color32,
        pen: Pen,
    },
    /// Convex, with its corners clockwise.
    Polygon {
        points: Vec<Pos2>,
        fill: Color32,
        pen: Pen,
    },
    Line {
        points: Vec<Pos2>,
        pen: Pen,
    },
    Text(Text),
    Image(Image),
    /// Clips the shapes that follow to this rectangle. `None` ends the clipping.
    Clip(Option<Rect>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub text: String,
    pub at: Pos2,
    pub align: Align2,
    pub size: f32,
    pub color: Color32,
    pub is_mono: bool,
    /// There is no bold font, so the painter thickens the letters.
    pub is_bold: bool,
}

/// Hard-edged pixels, each opaque or clear, stretched over a parallelogram.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Image {
    pub origin: Pos2,
    /// From one pixel to the next in its row, and in its column.
    pub across: Vec2,
    pub down: Vec2,
    pub size: [usize; 2],
    pub pixels: Vec<Color32>,
}

impl Image {
    /// Cells smaller than this many pixels are sampled, so that the cost follows the screen and not the array.
    pub const MIN_TEXEL_PIXELS: f32 = 1.5;

    pub fn at(&self, x: usize, y: usize) -> Pos2 {
        self.origin + self.across * x as f32 + self.down * y as f32
    }

    /// Each stretch of one colour in a row: its row, its columns and the colour.
    pub fn runs(&self) -> impl Iterator<Item = (usize, std::ops::Range<usize>, Color32)> {
        let rows = self.pixels.chunks(self.size[0].max(1)).enumerate();
        let runs = rows.flat_map(|(y, row)| {
            row.chunk_by(|a, b| a == b).scan(0, move |x, run| {
                *x += run.len();
                Some((y, *x - run.len()..*x, run[0]))
            })
        });
        runs.filter(|(.., color)| color.a() > 0)
    }
}
