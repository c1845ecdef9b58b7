//! A hunt finds a small board for each known mistake.

use crate::puzzle::{Board, Kind};
use crate::search::Settings;
use crate::study::answer_of;
use crate::study::hunt::{Hunt, Progress, Scope, known_mistakes};
use crate::testing::{kind_named, released_puzzles};

fn hunted(kind: Kind, settings: &Settings, tries: u32) -> (Option<Board>, u32) {
    let mut hunt = Hunt::new(kind, settings, Scope::of(kind), 1, tries);
    loop {
        match hunt.step() {
            Progress::Found(board) => return (Some(board), hunt.tried()),
            Progress::NothingFound => return (None, hunt.tried()),
            Progress::Seeking | Progress::Shrinking => {}
        }
    }
}

#[test]
fn every_known_mistake_is_broken_by_a_small_board_from_which_nothing_can_go() {
    for kind in released_puzzles() {
        for mistake in known_mistakes(kind) {
            let name = format!("{} {}", kind.name(), mistake.flags(kind.schema()));
            let (found, _) = hunted(kind, &mistake, Hunt::USUAL_TRIES);
            let board = found.expect(&name);
            assert!(exposes(&board, &mistake), "{name}");
            if kind != kind_named("marbles") {
                assert!(board.grid.area() <= 49, "{name}");
            }
            assert_eq!(one_cut_smaller(&board).into_iter().find(|smaller| exposes(smaller, &mistake)), None, "{name}");
        }
    }
}

/// Whether a judge could give `board`, and the mistake gives a wrong answer on it.
fn exposes(board: &Board, mistake: &Settings) -> bool {
    let plain = Settings::plain(board.kind.schema());
    Scope::of(board.kind).allows(board) && answer_of(board, mistake) != answer_of(board, &plain)
}

/// `board` without one row, one column or one wall. Empty for a puzzle that has no walls.
fn one_cut_smaller(board: &Board) -> Vec<Board> {
    let Some(wall) = board.format().wall() else { return Vec::new() };
    let rows = (0..board.rows()).filter_map(|row| board.without(&(0..0), &(row..row + 1), &(0..0)));
    let cols = (0..board.grid.cols()).filter_map(|col| board.without(&(0..0), &(0..0), &(col..col + 1)));
    let walls = board.grid.find(wall.byte).map(|cell| {
        let mut smaller = board.clone();
        smaller.erase(cell);
        smaller
    });
    rows.chain(cols).chain(walls).collect()
}

#[test]
fn a_harmless_change_ends_with_the_number_of_boards_tried() {
    let mut settings = Settings::plain(kind_named("log").schema());
    settings.set_variations(kind_named("log").schema(), &["drain"]).unwrap();
    assert_eq!(hunted(kind_named("log"), &settings, 300), (None, 300));
}
