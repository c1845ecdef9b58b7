//! What surrounds a scenario's fields: a code fence, a web page's spaces, and comments.

use std::borrow::Cow;

use super::tokens::{RonToken, strings, tokens};
use crate::input::is_fence;

/// The text as ron can read it, if it is meant as a scenario. Lines and columns stay where they were.
pub(crate) fn bare_ron(text: &str) -> Option<Cow<'_, str>> {
    let text = without_fence(with_line_feeds(text));
    (starts_like_scenario(&text) || has_scenario_fields(&text)).then(|| with_plain_spaces(text))
}

/// In RON only a line feed ends a `//` comment.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { Cow::Borrowed(text) } else { Cow::Owned(text.replace('\r', "\n")) }
}

fn without_fence(text: Cow<'_, str>) -> Cow<'_, str> {
    let lines = || text.split_inclusive('\n');
    if lines().find(|line| !line.trim().is_empty()).is_some_and(is_fence) {
        Cow::Owned(lines().map(|line| if is_fence(line) { "\n" } else { line }).collect())
    } else {
        text
    }
}

/// `(field:`, `Name(field:`, or `version` with its bracket forgotten.
fn starts_like_scenario(text: &str) -> bool {
    let start: Vec<RonToken<'_>> = tokens(text).take(4).collect();
    let opens_struct = |at: &[RonToken<'_>]| at[0].text == "(" && at[1].is_word() && at[2].text == ":";
    start.windows(3).any(opens_struct) || start.first().is_some_and(|first| first.text == "version")
}

/// For a scenario whose start is damaged. Read as a board, it would lose its settings and its notes.
fn has_scenario_fields(text: &str) -> bool {
    /// Both fields come early, and the text may be a huge board.
    const TOKENS_SEARCHED: usize = 100;

    let start: Vec<RonToken<'_>> = tokens(text).take(TOKENS_SEARCHED).collect();
    let names_puzzle = |at: &[RonToken<'_>]| at[0].text == "puzzle" && at[1].text == ":" && at[2].is_string();
    start.iter().any(|token| token.text == "version") && start.windows(3).any(names_puzzle)
}

/// Web pages indent with no-break spaces, which RON refuses. Those inside strings are kept.
fn with_plain_spaces(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    if !text.contains(is_odd_space) {
        return text;
    }
    let mut plain = String::new();
    let mut copied = 0;
    for string in strings(&text) {
        plain += &text[copied..string.offset].replace(is_odd_space, " ");
        plain += string.text;
        copied = string.offset + string.text.len();
    }
    Cow::Owned(plain + &text[copied..].replace(is_odd_space, " "))
}

/// Every line of every comment, each as a `//` comment.
pub(crate) fn comments(text: &str) -> String {
    let text = with_line_feeds(text);
    let end = RonToken { offset: text.len(), text: "" };
    let mut comments = String::new();
    // Whatever stands between two tokens is a comment or a space.
    let mut gap_start = 0;
    for token in tokens(&text).chain([end]) {
        for line in text[gap_start..token.offset].lines().map(str::trim).filter(|line| !line.is_empty()) {
            if !line.starts_with("//") {
                comments += "// ";
            }
            comments += line;
            comments += "\n";
        }
        gap_start = token.offset + token.text.len();
    }
    comments
}
