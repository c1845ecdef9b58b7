//! The moves of the current pop, in their order, each with what became of it.

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::pieces::draw_look;
use crate::picture::canvas::{Canvas, Pen, Pointed, Style, TypeScale, font, line_height};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Look, Move, World as _};
use crate::search::MoveOutcome;

/// Cells of this size may give up some room to the list.
const ROOMY_CELL: f32 = 45.0;

pub(crate) struct MoveList {
    rect: Rect,
    /// The outcome stands under the move's name, not beside it.
    is_two_line: bool,
}

impl MoveList {
    /// Shares `body` between a board of `cells` and the list: below it, or beside it if that leaves the board much larger.
    pub fn split(size: TypeScale, body: Rect, cells: Vec2, moves: usize) -> (Rect, Option<Self>) {
        if moves == 0 {
            return (body, None);
        }
        let (line, moves) = (line_height(size.small) + 1.0, moves as f32);
        let scale = |grid: Rect| (grid.size() / cells).min_elem();
        let beside = |is_two_line: bool| {
            let (ems, lines) = if is_two_line { (13.5, 2.1) } else { (20.0, 1.0) };
            let (grid, right) = body.split_left_right_at_x(body.right() - size.small * ems);
            let rect = Rect::from_center_size(right.center(), vec2(right.width(), moves * line * lines));
            (grid.with_max_x(grid.right() - 8.0), Self { rect, is_two_line })
        };
        let (above, below) = body.split_top_bottom_at_y(body.bottom() - moves * line);
        let board_width = (scale(above) * cells.x).max(size.small * 21.0).min(body.width());
        let below = Rect::from_center_size(below.center(), vec2(board_width, below.height()));
        let below = (above.with_max_y(above.bottom() - 2.0), Self { rect: below, is_two_line: false });
        let fits = |(grid, list): &(Rect, Self)| {
            // The board matters more than the list.
            let is_cramped = scale(*grid) < (scale(body).min(ROOMY_CELL) * 0.6) || grid.size().min_elem() < 80.0;
            !is_cramped && body.expand(0.5).contains_rect(list.rect) && list.rect.width() >= size.small * 13.0
        };
        // Below is the usual place, so that the list does not hop from side to side as the window changes a little.
        let places =
            [(beside(false), 1.0), (beside(true), 1.0), (below, 1.45)].into_iter().filter(|(place, _)| fits(place));
        let best = places
            .max_by(|((a, _), a_weight), ((b, _), b_weight)| (scale(*a) * a_weight).total_cmp(&(scale(*b) * b_weight)));
        best.map_or((body, None), |((grid, list), _)| (grid, Some(list)))
    }

    fn rows(&self, count: usize) -> impl Iterator<Item = Rect> {
        let size = vec2(self.rect.width(), self.rect.height() / count as f32);
        (0..count).map(move |index| Rect::from_min_size(self.rect.min + vec2(0.0, index as f32 * size.y), size))
    }

    pub fn draw(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let (Style { lang, size, .. }, order) = (canvas.style, side.recording.moves());
        if side.moment.attempts().is_empty() && side.show.asked.is_none() {
            return self.draw_key(canvas, side);
        }
        let name_width = order.iter().map(|&step| font::width(&lang.step(step), size.small)).fold(0.0, f32::max);
        for (index, (&step, row)) in order.iter().zip(self.rows(order.len())).enumerate() {
            if canvas.pointer_in(row).is_some() {
                canvas.pointed = Some(Pointed::Move(step));
            }
            self.draw_row(canvas, side, (index, step), row, name_width);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, side: &Side<'_>, (index, step): (usize, Move), row: Rect, name_width: f32) {
        let (Style { theme, lang, size }, moment) = (canvas.style, &side.moment);
        let (attempt, is_asked) = (moment.attempts().get(index).copied(), side.show.asked == Some(step));
        let same_pop = side.other_pop().filter(|other| other.current().map(|entry| entry.state) == side.shown());
        if attempt.is_some() && same_pop.is_some_and(|other| other.attempts().get(index) != attempt.as_ref()) {
            canvas.rect(row.expand2(vec2(3.0, -0.5)), 6.0, theme.refused_tint, Pen::new(1.0, theme.refused));
        } else if is_asked || side.featured_attempt().is_some_and(|featured| featured.step == step) {
            canvas.fill(row.expand2(vec2(3.0, 0.0)), 6.0, theme.page);
        }

        let text = row.with_min_x(row.left() + size.small * 1.3);
        let (name_rect, outcome_rect) = if self.is_two_line {
            text.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5)
        } else {
            text.split_left_right_at_x(text.left() + name_width + size.small * 0.7)
        };
        let color =
            attempt.map_or(if is_asked { theme.goal } else { theme.muted }, |each| theme.of_outcome(each.outcome));
        let sign = match attempt.map(|attempt| attempt.outcome) {
            None if is_asked => "?",
            None => "·",
            Some(MoveOutcome::Queued(_)) => "✓",
            Some(MoveOutcome::Wins) => "★",
            Some(MoveOutcome::Seen(_)) => "=",
            Some(MoveOutcome::Refused(_)) => "×",
            Some(MoveOutcome::NeverPopped(_)) => "–",
        };
        let sign_at = pos2(row.left() + size.small * 0.55, name_rect.center().y);
        canvas.text(sign, sign_at, Align2::CENTER_CENTER, size.small, color);
        canvas.label(&lang.step(step), name_rect, size.small, color);
        if let Some((attempt, from)) = attempt.zip(moment.current()) {
            let outcome = Some(lang.outcome(side.recording, from.state, attempt))
                .filter(|full| font::width(full, size.small) <= outcome_rect.width())
                .unwrap_or_else(|| lang.outcome_briefly(side.recording, attempt.outcome));
            canvas.label(&outcome, outcome_rect, size.small, color);
        }
    }

    /// With no move to list, it tells what the things on the board are.
    fn draw_key(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let Style { theme, lang, size } = canvas.style;
        let Some(puzzle) = side.recording.puzzle() else { return };
        let pair = if puzzle.axes().is_pair() { puzzle.pieces(0) } else { Vec::new() };
        let goals = puzzle.goals();
        let symbols = puzzle.board().format().symbols.iter().map(|symbol| symbol.look);
        let cells = symbols.filter(|look| look.figure != Figure::Floor && !look.is_piece);
        // Of symbols that differ only in their letter, one stands for all. Walls need a key least.
        let cells = cells.unique_by(|look| look.name.en).sorted_by_key(|look| look.figure == Figure::Block);
        let fronts = (!puzzle.axes().fronts().is_empty())
            .then(|| puzzle.board().format().things().iter().map(|thing| thing.look));
        let cells = fronts.into_iter().flatten().filter(|look| look.is_piece).chain(cells);
        let looks = pair.iter().chain(&goals).map(|piece| piece.look).chain(cells);
        for (look, row) in looks.zip(self.rows(puzzle.schema().moves.len())) {
            let icon = line_height(size.small);
            let unlabelled = Look { label: "", ..*look };
            draw_look(canvas, &unlabelled, row.left_center() + vec2(icon / 2.0, 0.0), icon);
            canvas.label(&lang.look(look), row.with_min_x(row.left() + icon + 6.0), size.small, theme.muted);
        }
    }
}
