//! Where each cell of the array lies on a flat page.
//!
//! A sheet is some plates that share two rulers. The cell at (x, y) of a plate is
//! `base + x's term + y's term`, which holds for layers, slices, nested grids and the matrix alike.

use std::ops::Range;

use ecolor::Color32;
use emath::{Pos2, Vec2, pos2, vec2};

use crate::picture::board::Rim;
use crate::picture::pane::Spans;
use crate::puzzle::{Axes, Cell, Piece};

/// One axis of the array, or several that lie next to each other in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct AxisRun {
    pub len: u32,
    pub stride: u32,
}

impl AxisRun {
    pub const NONE: Self = Self { len: 1, stride: 1 };

    /// Some neighbouring axes of the array, taken as one.
    pub fn of(kept: &Axes, axes: Range<usize>) -> Self {
        let stride = axes.clone().last().map_or(1, |last| kept.stride(last));
        Self { len: kept.fields()[axes].iter().map(|field| field.len as u32).product(), stride }
    }

    pub fn value_in(self, cell: u32) -> u32 {
        cell / self.stride % self.len
    }
}

/// One direction of a plate: blocks along `outer`, `gap` cells apart, each with the cells of `inner`.
#[derive(Clone, Debug)]
pub(super) struct Ruler {
    pub outer: AxisRun,
    /// Empty if there are no blocks.
    pub outer_name: String,
    pub inner: AxisRun,
    /// How many of the cells of `inner` are drawn.
    pub drawn: u32,
    pub gap: f32,
    /// How many values at the start of `inner` are left out, for a wall that is drawn thin.
    pub first: u32,
    /// The values of `outer` that are drawn.
    pub blocks: Range<u32>,
    /// The colours of the pieces that `outer` and `inner` belong to, if there are two.
    pub outer_color: Option<Color32>,
    pub inner_color: Option<Color32>,
}

impl Ruler {
    pub fn plain(inner: AxisRun) -> Self {
        Self {
            outer: AxisRun::NONE,
            outer_name: String::new(),
            inner,
            drawn: inner.len,
            gap: 0.0,
            first: 0,
            blocks: 0..1,
            outer_color: None,
            inner_color: None,
        }
    }

    /// Leaves out all but these values of its axes.
    pub fn crop(&mut self, outer: &Range<u32>, inner: &Range<u32>) {
        self.first = inner.start;
        self.drawn = inner.len() as u32;
        if self.has_blocks() {
            self.blocks = outer.clone();
        }
    }

    pub fn has_blocks(&self) -> bool {
        !self.outer_name.is_empty()
    }

    pub fn pitch(&self) -> f32 {
        self.drawn as f32 + self.gap
    }

    pub fn extent(&self) -> f32 {
        self.blocks.len() as f32 * self.pitch() - self.gap
    }

    /// What the cell at `position` adds to the index into the array. `None` in a gap and off the ends.
    pub fn term_at(&self, position: f32) -> Option<u32> {
        let block = (position / self.pitch()).floor();
        let along = (position - block * self.pitch()) as u32;
        let is_cell = position >= 0.0 && (block as usize) < self.blocks.len() && along < self.drawn;
        is_cell.then(|| self.term(block as u32, along))
    }

    fn term(&self, block: u32, along: u32) -> u32 {
        (self.blocks.start + block) * self.outer.stride + (self.first + along) * self.inner.stride
    }

    /// Where a cell starts, and its term. `None` if it is left out.
    fn locate(&self, cell: u32) -> Option<(f32, u32)> {
        let block = self.outer.value_in(cell).checked_sub(self.blocks.start)?;
        let along = self.inner.value_in(cell).checked_sub(self.first)?;
        let is_drawn = (block as usize) < self.blocks.len() && along < self.drawn;
        is_drawn.then(|| (block as f32 * self.pitch() + along as f32, self.term(block, along)))
    }

    /// The start and the term of each cell that touches `from..to`.
    pub fn cells(&self, from: f32, to: f32) -> Vec<(f32, u32)> {
        let blocks = (from / self.pitch()) as u32..((to / self.pitch()) as u32 + 1).min(self.blocks.len() as u32);
        let of_block = |block: u32| {
            let start = block as f32 * self.pitch();
            let along = (from - start) as u32..((to - start).ceil() as u32).min(self.drawn);
            along.map(move |along| (start + along as f32, self.term(block, along)))
        };
        blocks.flat_map(of_block).collect()
    }
}

