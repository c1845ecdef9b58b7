//! Paths on the board, and what else is picked out there.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use itertools::Itertools as _;

use super::cues;
use super::line::bezier;
use super::pieces::{Sprite, is_one_of_many};
use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Pen, Pointed};
use crate::picture::pane::{Route, Side};
use crate::puzzle::{Cell, Figure, StateId};
use crate::search::{Ending, Recording};

/// In smaller cells a piece is hard to find, so it gets a locator.
const LOCATOR_SCALE: f32 = 7.0;
/// In cells no larger than this, the dots of a path would run into its line.
const PATH_DOTS_SCALE: f32 = 12.0;

/// Draws the path that the user or the note has asked for, or else those that compared searches have found.
pub(super) fn draw_paths(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    let theme = canvas.style.theme;
    let answers = &side.emphasis.answers;
    if let Some(route) = side.route().or(side.emphasis.path.as_ref().filter(|_| answers.is_empty())) {
        draw_route(canvas, terrain, side, route, 0.0, theme.goal);
        if !side.is_wave {
            let world = side.recording.world();
            terrain.draw_ghosts(
                canvas,
                Sprite::leading(world, &Sprite::of(world, route.drawn_states()[0])),
                theme.muted,
            );
        }
        return;
    }
    // Two pieces have a track each, and four tracks on one board could not be told apart.
    if side.show.route.is_some() || side.recording.axes().is_pair() {
        return;
    }
    let depth_of = |recording: &Recording| recording.ending().and_then(Ending::depth);
    let do_answers_differ =
        side.other.as_ref().is_some_and(|other| depth_of(other.recording) != depth_of(side.recording));
    for route in answers {
        let is_wrong = route.side == 1 && do_answers_differ;
        let aside = if answers.len() == 1 { 0.0 } else { 0.26 * route.side as f32 - 0.13 };
        draw_route(canvas, terrain, side, route, aside, if is_wrong { theme.refused } else { theme.goal });
    }
}

/// `aside` is how far it runs from the middle of its cells, so that two can share them.
fn draw_route(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, route: &Route, aside: f32, color: Color32) {
    let world = side.recording.world();
    let mut poses: Vec<Vec<Sprite>> = route.drawn_states().iter().map(|&state| Sprite::of(world, state)).collect();
    if let Some(step) = route.winning_move
        && let Some(&last) = route.states.last()
    {
        poses.push(Sprite::after(side.recording, last, step));
    }

    let leading = Sprite::leading(world, &poses[0]).len();
    for piece in 0..poses.iter().map(Vec::len).fold(leading, usize::min) {
        // Two pieces often share a track, so each has its own side of it.
        let (aside, color) = match leading {
            1 => (aside, color),
            _ => (0.16 * piece as f32 - 0.08, canvas.style.theme.color(poses[0][piece].look.paint)),
        };
        let sprites = poses.iter().map(|pose| pose[piece]).collect_vec();
        let stretches = sprites.split(|sprite| sprite.floor != terrain.floor);
        for stretch in stretches {
            let points = stretch.iter().map(|sprite| terrain.at(sprite.centre + Vec2::splat(aside))).collect_vec();
            draw_track(canvas, &points, terrain.lens.scale, color, side.is_wave);
        }
    }
}

/// A track that runs `under_numbers` is a pale band, through which they can be read.
fn draw_track(canvas: &mut Canvas, points: &[Pos2], scale: f32, color: Color32, under_numbers: bool) {
    if under_numbers && scale > PATH_DOTS_SCALE {
        let pale = color.lerp_to_gamma(canvas.style.theme.card, 0.5);
        let width = scale * 0.2;
        for &point in points {
            canvas.circle(point, width / 2.0, pale, Pen::NONE);
        }
        for &ends in points.array_windows::<2>() {
            canvas.line(ends, Pen::new(width, pale));
        }
        return;
    }
    if scale > PATH_DOTS_SCALE {
        for &point in points {
            canvas.circle(point, scale * 0.08, color, Pen::NONE);
        }
    }
    for &ends in points.array_windows::<2>() {
        canvas.line(ends, Pen::new((scale * 0.06).clamp(2.0, 4.0), color));
    }
}

