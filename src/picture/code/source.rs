//! The code pane of a watched program: its own source with the lines that have just run, and its output.

use ecolor::Color32;
use emath::{Align2, Rect, pos2, vec2};
use itertools::Itertools as _;

use super::output::draw_output;
use super::syntax::draw_pieces;
use crate::picture::canvas::{Canvas, Pen, Style, Zone, font, line_height};
use crate::picture::pane::{Heading, Side, Spans};
use crate::program::infer::{Activity, Watched};
use crate::program::source::{ColoredText, Syntax};
use crate::text::t;

/// How many characters the pane is made for, with the line numbers.
pub(crate) const COLUMNS: f32 = 50.0;
/// A line that an error or an observation is about may wrap onto this many rows. Any other wraps only onto rows that
/// the listing leaves free.
const BLAMED_ROWS: u32 = 3;

pub(crate) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, watched: &Watched, heading: &Heading) {
    let Style { theme, size, .. } = canvas.style;
    let name = font::elide(&watched.run.name, size.small, body.width() - heading.left);
    let body = heading.draw(canvas, body, &[Spans::plain(name, theme.ink)]);
    let line = line_height(size.small);
    let (listing, output) = if body.width() > 2.0 * COLUMNS * font::MONO_ADVANCE * size.small {
        let (listing, output) = body.split_left_right_at_fraction(0.75);
        (listing.with_max_x(listing.right() - 16.0), output)
    } else {
        let wanted = watched.run.output.lines().take(4).count().max(1) as f32 + 1.4;
        body.split_top_bottom_at_y(body.bottom() - (wanted * line).min(body.height() * 0.3))
    };
    draw_listing(canvas, listing, side, watched);
    draw_output(canvas, output, side, watched);
}

/// A line of the source that is singled out.
struct Highlight {
    line: u32,
    tag: String,
    color: Color32,
}

/// The lines to single out at this moment. The most telling come first.
fn highlights(style: Style, side: &Side<'_>, watched: &Watched) -> Vec<Highlight> {
    let Style { theme, lang, .. } = style;
    let moment = &side.moment;
    let mut highlights = Vec::new();
    if moment.ending().is_some()
        && let Some(line) = watched.run.failed_line()
    {
        let id = if watched.run.knows_failed_line() { "source-stopped" } else { "source-passed" };
        highlights.push(Highlight { line, tag: t!(lang, id), color: theme.refused });
    }
    for observation in watched.observations().iter().filter(|observation| observation.pop == moment.cursor.pop) {
        highlights.push(Highlight { line: observation.line, tag: "!".to_owned(), color: theme.refused });
    }
    for (line, activity) in watched.active_lines(moment) {
        highlights.push(match activity {
            Activity::Pop => Highlight { line, tag: t!(lang, "source-pop"), color: theme.popped },
            Activity::Push => Highlight { line, tag: t!(lang, "source-push"), color: theme.queued },
            Activity::Mark => Highlight { line, tag: t!(lang, "source-mark"), color: theme.waiting_strong },
        });
    }
    highlights
}

/// The numbers of `rows` lines around the loop and the `wanted` lines. If these lie too far apart, what is between
/// them is left out.
fn lines_to_show(watched: &Watched, wanted: &[u32], rows: u32) -> Vec<u32> {
    let (top, bottom) = watched.loop_lines();
    let count = watched.listing().len() as u32;
    let key_lines = [top, bottom].into_iter().chain(wanted.iter().copied()).map(|line| line.min(count)).collect_vec();
    let least = key_lines.iter().copied().fold(count, u32::min);
    let most = key_lines.iter().copied().fold(0, u32::max);
    if most - least < rows {
        let first = top.saturating_sub(rows.saturating_sub(bottom - top + 1) * 2 / 3);
        let first = first.clamp((most + 1).saturating_sub(rows), least).min((count + 1).saturating_sub(rows)).max(1);
        return (first..=count).take(rows as usize).collect();
    }
    let near = key_lines.iter().flat_map(|&line| line.saturating_sub(rows).max(1)..=(line + rows).min(count)).unique();
    // What is outside the loop counts as twice as far.
    let distance = |line: u32| {
        let nearest = key_lines.iter().map(|key| key.abs_diff(line)).min().unwrap_or(0);
        (if (top..=bottom).contains(&line) { nearest } else { 2 * nearest }, !wanted.contains(&line))
    };
    near.sorted_by_key(|&line| distance(line)).take(rows as usize).sorted().collect()
}

