//! Makes egui's own widgets look like the pictures.

use std::sync::Arc;

use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Ui, Vec2, Visuals, vec2,
};

use super::BUTTON_PADDING;
use crate::app::state::AppState;
use crate::picture::{Form, Style, font};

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

pub(crate) fn apply(ui: &mut Ui, Style { theme, size, .. }: Style) {
    let mut visuals = if theme.is_dark { Visuals::dark() } else { Visuals::light() };
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, theme.card, Stroke::new(1.0, theme.line)),
        (&mut widgets.inactive, theme.card, Stroke::new(1.0, theme.hatch)),
        (&mut widgets.hovered, theme.hover, Stroke::new(1.0, theme.muted)),
        (&mut widgets.open, theme.hover, Stroke::new(1.0, theme.muted)),
        (&mut widgets.active, theme.hover, Stroke::new(2.0, theme.waiting_strong)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, edge);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.6, theme.ink), CornerRadius::same(7), 0.0);
    }
    (visuals.selection.bg_fill, visuals.selection.stroke) = (theme.waiting, Stroke::new(1.5, theme.black));
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (theme.card, theme.page, theme.page);
    (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, theme.line), Some(theme.muted));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(12), CornerRadius::same(10));

    let mut style = egui::Style { visuals, ..egui::Style::default() };
    let sizes = [(TextStyle::Small, size.small), (TextStyle::Heading, size.large)];
    let sizes = sizes.into_iter().chain([TextStyle::Body, TextStyle::Button].map(|each| (each, size.body)));
    style.text_styles = sizes.map(|(each, size)| (each, FontId::proportional(size))).collect();
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(size.small));
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(6.0, 6.0), BUTTON_PADDING, vec2(32.0, 30.0));
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 11.0, 8.0);
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };
    style.interaction.selectable_labels = false;

    let (style, mode) = (Arc::new(style), egui::Theme::from_dark_mode(theme.is_dark));
    ui.ctx().set_style_of(mode, Arc::clone(&style));
    ui.ctx().set_theme(mode);
    ui.set_style(style);
}

/// Sets the zoom from the window's size. A larger window shows things larger, and in Present fully in proportion. The
/// zoom never leaves less room than a phone has.
pub(crate) fn scale_to_window(ctx: &Context, state: &AppState) {
    const LEAST_ROOM: Vec2 = vec2(360.0, 320.0);
    let rounded = |zoom: f32| (zoom * 20.0 + 0.05).floor() / 20.0;
    let native = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let share = (native / vec2(1280.0, 720.0)).min_elem();
    let wanted = if state.workspace().is_presenting() && !Form::of(native).is_small() {
        // A projector of 1024×768 shows the same page, smaller.
        rounded(share).max(0.75)
    } else {
        rounded(share * 0.84).max(1.0)
    };
    let zoom = (wanted * state.prefs().scale()).min(rounded((native / LEAST_ROOM).min_elem())).max(0.5);
    if (zoom - ctx.zoom_factor()).abs() > 0.001 {
        ctx.set_zoom_factor(zoom);
    }
}
