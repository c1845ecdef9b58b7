//! The line under the board. It says what the cues cannot: why a move is refused, or else what the things on the board
//! are.

use ecolor::Color32;
use emath::{Rect, vec2};
use itertools::Itertools as _;

use super::pieces::draw_look;
use crate::picture::canvas::{Canvas, Style, TypeScale, font, line_height};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Look, Refusal, StateId, World as _};
use crate::search::{MoveOutcome, PopOutcome};
use crate::text::t;

const GAP: f32 = 16.0;
/// A pane lower than this many ems has no line to spare.
const MIN_PANE_EMS: f32 = 13.0;

/// Shares `body` between the board and the line.
pub(crate) fn split(size: TypeScale, body: Rect) -> (Rect, Option<Rect>) {
    if body.height() < MIN_PANE_EMS * size.small {
        return (body, None);
    }
    let (grid, line) = body.split_top_bottom_at_y(body.bottom() - line_height(size.small));
    (grid, Some(line))
}

pub(super) fn draw(canvas: &mut Canvas, line: Rect, side: &Side<'_>) {
    if side.moment.current().is_none() {
        draw_key(canvas, line, side);
    } else {
        draw_reasons(canvas, line, side);
    }
}

/// Writes how this pop ends the search, or else why its moves are refused, unless that is the edge or a wall, which
/// anyone can see. Returns whether it wrote anything.
pub(crate) fn draw_reasons(canvas: &mut Canvas, mut line: Rect, side: &Side<'_>) -> bool {
    let Style { theme, lang, size } = canvas.style;
    let Some(from) = side.moment.current() else { return false };
    if let Some((text, color)) = end_of_search(canvas.style, side, from.state)
        && font::width(&text, size.small) <= line.width()
    {
        canvas.label(&text, line, size.small, color);
        return true;
    }
    let needs_words =
        |outcome| matches!(outcome, MoveOutcome::Refused(why) if ![Refusal::OFF_BOARD, Refusal::WALL].contains(&why));
    let refused = side.moment.attempts().iter().filter(|attempt| needs_words(attempt.outcome));
    let mut reasons =
        refused.map(|&attempt| (attempt.step, lang.outcome(side.recording, from.state, attempt))).collect_vec();
    // The move that is singled out comes first, since there may be room for only one.
    reasons.sort_by_key(|(step, _)| side.featured_attempt().is_none_or(|featured| featured.step != *step));

    let mut has_written = false;
    for (step, reason) in reasons.into_iter().unique_by(|(_, reason)| reason.clone()) {
        let texts = [format!("× {}: {reason}", lang.step(side.recording.axes(), step)), format!("× {reason}")];
        if let Some(text) = texts.iter().find(|text| font::width(text, size.small) <= line.width()) {
            line.min.x = canvas.label(text, line, size.small, side.warning_color(theme)) + GAP;
            has_written = true;
        }
    }
    has_written
}

/// What to say, and in which colour, if this pop from `state` has won or has met the limit.
fn end_of_search(Style { theme, lang, .. }: Style, side: &Side<'_>, state: StateId) -> Option<(String, Color32)> {
    if side.moment.pop.as_ref()?.outcome == PopOutcome::AtLimit {
        return Some((t!(lang, "step-at-limit"), side.warning_color(theme)));
    }
    let last = *side.moment.attempts().last().filter(|last| last.outcome == MoveOutcome::Wins)?;
    Some((
        format!("{}: {}", lang.step(side.recording.axes(), last.step), lang.outcome(side.recording, state, last)),
        theme.queued,
    ))
}

fn draw_key(canvas: &mut Canvas, mut line: Rect, side: &Side<'_>) {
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

    let icon = line_height(size.small);
    for look in looks {
        let name = lang.look(look);
        let words = line.with_min_x(line.left() + icon + 4.0);
        if font::width(&name, size.small) > words.width() {
            break;
        }
        draw_look(canvas, &Look { label: "", ..*look }, line.left_center() + vec2(icon / 2.0, 0.0), icon);
        line.min.x = canvas.label(&name, words, size.small, theme.muted) + GAP;
    }
}
