//! What is known of the state or the move under the pointer.

use emath::{Rect, vec2};

use super::canvas::{Canvas, Pointed, Spot, Style, font, line_height};
use super::pane::Side;
use crate::puzzle::Move;
use crate::study::Absence;
use crate::text::{Lang, t};

/// A longer tooltip would cover much of what it is about.
const MAX_LINES: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, bounds: Rect, side: &Side<'_>) {
    let Style { theme, lang, size } = canvas.style;
    let text = match canvas.pointed {
        // The headline tells of the selected state.
        Some(Pointed::State(spot)) if side.show.selected != Some(spot) => Some(of_state(lang, side, spot)),
        Some(Pointed::Move(step)) => of_move(lang, side, step),
        _ => None,
    };
    let Some((text, pointer)) = text.zip(canvas.pointer) else { return };
    let padding = vec2(10.0, 6.0);
    let lines = font::wrap(&text, size.small, bounds.width() - 2.0 * padding.x - 1.0, MAX_LINES);
    let width = lines.iter().map(|line| font::width(line, size.small)).fold(0.0, f32::max);
    let extent = vec2(width + 1.0, lines.len() as f32 * line_height(size.small)) + 2.0 * padding;
    let below = pointer + vec2(14.0, 20.0);
    let corner = if below.y + extent.y < bounds.bottom() { below } else { pointer + vec2(14.0, -12.0 - extent.y) };
    let rect = Rect::from_min_size(corner.min(bounds.max - extent).max(bounds.min), extent);
    canvas.fill(rect, 7.0, theme.ink);
    canvas.paragraph(&lines.join("\n"), rect.shrink2(padding), size.small, theme.card);
}

fn of_move(lang: Lang, side: &Side<'_>, step: Move) -> Option<String> {
    let attempt = *side.moment.attempts().iter().find(|attempt| attempt.step == step)?;
    Some(format!(
        "{}: {}",
        lang.step(side.recording.axes(), step),
        lang.outcome(side.recording, side.moment.current()?.state, attempt)
    ))
}

fn of_state(lang: Lang, side: &Side<'_>, spot: Spot) -> String {
    let moment = &side.moment;
    let recording = side.recording;
    let mut lines = vec![lang.cell_and_state(moment, side.watched, spot.state).join("\n")];
    match spot.absence(moment, side.show.hides_future) {
        Some(absence) => {
            let (headline, detail) = lang.absence(recording, &absence);
            lines.push(headline);
            if matches!(absence, Absence::MarkTaken { .. }) {
                lines.push(detail);
            }
        }
        None => lines.push(lang.history(moment, spot.state, spot.entry)),
    }
    if spot.entry.is_some_and(|id| recording.is_repeat(id) && !recording.may_requeue()) {
        lines.push(t!(lang, "tooltip-repeat"));
    }
    lines.join("\n")
}
