//! The row of buttons at the right of a pane's heading.

use egui::{Rect, Ui, pos2, vec2};

use crate::app::ui::widgets::{UiContext, row};

/// A lower pane has no room for buttons.
pub(super) const MIN_PANE_HEIGHT: f32 = 40.0;

/// Where a row of this width goes in `pane`.
pub(super) fn place(cx: &UiContext<'_>, pane: Rect, width: f32) -> Rect {
    let corner = pos2(pane.right() - width - 3.0, pane.top() + 4.0);
    Rect::from_min_size(corner, vec2(width, cx.style.size.body + 12.0))
}

/// Adds buttons that are as high as `rect`, and `gap` apart.
pub(super) fn row_ui(ui: &mut Ui, name: &str, rect: Rect, gap: f32, add: impl FnOnce(&mut Ui)) {
    row(ui, name, rect, |ui| {
        let spacing = ui.spacing_mut();
        spacing.interact_size.y = rect.height();
        spacing.button_padding.y = 0.0;
        spacing.item_spacing.x = gap;
        add(ui);
    });
}
