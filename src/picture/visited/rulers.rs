//! The labels around a sheet: what each plate is, and the values along its axes.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::plate::Placed;
use super::sheet::{Emblem, Ruler, Sheet};
use crate::picture::board::draw_emblem;
use crate::picture::canvas::{Canvas, Style, TypeScale, font, label_interval, line_height};

pub(super) fn label_height(canvas: &Canvas) -> f32 {
    line_height(canvas.style.size.small)
}

/// A phone has room for the piece in a layer's title, but not for words beside it.
fn is_cramped(canvas: &Canvas) -> bool {
    canvas.style.size == TypeScale::PHONE
}

/// The length of the piece in a layer's title, which stands beside the layer or over it.
fn emblem_length(canvas: &Canvas, is_beside: bool) -> f32 {
    let ems = match is_beside {
        _ if is_cramped(canvas) => 1.4,
        true => 4.0,
        false => 2.3,
    };
    ems * canvas.style.size.small
}

fn has_emblems(sheet: &Sheet) -> bool {
    sheet.plates.iter().any(|plate| plate.emblem.is_some())
}

/// The height of what stands over a plate.
pub(super) fn title_height(canvas: &Canvas, sheet: &Sheet) -> f32 {
    if has_emblems(sheet) { emblem_length(canvas, false) + 2.0 } else { label_height(canvas) }
}

fn emblem_width(canvas: &Canvas, sheet: &Sheet) -> f32 {
    let size = canvas.style.size.small;
    let lines = sheet.plates.iter().flat_map(|plate| &plate.emblem).flat_map(|emblem| &emblem.lines);
    lines
        .filter(|_| !is_cramped(canvas))
        .map(|line| font::width(line, size))
        .fold(emblem_length(canvas, true), f32::max)
}

/// Draws the title of a layer that has an emblem, in `room` beside the layer or over it.
fn draw_emblem_title(canvas: &mut Canvas, emblem: &Emblem, room: Rect, is_beside: bool) {
    let Style { theme, size, .. } = canvas.style;
    let line = label_height(canvas);
    if is_beside && is_cramped(canvas) {
        return draw_emblem(canvas, &[emblem.piece], room.center(), emblem_length(canvas, true));
    }
    if is_beside {
        let length = (room.height() - 2.0 * line - 8.0).clamp(0.0, emblem_length(canvas, true));
        let top = room.center() - Vec2::Y * (length + 2.0 * line + 4.0) / 2.0;
        draw_emblem(canvas, &[emblem.piece], top + Vec2::Y * length / 2.0, length);
        for ((text, color), lines_down) in emblem.lines.iter().zip([theme.ink, theme.muted]).zip([0.5, 1.5]) {
            let at = top + Vec2::Y * (length + 4.0 + lines_down * line);
            canvas.text(text, at, Align2::CENTER_CENTER, size.small, color);
        }
        return;
    }
    let length = emblem_length(canvas, false);
    draw_emblem(canvas, &[emblem.piece], room.left_center() + Vec2::X * length / 2.0, length);
    let mut words = room.with_min_x(room.left() + length + 8.0);
    for (text, color) in emblem.lines.iter().zip([theme.ink, theme.muted]) {
        if font::width(text, size.small) <= words.width() {
            words.min.x = canvas.label(text, words, size.small, color) + size.small * 0.7;
        }
    }
}

fn coordinate_height(canvas: &Canvas) -> f32 {
    canvas.style.size.small + 5.0
}

/// The room that the labels need above and to the left.
pub(super) fn margin(canvas: &Canvas, sheet: &Sheet) -> Vec2 {
    let labels = sheet.plates.iter().filter_map(|plate| plate.labels.first());
    let label_room = if sheet.has_labels_beside && has_emblems(sheet) {
        vec2(emblem_width(canvas, sheet) + 10.0, 0.0)
    } else if sheet.has_labels_beside {
        vec2(labels.map(|label| label.width(canvas.style.size.small)).fold(0.0, f32::max) + 18.0, 0.0)
    } else if sheet.is_sliced || labels.count() > 0 {
        vec2(0.0, title_height(canvas, sheet) + 3.0)
    } else {
        Vec2::ZERO
    };
    label_room + coordinates_room(canvas, sheet)
}

