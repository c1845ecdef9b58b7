//! What a note names is lit, and comparisons.

use ecolor::Color32;
use emath::Rect;
use itertools::Itertools as _;

use super::{DESK, page, texts};
use crate::picture::canvas::{Canvas, Pane, Shape, Style, TypeScale};
use crate::picture::controls::Controls;
use crate::picture::layout::Layout;
use crate::picture::pane::{ViewState, staging_at};
use crate::picture::scene::Scene;
use crate::picture::story::{Named, Namer, Story};
use crate::puzzle::Cell;
use crate::scenario::{Scenario, bundled};
use crate::search::Cursor;
use crate::study::Searches;
use crate::testing::{FIRST_LOG, en, scenario, searched};
use crate::text::Lang;

/// A slide of Present, once any question on it has been answered.
struct Slide {
    canvas: Canvas,
    layout: Layout,
    named: Vec<Named>,
}

impl Slide {
    fn of(scenario: &Scenario, searches: &Searches, cursor: Cursor, lang: Lang) -> Self {
        let passed = scenario.bookmarks.iter().filter(|bookmark| searches.settled(bookmark.cursor) <= cursor);
        let view = passed.clone().filter_map(|bookmark| bookmark.view).next_back().unwrap_or(scenario.view);
        let here = passed.clone().find(|bookmark| searches.settled(bookmark.cursor) == cursor);
        let answer = here.and_then(|bookmark| Story::of_own_question(lang, bookmark, true));
        let story = &answer.unwrap_or_else(|| Story::at(lang, scenario, searches, cursor));
        let staging = staging_at(scenario, searches, cursor, true);
        let only = staging.enlarged.map(Pane::from);
        let show = &ViewState { view, staging, is_presenting: true, ..ViewState::of(scenario) };

        let scene = Scene { scenario, searches: Some(searches), cursor, show, story, only, has_code: false };
        let style = Style { size: TypeScale::ROOM, lang, ..DESK };
        let layout = scene.layout(style, page(1264.0, 700.0), &Controls::default());
        let mut canvas = Canvas::new(style, None);
        scene.draw(&mut canvas, &layout, &Controls::default());
        let mentions = scene.namer(lang, searches.own()).mentions(&story.pointing_text());
        Self { canvas, layout, named: mentions.into_iter().map(|mention| mention.named).collect() }
    }

    fn at(name: &str, pop: u32) -> Self {
        let scenario = &bundled::named(name).unwrap().scenario;
        Self::of(scenario, &searched(scenario), pop.into(), Lang::En)
    }

    fn pane(&self, wanted: Pane, of_side: usize) -> Rect {
        self.layout.panes.iter().find(|&&(pane, side, _)| (pane, side) == (wanted, of_side)).unwrap().2
    }

    /// How many shapes in `room` are drawn with a pen of `color`.
    fn outlines(&self, room: Rect, color: Color32) -> usize {
        let is_there = |shape: &&Shape| match shape {
            Shape::Rect { rect, pen, .. } => pen.color == color && room.contains(rect.center()),
            Shape::Circle { centre, pen, .. } => pen.color == color && room.contains(*centre),
            Shape::Polygon { points, pen, .. } | Shape::Line { points, pen } => {
                pen.color == color && room.contains(points[0])
            }
            _ => false,
        };
        self.canvas.shapes.iter().filter(is_there).count()
    }

    fn words_in(&self, room: Rect) -> Vec<&str> {
        texts(&self.canvas).into_iter().filter(|text| room.contains(text.at)).map(|text| text.text.as_str()).collect()
    }
}

#[test]
fn a_name_is_known_by_its_spelling_in_either_language_and_other_brackets_are_plain_text() {
    let searches = searched(&scenario(FIRST_LOG, "log", ""));
    let recording = searches.own();
    let named = |lang, text: &str| {
        let mentions = Namer { pop: 0, recording, lang, staged: Vec::new() }.mentions(text);
        mentions.into_iter().map(|mention| (text[mention.range].to_owned(), mention.named)).collect_vec()
    };
    let turned = Named::State(recording.axes().id(&[1, 2, 1]).unwrap());
    let cell = Named::Cell(Cell::new(3, 0));
    assert_eq!(
        named(Lang::En, "From (3,0) to (1, 2) horizontal."),
        [("(3,0)".to_owned(), cell), ("(1, 2) horizontal".to_owned(), turned)]
    );
    assert_eq!(named(Lang::Ko, "(1, 2) 가로가 됩니다"), [("(1, 2) 가로".to_owned(), turned)]);
    for plain in ["pop() (row, col) (1) (1, 2", "(9, 9) (1, 2, 3, 4) (,) (99999999999999999999, 1)", "(-1, 2) *a* [1]"]
    {
        assert_eq!(named(Lang::En, plain), []);
    }
}

