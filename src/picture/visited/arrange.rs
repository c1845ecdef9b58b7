//! Lays out each view of the visited array as a `Sheet`.

use std::ops::Range;

use emath::{Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::super::side::Side;
use super::super::{Canvas, font};
use super::rulers;
use super::sheet::{AxisRun, Plate, Ruler, Sheet};
use crate::puzzle::{PieceAxes, StateId};
use crate::scenario::View;
use crate::text::t;

/// More layers than this are shown a page at a time, the page of the current state.
const MAX_LAYERS: u32 = 128;
/// Of more layers than this, each appears when its first cell is marked, if a frame can afford to look.
const MAX_EMPTY_LAYERS: usize = 12;
const MAX_SCANNED_CELLS: u32 = 200_000;

/// Some neighbouring axes of the array, taken as one.
fn run_of(side: &Side<'_>, axes: Range<usize>) -> AxisRun {
    let kept = side.recording.projection().axes();
    let stride = axes.clone().last().map_or(1, |last| kept.stride(last));
    AxisRun { len: kept.fields()[axes].iter().map(|field| field.len as u32).product(), stride }
}

fn run(side: &Side<'_>, axis: usize) -> AxisRun {
    run_of(side, axis..axis + 1)
}

/// The axes of the piece that the view holds fixed, and those of the other piece.
fn pair(side: &Side<'_>) -> [PieceAxes; 2] {
    let pieces = side.recording.puzzle().axes().pieces();
    [pieces[side.show.held], pieces[1 - side.show.held]]
}

/// False once the array has forgotten a piece.
pub(super) fn has_two_pieces(side: &Side<'_>) -> bool {
    side.recording.puzzle().axes().is_pair() && pair(side).iter().all(|&piece| cells_of(side, piece) > 1)
}

fn cells_of(side: &Side<'_>, piece: PieceAxes) -> u32 {
    run(side, piece.row).len * run(side, piece.col).len
}

fn flat(across: AxisRun, down: AxisRun) -> Sheet {
    Sheet::single(Ruler::plain(across), Ruler::plain(down), 0, Vec::new())
}

pub(super) fn sheet(canvas: &Canvas, side: &Side<'_>, view: View, subject: StateId, room: Vec2) -> Sheet {
    let axes = side.recording.puzzle().axes();
    let count = axes.fields().len();
    match view {
        _ if axes.is_pair() => of_pair(canvas, side, view, subject),
        _ if !axes.has_layers() => flat(run(side, count - 1), run_of(side, 0..count - 1)),
        View::PerCell => Sheet { behind: Some(run_of(side, 2..count)), ..flat(run(side, 1), run(side, 0)) },
        View::Stacked => stacked(layers(canvas, side, subject), room),
        _ => side_by_side(canvas, layers(canvas, side, subject), room),
    }
}

fn of_pair(canvas: &Canvas, side: &Side<'_>, view: View, subject: StateId) -> Sheet {
    let (puzzle, [held, other]) = (side.recording.puzzle(), pair(side));
    let board_of = |piece: PieceAxes| flat(run(side, piece.col), run(side, piece.row));
    let blocks = |outer: usize, inner: usize, gap: f32| {
        let outer_name = puzzle.axes().fields()[outer].name.clone();
        Ruler { outer: run(side, outer), outer_name, inner: run(side, inner), gap }
    };
    match view {
        View::PerCell => Sheet { behind: Some(run_of(side, other.row..other.col + 1)), ..board_of(held) },
        _ if !has_two_pieces(side) => board_of(if cells_of(side, held) > cells_of(side, other) { held } else { other }),
        View::Slice => {
            let cell = side.recording.projection().cell(subject);
            let base = [held.row, held.col]
                .map(|axis| run(side, axis))
                .iter()
                .map(|run| cell / run.stride % run.len * run.stride)
                .sum();
            let (lang, piece) = (canvas.style.lang, puzzle.rules().pieces(subject)[side.show.held]);
            let label = t!(lang, "slice-label", piece = lang.look(piece.look), cell = piece.cell);
            let Sheet { x, y, .. } = board_of(other);
            Sheet::single(x, y, base, vec![label, piece.cell.to_string()])
        }
        View::Matrix => {
            Sheet::single(blocks(other.row, other.col, 0.0), blocks(held.row, held.col, 0.0), 0, Vec::new())
        }
        _ => {
            let gap = if run(side, other.row).len.max(run(side, other.col).len) <= 8 { 1.0 / 3.0 } else { 1.0 };
            Sheet::single(blocks(held.col, other.col, gap), blocks(held.row, other.row, gap), 0, Vec::new())
        }
    }
}

/// A plate for each layer that a state can be in, all still at the origin. A layer is a value for
/// each axis after the row and the column.
fn layers(canvas: &Canvas, side: &Side<'_>, subject: StateId) -> Sheet {
    let (recording, kept) = (side.recording, side.recording.projection().axes());
    let (count, cells) = (run_of(side, 2..kept.fields().len()).len, kept.id_count());
    let own = recording.projection().cell(subject) % count;
    let first = own / MAX_LAYERS * MAX_LAYERS;
    let is_used = |&layer: &u32| {
        kept.coords(layer)
            .0
            .into_iter()
            .enumerate()
            .skip(2)
            .all(|(axis, value)| recording.puzzle().rules().uses_value(axis, value as u32))
    };
    let page = (first..count.min(first + MAX_LAYERS)).filter(is_used);
    let hides_empty = page.clone().count() > MAX_EMPTY_LAYERS && cells <= MAX_SCANNED_CELLS;
    let is_reached = |layer: u32| (layer..cells).step_by(count as usize).any(|cell| side.moment.mark(cell).is_some());
    let page = page.filter(|&layer| !hides_empty || layer == own || is_reached(layer));
    let plates =
        page.map(|layer| Plate { base: layer, origin: pos2(0.0, 0.0), labels: layer_labels(canvas, side, layer) });
    Sheet { plates: plates.collect(), ..flat(run(side, 1), run(side, 0)) }
}

/// From the longest form to the shortest.
fn layer_labels(canvas: &Canvas, side: &Side<'_>, layer: u32) -> Vec<String> {
    let (lang, schema, with) = (canvas.style.lang, side.recording.schema(), &side.recording.settings().with);
    let (fields, values) = (schema.axes.fields(), side.recording.projection().axes().coords(layer).0);
    let kept = (2..fields.len()).filter(|&axis| with.keeps(axis));
    let of_axes = kept.map(|axis| lang.layer_labels(&fields[axis], values[axis])).collect_vec();
    if of_axes.is_empty() {
        let forgotten = schema.axes.names().skip(2).join(", ");
        return vec![t!(lang, "layer-forgotten", axis = forgotten), t!(lang, "layer-only"), String::new()];
    }
    (0..3).map(|form| of_axes.iter().map(|labels| &labels[form]).join(", ")).collect()
}

fn side_by_side(canvas: &Canvas, mut sheet: Sheet, room: Vec2) -> Sheet {
    let (count, extent, margin) = (sheet.plates.len(), sheet.extent(), rulers::margin(canvas, &sheet));
    // Only the first row and column of plates have coordinates, so the others need less room.
    let gap = vec2(font::width("00", canvas.style.size.small), rulers::label_height(canvas) + 4.0);
    let fit = |columns: usize| {
        let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
        let gap = gap.min((room - margin) / grid * 0.4).max(Vec2::ZERO);
        (((room - margin - gap * (grid - Vec2::splat(1.0))) / (grid * extent)).min_elem().max(1e-6), gap, grid)
    };
    let (scale, gap, grid) = (1..=count).rev().map(fit).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(fit(1));
    let (pitch, columns) = (extent + gap / scale, grid.x as usize);
    for (index, plate) in sheet.plates.iter_mut().enumerate() {
        plate.origin = pos2((index % columns) as f32 * pitch.x, (index / columns) as f32 * pitch.y);
    }
    sheet.world = pitch * (grid - Vec2::splat(1.0)) + extent;
    sheet
}

fn stacked(mut sheet: Sheet, room: Vec2) -> Sheet {
    const LEAN: f32 = 0.5;
    const SPACING: f32 = 1.18;
    let (count, extent) = (sheet.plates.len() as f32, sheet.extent());
    let (width, heights) = (extent.x + LEAN * extent.y, (count - 1.0) * SPACING + 1.0);
    // As flat as it takes for the stack to fill the pane's width too.
    let squash = (room.y / room.x.max(1.0) * 1.3 * width / (heights * extent.y)).clamp(0.08, 0.6);
    sheet.down = vec2(-LEAN, squash);
    for (index, plate) in sheet.plates.iter_mut().enumerate() {
        plate.origin = pos2(LEAN * extent.y, index as f32 * extent.y * squash * SPACING);
    }
    sheet.world = vec2(width, heights * extent.y * squash);
    sheet
}
