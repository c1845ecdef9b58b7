//! Inference on recorded runs, so that no compiler is needed.

mod batches;
mod boards;
mod contents;
mod garbled;
mod graphs;
mod judging;
mod queues;
mod saving;
mod truth;

use std::sync::Arc;

use emath::{Pos2, Rect, vec2};
use itertools::Itertools as _;

use super::observe::{Observation, Seen};
use super::watched::{Summary, Watched};
use crate::picture::{Canvas, Pane, Scene, Shape, Story, Style, Theme, TypeScale, ViewState};
use crate::program::events::{Events, Overrides, Run};
use crate::puzzle::{Kind, Role};
use crate::scenario::{Scenario, Subject, bundled};
use crate::search::{Mark, Recording};
use crate::study::{Mistake, Searches};
use crate::testing::{recorded_run, searched};
use crate::text::Lang;

/// The columns of each line of `expected.txt`.
fn expected() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("../../../../tests/programs/expected.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect())
}

fn run_of(scenario: &Scenario) -> Arc<Run> {
    Arc::clone(&scenario.program().unwrap().run)
}

fn watched(program: &str) -> Watched {
    Watched::new(run_of(&recorded_run(program)), &Overrides::default())
}

/// As if the user had named the puzzle.
fn judged_as(puzzle: &str, mut scenario: Scenario) -> Searches {
    let overrides = Overrides { puzzle: Kind::named(puzzle), ..Overrides::default() };
    scenario.subject = Subject::Run(scenario.program().unwrap().clone().with(overrides));
    searched(&scenario)
}

fn with_events(events: &str, input: &str) -> Scenario {
    let events = Events::parse(events).unwrap();
    let like = run_of(&bundled::PROGRAMS.lessons()[0].scenario);
    Scenario::of_run(Arc::new(Run { events, input: input.to_owned(), ..Run::clone(&like) }))
}

/// What one pane draws at `pop`.
fn shapes_in(pane: Pane, scenario: &Scenario, pop: u32) -> Vec<Shape> {
    let searches = searched(scenario);
    let mut canvas = Canvas::new(Style { theme: Theme::LIGHT, lang: Lang::En, size: TypeScale::DESK }, None);
    let scene = Scene {
        scenario,
        searches: Some(&searches),
        cursor: pop.into(),
        show: &ViewState::of(scenario),
        story: &Story::default(),
        only: Some(pane),
        has_code: true,
    };
    scene.draw_page(&mut canvas, Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
    canvas.shapes
}

fn words_in(pane: Pane, scenario: &Scenario, pop: u32) -> Vec<String> {
    shapes_in(pane, scenario, pop)
        .into_iter()
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None })
        .collect()
}

/// A search as `expected.txt` has it.
fn spelled_search(summary: &Summary) -> String {
    let shape = summary.shape.as_ref().map_or("null".to_owned(), |shape| format!("[{}]", shape.iter().join(",")));
    format!("{} {} {shape}", summary.pops, summary.visited.as_deref().unwrap_or("null"))
}

/// An observation as `expected.txt` has it.
fn spelled_observation(observation: &Observation) -> String {
    format!("{} {} {}", Mistake::of_seen(&observation.seen).name(), observation.line, observation.pop)
}

/// What each subscript of visited is on the board, in the program's order.
fn roles(recording: &Recording) -> String {
    let name = |axis: usize| match recording.projection().axes().fields()[axis].role {
        Role::Row(_) => "row",
        Role::Col(_) => "col",
        Role::Floor => "floor",
        _ => "_",
    };
    recording.projection().subscript_axes().into_iter().map(name).join(" ")
}

#[test]
fn each_idiom_gives_its_searches_its_observations_and_its_axes() {
    for columns in expected() {
        let mut watched = watched(columns[0]);
        let summaries = watched.summaries();
        let searches = summaries.iter().map(spelled_search).join("; ");
        let observations = summaries.iter().flat_map(|summary| &summary.observations);
        let listed = observations.filter(|observation| !matches!(observation.seen, Seen::Requeued(_)));
        let observations = listed.map(spelled_observation).join("; ");
        let roles = roles(&watched.take_recording(None));
        assert_eq!([searches, observations, roles], columns[2..], "{}", columns[0]);
    }
}

