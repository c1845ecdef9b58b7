//! What is known of the state under the pointer.

use emath::{Pos2, Rect, vec2};

use super::canvas::{Canvas, Spot, Style, font, line_height};
use super::pane::Side;
use crate::study::Absence;
use crate::text::t;

pub(super) fn draw(canvas: &mut Canvas, bounds: Rect, pointer: Pos2, side: &Side<'_>, spot: Spot) {
    let (Style { theme, lang, size }, moment, recording) = (canvas.style, &side.moment, side.recording);
    let is_repeat = spot.entry.is_some_and(|id| recording.is_repeat(id) && !recording.may_requeue());
    let fate = match spot.absence(moment, side.show.hides_future) {
        Some(absence @ Absence::MarkTaken { .. }) => <[String; 2]>::from(lang.absence(recording, &absence)).join("\n"),
        Some(absence) => lang.absence(recording, &absence).0,
        None => lang.history(moment, spot.state, spot.entry),
    };
    let lines = [
        Some(lang.cell_and_state(moment, side.watched, spot.state).join("\n")),
        Some(fate),
        is_repeat.then(|| t!(lang, "tooltip-repeat")),
    ];
    let padding = vec2(10.0, 6.0);
    let text = itertools::join(lines.into_iter().flatten(), "\n");
    let lines = font::wrap(&text, size.small, bounds.width() - 2.0 * padding.x - 1.0, 12);
    let width = lines.iter().map(|line| font::width(line, size.small)).fold(0.0, f32::max);
    let extent = vec2(width + 1.0, lines.len() as f32 * line_height(size.small)) + 2.0 * padding;
    let below = pointer + vec2(14.0, 20.0);
    let corner = if below.y + extent.y < bounds.bottom() { below } else { pointer + vec2(14.0, -12.0 - extent.y) };
    let rect = Rect::from_min_size(corner.min(bounds.max - extent).max(bounds.min), extent);
    canvas.fill(rect, 7.0, theme.ink);
    canvas.paragraph(&lines.join("\n"), rect.shrink2(padding), size.small, theme.card);
}
