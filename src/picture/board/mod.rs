//! The board pane: the current state on the grid, and the move being tried.

mod cues;
pub(crate) mod floors;
mod line;
mod line_board;
mod live_board;
mod moves;
mod pieces;
mod terrain;

use emath::{Pos2, Rect, Vec2, vec2};

pub(crate) use line::{NumberLine, bezier};
pub(crate) use live_board::Changes;
pub(crate) use moves::MoveList;
use pieces::Sprite;
pub(crate) use pieces::{centre_of, draw_look};
pub(crate) use terrain::Terrain;

use super::canvas::{Camera, Canvas, Pane, Pen, Pointed, Style, Zone};
use super::pane::{Heading, Route, Side, Spans, ViewState};
use crate::puzzle::{Carried, Cell, Coords, Figure, Goal, Look, Map, Paint, Puzzle, StateId, World};
use crate::scenario::{StepSize, View};
use crate::search::{Cursor, Mark, MoveOutcome, Recording};
use crate::text::t;

/// Cells smaller than this are of no use, so the camera moves in and follows the current state.
const MIN_SCALE: f32 = 4.0;

/// `shared_with` names the other search, if this board stands for that one too.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading, shared_with: Option<String>) {
    let Style { theme, size, .. } = canvas.style;
    let Some(first_map) = side.recording.world().map() else {
        let body = heading.draw(canvas, body, &[]);
        canvas.paragraph(&t!(canvas.style.lang, "run-no-board"), body, size.body, theme.muted);
        return;
    };
    let other = side.other_pop().and_then(|other| other.current()).map(|entry| entry.state);
    let other = other.filter(|&state| {
        shared_with.is_some() && Some(state) != side.shown() && side.route().is_none() && !side.show.is_editing
    });
    let key = other.and(shared_with).map(|name| Spans::plain(format!("○ {name}"), theme.muted));
    let caption = live_board::caption(canvas.style.lang, side).map(|caption| Spans::plain(caption, theme.muted));
    let has_heading = heading.name.is_some() || caption.is_some();
    let parts: Vec<Spans> = key.into_iter().chain(caption).collect();
    let body = if has_heading { heading.draw(canvas, body, &parts) } else { body };

    let (grid_rect, list) = MoveList::split(size, body, floors::extent(first_map), side.recording.moves().len());
    if let Some(list) = list.filter(|_| !side.show.is_editing) {
        list.draw(canvas, side);
    }
    draw_grid(canvas, if side.show.is_editing { body } else { grid_rect }, side, other);
}

/// The board alone, as it looks when the move before `cursor` has just been tried.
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

/// `other` is the state that the other search has just popped.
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
    for (floor, rect) in floors::lay_out(canvas, grid_rect, board, current.min(board.floors - 1), side.show.is_editing)
    {
        let focus = pieces.first().map_or(Pos2::ZERO, |piece| piece.centre);
        let terrain = framed(canvas, rect, (board, floor), side.show.board_camera, focus);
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
        let has_won = side.moment.attempts().last().is_some_and(|last| last.outcome == MoveOutcome::Wins);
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
        let state = || state_on(side, terrain.floor, cell).map(|state| side.spot(state, None));
        let in_grid = terrain.board.in_grid(terrain.floor, cell);
        canvas.pointed = if side.show.is_editing { Some(Pointed::Cell(in_grid)) } else { state() };
    }
}

/// A board that is being edited and cannot be searched yet.
pub(super) fn draft(canvas: &mut Canvas, body: Rect, board: &Map, camera: Camera, fault_at: Option<Cell>) {
    let terrain = framed(canvas, body, (board, 0), camera, Pos2::ZERO);
    canvas.clipped(terrain.lens.viewport.expand(1.0), |canvas| {
        terrain.draw(canvas, |_, look| look);
        if let Some(cell) = fault_at {
            canvas.outline(terrain.cell_rect(cell).shrink(1.5), 3.0, Pen::new(3.0, canvas.style.theme.refused));
        }
    });
    terrain.draw_coordinates(canvas);
    canvas.pointed = pointed_cell(canvas, &terrain).map(Pointed::Cell);
}

