//! The visited pane. The axes alone choose the view: a set, a number line, or for any other array a [`Sheet`].

mod arrange;
mod axes;
mod beside;
mod captions;
mod grid;
mod labels;
mod line;
mod nested;
mod overlay;
mod plate;
mod rulers;
mod set;
mod shading;
mod sheet;
mod slices;
mod title;
pub(crate) mod tree;

use emath::{Pos2, Rect, vec2};

use nested::Nested;
use plate::Placed;
use shading::Shading;
use sheet::Sheet;

use super::board::{self, Terrain};
use super::canvas::{Camera, Canvas, Pane, Style, Zone, line_height};
use super::motion::Beat;
use super::pane::{Heading, Side};
use crate::puzzle::StateId;
use crate::scenario::View;
use crate::text::t;

/// The per-cell view adds up every cell behind those on screen, in every frame.
const MAX_SUMMED_CELLS: u32 = 4_000_000;
/// With no more cells than this behind each, the sums are cheap however large the array is.
const CHEAP_SUM: u32 = 64;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let Style { theme, lang, size } = canvas.style;
    if side.is_wave {
        return draw_wave(canvas, body, side, heading);
    }
    // Counts that the heading has no room for go in the line under the array.
    let (body, left_over) = title::draw(canvas, body, side, heading);
    if body.height() < size.small {
        return;
    }
    let body = beside::draw(canvas, body, side);
    if side.recording.projection().axes().is_set() {
        return set::draw(canvas, body, side);
    }
    let (mut body, footer) = captions::split(canvas, body, side);
    let shading = Shading::new(side, theme);
    if side.recording.projection().axes().is_line() {
        let note = line::draw(canvas, body, side, &shading);
        return captions::draw(canvas, footer, side, note.or(left_over), None);
    }

    let subject = side.lit().or(side.shown()).filter(|&state| side.recording.projection().holds(state)).unwrap_or(0);
    let is_whole_array = matches!(side.view(), View::Nested | View::Matrix) && arrange::has_two_pieces(side);
    let is_too_small = || {
        let (whole, _) = arrange::sheet(canvas, side, subject, body.size());
        ((body.size() - rulers::margin(canvas, &whole)) / whole.world).min_elem() < size.least + 3.0
    };
    // Where the numbers have no room, the slice of the current state is repeated larger.
    if is_whole_array && body.width() > size.small * 26.0 && is_too_small() {
        let (main, aside) = body.split_left_right_at_fraction(0.64);
        body = main.with_max_x(main.right() - 14.0);
        draw_sheet(canvas, aside, side, &slices::single(canvas, side, subject), &shading, None);
    }

    let (sheet, page) = arrange::sheet(canvas, side, subject, body.size());
    let cells = side.recording.projection().axes().id_count();
    if sheet.behind.is_some_and(|run| run.len > CHEAP_SUM) && cells > MAX_SUMMED_CELLS {
        let note = t!(lang, "per-cell-too-large", limit = lang.count(MAX_SUMMED_CELLS));
        canvas.paragraph(&note, body, size.body, theme.muted);
    } else if sheet.plates.is_empty() {
        canvas.paragraph(&t!(lang, "slices-none"), body, size.body, theme.muted);
    } else {
        let placed = draw_sheet(canvas, body, side, &sheet, &shading, Some(side.show.visited_camera));
        canvas.zones.push(Zone::Camera(Pane::Visited, placed.lens));
        captions::draw(canvas, footer, side, left_over, page.as_ref());
    }
}

