//! The dialog that lists every action with its keys.

use egui::{RichText, Ui};
use itertools::Itertools as _;

use crate::app::action::{Action, command_key};
use crate::app::platform;
use crate::app::ui::widgets::{UiContext, small_ui};
use crate::picture::font;
use crate::text::t;

/// A column must be this wide to hold an action's keys and its label.
const COLUMN_EMS: f32 = 20.0;
/// The part of a column that is for the keys.
const KEYS_EMS: f32 = 8.2;

pub(super) fn keys_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let columns = ((ui.available_width() / (cx.style.size.small * COLUMN_EMS)) as usize).clamp(1, Action::GROUPS.len());
    // Three columns would leave the fourth group alone in its row.
    let columns = if columns == 3 { 2 } else { columns };
    for groups in Action::GROUPS.chunks(columns) {
        ui.columns(columns, |uis| {
            for (ui, (heading, actions)) in uis.iter_mut().zip(groups) {
                group_ui(ui, cx, heading, actions);
            }
        });
    }
    ui.add_space(6.0);
    small_ui(ui, t!(cx.lang, "keys-more", ctrl = command_key(cx.os)));
}

fn group_ui(ui: &mut Ui, cx: &UiContext<'_>, heading: &str, actions: &[Action]) {
    ui.label(t!(cx.lang, heading));
    ui.spacing_mut().interact_size.y = cx.style.size.small + 4.0;
    let key_width = cx.style.size.small * KEYS_EMS;
    for &action in actions.iter().filter(|action| **action != Action::Quit || platform::CAN_QUIT) {
        let mut keys = action.chords().iter().take(2).map(|chord| chord.spelling(cx.os)).join("  /  ");
        if font::width(&keys, cx.style.size.small) > key_width - 6.0 {
            keys = cx.shortcut(action);
        }
        ui.horizontal(|ui| {
            let left = ui.cursor().left();
            ui.label(RichText::new(keys).small().color(cx.style.theme.goal));
            ui.add_space((left + key_width - ui.cursor().left()).max(0.0));
            ui.add(egui::Label::new(RichText::new(cx.label(action)).small()).wrap());
        });
    }
}
