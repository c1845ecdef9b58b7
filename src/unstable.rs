//! What the benchmarks and the fuzzer need of the inside. Not a stable API.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::{App, Document, Launch, Origin, Store};
use crate::input::decode;
use crate::program::events::{Events, Overrides, Run};
use crate::program::infer::{self, Inferrer};
use crate::program::run::{Host, Job, LocalBackend, read_source};
use crate::puzzle::{Board, Kind, Puzzle};
use crate::scenario::{self, Loaded, Scenario, View, bundled};
use crate::study::{Searches, Until, Way, answer_of, check_trace};
use crate::text::Lang;

/// The real app in a 1920×1080 window that nothing displays.
pub struct Headless {
    ctx: egui::Context,
    app: App,
}

impl Headless {
    /// Opens `input` in the view of this name. It is a bundled scenario's name, or a board.
    pub fn open(input: &str, view: &str) -> Self {
        let bytes = bundled::named(input).map_or(input.as_bytes(), |lesson| &lesson.bytes);
        let mut scenario = scenario::read(bytes, None).expect("a valid input").scenario;
        scenario.view = *View::ALL.iter().find(|known| known.name() == view).expect("a view's name");
        Self::on(scenario)
    }

    pub fn of_run(watched: &Watched) -> Self {
        Self::on(Scenario::of_run(watched.run.clone()))
    }

    fn on(scenario: Scenario) -> Self {
        let launch = Launch {
            document: Some(Document::new(scenario, Origin::Unsaved(None))),
            lang: Some(Lang::En),
            ..Launch::default()
        };
        let ctx = egui::Context::default();
        Self { app: App::new(&ctx, launch, Store::default()), ctx }
    }

    /// Runs until two things that never happen, so that every entry is looked at twice.
    pub fn finds_repeat_or_missing_layer(&self) -> bool {
        let recording = self.app.searches().expect("a valid board").own();
        let nowhere = [Until::Repeat, Until::Has([(2, -1)].into_iter().collect())];
        nowhere.iter().any(|until| until.find(recording, 0.into(), Way::Forward).is_some())
    }

    /// Draws frames until the whole search is recorded, and returns its number of pops.
    pub fn finish_search(&mut self) -> u32 {
        loop {
            let (pops, is_busy) = self.frame(0);
            if !is_busy {
                return pops;
            }
        }
    }

    /// Lays out and tessellates one frame at `pop`. Returns the pops recorded so far, and whether
    /// the app asks for another frame at once.
    pub fn frame(&mut self, pop: u32) -> (u32, bool) {
        let pops = self.app.seek(pop);
        self.draw();
        (pops, self.ctx.has_requested_repaint())
    }

    /// Draws the next frame of the whole search in motion.
    pub fn frame_in_motion(&mut self) {
        self.app.keep_moving();
        self.draw();
    }

    fn draw(&mut self) {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0) / self.ctx.zoom_factor());
        let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
    }
}

/// A program's run under its probe.
pub struct Watched {
    run: Arc<Run>,
    /// From the program's start until its events have all been read.
    pub running: Duration,
}

impl Watched {
    /// How long it takes to find the search in all the events at once.
    pub fn time_inference(&self) -> Duration {
        self.time_conclusion(Inferrer::new(&Overrides::default()))
    }

    /// What is left of that when a program ends in the window, which has taken in the events as they came.
    pub fn time_rest_of_inference(&self) -> Duration {
        self.time_conclusion(self.followed())
    }

    /// What each batch of events costs besides the events themselves, once the run has this size.
    pub fn time_deciding_again(&self) -> Duration {
        let mut inferrer = self.followed();
        let start = Instant::now();
        inferrer.take_in(&self.run.events);
        start.elapsed()
    }

    fn followed(&self) -> Inferrer {
        let mut inferrer = Inferrer::new(&Overrides::default());
        inferrer.take_in(&self.run.events);
        inferrer
    }

    fn time_conclusion(&self, inferrer: Inferrer) -> Duration {
        let start = Instant::now();
        let watched = infer::Watched::of_inferrer(inferrer, Arc::clone(&self.run));
        assert!(watched.has_search());
        start.elapsed()
    }
}

/// What `bfscope watch` does before it opens the window.
pub fn watch(source: &Path, input: &Path) -> Watched {
    let input = std::fs::read_to_string(input).expect("an input");
    let mut backend = LocalBackend::new(Host::beside(source));
    let started = backend.build(Job::new(read_source(source).expect("a source"), &input)).expect("it compiles");
    let start = Instant::now();
    let run = backend.finish(started).expect("it starts");
    assert!(run.has_ended_well());
    assert!(run.events.are_complete());
    Watched { running: start.elapsed(), run: Arc::new(run) }
}

/// What `bfscope solve` does with `input`.
pub fn solve(input: &str, puzzle: &str) -> Option<i64> {
    let scenario = scenario::read(input.as_bytes(), Kind::named(puzzle)).ok()?.scenario;
    let search = scenario.board_search()?;
    answer_of(&search.board, &search.settings)
}

/// Reads `bytes` as a board, a scenario, a link, a trace and a probe's events. Panics if whatever opens does not
/// survive being saved and copied.
pub fn read_in_every_way(bytes: &[u8]) {
    match scenario::read(bytes, None) {
        Ok(Loaded { scenario, .. }) => {
            assert_eq!(reopen(&scenario.to_ron(), None), scenario);
            let Some(board) = scenario.board() else {
                drop(Searches::new(&scenario));
                return;
            };
            assert_eq!(reopen(&board.judge_text(false), Some(board.kind)).board(), Some(board));
        }
        Err(error) => {
            drop(Lang::Ko.read_error(&error));
            drop(error.position.map(|position| position.snippet()));
        }
    }
    read_as_events(bytes);

    // The length picks the puzzle, so that a fuzzer comes to try them all.
    let kind = Kind::ALL[bytes.len() % Kind::ALL.len()];
    drop(scenario::read(bytes, Some(kind)));
    read_as_trace(bytes, kind);
}

fn reopen(text: &str, kind: Option<Kind>) -> Scenario {
    scenario::read(text.as_bytes(), kind).expect("it opens again").scenario
}

fn read_as_events(bytes: &[u8]) {
    let Ok(events) = Events::parse(&String::from_utf8_lossy(bytes)) else { return };
    let example = &bundled::PROGRAMS.lessons()[0].scenario.program().expect("it is a run").run;
    let run = Run { events, ..Run::clone(example) };
    drop(Searches::new(&Scenario::of_run(run.into())));
}

fn read_as_trace(bytes: &[u8], kind: Kind) {
    let Ok(text) = decode(bytes) else { return };
    let Ok(puzzle) = Puzzle::new(&Board::example(kind)) else { return };
    if let Ok(trace) = check_trace(&puzzle, &text, None) {
        drop(Searches::of_trace(&puzzle, trace));
    }
}