/// Draws what the note names, and its bookmark's ghost.
pub(super) fn draw_named(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    let world = side.recording.world();
    // A state of tiles is the whole board, so visited and the queue show it.
    for &state in side.emphasis.states.iter().filter(|_| world.axes().tiles_across().is_none()) {
        for piece in leading_sprites(side, state).into_iter().filter(|piece| piece.floor == terrain.floor) {
            let is_there = Some(state) == side.shown();
            let is_ghost = side.emphasis.ghost == Some(state) || piece.look.figure == Figure::Bar;
            let is_ghost = is_ghost || world.axes().is_pair();
            // The ghosts of several pairs could not be told apart, so visited and the queue show those.
            if world.axes().is_pair() && side.emphasis.states.len() > 1 && side.emphasis.ghost != Some(state) {
                continue;
            }
            if is_ghost && !is_there {
                terrain.draw_ghosts(canvas, &[piece], canvas.style.theme.lit);
            } else {
                let size = Vec2::splat(0.92) + 2.0 * piece.reach().abs();
                canvas.light(Rect::from_center_size(terrain.at(piece.centre), size * terrain.lens.scale));
            }
        }
    }
    for &cell in &side.emphasis.cells {
        let rect = terrain.drawn_rect(cell);
        if terrain.contains(cell) && terrain.board.look_at(cell).figure == Figure::Block {
            // A dark frame would be lost on a wall.
            canvas.outline(
                rect.shrink(rect.width() * 0.05),
                3.0,
                Pen::new(rect.width() * 0.1, canvas.style.theme.card),
            );
        }
        canvas.light(rect);
    }
}

fn leading_sprites(side: &Side<'_>, state: StateId) -> Vec<Sprite> {
    let world = side.recording.world();
    Sprite::leading(world, &Sprite::of(world, state)).to_vec()
}

/// Draws the bookmark's arrow, unless it leaves this floor.
pub(super) fn draw_staged_arrow(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    let Some([tail, head]) = side.emphasis.arrow else { return };
    for (from, to) in leading_sprites(side, tail).into_iter().zip(leading_sprites(side, head)) {
        if from.floor == terrain.floor && to.floor == terrain.floor {
            cues::draw_way(canvas, terrain, side, from, to, canvas.style.theme.lit);
        }
    }
}

/// Draws an arch from floor to floor wherever the path or the bookmark's arrow changes floors.
pub(super) fn draw_changes_of_floor(canvas: &mut Canvas, floors: &[Terrain<'_>], side: &Side<'_>) {
    let [first, _, ..] = floors else { return };
    let theme = canvas.style.theme;
    let place_of = |state| {
        let piece = *leading_sprites(side, state).first()?;
        let terrain = floors.iter().find(|terrain| terrain.floor == piece.floor)?;
        Some((piece.floor, terrain.at(piece.centre - Vec2::Y * 0.3)))
    };
    let path = side.route().or(side.emphasis.path.as_ref()).map_or(&[][..], Route::drawn_states);
    let steps = path.array_windows().map(|&ends| (ends, theme.goal));
    for (ends, color) in steps.chain(side.emphasis.arrow.map(|ends| (ends, theme.lit))) {
        if let [Some((from_floor, from)), Some((to_floor, to))] = ends.map(place_of)
            && from_floor != to_floor
        {
            let lift = Vec2::Y * first.lens.scale * 0.8;
            let arch = bezier([from, from.lerp(to, 0.2) - lift, from.lerp(to, 0.8) - lift, to]).collect_vec();
            cues::arrow_along(canvas, &arch, Pen::new((first.lens.scale * 0.065).clamp(1.5, 4.5), color));
        }
    }
}

/// Among many pieces alike, the popped one has to be told apart.
pub(super) fn draw_popped(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite]) {
    let is_needed = is_one_of_many(side.recording.world()) && side.moment.current().is_some() && !side.is_wave;
    for piece in pieces.iter().filter(|piece| is_needed && piece.floor == terrain.floor) {
        let cell = Rect::from_center_size(terrain.at(piece.centre), Vec2::splat(0.94 * terrain.lens.scale));
        canvas.outline(cell, 4.0, Pen::new(3.0, canvas.style.theme.popped));
    }
}

/// Draws what is pointed at or selected, and marks the current piece where it would be hard to find.
pub(super) fn draw_pointed(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, pieces: &[Sprite]) {
    let theme = canvas.style.theme;
    let world = side.recording.world();
    let is_replaying = side.route().is_some_and(|route| route.replayed.is_some());
    let is_move_pointed_at = matches!(side.show.pointed, Some(Pointed::Move(_)));
    if !is_replaying
        && !is_move_pointed_at
        && let Some(state) = side.lit()
    {
        let sprites = Sprite::of(world, state);
        match Sprite::leading(world, &sprites) {
            // A ghost would cover the cell's number.
            [piece] if side.is_wave => {
                canvas.light(Rect::from_center_size(terrain.at(piece.centre), Vec2::splat(terrain.lens.scale)));
            }
            leading => terrain.draw_ghosts(canvas, leading, theme.ink),
        }
    }
    for cell in side.walls_around_selected(terrain.floor).into_iter().filter(|&cell| terrain.contains(cell)) {
        canvas.outline(terrain.cell_rect(cell).shrink(1.5), 3.0, Pen::new(4.0, side.warning_color(theme)));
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
        }
    }
}
