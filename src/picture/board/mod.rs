//! The board pane: the current state on the grid, and the move being tried.

mod cues;
pub(crate) mod floors;
mod line;
mod line_board;
mod live_board;
mod moves;
mod pieces;
mod terrain;
mod thumbnail;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

pub(crate) use line::{NumberLine, bezier};
pub(crate) use live_board::Changes;
pub(crate) use moves::MoveList;
use pieces::{Sprite, is_one_of_many};
pub(crate) use pieces::{centre_of, draw_look};
pub(crate) use terrain::Terrain;
pub(crate) use thumbnail::{draw_current_thumbnail, draw_thumbnail};

use super::canvas::{Camera, Canvas, Pane, Pen, Pointed, Style, Zone};
use super::pane::{Heading, Route, Side, Spans, ViewState};
use crate::puzzle::{Carried, Cell, Coords, Figure, Look, Map, Paint, Puzzle, StateId, World as _};
use crate::scenario::{StepSize, View};
use crate::search::{Cursor, Mark, Recording};
use crate::text::t;

/// Cells smaller than this are of no use, so the camera moves in and follows the current state.
const MIN_SCALE: f32 = 4.0;
/// In smaller cells a piece is hard to find, so it gets a locator.
const LOCATOR_SCALE: f32 = 7.0;
/// In cells no larger than this, the dots of a path would run into its line.
const PATH_DOTS_SCALE: f32 = 12.0;
/// Above 1, so that in a replay the pieces rest for a moment after each move.
const REPLAY_SPEED: f32 = 1.5;

/// Draws the board and the list of moves. `shared_with` names the other search, if the board stands for it too.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading, shared_with: Option<String>) {
    let Style { theme, size, .. } = canvas.style;
    let Some(first_map) = side.recording.world().map() else {
        let body = heading.draw(canvas, body, &[]);
        canvas.paragraph(&t!(canvas.style.lang, "run-no-board"), body, size.body, theme.muted);
        return;
    };

    let other = if shared_with.is_some() { other_state_to_show(side) } else { None };
    let mut parts = Vec::new();
    if other.is_some()
        && let Some(name) = shared_with
    {
        parts.push(Spans::plain(format!("○ {name}"), theme.muted));
    }
    let caption = live_board::caption(canvas.style.lang, side);
    let has_heading = heading.name.is_some() || caption.is_some();
    if let Some(caption) = caption {
        parts.push(Spans::plain(caption, theme.muted));
    }
    let body = if has_heading { heading.draw(canvas, body, &parts) } else { body };

    let (grid_rect, list) = MoveList::split(size, body, floors::extent(first_map), side.recording.moves().len());
    if !side.show.is_editing
        && let Some(list) = list
    {
        list.draw(canvas, side);
    }
    draw_grid(canvas, if side.show.is_editing { body } else { grid_rect }, side, other);
}

/// The state that the other search has just popped, if it differs from this one's and the board is free to show it.
fn other_state_to_show(side: &Side<'_>) -> Option<StateId> {
    let state = side.other_pop()?.current()?.state;
    let is_shown = Some(state) != side.shown() && side.route().is_none() && !side.show.is_editing;
    is_shown.then_some(state)
}

/// Draws the board alone, as it looks when the move before `cursor` has just been tried.
pub(crate) fn draw_move(canvas: &mut Canvas, rect: Rect, recording: &Recording, cursor: Cursor) {
    let show = ViewState { step: StepSize::Move, ..ViewState::new(View::best_for(recording.axes())) };
    let side = Side {
        moment: recording.at(cursor),
        other: None,
        recording,
        watched: None,
        index: 0,
        show: &show,
        error_state: None,
    };
    draw_grid(canvas, rect, &side, None);
}

/// Draws the floors that are in sight, or the number line. `other` is the state that the other search has just popped.
fn draw_grid(canvas: &mut Canvas, grid_rect: Rect, side: &Side<'_>, other: Option<StateId>) {
    let Some(board) = side.moment.map() else { return };
    let pieces = current_pieces(side);
    if board.is_line() {
        return line_board::draw(canvas, grid_rect, side, other);
    }
    let current = match side.show.pointed {
        Some(Pointed::Cell(cell)) => cell.row as u32 / board.rows(),
        _ => pieces.first().map_or(0, |piece| piece.floor),
    };
    let current = current.min(board.floors - 1);
    for (floor, rect) in floors::lay_out(canvas, grid_rect, board, current, side.show.is_editing) {
        let terrain = framed(canvas, rect, board, floor, side.show.board_camera, Sprite::focus(&pieces));
        draw_floor(canvas, &terrain, side, &pieces, other);
    }
}

