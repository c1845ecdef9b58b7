//! The code pane: this search in a real language, with the lines that the last step ran and its variables.

use std::ops::RangeInclusive;

use emath::{Align2, Rect, pos2, vec2};
use itertools::Itertools as _;

use super::rows::{Letter, LetterStyle, compared, wrapped};
use super::syntax::color_of;
use crate::picture::canvas::{Canvas, Pane, Pen, Style, Zone, font, line_height};
use crate::picture::pane::{Heading, Side, Spans};
use crate::program::template::{CodeLine, LineKind, Listing, Step};
use crate::scenario::StepSize;
use crate::search::Settings;
use crate::text::{Lang, t};

/// How many characters the pane is made for, with the counts.
pub(crate) const COLUMNS: f32 = 52.0;
const INDENT: usize = 2;
/// How much further in the later rows of a long line start.
const HANG: usize = 3;

/// One row on screen. A long line has several.
struct Row<'a> {
    line: &'a CodeLine,
    column: usize,
    letters: &'a [Letter],
    is_first: bool,
}

impl Row<'_> {
    fn has_run(&self) -> bool {
        self.line.count > 0 && self.letters.iter().any(|letter| letter.style != LetterStyle::Removed)
    }
}

pub(crate) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let Style { theme, lang, size } = canvas.style;
    let language = side.show.language;
    let (step, pops) = last_step(side);
    let body = draw_heading(canvas, body, side, heading, pops);

    let Some((puzzle, settings)) = side.recording.rules() else { return };
    let plain = Settings::plain(puzzle.schema());
    let right = side.other.as_ref().and_then(|other| other.recording.rules()).map_or(&plain, |(_, right)| right);
    let right = Listing::new(puzzle.board(), right, language, &step);
    let own = Listing::new(puzzle.board(), settings, language, &step);
    let text = |line: &CodeLine| line.text.clone().unwrap_or_default();
    let mut lines = Vec::new();
    for (right_line, own_line) in right.lines.iter().zip(&own.lines) {
        for letters in compared(&text(right_line), &text(own_line), language) {
            lines.push((own_line, letters));
        }
    }
    let variables = variables(lang, side, &own);

    // Room for two digits is always kept, so that the lines break in the same places at every step.
    let count_width = own.lines.iter().map(|line| line.count.max(10).ilog10() as usize + 2).max().unwrap_or(0);
    let needed = lines.len() as f32 + 5.5;
    let fitting = (body.width() / ((COLUMNS + 1.0) * font::MONO_ADVANCE)).min(body.height() / needed / 1.2);
    let text_size = fitting.floor().clamp(size.small, 2.0 * size.large);
    let columns = ((body.width() / (font::MONO_ADVANCE * text_size)) as usize).saturating_sub(count_width);
    let rows = lines.iter().flat_map(|(line, letters)| rows_of(line, letters, columns)).collect_vec();
    let pitch = (body.height() / (rows.len() as f32 + 2.4)).clamp(text_size * 1.15, line_height(text_size) + 5.0);
    let room = ((body.height() / pitch - 2.3) as usize).max(1);

    let last_first = rows.len().saturating_sub(room);
    let first = first_row(side, &rows, room).min(last_first);
    canvas.zones.push(Zone::Source { rect: body, first: first as u32 + 1, last_first: last_first as u32 + 1 });

    let place = |index: f32| Rect::from_min_size(body.min + vec2(0.0, index * pitch), vec2(body.width(), pitch));
    for (index, row) in rows[first..].iter().take(room).enumerate() {
        draw_row(canvas, place(index as f32), row, text_size);
    }
    for (is_cut, index, arrow) in [(first > 0, 0, "↑"), (first < last_first, room - 1, "↓")] {
        if is_cut {
            let at = place(index as f32).right_center()
                - vec2((count_width + 1) as f32 * font::MONO_ADVANCE * text_size, 0.0);
            canvas.text(arrow, at, Align2::RIGHT_CENTER, text_size, theme.goal);
        }
    }
    for (index, values) in variables.iter().enumerate() {
        let rect = place(room.min(rows.len()) as f32 + 0.3 + index as f32);
        if rect.bottom() <= body.bottom() + 1.0 {
            let values = font::mono_elide(values, text_size, rect.width());
            canvas.mono(values, rect.left_center(), Align2::LEFT_CENTER, text_size, theme.muted);
        }
    }
}

/// Returns the rest of `body`. `pops` are those of the last step, if it took several.
fn draw_heading(
    canvas: &mut Canvas,
    body: Rect,
    side: &Side<'_>,
    heading: &Heading,
    pops: Option<RangeInclusive<u32>>,
) -> Rect {
    let Style { theme, lang, .. } = canvas.style;
    // Where no room is kept for the language buttons, the title names the language.
    let title = if heading.right > 0.0 { Pane::Code.title(lang) } else { side.show.language.title().to_owned() };
    let mut parts = vec![Spans::plain(title, theme.ink)];
    if let Some(pops) = pops {
        let pops = t!(lang, "code-pops", first = lang.count(*pops.start()), last = lang.count(*pops.end()));
        parts.push(Spans::plain(pops, theme.muted));
    }
    heading.draw(canvas, body, &parts)
}

