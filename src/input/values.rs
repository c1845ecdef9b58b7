//! An input: the values of one passage, each with its place.

use super::characters::line_spans;
use super::error::TextError;
use super::line::{Line, Separators};
use super::named::{NamedValue, named_values};
use super::passage::{MAX_LINES, Passage};
use super::pieces::pieces;
use super::word::Word;

#[derive(Debug, Default)]
pub(crate) struct Input<'a> {
    /// In the order of the text. Each has at least one word.
    pub lines: Vec<Line<'a>>,
    /// In the order of the text. Their words may be in `lines` too, since `Input: 5` names nothing.
    pub named: Vec<NamedValue<'a>>,
    /// If the passage is an array, the number that follows it in a call.
    pub next_argument: Option<Word<'a>>,
}

impl<'a> Input<'a> {
    /// A passage of `text` as a person means it: Markdown and code are taken off, and each row of an array is a line.
    pub fn read(text: &'a str, passage: &Passage) -> Result<Self, TextError> {
        let written = passage.lines.iter().map(|span| Line::new(&text[span.clone()], span.start));

        let mut lines = Vec::new();
        let mut follows_blank = false;
        for line in written.clone() {
            let mut pieces = pieces(line);
            if let Some(first) = pieces.first_mut() {
                first.follows_blank = follows_blank;
            }
            follows_blank = pieces.is_empty();
            if lines.len() + pieces.len() > MAX_LINES {
                return Err(TextError::TooManyLines);
            }
            lines.append(&mut pieces);
        }

        let next_argument = passage.next_argument.clone().map(|span| Word { place: span.start, text: &text[span] });
        Ok(Self { lines, named: named_values(written), next_argument })
    }

    /// `text` as a program reads it: nothing is taken off, since `|` or `(` may be a cell. A line that is a JSON array
    /// is a list, as a function's argument is given.
    pub fn verbatim(text: &'a str) -> Self {
        let lines = line_spans(text, 0..text.len()).map(|span| verbatim_line(&text[span.clone()], span.start));
        Self { lines: lines.filter(|line| !line.text.is_empty()).collect(), ..Self::default() }
    }
}

pub(super) fn verbatim_line(text: &str, place: usize) -> Line<'_> {
    let indent = text.len() - text.trim_start().len();
    let text = text.trim();
    let is_list = text.starts_with('[') && text.ends_with(']') && text.contains(',');
    let separators = if is_list { Separators::Json } else { Separators::Spaces };
    Line { separators, ..Line::new(text, place + indent) }
}
