//! The board pane: the current state on the grid, and the move being tried.

use emath::{Pos2, Rect, Vec2, vec2};

use super::moves::MoveList;
use super::pieces::Sprite;
use super::side::Side;
use super::terrain::Terrain;
use super::{Camera, Canvas, Pane, Pen, Pointed, Route, Style, ViewState, Zone};
use crate::puzzle::{Board, Carried, Cell, Coords, Figure, Look, Move, Paint, Puzzle, Refusal, StateId};
use crate::scenario::{Scenario, StepSize};
use crate::search::{Cursor, Mark, Outcome, Recording};
use crate::text::t;

/// Cells smaller than this are of no use, so the camera moves in and follows the current state.
const MIN_SCALE: f32 = 4.0;
/// How far beyond the rim a piece that has left the board is drawn, in cells.
const OVERHANG: f32 = 0.02;

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, title: &str) {
    let (lang, puzzle) = (canvas.style.lang, side.recording.puzzle());
    let subtitle = side
        .moment
        .current()
        .map(|entry| t!(lang, "board-subtitle", state = side.recording.coords(entry.state), depth = entry.depth));
    let Some(body) = canvas.card(rect, title, &subtitle.unwrap_or_default(), 0.0) else { return };
    let (grid_rect, list) = if side.show.is_editing { (body, None) } else { MoveList::split(canvas, body, puzzle) };
    if let Some(list) = list {
        list.draw(canvas, side);
    }
    draw_grid(canvas, grid_rect, side);
}

/// The board alone, as it looks when the move before `cursor` has just been tried.
pub(crate) fn lone_move(canvas: &mut Canvas, rect: Rect, recording: &Recording, cursor: Cursor) {
    let show = ViewState { step: StepSize::Move, ..ViewState::of(&Scenario::new(recording.puzzle().board().clone())) };
    draw_grid(canvas, rect, &Side { moment: recording.at(cursor), recording, index: 0, show: &show, alarm: None });
}

fn draw_grid(canvas: &mut Canvas, grid_rect: Rect, side: &Side<'_>) {
    let puzzle = side.recording.puzzle();
    let pieces = current_pieces(side);
    let focus = pieces.first().map_or(Pos2::ZERO, |piece| piece.centre);
    let terrain = framed(canvas, grid_rect, puzzle.board(), side.show.board_camera, focus);
    let clip = terrain.lens.viewport.expand(if terrain.lens.is_zoomed() { 0.0 } else { 7.0 });
    canvas.clipped(clip, |canvas| {
        terrain.draw(canvas, |cell, look| look_by_now(side, cell, look));
        if let Some(Carried::Mask(held)) = pieces.first().map(|piece| piece.carried) {
            terrain.fade(canvas, |look| matches!(look.paint, Paint::Bit(bit) if held >> bit & 1 == 1));
        }
        terrain.draw_pieces(canvas, &Sprite::all(&puzzle.rules().goals()));
        if let Some(route) = side.route() {
            draw_route(canvas, &terrain, puzzle, route);
        }
        terrain.draw_pieces(canvas, &pieces);
        if side.route().is_none() && !side.show.is_editing {
            draw_attempts(canvas, &terrain, side);
        }
        draw_emphasis(canvas, &terrain, side, &pieces);
    });
    let tried =
        side.moment.current().zip(side.featured_attempt()).filter(|_| side.route().is_none() && !side.show.is_editing);
    let ghost = tried.map(|(from, attempt)| sprites_after(puzzle, from.state, attempt.step)).unwrap_or_default();
    terrain.draw_coordinates(canvas, &[pieces, ghost].concat());

    if let Some(cell) = pointed_cell(canvas, &terrain) {
        let state = || state_on(side, cell).map(|state| side.spot(state, None));
        canvas.pointed = if side.show.is_editing { Some(Pointed::Cell(cell)) } else { state() };
    }
}

