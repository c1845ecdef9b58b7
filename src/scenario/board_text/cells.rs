//! Which characters are cells, and which only stand between them.

use std::sync::LazyLock;

use crate::puzzle::{Kind, Symbol};

/// Stands for any character that cannot be kept as an ASCII byte.
pub(super) const FOREIGN: u8 = 0xFF;

/// Stands for nothing between two commas.
const EMPTY: u8 = b',';

#[derive(Clone, Copy)]
pub(super) struct Scanned {
    pub offset: usize,
    pub byte: u8,
    /// Whether a separator, or the start of the text, comes just before it.
    pub starts_word: bool,
}

/// Undoes what word processors and input methods do to ASCII.
#[inline]
pub(super) fn plain(each: char) -> char {
    match each {
        '\0'..='\x7f' => each,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(each) - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ if each.is_whitespace() => ' ',
        _ => each,
    }
}

#[inline]
fn is_separator(each: char) -> bool {
    matches!(each, ' ' | '\t'..='\r' | ',' | ';' | '|' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')' | '\x1a')
}

#[inline]
fn is_invisible(each: char) -> bool {
    matches!(each, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

pub(super) fn scan(text: &str) -> impl Iterator<Item = Scanned> {
    let mut chars = text.char_indices();
    let mut starts_word = true;
    // The commas since the last cell, while nothing but spaces has come with them.
    let mut commas: Option<u32> = None;
    std::iter::from_fn(move || {
        loop {
            let (offset, each) = chars.next()?;
            let byte = match plain(each) {
                // A spreadsheet's empty cell. Passing over it would shift the rest of the row.
                ',' | ';'
                    if commas >= Some(1)
                        && chars.as_str().trim_start_matches(' ').starts_with(|next| !is_separator(next)) =>
                {
                    EMPTY
                }
                each if is_separator(each) => {
                    commas = commas.filter(|_| " ,;".contains(each)).map(|count| count + u32::from(each != ' '));
                    starts_word = true;
                    continue;
                }
                '-' if chars.clone().next().is_some_and(|(_, next)| plain(next) == '1') => {
                    chars.next();
                    Symbol::MINUS_ONE
                }
                each if each.is_ascii() && each != '-' => each as u8,
                each if is_invisible(each) => continue,
                _ => FOREIGN,
            };
            commas = Some(0);
            return Some(Scanned { offset, byte, starts_word: std::mem::take(&mut starts_word) });
        }
    })
}

/// How many of `cells` are a cell of some puzzle, or a place for one.
pub(super) fn count_known(cells: &[u8]) -> usize {
    static KNOWN: LazyLock<[bool; 256]> = LazyLock::new(|| {
        let is_cell = |byte| Kind::ALL.iter().any(|kind| kind.spec().symbol_in_either_case(byte).is_some());
        std::array::from_fn(|byte| byte as u8 == EMPTY || is_cell(byte as u8))
    });
    let known = &*KNOWN;
    cells.iter().filter(|&&byte| known[usize::from(byte)]).count()
}
