//! The program that a command of `hunt` names, and what can be learnt from its source.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use itertools::Itertools as _;

use super::{Failure, spinner};
use crate::input::{decode_lossy, disk};
use crate::program::events::Overrides;
use crate::program::infer::Watched;
use crate::program::run::{Backend as _, Built, Host, Job, Limits, LocalBackend, Program, RunError, read_source};
use crate::program::source::{Language, TokenKind, tokens};
use crate::text::{Lang, t};

static NEVER: AtomicBool = AtomicBool::new(false);

pub(super) struct Learner {
    pub program: Program,
    /// What it was built from. `None` for a command that is run as it was given.
    pub build: Option<BuildOrder>,
}

/// A command that names a source which bfscope can build.
#[derive(Clone)]
pub(super) struct BuildOrder {
    source: PathBuf,
    host: Host,
    arguments: Vec<OsString>,
}

impl BuildOrder {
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
        if let Some(order) = build_order_of(command) {
            let _spinner = spinner().with_message(t!(lang, "watch-compiling", file = order.source.display()));
            match order.job("", limits).and_then(|job| Built::unwatched(job, &order.host, &NEVER)) {
                Ok(built) => return Ok(Self { program: built.program, build: Some(order) }),
                // The Python that the user named may be too old for bfscope, and right for the program.
                Err(RunError::NotInstalled(_)) if order.host.python.is_some() => {}
                Err(error) => return Err(Failure::of_run(&order.source, &error, lang)),
            }
        }
        let program = Program::of_command(command, limits);
        let program = program.map_err(|error| Failure::of_run(command[0].as_ref(), &error.into(), lang))?;
        Ok(Self { program, build: None })
    }

    /// One run under the probe. `None` if it cannot be watched.
    pub fn watch(&self, source: &Path, input: &str, limits: Limits, lang: Lang) -> Option<Watched> {
        let _spinner = spinner().with_message(t!(lang, "watch-running"));
        let order = self.build.clone().unwrap_or_else(|| BuildOrder::of_source(source));
        let job = order.job(input, limits).ok()?;
        let mut backend = LocalBackend::new(order.host);
        backend.start(job);
        let run = backend.finish().ok()?;
        Some(Watched::new(Arc::new(run), &Overrides::default()))
    }
}

/// As from `*.py`. Only the first would be run, and the verdict would seem to be on all.
fn two_programs_in(command: &[OsString]) -> Option<[&OsString; 2]> {
    let is_source = |word: &OsString| {
        let path = Path::new(word);
        path.is_file() && (Language::of_path(path).is_some() || is_javascript(path))
    };
    // As in `node -r setup.js main.js`.
    let follows_flag =
        |index: usize| index > 0 && ["-r", "--require", "--import"].iter().any(|flag| command[index - 1] == *flag);
    let index = (1..command.len())
        .find(|&index| is_source(&command[index - 1]) && is_source(&command[index]) && !follows_flag(index - 1))?;
    Some([&command[index - 1], &command[index]])
}

/// For `solution.cpp ARG...` and `python3 solution.py ARG...`.
fn build_order_of(command: &[OsString]) -> Option<BuildOrder> {
    let (interpreter, rest) = match command {
        [python, rest @ ..] if is_python(python) => (Some(python), rest),
        _ => (None, command),
    };
    let (source, arguments) = rest.split_first()?;
    let path = Path::new(source);
    let language = Language::of_path(path).filter(|_| path.is_file())?;
    let can_be_built = if interpreter.is_some() { language == Language::Python } else { !is_script(path) };
    // It is started from another folder.
    let anywhere = |python: &OsString| match std::path::absolute(python) {
        Ok(path) if Path::new(python).components().count() > 1 => path.into(),
        _ => python.clone(),
    };
    let host = Host { python: interpreter.map(anywhere), ..Host::beside(path) };
    can_be_built.then(|| BuildOrder { source: path.to_owned(), host, arguments: arguments.to_vec() })
}

/// Such as `python3.12` or `C:\Windows\py.exe`.
fn is_python(word: &OsStr) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(".exe").trim_end_matches(|each: char| each.is_ascii_digit() || each == '.');
    ["python", "pypy", "py"].contains(&name)
}

fn is_javascript(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "js")
}

/// Such as `./solution.py`, which names its own interpreter.
#[cfg(unix)]
fn is_script(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt as _;
    path.components().count() > 1
        && path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && disk::read_file(path).is_ok_and(|bytes| bytes.starts_with(b"#!"))
}

#[cfg(not(unix))]
fn is_script(_: &Path) -> bool {
    false
}

/// The first word of the command that names a source file.
pub(super) fn source_in(command: &[OsString]) -> Option<&Path> {
    command.iter().map(Path::new).find(|path| Language::of_path(path).is_some())
}

/// The file, in Python or JavaScript, and the name of a function that it leaves for a judge to call.
pub(super) fn uncalled_function(command: &[OsString]) -> Option<(&Path, String)> {
    command.iter().map(Path::new).find_map(|path| {
        // JavaScript has Java's comments and strings.
        let language = Language::of_path(path).or(is_javascript(path).then_some(Language::Java))?;
        Some((path, uncalled_in(&decode_lossy(&disk::read_file(path).ok()?), language)?.to_owned()))
    })
}

fn uncalled_in(source: &str, language: Language) -> Option<&str> {
    let words = tokens(source, language).filter(|token| token.kind == TokenKind::Word).collect_vec();
    let counts = words.iter().map(|word| word.text).counts();
    let is_unindented = |offset: usize| offset == 0 || source[..offset].ends_with(['\n', '\r']);
    let definitions = words.iter().tuple_windows().filter(|(keyword, _)| {
        ["def", "class", "function", "const", "var"].contains(&keyword.text) && is_unindented(keyword.offset)
    });
    definitions.map(|(_, name)| name.text).filter(|name| counts[name] == 1).last()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_uncalled_only_if_nothing_else_names_it() {
        let python = |source| uncalled_in(source, Language::Python);
        assert_eq!(python("def bfs(): pass\ndef solution(maps):\n    return bfs()\n# solution([])"), Some("solution"));
        assert_eq!(python("class Solution:\n    def shortest(self, grid): pass"), Some("Solution"));
        assert_eq!(python("def main(): pass\nif __name__ == '__main__':\n    main()"), None);
        assert_eq!(uncalled_in("function solution(maps) { return 1; }", Language::Java), Some("solution"));
    }
}
