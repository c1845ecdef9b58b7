//! A cue on the board for every move that this pop has tried.

use std::f32::consts::PI;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::pieces::Sprite;
use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Pane, Pen};
use crate::picture::motion::Beat;
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Move, StateId};
use crate::search::{Attempt, MoveOutcome};

/// In smaller cells the cues would hide the pieces.
const MIN_SCALE: f32 = 9.0;
/// A piece that goes further than this many cells has moved. One that only makes room for another goes less far.
const MOVED_DISTANCE: f32 = 0.4;
/// A ghost that is refused goes this share of its way, and comes back.
const BUMP_SHARE: f32 = 0.4;

/// Draws the `pieces` and the cues, each over or under the other as suits. Returns the move whose sign is pointed at.
pub(super) fn draw_with_pieces(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    pieces: &[Sprite],
) -> Option<Move> {
    let world = side.recording.world();
    let Some(from) = side.moment.current().map(|entry| entry.state) else {
        terrain.draw_pieces(canvas, pieces);
        return None;
    };
    let here = Sprite::of(world, from);
    let here = Sprite::leading(world, &here);
    // A program may make a state that cannot be set up, such as tiles with no blank.
    let &first = here.first()?;
    draw_swept_square(canvas, terrain, side, from, first);

    // The pieces make a winning move themselves, and leave their ghosts behind.
    let is_winning = side.featured_attempt().is_some_and(|attempt| attempt.outcome == MoveOutcome::Wins);
    if is_winning || side.winning_move().is_some() {
        terrain.draw_ghosts(canvas, here, Color32::TRANSPARENT);
        let pointed = draw_cues(canvas, terrain, side, from, here);
        terrain.draw_pieces(canvas, pieces);
        return pointed;
    }

    let moving = moving_pieces(side, from);
    draw_before_and_after(canvas, terrain, side, pieces, &moving);
    add_start_of_flight(canvas, terrain, side, here, Sprite::leading(world, &moving));
    if side.knows_moves() {
        return draw_cues(canvas, terrain, side, from, here);
    }
    draw_queued(canvas, terrain, side, here);
    None
}

/// Draws the `pieces` and the `moving` ones, of which one set is pale.
fn draw_before_and_after(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    pieces: &[Sprite],
    moving: &[Sprite],
) {
    let world = side.recording.world();
    let here = Sprite::leading(world, pieces);
    // One move by itself is the subject of the picture, so there it is the old place that is pale.
    let is_one_move = side.show.motion.is_none_or(|motion| motion.is_one_move(side.recording));
    if is_one_move && side.travelling_entry().is_some() && side.knows_moves() && !side.is_wave {
        terrain.draw_ghosts(canvas, here, Color32::TRANSPARENT);
        return terrain.draw_pieces(canvas, moving);
    }

    terrain.draw_pieces(canvas, pieces);
    // In a wave, the cell itself shows what became of the move.
    if side.is_wave && side.playing_beat(Beat::Try).is_none() {
        return;
    }
    let theme = canvas.style.theme;
    let color = side.featured_attempt().map_or(theme.queued, |attempt| side.color_of(theme, attempt.outcome));
    for (ghost, piece) in moving.iter().zip(here) {
        // A piece that the move leaves where it is needs no ghost.
        if (ghost.centre, ghost.angle, ghost.floor) != (piece.centre, piece.angle, piece.floor) {
            terrain.draw_ghosts(canvas, &[*ghost], color);
        }
    }
}

/// A state sets out for visited from the piece that has moved.
fn add_start_of_flight(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, here: &[Sprite], after: &[Sprite]) {
    let mover = after.iter().zip(here).find(|(to, from)| has_moved(from, to)).map(|(to, _)| to);
    if let Some(piece) = mover.or(after.last()).filter(|piece| piece.floor == terrain.floor) {
        let size = (Vec2::splat(0.66) + 2.0 * piece.reach().abs()) * terrain.lens.scale;
        canvas.add_stop(side.index, Pane::Board, Rect::from_center_size(terrain.at(piece.centre), size));
    }
}

