//! The board pane: the current state on the grid, and the move being tried.

mod cues;
pub(crate) mod floors;
pub(crate) mod footer;
mod line;
mod line_board;
mod live_board;
mod paths;
mod pieces;
mod rim;
mod terrain;
mod thumbnail;
mod wave;

use emath::{Pos2, Rect, Vec2};
use itertools::Itertools as _;

pub(crate) use cues::arrow_along;
pub(crate) use line::{NumberLine, bezier};
pub(crate) use live_board::Changes;
use pieces::{Sprite, is_one_of_many};
pub(crate) use pieces::{centre_of, draw_emblem, draw_look};
pub(crate) use rim::Rim;
pub(crate) use terrain::Terrain;
pub(crate) use thumbnail::{draw_current_thumbnail, draw_thumbnail};
pub(crate) use wave::{has_arrows, light_mark};

use super::canvas::{Camera, Canvas, Pane, Pen, Pointed, Style, Zone};
use super::motion::Beat;
use super::pane::{Heading, Route, Side, Spans, ViewState};
use crate::puzzle::{Carried, Cell, Coords, Figure, Look, Map, Paint, Puzzle, StateId, World as _};
use crate::scenario::{StepSize, View};
use crate::search::{Cursor, Mark, MoveOutcome, Recording};
use crate::text::t;

/// Cells smaller than this are of no use, so the camera moves in and follows the current state.
const MIN_SCALE: f32 = 4.0;
/// Above 1, so that in a replay the pieces rest for a moment after each move.
const REPLAY_SPEED: f32 = 1.5;

/// Draws the board and the line under it. `shared_with` names the other search, if the board stands for it too.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading, shared_with: Option<String>) {
    let Style { theme, size, .. } = canvas.style;
    if side.recording.world().map().is_none() {
        let body = heading.draw(canvas, body, &[]);
        canvas.paragraph(&t!(canvas.style.lang, "run-no-board"), body, size.body, theme.muted);
        return;
    }

    let legend = shared_with.map(|name| Spans::plain(t!(canvas.style.lang, "legend-ghost", name), theme.muted));
    // A ghost with no legend could be taken for anything.
    let legend = legend.filter(|legend| heading.fits(size, body, std::slice::from_ref(legend)));
    let other = legend.as_ref().and_then(|_| other_state_to_show(side));
    let mut parts = Vec::from_iter(legend.filter(|_| other.is_some()));
    let caption = live_board::caption(canvas.style.lang, side);
    let has_heading = heading.name.is_some() || caption.is_some();
    if let Some(caption) = caption {
        parts.push(Spans::plain(caption, theme.muted));
    }
    let body = if has_heading { heading.draw(canvas, body, &parts) } else { body };

    // The wave has a pane of its own, so the board by itself is plain.
    let side = &Side { is_wave: false, ..side.clone() };
    match footer::split(size, body) {
        (grid, Some(line)) if side.knows_moves() && !side.show.is_editing => {
            draw_grid(canvas, grid, side, other);
            footer::draw(canvas, line, side);
        }
        _ => draw_grid(canvas, body, side, other),
    }
}

/// The state that the other search has just popped, if it differs from this one's and the board is free to show it.
fn other_state_to_show(side: &Side<'_>) -> Option<StateId> {
    let state = side.other_pop()?.current()?.state;
    let is_free = side.route().is_none() && side.emphasis.states.is_empty() && !side.show.is_editing;
    (is_free && Some(state) != side.shown()).then_some(state)
}

/// Draws the board alone, as it looks when the move before `cursor` has just been tried.
pub(crate) fn draw_move(canvas: &mut Canvas, rect: Rect, recording: &Recording, cursor: Cursor) {
    let show = ViewState { step: StepSize::Move, ..ViewState::new(View::best_for(recording.axes())) };
    draw_grid(canvas, rect, &Side::plain(recording, cursor, &show), None);
}

/// Draws the floors that are in sight, or the number line. `other` is the state that the other search has just popped.
pub(super) fn draw_grid(canvas: &mut Canvas, grid_rect: Rect, side: &Side<'_>, other: Option<StateId>) {
    let Some(board) = side.moment.map() else { return };
    let pieces =
        current_pieces(side).into_iter().map(|piece| Sprite { has_letter: !side.is_wave, ..piece }).collect_vec();
    if board.is_line() {
        return line_board::draw(canvas, grid_rect, side, other);
    }
    let current = match side.show.pointed {
        Some(Pointed::Cell(cell)) => cell.row as u32 / board.rows(),
        _ => pieces.first().map_or(0, |piece| piece.floor),
    };
    let current = current.min(board.floors - 1);
    let mut terrains = Vec::new();
    for (floor, rect) in floors::lay_out(canvas, grid_rect, board, current, side.show.is_editing) {
        let has_thin_walls = side.recording.axes().is_pair() && side.knows_possible_states() && !side.show.is_editing;
        let walls = Rim::of(board, has_thin_walls);
        let camera = if side.is_wave {
            (Pane::Visited, side.show.visited_camera)
        } else {
            (Pane::Board, side.show.board_camera)
        };
        let terrain = Terrain { floor, ..framed(canvas, rect, board, walls, camera, Sprite::focus(&pieces)) };
        draw_floor(canvas, &terrain, side, &pieces, other);
        terrains.push(terrain);
    }
    paths::draw_changes_of_floor(canvas, &terrains, side);
}

