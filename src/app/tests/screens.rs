//! What is really painted, measured on a projector and on phones.

use egui::{Key, Rect, Vec2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use itertools::Itertools as _;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand};
use crate::app::document::NoteCommand;
use crate::app::lesson::StepCommand;
use crate::app::platform::Store;
use crate::app::screen::Dialog;
use crate::picture::{Pane, Zone};
use crate::scenario::bundled;
use crate::text::Lang;

const PHONES: [Vec2; 3] = [vec2(360.0, 660.0), vec2(390.0, 844.0), vec2(844.0, 320.0)];

/// A smaller button is hard to hit with a finger.
const MIN_BUTTON: f32 = 24.0;
/// A shorter timeline is too coarse to drag along.
const MIN_TIMELINE: f32 = 150.0;

impl Tester {
    fn cell_faults(&self, least: f32) -> Vec<String> {
        let mut faults = Vec::new();
        // The array of a graph is rows of text, which are checked as text.
        let is_graph = self.state().session().axes().unwrap().is_on_graph();
        for pane in [Pane::Board, Pane::Visited].into_iter().filter(|&pane| !is_graph || pane == Pane::Board) {
            let size = self.cell_size(pane);
            if size < least {
                faults.push(format!("{pane:?} has cells of {size}"));
            }
        }
        faults
    }

    /// Finds a timeline or a queue that has been squeezed out.
    fn zone_faults(&self) -> Vec<String> {
        let zones = self.zones();
        let mut faults = Vec::new();
        if !zones.iter().any(|zone| matches!(zone, Zone::Timeline(scrubber) if scrubber.rect.width() >= MIN_TIMELINE)) {
            faults.push("no timeline".to_owned());
        }
        let queues = zones.iter().filter(|zone| matches!(zone, Zone::Queue { .. })).count();
        let is_alone = self.state().view_state().lone_side().is_some();
        if queues < if is_alone { 1 } else { self.state().searches().unwrap().recordings().len() } {
            faults.push("no queue".to_owned());
        }
        faults
    }

    /// Whether `text` was cut short to fit. The title may be, and some labels end in dots anyway.
    fn is_elided(&self, text: &str) -> bool {
        let Some(start) = text.strip_suffix('…') else { return false };
        let lang = self.state().lang();
        let is_label = Action::all().any(|action| action.label(lang) == text);
        !is_label && !lang.title(self.state().scenario()).starts_with(start)
    }

    /// Where the letters of this line end at the bottom.
    fn bottom_of(&self, line: &str) -> f32 {
        self.painted().iter().find(|painted| painted.text == line).unwrap().ink.bottom()
    }

    fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.harness.query_all_by_role(egui::accesskit::Role::Button);
        buttons.map(|button| (button.accesskit_node().label().unwrap_or_default(), button.rect())).collect()
    }

    /// Every fault of the kind that makes text hard to read. `least` is the smallest size allowed.
    fn text_faults(&self, least: f32) -> Vec<String> {
        let texts = self.painted();
        let mut faults = Vec::new();
        for painted in &texts {
            let is_clipped = !painted.clip.expand(1.0).contains_rect(painted.ink);
            if painted.size < least || self.is_elided(&painted.text) || is_clipped {
                faults.push(format!("{painted:?}"));
            }
        }
        for [one, other] in texts.iter().array_combinations() {
            if one.ink.shrink(1.0).intersects(other.ink.shrink(1.0)) {
                faults.push(format!("{:?} on {:?}", one.text, other.text));
            }
        }
        faults
    }

    fn button_faults(&self) -> Vec<String> {
        let buttons = self.buttons();
        let screen = self.harness.ctx.content_rect();
        let mut faults = Vec::new();
        for (label, rect) in &buttons {
            if !screen.contains_rect(*rect) || rect.size().min_elem() < MIN_BUTTON {
                faults.push(format!("{label:?} at {rect:?}"));
            }
        }
        for [(label, rect), (other_label, other_rect)] in buttons.iter().array_combinations() {
            if rect.shrink(0.6).intersects(other_rect.shrink(0.6)) {
                faults.push(format!("{label:?} at {rect:?} on {other_label:?} at {other_rect:?}"));
            }
        }
        faults
    }

    /// Stops at each note and question of the course, or at each step of it. Returns what `faults` found.
    fn walk_the_course(&mut self, step: &Command, faults: impl Fn(&Self) -> Vec<String>) -> Vec<String> {
        let mut found = Vec::new();
        for lesson in bundled::COURSE.lessons() {
            self.apply(FileCommand::OpenLesson(lesson.clone()));
            loop {
                let place = format!("{} {:?} {:?}", lesson.name(), self.state().lang(), self.state().cursor());
                found.extend(faults(self).into_iter().map(|fault| format!("{place}: {fault}")));
                if self.state().session().is_at_end() {
                    break;
                }
                self.apply(step.clone());
            }
        }
        found
    }
}

#[test]
fn in_present_at_720p_every_step_of_every_lesson_has_cells_of_28_px_and_text_of_18() {
    for lang in Lang::ALL {
        let mut app = Tester::new("maze-first", lang, Store::default());
        app.keys(&[Key::F5]);
        let faults = app.walk_the_course(&StepCommand::NextSlide.into(), |app| {
            [app.cell_faults(28.0), app.text_faults(18.0), app.button_faults()].concat()
        });
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert_eq!(app.harness.ctx.zoom_factor(), 1.0);
    }
}

