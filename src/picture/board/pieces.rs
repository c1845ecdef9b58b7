//! How each piece, goal and special cell looks.

use std::f32::consts::{FRAC_PI_2, PI};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use crate::picture::canvas::{Canvas, Pen, Style};
use crate::puzzle::{Carried, Cell, Figure, Goal, Look, Move, Paint, Piece, StateId, World};
use crate::search::Recording;

const CLEAR: Color32 = Color32::TRANSPARENT;

/// A piece that may be between cells, or half way through a turn or a fall.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    pub look: &'static Look,
    /// In cells from the board's corner.
    pub centre: Pos2,
    pub floor: u32,
    /// 0 is horizontal.
    pub angle: f32,
    pub size: f32,
    pub carried: Carried,
    /// In a wave, the depth stands where the letter would.
    pub has_letter: bool,
}

pub(crate) fn centre_of(cell: Cell) -> Pos2 {
    pos2(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

/// Whether the board is full of things that look like the current piece.
pub(super) fn is_one_of_many(world: &dyn World) -> bool {
    matches!(world.goal(), Goal::EveryState(_)) || !world.axes().fronts().is_empty()
}

impl Sprite {
    /// Pieces on one cell step aside, so that each shows.
    pub fn all(pieces: &[Piece]) -> Vec<Self> {
        let sprite = pieces.iter().enumerate().map(|(index, piece)| {
            let sharing = |others: &[Piece]| others.iter().filter(|other| other.cell == piece.cell).count() as f32;
            let before = sharing(&pieces[..index]);
            let after = sharing(&pieces[index + 1..]);
            Self {
                look: piece.look,
                centre: centre_of(piece.cell) + Vec2::splat(0.15 * (before - after)),
                floor: piece.floor,
                angle: if piece.horizontal { 0.0 } else { FRAC_PI_2 },
                size: if before + after > 0.0 { 0.75 } else { 1.0 },
                carried: piece.carried,
                has_letter: true,
            }
        });
        sprite.collect()
    }

    pub fn of(world: &dyn World, state: StateId) -> Vec<Self> {
        Self::all(&world.pieces(state))
    }

    /// The point that a camera follows: the centre of the first piece.
    pub fn focus(sprites: &[Self]) -> Pos2 {
        sprites.first().map_or(Pos2::ZERO, |sprite| sprite.centre)
    }

    /// Those of `sprites` that the moves are about. The others, such as tiles, only make way.
    pub fn leading<'a>(world: &dyn World, sprites: &'a [Self]) -> &'a [Self] {
        &sprites[..world.axes().pieces().len().max(1).min(sprites.len())]
    }

    /// Where `step` would put the pieces. One that leaves the board, or drops into it, shrinks and stops at the rim.
    pub fn after(recording: &Recording, from: StateId, step: Move) -> Vec<Self> {
        let Some(board) = recording.world().map() else { return Vec::new() };
        let ghost = recording.preview(from, step).ghost;
        let rim = Rect::from_min_size(Pos2::ZERO, vec2(board.grid.cols() as f32, board.rows() as f32));
        let mut sprites = Self::all(&ghost);
        for (sprite, piece) in sprites.iter_mut().zip(&ghost) {
            sprite.centre = rim.clamp(sprite.centre);
            let falls = !rim.contains(centre_of(piece.cell)) || board.look_at(piece.cell).figure == Figure::Pit;
            if falls {
                sprite.size = 0.66;
            }
        }
        sprites
    }

    /// `share` of the way through a move.
    pub fn between(from: &[Self], to: &[Self], share: f32) -> Vec<Self> {
        let eased = emath::easing::cubic_out(share.clamp(0.0, 1.0));
        from.iter().zip(to).map(|(from, to)| from.towards(*to, eased)).collect()
    }

    /// From its centre to the centre of the last cell that it covers.
    pub fn reach(self) -> Vec2 {
        if self.look.figure == Figure::Bar { Vec2::angled(self.angle) } else { Vec2::ZERO }
    }

    fn towards(self, to: Self, share: f32) -> Self {
        let angle = lerp(self.angle..=to.angle, share);
        let size = lerp(self.size..=to.size, share);
        Self { centre: self.centre.lerp(to.centre, share), angle, size, ..to }
    }
}

