//! The walls round a board. Where the cells of two pieces multiply, they would take most of the room, so they are drawn
//! thin.

use std::ops::Range;

use emath::{Rect, Vec2, pos2};

use crate::picture::canvas::Canvas;
use crate::puzzle::{Cell, Figure, Map};

/// The part of a board that is drawn at full size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rim {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
    /// Whether there is a thin wall at the top, the bottom, the left and the right.
    walls: [bool; 4],
}

impl Rim {
    pub fn whole(board: &Map) -> Self {
        Self { rows: 0..board.rows(), cols: 0..board.grid.cols(), walls: [false; 4] }
    }

    /// If `may_be_thin`, it leaves out each outermost row or column that is all wall.
    pub fn of(board: &Map, may_be_thin: bool) -> Self {
        let whole = Self::whole(board);
        if !may_be_thin || board.floors > 1 {
            return whole;
        }
        let Range { end: rows, .. } = whole.rows;
        let Range { end: cols, .. } = whole.cols;
        let is_wall = |row: u32, col: u32| board.look_at(Cell::new(row as i32, col as i32)).figure == Figure::Block;
        let [top, bottom] = [0, rows - 1].map(|row| rows > 2 && (0..cols).all(|col| is_wall(row, col)));
        let [left, right] = [0, cols - 1].map(|col| cols > 2 && (0..rows).all(|row| is_wall(row, col)));
        Self {
            rows: top.into()..rows - u32::from(bottom),
            cols: left.into()..cols - u32::from(right),
            walls: [top, bottom, left, right],
        }
    }

    /// In cells from the board's corner.
    pub fn inside(&self) -> Rect {
        let corner = |col: u32, row: u32| pos2(col as f32, row as f32);
        Rect::from_min_max(corner(self.cols.start, self.rows.start), corner(self.cols.end, self.rows.end))
    }

    pub fn size(&self) -> Vec2 {
        self.inside().size()
    }

    /// Draws the thin walls round `inside`, which is on screen.
    pub fn draw(&self, canvas: &mut Canvas, inside: Rect, thickness: f32) {
        let [top, bottom, left, right] = self.walls.map(|is_wall| if is_wall { thickness } else { 0.0 });
        let outside = Rect::from_x_y_ranges(
            inside.left() - left..=inside.right() + right,
            inside.top() - top..=inside.bottom() + bottom,
        );
        let walls = [
            outside.with_max_y(inside.top()),
            outside.with_min_y(inside.bottom()),
            outside.with_max_x(inside.left()),
            outside.with_min_x(inside.right()),
        ];
        for wall in walls {
            canvas.fill(wall, 0.0, canvas.style.theme.wall);
        }
    }
}
