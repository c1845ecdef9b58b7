//! The command line's grammar. The doc comments here are its `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};

use crate::export::SheetOptions;
use crate::program::run::Limits;
use crate::program::source::Language;
use crate::puzzle::Kind;
use crate::scenario::View;
use crate::study::{Hunt, Scope};
use crate::text::Lang;

/// Step through breadth-first search one queue pop at a time.
///
/// With no subcommand it opens the window. Exit status: 0 done ("no solution" too), 1 a finding,
/// 2 bad input or usage.
#[derive(Parser)]
#[command(name = "bfscope", version)]
pub(super) struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowArgs,
    /// The language of the window, pictures and messages [default: the system's]
    #[arg(long, global = true, value_parser = one_of(&Lang::ALL, Lang::code))]
    pub lang: Option<Lang>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Print the answer that a judge expects
    Solve(SolveArgs),
    /// Print one line per pop: the depth, then the axes
    Trace(TraceArgs),
    /// List the puzzles, their variations and the bundled scenarios
    List {
        /// List the files of this course instead, as its index.txt needs them on the web
        folder: Option<PathBuf>,
    },
    /// Find a small board that breaks a variation, or your own program
    Hunt(HuntArgs),
    /// Find the first error in the pops that your program printed
    Check(CheckArgs),
    /// Run your own Python, Java or C++ program, unchanged, and step through its search
    Watch(WatchArgs),
    /// Print the search as a whole program, which reads the judge's input and prints the answer
    Code(CodeArgs),
    /// Draw a pop as PNG or SVG, or a range of pops as a GIF
    Export(ExportArgs),
    /// Make a worksheet to fill in by hand, or its answer key, as a PDF
    Worksheet(WorksheetArgs),
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct SearchArgs {
    /// Which puzzle it is, where the cells do not tell: its name, or its number on the judge
    #[arg(long, value_parser = puzzle_name())]
    pub puzzle: Option<PuzzleName>,
    /// Which of several cases or boards in the input, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// The order in which moves are tried, as their letters, such as UDLR
    #[arg(long)]
    pub order: Option<String>,
    /// The most moves that a path may have
    #[arg(long, value_name = "N|none", allow_negative_numbers = true)]
    pub limit: Option<String>,
    /// Variations of the search; `bfscope list` names them
    #[arg(long, value_name = "NAME,NAME")]
    pub with: Vec<String>,
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct WindowArgs {
    /// A board, a scenario, a link, a folder of scenarios, or the name of a bundled scenario
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    /// Open at this pop
    #[arg(long, value_name = "N")]
    pub pop: Option<u32>,
}

#[derive(clap::Args)]
pub(super) struct SolveArgs {
    /// A board, a scenario, a link, or the name of a bundled scenario [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    /// Add the moves, on a second line
    #[arg(long)]
    pub path: bool,
}

#[derive(clap::Args)]
pub(super) struct TraceArgs {
    /// A board, a scenario, a link, or the name of a bundled scenario [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    /// One JSON object per pop, with what became of each move
    #[arg(long)]
    pub json: bool,
    /// For a watched run: also the length of the queue, and what each pop writes
    #[arg(long, requires = "json")]
    pub detail: bool,
}

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.required(true).help("The puzzle to make boards of")))]
#[command(mut_arg("case", |case| case.hide(true).conflicts_with("puzzle")))]
pub(super) struct HuntArgs {
    #[command(flatten)]
    pub search: SearchArgs,
    /// The same seed tries the same boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000), help = format!(
        "How many boards to try [default: {} for a variation, {PROGRAM_BOARDS} small ones for a program]", Hunt::USUAL_TRIES
    ))]
    pub boards: Option<u32>,
    /// Your own boards, which are tried first
    #[arg(long, value_name = "FILE|FOLDER")]
    pub also: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "command", help = format!(
        "Seconds of processor time that one run of the program may take [default: {}, and a large board that needs more is left out]",
        PROGRAM_TIMEOUT.as_secs()
    ))]
    pub timeout: Option<Duration>,
    /// Mebibytes of memory at which a run is stopped
    #[arg(long, value_name = "MIB", value_parser = mebibytes(), default_value_t = Limits::USUAL.memory_mebibytes, requires = "command")]
    pub memory: u32,
    /// How many runs go on at once [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64), requires = "command")]
    pub jobs: Option<u8>,
    /// For a puzzle with a budget K: give `rows cols`, where K is 1, and not `rows cols K`
    #[arg(long, requires = "command")]
    pub no_k: bool,
    /// Your program and its arguments, or its Python, Java, C or C++ source. It reads a board on standard input and prints the answer
    #[arg(last = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

impl HuntArgs {
    /// The limits of one run of the program.
    pub fn limits(&self) -> Limits {
        // An answer is one number.
        const MAX_OUTPUT_BYTES: usize = 1 << 20;
        Limits {
            time: self.timeout.unwrap_or(PROGRAM_TIMEOUT),
            memory_mebibytes: self.memory,
            output_bytes: MAX_OUTPUT_BYTES,
        }
    }

    /// Whether the program is given `rows cols`, and not `rows cols K`.
    pub fn lacks_k(&self) -> bool {
        self.no_k || self.search.lacks_k()
    }

    pub fn scope(&self, kind: Kind) -> Scope {
        if self.lacks_k() { Scope { max_k: 1, ..Scope::of(kind) } } else { Scope::of(kind) }
    }
}

/// Each board costs a start of the program, so a program gets far fewer than a variation.
pub(super) const PROGRAM_BOARDS: u32 = 300;
/// Several times what a judge allows, so that a right program passes on a slow computer too.
pub(super) const PROGRAM_TIMEOUT: Duration = Duration::from_secs(10);

