//! Visited on paper: grids to write depths in, or boxes for the members of a set.

use std::collections::BTreeSet;

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::pages::{GAP, HEIGHT, Pages, WIDTH, WRITING};
use super::sheet::{Handout, TooLarge};
use crate::picture::canvas::{Pen, Style, font};
use crate::puzzle::{Axes, Coords};
use crate::search::{Mark, Projection};
use crate::text::t;

/// The least and the most for a cell. Below the least nobody can write in it.
const CELL: [f32; 2] = [13.0, 30.0];
const USUAL_CELL: f32 = 15.0;
const MAX_HEIGHT: f32 = 4.0 * HEIGHT;
/// The most height that a page has left under a heading.
const BELOW_HEADING: f32 = HEIGHT - 80.0;
/// A larger array has far too many possible cells for a page.
const MAX_CELLS_LOOKED_AT: u32 = 1 << 20;
/// For a grid's name and its coordinates.
const MARGIN: Vec2 = vec2(16.0, 30.0);
/// How many cells of an array with one axis are in a row.
const LINE: u32 = 20;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) -> Result<(), TooLarge> {
    let (projection, end) = (sheet.recording.projection(), sheet.end());
    let title = projection.declaration();
    let advice = |id| t!(sheet.lang, id, from = sheet.pops.start(), to = sheet.pops.end());
    if projection.axes().is_set() {
        return draw_set(pages, sheet, (&title, &advice("sheet-set-how")));
    }
    let marked = (0..projection.axes().id_count()).filter(|&cell| end.is_marked(cell)).collect_vec();
    let is_possible = sheet.recording.possible_cells();
    let has_grey = !(0..projection.axes().id_count().min(MAX_CELLS_LOOKED_AT)).all(is_possible);
    let advice =
        itertools::join([advice("sheet-array-how")].into_iter().chain(has_grey.then(|| advice("sheet-grey"))), " ");
    match grid_axes(projection) {
        Some(inner) => draw_grids(pages, sheet, (&title, &advice), inner, &marked),
        None => draw_line(pages, sheet, (&title, &advice), &marked),
    }
}

/// The two axes that each grid has: those of the last piece, if visited has both.
fn grid_axes(projection: &Projection) -> Option<[usize; 2]> {
    let pieces = projection.axes().pieces().into_iter().rev().map(|piece| [piece.row, piece.col]);
    // A page is higher than it is wide.
    let is_wide = |axis: usize| projection.axes().fields()[axis].len as f32 * CELL[0] > WIDTH - 2.0 * MARGIN.x;
    let last_two = projection.subscript_axes().last_chunk().map(|&[a, b]| if is_wide(b) { [b, a] } else { [a, b] });
    pieces.chain(last_two).find(|axes| axes.iter().all(|&axis| projection.keeps(axis)))
}

