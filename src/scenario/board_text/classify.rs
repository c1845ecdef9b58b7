//! Step 2: says what one line looks like, with no regard to its neighbours.

use arrayvec::ArrayVec;

use super::cells::{Alphabet, FOREIGN, plain};

#[derive(Clone, Copy)]
pub(super) struct Class {
    pub content: LineContent,
    pub spacing: Spacing,
    pub number: Number,
}

impl Class {
    pub const SPACED_ROW: Self = Self { content: LineContent::Symbols, spacing: Spacing::Spaced, number: Number::No };

    #[inline]
    pub fn of_packed_row(cells: &[u8]) -> Self {
        let number = if is_answer(cells) { Number::Bare } else { Number::No };
        Self { content: LineContent::Symbols, spacing: Spacing::Packed, number }
    }
}

/// What a line is made of. A symbol is a cell that is in the [`Alphabet`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineContent {
    Symbols,
    /// At least three cells in four are symbols, not counting a size at the start.
    MostlySymbols,
    /// A Markdown heading whose letters all happen to be symbols, such as `## Board`.
    Heading,
    Prose,
    Other,
}

/// As in `101`, `1 0 1` and `10 1`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Packed,
    Spaced,
    Mixed,
}

/// Whether the line is one number, as an answer is: bare like `-1`, or labelled like `답 10` and `k = 2`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    No,
    Bare,
    Labelled,
}

/// The class of the line `text`, given its cells and which of them start a word.
pub(super) fn classify(text: &str, cells: &[u8], starts_word: &[bool], alphabet: &Alphabet) -> Class {
    let (mut words, mut symbols) = (0, 0);
    for (&cell, &starts) in cells.iter().zip(starts_word) {
        words += usize::from(starts);
        symbols += usize::from(alphabet.contains(cell));
    }
    let spacing = match words {
        1 => Spacing::Packed,
        _ if words == cells.len() => Spacing::Spaced,
        _ => Spacing::Mixed,
    };
    let number = match cells {
        _ if words == 1 && is_answer(cells) => Number::Bare,
        [b'k' | b'K', b'=' | b':', value @ ..] if value.iter().all(u8::is_ascii_digit) => Number::Labelled,
        _ if words == 2 && is_label_and_number(cells, starts_word, alphabet) => Number::Labelled,
        _ => Number::No,
    };
    let content = if symbols < cells.len() {
        // A board on one line starts with its size, whose digits need not be symbols.
        let size_len = if words > 1 { leading_numbers(cells, starts_word).1.pop() } else { None };
        let (size, rest) = cells.split_at(size_len.filter(|&len| len < cells.len()).unwrap_or(0));
        match symbols - alphabet.count(size) {
            count if count < rest.len() && is_prose(text, cells, symbols, alphabet) => LineContent::Prose,
            count if count * 4 >= rest.len() * 3 => LineContent::MostlySymbols,
            _ => LineContent::Other,
        }
    } else if spacing == Spacing::Mixed && cells.starts_with(b"#") && is_heading(text) {
        LineContent::Heading
    } else {
        LineContent::Symbols
    };
    Class { content, spacing, number }
}

/// The numbers that a line starts with, at most three, and the count of cells up to the end of each.
pub(super) fn leading_numbers(cells: &[u8], starts_word: &[bool]) -> (ArrayVec<u64, 3>, ArrayVec<usize, 3>) {
    let (mut numbers, mut ends, mut end) = (ArrayVec::new(), ArrayVec::new(), 0);
    for word in starts_word.chunk_by(|_, starts| !starts).take(3) {
        let Some(number) = parse_number(&cells[end..end + word.len()]) else { break };
        end += word.len();
        numbers.push(number);
        ends.push(end);
    }
    (numbers, ends)
}

/// A number of at most 19 digits. A word such as `011` is none, since only a row starts with a zero.
#[inline]
fn parse_number(word: &[u8]) -> Option<u64> {
    let digits = Some(word).filter(|word| word.len() < 20 && !matches!(word, [] | [b'0', _, ..]))?;
    digits.iter().try_fold(0, |number, &cell| cell.is_ascii_digit().then(|| number * 10 + u64::from(cell - b'0')))
}

/// Whether `word` is a number or `-1`.
#[inline]
pub(super) fn is_answer(word: &[u8]) -> bool {
    word == b"-" || parse_number(word).is_some()
}

fn is_label_and_number(cells: &[u8], starts_word: &[bool], alphabet: &Alphabet) -> bool {
    let (label, number) = cells.split_at(starts_word.iter().rposition(|&starts| starts).unwrap_or(0));
    alphabet.count(label) == 0 && (number == b"-" || number.iter().all(u8::is_ascii_digit))
}

fn is_heading(text: &str) -> bool {
    let title = text.trim_start().trim_start_matches('#').strip_prefix(' ');
    title.is_some_and(|title| title.trim().chars().all(|each| each.is_alphabetic() || each == ' '))
}

/// Whether a line is words, such as `Sample Input` or `답`. Only `symbols` of its `cells` are in the alphabet.
fn is_prose(text: &str, cells: &[u8], symbols: usize, alphabet: &Alphabet) -> bool {
    const LABELS: [&[u8]; 6] = [b"input", b"output", b"sample", b"example", b"answer", b"case"];
    let start = &cells[..cells.len().min(60)];
    let has_label = |label: &&[u8]| {
        start.windows(label.len()).any(|part| part.iter().map(u8::to_ascii_lowercase).eq(label.iter().copied()))
    };
    // Hangul comes first because looking a letter up in Unicode's tables is slow.
    let is_foreign_letter = |each| matches!(each, '가'..='힣') || (!plain(each).is_ascii() && each.is_alphabetic());
    let is_only_letters = symbols * 4 < cells.len() * 3 + 2
        && cells.iter().any(|&cell| cell != cells[0])
        && !cells.iter().any(|&cell| alphabet.is_non_letter(cell));
    is_only_letters
        || (symbols * 2 <= cells.len() && cells.contains(&FOREIGN) && text.contains(is_foreign_letter))
        || (start.len() > 3 && LABELS.iter().any(has_label))
}
