//! Step 1: takes Markdown and source code off a text, and leaves the pieces that may be rows.

use std::ops::Range;

use super::cells::{Alphabet, plain, scan};
use crate::scenario::error::is_line_break;

/// Calls `add` with the place of each piece, and with whether the line above it was blank.
/// `add` answers whether the piece holds a cell: a line with no such piece counts as blank. `None` stops it.
#[inline]
pub(super) fn unwrap(
    text: &str,
    alphabet: &Alphabet,
    mut add: impl FnMut(Range<usize>, bool) -> Option<bool>,
) -> Option<()> {
    let (mut start, mut follows_blank) = (0, false);
    while start < text.len() {
        let (len, line_break, is_bare) = first_line(&text[start..]);
        let mut is_blank = true;
        if !is_bare {
            split_code(&text[start..start + len + line_break], alphabet, |piece| {
                is_blank &= !add(start + piece.start..start + piece.end, follows_blank && is_blank)?;
                Some(())
            })?;
        } else if len > 0 {
            is_blank = !add(start..start + len, follows_blank)?;
        }
        (start, follows_blank) = (start + len + line_break, is_blank);
    }
    Some(())
}

/// The length of the first line, that of its line break, and whether it is bare: free of the marks that code needs.
#[inline(always)]
fn first_line(text: &str) -> (usize, usize, bool) {
    let is_bare =
        |byte: u8| matches!(byte, b'\t' | b' ' | b'#' | b','..=b'.' | b'0'..=b'9') || byte.is_ascii_alphabetic();
    let bare_len = text.bytes().position(|byte| !is_bare(byte)).unwrap_or(text.len());
    match text.as_bytes()[bare_len..] {
        [b'\r', b'\n', ..] => (bare_len, 2, true),
        [b'\r' | b'\n', ..] => (bare_len, 1, true),
        [] => (bare_len, 0, true),
        _ => match text.char_indices().find(|&(_, each)| is_line_break(each)) {
            Some((at, each)) => (at, if text[at..].starts_with("\r\n") { 2 } else { each.len_utf8() }, false),
            None => (text.len(), 0, false),
        },
    }
}

/// Calls `piece` with the place of each row in a line such as `grid = [[0, 1], [1, 0]] // start at the top`.
fn split_code(line: &str, alphabet: &Alphabet, mut piece: impl FnMut(Range<usize>) -> Option<()>) -> Option<()> {
    if is_fence(line) || is_table_rule(line) {
        return Some(());
    }
    let line = without_comment(line);
    let first = assignment_len(line).or_else(|| label_len(line)).unwrap_or(0);
    let (mut start, mut open_quote, mut last_semicolon) = (first, None, first);
    for (at, each) in line[first..].char_indices().map(|(at, each)| (first + at, each)) {
        let ends_piece = match plain(each) {
            '[' | '{' | '(' if is_callee(&line[start.min(at)..at], alphabet) => {
                start = at;
                false
            }
            '[' | '{' | '(' | ']' | '}' | ')' => true,
            // A string of several cells is a row. A string of one is a cell, as in `['#', '.']`.
            '"' | '\'' => match open_quote.take() {
                Some(opened) => scan(&line[opened..at]).nth(1).is_some(),
                None => {
                    open_quote = Some(at);
                    false
                }
            },
            // A semicolon ends a row in `1 0; 0 1`, but only a cell in `1;0`.
            ';' => {
                let since_last = &line[std::mem::replace(&mut last_semicolon, at)..at];
                scan(since_last).filter(|cell| cell.starts_word).nth(1).is_some()
            }
            '\\' if line[at..].starts_with("\\n") || line[at..].starts_with("\\r") => {
                piece(start..at)?;
                start = at + 2;
                false
            }
            '=' | '-' => line[at + each.len_utf8()..].starts_with('>'),
            // A judge's page that was copied as one line: `예제 입력 1 복사 … 예제 출력 1 복사 …`.
            '→' | '예' | '답' => line[..at].ends_with(' '),
            ' ' => line[..at].ends_with("복사"),
            _ => false,
        };
        if ends_piece && start < at {
            piece(start..at)?;
            start = at;
        }
    }
    piece(start..line.len())
}

/// Whether the line opens or closes a Markdown code block.
pub(crate) fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| name.trim_end().chars().all(|each| each.is_ascii_alphabetic() || "`~+ ".contains(each)))
}

/// Whether the line is the `|---|---|` under the first row of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    let is_part = |byte| matches!(byte, b'|' | b'-' | b':' | b' ' | b'\r' | b'\n');
    line.bytes().all(is_part) && line.contains('-') && line.contains('|')
}

/// Drops a comment that starts with `//` or `#`. A `#` is a wall, unless a row's bracket or quote has just closed.
fn without_comment(line: &str) -> &str {
    let ends_row = |code: &str| code.trim_end().trim_end_matches(',').ends_with([']', ')', '"', '\'']);
    let starts_comment = |&at: &usize| match line.as_bytes()[at..] {
        [b'/', b'/', ..] => at == 0 || line[..at].ends_with([' ', '\t', ',', ';']),
        [b'#', b' ', ..] => line[..at].strip_suffix(' ').is_some_and(|code| code.len() > 3 && ends_row(code)),
        _ => false,
    };
    &line[..(0..line.len()).find(starts_comment).unwrap_or(line.len())]
}

/// The length of a leading `char[][] map = new char`, up to the bracket or quote that opens the value.
fn assignment_len(line: &str) -> Option<usize> {
    let (name, value) = line.split_once('=')?;
    if !name.contains(char::is_alphabetic) || name.contains(['"', '\'', '#']) || name.contains("[[") {
        return None;
    }
    let opening = value.find(['[', '{', '(', '"', '\'', '`']).or_else(|| value.trim().is_empty().then_some(0))?;
    Some(name.len() + 1 + opening)
}

/// The length of a leading `Sample Input 1:`.
fn label_len(line: &str) -> Option<usize> {
    let (label, _) = line.split_once(':').filter(|(label, _)| label.len() < 30)?;
    let words = label.trim_end_matches(|each: char| each.is_ascii_digit() || each == ' ');
    let is_input = words.as_bytes().last_chunk::<5>().is_some_and(|last| last.eq_ignore_ascii_case(b"input"));
    (is_input || words.ends_with("입력")).then_some(label.len() + 1)
}

/// Whether the text before a bracket is code such as `print`, `vec!` or `vector<string> g`.
/// Text that holds a `#` or a number is not, so that no row is dropped with it.
fn is_callee(text: &str, alphabet: &Alphabet) -> bool {
    let is_name = |word: &str| word.is_empty() || word.starts_with(|each: char| each.is_ascii_alphabetic());
    text.ends_with(|each: char| each.is_ascii_alphanumeric() || matches!(each, '!' | '>' | '_'))
        && scan(text).take(100).any(|cell| !alphabet.contains(cell.byte))
        && text.split([' ', '\t', ',', '[', '{', '(', ']', '}', ')']).all(is_name)
        && !text.contains('#')
}
