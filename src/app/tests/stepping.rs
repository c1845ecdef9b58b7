//! Moving through a search by key, button, timeline and clock.

use egui::{Event, Key, Modifiers};
use itertools::Itertools as _;

use super::Tester;
use crate::app::action::{Action, Chord};
use crate::app::command::WhatIfCommand;
use crate::picture::{Pane, Pointed, Zone};
use crate::puzzle::Refusal;
use crate::scenario::View;
use crate::search::Cursor;
use crate::testing::en;
use crate::text::Lang;

#[test]
fn with_no_argument_it_opens_on_the_first_log_board_ready_to_step() {
    let mut app = Tester::on("");
    assert_eq!(app.rows(), "B0011 B0000 B0000 11000 EEE00");
    app.keys(&[Key::ArrowRight, Key::PageDown, Key::ArrowRight, Key::PageUp]);
    assert!(app.says(&en!("step-taken", pop = 2, state = app.state_name(&[1, 1, 0]), depth = 1)));
    app.keys(&[Key::End]);
    assert!(app.says(&format!("{} {}", app.solved_in(9), en!("ending-judge", answer = 9))));
    app.keys(&[Key::ArrowRight, Key::Home, Key::ArrowLeft]);
    assert_eq!(app.pop(), 0);
}

#[test]
fn a_click_on_a_button_does_not_stop_the_arrows_from_stepping() {
    let mut app = Tester::on("log-first");
    app.click_message("view-stacked");
    app.click_message("size-depth");
    app.click_action(Action::Forward);
    app.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!((app.state().scenario().view, app.pop()), (View::Stacked, 4));
    app.chord(Modifiers::SHIFT, Key::ArrowRight);
    app.chord(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(app.state().cursor(), Cursor { pop: 5, moves: Some(1) });
    assert!(app.says(&format!("{}: {}.", app.move_names("T"), Lang::En.phrase(Refusal::OFF_BOARD.words))));
}

#[test]
fn playing_follows_the_clock_stops_at_the_end_and_then_asks_for_no_more_frames() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::Space]);
    app.harness.run_steps(40);
    assert!((4..=5).contains(&app.pop()), "four seconds at one a second, but {}", app.pop());
    app.keys(&[Key::CloseBracket; 4]);
    app.until(|state| !state.player().time().is_playing());
    assert_eq!((app.pop(), app.harness.run()), (20, 1));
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
    app.click_cell(Pane::Visited, 2, 2);
    assert!(matches!(app.state().view_state().pointed, Some(Pointed::State(spot)) if spot.state == (2 * 5 + 2) * 2));
    let state = app.state_name(&[2, 2, 0]);
    let history = en!("history-popped", depth = 3, queued = 4, popped = 8);
    let path = en!("path-moves", moves = app.move_names("RRD"));
    assert!(app.says(&format!("visited[2][2][0] · {state}: {history} {path}")));
    app.click_message("offer-replay");
    app.until(|state| state.player().selection().route().unwrap().replayed == Some(3.0));
    app.click(&en!("offer-queued-at", pop = 4));
    assert_eq!(app.pop(), 4);
}

#[test]
fn a_search_that_goes_in_circles_on_a_full_size_board_can_be_stepped_while_it_gives_up() {
    let mut app = Tester::on("log-full-size");
    let mut settings = app.state().scenario().search().settings.clone();
    settings.set_variations(app.kind().schema(), &["no-visited"]).unwrap();
    // With no frame in between, the search has had no time to end.
    app.state_mut().apply(WhatIfCommand::Set(settings));
    app.state_mut().apply(Action::Forward);
    assert_eq!((app.pop(), app.state().searches().unwrap().is_done()), (1, false));
    assert!(app.words_of(Pane::Queue).contains(&en!("queue-depth", depth = 1)));
    app.until_searched();
    assert!(app.says(&en!("verdict-gave-up", right = 249)));
}

#[test]
fn no_two_actions_share_a_key() {
    let chords = Action::all().flat_map(|action| action.chords()).collect_vec();
    for [one, other] in chords.into_iter().array_combinations() {
        let Chord(modifiers, key) = *other;
        assert!(!one.matches(modifiers, key), "{one:?} and {other:?}");
        let Chord(modifiers, key) = *one;
        assert!(!other.matches(modifiers, key), "{other:?} and {one:?}");
    }
}

#[test]
fn the_help_lists_every_action_and_its_key() {
    let mut app = Tester::on("log-first");
    app.chord(Modifiers::SHIFT, Key::Questionmark);
    for action in Action::all() {
        assert!(app.says(&action.label(Lang::En)), "{action:?}");
        assert!(app.says(&action.chords()[0].spelling(app.harness.ctx.os())), "{action:?}");
    }
}
