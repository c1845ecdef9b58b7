//! The code pane of a watched program: its own source with the lines that have just run, and its output.

use ecolor::Color32;
use emath::{Align2, Rect, pos2, vec2};
use itertools::Itertools as _;

use super::syntax::draw_pieces;
use crate::picture::canvas::{Canvas, Pen, Style, Zone, font, line_height};
use crate::picture::pane::{Heading, Side, Spans};
use crate::program::infer::{Activity, Watched};
use crate::program::source::{ColoredText, Syntax};
use crate::text::t;

/// How many characters the pane is made for, with the line numbers.
pub(crate) const COLUMNS: f32 = 50.0;
/// A line that an error or an observation is about may wrap onto this many rows. Any other is cut.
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

/// The lines to single out, each with its tag and its colour. The most telling come first.
fn highlights(style: Style, side: &Side<'_>, watched: &Watched) -> Vec<(u32, String, Color32)> {
    let (Style { theme, lang, .. }, moment) = (style, &side.moment);
    let failed = watched.run.failed_line().filter(|_| moment.ending().is_some());
    let tag = if watched.run.knows_failed_line() { "source-stopped" } else { "source-passed" };
    let failed = failed.map(|line| (line, t!(lang, tag), theme.refused));
    let observed = watched.observations().iter().filter(|each| each.pop == moment.cursor.pop);
    let observed = observed.map(|each| (each.line, "!".to_owned(), theme.refused));
    let active = watched.active_lines(moment).into_iter().map(|(line, activity)| match activity {
        Activity::Pop => (line, t!(lang, "source-pop"), theme.popped),
        Activity::Push => (line, t!(lang, "source-push"), theme.queued),
        Activity::Mark => (line, t!(lang, "source-mark"), theme.waiting_strong),
    });
    failed.into_iter().chain(observed).chain(active).collect()
}

