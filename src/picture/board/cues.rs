//! A cue on the board for every move that this pop has tried.

use std::f32::consts::PI;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::pieces::Sprite;
use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Pen};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Move, StateId};
use crate::search::{Attempt, MoveOutcome};

/// In smaller cells the cues would hide the pieces.
const MIN_SCALE: f32 = 9.0;
/// A piece that goes further than this many cells has moved. One that only makes room for another goes less far.
const MOVED_DISTANCE: f32 = 0.4;

pub(super) fn draw(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>) {
    let world = side.recording.world();
    let Some(from) = side.moment.current().map(|entry| entry.state) else { return };
    let here = Sprite::of(world, from);
    let here = Sprite::leading(world, &here);
    if !side.knows_moves() {
        return draw_queued(canvas, terrain, side, here);
    }

    let featured = side.featured_attempt();
    if let Some(featured) = featured {
        let after = Sprite::after(side.recording, from, featured.step);
        draw_ghosts(canvas, terrain, here, &Sprite::between(here, &after, side.show.motion), featured.outcome);
    }
    for attempt in side.moment.attempts() {
        // What stops a bar may be a cell or two away from its badge.
        let is_blocked_afar = here[0].look.figure == Figure::Bar && matches!(attempt.outcome, MoveOutcome::Refused(_));
        if featured.map_or(is_blocked_afar, |featured| featured == *attempt) {
            draw_blockers(canvas, terrain, side, from, attempt.step);
        }
    }
    if terrain.lens.scale >= MIN_SCALE {
        for &attempt in side.moment.attempts() {
            draw_cue(canvas, terrain, here, &Sprite::after(side.recording, from, attempt.step), attempt);
        }
    }
}

/// Shows where the featured move takes the pieces. They make a winning move themselves, so its ghosts stay behind.
fn draw_ghosts(canvas: &mut Canvas, terrain: &Terrain<'_>, here: &[Sprite], moving: &[Sprite], outcome: MoveOutcome) {
    let theme = canvas.style.theme;
    if outcome == MoveOutcome::Wins {
        for piece in here {
            terrain.draw_ghosts(canvas, &[*piece], theme.color(piece.look.paint).gamma_multiply(0.6));
        }
    } else {
        terrain.draw_ghosts(canvas, moving, theme.of_outcome(outcome));
    }
}

/// Draws an arrow for a move that leads on, and a sign for any other.
fn draw_cue(canvas: &mut Canvas, terrain: &Terrain<'_>, here: &[Sprite], after: &[Sprite], attempt: Attempt) {
    let color = canvas.style.theme.of_outcome(attempt.outcome);
    let moved = here.iter().zip(after).filter(|(from, to)| has_moved(from, to)).collect_vec();
    // Up and to the right is the floor above.
    let to_floor = vec2(1.0, -1.0) * if attempt.step.floors < 0 { -1.0 } else { 1.0 };
    match attempt.outcome {
        MoveOutcome::Queued(_) if here[0].floor != terrain.floor => terrain.draw_ghosts(canvas, after, color),
        _ if here[0].floor != terrain.floor => {}
        MoveOutcome::Queued(_) if attempt.step.floors != 0 => {
            draw_arrow(canvas, terrain, here[0], here[0].centre + to_floor * 0.6, color);
        }
        MoveOutcome::Queued(_) | MoveOutcome::Wins if moved.is_empty() => draw_turn(canvas, terrain, here[0], color),
        MoveOutcome::Queued(_) | MoveOutcome::Wins => {
            for (from, to) in moved {
                draw_arrow(canvas, terrain, *from, to.centre, color);
            }
        }
        outcome => {
            let piece = moved.first().map_or(here[0], |(from, _)| **from);
            let towards = match moved.first() {
                _ if attempt.step.is_step() => vec2(attempt.step.cols.into(), attempt.step.rows.into()),
                Some((from, to)) => to.centre - from.centre,
                None => to_floor,
            };
            let at = terrain.rim().expand(0.03).clamp(place_of_sign(piece, towards, attempt.step));
            draw_sign(canvas, terrain.at(at), terrain.lens.scale, outcome);
        }
    }
}

fn has_moved(from: &Sprite, to: &Sprite) -> bool {
    from.centre.distance(to.centre) > MOVED_DISTANCE
}

fn place_of_sign(piece: Sprite, towards: Vec2, step: Move) -> Pos2 {
    // Eight signs would crowd round the piece, so that of a jump lies where it would land.
    let is_jump = towards.x != 0.0 && towards.y != 0.0 && step.is_step();
    if is_jump {
        return piece.centre + towards;
    }
    // Beside a blank are tiles, whose numbers must show.
    let clearance = if piece.look.figure == Figure::Floor { 0.08 } else { 0.28 };
    edge(piece, towards) + towards.normalized() * clearance
}