fn draw_grids(
    pages: &mut Pages,
    sheet: &Handout<'_>,
    (title, advice): (&str, &str),
    inner: [usize; 2],
    marked: &[u32],
) -> Result<(), TooLarge> {
    let (projection, small) = (sheet.recording.projection(), pages.canvas.style.size.small);
    let axes = projection.axes();
    let outer = axes.forgetting(|axis| inner.contains(&axis));
    let [rows, cols] = inner.map(|axis| axes.fields()[axis].len as f32);
    let name = |grid: &Coords| {
        let subscript = |axis| if inner.contains(&axis) { "[·]".to_owned() } else { format!("[{}]", grid.0[axis]) };
        if outer.cells() == 1 { String::new() } else { projection.subscript_axes().into_iter().map(subscript).join("") }
    };
    let name_width = font::width(&name(&outer.coords(outer.id_count() - 1)), small);
    let slot = |cell: f32| vec2((cols * cell).max(name_width), rows * cell) + MARGIN + Vec2::splat(6.0);
    let across = |cell| (WIDTH / slot(cell).x) as usize;
    let height = |count: usize, across: usize, cell| count.div_ceil(across.max(1)) as f32 * slot(cell).y;
    let cells = || (CELL[0] as u8..=CELL[1] as u8).rev().map(f32::from).filter(|&cell| across(cell) > 0);

    let on_a_page = |count: usize, wanted: Option<usize>| {
        let mut layouts = cells().filter(|&cell| cell >= USUAL_CELL).map(|cell| (cell, wanted.unwrap_or(across(cell))));
        layouts.find(|&(cell, each)| each <= across(cell) && height(count, each, cell) <= BELOW_HEADING)
    };
    let grids_of = |cells: &mut dyn Iterator<Item = u32>| {
        Vec::from_iter(cells.map(|cell| axes.project(cell, &outer)).collect::<BTreeSet<_>>())
    };
    // The grids of two pieces are set out as the first piece's board, where that fits.
    let nest = (axes.is_pair() && inner[0] == 2).then(|| outer.fields()[1].len as usize);
    let whole = on_a_page(outer.id_count() as usize, nest).filter(|_| nest.is_some());
    let whole = whole.map(|layout| ((0..outer.id_count()).collect_vec(), layout, None));
    let possible = || {
        let is_possible = sheet.recording.possible_cells();
        let grids = grids_of(&mut (0..axes.id_count()).filter(|&cell| is_possible(cell)));
        on_a_page(grids.len(), None).map(|layout| (grids, layout, Some("sheet-possible-slices")))
    };
    let chosen = whole.or_else(|| (axes.id_count() <= MAX_CELLS_LOOKED_AT).then(possible)?);
    let (grids, (cell, across), note) = if let Some(chosen) = chosen {
        chosen
    } else {
        let grids = grids_of(&mut marked.iter().copied().chain((outer.cells() == 1).then_some(0)));
        let cell = cells().find(|&cell| cell <= 20.0 && slot(cell).y <= BELOW_HEADING).ok_or(TooLarge::Board)?;
        (grids, (cell, across(cell)), Some("sheet-some-slices"))
    };
    let total = height(grids.len(), across, cell);
    if total > MAX_HEIGHT {
        return Err(TooLarge::Visited);
    }
    let note = note.filter(|_| grids.len() < outer.id_count() as usize);
    let note = note.map(|id| t!(sheet.lang, id, count = sheet.lang.count(outer.cells()))).unwrap_or_default();
    let [down, along] = inner.map(|axis| &axes.fields()[axis].name);
    let directions = t!(sheet.lang, "sheet-directions", down, across = along);

    pages.heading(
        title,
        &format!("{advice} {directions} {note}"),
        if total < BELOW_HEADING { total } else { slot(cell).y },
    );
    for row in grids.chunks(across) {
        let mut corner = pages.take(slot(cell).y).min + MARGIN;
        for grid in row.iter().map(|&grid| outer.coords(grid)) {
            let above = corner - Vec2::Y * MARGIN.y;
            pages.canvas.text(name(&grid), above, Align2::LEFT_TOP, small, pages.canvas.style.theme.ink);
            draw_grid(pages, sheet, (axes, inner, grid), corner, cell);
            corner.x += slot(cell).x;
        }
    }
    Ok(())
}

/// `coords` has the values of the other axes.
fn draw_grid(
    pages: &mut Pages,
    sheet: &Handout<'_>,
    (axes, inner, mut coords): (&Axes, [usize; 2], Coords),
    corner: Pos2,
    cell: f32,
) {
    let (Style { size, theme, .. }, [rows, cols]) =
        (pages.canvas.style, inner.map(|axis| axes.fields()[axis].len as i64));
    let (at, number_size) =
        (|row: i64, col: i64| corner + vec2(col as f32, row as f32) * cell, size.small.min(cell * 0.6));
    let mut cells = Vec::new();
    for (row, col) in itertools::iproduct!(0..rows, 0..cols) {
        (coords.0[inner[0]], coords.0[inner[1]]) = (row, col);
        cells.extend(axes.id(&coords.0).map(|id| (id, Rect::from_min_size(at(row, col), Vec2::splat(cell)))));
    }
    draw_cells(pages, sheet, cells);
    pages.canvas.outline(Rect::from_two_pos(corner, at(rows, cols)), 0.0, Pen::new(1.2, theme.ink));
    let down = (0..rows).map(|row| (row, at(row, 0) + vec2(-3.0, cell / 2.0), Align2::RIGHT_CENTER));
    let across = (0..cols).map(|col| (col, at(0, col) + vec2(cell / 2.0, -1.0), Align2::CENTER_BOTTOM));
    for (number, place, align) in down.chain(across) {
        pages.canvas.text(number.to_string(), place, align, number_size, theme.muted);
    }
}

