//! For a watched run, in place of What if: what was observed, and how to overrule the inference.

use egui::Ui;

use crate::app::command::WatchCommand;
use crate::app::lesson::StepCommand;
use crate::app::story::lesson_on;
use crate::app::ui::widgets::{UiContext, choice_ui, command_ui, number_ui, pill, reveal_on_focus, small_ui};
use crate::program::events::{Exit, Overrides};
use crate::program::infer::{MAX_BESIDE, Watched};
use crate::study::Searches;
use crate::text::t;

pub(super) fn program_ui(ui: &mut Ui, cx: &mut UiContext<'_>, overrides: &Overrides) {
    let state = cx.state;
    let Some((searches, watched)) = state.searches().and_then(|each| Some((each, each.watched()?))) else { return };
    for trouble in cx.lang.run_troubles(watched) {
        ui.colored_label(cx.style.theme.refused, trouble);
    }
    if state.watching().is_some() {
        let is_running = watched.run.exit == Exit::Running;
        let (id, command) =
            if is_running { ("watch-stop", WatchCommand::Stop) } else { ("watch-again", WatchCommand::RunAgain) };
        command_ui(ui, cx, &t!(cx.lang, id), false, command);
    }
    if watched.has_search() {
        verdict_ui(ui, cx, searches);
        observations_ui(ui, cx, searches, watched);
        ui.separator();
        searches_ui(ui, cx, searches, watched);
        ui.add_enabled_ui(watched.run.exit != Exit::Running, |ui| {
            choice_of_containers_ui(ui, cx, overrides, searches, watched)
        });
    }
}

fn verdict_ui(ui: &mut Ui, cx: &mut UiContext<'_>, searches: &Searches) {
    let lang = cx.lang;
    if let Some(verdict) = lang.verdict_on_run(searches) {
        let color = if searches.first_error().is_some() { cx.style.theme.refused } else { cx.style.theme.ink };
        ui.colored_label(color, verdict.join(" ").trim_end());
        command_ui(ui, cx, &t!(lang, "run-other-problem"), false, WatchCommand::JudgeBy(None));
    }
    for &kind in searches.verdict().offers() {
        command_ui(
            ui,
            cx,
            &t!(lang, "offer-judge", puzzle = lang.puzzle(kind)),
            false,
            WatchCommand::JudgeBy(Some(kind)),
        );
    }
}

fn observations_ui(ui: &mut Ui, cx: &mut UiContext<'_>, searches: &Searches, watched: &Watched) {
    let lang = cx.lang;
    if !watched.observations().is_empty() {
        small_ui(ui, t!(lang, "seen-intro"));
    } else if searches.first_error().is_none() && watched.run.has_ended_well() && watched.is_exact() {
        small_ui(ui, t!(lang, "seen-nothing"));
    }
    for finding in searches.observations() {
        let (Some(line), Some(pop)) = (finding.line, finding.pop()) else { continue };
        ui.label(lang.finding(&finding));
        ui.horizontal_wrapped(|ui| {
            let place = t!(lang, "seen-place", line, pop = lang.count(pop));
            command_ui(ui, cx, &place, cx.state.cursor().pop == pop, StepCommand::Seek(pop.into()));
            if let Some(lesson) = lesson_on(&finding, cx.state.session().standing())
                && pill(ui, cx, &t!(lang, "seen-lesson"), false).clicked()
            {
                cx.push(WatchCommand::Explain(lesson.clone()));
            }
        });
    }
}

fn searches_ui(ui: &mut Ui, cx: &mut UiContext<'_>, searches: &Searches, watched: &Watched) {
    let Some(observed) = searches.own().observed().filter(|_| watched.search_count() > 1) else { return };
    let (here, count) = (observed.search_at(cx.state.cursor().pop) as u32 + 1, watched.search_count() as u32);
    ui.horizontal_wrapped(|ui| {
        let typed = number_ui(ui, &t!(cx.lang, "run-which-search", count), here, 1..=count);
        let stepped =
            [("run-previous-search", here - 1), ("run-next-search", here + 1)].into_iter().filter(|&(id, to)| {
                ui.add_enabled_ui((1..=count).contains(&to), |ui| pill(ui, cx, &t!(cx.lang, id), false)).inner.clicked()
            });
        if let Some(chosen) = stepped.map(|(_, to)| to).max().or(typed) {
            cx.push(StepCommand::Seek((observed.spans[chosen.clamp(1, count) as usize - 1].pops_before + 1).into()));
        }
    });
}

fn choice_of_containers_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    overrides: &Overrides,
    searches: &Searches,
    watched: &Watched,
) {
    let (lang, scenario) = (cx.lang, cx.state.scenario());
    let of_queue = |queue: (&str, u32)| Overrides {
        queue_line: Some(queue.1),
        queue_name: watched.queues().any(|other| other != queue && other.1 == queue.1).then(|| queue.0.to_owned()),
        puzzle: overrides.puzzle,
        ..Overrides::default()
    };
    small_ui(ui, t!(lang, "run-which-queue"));
    ui.horizontal_wrapped(|ui| {
        let queues = watched.queues().map(|(name, line)| ((name, line), t!(lang, "run-queue-at", queue = name, line)));
        if let Some(queue) = choice_ui(ui, cx, &watched.queue(), queues) {
            cx.push(WatchCommand::Override(of_queue(queue)));
        }
    });
    if let Some(visited) = watched.visited() {
        small_ui(ui, t!(lang, "run-which-visited"));
        ui.horizontal_wrapped(|ui| {
            if let Some(name) = choice_ui(ui, cx, &visited, watched.candidates().map(|name| (name, name.to_owned()))) {
                let chosen = Overrides { visited: Some(name.into()), ..of_queue(watched.queue()) };
                cx.push(WatchCommand::Override(Overrides { swaps_axes: overrides.swaps_axes, ..chosen }));
            }
        });
    }
    beside_ui(ui, cx, watched, overrides);
    let mut tick = |is_on: bool, id: &str, command: WatchCommand| {
        let checkbox = ui.checkbox(&mut { is_on }, t!(lang, id));
        reveal_on_focus(&checkbox);
        if checkbox.changed() {
            cx.push(command);
        }
    };
    if !searches.own().axes().pieces().is_empty() {
        let swapped = Overrides { swaps_axes: !overrides.swaps_axes, ..overrides.clone() };
        tick(overrides.swaps_axes, "run-swap-axes", WatchCommand::Override(swapped));
    }
    if searches.checked().is_some() {
        tick(scenario.compare, "what-if-compare", WatchCommand::Compare(!scenario.compare));
    }
}

fn beside_ui(ui: &mut Ui, cx: &mut UiContext<'_>, watched: &Watched, overrides: &Overrides) {
    if watched.other_arrays().is_empty() {
        return;
    }
    small_ui(ui, t!(cx.lang, "run-which-beside"));
    ui.horizontal_wrapped(|ui| {
        for name in watched.other_arrays() {
            let is_shown = watched.names_beside().any(|shown| shown == name);
            if pill(ui, cx, name, is_shown).clicked() {
                let mut beside: Vec<String> = watched.names_beside().filter(|&shown| shown != name).cloned().collect();
                beside.extend((!is_shown).then(|| name.clone()));
                beside.drain(..beside.len().saturating_sub(MAX_BESIDE));
                cx.push(WatchCommand::Override(Overrides { beside: Some(beside), ..overrides.clone() }));
            }
        }
    });
}
