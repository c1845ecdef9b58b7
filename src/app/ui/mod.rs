//! Drawing. Every function here reads the state and pushes commands.

mod dialogs;
mod menu;
mod pace;
mod panels;
mod stage;
mod top_bar;
mod widgets;

use egui::{Align2, Context, Frame, Id, Ui, vec2};

use stage::transport;
use widgets::{PaintCache, UiContext, look};

use super::command::Command;
use super::state::AppState;
use crate::picture::{Form, Style, TypeScale};
use crate::scenario::composed;
use crate::text::t;

/// What only the drawing needs to remember between frames.
pub(super) struct Screen {
    paint_cache: PaintCache,
    style: Option<Style>,
    sentence: String,
}

impl Screen {
    pub fn new(ctx: &Context) -> Self {
        look::install(ctx);
        Self { paint_cache: PaintCache::default(), style: None, sentence: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &AppState) -> Vec<Command> {
        let form = Form::of(ui.max_rect().size());
        let style = if form.is_small() { Style { size: TypeScale::PHONE, ..state.style() } } else { state.style() };
        if self.style.replace(style) != Some(style) {
            look::apply(ui, style);
        }
        look::scale_to_window(ui.ctx(), state);
        self.paint_cache.begin_frame(ui.painter());
        let (show, lang, os) = (&state.view_state(), style.lang, ui.ctx().os());
        let mut cx =
            UiContext { state, show, lang, style, form, os, paint_cache: &mut self.paint_cache, commands: Vec::new() };

        let page = ui.max_rect();
        ui.painter().rect_filled(page, 0.0, style.theme.page);
        let margin = vec2(5.0, 4.0) + vec2(2.2, 0.5) * style.size.spare;
        let mut page = if page.size().min_elem() > 40.0 { page.shrink2(margin) } else { page };
        if top_bar::is_shown(&cx) {
            let bar;
            (bar, page) =
                page.split_top_bottom_at_y((page.top() + top_bar::HEIGHT + style.size.spare).min(page.bottom()));
            top_bar::top_bar_ui(ui, &mut cx, bar);
        }
        let story = stage::stage_ui(ui, &mut cx, page);
        let toast = state.toast().text().map(str::trim).filter(|toast| !story.contains(toast));
        let in_front = state.dialogs().front().and_then(|dialog| dialogs::message(dialog, &cx));
        let sentence = itertools::join([in_front.unwrap_or(story).as_str()].into_iter().chain(toast), " ");
        if sentence != self.sentence {
            super::platform::announce(&sentence);
            self.sentence = sentence;
        }
        dialogs::dialog_ui(ui.ctx(), &mut cx);
        if let Some(toast) = toast {
            toast_ui(ui.ctx(), &mut cx, toast);
        }
        cx.commands
    }
}

fn toast_ui(ctx: &Context, cx: &mut UiContext<'_>, toast: &str) {
    let theme = cx.style.theme;
    egui::Area::new(Id::unique("toast"))
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -transport::height(cx, ctx.content_rect().width()) - 16.0))
        .show(ctx, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 50.0).clamp(60.0, 720.0));
            let text = egui::RichText::new(composed(toast)).color(theme.card);
            let frame = Frame::new().fill(theme.ink).corner_radius(9).inner_margin(vec2(14.0, 9.0));
            let label = frame.show(ui, |ui| ui.add(egui::Label::new(text).sense(egui::Sense::CLICK))).inner;
            ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
            if label.on_hover_text(t!(cx.lang, "close")).clicked() {
                cx.push(Command::DismissToast);
            }
        });
}