/// Of a watched program, only the moves that queue something are known.
fn draw_queued(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, here: &[Sprite]) {
    /// One pop of a program may queue any number of states, and their arrows would bury the piece.
    const MAX_ARROWS: usize = 16;
    if terrain.lens.scale < MIN_SCALE {
        return;
    }
    let color = canvas.style.theme.queued;
    for id in side.moment.just_queued().take(MAX_ARROWS) {
        let after = Sprite::of(side.recording.world(), side.moment.state_of(id));
        for (from, to) in here.iter().zip(&after) {
            if from.floor != to.floor {
                terrain.draw_ghosts(canvas, &[*to], color);
            } else if has_moved(from, to) {
                if from.floor == terrain.floor {
                    draw_arrow(canvas, terrain, *from, to.centre, color);
                }
            } else if from.angle != to.angle {
                draw_turn(canvas, terrain, *from, color);
            }
        }
    }
}

/// Where a line from the piece's centre leaves it.
fn edge(piece: Sprite, towards: Vec2) -> Pos2 {
    let towards = towards.normalized();
    let along = piece.reach().dot(towards).abs();
    piece.centre + towards * (0.42 + if along > 0.9 { 1.0 } else { along * 0.2 })
}

fn pen(terrain: &Terrain<'_>, color: Color32) -> Pen {
    Pen::new((terrain.lens.scale * 0.065).clamp(1.5, 4.5), color)
}

/// The halo keeps a cue visible on a wall.
fn with_halo(canvas: &mut Canvas, points: &[Pos2], pen: Pen) {
    canvas.line(points, Pen::new(pen.width + 2.5, canvas.style.theme.card.gamma_multiply(0.85)));
    canvas.line(points, pen);
}

pub(super) fn arrow_along(canvas: &mut Canvas, points: &[Pos2], pen: Pen) {
    let [.., before, tip] = *points else { return };
    let back = (before - tip).normalized() * pen.width * 2.6;
    with_halo(canvas, points, pen);
    with_halo(canvas, &[tip + back + back.rot90() * 0.85, tip, tip + back - back.rot90() * 0.85], pen);
    canvas.line([before, tip], pen);
}

fn draw_arrow(canvas: &mut Canvas, terrain: &Terrain<'_>, piece: Sprite, to: Pos2, color: Color32) {
    let way = to - piece.centre;
    let start = edge(piece, to - piece.centre);
    let end = terrain.rim().expand(0.2).clamp(start + way.normalized() * (way.length() - 0.35).max(0.3));
    arrow_along(canvas, &[start, end].map(|point| terrain.at(point)), pen(terrain, color));
}

/// A quarter of a circle, from one end of the piece towards where that end will be.
fn draw_turn(canvas: &mut Canvas, terrain: &Terrain<'_>, piece: Sprite, color: Color32) {
    let radius = piece.reach().length().max(0.6);
    let at = |share: f32| piece.centre + Vec2::angled(-PI / 2.0 * share) * radius;
    let shares = (0..=8).map(|point| 0.27 + 0.48 * point as f32 / 8.0);
    let shares = shares.map(|share| if piece.angle == 0.0 { share } else { 1.0 - share });
    arrow_along(canvas, &shares.map(|share| terrain.at(at(share))).collect_vec(), pen(terrain, color));
}

/// The same sign as in the list of moves.
pub(super) fn draw_sign(canvas: &mut Canvas, centre: Pos2, cell: f32, outcome: MoveOutcome) {
    let theme = canvas.style.theme;
    let radius = (cell * 0.17).clamp(4.0, 13.0);
    let color = theme.of_outcome(outcome);
    canvas.circle(centre, radius, theme.card, Pen::new(1.0, color));
    let strokes = match outcome {
        MoveOutcome::Refused(_) => [[(-1.0, -1.0), (1.0, 1.0)], [(-1.0, 1.0), (1.0, -1.0)]],
        MoveOutcome::NeverPopped(_) => [[(-1.1, 0.0), (1.1, 0.0)]; 2],
        _ => [[(-1.1, -0.5), (1.1, -0.5)], [(-1.1, 0.5), (1.1, 0.5)]],
    };
    for ends in strokes {
        canvas.line(ends.map(|(x, y)| centre + vec2(x, y) * radius * 0.42), Pen::new((radius * 0.2).max(1.0), color));
    }
}

fn draw_blockers(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, from: StateId, step: Move) {
    let pen = pen(terrain, canvas.style.theme.refused);
    let rim = Rect::from_two_pos(terrain.at(terrain.rim().min), terrain.at(terrain.rim().max));
    let preview = side.recording.preview(from, step);
    if preview.floor() != terrain.floor {
        return;
    }
    for &cell in &preview.blockers {
        let rect = terrain.cell_rect(cell);
        if terrain.contains(cell) {
            canvas.outline(rect.shrink(pen.width * 0.7), 3.0, pen);
        } else if side.featured_attempt().is_some() {
            // What blocks a move off the board is the edge itself.
            canvas.line([rim.clamp(rect.min), rim.clamp(rect.max)], pen);
        }
    }
}
