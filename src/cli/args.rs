//! The command line's grammar. The doc comments here are its `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};

use crate::puzzle::Kind;
use crate::scenario::View;
use crate::study::Hunt;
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
    List,
    /// Find a small board that breaks a variation, or your own program
    Hunt(HuntArgs),
    /// Find the first error in the pops that your program printed
    Check(CheckArgs),
    /// Draw a pop as PNG or SVG, or a range of pops as a GIF
    Export(ExportArgs),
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
    /// A board, a scenario, a link, or the name of a bundled scenario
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
        "How many boards to try [default: {} for a variation, {PROGRAM_BOARDS} for a program]", Hunt::USUAL_TRIES
    ))]
    pub boards: Option<u32>,
    /// Seconds that one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "program")]
    pub timeout: std::time::Duration,
    /// For a puzzle with a budget K: give `rows cols`, where K is 1, and not `rows cols K`
    #[arg(long, requires = "program")]
    pub no_k: bool,
    /// Your program and its arguments. It reads a board on standard input and prints the answer
    #[arg(last = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

pub(super) const PROGRAM_BOARDS: u32 = 150;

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
    /// Which panes
    #[arg(long, value_enum, default_value = "all")]
    pub view: Panes,
    /// How to draw the visited array [default: as the scenario says]
    #[arg(long, value_parser = one_of(View::ALL, View::name))]
    pub visited: Option<View>,
    #[arg(long, value_enum, default_value = "light")]
    pub theme: ThemeName,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Panes {
    All,
    Board,
    Visited,
    Queue,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum ThemeName {
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PuzzleName {
    pub kind: Kind,
    /// It was named by the number of the problem that has no K.
    pub lacks_k: bool,
}

fn puzzle_name() -> impl TypedValueParser<Value = PuzzleName> {
    let names = Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).aliases(kind.problems()));
    let named = |name: String| {
        Kind::named(&name).map(|kind| PuzzleName { kind, lacks_k: kind.lacks_k_as(&name) }).ok_or("not a puzzle")
    };
    PossibleValuesParser::new(names).try_map(named)
}

fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |given: String| all.iter().copied().find(|each| name(*each) == given).ok_or("not one of the names");
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(named)
}

fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(std::time::Duration::from_secs_f64).ok_or("a number of seconds from 0.01 to 3600")
}
