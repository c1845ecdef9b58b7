//! The buttons on the timeline.

use egui::{Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::context::UiContext;
use super::widgets::{buttons_width, choice_ui, pill, row, sends, with_shortcut};
use crate::app::action::Action;
use crate::app::command::StepCommand;
use crate::picture::{Controls, Scene};
use crate::scenario::StepSize;
use crate::text::t;

const ICON: f32 = 36.0;
const ICONS: [Action; 5] = [Action::First, Action::Back, Action::Play, Action::Forward, Action::Last];
const ICONS_WIDTH: f32 = 5.0 * (ICON + 2.0) + 6.0;
/// Narrower than this, the step size is one button that goes round.
const ROOMY: f32 = 1000.0;

fn step_label(cx: &UiContext<'_>, step: StepSize) -> String {
    t!(cx.lang, &format!("size-{}", step.name()))
}

fn speed_label(cx: &UiContext<'_>) -> String {
    let steps = match cx.state.time.steps_per_second() {
        many if many >= 1e6 => format!("{}M", many / 1e6),
        many if many >= 1e3 => format!("{}k", many / 1e3),
        few => few.to_string(),
    };
    t!(cx.lang, "speed", steps = steps)
}

fn is_roomy(cx: &UiContext<'_>, width: f32) -> bool {
    width >= ROOMY && !cx.state.workspace.is_presenting()
}

/// The room needed to the left and to the right of the plot.
pub(super) fn widths(ui: &Ui, cx: &UiContext<'_>, scene: &Scene<'_>, width: f32) -> (f32, f32) {
    let steps = StepSize::ALL.iter().map(|&step| buttons_width(ui, cx, [&step_label(cx, step)]));
    let steps = if is_roomy(cx, width) { steps.sum() } else { steps.fold(0.0, f32::max) };
    let speed = buttons_width(ui, cx, [&t!(cx.lang, "speed", steps = "30k")]);
    (ICONS_WIDTH + if width > 620.0 { steps + speed } else { 0.0 }, scene.counter_width(cx.style) + 20.0)
}

pub(super) fn transport_ui(ui: &mut Ui, cx: &mut UiContext<'_>, scene: &Scene<'_>, card: Rect, controls: Controls) {
    let left = Rect::from_min_size(card.min + vec2(8.0, 0.0), vec2(controls.timeline_left, card.height()));
    row(ui, left, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for action in ICONS {
            icon_ui(ui, cx, action);
        }
        if controls.timeline_left > ICONS_WIDTH {
            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.x = 4.0;
            pace_ui(ui, cx, is_roomy(cx, card.width()));
        }
    });

    let right = card.with_min_x((card.right() - controls.timeline_right - 8.0).max(card.left()));
    let counter = row(ui, right, |ui| ui.add(egui::Button::new(scene.counter(cx.lang)).frame_when_inactive(false)));
    sends(counter, cx, Action::GoTo);
    let plot = card.with_min_x(left.right()).with_max_x(right.left().max(left.right()));
    let name = || WidgetInfo::slider(true, scene.cursor.pop.into(), t!(cx.lang, "timeline"));
    ui.interact(plot, egui::Id::unique("timeline"), Sense::hover()).widget_info(name);
}

fn pace_ui(ui: &mut Ui, cx: &mut UiContext<'_>, is_roomy: bool) {
    let current = cx.state.scenario().step;
    if is_roomy {
        if let Some(step) = choice_ui(ui, cx, &current, StepSize::ALL.iter().map(|&step| (step, step_label(cx, step))))
        {
            cx.push(StepCommand::SetSize(step));
        }
        ui.add_space(4.0);
    } else {
        sends(pill(ui, cx, &step_label(cx, current), false), cx, Action::StepSize);
    }
    if with_shortcut(pill(ui, cx, &speed_label(cx), false), cx, Action::Faster).clicked() {
        cx.push(StepCommand::NextSpeed);
    }
}

/// The font has no transport symbols, so they are drawn.
fn icon_ui(ui: &mut Ui, cx: &mut UiContext<'_>, action: Action) {
    let (theme, (rect, response)) = (cx.style.theme, ui.allocate_exact_size(Vec2::splat(ICON), Sense::click()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, action.label(cx.lang)));
    let (painter, is_play) = (ui.painter(), action == Action::Play);
    let fill = if is_play {
        theme.ink
    } else if response.hovered() {
        theme.hover
    } else {
        theme.card
    };
    painter.circle(
        rect.center(),
        ICON / 2.0,
        fill,
        if response.has_focus() { ui.visuals().widgets.active.bg_stroke } else { Stroke::NONE },
    );

    let color = if is_play { theme.card } else { theme.ink };
    let facing = if matches!(action, Action::First | Action::Back) { -1.0 } else { 1.0 };
    let points =
        |points: &[(f32, f32)]| points.iter().map(|&(x, y)| rect.center() + vec2(x, y) * facing).collect::<Vec<_>>();
    let bar = |x: f32, width: f32| Shape::line(points(&[(x, -7.5), (x, 7.5)]), Stroke::new(width, color));
    let triangle = |x: f32| Shape::convex_polygon(points(&[(x, -7.5), (x + 12.0, 0.0), (x, 7.5)]), color, Stroke::NONE);
    painter.extend(match action {
        Action::Play if cx.state.time.is_playing() => vec![bar(-4.0, 4.0), bar(4.0, 4.0)],
        Action::Play => vec![triangle(-4.5)],
        Action::First | Action::Last => vec![triangle(-7.0), bar(6.0, 2.5)],
        _ => vec![Shape::line(points(&[(-3.5, -8.0), (4.5, 0.0), (-3.5, 8.0)]), Stroke::new(2.5, color))],
    });
    sends(response, cx, action);
}
