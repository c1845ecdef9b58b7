//! A visited set has no shape, so it is drawn as it grew: a row of states for each depth.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use crate::picture::board::{centre_of, light_mark};
use crate::picture::canvas::{Canvas, Pane, Pen, Style, along, font, line_height};
use crate::picture::motion::Beat;
use crate::picture::pane::Side;
use crate::search::{EntryId, Mark};
use crate::text::t;

const GAP: f32 = 6.0;
/// More depths than this never fit.
const MAX_RUNS: usize = 60;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>) {
    let Style { theme, lang, size } = canvas.style;
    let moment = &side.moment;
    let body = draw_comparison(canvas, body, side);
    let runs = moment.runs_of_depth().take(MAX_RUNS).collect_vec();
    let widest_label = t!(lang, "queue-depth", depth = font::widest_like(99));
    let label_width = font::width(&widest_label, size.small) + GAP;
    let (labels, list) = body.split_left_right_at_x(body.left() + label_width);

    let shape =
        |item: Vec2| ((list.size() + Vec2::splat(GAP)) / (item + Vec2::splat(GAP))).floor().max(Vec2::splat(1.0));
    let lines_for = |item: Vec2| runs.iter().map(|run| run.len().div_ceil(shape(item).x as usize)).sum::<usize>();
    let sizes = [1.6, 1.3, 1.0].map(|times| item_size(canvas, side, size.small * times));
    let item = sizes.into_iter().find(|&item| lines_for(item) <= shape(item).y as usize).unwrap_or(sizes[2]);
    let item = vec2(item.x.min(list.width()), item.y);
    let columns = shape(item).x as usize;
    let rows = shape(item).y as usize;
    if item.y > list.height() {
        return;
    }

    let has_no_visited = side.recording.axes().notation().is_some_and(|notation| notation.name.is_none());
    // If they do not all fit, the deepest depths get a line each.
    let is_whole = lines_for(item) <= rows;
    let mut y = list.top();
    let pitch = item + Vec2::splat(GAP);
    for run in runs.iter().take(rows).rev() {
        let shown = if is_whole || run.len() <= columns {
            run.clone()
        } else {
            window(side, run, columns.saturating_sub(1).max(1))
        };
        let row = Rect::from_min_size(pos2(labels.left(), y), vec2(label_width, item.y));
        let label = t!(lang, "queue-depth", depth = side.recording.entry(run.start).depth);
        canvas.label(&label, row, size.small, theme.muted);
        let has_marked =
            |id: &u32| has_no_visited || moment.mark_for(moment.state_of(*id)).and_then(Mark::entry) == Some(*id);
        let at = |place: usize| pos2(list.left(), y) + vec2((place % columns) as f32, (place / columns) as f32) * pitch;
        for (place, id) in shown.clone().filter(has_marked).enumerate() {
            draw_item(canvas, Rect::from_min_size(at(place), item), side, id);
        }
        if shown.len() < run.len() && columns > 1 {
            let room = Rect::from_min_max(at(shown.len()), pos2(list.right() + GAP, y + item.y));
            draw_more(canvas, room, side, run.len() - shown.len());
        }
        y += shown.len().div_ceil(columns) as f32 * pitch.y;
    }
}

/// Says that `count` entries of a run are left out.
fn draw_more(canvas: &mut Canvas, room: Rect, side: &Side<'_>, count: usize) {
    let Style { theme, lang, size } = canvas.style;
    // Without an exact count of the marks, some of those entries may have marked nothing.
    let is_exact = side.moment.marked_count().is_some();
    let text = if is_exact { format!("+{}", lang.count(count as u64)) } else { "…".to_owned() };
    let text_size = size.small.min(room.width() / font::width(&text, 1.0)).max(size.least).floor();
    canvas.label(&text, room, text_size, theme.muted);
}

/// `count` entries of a run that is too long: the page that holds the popped one, or else the newest.
fn window(side: &Side<'_>, run: &Range<EntryId>, count: usize) -> Range<EntryId> {
    let count = count as u32;
    let popped = side.moment.current().map(|entry| entry.id).filter(|id| run.contains(id));
    let first = popped.map_or(run.end, |id| id - (id - run.start) % count).min(run.end - count);
    first..first + count
}