/// Shades the square that a bar sweeps, if its turn is the subject or something in that square stops it.
fn draw_swept_square(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, from: StateId, bar: Sprite) {
    let turns = |to: &Sprite| bar.look.figure == Figure::Bar && to.angle != bar.angle && !has_moved(&bar, to);
    let is_turn = |attempt: &Attempt| Sprite::after(side.recording, from, attempt.step).first().is_some_and(turns);
    let square = Rect::from_center_size(bar.centre, Vec2::splat(3.0));
    let is_stopped = |attempt: &&Attempt| matches!(attempt.outcome, MoveOutcome::Refused(_));
    let is_named = |&state: &StateId| Sprite::of(side.recording.world(), state).first().is_some_and(turns);
    let is_shown = match side.featured_attempt() {
        Some(attempt) => is_turn(&attempt),
        None => {
            side.moment.attempts().iter().filter(is_stopped).any(is_turn) || side.emphasis.states.iter().any(is_named)
        }
    };
    if is_shown && terrain.rim().expand(0.01).contains_rect(square) {
        let color = canvas.style.theme.color(bar.look.paint);
        let rect = Rect::from_two_pos(terrain.at(square.min), terrain.at(square.max));
        canvas.rect(rect, 3.0, color.gamma_multiply(0.1), Pen::new(2.0, color.gamma_multiply(0.6)));
    }
}

/// The pieces as far as the featured move has taken them. Empty if no move is featured.
fn moving_pieces(side: &Side<'_>, from: StateId) -> Vec<Sprite> {
    let world = side.recording.world();
    let attempt = side.featured_attempt();
    let after = match (attempt, side.featured_state()) {
        (Some(attempt), _) => Sprite::after(side.recording, from, attempt.step),
        (None, Some(state)) => Sprite::of(world, state),
        (None, None) => return Vec::new(),
    };
    let is_refused = attempt.is_some_and(|attempt| matches!(attempt.outcome, MoveOutcome::Refused(_)));
    let share = match side.playing_beat(Beat::Try) {
        Some(playing) if is_refused => BUMP_SHARE * (PI * playing.share).sin().powi(2) / 2.0,
        Some(playing) => playing.share,
        None => 1.0,
    };
    Sprite::between(&Sprite::of(world, from), &after, share)
}

/// Returns the move whose sign is pointed at.
fn draw_cues(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    from: StateId,
    here: &[Sprite],
) -> Option<Move> {
    let featured = side.featured_attempt();
    let is_refused = |attempt: &&Attempt| matches!(attempt.outcome, MoveOutcome::Refused(_));
    // What stops a bar may be a cell or two away from its sign.
    let shows_all = side.playing.is_none() && featured.is_none() && here[0].look.figure == Figure::Bar;
    let blocked = if shows_all { side.moment.attempts() } else { &[] };
    for attempt in blocked.iter().filter(is_refused).chain(&featured) {
        draw_blockers(canvas, terrain, side, from, *attempt);
    }
    if terrain.lens.scale < MIN_SCALE {
        return None;
    }
    let mut pointed = None;
    // The cues of two pieces could not be matched to their moves, so a move that is singled out has the board alone.
    let is_alone = side.recording.axes().is_pair() && featured.is_some() && side.show.pointed.is_none();
    for &attempt in side.moment.attempts().iter().filter(|&&attempt| !is_alone || Some(attempt) == featured) {
        let after = Sprite::after(side.recording, from, attempt.step);
        let sign = draw_cue(canvas, terrain, side, here, &after, attempt);
        if sign.is_some_and(|sign| canvas.pointer_in(sign).is_some()) {
            pointed = Some(attempt.step);
        }
    }
    pointed
}

