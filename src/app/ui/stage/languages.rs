//! The buttons in the code pane's heading.

use egui::{Rect, Ui};

use super::heading;
use crate::app::command::Command;
use crate::app::ui::widgets::{UiContext, button_width, flat};
use crate::program::source::Language;

/// Where the buttons go in the code pane. `None` for a watched program, which has its own language.
pub(super) fn place(cx: &UiContext<'_>, pane: Rect) -> Option<Rect> {
    let width: f32 = Language::ALL.iter().map(|language| button_width(cx, language.title())).sum();
    let has_room = pane.width() > width + 36.0 && pane.height() > heading::MIN_PANE_HEIGHT;
    let has_listing = cx.state.searches().is_some() && !cx.state.session().is_run();
    (has_room && has_listing).then(|| heading::place(cx, pane, width))
}

pub(super) fn languages_ui(ui: &mut Ui, cx: &mut UiContext<'_>, rect: Rect) {
    heading::row_ui(ui, "languages", rect, 0.0, |ui| {
        for language in Language::ALL {
            if flat(ui, cx, language.title(), language == cx.show.language).clicked() {
                cx.push(Command::SetLanguage(language));
            }
        }
    });
}
