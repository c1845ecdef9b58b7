//! The step size and the speed.

use egui::Ui;

use super::widgets::{UiContext, button_width, flat, with_shortcut};
use crate::app::action::Action;
use crate::app::lesson::StepCommand;
use crate::scenario::StepSize;
use crate::text::t;

/// On a narrower page, these buttons would take too much of the timeline.
const MIN_PAGE_WIDTH: f32 = 1050.0;
const GAP: f32 = 2.0;
/// Room is kept for this speed, so that the timeline stays put when the speed changes.
const WIDE_SPEED: &str = "30k";

/// Whether the step size and the speed fit in the bottom bar. Otherwise they are in the menu.
pub(super) fn is_in_bar(cx: &UiContext<'_>, page_width: f32) -> bool {
    page_width >= MIN_PAGE_WIDTH && !cx.state.workspace().is_presenting()
}

fn step_label(cx: &UiContext<'_>, step: StepSize) -> String {
    t!(cx.lang, &format!("size-{}", step.name()))
}

pub(super) fn width(cx: &UiContext<'_>) -> f32 {
    let labels =
        StepSize::ALL.iter().map(|&step| step_label(cx, step)).chain([t!(cx.lang, "speed", steps = WIDE_SPEED)]);
    labels.map(|label| button_width(cx, &label) + GAP).sum()
}

pub(super) fn pace_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.spacing_mut().item_spacing.x = GAP;
    for &step in StepSize::ALL {
        if flat(ui, cx, &step_label(cx, step), step == cx.state.scenario().step).clicked() {
            cx.push(StepCommand::SetSize(step));
        }
    }
    let steps = abbreviated(cx.state.player().time().steps_per_second());
    if with_shortcut(flat(ui, cx, &t!(cx.lang, "speed", steps), false), cx, Action::Faster).clicked() {
        cx.push(StepCommand::NextSpeed);
    }
}

fn abbreviated(number: f32) -> String {
    if number >= 1e6 {
        format!("{}M", number / 1e6)
    } else if number >= 1e3 {
        format!("{}k", number / 1e3)
    } else {
        number.to_string()
    }
}