/// The numbers of `rows` lines around the loop and the `wanted` lines. If these lie too far apart, what is between
/// them is left out.
fn lines_to_show(watched: &Watched, wanted: &[u32], rows: u32) -> Vec<u32> {
    let ((top, bottom), count) = (watched.loop_lines(), watched.listing().len() as u32);
    let key_lines = [top, bottom].into_iter().chain(wanted.iter().copied()).map(|line| line.min(count)).collect_vec();
    let (least, most) = key_lines.iter().fold((count, 0), |(least, most), &line| (least.min(line), most.max(line)));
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
    let (Style { theme, size, .. }, lines) = (canvas.style, watched.listing());
    let text_size = (body.width() / (1.6 * COLUMNS * font::MONO_ADVANCE)).floor().clamp(size.small, size.large);
    let (pitch, highlights) = (line_height(text_size), highlights(canvas.style, side, watched));
    let is_blamed = |number: u32| highlights.iter().any(|each| each.0 == number && each.2 == theme.refused);
    let spare = if highlights.iter().any(|each| is_blamed(each.0)) { BLAMED_ROWS - 1 } else { 0 };
    let rows = ((body.height() / pitch).max(0.0) as u32).saturating_sub(spare).max(1);
    let last_first = (lines.len() as u32 + 1).saturating_sub(rows).max(1);
    let numbers = match side.show.source_line {
        Some(first) => (first.clamp(1, last_first)..=lines.len() as u32).take(rows as usize).collect(),
        None => lines_to_show(watched, &highlights.iter().map(|each| each.0).collect_vec(), rows),
    };
    canvas.zones.push(Zone::Source { rect: body, first: numbers.first().copied().unwrap_or(1), last_first });

    let shown = numbers.iter().map(|&number| &lines[number as usize - 1]).collect_vec();
    let gutter = font::mono_width(&lines.len().to_string(), text_size) + 0.7 * text_size;
    // A narrow pane has no room to spend on indentation.
    let squeezes = shown.iter().any(|line| width_of(line, text_size) > body.width() - gutter);
    let least_indent = shown.iter().filter_map(|line| indent_of(line)).min().unwrap_or(0);
    let mut row = body.with_max_y(body.top() + pitch);
    canvas.clipped(body.expand2(vec2(5.0, 0.0)), |canvas| {
        for (index, (&number, line)) in numbers.iter().zip(shown).enumerate() {
            let own = highlights.iter().filter(|each| each.0 == number).collect_vec();
            let indent = indent_of(line).unwrap_or(0);
            let indent = if squeezes { (indent - least_indent.min(indent)) / 2 } else { indent };
            let left = row.left() + gutter + indent as f32 * font::MONO_ADVANCE * text_size;
            let tags = own.iter().map(|each| tag_width(canvas, &each.1) + 4.0).sum::<f32>();
            let most = if is_blamed(number) { BLAMED_ROWS } else { 1 };
            let parts = wrapped(line, text_size, [row.right() - tags - left, row.right() - left], most);
            if let Some((.., color)) = own.first() {
                let lit = row.with_max_y(row.top() + parts.len() as f32 * pitch).expand2(vec2(5.0, 0.0));
                canvas.fill(lit, 4.0, theme.card.lerp_to_gamma(*color, 0.16));
            }
            if index > 0 && numbers[index - 1] + 1 != number {
                canvas.line([row.left_top(), row.right_top()], Pen::new(1.5, theme.muted));
            }
            let at = pos2(row.left() + gutter - 0.7 * text_size, row.center().y);
            canvas.mono(number.to_string(), at, Align2::RIGHT_CENTER, text_size, theme.muted);
            own.iter().fold(row.right(), |right, (_, tag, color)| draw_tag(canvas, row.with_max_x(right), tag, *color));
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
    let mut letters = letters.skip_while(|each| each.1 == ' ').peekable();
    let mut rows = Vec::<Vec<(Syntax, char)>>::new();
    while rows.is_empty() || rows.len() < most as usize && letters.peek().is_some() {
        let mut room = widths[rows.len().min(1)];
        let fits = |(_, letter): &(Syntax, char)| {
            room -= font::mono_width(letter.encode_utf8(&mut [0; 4]), size);
            room >= 0.0
        };
        rows.push(letters.peeking_take_while(fits).collect());
    }
    if let Some(last) = rows.last_mut().and_then(|row| row.last_mut()).filter(|_| letters.peek().is_some()) {
        last.1 = '…';
    }
    let pieces = |row: Vec<(Syntax, char)>| {
        row.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.iter().map(|each| each.1).collect())).collect()
    };
    rows.into_iter().map(pieces).collect()
}

/// `None` for a blank line.
fn indent_of(line: &[ColoredText]) -> Option<usize> {
    line.iter().flat_map(|piece| piece.1.chars()).position(|each| each != ' ')
}

fn width_of(line: &[ColoredText], size: f32) -> f32 {
    line.iter().map(|piece| font::mono_width(&piece.1, size)).sum()
}

fn tag_width(canvas: &Canvas, tag: &str) -> f32 {
    font::width(tag, canvas.style.size.small) + 10.0
}

/// At the right of `row`. Returns where the room before it ends.
fn draw_tag(canvas: &mut Canvas, row: Rect, tag: &str, color: Color32) -> f32 {
    let Style { theme, size, .. } = canvas.style;
    let chip = row.with_min_x(row.right() - tag_width(canvas, tag)).shrink2(vec2(0.0, 0.5));
    canvas.rect(chip, 4.0, theme.card, Pen::new(1.5, color));
    canvas.text(tag, chip.center(), Align2::CENTER_CENTER, size.small, theme.ink);
    chip.left() - 4.0
}

/// What has been printed so far. Where that is not known, it is all of the output, under a title that says so.
fn draw_output(canvas: &mut Canvas, body: Rect, side: &Side<'_>, watched: &Watched) {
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
