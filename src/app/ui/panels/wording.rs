//! The field for a text of a lesson, which may be written in two languages.

use egui::{Response, RichText, Ui};

use crate::app::ui::widgets::{UiContext, small_ui, text_ui};
use crate::scenario::{Wording, bundled, composed};
use crate::text::t;

/// Edits the text in the window's language. Returns the field, and the new text if it was changed.
pub(super) fn wording_ui(
    ui: &mut Ui,
    cx: &UiContext<'_>,
    name: &str,
    wording: &Wording,
    rows: usize,
) -> (Response, Option<String>) {
    let lang = cx.lang;
    let text = wording.get(cx.lang.code());
    if wording.shown(lang.code()).len() < text.len() {
        let why = t!(lang, "lesson-text-not-shown", limit = lang.count(Wording::MAX_CHARS as u64));
        return (ui.label(RichText::new(why).small().weak()), None);
    }
    let (field, changed) = text_ui(ui, name, &composed(text), rows);
    let other = wording.get(lang.other().code());
    if field.has_focus() && other != text && !bundled::has_text(other) {
        small_ui(ui, t!(lang, "lesson-translated"));
    }
    (field, changed)
}
