//! Recognises a solution that is only a function, as some judges ask for. It prints nothing when it is run.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools as _;

use super::learner::is_javascript;
use crate::input::{decode_lossy, disk};
use crate::program::source::{Language, Token, TokenKind, tokens};

/// The words that start a definition in Python or JavaScript.
const DEFINING_WORDS: [&str; 5] = ["def", "class", "function", "const", "var"];

/// A file of the command, and the name of a function that it leaves for a judge to call.
pub(super) fn uncalled_function(command: &[OsString]) -> Option<(&Path, String)> {
    command.iter().map(Path::new).find_map(|path| Some((path, uncalled_in_file(path)?)))
}

fn uncalled_in_file(path: &Path) -> Option<String> {
    // JavaScript has Java's comments and strings.
    let language = if is_javascript(path) { Language::Java } else { Language::of_path(path)? };
    let bytes = disk::read_file(path).ok()?;
    uncalled_in(&decode_lossy(&bytes), language).map(str::to_owned)
}

/// The last name that is defined at the top level and appears nowhere else.
fn uncalled_in(source: &str, language: Language) -> Option<&str> {
    let words = tokens(source, language).filter(|token| token.kind == TokenKind::Word).collect_vec();
    let counts = words.iter().map(|word| word.text).counts();
    let definitions = words.iter().tuple_windows().filter(|(keyword, _)| starts_definition(source, keyword));
    definitions.map(|(_, name)| name.text).filter(|name| counts[name] == 1).last()
}

fn starts_definition(source: &str, word: &Token<'_>) -> bool {
    let is_unindented = word.offset == 0 || source[..word.offset].ends_with(['\n', '\r']);
    is_unindented && DEFINING_WORDS.contains(&word.text)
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
