//! What is really painted, measured on a projector and on phones.

use egui::{Key, Rect, Shape, Vec2, vec2};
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
use crate::scenario::{View, bundled};
use crate::text::Lang;

const PHONES: [Vec2; 3] = [vec2(360.0, 660.0), vec2(390.0, 844.0), vec2(844.0, 320.0)];

#[derive(Debug)]
pub(super) struct Painted {
    pub text: String,
    size: f32,
    /// Around its letters.
    pub ink: Rect,
    clip: Rect,
}

impl Tester {
    pub(super) fn painted(&self) -> Vec<Painted> {
        let parts = self.0.output().shapes.iter().filter_map(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return None };
            let (size, ink) = (text.galley.job.sections.first()?.format.font_id.size, text.visual_bounding_rect());
            let clip = clipped.clip_rect.intersect(self.0.ctx.content_rect());
            Some(Painted { text: text.galley.text().to_owned(), size, ink, clip })
        });
        let mut texts = Vec::<Painted>::new();
        for part in parts.filter(|painted| painted.ink.is_positive()) {
            // A state is painted a number at a time.
            match texts.last_mut().filter(|last| last.text.starts_with('(') && last.text.ends_with(", ")) {
                Some(state) => (state.text, state.ink) = (state.text.clone() + &part.text, state.ink.union(part.ink)),
                None => texts.push(part),
            }
        }
        texts
    }

    fn cell_size(&self, pane: Pane) -> f32 {
        if pane == Pane::Visited && self.state().scenario().view == View::Tree {
            return self.node_size();
        }
        let lenses = self.zones().into_iter().filter_map(|zone| zone.lens_of(pane));
        // A number line and a set have no lens. Their cells are the only large squares that are slightly rounded.
        let squares = self.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(shape) if (4..=5).contains(&shape.corner_radius.nw) && shape.fill.is_opaque() => {
                Some(shape.rect.size())
            }
            _ => None,
        });
        let squares = squares.filter(|size| size.x == size.y && size.x > 22.0).map(|size| size.x);
        lenses.map(|lens| lens.scale).reduce(f32::min).or_else(|| squares.reduce(f32::min)).unwrap_or(0.0)
    }

    /// The nodes of the tree have the same frame as the cards of the queue.
    fn node_size(&self) -> f32 {
        let is_in_queue =
            |rect| self.zones().iter().any(|zone| matches!(zone, Zone::Queue { .. }) && zone.rect().intersects(rect));
        let nodes = self.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(shape)
                if shape.corner_radius.nw == 7 && shape.stroke.width >= 2.0 && !is_in_queue(shape.rect) =>
            {
                Some(shape.rect.size().min_elem())
            }
            _ => None,
        });
        nodes.reduce(f32::min).unwrap_or(0.0)
    }

    fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.0.query_all_by_role(egui::accesskit::Role::Button);
        buttons.map(|button| (button.accesskit_node().label().unwrap_or_default(), button.rect())).collect()
    }

    /// Every fault of the kind that makes text hard to read. `least` is the smallest size allowed.
    fn text_faults(&self, least: f32) -> Vec<String> {
        let (painted, title) = (self.painted(), self.state().lang().title(self.state().scenario()));
        let is_elided = |text: &str| {
            let is_label = Action::all().any(|action| action.label(self.state().lang()) == text);
            text.strip_suffix('…').is_some_and(|start| !is_label && !title.starts_with(start))
        };
        let bad = painted.iter().filter(|each| {
            each.size < least || is_elided(&each.text) || !each.clip.expand(1.0).contains_rect(each.ink)
        });
        let overlaps =
            painted.iter().array_combinations().filter(|[a, b]| a.ink.shrink(1.0).intersects(b.ink.shrink(1.0)));
        bad.map(|each| format!("{each:?}"))
            .chain(overlaps.map(|[a, b]| format!("{:?} on {:?}", a.text, b.text)))
            .collect()
    }

    fn button_faults(&self) -> Vec<String> {
        let (buttons, screen) = (self.buttons(), self.0.ctx.content_rect());
        let cut = buttons.iter().filter(|(_, rect)| !screen.contains_rect(*rect) || rect.size().min_elem() < 24.0);
        let overlaps = buttons.iter().array_combinations().filter(|[a, b]| a.1.shrink(0.6).intersects(b.1.shrink(0.6)));
        cut.map(|each| format!("{each:?}")).chain(overlaps.map(|pair| format!("{pair:?}"))).collect()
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
            let small = [Pane::Board, Pane::Visited].into_iter().filter(|&pane| app.cell_size(pane) < 28.0);
            let small = small.map(|pane| format!("{pane:?} has cells of {}", app.cell_size(pane)));
            small.chain(app.text_faults(18.0)).chain(app.button_faults()).collect()
        });
        assert!(faults.is_empty() && app.0.ctx.zoom_factor() == 1.0, "{}", faults.join("\n"));
    }
}

