//! What a watched program has printed, beside or under its source.

use emath::{Align2, Rect, vec2};

use crate::picture::canvas::{Canvas, Pen, Style, font, line_height};
use crate::picture::pane::Side;
use crate::program::infer::Watched;
use crate::text::t;

/// Draws what has been printed so far. Where that is not known, it draws all the output, under a title that says so.
pub(super) fn draw_output(canvas: &mut Canvas, body: Rect, side: &Side<'_>, watched: &Watched) {
    let Style { theme, lang, size } = canvas.style;
    let pitch = line_height(size.small);
    let rows = ((body.height() - 4.0) / pitch).max(0.0) as usize;
    if rows < 2 {
        return;
    }
    let row =
        |index: usize| Rect::from_min_size(body.min + vec2(0.0, 5.0 + index as f32 * pitch), vec2(body.width(), pitch));
    canvas.line([body.left_top() + vec2(0.0, 3.0), body.right_top() + vec2(0.0, 3.0)], Pen::new(1.0, theme.line));
    let so_far = watched.output_at(side.moment.cursor.pop);
    let output = so_far.unwrap_or(&watched.run.output).trim_end();
    // The answer comes last.
    let mut last: Vec<&str> = output.lines().rev().take(rows).collect();
    let title = match last.len() {
        _ if side.show.hides_future => t!(lang, "output-hidden"),
        0 if !watched.run.output.trim_end().is_empty() => t!(lang, "output-none-yet"),
        0 => t!(lang, "output-none"),
        _ if so_far.is_none() => t!(lang, "output-at-exit"),
        count if count == rows => t!(lang, "output-end"),
        _ => t!(lang, "output"),
    };
    canvas.label(&title, row(0), size.small, theme.muted);
    last.truncate(if side.show.hides_future { 0 } else { rows - 1 });
    for (index, line) in (1..).zip(last.into_iter().rev()) {
        let shown = font::mono_elide(line, size.small, body.width());
        canvas.mono(shown, row(index).left_center(), Align2::LEFT_CENTER, size.small, theme.ink);
    }
}
