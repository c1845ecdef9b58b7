//! Rectangles and rows of whole pixels.

use std::ops::Range;

use ecolor::Color32;
use emath::{Pos2, Rect, pos2};

/// `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::export) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// Every pixel that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        Self::between(rect.min.floor(), rect.max.ceil())
    }

    /// The pixels whose centres are in `rect`.
    pub fn within(rect: Rect) -> Self {
        Self::between(rect.min.round(), rect.max.round())
    }

    fn between(min: Pos2, max: Pos2) -> Self {
        Self { left: min.x as i32, top: min.y as i32, right: max.x as i32, bottom: max.y as i32 }
    }

    pub fn corner(self) -> Pos2 {
        pos2(self.left as f32, self.top as f32)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn pixel_count(self) -> usize {
        (self.width() * self.height()) as usize
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    /// Where a pixel is among those of this area, row by row.
    pub fn index_of(self, x: i32, y: i32) -> usize {
        ((y - self.top) * self.width() + x - self.left) as usize
    }

    /// Where a row of `part` is among the pixels of this area.
    pub fn row_of(self, part: Self, y: i32) -> Range<usize> {
        self.index_of(part.left, y)..self.index_of(part.right, y)
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self {
            left: self.left.saturating_add(x),
            top: self.top.saturating_add(y),
            right: self.right.saturating_add(x),
            bottom: self.bottom.saturating_add(y),
        }
    }

    /// `None` if they share no pixel.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// Pixels of one colour in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::export) struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
    pub color: Color32,
}

impl Run {
    pub fn len(&self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn area(&self) -> Area {
        Area { left: self.left, top: self.y, right: self.right, bottom: self.y + 1 }
    }
}
