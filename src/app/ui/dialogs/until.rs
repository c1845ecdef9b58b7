//! The dialog that runs the search to where something happens.

use egui::Ui;

use crate::app::command::Command;
use crate::app::lesson::StepCommand;
use crate::app::ui::widgets::{UiContext, pill, small_ui};
use crate::study::{Until, Way};
use crate::text::t;

/// One thing that the search on `side` can be run until.
struct Row {
    side: usize,
    until: Until,
    words: String,
    /// The way whose button is the dialog's usual answer, if that is in this row.
    usual_way: Option<Way>,
}

pub(super) fn until_ui(ui: &mut Ui, cx: &mut UiContext<'_>, is_new: bool) {
    let lang = cx.lang;
    let selected = cx.state.player().selection().selected();
    let Some(searches) = cx.state.searches() else { return };
    let side = selected.map_or(searches.recordings().len() - 1, |spot| spot.side);
    let recording = &searches.recordings()[side];
    for (index, until) in Until::choices(recording, selected.map(|spot| spot.state)).into_iter().enumerate() {
        let words = lang.until(recording, &until);
        let usual_way = if cx.show.hides_future { Way::Back } else { Way::Forward };
        let row = Row { side, until, words, usual_way: (index == 0).then_some(usual_way) };
        let sides = egui::Sides::new().shrink_left().wrap();
        sides.show(ui, |ui| ui.label(&row.words), |ui| ways_ui(ui, cx, &row, is_new));
    }
    if selected.is_none() {
        small_ui(ui, t!(lang, "until-point"));
    }
}

fn ways_ui(ui: &mut Ui, cx: &mut UiContext<'_>, row: &Row, is_new: bool) {
    for (way, id) in [(Way::Forward, "until-forward"), (Way::Back, "until-back")] {
        let label = t!(cx.lang, id);
        let is_usual = row.usual_way == Some(way);
        let button = pill(ui, cx, &label, is_usual).accessible_name(format!("{label}: {}", row.words));
        if is_usual && is_new {
            button.request_focus();
        }
        if button.clicked() {
            cx.push(Command::Cancel);
            cx.push(StepCommand::RunUntil { side: row.side, until: row.until.clone(), way });
        }
    }
}
