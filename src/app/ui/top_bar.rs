//! The two things that a teacher comes for, Lessons and Present, with the title and the tools between them.

use egui::{Rect, RichText, Ui};

use super::menu::menu_ui;
use super::widgets::{UiContext, action_ui, bind_action, button_width, flat, row, toggle};
use crate::app::action::Action;
use crate::picture::font;
use crate::scenario::composed;
use crate::text::t;

pub(super) const HEIGHT: f32 = 38.0;
/// Buttons move into the menu before the title gets less room than this.
const MIN_TITLE_WIDTH: f32 = 200.0;
const GAP: f32 = 4.0;

/// The actions that have a button. A narrow window moves them into the menu, starting from the end.
pub(super) const ACTIONS: [Action; 9] = [
    Action::Picker,
    Action::Present,
    Action::WhatIf,
    Action::Predict,
    Action::Code,
    Action::Rules,
    Action::Edit,
    Action::Lesson,
    Action::Language,
];

/// Whether there is a top bar. In Present and in a low window, the menu is in the bar at the bottom instead.
pub(super) fn is_shown(cx: &UiContext<'_>) -> bool {
    !cx.state.workspace().is_presenting() && !cx.form.is_low
}

pub(super) fn top_bar_ui(ui: &mut Ui, cx: &mut UiContext<'_>, bar: Rect) {
    let more = t!(cx.lang, "menu-more");
    let leaves_title_room = |shown: usize| buttons_width(cx, &ACTIONS[..shown], &more) + MIN_TITLE_WIDTH <= bar.width();
    let shown = (1..=ACTIONS.len()).rfind(|&shown| leaves_title_room(shown)).unwrap_or(1);
    let title_width = (bar.width() - buttons_width(cx, &ACTIONS[..shown], &more)).max(0.0);

    row(ui, "top bar", bar.with_max_y((bar.bottom() - 6.0).max(bar.top())), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        action_ui(ui, cx, Action::Picker, false);
        title_ui(ui, cx, title_width);
        // Lessons and Present stand at the two ends.
        for &tool in ACTIONS[..shown].iter().skip(2) {
            tool_ui(ui, cx, tool);
        }
        menu_ui(&flat(ui, cx, &more, false), cx, &ACTIONS[shown..]);
        if shown > 1 {
            action_ui(ui, cx, Action::Present, false);
        }
    });
}

/// The width of the buttons for `actions`, the separators between them, and the menu's button.
fn buttons_width(cx: &UiContext<'_>, actions: &[Action], menu_label: &str) -> f32 {
    let labels = actions.iter().map(|&action| cx.label(action)).chain([menu_label.to_owned()]);
    let separators = actions.iter().filter(|&&action| starts_group(action)).count() as f32;
    labels.map(|label| button_width(cx, &label) + GAP).sum::<f32>() + (separators - 1.0) * GAP
}

fn tool_ui(ui: &mut Ui, cx: &mut UiContext<'_>, tool: Action) {
    if starts_group(tool) {
        ui.add(egui::Separator::default().spacing(0.0).shrink(7.0));
    }
    // A run has no board to edit.
    let is_enabled = tool != Action::Edit || !cx.state.session().is_run();
    let button = ui.add_enabled_ui(is_enabled, |ui| toggle(ui, &cx.label(tool), cx.is_on(tool))).inner;
    bind_action(button, cx, tool);
}

/// First come the tools for a class, then those for writing a lesson, then the language.
fn starts_group(action: Action) -> bool {
    matches!(action, Action::Edit | Action::Language)
}

fn title_ui(ui: &mut Ui, cx: &UiContext<'_>, width: f32) {
    let size = cx.style.size.body;
    let left = ui.cursor().left();
    let unsaved = if cx.state.session().document().is_unsaved() { " •" } else { "" };
    let title = font::elide(&cx.state.narration().title(), size, width - 2.0 * GAP - font::width(unsaved, size));
    ui.add_space(GAP);
    ui.label(RichText::new(composed(title) + unsaved).color(cx.style.theme.ink));
    ui.add_space((left + width - ui.cursor().left()).max(0.0));
}
