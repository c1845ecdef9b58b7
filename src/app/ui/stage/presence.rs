//! In Present, the controls come when the pointer moves or the screen is touched, and go again.

use std::time::Duration;

use egui::{Event, Id, Key, Popup, Rect, Ui};

use crate::app::ui::widgets::UiContext;

/// How long they stay after the last such sign.
const STAY_SECONDS: f64 = 3.0;

/// Whether the controls are on screen. They stay while they are in use, as when the pointer rests on their `bar`.
pub(super) fn has_controls(ui: &Ui, cx: &UiContext<'_>, bar: Rect) -> bool {
    let id = Id::unique("controls last wanted");
    if !cx.state.workspace().is_presenting() {
        ui.data_mut(|data| data.remove::<f64>(id));
        return true;
    }
    let is_sign = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { pressed: true, .. } | Event::Touch { .. } | Event::Key { key: Key::Tab, .. }
        )
    };
    let is_reached_for =
        ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO || input.events.iter().any(is_sign));
    let is_in_use = Popup::is_any_open(ui.ctx())
        || cx.state.workspace().panel().is_some()
        || ui.memory(|memory| memory.focused().is_some());

    let now = ui.input(|input| input.time);
    let was_wanted: Option<f64> = ui.data(|data| data.get_temp(id));
    let is_rested_on = was_wanted.is_some_and(|then| now - then < STAY_SECONDS + 1.0) && ui.rect_contains_pointer(bar);
    let wanted = if is_reached_for || is_in_use || is_rested_on { Some(now) } else { was_wanted };
    let Some(wanted) = wanted.filter(|wanted| now - wanted < STAY_SECONDS) else { return false };
    ui.data_mut(|data| data.insert_temp(id, wanted));
    ui.ctx().request_repaint_after(Duration::from_secs_f64(STAY_SECONDS - (now - wanted)));
    true
}