/// A small board with `state` on it. Of a large board, only the part around a lone piece.
pub(crate) fn draw_thumbnail(canvas: &mut Canvas, rect: Rect, world: &dyn World, state: Option<StateId>) {
    if let Some(map) = world.map() {
        thumbnail_on(canvas, rect, (world, map), &Changes::default(), state);
    }
}

/// The same on the board as it is now. A watched program may change it, or have another for each search.
pub(super) fn draw_current_thumbnail(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, state: StateId) {
    if let Some(map) = side.moment.map() {
        thumbnail_on(canvas, rect, (side.recording.world(), map), &Changes::of(side), Some(state));
    }
}

fn thumbnail_on(
    canvas: &mut Canvas,
    rect: Rect,
    (world, board): (&dyn World, &Map),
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
    let focus = pieces.first().map_or(Pos2::ZERO, |piece| piece.centre);
    let size = Terrain::size_of(board);
    let mut lens = Camera::default().lens(rect, size, focus, 0.0);
    if pieces.len() == 1 && lens.scale < 3.0 {
        lens = lens.zoomed(6.0 / lens.scale, None).lens(rect, size, focus, 0.0);
    }
    let terrain = Terrain { board, floor: pieces.first().map_or(0, |piece| piece.floor), lens, margin: 0.0 };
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

/// One whole floor as it is before the search, with its coordinates.
pub(super) fn at_start(canvas: &mut Canvas, rect: Rect, puzzle: &Puzzle, floor: u32) {
    let map = puzzle.board().map();
    let terrain = framed(canvas, rect, (&map, floor), Camera::default(), Pos2::ZERO);
    let start = puzzle.rules().starts().first().copied().filter(|_| !is_one_of_many(puzzle));
    terrain.draw(canvas, |_, look| if start.is_some() { Terrain::bare(look) } else { look });
    if let Some(start) = start {
        terrain.draw_pieces(canvas, &Sprite::all(&puzzle.goals()));
        terrain.draw_pieces(canvas, &Sprite::of(puzzle, start));
    }
    terrain.draw_coordinates(canvas);
}

/// Whether the board is full of things that look like the current piece.
fn is_one_of_many(world: &dyn World) -> bool {
    matches!(world.goal(), Goal::EveryState(_)) || !world.axes().fronts().is_empty()
}

fn framed<'a>(
    canvas: &mut Canvas,
    rect: Rect,
    (board, floor): (&'a Map, u32),
    camera: Camera,
    focus: Pos2,
) -> Terrain<'a> {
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

/// Some cells change their look once they have been marked.
fn look_by_now(side: &Side<'_>, cell: Cell, look: &'static Look) -> &'static Look {
    let world = side.recording.world();
    let Some(map) = world.map() else { return look };
    let fronts = world.axes().fronts();
    let is_cell_a_state = world.axes().cells() == u64::from(map.grid.area());
    if fronts.is_empty() && (look.once_marked.is_none() || !is_cell_a_state) || look.figure == Figure::Block {
        return Terrain::bare(look);
    }
    let state = map.grid.index(cell) * fronts.len().max(1) as u32;
    match side.moment.mark_for(state).filter(|_| !side.show.is_editing) {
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
    const MAX_TRIED: u32 = 10_000;
    let axes = side.recording.axes();
    let piece = *axes.pieces().get(if axes.is_pair() { side.show.held } else { 0 })?;
    let moved_there = |mut coords: Coords| {
        (coords.0[piece.row], coords.0[piece.col]) = (cell.row.into(), cell.col.into());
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

fn current_pieces(side: &Side<'_>) -> Vec<Sprite> {
    let (world, moment) = (side.recording.world(), &side.moment);
    if side.show.is_editing {
        // What can be dragged is where the pieces start.
        let start = side.recording.queued_by(0).next().filter(|_| !is_one_of_many(world));
        return start.map_or_else(Vec::new, |id| Sprite::of(world, moment.state_of(id)));
    }
    if let Some((route, replayed)) = side.route().and_then(|route| Some((route, route.replayed?))) {
        let index = (replayed as usize).min(route.states.len() - 1);
        let from = Sprite::of(world, route.states[index]);
        let to = match (route.states.get(index + 1), route.winning_move) {
            (Some(&next), _) => Sprite::of(world, next),
            (None, Some(step)) => Sprite::after(side.recording, route.states[index], step),
            (None, None) => return from,
        };
        return Sprite::between(&from, &to, (replayed - index as f32) * 1.5);
    }
    let Some(state) = side.shown() else { return Vec::new() };
    let here = Sprite::of(world, state);
    if let Some(winning) = moment.attempts().last().filter(|last| last.outcome == MoveOutcome::Wins) {
        return Sprite::between(&here, &Sprite::after(side.recording, state, winning.step), side.show.motion);
    }
    // The piece arrives by the move that queued it, not from wherever the last pop happened to be.
    let is_arriving = !side.is_stepping_by_move() || moment.attempts().is_empty();
    match moment.current().filter(|_| is_arriving).and_then(|entry| side.recording.parent(entry.id)) {
        Some(parent) => Sprite::between(&Sprite::of(world, parent.state), &here, side.show.motion),
        None => here,
    }
}

fn draw_route(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, route: &Route) {
    let world = side.recording.world();
    let (theme, scale) = (canvas.style.theme, terrain.lens.scale);
    let mut poses: Vec<Vec<Sprite>> = route.drawn_states().iter().map(|&state| Sprite::of(world, state)).collect();
    poses.extend(
        route.winning_move.zip(route.states.last()).map(|(step, &last)| Sprite::after(side.recording, last, step)),
    );
    let first = Sprite::leading(world, &poses[0]);
    for piece in 0..poses.iter().map(Vec::len).fold(first.len(), usize::min) {
        // Two pieces often share a track, so each has its own side of it.
        let (aside, color) = match first.len() {
            1 => (0.0, theme.goal),
            _ => (0.16 * piece as f32 - 0.08, theme.color(poses[0][piece].look.paint)),
        };
        let point = |pose: &Vec<Sprite>| {
            (pose[piece].floor == terrain.floor).then(|| terrain.at(pose[piece].centre + Vec2::splat(aside)))
        };
        let points: Vec<Option<Pos2>> = poses.iter().map(point).collect();
        for &point in points.iter().flatten().filter(|_| scale > 12.0) {
            canvas.circle(point, scale * 0.08, color, Pen::NONE);
        }
        for (from, to) in points.array_windows().filter_map(|&[from, to]| from.zip(to)) {
            canvas.line([from, to], Pen::new((scale * 0.06).clamp(2.0, 4.0), color));
        }
    }
    terrain.draw_ghosts(canvas, first, theme.muted);
}

fn draw_emphasis(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite]) {
    let (Style { theme, .. }, world) = (canvas.style, side.recording.world());
    let is_replaying = side.route().is_some_and(|route| route.replayed.is_some());
    if let Some(state) = side.lit().filter(|_| !is_replaying && !matches!(side.show.pointed, Some(Pointed::Move(_)))) {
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
        if terrain.lens.scale < 7.0 {
            canvas.locator(at, theme.popped);
        } else if is_one_of_many(world) && side.moment.current().is_some() {
            // Among many pieces alike, the popped one has to be told apart.
            let cell = Rect::from_center_size(at, vec2(0.94, 0.94) * terrain.lens.scale);
            canvas.outline(cell, 4.0, Pen::new(3.0, theme.popped));
        }
    }
}
