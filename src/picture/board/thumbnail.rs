//! A small picture of the board, for a card, a node of the tree or a menu.

use emath::Rect;

use super::line_board;
use super::live_board::Changes;
use super::pieces::{Sprite, is_one_of_many};
use super::rim::Rim;
use super::terrain::Terrain;
use crate::picture::canvas::{Camera, Canvas};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Look, Map, StateId, World};

/// In cells of fewer pixels than this a lone piece is lost, so the picture moves in to [`CLOSE_UP_SCALE`].
const MIN_SCALE: f32 = 3.0;
const CLOSE_UP_SCALE: f32 = 6.0;

/// Draws a small board with `state` on it. Of a large board, it draws only the part around a lone piece.
pub(crate) fn draw_thumbnail(canvas: &mut Canvas, rect: Rect, world: &dyn World, state: Option<StateId>) {
    if let Some(map) = world.map() {
        draw(canvas, rect, world, map, &Changes::default(), state);
    }
}

/// Draws `state` on the board as it is at this moment. A watched program may change it, or have one for each search.
pub(crate) fn draw_current_thumbnail(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, state: StateId) {
    if let Some(map) = side.moment.map() {
        draw(canvas, rect, side.recording.world(), map, &Changes::of(side), Some(state));
    }
}

fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    world: &dyn World,
    board: &Map,
    changes: &Changes<'_>,
    state: Option<StateId>,
) {
    if rect.size().min_elem() < 4.0 {
        return;
    }
    if board.is_line() {
        return line_board::thumbnail(canvas, rect, board);
    }

    let pieces = state.map_or_else(Vec::new, |state| Sprite::of(world, state));
    let focus = Sprite::focus(&pieces);
    let size = Terrain::size_of(board);
    let mut lens = Camera::default().lens(rect, size, focus, 0.0);
    if pieces.len() == 1 && lens.scale < MIN_SCALE {
        lens = lens.zoomed(CLOSE_UP_SCALE / lens.scale, None).lens(rect, size, focus, 0.0);
    }

    let floor = pieces.first().map_or(0, |piece| piece.floor);
    let terrain = Terrain { board, floor, lens, margin: 0.0, walls: Rim::whole(board) };
    let is_one_of_many = is_one_of_many(world);
    canvas.clipped(rect.expand(1.0), |canvas| {
        terrain.draw(canvas, |cell, look| {
            let look = changes.look_at(cell).unwrap_or(look);
            match state {
                None => look,
                Some(_) if is_one_of_many && look.figure != Figure::Block => Look::FLOOR,
                Some(_) => Terrain::bare(look),
            }
        });
        if state.is_some() {
            terrain.draw_pieces(canvas, &Sprite::all(&world.goals()));
        }
        terrain.draw_pieces(canvas, &pieces);
    });
}
