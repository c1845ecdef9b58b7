//! The real app, driven by keys and clicks with no display.

mod files;
mod monkey;
mod stepping;
mod teaching;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;

use super::platform::Store;
use super::state::State;
use super::{App, Document, Launch};
use crate::picture::{Pane, Zone};
use crate::scenario::Bundled;
use crate::text::Lang;

struct Tester(Harness<'static, App>);

impl Tester {
    fn on(name: &str) -> Self {
        Self::new(name, Lang::En, Store::default())
    }

    fn new(name: &str, lang: Lang, store: Store) -> Self {
        let launch =
            Launch { document: Bundled::named(name).map(Document::bundled), lang: Some(lang), ..Launch::default() };
        let harness = Harness::builder()
            .with_size(vec2(1280.0, 720.0))
            .with_step_dt(0.1)
            .build_eframe(|creation| App::new(&creation.egui_ctx, launch, store));
        let mut tester = Self(harness);
        tester.settle();
        tester
    }

    fn state(&self) -> &State {
        &self.0.state().state
    }

    fn pop(&self) -> u32 {
        self.state().cursor().pop
    }

    fn rows(&self) -> String {
        itertools::join(self.state().scenario().board.row_texts(), " ")
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    fn until(&mut self, is_reached: impl Fn(&State) -> bool) {
        for _ in 0..5000 {
            if is_reached(self.state()) {
                return self.settle();
            }
            self.0.step();
            std::thread::yield_now();
        }
        panic!("it never happened; the dialog is {:?}", self.state().dialog);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.step();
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
        points[1..].iter().for_each(|&point| self.0.event(Event::PointerMoved(point)));
        self.event(button(points[points.len() - 1], false));
    }

    /// The middle of a cell of the board, or of the first plate of visited.
    fn cell(&self, pane: Pane, row: u8, col: u8) -> Pos2 {
        let lens = self.state().zones.iter().find_map(|zone: &Zone| zone.lens_of(pane)).unwrap();
        lens.screen_from_world(Pos2::new(col.into(), row.into()) + Vec2::splat(0.6))
    }

    /// Whether a screen reader could find these words.
    fn says(&mut self, words: &str) -> bool {
        self.settle();
        self.0.query_all_by_label_contains(words).next().is_some()
    }
}
