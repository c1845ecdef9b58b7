//! The title, which opens the picker, the modes, and a menu of everything rarer.

use egui::{Align, Button, Layout, Popup, RichText, Ui};

use super::context::UiContext;
use super::widgets::{action_ui, buttons_width, pill, sends};
use crate::app::action::Action;
use crate::app::parts::{Dialog, Panel};
use crate::app::platform;
use crate::picture::font;
use crate::text::t;

/// The mode buttons. A narrow window moves them into the menu, starting from the end of this list.
const MODES: [Action; 8] = [
    Action::WhatIf,
    Action::Predict,
    Action::Edit,
    Action::Lesson,
    Action::Code,
    Action::Rules,
    Action::Present,
    Action::Language,
];

const MENU: [&[Action]; 3] = [
    &[Action::Open, Action::Save, Action::SaveAs, Action::Export],
    &[Action::CopyBoard, Action::CopyLink, Action::CheckTrace],
    &[Action::Theme, Action::Keys],
];

const MIN_TITLE_WIDTH: f32 = 220.0;

pub(super) fn top_bar_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if cx.state.workspace.is_presenting() {
            return presenting_ui(ui, cx);
        }
        let labels: Vec<String> =
            std::iter::once(t!(cx.lang, "menu-more")).chain(MODES.map(|mode| mode.label(cx.lang))).collect();
        let width = |shown: usize| buttons_width(ui, cx, &labels[..=shown]);
        let shown =
            (0..=MODES.len()).rfind(|&shown| width(shown) + MIN_TITLE_WIDTH <= ui.available_width()).unwrap_or(0);
        let title_width = ui.available_width() - width(shown);
        title_ui(ui, cx, title_width);
        for mode in &MODES[..shown] {
            action_ui(ui, cx, *mode, is_on(cx, *mode));
        }
        Popup::menu(&pill(ui, cx, &labels[0], false)).show(|ui| menu_ui(ui, cx, &MODES[shown..]));
    });
}

fn is_on(cx: &UiContext<'_>, mode: Action) -> bool {
    match mode {
        Action::Edit => cx.state.workspace.panel() == Some(Panel::Edit),
        Action::WhatIf => cx.state.workspace.panel() == Some(Panel::WhatIf),
        Action::Lesson => cx.state.workspace.panel() == Some(Panel::Lesson),
        Action::Predict => cx.state.predict.is_on(),
        Action::Code => cx.state.workspace.has_code(),
        _ => false,
    }
}

fn title_ui(ui: &mut Ui, cx: &mut UiContext<'_>, width: f32) {
    let (size, left) = (cx.style.size.large, ui.cursor().left());
    let title = font::elide(&cx.lang.title(cx.state.scenario()), size, width - 4.5 * size);
    let text = format!("{title}{}  ▼", if cx.state.session.document().is_unsaved() { " •" } else { "" });
    let response = ui.add(Button::new(RichText::new(text).size(size)).frame_when_inactive(false));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, Action::Picker.label(cx.lang)));
    sends(response, cx, Action::Picker);
    ui.add_space((left + width - ui.cursor().left()).max(0.0));
}

fn presenting_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let (size, leave) = (cx.style.size, t!(cx.lang, "leave-present"));
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.add_space(4.0);
    let room = ui.available_width() - buttons_width(ui, cx, [&leave]);
    ui.label(RichText::new(font::elide(&cx.lang.title(cx.state.scenario()), size.large, room - 20.0)).size(size.large));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.add(Button::new(RichText::new(leave).small().weak()).frame_when_inactive(false)).clicked() {
            cx.push(Action::Present);
        }
    });
}

fn menu_ui(ui: &mut Ui, cx: &mut UiContext<'_>, crowded_out: &[Action]) {
    ui.spacing_mut().button_padding.x = 10.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for group in std::iter::once(crowded_out).filter(|group| !group.is_empty()).chain(MENU) {
        for &action in group {
            let response = ui.add(Button::new(action.label(cx.lang)).shortcut_text(action.chords()[0].spelling(cx.os)));
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, action.label(cx.lang)));
            if response.clicked() {
                cx.push(action);
            }
        }
        ui.separator();
    }
    if platform::page_address().is_none() && ui.button(t!(cx.lang, "menu-link-base")).clicked() {
        cx.push(Dialog::LinkBase(cx.state.prefs.link_base().unwrap_or_default().to_owned()));
    }
    ui.horizontal(|ui| super::widgets::small_ui(ui, concat!("   bfscope ", env!("CARGO_PKG_VERSION"))));
}