fn coordinates_room(canvas: &Canvas, sheet: &Sheet) -> Vec2 {
    let size = canvas.style.size.small;
    let widest = font::width(&named_coordinate(&sheet.y, labelled_run_len(&sheet.y)), size);
    vec2(widest + 8.0, coordinate_height(canvas)) + inner_room(canvas, sheet) + Vec2::splat(wall_room(sheet))
}

/// The room that the thin walls round a plate take, and the frame of the current one.
fn wall_room(sheet: &Sheet) -> f32 {
    if sheet.x.has_blocks() || (sheet.rim.is_none() && !sheet.is_sliced) { 0.0 } else { 6.0 }
}

/// The matrix numbers the cells within its blocks too.
fn inner_room(canvas: &Canvas, sheet: &Sheet) -> Vec2 {
    let is_matrix = sheet.x.has_blocks() && sheet.x.gap == 0.0 && sheet.extent().max_elem() <= 25.0;
    if is_matrix { Vec2::splat(canvas.style.size.small + 2.0) } else { Vec2::ZERO }
}

/// All the plates use one form of label: the longest that fits in `width` on each.
pub(super) fn longest_form(canvas: &Canvas, sheet: &Sheet, width: f32) -> usize {
    let forms = sheet.plates.first().map_or(0, |plate| plate.labels.len());
    let fits =
        |form: &usize| sheet.plates.iter().all(|plate| plate.labels[*form].width(canvas.style.size.small) <= width);
    (0..forms).find(fits).unwrap_or(forms.saturating_sub(1))
}

fn labelled_run_len(ruler: &Ruler) -> u32 {
    if ruler.has_blocks() { ruler.blocks.end } else { ruler.first + ruler.drawn }
}

fn named_coordinate(ruler: &Ruler, value: u32) -> String {
    // A colour tells whose the number is, except in the matrix, where a piece has two numbers on one ruler.
    let needs_name = ruler.has_blocks() && (ruler.gap == 0.0 || ruler.outer_color.is_none());
    if needs_name { format!("{}={value}", ruler.outer_name) } else { value.to_string() }
}

/// A plate of which some part is on screen.
struct VisiblePlate {
    index: usize,
    /// That part, in the plate's own cells.
    cells: Rect,
    /// The room that it takes on screen.
    rect: Rect,
}

impl VisiblePlate {
    fn new(placed: &Placed<'_>, index: usize) -> Option<Self> {
        let cells = placed.visible(index)?;
        let rect = Rect::from_points(&placed.corners(index, cells)).intersect(placed.lens.viewport);
        Some(Self { index, cells, rect })
    }

    /// The point of its top edge (`axis` 0) or its left edge (1) that is `position` cells along.
    fn edge_point(&self, placed: &Placed<'_>, axis: usize, position: f32) -> Pos2 {
        let mut on_plate = self.cells.min;
        on_plate[axis] = position;
        placed.at(self.index, on_plate)
    }
}

pub(super) fn draw(canvas: &mut Canvas, placed: &Placed<'_>) {
    let sheet = placed.sheet;
    let size = canvas.style.size.small;
    let plates: Vec<_> = (0..sheet.plates.len()).filter_map(|index| VisiblePlate::new(placed, index)).collect();
    let corner = plates.iter().fold(placed.lens.viewport.max, |corner, plate| corner.min(plate.rect.min));
    let form = longest_form(canvas, sheet, sheet.extent().x * placed.lens.scale + 8.0);

    let mut last_label_y = f32::NEG_INFINITY;
    for plate in &plates {
        let rect = plate.rect;
        let is_top = rect.top() < corner.y + 1.0;
        let is_left = rect.left() < corner.x + 1.0;
        if is_top {
            draw_coordinates(canvas, placed, plate, 0);
        }
        if is_left {
            draw_coordinates(canvas, placed, plate, 1);
        }

        let above = coordinates_room(canvas, sheet);
        let title_bottom = rect.top() - if is_top { above.y } else { wall_room(sheet) } - 3.0;
        if let Some(emblem) = &sheet.plates[plate.index].emblem {
            let right = rect.left() - above.x - 8.0;
            let room = if sheet.has_labels_beside {
                rect.with_min_x(right - emblem_width(canvas, sheet)).with_max_x(right)
            } else {
                rect.with_min_y(title_bottom - title_height(canvas, sheet)).with_max_y(title_bottom)
            };
            draw_emblem_title(canvas, emblem, room, sheet.has_labels_beside);
            continue;
        }
        let Some(label) = sheet.plates[plate.index].labels.get(form) else { continue };
        if sheet.has_labels_beside {
            if (rect.center().y - last_label_y).abs() >= label_height(canvas) {
                label.draw(canvas, pos2(rect.left() - above.x - label.width(size) - 12.0, rect.center().y), size);
                last_label_y = rect.center().y;
            }
            continue;
        }
        let gaps = plates.iter().map(|other| rect.top() - other.rect.bottom()).filter(|gap| *gap >= 0.0);
        let has_room = gaps.reduce(f32::min).is_none_or(|gap| gap + 2.0 >= label_height(canvas));
        if has_room && label.width(size) <= rect.width() + size {
            label.draw(canvas, pos2(rect.left(), title_bottom - label_height(canvas) / 2.0), size);
        }
    }
}