/// Writes the size of the array that the set replaces, at the bottom. Returns the room above it.
fn draw_comparison(canvas: &mut Canvas, body: Rect, side: &Side<'_>) -> Rect {
    let Style { theme, lang, size } = canvas.style;
    let cells = side.recording.projection().axes().cells();
    let (rest, foot) = body.split_top_bottom_at_y(body.bottom() - line_height(size.small));
    if rest.height() < 5.0 * size.small || !side.knows_possible_states() {
        return body;
    }

    let mut text = t!(lang, "set-as-array", cells = lang.count(cells));
    if font::width(&text, size.small) > foot.width() {
        text = t!(lang, "set-as-array-briefly", cells = lang.count(cells));
    }
    let end = canvas.label(&text, foot, size.small, theme.muted);
    let bar = foot.with_min_x(end + 2.0 * GAP).shrink2(vec2(0.0, size.small * 0.3));
    if bar.width() > 4.0 * size.small
        && let Some(count) = side.moment.marked_count()
    {
        // The array, and the share of it that would be in use.
        canvas.rect(bar, 2.0, theme.unreached, Pen::new(1.0, theme.faint));
        let filled = bar.with_max_x(bar.left() + (bar.width() * count as f32 / cells as f32).max(1.0));
        canvas.fill(filled, 0.0, theme.waiting_strong);
    }
    rest.with_max_y(rest.bottom() - GAP)
}

fn item_size(canvas: &Canvas, side: &Side<'_>, text_size: f32) -> Vec2 {
    if let Some(across) = side.recording.axes().tiles_across() {
        return Vec2::splat((across as f32 * text_size + GAP).round());
    }
    let (mut widest, name) = side.widest_state(canvas.style.lang);
    if let Some(name) = name {
        widest = format!("{widest} {name}");
    }
    if let Some(value) = side.widest_value() {
        widest = format!("{widest}: {value}");
    }
    vec2(font::width(&widest, canvas.style.size.small) + 2.0 * GAP, line_height(canvas.style.size.small) + GAP)
}

fn draw_item(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, id: EntryId) {
    let Style { theme, lang, size } = canvas.style;
    let moment = &side.moment;
    let world = side.recording.world();
    let state = moment.state_of(id);
    if side.featured_state() == Some(state) {
        canvas.add_stop(side.index, Pane::Visited, rect);
    }
    if side.unlanded_entry().is_some_and(|entry| entry.id == id) {
        return;
    }
    let fill = match moment.current() {
        Some(current) if current.id == id => theme.popped,
        _ if moment.has_left(id) => along(theme.done, 0.8),
        _ => theme.waiting,
    };
    let is_on_path =
        side.route().or(side.emphasis.path.as_ref()).is_some_and(|route| route.drawn_states().contains(&state));
    let pen = if side.lit() == Some(state) {
        Pen::new(3.0, theme.ink)
    } else if side.error_state == Some(state) {
        Pen::new(3.0, side.warning_color(theme))
    } else if is_on_path {
        Pen::new(3.0, theme.goal)
    } else if moment.just_queued().contains(&id) {
        Pen::new(3.0, theme.queued)
    } else {
        Pen::NONE
    };
    canvas.rect(rect, Canvas::MEMBER_RADIUS, fill, pen);
    if let Some(across) = world.axes().tiles_across() {
        let cell = (rect.width() - GAP) / across as f32;
        for piece in world.pieces(state) {
            let at = rect.min + Vec2::splat(GAP / 2.0) + centre_of(piece.cell).to_vec2() * cell;
            if piece.look.label.is_empty() {
                canvas.fill(Rect::from_center_size(at, Vec2::splat(cell * 0.8)), 2.0, theme.card);
            }
            canvas.text(piece.look.label, at, Align2::CENTER_CENTER, cell.round(), theme.ink_on(fill));
        }
    } else {
        let mut text = lang.state(world.axes(), state);
        if let Some(content) = side.content(state) {
            text = format!("{text}: {}", content.value);
        }
        let room = rect.shrink2(vec2(GAP, 0.0)).with_max_x(rect.right());
        canvas.label(&text, room, size.small, theme.ink_on(fill));
    }
    let is_end_of_arrow = side.emphasis.arrow.is_some_and(|ends| ends.contains(&state));
    if side.emphasis.states.contains(&state) || is_end_of_arrow {
        canvas.light(rect);
    } else if side.is_meeting_mark() && side.featured_state() == Some(state) {
        light_mark(canvas, rect, side.share_of(Beat::Meet));
    }
    if canvas.pointer_in(rect).is_some() {
        canvas.pointed = Some(side.spot(state, Some(id)));
    }
}
