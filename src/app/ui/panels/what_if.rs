use egui::{RichText, Ui};

use crate::app::action::Action;
use crate::app::command::WhatIfCommand;
use crate::app::jobs::HuntStatus;
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, number_ui, pill, reveal_on_focus, small_ui};
use crate::scenario::BoardSearch;
use crate::search::{Ending, Settings};
use crate::study::{Mistake, Searches};
use crate::text::t;

pub(super) fn what_if_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    variations_ui(ui, cx, search);
    ui.separator();
    order_ui(ui, cx, search);
    limit_ui(ui, cx, search);
    ui.separator();
    let mut compare = cx.state.scenario().compare;
    if ui.checkbox(&mut compare, t!(cx.lang, "what-if-compare")).changed() {
        cx.push(WhatIfCommand::Compare(compare));
    }
    action_ui(ui, cx, Action::CheckTrace, false);
}

/// It has a fixed height, so that ticking a box below it does not move the box.
pub(super) fn verdict_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    ui.vertical(|ui| {
        ui.set_min_height(cx.style.size.body * 6.4);
        outcome_ui(ui, cx, search);
    });
    ui.separator();
}

fn outcome_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let lang = cx.lang;
    if !search.is_changed() {
        return drop(ui.label(t!(lang, "what-if-intro")));
    }
    ui.horizontal_wrapped(|ui| {
        if cx.state.player().jobs().hunter.is_running() {
            command_ui(ui, cx, &t!(lang, "cancel"), false, WhatIfCommand::StopHunt);
        } else if pill(ui, cx, &t!(lang, "what-if-hunt"), true).clicked() {
            cx.push(WhatIfCommand::StartHunt);
        }
        command_ui(
            ui,
            cx,
            &t!(lang, "what-if-reset"),
            false,
            WhatIfCommand::Set(Settings::plain(search.board.kind.schema())),
        );
    });
    let verdict = cx.state.searches().and_then(Searches::judgement).filter(|_| !cx.show.hides_future);
    match (cx.state.player().jobs().hunter.status(), verdict) {
        (HuntStatus::Shrinking, _) => drop(ui.label(t!(lang, "hunt-shrinking"))),
        (HuntStatus::Seeking { tried }, _) => drop(ui.label(t!(lang, "hunt-seeking", count = lang.count(tried)))),
        (HuntStatus::FoundNothing { tried }, _) => drop(ui.label(t!(lang, "hunt-nothing", count = lang.count(tried)))),
        (HuntStatus::Idle, Some(verdict)) => {
            let theme = cx.style.theme;
            ui.label(
                RichText::new(cx.state.searches().and_then(|searches| lang.judgement(searches)).unwrap_or_default())
                    .color(if verdict.is_wrong() { theme.refused } else { theme.ink }),
            );
        }
        (HuntStatus::Idle, None) => {
            if let Some(searches) = cx.state.searches().filter(|searches| searches.is_cut_short()) {
                ui.label(lang.ending(searches.own(), Ending::CutShort));
            }
        }
    }
}

fn variations_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let settings = &search.settings;
    let schema = search.board.kind.schema();
    for variation in schema.variations() {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            ui.spacing_mut().item_spacing.y = 0.0;
            let checkbox = ui.checkbox(&mut settings.with.has(variation), cx.lang.variation_title(schema, variation));
            reveal_on_focus(&checkbox);
            if checkbox.changed() {
                cx.push(WhatIfCommand::Set(Settings { with: settings.with.toggled(variation), ..settings.clone() }));
            }
            let about = format!(
                "{} ({})",
                cx.lang.mistake(&Mistake::of_variation(variation, &schema.axes)),
                schema.name_of(variation)
            );
            ui.horizontal_top(|ui| {
                ui.add_space(26.0);
                ui.vertical(|ui| small_ui(ui, about));
            });
        });
    }
}

fn order_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let settings = &search.settings;
    small_ui(ui, t!(cx.lang, "what-if-order"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 3.0;
        let moves = settings.order.moves();
        for (index, &step) in moves.iter().enumerate() {
            if pill(ui, cx, &cx.lang.step(step), false).clicked() {
                let order = settings.order.swapped(index, (index + moves.len() - 1) % moves.len());
                cx.push(WhatIfCommand::Set(Settings { order, ..settings.clone() }));
            }
        }
    });
}

fn limit_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    const USUAL_LIMIT: u32 = 10;
    let settings = &search.settings;
    ui.horizontal(|ui| {
        let (mut is_limited, mut limit) = (settings.limit.is_some(), settings.limit.unwrap_or(USUAL_LIMIT));
        reveal_on_focus(&ui.checkbox(&mut is_limited, t!(cx.lang, "what-if-limit")));
        if settings.limit.is_some() {
            limit = number_ui(ui, &t!(cx.lang, "what-if-at-most"), limit, 0..=1_000_000).unwrap_or(limit);
        }
        if is_limited.then_some(limit) != settings.limit {
            cx.push(WhatIfCommand::Set(Settings { limit: is_limited.then_some(limit), ..settings.clone() }));
        }
    });
}
