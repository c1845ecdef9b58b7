//! The other arrays and maps of a watched program, each as a plain table beside visited.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use crate::picture::canvas::{Canvas, Pen, Style, font, line_height};
use crate::picture::pane::{Side, values};
use crate::program::infer::{ArrayView, Content, Origin};

const GAP: f32 = 14.0;
/// The side of a cell, in text sizes.
const CELL: Range<f32> = 1.7..3.6;

/// Draws them in a part of `body`, and returns the room that is left for visited.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>) -> Rect {
    let arrays = side.watched.map(|watched| watched.arrays_beside(side.moment.cursor.pop)).unwrap_or_default();
    let is_flat = side.recording.projection().axes().is_line() || arrays.iter().all(|array| array.used().len() < 2);
    let is_stacked = is_flat || body.height() > body.width();
    let mut rest = body;
    for (left, &array) in (2..arrays.len() + 2).rev().zip(arrays.iter().rev()) {
        let share = 1.0 - 1.0 / left as f32;
        let (kept, room) = if is_stacked {
            rest.split_top_bottom_at_fraction(share)
        } else {
            rest.split_left_right_at_fraction(share)
        };
        let gap = if is_stacked { vec2(0.0, GAP / 2.0) } else { vec2(GAP / 2.0, 0.0) };
        rest = Rect::from_min_max(kept.min, kept.max - gap);
        let room = Rect::from_min_max(room.min + gap, room.max);
        if room.size().min_elem() > 3.0 * line_height(canvas.style.size.small) {
            canvas.clipped(room.expand(3.0), |canvas| draw_one(canvas, room, side, array));
        }
    }
    rest
}

fn draw_one(canvas: &mut Canvas, room: Rect, side: &Side<'_>, array: ArrayView<'_>) {
    let Style { theme, size, .. } = canvas.style;
    let (title, body) = room.split_top_bottom_at_y(room.top() + line_height(size.small) + 2.0);
    let focus = array.focus().filter(|focus| focus.len() == array.used().len());
    let focus = focus.unwrap_or_else(|| vec![0; array.used().len()]);
    let subscripts = match array.used().len() {
        0 => {
            draw_map(canvas, body, array);
            String::new()
        }
        1 => {
            let len = drawn_len(array, 0) as usize;
            let widest = font::width(&font::widest_like(len as u64), size.small);
            let entry = |index: usize| (index.to_string(), array.at(&[index as i64]));
            draw_list(canvas, body, array, len, focus[0].max(0) as usize, widest, entry);
            declared_extents(array)
        }
        _ => draw_grid(canvas, body, side, array, &focus),
    };
    canvas.label(&format!("{}{subscripts}", array.name()), title, size.small, theme.ink);
}

/// Draws the page of a map that holds the entry just written, or else its last.
fn draw_map(canvas: &mut Canvas, body: Rect, map: ArrayView<'_>) {
    let entries = map.entries().collect_vec();
    let just_written = entries.iter().rposition(|(_, content)| is_just_written(content));
    let focus = just_written.unwrap_or(entries.len().saturating_sub(1));
    let widest = entries.iter().map(|(key, _)| font::width(key, canvas.style.size.small)).fold(0.0, f32::max);
    draw_list(canvas, body, map, entries.len(), focus, widest, |index| {
        let (key, content) = entries[index].clone();
        (key, Some(content))
    });
}

fn declared_extents(array: ArrayView<'_>) -> String {
    array.extents().iter().map(|extent| format!("[{extent}]")).collect()
}

/// An array that was made to measure is shown whole, and one made for the judge's largest input is cropped.
fn drawn_len(array: ArrayView<'_>, subscript: usize) -> u32 {
    let used = array.used()[subscript];
    array.extents().get(subscript).copied().filter(|&declared| declared <= (2 * used).max(12)).unwrap_or(used)
}

