//! The step size and the speed.

use egui::Ui;

use super::widgets::{UiContext, button_width, flat, with_shortcut};
use crate::app::action::Action;
use crate::app::lesson::StepCommand;
use crate::scenario::StepSize;
use crate::text::t;

/// Whether the step size and the speed fit in the bottom bar. Otherwise they are in the menu.
pub(super) fn is_in_bar(cx: &UiContext<'_>, page_width: f32) -> bool {
    page_width >= 1050.0 && !cx.state.workspace().is_presenting()
}

fn step_label(cx: &UiContext<'_>, step: StepSize) -> String {
    t!(cx.lang, &format!("size-{}", step.name()))
}

pub(super) fn width(cx: &UiContext<'_>) -> f32 {
    let labels = StepSize::ALL.iter().map(|&step| step_label(cx, step)).chain([t!(cx.lang, "speed", steps = "30k")]);
    labels.map(|label| button_width(cx, &label) + 2.0).sum()
}

pub(super) fn pace_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for &step in StepSize::ALL {
        if flat(ui, cx, &step_label(cx, step), step == cx.state.scenario().step).clicked() {
            cx.push(StepCommand::SetSize(step));
        }
    }
    let steps = match cx.state.player().time().steps_per_second() {
        many if many >= 1e6 => format!("{}M", many / 1e6),
        many if many >= 1e3 => format!("{}k", many / 1e3),
        few => few.to_string(),
    };
    if with_shortcut(flat(ui, cx, &t!(cx.lang, "speed", steps), false), cx, Action::Faster).clicked() {
        cx.push(StepCommand::NextSpeed);
    }
}