/// Draws an arrow for a move that leads on, and a sign for any other. Returns where a sign can be pointed at.
fn draw_cue(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    here: &[Sprite],
    after: &[Sprite],
    attempt: Attempt,
) -> Option<Rect> {
    let color = side.color_of(canvas.style.theme, attempt.outcome);
    let moved = here.iter().zip(after).filter(|(from, to)| has_moved(from, to)).collect_vec();
    // Up and to the right is the floor above.
    let to_floor = vec2(1.0, -1.0) * if attempt.step.floors < 0 { -1.0 } else { 1.0 };
    match attempt.outcome {
        // The wave frames the new cell, and has an arrow there already.
        MoveOutcome::Queued(_) if side.is_wave => {}
        MoveOutcome::Queued(_) if here[0].floor != terrain.floor => terrain.draw_ghosts(canvas, after, color),
        _ if here[0].floor != terrain.floor => {}
        MoveOutcome::Queued(_) if attempt.step.floors != 0 => {
            draw_arrow(canvas, terrain, side, here[0], here[0].centre + to_floor * 0.6, color);
        }
        MoveOutcome::Queued(_) | MoveOutcome::Wins if moved.is_empty() => draw_turn(canvas, terrain, here[0], color),
        MoveOutcome::Queued(_) | MoveOutcome::Wins => {
            for (from, to) in moved {
                draw_arrow(canvas, terrain, side, *from, to.centre, color);
            }
        }
        outcome => {
            let piece = moved.first().map_or(here[0], |(from, _)| **from);
            let towards = match moved.first() {
                _ if attempt.step.is_step() => vec2(attempt.step.cols.into(), attempt.step.rows.into()),
                Some((from, to)) => to.centre - from.centre,
                None => to_floor,
            };
            let place = place_of_sign(piece, towards, attempt.step, side.is_wave);
            let at = terrain.at(stopped_at_rim(piece.centre, place, terrain.rim().expand(0.03)));
            let sign = draw_sign(canvas, at, terrain.lens.scale, outcome, color);
            // A marked state is better told of by its own cell.
            return matches!(outcome, MoveOutcome::Refused(_)).then_some(sign);
        }
    }
    None
}

/// An arrow from one place of a piece to another, or round it if it only turns.
pub(super) fn draw_way(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    from: Sprite,
    to: Sprite,
    color: Color32,
) {
    if has_moved(&from, &to) {
        draw_arrow(canvas, terrain, side, from, to.centre, color);
    } else if from.angle != to.angle {
        draw_turn(canvas, terrain, from, color);
    }
}

fn has_moved(from: &Sprite, to: &Sprite) -> bool {
    from.centre.distance(to.centre) > MOVED_DISTANCE
}

/// Where the way to `place` leaves `rim`, if it does. Jumps off one corner thus keep signs of their own.
fn stopped_at_rim(from: Pos2, place: Pos2, rim: Rect) -> Pos2 {
    let inside = rim.clamp(place);
    let share_along =
        |axis: usize| if inside[axis] == place[axis] { 1.0 } else { (inside - from)[axis] / (place - from)[axis] };
    rim.clamp(from.lerp(place, share_along(0).min(share_along(1))))
}

/// In a wave the sign keeps clear of the numbers and of the arrows.
fn place_of_sign(piece: Sprite, towards: Vec2, step: Move, is_wave: bool) -> Pos2 {
    // Eight signs would crowd round the piece, so that of a jump lies where it would land.
    let is_jump = towards.x != 0.0 && towards.y != 0.0 && step.is_step();
    if is_jump {
        return piece.centre + towards + if is_wave { vec2(0.3, -0.3) } else { Vec2::ZERO };
    }
    if is_wave {
        return piece.centre + towards * 0.5 + towards.rot90() * 0.28;
    }
    // Beside a blank are tiles, whose numbers must show.
    let clearance = if piece.look.figure == Figure::Floor { 0.08 } else { 0.28 };
    edge(piece, towards) + towards.normalized() * clearance
}