fn capsule(centre: Pos2, angle: f32, reach: f32, radius: f32) -> Vec<Pos2> {
    const CAP_POINTS: u16 = 10;
    let cap = |facing: f32| {
        let around =
            (0..=CAP_POINTS).map(move |point| facing - FRAC_PI_2 + PI * f32::from(point) / f32::from(CAP_POINTS));
        around.map(move |towards| centre + Vec2::angled(facing) * reach + Vec2::angled(towards) * radius)
    };
    cap(angle).chain(cap(angle + PI)).collect()
}

/// A pale copy of a piece that is not, or not yet, there. `ends` are the centres of its first and last cells.
pub(super) fn draw_ghost(canvas: &mut Canvas, piece: Sprite, ends: [Pos2; 2], cell: f32, color: Color32) {
    let at = ends[0].lerp(ends[1], 0.5);
    let reach = ends[0].distance(ends[1]) / 2.0;
    // It is filled with the piece's own colour, since a bare ring means the goal.
    let own = if piece.look.figure == Figure::Floor { color } else { canvas.style.theme.color(piece.look.paint) };
    let fill = own.gamma_multiply(if piece.look.figure == Figure::Floor { 0.16 } else { 0.42 });
    let pen = Pen::new((cell * 0.05).clamp(1.5, 3.0), color);
    // The halo keeps it visible on a wall.
    let halo = Pen::new(pen.width + 2.0, canvas.style.theme.card.gamma_multiply(0.8));
    let layers = if color == CLEAR { vec![(fill, Pen::NONE)] } else { vec![(CLEAR, halo), (fill, pen)] };
    for (fill, pen) in layers {
        match piece.look.figure {
            Figure::Bar => canvas.polygon(capsule(at, piece.angle, reach, cell * 0.33), fill, pen),
            _ => canvas.circle(at, cell * 0.36 * piece.size, fill, pen),
        }
    }
}

pub(super) fn draw_piece(canvas: &mut Canvas, piece: Sprite, at: Pos2, cell: f32) {
    let Style { theme, lang, .. } = canvas.style;
    let color = theme.color(piece.look.paint);
    let pen = Pen::new((cell * 0.06).clamp(1.0, 4.0), color);
    match piece.look.figure {
        Figure::Bar => {
            canvas.polygon(capsule(at, piece.angle, cell, (cell * 0.33).max(1.5)), color, Pen::NONE);
            canvas.circle(at, cell * 0.1, theme.white, Pen::NONE);
        }
        Figure::BarOutline => {
            canvas.polygon(capsule(at, piece.angle, cell, cell * 0.4), CLEAR, pen);
            let room = if piece.angle == 0.0 { vec2(2.0, 0.72) } else { vec2(0.8, 0.72) };
            canvas.text_inside(&lang.look(piece.look), at, room * cell, color);
        }
        _ if piece.has_letter => draw_look(canvas, piece.look, at, cell * piece.size),
        _ => draw_look(canvas, &Look { label: "", ..*piece.look }, at, cell * piece.size),
    }
    draw_carried(canvas, piece, at, cell);
}

/// The first of `pieces` by itself, `length` long, as a sign for the way that it lies.
pub(crate) fn draw_emblem(canvas: &mut Canvas, pieces: &[Piece], at: Pos2, length: f32) {
    if let Some(piece) = Sprite::all(pieces).first() {
        let radius = length * 0.14;
        let color = canvas.style.theme.color(piece.look.paint);
        canvas.polygon(capsule(at, piece.angle, length / 2.0 - radius, radius), color, Pen::NONE);
    }
}

fn draw_carried(canvas: &mut Canvas, piece: Sprite, at: Pos2, cell: f32) {
    let theme = canvas.style.theme;
    match piece.carried {
        Carried::Nothing => {}
        Carried::Count(count) => {
            let ink = theme.ink_on(theme.color(piece.look.paint));
            canvas.text_inside(&count.to_string(), at, Vec2::splat(cell * 0.68), ink);
        }
        Carried::Mask(mask) => {
            let places = (u32::BITS - mask.leading_zeros()).max(6) as f32;
            for (letter, bit) in ('a'..='z').zip(0_u8..).filter(|(_, bit)| mask >> bit & 1 == 1) {
                let around = at + Vec2::angled(PI * (2.0 * f32::from(bit) / places - 0.3)) * cell * 0.34;
                let color = theme.color(Paint::Bit(bit));
                let rim = Pen::new((cell * 0.03).min(1.5), theme.card);
                canvas.circle(around, (cell * 0.17).max(1.5), color, rim);
                canvas.text_inside(&letter.to_string(), around, Vec2::splat(cell * 0.34), theme.ink_on(color));
            }
        }
    }
}

