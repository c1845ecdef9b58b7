//! The labels around a sheet: what each plate is, and the values along its axes.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::plate::Placed;
use super::sheet::{Ruler, Sheet};
use crate::picture::canvas::{Canvas, font, label_interval, line_height};

pub(super) fn label_height(canvas: &Canvas) -> f32 {
    line_height(canvas.style.size.small)
}

fn coordinate_height(canvas: &Canvas) -> f32 {
    canvas.style.size.small + 5.0
}

/// The room that the labels need above and to the left.
pub(super) fn margin(canvas: &Canvas, sheet: &Sheet) -> Vec2 {
    let labels = sheet.plates.iter().filter_map(|plate| plate.labels.first());
    let label_room = if sheet.has_labels_beside {
        vec2(labels.map(|label| label.width(canvas.style.size.small)).fold(0.0, f32::max) + 10.0, 0.0)
    } else if sheet.is_sliced || labels.count() > 0 {
        vec2(0.0, label_height(canvas) + 3.0)
    } else {
        Vec2::ZERO
    };
    label_room + coordinates_room(canvas, sheet)
}

fn coordinates_room(canvas: &Canvas, sheet: &Sheet) -> Vec2 {
    let size = canvas.style.size.small;
    if !sheet.has_coordinates {
        return Vec2::ZERO;
    }
    let widest = font::width(&named_coordinate(&sheet.y, labelled_run_len(&sheet.y)), size);
    vec2(widest + 8.0, coordinate_height(canvas)) + inner_room(canvas, sheet)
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
    if ruler.has_blocks() { ruler.outer.len } else { ruler.drawn }
}

fn named_coordinate(ruler: &Ruler, value: u32) -> String {
    if ruler.has_blocks() { format!("{}={value}", ruler.outer_name) } else { value.to_string() }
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
        if sheet.has_coordinates && is_top {
            draw_coordinates(canvas, placed, plate, 0);
        }
        if sheet.has_coordinates && is_left {
            draw_coordinates(canvas, placed, plate, 1);
        }

        let Some(label) = sheet.plates[plate.index].labels.get(form) else { continue };
        let above = coordinates_room(canvas, sheet);
        if sheet.has_labels_beside {
            if (rect.center().y - last_label_y).abs() >= label_height(canvas) {
                label.draw(canvas, pos2(rect.left() - above.x - label.width(size) - 4.0, rect.center().y), size);
                last_label_y = rect.center().y;
            }
            continue;
        }
        let gaps = plates.iter().map(|other| rect.top() - other.rect.bottom()).filter(|gap| *gap >= 0.0);
        let has_room = gaps.reduce(f32::min).is_none_or(|gap| gap + 2.0 >= label_height(canvas));
        if has_room && label.width(size) <= rect.width() + size {
            let y = rect.top() - if is_top { above.y } else { 0.0 } - label_height(canvas) / 2.0 - 3.0;
            label.draw(canvas, pos2(rect.left(), y), size);
        }
    }
}

/// Along the top for `axis` 0, and down the left side for 1.
fn draw_coordinates(canvas: &mut Canvas, placed: &Placed<'_>, plate: &VisiblePlate, axis: usize) {
    let size = canvas.style.size.small;
    let ruler = if axis == 0 { &placed.sheet.x } else { &placed.sheet.y };
    let pitch = if ruler.has_blocks() { ruler.pitch() } else { 1.0 };
    let width = if ruler.has_blocks() { ruler.inner.len as f32 } else { 1.0 };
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
    let mut write = |text: String, position: f32, away: f32, clearance: f32| {
        let on_edge = plate.edge_point(placed, axis, position);
        if (plate.rect.min[axis]..=plate.rect.max[axis] - clearance).contains(&on_edge[axis]) {
            let mut at = on_edge.max(plate.rect.min);
            at[1 - axis] -= away + gap;
            canvas.text(text, at, align, size, canvas.style.theme.muted);
        }
    };

    // The last label of one plate must keep clear of the first of the next.
    let clearance = if placed.sheet.plates.len() > 1 && every > 1 { needed / 2.0 } else { 0.0 };
    let first = (plate.cells.min[axis] / pitch) as u32;
    let last = ((plate.cells.max[axis] / pitch) as u32).min(len - 1);
    for value in (first.div_ceil(every).saturating_mul(every)..=last).step_by(every as usize) {
        write(label(value), value as f32 * pitch + width / 2.0, inner_room, clearance);
    }
    if inner_room > 0.0 && cell_pixels >= size {
        for position in 0..ruler.extent() as u32 {
            write((position % ruler.inner.len).to_string(), position as f32 + 0.5, 0.0, 0.0);
        }
    }
}
