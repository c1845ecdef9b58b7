//! The queue that is drawn, for programs that do more to it than push and pop.

use std::sync::Arc;

use itertools::Itertools as _;

use super::{GRID_SITES, run_of, watched, with_events, words_in};
use crate::picture::{Pane, Story};
use crate::program::events::{Exit, Run, Value};
use crate::program::infer::watched::StateOf;
use crate::scenario::Scenario;
use crate::testing::{ANY, en, mentions, recorded_run, searched};
use crate::text::{Lang, t};

/// The waiting states, the next to be popped first.
fn queue_at(program: &str, pop: u32) -> String {
    let searches = searched(&recorded_run(program));
    let moment = searches.own().at(pop);
    moment.queue().map(|id| Lang::En.state(searches.own().axes(), moment.state_of(id))).join(" ")
}

fn sentence_at(program: &str, pop: u32) -> String {
    let searches = searched(&recorded_run(program));
    Lang::En.run_sentence(searches.watched().unwrap(), &searches.own().at(pop))
}

/// Each popped state and that of its parent, as in `2<1`. A start has only its own.
fn popped_with_parents(events: &str) -> String {
    let searches = searched(&with_events(events, ""));
    assert!(searches.watched().unwrap().is_exact());
    let recording = searches.own();
    let spelled = |pop| {
        let entries = recording.ancestry(recording.popped(pop).id).take(2);
        entries.map(|entry| Lang::En.state(recording.axes(), entry.state)).join("<")
    };
    (1..=recording.pops()).map(spelled).join(" ")
}

#[test]
fn a_start_that_the_array_is_made_with_is_popped_like_any_other() {
    let sites = "site 0 pop-next 2 q\nsite 1 push-back 3 q\n";
    let search = "0 0 1\n1 0 2\n1 0 3\n0 0 2\n1 0 4\n0 0 3\n0 0 4\n";
    assert_eq!(popped_with_parents(&format!("{sites}{search}")), "1 2<1 3<1 4<2");
    assert_eq!(popped_with_parents(&format!("{sites}{search}{search}")), "1 2<1 3<1 4<2 1 2<1 3<1 4<2");
}

#[test]
fn a_second_start_that_the_array_is_made_with_is_told() {
    let events = "site 0 pop-next 2 q\nsite 1 push-back 3 q\n0 0 1\n1 0 2\n0 0 7\n1 0 8\n0 0 2\n0 0 8\n";
    assert!(!searched(&with_events(events, "")).watched().unwrap().is_exact());
}

#[test]
fn a_goal_keeps_its_mark_though_the_next_search_starts_there() {
    let sites = "site 0 reset 1 d\nsite 1 write 2 d s\nsite 2 push-back 3 q\nsite 3 pop-front 5 q\n\
                 site 4 write 6 d v\nsite 5 push-back 7 q\n";
    let search = |q: u32, [start, middle, goal]: [u32; 3]| {
        format!(
            "0 0\narray 0 0 9\n1 0 {start} 1\n2 {q} {start}\n3 {q} {start}\n4 0 {middle} 2\n5 {q} {middle}\n\
             3 {q} {middle}\n4 0 {goal} 3\n5 {q} {goal}\n"
        )
    };
    let searches = searched(&with_events(&format!("{sites}{}{}", search(1, [1, 2, 3]), search(2, [3, 4, 5])), ""));
    assert_eq!([1, 2, 3, 4].map(|pop| searches.own().at(pop).marked_count().unwrap()), [2, 3, 2, 3]);
    let watched = searches.watched().unwrap();
    let moment = searches.own().at(2);
    let goal = moment.state_of(moment.queue().next().unwrap());
    assert_eq!(watched.content_of(&moment, goal).unwrap().value, "3");
}

#[test]
fn a_second_start_right_above_the_loop_is_no_child() {
    let sites = "site 0 push-back 1 q\nsite 1 push-back 9 q\nsite 2 pop-front 11 q\nsite 3 push-back 13 q\n";
    let search = "0 0 1\n1 0 7\n2 0 1\n3 0 2\n2 0 7\n3 0 8\n2 0 2\n3 0 3\n";
    assert_eq!(popped_with_parents(&format!("{sites}{search}")), "1 7 2<1");
}

