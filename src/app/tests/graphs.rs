//! A graph in the window: stepping, the layout by depth, Predict, What if and the editor.

use egui::{Key, Modifiers, Pos2, vec2};

use super::{Tester, scene};
use crate::app::ui::Arrangement;
use crate::picture::{Canvas, Pane, Shape};
use crate::puzzle::GraphBoard;
use crate::scenario::{self, View};
use crate::testing::en;

const DIAMOND: &str = "A - B\nA - C\nB - D\nC - D\nD - E";

fn on(text: &str) -> Tester {
    let mut app = Tester::on("log-first");
    app.paste(text);
    app
}

impl Tester {
    fn graph(&self) -> GraphBoard {
        self.snapshot().board().unwrap().graph.clone().unwrap()
    }

    /// Where the window has drawn the vertex of this name.
    fn vertex(&self, name: &str) -> Pos2 {
        let Arrangement { style, layout, controls } = Arrangement::last(&self.harness.ctx);
        let show = self.state().view_state();
        let story = self.state().narration().story();
        let mut canvas = Canvas::new(style, None);
        scene(self.state(), &show, &story, None).draw(&mut canvas, &layout, &controls);
        let pane = layout.first(Pane::Board).unwrap();
        let place = |shape: &Shape| match shape {
            Shape::Text(text) if text.text == name && pane.contains(text.at) => Some(text.at),
            _ => None,
        };
        canvas.shapes.iter().find_map(place).unwrap()
    }

    fn click_vertices(&mut self, names: &[&str]) {
        for name in names {
            self.drag(&[self.vertex(name)]);
        }
    }

    fn story_text(&self) -> String {
        self.state().narration().story().text()
    }
}

#[test]
fn each_edge_that_is_tried_is_told_and_ticked_in_its_list() {
    let mut app = on(DIAMOND);
    app.keys(&[Key::ArrowRight]);
    assert!(app.story_text().contains(&en!("step-queued-vertices", vertices = "B, C", count = 2)));
    app.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert!(app.words_of(Pane::Visited).join("|").contains("|C|1|= A|= D|"));
    app.keys(&[Key::S, Key::S]);
    app.chord(Modifiers::SHIFT, Key::ArrowLeft);
    assert!(app.story_text().contains(&en!("edge-back", vertex = "A")), "{}", app.story_text());
}

#[test]
fn a_vertex_with_more_edges_than_a_byte_counts_is_stepped_edge_by_edge() {
    let edges = itertools::join((2..=400).map(|vertex| format!("1 {vertex}")), "\n");
    let mut app = on(&format!("400 399\n{edges}"));
    app.keys(&[Key::ArrowRight]);
    app.chord(Modifiers::SHIFT, Key::ArrowLeft);
    assert_eq!(app.state().cursor().moves, Some(398));
    assert!(app.story_text().contains(&en!("edge-queued", vertex = 399)));
    assert!(app.words_of(Pane::Board).contains(&"399".to_owned()));
    assert!(app.words_of(Pane::Visited).contains(&"✓ 399".to_owned()));
}

#[test]
fn one_key_sets_the_vertices_in_columns_by_depth_and_back() {
    let mut app = on("A - B\nB - C\nC - D\nD - E\nE - F\nF - A\nstart = C");
    let usual = app.vertex("C");
    app.keys(&[Key::Y]);
    assert_eq!(app.snapshot().view, View::ByDepth);
    app.until(|state| state.view_state().share_by_depth() == 1.0);
    let [c, b, d, a, f] = ["C", "B", "D", "A", "F"].map(|name| app.vertex(name).x);
    assert!(c < b && b == d && d < a && a < f);
    app.keys(&[Key::Y]);
    app.until(|state| state.view_state().share_by_depth() == 0.0);
    assert_eq!(app.vertex("C"), usual);
}

#[test]
fn edits_by_the_pointer_change_the_graph_move_nothing_else_and_are_saved() {
    let mut app = on(DIAMOND);
    app.keys(&[Key::E]);
    app.click_vertices(&["B", "C", "D", "B"]);
    assert_eq!(app.graph().lines(), ["A - B", "A - C", "C - D", "D - E", "B - C", "start = A"]);

    let before = app.graph().places;
    let from = app.vertex("B");
    app.drag(&[from, from + vec2(10.0, 10.0), from + vec2(20.0, 30.0), from + vec2(20.0, 31.0)]);
    let moved: Vec<bool> = before.iter().zip(app.graph().places.iter()).map(|(old, new)| old != new).collect();
    assert_eq!(moved, [false, true, false, false, false]);

    app.drag(&[app.vertex("E") + vec2(0.0, 70.0)]);
    app.click_vertices(&["F", "E", "F"]);
    app.click_message("edit-make-goal");
    app.click_vertices(&["B"]);
    app.click_message("edit-remove-vertex");
    assert_eq!(app.graph().lines(), ["A - C", "C - D", "D - E", "F - E", "start = A", "goal = F"]);
    app.until_searched();
    assert_eq!(app.state().searches().unwrap().own().answer(), Some(4));

    let saved = scenario::read(app.snapshot().to_ron().as_bytes(), None).unwrap().scenario;
    assert_eq!(saved.board(), app.snapshot().board());
    app.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.graph().vertex_count(), 6);
}

#[test]
fn a_forgotten_reverse_edge_is_the_first_difference() {
    let mut app = on(r#"(version: 7, puzzle: "graph", board: ["3 2", "1 2", "3 1"], with: ["one-way"])"#);
    app.keys(&[Key::D]);
    assert!(app.story_text().contains(&en!("parting-edge", from = 1, to = 3)), "{}", app.story_text());
    let answers: Vec<_> = app.state().searches().unwrap().recordings().iter().map(|search| search.answer()).collect();
    assert_eq!(answers, [Some(3), Some(2)]);
}

#[test]
fn a_question_about_the_neighbours_is_answered_on_the_graph() {
    let mut app = on(r#"(version: 7, puzzle: "graph", board: ["A - B", "A - C", "B - C", "B - D"],
        bookmarks: [(pop: 2, question: "queued")])"#);
    app.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert!(app.story_text().contains(&en!("question-queued-vertex")), "{}", app.story_text());
    app.click_vertices(&["C"]);
    app.keys(&[Key::ArrowRight]);
    let story = app.story_text();
    assert!(story.contains(&en!("reason-queued-vertex", moves = "D")), "{story}");
    assert!(story.contains(&en!("edge-taken", vertex = "C", first = "A")), "{story}");
}
