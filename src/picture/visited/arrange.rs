//! Lays out each view of the visited array as a `Sheet`.

use emath::{Vec2, pos2, vec2};

use super::axes::{ruler, run, with_thin_walls, without_rim};
use super::grid::PlateGrid;
use super::sheet::{AxisRun, Plate, Ruler, Sheet};
use super::slices::{self, Page};
use super::{labels, rulers};
use crate::picture::canvas::Canvas;
use crate::picture::motion::Beat;
use crate::picture::pane::{Side, color_of_axis};
use crate::puzzle::{PieceAxes, StateId};
use crate::scenario::View;

/// More layers than this are shown a page at a time, the page of the current state.
const MAX_LAYERS: u32 = 128;

/// The axes that tell the layers apart, taken as one.
fn layer_run(side: &Side<'_>) -> AxisRun {
    let kept = side.recording.projection().axes();
    AxisRun::of(kept, kept.layer_axes().unwrap_or_default())
}

/// One plate, with a cell for each place of `piece`.
fn board_of(side: &Side<'_>, piece: PieceAxes) -> Sheet {
    Sheet::flat(run(side, piece.col), run(side, piece.row))
}

/// The axes of the piece that the view holds fixed, and those of the other piece.
fn pair(side: &Side<'_>) -> [PieceAxes; 2] {
    let pieces = side.recording.axes().pieces();
    [pieces[side.show.held], pieces[1 - side.show.held]]
}

/// False once the array has forgotten a piece.
pub(super) fn has_two_pieces(side: &Side<'_>) -> bool {
    side.recording.axes().is_pair() && pair(side).iter().all(|&piece| cells_of(side, piece) > 1)
}

fn cells_of(side: &Side<'_>, piece: PieceAxes) -> u32 {
    run(side, piece.row).len * run(side, piece.col).len
}

/// An extent of a watched program's array, in the search under way.
pub(super) fn declared_len(side: &Side<'_>, axis: usize) -> Option<u64> {
    side.recording.observed()?.extent_at(side.moment.cursor.pop, axis)
}

/// The axes of a watched program are as long as its largest test case needs. A smaller case is drawn at its own size.
pub(super) fn drawn_len(side: &Side<'_>, axis: usize) -> u64 {
    let fields = side.recording.projection().axes().fields();
    let len = fields[axis].len;
    if fields.len() != 2 {
        return len;
    }
    match side.moment.map() {
        Some(map) if side.recording.has_several_maps() => len.min([map.rows(), map.grid.cols()][axis].into()),
        Some(_) => len,
        None => len.min(declared_len(side, axis).unwrap_or(len)),
    }
}

/// Lays out the chosen view. The slices view also returns its page.
pub(super) fn sheet(canvas: &Canvas, side: &Side<'_>, subject: StateId, room: Vec2) -> (Sheet, Option<Page>) {
    let kept = side.recording.projection().axes();
    let view = side.view();
    let last = kept.fields().len() - 1;
    let sheet = match view {
        View::Slices if !kept.is_pair() || has_two_pieces(side) => {
            let (sheet, page) = slices::paged(canvas, side, room);
            return (sheet, Some(page));
        }
        _ if kept.is_pair() => of_pair(canvas, side, subject),
        _ if last == 1 && kept.notation().is_some() => {
            let ruler = |axis| Ruler { drawn: drawn_len(side, axis) as u32, ..Ruler::plain(run(side, axis)) };
            Sheet::new(ruler(1), ruler(0))
        }
        _ if kept.layer_axes().is_none() => Sheet::flat(run(side, last), AxisRun::of(kept, 0..last)),
        View::PerCell => Sheet { behind: Some(layer_run(side)), ..board_of(side, kept.pieces()[0]) },
        View::Stacked => stacked(canvas, layers(canvas, side, subject), room, kept.has_floors()),
        _ => unfolded(side_by_side(canvas, || layers(canvas, side, subject), room), side.share_of(Beat::Unfold)),
    };
    (sheet, None)
}

