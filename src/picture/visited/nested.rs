//! The whole array of two pieces as a board of boards: in each cell of the held piece is a small board for the other.

use emath::{Rect, Vec2, pos2, vec2};

use super::plate::Placed;
use super::shading::Shading;
use crate::picture::board::Rim;
use crate::picture::canvas::{Canvas, Pen};
use crate::picture::motion::Beat;
use crate::picture::pane::Side;
use crate::puzzle::{Cell, Figure, Map};

/// In smaller cells the small boards are a texture, and their walls would hide the marks.
const MIN_SCALE: f32 = 6.0;
/// More small boards than this are too many to draw one by one in every frame.
const MAX_BOARDS: usize = 100;
/// The last small board starts to unfold when this share of the time is over.
const STAGGER: f32 = 0.45;

/// One cell of the outer board.
struct Block {
    cell: Cell,
    /// The index in the array of its small board's first cell.
    base: u32,
    /// Its small board, on screen.
    rect: Rect,
}

pub(super) struct Nested<'a> {
    placed: &'a Placed<'a>,
    side: &'a Side<'a>,
    map: &'a Map,
    rim: &'a Rim,
}

impl<'a> Nested<'a> {
    /// `None` unless the sheet is a board of boards that is large enough to be drawn as one.
    pub fn of(placed: &'a Placed<'a>, side: &'a Side<'a>) -> Option<Self> {
        let rim = placed.sheet.rim.as_ref().filter(|_| placed.sheet.x.gap > 0.0)?;
        let is_legible = placed.lens.scale >= MIN_SCALE && rim.rows.len() * rim.cols.len() <= MAX_BOARDS;
        is_legible.then_some(Self { placed, side, map: side.moment.map()?, rim })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        itertools::iproduct!(self.rim.rows.clone(), self.rim.cols.clone())
            .map(|(row, col)| Cell::new(row as i32, col as i32))
    }

    /// How far a cell is from the first one that is drawn.
    fn offset(&self, cell: Cell) -> Vec2 {
        pos2(cell.col as f32, cell.row as f32) - self.rim.inside().min
    }

    fn blocks(&self) -> impl Iterator<Item = Block> {
        let sheet = self.placed.sheet;
        self.cells().map(|cell| {
            let corner = (self.offset(cell) * vec2(sheet.x.pitch(), sheet.y.pitch())).to_pos2();
            let rect = Rect::from_points(&self.placed.corners(0, Rect::from_min_size(corner, self.rim.size())));
            let base = cell.row as u32 * sheet.y.outer.stride + cell.col as u32 * sheet.x.outer.stride;
            Block { cell, base, rect }
        })
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.map.look_at(cell).figure == Figure::Block
    }

    /// The index in the array of one cell of a small board.
    fn index(&self, block: &Block, cell: Cell) -> u32 {
        let sheet = self.placed.sheet;
        block.base + cell.row as u32 * sheet.y.inner.stride + cell.col as u32 * sheet.x.inner.stride
    }

    pub fn draw(&self, canvas: &mut Canvas, shading: &Shading<'_>) {
        self.draw_boards(canvas, shading);
        if self.side.playing_beat(Beat::Unfold).is_none()
            && let Some(visible) = self.placed.visible(0)
        {
            self.placed.draw_current(canvas, self.side, 0);
            self.placed.draw_numbers(canvas, self.side, shading, 0, visible);
        }
    }

    fn draw_boards(&self, canvas: &mut Canvas, shading: &Shading<'_>) {
        let theme = canvas.style.theme;
        let half_gap = self.placed.sheet.x.gap * self.placed.lens.scale / 2.0;
        let unfolded = self.side.playing_beat(Beat::Unfold).map_or(1.0, |playing| playing.share);
        let count = self.cells().count() as f32;
        let mut whole = Rect::NOTHING;
        for (index, block) in self.blocks().enumerate() {
            let outer = block.rect.expand(half_gap);
            whole = whole.union(outer);
            if self.is_wall(block.cell) {
                canvas.fill(outer.expand(0.5), 0.0, theme.wall);
                continue;
            }
            canvas.rect(outer, 0.0, theme.card, Pen::new(1.0, theme.line));
            let own_share = (unfolded - STAGGER * index as f32 / count) / (1.0 - STAGGER);
            self.draw_board(canvas, shading, &block, emath::easing::cubic_out(own_share.clamp(0.0, 1.0)));
        }
        self.rim.draw(canvas, whole, (half_gap * 0.6).clamp(2.0, 6.0));
    }

    /// Draws the small board of `block` at `share` of its size.
    fn draw_board(&self, canvas: &mut Canvas, shading: &Shading<'_>, block: &Block, share: f32) {
        let theme = canvas.style.theme;
        let rect = block.rect.scale_from_center(share);
        let scale = self.placed.lens.scale * share;
        let rect_of = |cell| Rect::from_min_size(rect.min + self.offset(cell) * scale, Vec2::splat(scale));
        let is_possible = self.side.recording.possible_cells();
        for cell in self.cells() {
            let index = self.index(block, cell);
            let fill = match self.side.moment.mark(index) {
                None if self.is_wall(cell) => theme.wall,
                None if !is_possible(index) => theme.impossible,
                _ => shading.of_cell(index, theme.waiting, &|_| true),
            };
            canvas.rect(rect_of(cell), 0.0, fill, Pen::new(1.0, if fill == theme.wall { fill } else { theme.line }));
        }
        self.rim.draw(canvas, rect, (scale * 0.1).clamp(1.0, 4.0));

        let held = self.side.recording.world().pieces(0)[self.side.show.held].look;
        if !self.side.moment.is_marked(self.index(block, block.cell)) {
            canvas.circle(rect_of(block.cell).center(), scale * 0.24, theme.color(held.paint), Pen::NONE);
        }
        // The boards that the search has not got to stand back.
        if !self.cells().any(|cell| self.side.moment.is_marked(self.index(block, cell))) {
            canvas.fill(rect.expand((scale * 0.1).clamp(1.0, 4.0) + 0.5), 0.0, theme.card.gamma_multiply(0.68));
        }
    }
}