/// The row at the top of a pane with `room` for so many. Unless the user has scrolled, rows go off the top until the
/// loop starts there, and further until the last lit row is in sight.
fn first_row(side: &Side<'_>, rows: &[Row<'_>], room: usize) -> usize {
    if let Some(line) = side.show.source_line {
        return line.saturating_sub(1) as usize;
    }
    if side.moment.pop.is_none() {
        return 0;
    }
    let last_lit = rows.iter().rposition(Row::has_run).unwrap_or(0);
    let loop_starts = rows.iter().position(|row| row.line.kind == LineKind::Pop).unwrap_or(1).saturating_sub(1);
    loop_starts.max((last_lit + 1).saturating_sub(room))
}

/// The step that led to this moment, with the pops that it took, if there were several.
fn last_step(side: &Side<'_>) -> (Step, Option<RangeInclusive<u32>>) {
    /// Counting the moves of more pops than this would hold up a frame.
    const MAX_POPS: u32 = 2000;
    let moment = &side.moment;
    let pop = side.moment.cursor.pop;
    if side.is_stepping_by_move() {
        return (Step::of_move(moment), None);
    }
    if side.show.step != StepSize::Depth || pop == 0 {
        return (Step::of_pop(moment), None);
    }
    let (first_of_depth, _) = side.recording.depth_run(pop);
    let first = first_of_depth.max(pop.saturating_sub(MAX_POPS - 1));
    (Step::of_pops(moment, first..=pop), (first < pop).then_some(first..=pop))
}

fn rows_of<'a>(line: &'a CodeLine, letters: &'a [Letter], columns: usize) -> impl Iterator<Item = Row<'a>> {
    let starts = [0, HANG].map(|hang| line.indent * INDENT + hang);
    let rows = wrapped(letters, starts.map(|start| columns.saturating_sub(start))).into_iter().enumerate();
    rows.map(move |(index, letters)| Row { line, column: starts[index.min(1)], letters, is_first: index == 0 })
}

fn draw_row(canvas: &mut Canvas, rect: Rect, row: &Row<'_>, size: f32) {
    let theme = canvas.style.theme;
    let advance = font::MONO_ADVANCE * size;
    if row.has_run() {
        let tint = match row.line.kind {
            LineKind::Other => theme.card.lerp_to_gamma(theme.hover, 0.6),
            LineKind::Pop => theme.popped_tint,
            LineKind::MarkOrPush => theme.card.lerp_to_gamma(theme.queued, 0.15),
            LineKind::Answer => theme.card.lerp_to_gamma(theme.goal, 0.15),
        };
        canvas.fill(rect.expand2(vec2(5.0, 0.0)), 0.0, tint);
        if row.is_first {
            canvas.mono(format!("{}×", row.line.count), rect.right_center(), Align2::RIGHT_CENTER, size, theme.muted);
        }
    }
    let mut at = pos2(rect.left() + row.column as f32 * advance, rect.center().y);
    for run in row.letters.chunk_by(|a, b| a.style == b.style) {
        let look = run[0].style;
        let end = at + vec2(run.len() as f32 * advance, 0.0);
        let around = Rect::from_two_pos(at, end).expand2(vec2(0.0, rect.height() / 2.0 - 1.0));
        let color = match look {
            LetterStyle::Same(syntax) => color_of(syntax, theme),
            LetterStyle::Removed => theme.muted,
            LetterStyle::Added => {
                canvas.rect(around, 3.0, theme.refused_tint, Pen::new(1.0, theme.refused));
                theme.refused
            }
        };
        canvas.mono(
            run.iter().map(|letter| letter.character).collect::<String>(),
            at,
            Align2::LEFT_CENTER,
            size,
            color,
        );
        if look == LetterStyle::Removed {
            canvas.line([at, end], Pen::new(2.0, theme.refused));
        }
        at = end;
    }
}

fn variables(lang: Lang, side: &Side<'_>, listing: &Listing<'_>) -> [String; 2] {
    let moment = &side.moment;
    let name = |state| lang.state(side.recording.axes(), state);
    let popped = moment.current().map(|entry| format!("s = {}  s.depth = {}", name(entry.state), entry.depth));
    let second = match moment.attempts().last() {
        Some(attempt) if side.is_stepping_by_move() => {
            let next = attempt.outcome.state().map(|state| format!("  n = {}", name(state)));
            format!("m = {}{}", attempt.step.letter, next.unwrap_or_default())
        }
        _ => format!("{} = {}", listing.queue_length(), moment.queue_len()),
    };
    [popped.unwrap_or_default(), second]
}
