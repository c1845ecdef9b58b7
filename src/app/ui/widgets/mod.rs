//! The few controls that everything else is built from.

mod context;
mod icons;
mod labels;
pub(crate) mod look;
mod paint;

use egui::{
    Align, Button, DragValue, Layout, Rect, Response, RichText, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

pub(crate) use context::UiContext;
pub(crate) use icons::{Icon, icon_ui};
pub(crate) use paint::{PaintCache, paint};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::picture::{Canvas, font};
use crate::scenario::composed;
use crate::text::t;

/// Adds widgets inside `rect`. `name` keeps the focus and the open menus where they are, while buttons come and go
/// elsewhere.
pub(super) fn within<T>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let mut child = ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(("within", name))).max_rect(rect));
    child.shrink_clip_rect(rect.expand(3.0));
    add(&mut child)
}

pub(super) fn row<T>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    within(ui, name, rect, |ui| ui.with_layout(Layout::left_to_right(Align::Center), add).inner)
}

pub(super) const BUTTON_PADDING: Vec2 = vec2(11.0, 4.0);

pub(super) fn button_width(cx: &UiContext<'_>, label: &str) -> f32 {
    (font::width(label, cx.style.size.body) + 2.0 * BUTTON_PADDING.x).ceil()
}

/// A button that is dark while it is on.
pub(super) fn pill(ui: &mut Ui, cx: &UiContext<'_>, label: &str, is_on: bool) -> Response {
    button_ui(ui, cx, label, is_on, |button| button)
}

/// As [`pill`], with no frame while it is off.
pub(super) fn flat(ui: &mut Ui, cx: &UiContext<'_>, label: &str, is_on: bool) -> Response {
    button_ui(ui, cx, label, is_on, |button| button.frame_when_inactive(is_on))
}

/// A [`pill`] that fills `rect`. `name` is as for [`within`].
pub(super) fn pill_at(ui: &mut Ui, cx: &UiContext<'_>, name: &str, rect: Rect, label: &str, is_on: bool) -> Response {
    within(ui, name, rect, |ui| {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().interact_size = Vec2::ZERO;
        ui.centered_and_justified(|ui| pill(ui, cx, label, is_on)).inner
    })
}

/// A button for a tool that is switched on and off. It is quieter than [`pill`].
pub(super) fn toggle(ui: &mut Ui, label: &str, is_on: bool) -> Response {
    let response = ui.add(Button::selectable(is_on, label));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, label));
    response
}

fn button_ui(
    ui: &mut Ui,
    cx: &UiContext<'_>,
    label: &str,
    is_on: bool,
    finish: impl FnOnce(Button<'_>) -> Button<'_>,
) -> Response {
    let theme = cx.style.theme;
    let label = &composed(label);
    let button =
        if is_on { Button::new(RichText::new(label).color(theme.card)).fill(theme.ink) } else { Button::new(label) };
    let response = ui.add(finish(button).wrap_mode(egui::TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, label));
    reveal_on_focus(&response);
    response
}

/// Scrolls to a widget when it gets the focus.
pub(super) fn reveal_on_focus(response: &Response) {
    if !response.has_focus() {
        return;
    }
    // `gained_focus` misses an arrow key, which egui acts on after the frame's last widget.
    if has_changed(&response.ctx, "last revealed", Some(response.id)) || response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Remembers `value` under `name`, and returns whether it differs from the one remembered before.
pub(super) fn has_changed<T>(ctx: &egui::Context, name: &str, value: T) -> bool
where
    T: Copy + Default + PartialEq + Send + Sync + 'static,
{
    let before = ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::unique(name)), value));
    before != value
}

/// Adds a tip with the name and the key of `action`.
pub(super) fn with_shortcut(response: Response, cx: &UiContext<'_>, action: Action) -> Response {
    response.on_hover_ui(|ui| {
        ui.label(format!("{}   {}", action.label(cx.lang), cx.shortcut(action)));
    })
}

pub(super) fn action_ui(ui: &mut Ui, cx: &mut UiContext<'_>, action: Action, is_on: bool) {
    bind_action(pill(ui, cx, &action.label(cx.lang), is_on), cx, action);
}

