//! The visited pane. The axes alone choose the view: a set, a number line, or for any other array a [`Sheet`].

mod arrange;
mod beside;
mod captions;
mod grid;
mod labels;
mod line;
mod overlay;
mod plate;
mod rulers;
mod set;
mod shading;
mod sheet;
mod slices;
pub(crate) mod tree;

use emath::{Pos2, Rect, vec2};

use plate::Placed;
use shading::Shading;
use sheet::Sheet;

use super::canvas::{Camera, Canvas, Pane, Pointed, Style, Zone};
use super::pane::{Heading, Side, Spans};
use crate::puzzle::StateId;
use crate::scenario::View;
use crate::text::{Lang, t};

/// The per-cell view adds up every cell behind those on screen, in every frame.
const MAX_SUMMED_CELLS: u32 = 4_000_000;
const CHEAP_SUM: u32 = 64;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let Style { theme, lang, size } = canvas.style;
    let (title, counts) = title(canvas, side);
    // A narrow heading has the counts in short, or leaves them to the line under the array.
    let with = |counts: &String| [title.clone(), vec![Spans::plain(counts, theme.muted)]].concat();
    let with_counts = counts.iter().map(with).find(|all| heading.fits(size, body, all));
    let left_over = counts.into_iter().next_back().filter(|_| with_counts.is_none());
    let body = heading.draw_as_link(canvas, body, &with_counts.unwrap_or(title), Pointed::Cost);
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
    if is_whole_array && body.width() > size.small * 26.0 {
        let (main, aside) = body.split_left_right_at_fraction(0.64);
        body = main.with_max_x(main.right() - 14.0);
        draw_sheet(canvas, aside, side, &slices::single(canvas, side, subject), &shading, None);
    }

    let (sheet, page) = arrange::sheet(canvas, side, subject, body.size());
    let cells = side.recording.projection().axes().id_count();
    if sheet.behind.is_some_and(|run| run.len > CHEAP_SUM) && cells > MAX_SUMMED_CELLS {
        canvas.paragraph(
            &t!(lang, "per-cell-too-large", limit = lang.count(MAX_SUMMED_CELLS)),
            body,
            size.body,
            theme.muted,
        );
    } else if sheet.plates.is_empty() {
        canvas.paragraph(&t!(lang, "slices-none"), body, size.body, theme.muted);
    } else {
        let placed = draw_sheet(canvas, body, side, &sheet, &shading, Some(side.show.visited_camera));
        canvas.zones.push(Zone::Camera(Pane::Visited, placed.lens));
        captions::draw(canvas, footer, side, left_over, page.as_ref());
    }
}

/// The array as it would be declared and its [`counts`], or the set and its size.
fn title(canvas: &Canvas, side: &Side<'_>) -> (Vec<Spans>, Vec<String>) {
    let (Style { theme, lang, .. }, recording) = (canvas.style, side.recording);
    let (kept, muted) = (recording.projection().axes(), |text| Spans::plain(text, theme.muted));
    if recording.is_trace() {
        // Nothing is known of the array in a learner's program, not even its shape.
        return (vec![muted(t!(lang, "pane-inferred"))], Vec::new());
    }
    if kept.notation().is_some_and(|notation| notation.name.is_none()) {
        return (vec![muted(t!(lang, "run-no-visited"))], Vec::new());
    }
    if kept.is_set() {
        // A map may have keys that mean "not seen yet".
        let size = if side.shows_values() { "map-size" } else { "set-size" };
        let count = side.moment.marked_count().map(|count| muted(t!(lang, size, count = lang.count(count))));
        // A program's key need not be the state.
        let name =
            if kept.notation().is_some() { side.visited_name().into() } else { recording.projection().declaration() };
        let whose_depth = side.watched.map(|_| muted(t!(lang, "set-by-our-depth")));
        return (std::iter::once(Spans::plain(name, theme.ink)).chain(count).chain(whose_depth).collect(), Vec::new());
    }
    let drawn = |axis: usize| arrange::drawn_len(side, axis);
    let declared = |axis| arrange::declared_len(side, axis).unwrap_or(drawn(axis));
    let lengths = Spans::subscripts(theme, side, |axis| Some(declared(axis).to_string()));
    let axes = recording.projection().subscript_axes();
    let extents = || itertools::join(axes.iter().map(|&axis| drawn(axis)), "×");
    let cropped = axes
        .iter()
        .any(|&axis| drawn(axis) != declared(axis))
        .then(|| muted(t!(lang, "visited-shown", extents = extents())));
    let changes = (side.index == 1 && side.comparable_other().is_some()).then(|| lang.changes_in_words(recording));
    let changes = changes.map(|changes| Spans::plain(changes, theme.refused));
    let declaration = Spans::plain(side.visited_name(), theme.ink).then(lengths);
    let cells = if kept.notation().is_some() { axes.iter().map(|&axis| drawn(axis)).product() } else { kept.cells() };
    ([declaration].into_iter().chain(changes).chain(cropped).collect(), counts(side, cells, lang))
}

/// How many cells the array has and how many are marked, the longest form first.
fn counts(side: &Side<'_>, cells: u64, lang: Lang) -> Vec<String> {
    /// Under some mistakes the marks can only be counted one by one.
    const MAX_COUNTED: u32 = 1 << 16;
    let (kept, moment, cells) = (side.recording.projection().axes(), &side.moment, lang.count(cells));
    let one_by_one = || (kept.id_count() <= MAX_COUNTED).then(|| moment.count_marked(0..kept.id_count()) as u32);
    match moment.marked_count().or_else(one_by_one).map(|marked| lang.count(marked)) {
        Some(marked) => vec![t!(lang, "visited-marked", cells = &cells, marked = &marked), format!("{marked}/{cells}")],
        None => vec![t!(lang, "visited-cells", cells)],
    }
}

/// With no camera, it shows everything.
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
    let is_followed = camera.is_some() && sheet.is_sliced && sheet.has_coordinates;
    let least_scale = if is_followed { canvas.style.size.cell } else { 0.0 };
    let placed = Placed { sheet, lens: camera.unwrap_or_default().lens(viewport, sheet.world, focus, least_scale) };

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
    let possible = side.recording.possible_cells();
    let cell = sheet.cells_behind(cell).find(|&each| possible(each)).unwrap_or(cell);
    side.front_on_cell_of(side.recording.state_for(cell, side.shown().unwrap_or(0)))
}
