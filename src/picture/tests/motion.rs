//! A pop in motion.

use emath::Rect;
use itertools::Itertools as _;

use super::{DESK, PAGE, page, texts};
use crate::picture::canvas::{Canvas, Pane, Shape};
use crate::picture::motion::{Beat, Motion};
use crate::picture::pane::ViewState;
use crate::picture::scene::Scene;
use crate::picture::story::Story;
use crate::scenario::{Scenario, bundled};
use crate::search::Cursor;
use crate::study::Searches;
use crate::testing::{boards, recorded_run, scenario, searched, settings};

/// The panes at the end of `pop`, or `share` of the way there.
fn drawn_at(scenario: &Scenario, searches: &Searches, pop: u32, share: Option<f32>) -> Canvas {
    let motion = share.map(|share| Motion { share, ..Motion::between((pop - 1).into(), pop.into()) });
    let show = &ViewState { motion, ..ViewState::of(scenario) };
    let story = &Story::default();
    let cursor = Cursor::from(pop);
    let scene = Scene { scenario, searches: Some(searches), cursor, show, story, only: None, has_code: false };
    let mut canvas = Canvas::new(DESK, None);
    scene.draw_bare(&mut canvas, page(PAGE.x, PAGE.y));
    canvas
}

fn beats_of(searches: &Searches, pop: u32) -> Vec<Beat> {
    let beats = Motion::between((pop - 1).into(), pop.into()).beats(searches.own());
    beats.iter().map(|playing| playing.beat).collect()
}

/// The state that is on its way between two panes.
fn traveller(canvas: &Canvas) -> Option<Rect> {
    canvas.shapes.iter().rev().find_map(|shape| match *shape {
        Shape::Rect { rect, fill, pen, .. } if fill == DESK.theme.waiting && pen.color == DESK.theme.queued => {
            Some(rect)
        }
        _ => None,
    })
}

#[test]
fn a_move_is_tried_and_then_is_refused_meets_a_mark_or_is_marked_and_queued() {
    use Beat::{Mark, Meet, Pop, Queue, Try};
    // From (0, 1), Up and Down leave the board, Left is the start, and Right is new.
    assert_eq!(beats_of(&searched(&scenario("1 3\n111", "maze", "")), 2), [Pop, Try, Try, Try, Meet, Try, Mark, Queue]);
    let late = Scenario { compare: false, ..scenario("1 3\n111", "maze", "mark-on-pop") };
    assert_eq!(beats_of(&searched(&late), 2), [Pop, Try, Try, Try, Meet, Try, Queue]);
}

#[test]
fn a_watched_run_plays_only_the_moves_that_are_known() {
    let searches = searched(&recorded_run("python/maze.py"));
    for pop in 1..=searches.pops() {
        let queued = searches.own().queued_by(pop).len();
        let travels = [Beat::Try, Beat::Mark, Beat::Queue].repeat(queued);
        assert_eq!(beats_of(&searches, pop), [&[Beat::Pop][..], &travels].concat(), "pop {pop}");
    }
}

#[test]
fn a_new_state_goes_from_the_board_to_its_cell_and_then_to_its_card() {
    let scenario = &bundled::named("log-first").unwrap().scenario;
    let searches = searched(scenario);
    let frames = (0..400_u16).map(|frame| drawn_at(scenario, &searches, 1, Some(f32::from(frame) / 400.0)));
    let panes_reached = frames.filter_map(|canvas| {
        let at = traveller(&canvas)?.center();
        let is_there = |pane: &Pane| canvas.stop_in(0, *pane).is_some_and(|stop| stop.center().distance(at) < 3.0);
        [Pane::Board, Pane::Visited, Pane::Queue].into_iter().find(is_there)
    });
    assert_eq!(panes_reached.dedup().collect_vec(), [Pane::Board, Pane::Visited, Pane::Queue]);
}

#[test]
fn on_every_puzzle_a_motion_ends_in_the_still_picture_and_never_shows_a_card_too_early() {
    let mut moved = 0;
    for (board, mut rng) in boards(29, 2) {
        let settings = settings(board.kind, &mut rng);
        let scenario = Scenario { compare: false, ..Scenario::of_search(board, settings) };
        let mut searches = Searches::new(&scenario).unwrap();
        searches.advance(4);
        for pop in 1..=searches.pops().min(3) {
            let still = drawn_at(&scenario, &searches, pop, None);
            assert!(drawn_at(&scenario, &searches, pop, Some(1.0)).shapes == still.shapes, "{scenario:?} {pop}");
            let words_at = |share| texts(&drawn_at(&scenario, &searches, pop, Some(share))).len();
            assert!((0..20_u8).all(|twentieth| words_at(f32::from(twentieth) / 20.0) > 0));

            let motion = Motion::between((pop - 1).into(), pop.into());
            let queued = motion.beats(searches.own()).iter().map(|playing| playing.moment().queued()).collect_vec();
            assert!(queued.is_sorted());
            assert_eq!(queued[0], searches.own().at(pop - 1).queued());
            moved += usize::from(drawn_at(&scenario, &searches, pop, Some(0.1)).shapes != still.shapes);
        }
    }
    assert!(moved > 40, "{moved}");
}
