//! Visited drawn on the board itself: each cell in the colour of its ring, with its depth and an arrow to its parent.

use ecolor::Color32;
use emath::{Align2, Rect, Vec2};

use super::pieces::{Sprite, centre_of, draw_look};
use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Pane, Pen, Theme, font};
use crate::picture::motion::Beat;
use crate::picture::pane::{Side, values};
use crate::puzzle::{Cell, Figure, Look, StateId};
use crate::search::{Entry, Mark};

/// A ring thinner than this many pixels would shimmer, so several depths share a colour.
const MIN_RING_PIXELS: f32 = 9.0;
/// In smaller cells an arrow would be a speck.
const ARROW_SCALE: f32 = 20.0;
/// In smaller cells an arrow is only its head, since its shaft would be taken for the minus of the number.
const SHAFT_SCALE: f32 = 48.0;

/// The cell of visited for a cell of the board. A program's array may be smaller than its board.
fn visited_cell(side: &Side<'_>, cell: Cell) -> Option<u32> {
    let kept = side.recording.projection().axes();
    let values = [cell.row.into(), cell.col.into(), 0];
    kept.id(&values[..kept.fields().len()])
}

pub(super) fn mark_on(side: &Side<'_>, cell: Cell) -> Option<Mark> {
    let mark = side.moment.mark(visited_cell(side, cell)?)?;
    mark.entry().is_none_or(|id| side.has_landed(id)).then_some(mark)
}

/// The colour of a cell that is marked.
pub(super) fn fill(theme: &Theme, side: &Side<'_>, scale: f32, cell: Cell) -> Option<Color32> {
    let mark = mark_on(side, cell)?;
    let Some(entry) = mark.entry().map(|id| side.recording.entry(id)) else { return Some(theme.faint) };
    let axes = side.recording.axes();
    let is_waiting = matches!(mark, Mark::Waiting(_));
    Some(match axes.fronts().get(axes.front_of(entry.state)) {
        _ if side.moment.current().is_some_and(|current| current.state == entry.state) => theme.popped,
        Some(front) => theme.tint(front.paint, if is_waiting { Theme::WAITING_TINT } else { Theme::DONE_TINT }),
        None if is_waiting => theme.waiting,
        None => {
            let ring = entry.depth / (MIN_RING_PIXELS / scale).ceil() as u32;
            theme.rings[ring as usize % theme.rings.len()]
        }
    })
}

/// Draws the numbers and the arrows, over the `pieces`. `look_at` is what stands on each cell.
pub(super) fn draw(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    pieces: &[Sprite],
    look_at: impl Fn(Cell) -> &'static Look,
) {
    let theme = canvas.style.theme;
    let scale = terrain.lens.scale;
    let deepest = side.moment.queued().checked_sub(1).map_or(0, |newest| side.recording.entry(newest).depth);
    let widest = side.widest_value().unwrap_or_else(|| font::widest_like(deepest.into()));
    let room = Vec2::splat(scale * if has_arrows(scale) { 0.8 } else { 1.0 });
    let size = canvas.fitting_size(&widest, room);
    if size.is_none() && !has_arrows(scale) {
        return;
    }
    let goals = side.recording.world().goals();
    let (rows, cols) = terrain.visible();
    for cell in itertools::iproduct!(rows, cols).map(|(row, col)| Cell::new(row, col)) {
        let Some(fill) = fill(theme, side, scale, cell) else { continue };
        let piece = pieces.iter().find(|piece| piece.centre.distance(centre_of(cell)) < 0.25);
        let look = goals.iter().find(|goal| goal.cell == cell).map_or_else(|| look_at(cell), |goal| goal.look);
        match piece {
            None if !matches!(look.figure, Figure::Floor | Figure::Block) => {
                draw_look(canvas, look, terrain.at(centre_of(cell) - Vec2::splat(0.29)), scale * 0.36);
            }
            // The number needs a plain ground.
            Some(piece) if piece.look.figure == Figure::Flame => {
                canvas.circle(terrain.at(piece.centre), scale * 0.34, theme.color(piece.look.paint), Pen::NONE);
            }
            _ => {}
        }
        draw_cell(canvas, terrain, side, cell, size, piece.map_or(fill, |piece| theme.color(piece.look.paint)));
    }
}

