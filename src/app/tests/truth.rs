//! The screen says only what is so.

use egui::os::OperatingSystem;
use egui::{Key, Modifiers};

use super::Tester;
use super::words::puzzle_title;
use crate::app::action::Action;
use crate::app::command::{FileCommand, WhatIfCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, Purpose};
use crate::picture::{Pane, Pointed, Spot};
use crate::testing::{ANY, FIRST_LOG, en, fixture, mentions, scenario};
use crate::text::Lang;

fn with_trace() -> Tester {
    let mut app = Tester::on("log-first");
    app.paste(&String::from_utf8(fixture("traces/log/first.unmarked-turn+drain.trace")).unwrap());
    app
}

#[test]
fn a_traces_queue_is_what_its_later_pops_show_and_is_called_inferred() {
    let mut app = with_trace();
    app.apply(StepCommand::Seek(7.into()));
    assert_eq!(app.state().searches().unwrap().recordings()[1].at(7).queue_len(), 4);
    assert!(app.words_of(Pane::Queue).iter().any(|words| words.contains(&en!("queue-count-inferred", count = 4))));
    assert!(app.words_of(Pane::Visited).iter().any(|words| words.contains(&en!("pane-inferred"))));
    for pop in 1..=21 {
        app.apply(StepCommand::Seek(pop.into()));
        let words = app.words_of(Pane::Board).join("|");
        assert!(!words.contains(&en!("legend-written")), "{words}");
        assert!(!words.contains(&en!("history-unqueued")), "{words}");
    }
}

#[test]
fn a_link_or_a_file_made_beside_a_trace_says_that_the_trace_is_not_in_it() {
    let mut app = with_trace();
    app.apply(FileCommand::CopyLinkFor(String::new()));
    assert!(app.says(&en!("trace-left-out")));

    let mut app = with_trace();
    let folder = tempfile::tempdir().unwrap();
    app.apply(FileCommand::Chosen(Purpose::Save, Some(folder.path().join("a.ron"))));
    assert!(app.says(&en!("trace-left-out")));
}

#[test]
fn a_state_that_is_cut_off_is_said_to_be_from_the_start() {
    let mut app = Tester::on("log-first");
    app.paste("3 3\n110\n011\n101");
    app.click(&puzzle_title("maze"));
    let cut_off = || StepCommand::Click(Some(Pointed::State(Spot { side: 0, state: 6, entry: None })));
    app.apply(cut_off());
    assert!(app.says(&en!("why-cut-off")));
    assert!(app.says(&en!("why-refused-here", moves = ANY)));
    app.keys(&[Key::End]);
    app.apply(cut_off());
    assert!(app.says(&en!("why-cut-off")));
}

#[test]
fn the_code_says_break_where_the_search_stops_at_the_limit() {
    let code = |with: &str| {
        let mut app = Tester::on("log-first");
        let mut settings = scenario(FIRST_LOG, "log", with).search().settings.clone();
        settings.limit = Some(2);
        app.apply(WhatIfCommand::Set(settings));
        app.words_of(Pane::Code).concat().replace(' ', "")
    };
    assert!(code("").contains("s.depth>=2andnotgoal_waits(queue):"), "{}", code(""));
    assert!(code("stack").contains("s.depth>=2:"));
    assert!(!code("stack").contains("goal_waits"));
}

#[test]
fn predict_says_that_a_win_kept_the_later_moves_from_being_tried() {
    let mut app = Tester::on("coins-ten-presses");
    app.keys(&[Key::End, Key::ArrowLeft, Key::P, Key::T, Key::ArrowRight]);
    let step = app.move_names("D");
    let reasons = [en!("reason-none-before-win", step), en!("reason-queued-before-win", moves = ANY, step)];
    assert!(reasons.iter().any(|reason| app.says(reason)));
    assert!(!app.says(&en!("reason-none-queued")));
}

#[test]
fn what_if_inside_a_lesson_does_not_speak_of_an_edit() {
    let mut app = Tester::on("log-corners");
    app.keys(&[Key::W]);
    let schema = app.kind().schema();
    let variation =
        schema.variations().into_iter().find(|&variation| schema.name_of(variation) == "turn-ignores-corners");
    app.click(&Lang::En.variation_title(schema, variation.unwrap()));
    app.apply(StepCommand::Seek(app.snapshot().bookmarks[0].cursor));
    assert!(app.says(&en!("what-if-note")));
    assert!(!app.says(&en!("stale-note")));
}

#[test]
fn export_draws_the_selection_the_path_the_zoom_and_the_code_that_are_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Tester::on("log-first");
    let mut pictures = Vec::new();
    for (number, key) in [Key::End, Key::C, Key::Plus, Key::I].into_iter().enumerate() {
        app.keys(&[key, Key::X]);
        app.click("SVG");
        app.click_message("export-go");
        let path = folder.path().join(format!("{number}.svg"));
        app.type_path(&path);
        pictures.push(std::fs::read_to_string(path).unwrap());
    }
    assert!(!pictures[0].contains("popleft"));
    assert!(pictures[1].contains("popleft"));
    assert_ne!(pictures[1], pictures[2]);
    assert!(mentions(&pictures[3], &en!("path-moves", moves = app.move_names("RT") + ANY)));
}

#[test]
fn at_the_last_pop_a_gif_leads_up_to_it() {
    let mut app = Tester::on("log-full-size");
    app.until_searched();
    app.keys(&[Key::End, Key::X]);
    let Some(Dialog::Export(form)) = app.dialog() else { panic!("no form") };
    assert_eq!((form.to - form.from + 1, form.to), (crate::export::MAX_FRAMES, app.pop()));
}

#[test]
fn on_a_mac_no_label_says_ctrl() {
    let mut app = Tester::on("log-first");
    app.harness.ctx.set_os(OperatingSystem::Mac);
    for action in [Action::Edit, Action::Picker, Action::Keys] {
        app.apply(action);
        assert!(app.says("⌘V"), "{action:?}");
        assert!(!app.says("Ctrl"), "{action:?}");
    }
    app.chord(Modifiers::NONE, Key::Escape);
}

#[test]
fn hangul_in_separate_letters_is_drawn_as_syllables() {
    let apart = "\u{1112}\u{1161}\u{11ab}";
    let ask = format!(r#"(question: "{apart}", choices: ["{apart}", "b"], right: 1)"#);
    let texts = format!(r#"title: "{apart}", notes: "{apart}", bookmarks: [(pop: 1, ask: {ask})]"#);
    let mut app = Tester::on("log-first");
    app.paste(&format!(r#"(version: 5, puzzle: "maze", board: ["111"], {texts})"#));
    for key in [Key::Home, Key::L, Key::N] {
        app.keys(&[key]);
        app.settle();
        let drawn = app.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        let drawn: String = drawn.collect();
        assert!(drawn.contains('한'), "{key:?}: {drawn}");
        assert!(!drawn.contains(apart), "{key:?}: {drawn}");
    }
    assert_eq!(app.snapshot().title.get("en"), apart);
}
