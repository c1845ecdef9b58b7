//! The top of a worksheet on a watched run. Its rules are not known, so it has the program in their place.

use emath::{Align2, Rect, Vec2, vec2};

use super::pages::{GAP, Pages, WIDTH};
use super::sheet::{Handout, TooLarge};
use crate::picture::board::draw_thumbnail;
use crate::picture::canvas::{Style, font, line_height};
use crate::picture::graph;
use crate::program::infer::Watched;
use crate::text::t;

/// The board or the graph stands at the right of the source, in this room.
const PICTURE: Vec2 = vec2(290.0, 230.0);
/// An input of more lines is not printed. Nobody traces such a one by hand.
const MAX_INPUT_LINES: usize = 30;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>, watched: &Watched) -> Result<(), TooLarge> {
    let Style { size, theme, lang } = pages.canvas.style;
    let run = &watched.run;
    let input = run.input_in_use().trim_end();
    let map = sheet.recording.graph_at(*sheet.pops.start());
    if input.lines().count() > MAX_INPUT_LINES || map.as_ref().is_some_and(|map| !graph::is_drawn_whole(&map.graph)) {
        return Err(TooLarge::Board);
    }

    pages.paragraph(&t!(lang, "sheet-program", queue = watched.queue().0), size.body, 0.0);
    let picture = Rect::from_min_size(pages.take(0.0).right_top() - vec2(PICTURE.x, 0.0), PICTURE);
    let has_picture = map.is_some() || sheet.recording.world().map().is_some();
    match &map {
        Some(map) => graph::draw_plain(&mut pages.canvas, picture, map, None),
        None => draw_thumbnail(&mut pages.canvas, picture, sheet.recording.world(), None),
    }

    let mut text = run.source.trim_end().replace('\t', "    ");
    if !input.is_empty() {
        text = format!("{text}\n\n{}\n{input}", t!(lang, "sheet-input"));
    }
    let mut beside_picture = if has_picture { PICTURE.y } else { 0.0 };
    let step = line_height(size.small);
    for mut line in text.lines() {
        loop {
            let width = if beside_picture > 0.0 { WIDTH - PICTURE.x - GAP } else { WIDTH };
            let (part, rest) = split_at_column(line, (width / (font::MONO_ADVANCE * size.small)) as usize);
            let strip = pages.take(step);
            pages.canvas.mono(part, strip.left_center(), Align2::LEFT_CENTER, size.small, theme.ink);
            beside_picture -= step;
            line = rest;
            if line.is_empty() {
                break;
            }
        }
    }
    pages.skip(beside_picture.max(0.0));
    Ok(())
}

/// As much of `line` as fits in so many columns, and the rest.
fn split_at_column(line: &str, columns: usize) -> (&str, &str) {
    let mut used = 0;
    let is_past = |letter: char| {
        used += unicode_width::UnicodeWidthChar::width(letter).unwrap_or(0);
        used > columns
    };
    line.split_at(line.find(is_past).unwrap_or(line.len()))
}
