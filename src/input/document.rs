//! A whole text as a person brings it: what sort of text it is, and which passages it has.

use super::characters::line_spans;
use super::error::TextError;
use super::passage::{Form, MAX_LINES, Passage};
use super::source::{self, BLOCKS};

/// The largest board that a judge gives, a million cells with spaces between them, takes 3 MB.
pub(crate) const MAX_TEXT_BYTES: usize = 16 << 20;
/// Far more than any solution has. A longer text is neither searched for code nor run.
pub(crate) const MAX_SOURCE_BYTES: usize = 1 << 20;

/// What a line of a program starts with, in the languages that solutions are written in.
const CODE_OPENINGS: [&str; 17] = [
    "const ",
    "static ",
    "while ",
    "for ",
    "return ",
    "#include",
    "import ",
    "from ",
    "def ",
    "class ",
    "public ",
    "using ",
    "fn ",
    "func ",
    "fun ",
    "function ",
    "int main",
];

pub(crate) struct Document<'a> {
    pub text: &'a str,
    pub whole: Passage,
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str) -> Result<Self, TextError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(TextError::TooLarge);
        }
        let lines: Vec<_> = line_spans(text, 0..text.len()).take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(TextError::TooManyLines);
        }
        Ok(Self { text, whole: Passage::new(Form::Whole, 0, lines) })
    }

    /// The comments, strings and arrays that have two lines or two numbers, in order.
    pub fn inner_passages(&self) -> Vec<Passage> {
        if !self.may_be_source() {
            return Vec::new();
        }
        // A mark of one character may be a cell. It is a comment mark if every line has it, or if there is code around.
        let has_code = self.is_program() || self.text.contains('=');
        let is_mark = |mark: &&str| mark.len() > 1 || has_code || self.has_on_every_line(mark);
        let mut passages = source::passages(self.text, source::LINE_MARKS.into_iter().filter(is_mark).collect());
        passages.retain(|passage| self.has_several_values(passage));
        passages
    }

    pub fn is_program(&self) -> bool {
        self.may_be_source() && self.text.contains('(') && self.filled_lines().any(is_code)
    }

    /// Whether every line is what Python would call a comment, with a space after its mark.
    pub fn is_behind_hashes(&self) -> bool {
        self.may_be_source()
            && self.filled_lines().all(|line| line == "#" || line.starts_with("# ") || line.starts_with("#\t"))
            && self.filled_lines().any(|line| line != "#")
    }

    /// Whether every word is one character, as in `# . o`.
    pub fn is_all_spaced(&self) -> bool {
        self.text.split_whitespace().all(|word| word.len() == 1)
    }

    pub fn is_one_comment(&self) -> bool {
        let text = self.text.trim();
        BLOCKS.iter().any(|block| text.starts_with(block.open) && text.ends_with(block.close))
            || self.is_behind_hashes()
            || self.has_on_every_line("//")
    }

    /// Whether the whole line of the text that holds `place` is digits and spaces.
    pub fn is_line_of_digits(&self, place: usize) -> bool {
        let Some(span) = self.whole.lines.iter().find(|span| span.contains(&place)) else { return false };
        self.text[span.clone()].chars().all(|character| character.is_ascii_digit() || character.is_whitespace())
    }

    pub fn may_have_comment_or_string(&self) -> bool {
        self.text.contains(['"', '\'', '/', '*', '`'])
    }

    fn may_be_source(&self) -> bool {
        self.text.len() <= MAX_SOURCE_BYTES
    }

    fn has_on_every_line(&self, mark: &str) -> bool {
        self.filled_lines().all(|line| line.starts_with(mark))
    }

    fn has_several_values(&self, passage: &Passage) -> bool {
        let words = self.filled_lines_of(passage).flat_map(str::split_whitespace);
        let mut numbers = words.filter(|word| word.parse::<u64>().is_ok());
        self.filled_lines_of(passage).nth(1).is_some() || numbers.nth(1).is_some()
    }

    fn filled_lines(&self) -> impl Iterator<Item = &'a str> {
        self.filled_lines_of(&self.whole)
    }

    fn filled_lines_of(&self, passage: &Passage) -> impl Iterator<Item = &'a str> {
        passage.lines.iter().map(|span| self.text[span.clone()].trim()).filter(|line| !line.is_empty())
    }
}

/// A title may start as code does, but has no punctuation of code after that.
fn is_code(line: &str) -> bool {
    let is_import = line.starts_with("import ") || line.starts_with("#include") || line.contains(" import ");
    let has_punctuation = line.contains([';', '{', '=']) || line.contains("):") || line.ends_with(':');
    CODE_OPENINGS.iter().any(|opening| line.starts_with(opening)) && (is_import || has_punctuation)
}
