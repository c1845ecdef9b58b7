//! The frame around Edit, What if and Notes.

use egui::{Id, Rect, ScrollArea, Sense, Ui, vec2};

use super::context::UiContext;
use super::widgets::{heading_ui, within};
use super::{edit_panel, lesson_panel, program_panel, what_if_panel};
use crate::app::action::Action;
use crate::app::parts::Panel;

pub(super) fn panel_ui(ui: &mut Ui, cx: &mut UiContext<'_>, panel: Panel, rect: Rect) {
    let theme = cx.style.theme;
    ui.painter().rect(rect, 10.0, theme.card, (1.0, theme.line), egui::StrokeKind::Middle);
    // Keeps clicks from reaching the panes' surface below.
    ui.interact(rect, Id::unique("panel"), Sense::CLICK | Sense::DRAG);
    if rect.size().min_elem() < 80.0 {
        return;
    }
    let (action, content): (Action, fn(&mut Ui, &mut UiContext<'_>)) = match panel {
        Panel::Edit => (Action::Edit, edit_panel::edit_ui),
        Panel::WhatIf if cx.state.session().is_run() => (Action::WhatIf, program_panel::program_ui),
        Panel::WhatIf => (Action::WhatIf, what_if_panel::what_if_ui),
        Panel::Lesson => (Action::Lesson, lesson_panel::lesson_ui),
    };
    within(ui, "panel", rect.shrink2(vec2(12.0, 8.0)), |ui| {
        if heading_ui(ui, cx, &cx.label(action)) {
            cx.push(action);
        }
        // The verdict stays in sight while the list scrolls, if that leaves the list enough room.
        let has_verdict = panel == Panel::WhatIf && !cx.state.session().is_run();
        let pins_verdict = rect.height() > cx.style.size.body * 24.0;
        if has_verdict && pins_verdict {
            what_if_panel::verdict_ui(ui, cx);
        }
        ScrollArea::vertical().id_salt(action as usize).auto_shrink(false).show(ui, |ui| {
            if has_verdict && !pins_verdict {
                what_if_panel::verdict_ui(ui, cx);
            }
            content(ui, cx);
        });
    });
}
