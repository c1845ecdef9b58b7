//! Shares the board pane between the floors of a board.

use emath::{Rect, Vec2, vec2};

use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Lens, Style, line_height};
use crate::puzzle::Map;
use crate::text::t;

/// The current floor, and those that its moves reach.
const USUAL_FLOORS: u32 = 3;
/// The editor shows more floors at once, since any of them may be edited next.
const EDITED_FLOORS: u32 = 9;

/// The room that the board would like, in cells.
pub(crate) fn extent(board: &Map) -> Vec2 {
    let cells = Terrain::size_of(board);
    let floors = board.floors.min(USUAL_FLOORS) as f32;
    if board.is_line() {
        vec2(20.0, 1.6)
    } else if board.floors > 1 {
        // Each floor has its own name and coordinates too.
        vec2((cells.x + 0.8) * floors - 0.8, cells.y + 0.5)
    } else {
        cells
    }
}

/// Names the floors that are shown, and returns the room for each. They are `current` and its neighbours, or in the
/// editor the page that holds it.
pub(super) fn lay_out(
    canvas: &mut Canvas,
    rect: Rect,
    board: &Map,
    current: u32,
    is_editing: bool,
) -> Vec<(u32, Rect)> {
    if board.floors == 1 && !board.names_floors {
        return vec![(0, rect)];
    }
    let Style { theme, lang, size } = canvas.style;
    let name_height = line_height(size.small);
    let cells = Terrain::size_of(board) + Vec2::splat(0.5);
    let margin = Terrain::coordinates_room(canvas, board) + vec2(0.0, name_height);
    let scale = |shape: Vec2| ((rect.size() / shape - margin) / cells).min_elem();
    let best_shape = |count: u32| {
        let shapes = (1..=count).rev().map(|columns| vec2(columns as f32, count.div_ceil(columns) as f32));
        shapes.max_by(|a, b| scale(*a).total_cmp(&scale(*b))).expect("there is a floor")
    };
    let most = board.floors.min(if is_editing { EDITED_FLOORS } else { USUAL_FLOORS });
    let count = (1..=most).rev().find(|&count| scale(best_shape(count)) >= size.cell).unwrap_or(1);
    let first =
        if is_editing { current / count * count } else { current.saturating_sub(count / 2).min(board.floors - count) };

    let shape = best_shape(count);
    let least_room = if count == 1 { rect.size() } else { Vec2::ZERO };
    let room = (cells * scale(shape).clamp(0.0, Lens::MAX_SCALE) + margin).max(least_room);
    let corner = rect.center() - room * shape / 2.0;
    let mut rooms = Vec::new();
    for (index, floor) in (0_u32..).zip(first..board.floors.min(first + count)) {
        // A higher floor is higher on the screen.
        let at = vec2((index % shape.x as u32) as f32, shape.y - 1.0 - (index / shape.x as u32) as f32);
        let whole = Rect::from_min_size(corner + at * room, room);
        let (name, rest) = whole.split_top_bottom_at_y(whole.top() + name_height);
        let color = if floor == current && !is_editing { theme.ink } else { theme.muted };
        canvas.label(&t!(lang, "floor-name", floor), name.with_min_x(name.left() + margin.x + 6.0), size.small, color);
        rooms.push((floor, rest));
    }
    rooms
}
