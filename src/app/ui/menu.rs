//! The menu of all that has no button of its own on this screen.

use egui::{Button, Popup, PopupCloseBehavior, Response, Role, ScrollArea, Ui, WidgetInfo};

use super::pace;
use super::widgets::{UiContext, small_ui};
use crate::app::action::Action;
use crate::app::platform;
use crate::app::screen::Dialog;
use crate::text::t;

/// The groups of actions that are in the menu however wide the window is.
const GROUPS: [&[Action]; 4] = [
    &[Action::NextLesson, Action::Difference, Action::Until, Action::Cost],
    &[Action::Open, Action::OpenCourse, Action::Paste, Action::Save, Action::SaveAs, Action::Export],
    &[Action::CopyBoard, Action::CopyLink, Action::CheckTrace],
    &[Action::Theme, Action::Motion, Action::Keys],
];

/// Opens the menu under `button`. `crowded_out` are the actions that a wider top bar would have buttons for.
pub(super) fn menu_ui(button: &Response, cx: &mut UiContext<'_>, crowded_out: &[Action]) {
    let screen = button.ctx.content_rect();
    Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().button_padding.x = 10.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        let height = (screen.height() - 76.0).max(40.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if !pace::is_in_bar(cx, screen.width() - 54.0) {
                ui.horizontal(|ui| pace::pace_ui(ui, cx));
                ui.separator();
            }
            items_ui(ui, cx, crowded_out);
        });
    });
}

fn items_ui(ui: &mut Ui, cx: &mut UiContext<'_>, crowded_out: &[Action]) {
    if !crowded_out.is_empty() {
        group_ui(ui, cx, crowded_out);
    }
    for group in GROUPS {
        group_ui(ui, cx, group);
    }
    if platform::page_address().is_none() && ui.button(t!(cx.lang, "menu-link-base")).clicked() {
        cx.push(Dialog::LinkBase(cx.state.prefs().link_base().unwrap_or_default().to_owned()));
        ui.close();
    }
    ui.horizontal(|ui| small_ui(ui, concat!("   bfscope ", env!("CARGO_PKG_VERSION"))));
}

fn group_ui(ui: &mut Ui, cx: &mut UiContext<'_>, group: &[Action]) {
    for &action in group {
        if is_offered(cx, action) {
            item_ui(ui, cx, action);
        }
    }
    ui.separator();
}

fn is_offered(cx: &UiContext<'_>, action: Action) -> bool {
    match action {
        Action::Difference => cx.state.searches().is_some_and(|searches| searches.recordings().len() == 2),
        Action::Edit | Action::CheckTrace => !cx.state.session().is_run(),
        Action::Present => !cx.state.workspace().is_presenting(),
        _ => true,
    }
}

fn item_ui(ui: &mut Ui, cx: &mut UiContext<'_>, action: Action) {
    let keys = if cx.form.is_small() { String::new() } else { cx.shortcut(action) };
    let response = ui.add(Button::new(cx.label(action)).shortcut_text(keys).selected(cx.is_on(action)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, cx.label(action)));
    if response.clicked() {
        cx.push(action);
        ui.close();
    }
}