#[test]
fn a_program_that_returns_before_its_late_pop_has_still_taken_the_front() {
    let sites = "site 0 push-back 1 q\nsite 1 push-back 5 q\nsite 2 pop-front 6 q\n";
    // It reads 1, 2 and 3, and returns when 3 has queued 5.
    let search = |q: u32| format!("0 {q} 1\n1 {q} 2\n1 {q} 3\n2 {q} 1\n1 {q} 4\n2 {q} 2\n1 {q} 5\n");
    assert_eq!(popped_with_parents(&format!("{sites}{}", search(0))), "1 2<1 3<1");
    assert_eq!(popped_with_parents(&format!("{sites}{}{}", search(0), search(1))), "1 2<1 3<1 1 2<1 3<1");
}

#[test]
fn nothing_is_said_of_what_the_latest_pop_of_a_running_program_queues() {
    let ended = run_of(&with_events("site 0 push-back 1 q\nsite 1 pop-front 2 q\n0 0 7\n1 0 7\n", ""));
    for (exit, is_said) in [(Exit::Running, false), (Exit::Stopped, false), (Exit::Status(0), true)] {
        let searches = searched(&Scenario::of_run(Arc::new(Run { exit, ..Run::clone(&ended) })));
        let sentence = Lang::En.run_sentence(searches.watched().unwrap(), &searches.own().at(1));
        assert_eq!(sentence.contains(&en!("run-queued", count = 0)), is_said, "{sentence}");
    }
}

#[test]
fn entries_that_are_gone_no_longer_wait() {
    assert_eq!(queue_at("python/bounded.py", 1), "2 3");
    assert_eq!(queue_at("python/removed.py", 2), "3 4 5");
    assert_eq!(queue_at("python/removed.py", 3), "4 6 7");
    assert_eq!(queue_at("java/Unseen.java", 3), "4 6 7");
    for program in ["python/cleared.py", "python/rebound.py"] {
        assert_eq!(queue_at(program, 3), "2 6", "{program}");
        assert_eq!(queue_at(program, 4), "1 3", "{program}");
        assert!(sentence_at(program, 4).ends_with(&t!(Lang::En, "run-dropped", count = 1)), "{program}");
    }
}

#[test]
fn a_queue_that_is_rotated_or_sorted_is_drawn_in_its_real_order() {
    assert_eq!(queue_at("python/rotated.py", 1), "3 4 5 1");
    assert_eq!(queue_at("cpp/unseen.cpp", 2), "2 6 7");
}

#[test]
fn what_is_left_in_a_queue_that_serves_again_still_waits() {
    assert_eq!(queue_at("python/left_over.py", 2), "3 4 5");
    assert_eq!(queue_at("python/left_over.py", 3), "4 5 2 6 7");
}

#[test]
fn an_item_that_changes_while_it_waits_keeps_its_place_and_its_depth() {
    assert_eq!(queue_at("java/Reused.java", 1), "3 3");
    assert_eq!(queue_at("java/Reused.java", 2), "7 7 7");
    let ending = [t!(Lang::En, "run-queued", count = 2), t!(Lang::En, "run-changed", count = 1)].join(" ");
    assert!(sentence_at("java/Reused.java", 2).ends_with(&ending));
    assert_eq!(watched("java/Reused.java").pops().map(|(_, depth)| depth).collect_vec(), [0, 1, 1, 2, 2]);
}

#[test]
fn a_sentinel_is_no_state_but_is_counted() {
    for program in ["python/sentinel.py", "python/sentinel_pair.py"] {
        assert_eq!(queue_at(program, 1), "(1, 0) (0, 1)", "{program}");
        assert_eq!(watched(program).waiting_after(1), 3, "{program}");
    }
}

#[test]
fn a_start_that_is_never_pushed_is_the_first_pop() {
    let watched = watched("python/unpushed_start.py");
    assert_eq!(watched.spelled_states().next().unwrap(), "0 0");
    assert_eq!(watched.pops().map(|(_, depth)| depth).max(), Some(5));
    assert!(Lang::En.found_in(&watched).contains(&t!(Lang::En, "run-start-added")));
}

#[test]
fn a_search_of_one_pop_keeps_its_pushes_and_their_whole_names() {
    for pane in [Pane::Queue, Pane::Visited] {
        let words = words_in(pane, &recorded_run("python/one_pop.py"), 1);
        for name in ["W", "M", "Willemstad on the Hollands Diep"] {
            assert!(words.contains(&name.to_owned()), "{name} in {words:?}");
        }
    }
}

