//! A watched program's board as it is now, where the program changes it.

use emath::Vec2;

use super::pieces::centre_of;
use super::terrain::Terrain;
use crate::picture::canvas::{Canvas, Style, font, line_height};
use crate::picture::pane::Side;
use crate::program::infer::BoardView;
use crate::puzzle::{Cell, Figure, Look, Paint};
use crate::search::InputBoard;
use crate::text::{Lang, t};

/// Below this many pixels a cell, there are too many cells to look each up in every frame.
const LEAST_SCALE: f32 = 4.0;

/// Stands for a symbol other than the usual one, where there is no room to write it.
const OTHER_SYMBOL: &Look = &Look::cell(Figure::Floor, Paint::Shade, Look::FLOOR.name);

/// The cells in which a watched program's board differs from its input by now.
#[derive(Default)]
pub(crate) struct Changes<'a> {
    /// The input, and the program's own board. `None` if there is no such board to compare.
    boards: Option<(&'a InputBoard, BoardView<'a>)>,
}

impl<'a> Changes<'a> {
    pub fn of(side: &Side<'a>) -> Self {
        let pop = side.moment.cursor.pop;
        let input = side.moment.input_board();
        Self { boards: input.zip(side.watched.and_then(|watched| watched.board_at(pop))) }
    }

    /// `cell` is one of the whole grid, in which the floors lie one under the other.
    fn text_at(&self, cell: Cell) -> Option<String> {
        let (input, own) = self.boards.as_ref()?;
        // The rim of an array that counts from 1 is no part of the board.
        let original = input.text_at(cell).filter(|text| !text.is_empty())?;
        let rows = input.map.rows() as i32;
        own.text_at([cell.row / rows, cell.row % rows, cell.col].map(i64::from)).filter(|text| text != original)
    }

    /// `None` if the cell has not changed.
    pub fn look_at(&self, cell: Cell) -> Option<&'static Look> {
        let (input, _) = self.boards.as_ref()?;
        Some(input.look_of(&self.text_at(cell)?))
    }
}

/// Says whose board is drawn, since a program may search one that bfscope cannot follow. `None` if this is no program,
/// or if the board is itself the state, as with sliding tiles.
pub(super) fn caption(lang: Lang, side: &Side<'_>) -> Option<String> {
    let watched = side.watched?;
    if side.recording.axes().pieces().is_empty() {
        return None;
    }
    let Some(own) = watched.board_at(side.moment.cursor.pop) else { return Some(t!(lang, "run-board-input")) };
    Some(match own.read_at() {
        Some(pop) => t!(lang, "run-board-read", name = own.name(), pop = lang.count(pop)),
        None => t!(lang, "run-board-written", name = own.name()),
    })
}

/// The cells of one floor, and what is written in them.
pub(super) fn draw(
    canvas: &mut Canvas,
    terrain: &Terrain<'_>,
    side: &Side<'_>,
    input: &InputBoard,
    look_by_now: impl Fn(Cell, &'static Look) -> &'static Look,
) {
    let mut changes = Changes::of(side);
    let hides_changes = changes.boards.is_some() && terrain.lens.scale < LEAST_SCALE;
    if hides_changes {
        changes = Changes::default();
    }
    let room = Vec2::splat(terrain.lens.scale * 0.9);
    let has_room_for_text = canvas.fitting_size(font::WIDEST_DIGIT, room).is_some();
    // `now` is the cell's text if that has changed.
    let look_of =
        |cell, plain, now: Option<&str>| now.map_or_else(|| look_by_now(cell, plain), |now| input.look_of(now));
    terrain.draw(canvas, |cell, plain| {
        let now = changes.text_at(cell);
        let look = look_of(cell, plain, now.as_deref());
        let text = now.as_deref().or(input.text_at(cell).filter(|text| !text.is_empty()));
        let is_shaded =
            !has_room_for_text && look.figure == Figure::Floor && text.is_some_and(|text| text != input.usual_text);
        if is_shaded { OTHER_SYMBOL } else { look }
    });

    let Style { theme, lang, size } = canvas.style;
    if hides_changes {
        let viewport = terrain.lens.viewport;
        let note = viewport.with_min_y(viewport.bottom() - line_height(size.small));
        canvas.fill(note, 0.0, theme.card);
        canvas.label(&t!(lang, "run-board-as-input"), note, size.small, theme.ink);
    }
    if !has_room_for_text {
        return;
    }
    let (down, across) = terrain.visible();
    for cell in itertools::iproduct!(down, across).map(|(row, col)| Cell::new(row, col)) {
        let in_grid = terrain.board.in_grid(terrain.floor, cell);
        let now = changes.text_at(in_grid);
        let look = look_of(in_grid, terrain.board.look_at(in_grid), now.as_deref());
        let ink = theme.ink_on(theme.color(look.paint));
        let centre = terrain.at(centre_of(cell));
        match now {
            Some(now) => canvas.text_inside(&now, centre, room, ink),
            None => {
                let color = if look == Look::FLOOR { theme.muted } else { ink };
                canvas.text_inside(input.text_at(in_grid).unwrap_or_default(), centre, room, color);
            }
        }
    }
}
