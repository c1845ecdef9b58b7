//! The values, the board and the output that are drawn.

use ecolor::Color32;
use itertools::Itertools as _;

use super::{shapes_in, with_events, words_in};
use crate::picture::{Pane, Shape, Theme};
use crate::program::infer::values::Origin;
use crate::puzzle::{Look, Paint};
use crate::testing::{recorded_run, searched};
use crate::text::{Lang, t};

/// What a line of `len` cells holds at `pop`, with `?` where that is not known.
fn line_at(program: &str, pop: u32, len: i64) -> String {
    let searches = searched(&recorded_run(program));
    let visited = searches.watched().unwrap().visited_at(pop).unwrap();
    (0..len).map(|cell| visited.at(&[cell]).map_or("?".to_owned(), |content| content.value)).join(" ")
}

/// How many cells have this colour in the first grid among `shapes`.
fn cells_in_first_grid(shapes: Vec<Shape>, color: Color32) -> Option<usize> {
    shapes.into_iter().find_map(|shape| match shape {
        Shape::Image(grid) => Some(grid.pixels.iter().filter(|&&pixel| pixel == color).count()),
        _ => None,
    })
}

#[test]
fn a_cell_holds_the_value_of_the_program_and_what_it_was_filled_with() {
    assert_eq!(line_at("cpp/in_degree.cpp", 0, 5), "0 0 1 1 2");
    assert_eq!(line_at("cpp/in_degree.cpp", 2, 5), "0 0 0 0 1");
    assert_eq!(line_at("cpp/unseen.cpp", 2, 8), "99 0 10 10 99 99 20 20");
    assert_eq!(line_at("java/Unseen.java", 3, 8), "-1 0 1 1 2 -1 2 2");
    let words = words_in(Pane::Visited, &recorded_run("cpp/unseen.cpp"), 2);
    assert_eq!(words.iter().filter(|word| ["99", "20"].contains(&word.as_str())).count(), 5);
}

#[test]
fn a_write_that_replaces_a_value_is_seen_to_and_its_tip_is_no_assignment() {
    let searches = searched(&recorded_run("cpp/in_degree.cpp"));
    let origin = |pop| searches.watched().unwrap().visited_at(pop).unwrap().at(&[4]).unwrap().origin;
    assert_eq!(origin(1), Origin::Earlier);
    assert_eq!(origin(2), Origin::Now { replaced: Some("2".into()) });
    let tip = Lang::En.cell_and_state(&searches.own().at(2), searches.watched(), 4);
    assert_eq!(tip, [t!(Lang::En, "cell-replaced", cell = "needs[4]", value = 1, old = 2)]);
}

#[test]
fn flags_show_depths_that_are_said_to_be_ours() {
    let says = |program, words: &str| {
        words_in(Pane::Visited, &recorded_run(program), 3).iter().any(|text| text.contains(words))
    };
    assert!(says("python/sentinel.py", "bfscope's depth"));
    assert!(says("python/removed.py", "bfscope's depth"));
    assert!(says("python/row_alias.py", "what dist holds"));
    assert!(!says("python/row_alias.py", "bfscope's depth"));
}

#[test]
fn a_map_shows_its_values() {
    assert!(words_in(Pane::Visited, &recorded_run("python/dict_paths.py"), 1).contains(&"(1, 0): 2".to_owned()));
}

#[test]
fn both_halves_of_visited_are_shown_and_so_is_the_search_from_the_other_end() {
    for (program, other) in [("python/two_halves.py", "even[6]"), ("python/two_ends.py", "behind[9]")] {
        assert!(words_in(Pane::Visited, &recorded_run(program), 2).contains(&other.to_owned()), "{program}");
    }
}

#[test]
fn the_board_is_drawn_as_it_is_now() {
    let shows_grass =
        |pop| words_in(Pane::Board, &recorded_run("python/grazing.py"), pop).iter().filter(|word| *word == "3").count();
    // One 3 is the number of a column.
    assert_eq!(shows_grass(4), shows_grass(5) + 1);
    assert!(searched(&recorded_run("python/sentinel.py")).watched().unwrap().board_at(5).is_none());
}

#[test]
fn a_new_board_is_drawn_from_the_pop_that_reads_it() {
    for program in ["python/recoloured.py", "java/Recoloured.java", "java/Rows.java", "cpp/recoloured.cpp"] {
        let run = recorded_run(program);
        let greens = |pop| words_in(Pane::Board, &run, pop).iter().filter(|word| *word == "G").count();
        assert_eq!([greens(0), greens(16), greens(17), greens(32)], [5, 5, 0, 0], "{program}");
    }
}