/// Only the rows that get a mark.
fn draw_line(
    pages: &mut Pages,
    sheet: &Handout<'_>,
    (title, advice): (&str, &str),
    marked: &[u32],
) -> Result<(), TooLarge> {
    let (Style { size, theme, .. }, len) = (pages.canvas.style, sheet.recording.projection().axes().id_count());
    let (cell, rows) = (WIDTH / LINE as f32, marked.iter().map(|cell| cell / LINE).collect::<BTreeSet<_>>());
    let height = size.large + WRITING + GAP / 2.0;
    if rows.len() as f32 * height > MAX_HEIGHT {
        return Err(TooLarge::Visited);
    }
    pages.heading(title, advice, height);
    for row in rows {
        let corner = pages.take(height).min + Vec2::Y * size.large;
        let rect_of = |id| Rect::from_min_size(corner + Vec2::X * (id % LINE) as f32 * cell, vec2(cell, WRITING));
        let cells = (row * LINE..len.min((row + 1) * LINE)).map(|id| (id, rect_of(id))).collect_vec();
        for (id, rect) in &cells {
            pages.canvas.text(id.to_string(), rect.center_top(), Align2::CENTER_BOTTOM, size.small - 2.0, theme.muted);
        }
        draw_cells(pages, sheet, cells);
    }
    Ok(())
}

fn draw_cells(pages: &mut Pages, sheet: &Handout<'_>, cells: Vec<(u32, Rect)>) {
    let (Style { size, theme, .. }, pen) = (pages.canvas.style, pages.thin_pen());
    let (filled, is_possible) = (sheet.filled(), sheet.recording.possible_cells());
    for (cell, rect) in cells {
        pages.canvas.rect(rect, 0.0, if is_possible(cell) { theme.card } else { theme.impossible }, pen);
        let depth =
            |mark: Mark| mark.entry().map_or_else(|| "×".to_owned(), |id| sheet.recording.entry(id).depth.to_string());
        let text = filled.mark(cell).map(depth).unwrap_or_default();
        let size = size.body.min(rect.height() * 0.72).min(rect.width() * 0.9 / font::width(&text, 1.0));
        pages.canvas.text(text, rect.center(), Align2::CENTER_CENTER, size, theme.ink);
    }
}

fn draw_set(pages: &mut Pages, sheet: &Handout<'_>, (title, advice): (&str, &str)) -> Result<(), TooLarge> {
    const ACROSS: usize = 5;
    let (Style { size, theme, .. }, pen, recording) = (pages.canvas.style, pages.thin_pen(), sheet.recording);
    let (projection, end, filled) = (recording.projection(), sheet.end(), sheet.filled());
    let members =
        end.entries().map(|id| projection.cell(end.state_of(id))).unique().filter(|&cell| end.is_marked(cell));
    let members = members.collect_vec();
    if members.len().div_ceil(ACROSS) as f32 * WRITING > MAX_HEIGHT {
        return Err(TooLarge::Visited);
    }
    pages.heading(title, advice, 2.0 * WRITING);
    for row in members.chunks(ACROSS) {
        let (corner, room) = (pages.take(WRITING).min, vec2(WIDTH / ACROSS as f32, WRITING));
        for place in 0..ACROSS {
            let rect = Rect::from_min_size(corner + Vec2::X * room.x * place as f32, room);
            pages.canvas.outline(rect, 0.0, pen);
            if let Some(&cell) = row.get(place).filter(|&&cell| filled.is_marked(cell)) {
                let text = projection.axes().spelled(&projection.axes().coords(cell));
                pages.canvas.label(&text, rect.shrink(5.0), size.body, theme.ink);
            }
        }
    }
    Ok(())
}
