//! The dialog that runs the search to where something happens.

use egui::Ui;

use crate::app::command::Command;
use crate::app::lesson::StepCommand;
use crate::app::ui::widgets::{UiContext, pill, small_ui};
use crate::study::{Until, Way};
use crate::text::t;

pub(super) fn until_ui(ui: &mut Ui, cx: &mut UiContext<'_>, is_new: bool) {
    let (lang, selected) = (cx.lang, cx.state.player().selection().selected());
    let Some(searches) = cx.state.searches() else { return };
    let side = selected.map_or(searches.recordings().len() - 1, |spot| spot.side);
    let recording = &searches.recordings()[side];
    for (index, until) in Until::choices(recording, selected.map(|spot| spot.state)).into_iter().enumerate() {
        let words = lang.until(recording, &until);
        let buttons = |ui: &mut Ui| {
            for (way, id) in [(Way::Forward, "until-forward"), (Way::Back, "until-back")] {
                let is_usual = index == 0 && (way == Way::Back) == cx.show.hides_future;
                let button =
                    pill(ui, cx, &t!(lang, id), is_usual).accessible_name(format!("{}: {words}", t!(lang, id)));
                if is_usual && is_new {
                    button.request_focus();
                }
                if button.clicked() {
                    cx.push(Command::Cancel);
                    cx.push(StepCommand::RunUntil { side, until: until.clone(), way });
                }
            }
        };
        egui::Sides::new().shrink_left().wrap().show(ui, |ui| drop(ui.label(&words)), buttons);
    }
    if selected.is_none() {
        small_ui(ui, t!(lang, "until-point"));
    }
}