fn draw_listing(canvas: &mut Canvas, body: Rect, side: &Side<'_>, watched: &Watched) {
    let Style { theme, size, .. } = canvas.style;
    let lines = watched.listing();
    let text_size = (body.width() / (1.6 * COLUMNS * font::MONO_ADVANCE)).floor().clamp(size.small, size.large);
    let pitch = line_height(text_size);
    let highlights = highlights(canvas.style, side, watched);
    let is_blame = |highlight: &Highlight| highlight.color == theme.refused;
    let spare = if highlights.iter().any(is_blame) { BLAMED_ROWS - 1 } else { 0 };
    let rows = ((body.height() / pitch).max(0.0) as u32).saturating_sub(spare).max(1);
    let last_first = (lines.len() as u32 + 1).saturating_sub(rows).max(1);
    let numbers = match side.show.source_line {
        Some(first) => (first.clamp(1, last_first)..=lines.len() as u32).take(rows as usize).collect(),
        None => lines_to_show(watched, &highlights.iter().map(|highlight| highlight.line).collect_vec(), rows),
    };
    canvas.zones.push(Zone::Source { rect: body, first: numbers.first().copied().unwrap_or(1), last_first });

    let shown = numbers.iter().map(|&number| &lines[number as usize - 1]).collect_vec();
    let gutter = font::mono_width(&lines.len().to_string(), text_size) + 0.7 * text_size;
    // A narrow pane has no room to spend on indentation.
    let squeezes = shown.iter().any(|line| width_of(line, text_size) > body.width() - gutter);
    let least_indent = shown.iter().filter_map(|line| indent_of(line)).min().unwrap_or(0);
    let mut row = body.with_max_y(body.top() + pitch);
    let mut free_rows = rows.saturating_sub(numbers.len() as u32);
    canvas.clipped(body.expand2(vec2(5.0, 0.0)), |canvas| {
        for (index, (&number, line)) in numbers.iter().zip(shown).enumerate() {
            let own = highlights.iter().filter(|highlight| highlight.line == number).collect_vec();
            let indent = indent_of(line).unwrap_or(0);
            let indent = if squeezes { (indent - least_indent.min(indent)) / 2 } else { indent };
            let left = row.left() + gutter + indent as f32 * font::MONO_ADVANCE * text_size;
            let tags = own.iter().map(|highlight| tag_width(canvas, &highlight.tag) + 4.0).sum::<f32>();
            let is_blamed = own.iter().copied().any(is_blame);
            let most = if is_blamed { BLAMED_ROWS } else { 1 + free_rows };
            let parts = wrapped(line, text_size, [row.right() - tags - left, row.right() - left], most);
            if !is_blamed {
                free_rows -= parts.len() as u32 - 1;
            }
            if let Some(highlight) = own.first() {
                let lit = row.with_max_y(row.top() + parts.len() as f32 * pitch).expand2(vec2(5.0, 0.0));
                canvas.fill(lit, 4.0, theme.card.lerp_to_gamma(highlight.color, 0.16));
            }
            if index > 0 && numbers[index - 1] + 1 != number {
                canvas.line([row.left_top(), row.right_top()], Pen::new(1.5, theme.muted));
            }
            let at = pos2(row.left() + gutter - 0.7 * text_size, row.center().y);
            canvas.mono(number.to_string(), at, Align2::RIGHT_CENTER, text_size, theme.muted);
            let mut right = row.right();
            for highlight in own {
                right = draw_tag(canvas, row.with_max_x(right), &highlight.tag, highlight.color);
            }
            for part in parts {
                draw_pieces(canvas, pos2(left, row.center().y), &part, text_size);
                row = row.translate(vec2(0.0, pitch));
            }
        }
    });
}

/// `line` without its indentation, on at most `most` rows. `widths` is the room in the first row and in the others.
fn wrapped(line: &[ColoredText], size: f32, widths: [f32; 2], most: u32) -> Vec<Vec<ColoredText>> {
    let letters = line.iter().flat_map(|(syntax, text)| {
        text.chars().map(move |letter| (*syntax, if letter.is_control() { ' ' } else { letter }))
    });
    let mut letters = letters.skip_while(|&(_, letter)| letter == ' ').peekable();
    let mut rows = Vec::<Vec<(Syntax, char)>>::new();
    while rows.is_empty() || rows.len() < most as usize && letters.peek().is_some() {
        let mut room = widths[rows.len().min(1)];
        let fits = |(_, letter): &(Syntax, char)| {
            room -= font::mono_width(letter.encode_utf8(&mut [0; 4]), size);
            room >= 0.0
        };
        rows.push(letters.peeking_take_while(fits).collect());
    }
    if letters.peek().is_some()
        && let Some((_, last)) = rows.last_mut().and_then(|row| row.last_mut())
    {
        *last = '…';
    }
    rows.iter().map(|row| pieces_of(row)).collect()
}

/// Joins each run of letters of one colour.
fn pieces_of(letters: &[(Syntax, char)]) -> Vec<ColoredText> {
    let mut pieces = Vec::new();
    for (syntax, run) in &letters.iter().chunk_by(|(syntax, _)| *syntax) {
        pieces.push((syntax, run.map(|(_, letter)| letter).collect()));
    }
    pieces
}

/// `None` for a blank line.
fn indent_of(line: &[ColoredText]) -> Option<usize> {
    line.iter().flat_map(|(_, text)| text.chars()).position(|letter| letter != ' ')
}

fn width_of(line: &[ColoredText], size: f32) -> f32 {
    line.iter().map(|(_, text)| font::mono_width(text, size)).sum()
}

fn tag_width(canvas: &Canvas, tag: &str) -> f32 {
    font::width(tag, canvas.style.size.small) + 10.0
}

/// Draws a tag at the right of `row`. Returns where the room before it ends.
fn draw_tag(canvas: &mut Canvas, row: Rect, tag: &str, color: Color32) -> f32 {
    let Style { theme, size, .. } = canvas.style;
    let chip = row.with_min_x(row.right() - tag_width(canvas, tag)).shrink2(vec2(0.0, 0.5));
    canvas.rect(chip, 4.0, theme.card, Pen::new(1.5, color));
    canvas.text(tag, chip.center(), Align2::CENTER_CENTER, size.small, theme.ink);
    chip.left() - 4.0
}
