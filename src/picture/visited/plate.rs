//! Paints the part of each plate that is on screen. The cost follows the pixels, not the array.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::shading::Shading;
use super::sheet::{Ruler, Sheet};
use crate::picture::board::{Changes, Terrain, centre_of, draw_look};
use crate::picture::canvas::{Canvas, Image, Lens, Pen, Shape, Theme};
use crate::picture::pane::{Side, values};
use crate::puzzle::{Cell, Figure, Look};
use crate::search::Mark;

/// In smaller cells, grid lines and walls would hide the marks.
const GRID_SCALE: f32 = 7.0;
/// In smaller cells, doors, keys and holes could not be made out.
const SCENERY_SCALE: f32 = 9.0;
/// In smaller cells the frontier needs a stronger colour to be seen.
const THIN_FRONTIER_SCALE: f32 = 4.0;
/// The thickness of a wall of the rim, in pixels.
pub(super) const THIN_WALL: f32 = 4.0;
/// Lines within small blocks would drown the gaps between them.
const NESTED_GRID_SCALE: f32 = 20.0;

/// A sheet on screen.
pub(super) struct Placed<'a> {
    pub sheet: &'a Sheet,
    pub lens: Lens,
}

impl Placed<'_> {
    pub fn at(&self, plate: usize, on_plate: Pos2) -> Pos2 {
        self.lens.screen_from_world(self.sheet.world_from_plate(plate, on_plate))
    }

    pub fn corners(&self, plate: usize, rect: Rect) -> [Pos2; 4] {
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
            .map(|corner| self.at(plate, corner))
    }

    pub fn cell_size(&self) -> Vec2 {
        vec2(1.0, self.sheet.down.y) * self.lens.scale
    }

    fn on_plate(&self, plate: usize, screen: Pos2) -> Pos2 {
        self.sheet.plate_from_world(plate, self.lens.world_from_screen(screen))
    }

    pub fn cell_at(&self, screen: Pos2) -> Option<u32> {
        self.sheet.plates.iter().enumerate().find_map(|(index, plate)| {
            let at = self.on_plate(index, screen);
            Some(plate.base + self.sheet.x.term_at(at.x)? + self.sheet.y.term_at(at.y)?)
        })
    }

    /// The part of a plate that is on screen, in its own cells.
    pub fn visible(&self, plate: usize) -> Option<Rect> {
        let viewport = self.lens.viewport.expand(1.0);
        let corners = [viewport.left_top(), viewport.right_top(), viewport.right_bottom(), viewport.left_bottom()];
        let seen = Rect::from_points(&corners.map(|corner| self.on_plate(plate, corner)));
        Some(seen.intersect(Rect::from_min_size(Pos2::ZERO, self.sheet.extent()))).filter(Rect::is_positive)
    }

    pub fn draw(&self, canvas: &mut Canvas, side: &Side<'_>, shading: &Shading<'_>) {
        let frontier = self.frontier(side);
        // While layers unfold, the first lies on top.
        for (plate, waiting) in frontier.iter().enumerate().rev() {
            let Some(visible) = self.visible(plate) else { continue };
            let image = self.image(canvas, side, shading, plate, visible, waiting);
            if image.pixels.contains(&Color32::TRANSPARENT) {
                canvas.polygon(self.corners(plate, visible), canvas.style.theme.impossible, Pen::NONE);
            }
            canvas.shapes.push(Shape::Image(image));
            self.draw_current(canvas, side, plate);
            self.draw_grid(canvas, plate, visible);
            self.draw_outlines(canvas, plate, visible);
            if let Some(rim) = self.sheet.rim.as_ref().filter(|_| !self.sheet.x.has_blocks()) {
                let whole = Rect::from_min_size(Pos2::ZERO, self.sheet.extent());
                rim.draw(canvas, Rect::from_points(&self.corners(plate, whole)), THIN_WALL);
            }
            if self.sheet.is_sliced {
                self.draw_scenery(canvas, side, plate, visible);
            }
            self.draw_numbers(canvas, side, shading, plate, visible);
        }
    }

    /// The size of a pixel of the image, in cells.
    fn texel(&self) -> Vec2 {
        let summed = self.sheet.behind.map_or(1.0, |run| (run.len as f32).sqrt().min(2.5));
        let along = |cell_pixels: f32, ruler: &Ruler| match Image::MIN_TEXEL_PIXELS * summed / cell_pixels {
            fine if fine <= ruler.gap.fract() => ruler.gap.fract(),
            coarse => coarse.ceil(),
        };
        vec2(along(self.cell_size().x, &self.sheet.x), along(self.cell_size().y, &self.sheet.y))
    }

    /// Sampling would lose a frontier one cell wide, so it is painted from the queue.
    fn frontier(&self, side: &Side<'_>) -> Vec<Vec<Pos2>> {
        /// Looking at more entries than this would hold up a frame.
        const MAX_ENTRIES: u32 = 40_000;
        let mut by_plate = vec![Vec::new(); self.sheet.plates.len()];
        if self.texel().max_elem() > 1.0 && self.sheet.behind.is_none() {
            let every = if side.recording.is_stack() { 1 } else { side.moment.queue_len() / MAX_ENTRIES + 1 };
            let waiting = side.moment.queue().step_by(every as usize).take(MAX_ENTRIES as usize);
            let projection = side.recording.projection();
            let states = waiting.map(|id| side.moment.state_of(id)).filter(|&state| projection.holds(state));
            let cells = states.map(|state| projection.cell(state));
            for (plate, at) in cells.filter_map(|cell| self.sheet.locate(cell)) {
                by_plate[plate].push(at);
            }
        }
        by_plate
    }

    fn image(
        &self,
        canvas: &Canvas,
        side: &Side<'_>,
        shading: &Shading<'_>,
        plate: usize,
        visible: Rect,
        frontier: &[Pos2],
    ) -> Image {
        let theme = canvas.style.theme;
        let texel = self.texel();
        let first = (visible.min.to_vec2() / texel).floor();
        let count = ((visible.max.to_vec2() / texel - Vec2::splat(0.01)).ceil() - first).max(Vec2::splat(1.0));
        let xs = sampled_terms(&self.sheet.x, first.x, count.x, texel.x);
        let ys = sampled_terms(&self.sheet.y, first.y, count.y, texel.y);

        let base = self.sheet.plates[plate].base;
        let is_possible = side.recording.possible_cells();
        let waiting = if self.lens.scale < THIN_FRONTIER_SCALE { theme.waiting_strong } else { theme.waiting };
        let mut pixels = vec![theme.card; xs.len() * ys.len()];
        for (row, &y) in pixels.chunks_mut(xs.len()).zip(&ys) {
            let Some(y) = y else { continue };
            for (pixel, &x) in row.iter_mut().zip(&xs) {
                let Some(x) = x else { continue };
                *pixel = shading.color(self.sheet, base + y + x, waiting, &is_possible);
            }
        }
        if self.is_board(side) && self.cell_size().min_elem() >= GRID_SCALE {
            let changes = Changes::of(side);
            let cells = itertools::iproduct!(0..ys.len() as i32, 0..xs.len() as i32);
            for (pixel, (row, col)) in pixels.iter_mut().zip(cells) {
                let cell = Cell::new(row, col).offset(first.y as i32, first.x as i32);
                *pixel = over_wall(side, theme, *pixel, self.look_at(side, &changes, plate, cell));
            }
        }
        for at in frontier.iter().map(|at| at.to_vec2() / texel - first).filter(|at| at.min_elem() >= 0.0) {
            if at.x < count.x && at.y < count.y {
                pixels[at.y as usize * xs.len() + at.x as usize] = theme.waiting_strong;
            }
        }
        let across = Vec2::X * texel.x * self.lens.scale;
        let down = self.sheet.down * texel.y * self.lens.scale;
        Image { origin: self.at(plate, (first * texel).to_pos2()), across, down, size: [xs.len(), ys.len()], pixels }
    }

    /// Whether a plate's cells are those of the board.
    fn is_board(&self, side: &Side<'_>) -> bool {
        let Some(board) = side.moment.map() else { return false };
        let kept = side.recording.projection().axes();
        let is_on_board = !kept.pieces().is_empty() && !self.sheet.x.has_blocks();
        let is_one_floor = board.floors == 1 || (self.sheet.behind.is_none() && kept.layers() == board.floors);
        is_on_board && is_one_floor && (self.sheet.rim.is_some() || self.sheet.extent() == Terrain::size_of(board))
    }

    fn look_at(&self, side: &Side<'_>, changes: &Changes<'_>, plate: usize, cell: Cell) -> &'static Look {
        let Some(board) = side.moment.map() else { return Look::FLOOR };
        let floor =
            if board.floors > 1 { self.sheet.plates[plate].base / (board.rows() * board.grid.cols()) } else { 0 };
        let first = self.sheet.first_cell();
        let cell = board.in_grid(floor, cell.offset(first.row, first.col));
        changes.look_at(cell).unwrap_or_else(|| board.look_at(cell))
    }

    /// What lies on the unmarked cells of the board, and a dot for the piece that the slice holds fixed.
    fn draw_scenery(&self, canvas: &mut Canvas, side: &Side<'_>, plate: usize, visible: Rect) {
        let sheet = self.sheet;
        let scale = self.lens.scale;
        if !self.is_board(side) || scale < SCENERY_SCALE {
            return;
        }
        let changes = Changes::of(side);
        let xs = sheet.x.cells(visible.left(), visible.right());
        let ys = sheet.y.cells(visible.top(), visible.bottom());
        for (&(y, y_term), &(x, x_term)) in itertools::iproduct!(&ys, &xs) {
            let look = Terrain::bare(self.look_at(side, &changes, plate, Cell::new(y as i32, x as i32)));
            let is_flat = matches!(look.figure, Figure::Floor | Figure::Block);
            if !is_flat && side.moment.mark(sheet.plates[plate].base + y_term + x_term).is_none() {
                draw_look(canvas, look, self.at(plate, pos2(x + 0.5, y + 0.5)), scale * 0.9);
            }
        }
        if let Some(piece) = sheet.plates[plate].held {
            let first = sheet.first_cell();
            let centre = centre_of(piece.cell.offset(-first.row, -first.col));
            let terms = sheet.x.term_at(centre.x).zip(sheet.y.term_at(centre.y));
            let has_number = terms.is_some_and(|(x, y)| side.moment.is_marked(sheet.plates[plate].base + x + y));
            // It makes way for a number.
            let (at, radius) = if has_number { (centre - Vec2::splat(0.32), 0.13) } else { (centre, 0.24) };
            canvas.circle(self.at(plate, at), scale * radius, canvas.style.theme.color(piece.look.paint), Pen::NONE);
        }
    }

    /// The cell of the state just popped, if that is marked and has a cell on screen to itself.
    fn current_cell(&self, side: &Side<'_>) -> Option<u32> {
        let cell = side.recording.projection().cell(side.moment.current()?.state);
        (side.moment.mark(cell).is_some() && self.sheet.behind.is_none()).then_some(cell)
    }

    pub fn draw_current(&self, canvas: &mut Canvas, side: &Side<'_>, plate: usize) {
        let Some((own_plate, at)) = self.current_cell(side).and_then(|cell| self.sheet.locate(cell)) else { return };
        if own_plate == plate {
            let corners = self.corners(plate, Rect::from_min_size(at, Vec2::splat(1.0)));
            canvas.polygon(corners, canvas.style.theme.popped, Pen::NONE);
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas, plate: usize, visible: Rect) {
        let theme = canvas.style.theme;
        for (ruler, axis) in [(&self.sheet.x, 0), (&self.sheet.y, 1)] {
            let mut line_at = |position: f32, pen| {
                let mut ends = [visible.min, visible.max];
                ends[0][axis] = position;
                ends[1][axis] = position;
                canvas.line(ends.map(|end| self.at(plate, end)), pen);
            };
            // Lines through the gaps would tie the blocks together, unless they are of the gaps' colour.
            let color = if ruler.gap > 0.0 { theme.card } else { theme.line };
            let min_scale = if ruler.gap > 0.0 { NESTED_GRID_SCALE } else { GRID_SCALE };
            if self.cell_size().min_elem() >= min_scale {
                for (start, _) in ruler.cells(visible.min[axis], visible.max[axis]) {
                    line_at(start, Pen::new(1.0, color));
                }
            }
            if ruler.gap == 0.0 && ruler.pitch() * self.lens.scale > 8.0 {
                for block in 1..ruler.blocks.len() {
                    line_at(block as f32 * ruler.pitch(), Pen::new(1.0, theme.faint));
                }
            }
        }
    }

    /// Outlines the plate, or each of its blocks where they lie close together.
    fn draw_outlines(&self, canvas: &mut Canvas, plate: usize, visible: Rect) {
        let Sheet { x, y, .. } = self.sheet;
        let pen = Pen::new(1.0, canvas.style.theme.faint);
        if x.gap == 0.0 {
            canvas.polygon(self.corners(plate, visible), Color32::TRANSPARENT, pen);
        } else if x.gap < 1.0 {
            for (row, col) in itertools::iproduct!(0..y.blocks.len(), 0..x.blocks.len()) {
                let corner = pos2(col as f32 * x.pitch(), row as f32 * y.pitch());
                let block = Rect::from_min_size(corner, vec2(x.drawn as f32, y.drawn as f32));
                canvas.polygon(self.corners(plate, block), Color32::TRANSPARENT, pen);
            }
        }
    }

    pub fn draw_numbers(
        &self,
        canvas: &mut Canvas,
        side: &Side<'_>,
        shading: &Shading<'_>,
        plate: usize,
        visible: Rect,
    ) {
        let Some(size) = canvas.fitting_size(&shading.widest_number(self.sheet), self.cell_size()) else { return };
        let theme = canvas.style.theme;
        let base = self.sheet.plates[plate].base;
        let current = self.current_cell(side);
        let is_board = self.is_board(side);
        let changes = Changes::of(side);
        let xs = self.sheet.x.cells(visible.left(), visible.right());
        let ys = self.sheet.y.cells(visible.top(), visible.bottom());
        for (&(y, y_term), &(x, x_term)) in itertools::iproduct!(&ys, &xs) {
            let cell = base + y_term + x_term;
            let content = if self.sheet.behind.is_none() { side.content(cell) } else { None };
            let number = shading.number(self.sheet, cell);
            if content.is_none() && number.is_none() {
                continue;
            }
            let fill = if Some(cell) == current {
                theme.popped
            } else {
                shading.color(self.sheet, cell, theme.waiting, &|_| true)
            };
            let centre = self.at(plate, pos2(x + 0.5, y + 0.5));
            if let Some(content) = content {
                let look = is_board.then(|| self.look_at(side, &changes, plate, Cell::new(y as i32, x as i32)));
                let fill = look.map_or(fill, |look| over_wall(side, theme, fill, look));
                values::draw(canvas, Rect::from_center_size(centre, self.cell_size()), &content, size, fill);
            } else if let Some(number) = number {
                canvas.text(number, centre, Align2::CENTER_CENTER, size, theme.ink_on(fill));
            }
            if self.sheet.behind.is_none() && differs_from_other_search(side, cell) {
                let corner =
                    [(1.0, 0.0), (1.0, 0.42), (0.58, 0.0)].map(|(dx, dy)| self.at(plate, pos2(x + dx, y + dy)));
                canvas.polygon(corner, side.warning_color(theme), Pen::NONE);
            }
        }
    }
}