#[test]
fn a_right_maze_program_shows_the_same_queue_and_marks_as_our_search_at_every_pop() {
    for program in ["python/maze.py", "python/head_index.py", "java/TwoQueues.java", "cpp/packed.cpp"] {
        let searches = judged_as("maze", recorded_run(program));
        let [ours, theirs] = searches.recordings() else { panic!("{program} was not recognised") };
        assert_eq!(searches.checked().unwrap().first_error, None, "{program}");
        // Ours stops at the goal, and does not queue its neighbours.
        for pop in 0..ours.pops().min(theirs.pops()) {
            let seen = |recording: &Recording| {
                let moment = recording.at(pop);
                let queue = moment.queue().map(|id| (recording.coords(moment.state_of(id)), recording.entry(id).depth));
                (queue.collect_vec(), (0..recording.axes().id_count()).map(|cell| moment.mark(cell)).collect_vec())
            };
            assert_eq!(seen(ours), seen(theirs), "{program} at pop {pop}");
        }
    }
}

#[test]
fn a_named_puzzle_gives_the_first_real_error() {
    let first_error = |program| judged_as("maze", recorded_run(program)).first_error_at();
    assert_eq!(first_error("python/wrong_end.py"), Some(3.into()));
    // These two are wasteful, and right.
    assert_eq!(first_error("python/marked_late.py"), None);
    assert_eq!(first_error("python/start_unmarked.py"), None);
}

#[test]
fn each_test_case_starts_from_an_empty_queue_and_its_own_marks_and_board() {
    let recording = watched("cpp/cases.cpp").take_recording(None);
    let observed = recording.observed().unwrap();
    assert_eq!(observed.spans.iter().map(|span| span.pops_before).collect_vec(), [0, 5, 9]);
    let counts = [5, 9, 17].map(|pop| (recording.queue_len_after(pop), recording.at(pop).marked_count().unwrap()));
    assert_eq!(counts, [(0, 5), (0, 9), (0, 8)]);
    assert_eq!(recording.parent(recording.popped(6).id), None);
    assert_ne!(recording.at(9).map().unwrap().grid, recording.at(10).map().unwrap().grid);
}

#[test]
fn what_a_search_leaves_in_its_queue_is_not_shown_in_the_next() {
    let events = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 q\n\
                  0 1 0\n1 1 0\n2 1 1\n2 1 2\n2 1 3\n1 1 1\n\
                  0 2 2\n1 2 2\n2 2 7\n1 2 7\n";
    let searches = searched(&with_events(events, ""));
    let recording = searches.own();
    let queue =
        |pop| recording.at(pop).queue().map(|id| recording.coords(recording.entry(id).state).0[0]).collect_vec();
    assert_eq!([0, 1, 2, 3, 4].map(queue), [vec![0], vec![1, 2, 3], vec![2, 3], vec![7], vec![]]);
}

#[test]
fn a_level_that_is_poured_into_the_queue_keeps_its_parents() {
    let sites = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 next\nsite 3 push-back 4 q\n\
                 site 4 pop-back 4 next\n";
    let copied = "0 1 0\n1 1 0\n2 2 1\n2 2 2\n3 1 1\n3 1 2\n1 1 1\n2 3 3\n2 3 4\n1 1 2\n3 1 3\n3 1 4\n1 1 3\n1 1 4\n";
    let moved = "0 1 0\n1 1 0\n2 2 1\n2 2 2\n4 2 2\n3 1 2\n4 2 1\n3 1 1\n1 1 2\n1 1 1\n\
                 2 2 3\n2 2 4\n4 2 4\n3 1 4\n4 2 3\n3 1 3\n1 1 4\n1 1 3\n";
    for events in [copied, moved] {
        let searches = searched(&with_events(&format!("{sites}{events}"), ""));
        let recording = searches.own();
        let depths = (1..=recording.pops()).map(|pop| recording.popped(pop).depth).collect_vec();
        assert_eq!(depths, [0, 1, 1, 2, 2]);
        assert_eq!(recording.coords(recording.parent(recording.popped(5).id).unwrap().state).0[..], [1]);
    }
}

const GRID_SITES: &str = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 write 3 seen\nsite 3 push-back 4 q\n";

/// The events of a search that goes through `cells` one after the other, with a new `seen` of these extents.
fn walk(extents: &str, cells: &[&str]) -> String {
    let steps = cells.iter().tuple_windows().map(|(from, to)| format!("1 1 {from}\n2 2 {to} 1\n3 1 {to}\n")).join("");
    format!("array 2 0 {extents}\n2 2 {0} 1\n0 1 {0}\n{steps}1 1 {1}\n", cells[0], cells[cells.len() - 1])
}