/// One grid of cells, such as a layer. `base` is the index in the array of its top left cell.
pub(super) struct Plate {
    pub base: u32,
    pub origin: Pos2,
    /// The longest that fits is shown.
    pub labels: Vec<Spans>,
    /// The piece that stays put throughout a slice.
    pub held: Option<Piece>,
    pub emblem: Option<Emblem>,
}

/// The title of a layer that is one way for a piece to lie.
pub(super) struct Emblem {
    pub piece: Piece,
    /// The layer's index, and the name of that way.
    pub lines: [String; 2],
}

impl Plate {
    pub fn new(base: u32, labels: Vec<Spans>) -> Self {
        Self { base, origin: Pos2::ZERO, labels, held: None, emblem: None }
    }
}

pub(super) struct Sheet {
    pub x: Ruler,
    pub y: Ruler,
    /// The axes that are summed into each cell on screen.
    pub behind: Option<AxisRun>,
    /// In order of `base`.
    pub plates: Vec<Plate>,
    /// One step down a plate, in the world. Slanted for a stack seen from the side.
    pub down: Vec2,
    pub world: Vec2,
    /// At the left of each plate, and not over it.
    pub has_labels_beside: bool,
    /// Each plate is drawn as a board, with its doors, keys and holes, and the current one is framed.
    pub is_sliced: bool,
    /// For the array of two pieces: the part of the board that each plate or block shows.
    pub rim: Option<Rim>,
}

impl Sheet {
    /// Of one plate, with no label.
    pub fn new(x: Ruler, y: Ruler) -> Self {
        let plates = vec![Plate::new(0, Vec::new())];
        let world = vec2(x.extent(), y.extent());
        Self { world, x, y, behind: None, plates, down: Vec2::Y, has_labels_beside: false, is_sliced: false, rim: None }
    }

    /// Leaves out the walls of the rim, which are then drawn thin. Call it before the plates are placed.
    pub fn cropped(mut self, rim: Rim) -> Self {
        self.x.crop(&rim.cols, &rim.cols);
        self.y.crop(&rim.rows, &rim.rows);
        let padding = Vec2::splat(self.padding());
        self.world = self.extent() + 2.0 * padding;
        for plate in &mut self.plates {
            plate.origin = padding.to_pos2();
        }
        Self { rim: Some(rim), ..self }
    }

    /// The room round a board of boards, in cells, for half a gap and the outer walls.
    pub fn padding(&self) -> f32 {
        self.x.gap * 0.8
    }

    /// The cell of the board that is drawn in the corner of a plate.
    pub fn first_cell(&self) -> Cell {
        Cell::new(self.y.first as i32, self.x.first as i32)
    }

    pub fn flat(across: AxisRun, down: AxisRun) -> Self {
        Self::new(Ruler::plain(across), Ruler::plain(down))
    }

    pub fn has_room_for_one_plate(&self) -> bool {
        (self.world - self.extent()).max_elem() < 1.0
    }

    pub fn is_slanted(&self) -> bool {
        self.down != Vec2::Y
    }

    pub fn extent(&self) -> Vec2 {
        vec2(self.x.extent(), self.y.extent())
    }

    pub fn world_from_plate(&self, plate: usize, at: Pos2) -> Pos2 {
        self.plates[plate].origin + Vec2::X * at.x + self.down * at.y
    }

    pub fn plate_from_world(&self, plate: usize, world: Pos2) -> Pos2 {
        let offset = world - self.plates[plate].origin;
        let y = offset.y / self.down.y;
        pos2(offset.x - y * self.down.x, y)
    }

    /// The plate that shows `cell`, and the cell's corner on it.
    pub fn locate(&self, cell: u32) -> Option<(usize, Pos2)> {
        let (x, x_term) = self.x.locate(cell)?;
        let (y, y_term) = self.y.locate(cell)?;
        let summed = self.behind.map_or(0, |run| run.value_in(cell) * run.stride);
        let plate = self.plates.binary_search_by_key(&(cell - x_term - y_term - summed), |plate| plate.base).ok()?;
        Some((plate, pos2(x, y)))
    }

    pub fn cells_behind(&self, cell: u32) -> impl Iterator<Item = u32> + Clone + use<> {
        let run = self.behind.unwrap_or(AxisRun::NONE);
        (0..run.len).map(move |along| cell + along * run.stride)
    }
}