/// The part of `0..len` that is shown where only `room` fit: the page that holds `focus`.
fn page(len: usize, room: usize, focus: usize) -> Range<usize> {
    let room = room.max(1);
    let first = (focus / room * room).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// Cells in rows that wrap, each under its key. There are `len`, and the widest key takes `key_width`.
fn draw_list(
    canvas: &mut Canvas,
    body: Rect,
    array: ArrayView<'_>,
    len: usize,
    focus: usize,
    key_width: f32,
    entry: impl Fn(usize) -> (String, Option<Content>),
) {
    let Style { theme, size, .. } = canvas.style;
    let key_height = line_height(size.small);
    let height = (body.height() - key_height).clamp(CELL.start * size.small, 2.8 * size.small);
    let width = height.max(key_width.max(font::width(array.widest(), size.small)) + 10.0).min(body.width());
    let pitch = vec2(width + 3.0, height + key_height + 3.0);
    let fitting = ((body.size() + Vec2::splat(3.0)) / pitch).floor().max(Vec2::splat(1.0));
    let columns = fitting.x as usize;
    for (place, index) in page(len, columns * fitting.y as usize, focus).enumerate() {
        let corner = body.min + vec2((place % columns) as f32, (place / columns) as f32) * pitch;
        let (key, content) = entry(index);
        let above = corner + vec2(width, key_height) / 2.0;
        canvas.text(font::elide(&key, size.small, width), above, Align2::CENTER_CENTER, size.small, theme.muted);
        draw_cell(canvas, Rect::from_min_size(corner + vec2(0.0, key_height), vec2(width, height)), array, content);
    }
}

/// One layer, the one that holds `focus`. Returns its subscripts for the title.
fn draw_grid(canvas: &mut Canvas, body: Rect, side: &Side<'_>, array: ArrayView<'_>, focus: &[i64]) -> String {
    let Style { theme, size, .. } = canvas.style;
    let [down, across] = row_and_column(side, array);
    let height = drawn_len(array, down).max(1) as usize;
    let width = drawn_len(array, across).max(1) as usize;
    let margin = vec2(font::width(&font::widest_like(height as u64), size.small) + 6.0, line_height(size.small));
    let room = body.size() - margin;
    let cell =
        (room / vec2(width as f32, height as f32)).min_elem().clamp(CELL.start * size.small, CELL.end * size.small);
    let shown =
        |len, room: f32, subscript: usize| page(len, (room / cell + 0.01) as usize, focus[subscript].max(0) as usize);
    let rows = shown(height, room.y, down);
    let cols = shown(width, room.x, across);
    let corner_of =
        |row: usize, col: usize| body.min + margin + vec2((col - cols.start) as f32, (row - rows.start) as f32) * cell;

    for row in rows.clone() {
        let at = pos2(body.left() + margin.x - 5.0, corner_of(row, cols.start).y + cell / 2.0);
        canvas.text(row.to_string(), at, Align2::RIGHT_CENTER, size.small, theme.muted);
    }
    for col in cols.clone() {
        let at = pos2(corner_of(rows.start, col).x + cell / 2.0, body.top() + margin.y / 2.0);
        canvas.text(col.to_string(), at, Align2::CENTER_CENTER, size.small, theme.muted);
    }
    let mut subscripts = focus.to_vec();
    for (row, col) in itertools::iproduct!(rows.clone(), cols.clone()) {
        subscripts[down] = row as i64;
        subscripts[across] = col as i64;
        draw_cell(canvas, Rect::from_min_size(corner_of(row, col), Vec2::splat(cell)), array, array.at(&subscripts));
    }
    if focus.len() == 2 {
        return declared_extents(array);
    }
    let spelled =
        |(subscript, value)| if [down, across].contains(&subscript) { "[·]".into() } else { format!("[{value}]") };
    focus.iter().enumerate().map(spelled).collect()
}

/// The subscripts that run down and across: those of visited if it has as many, and else the two that span the most.
fn row_and_column(side: &Side<'_>, array: ArrayView<'_>) -> [usize; 2] {
    let projection = side.recording.projection();
    let used = array.used();
    let order = projection.subscript_axes();
    let subscript = |axis: usize| order.iter().position(|&other| other == axis);
    if order.len() == used.len()
        && let Some(piece) = projection.axes().pieces().first()
        && let Some(row) = subscript(piece.row)
        && let Some(col) = subscript(piece.col)
    {
        return [row, col];
    }

    let span = |&first: &usize| u64::from(used[first]) * u64::from(used[first + 1]);
    let first = (0..used.len() - 1).rev().max_by_key(span).unwrap_or(0);
    [first, first + 1]
}

fn is_just_written(content: &Content) -> bool {
    matches!(content.origin, Origin::Now { .. })
}

fn draw_cell(canvas: &mut Canvas, cell: Rect, array: ArrayView<'_>, content: Option<Content>) {
    let theme = canvas.style.theme;
    let is_written = content.as_ref().is_some_and(|content| content.origin != Origin::Fill);
    let fill = if is_written { theme.waiting_tint } else { theme.unreached };
    canvas.rect(cell, 0.0, fill, Pen::new(1.0, theme.faint));
    let Some(content) = content else { return };
    if is_just_written(&content) {
        canvas.outline(cell.shrink(1.5), 0.0, Pen::new(2.5, theme.queued));
    }
    let size = canvas.fitting_size(array.widest(), cell.size()).unwrap_or(canvas.style.size.small);
    values::draw(canvas, cell, &content, size, fill);
}
