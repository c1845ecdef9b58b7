//! The cells of a board, without its pieces.

use std::ops::Range;

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::pieces::{Sprite, centre_of, draw_ghost, draw_look, draw_piece};
use super::rim::Rim;
use crate::picture::canvas::{Canvas, Image, Lens, Pen, Shape, font, label_interval};
use crate::puzzle::{Cell, Figure, Look, Map};

/// Below this many pixels a cell is a plain colour.
const DETAIL_SCALE: f32 = 9.0;

/// One floor of a board on screen.
pub(crate) struct Terrain<'a> {
    pub board: &'a Map,
    pub floor: u32,
    pub lens: Lens,
    /// From the world's corner to the board's, leaving room for what falls off.
    pub margin: f32,
    pub walls: Rim,
}

impl Terrain<'_> {
    pub fn size_of(board: &Map) -> Vec2 {
        vec2(board.grid.cols() as f32, board.rows() as f32)
    }

    /// The part that is drawn at full size, in cells.
    pub fn rim(&self) -> Rect {
        self.walls.inside()
    }

    /// From a point of the board to that point of the camera's world.
    fn shift(&self) -> Vec2 {
        Vec2::splat(self.margin) - self.rim().min.to_vec2()
    }

    fn wall_thickness(&self) -> f32 {
        self.lens.scale * self.margin * 0.5
    }

    /// As [`Self::cell_rect`], but for a cell of a thin wall only the sliver that is drawn.
    pub fn drawn_rect(&self, cell: Cell) -> Rect {
        let inside = Rect::from_two_pos(self.at(self.rim().min), self.at(self.rim().max));
        self.cell_rect(cell).intersect(inside.expand(self.wall_thickness()))
    }

    pub fn at(&self, on_board: Pos2) -> Pos2 {
        self.lens.screen_from_world(on_board + self.shift())
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.at(centre_of(cell)), Vec2::splat(self.lens.scale))
    }

    pub fn visible_rect(&self) -> Rect {
        Rect::from_two_pos(self.at(self.rim().min), self.at(self.rim().max)).intersect(self.lens.viewport)
    }

    pub fn cell_at(&self, screen: Pos2) -> Cell {
        let on_board = (self.lens.world_from_screen(screen) - self.shift()).floor();
        Cell::new(on_board.y as i32, on_board.x as i32)
    }

    pub fn visible(&self) -> (Range<i32>, Range<i32>) {
        let first = self.cell_at(self.lens.viewport.min);
        let last = self.cell_at(self.lens.viewport.max - Vec2::splat(0.01));
        let within = |first: i32, last: i32, all: &Range<u32>| {
            first.max(all.start as i32)..last.saturating_add(1).min(all.end as i32)
        };
        (within(first.row, last.row, &self.walls.rows), within(first.col, last.col, &self.walls.cols))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rim().contains(centre_of(cell))
    }

    /// `shown_as` may replace what the board says a cell is. It is given the cell of the whole grid.
    pub fn draw(&self, canvas: &mut Canvas, shown_as: impl Fn(Cell, &'static Look) -> &'static Look) {
        self.draw_filled(canvas, shown_as, |_| None);
    }

    /// As [`Self::draw`], with some cells in the colour that `fill` gives them.
    pub fn draw_filled(
        &self,
        canvas: &mut Canvas,
        shown_as: impl Fn(Cell, &'static Look) -> &'static Look,
        fill: impl Fn(Cell) -> Option<Color32>,
    ) {
        let theme = canvas.style.theme;
        let inside = Rect::from_two_pos(self.at(self.rim().min), self.at(self.rim().max));
        self.walls.draw(canvas, inside, self.wall_thickness());
        let scale = self.lens.scale;
        let (rows, cols) = self.visible();
        let mut looks = [Look::FLOOR; 256];
        for symbol in self.board.symbols {
            looks[usize::from(symbol.byte)] = symbol.look;
        }
        let top = self.board.in_grid(self.floor, Cell::default()).row;
        let look_at = |cell: Cell| {
            let cell = cell.offset(top, 0);
            shown_as(cell, self.board.grid.get(cell).map_or(Look::FLOOR, |byte| looks[usize::from(byte)]))
        };
        let is_flat = |look: &Look| scale < DETAIL_SCALE || matches!(look.figure, Figure::Floor | Figure::Block);

        let stride = (Image::MIN_TEXEL_PIXELS / scale).ceil().max(1.0) as usize;
        let down = rows.clone().step_by(stride);
        let across = cols.clone().step_by(stride);
        let cells = itertools::iproduct!(down.clone(), across.clone()).map(|(row, col)| Cell::new(row, col));
        let color = |look: &Look| theme.color(if is_flat(look) { look.paint } else { Look::FLOOR.paint });
        canvas.shapes.push(Shape::Image(Image {
            origin: self.at(pos2(cols.start as f32, rows.start as f32)),
            across: Vec2::X * scale * stride as f32,
            down: Vec2::Y * scale * stride as f32,
            size: [across.len(), down.len()],
            pixels: cells.clone().map(|cell| fill(cell).unwrap_or_else(|| color(look_at(cell)))).collect(),
        }));

        let pen = Pen::new(1.0, theme.line);
        if scale < DETAIL_SCALE {
            return canvas.outline(self.visible_rect(), 0.0, pen);
        }
        self.draw_grid_lines(canvas, pen);
        for cell in cells {
            let look = look_at(cell);
            if !is_flat(look) {
                draw_look(canvas, look, self.at(centre_of(cell)), scale);
            }
        }
    }

    fn draw_grid_lines(&self, canvas: &mut Canvas, pen: Pen) {
        let rect = self.visible_rect();
        let (rows, cols) = self.visible();
        for y in (rows.start..=rows.end).map(|row| self.at(pos2(0.0, row as f32)).y) {
            canvas.line([pos2(rect.left(), y), pos2(rect.right(), y)], pen);
        }
        for x in (cols.start..=cols.end).map(|col| self.at(pos2(col as f32, 0.0)).x) {
            canvas.line([pos2(x, rect.top()), pos2(x, rect.bottom())], pen);
        }
    }

    /// Pales the cells that no longer matter.
    pub fn fade(&self, canvas: &mut Canvas, is_spent: impl Fn(&Look) -> bool) {
        let (rows, cols) = self.visible();
        for cell in itertools::iproduct!(rows, cols).map(|(row, col)| Cell::new(row, col)) {
            if is_spent(self.board.look_at(cell)) {
                canvas.fill(self.cell_rect(cell).shrink(1.0), 0.0, canvas.style.theme.unreached.gamma_multiply(0.72));
            }
        }
    }

    /// The cells alone, for a board whose pieces the rules draw.
    pub fn bare(look: &'static Look) -> &'static Look {
        if look.is_piece { Look::FLOOR } else { look }
    }

    pub fn draw_pieces(&self, canvas: &mut Canvas, pieces: &[Sprite]) {
        for &piece in pieces.iter().filter(|piece| piece.floor == self.floor) {
            draw_piece(canvas, piece, self.at(piece.centre), self.lens.scale);
        }
    }

    pub fn draw_ghosts(&self, canvas: &mut Canvas, pieces: &[Sprite], color: Color32) {
        for &piece in pieces.iter().filter(|piece| piece.floor == self.floor) {
            // A bar that would stick out only crosses the rim, so that all of its ghost is in the pane.
            let rim = self.rim().shrink(if piece.look.figure == Figure::Bar { 0.12 } else { 0.0 });
            let ends = [-1.0, 1.0].map(|sign| self.at(rim.clamp(piece.centre + sign * piece.reach())));
            draw_ghost(canvas, piece, ends, self.lens.scale, color);
        }
    }

    /// Room to leave above and to the left of the viewport for [`Self::draw_coordinates`].
    pub fn coordinates_room(canvas: &Canvas, board: &Map) -> Vec2 {
        let size = canvas.style.size.small;
        vec2(font::width(&board.rows().to_string(), size) + 8.0, size + 5.0)
    }

    /// Outside the margin, so that nothing that crosses the rim covers them.
    pub fn draw_coordinates(&self, canvas: &mut Canvas) {
        let away = if self.lens.is_zoomed() { 0.0 } else { self.margin * self.lens.scale * 0.75 };
        let size = canvas.style.size.small;
        let color = canvas.style.theme.muted;
        let rect = self.visible_rect();
        let (rows, cols) = self.visible();
        let every = label_interval(self.lens.scale, font::width(&cols.end.to_string(), size) + 7.0);
        for col in cols.filter(|&col| (col as u32).is_multiple_of(every)) {
            let x = self.at(centre_of(Cell::new(0, col))).x;
            if rect.x_range().contains(x) {
                canvas.text(col.to_string(), pos2(x, rect.top() - away - 1.0), Align2::CENTER_BOTTOM, size, color);
            }
        }
        let every = label_interval(self.lens.scale, size * 1.2);
        for row in rows.filter(|&row| (row as u32).is_multiple_of(every)) {
            let y = self.at(centre_of(Cell::new(row, 0))).y;
            if rect.y_range().contains(y) {
                canvas.text(row.to_string(), pos2(rect.left() - away - 4.0, y), Align2::RIGHT_CENTER, size, color);
            }
        }
    }
}