#[test]
fn a_pop_that_comes_after_the_pushes_of_its_neighbours_is_still_their_parent() {
    let search = "0 1 0\n4 1 1\n3 1 2\n1 1 0\n3 1 3\n1 1 1\n3 1 4\n1 1 2\n1 1 3\n1 1 4\n";
    let searches = searched(&with_events(&format!("{GRID_SITES}site 4 push-back 3 q\n{search}{search}"), ""));
    let recording = searches.own();
    let parent = |pop| recording.parent(recording.popped(pop).id).map(|entry| recording.coords(entry.state).0[0]);
    assert_eq!((1..=10).map(parent).collect_vec(), [None, Some(0), Some(0), Some(1), Some(2)].repeat(2));
}

#[test]
fn a_corridor_is_recognised_though_its_depths_only_count_the_pops() {
    assert_eq!(
        verdict("maze", answering(&walk("2 3", &["0 0", "0 1", "0 2", "1 2"]), "2 3\n111\n001\n", "4")),
        Some(None)
    );
}

#[test]
fn an_array_keeps_its_shape_when_only_its_marks_tell_the_cells() {
    let steps = [(5, "0 1 1", 11), (11, "1 2 1", 121), (121, "1 2 2", 122), (122, "1 0 2", 102)];
    let steps = steps.map(|(from, cell, to)| format!("1 1 {from}\n2 2 {cell} 1\n3 1 {to}\n")).join("");
    let searches = searched(&with_events(&format!("{GRID_SITES}array 2 0 2 3 3\n2 2 0 0 0 1\n0 1 5\n{steps}"), ""));
    assert_eq!(searches.own().axes().spelled(&searches.own().coords(searches.own().popped(3).state)), "(1, 2, 1)");
}

#[test]
fn a_queue_is_shown_before_a_stack_and_without_the_marks_of_a_later_loop() {
    let stack = "site 4 push-back 7 s\nsite 5 pop-back 8 s\nsite 6 push-back 9 s\n\
                 4 3 5\n5 3 5\n2 2 6 1\n6 3 6\n5 3 6\n2 2 7 1\n6 3 7\n5 3 7\n2 2 8 1\n6 3 8\n5 3 8\n";
    let searches = searched(&with_events(&format!("{GRID_SITES}{}{stack}", walk("9", &["0", "1", "2"])), ""));
    let (name, _) = searches.watched().unwrap().queue();
    assert_eq!(name, "q");
    assert_eq!(searches.own().at(3).marked_count(), Some(3));
}

/// A run that has these `events`, and prints `answer`.
fn answering(events: &str, input: &str, answer: &str) -> Scenario {
    let like = run_of(&with_events(&format!("{GRID_SITES}{events}"), input));
    Scenario::of_run(Arc::new(Run { output: answer.into(), ..Run::clone(&like) }))
}

/// The pop of the first error, if there is a verdict.
fn verdict(puzzle: &str, scenario: Scenario) -> Option<Option<u32>> {
    judged_as(puzzle, scenario).checked().map(|checked| checked.first_error.as_ref().map(|error| error.pop))
}

#[test]
fn a_program_that_has_its_answer_may_stop() {
    let row = "4 2\n1 0 0 0\n-1 -1 -1 -1\n";
    let early = walk("2 4", &["0 0", "0 1", "0 2"]) + "2 2 0 3 1\n3 1 0 3\n";
    assert_eq!(verdict("tomatoes", answering(&early, row, "3")), Some(None));
    assert_eq!(verdict("tomatoes", answering(&early, row, "2")), Some(Some(4)));
}

#[test]
fn a_search_is_found_below_thousands_of_other_sites() {
    let others = (10..5000).map(|site| format!("site {site} push-back 9 edges\n{site} 9 {site}\n")).join("");
    assert_eq!(searched(&with_events(&format!("{others}{GRID_SITES}{}", walk("9", &["0", "1", "2"])), "")).pops(), 3);
}

#[test]
fn an_axis_is_missed_only_for_a_field_that_is_tested_and_that_visited_does_not_keep() {
    let asks = |value: fn(u32) -> u32, condition: &str| {
        let step = |at| format!("1 1 0 {} {}\n2 2 0 {at} {}\n3 1 0 {at} {}\n", at - 1, 3 * at, value(at), 3 * at + 3);
        let sites = GRID_SITES.replace("pop-front 2 q", "pop-front 2 q r c paid");
        let events = format!("{sites}array 2 0 1 9\n2 2 0 0 {}\n0 1 0 0 3\n{}", value(0), (1..6).map(step).format(""));
        let source = format!("while q:\n r, c, paid = q.popleft()\n if {condition}:\n  q.append(paid)\n");
        let run = Run { source, ..Run::clone(&run_of(&with_events(&events, ""))) };
        !Watched::new(Arc::new(run), &Overrides::default()).observations().is_empty()
    };
    assert!(asks(|_| 1, "(r > 0) and paid < 20"));
    assert!(!asks(|_| 1, "r > 0"));
    assert!(!asks(|at| 3 * at + 3, "paid < 20"));
}