pub(super) fn command_ui(ui: &mut Ui, cx: &mut UiContext<'_>, label: &str, is_on: bool, command: impl Into<Command>) {
    if pill(ui, cx, label, is_on).clicked() {
        cx.push(command);
    }
}

/// Makes any button stand for `action`: it shows the shortcut, and a click sends it.
pub(super) fn bind_action(button: Response, cx: &mut UiContext<'_>, action: Action) {
    if with_shortcut(button, cx, action).clicked() {
        cx.push(action);
    }
}

/// One button per option. Returns the one that was clicked.
pub(super) fn choice_ui<T: PartialEq>(
    ui: &mut Ui,
    cx: &UiContext<'_>,
    current: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut clicked = None;
    for (option, label) in options {
        if pill(ui, cx, &label, option == *current).clicked() {
            clicked = Some(option);
        }
    }
    clicked
}

/// A field for a number. Returns the new value if it was changed.
pub(super) fn number_ui(ui: &mut Ui, label: &str, mut value: u32, range: std::ops::RangeInclusive<u32>) -> Option<u32> {
    let label = ui.label(label);
    let before = value;
    let field =
        DragValue::new(&mut value).range(range).clamp_existing_to_range(false).speed(0.1).update_while_editing(false);
    reveal_on_focus(&ui.add(field).labelled_by(label.id));
    (value != before).then_some(value)
}

/// A field for a text. Returns the field, and the new text if it was changed.
pub(super) fn text_ui(ui: &mut Ui, name: &str, text: &str, rows: usize) -> (Response, Option<String>) {
    let mut edited = text.to_owned();
    let field = if rows == 1 {
        egui::TextEdit::singleline(&mut edited)
    } else {
        egui::TextEdit::multiline(&mut edited).desired_rows(rows)
    };
    let response = ui
        .add(field.hint_text(name.to_owned()).desired_width(f32::INFINITY).margin(Vec2::splat(6.0)))
        .accessible_name(name);
    reveal_on_focus(&response);
    let changed = response.changed().then_some(edited);
    (response, changed)
}

pub(super) fn small_ui(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(composed(text)).small().weak());
}

/// A small line in the colour of errors.
pub(super) fn warning_ui(ui: &mut Ui, cx: &UiContext<'_>, text: String) {
    ui.label(RichText::new(text).small().color(cx.style.theme.refused));
}

/// A title with a close button. Returns whether that was clicked.
pub(super) fn heading_ui(ui: &mut Ui, cx: &UiContext<'_>, title: &str) -> bool {
    let sides = egui::Sides::new().height(30.0).shrink_left().wrap();
    let (_, close) = sides.show(ui, |ui| ui.heading(composed(title)), |ui| close_button_ui(ui, cx));
    close.clicked()
}

fn close_button_ui(ui: &mut Ui, cx: &UiContext<'_>) -> Response {
    let response = ui.add(Button::new(RichText::new("×").heading()).frame_when_inactive(false));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(cx.lang, "close")));
    response
}

pub(super) fn picture_ui(ui: &Ui, cx: &mut UiContext<'_>, draw: impl FnOnce(&mut Canvas)) {
    let mut canvas = Canvas::new(cx.style, None);
    draw(&mut canvas);
    paint(ui.painter(), canvas.shapes, cx.paint_cache);
}

/// A button whose face is a picture.
pub(super) fn tile_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    size: Vec2,
    name: &str,
    is_on: bool,
    draw: impl FnOnce(&mut Canvas, Rect),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, name));
    reveal_on_focus(&response);
    if ui.is_rect_visible(rect) {
        let visuals = ui.style().interact(&response);
        let edge =
            if is_on && !response.has_focus() { egui::Stroke::new(2.0, cx.style.theme.ink) } else { visuals.bg_stroke };
        ui.painter().rect(rect, 8.0, visuals.bg_fill, edge, egui::StrokeKind::Inside);
        picture_ui(ui, cx, |canvas| draw(canvas, rect));
    }
    response
}
