//! The frame around Edit, What if and Notes.

mod edit;
mod lesson;
mod program;
mod question;
mod staging;
mod what_if;
mod wording;

use egui::{Id, Rect, ScrollArea, Sense, Ui, vec2};

use super::widgets::{UiContext, heading_ui, within};
use crate::app::action::Action;
use crate::app::screen::Panel;
use crate::scenario::Subject;

/// A smaller panel has no room for its heading, and is left empty.
const MIN_SIDE: f32 = 80.0;
/// In a panel higher than this, What if's verdict stays in sight while the list scrolls. A lower one needs all its
/// height for the list.
const PINNED_VERDICT_EMS: f32 = 24.0;

pub(super) fn panel_ui(ui: &mut Ui, cx: &mut UiContext<'_>, panel: Panel, rect: Rect) {
    let theme = cx.style.theme;
    ui.painter().rect(rect, 10.0, theme.card, (1.0, theme.line), egui::StrokeKind::Middle);
    // Keeps clicks from reaching the panes' surface below.
    ui.interact(rect, Id::unique("panel"), Sense::CLICK | Sense::DRAG);
    if rect.size().min_elem() < MIN_SIDE {
        return;
    }
    let action = match panel {
        Panel::Edit => Action::Edit,
        Panel::WhatIf => Action::WhatIf,
        Panel::Lesson => Action::Lesson,
    };
    let subject = &cx.state.scenario().subject;
    within(ui, "panel", rect.shrink2(vec2(12.0, 8.0)), |ui| {
        if heading_ui(ui, cx, &cx.label(action)) {
            cx.push(action);
        }
        let pins_verdict = rect.height() > cx.style.size.body * PINNED_VERDICT_EMS;
        if pins_verdict
            && panel == Panel::WhatIf
            && let Subject::Board(search) = subject
        {
            what_if::verdict_ui(ui, cx, search);
        }
        ScrollArea::vertical().id_salt(action as usize).auto_shrink(false).show(ui, |ui| match (panel, subject) {
            (Panel::Lesson, _) => lesson::lesson_ui(ui, cx),
            (Panel::Edit, Subject::Board(search)) => edit::edit_ui(ui, cx, &search.board),
            (Panel::WhatIf, Subject::Board(search)) => {
                if !pins_verdict {
                    what_if::verdict_ui(ui, cx, search);
                }
                what_if::what_if_ui(ui, cx, search);
            }
            (Panel::Edit | Panel::WhatIf, Subject::Run(program)) => program::program_ui(ui, cx, &program.overrides),
        });
    });
}