/// A board that is being edited and cannot be searched yet.
pub(super) fn draft(canvas: &mut Canvas, rect: Rect, board: &Board, camera: Camera, fault_at: Option<Cell>) {
    let Some(body) = canvas.card(rect, &Pane::Board.title(canvas.style.lang), "", 0.0) else { return };
    let terrain = framed(canvas, body, board, camera, Pos2::ZERO);
    canvas.clipped(terrain.lens.viewport.expand(1.0), |canvas| {
        terrain.draw(canvas, |_, look| look);
        if let Some(cell) = fault_at {
            canvas.outline(terrain.cell_rect(cell).shrink(1.5), 3.0, Pen::new(3.0, canvas.style.theme.refused));
        }
    });
    terrain.draw_coordinates(canvas, &[]);
    canvas.pointed = pointed_cell(canvas, &terrain).map(Pointed::Cell);
}

/// A small board with `state` on it. Of a large board, only the part around a lone piece.
pub(crate) fn thumbnail(canvas: &mut Canvas, rect: Rect, puzzle: &Puzzle, state: Option<StateId>) {
    if rect.size().min_elem() < 4.0 {
        return;
    }
    let pieces = state.map_or_else(Vec::new, |state| Sprite::all(&puzzle.rules().pieces(state)));
    let (focus, world) = (pieces.first().map_or(Pos2::ZERO, |piece| piece.centre), Terrain::size_of(puzzle.board()));
    let mut lens = Camera::default().lens(rect, world, focus, 0.0);
    if pieces.len() == 1 && lens.scale < 3.0 {
        lens = lens.zoomed(6.0 / lens.scale, None).lens(rect, world, focus, 0.0);
    }
    let terrain = Terrain { board: puzzle.board(), lens, margin: 0.0 };
    let is_one_of_many = puzzle.schema().covers_every_state();
    canvas.clipped(rect.expand(1.0), |canvas| {
        terrain.draw(canvas, |_, look| match state {
            None => look,
            Some(_) if is_one_of_many && look.figure != Figure::Block => Look::FLOOR,
            Some(_) => Terrain::bare(look),
        });
        if state.is_some() {
            terrain.draw_pieces(canvas, &Sprite::all(&puzzle.rules().goals()));
        }
        terrain.draw_pieces(canvas, &pieces);
    });
}

fn framed<'a>(canvas: &mut Canvas, rect: Rect, board: &'a Board, camera: Camera, focus: Pos2) -> Terrain<'a> {
    const MARGIN: f32 = 0.25;
    let viewport = Rect::from_min_max((rect.min + Terrain::coordinates_room(canvas, board)).min(rect.max), rect.max);
    let world = Terrain::size_of(board) + Vec2::splat(2.0 * MARGIN);
    let lens = camera.lens(viewport, world, focus, MIN_SCALE);
    canvas.zones.push(Zone::Camera(Pane::Board, lens));
    Terrain { board, lens, margin: MARGIN }
}

fn pointed_cell(canvas: &Canvas, terrain: &Terrain<'_>) -> Option<Cell> {
    let cell = terrain.cell_at(canvas.pointer_in(terrain.visible_rect())?);
    terrain.board.grid.contains(cell).then_some(cell)
}

/// Some cells change their look once they have been marked.
fn look_by_now(side: &Side<'_>, cell: Cell, look: &'static Look) -> &'static Look {
    let state = || side.recording.puzzle().axes().id(&[cell.row.into(), cell.col.into()]);
    let is_marked = || !side.show.is_editing && state().and_then(|state| side.moment.mark_for(state)).is_some();
    look.once_marked.filter(|_| is_marked()).unwrap_or(Terrain::bare(look))
}

/// The state that pointing at `cell` means: the current one with its piece, or the held one of two, moved there. If
/// that is not marked, the first state that was marked with the piece there.
fn state_on(side: &Side<'_>, cell: Cell) -> Option<StateId> {
    const MAX_TRIED: u32 = 10_000;
    let axes = side.recording.puzzle().axes();
    let piece = *axes.pieces().get(if axes.is_pair() { side.show.held } else { 0 })?;
    let moved_there = |mut coords: Coords| {
        (coords.0[piece.row], coords.0[piece.col]) = (cell.row.into(), cell.col.into());
        axes.id(&coords.0)
    };
    let like_shown = moved_there(axes.coords(side.shown()?))?;
    if axes.is_set() || side.moment.mark_for(like_shown).is_some() {
        return Some(like_shown);
    }
    let others = axes.forgetting(|axis| axis == piece.row || axis == piece.col);
    let states = (0..others.id_count().min(MAX_TRIED)).filter_map(|other| moved_there(others.coords(other)));
    let first = states.filter_map(|state| side.moment.mark_for(state).and_then(Mark::entry)).min();
    Some(first.map_or(like_shown, |id| side.moment.state_of(id)))
}

