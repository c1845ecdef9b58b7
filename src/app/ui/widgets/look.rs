//! Makes egui's own widgets look like the pictures.

use std::sync::Arc;

use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Ui, Vec2, Visuals, vec2,
};

use super::BUTTON_PADDING;
use crate::app::state::AppState;
use crate::picture::{Form, Style, Theme, font};

/// Gives egui the bundled fonts, and turns its own shortcuts off.
pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("Pretendard".to_owned(), Arc::new(FontData::from_static(font::BYTES)));
    fonts.font_data.insert("Hack".to_owned(), Arc::new(FontData::from_static(font::MONO_BYTES)));
    fonts.families.insert(FontFamily::Proportional, vec!["Pretendard".to_owned()]);
    fonts.families.insert(FontFamily::Monospace, vec!["Hack".to_owned(), "Pretendard".to_owned()]);
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        // Both are actions here: the scale is remembered, and quitting asks about unsaved edits.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

/// Gives egui the colours and the sizes of the pictures.
pub(crate) fn apply(ui: &mut Ui, Style { theme, size, .. }: Style) {
    let mut style = egui::Style { visuals: visuals_of(theme), ..egui::Style::default() };
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(size.small)),
        (TextStyle::Heading, FontId::proportional(size.large)),
        (TextStyle::Body, FontId::proportional(size.body)),
        (TextStyle::Button, FontId::proportional(size.body)),
        (TextStyle::Monospace, FontId::monospace(size.small)),
    ]
    .into();

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = BUTTON_PADDING;
    spacing.interact_size = vec2(32.0, 30.0);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = 8.0;
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };
    style.interaction.selectable_labels = false;

    let style = Arc::new(style);
    let mode = egui::Theme::from_dark_mode(theme.is_dark);
    ui.ctx().set_style_of(mode, Arc::clone(&style));
    ui.ctx().set_theme(mode);
    ui.set_style(style);
}

fn visuals_of(theme: &Theme) -> Visuals {
    let mut visuals = if theme.is_dark { Visuals::dark() } else { Visuals::light() };
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, theme.card, Stroke::new(1.0, theme.line)),
        (&mut widgets.inactive, theme.card, Stroke::new(1.0, theme.faint)),
        (&mut widgets.hovered, theme.hover, Stroke::new(1.0, theme.muted)),
        (&mut widgets.open, theme.hover, Stroke::new(1.0, theme.muted)),
        (&mut widgets.active, theme.hover, Stroke::new(2.0, theme.waiting_strong)),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = edge;
        widget.fg_stroke = Stroke::new(1.6, theme.ink);
        widget.corner_radius = CornerRadius::same(7);
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = theme.waiting;
    visuals.selection.stroke = Stroke::new(1.5, theme.black);
    visuals.window_fill = theme.card;
    visuals.panel_fill = theme.page;
    visuals.extreme_bg_color = theme.page;
    visuals.window_stroke = Stroke::new(1.0, theme.line);
    visuals.weak_text_color = Some(theme.muted);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals
}

/// The window that the sizes of the pictures are made for.
const USUAL_WINDOW: Vec2 = vec2(1280.0, 720.0);
/// The room that a small phone has.
const LEAST_ROOM: Vec2 = vec2(360.0, 320.0);
/// At a desk, things grow by less than the window does, so that a larger window also shows more.
const DESK_GROWTH: f32 = 0.84;
/// A projector of 1024×768 shows the same page as the usual window, smaller.
const MIN_PRESENT_ZOOM: f32 = 0.75;
/// Even a window smaller than [`LEAST_ROOM`] is not zoomed out further, or its text could not be read.
const MIN_ZOOM: f32 = 0.5;

/// Sets the zoom from the window's size. A larger window shows things larger, and in Present fully in proportion. The
/// zoom never leaves less room than a phone has.
pub(crate) fn scale_to_window(ctx: &Context, state: &AppState) {
    let native = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let share = (native / USUAL_WINDOW).min_elem();
    let wanted = if state.workspace().is_presenting() && !Form::of(native).is_small() {
        down_to_twentieths(share).max(MIN_PRESENT_ZOOM)
    } else {
        down_to_twentieths(share * DESK_GROWTH).max(1.0)
    };
    let most = down_to_twentieths((native / LEAST_ROOM).min_elem());
    let zoom = (wanted * state.prefs().scale()).min(most).max(MIN_ZOOM);
    if (zoom - ctx.zoom_factor()).abs() > 0.001 {
        ctx.set_zoom_factor(zoom);
    }
}

/// Rounds down, except for a zoom that falls only just short of a twentieth.
fn down_to_twentieths(zoom: f32) -> f32 {
    (zoom * 20.0 + 0.05).floor() / 20.0
}
