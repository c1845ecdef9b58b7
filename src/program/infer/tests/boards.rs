//! Which board the states are laid on, and which of their values are its rows and its columns.

use itertools::Itertools as _;

use super::{GRID_SITES, roles, run_of, walk, with_events};
use crate::program::events::Overrides;
use crate::program::infer::watched::Watched;
use crate::puzzle::{Cell, Map};
use crate::testing::searched;

fn rows_of(map: &Map) -> Vec<String> {
    let byte_at = |row, col| char::from(map.grid.get(Cell::new(row, col)).unwrap());
    (0..map.rows() as i32).map(|row| (0..map.grid.cols() as i32).map(|col| byte_at(row, col)).collect()).collect()
}

#[test]
fn the_board_and_not_the_names_tells_rows_from_columns_and_the_user_may_swap_them() {
    // It walks along the top row of a square board, and counts from 1.
    let walk = (2..=4).map(|x| format!("1 1 {} 1\n2 2 {x} 1 1\n3 1 {x} 1\n", x - 1)).join("");
    let events = format!(
        "site 0 push-back 1 q\nsite 1 pop-front 2 q row col\nsite 2 write 3 seen row col\nsite 3 push-back 4 q\n\
         array 2 0 100 100\n0 1 1 1\n{walk}1 1 4 1\n"
    );
    let scenario = with_events(&events, "4\n....\nxxx.\nxxx.\nxxx.\n");
    let searches = searched(&scenario);
    assert_eq!(roles(searches.own()), "col row");
    assert_eq!(rows_of(searches.own().world().map().unwrap()), ["#####", "#....", "####.", "####.", "####."]);
    let mut swapped = Watched::new(run_of(&scenario), &Overrides { swaps_axes: true, ..Overrides::default() });
    assert_eq!(roles(&swapped.take_recording(None)), "row col");
}

#[test]
fn the_symbol_of_the_start_tells_rows_from_columns_where_the_walls_do_not() {
    let events = format!("{GRID_SITES}{}", walk("3 3", &["1 0", "2 0", "2 1", "2 2", "1 2", "0 2", "0 1"]));
    let axes = |board| roles(searched(&with_events(&events, board)).own());
    assert_eq!(axes("3\nxS.\n.x.\n...\n"), "col row");
    assert_eq!(axes("3\nx..\nSx.\n...\n"), "row col");
}

#[test]
fn a_board_may_be_an_argument_and_a_list_of_edges_is_none() {
    let events = format!("{GRID_SITES}{}", walk("2 3", &["0 0", "0 1", "0 2", "1 2"]));
    let rows = |input| {
        let recording = Watched::new(run_of(&with_events(&events, input)), &Overrides::default()).take_recording(None);
        recording.world().map().map(|map| rows_of(map).join(" "))
    };
    for board in ["7\n[[5,5,5], [2,2,5]]", r#"["ooo", "xxo"]"#, r#"[["o","o","o"],["x","x","o"]]"#] {
        assert_eq!(rows(board).as_deref(), Some("... ##."), "{board}");
    }
    assert_eq!(rows("[[0,1],[1,2],[2,3],[3,4]]"), None);
}

#[test]
fn each_test_case_is_drawn_at_its_own_size_under_its_own_declaration() {
    let events = format!("{GRID_SITES}{}{}", walk("2 2", &["0 0", "0 1", "1 1"]), walk("3 4", &["0 0", "1 0", "2 0"]));
    let searches = searched(&with_events(&events, "2\n2 2\nab\nxa\n3 4\nabbb\naxxx\naxxx\n"));
    let recording = searches.own();
    let observed = recording.observed().unwrap();
    let sizes = |pop| {
        let board = recording.at(pop).map().unwrap();
        ([board.rows(), board.grid.cols()], [0, 1].map(|axis| observed.extent_at(pop, axis).unwrap()))
    };
    assert_eq!(sizes(3), ([2, 2], [2, 2]));
    assert_eq!(sizes(4), ([3, 4], [3, 4]));
}
