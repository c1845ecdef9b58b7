//! Drawing. Every function here reads the state and pushes commands.

mod context;
mod dialogs;
mod edit_panel;
mod forms;
mod keys_help;
mod lesson_panel;
mod look;
mod paint;
mod picker;
mod pointer;
mod rules;
mod stage;
mod top_bar;
mod transport;
mod what_if_panel;
mod widgets;

use egui::{Align2, Context, Frame, Id, Rect, ScrollArea, Ui, vec2};

use self::context::UiContext;
use self::paint::Textures;
use self::widgets::within;
use super::action::Action;
use super::command::Command;
use super::parts::Panel;
use super::state::AppState;
use crate::picture::Style;
use crate::text::t;

/// What only the drawing needs to remember between frames.
pub(super) struct Screen {
    textures: Textures,
    style: Option<Style>,
    sentence: String,
}

impl Screen {
    pub fn new(ctx: &Context) -> Self {
        look::install(ctx);
        Self { textures: Textures::default(), style: None, sentence: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &AppState) -> Vec<Command> {
        let style = state.style();
        if self.style.replace(style) != Some(style) {
            look::apply(ui, style);
        }
        look::scale_to_window(ui.ctx(), state);
        self.textures.begin_frame();
        let (show, lang, os) = (&state.show(), style.lang, ui.ctx().os());
        let mut cx = UiContext { state, show, lang, style, os, textures: &mut self.textures, commands: Vec::new() };

        let page = ui.max_rect();
        ui.painter().rect_filled(page, 0.0, style.theme.page);
        let page = if page.size().min_elem() > 40.0 { page.shrink2(vec2(10.0, 7.0)) } else { page };
        let (bar, mut rest) = page.split_top_bottom_at_y(
            (page.top() + if state.workspace.is_presenting() { 31.0 } else { 39.0 }).min(page.bottom()),
        );
        within(ui, bar.with_max_y((bar.bottom() - 7.0).max(bar.top())), |ui| top_bar::top_bar_ui(ui, &mut cx));
        if let Some(panel) = state.workspace.panel() {
            let side;
            (rest, side) = rest.split_left_right_at_x(rest.right() - (style.size.body * 20.5).min(rest.width() * 0.5));
            panel_ui(ui, &mut cx, panel, side.with_min_x((side.left() + 8.0).min(side.right())));
        }
        let sentence = stage::stage_ui(ui, &mut cx, rest);
        let in_front = state.dialogs.front().and_then(|dialog| dialogs::message(dialog, &cx));
        let sentence =
            itertools::join([in_front.unwrap_or(sentence).as_str()].into_iter().chain(state.toast.text()), " ");
        if sentence != self.sentence {
            super::platform::announce(&sentence);
            self.sentence = sentence;
        }
        dialogs::dialog_ui(ui.ctx(), &mut cx);
        toast_ui(ui.ctx(), &mut cx);
        cx.commands
    }
}

fn panel_ui(ui: &mut Ui, cx: &mut UiContext<'_>, panel: Panel, rect: Rect) {
    let theme = cx.style.theme;
    ui.painter().rect(rect, 10.0, theme.card, (1.0, theme.line), egui::StrokeKind::Middle);
    if rect.size().min_elem() < 80.0 {
        return;
    }
    let (action, content): (Action, fn(&mut Ui, &mut UiContext<'_>)) = match panel {
        Panel::Edit => (Action::Edit, edit_panel::edit_ui),
        Panel::WhatIf => (Action::WhatIf, what_if_panel::what_if_ui),
        Panel::Lesson => (Action::Lesson, lesson_panel::lesson_ui),
    };
    within(ui, rect.shrink2(vec2(12.0, 8.0)), |ui| {
        if widgets::heading_ui(ui, cx, &action.label(cx.lang)) {
            cx.push(action);
        }
        if panel == Panel::WhatIf {
            what_if_panel::verdict_ui(ui, cx);
        }
        ScrollArea::vertical().id_salt(action as usize).auto_shrink(false).show(ui, |ui| content(ui, cx));
    });
}

fn toast_ui(ctx: &Context, cx: &mut UiContext<'_>) {
    let Some(toast) = cx.state.toast.text() else { return };
    let theme = cx.style.theme;
    egui::Area::new(Id::unique("toast"))
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -84.0))
        .show(ctx, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 80.0).clamp(60.0, 720.0));
            let text = egui::RichText::new(toast.trim()).color(theme.card);
            let frame = Frame::new().fill(theme.ink).corner_radius(9).inner_margin(vec2(14.0, 9.0));
            let label = frame.show(ui, |ui| ui.add(egui::Label::new(text).sense(egui::Sense::CLICK))).inner;
            ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
            if label.on_hover_text(t!(cx.lang, "close")).clicked() {
                cx.push(Command::DismissToast);
            }
        });
}
