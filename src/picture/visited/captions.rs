//! The legend, and a few words on how to read a view.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::super::canvas::line_height;
use super::super::side::Side;
use super::super::theme::along;
use super::super::{Canvas, Pen, Style, font};
use super::arrange::has_two_pieces;
use crate::scenario::View;
use crate::text::{Lang, t};

pub(super) fn how_to_read(lang: Lang, side: &Side<'_>) -> String {
    let (puzzle, view) = (side.recording.puzzle(), side.show.view);
    let pieces = puzzle.rules().pieces(side.shown().unwrap_or(0));
    let name = |piece: usize| lang.look(pieces[piece % pieces.len()].look);
    let (held, other) = (name(side.show.held), name(side.show.held + 1));
    match view {
        _ if !puzzle.axes().is_pair() => t!(lang, "read-per-layer"),
        _ if !has_two_pieces(side) => t!(lang, "read-one-piece"),
        _ => t!(lang, &format!("read-{}", view.name()), held = held, other = other),
    }
}

/// Draws the legend at the bottom of `body` where there is room for it, and returns the rest.
pub(super) fn legend(canvas: &mut Canvas, body: Rect, side: &Side<'_>) -> Rect {
    let Style { theme, lang, size } = canvas.style;
    let edge = Pen::new(1.0, theme.hatch);
    let reached = match side.show.view {
        View::PerCell => vec![
            (t!(lang, "legend-popped"), theme.card, Pen::new(2.0, theme.popped)),
            (t!(lang, "legend-one-state"), theme.crowd[0], Pen::NONE),
            (t!(lang, "legend-many-states"), theme.crowd[1], Pen::NONE),
        ],
        _ => vec![
            (t!(lang, "legend-popped"), theme.popped, Pen::NONE),
            (t!(lang, "legend-queued"), theme.waiting, Pen::new(2.0, theme.queued)),
            (t!(lang, "legend-waiting"), theme.waiting, Pen::NONE),
            (t!(lang, "legend-done"), along(theme.done, 0.4), Pen::NONE),
        ],
    };
    let unreached = [
        (t!(lang, "legend-unreached"), theme.unreached, edge),
        (t!(lang, "legend-impossible"), theme.impossible, edge),
    ];

    let (swatch, pitch) = (size.small * 0.9, line_height(size.small));
    let (mut next, mut placed) = (Vec2::ZERO, Vec::new());
    for item in reached.into_iter().chain(unreached) {
        let width = swatch + 5.0 + font::width(&item.0, size.small);
        if next.x + width > body.width() {
            next = vec2(0.0, next.y + pitch);
        }
        placed.push((next, item));
        next.x += width + 12.0;
    }
    // In a low pane the first line has to do, and of two searches only the lower has one.
    let is_low = (next.y + pitch) * 5.0 > body.height() - 110.0;
    if is_low && body.height() < if side.index == 1 { 170.0 } else { 235.0 } {
        return body;
    }
    placed.retain(|(offset, _)| !is_low || offset.y == 0.0);
    let height = if is_low { pitch } else { next.y + pitch };
    for (offset, (label, fill, pen)) in placed {
        let left = pos2(body.left(), body.bottom() - height + pitch / 2.0) + offset;
        let square = Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(swatch));
        canvas.rect(square, 2.0, fill, pen);
        if fill == theme.impossible {
            canvas.line([square.left_bottom(), square.right_top()], edge);
        }
        canvas.text(label, left + vec2(swatch + 5.0, 0.0), Align2::LEFT_CENTER, size.small, theme.muted);
    }
    body.with_max_y(body.bottom() - height - 8.0)
}