/// Whether cells of this `scale` have room for their arrows.
pub(crate) fn has_arrows(scale: f32) -> bool {
    scale >= ARROW_SCALE
}

/// `size` is that of the number, if there is room for one.
fn draw_cell(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    cell: Cell,
    size: Option<f32>,
    ground: Color32,
) {
    let rect = terrain.cell_rect(cell);
    let entry = mark_on(side, cell).and_then(Mark::entry).map(|id| side.recording.entry(id));
    if let Some(entry) = entry {
        draw_arrow_to_parent(canvas, terrain, side, entry, cell);
    }
    let Some(size) = size else { return };
    if let Some(content) = visited_cell(side, cell).and_then(|cell| side.content(cell)) {
        values::draw(canvas, rect, &content, size, ground);
    } else if !side.shows_values() {
        let number = entry.map_or("×".to_owned(), |entry| entry.depth.to_string());
        canvas.text(number, rect.center(), Align2::CENTER_CENTER, size, canvas.style.theme.ink_on(ground));
    }
}

/// A small arrow at the edge of the cell, on the side that its state came from.
fn draw_arrow_to_parent(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, entry: Entry, cell: Cell) {
    let scale = terrain.lens.scale;
    let Some(parent) = side.recording.parent(entry.id).filter(|_| has_arrows(scale)) else { return };
    let Some(parent) = cell_of(side, parent.state).filter(|&parent| parent != cell) else { return };
    let way = (centre_of(parent) - centre_of(cell)).normalized();
    let centre = terrain.at(centre_of(cell));
    let theme = canvas.style.theme;
    // It stays within its cell, since the next would be painted over it.
    let [tail, tip] = [0.29, 0.5].map(|share| centre + way * share * scale);
    let head = (scale * 0.11).max(4.0);
    let base = tip - way * head;
    let wing = way.rot90() * head * 0.7;
    let color =
        if side.moment.just_queued().contains(&entry.id) { theme.queued } else { theme.ink.gamma_multiply(0.7) };
    if scale >= SHAFT_SCALE {
        canvas.line([tail, base], Pen::new((scale * 0.035).max(1.5), color));
    }
    canvas.polygon([tip, base - wing, base + wing], color, Pen::NONE);
}

fn cell_of(side: &Side<'_>, state: StateId) -> Option<Cell> {
    side.recording.world().pieces(state).first().map(|piece| piece.cell)
}

/// Frames what this pop has queued, the mark that stops a move, and a state that is in error.
pub(super) fn draw_frames(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    /// A whole board of states may be queued at once, and framing them all would hold up a frame.
    const MAX_FRAMES: usize = 200;
    let theme = canvas.style.theme;
    let width = (terrain.lens.scale * 0.05).clamp(1.5, 4.0);
    let rect_of = |state| cell_of(side, state).map(|cell| terrain.cell_rect(cell));
    let landed = side.moment.just_queued().filter(|&id| side.has_landed(id));
    for rect in landed.take(MAX_FRAMES).filter_map(|id| rect_of(side.moment.state_of(id))) {
        canvas.outline(rect.shrink(width / 2.0), 0.0, Pen::new(width, theme.queued));
    }
    if let Some(rect) = side.error_state.and_then(rect_of) {
        canvas.frame(rect.shrink(width), Pen::new(width, side.warning_color(theme)));
    }
    let Some(rect) = side.featured_state().and_then(rect_of) else { return };
    if side.is_meeting_mark() {
        light_mark(canvas, rect, side.share_of(Beat::Meet));
    }
    canvas.add_stop(side.index, Pane::Visited, rect);
}

/// Lights the mark that stops a move. On the way to a `share` of 1 its frame swells once.
pub(crate) fn light_mark(canvas: &mut Canvas, cell: Rect, share: f32) {
    let swell = (share * std::f32::consts::PI).sin().max(0.0);
    let width = (cell.height() * 0.07).clamp(2.0, 4.0);
    canvas.frame(cell.expand(swell * 7.0), Pen::new(width + 2.0 * swell, canvas.style.theme.muted));
}
