//! The two things that a teacher comes for, Lessons and Present, with the title and the tools between them.

use egui::{Rect, RichText, Ui};

use super::menu::menu_ui;
use super::widgets::{UiContext, action_ui, button_width, flat, row, sends, toggle};
use crate::app::action::Action;
use crate::picture::font;
use crate::scenario::composed;
use crate::text::t;

pub(super) const HEIGHT: f32 = 38.0;
const MIN_TITLE_WIDTH: f32 = 200.0;
const GAP: f32 = 4.0;

/// A narrow window moves them into the menu, starting from the end.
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

/// Where height is short, the menu is in the bar at the bottom.
pub(super) fn is_shown(cx: &UiContext<'_>) -> bool {
    !cx.state.workspace().is_presenting() && !cx.form.is_low
}

pub(super) fn top_bar_ui(ui: &mut Ui, cx: &mut UiContext<'_>, bar: Rect) {
    let more = t!(cx.lang, "menu-more");
    let width = |shown: usize| {
        let labels = ACTIONS[..shown].iter().map(|&action| cx.label(action)).chain([more.clone()]);
        let rules = ACTIONS[..shown].iter().filter(|&&action| starts_group(action)).count() as f32;
        labels.map(|label| button_width(cx, &label) + GAP).sum::<f32>() + (rules - 1.0) * GAP
    };
    let shown = (1..=ACTIONS.len()).rfind(|&shown| width(shown) + MIN_TITLE_WIDTH <= bar.width()).unwrap_or(1);
    let title_width = (bar.width() - width(shown)).max(0.0);
    row(ui, "top bar", bar.with_max_y((bar.bottom() - 6.0).max(bar.top())), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        action_ui(ui, cx, Action::Picker, true);
        title_ui(ui, cx, title_width);
        for &tool in ACTIONS[..shown].iter().skip(2) {
            if starts_group(tool) {
                ui.add(egui::Separator::default().spacing(0.0).shrink(7.0));
            }
            // A run has no board to edit.
            let is_enabled = tool != Action::Edit || !cx.state.session().is_run();
            sends(ui.add_enabled_ui(is_enabled, |ui| toggle(ui, &cx.label(tool), cx.is_on(tool))).inner, cx, tool);
        }
        menu_ui(&flat(ui, cx, &more, false), cx, &ACTIONS[shown..]);
        if shown > 1 {
            action_ui(ui, cx, Action::Present, true);
        }
    });
}

/// First come the tools for a class, then those for writing a lesson, then the language.
fn starts_group(action: Action) -> bool {
    matches!(action, Action::Edit | Action::Language)
}

fn title_ui(ui: &mut Ui, cx: &UiContext<'_>, width: f32) {
    let (size, left) = (cx.style.size.body, ui.cursor().left());
    let unsaved = if cx.state.session().document().is_unsaved() { " •" } else { "" };
    let title = font::elide(&cx.state.narration().title(), size, width - 2.0 * GAP - font::width(unsaved, size));
    ui.add_space(GAP);
    ui.label(RichText::new(composed(title) + unsaved).color(cx.style.theme.ink));
    ui.add_space((left + width - ui.cursor().left()).max(0.0));
}
