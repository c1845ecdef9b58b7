//! A watched program's board as it is now, where the program writes to it.

use emath::Vec2;

use super::canvas::line_height;
use super::pieces::centre_of;
use super::side::Side;
use super::terrain::Terrain;
use super::{Canvas, Style};
use crate::puzzle::{Cell, InputBoard, Look};
use crate::text::t;
use crate::watch::Content;

/// Below this many pixels a cell, there are too many cells to look each up in every frame.
const LEAST_SCALE: f32 = 4.0;

/// The cells of one floor, and what is written in them.
pub(super) fn draw(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    input: &InputBoard,
    look_by_now: impl Fn(Cell, &'static Look) -> &'static Look,
) {
    let live = side.watched.and_then(|watched| watched.board_at(side.moment.cursor.pop));
    let rows = terrain.board.rows() as i32;
    // `cell` is one of the whole grid, in which the floors lie one under the other.
    let content = |cell: Cell| -> Option<Content> {
        let content_at = live.as_ref().filter(|_| terrain.lens.scale >= LEAST_SCALE)?;
        content_at([cell.row / rows, cell.row % rows, cell.col].map(i64::from))
    };
    // The rim of an array that counts from 1 is no part of the board.
    let change = |cell: Cell| {
        let original = input.text_at(cell).filter(|text| !text.is_empty())?;
        content(cell).filter(|content| content.value != original)
    };
    let look = |cell, look| change(cell).map_or_else(|| look_by_now(cell, look), |now| input.look_of(&now.value));
    terrain.draw(canvas, look);

    let Style { theme, lang, size } = canvas.style;
    if live.is_some() && terrain.lens.scale < LEAST_SCALE {
        let viewport = terrain.lens.viewport;
        let note = viewport.with_min_y(viewport.bottom() - line_height(size.small));
        canvas.fill(note, 0.0, theme.card);
        canvas.label(&t!(lang, "run-board-as-input"), note, size.small, theme.ink);
    }
    let room = Vec2::splat(terrain.lens.scale * 0.9);
    if canvas.fitting_size("4", room).is_none() {
        return;
    }
    let (down, across) = terrain.visible();
    for cell in itertools::iproduct!(down, across).map(|(row, col)| Cell::new(row, col)) {
        let in_grid = terrain.board.in_grid(terrain.floor, cell);
        let look = look(in_grid, terrain.board.look_at(in_grid));
        let ink = theme.ink_on(theme.color(look.paint));
        let centre = terrain.at(centre_of(cell));
        match change(in_grid) {
            Some(now) => canvas.text_inside(&now.value, centre, room, ink),
            None => {
                let color = if look == Look::FLOOR { theme.muted } else { ink };
                canvas.text_inside(input.text_at(in_grid).unwrap_or_default(), centre, room, color);
            }
        }
    }
}
