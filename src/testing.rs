//! What the tests of every folder share: seeded random boards and settings, fixtures, and the wording of messages.

use fastrand::Rng;

use crate::puzzle::{Board, Kind, Puzzle};
use crate::scenario::{self, BoardSearch, Scenario, Subject};
use crate::search::{Recording, Settings};
use crate::study::{Searches, random_board};

/// The largest share of a random board that is wall. The more walls, the fewer boards have a solution.
const MAX_WALL_SHARE: f32 = 0.45;

/// The judge's first sample of the log puzzle.
pub(crate) const FIRST_LOG: &str = "5\nB0011\nB0000\nB0000\n11000\nEEE00\n";

/// Stands for any text in what a test expects. Give it for a value of a message that does not matter.
pub(crate) const ANY: &str = "\u{1}";

/// The English wording of a message, with values as for `t!`.
macro_rules! en {
    ($($message:tt)*) => { $crate::text::t!($crate::text::Lang::En, $($message)*) };
}
pub(crate) use en;

/// Whether `text` contains `words`, in which [`ANY`] matches any text.
pub(crate) fn mentions(mut text: &str, words: &str) -> bool {
    for part in words.split(ANY) {
        let Some((_, rest)) = text.split_once(part) else { return false };
        text = rest;
    }
    true
}

pub(crate) fn kind_named(name: &str) -> Kind {
    Kind::named(name).unwrap()
}

/// All the puzzles but those that exist only in the tests.
pub(crate) fn released_puzzles() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|kind| !["stones", "boxes"].contains(&kind.name()))
}

/// `count` small boards of every puzzle, each with a generator for whatever else the test draws.
pub(crate) fn boards(seed: u64, count: usize) -> impl Iterator<Item = (Board, Rng)> {
    Kind::ALL.iter().flat_map(move |&kind| {
        let mut rng = Rng::with_seed(seed);
        let draw = move || Some((small_board(kind, &mut rng)?, rng.fork()));
        std::iter::repeat_with(draw).flatten().take(count)
    })
}

/// The same without graphs, for what is true only of cells.
pub(crate) fn grid_boards(seed: u64, count: usize) -> impl Iterator<Item = (Board, Rng)> {
    boards(seed, count).filter(|(board, _)| board.graph.is_none())
}

/// `None` if the puzzle has no board of the size that was drawn.
fn small_board(kind: Kind, rng: &mut Rng) -> Option<Board> {
    let floors = if kind.format().has_floors() { rng.u32(1..=3) } else { 1 };
    let rows = rng.u32(1..=6);
    let cols = rng.u32(1..=6);
    let wall_share = MAX_WALL_SHARE * rng.f32();
    let board = random_board(kind, (floors, rows, cols), wall_share, rng)?;
    let k = if kind.format().has_k() { rng.u32(0..=3) } else { 1 };
    Some(Board { k, ..board })
}

/// Random settings: any order, a small limit one time in four, and each variation one time in six.
pub(crate) fn settings(kind: Kind, rng: &mut Rng) -> Settings {
    let plain = Settings::plain(kind.schema());
    let order = rng.choice(plain.order.alternatives()).unwrap();
    let limit = if rng.u8(..4) == 0 { Some(rng.u32(..6)) } else { plain.limit };
    let mut variations = kind.schema().variations();
    variations.retain(|_| rng.u8(..6) == 0);
    Settings { order, limit, with: variations.into_iter().collect() }
}

/// The board `text` of this puzzle, with the variations that `with` lists as `--with` would.
pub(crate) fn scenario(text: &str, puzzle: &str, with: &str) -> Scenario {
    let mut scenario = scenario::read(text.as_bytes(), Kind::named(puzzle)).unwrap().scenario;
    let BoardSearch { board, settings } = scenario.search_mut();
    settings.set_variations(board.kind.schema(), &[with]).unwrap();
    scenario
}

/// Shorthands for tests that know what their scenario is about.
impl Scenario {
    pub fn of_search(board: Board, settings: Settings) -> Self {
        Self::about(Subject::Board(BoardSearch { board, settings }))
    }

    pub fn search(&self) -> &BoardSearch {
        self.board_search().unwrap()
    }

    pub fn search_mut(&mut self) -> &mut BoardSearch {
        self.board_search_mut().unwrap()
    }
}

pub(crate) fn recorded(board: &Board, settings: &Settings) -> Recording {
    let mut recording = Recording::new(&Puzzle::new(board).unwrap(), settings);
    recording.advance(u32::MAX);
    recording
}

pub(crate) fn searched(scenario: &Scenario) -> Searches {
    let mut searches = Searches::new(scenario).unwrap();
    searches.advance(u32::MAX);
    searches
}

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// The saved run of a program in `tests/programs`, such as `python/maze.py`.
pub(crate) fn recorded_run(program: &str) -> Scenario {
    let path =
        format!("{}/tests/programs/recorded/{}.ron", env!("CARGO_MANIFEST_DIR"), program.replace(['/', '.'], "-"));
    scenario::read(&std::fs::read(path).unwrap(), None).unwrap().scenario
}