/// Of a watched program, only the moves that queue something are known.
fn draw_queued(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, here: &[Sprite]) {
    /// One pop of a program may queue any number of states, and their arrows would bury the piece.
    const MAX_ARROWS: usize = 16;
    if terrain.lens.scale < MIN_SCALE || side.is_wave {
        return;
    }
    let color = canvas.style.theme.queued;
    for id in side.moment.just_queued().take(MAX_ARROWS) {
        let after = Sprite::of(side.recording.world(), side.moment.state_of(id));
        for (from, to) in here.iter().zip(&after) {
            if from.floor != to.floor {
                terrain.draw_ghosts(canvas, &[*to], color);
            } else if from.floor == terrain.floor {
                draw_way(canvas, terrain, side, *from, *to, color);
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

pub(crate) fn arrow_along(canvas: &mut Canvas, points: &[Pos2], pen: Pen) {
    let [.., before, tip] = *points else { return };
    let back = (before - tip).normalized() * pen.width * 2.6;
    with_halo(canvas, points, pen);
    with_halo(canvas, &[tip + back + back.rot90() * 0.85, tip, tip + back - back.rot90() * 0.85], pen);
    canvas.line([before, tip], pen);
}

fn draw_arrow(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, piece: Sprite, to: Pos2, color: Color32) {
    let way = to - piece.centre;
    let ahead = way.normalized();
    // The cells of a wave have numbers, and so have the tiles round a blank and a coin that has made the move.
    let has_arrived = side.featured_state().is_some() && !piece.look.label.is_empty();
    let ends_at_number = side.is_wave || piece.look.figure == Figure::Floor || has_arrived;
    let standing = side.shown().map(|state| Sprite::of(side.recording.world(), state)).unwrap_or_default();
    let (start, end) = if ends_at_number {
        (piece.centre + ahead * 0.27, to - ahead * 0.27)
    } else if standing.iter().any(|other| other.centre.distance(to) < MOVED_DISTANCE) {
        // It stops short of the other piece, and to one side, since that may have an arrow the other way.
        let aside = ahead.rot90() * 0.28;
        (piece.centre + ahead * 0.3 + aside, to - ahead * 0.3 + aside)
    } else {
        (edge(piece, way), edge(piece, way) + ahead * (way.length() - 0.35).max(0.3))
    };
    let end = terrain.rim().expand(0.2).clamp(end);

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

/// `×` for a move that is refused, and `=` for one that meets a mark. Returns the room that it takes.
pub(super) fn draw_sign(canvas: &mut Canvas, centre: Pos2, cell: f32, outcome: MoveOutcome, color: Color32) -> Rect {
    let theme = canvas.style.theme;
    let radius = (cell * 0.17).clamp(4.0, 13.0);
    canvas.circle(centre, radius, theme.card, Pen::new(1.0, color));
    let strokes = match outcome {
        MoveOutcome::Refused(_) => [[(-1.0, -1.0), (1.0, 1.0)], [(-1.0, 1.0), (1.0, -1.0)]],
        MoveOutcome::NeverPopped(_) => [[(-1.1, 0.0), (1.1, 0.0)]; 2],
        _ => [[(-1.1, -0.5), (1.1, -0.5)], [(-1.1, 0.5), (1.1, 0.5)]],
    };
    for ends in strokes {
        canvas.line(ends.map(|(x, y)| centre + vec2(x, y) * radius * 0.42), Pen::new((radius * 0.2).max(1.0), color));
    }
    Rect::from_center_size(centre, Vec2::splat(2.0 * radius))
}

fn draw_blockers(canvas: &mut Canvas, terrain: &Terrain<'_>, side: &Side<'_>, from: StateId, attempt: Attempt) {
    let theme = canvas.style.theme;
    // A wall that holds one piece back is no fault, and may be just what the move needs.
    let is_refused = matches!(attempt.outcome, MoveOutcome::Refused(_));
    let pen = pen(terrain, if is_refused { side.warning_color(theme) } else { theme.popped });
    let rim = Rect::from_two_pos(terrain.at(terrain.rim().min), terrain.at(terrain.rim().max));
    let preview = side.recording.preview(from, attempt.step);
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
