//! The buttons that come and go with the story.

use egui::{Id, Rect, Ui};

use crate::app::command::Command;
use crate::app::story::Offer;
use crate::app::ui::widgets::{UiContext, pill_at, with_shortcut};

/// The usual longest time between the halves of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// Adds a button for each offer. The second half of a double click does not press one that the first half brought up.
pub(super) fn offers_ui(ui: &mut Ui, cx: &mut UiContext<'_>, offers: Vec<(Offer, Rect)>) {
    let id = Id::unique("last offer clicked");
    let now = ui.input(|input| input.time);
    let labels: Vec<String> = offers.iter().map(|(offer, _)| offer.label.clone()).collect();
    let last: Option<(f64, Vec<String>)> = ui.data(|data| data.get_temp(id));
    let are_new = last.is_some_and(|(time, seen)| now - time < DOUBLE_CLICK_SECONDS && seen != labels);
    // Counted from the end, the button that leads on is always the same one, and so keeps the focus.
    for (place, (Offer { label, command, is_lit }, rect)) in (0..offers.len()).rev().zip(offers) {
        let response = pill_at(ui, cx, &format!("offer {place}"), rect, &label, is_lit);
        let response = if let Command::Do(action) = command { with_shortcut(response, cx, action) } else { response };
        if response.clicked() && !are_new {
            ui.data_mut(|data| data.insert_temp(id, (now, labels.clone())));
            cx.push(command);
        }
    }
}
