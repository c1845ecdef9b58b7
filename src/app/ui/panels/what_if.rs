//! The What if panel: the mistakes that can be ticked, and what comes of them.

use egui::{RichText, Ui};

use crate::app::action::Action;
use crate::app::command::WhatIfCommand;
use crate::app::jobs::HuntStatus;
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, number_ui, pill, reveal_on_focus, small_ui};
use crate::scenario::BoardSearch;
use crate::search::{Ending, Settings};
use crate::study::Mistake;
use crate::text::t;

/// The room that is kept for the verdict and its buttons.
const VERDICT_EMS: f32 = 6.4;
/// The depth limit that a tick starts with. The judge has this limit for the coins and the marbles.
const USUAL_LIMIT: u32 = 10;
/// The field needs some end. This one is beyond any depth that a class would step to.
const MAX_LIMIT: u32 = 1_000_000;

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

/// Says what the changes come to. It has a fixed height, so that ticking a box below it does not move the box.
pub(super) fn verdict_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    ui.vertical(|ui| {
        ui.set_min_height(cx.style.size.body * VERDICT_EMS);
        outcome_ui(ui, cx, search);
    });
    ui.separator();
}

fn outcome_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let lang = cx.lang;
    if !search.is_changed() {
        ui.label(t!(lang, "what-if-intro"));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if cx.state.player().jobs().hunter.is_running() {
            command_ui(ui, cx, &t!(lang, "cancel"), false, WhatIfCommand::StopHunt);
        } else {
            command_ui(ui, cx, &t!(lang, "what-if-hunt"), true, WhatIfCommand::StartHunt);
        }
        let plain = Settings::plain(search.board.kind.schema());
        command_ui(ui, cx, &t!(lang, "what-if-reset"), false, WhatIfCommand::Set(plain));
    });
    let progress = match cx.state.player().jobs().hunter.status() {
        HuntStatus::Idle => return judgement_ui(ui, cx),
        HuntStatus::Shrinking => t!(lang, "hunt-shrinking"),
        HuntStatus::Seeking { tried } => t!(lang, "hunt-seeking", count = lang.count(tried)),
        HuntStatus::FoundNothing { tried } => t!(lang, "hunt-nothing", count = lang.count(tried)),
    };
    ui.label(progress);
}

fn judgement_ui(ui: &mut Ui, cx: &UiContext<'_>) {
    let Some(searches) = cx.state.searches() else { return };
    if !cx.show.hides_future
        && let Some(judgement) = searches.judgement()
    {
        let color = if judgement.is_wrong() { cx.style.theme.refused } else { cx.style.theme.ink };
        ui.label(RichText::new(cx.lang.judgement(searches).unwrap_or_default()).color(color));
    } else if searches.is_cut_short() {
        ui.label(cx.lang.ending(searches.own(), Ending::CutShort));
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
            let mistake = Mistake::of_variation(variation, &schema.axes);
            let about = cx.lang.mistake(&mistake);
            ui.horizontal_top(|ui| {
                ui.add_space(26.0);
                ui.vertical(|ui| small_ui(ui, about));
            });
        });
    }
}

fn order_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let settings = &search.settings;
    if search.board.graph.is_some() {
        return;
    }
    small_ui(ui, t!(cx.lang, "what-if-order"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 3.0;
        let moves = settings.order.moves();
        for (index, &step) in moves.iter().enumerate() {
            if pill(ui, cx, &cx.lang.phrase(*step.name), false).clicked() {
                let previous = (index + moves.len() - 1) % moves.len();
                let order = settings.order.swapped(index, previous);
                cx.push(WhatIfCommand::Set(Settings { order, ..settings.clone() }));
            }
        }
    });
}

fn limit_ui(ui: &mut Ui, cx: &mut UiContext<'_>, search: &BoardSearch) {
    let settings = &search.settings;
    ui.horizontal(|ui| {
        let mut is_limited = settings.limit.is_some();
        let mut limit = settings.limit.unwrap_or(USUAL_LIMIT);
        reveal_on_focus(&ui.checkbox(&mut is_limited, t!(cx.lang, "what-if-limit")));
        if settings.limit.is_some() {
            limit = number_ui(ui, &t!(cx.lang, "what-if-at-most"), limit, 0..=MAX_LIMIT).unwrap_or(limit);
        }
        let limit = is_limited.then_some(limit);
        if limit != settings.limit {
            cx.push(WhatIfCommand::Set(Settings { limit, ..settings.clone() }));
        }
    });
}