/// Draws visited on the board. Where the pane is wide enough, the words stand beside it and leave it all the height.
fn draw_wave(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    /// The room that the title needs at one side of the board, and the window's buttons at the other.
    const MARGIN_EMS: f32 = 19.0;
    const CAPTION_LINES: f32 = 4.0;
    let size = canvas.style.size.small;
    let Some(cells) = side.moment.map().map(Terrain::size_of) else { return };
    let margin = (body.width() - body.height() * cells.x / cells.y) / 2.0;
    let has_arrays_beside = side.watched.is_some_and(|run| !run.arrays_beside(side.moment.cursor.pop).is_empty());

    let (grid, footer, left_over) = if margin >= MARGIN_EMS * size && !has_arrays_beside {
        let left = body.with_max_x(body.left() + MARGIN_EMS * size);
        let (_, left_over) = title::draw(canvas, left, side, &Heading { right: 0.0, ..heading.clone() });
        // When it is zoomed, the board fills all the room that it has.
        let middle = body.shrink2(vec2(MARGIN_EMS * size, 0.0));
        (middle, left.with_min_y(left.bottom() - CAPTION_LINES * line_height(size)), left_over)
    } else {
        let (rest, left_over) = title::draw(canvas, body, side, heading);
        let rest = beside::draw(canvas, rest, side);
        let (grid, footer) = captions::split(canvas, rest, side);
        (grid, footer, left_over)
    };
    board::draw_grid(canvas, grid, side, None);
    let last_line = footer.with_min_y(footer.bottom() - line_height(size));
    if !footer.is_positive() || !board::footer::draw_reasons(canvas, last_line, side) {
        captions::draw(canvas, footer, side, left_over, None);
    }
}

/// Draws `sheet` with its rulers and finds what is pointed at. With no camera, it shows everything.
fn draw_sheet<'a>(
    canvas: &mut Canvas,
    rect: Rect,
    side: &Side<'_>,
    sheet: &'a Sheet,
    shading: &Shading<'_>,
    camera: Option<Camera>,
) -> Placed<'a> {
    let viewport = Rect::from_min_max((rect.min + rulers::margin(canvas, sheet)).min(rect.max), rect.max);
    let cell_of = |state| side.recording.projection().cell(state);
    let focus = side.shown().and_then(|state| sheet.locate(cell_of(state)));
    let focus = focus.map_or(Pos2::ZERO, |(plate, at)| sheet.world_from_plate(plate, at + vec2(0.5, 0.5)));
    // One slice that is too large to read whole is followed from close by.
    let is_followed = camera.is_some() && sheet.is_sliced && sheet.has_room_for_one_plate();
    let least_scale = if is_followed { canvas.style.size.cell } else { 0.0 };
    let placed = Placed { sheet, lens: camera.unwrap_or_default().lens(viewport, sheet.world, focus, least_scale) };

    canvas.clipped(viewport.expand(if placed.lens.is_zoomed() { 0.0 } else { 9.0 }), |canvas| {
        match Nested::of(&placed, side) {
            Some(nested) => nested.draw(canvas, shading),
            None => placed.draw(canvas, side, shading),
        }
        overlay::draw(canvas, &placed, side);
    });
    // Layers that are still unfolding lie over one another's labels.
    if side.share_of(Beat::Unfold) > 0.9 || sheet.plates.len() == 1 {
        rulers::draw(canvas, &placed);
    }
    if let Some(cell) = canvas.pointer_in(viewport).and_then(|pointer| placed.cell_at(pointer)) {
        canvas.pointed = Some(side.spot(state_in(side, sheet, cell), None));
    }
    placed
}

/// The state that a cell on screen stands for: the first to mark it, or else the current state moved there.
fn state_in(side: &Side<'_>, sheet: &Sheet, cell: u32) -> StateId {
    let marker = sheet.cells_behind(cell).filter_map(|behind| side.moment.mark(behind)?.entry()).min();
    if let Some(id) = marker {
        return side.moment.state_of(id);
    }
    let possible = side.recording.possible_cells();
    let cell = sheet.cells_behind(cell).find(|&behind| possible(behind)).unwrap_or(cell);
    side.front_on_cell_of(side.recording.state_for(cell, side.shown().unwrap_or(0)))
}
