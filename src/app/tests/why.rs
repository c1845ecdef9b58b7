//! The tree, the code, the reasons, running until, and the cost, as a teacher reaches them.

use egui::{Key, vec2};
use itertools::Itertools as _;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::Dialog;
use crate::app::ui::Arrangement;
use crate::picture::{Pane, Pointed, Spot};
use crate::puzzle::Refusal;
use crate::scenario::View;
use crate::study::{Until, Way};
use crate::testing::{ANY, en, kind_named};
use crate::text::Lang;

/// Clicks the button of Run until that has the message `way_id`, in the row for `what`.
fn run_until(app: &mut Tester, way_id: &str, what: &str) {
    app.click(&format!("{}: {what}", en!(way_id)));
}

#[test]
fn a_click_on_an_unmarked_cell_says_why_unless_that_would_answer_a_question() {
    let mut app = Tester::on("");
    app.paste("3 5\n11101\n10110\n11011");
    app.apply(FileCommand::ReadAs(kind_named("maze")));
    app.click_cell(Pane::Visited, 0, 4);
    let wall = Lang::En.phrase_with(Refusal::WALL.words, "(1, 4)");
    assert!(app.says(&en!("why-cut-off")));
    assert!(app.says(&en!("why-refused-here", moves = wall + ANY)));
    app.click_cell(Pane::Visited, 0, 2);
    assert!(app.says(&en!("why-later", pop = 3)));
    app.click(&en!("offer-queued-at", pop = 3));
    assert_eq!(app.pop(), 3);

    // Once an answer is revealed, a click selects again.
    app.keys(&[Key::Home, Key::P, Key::ArrowRight]);
    let exit = Spot { side: 0, state: 14, entry: None };
    app.apply(StepCommand::Click(Some(Pointed::State(exit))));
    assert!(app.says(&en!("history-unreached")));
    assert!(!app.says(&en!("offer-queued-at", pop = ANY)));
    let before = app.pop();
    app.apply(StepCommand::RunUntil { side: 0, until: Until::Queued(14), way: Way::Forward });
    assert_eq!(app.pop(), before);
}

#[test]
fn run_until_is_set_by_pointing_and_goes_both_ways() {
    let mut app = Tester::on("walls-counter");
    app.keys(&[Key::U]);
    run_until(&mut app, "until-forward", &en!("until-has", values = "broken ≠ 0"));
    assert_eq!(app.pop(), 1);
    app.keys(&[Key::Home]);
    app.click_cell(Pane::Board, 1, 1);
    app.click_action(Action::Until);
    run_until(&mut app, "until-forward", &en!("until-popped", state = "(1, 1, 0)"));
    assert_eq!(app.pop(), 5);
    app.click_action(Action::Until);
    run_until(&mut app, "until-back", &en!("until-queued", state = "(1, 1, 0)"));
    assert_eq!(app.pop(), 2);
    app.click_action(Action::Until);
    run_until(&mut app, "until-forward", &en!("until-repeat"));
    assert_eq!(app.pop(), 2);
    assert!(app.says(&en!("until-not-after", what = en!("until-repeat"))));
}

#[test]
fn run_until_waits_for_a_search_that_is_still_being_recorded() {
    let mut app = Tester::on("");
    let board = format!("400 400 1\n{}", ("0".repeat(400) + "\n").repeat(400));
    let state = app.state_mut();
    state.apply(Command::Paste(board));
    assert!(state.session().is_recording());
    state.apply(StepCommand::RunUntil { side: 0, until: Until::Popped(399 * 400 * 2), way: Way::Forward });
    app.until(|state| state.cursor().pop > 0);
    let popped = app.state().searches().unwrap().own().popped(app.pop());
    assert_eq!((popped.state, popped.depth), (399 * 400 * 2, 399));
}

#[test]
fn the_heading_of_visited_leads_to_its_cost() {
    let mut app = Tester::on("coins-fence");
    let heading = app.painted().into_iter().find(|painted| painted.text.starts_with("visited")).unwrap();
    app.drag(&[heading.ink.center() + vec2(2.0, 0.0)]);
    assert_eq!(app.dialog(), Some(Dialog::Cost));
    assert!(app.says("[20][20][20][20]"));
    assert!(app.says(&Lang::En.bytes(160_000.0)));
    assert!(app.says("1,398,100"));
}

#[test]
fn the_code_is_in_the_chosen_language_and_a_mistake_shows_as_a_difference() {
    let mut app = Tester::on("log-forget-dir");
    app.keys(&[Key::C]);
    app.click("C++");
    let words = app.words_of(Pane::Code);
    assert!(words.iter().any(|word| word.contains("q.front()")), "{words:?}");
    assert_eq!(words.iter().filter(|word| *word == "[n.dir]").count(), 2, "{words:?}");
    assert!(app.state().prefs().to_ron().unwrap().contains("cpp"));
}

#[test]
fn the_nodes_of_a_tree_stay_put_as_it_grows_and_none_is_there_before_it_is_queued() {
    let mut app = Tester::on("maze-tree");
    assert_eq!(app.state().scenario().view, View::Tree);
    let mut before = Vec::new();
    for pop in 0..=app.state().searches().unwrap().pops() {
        app.apply(StepCommand::Seek(pop.into()));
        app.keys(&[Key::A]);
        let tree = Arrangement::last(&app.harness.ctx).layout.first(Pane::Visited).unwrap();
        let is_node = |text: &str| text.starts_with('(') && text.ends_with(')');
        let nodes = app
            .painted()
            .into_iter()
            .filter(|painted| is_node(&painted.text) && tree.contains_rect(painted.ink))
            .map(|painted| (painted.text, painted.ink))
            .collect_vec();
        assert_eq!(nodes.len() as u32, app.state().searches().unwrap().own().at(pop).queued());
        assert!(before.iter().all(|node| nodes.contains(node)), "pop {pop}");
        before = nodes;
        app.keys(&[Key::A]);
    }
}

#[test]
fn a_state_of_the_correct_search_says_which_state_takes_its_mark_in_the_changed_one() {
    let mut app = Tester::on("log-forget-dir");
    app.apply(StepCommand::Seek(2.into()));
    let state = app.state().searches().unwrap().own().axes().id(&[1, 1, 1]).unwrap();
    app.apply(StepCommand::Click(Some(Pointed::State(Spot { side: 0, state, entry: None }))));
    let reason = en!("why-shared", other = app.state_name(&[1, 1, 0]), pop = ANY);
    assert!(app.says(&en!("why-lost-in-changed", reason)));
}

#[test]
fn two_narrow_arrays_each_count_their_marks() {
    let mut app = Tester::on("log-mark-on-pop");
    app.keys(&[Key::End, Key::C]);
    app.settle();
    assert_eq!(app.painted().iter().filter(|painted| painted.text == "14/32").count(), 2);
}