#[test]
fn the_larger_words_and_queue_of_present_cost_the_board_and_the_array_less_than_a_tenth() {
    let mut app = Tester::on("");
    let mut faults = Vec::new();
    for bundled in bundled::COURSE.lessons().iter().chain([bundled::first()]) {
        app.apply(FileCommand::OpenLesson(bundled.clone()));
        let desk = [Pane::Board, Pane::Visited].map(|pane| app.cell_size(pane));
        app.apply(Action::Present);
        let room = [Pane::Board, Pane::Visited].map(|pane| app.cell_size(pane));
        app.apply(Action::Present);
        if room[0] < 0.9 * desk[0] || room[1] < 0.9 * desk[1] {
            faults.push(format!("{}: {desk:?} {room:?}", bundled.name()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_phone_no_note_or_button_of_the_course_is_cut() {
    let mut faults = Vec::new();
    for (size, (lang, density)) in itertools::iproduct!(PHONES, [(Lang::En, 2.0), (Lang::Ko, 3.0)]) {
        let mut app = Tester::on_screen("maze-first", lang, Store::default(), size, density);
        let found = app.walk_the_course(&Action::NextNote.into(), |app| {
            [app.cell_faults(8.0), app.zone_faults(), app.text_faults(9.0), app.button_faults()].concat()
        });
        faults.extend(found.into_iter().map(|fault| format!("{size} {fault}")));
        assert_eq!(app.harness.ctx.content_rect().size().round(), size);
        assert_eq!(app.harness.ctx.pixels_per_point(), density);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_phone_a_panel_leaves_the_step_buttons_and_the_board_in_sight() {
    for (size, panel) in itertools::iproduct!(PHONES, [Action::WhatIf, Action::Edit, Action::Lesson]) {
        let mut app = Tester::on("maze-first");
        app.harness.set_size(size);
        app.apply(panel);
        app.click_action(Action::Forward);
        assert_eq!(app.pop(), 1, "{size} {panel:?}");
        assert!(app.cell_size(Pane::Board) >= 10.0, "{size} {panel:?}");
    }
}

#[test]
fn a_long_note_keeps_its_line_breaks_can_be_read_to_its_end_and_leaves_the_panes_as_they_were() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight]);
    let usual = app.cell_size(Pane::Board);
    app.apply(NoteCommand::SetNotes(format!("claim\nfirst\n\nthird\n{}last", "more\n".repeat(40))));
    app.keys(&[Key::Home]);
    app.settle();
    let first = app.bottom_of("first");
    let third = app.bottom_of("third");
    let fourth = app.bottom_of("more");
    assert!((third - first - 2.0 * (fourth - third)).abs() < 2.0);
    assert!(app.cell_size(Pane::Board) < usual);
    app.click_message("offer-read-on");
    assert_eq!(app.dialog(), Some(Dialog::Story));
    assert!(app.painted().iter().any(|painted| painted.text.ends_with("last")));
    app.keys(&[Key::Escape, Key::ArrowRight]);
    assert_eq!(app.cell_size(Pane::Board), usual);
}

#[derive(Debug, PartialEq)]
struct Shown {
    has_code: bool,
    has_panel: bool,
    is_predicting: bool,
    pop: u32,
}

fn choose_in_menu(app: &mut Tester, action: Action) -> Shown {
    app.click_message("menu-more");
    app.click_action(action);
    let state = app.state();
    Shown {
        has_code: state.workspace().has_code(),
        has_panel: state.workspace().panel().is_some(),
        is_predicting: state.player().predict().is_on(),
        pop: state.cursor().pop,
    }
}

#[test]
fn in_present_a_finger_reaches_all_that_a_key_does() {
    let mut app = Tester::on("log-forget-dir");
    app.click_action(Action::Present);
    app.reach_for_controls();
    app.click_action(Action::EnlargeBoard);
    assert_eq!(app.state().workspace().enlarged(), Some(Pane::Board));
    app.click_message("all-panes");
    let mut expected = Shown { has_code: false, has_panel: false, is_predicting: false, pop: 2 };
    assert_eq!(choose_in_menu(&mut app, Action::Difference), expected);
    expected.has_code = true;
    assert_eq!(choose_in_menu(&mut app, Action::Code), expected);
    expected.pop = 0;
    assert_eq!(choose_in_menu(&mut app, Action::NextLesson), expected);
    expected.has_panel = true;
    assert_eq!(choose_in_menu(&mut app, Action::WhatIf), expected);
    assert!(choose_in_menu(&mut app, Action::Predict).is_predicting);
    app.click_message("leave-present");
    assert!(!app.state().workspace().is_presenting());
}

#[test]
fn the_judges_narrow_sample_is_no_sliver_and_the_whole_array_is_one_click_away() {
    let mut app = Tester::on("");
    app.paste("6 2\n.#\n#.\n..\no#\n#o\n##");
    app.keys(&[Key::ArrowRight]);
    assert!(app.cell_size(Pane::Visited) >= 28.0);
    assert!(app.cell_size(Pane::Board) >= 50.0);
    app.click_message("view-nested");
    let mut names = Vec::new();
    for _ in 0..5 {
        names.push(app.state().scenario().view.name());
        app.keys(&[Key::V]);
    }
    assert_eq!(names, ["nested", "slice", "per-cell", "tree", "slices"]);
}
