//! The subcommands. Results go to standard output, and all else to standard error.

mod args;
mod check;
mod code;
mod export;
mod hunt;
mod input;
mod list;
mod solve;
mod trace;
mod watch;
mod window;
mod worksheet;

use std::io::{self, Write as _};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser as _;

use args::{Args, Subcommand, WindowArgs};

use crate::program::run::{EXIT_INTERRUPTED, RunError};
use crate::text::{Lang, t};

/// The exit status for bad input or usage, which is also clap's.
const EXIT_REFUSED: u8 = 2;

/// How a subcommand ends, when it ran to its end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Finding = 1,
}

/// Why a subcommand did not run to its end.
enum Failure {
    /// Bad input or usage, in the user's language.
    Refused(String),
    Output(io::Error),
    Interrupted,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    fn of_run(source: &Path, error: &RunError, lang: Lang) -> Self {
        if matches!(error, RunError::Stopped) {
            Self::Interrupted
        } else {
            Self::Refused(lang.run_error(source, error))
        }
    }

    fn of_write(path: &Path, error: &io::Error, lang: Lang) -> Self {
        Self::Refused(t!(lang, "save-failed", file = path.display(), cause = lang.io_error(error.kind())))
    }
}

type CommandResult = Result<Status, Failure>;

pub(crate) fn run() -> ExitCode {
    env_logger::init();
    let args = match Args::try_parse() {
        Ok(args) => args,
        // A usage error repeats the argument that was not understood.
        Err(error) if error.use_stderr() && has_control_characters_in_args() => {
            tell(error.to_string().trim_end());
            return ExitCode::from(EXIT_REFUSED);
        }
        Err(error) => error.exit(),
    };

    let lang = args.lang.unwrap_or_else(Lang::of_system);
    let message = match run_subcommand(args, lang) {
        Ok(status) => return ExitCode::from(status as u8),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Interrupted) => return ExitCode::from(EXIT_INTERRUPTED),
        Err(Failure::Output(error)) => t!(lang, "cli-output-failed", cause = lang.io_error(error.kind())),
        Err(Failure::Refused(message)) => message,
    };
    tell(&t!(lang, "cli-error", message));
    ExitCode::from(EXIT_REFUSED)
}

fn has_control_characters_in_args() -> bool {
    std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control))
}

fn run_subcommand(args: Args, lang: Lang) -> CommandResult {
    match args.subcommand {
        Some(_) if args.window != WindowArgs::default() => Err(Failure::Refused(t!(lang, "cli-subcommand-first"))),
        None => window::run(&args.window, args.lang),
        Some(Subcommand::Solve(args)) => solve::run(&args, lang),
        Some(Subcommand::Trace(args)) => trace::run(&args, lang),
        Some(Subcommand::List { folder: None }) => list::run(lang),
        Some(Subcommand::List { folder: Some(folder) }) => list::files_of(&folder, lang),
        Some(Subcommand::Hunt(args)) => hunt::run(&args, lang),
        Some(Subcommand::Check(args)) => check::run(&args, lang),
        Some(Subcommand::Watch(watch)) => watch::run(&watch, args.lang),
        Some(Subcommand::Code(args)) => code::run(&args, lang),
        Some(Subcommand::Export(args)) => export::run(&args, lang),
        Some(Subcommand::Worksheet(args)) => worksheet::run(&args, lang),
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic when that has been closed.
fn tell(message: &str) {
    // A message can hold a file's name, and a terminal would obey the control characters in that.
    let harmless = message.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?");
    let _ = writeln!(io::stderr(), "{harmless}");
}

/// Shows progress until it is dropped. It appears only on a terminal, so a script sees nothing of it.
fn spinner() -> indicatif::ProgressBar {
    /// Often enough to look alive.
    const TICK: Duration = Duration::from_millis(120);
    let spinner = indicatif::ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(TICK);
    spinner
}
