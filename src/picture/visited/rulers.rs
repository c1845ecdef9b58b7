//! The labels around a sheet: what each plate is, and the values along its axes.

use emath::{Align2, Rect, Vec2, pos2, vec2};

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
    let widest = font::width(&coordinate(&sheet.y, labelled_run_len(&sheet.y), true), size);
    if sheet.has_coordinates {
        vec2(widest + 8.0, coordinate_height(canvas)) + inner_room(canvas, sheet)
    } else {
        Vec2::ZERO
    }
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

fn coordinate(ruler: &Ruler, value: u32, is_named: bool) -> String {
    if ruler.has_blocks() && is_named { format!("{}={value}", ruler.outer_name) } else { value.to_string() }
}

pub(super) fn draw(canvas: &mut Canvas, placed: &Placed<'_>) {
    let (sheet, viewport) = (placed.sheet, placed.lens.viewport);
    let on_screen = |plate: usize| {
        let visible = placed.visible(plate)?;
        Some((plate, visible, Rect::from_points(&placed.corners(plate, visible)).intersect(viewport)))
    };
    let plates: Vec<(usize, Rect, Rect)> = (0..sheet.plates.len()).filter_map(on_screen).collect();
    let corner = plates.iter().fold(viewport.max, |corner, (.., rect)| corner.min(rect.min));
    let form = longest_form(canvas, sheet, sheet.extent().x * placed.lens.scale + 8.0);
    let (size, mut last_label) = (canvas.style.size.small, -1e6);
    for &(plate, visible, rect) in &plates {
        let (is_top, is_left) = (rect.top() < corner.y + 1.0, rect.left() < corner.x + 1.0);
        for axis in (0..2).filter(|&axis| sheet.has_coordinates && [is_top, is_left][axis]) {
            draw_coordinates(canvas, placed, (plate, visible), rect, axis);
        }
        let Some(label) = sheet.plates[plate].labels.get(form) else { continue };
        let above = coordinates_room(canvas, sheet);
        if sheet.has_labels_beside {
            if (rect.center().y - last_label).abs() >= label_height(canvas) {
                label.draw(canvas, pos2(rect.left() - above.x - label.width(size) - 4.0, rect.center().y), size);
                last_label = rect.center().y;
            }
            continue;
        }
        let gaps = plates.iter().map(|(.., other)| rect.top() - other.bottom()).filter(|gap| *gap >= 0.0);
        let has_room = gaps.reduce(f32::min).is_none_or(|gap| gap + 2.0 >= label_height(canvas));
        if has_room && label.width(size) <= rect.width() + size {
            let y = rect.top() - if is_top { above.y } else { 0.0 } - label_height(canvas) / 2.0 - 3.0;
            label.draw(canvas, pos2(rect.left(), y), size);
        }
    }
}

/// Along the top for `axis` 0, and down the left side for 1.
fn draw_coordinates(
    canvas: &mut Canvas,
    placed: &Placed<'_>,
    (plate, visible): (usize, Rect),
    rect: Rect,
    axis: usize,
) {
    let (size, ruler) = (canvas.style.size.small, [&placed.sheet.x, &placed.sheet.y][axis]);
    let (pitch, width) = if ruler.has_blocks() { (ruler.pitch(), ruler.inner.len as f32) } else { (1.0, 1.0) };
    let (len, cell_pixels) = (labelled_run_len(ruler), placed.cell_size()[axis]);
    let needed =
        |is_named| if axis == 0 { font::width(&coordinate(ruler, len, is_named), size) + 7.0 } else { size * 1.1 };
    let is_named = needed(true) <= pitch * cell_pixels || axis == 1;
    let every = label_interval(pitch * cell_pixels, needed(is_named));
    let inner_room = inner_room(canvas, placed.sheet)[1 - axis];

    let mut write = |text: String, position: f32, away: f32, clearance: f32| {
        let mut on_plate = visible.min;
        on_plate[axis] = position;
        let mut at = placed.at(plate, on_plate).max(rect.min);
        let is_on_screen = (rect.min[axis]..=rect.max[axis] - clearance).contains(&placed.at(plate, on_plate)[axis]);
        at[1 - axis] -= away + [2.0, if placed.sheet.is_slanted() { 11.0 } else { 6.0 }][axis];
        if is_on_screen {
            canvas.text(text, at, [Align2::CENTER_BOTTOM, Align2::RIGHT_CENTER][axis], size, canvas.style.theme.muted);
        }
    };
    // The last label of one plate must keep clear of the first of the next.
    let clearance = if placed.sheet.plates.len() > 1 && every > 1 { needed(is_named) / 2.0 } else { 0.0 };
    let (first, last) = ((visible.min[axis] / pitch) as u32, ((visible.max[axis] / pitch) as u32).min(len - 1));
    for value in (first.div_ceil(every).saturating_mul(every)..=last).step_by(every as usize) {
        write(coordinate(ruler, value, is_named), value as f32 * pitch + width / 2.0, inner_room, clearance);
    }
    if inner_room > 0.0 && cell_pixels >= size {
        for position in 0..ruler.extent() as u32 {
            write((position % ruler.inner.len).to_string(), position as f32 + 0.5, 0.0, 0.0);
        }
    }
}
