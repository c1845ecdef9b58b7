//! The moves of the current pop, in their order, each with what became of it.

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::pieces::draw_look;
use crate::picture::canvas::{Canvas, Pen, Pointed, Style, TypeScale, font, line_height};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Look, World as _};
use crate::search::MoveOutcome;

/// Cells of this size may give up some room to the list.
const ROOMY_CELL: f32 = 45.0;
/// The board matters more than the list, so its cells keep this share of their size, and the board this many pixels.
const MIN_CELL_SHARE: f32 = 0.6;
const MIN_BOARD_SIDE: f32 = 80.0;
/// The list goes beside the board only if that makes the cells larger by this factor. Below is the usual place, so
/// that the list does not hop from side to side as the window changes a little.
const BELOW_WEIGHT: f32 = 1.45;

/// One way to share the pane between the board and the list.
struct Placement {
    grid: Rect,
    list: MoveList,
    weight: f32,
}

impl Placement {
    /// The list at the right, `width` wide and `height` high.
    fn beside(body: Rect, width: f32, height: f32, is_two_line: bool) -> Self {
        let (grid, right) = body.split_left_right_at_x(body.right() - width);
        let rect = Rect::from_center_size(right.center(), vec2(right.width(), height));
        Self { grid: grid.with_max_x(grid.right() - 8.0), list: MoveList { rect, is_two_line }, weight: 1.0 }
    }

    /// The list under a board of `cells`, as wide as the board but at least `min_width`.
    fn below(body: Rect, cells: Vec2, min_width: f32, height: f32) -> Self {
        let (above, below) = body.split_top_bottom_at_y(body.bottom() - height);
        let width = (cell_size(above, cells) * cells.x).max(min_width).min(body.width());
        let rect = Rect::from_center_size(below.center(), vec2(width, below.height()));
        let list = MoveList { rect, is_two_line: false };
        Self { grid: above.with_max_y(above.bottom() - 2.0), list, weight: BELOW_WEIGHT }
    }

    fn fits(&self, body: Rect, cells: Vec2, min_width: f32) -> bool {
        let min_cell = cell_size(body, cells).min(ROOMY_CELL) * MIN_CELL_SHARE;
        let is_cramped = cell_size(self.grid, cells) < min_cell || self.grid.size().min_elem() < MIN_BOARD_SIDE;
        !is_cramped && body.expand(0.5).contains_rect(self.list.rect) && self.list.rect.width() >= min_width
    }

    fn score(&self, cells: Vec2) -> f32 {
        cell_size(self.grid, cells) * self.weight
    }
}

fn cell_size(grid: Rect, cells: Vec2) -> f32 {
    (grid.size() / cells).min_elem()
}

pub(crate) struct MoveList {
    rect: Rect,
    /// The outcome stands under the move's name, not beside it.
    is_two_line: bool,
}

impl MoveList {
    /// Shares `body` between a board of `cells` and the list: below, or beside if the board is then much larger.
    pub fn split(size: TypeScale, body: Rect, cells: Vec2, moves: usize) -> (Rect, Option<Self>) {
        if moves == 0 {
            return (body, None);
        }
        let em = size.small;
        let height = moves as f32 * (line_height(em) + 1.0);
        let placements = [
            Placement::beside(body, em * 20.0, height, false),
            Placement::beside(body, em * 13.5, height * 2.1, true),
            Placement::below(body, cells, em * 21.0, height),
        ];
        let fitting = placements.into_iter().filter(|placement| placement.fits(body, cells, em * 13.0));
        match fitting.max_by(|a, b| a.score(cells).total_cmp(&b.score(cells))) {
            Some(best) => (best.grid, Some(best.list)),
            None => (body, None),
        }
    }

    fn rows(&self, count: usize) -> impl Iterator<Item = Rect> {
        let size = vec2(self.rect.width(), self.rect.height() / count as f32);
        (0..count).map(move |index| Rect::from_min_size(self.rect.min + vec2(0.0, index as f32 * size.y), size))
    }

    pub fn draw(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let Style { lang, size, .. } = canvas.style;
        let order = side.recording.moves();
        if side.moment.attempts().is_empty() && side.show.asked.is_none() {
            return self.draw_key(canvas, side);
        }
        let name_width = order.iter().map(|&step| font::width(&lang.step(step), size.small)).fold(0.0, f32::max);
        for (index, (&step, row)) in order.iter().zip(self.rows(order.len())).enumerate() {
            if canvas.pointer_in(row).is_some() {
                canvas.pointed = Some(Pointed::Move(step));
            }
            self.draw_row(canvas, side, index, row, name_width);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, side: &Side<'_>, index: usize, row: Rect, name_width: f32) {
        let step = side.recording.moves()[index];
        let Style { theme, lang, size } = canvas.style;
        let moment = &side.moment;
        let attempt = moment.attempts().get(index).copied();
        let is_asked = side.show.asked == Some(step);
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
        let color = match attempt {
            Some(attempt) => theme.of_outcome(attempt.outcome),
            None if is_asked => theme.goal,
            None => theme.muted,
        };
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
            let mut outcome = lang.outcome(side.recording, from.state, attempt);
            if font::width(&outcome, size.small) > outcome_rect.width() {
                outcome = lang.outcome_briefly(side.recording, attempt.outcome);
            }
            canvas.label(&outcome, outcome_rect, size.small, color);
        }
    }

    /// With no move to list, it tells what the things on the board are.
    fn draw_key(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let Style { theme, lang, size } = canvas.style;
        let Some(puzzle) = side.recording.puzzle() else { return };
        let format = puzzle.board().format();
        let mut looks: Vec<&Look> = Vec::new();
        if puzzle.axes().is_pair() {
            looks.extend(puzzle.pieces(0).iter().map(|piece| piece.look));
        }
        looks.extend(puzzle.goals().iter().map(|goal| goal.look));
        if !puzzle.axes().fronts().is_empty() {
            looks.extend(format.things().iter().map(|thing| thing.look).filter(|look| look.is_piece));
        }
        let symbols = format.symbols.iter().map(|symbol| symbol.look);
        let cells = symbols.filter(|look| look.figure != Figure::Floor && !look.is_piece);
        // Of symbols that differ only in their letter, one stands for all. Walls need a key least.
        looks.extend(cells.unique_by(|look| look.name.en).sorted_by_key(|look| look.figure == Figure::Block));

        for (look, row) in looks.into_iter().zip(self.rows(puzzle.schema().moves.len())) {
            let icon = line_height(size.small);
            let unlabelled = Look { label: "", ..*look };
            draw_look(canvas, &unlabelled, row.left_center() + vec2(icon / 2.0, 0.0), icon);
            canvas.label(&lang.look(look), row.with_min_x(row.left() + icon + 6.0), size.small, theme.muted);
        }
    }
}
