//! Shares the room between the board and visited, so that the cells of both are as large as they can be.

use std::ops::RangeInclusive;

use emath::{Rect, Vec2, vec2};

use crate::picture::board::{Rim, floors, footer};
use crate::picture::canvas::{Canvas, TypeScale, line_height};
use crate::picture::pane::Heading;
use crate::puzzle::{Axes, Map};
use crate::scenario::View;

pub(super) const GAP: f32 = 8.0;
/// The axes along which a rectangle is split, as indices into a vector.
pub(crate) const X: usize = 0;
pub(crate) const Y: usize = 1;
/// The room is shared in so many steps, of which the board takes from a fifth to two thirds.
const STEPS: f32 = 80.0;
const BOARD_STEPS: RangeInclusive<u8> = 16..=54;
/// Where the cells come out the same, the split wins that gives the board about this share. The weight is small, so
/// that it only breaks ties.
const EVEN_SHARE: f32 = 0.45;
const UNEVENNESS_WEIGHT: f32 = 0.02;
/// The size that is assumed where there is no board.
const ONE_CELL: Vec2 = Vec2::splat(1.0);

/// Two parts with a gap between them, side by side along [`X`] and one above the other along [`Y`]. The first is
/// `length` long. Neither is ever inside out.
pub(super) fn split(rect: Rect, axis: usize, length: f32) -> (Rect, Rect) {
    let mut first = rect;
    let mut second = rect;
    first.max[axis] = (rect.min[axis] + length).round().min(rect.max[axis]).max(rect.min[axis]);
    second.min[axis] = (first.max[axis] + GAP).min(rect.max[axis]);
    (first, second)
}

/// As [`split`], with the second part `length` long.
pub(crate) fn split_off(rect: Rect, axis: usize, length: f32) -> (Rect, Rect) {
    split(rect, axis, rect.size()[axis] - length - GAP)
}

pub(super) fn halves(rect: Rect, axis: usize) -> [Rect; 2] {
    split(rect, axis, (rect.size()[axis] - GAP) / 2.0).into()
}

pub(super) fn longer_axis(rect: Rect) -> usize {
    if rect.height() > rect.width() { Y } else { X }
}

/// The sizes of the cells in both panes, in pixels.
#[derive(Clone, Copy, Default)]
struct CellSizes {
    board: f32,
    visited: f32,
}

/// What the two panes hold. It does not depend on the pop, and hardly on the view, so that the panes stay where they are.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    /// In cells.
    board: Vec2,
    /// How many copies of the board visited should have room for.
    copies: usize,
    /// The size of each, in cells.
    copy: Vec2,
    sides: usize,
    size: TypeScale,
    is_line: bool,
    may_be_stacked: bool,
    pub has_board: bool,
    pub is_editing: bool,
}

impl Contents {
    /// `map` is the board of a search with these `axes`.
    pub fn new(map: Option<&Map>, axes: &Axes, view: View, sides: usize, size: TypeScale, is_editing: bool) -> Self {
        /// The gaps between the small boards of the nested view take this much more room.
        const NESTED_SPREAD: f32 = 1.15;
        let inside = map.map_or(ONE_CELL, |map| Rim::of(map, axes.is_pair() && !is_editing).size());
        let area = (inside.x * inside.y) as u32;
        let is_nested = view == View::Nested && axes.is_pair() && area <= 49;
        let has_layers = axes.layer_axes().is_some();
        let copies = match area {
            _ if axes.is_set() && sides == 1 => 12,
            _ if axes.is_set() => 2,
            _ if !has_layers || is_nested => 1,
            _ if !axes.is_pair() => axes.layers().min(4),
            ..=49 => 6 / sides as u32,
            50..=150 => 2,
            _ => 1,
        };
        let may_be_stacked = sides == 1 && has_layers && !axes.is_pair();
        Self {
            board: if axes.is_pair() { inside } else { map.map_or(ONE_CELL, floors::extent) },
            copy: match inside {
                _ if axes.is_line() => vec2(20.0, 3.0),
                _ if is_nested => inside * inside * NESTED_SPREAD,
                _ => inside,
            },
            copies: copies as usize,
            sides,
            size,
            is_line: axes.is_line(),
            may_be_stacked,
            has_board: map.is_some(),
            is_editing,
        }
    }

