//! The real app, driven by keys and clicks with no display.

mod classes;
mod clicker;
mod courses;
mod files;
mod graphs;
mod keeping;
mod limits;
mod monkey;
mod motion;
mod painted;
mod pointing;
mod predicting;
mod questions;
mod reloading;
mod screens;
mod starting;
mod stepping;
mod teaching;
mod truth;
mod watching;
mod why;
mod words;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;

use super::command::Command;
use super::document::Document;
use super::platform::Store;
use super::screen::Dialog;
use super::state::AppState;
use super::window::{App, Launch};
use crate::picture::{Canvas, Lens, Pane, Scene, Shape, Story, ViewState, Zone};
use crate::scenario::{Scenario, bundled};
use crate::text::Lang;

/// The size of the window, unless a test chooses another.
const WINDOW: Vec2 = vec2(1280.0, 720.0);
/// A test that waits for longer than this many frames has hung.
const MAX_FRAMES: u32 = 50_000;

fn key_down(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

fn primary_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// The app in a window that is not shown.
struct Tester {
    harness: Harness<'static, App>,
}

impl Tester {
    /// Opens the bundled scenario of this name, or the usual first one if there is none.
    fn on(name: &str) -> Self {
        Self::new(name, Lang::En, Store::default())
    }

    fn new(name: &str, lang: Lang, store: Store) -> Self {
        Self::on_screen(name, lang, store, WINDOW, 1.0)
    }

    fn on_screen(name: &str, lang: Lang, store: Store, size: Vec2, density: f32) -> Self {
        let launch =
            Launch { document: bundled::named(name).map(Document::of_lesson), lang: Some(lang), ..Launch::default() };
        Self::of(size, density, |ctx| App::new(ctx, launch, store))
    }

    fn of(size: Vec2, density: f32, app: impl FnOnce(&egui::Context) -> App) -> Self {
        let harness = Harness::builder()
            .with_size(size)
            .with_pixels_per_point(density)
            .with_step_dt(0.1)
            .build_eframe(|creation| app(&creation.egui_ctx));
        let mut tester = Self { harness };
        // Most tests look at the screen just after a step. Those of the motion turn it on again.
        tester.state_mut().apply(Command::SystemMotion { is_reduced: true });
        tester.settle();
        tester
    }

    fn state(&self) -> &AppState {
        &self.harness.state().state
    }

    /// For a command that no frame is to follow.
    fn state_mut(&mut self) -> &mut AppState {
        &mut self.harness.state_mut().state
    }

    fn apply(&mut self, command: impl Into<Command>) {
        self.state_mut().apply(command);
        self.settle();
    }

    fn snapshot(&self) -> Scenario {
        self.state().session().snapshot()
    }

    fn is_unsaved(&self) -> bool {
        self.state().session().document().is_unsaved()
    }

    fn dialog(&self) -> Option<Dialog> {
        self.state().dialogs().front().cloned()
    }

    fn zones(&self) -> Vec<Zone> {
        self.state().player().viewer().zones().to_vec()
    }

    fn words_of(&self, pane: Pane) -> Vec<String> {
        words_of(self.state(), pane)
    }

    fn until_searched(&mut self) {
        self.until(|state| state.searches().unwrap().is_done());
    }

    fn until_autosaved(&mut self) {
        while self.harness.state().autosave.due_in(self.state()).is_some() {
            self.harness.step();
        }
    }

    /// The words that the panes show only while the pointer is there.
    fn tip_at(&self, pointer: Pos2) -> String {
        let plain = self.page_with(None);
        // That page has no top bar, so the board lies elsewhere.
        let board = self.pane_showing(Pane::Board);
        let world = lens_in(&self.zones(), board).world_from_screen(pointer);
        let pointer = lens_in(&plain.zones, board).screen_from_world(world);

        let mut words = texts_of(self.page_with(Some(pointer)));
        for usual in texts_of(plain) {
            if let Some(index) = words.iter().position(|word| *word == usual) {
                words.remove(index);
            }
        }
        words.join(" ")
    }

    /// The panes with no window around them.
    fn page_with(&self, pointer: Option<Pos2>) -> Canvas {
        let show = self.state().view_state();
        let story = self.state().narration().story();
        let mut canvas = Canvas::new(self.state().style(), pointer);
        scene(self.state(), &show, &story, None).draw_page(&mut canvas, self.harness.ctx.content_rect());
        canvas
    }

    /// Sends the events together, as a slow machine does. The harness would give each a frame of its own.
    fn in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(6);
    }

    /// The tests have no file dialog, so the path is typed, as on a system that lacks one.
    fn type_path(&mut self, path: &std::path::Path) {
        self.until(|state| matches!(state.dialogs().front(), Some(Dialog::Path(..))));
        self.chord(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(path.display().to_string()));
        self.keys(&[Key::Enter]);
        self.settle();
    }

    fn title(&self) -> &str {
        self.state().scenario().title.get("en")
    }

    fn is_asking(&self) -> bool {
        self.state().player().predict().is_asking()
    }

    fn pop(&self) -> u32 {
        self.state().cursor().pop
    }

    fn rows(&self) -> String {
        itertools::join(self.state().scenario().search().board.row_texts(), " ")
    }

    /// Waits for any work that blocks the window, and for the frames in which egui lays out what is new.
    fn settle(&mut self) {
        while self.state().is_busy() {
            self.harness.step();
        }
        self.harness.run_steps(3);
    }

    /// Runs frames until `is_reached`, and panics if that never happens.
    fn until(&mut self, is_reached: impl Fn(&AppState) -> bool) {
        for _ in 0..MAX_FRAMES {
            if is_reached(self.state()) {
                return self.settle();
            }
            self.harness.step();
            std::thread::yield_now();
        }
        panic!("it never happened; the dialog is {:?}", self.dialog());
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.chord(Modifiers::NONE, key);
        }
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.step();
        while self.harness.state().keyboard.is_holding() {
            self.harness.step();
        }
    }

    fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Moves the pointer, which brings up the controls of Present.
    fn reach_for_controls(&mut self) {
        for x in [1.0, 2.0] {
            self.event(Event::PointerMoved(Pos2::new(x, 1.0)));
        }
    }

    fn paste(&mut self, text: &str) {
        self.event(Event::Paste(text.to_owned()));
    }

    /// Clicks the last widget with this label, which is the one in front.
    fn click(&mut self, label: &str) {
        self.settle();
        self.harness.get_all_by_label(label).next_back().unwrap().scroll_to_me();
        // Long enough to scroll there, and not to be half of a double click.
        self.harness.run_steps(6);
        self.harness.get_all_by_label(label).next_back().unwrap().click();
        self.settle();
    }

    /// Presses at the first point, moves through the others, and lets go.
    fn drag(&mut self, points: &[Pos2]) {
        self.event(Event::PointerMoved(points[0]));
        self.harness.event(primary_button(points[0], true));
        for &point in &points[1..] {
            self.harness.event(Event::PointerMoved(point));
        }
        self.event(primary_button(points[points.len() - 1], false));
    }

    fn click_cell(&mut self, pane: Pane, row: u8, col: u8) {
        self.drag(&[self.cell(pane, row, col)]);
    }

    /// The middle of a cell of the board, or of the first plate of visited.
    fn cell(&self, pane: Pane, row: u8, col: u8) -> Pos2 {
        let lens = lens_in(&self.zones(), self.pane_showing(pane));
        lens.screen_from_world(Pos2::new(col.into(), row.into()) + Vec2::splat(0.6))
    }
}

fn lens_in(zones: &[Zone], pane: Pane) -> Lens {
    zones.iter().find_map(|zone| zone.lens_of(pane)).unwrap()
}

/// The words of one pane, drawn large.
fn words_of(state: &AppState, pane: Pane) -> Vec<String> {
    let show = ViewState { queue_skip: 0, motion: None, ..state.view_state() };
    let story = Story::default();
    let mut canvas = Canvas::new(state.style(), None);
    let page = egui::Rect::from_min_size(Pos2::ZERO, vec2(2400.0, 1000.0));
    scene(state, &show, &story, Some(pane)).draw_page(&mut canvas, page);
    texts_of(canvas)
}

fn scene<'a>(state: &'a AppState, show: &'a ViewState, story: &'a Story, only: Option<Pane>) -> Scene<'a> {
    let scenario = state.scenario();
    let searches = state.searches();
    let cursor = state.cursor();
    Scene { scenario, searches, cursor, show, story, only, has_code: false }
}

fn texts_of(canvas: Canvas) -> Vec<String> {
    let text_of = |shape| if let Shape::Text(text) = shape { Some(text.text) } else { None };
    canvas.shapes.into_iter().filter_map(text_of).collect()
}
