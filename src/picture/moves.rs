//! The moves of the current pop, in their order, each with what became of it.

use emath::{Align2, Rect, pos2, vec2};

use super::canvas::line_height;
use super::side::Side;
use super::terrain::Terrain;
use super::{Canvas, Pointed, Style, font};
use crate::puzzle::Puzzle;
use crate::search::Outcome;

const MIN_CELL: f32 = 45.0;

pub(super) struct MoveList {
    rect: Rect,
    /// The outcome stands under the move's name, not beside it.
    is_two_line: bool,
}

impl MoveList {
    /// Shares `body` between the grid and the list, beside or below, whichever leaves the grid larger.
    pub fn split(canvas: &Canvas, body: Rect, puzzle: &Puzzle) -> (Rect, Option<Self>) {
        let (size, moves) = (canvas.style.size.body, puzzle.schema().moves.len() as f32);
        let (line, two_lines) =
            (line_height(size) + 2.0, line_height(size) + line_height(canvas.style.size.small) + 6.0);
        let is_two_line = body.height() >= moves * two_lines && body.width() > size * 22.0;
        let width = if is_two_line { canvas.style.size.small * 12.5 } else { size * 9.2 };
        let height = (moves * if is_two_line { two_lines + 4.0 } else { line + 2.0 }).min(body.height());

        let (left, right) = body.split_left_right_at_x(body.right() - width);
        let (above, below) = body.split_top_bottom_at_y(body.bottom() - moves * line);
        let scale = |grid: Rect| (grid.size() / Terrain::size_of(puzzle.board())).min_elem();
        // The board matters more than the list.
        let is_cramped =
            scale(left).max(scale(above)) < scale(body).min(MIN_CELL) * 0.6 || left.width().max(above.height()) < 100.0;
        if body.height() < moves * size * 1.2 || is_cramped {
            (body, None)
        } else if scale(left) > scale(above) {
            let rect = Rect::from_center_size(right.center(), vec2(width, height));
            (left.with_max_x(left.right() - 8.0), Some(Self { rect, is_two_line }))
        } else {
            (above.with_max_y(above.bottom() - 4.0), Some(Self { rect: below, is_two_line: false }))
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let Style { theme, lang, size } = canvas.style;
        let order = side.recording.settings().order.moves();
        let names: Vec<String> = order.iter().map(|&step| lang.step(step)).collect();
        let name_width = names.iter().map(|name| font::width(name, size.body)).fold(0.0, f32::max);
        let pitch = self.rect.height() / order.len() as f32;
        let is_singled_out = side.is_stepping_by_move() || matches!(side.show.pointed, Some(Pointed::Move(_)));

        for (index, (&step, name)) in order.iter().zip(&names).enumerate() {
            let row =
                Rect::from_min_size(self.rect.min + vec2(0.0, index as f32 * pitch), vec2(self.rect.width(), pitch));
            if canvas.pointer_in(row).is_some() {
                canvas.pointed = Some(Pointed::Move(step));
            }
            let is_asked = side.show.asked == Some(step);
            if is_asked || (is_singled_out && side.featured_attempt().is_some_and(|featured| featured.step == step)) {
                canvas.fill(row.expand2(vec2(4.0, 0.0)), 6.0, theme.page);
            }
            let text = row.with_min_x(row.left() + size.body * 1.3);
            let (name_rect, outcome_rect) = if self.is_two_line {
                text.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.52)
            } else {
                text.split_left_right_at_x(text.left() + name_width + 10.0)
            };
            let attempt = side.moment.attempts().get(index).copied().zip(side.moment.current());
            let (mark, color) = match attempt.map(|(attempt, _)| attempt.outcome) {
                None if is_asked => ("?", theme.goal),
                None => ("·", theme.muted),
                Some(Outcome::Queued(_)) => ("✓", theme.queued),
                Some(Outcome::Wins) => ("★", theme.goal),
                Some(Outcome::Seen(_)) => ("=", theme.muted),
                Some(Outcome::Refused(_)) => ("×", theme.refused),
                Some(Outcome::NeverPopped(_)) => ("–", theme.muted),
            };
            canvas.text(
                mark,
                pos2(row.left() + size.body * 0.5, name_rect.center().y),
                Align2::CENTER_CENTER,
                size.body,
                color,
            );
            canvas.label(
                name,
                name_rect,
                size.body,
                if attempt.is_some() || is_asked { theme.ink } else { theme.muted },
            );
            if let Some((attempt, from)) = attempt {
                let outcome_size = if self.is_two_line { size.small } else { size.body };
                let full = lang.outcome(side.recording, from.state, attempt);
                let fits = font::width(&full, outcome_size) <= outcome_rect.width();
                canvas.label(
                    &if fits { full } else { lang.outcome_briefly(side.recording, attempt.outcome) },
                    outcome_rect,
                    outcome_size,
                    color,
                );
            }
        }
    }
}