#[test]
fn a_new_wall_is_on_the_board_in_visited_and_on_the_cards() {
    let run = recorded_run("python/new_wall.py");
    let wall = Theme::LIGHT.color(Look::WALL.paint);
    let walls_in_first_grid = |pane, pop| cells_in_first_grid(shapes_in(pane, &run, pop), wall);
    for pane in [Pane::Board, Pane::Visited, Pane::Queue] {
        assert_eq!(walls_in_first_grid(pane, 1), Some(2), "{pane:?}");
        assert_eq!(walls_in_first_grid(pane, 11), Some(3), "{pane:?}");
    }
}

#[test]
fn a_spare_row_in_visited_does_not_move_the_board() {
    let searches = searched(&recorded_run("python/spare_row.py"));
    let grid = &searches.own().world().map().unwrap().grid;
    assert_eq!(grid.rows(), 4);
    assert_eq!(grid.cols(), 5);
}

#[test]
fn the_floor_of_the_popped_state_is_drawn() {
    let words = words_in(Pane::Board, &recorded_run("python/floors.py"), 1);
    assert!(words.contains(&t!(Lang::En, "floor-name", floor = 1)), "{words:?}");
}

#[test]
fn a_board_too_large_for_its_symbols_still_shows_their_outline() {
    let rows = (0..100).map(|row| if row < 10 { "b".repeat(100) } else { "a".repeat(100) });
    let input = format!("100 100\n{}\n", rows.format("\n"));
    let events = "site 1 push-back 1 q\nsite 2 pop-front 2 q\nsite 3 push-back 3 q\n\
        1 1 5 5\n2 1 5 5\n3 1 20 20\n3 1 3 3\n2 1 20 20\n2 1 3 3\n";
    let grey = Theme::LIGHT.color(Paint::Shade);
    let shapes = shapes_in(Pane::Board, &with_events(events, &input), 1);
    assert_eq!(cells_in_first_grid(shapes, grey), Some(1000));
}

#[test]
fn a_state_that_is_queued_again_after_visited_is_made_anew_is_no_repeat() {
    let searches = searched(&recorded_run("python/keys_found.py"));
    let watched = searches.watched().unwrap();
    assert_eq!(watched.visited(), Some("v"));
    assert_eq!(watched.observations(), []);
}

#[test]
fn the_board_says_whose_it_is() {
    for (program, pop, caption) in [
        ("python/sentinel.py", 3, t!(Lang::En, "run-board-input")),
        ("python/grazing.py", 3, t!(Lang::En, "run-board-written", name = "field")),
        ("python/recoloured.py", 20, t!(Lang::En, "run-board-read", name = "board", pop = 17)),
    ] {
        let words = words_in(Pane::Board, &recorded_run(program), pop);
        assert!(words.contains(&caption), "{program}: {words:?}");
    }
}

#[test]
fn sliding_tiles_are_not_said_to_be_as_in_the_input() {
    let words = words_in(Pane::Board, &recorded_run("cpp/tiles.cpp"), 3);
    assert!(words.contains(&"8".to_owned()), "{words:?}");
    assert!(!words.contains(&t!(Lang::En, "run-board-input")));
}

#[test]
fn a_cell_whose_cost_is_lowered_stands_for_the_entry_that_lowered_it() {
    let searches = searched(&recorded_run("python/lowered_cost.py"));
    let depth_at = |pop| searches.own().entry(searches.own().at(pop).entry_of(1).unwrap()).depth;
    assert_eq!([depth_at(1), depth_at(2), depth_at(5)], [10, 3, 3]);
}

#[test]
fn the_output_is_what_has_been_printed_so_far() {
    for (program, pop, output) in [
        ("python/grazing.py", 3, ""),
        ("python/grazing.py", 5, "ate 3\n"),
        ("java/Unseen.java", 2, "1\n2\n"),
        ("cpp/unseen.cpp", 2, "1\n3\n"),
        ("cpp/in_degree.cpp", 3, "1 2 3 "),
    ] {
        assert_eq!(searched(&recorded_run(program)).watched().unwrap().output_at(pop), Some(output), "{program}");
    }
}

#[test]
fn a_run_of_version_3_shows_only_what_it_holds() {
    let scenario = recorded_run("python/maze.py");
    let searches = searched(&scenario);
    let watched = searches.watched().unwrap();
    assert!(!watched.run.events.are_checked());
    let value = |cell: [i64; 2]| watched.visited_at(1).unwrap().at(&cell).map(|content| content.value);
    assert_eq!([value([0, 0]), value([1, 0]), value([4, 5])], [Some("1".into()), Some("2".into()), None]);
    assert!(words_in(Pane::Code, &scenario, 1).contains(&t!(Lang::En, "output-at-exit")));
}

#[test]
fn a_mark_in_shared_rows_is_found_in_every_row() {
    let searches = searched(&crate::scenario::bundled::named("watch-shared-rows").unwrap().scenario);
    assert!(searches.watched().unwrap().run.events.are_checked());
    assert_eq!(searches.own().at(1).marked_count(), Some(10));
}