    /// The board's pane, and one for each search's visited.
    pub fn share(&self, rect: Rect) -> (Rect, Vec<Rect>) {
        let least = if self.size == TypeScale::ROOM { self.cells_outside_present(rect) } else { CellSizes::default() };
        let mut splits = Vec::new();
        for (axis, step) in itertools::iproduct!([X, Y], BOARD_STEPS) {
            let (board, rest) = split(rect, axis, rect.size()[axis] * step as f32 / STEPS);
            let visited = if self.sides == 1 { vec![rest] } else { self.halve_for_two_searches(rest).into() };
            let unevenness = (step as f32 / STEPS - EVEN_SHARE).abs();
            let score = self.score(board, visited[0], least) * (1.0 - UNEVENNESS_WEIGHT * unevenness);
            splits.push((score, board, visited));
        }
        let best = splits.into_iter().max_by(|(a, ..), (b, ..)| a.total_cmp(b));
        let (_, board, visited) = best.expect("there are splits");
        (board, visited)
    }

    pub fn halve_for_two_searches(&self, rect: Rect) -> [Rect; 2] {
        let beside = halves(rect, X);
        let above = halves(rect, Y);
        if self.visited_cell(beside[0]) > self.visited_cell(above[0]) { beside } else { above }
    }

    /// Present must not make one pane's cells larger at the other's cost, so it needs to know what they were.
    fn cells_outside_present(&self, rect: Rect) -> CellSizes {
        /// About what the desk's margins and bars take from each side.
        const CHROME: Vec2 = vec2(22.0, 32.0);
        let desk = Self { size: TypeScale::DESK, ..*self };
        let (board, visited) = desk.share(rect.shrink2(CHROME.min(rect.size() / 2.0)));
        CellSizes { board: desk.board_cell(board), visited: desk.visited_cell(visited[0]) }
    }

    /// How good a split is. It is about the size of the smaller cells, less for what the split gives up.
    fn score(&self, board: Rect, visited: Rect, least: CellSizes) -> f32 {
        /// The board's cells should be larger than visited's by this factor, since a class looks there first.
        const BOARD_FACTOR: f32 = 1.3;
        /// In the editor they should be larger still, since they are aimed at.
        const EDITED_BOARD_FACTOR: f32 = 2.0;
        /// A split whose cells are not both larger than `least` is a last resort.
        const TOO_SMALL: f32 = 0.5;

        let board_cell = self.board_cell(board);
        let visited_cell = self.visited_cell(visited);
        let factor = if self.is_editing { EDITED_BOARD_FACTOR } else { BOARD_FACTOR };
        let mut score = soft_minimum([board_cell / factor, visited_cell]);
        let are_large_enough = board_cell >= least.board + 0.3 && visited_cell >= least.visited + 0.7;
        if !are_large_enough {
            score *= TOO_SMALL;
        }
        score
    }

    /// The size of the board's cells in `pane`.
    fn board_cell(&self, pane: Rect) -> f32 {
        let body = pane.size() - 2.0 * Canvas::PADDING - vec2(0.0, self.heading_if_compared());
        let (grid, _) = footer::split(self.size, Rect::from_min_size(pane.min, body));
        let room = if self.is_editing { body } else { grid.size() } - Vec2::splat(self.size.small + 5.0);
        self.cell_in(room, self.board + Vec2::splat(0.5))
    }

    /// A number line is best in one row, but it can wrap.
    fn cell_in(&self, room: Vec2, cells: Vec2) -> f32 {
        let wrapped = (room / vec2(cells.x / 3.0, cells.y * 3.0)).min_elem() * 0.6;
        (room / cells).min_elem().max(if self.is_line { wrapped } else { 0.0 })
    }

    fn heading_if_compared(&self) -> f32 {
        if self.sides == 1 { 0.0 } else { Heading::height(self.size) }
    }

    fn visited_cell(&self, pane: Rect) -> f32 {
        let line = line_height(self.size.small);
        let room = pane.size() - 2.0 * Canvas::PADDING - vec2(0.0, Heading::height(self.size) + 2.0 * line);
        let in_columns = |columns: usize| {
            let grid = vec2(columns as f32, self.copies.div_ceil(columns) as f32);
            self.cell_in(room / grid - vec2(self.size.small * 1.1, line + 5.0), self.copy)
        };
        // Its heading needs some width, however narrow the board is.
        let heading = (pane.width() / (self.size.small * 24.0)).min(1.0);
        let side_by_side = (1..=self.copies).map(in_columns).fold(0.0, f32::max);
        // A stack leans by half its height, and has its labels, about seven ems wide, at its left.
        let stacked = (room.x - self.size.small * 7.0) / (self.copy.x + self.copy.y / 2.0);
        heading * if self.may_be_stacked { side_by_side.min(stacked.max(side_by_side * 0.7)) } else { side_by_side }
    }
}

/// The smaller size counts most, but the other is not given away for nothing.
fn soft_minimum(cells: [f32; 2]) -> f32 {
    cells.iter().map(|cell| cell.clamp(0.01, 120.0).powi(-6)).sum::<f32>().powf(-1.0 / 6.0)
}