#[test]
fn whatever_a_note_of_the_course_names_is_lit_in_its_words_and_in_a_pane() {
    let mut lit = 0;
    for (lesson, lang) in itertools::iproduct!(bundled::COURSE.lessons(), Lang::ALL) {
        let scenario = &lesson.scenario;
        let searches = searched(scenario);
        let cursors = scenario.bookmarks.iter().map(|bookmark| searches.settled(bookmark.cursor));
        for cursor in cursors.chain([Cursor::default()]) {
            let slide = Slide::of(scenario, &searches, cursor, lang);
            let places = slide.named.iter().filter(|named| !matches!(named, Named::Piece(_))).collect_vec();
            let different = (0..places.len()).filter(|&index| !places[..index].contains(&places[index])).count();
            let in_panes: usize =
                slide.layout.panes.iter().map(|&(.., rect)| slide.outlines(rect, DESK.theme.lit)).sum();
            let place = format!("{} {cursor:?} {lang:?}", lesson.name());
            assert_eq!(slide.outlines(slide.layout.banner.rect, DESK.theme.lit), places.len(), "{place}");
            assert!(in_panes >= different, "{place}");
            lit += different;
        }
    }
    assert!(lit > 150, "{lit}");
}

#[test]
fn the_five_copies_that_a_note_counts_are_all_on_screen() {
    let slide = Slide::at("log-mark-on-pop", 14);
    assert_eq!(slide.outlines(slide.pane(Pane::Queue, 1), DESK.theme.lit), 5);
}

#[test]
fn a_comparison_names_its_sides_and_lays_both_paths_on_one_board() {
    let slide = Slide::at("maze-stack", 18);
    let [queue, stack] = [0, 1].map(|side| slide.pane(Pane::Visited, side));
    assert_eq!([queue, stack].map(|pane| slide.words_in(pane)[0].to_owned()), [en!("pane-queue"), en!("pane-stack")]);
    let moves_in = |color: Color32| slide.outlines(stack, color.lerp_to_gamma(DESK.theme.card, 0.5));
    assert_eq!([DESK.theme.goal, DESK.theme.refused].map(moves_in), [8, 12]);
}

#[test]
fn the_correct_side_of_a_comparison_has_no_red() {
    let mut compared = 0;
    for lesson in bundled::COURSE.lessons() {
        let searches = searched(&lesson.scenario);
        for pop in (0..=searches.pops().min(20)).filter(|_| searches.compared().is_some()) {
            let slide = Slide::of(&lesson.scenario, &searches, pop.into(), Lang::En);
            if slide.layout.panes.iter().any(|&(_, side, _)| side == 1) {
                let own = if searches.own().axes().is_graph() { Pane::Board } else { Pane::Visited };
                let red = [own, Pane::Queue].map(|pane| slide.outlines(slide.pane(pane, 0), DESK.theme.refused));
                assert_eq!(red, [0, 0], "{} {pop}", lesson.name());
                compared += 1;
            }
        }
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn the_title_of_an_array_that_marks_only_the_blank_has_the_cell_of_the_blank() {
    let slide = Slide::at("tiles-blank-only", 9);
    assert!(slide.words_in(slide.pane(Pane::Visited, 1)).contains(&"visited[2][2]"));
}

#[test]
fn the_matrix_leaves_out_the_rim_and_numbers_what_is_left_as_the_board_does() {
    let slide = Slide::at("coins-merged", 0);
    let words = slide.words_in(slide.pane(Pane::Visited, 0)).join(" ");
    assert!(words.contains("r2=1 r2=2 1 2 3 1 2 3"), "{words}");
}

#[test]
fn the_claim_of_a_note_is_its_first_sentence_or_line() {
    for (claim, rest) in [
        ("It takes 12.", " Not 8."),
        ("Why?", " Look! There."),
        ("1. Look at the queue.", " 2. Say what is next."),
        ("A wall (e.g. this one) vs. a tree.", " Both stop it."),
        ("No full stop", "\nA second line. And more."),
        ("3.5 is one number", ""),
    ] {
        let story = Story { headline: format!("{claim}{rest}"), ..Story::default() };
        assert_eq!(story.claim_and_support(), (claim, rest.trim()));
    }
}

#[test]
fn a_right_path_is_not_red_however_long_it_is() {
    let open = "1".repeat(101);
    let turns = [format!("{}1", "0".repeat(100)), format!("1{}", "0".repeat(100))];
    let snake = (0..101).map(|row| if row % 2 == 0 { &open } else { &turns[row / 2 % 2] }).join("\n");
    let scenario = scenario(&snake, "maze", "mark-on-pop");
    let searches = searched(&scenario);
    let slide = Slide::of(&scenario, &searches, searches.pops().into(), Lang::En);
    let board = slide.pane(Pane::Visited, 1);
    let moves_in = |color: Color32| slide.outlines(board, color.lerp_to_gamma(DESK.theme.card, 0.5));
    assert!(moves_in(DESK.theme.goal) > 100);
    assert_eq!(moves_in(DESK.theme.refused), 0);
}

#[test]
fn a_lesson_keeps_the_verdict_on_its_two_searches_back_where_a_plain_comparison_gives_it_at_once() {
    let lesson = &bundled::named("maze-stack").unwrap().scenario;
    let searches = searched(lesson);
    let plain = Scenario::of_search(lesson.search().board.clone(), lesson.search().settings.clone());
    let detail = |scenario, pop: u32| Story::at(Lang::En, scenario, &searches, pop.into()).detail;
    assert_eq!(Some(detail(&plain, 1)), Lang::En.judgement(&searches));
    assert_eq!([detail(lesson, 1), detail(lesson, 15), detail(&plain, 15)], ["", "", ""]);
    assert!(Story::at(Lang::En, lesson, &searches, 7.into()).headline.starts_with("Stack · Pop 7"));
}