/// Anything as one cell's worth of picture, `cell` wide about `at`.
pub(crate) fn draw_look(canvas: &mut Canvas, look: &Look, at: Pos2, cell: f32) {
    let theme = canvas.style.theme;
    let color = theme.color(look.paint);
    let square = Rect::from_center_size(at, Vec2::splat(cell * 0.84));
    let pen = Pen::new((cell * 0.06).clamp(1.0, 4.0), color);
    match look.figure {
        Figure::Floor => canvas.rect(square, 2.0, color, Pen::new(1.0, theme.faint)),
        Figure::Block => canvas.fill(square, 2.0, color),
        Figure::Bar => canvas.polygon(capsule(at, 0.0, cell * 0.28, cell * 0.2), color, Pen::NONE),
        Figure::BarOutline => canvas.polygon(capsule(at, 0.0, cell * 0.28, cell * 0.2), CLEAR, pen),
        Figure::Disc => draw_disc(canvas, look.label, at, cell, color),
        Figure::Dot => canvas.circle(at, cell * 0.25, color, Pen::NONE),
        Figure::Fruit => {
            draw_disc(canvas, "", at, cell, color);
            let leaf = [vec2(-0.16, -0.4), vec2(0.16, -0.4), vec2(0.0, -0.2)].map(|corner| at + corner * cell);
            canvas.polygon(leaf, theme.green, Pen::NONE);
        }
        Figure::Flame => {
            draw_flame(canvas, at, cell, cell, color);
            draw_flame(canvas, at, cell, cell * 0.5, theme.popped);
        }
        Figure::Pit => canvas.circle(at, cell * 0.4, theme.black, Pen { color: theme.goal, ..pen }),
        Figure::Flag => {
            canvas.outline(square, cell * 0.14, pen);
            let foot = at + vec2(-0.14, 0.26) * cell;
            let top = at + vec2(-0.14, -0.26) * cell;
            let tip = at + vec2(0.24, -0.11) * cell;
            let knee = at + vec2(-0.14, 0.04) * cell;
            canvas.line([foot, top], Pen { width: pen.width * 0.8, ..pen });
            canvas.polygon([top, tip, knee], color, Pen::NONE);
        }
        Figure::Door => {
            canvas.fill(square, cell * 0.1, color);
            canvas.text_inside(look.label, at, Vec2::splat(cell * 0.92), theme.ink_on(color));
        }
        Figure::Key => {
            let point = |x, y| at + vec2(x, y) * cell;
            canvas.line([point(0.0, 0.0), point(0.41, 0.0), point(0.41, 0.18)], Pen { width: cell * 0.09, ..pen });
            canvas.circle(point(-0.14, 0.0), cell * 0.3, color, Pen::NONE);
            canvas.text_inside(look.label, point(-0.14, -0.03), Vec2::splat(cell * 0.62), theme.ink_on(color));
        }
    }
}

fn draw_disc(canvas: &mut Canvas, label: &str, at: Pos2, cell: f32, color: Color32) {
    canvas.circle(at, (cell * 0.37).max(2.0), color, Pen::NONE);
    if !label.is_empty() {
        // On a small disc the label needs all the room to be read.
        let share = if cell < 34.0 { 0.95 } else { 0.74 };
        canvas.text_inside(label, at, Vec2::splat(cell * share), canvas.style.theme.ink_on(color));
    }
}

/// Draws a flame of `size` that stands on the bottom of the cell about `at`.
fn draw_flame(canvas: &mut Canvas, at: Pos2, cell: f32, size: f32, color: Color32) {
    let base = at + Vec2::Y * (0.4 * cell - 0.29 * size);
    let round = (0..=10_u8).map(|point| base + Vec2::angled(PI * (f32::from(point) * 0.135 - 0.175)) * 0.29 * size);
    let tip = base + vec2(0.06, -0.56) * size;
    canvas.polygon(round.chain([tip]).collect::<Vec<_>>(), color, Pen::NONE);
}
