//! The cells of visited, in a grid or in a row.

use ecolor::Color32;
use emath::{Align2, Rect};

use crate::picture::canvas::{Style, font};
use crate::picture::paper::pages::Pages;
use crate::picture::paper::sheet::Handout;
use crate::search::Mark;

/// Those that have a mark by the end of the sheet, in order.
pub(super) fn marked(sheet: &Handout<'_>) -> Vec<u32> {
    let end = sheet.end();
    (0..sheet.recording.projection().axes().id_count()).filter(|&cell| end.is_marked(cell)).collect()
}

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>, cells: Vec<(u32, Rect)>) {
    let theme = pages.canvas.style.theme;
    let filled = sheet.filled();
    let is_possible = sheet.recording.possible_cells();
    for (cell, rect) in cells {
        let text = match filled.mark(cell).map(Mark::entry) {
            Some(Some(id)) => sheet.recording.entry(id).depth.to_string(),
            Some(None) => "×".to_owned(),
            None => String::new(),
        };
        draw_one(pages, rect, if is_possible(cell) { theme.card } else { theme.impossible }, &text);
    }
}

pub(super) fn draw_one(pages: &mut Pages, rect: Rect, fill: Color32, text: &str) {
    let Style { size, theme, .. } = pages.canvas.style;
    let pen = pages.thin_pen();
    pages.canvas.rect(rect, 0.0, fill, pen);
    let size = size.body.min(rect.height() * 0.72).min(rect.width() * 0.9 / font::width(text, 1.0));
    pages.canvas.text(text, rect.center(), Align2::CENTER_CENTER, size, theme.ink);
}