#[test]
fn a_path_stands_for_its_last_state_however_long_it_is() {
    let watched = watched("python/paths.py");
    assert_eq!(watched.item(39), "route[-1]=39");
    assert_eq!(
        watched.states(StateOf::Item).flatten().map(Value::number).collect_vec(),
        (0..40).map(Some).collect_vec()
    );
}

#[test]
fn the_names_of_fields_stay_with_their_values() {
    assert_eq!(watched("python/dict_paths.py").item(1), "(x=1, y=0, d=2)");
}

#[test]
fn two_searches_that_die_at_once_are_not_one_with_longer_items() {
    let sites = "site 0 push-back 1 a\nsite 1 push-back 2 b\nsite 2 pop-front 3 a\nsite 3 pop-front 4 b\n";
    let searches = searched(&with_events(&format!("{sites}0 1 0 4\n1 2 2 4\n2 1 0 4\n3 2 2 4\n"), ""));
    assert_eq!(searches.watched().unwrap().queues().map(|(name, _)| name).collect_vec(), ["a", "b"]);
}

#[test]
fn a_pop_of_what_was_never_pushed_is_told_at_that_pop() {
    let scenario = with_events(&format!("{GRID_SITES}0 1 0\n1 1 0\n3 1 1\n1 1 1\n3 1 2\n1 1 7\n3 1 8\n1 1 8\n"), "");
    let searches = searched(&scenario);
    assert!(!searches.watched().unwrap().is_exact());
    let doubt = en!("run-doubt", first = ANY, last = ANY, name = ANY);
    let is_told = |pop: u32| mentions(&Story::at(Lang::En, &scenario, &searches, pop.into()).headline, &doubt);
    assert_eq!([1, 2, 3, 4].map(is_told), [false, true, true, true]);
}

/// The waiting states at each pop from 1 on, in a run that has these events after [`GRID_SITES`].
fn queues_of(events: &str) -> Vec<String> {
    let searches = searched(&with_events(&format!("{GRID_SITES}{events}"), ""));
    let recording = searches.own();
    let state = |id| Lang::En.state(recording.axes(), recording.entry(id).state);
    (1..=recording.pops()).map(|pop| recording.at(pop).queue().map(state).join(" ")).collect()
}

#[test]
fn a_start_that_is_never_popped_does_not_wait_in_the_next_search() {
    assert_eq!(queues_of("0 1 9\n0 2 0\n1 2 0\n3 2 1\n1 2 1\n"), ["1", ""]);
}

#[test]
fn a_loop_that_only_empties_the_queue_makes_no_pops() {
    let search = "0 1 0\n1 1 0\n3 1 1\n3 1 2\n3 1 3\n1 1 1\n";
    assert_eq!(queues_of(&format!("site 4 pop-front 9 q\n{search}4 1 2\n4 1 3\n{search}")), ["1 2 3", "2 3"].repeat(2));
}

#[test]
fn an_array_that_starts_over_forgets_what_was_left_in_it() {
    let events = "site 4 pop-next 2 q\n0 1 0\n4 1 0\n3 1 1\n3 1 2\n4 1 1\n0 1 2\n4 1 2\n3 1 5\n";
    assert_eq!(queues_of(events), ["1 2", "2", "5"]);
}

#[test]
fn a_real_state_that_goes_round_is_no_sentinel() {
    assert_eq!(queues_of("0 1 5\n0 1 6\n1 1 5\n1 1 6\n3 1 6\n1 1 6\n"), ["6", "6", ""]);
}

#[test]
fn items_of_several_lengths_are_shown_whole() {
    assert_eq!(queues_of("0 1 0\n1 1 0\n3 1 1\n3 1 1 'a\n3 1 1 'a 'b\n"), ["(1, []) (1, [a]) (1, [a b])"]);
}

#[test]
fn searches_in_a_container_that_is_made_anew_at_its_old_address_are_of_one_queue() {
    let search = |object| format!("0 {object} 0\n1 {object} 0\n3 {object} 1\n1 {object} 1\n");
    assert_eq!(queues_of(&[1, 2, 1].map(search).concat()).len(), 6);
}

#[test]
fn a_pop_that_passes_other_items_is_told() {
    let searches = searched(&with_events(&format!("{GRID_SITES}0 1 0\n1 1 0\n3 1 1\n3 1 2\n1 1 2\n"), ""));
    assert!(!searches.watched().unwrap().is_exact());
}
