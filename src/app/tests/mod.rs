//! The real app, driven by keys and clicks with no display.

mod clicker;
mod courses;
mod files;
mod keeping;
mod limits;
mod monkey;
mod predicting;
mod questions;
mod reloading;
mod screens;
mod stepping;
mod teaching;
mod truth;
mod watching;
mod why;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;

use super::command::Command;
use super::document::Document;
use super::platform::Store;
use super::screen::Dialog;
use super::state::AppState;
use super::window::{App, Launch};
use crate::picture::{Canvas, Pane, Scene, Shape, Story, ViewState, Zone};
use crate::scenario::{Scenario, bundled};
use crate::text::Lang;

fn key_down(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

struct Tester(Harness<'static, App>);

impl Tester {
    fn on(name: &str) -> Self {
        Self::new(name, Lang::En, Store::default())
    }

    fn new(name: &str, lang: Lang, store: Store) -> Self {
        Self::on_screen(name, lang, store, vec2(1280.0, 720.0), 1.0)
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
        let mut tester = Self(harness);
        tester.settle();
        tester
    }

    fn state(&self) -> &AppState {
        &self.0.state().state
    }

    fn apply(&mut self, command: impl Into<Command>) {
        self.0.state_mut().state.apply(command);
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
        while self.0.state().autosave.due_in(self.state()).is_some() {
            self.0.step();
        }
    }

    /// The words that the panes show only while the pointer is there.
    fn tip_at(&self, pointer: Pos2) -> String {
        let words = |pointer| {
            let mut canvas = Canvas::new(self.state().style(), pointer);
            let (show, story) = (self.state().view_state(), self.state().narration().story());
            scene(self.state(), &show, &story, None).draw_page(&mut canvas, self.0.ctx.content_rect());
            canvas
        };
        let lens_in = |zones: &[Zone]| zones.iter().find_map(|zone| zone.lens_of(Pane::Board)).unwrap();
        let plain = words(None);
        // This page has no top bar, so the board lies elsewhere.
        let world = lens_in(&self.zones()).world_from_screen(pointer);
        let mut pointed = texts_of(words(Some(lens_in(&plain.zones).screen_from_world(world))));
        for word in texts_of(plain) {
            if let Some(index) = pointed.iter().position(|each| *each == word) {
                pointed.remove(index);
            }
        }
        pointed.join(" ")
    }

    /// The harness gives each event a frame of its own, and a slow machine does not.
    fn in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.run_steps(6);
    }

    /// The tests have no file dialog, so the path is typed, as on a system that lacks one.
    fn type_path(&mut self, path: &std::path::Path) {
        self.until(|state| matches!(state.dialogs().front(), Some(Dialog::Path(..))));
        self.chord(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(path.display().to_string()));
        self.keys(&[Key::Enter]);
        self.settle();
    }

    fn pop(&self) -> u32 {
        self.state().cursor().pop
    }

    fn rows(&self) -> String {
        itertools::join(self.state().scenario().search().board.row_texts(), " ")
    }

    fn settle(&mut self) {
        while self.state().is_busy() {
            self.0.step();
        }
        self.0.run_steps(3);
    }

    fn until(&mut self, is_reached: impl Fn(&AppState) -> bool) {
        for _ in 0..50_000 {
            if is_reached(self.state()) {
                return self.settle();
            }
            self.0.step();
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
        self.0.key_press_modifiers(modifiers, key);
        self.0.step();
        while self.0.state().keyboard.is_holding() {
            self.0.step();
        }
    }

    fn event(&mut self, event: Event) {
        self.0.event(event);
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.event(Event::Paste(text.to_owned()));
    }

    fn click(&mut self, label: &str) {
        self.settle();
        self.0.get_all_by_label(label).next_back().unwrap().scroll_to_me();
        // Long enough to scroll there, and not to be half of a double click.
        self.0.run_steps(6);
        self.0.get_all_by_label(label).next_back().unwrap().click();
        self.settle();
    }

    /// Presses at the first point, moves through the others, and lets go.
    fn drag(&mut self, points: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.event(Event::PointerMoved(points[0]));
        self.0.event(button(points[0], true));
        for &point in &points[1..] {
            self.0.event(Event::PointerMoved(point));
        }
        self.event(button(points[points.len() - 1], false));
    }

    /// The middle of a cell of the board, or of the first plate of visited.
    fn cell(&self, pane: Pane, row: u8, col: u8) -> Pos2 {
        let lens = self.state().player().viewer().zones().iter().find_map(|zone: &Zone| zone.lens_of(pane)).unwrap();
        lens.screen_from_world(Pos2::new(col.into(), row.into()) + Vec2::splat(0.6))
    }

    /// Whether a screen reader could find these words.
    fn says(&mut self, words: &str) -> bool {
        self.settle();
        self.0.query_all_by_label_contains(words).next().is_some()
    }
}

/// The words of one pane, drawn large.
fn words_of(state: &AppState, pane: Pane) -> Vec<String> {
    let (show, story) = (ViewState { queue_skip: 0, ..state.view_state() }, Story::default());
    let mut canvas = Canvas::new(state.style(), None);
    let page = egui::Rect::from_min_size(Pos2::ZERO, vec2(2400.0, 1000.0));
    scene(state, &show, &story, Some(pane)).draw_page(&mut canvas, page);
    texts_of(canvas)
}

fn scene<'a>(state: &'a AppState, show: &'a ViewState, story: &'a Story, only: Option<Pane>) -> Scene<'a> {
    let (scenario, searches, cursor) = (state.scenario(), state.searches(), state.cursor());
    Scene { scenario, searches, cursor, show, story, only, has_code: false }
}

fn texts_of(canvas: Canvas) -> Vec<String> {
    let text_of = |shape| if let Shape::Text(text) = shape { Some(text.text) } else { None };
    canvas.shapes.into_iter().filter_map(text_of).collect()
}
