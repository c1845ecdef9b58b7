//! The table of pops, with the queue after each.

use emath::{Rect, vec2};
use itertools::Itertools as _;

use super::pages::{Pages, WIDTH, WRITING};
use super::sheet::Handout;
use crate::picture::canvas::{Style, font, line_height};
use crate::search::{EntryId, Moment};
use crate::text::{Lang, t};

/// How much wider handwriting is than print.
const HANDWRITING: f32 = 1.35;
/// A longer queue is too much to copy at every pop.
const MAX_LINES: usize = 3;
const MAX_WAITING: u32 = 80;
const PADDING: f32 = 7.0;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) {
    let (Style { size, lang, .. }, recording) = (pages.canvas.style, sheet.recording);
    let (axes, before) = (recording.axes(), recording.at(sheet.pops.start() - 1));
    let spelled = |id: EntryId| axes.spelled(&recording.coords(recording.entry(id).state)).replace(' ', "");
    let listed = |ids: &mut dyn Iterator<Item = EntryId>| ids.map(spelled).join("  ");
    let moments = sheet.pops.clone().map(|pop| recording.at(pop)).collect_vec();

    let state_width = (font::width(&spelled(0), size.body) * HANDWRITING + 30.0).max(96.0);
    let widths = [58.0, state_width, 56.0, WIDTH - 114.0 - state_width];
    let room = widths[3] - 2.0 * PADDING;
    let lines_of = |text: &str, scale| font::wrap(text, size.body * scale, room, usize::MAX).len().max(1);
    let fits = |moment: &Moment<'_>| {
        moment.queue_len() <= MAX_WAITING && lines_of(&listed(&mut moment.queue()), HANDWRITING) <= MAX_LINES
    };
    let has_whole_queue = moments.iter().all(fits);
    let last_cell = |moment: &Moment<'_>| {
        if has_whole_queue { listed(&mut moment.queue()) } else { listed(&mut moment.just_queued()) }
    };
    // All rows are as high, so that none gives away how much goes into it.
    let height = moments.iter().map(|each| lines_of(&last_cell(each), HANDWRITING)).max().unwrap_or(1) as f32 * WRITING;

    let queue = t!(lang, if recording.is_stack() { "sheet-stack" } else { "sheet-queue" });
    let last = if has_whole_queue { queue } else { t!(lang, "sheet-queued") };
    let heads = [t!(lang, "sheet-pop"), t!(lang, "sheet-popped"), t!(lang, "sheet-depth"), last];
    let more = if before.queue_len() > MAX_WAITING { "  …" } else { "" };
    let is_start = before.cursor.pop == 0;
    let with_depth = |id| if is_start { spelled(id) } else { format!("{}@{}", spelled(id), recording.entry(id).depth) };
    let waiting = before.queue().take(MAX_WAITING as usize).map(with_depth).join("  ") + more;
    let notes = [(!is_start, "sheet-before-how"), (!has_whole_queue, "sheet-queued-how")];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| t!(lang, id));
    let advice = std::iter::once(advice(sheet)).chain(notes).join(" ");
    let first_height = (lines_of(&waiting, 1.0) - 1) as f32 * line_height(size.body) + WRITING;

    pages.heading(&t!(lang, "sheet-table"), &advice, WRITING + first_height + 2.0 * height);
    draw_row(pages, widths, WRITING, &heads, true);
    let label = if is_start { t!(lang, "sheet-start") } else { t!(lang, "sheet-before") };
    draw_row(pages, widths, first_height, &[label, String::new(), String::new(), waiting], false);
    for moment in &moments {
        if pages.need(height) {
            draw_row(pages, widths, WRITING, &heads, true);
        }
        let entry = recording.popped(moment.cursor.pop);
        let last = Some(last_cell(moment)).filter(|text| !text.is_empty()).unwrap_or_else(|| "–".to_owned());
        let mut cells = [moment.cursor.pop.to_string(), spelled(entry.id), entry.depth.to_string(), last];
        if moment.cursor > sheet.filled().cursor {
            cells[1..].fill(String::new());
        }
        draw_row(pages, widths, height, &cells, false);
    }
}

/// How a state is written.
fn advice(sheet: &Handout<'_>) -> String {
    let (lang, axes) = (sheet.lang, sheet.recording.axes());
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

fn draw_row(pages: &mut Pages, widths: [f32; 4], height: f32, cells: &[String; 4], is_head: bool) {
    let (Style { size, theme, .. }, pen, mut corner) = (pages.canvas.style, pages.thin_pen(), pages.take(height).min);
    for (text, width) in cells.iter().zip(widths) {
        let rect = Rect::from_min_size(corner, vec2(width, height));
        pages.canvas.rect(rect, 0.0, if is_head { theme.impossible } else { theme.card }, pen);
        let inside = rect.shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, (WRITING - line_height(size.body)) / 2.0));
        pages.canvas.paragraph(text, inside, size.body, theme.ink);
        corner.x += width;
    }
}
