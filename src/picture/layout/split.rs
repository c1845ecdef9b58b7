//! Shares the room between the board and visited, so that the cells of both are as large as they can be.

use emath::{Rect, Vec2, vec2};

use crate::picture::board::{MoveList, Terrain, floors};
use crate::picture::canvas::{Canvas, TypeScale, line_height};
use crate::picture::pane::Heading;
use crate::puzzle::{Axes, Map};

pub(super) const GAP: f32 = 8.0;
/// The size that is assumed where there is no board.
const ONE_CELL: Vec2 = Vec2::splat(1.0);

/// Two parts with a gap between them, side by side for `axis` 0 and one above the other for 1. The first is `length`
/// long. Neither is ever inside out.
pub(super) fn split(rect: Rect, axis: usize, length: f32) -> (Rect, Rect) {
    let (mut first, mut second) = (rect, rect);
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

/// What the two panes hold. It does not depend on the view or the pop, so that the panes stay where they are.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    /// In cells.
    board: Vec2,
    moves: usize,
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
    /// `map` is the board of a search with these `axes`, and `moves` is how many moves the board pane lists.
    pub fn new(map: Option<&Map>, axes: &Axes, moves: usize, sides: usize, size: TypeScale, is_editing: bool) -> Self {
        let area = map.map_or(1, |map| map.grid.area());
        let has_layers = axes.layer_axes().is_some();
        let copies = match area {
            _ if axes.is_set() => [12, 2][sides - 1],
            _ if !has_layers => 1,
            _ if !axes.is_pair() => axes.layers().min(4),
            ..=49 => 6 / sides as u32,
            50..=150 => 2,
            _ => 1,
        };
        let may_be_stacked = sides == 1 && has_layers && !axes.is_pair();
        Self {
            board: map.map_or(ONE_CELL, floors::extent),
            copy: if axes.is_line() { vec2(20.0, 3.0) } else { map.map_or(ONE_CELL, Terrain::size_of) },
            moves,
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
        let least = if self.size == TypeScale::ROOM { self.cells_outside_present(rect) } else { [0.0; 2] };
        // Side by side or one above the other, with the board taking from a fifth to two thirds.
        let splits = itertools::iproduct!(0..2, 16..=54).map(|(axis, eightieths)| {
            let (board, rest) = split(rect, axis, rect.size()[axis] * eightieths as f32 / 80.0);
            let visited = if self.sides == 1 { vec![rest] } else { self.halve_for_two_searches(rest).into() };
            // Where the cells come out the same, the more even split wins.
            let unevenness = (eightieths as f32 / 80.0 - 0.45).abs();
            (self.score(board, visited[0], least) * (1.0 - 0.02 * unevenness), board, visited)
        });
        let (_, board, visited) = splits.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are splits");
        (board, visited)
    }

    pub fn halve_for_two_searches(&self, rect: Rect) -> [Rect; 2] {
        let [beside, above] = [0, 1].map(|axis| halves(rect, axis));
        if self.visited_cell(beside[0]) > self.visited_cell(above[0]) { beside } else { above }
    }

    /// Present must not make one pane's cells larger at the other's cost, so it needs to know what they were.
    fn cells_outside_present(&self, rect: Rect) -> [f32; 2] {
        /// About what the desk's margins and bars take from each side.
        const CHROME: Vec2 = vec2(22.0, 32.0);
        let desk = Self { size: TypeScale::DESK, ..*self };
        let (board, visited) = desk.share(rect.shrink2(CHROME.min(rect.size() / 2.0)));
        [desk.board_cell(board).0, desk.visited_cell(visited[0])]
    }

    /// Cells that are not both larger than `least` count for half.
    fn score(&self, board: Rect, visited: Rect, least: [f32; 2]) -> f32 {
        let ((board_cell, has_list), visited_cell) = (self.board_cell(board), self.visited_cell(visited));
        // The board's cells should be larger than visited's by this factor: a class looks there first, and edits aim there.
        let cells = [board_cell / if self.is_editing { 2.0 } else { 1.3 }, visited_cell];
        // A soft minimum: the smaller cell counts most, but the other is not given away for nothing.
        let smaller = cells.iter().map(|cell| cell.clamp(0.01, 120.0).powi(-6)).sum::<f32>().powf(-1.0 / 6.0);
        let are_large_enough = board_cell >= least[0] + 0.3 && visited_cell >= least[1] + 0.7;
        smaller * if has_list { 1.0 } else { 0.7 } * if are_large_enough { 1.0 } else { 0.5 }
    }

    /// The size of the board's cells in `pane`, and whether the list of moves fits or is not needed.
    fn board_cell(&self, pane: Rect) -> (f32, bool) {
        let body = pane.size() - 2.0 * Canvas::PADDING - vec2(0.0, self.heading_if_compared());
        let (grid, list) = MoveList::split(self.size, Rect::from_min_size(pane.min, body), self.board, self.moves);
        let room = if self.is_editing { body } else { grid.size() } - Vec2::splat(self.size.small + 5.0);
        (self.cell_in(room, self.board + Vec2::splat(0.5)), list.is_some() || self.is_editing || self.moves == 0)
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