fn sprites(puzzle: &Puzzle, state: StateId) -> Vec<Sprite> {
    Sprite::all(&puzzle.rules().pieces(state))
}

/// Where `step` would put the pieces. One that leaves the board, or drops into it, shrinks.
fn sprites_after(puzzle: &Puzzle, from: StateId, step: Move) -> Vec<Sprite> {
    let (board, ghost) = (puzzle.board(), puzzle.rules().preview(from, step).ghost);
    let reach = Rect::from_min_size(Pos2::ZERO, Terrain::size_of(board)).expand(OVERHANG);
    let fall = |(sprite, cell): (Sprite, Cell)| {
        let falls = !board.grid.contains(cell) || board.look_at(cell).figure == Figure::Pit;
        Sprite { centre: reach.clamp(sprite.centre), size: if falls { 0.6 } else { sprite.size }, ..sprite }
    };
    Sprite::all(&ghost).into_iter().zip(ghost.iter().map(|piece| piece.cell)).map(fall).collect()
}

fn between(from: &[Sprite], to: &[Sprite], share: f32) -> Vec<Sprite> {
    let eased = emath::easing::cubic_out(share.clamp(0.0, 1.0));
    from.iter().zip(to).map(|(from, to)| from.towards(*to, eased)).collect()
}

fn current_pieces(side: &Side<'_>) -> Vec<Sprite> {
    let (puzzle, moment) = (side.recording.puzzle(), &side.moment);
    if side.show.is_editing {
        // What can be dragged is where the pieces start.
        let start = side.recording.queued_by(0).next().filter(|_| !puzzle.schema().covers_every_state());
        return start.map_or_else(Vec::new, |id| sprites(puzzle, moment.state_of(id)));
    }
    if let Some((route, replayed)) = side.route().and_then(|route| Some((route, route.replayed?))) {
        let index = (replayed as usize).min(route.states.len() - 1);
        let from = sprites(puzzle, route.states[index]);
        let to = match (route.states.get(index + 1), route.winning_move) {
            (Some(&next), _) => sprites(puzzle, next),
            (None, Some(step)) => sprites_after(puzzle, route.states[index], step),
            (None, None) => return from,
        };
        return between(&from, &to, (replayed - index as f32) * 1.5);
    }
    let Some(state) = side.shown() else { return Vec::new() };
    let here = sprites(puzzle, state);
    if let Some(winning) = moment.attempts().last().filter(|last| last.outcome == Outcome::Wins) {
        return between(&here, &sprites_after(puzzle, state, winning.step), side.show.motion);
    }
    // The piece arrives by the move that queued it, not from wherever the last pop happened to be.
    let is_arriving = !side.is_stepping_by_move() || moment.attempts().is_empty();
    match moment.current().filter(|_| is_arriving).and_then(|entry| side.recording.parent(entry.id)) {
        Some(parent) => between(&sprites(puzzle, parent.state), &here, side.show.motion),
        None => here,
    }
}