fn draw_floor(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite], other: Option<StateId>) {
    let world = side.recording.world();
    let clip = terrain.lens.viewport.expand(if terrain.lens.is_zoomed() { 0.0 } else { 7.0 });
    canvas.clipped(clip, |canvas| {
        let look = |cell, look| look_by_now(side, cell, look);
        match side.moment.input_board() {
            Some(input) => live_board::draw(canvas, terrain, side, input, look),
            None => terrain.draw(canvas, look),
        }
        if let Some(Carried::Mask(held)) = pieces.first().map(|piece| piece.carried) {
            terrain.fade(canvas, |look| matches!(look.paint, Paint::Bit(bit) if held >> bit & 1 == 1));
        }
        terrain.draw_pieces(canvas, &Sprite::all(&world.goals()));
        if let Some(route) = side.route() {
            draw_route(canvas, terrain, side, route);
        }
        let has_cues = side.route().is_none() && side.show.selected.is_none() && !side.show.is_editing;
        // The pieces make a winning move themselves, and its arrows would cover them.
        let has_won = side.winning_move().is_some();
        if has_cues && has_won {
            cues::draw(canvas, terrain, side);
        }
        terrain.draw_pieces(canvas, pieces);
        if let Some(state) = other {
            terrain.draw_ghosts(canvas, Sprite::leading(world, &Sprite::of(world, state)), canvas.style.theme.muted);
        }
        if has_cues && !has_won {
            cues::draw(canvas, terrain, side);
        }
        draw_emphasis(canvas, terrain, side, pieces);
    });
    terrain.draw_coordinates(canvas);

    if let Some(cell) = pointed_cell(canvas, terrain) {
        canvas.pointed = if side.show.is_editing {
            Some(Pointed::Cell(terrain.board.in_grid(terrain.floor, cell)))
        } else {
            state_on(side, terrain.floor, cell).map(|state| side.spot(state, None))
        };
    }
}

/// Draws a board that is being edited and cannot be searched yet.
pub(super) fn draft(canvas: &mut Canvas, body: Rect, board: &Map, camera: Camera, fault_at: Option<Cell>) {
    let terrain = framed(canvas, body, board, 0, camera, Pos2::ZERO);
    canvas.clipped(terrain.lens.viewport.expand(1.0), |canvas| {
        terrain.draw(canvas, |_, look| look);
        if let Some(cell) = fault_at {
            canvas.outline(terrain.cell_rect(cell).shrink(1.5), 3.0, Pen::new(3.0, canvas.style.theme.refused));
        }
    });
    terrain.draw_coordinates(canvas);
    canvas.pointed = pointed_cell(canvas, &terrain).map(Pointed::Cell);
}

/// Draws one whole floor as it is before the search, with its coordinates.
pub(super) fn at_start(canvas: &mut Canvas, rect: Rect, puzzle: &Puzzle, floor: u32) {
    let map = puzzle.board().map();
    let terrain = framed(canvas, rect, &map, floor, Camera::default(), Pos2::ZERO);
    let start = if is_one_of_many(puzzle) { None } else { puzzle.rules().starts().first().copied() };
    terrain.draw(canvas, |_, look| if start.is_some() { Terrain::bare(look) } else { look });
    if let Some(start) = start {
        terrain.draw_pieces(canvas, &Sprite::all(&puzzle.goals()));
        terrain.draw_pieces(canvas, &Sprite::of(puzzle, start));
    }
    terrain.draw_coordinates(canvas);
}

/// Fits one floor into `rect`, with room for its coordinates, and adds the zone in which it can be zoomed and panned.
fn framed<'a>(canvas: &mut Canvas, rect: Rect, board: &'a Map, floor: u32, camera: Camera, focus: Pos2) -> Terrain<'a> {
    const MARGIN: f32 = 0.25;
    let viewport = Rect::from_min_max((rect.min + Terrain::coordinates_room(canvas, board)).min(rect.max), rect.max);
    let world = Terrain::size_of(board) + Vec2::splat(2.0 * MARGIN);
    let lens = camera.lens(viewport, world, focus, MIN_SCALE);
    canvas.zones.push(Zone::Camera(Pane::Board, lens));
    Terrain { board, floor, lens, margin: MARGIN }
}

