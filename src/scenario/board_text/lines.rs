//! A text cut into lines of cells. In source code, one line of text may hold several.

use std::ops::Range;

use super::super::error::is_line_break;
use super::cells::scan;
use super::source_code::{self, is_fence, is_table_rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    /// One word.
    Packed,
    /// Every cell stands alone.
    Spaced,
    Mixed,
}

/// Kept small: a file at the size limit can have thirty million of these.
#[derive(Clone)]
struct Line {
    text: Range<u32>,
    cells: Range<u32>,
    spacing: Spacing,
    follows_blank: bool,
}

pub(super) struct Lines<'a> {
    text: &'a str,
    cells: Vec<u8>,
    lines: Vec<Line>,
}

impl<'a> Lines<'a> {
    /// Leaves out blank lines, code fences and the source code around a list.
    pub fn of_text(text: &'a str) -> Self {
        let mut lines = Self { text, cells: Vec::new(), lines: Vec::new() };
        let (mut start, mut follows_blank) = (0, false);
        for whole in text.split_inclusive(is_line_break) {
            let first = lines.len();
            if whole.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"#. \r\n".contains(&byte)) {
                lines.push_unless_empty(start..start + whole.len());
            } else if !is_fence(whole) && !is_table_rule(whole) {
                source_code::split(whole, |part| lines.push_unless_empty(start + part.start..start + part.end));
            }
            let is_half_of_crlf = whole == "\n" && text[..start].ends_with('\r');
            match lines.lines.get_mut(first) {
                Some(line) => line.follows_blank = std::mem::take(&mut follows_blank),
                None => follows_blank |= !is_half_of_crlf,
            }
            start += whole.len();
        }
        lines
    }

    /// One line for each of the rows that `text` was joined from.
    pub fn of_rows(text: &'a str, row_lens: impl Iterator<Item = usize>) -> Self {
        let mut lines = Self { text, cells: Vec::new(), lines: Vec::new() };
        let mut start = 0;
        for len in row_lens {
            let line = lines.scanned(start..start + len);
            lines.lines.push(line);
            start += len;
        }
        lines
    }

    fn push_unless_empty(&mut self, span: Range<usize>) {
        let line = self.scanned(span);
        if !line.cells.is_empty() {
            self.lines.push(line);
        }
    }

    fn scanned(&mut self, span: Range<usize>) -> Line {
        let (first, mut words) = (self.cells.len(), 0);
        for cell in scan(&self.text[span.clone()]) {
            self.cells.push(cell.byte);
            words += usize::from(cell.starts_word);
        }
        let spacing = match words {
            1 => Spacing::Packed,
            _ if words == self.cells.len() - first => Spacing::Spaced,
            _ => Spacing::Mixed,
        };
        let cells = first as u32..self.cells.len() as u32;
        Line { text: span.start as u32..span.end as u32, cells, spacing, follows_blank: false }
    }

    /// Cuts a line before each cell whose number and start of word `cuts_before` accepts.
    /// Returns how many lines it has become.
    pub fn split(&mut self, line: usize, cuts_before: impl Fn(usize, bool) -> bool) -> usize {
        let whole = self.lines[line].clone();
        let mut parts = vec![whole.clone()];
        for (number, cell) in scan(self.text(line)).enumerate().skip(1) {
            if cuts_before(number, cell.starts_word) {
                let (offset, first) = (whole.text.start + cell.offset as u32, whole.cells.start + number as u32);
                let last = parts.len() - 1;
                (parts[last].text.end, parts[last].cells.end) = (offset, first);
                parts.push(Line {
                    text: offset..whole.text.end,
                    cells: first..whole.cells.end,
                    follows_blank: false,
                    ..whole
                });
            }
        }
        let count = parts.len();
        self.lines.splice(line..=line, parts);
        count
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn text(&self, line: usize) -> &'a str {
        let span = &self.lines[line].text;
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn row(&self, line: usize) -> &[u8] {
        self.cells(&(line..line + 1))
    }

    pub fn cells(&self, lines: &Range<usize>) -> &[u8] {
        match &self.lines[lines.clone()] {
            [] => &[],
            all => &self.cells[all[0].cells.start as usize..all[all.len() - 1].cells.end as usize],
        }
    }

    pub fn width(&self, line: usize) -> usize {
        self.lines[line].cells.len()
    }

    pub fn spacing(&self, line: usize) -> Spacing {
        self.lines[line].spacing
    }

    pub fn offset(&self, line: usize) -> usize {
        self.lines[line].text.start as usize
    }

    pub fn cell_offset(&self, line: usize, cell: usize) -> usize {
        self.offset(line) + super::cell_offset(self.text(line), cell)
    }

    /// The character that a cell was written as.
    pub fn spelling(&self, line: usize, cell: usize) -> char {
        self.text[self.cell_offset(line, cell)..].chars().next().unwrap_or_default()
    }

    /// The first of `rows` to follow a blank line, unless all of them are spaced out like that.
    pub fn lone_gap(&self, rows: &Range<usize>) -> Option<usize> {
        let mut later = rows.clone().skip(1);
        let follows_blank = |line: &usize| self.lines[*line].follows_blank;
        (!later.clone().all(|line| follows_blank(&line))).then(|| later.find(follows_blank)).flatten()
    }
}
