//! The slices view: only the slices that hold a mark, a page at a time.

use std::ops::Range;

use emath::Vec2;

use super::grid::PlateGrid;
use super::sheet::{Plate, Sheet};
use super::{axes, labels, rulers};
use crate::picture::canvas::Canvas;
use crate::picture::pane::Side;
use crate::puzzle::{Piece, PieceAxes, StateId};
use crate::search::{Fixed, Slices};

/// More slices than this on a page are too many to look through, and each costs time in every frame.
const MAX_PER_PAGE: usize = 48;

/// Which of the marked slices are on screen.
pub(super) struct Page {
    pub shown: Range<usize>,
    pub per_page: usize,
    pub marked: usize,
    /// The place of a slice on another page in which this pop has made a mark.
    pub new_mark: Option<usize>,
    pub empty: u32,
}

fn fixed(side: &Side<'_>) -> Fixed {
    let axes = side.recording.axes();
    if axes.has_floors() || (axes.is_pair() && side.show.held == 0) { Fixed::Leading } else { Fixed::Trailing }
}

fn slices<'a>(side: &Side<'a>) -> &'a Slices {
    side.recording.slices(fixed(side)).expect("only an array with layers has views of slices")
}

/// The slices that start at `bases`, all still at the origin.
fn sheet_of(canvas: &Canvas, side: &Side<'_>, bases: impl Iterator<Item = u32>) -> Sheet {
    let kept = side.recording.projection().axes();
    let free_piece = if kept.is_pair() && fixed(side) == Fixed::Leading { kept.pieces()[1] } else { kept.pieces()[0] };
    let PieceAxes { row, col } = free_piece;
    let mut plates = Vec::new();
    for base in bases {
        let labels = labels::of_slice(canvas, side, base, row..col + 1);
        plates.push(Plate { held: held_piece(side, base, row), ..Plate::new(base, labels) });
    }
    let board = Sheet::new(axes::ruler(canvas, side, col), axes::ruler(canvas, side, row));
    axes::with_thin_walls(Sheet { plates, is_sliced: true, ..board }, side)
}

/// The piece of a pair that stays put in the slice at `base`, if visited keeps its place. `free_row` is the row axis
/// of the other piece.
fn held_piece(side: &Side<'_>, base: u32, free_row: usize) -> Option<Piece> {
    let projection = side.recording.projection();
    let kept = projection.axes();
    // The axes of a pair are 0 and 1 for one piece, and 2 and 3 for the other.
    if !kept.is_pair() || !projection.keeps(2 - free_row) || !projection.keeps(3 - free_row) {
        return None;
    }
    let state = side.recording.axes().id(&kept.coords(base).0)?;
    Some(side.recording.world().pieces(state)[side.show.held])
}

/// The one slice that holds `subject`, marked or not.
pub(super) fn single(canvas: &Canvas, side: &Side<'_>, subject: StateId) -> Sheet {
    let base = slices(side).base_of(side.recording.projection().cell(subject));
    sheet_of(canvas, side, std::iter::once(base))
}

/// Each slice has its own place on a page, so none moves as the search goes on.
pub(super) fn paged(canvas: &Canvas, side: &Side<'_>, room: Vec2) -> (Sheet, Page) {
    let slices = slices(side);
    let sample = single(canvas, side, 0);
    let fit = |sheet: &Sheet, count| PlateGrid::new(canvas, sheet, count, room - rulers::margin(canvas, sheet));
    // A page holds as many slices as it can with cells that are easy to read, or nearly as large as one slice's alone.
    let wanted = (canvas.style.size.cell.max(26.0) + 2.0).min(fit(&sample, 1).scale * 0.95);
    let counts = 1..=slices.recorded().min(MAX_PER_PAGE);
    let per_page = counts.take_while(|&count| fit(&sample, count).scale >= wanted).last().unwrap_or(1);

    let marked = slices.marked(|cell| side.moment.has_been_marked(cell));
    let place_of = |state| slices.place_of(side.recording.projection().cell(state)).filter(|&place| place < marked);
    let named = side.emphasis.states.first().copied();
    let current = [side.lit(), named, side.shown()].into_iter().flatten().find_map(place_of);
    let turned_to = side.show.page.map(|page| page * per_page).filter(|&place| place < marked);
    let first = turned_to.or(current).unwrap_or(marked.saturating_sub(1)) / per_page * per_page;
    let shown = first..marked.min(first + per_page);
    let mut just_marked =
        side.moment.just_queued().take(MAX_PER_PAGE).filter_map(|id| place_of(side.moment.state_of(id)));
    let new_mark = just_marked.find(|place| !shown.contains(place));

    let mut sheet = sheet_of(canvas, side, slices.bases(shown.clone()));
    fit(&sample, per_page).place(&mut sheet);
    (sheet, Page { shown, per_page, new_mark, marked, empty: slices.count() - marked as u32 })
}
