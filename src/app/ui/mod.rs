//! Drawing. Every function here reads the state and pushes commands.

mod dialogs;
mod menu;
mod pace;
mod panels;
mod stage;
mod top_bar;
mod widgets;

use egui::{Align2, Context, Frame, Id, Rect, Ui, vec2};

#[cfg(test)]
pub(super) use stage::Arrangement;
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
    /// The style that egui was last given.
    style: Option<Style>,
    /// What a screen reader was last told.
    announced: String,
}

impl Screen {
    pub fn new(ctx: &Context) -> Self {
        look::install(ctx);
        Self { paint_cache: PaintCache::default(), style: None, announced: String::new() }
    }

    /// Draws one frame, and returns what the user asked for in it.
    pub fn show(&mut self, ui: &mut Ui, state: &AppState) -> Vec<Command> {
        let form = Form::of(ui.max_rect().size());
        let style = if form.is_small() { Style { size: TypeScale::PHONE, ..state.style() } } else { state.style() };
        if self.style.replace(style) != Some(style) {
            look::apply(ui, style);
        }
        look::scale_to_window(ui.ctx(), state);
        self.paint_cache.begin_frame(ui.painter());
        let show = &state.view_state();
        let mut cx = UiContext {
            state,
            show,
            lang: style.lang,
            style,
            form,
            os: ui.ctx().os(),
            paint_cache: &mut self.paint_cache,
            commands: Vec::new(),
        };

        let story = page_ui(ui, &mut cx);
        let toast = state.toast().text().map(str::trim).filter(|toast| !story.contains(toast));
        let sentence = announcement(&cx, story, toast);
        if sentence != self.announced {
            super::platform::announce(&sentence);
            self.announced = sentence;
        }

        dialogs::dialog_ui(ui.ctx(), &mut cx);
        if let Some(toast) = toast {
            toast_ui(ui.ctx(), &mut cx, toast);
        }
        cx.commands
    }
}

/// Draws the top bar and the stage. Returns the text of the story.
fn page_ui(ui: &mut Ui, cx: &mut UiContext<'_>) -> String {
    let window = ui.max_rect();
    ui.painter().rect_filled(window, 0.0, cx.style.theme.page);
    let page = inside_margin(window, cx.style);
    if !top_bar::is_shown(cx) {
        return stage::stage_ui(ui, cx, page);
    }
    let bar_bottom = page.top() + top_bar::HEIGHT + cx.style.size.spare;
    let (bar, below) = page.split_top_bottom_at_y(bar_bottom.min(page.bottom()));
    top_bar::top_bar_ui(ui, cx, bar);
    stage::stage_ui(ui, cx, below)
}

/// A tiny window gets no margin, which would leave nothing of it.
fn inside_margin(window: Rect, style: Style) -> Rect {
    let margin = vec2(5.0, 4.0) + vec2(2.2, 0.5) * style.size.spare;
    if window.size().min_elem() > 40.0 { window.shrink2(margin) } else { window }
}

/// What a screen reader should say: the message of the dialog in front or else the story, and then the toast.
fn announcement(cx: &UiContext<'_>, story: String, toast: Option<&str>) -> String {
    let in_front = cx.state.dialogs().front().and_then(|dialog| dialogs::message(dialog, cx));
    let sentence = in_front.unwrap_or(story);
    match toast {
        Some(toast) => format!("{sentence} {toast}"),
        None => sentence,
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