fn of_pair(canvas: &Canvas, side: &Side<'_>, subject: StateId) -> Sheet {
    let kept = side.recording.projection().axes();
    let [held, other] = pair(side);
    let blocks = |outer: usize, inner: usize, gap: f32| Ruler {
        outer: run(side, outer),
        outer_name: kept.fields()[outer].name.clone(),
        blocks: 0..run(side, outer).len,
        outer_color: color_of_axis(canvas.style.theme, side.recording, outer),
        gap,
        ..ruler(canvas, side, inner)
    };
    let board_of = |piece: PieceAxes| Sheet::new(ruler(canvas, side, piece.col), ruler(canvas, side, piece.row));
    let sheet = match side.view() {
        View::PerCell => Sheet { behind: Some(AxisRun::of(kept, other.row..other.col + 1)), ..board_of(held) },
        _ if !has_two_pieces(side) => board_of(if cells_of(side, held) > cells_of(side, other) { held } else { other }),
        View::Slice => return slices::single(canvas, side, subject),
        View::Matrix => {
            let [x, y] = [other, held].map(|piece| without_rim(blocks(piece.row, piece.col, 0.0), side));
            return Sheet::new(x, y);
        }
        _ => {
            let gap = if run(side, other.row).len.max(run(side, other.col).len) <= 8 { 0.5 } else { 1.0 };
            Sheet::new(blocks(held.col, other.col, gap), blocks(held.row, other.row, gap))
        }
    };
    with_thin_walls(sheet, side)
}

/// A plate for each layer that a state can be in, all still at the origin.
fn layers(canvas: &Canvas, side: &Side<'_>, subject: StateId) -> Sheet {
    let recording = side.recording;
    let kept = side.recording.projection().axes();
    let run = layer_run(side);
    let first = run.value_in(recording.projection().cell(subject)) / MAX_LAYERS * MAX_LAYERS;
    let is_used = |&base: &u32| {
        let values = kept.coords(base).0;
        kept.layer_axes().into_iter().flatten().all(|axis| recording.world().uses_value(axis, values[axis] as u32))
    };
    let bases = (first..run.len.min(first + MAX_LAYERS)).map(|layer| layer * run.stride).filter(is_used);
    let plates = bases.map(|base| Plate {
        emblem: labels::emblem(canvas, side, base),
        ..Plate::new(base, labels::of_layer(canvas, side, base))
    });
    Sheet { plates: plates.collect(), ..board_of(side, kept.pieces()[0]) }
}

/// In rows with the labels above, or in one column with them beside if that makes the cells clearly larger.
fn side_by_side(canvas: &Canvas, layers: impl Fn() -> Sheet, room: Vec2) -> Sheet {
    let above = layers();
    let beside = labelled_beside(canvas, layers(), room);
    let extent = above.extent();
    let count = above.plates.len();
    let rows = PlateGrid::new(canvas, &above, count, room - rulers::margin(canvas, &above));
    let column = PlateGrid::column(extent, count, room - rulers::margin(canvas, &beside));
    // Two ways for a piece to lie are best one above the other, where a turn is a short step down.
    let bias = if above.plates.iter().any(|plate| plate.emblem.is_some()) { 0.85 } else { 1.05 };
    let (grid, mut sheet) =
        if count > 1 && column.scale > rows.scale * bias { (column, beside) } else { (rows, above) };
    grid.place(&mut sheet);
    sheet
}

/// The layers when they have come `share` of the way out of one grid.
fn unfolded(mut sheet: Sheet, share: f32) -> Sheet {
    for plate in &mut sheet.plates {
        plate.origin = (plate.origin.to_vec2() * share).to_pos2();
    }
    Sheet { world: emath::lerp(sheet.extent()..=sheet.world, share), ..sheet }
}

fn labelled_beside(canvas: &Canvas, mut sheet: Sheet, room: Vec2) -> Sheet {
    let form = rulers::longest_form(canvas, &sheet, room.x * 0.3);
    for plate in &mut sheet.plates {
        plate.labels = plate.labels.drain(form..).take(1).collect();
    }
    Sheet { has_labels_beside: true, ..sheet }
}

/// Layers go down the page, but floors go up.
fn stacked(canvas: &Canvas, sheet: Sheet, room: Vec2, are_floors: bool) -> Sheet {
    /// How far a plate leans to the left with each row, in cells.
    const LEAN: f32 = 0.5;
    /// From one plate to the next, in heights of a plate. What is over 1 is the gap.
    const SPACING: f32 = 1.18;
    let count = sheet.plates.len() as f32;
    let extent = sheet.extent();
    let mut sheet = labelled_beside(canvas, sheet, room);
    sheet.down = vec2(-LEAN, 1.0);
    let room = room - rulers::margin(canvas, &sheet);
    let width = extent.x + LEAN * extent.y;
    let heights = (count - 1.0) * SPACING + 1.0;
    // As flat as it takes for the stack to fill the pane's width too.
    sheet.down.y = (room.y / room.x.max(1.0) * 1.3 * width / (heights * extent.y)).clamp(0.08, 0.6);
    let height = extent.y * sheet.down.y;
    for (index, plate) in sheet.plates.iter_mut().enumerate() {
        let place = if are_floors { count - 1.0 - index as f32 } else { index as f32 };
        plate.origin = pos2(LEAN * extent.y, place * height * SPACING);
    }
    sheet.world = vec2(width, heights * height);
    sheet
}