fn draw_floor(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite], other: Option<StateId>) {
    let theme = canvas.style.theme;
    let world = side.recording.world();
    let clip = terrain.lens.viewport.expand(if terrain.lens.is_zoomed() { 0.0 } else { 7.0 });
    let mut pointed_move = None;
    canvas.clipped(clip, |canvas| {
        let changes = Changes::of(side);
        let look = |cell, look| look_by_now(side, cell, look);
        let look_under_wave = |cell, plain| changes.look_at(cell).unwrap_or_else(|| look(cell, plain));
        match side.moment.input_board() {
            _ if side.is_wave => {
                // What stands on a marked cell would hide its colour, so the wave draws that small.
                let is_marked = |cell| wave::mark_on(side, cell).is_some();
                let bare = |cell, plain| if is_marked(cell) { Look::FLOOR } else { look_under_wave(cell, plain) };
                terrain.draw_filled(canvas, bare, |cell| wave::fill(theme, side, terrain.lens.scale, cell));
            }
            Some(input) => live_board::draw(canvas, terrain, side, input, look),
            None => terrain.draw(canvas, look),
        }
        if let Some(Carried::Mask(held)) = pieces.first().map(|piece| piece.carried) {
            terrain.fade(canvas, |look| matches!(look.paint, Paint::Bit(bit) if held >> bit & 1 == 1));
        }
        let mut goals = world.goals();
        goals
            .retain(|goal| !side.is_wave || wave::mark_on(side, goal.cell).is_none() || side.moment.ending().is_some());
        terrain.draw_pieces(canvas, &Sprite::all(&goals));
        paths::draw_paths(canvas, terrain, side);
        // The frames lie under the cues, which a note is often about.
        if side.is_wave {
            wave::draw_frames(canvas, terrain, side);
        }
        paths::draw_popped(canvas, terrain, side, pieces);
        paths::draw_named(canvas, terrain, side);

        if side.route().is_none() && side.show.selected.is_none() && !side.show.is_editing {
            pointed_move = cues::draw_with_pieces(canvas, terrain, side, pieces);
        } else {
            terrain.draw_pieces(canvas, pieces);
        }
        if let Some(state) = other {
            terrain.draw_ghosts(canvas, Sprite::leading(world, &Sprite::of(world, state)), theme.muted);
        }
        paths::draw_staged_arrow(canvas, terrain, side);
        if side.is_wave {
            wave::draw(canvas, terrain, side, pieces, |cell| look_under_wave(cell, terrain.board.look_at(cell)));
        }
        paths::draw_pointed(canvas, terrain, side, pieces);
    });
    terrain.draw_coordinates(canvas);

    if let Some(step) = pointed_move {
        canvas.pointed = Some(Pointed::Move(step));
    } else if let Some(cell) = pointed_cell(canvas, terrain) {
        canvas.pointed = if side.show.is_editing {
            Some(Pointed::Cell(terrain.board.in_grid(terrain.floor, cell)))
        } else {
            state_on(side, terrain.floor, cell).map(|state| side.spot(state, None))
        };
    }
}

/// Draws a board that is being edited and cannot be searched yet.
pub(super) fn draft(canvas: &mut Canvas, body: Rect, board: &Map, camera: Camera, fault_at: Option<Cell>) {
    let terrain = framed(canvas, body, board, Rim::whole(board), (Pane::Board, camera), Pos2::ZERO);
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
    let whole = framed(canvas, rect, &map, Rim::whole(&map), (Pane::Board, Camera::default()), Pos2::ZERO);
    let terrain = Terrain { floor, ..whole };
    let start = if is_one_of_many(puzzle) { None } else { puzzle.rules().starts().first().copied() };
    terrain.draw(canvas, |_, look| if start.is_some() { Terrain::bare(look) } else { look });
    if let Some(start) = start {
        terrain.draw_pieces(canvas, &Sprite::all(&puzzle.goals()));
        terrain.draw_pieces(canvas, &Sprite::of(puzzle, start));
    }
    terrain.draw_coordinates(canvas);
}

/// Fits floor 0 into `rect`, with room for its coordinates, and adds the zone in which it can be zoomed and panned.
fn framed<'a>(
    canvas: &mut Canvas,
    rect: Rect,
    board: &'a Map,
    walls: Rim,
    (pane, camera): (Pane, Camera),
    focus: Pos2,
) -> Terrain<'a> {
    const MARGIN: f32 = 0.25;
    let viewport = Rect::from_min_max((rect.min + Terrain::coordinates_room(canvas, board)).min(rect.max), rect.max);
    let world = walls.size() + Vec2::splat(2.0 * MARGIN);
    let lens = camera.lens(viewport, world, focus - walls.inside().min.to_vec2(), MIN_SCALE);
    canvas.zones.push(Zone::Camera(pane, lens));
    Terrain { board, floor: 0, lens, margin: MARGIN, walls }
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
    let is_landed = |mark: &Mark| mark.entry().is_none_or(|id| side.has_landed(id));
    match side.moment.mark_for(state).filter(is_landed) {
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

    // Before the first pop, no start of several is more current than another.
    let is_one_start_of_many = side.is_wave && moment.current().is_none() && moment.queue_len() > 1;
    let Some(state) = side.shown().filter(|_| !is_one_start_of_many) else { return Vec::new() };
    let here = Sprite::of(world, state);
    let trying = side.playing_beat(Beat::Try);
    let about_to_win =
        trying.and_then(|playing| playing.attempt).filter(|attempt| attempt.outcome == MoveOutcome::Wins);
    if let Some(step) = side.winning_move().or(about_to_win.map(|attempt| attempt.step)) {
        return Sprite::between(&here, &Sprite::after(side.recording, state, step), side.share_of(Beat::Try));
    }
    // The piece arrives by the move that queued it, not from wherever the last pop happened to be.
    if let Some(playing) = side.playing_beat(Beat::Pop)
        && let Some(parent) = moment.current().and_then(|entry| side.recording.parent(entry.id))
    {
        return Sprite::between(&Sprite::of(world, parent.state), &here, playing.share);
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