/// The bounds of `--timeout`. They only keep out values that nobody can mean.
const MIN_TIMEOUT_SECONDS: f64 = 0.01;
pub(super) const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

#[derive(clap::Args)]
pub(super) struct CheckArgs {
    /// The board that your program was given
    pub file: PathBuf,
    /// What it printed, one line per pop; `-` for standard input
    pub trace: PathBuf,
    /// Which puzzle it is, where the cells do not tell: its name, or its number on the judge
    #[arg(long, value_parser = puzzle_name())]
    pub puzzle: Option<PuzzleName>,
    /// Which of several cases or boards in the input, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// What each number of a line is; `_` for one to ignore [default: worked out from the trace]
    #[arg(long, value_name = "depth,AXIS,AXIS")]
    pub columns: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct WatchArgs {
    /// One Python, Java, C or C++ file. It runs with your rights: there is no sandbox
    pub source: PathBuf,
    /// What it reads, from standard input or from a file of any name [default: bfscope's own standard input]
    pub input: Option<PathBuf>,
    /// Which puzzle it solves, where the input does not tell: its name, or its number on the judge
    #[arg(long, value_parser = puzzle_name())]
    pub puzzle: Option<PuzzleName>,
    /// Save the run as a scenario, and open no window
    #[arg(long, value_name = "RUN.ron")]
    pub out: Option<PathBuf>,
    /// Print what was seen as one JSON object, and open no window
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = format!(
        "Seconds of processor time that the program may take [default: {}]", Limits::USUAL.time.as_secs()
    ))]
    pub timeout: Option<Duration>,
    /// Mebibytes of memory at which the program is stopped
    #[arg(long, value_name = "MIB", value_parser = mebibytes(), default_value_t = Limits::USUAL.memory_mebibytes)]
    pub memory: u32,
}

#[derive(clap::Args)]
pub(super) struct CodeArgs {
    /// A board, a scenario, a link, or the name of a bundled scenario
    pub file: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    /// The programming language
    #[arg(long, default_value = "python", value_parser = one_of(&Language::ALL, Language::code))]
    pub language: Language,
}

#[derive(clap::Args)]
pub(super) struct ExportArgs {
    /// A board, a scenario, a link, or the name of a bundled scenario
    pub file: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    /// The file to write; its extension is the format
    #[arg(long, value_name = "X.png|svg|gif")]
    pub out: PathBuf,
    /// The pop to draw [default: the one that the scenario opens at]
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "to"])]
    pub pop: Option<u32>,
    /// The first pop of a GIF [default: 0]
    #[arg(long, value_name = "A")]
    pub from: Option<u32>,
    /// The last pop of a GIF [default: the last of the search]
    #[arg(long, value_name = "B")]
    pub to: Option<u32>,
    /// Play each pop of a GIF in motion
    #[arg(long)]
    pub motion: bool,
    /// Draw the figure alone, with no title, headline or timeline
    #[arg(long)]
    pub bare: bool,
    /// Which panes
    #[arg(long, value_enum, default_value = "all")]
    pub view: Panes,
    /// How to draw the visited array [default: as the scenario says]
    #[arg(long, value_parser = one_of(View::ALL, View::name))]
    pub visited: Option<View>,
    /// The programming language of the code pane
    #[arg(long, default_value = "python", value_parser = one_of(&Language::ALL, Language::code))]
    pub language: Language,
    #[arg(long, value_enum, default_value = "light")]
    pub theme: ThemeName,
}

#[derive(clap::Args)]
pub(super) struct WorksheetArgs {
    /// A board, a scenario, a link, or the name of a bundled scenario
    pub file: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    /// The file to write
    #[arg(long, value_name = "X.pdf")]
    pub out: PathBuf,
    /// The first pop, which is filled in as an example
    #[arg(long, value_name = "A", default_value_t = 1)]
    pub from: u32,
    /// The last pop [default: the last of the search]
    #[arg(long, value_name = "B")]
    pub to: Option<u32>,
    /// The same pages, filled in
    #[arg(long)]
    pub key: bool,
    /// How many different boards, with about as many pops and not all with the same answer
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(SheetOptions::MAX_VARIANTS)))]
    pub variants: u32,
    /// The same seed gives the same boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Panes {
    All,
    Board,
    Visited,
    Queue,
    Code,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum ThemeName {
    Light,
    Dark,
}

/// The value of `--puzzle`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PuzzleName {
    pub kind: Kind,
    /// It was named by the number of the problem that has no K.
    pub lacks_k: bool,
    /// It was named by the number of another problem, so any K is always written.
    pub has_k: bool,
}

impl PuzzleName {
    fn parse(name: &str) -> Result<Self, &'static str> {
        let kind = Kind::named(name).ok_or("not a puzzle")?;
        let lacks_k = kind.lacks_k_as(name);
        let has_k = !lacks_k && kind.problems().any(|problem| problem == name);
        Ok(Self { kind, lacks_k, has_k })
    }
}

fn puzzle_name() -> impl TypedValueParser<Value = PuzzleName> {
    let names = Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).aliases(kind.problems()));
    PossibleValuesParser::new(names).try_map(|name| PuzzleName::parse(&name))
}

/// Reads one of `all` by its name.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |given: String| all.iter().copied().find(|value| name(*value) == given).ok_or("not one of the names");
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(named)
}

/// Reads `--memory`. With less than 64 MiB a JVM does not start.
fn mebibytes() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(64..=1 << 20)
}

/// Reads `--timeout`.
fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ MIN_TIMEOUT_SECONDS..=MAX_TIMEOUT_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("a number of seconds from {MIN_TIMEOUT_SECONDS} to {MAX_TIMEOUT_SECONDS}")),
    }
}
