//! Visited on paper: grids to write depths in, or boxes for the members of a set.

use std::collections::BTreeSet;

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use itertools::Itertools as _;

use super::grids::{BELOW_HEADING, Grids, MARGIN, MAX_CELLS_LOOKED_AT, Selection};
use super::pages::{GAP, HEIGHT, Pages, WIDTH, WRITING};
use super::sheet::{Handout, TooLarge};
use crate::picture::canvas::{Pen, Style, font};
use crate::puzzle::Coords;
use crate::search::Mark;
use crate::text::t;

/// More pages of visited than this are too many to hand out.
const MAX_HEIGHT: f32 = 4.0 * HEIGHT;
/// How many cells of an array with one axis are in a row.
const LINE: u32 = 20;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) -> Result<(), TooLarge> {
    let projection = sheet.recording.projection();
    let end = sheet.end();
    let title = projection.declaration();
    let advice = |id| t!(sheet.lang, id, from = sheet.pops.start(), to = sheet.pops.end());
    if projection.axes().is_set() {
        return draw_set(pages, sheet, &title, &advice("sheet-set-how"));
    }
    let marked = (0..projection.axes().id_count()).filter(|&cell| end.is_marked(cell)).collect_vec();
    let is_possible = sheet.recording.possible_cells();
    let has_grey = !(0..projection.axes().id_count().min(MAX_CELLS_LOOKED_AT)).all(is_possible);
    let mut how = advice("sheet-array-how");
    if has_grey {
        how = format!("{how} {}", advice("sheet-grey"));
    }
    match Grids::new(projection, pages.canvas.style.size.small) {
        Some(grids) => draw_grids(pages, sheet, &title, &how, &grids, &marked),
        None => draw_line(pages, sheet, &title, &how, &marked),
    }
}

fn draw_grids(
    pages: &mut Pages,
    sheet: &Handout<'_>,
    title: &str,
    advice: &str,
    grids: &Grids<'_>,
    marked: &[u32],
) -> Result<(), TooLarge> {
    let Style { size, theme, .. } = pages.canvas.style;
    let Selection { grids: printed, cell, per_row, note } = grids.select(sheet.recording, marked)?;
    let total = grids.height(printed.len(), per_row, cell);
    if total > MAX_HEIGHT {
        return Err(TooLarge::Visited);
    }

    let note = match note {
        Some(id) if printed.len() < grids.outer.id_count() as usize => {
            t!(sheet.lang, id, count = sheet.lang.count(grids.outer.cells()))
        }
        _ => String::new(),
    };
    let [down, across] = grids.inner.map(|axis| &sheet.recording.projection().axes().fields()[axis].name);
    let directions = t!(sheet.lang, "sheet-directions", down, across);
    let slot = grids.slot(cell);
    pages.heading(title, &format!("{advice} {directions} {note}"), if total < BELOW_HEADING { total } else { slot.y });

    for row in printed.chunks(per_row) {
        let mut corner = pages.take(slot.y).min + MARGIN;
        for grid in row.iter().map(|&grid| grids.outer.coords(grid)) {
            let above = corner - Vec2::Y * MARGIN.y;
            pages.canvas.text(grids.name(&grid), above, Align2::LEFT_TOP, size.small, theme.ink);
            draw_grid(pages, sheet, grids.inner, grid, corner, cell);
            corner.x += slot.x;
        }
    }
    Ok(())
}

/// Draws one grid with its coordinates. `coords` has the values of the other axes.
fn draw_grid(pages: &mut Pages, sheet: &Handout<'_>, inner: [usize; 2], mut coords: Coords, corner: Pos2, cell: f32) {
    let Style { size, theme, .. } = pages.canvas.style;
    let axes = sheet.recording.projection().axes();
    let [rows, cols] = inner.map(|axis| axes.fields()[axis].len as i64);
    let at = |row: i64, col: i64| corner + vec2(col as f32, row as f32) * cell;
    let number_size = size.small.min(cell * 0.6);

    let mut cells = Vec::new();
    for (row, col) in itertools::iproduct!(0..rows, 0..cols) {
        coords.0[inner[0]] = row;
        coords.0[inner[1]] = col;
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

/// Draws an array with one axis in rows, leaving out the rows that get no mark.
fn draw_line(
    pages: &mut Pages,
    sheet: &Handout<'_>,
    title: &str,
    advice: &str,
    marked: &[u32],
) -> Result<(), TooLarge> {
    let Style { size, theme, .. } = pages.canvas.style;
    let len = sheet.recording.projection().axes().id_count();
    let cell = WIDTH / LINE as f32;
    let rows = marked.iter().map(|cell| cell / LINE).collect::<BTreeSet<_>>();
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
    let Style { size, theme, .. } = pages.canvas.style;
    let pen = pages.thin_pen();
    let filled = sheet.filled();
    let is_possible = sheet.recording.possible_cells();
    for (cell, rect) in cells {
        pages.canvas.rect(rect, 0.0, if is_possible(cell) { theme.card } else { theme.impossible }, pen);
        let text = match filled.mark(cell).map(Mark::entry) {
            Some(Some(id)) => sheet.recording.entry(id).depth.to_string(),
            Some(None) => "×".to_owned(),
            None => String::new(),
        };
        let size = size.body.min(rect.height() * 0.72).min(rect.width() * 0.9 / font::width(&text, 1.0));
        pages.canvas.text(text, rect.center(), Align2::CENTER_CENTER, size, theme.ink);
    }
}

fn draw_set(pages: &mut Pages, sheet: &Handout<'_>, title: &str, advice: &str) -> Result<(), TooLarge> {
    const ACROSS: usize = 5;
    let Style { size, theme, .. } = pages.canvas.style;
    let pen = pages.thin_pen();
    let recording = sheet.recording;
    let projection = recording.projection();
    let end = sheet.end();
    let filled = sheet.filled();
    let members =
        end.entries().map(|id| projection.cell(end.state_of(id))).unique().filter(|&cell| end.is_marked(cell));
    let members = members.collect_vec();
    if members.len().div_ceil(ACROSS) as f32 * WRITING > MAX_HEIGHT {
        return Err(TooLarge::Visited);
    }
    pages.heading(title, advice, 2.0 * WRITING);
    for row in members.chunks(ACROSS) {
        let corner = pages.take(WRITING).min;
        let room = vec2(WIDTH / ACROSS as f32, WRITING);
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
