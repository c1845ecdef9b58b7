//! Goes through a program once, and collects its comments, strings and arrays as passages.

use std::ops::Range;

use super::literals::{Array, ArrayRow, StringLiteral, after_gap};
use crate::input::characters::{is_line_break, line_spans};
use crate::input::passage::{Form, Passage};

/// Marks that make a comment of a line that starts with them. A mark comes before any other that it starts with.
pub(in crate::input) const LINE_MARKS: [&str; 10] = ["///", "//", "#", "--", "%", ";;", ";", "REM ", ">", "*"];

/// What opens and closes a block comment, or a string that is written as it stands.
pub(in crate::input) struct Block {
    pub open: &'static str,
    pub close: &'static str,
}

pub(in crate::input) const BLOCKS: [Block; 12] = [
    Block { open: "/*", close: "*/" },
    Block { open: "(*", close: "*)" },
    Block { open: "{-", close: "-}" },
    Block { open: "<!--", close: "-->" },
    Block { open: "--[[", close: "]]" },
    Block { open: "=begin", close: "=end" },
    Block { open: "#if 0", close: "#endif" },
    Block { open: "\"\"\"", close: "\"\"\"" },
    Block { open: "'''", close: "'''" },
    Block { open: "R\"(", close: ")\"" },
    Block { open: "r#\"", close: "\"#" },
    Block { open: "`", close: "`" },
];

/// The passages of `text`, in order. `marks` are those of [`LINE_MARKS`] that start a comment in this text.
pub(in crate::input) fn passages(text: &str, marks: Vec<&'static str>) -> Vec<Passage> {
    let mut scanner = Scanner { text, marks, at: 0, passages: Vec::new() };
    while scanner.at < text.len() {
        scanner.at = scanner.take_next();
    }
    scanner.passages
}

/// Each `take_` method looks at what starts at `at`. If that is its business, it returns the place after it.
struct Scanner<'a> {
    text: &'a str,
    marks: Vec<&'static str>,
    at: usize,
    passages: Vec<Passage>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_next(&mut self) -> usize {
        self.take_block()
            .or_else(|| self.take_line_comments())
            .or_else(|| self.take_array())
            .or_else(|| self.take_strings())
            .unwrap_or_else(|| self.text.ceil_char_boundary(self.at + 1))
    }

    fn take_block(&mut self) -> Option<usize> {
        let &Block { open, close } = BLOCKS.iter().find(|block| self.rest().starts_with(block.open))?;
        let start = self.at + open.len();
        // These two are also code, as in `(*p)` and `{-1, 0}`.
        if matches!(open, "(*" | "{-") && !self.text[start..].starts_with(char::is_whitespace) {
            return None;
        }
        let end = self.text[start..].find(close).map_or(self.text.len(), |len| start + len);

        let mut lines: Vec<_> = line_spans(self.text, start..end).collect();
        if open == "/*" {
            // Javadoc has a star on every line.
            for line in &mut lines {
                *line = self.after_mark(line, "*").unwrap_or(line.clone());
            }
        }
        self.passages.push(Passage::new(Form::Block, self.at, lines));
        Some(self.text.len().min(end + close.len()))
    }

    /// A run of lines that start with one mark. A comment after code is passed over.
    fn take_line_comments(&mut self) -> Option<usize> {
        let rest = self.rest();
        let mark = *self.marks.iter().find(|mark| rest.starts_with(*mark))?;
        let mut lines = line_spans(self.text, self.at..self.text.len());
        if self.follows_code() {
            let is_comment = mark.starts_with("//") || rest.starts_with("# ");
            return if is_comment { Some(lines.next()?.end) } else { None };
        }
        // Rows that start with `#` are no comment, unless the first goes on with a space, a digit or Korean.
        let is_cell = |next: char| next.is_ascii() && !next.is_whitespace() && !next.is_ascii_digit();
        if mark == "#" && rest[1..].starts_with(is_cell) {
            return Some(lines.next()?.end);
        }

        let lines = lines.take_while(|line| !self.text[line.clone()].starts_with("#include"));
        let lines: Vec<_> = lines.map_while(|line| self.after_mark(&line, mark)).collect();
        let end = lines.last()?.end;
        self.passages.push(Passage::new(Form::Block, self.at, lines));
        Some(end)
    }

    fn take_array(&mut self) -> Option<usize> {
        let array = Array::at(self.text, self.at).filter(|array| array.rows.iter().all(|row| self.is_data(row)))?;
        let lines: Vec<_> = array.rows.into_iter().map(|row| row.span).collect();

        let is_one_row = lines.len() < 2 || lines.iter().all(|line| self.text[line.clone()].chars().count() == 1);
        if !is_one_row {
            let next_argument = self.digits_at(after_gap(self.text, array.end, &[',']));
            self.passages.push(Passage { next_argument, ..Passage::new(Form::Array, self.at, lines) });
        }
        Some(array.end)
    }

    /// String literals that follow one another, or are joined as in Java, PHP, Python and Basic.
    fn take_strings(&mut self) -> Option<usize> {
        let mut literal = StringLiteral::at(self.text, self.at)?;
        let mut lines = literal.lines(self.text);
        while let Some(next) = StringLiteral::at(self.text, after_gap(self.text, literal.end(), &['+', '.', '\\', '&']))
        {
            let mut more = next.lines(self.text).into_iter().peekable();
            // In `"110" + "\n"`, the `\n` ends the line before it and makes no blank one.
            if lines.last().is_some_and(|last| last.end == literal.content.end) {
                more.next_if(Range::is_empty);
            }
            lines.extend(more);
            literal = next;
        }
        self.passages.push(Passage::new(Form::Quoted, self.at, lines));
        Some(literal.end())
    }

    fn follows_code(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(|last: char| last.is_whitespace() && !is_line_break(last));
        !before.is_empty() && !before.ends_with(is_line_break)
    }

    /// What follows the `mark` that a line starts with.
    fn after_mark(&self, line: &Range<usize>, mark: &str) -> Option<Range<usize>> {
        let rest = self.text[line.clone()].trim_start().strip_prefix(mark)?;
        Some(line.end - rest.len()..line.end)
    }

    /// Whether a row holds strings or numbers, and not expressions.
    fn is_data(&self, row: &ArrayRow) -> bool {
        let text = &self.text[row.span.clone()];
        let is_numeric = |part: char| part.is_ascii_digit() || part.is_whitespace() || matches!(part, ',' | '-');
        row.is_string || text.contains(['"', '\'']) || text.chars().all(is_numeric)
    }

    fn digits_at(&self, place: usize) -> Option<Range<usize>> {
        let len = self.text[place..].bytes().take_while(u8::is_ascii_digit).count();
        (len > 0).then_some(place..place + len)
    }
}
