//! Finds where a string literal or an array of rows ends, and what it holds.

use std::ops::Range;

/// A string in single or double quotes.
pub(super) struct StringLiteral {
    /// What stands between the quotes.
    pub content: Range<usize>,
}

impl StringLiteral {
    /// The one that starts at `place`.
    pub fn at(text: &str, place: usize) -> Option<Self> {
        let quote = text[place..].chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let start = place + 1;
        let mut characters = text[start..].char_indices();
        loop {
            match characters.next()? {
                (len, character) if character == quote => return Some(Self { content: start..start + len }),
                // An apostrophe in code, as in Rust's `&'a`, opens nothing.
                (_, '\n') if quote == '\'' => return None,
                (_, '\\') => drop(characters.next()),
                _ => {}
            }
        }
    }

    /// The place just after its closing quote.
    pub fn end(&self) -> usize {
        self.content.end + 1
    }

    /// Its lines, which end at a `\n` escape or where a line of the source does.
    pub fn lines(&self, text: &str) -> Vec<Range<usize>> {
        const CONTINUATIONS: [&str; 2] = ["\\\n", "\\\r\n"];
        let mut lines = Vec::new();
        let mut start = self.content.start;
        let mut at = start;
        while at < self.content.end {
            let rest = &text[at..self.content.end];
            let mut line_ends = ["\\r\\n", "\\n", "\n"].into_iter().chain(CONTINUATIONS);
            let Some(line_end) = line_ends.find(|end| rest.starts_with(end)) else {
                at += rest.ceil_char_boundary(1);
                continue;
            };
            // A backslash that continues the literal after a `\n` makes no blank line.
            if start < at || !CONTINUATIONS.contains(&line_end) {
                lines.push(start..at);
            }
            at += line_end.len();
            start = at;
        }
        if start < at {
            lines.push(start..at);
        }
        lines
    }
}

/// An array in square or curly brackets, each item of which is a string or a flat array.
pub(in crate::input) struct Array {
    pub rows: Vec<ArrayRow>,
    /// The place just after its closing bracket.
    pub end: usize,
}

pub(in crate::input) struct ArrayRow {
    /// What stands between its quotes or its brackets.
    pub span: Range<usize>,
    pub is_string: bool,
}

impl Array {
    /// The one that starts at `place`.
    pub fn at(text: &str, place: usize) -> Option<Self> {
        if !text[place..].starts_with(['[', '{']) {
            return None;
        }
        let mut rows = Vec::new();
        let mut at = after_gap(text, place + 1, &[]);
        while !text[at..].starts_with([']', '}']) {
            let row = ArrayRow::at(text, at)?;
            at = after_gap(text, row.span.end + 1, &[',']);
            rows.push(row);
        }
        Some(Self { rows, end: at + 1 })
    }
}

impl ArrayRow {
    fn at(text: &str, place: usize) -> Option<Self> {
        if let Some(string) = StringLiteral::at(text, place) {
            return Some(Self { span: string.content, is_string: true });
        }
        let inside = text[place..].strip_prefix(['[', '{'])?;
        let len = inside.find([']', '}', '[', '{'])?;
        let is_flat = inside[len..].starts_with([']', '}']);
        is_flat.then_some(Self { span: place + 1..place + 1 + len, is_string: false })
    }
}

/// The place after the spaces, the comments and the `joiners` that start at `place`.
pub(super) fn after_gap(text: &str, place: usize, joiners: &[char]) -> usize {
    let mut code = &text[place..];
    loop {
        code = code.trim_start_matches(|first: char| first.is_whitespace() || joiners.contains(&first));
        match after_short_comment(code) {
            Some(after) => code = after,
            None => return text.len() - code.len(),
        }
    }
}

/// What follows the comment that `code` starts with. One of several lines does not count: it is a passage of its own.
fn after_short_comment(code: &str) -> Option<&str> {
    if code.starts_with("//") || code.starts_with("# ") {
        return Some(code.split_once('\n')?.1);
    }
    let (comment, after) = code.strip_prefix("/*")?.split_once("*/")?;
    (!comment.contains('\n')).then_some(after)
}
