//! The buttons that come and go with the story.

use egui::{Id, Rect, Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::story::{ChoiceCard, Offer};
use crate::app::ui::widgets::{UiContext, button_width, pill_at, tile_ui, with_shortcut, within};
use crate::picture::{Banner, Canvas, Style, TypeScale, font};

/// The usual longest time between the halves of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// The room round the face of a choice, in ems.
const CARD_PADDING: f32 = 0.45;

pub(super) fn size_of(cx: &UiContext<'_>, offer: &Offer) -> Vec2 {
    let size = cx.style.size;
    let Some(card) = &offer.card else { return vec2(button_width(cx, &offer.label), Banner::button_height(size)) };
    let key = card.number.map_or(0.0, |_| key_side(size) + size.large * CARD_PADDING);
    let text =
        if card.text.is_empty() { 0.0 } else { font::width(&card.text, text_size(size)) + size.large * CARD_PADDING };
    // As high as the supporting line and the row of buttons, whose place it takes.
    let height = if cx.state.workspace().is_presenting() && !cx.form.is_small() { 58.0 } else { size.large + 16.0 };
    vec2(size.large * CARD_PADDING + key + text + 2.0, height).ceil()
}

fn text_size(size: TypeScale) -> f32 {
    if size == TypeScale::ROOM { size.claim * 0.9 } else { size.large }
}

/// The side of the key that is drawn on a choice.
fn key_side(size: TypeScale) -> f32 {
    (text_size(size) * 1.15).round()
}

fn draw_card(canvas: &mut Canvas, rect: Rect, card: &ChoiceCard, is_ticked: bool) {
    let Style { theme, size, .. } = canvas.style;
    let mut room = rect.with_min_x(rect.left() + size.large * CARD_PADDING);
    if let Some(number) = card.number {
        let key = egui::Align2::LEFT_CENTER.anchor_size(room.left_center(), Vec2::splat(key_side(size)));
        let (fill, ink) = if is_ticked { (theme.ink, theme.card) } else { (theme.hover, theme.muted) };
        canvas.fill(key, 5.0, fill);
        let digit = number.to_string();
        canvas.label(&digit, key.with_min_x(key.center().x - font::width(&digit, size.body) / 2.0), size.body, ink);
        room.min.x = key.right() + size.large * CARD_PADDING;
    }
    canvas.label(&card.text, room, text_size(size), theme.ink);
}

/// Adds a button for each offer. The second half of a double click does not press one that the first half brought up.
pub(super) fn offers_ui(ui: &mut Ui, cx: &mut UiContext<'_>, offers: Vec<(Offer, Rect)>) {
    let id = Id::unique("last offer clicked");
    let now = ui.input(|input| input.time);
    let labels: Vec<String> = offers.iter().map(|(offer, _)| offer.label.clone()).collect();
    let last: Option<(f64, Vec<String>)> = ui.data(|data| data.get_temp(id));
    let are_new = last.is_some_and(|(time, seen)| now - time < DOUBLE_CLICK_SECONDS && seen != labels);
    // Counted from the end, the button that leads on is always the same one, and so keeps the focus.
    for (place, (Offer { label, command, is_lit, card }, rect)) in (0..offers.len()).rev().zip(offers) {
        let name = format!("offer {place}");
        let response = match card {
            Some(card) => within(ui, &name, rect, |ui| {
                tile_ui(ui, cx, rect.size(), &label, is_lit, |canvas, rect| draw_card(canvas, rect, &card, is_lit))
            }),
            None => pill_at(ui, cx, &name, rect, &label, is_lit),
        };
        let response = if let Command::Do(action) = command { with_shortcut(response, cx, action) } else { response };
        if response.clicked() && !are_new {
            ui.data_mut(|data| data.insert_temp(id, (now, labels.clone())));
            cx.push(command);
        }
    }
}