fn draw_attempts(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    let (theme, puzzle) = (canvas.style.theme, side.recording.puzzle());
    let (Some(from), Some(featured)) = (side.moment.current(), side.featured_attempt()) else { return };
    let is_alone = side.is_stepping_by_move() || matches!(side.show.pointed, Some(Pointed::Move(_)));
    let here = sprites(puzzle, from.state);
    // A bar that would slide off the board only starts to, so that its ghost stays in the pane.
    let is_long = here[0].look.figure == Figure::Bar && featured.step.is_step();
    let reach = if is_long && featured.outcome == Outcome::Refused(Refusal::OFF_BOARD) { 0.15 } else { 1.0 };
    let ghost = between(&here, &sprites_after(puzzle, from.state, featured.step), side.show.motion * reach);
    match featured.outcome {
        Outcome::Wins => terrain.draw_ghosts(canvas, &here, theme.muted),
        Outcome::Queued(_) => terrain.draw_ghosts(canvas, &ghost, theme.queued),
        Outcome::Seen(_) | Outcome::NeverPopped(_) => terrain.draw_ghosts(canvas, &ghost, theme.muted),
        Outcome::Refused(_) => terrain.draw_ghosts(canvas, &ghost, theme.refused),
    }

    let shown = side
        .moment
        .attempts()
        .iter()
        .filter(|attempt| **attempt == featured || (!is_alone && matches!(attempt.outcome, Outcome::Refused(_))));
    let blockers = shown.flat_map(|attempt| puzzle.rules().preview(from.state, attempt.step).blockers);
    let pen = Pen::new((terrain.lens.scale * 0.07).clamp(1.5, 4.0), theme.refused);
    let rim = Rect::from_two_pos(terrain.at(Pos2::ZERO), terrain.at(Terrain::size_of(puzzle.board()).to_pos2()));
    for cell in itertools::Itertools::unique(blockers) {
        let rect = terrain.cell_rect(cell);
        if puzzle.board().grid.contains(cell) {
            canvas.outline(rect.shrink(pen.width * 0.7), 3.0, pen);
        } else {
            // What blocks a move off the board is the edge itself.
            canvas.line([rim.clamp(rect.min), rim.clamp(rect.max)], pen);
        }
    }
}

fn draw_route(canvas: &mut Canvas, terrain: &Terrain<'_>, puzzle: &Puzzle, route: &Route) {
    let (theme, scale) = (canvas.style.theme, terrain.lens.scale);
    let mut poses: Vec<Vec<Sprite>> = route.drawn_states().iter().map(|&state| sprites(puzzle, state)).collect();
    poses.extend(route.winning_move.zip(route.states.last()).map(|(step, &last)| sprites_after(puzzle, last, step)));
    for piece in 0..poses[0].len() {
        // Two pieces often share a track, so each has its own side of it.
        let (aside, color) = match poses[0].len() {
            1 => (0.0, theme.goal),
            _ => (0.16 * piece as f32 - 0.08, theme.color(poses[0][piece].look.paint)),
        };
        let points: Vec<Pos2> = poses.iter().map(|pose| terrain.at(pose[piece].centre + Vec2::splat(aside))).collect();
        if scale > 12.0 {
            for &point in &points {
                canvas.circle(point, scale * 0.08, color, Pen::NONE);
            }
        }
        for leg in points.windows(2) {
            canvas.line(leg, Pen::new((scale * 0.06).clamp(2.0, 4.0), color));
        }
    }
    terrain.draw_ghosts(canvas, &poses[0], theme.muted);
}

fn draw_emphasis(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite]) {
    let (Style { theme, .. }, puzzle) = (canvas.style, side.recording.puzzle());
    let is_replaying = side.route().is_some_and(|route| route.replayed.is_some());
    if let Some(state) = side.lit().filter(|_| !is_replaying && !matches!(side.show.pointed, Some(Pointed::Move(_)))) {
        terrain.draw_ghosts(canvas, &sprites(puzzle, state), theme.ink);
    }
    if let Some(Pointed::Cell(cell)) = side.show.pointed {
        canvas.outline(terrain.cell_rect(cell), 2.0, Pen::new(2.0, theme.ink));
    }
    for at in pieces.iter().map(|piece| terrain.at(piece.centre)) {
        if terrain.lens.scale < 7.0 {
            canvas.locator(at, theme.popped);
        } else if puzzle.schema().covers_every_state() && side.moment.current().is_some() {
            // Among many pieces alike, the popped one has to be told apart.
            canvas.outline(
                Rect::from_center_size(at, vec2(0.94, 0.94) * terrain.lens.scale),
                4.0,
                Pen::new(3.0, theme.popped),
            );
        }
    }
}
