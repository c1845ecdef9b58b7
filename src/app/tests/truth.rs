//! The screen says only what is so.

use egui::os::OperatingSystem;
use egui::{Key, Modifiers};

use super::Tester;
use crate::app::action::Action;
use crate::app::command::{FileCommand, WhatIfCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, Purpose};
use crate::picture::{Pane, Pointed, Spot};
use crate::testing::{FIRST_LOG, fixture, scenario};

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
    assert!(app.words_of(Pane::Queue).iter().any(|words| words.contains("4 or more") && words.contains("inferred")));
    assert!(app.words_of(Pane::Visited).iter().any(|words| words.contains("inferred")));
    for pop in 1..=21 {
        app.apply(StepCommand::Seek(pop.into()));
        let words = app.words_of(Pane::Board).join("|");
        assert!(!words.contains("left out") && !words.contains("not queued"), "{words}");
    }
}

#[test]
fn a_link_or_a_file_made_beside_a_trace_says_that_the_trace_is_not_in_it() {
    let mut app = with_trace();
    app.apply(FileCommand::CopyLinkFor(String::new()));
    assert!(app.says("Your trace is not in it"));

    let (mut app, folder) = (with_trace(), tempfile::tempdir().unwrap());
    app.apply(FileCommand::Chosen(Purpose::Save, Some(folder.path().join("a.ron"))));
    assert!(app.says("Your trace is not in it"));
}

#[test]
fn a_state_that_is_cut_off_is_said_to_be_from_the_start() {
    let mut app = Tester::on("log-first");
    app.paste("3 3\n110\n011\n101");
    app.click("Maze");
    let cut_off = || StepCommand::Click(Some(Pointed::State(Spot { side: 0, state: 6, entry: None })));
    app.apply(cut_off());
    assert!(app.says("cut off") && app.says("Refused from it"));
    app.keys(&[Key::End]);
    app.apply(cut_off());
    assert!(app.says("cut off"));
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
    assert!(code("stack").contains("s.depth>=2:") && !code("stack").contains("goal_waits"));
}

#[test]
fn predict_says_that_a_win_kept_the_later_moves_from_being_tried() {
    let mut app = Tester::on("coins-ten-presses");
    app.keys(&[Key::End, Key::ArrowLeft, Key::P, Key::T, Key::ArrowRight]);
    assert!(app.says("Down wins, so no later move is tried") && !app.says("no move leads to an unmarked state"));
}

#[test]
fn what_if_inside_a_lesson_does_not_speak_of_an_edit() {
    let mut app = Tester::on("log-corners");
    app.keys(&[Key::W]);
    app.click("Turning past a corner tree");
    app.apply(StepCommand::Seek(app.snapshot().bookmarks[0].cursor));
    assert!(app.says("written for the search before What if changed it") && !app.says("after an edit"));
}

#[test]
fn export_draws_the_selection_the_path_the_zoom_and_the_code_that_are_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Tester::on("log-first");
    let mut pictures = Vec::new();
    for (number, key) in [Key::End, Key::C, Key::Plus, Key::I].into_iter().enumerate() {
        app.keys(&[key, Key::X]);
        app.click("SVG");
        app.click("Export");
        let path = folder.path().join(format!("{number}.svg"));
        app.type_path(&path);
        pictures.push(std::fs::read_to_string(path).unwrap());
    }
    assert!(!pictures[0].contains("popleft") && pictures[1].contains("popleft"));
    assert_ne!(pictures[1], pictures[2]);
    assert!(pictures[3].contains("Path: Right, Turn"));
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
    app.0.ctx.set_os(OperatingSystem::Mac);
    for action in [Action::Edit, Action::Picker, Action::Keys] {
        app.apply(action);
        assert!(app.says("⌘V") && !app.says("Ctrl"), "{action:?}");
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
        let drawn = app.0.output().shapes.iter().filter_map(|each| match &each.shape {
            egui::Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        let drawn: String = drawn.collect();
        assert!(drawn.contains('한') && !drawn.contains(apart), "{key:?}: {drawn}");
    }
    assert_eq!(app.snapshot().title.get("en"), apart);
}
