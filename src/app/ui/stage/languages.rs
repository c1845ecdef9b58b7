//! The buttons in the code pane's heading.

use egui::{Rect, Ui, pos2, vec2};

use crate::app::command::Command;
use crate::app::ui::widgets::{UiContext, button_width, flat, row};
use crate::program::source::Language;

/// Where they go in the code pane. `None` for a watched program, which has its own language.
pub(super) fn place(cx: &UiContext<'_>, pane: Rect) -> Option<Rect> {
    let width: f32 = Language::ALL.iter().map(|each| button_width(cx, each.title())).sum();
    let rect =
        Rect::from_min_size(pos2(pane.right() - width - 3.0, pane.top() + 4.0), vec2(width, cx.style.size.body + 12.0));
    let has_room = pane.width() > width + 36.0 && pane.height() > 40.0;
    (has_room && cx.state.searches().is_some() && !cx.state.session().is_run()).then_some(rect)
}

pub(super) fn languages_ui(ui: &mut Ui, cx: &mut UiContext<'_>, rect: Rect) {
    row(ui, "languages", rect, |ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (rect.height(), 0.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        for language in Language::ALL {
            if flat(ui, cx, language.title(), language == cx.show.language).clicked() {
                cx.push(Command::SetLanguage(language));
            }
        }
    });
}
