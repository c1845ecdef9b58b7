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
    for (kind, mistake) in
        released_puzzles().flat_map(|kind| known_mistakes(kind).into_iter().map(move |each| (kind, each)))
    {
        let name = format!("{} {}", kind.name(), mistake.flags(kind.schema()));
        let board = hunted(kind, &mistake, Hunt::USUAL_TRIES).0.expect(&name);
        let breaks = |board: &Board| answer_of(board, &mistake) != answer_of(board, &Settings::plain(kind.schema()));
        let breaks = |board: &Board| Scope::of(kind).allows(board) && breaks(board);
        assert!(breaks(&board) && (board.grid.area() <= 49 || kind == kind_named("marbles")), "{name}");

        let Some(wall) = board.format().wall() else { continue };
        let rows = (0..board.rows()).filter_map(|row| board.without(&(0..0), &(row..row + 1), &(0..0)));
        let cols = (0..board.grid.cols()).filter_map(|col| board.without(&(0..0), &(0..0), &(col..col + 1)));
        let walls = board.grid.find(wall.byte).map(|cell| {
            let mut smaller = board.clone();
            smaller.erase(cell);
            smaller
        });
        assert_eq!(rows.chain(cols).chain(walls).find(breaks), None, "{name}");
    }
}

#[test]
fn a_harmless_change_ends_with_the_number_of_boards_tried() {
    let mut settings = Settings::plain(kind_named("log").schema());
    settings.set_variations(kind_named("log").schema(), &["drain"]).unwrap();
    assert_eq!(hunted(kind_named("log"), &settings, 300), (None, 300));
}
