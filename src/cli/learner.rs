//! What `hunt` can learn from the source file that a command names.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use itertools::Itertools as _;

use super::{Failure, spinner};
use crate::runner::{Built, Job};
use crate::scenario::{decode_lossy, disk};
use crate::source::{Language, TokenKind, tokens};
use crate::text::{Lang, t};
use crate::watch::{Overrides, Watched};

static NEVER: AtomicBool = AtomicBool::new(false);

fn job(source: &Path, input: String) -> Job {
    Job { path: source.to_owned(), input: input.into_bytes(), timeout: Duration::from_secs(10), puzzle: None }
}

/// Compiles the command's first word, if that is a source file which cannot run by itself.
pub(super) fn build(command: &[OsString], lang: Lang) -> Result<Option<Built>, Failure> {
    let path = Path::new(&command[0]);
    if Language::of_path(path).is_none() || !path.is_file() || is_script(path) {
        return Ok(None);
    }
    let _spinner = spinner().with_message(t!(lang, "watch-compiling", file = path.display()));
    Built::unwatched(job(path, String::new()), &NEVER).map(Some).map_err(|error| Failure::of_run(path, &error, lang))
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

/// `None` if it cannot be watched.
pub(super) fn watch(source: &Path, input: String, lang: Lang) -> Option<Watched> {
    let _spinner = spinner().with_message(t!(lang, "watch-running"));
    let run = Built::new(job(source, input), &NEVER).and_then(|built| built.run(&NEVER, |_, _| {})).ok()?;
    Some(Watched::new(Arc::new(run), &Overrides::default()))
}

/// The file, in Python or JavaScript, and the name of a function that it leaves for a judge to call.
pub(super) fn uncalled_function(command: &[OsString]) -> Option<(&Path, String)> {
    command.iter().map(Path::new).find_map(|path| {
        // JavaScript has Java's comments and strings.
        let is_javascript = path.extension().is_some_and(|extension| extension == "js");
        let language = Language::of_path(path).or(is_javascript.then_some(Language::Java))?;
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
