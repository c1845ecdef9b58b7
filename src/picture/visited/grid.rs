//! Sets plates side by side in rows.

use emath::{Vec2, pos2, vec2};

use super::rulers;
use super::sheet::Sheet;
use crate::picture::canvas::{Canvas, Lens};

/// Places for some plates, as large as they can be in the room.
#[derive(Clone, Copy)]
pub(super) struct PlateGrid {
    /// Pixels per cell.
    pub scale: f32,
    /// In pixels.
    gap: Vec2,
    /// Columns and rows.
    shape: Vec2,
}

impl PlateGrid {
    /// `room` is what the rulers leave.
    pub fn new(canvas: &Canvas, sheet: &Sheet, count: usize, room: Vec2) -> Self {
        // Only the first row and column of plates have coordinates, so the others need less room.
        let gap = vec2(canvas.style.size.small * 1.1, rulers::title_height(canvas, sheet) + 6.0);
        let gap = if sheet.rim.is_some() { gap + vec2(6.0, 11.0) } else { gap };
        let extent = sheet.extent();
        let in_columns = |columns| Self::in_columns(columns, gap, extent, count, room);
        (1..=count).rev().map(in_columns).max_by(|a, b| a.scale.total_cmp(&b.scale)).unwrap_or(in_columns(1))
    }

    /// For plates with no labels between them.
    pub fn column(extent: Vec2, count: usize, room: Vec2) -> Self {
        Self::in_columns(1, Vec2::splat(10.0), extent, count, room)
    }

    fn in_columns(columns: usize, gap: Vec2, extent: Vec2, count: usize, room: Vec2) -> Self {
        let shape = vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
        let gap = gap.min(room / shape * 0.4).max(Vec2::ZERO);
        let scale = ((room - gap * (shape - Vec2::splat(1.0))) / (shape * extent)).min_elem().max(1e-6);
        // The camera keeps to whole pixels.
        Self { scale: Lens::snapped(scale), gap, shape }
    }

    /// Gives the plates their places in reading order.
    pub fn place(self, sheet: &mut Sheet) {
        let pitch = sheet.extent() + self.gap / self.scale;
        let columns = self.shape.x as usize;
        for (index, plate) in sheet.plates.iter_mut().enumerate() {
            plate.origin = pos2((index % columns) as f32 * pitch.x, (index / columns) as f32 * pitch.y);
        }
        sheet.plates.sort_by_key(|plate| plate.base);
        // A hair less, so that rounding never costs a whole pixel in each cell.
        sheet.world = (pitch * (self.shape - Vec2::splat(1.0)) + sheet.extent()) * 0.9999;
    }
}
