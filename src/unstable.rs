//! What the benchmarks and the fuzzer need of the inside. Not a stable API.

use crate::app::{App, Document, Launch, Origin, Store};
use crate::puzzle::{Board, Puzzle};
use crate::scenario::{self, Bundled};
use crate::study::check_trace;
use crate::text::Lang;

/// The real app in a 1920×1080 window that nothing displays.
pub struct Headless {
    ctx: egui::Context,
    app: App,
}

impl Headless {
    /// `input` is a bundled scenario's name, or a board.
    pub fn open(input: &str, view: &str) -> Self {
        let text = Bundled::named(input).map_or(input, |bundled| bundled.text);
        let mut scenario = scenario::read(text.as_bytes(), None).expect("a valid input").scenario;
        scenario.view = *scenario::View::ALL.iter().find(|each| each.name() == view).expect("a view's name");
        let launch = Launch {
            document: Some(Document::new(scenario, Origin::Unsaved(None))),
            lang: Some(Lang::En),
            ..Launch::default()
        };
        let ctx = egui::Context::default();
        Self { app: App::new(&ctx, launch, Store::default()), ctx }
    }

    /// Lays out and tessellates one frame at `pop`. Returns the pops recorded so far, and whether
    /// the app asks for another frame at once.
    pub fn frame(&mut self, pop: u32) -> (u32, bool) {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0) / self.ctx.zoom_factor());
        let pops = self.app.seek(pop);
        let mut output = self
            .ctx
            .run_ui(egui::RawInput { screen_rect: Some(screen), ..Default::default() }, |ui| self.app.frame(ui));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        (pops, self.ctx.has_requested_repaint())
    }
}

/// What `bfscope solve` does with `input`.
pub fn solve(input: &str, puzzle: &str) -> Option<i64> {
    let scenario = scenario::read(input.as_bytes(), crate::puzzle::Kind::named(puzzle)).ok()?.scenario;
    crate::study::answer_of(&scenario.board, &scenario.settings)
}

/// Reads `bytes` as a board, a scenario, a link and a trace. Panics if whatever opens does not
/// survive being saved and copied.
pub fn read_in_every_way(bytes: &[u8]) {
    match scenario::read(bytes, None) {
        Ok(loaded) => {
            let (scenario, reread) = (loaded.scenario, |text: String, kind| {
                scenario::read(text.as_bytes(), kind).expect("it opens again").scenario
            });
            assert_eq!(reread(scenario.to_ron(), None), scenario);
            assert_eq!(reread(scenario.board.judge_text(false), Some(scenario.kind())).board, scenario.board);
        }
        Err(error) => drop((Lang::Ko.read_error(&error), error.place.map(|place| place.snippet()))),
    }
    let kind = crate::puzzle::Kind::ALL[bytes.len() % crate::puzzle::Kind::ALL.len()];
    drop(scenario::read(bytes, Some(kind)));
    if let (Ok(text), Ok(puzzle)) = (scenario::decode(bytes), Puzzle::new(&Board::example(kind))) {
        drop(check_trace(&puzzle, &text, None).map(|trace| crate::study::Searches::of_trace(&puzzle, trace)));
    }
}
