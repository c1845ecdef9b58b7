//! Makes the command that `hunt` was given into a program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::cli::{Failure, spinner};
use crate::program::events::Overrides;
use crate::program::infer::Watched;
use crate::program::run::{Built, Executable, Host, Job, Limits, LocalBackend, RunError, read_source};
use crate::program::source::Language;
use crate::text::{Lang, t};

/// The flags of Node.js that take a file which is not the program, as in `node -r setup.js main.js`.
const PRELOAD_FLAGS: [&str; 3] = ["-r", "--require", "--import"];

/// A learner's program.
pub(super) struct Learner {
    pub program: Executable,
    /// What it was built from. `None` for a command that is run as it was given.
    pub build: Option<Recipe>,
}

/// A command that names a source which bfscope can build.
#[derive(Clone)]
pub(super) struct Recipe {
    source: PathBuf,
    host: Host,
    arguments: Vec<OsString>,
}

impl Recipe {
    fn of_source(source: &Path) -> Self {
        Self { source: source.to_owned(), host: Host::beside(source), arguments: Vec::new() }
    }

    fn job(&self, input: &str, limits: Limits) -> Result<Job, RunError> {
        Ok(Job { arguments: self.arguments.clone(), limits, ..Job::new(read_source(&self.source)?, input) })
    }
}

impl Learner {
    /// A source is built. Any other command is run as it is.
    pub fn of(command: &[OsString], limits: Limits, lang: Lang) -> Result<Self, Failure> {
        if let Some([first, second]) = two_programs_in(command) {
            return Err(Failure::Refused(t!(
                lang,
                "cli-program-several",
                first = first.display(),
                second = second.display()
            )));
        }
        if let Some(recipe) = recipe_of(command) {
            let _spinner = spinner().with_message(t!(lang, "watch-compiling", file = recipe.source.display()));
            let never_stop = AtomicBool::new(false);
            match recipe.job("", limits).and_then(|job| Built::unwatched(job, &recipe.host, &never_stop)) {
                Ok(built) => return Ok(Self { program: built.program, build: Some(recipe) }),
                // The Python that the user named may be too old for bfscope, and right for the program.
                Err(RunError::NotInstalled(_)) if recipe.host.python.is_some() => {}
                Err(error) => return Err(Failure::of_run(&recipe.source, &error, lang)),
            }
        }
        let program = Executable::of_command(command, limits);
        let program = program.map_err(|error| Failure::of_run(command[0].as_ref(), &error.into(), lang))?;
        Ok(Self { program, build: None })
    }

    /// One run under the probe. `None` if it cannot be watched.
    pub fn watch(&self, source: &Path, input: &str, limits: Limits, lang: Lang) -> Option<Watched> {
        let _spinner = spinner().with_message(t!(lang, "watch-running"));
        let recipe = self.build.clone().unwrap_or_else(|| Recipe::of_source(source));
        let job = recipe.job(input, limits).ok()?;
        let mut backend = LocalBackend::new(recipe.host);
        let started = backend.build(job).ok()?;
        let run = backend.finish(started).ok()?;
        Some(Watched::new(Arc::new(run), &Overrides::default()))
    }
}

/// Two sources in a row, as `*.py` gives. Only the first would be run, and the verdict would seem to be on all.
fn two_programs_in(command: &[OsString]) -> Option<[&OsString; 2]> {
    for (index, pair) in command.windows(2).enumerate() {
        let is_preloaded = index > 0 && PRELOAD_FLAGS.iter().any(|flag| command[index - 1] == *flag);
        if is_source_file(&pair[0]) && is_source_file(&pair[1]) && !is_preloaded {
            return Some([&pair[0], &pair[1]]);
        }
    }
    None
}

fn is_source_file(word: &OsStr) -> bool {
    let path = Path::new(word);
    path.is_file() && (Language::of_path(path).is_some() || is_javascript(path))
}

/// How to build a command such as `solution.cpp ARG...` or `python3 solution.py ARG...`. `None` for any other.
fn recipe_of(command: &[OsString]) -> Option<Recipe> {
    let (interpreter, rest) = match command {
        [python, rest @ ..] if is_python(python) => (Some(python), rest),
        _ => (None, command),
    };
    let (source, arguments) = rest.split_first()?;
    let path = Path::new(source);
    let language = Language::of_path(path)?;
    if !path.is_file() {
        return None;
    }
    let can_be_built = if interpreter.is_some() { language == Language::Python } else { !is_script(path) };
    if !can_be_built {
        return None;
    }
    let host = Host { python: interpreter.map(|python| valid_in_any_folder(python)), ..Host::beside(path) };
    Some(Recipe { source: path.to_owned(), host, arguments: arguments.to_vec() })
}

/// Makes a program's path absolute, since it is started from another folder. A bare name is left for `PATH` to find.
fn valid_in_any_folder(program: &OsStr) -> OsString {
    match std::path::absolute(program) {
        Ok(path) if Path::new(program).components().count() > 1 => path.into(),
        _ => program.to_owned(),
    }
}

/// Whether the word names a Python interpreter, such as `python3.12` or `C:\Windows\py.exe`.
fn is_python(word: &OsStr) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    ["python", "pypy", "py"].contains(&name)
}

pub(super) fn is_javascript(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "js")
}

/// Whether it is run by its path and names its own interpreter, as `./solution.py` may.
#[cfg(unix)]
fn is_script(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt as _;
    path.components().count() > 1
        && path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && crate::input::disk::read_file(path).is_ok_and(|bytes| bytes.starts_with(b"#!"))
}

#[cfg(not(unix))]
fn is_script(_: &Path) -> bool {
    false
}

/// The first word of the command that names a source file.
pub(super) fn source_in(command: &[OsString]) -> Option<&Path> {
    command.iter().map(Path::new).find(|path| Language::of_path(path).is_some())
}