/// The term of the cell under each of `count` pixels of an image, from pixel `first` on. A pixel is `texel` cells long.
fn sampled_terms(ruler: &Ruler, first: f32, count: f32, texel: f32) -> Vec<Option<u32>> {
    let position = |index: u32| (first + index as f32) * texel + texel.min(1.0) / 2.0;
    (0..count as u32).map(|index| ruler.term_at(position(index))).collect()
}

/// The colour of a cell that would be `fill`, where the board has `look`.
fn over_wall(side: &Side<'_>, theme: &Theme, fill: Color32, look: &Look) -> Color32 {
    match fill {
        _ if look.figure != Figure::Block => fill,
        Color32::TRANSPARENT => theme.color(look.paint),
        _ if fill == theme.unreached && side.keeps_off_walls() => theme.color(look.paint),
        // A wall that can be broken is a cell like any other, so it is paler.
        _ if fill == theme.unreached => theme.color(look.paint).lerp_to_gamma(fill, 0.55),
        _ => fill,
    }
}

/// Whether the search beside this one has not marked the state that marked `cell` here, or not at the same depth.
pub(super) fn differs_from_other_search(side: &Side<'_>, cell: u32) -> bool {
    // Two searches that are being played need not be at the same move.
    let Some(other) = side.comparable_other().filter(|_| side.show.motion.is_none()) else { return false };
    let Some(entry) = side.moment.mark(cell).and_then(Mark::entry).map(|id| side.recording.entry(id)) else {
        return true;
    };
    let theirs = other.mark_for(entry.state).and_then(Mark::entry).map(|id| other.recording.entry(id));
    theirs.is_none_or(|theirs| theirs.state != entry.state || theirs.depth != entry.depth)
}
