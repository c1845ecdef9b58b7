//! Each view as a sheet.

use emath::{Vec2, pos2, vec2};

use super::super::stage::Stage;
use super::super::{Canvas, font};
use super::rulers;
use super::sheet::{Plate, Ruler, Run, Sheet};
use crate::puzzle::{State, Variation};
use crate::scenario::View;
use crate::text::t;

/// More layers than this are shown a page at a time, the page of the current state.
const MOST_LAYERS: u32 = 128;
/// Of more layers than this, each appears when its first cell is marked, if a frame can afford to look.
const MOST_EMPTY_LAYERS: usize = 12;
const MOST_SCANNED_CELLS: u32 = 200_000;

fn run(stage: &Stage<'_>, axis: usize) -> Run {
    let axes = stage.recording.projection().axes();
    Run { name: axes.names()[axis].as_str(), len: axes.lens()[axis], stride: axes.stride(axis) }
}

/// Columns and rows of the held piece, and of the other.
fn pieces(stage: &Stage<'_>) -> [(Run, Run); 2] {
    [stage.show.held, 1 - stage.show.held].map(|piece| (run(stage, 2 * piece + 1), run(stage, 2 * piece)))
}

/// False once the array has forgotten a piece.
pub(super) fn has_two_pieces(stage: &Stage<'_>) -> bool {
    stage.recording.puzzle().spec().is_paired() && pieces(stage).iter().all(|(cols, rows)| cols.len * rows.len > 1)
}

pub(super) fn sheet(canvas: &Canvas, stage: &Stage<'_>, view: View, subject: State, room: Vec2) -> Sheet {
    let flat = |(cols, rows), base, labels| Sheet::single(Ruler::plain(cols), Ruler::plain(rows), base, labels);
    let board = (run(stage, 1), run(stage, 0));
    match (stage.recording.puzzle().axes().names().len(), view) {
        (2, _) => flat(board, 0, Vec::new()),
        (3, View::PerCell) => Sheet { behind: Some(run(stage, 2)), ..flat(board, 0, Vec::new()) },
        (3, View::Stacked) => stacked(layers(canvas, stage, subject), room),
        (3, _) => side_by_side(canvas, layers(canvas, stage, subject), room),
        (_, View::PerCell) => {
            let [held, (cols, rows)] = pieces(stage);
            Sheet { behind: Some(Run { len: cols.len * rows.len, ..cols }), ..flat(held, 0, Vec::new()) }
        }
        _ if !has_two_pieces(stage) => {
            let kept = pieces(stage).into_iter().max_by_key(|(cols, rows)| cols.len * rows.len);
            flat(kept.unwrap_or(board), 0, Vec::new())
        }
        (_, View::Slice) => {
            let [(cols, rows), other] = pieces(stage);
            let cell = stage.recording.projection().cell(subject);
            let base = [cols, rows].iter().map(|run| cell / run.stride % run.len * run.stride).sum();
            let (lang, piece) =
                (canvas.style.lang, stage.recording.puzzle().rules().pieces_of(subject)[stage.show.held]);
            let label = t!(lang, "slice-label", piece = lang.look(piece.look), cell = piece.cell);
            flat(other, base, vec![label, piece.cell.to_string()])
        }
        (_, View::Matrix) => {
            let [y, x] = pieces(stage).map(|(cols, rows)| Ruler { outer: rows, inner: cols, gap: 0.0 });
            Sheet::single(x, y, 0, Vec::new())
        }
        _ => {
            let [held, other] = pieces(stage);
            let gap = if other.0.len.max(other.1.len) <= 8 { 1.0 / 3.0 } else { 1.0 };
            let (x, y) = (Ruler { outer: held.0, inner: other.0, gap }, Ruler { outer: held.1, inner: other.1, gap });
            Sheet::single(x, y, 0, Vec::new())
        }
    }
}

/// A plate for each layer that a state can be in, all still at the origin.
fn layers(canvas: &Canvas, stage: &Stage<'_>, subject: State) -> Sheet {
    let (lang, puzzle, depth) = (canvas.style.lang, stage.recording.puzzle(), run(stage, 2));
    let axis = puzzle.axes().names()[2];
    let labels = |layer: u32| {
        if stage.recording.settings().with.has(Variation::Forget(axis)) {
            return vec![t!(lang, "layer-forgotten", axis = depth.name), t!(lang, "layer-only"), String::new()];
        }
        lang.layer_labels(axis, layer).into()
    };
    let own = stage.recording.projection().cell(subject) % depth.len;
    let first = own / MOST_LAYERS * MOST_LAYERS;
    let page = (first..depth.len.min(first + MOST_LAYERS)).filter(|&layer| puzzle.rules().has_layer(layer));
    let (is_crowded, volume) = (page.clone().count() > MOST_EMPTY_LAYERS, stage.recording.projection().axes().volume());
    let is_reached =
        |layer: u32| (layer..volume).step_by(depth.len as usize).any(|cell| stage.moment.mark(cell).is_some());
    let page = page.filter(|&layer| !is_crowded || volume > MOST_SCANNED_CELLS || layer == own || is_reached(layer));
    let plates = page.map(|layer| Plate { base: layer, origin: pos2(0.0, 0.0), labels: labels(layer) }).collect();
    Sheet { plates, ..Sheet::single(Ruler::plain(run(stage, 1)), Ruler::plain(run(stage, 0)), 0, Vec::new()) }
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
