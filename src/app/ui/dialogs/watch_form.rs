//! The question before a program is run.

use egui::{RichText, Ui};

use super::parts::{buttons_ui, closing, long_text_ui};
use crate::app::action::Action;
use crate::app::command::{FileCommand, WatchCommand};
use crate::app::screen::{Dialog, WatchForm};
use crate::app::ui::widgets::{UiContext, small_ui};
use crate::scenario::composed;
use crate::text::t;

pub(super) fn watch_ui(ui: &mut Ui, cx: &mut UiContext<'_>, form: &WatchForm, is_new: bool) {
    let lang = cx.lang;
    let source = &form.source;
    ui.label(t!(lang, "watch-warning"));
    ui.label(RichText::new(composed(format!("bfscope watch {}", source.display()))).monospace());
    small_ui(ui, t!(lang, "watch-input-how"));
    let edited = |input| Dialog::Watch(form.with_typed(input));
    let input = long_text_ui(ui, cx, &t!(lang, "watch-input"), &form.input, is_new, edited);
    let form = if input == form.input { form.clone() } else { form.with_typed(input) };
    // No button takes the focus, so that a stray Enter runs nothing.
    let buttons = [
        (t!(lang, "watch-run"), WatchCommand::Run(form).into()),
        (Action::Paste.label(lang), Action::Paste.into()),
        (t!(lang, "watch-only-board"), FileCommand::OpenAsBoard(source.clone()).into()),
        closing(lang, "cancel"),
    ];
    buttons_ui(ui, cx, false, buttons);
}