/// Along the top for `axis` 0, and down the left side for 1.
fn draw_coordinates(canvas: &mut Canvas, placed: &Placed<'_>, plate: &VisiblePlate, axis: usize) {
    let size = canvas.style.size.small;
    let ruler = if axis == 0 { &placed.sheet.x } else { &placed.sheet.y };
    let pitch = if ruler.has_blocks() { ruler.pitch() } else { 1.0 };
    let width = if ruler.has_blocks() { ruler.drawn as f32 } else { 1.0 };
    let len = labelled_run_len(ruler);
    let cell_pixels = placed.cell_size()[axis];

    let room_for = |text: &str| if axis == 0 { font::width(text, size) + 7.0 } else { size * 1.1 };
    let is_named = axis == 1 || room_for(&named_coordinate(ruler, len)) <= pitch * cell_pixels;
    let label = |value: u32| if is_named { named_coordinate(ruler, value) } else { value.to_string() };
    let needed = room_for(&label(len));
    let every = label_interval(pitch * cell_pixels, needed);
    let inner_room = inner_room(canvas, placed.sheet)[1 - axis];
    let (align, gap) = match axis {
        0 => (Align2::CENTER_BOTTOM, 2.0),
        _ if placed.sheet.is_slanted() => (Align2::RIGHT_CENTER, 11.0),
        _ => (Align2::RIGHT_CENTER, 6.0),
    };
    let padding = if placed.lens.is_zoomed() { 0.0 } else { placed.sheet.padding() * placed.lens.scale };
    let gap = gap + wall_room(placed.sheet) + if placed.sheet.rim.is_some() { padding } else { 0.0 };
    let color = if ruler.has_blocks() { ruler.outer_color } else { ruler.inner_color };
    let color = color.unwrap_or(canvas.style.theme.muted);
    let mut write = |text: String, position: f32, away: f32, clearance: f32| {
        let on_edge = plate.edge_point(placed, axis, position);
        if (plate.rect.min[axis]..=plate.rect.max[axis] - clearance).contains(&on_edge[axis]) {
            let mut at = on_edge.max(plate.rect.min);
            at[1 - axis] -= away + gap;
            canvas.text(text, at, align, size, color);
        }
    };

    // The last label of one plate must keep clear of the first of the next.
    let clearance = if placed.sheet.plates.len() > 1 && every > 1 { needed / 2.0 } else { 0.0 };
    let left_out = if ruler.has_blocks() { ruler.blocks.start } else { ruler.first };
    let first = left_out + (plate.cells.min[axis] / pitch) as u32;
    let last = (left_out + (plate.cells.max[axis] / pitch) as u32).min(len - 1);
    for value in (first.div_ceil(every).saturating_mul(every)..=last).step_by(every as usize) {
        write(label(value), (value - left_out) as f32 * pitch + width / 2.0, inner_room, clearance);
    }
    if inner_room > 0.0 && cell_pixels >= size {
        for position in 0..ruler.extent() as u32 {
            write((ruler.first + position % ruler.drawn).to_string(), position as f32 + 0.5, 0.0, 0.0);
        }
    }
}