fn pointed_cell(canvas: &Canvas, terrain: &Terrain<'_>) -> Option<Cell> {
    let cell = terrain.cell_at(canvas.pointer_in(terrain.visible_rect())?);
    terrain.contains(cell).then_some(cell)
}

/// The look of `cell` at this moment. Some cells change theirs once they have been marked.
fn look_by_now(side: &Side<'_>, cell: Cell, look: &'static Look) -> &'static Look {
    let world = side.recording.world();
    let Some(map) = world.map() else { return look };
    let fronts = world.axes().fronts();
    let is_cell_a_state = world.axes().cells() == u64::from(map.grid.area());
    let changes_when_marked = !fronts.is_empty() || (look.once_marked.is_some() && is_cell_a_state);
    if !changes_when_marked || look.figure == Figure::Block {
        return Terrain::bare(look);
    }
    if side.show.is_editing {
        return look;
    }

    let state = map.grid.index(cell) * fronts.len().max(1) as u32;
    match side.moment.mark_for(state) {
        None => look,
        Some(_) if fronts.is_empty() => look.once_marked.unwrap_or(look),
        // The edge of a front is drawn as its piece, and the rest as what that leaves behind.
        Some(Mark::Waiting(id)) => world.pieces(side.moment.state_of(id))[0].look,
        Some(mark) => mark.entry().map_or(look, |id| fronts[world.axes().front_of(side.moment.state_of(id))]),
    }
}

/// The state that pointing at `cell` means: the current one with its piece, or the held one of two, moved there. If
/// that is not marked, the first state that was marked with the piece there.
fn state_on(side: &Side<'_>, floor: u32, cell: Cell) -> Option<StateId> {
    /// The search for that first state runs in every frame, so it has to be short.
    const MAX_TRIED: u32 = 10_000;
    let axes = side.recording.axes();
    let piece = *axes.pieces().get(if axes.is_pair() { side.show.held } else { 0 })?;
    let moved_there = |mut coords: Coords| {
        coords.0[piece.row] = cell.row.into();
        coords.0[piece.col] = cell.col.into();
        if axes.has_floors() {
            coords.0[0] = floor.into();
        }
        axes.id(&coords.0)
    };
    let like_shown = moved_there(axes.coords(side.shown()?))?;
    if !axes.fronts().is_empty() {
        return Some(side.front_on_cell_of(like_shown));
    }
    if axes.is_set() || side.moment.mark_for(like_shown).is_some() {
        return Some(like_shown);
    }
    let others = axes.forgetting(|axis| axis == piece.row || axis == piece.col);
    let states = (0..others.id_count().min(MAX_TRIED)).filter_map(|other| moved_there(others.coords(other)));
    let first = states.filter_map(|state| side.moment.mark_for(state).and_then(Mark::entry)).min();
    Some(first.map_or(like_shown, |id| side.moment.state_of(id)))
}

/// The pieces as they stand in this frame, which may be part of the way through a move.
fn current_pieces(side: &Side<'_>) -> Vec<Sprite> {
    let world = side.recording.world();
    let moment = &side.moment;
    if side.show.is_editing {
        // What can be dragged is where the pieces start.
        return match side.recording.queued_by(0).next() {
            Some(start) if !is_one_of_many(world) => Sprite::of(world, moment.state_of(start)),
            _ => Vec::new(),
        };
    }
    if let Some(route) = side.route()
        && let Some(replayed) = route.replayed
    {
        return replayed_pieces(side.recording, route, replayed);
    }

    let Some(state) = side.shown() else { return Vec::new() };
    let here = Sprite::of(world, state);
    if let Some(step) = side.winning_move() {
        return Sprite::between(&here, &Sprite::after(side.recording, state, step), side.show.motion);
    }
    // The piece arrives by the move that queued it, not from wherever the last pop happened to be.
    let is_arriving = !side.is_stepping_by_move() || moment.attempts().is_empty();
    if is_arriving
        && let Some(entry) = moment.current()
        && let Some(parent) = side.recording.parent(entry.id)
    {
        return Sprite::between(&Sprite::of(world, parent.state), &here, side.show.motion);
    }
    here
}