#[test]
fn a_negative_subscript_after_the_loop_is_not_blamed_on_its_last_pop() {
    let source = "q = deque([(0, 0)])\nwhile q:\n    r, c = q.popleft()\n\n    seen[r - 1][c]\nprint(seen[a][b])\n";
    let observed = |line: u32| {
        let sites = GRID_SITES.replace("pop-front 2", "pop-front 3") + &format!("site 4 negative {line} seen\n");
        let like = run_of(&with_events(&format!("{sites}{}4 2 -1 1\n", walk("2 2", &["0 0", "0 1"])), ""));
        let run = Run { source: source.to_owned(), ..Run::clone(&like) };
        Watched::new(Arc::new(run), &Overrides::default()).observations().iter().map(|seen| seen.pop).collect_vec()
    };
    assert_eq!(observed(5), [2]);
    assert_eq!(observed(6), [0_u32; 0]);
}

#[test]
fn costs_too_large_to_keep_give_way_to_a_count_of_the_pushes() {
    let depths = |cost: u64| {
        let steps = (0..24).map(|at| format!("1 1 {} {at}\n2 1 {} {}\n", at * cost, (at + 1) * cost, at + 1)).join("");
        let sites = "site 0 push-heap 1 h\nsite 1 pop-heap 2 h\nsite 2 push-heap 3 h\n";
        let marks = steps.lines().map(|line| match line.strip_prefix("2 1 ") {
            Some(item) => format!("3 2 {}\n{line}\n", item.split(' ').rev().join(" ")),
            None => format!("{line}\n"),
        });
        let events = format!("{sites}site 3 write 3 dist\n0 1 0 0\n{}", marks.format(""));
        let watched = Watched::new(run_of(&with_events(&events, "")), &Overrides::default());
        watched.pops().map(|(_, depth)| u64::from(depth)).collect_vec()
    };
    assert_eq!(depths(7), (0..24).map(|at| 7 * at).collect_vec());
    assert_eq!(depths(100_000_000), (0..24).collect_vec());
}

#[test]
fn an_unmarked_start_takes_a_subscript_that_its_item_lacks_from_its_own_search() {
    let search = |layer: u32| {
        let steps = (1..4).map(|at| format!("1 {layer}0 {}\n2 2 {at} {layer} 1\n3 {layer}0 {at}\n", at - 1)).join("");
        format!("0 {layer}0 0\n{steps}1 {layer}0 3\n")
    };
    let searches = searched(&with_events(&format!("{GRID_SITES}array 2 0 4 9\n{}{}", search(5), search(8)), ""));
    let recording = searches.own();
    let axes = recording.axes();
    assert_eq!([1, 5].map(|pop| axes.spelled(&recording.coords(recording.popped(pop).state))), ["(0, 5)", "(0, 8)"]);
}

#[test]
fn a_mark_in_shared_rows_shows_in_every_row() {
    let recording = watched("python/shared_rows.py").take_recording(None);
    let column = (0..5).map(|row| recording.at(0).mark(row * 6)).collect_vec();
    assert_eq!(column, [Mark::Waiting(0), Mark::Stray(0), Mark::Stray(0), Mark::Stray(0), Mark::Stray(0)].map(Some));
}

#[test]
fn the_notes_of_the_bundled_runs_stand_where_their_observations_are() {
    let seen = bundled::PROGRAMS.lessons().iter().map(|bundled| {
        let scenario = bundled.scenario.clone();
        let searches = searched(&scenario);
        let first = &searches.watched().unwrap().observations()[0];
        assert!(scenario.bookmarks.iter().any(|note| note.cursor.pop == first.pop), "{}", bundled.name());
        assert_eq!(scenario.bookmarks.last().unwrap().cursor.pop, searches.pops(), "{}", bundled.name());
        Mistake::of_seen(&first.seen).name()
    });
    assert_eq!(seen.collect_vec(), ["start-unmarked", "shared-rows", "negative-index", "slow-list"]);
}