#[test]
fn present_makes_the_board_and_the_array_larger() {
    let mut app = Tester::on("");
    let mut faults = Vec::new();
    for bundled in bundled::COURSE.lessons().iter().chain([bundled::first()]) {
        app.apply(FileCommand::OpenLesson(bundled.clone()));
        let [desk, room] = [(); 2].map(|()| {
            let sizes = [Pane::Board, Pane::Visited].map(|pane| app.cell_size(pane));
            app.apply(Action::Present);
            sizes
        });
        if room[0] <= desk[0] || room[1] <= desk[1] {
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
            let is_timeline = |zone: &Zone| matches!(zone, Zone::Timeline(scrubber) if scrubber.rect.width() >= 150.0);
            let small = [Pane::Board, Pane::Visited].into_iter().filter(|&pane| app.cell_size(pane) < 8.0);
            let small = small.map(|pane| format!("{pane:?} has cells of {}", app.cell_size(pane)));
            let queues = app.zones().into_iter().filter(|zone| matches!(zone, Zone::Queue { .. })).count();
            let no_queue = (queues < app.state().searches().unwrap().recordings().len()).then(|| "no queue".to_owned());
            let no_timeline = (!app.zones().iter().any(is_timeline)).then(|| "no timeline".to_owned());
            small.chain(no_timeline).chain(no_queue).chain(app.text_faults(9.0)).chain(app.button_faults()).collect()
        });
        faults.extend(found.into_iter().map(|fault| format!("{size} {fault}")));
        assert_eq!(app.0.ctx.content_rect().size().round(), size);
        assert_eq!(app.0.ctx.pixels_per_point(), density);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_phone_a_panel_leaves_the_step_buttons_and_the_board_in_sight() {
    for (size, panel) in itertools::iproduct!(PHONES, [Action::WhatIf, Action::Edit, Action::Lesson]) {
        let mut app = Tester::on("maze-first");
        app.0.set_size(size);
        app.apply(panel);
        app.click("Step forward");
        assert!(app.pop() == 1 && app.cell_size(Pane::Board) >= 10.0, "{size} {panel:?}");
    }
}

#[test]
fn a_long_note_keeps_its_line_breaks_can_be_read_to_its_end_and_leaves_the_panes_as_they_were() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight]);
    let usual = app.cell_size(Pane::Board);
    app.apply(NoteCommand::SetNotes(format!("first\n\nthird\n{}last", "more\n".repeat(40))));
    app.keys(&[Key::Home]);
    app.settle();
    let top_of = |app: &Tester, line: &str| app.painted().iter().find(|each| each.text == line).unwrap().ink.bottom();
    let [first, third, fourth] = ["first", "third", "more"].map(|line| top_of(&app, line));
    assert!((third - first - 2.0 * (fourth - third)).abs() < 2.0 && app.cell_size(Pane::Board) < usual);
    app.click("Read on");
    assert!(app.dialog() == Some(Dialog::Story) && app.painted().iter().any(|each| each.text.ends_with("last")));
    app.keys(&[Key::Escape, Key::ArrowRight]);
    assert_eq!(app.cell_size(Pane::Board), usual);
}

#[test]
fn in_present_a_finger_reaches_all_that_a_key_does() {
    let mut app = Tester::on("log-forget-dir");
    app.click("Present");
    app.click("Enlarge the board");
    assert_eq!(app.state().workspace().enlarged(), Some(Pane::Board));
    app.click("Show all the panes");
    let mut choose = |label: &str| {
        app.click("More");
        app.click(label);
        let state = app.state();
        (
            state.workspace().has_code(),
            state.workspace().panel().is_some(),
            state.player().predict().is_on(),
            state.cursor().pop,
        )
    };
    assert_eq!(choose("First difference"), (false, false, false, 2));
    assert_eq!(choose("Code"), (true, false, false, 2));
    assert_eq!(choose("Next lesson"), (true, false, false, 0));
    assert_eq!(choose("What if…"), (true, true, false, 0));
    assert!(choose("Predict").2);
    app.click("Leave Present");
    assert!(!app.state().workspace().is_presenting());
}

#[test]
fn the_judges_narrow_sample_is_no_sliver_and_the_whole_array_is_one_click_away() {
    let mut app = Tester::on("");
    app.paste("6 2\n.#\n#.\n..\no#\n#o\n##");
    app.keys(&[Key::ArrowRight]);
    assert!(app.cell_size(Pane::Visited) >= 28.0 && app.cell_size(Pane::Board) >= 50.0);
    app.click("Whole array");
    let mut names = Vec::new();
    for _ in 0..5 {
        names.push(app.state().scenario().view.name());
        app.keys(&[Key::V]);
    }
    assert_eq!(names, ["nested", "slice", "per-cell", "tree", "slices"]);
}
