//! Takes Markdown and code off one line of text, and cuts what is left into the pieces that may be rows.

use std::ops::Range;

use super::characters::plain;
use super::line::Line;

/// A label such as `Sample Input 1` is shorter than this. A sentence that ends in "input" need not be.
const MAX_LABEL_BYTES: usize = 30;

/// The pieces of a line such as `grid = [[0, 1], [1, 0]] // start at the top`. Each has at least one word.
pub(super) fn pieces(line: Line<'_>) -> Vec<Line<'_>> {
    let spans = if has_no_marks(line.text) { vec![Range { start: 0, end: line.text.len() }] } else { cut(line.text) };
    let pieces = spans.into_iter().map(|span| line.part(line.place + span.start..line.place + span.end));
    pieces.filter(|piece| piece.words().next().is_some()).collect()
}

/// Whether `text` has none of the characters that anything below looks for, as is true of the rows of a large board.
fn has_no_marks(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'\t' | b' ' | b'#' | b',' | b'-' | b'.'))
}

fn cut(text: &str) -> Vec<Range<usize>> {
    if is_fence(text) || is_table_rule(text) {
        return Vec::new();
    }
    let text = without_comment(text);
    let first = assignment_len(text).or_else(|| label_len(text)).unwrap_or(0);

    let mut cutter = Cutter { text, pieces: Vec::new(), start: first, open_quote: None, last_semicolon: first };
    for (offset, character) in text[first..].char_indices() {
        cutter.look_at(first + offset, character);
    }
    cutter.cut_at(text.len());
    cutter.pieces
}

struct Cutter<'a> {
    text: &'a str,
    pieces: Vec<Range<usize>>,
    /// Where the piece that is being read starts.
    start: usize,
    open_quote: Option<usize>,
    last_semicolon: usize,
}

impl Cutter<'_> {
    fn cut_at(&mut self, at: usize) {
        if self.start < at {
            self.pieces.push(self.start..at);
            self.start = at;
        }
    }

    fn look_at(&mut self, at: usize, character: char) {
        let before = &self.text[..at];
        let after = &self.text[at + character.len_utf8()..];
        match plain(character) {
            '[' | '{' | '(' if is_callee(&before[self.start.min(at)..], after) => self.start = at,
            '[' | '{' | '(' | ']' | '}' | ')' => self.cut_at(at),
            '"' | '\'' => self.look_at_quote(at),
            ';' => self.look_at_semicolon(at),
            '\\' if self.text[at..].starts_with("\\n") || self.text[at..].starts_with("\\r") => {
                self.cut_at(at);
                self.start = at + 2;
            }
            '=' | '-' if after.starts_with('>') => self.cut_at(at),
            // A judge's page that was copied as one line: `예제 입력 1 복사 … 예제 출력 1 복사 …`.
            '→' | '예' | '답' if before.ends_with(' ') => self.cut_at(at),
            ' ' if before.ends_with("복사") => self.cut_at(at),
            _ => {}
        }
    }

    /// A string of several cells is a row. A string of one is a cell, as in `['#', '.']`.
    fn look_at_quote(&mut self, at: usize) {
        match self.open_quote.take() {
            None => self.open_quote = Some(at),
            Some(opened) if Line::new(&self.text[opened..at], 0).cells().nth(1).is_some() => self.cut_at(at),
            Some(_) => {}
        }
    }

    /// A semicolon ends a row in `1 0; 0 1`, but only a cell in `1;0`.
    fn look_at_semicolon(&mut self, at: usize) {
        if Line::new(&self.text[self.last_semicolon..at], 0).words().nth(1).is_some() {
            self.cut_at(at);
        }
        self.last_semicolon = at;
    }
}

/// Whether the line opens or closes a Markdown code block.
pub(crate) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| name.chars().all(|letter| letter.is_ascii_alphabetic() || "`~+ ".contains(letter)))
}

/// Whether the line is the `|---|---|` under the first row of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'|' | b'-' | b':' | b' ')) && line.contains('-') && line.contains('|')
}

fn without_comment(line: &str) -> &str {
    &line[..(0..line.len()).find(|&at| starts_comment(line, at)).unwrap_or(line.len())]
}

/// Whether a `//` or `#` comment starts at `at`. A `#` is a cell, unless a row's bracket or quote has just closed.
fn starts_comment(line: &str, at: usize) -> bool {
    // `'#' # …` may go on with another quoted cell.
    const QUOTED_CELL_LEN: usize = "'#'".len();
    let ends_row = |code: &str| code.trim_end().trim_end_matches(',').ends_with([']', ')', '"', '\'']);
    match line.as_bytes()[at..] {
        [b'/', b'/', ..] => at == 0 || line[..at].ends_with([' ', '\t', ',', ';']),
        [b'#', b' ', ..] => {
            line[..at].strip_suffix(' ').is_some_and(|code| code.len() > QUOTED_CELL_LEN && ends_row(code))
        }
        _ => false,
    }
}

/// The length of a leading `char[][] map = new char`, up to the bracket or quote that opens the value.
fn assignment_len(line: &str) -> Option<usize> {
    let (name, value) = line.split_once('=')?;
    if !name.contains(char::is_alphabetic) || name.contains(['"', '\'', '#']) || name.contains("[[") {
        return None;
    }
    let opening = if value.trim().is_empty() { 0 } else { value.find(['[', '{', '(', '"', '\'', '`'])? };
    Some(name.len() + 1 + opening)
}

/// The length of a leading `Sample Input 1:`.
fn label_len(line: &str) -> Option<usize> {
    let (label, _) = line.split_once(':').filter(|(label, _)| label.len() < MAX_LABEL_BYTES)?;
    let words = label.trim_end_matches(|last: char| last.is_ascii_digit() || last == ' ').to_ascii_lowercase();
    (words.ends_with("input") || words.ends_with("입력")).then_some(label.len() + 1)
}

/// Whether the text `before` a bracket is code such as `print`, `vec!` or `vector<string> g`. Text that holds a `#` or
/// a number is not, and nor is `EEE` in `EEE(the goal)`, so that no row is dropped with it.
fn is_callee(before: &str, inside: &str) -> bool {
    let is_name = |word: &str| word.is_empty() || word.starts_with(|first: char| first.is_ascii_alphabetic());
    let is_like_code =
        || before.contains(|letter: char| letter.is_ascii_lowercase()) || inside.starts_with(['[', '{', '"', '\'']);
    before.ends_with(|last: char| last.is_ascii_alphanumeric() || matches!(last, '!' | '>' | '_'))
        && before.split([' ', '\t', ',', '[', '{', '(', ']', '}', ')']).all(is_name)
        && !before.contains('#')
        && is_like_code()
}
