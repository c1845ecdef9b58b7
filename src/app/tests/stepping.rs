use egui::{Event, Key, Modifiers};
use itertools::Itertools as _;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::WhatIfCommand;
use crate::picture::{Pane, Pointed, Zone};
use crate::scenario::View;
use crate::search::Cursor;

#[test]
fn with_no_argument_it_opens_on_the_first_log_board_ready_to_step() {
    let mut app = Tester::on("");
    assert_eq!(app.rows(), "B0011 B0000 B0000 11000 EEE00");
    app.keys(&[Key::ArrowRight, Key::PageDown, Key::ArrowRight, Key::PageUp]);
    assert!(app.says("Pop 2 takes (1, 1) vertical at depth 1."));
    app.keys(&[Key::End]);
    assert!(app.says("Solved in 9 moves. The answer is 9."));
    app.keys(&[Key::ArrowRight, Key::Home, Key::ArrowLeft]);
    assert_eq!(app.pop(), 0);
}

#[test]
fn a_click_on_a_button_does_not_stop_the_arrows_from_stepping() {
    let mut app = Tester::on("log-first");
    app.click("Stacked");
    app.click("depth");
    app.click("Step forward");
    app.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!((app.state().scenario().view, app.pop()), (View::Stacked, 4));
    app.chord(Modifiers::SHIFT, Key::ArrowRight);
    app.chord(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(app.state().cursor(), Cursor { pop: 5, moves: Some(1) });
    assert!(app.says("Turn: off the board."));
}

#[test]
fn playing_follows_the_clock_stops_at_the_end_and_then_asks_for_no_more_frames() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::Space]);
    app.0.run_steps(20);
    assert!((4..=6).contains(&app.pop()), "two seconds at two a second, but {}", app.pop());
    app.keys(&[Key::CloseBracket; 4]);
    app.until(|state| !state.player().time().is_playing());
    assert_eq!((app.pop(), app.0.run()), (20, 1));
}

#[test]
fn the_timeline_scrubs_and_a_pop_can_be_typed() {
    let mut app = Tester::on("log-first");
    let Some(&Zone::Timeline(scrubber)) = app.state().player().viewer().zones().last() else { panic!("no timeline") };
    app.drag(&[3, 9, 14].map(|pop| egui::pos2(scrubber.x_of(pop), scrubber.rect.center().y)));
    assert_eq!(app.pop(), 14);
    app.keys(&[Key::G]);
    app.settle();
    app.event(Event::Text("7".into()));
    app.keys(&[Key::Enter]);
    assert_eq!((app.pop(), &app.dialog()), (7, &None));
}

#[test]
fn clicking_a_state_shows_its_path_and_offers_the_pop_that_queued_it() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight; 8]);
    app.drag(&[app.cell(Pane::Visited, 2, 2)]);
    assert!(matches!(app.state().view_state().pointed, Some(Pointed::State(spot)) if spot.state == (2 * 5 + 2) * 2));
    assert!(app.says(
        "visited[2][2][0] · (2, 2) vertical: depth 3, queued at pop 4, popped at pop 8 Path: Right, Right, Down"
    ));
    app.click("Replay");
    app.until(|state| state.player().selection().route().unwrap().replayed == Some(3.0));
    app.click("Go to pop 4");
    assert_eq!(app.pop(), 4);
}

#[test]
fn a_search_that_goes_in_circles_on_a_full_size_board_can_be_stepped_while_it_gives_up() {
    let mut app = Tester::on("log-full-size");
    let mut settings = app.state().scenario().search().settings.clone();
    settings.set_variations(app.state().scenario().kind().unwrap().schema(), &["no-visited"]).unwrap();
    // With no frame in between, the search has had no time to end.
    app.0.state_mut().state.apply(WhatIfCommand::Set(settings));
    app.0.state_mut().state.apply(Action::Forward);
    assert_eq!((app.pop(), app.state().searches().unwrap().is_done()), (1, false));
    assert!(app.words_of(Pane::Queue).iter().any(|word| word == "vertical"));
    app.until(|state| state.searches().unwrap().is_done());
    assert!(app.says("It gives up on this board, where the answer is 249."));
}

#[test]
fn no_two_actions_share_a_key_and_the_help_and_the_manual_list_them_all() {
    let manual = include_str!("../../../docs/keys.md");
    let chords = Action::all().flat_map(|action| action.chords()).collect_vec();
    assert_eq!(chords.iter().array_combinations().find(|[a, b]| a.matches(b.0, b.1) || b.matches(a.0, a.1)), None);
    let mut app = Tester::on("log-first");
    app.chord(Modifiers::SHIFT, Key::Questionmark);
    for action in Action::all() {
        assert!(app.says(&action.label(crate::text::Lang::En)), "{action:?}");
        assert!(
            manual.contains(&format!("`{}`", action.chords()[0].spelling(egui::os::OperatingSystem::Windows))),
            "{action:?}"
        );
    }
}
