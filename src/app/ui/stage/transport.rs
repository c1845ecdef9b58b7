//! The bar at the bottom: the step buttons, the timeline, the counter, and the button that leads on.

use egui::{Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::action::Action;
use crate::app::story::Narration;
use crate::app::ui::widgets::{Icon, UiContext, bind_action, button_width, flat, icon_ui, row};
use crate::app::ui::{menu, pace, top_bar};
use crate::picture::Scene;
use crate::text::t;

/// The side of a round button, which is also the height of a row.
const ICON: f32 = 38.0;
const GAP: f32 = 8.0;
/// In a narrower bar, the timeline gets a row of its own above the buttons.
const MIN_ONE_ROW_WIDTH: f32 = 630.0;

/// Where each part goes. None depends on the pop, so no button moves between two clicks.
pub(super) struct Transport {
    steps: Rect,
    pace: Option<Rect>,
    pub timeline: Rect,
    counter: Rect,
    pub onward: Rect,
    /// For the menu and for leaving Present, where there is no top bar.
    extras: Rect,
}

fn has_two_rows(width: f32) -> bool {
    width < MIN_ONE_ROW_WIDTH
}

pub(crate) fn height(cx: &UiContext<'_>, width: f32) -> f32 {
    ICON + 4.0 + cx.style.size.spare + if has_two_rows(width) { ICON } else { 0.0 }
}

/// Cuts `width` off the left of `rect`, or all that there is, and returns that part.
fn take_left(rect: &mut Rect, width: f32) -> Rect {
    let (taken, rest) = rect.split_left_right_at_x((rect.left() + width).min(rect.right()));
    *rect = rest;
    taken
}

/// As [`take_left`], from the right.
fn take_right(rect: &mut Rect, width: f32) -> Rect {
    let (rest, taken) = rect.split_left_right_at_x((rect.right() - width).max(rect.left()));
    *rect = rest;
    taken
}

fn extras_width(cx: &UiContext<'_>) -> f32 {
    let menu = if top_bar::is_shown(cx) { 0.0 } else { ICON };
    let leave = if cx.state.workspace().is_presenting() { ICON } else { 0.0 };
    menu + leave
}

impl Transport {
    pub fn new(cx: &UiContext<'_>, page: Rect, counter_width: f32) -> Self {
        let mut bar = page.with_min_y((page.bottom() - height(cx, page.width())).max(page.top()));
        let mut upper = has_two_rows(page.width()).then(|| bar.with_max_y((bar.bottom() - ICON - 2.0).max(bar.top())));
        bar.min.y = upper.map_or(bar.top(), |upper| upper.bottom());

        let extras = take_right(upper.as_mut().unwrap_or(&mut bar), extras_width(cx));
        let steps = take_left(&mut bar, 5.0 * ICON);
        let widths = Narration::ONWARD_LABELS.map(|id| button_width(cx, &t!(cx.lang, id)));
        let onward = take_right(&mut bar, widths.into_iter().fold(0.0, f32::max) + GAP);
        let onward = Rect::from_center_size(onward.center(), vec2(onward.width() - GAP, ICON - 2.0).max(Vec2::ZERO));
        let pace = pace::is_in_bar(cx, page.width()).then(|| take_left(&mut bar, pace::width(cx) + GAP));
        let mut rest = upper.unwrap_or(bar);
        let counter = take_right(&mut rest, counter_width + GAP);
        Self { steps, pace, timeline: rest.shrink2(vec2(GAP + 2.0, 0.0)), counter, onward, extras }
    }

    pub fn top(&self) -> f32 {
        self.timeline.top()
    }

    pub fn show(mut self, ui: &mut Ui, cx: &mut UiContext<'_>, scene: &Scene<'_>) {
        self.steps_ui(ui, cx);
        if let Some(rect) = self.pace {
            row(ui, "pace", rect.with_min_x(rect.left() + GAP), |ui| pace::pace_ui(ui, cx));
        }
        let name = || WidgetInfo::slider(true, scene.cursor.pop.into(), t!(cx.lang, "timeline"));
        ui.interact(self.timeline, egui::Id::unique("timeline"), Sense::hover()).widget_info(name);
        let counter = row(ui, "counter", self.counter, |ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            flat(ui, cx, &scene.counter(cx.lang), false)
        });
        bind_action(counter, cx, Action::GoTo);

        self.extras_ui(ui, cx);
    }

    fn steps_ui(&mut self, ui: &Ui, cx: &mut UiContext<'_>) {
        let play = if cx.state.player().time().is_playing() { Icon::Pause } else { Icon::Play };
        let buttons = [
            (Action::First, Icon::First),
            (Action::Back, Icon::Back),
            (Action::Play, play),
            (Action::Forward, Icon::Forward),
            (Action::Last, Icon::Last),
        ];
        for (action, icon) in buttons {
            let rect = take_left(&mut self.steps, ICON);
            let button = icon_ui(ui, cx, rect, icon, &action.label(cx.lang));
            // The second half of a double click must not reveal the question that the first half brought up.
            let would_reveal = action == Action::Forward && cx.state.player().predict().is_asking();
            if would_reveal && (button.double_clicked() || button.triple_clicked()) {
                continue;
            }
            bind_action(button, cx, action);
        }
    }

    fn extras_ui(&mut self, ui: &Ui, cx: &mut UiContext<'_>) {
        if !top_bar::is_shown(cx) {
            let button = icon_ui(ui, cx, take_left(&mut self.extras, ICON), Icon::Menu, &t!(cx.lang, "menu-more"));
            menu::menu_ui(&button, cx, &top_bar::ACTIONS);
        }
        if cx.state.workspace().is_presenting() {
            bind_action(icon_ui(ui, cx, self.extras, Icon::Close, &t!(cx.lang, "leave-present")), cx, Action::Present);
        }
    }
}
