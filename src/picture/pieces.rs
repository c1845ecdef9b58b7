//! How each piece, goal and special cell looks.

use std::f32::consts::{FRAC_PI_2, PI};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::{Canvas, Pen, Style, Theme};
use crate::puzzle::{Carried, Cell, Look, Piece};
use crate::text::t;

const CLEAR: Color32 = Color32::TRANSPARENT;

/// A piece that may be between cells, or half way through a turn or a fall.
#[derive(Clone, Copy)]
pub(super) struct Posed {
    pub look: Look,
    /// In cells from the board's corner.
    pub centre: Pos2,
    /// 0 is horizontal.
    pub angle: f32,
    pub size: f32,
    pub carried: Carried,
}

pub(super) fn centre_of(cell: Cell) -> Pos2 {
    pos2(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

impl Posed {
    /// Two pieces on one cell step aside, so that both show.
    pub fn all(pieces: &[Piece]) -> Vec<Self> {
        let is_shared = matches!(pieces, [first, second] if first.cell == second.cell);
        let posed = pieces.iter().zip([-0.15, 0.15]).map(|(piece, aside)| Self {
            look: piece.look,
            centre: centre_of(piece.cell) + Vec2::splat(if is_shared { aside } else { 0.0 }),
            angle: if piece.horizontal { 0.0 } else { FRAC_PI_2 },
            size: if is_shared { 0.75 } else { 1.0 },
            carried: piece.carried,
        });
        posed.collect()
    }

    /// Whether it reaches into the cell around `centre`.
    pub fn covers(self, centre: Pos2) -> bool {
        let reach = if self.look == Look::Log { Vec2::angled(self.angle).abs() } else { Vec2::ZERO };
        ((centre - self.centre).abs() - reach).max_elem() < 0.7
    }

    pub fn towards(self, to: Self, share: f32) -> Self {
        let (angle, size) = (lerp(self.angle..=to.angle, share), lerp(self.size..=to.size, share));
        Self { centre: self.centre.lerp(to.centre, share), angle, size, ..to }
    }
}

pub(super) fn color_of(look: Look, theme: &Theme) -> Color32 {
    match look {
        Look::Floor => theme.unreached,
        Look::Wall | Look::Gap => theme.wall,
        Look::Hole => theme.ink,
        Look::Tree => theme.tree,
        Look::Key(number) | Look::Door(number) => theme.keys[usize::from(number)],
        Look::Exit | Look::LogGoal => theme.goal,
        Look::Unripe => theme.unripe,
        Look::Ripe => theme.ripe,
        Look::Log => theme.log,
        Look::Coin(number) => theme.coins[usize::from(number)],
        Look::Marble(number) => theme.marbles[usize::from(number)],
        Look::Walker => theme.walker,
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

/// The outline of a piece that is not, or not yet, there.
pub(super) fn draw_ghost(canvas: &mut Canvas, piece: Posed, at: Pos2, cell: f32, color: Color32) {
    let (fill, pen) = (color.gamma_multiply(0.16), Pen::new((cell * 0.05).clamp(1.5, 3.0), color));
    // The halo keeps it visible on a wall.
    let halo = Pen::new(pen.width + 2.0, canvas.style.theme.card.gamma_multiply(0.8));
    for (fill, pen) in [(CLEAR, halo), (fill, pen)] {
        match piece.look {
            Look::Log => canvas.polygon(capsule(at, piece.angle, cell, cell * 0.33), fill, pen),
            _ => canvas.circle(at, cell * 0.36 * piece.size, fill, pen),
        }
    }
}

pub(super) fn draw_piece(canvas: &mut Canvas, piece: Posed, at: Pos2, cell: f32) {
    let Style { theme, lang, .. } = canvas.style;
    let color = color_of(piece.look, theme);
    let pen = Pen::new((cell * 0.06).clamp(1.0, 4.0), color);
    match piece.look {
        Look::Log => {
            canvas.polygon(capsule(at, piece.angle, cell, (cell * 0.33).max(1.5)), color, Pen::NONE);
            canvas.circle(at, cell * 0.1, theme.white, Pen::NONE);
        }
        Look::LogGoal => {
            canvas.polygon(capsule(at, piece.angle, cell, cell * 0.4), CLEAR, pen);
            let room = if piece.angle == 0.0 { vec2(2.0, 0.72) } else { vec2(0.8, 0.72) };
            canvas.text_inside(&t!(lang, "look-goal"), at, room * cell, color);
        }
        look => draw_look(canvas, look, at, cell * piece.size),
    }
    draw_carried(canvas, piece.carried, at, cell);
}

fn draw_carried(canvas: &mut Canvas, carried: Carried, at: Pos2, cell: f32) {
    let theme = canvas.style.theme;
    match carried {
        Carried::Nothing => {}
        Carried::Broken(count) => {
            canvas.text_inside(&count.to_string(), at, Vec2::splat(cell * 0.68), theme.ink_on(theme.walker))
        }
        Carried::Keys(mask) => {
            for key in (0..6_u8).filter(|key| mask >> key & 1 == 1) {
                let around = at + Vec2::angled(PI * (f32::from(key) / 3.0 - 0.3)) * cell * 0.34;
                let rim = Pen::new((cell * 0.03).min(1.5), theme.card);
                canvas.circle(around, (cell * 0.17).max(1.5), theme.keys[usize::from(key)], rim);
                let letter = char::from(b'a' + key).to_string();
                canvas.text_inside(
                    &letter,
                    around,
                    Vec2::splat(cell * 0.34),
                    theme.ink_on(theme.keys[usize::from(key)]),
                );
            }
        }
    }
}

/// Anything as one cell's worth of picture, `cell` wide about `at`.
pub(crate) fn draw_look(canvas: &mut Canvas, look: Look, at: Pos2, cell: f32) {
    let theme = canvas.style.theme;
    let color = color_of(look, theme);
    let (square, pen) =
        (Rect::from_center_size(at, Vec2::splat(cell * 0.84)), Pen::new((cell * 0.06).clamp(1.0, 4.0), color));
    let disc = |canvas: &mut Canvas, mark: &str| {
        canvas.circle(at, (cell * 0.37).max(2.0), color, Pen::NONE);
        if !mark.is_empty() {
            canvas.text_inside(
                mark,
                at,
                Vec2::splat(cell * if cell < 34.0 { 0.95 } else { 0.74 }),
                theme.ink_on(color),
            );
        }
    };
    match look {
        Look::Floor => canvas.rect(square, 2.0, color, Pen::new(1.0, theme.hatch)),
        Look::Wall | Look::Gap => canvas.fill(square, 2.0, color),
        Look::Log => canvas.polygon(capsule(at, 0.0, cell * 0.28, cell * 0.2), color, Pen::NONE),
        Look::LogGoal => canvas.polygon(capsule(at, 0.0, cell * 0.28, cell * 0.2), CLEAR, pen),
        Look::Tree | Look::Walker => disc(canvas, ""),
        Look::Coin(number) => disc(canvas, &(number + 1).to_string()),
        Look::Marble(number) => disc(canvas, ["R", "B"][usize::from(number)]),
        Look::Unripe => canvas.circle(at, cell * 0.25, color, Pen::NONE),
        Look::Ripe => {
            disc(canvas, "");
            let leaf = [vec2(-0.16, -0.4), vec2(0.16, -0.4), vec2(0.0, -0.2)].map(|corner| at + corner * cell);
            canvas.polygon(leaf, theme.tree, Pen::NONE);
        }
        Look::Hole => canvas.circle(at, cell * 0.4, theme.black, Pen { color: theme.goal, ..pen }),
        Look::Exit => {
            canvas.outline(square, cell * 0.14, pen);
            let [foot, top, tip, knee] =
                [(-0.14, 0.26), (-0.14, -0.26), (0.24, -0.11), (-0.14, 0.04)].map(|(x, y)| at + vec2(x, y) * cell);
            canvas.line([foot, top], Pen { width: pen.width * 0.8, ..pen });
            canvas.polygon([top, tip, knee], color, Pen::NONE);
        }
        Look::Door(number) => {
            canvas.fill(square, cell * 0.1, color);
            canvas.text_inside(&char::from(b'A' + number).to_string(), at, square.size(), theme.ink_on(color));
        }
        Look::Key(number) => {
            let point = |x, y| at + vec2(x, y) * cell;
            canvas.line([point(0.0, 0.0), point(0.41, 0.0), point(0.41, 0.18)], Pen { width: cell * 0.09, ..pen });
            canvas.circle(point(-0.14, 0.0), cell * 0.3, color, Pen::NONE);
            let letter = char::from(b'a' + number).to_string();
            canvas.text_inside(&letter, point(-0.14, -0.03), Vec2::splat(cell * 0.62), theme.ink_on(color));
        }
    }
}