/// The pieces after `replayed` moves of `route`.
fn replayed_pieces(recording: &Recording, route: &Route, replayed: f32) -> Vec<Sprite> {
    let world = recording.world();
    let index = (replayed as usize).min(route.states.len() - 1);
    let from = Sprite::of(world, route.states[index]);
    let to = match (route.states.get(index + 1), route.winning_move) {
        (Some(&next), _) => Sprite::of(world, next),
        (None, Some(step)) => Sprite::after(recording, route.states[index], step),
        (None, None) => return from,
    };
    Sprite::between(&from, &to, (replayed - index as f32) * REPLAY_SPEED)
}

fn draw_route(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, route: &Route) {
    let world = side.recording.world();
    let theme = canvas.style.theme;
    let mut poses: Vec<Vec<Sprite>> = route.drawn_states().iter().map(|&state| Sprite::of(world, state)).collect();
    if let Some(step) = route.winning_move
        && let Some(&last) = route.states.last()
    {
        poses.push(Sprite::after(side.recording, last, step));
    }

    let first = Sprite::leading(world, &poses[0]);
    let piece_count = poses.iter().map(Vec::len).fold(first.len(), usize::min);
    for piece in 0..piece_count {
        // Two pieces often share a track, so each has its own side of it.
        let (aside, color) = match first.len() {
            1 => (0.0, theme.goal),
            _ => (0.16 * piece as f32 - 0.08, theme.color(poses[0][piece].look.paint)),
        };
        let points: Vec<Option<Pos2>> = poses
            .iter()
            .map(|pose| pose[piece])
            .map(|sprite| (sprite.floor == terrain.floor).then(|| terrain.at(sprite.centre + Vec2::splat(aside))))
            .collect();
        draw_track(canvas, &points, terrain.lens.scale, color);
    }
    terrain.draw_ghosts(canvas, first, theme.muted);
}

/// Draws the way of one piece. A point is `None` while the piece is on another floor.
fn draw_track(canvas: &mut Canvas, points: &[Option<Pos2>], scale: f32, color: Color32) {
    if scale > PATH_DOTS_SCALE {
        for &point in points.iter().flatten() {
            canvas.circle(point, scale * 0.08, color, Pen::NONE);
        }
    }
    for (from, to) in points.array_windows().filter_map(|&[from, to]| from.zip(to)) {
        canvas.line([from, to], Pen::new((scale * 0.06).clamp(2.0, 4.0), color));
    }
}

/// Draws what is pointed at or selected, and marks the current piece where it would be hard to find.
fn draw_emphasis(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite]) {
    let Style { theme, .. } = canvas.style;
    let world = side.recording.world();
    let is_replaying = side.route().is_some_and(|route| route.replayed.is_some());
    let is_move_pointed_at = matches!(side.show.pointed, Some(Pointed::Move(_)));
    if !is_replaying
        && !is_move_pointed_at
        && let Some(state) = side.lit()
    {
        terrain.draw_ghosts(canvas, Sprite::leading(world, &Sprite::of(world, state)), theme.ink);
    }
    for cell in side.walls_around_selected(terrain.floor).into_iter().filter(|&cell| terrain.contains(cell)) {
        canvas.outline(terrain.cell_rect(cell).shrink(1.5), 3.0, Pen::new(4.0, theme.refused));
    }
    let top = terrain.board.in_grid(terrain.floor, Cell::default()).row;
    if let Some(Pointed::Cell(cell)) = side.show.pointed
        && let cell = cell.offset(-top, 0)
        && terrain.contains(cell)
    {
        canvas.outline(terrain.cell_rect(cell), 2.0, Pen::new(2.0, theme.ink));
    }
    for at in pieces.iter().filter(|piece| piece.floor == terrain.floor).map(|piece| terrain.at(piece.centre)) {
        if terrain.lens.scale < LOCATOR_SCALE {
            canvas.locator(at, theme.popped);
        } else if is_one_of_many(world) && side.moment.current().is_some() {
            // Among many pieces alike, the popped one has to be told apart.
            let cell = Rect::from_center_size(at, vec2(0.94, 0.94) * terrain.lens.scale);
            canvas.outline(cell, 4.0, Pen::new(3.0, theme.popped));
        }
    }
}
