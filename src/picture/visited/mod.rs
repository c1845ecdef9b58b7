//! The visited pane. Every view of an array is a [`Sheet`], laid out from the axes alone.

mod arrange;
mod captions;
mod overlay;
mod plate;
mod rulers;
mod set;
mod shading;
mod sheet;

use emath::{Pos2, Rect, vec2};

use self::plate::Placed;
use self::shading::Shading;
use self::sheet::Sheet;
use super::canvas::line_height;
use super::side::Side;
use super::{Camera, Canvas, Pane, Style, Zone, font};
use crate::puzzle::StateId;
use crate::scenario::View;
use crate::text::t;

/// The per-cell view adds up every cell behind those on screen, in every frame.
const MAX_SUMMED_CELLS: u32 = 4_000_000;
const CHEAP_SUM: u32 = 64;

/// `reserved` is the part of the heading that the window's own buttons take.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, title: Option<&str>, reserved: f32) {
    let (Style { lang, size, .. }, view) = (canvas.style, side.show.view);
    let shape = side.recording.schema().declaration(&side.recording.settings().with);
    // Nothing is known of the array in a learner's program, not even its shape.
    let shape = if side.recording.is_trace() { t!(lang, "pane-inferred") } else { shape };
    let title = title.map_or_else(|| Pane::Visited.title(lang), str::to_owned);
    let has_room =
        font::width(&title, size.body + 1.0) + font::width(&shape, size.small) + reserved + 36.0 < rect.width();
    let (title, subtitle) = if has_room { (title.as_str(), shape.as_str()) } else { (shape.as_str(), "") };
    let Some(body) = canvas.card(rect, title, subtitle, reserved) else { return };

    if side.recording.puzzle().axes().is_set() {
        return set::draw(canvas, body, side);
    }
    let mut body = captions::legend(canvas, body, side);
    let shading = Shading::new(side, canvas.style.theme);
    let subject = side.lit().or(side.shown()).unwrap_or(0);
    let is_paired = side.recording.schema().axes.is_pair();
    if (is_paired || view == View::PerCell) && body.width() > size.small * 22.0 {
        let has_slice = matches!(view, View::Nested | View::Matrix) && arrange::has_two_pieces(side);
        let side_width = (body.width() * if has_slice { 0.36 } else { 0.3 }).max(size.small * 9.0);
        let (main, aside) = body.split_left_right_at_x(body.right() - side_width);
        body = main.with_max_x(main.right() - 14.0);
        let aside = if has_slice { draw_enlarged_slice(canvas, aside, side, &shading, subject) } else { aside };
        canvas.paragraph(
            &captions::how_to_read(lang, side),
            aside.with_min_y(aside.top() + 6.0),
            size.small,
            canvas.style.theme.muted,
        );
    }

    let sheet = arrange::sheet(canvas, side, view, subject, body.size());
    let cells = side.recording.projection().axes().id_count();
    if sheet.behind.is_some_and(|run| run.len > CHEAP_SUM) && cells > MAX_SUMMED_CELLS {
        let refusal = t!(lang, "per-cell-too-large", limit = lang.count(MAX_SUMMED_CELLS));
        canvas.paragraph(&refusal, body, size.body, canvas.style.theme.muted);
        return;
    }
    let placed = draw_sheet(canvas, body, side, &sheet, &shading, side.show.visited_camera);
    canvas.zones.push(Zone::Camera(Pane::Visited, placed.lens));
}

/// Returns the room left under it.
fn draw_enlarged_slice(
    canvas: &mut Canvas,
    aside: Rect,
    side: &Side<'_>,
    shading: &Shading<'_>,
    subject: StateId,
) -> Rect {
    let sheet = arrange::sheet(canvas, side, View::Slice, subject, aside.size());
    let margin = rulers::margin(canvas, &sheet);
    let height = (aside.width() - margin.x) * sheet.world.y / sheet.world.x + margin.y;
    let (above, below) = aside.split_top_bottom_at_y((aside.top() + height).min(aside.bottom()));
    draw_sheet(canvas, above, side, &sheet, shading, Camera::default());
    // The caption gets the room only if all of it fits.
    let size = canvas.style.size.small;
    let lines = font::wrap(&captions::how_to_read(canvas.style.lang, side), size, below.width(), usize::MAX).len();
    if below.height() - 6.0 >= lines as f32 * line_height(size) { below } else { below.with_max_y(below.top()) }
}

fn draw_sheet<'a>(
    canvas: &mut Canvas,
    rect: Rect,
    side: &Side<'_>,
    sheet: &'a Sheet,
    shading: &Shading<'_>,
    camera: Camera,
) -> Placed<'a> {
    let viewport = Rect::from_min_max((rect.min + rulers::margin(canvas, sheet)).min(rect.max), rect.max);
    let cell_of = |state| side.recording.projection().cell(state);
    let focus = side.shown().and_then(|state| sheet.locate(cell_of(state)));
    let focus = focus.map_or(Pos2::ZERO, |(plate, at)| sheet.world_from_plate(plate, at + vec2(0.5, 0.5)));
    let placed = Placed { sheet, lens: camera.lens(viewport, sheet.world, focus, 0.0) };

    canvas.clipped(viewport.expand(if placed.lens.is_zoomed() { 0.0 } else { 6.0 }), |canvas| {
        placed.draw(canvas, side, shading);
        overlay::draw(canvas, &placed, side);
    });
    rulers::draw(canvas, &placed);
    if let Some(cell) = canvas.pointer_in(viewport).and_then(|pointer| placed.cell_at(pointer)) {
        canvas.pointed = Some(side.spot(state_in(side, sheet, cell), None));
    }
    placed
}

/// The state that a cell on screen stands for: the first to mark it, or else the current state moved there.
fn state_in(side: &Side<'_>, sheet: &Sheet, cell: u32) -> StateId {
    let marker = sheet.cells_behind(cell).filter_map(|each| side.moment.mark(each)?.entry()).min();
    if let Some(id) = marker {
        return side.moment.state_of(id);
    }
    let (full, kept) = (side.recording.puzzle().axes(), side.recording.projection().axes());
    let possible = side.recording.possible_cells();
    let mut coords = kept.coords(sheet.cells_behind(cell).find(|&each| possible(each)).unwrap_or(cell));
    let current = full.coords(side.shown().unwrap_or(0));
    for axis in (0..coords.0.len()).filter(|&axis| kept.fields()[axis].len == 1) {
        coords.0[axis] = current.0[axis];
    }
    full.id(&coords.0).unwrap_or(0)
}
