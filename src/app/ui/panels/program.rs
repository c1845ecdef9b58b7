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
    let Some(searches) = state.searches() else { return };
    let Some(watched) = searches.watched() else { return };
    for trouble in cx.lang.run_troubles(watched) {
        ui.colored_label(cx.style.theme.refused, trouble);
    }
    if state.watching().is_some() {
        if watched.run.exit == Exit::Running {
            command_ui(ui, cx, &t!(cx.lang, "watch-stop"), false, WatchCommand::Stop);
        } else {
            command_ui(ui, cx, &t!(cx.lang, "watch-again"), false, WatchCommand::RunAgain);
        }
    }
    if watched.has_search() {
        verdict_ui(ui, cx, searches);
        observations_ui(ui, cx, searches, watched);
        ui.separator();
        searches_ui(ui, cx, searches, watched);
        ui.add_enabled_ui(watched.run.exit != Exit::Running, |ui| {
            queue_ui(ui, cx, watched, overrides);
            visited_ui(ui, cx, watched, overrides);
            beside_ui(ui, cx, watched, overrides);
            switches_ui(ui, cx, searches, overrides);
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
        let label = t!(lang, "offer-judge", puzzle = lang.puzzle(kind));
        command_ui(ui, cx, &label, false, WatchCommand::JudgeBy(Some(kind)));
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
        let Some(line) = finding.line else { continue };
        let Some(pop) = finding.pop() else { continue };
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

/// For a program that makes several searches, a way to go to each. They are numbered from 1.
fn searches_ui(ui: &mut Ui, cx: &mut UiContext<'_>, searches: &Searches, watched: &Watched) {
    let Some(observed) = searches.own().observed() else { return };
    let count = watched.search_count() as u32;
    if count <= 1 {
        return;
    }
    let here = observed.search_at(cx.state.cursor().pop) as u32 + 1;
    ui.horizontal_wrapped(|ui| {
        let mut chosen = number_ui(ui, &t!(cx.lang, "run-which-search", count), here, 1..=count);
        for (id, number) in [("run-previous-search", here - 1), ("run-next-search", here + 1)] {
            let exists = (1..=count).contains(&number);
            if ui.add_enabled_ui(exists, |ui| pill(ui, cx, &t!(cx.lang, id), false)).inner.clicked() {
                chosen = Some(number);
            }
        }
        if let Some(chosen) = chosen {
            let span = &observed.spans[chosen.clamp(1, count) as usize - 1];
            cx.push(StepCommand::Seek((span.pops_before + 1).into()));
        }
    });
}

fn queue_ui(ui: &mut Ui, cx: &mut UiContext<'_>, watched: &Watched, overrides: &Overrides) {
    let lang = cx.lang;
    small_ui(ui, t!(lang, "run-which-queue"));
    ui.horizontal_wrapped(|ui| {
        let queues = watched.queues().map(|(name, line)| ((name, line), t!(lang, "run-queue-at", queue = name, line)));
        if let Some(queue) = choice_ui(ui, cx, &watched.queue(), queues) {
            cx.push(WatchCommand::Override(with_queue(watched, queue, overrides)));
        }
    });
}

/// Overrides that choose this queue and keep only the puzzle of `before`. They name the queue only if its line has
/// another.
fn with_queue(watched: &Watched, (name, line): (&str, u32), before: &Overrides) -> Overrides {
    let shares_line = watched.queues().any(|(other_name, other_line)| other_line == line && other_name != name);
    Overrides {
        queue_line: Some(line),
        queue_name: shares_line.then(|| name.to_owned()),
        puzzle: before.puzzle,
        ..Overrides::default()
    }
}

fn visited_ui(ui: &mut Ui, cx: &mut UiContext<'_>, watched: &Watched, overrides: &Overrides) {
    let Some(visited) = watched.visited() else { return };
    small_ui(ui, t!(cx.lang, "run-which-visited"));
    ui.horizontal_wrapped(|ui| {
        if let Some(name) = choice_ui(ui, cx, &visited, watched.candidates().map(|name| (name, name.to_owned()))) {
            cx.push(WatchCommand::Override(Overrides {
                visited: Some(name.into()),
                swaps_axes: overrides.swaps_axes,
                ..with_queue(watched, watched.queue(), overrides)
            }));
        }
    });
}

fn switches_ui(ui: &mut Ui, cx: &mut UiContext<'_>, searches: &Searches, overrides: &Overrides) {
    if !searches.own().axes().pieces().is_empty() {
        let swapped = Overrides { swaps_axes: !overrides.swaps_axes, ..overrides.clone() };
        checkbox_ui(ui, cx, "run-swap-axes", overrides.swaps_axes, WatchCommand::Override(swapped));
    }
    if searches.checked().is_some() {
        let compares = cx.state.scenario().compare;
        checkbox_ui(ui, cx, "what-if-compare", compares, WatchCommand::Compare(!compares));
    }
}

fn checkbox_ui(ui: &mut Ui, cx: &mut UiContext<'_>, label_id: &str, mut is_on: bool, on_change: WatchCommand) {
    let checkbox = ui.checkbox(&mut is_on, t!(cx.lang, label_id));
    reveal_on_focus(&checkbox);
    if checkbox.changed() {
        cx.push(on_change);
    }
}

/// A button for each of the program's other arrays, which shows it beside visited or hides it.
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
                if !is_shown {
                    beside.push(name.clone());
                }
                // Those that were chosen first make room.
                beside.drain(..beside.len().saturating_sub(MAX_BESIDE));
                cx.push(WatchCommand::Override(Overrides { beside: Some(beside), ..overrides.clone() }));
            }
        }
    });
}
