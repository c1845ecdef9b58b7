//! The board pane of a puzzle on a number line: the start, the goal, the current place and where its moves lead.

use std::collections::BTreeSet;

use emath::{Rect, Vec2, pos2};

use super::line::NumberLine;
use super::pieces::{Sprite, draw_ghost, draw_look};
use crate::picture::canvas::{Canvas, Pane, Pen, Pointed};
use crate::picture::motion::Beat;
use crate::picture::pane::Side;
use crate::puzzle::{Cell, Map, Puzzle, StateId};

/// A line no longer than this is drawn whole.
const SHORT_LINE: u32 = 40;

/// `other` is the state that the other search has just popped.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, other: Option<StateId>) {
    let Some(puzzle) = side.recording.puzzle() else { return };
    let theme = canvas.style.theme;
    let is_editing = side.show.is_editing;
    let Some(ends) = puzzle.board().ends() else { return };
    let &[start, goal] = puzzle.board().format().things() else { return };
    let here = if let Some(route) = side.route()
        && let Some(replayed) = route.replayed
    {
        route.states[(replayed as usize).min(route.states.len() - 1)]
    } else if !is_editing && let Some(state) = side.shown() {
        state
    } else {
        ends[0].col as u32
    };

    let mut places = places_to_show(side, puzzle, ends, other);
    places.insert(here);
    let places = places.into_iter().filter(|&place| place < puzzle.axes().id_count());
    let line = NumberLine::new(canvas, rect, places, here);

    line.draw(canvas);
    for (_, cell) in line.cells() {
        canvas.rect(cell, Canvas::LINE_CELL_RADIUS, theme.unreached, Pen::new(1.0, theme.faint));
    }
    let ghost = |canvas: &mut Canvas, place: u32, color| {
        if let Some(cell) = line.rect_of(place as i32) {
            draw_ghost(canvas, Sprite::of(puzzle, place)[0], [cell.center(); 2], line.cell, color);
        }
    };
    ghost(canvas, ends[0].col as u32, theme.color(start.look.paint).gamma_multiply(0.5));
    for (place, look) in [(ends[1].col, goal.look), (here as i32, start.look)] {
        if let Some(cell) = line.rect_of(place) {
            draw_look(canvas, look, cell.center(), line.cell);
        }
    }
    if let Some(place) = other {
        ghost(canvas, place, theme.muted);
    }
    if let Some(place) = side.lit() {
        ghost(canvas, place, theme.ink);
    }
    match (side.route(), side.show.pointed) {
        (Some(route), _) => line.draw_path(canvas, route.drawn_states()),
        (None, Some(Pointed::Cell(cell))) if is_editing => {
            if let Some(rect) = line.rect_of(cell.col) {
                canvas.outline(rect, Canvas::LINE_CELL_RADIUS, Pen::new(2.0, theme.ink));
            }
        }
        (None, _) if is_editing => {}
        (None, _) => line.draw_moves(canvas, side),
    }
    line.draw_named(canvas, side);
    let ends = side.featured_state().and_then(|state| line.rect_of(here as i32).zip(line.rect_of(state as i32)));
    if let Some((from, to)) = ends {
        let at = from.center().lerp(to.center(), side.share_of(Beat::Try));
        let color = side.featured_attempt().map_or(theme.queued, |attempt| side.color_of(theme, attempt.outcome));
        draw_ghost(canvas, Sprite::of(puzzle, here)[0], [at; 2], line.cell, color);
        canvas.add_stop(side.index, Pane::Board, to);
    }
    if let Some(place) = line.pointed(canvas) {
        canvas.pointed =
            Some(if is_editing { Pointed::Cell(Cell::new(0, place as i32)) } else { side.spot(place, None) });
    }
}

/// The places around both ends, and those that the path or this pop's moves touch.
fn places_to_show(side: &Side<'_>, puzzle: &Puzzle, ends: [Cell; 2], other: Option<StateId>) -> BTreeSet<u32> {
    let is_editing = side.show.is_editing;
    let cols = puzzle.board().grid.cols();
    // The editor has room to drag an end further out.
    let reach = if is_editing { 4 } else { 1 };
    let len = if is_editing { (cols + 2).next_multiple_of(20) } else { cols };
    let around = |place: u32| place.saturating_sub(reach)..=place + reach;
    let mut places: BTreeSet<u32> = if len <= SHORT_LINE {
        (0..len).collect()
    } else {
        ends.iter().flat_map(|end| around(end.col as u32)).collect()
    };

    if let Some(route) = side.route() {
        places.extend(route.drawn_states().iter().rev().take(SHORT_LINE as usize));
    } else if !is_editing {
        // All of the pop's moves count while it is played, so that the line keeps still.
        let played = side.show.motion.map(|motion| side.recording.at(motion.to));
        places.extend(
            played.as_ref().unwrap_or(&side.moment).attempts().iter().filter_map(|tried| tried.outcome.state()),
        );
        places.extend(side.emphasis.all_states());
        places.extend(other);
    }
    places
}

/// Draws the two ends on a bare line.
pub(super) fn thumbnail(canvas: &mut Canvas, rect: Rect, board: &Map) {
    let Some(ends) = board.line_ends else { return };
    let [_floor, things @ ..] = board.symbols else { return };
    let size = rect.size().min_elem() * 0.3;
    canvas.line([rect.left_center(), rect.right_center()], Pen::new(2.0, canvas.style.theme.faint));
    let inner = rect.shrink2(Vec2::X * size / 2.0);
    for (end, symbol) in ends.iter().zip(things).rev() {
        let at = pos2(inner.left() + inner.width() * end.col as f32 / board.grid.cols() as f32, rect.center().y);
        canvas.fill(Rect::from_center_size(at, Vec2::splat(size * 0.8)), size * 0.3, canvas.style.theme.card);
        draw_look(canvas, symbol.look, at, size);
    }
}
