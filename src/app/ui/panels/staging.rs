//! The menu of the Notes panel that chooses what a bookmark shows.

use egui::{Button, Popup, Ui};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::document::NoteCommand;
use crate::app::screen::Sign;
use crate::app::ui::widgets::{UiContext, pill};
use crate::picture::Pane;
use crate::scenario::{Enlarged, Shown, Staging};
use crate::text::t;

/// Each item is ticked while the bookmark has it, and a click then takes it away.
pub(super) fn show_menu_ui(ui: &mut Ui, cx: &mut UiContext<'_>, index: usize, staging: &Staging) {
    let lang = cx.lang;
    let set = |staging| Command::from(NoteCommand::SetStaging(index, staging));
    let signs = [
        ("show-ghost", Sign::Ghost, Staging { ghost: None, ..staging.clone() }),
        ("show-path", Sign::Path, Staging { path: None, ..staging.clone() }),
        ("show-arrow", Sign::Arrow, Staging { arrow: None, ..staging.clone() }),
    ];
    Popup::menu(&pill(ui, cx, &t!(lang, "show-menu"), false)).show(|ui| {
        for (id, sign, without) in signs {
            let is_on = without != *staging;
            item_ui(ui, cx, t!(lang, id), is_on, if is_on { set(without) } else { Command::PointFor(index, sign) });
        }
        ui.separator();
        for &pane in Enlarged::ALL {
            let is_on = staging.enlarged == Some(pane);
            let command = set(Staging { enlarged: (!is_on).then_some(pane), ..staging.clone() });
            item_ui(ui, cx, Action::enlarging(Pane::from(pane)).label(lang), is_on, command);
        }
        if cx.state.searches().is_some_and(|searches| searches.compared().is_some()) {
            ui.separator();
            for &shown in Shown::ALL {
                let is_on = staging.search == Some(shown);
                let command = set(Staging { search: (!is_on).then_some(shown), ..staging.clone() });
                item_ui(ui, cx, t!(lang, &format!("show-{}", shown.name())), is_on, command);
            }
        }
    });
}

fn item_ui(ui: &mut Ui, cx: &mut UiContext<'_>, label: String, is_on: bool, command: Command) {
    if ui.add(Button::selectable(is_on, label)).clicked() {
        cx.push(command);
    }
}
