//! The table of pops, with the queue after each.

use ecolor::Color32;
use emath::{Rect, vec2};
use itertools::Itertools as _;

use super::pages::{Pages, WIDTH, WRITING};
use super::sheet::Handout;
use crate::picture::canvas::{Style, font, line_height};
use crate::search::{EntryId, Moment, Recording};
use crate::text::{Lang, t};

/// How much wider handwriting is than print.
const HANDWRITING: f32 = 1.35;
/// A longer queue is too much to copy at every pop.
const MAX_LINES: usize = 3;
/// Of a longer queue than this, only the front is printed.
const MAX_WAITING: u32 = 80;
const PADDING: f32 = 7.0;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) {
    let Style { size, lang, theme } = pages.canvas.style;
    let recording = sheet.recording;
    let before = recording.at(sheet.pops.start() - 1);
    let is_start = before.cursor.pop == 0;
    let moments = sheet.pops.clone().map(|pop| recording.at(pop)).collect_vec();

    let state_width = (font::width(&spelled(recording, 0), size.body) * HANDWRITING + 30.0).max(96.0);
    let widths = [58.0, state_width, 56.0, WIDTH - 114.0 - state_width];
    let room = widths[3] - 2.0 * PADDING;
    let lines_of = |text: &str, scale| font::wrap(text, size.body * scale, room, usize::MAX).len().max(1);
    let has_whole_queue = moments.iter().all(|moment| {
        moment.queue_len() <= MAX_WAITING && lines_of(&listed(recording, moment.queue()), HANDWRITING) <= MAX_LINES
    });
    let last_cell = |moment: &Moment<'_>| {
        if has_whole_queue { listed(recording, moment.queue()) } else { listed(recording, moment.just_queued()) }
    };
    // All rows are as high, so that none gives away how much goes into it.
    let most_lines = moments.iter().map(|moment| lines_of(&last_cell(moment), HANDWRITING)).max().unwrap_or(1);
    let height = most_lines as f32 * WRITING;
    let waiting = waiting_before(&before);
    let first_height = (lines_of(&waiting, 1.0) - 1) as f32 * line_height(size.body) + WRITING;

    let mut advice = vec![advice(sheet)];
    if !is_start {
        advice.push(t!(lang, "sheet-before-how"));
    }
    if !has_whole_queue {
        advice.push(t!(lang, "sheet-queued-how"));
    }
    pages.heading(&t!(lang, "sheet-table"), &advice.join(" "), WRITING + first_height + 2.0 * height);

    let queue = t!(lang, if recording.is_stack() { "sheet-stack" } else { "sheet-queue" });
    let last_head = if has_whole_queue { queue } else { t!(lang, "sheet-queued") };
    let heads = [t!(lang, "sheet-pop"), t!(lang, "sheet-popped"), t!(lang, "sheet-depth"), last_head];
    draw_row(pages, widths, WRITING, &heads, theme.impossible);
    let label = if is_start { t!(lang, "sheet-start") } else { t!(lang, "sheet-before") };
    draw_row(pages, widths, first_height, &[label, String::new(), String::new(), waiting], theme.card);
    for moment in &moments {
        if pages.need(height) {
            draw_row(pages, widths, WRITING, &heads, theme.impossible);
        }
        draw_row(pages, widths, height, &row_of_pop(sheet, moment, last_cell(moment)), theme.card);
    }
}

/// The state of an entry, as short as a student would write it.
fn spelled(recording: &Recording, id: EntryId) -> String {
    recording.axes().spelled(&recording.coords(recording.entry(id).state)).replace(' ', "")
}

fn listed(recording: &Recording, ids: impl Iterator<Item = EntryId>) -> String {
    ids.map(|id| spelled(recording, id)).join("  ")
}

/// The queue before the sheet's first pop. The depths are given too, unless all are those of starts.
fn waiting_before(before: &Moment<'_>) -> String {
    let recording = before.recording;
    let ids = before.queue().take(MAX_WAITING as usize);
    let waiting = if before.cursor.pop == 0 {
        listed(recording, ids)
    } else {
        ids.map(|id| format!("{}@{}", spelled(recording, id), recording.entry(id).depth)).join("  ")
    };
    if before.queue_len() > MAX_WAITING { waiting + "  …" } else { waiting }
}

/// The cells of one pop. Those that the student is to fill in are empty.
fn row_of_pop(sheet: &Handout<'_>, moment: &Moment<'_>, states: String) -> [String; 4] {
    let pop = moment.cursor.pop.to_string();
    if moment.cursor > sheet.filled().cursor {
        return [pop, String::new(), String::new(), String::new()];
    }
    let entry = sheet.recording.popped(moment.cursor.pop);
    let states = if states.is_empty() { "–".to_owned() } else { states };
    [pop, spelled(sheet.recording, entry.id), entry.depth.to_string(), states]
}

/// How a state is written.
fn advice(sheet: &Handout<'_>) -> String {
    let lang = sheet.lang;
    let axes = sheet.recording.axes();
    let form = match axes.names().collect_vec()[..] {
        _ if axes.tiles_across().is_some() => t!(lang, "sheet-rows"),
        [name] => name.to_owned(),
        ref names => format!("({})", names.join(", ")),
    };
    let values = Lang::names_in(axes).zip(axes.names().last()).map(|(names, axis)| {
        let mut values = names.into_iter().enumerate().map(|(value, name)| format!("{value} = {}", lang.phrase(name)));
        format!(" {axis}: {}.", values.join(", "))
    });
    t!(lang, "sheet-table-how", form) + &values.unwrap_or_default()
}

fn draw_row(pages: &mut Pages, widths: [f32; 4], height: f32, cells: &[String; 4], fill: Color32) {
    let Style { size, theme, .. } = pages.canvas.style;
    let pen = pages.thin_pen();
    let mut corner = pages.take(height).min;
    for (text, width) in cells.iter().zip(widths) {
        let rect = Rect::from_min_size(corner, vec2(width, height));
        pages.canvas.rect(rect, 0.0, fill, pen);
        let inside = rect.shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, (WRITING - line_height(size.body)) / 2.0));
        pages.canvas.paragraph(text, inside, size.body, theme.ink);
        corner.x += width;
    }
}
