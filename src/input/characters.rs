//! What single characters count as, and where a text's lines end.

use std::ops::Range;

/// Undoes what word processors and input methods do to ASCII: full-width forms, curly quotes and long dashes.
#[inline]
pub(crate) fn plain(character: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_SHIFT) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Whether it is a zero-width mark, a byte order mark or a soft hyphen, which web pages leave in what is copied.
#[inline]
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

#[inline]
pub(crate) fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// CRLF counts as one.
pub(crate) fn count_line_breaks(text: &str) -> usize {
    text.matches(is_line_break).count() - text.matches("\r\n").count()
}

/// The places of the lines in a part of `text`, without their line breaks.
pub(crate) fn line_spans(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut next_place = part.start;
    text[part].split_inclusive('\n').flat_map(move |line| {
        let place = next_place;
        next_place += line.len();
        let line = line.strip_suffix('\n').unwrap_or(line);
        split_at_rare_breaks(line.strip_suffix('\r').unwrap_or(line), place)
    })
}

/// The lines of a text that has no LF. Nearly always it is one line, which is much quicker to check than to find.
fn split_at_rare_breaks(text: &str, place: usize) -> impl Iterator<Item = Range<usize>> {
    let is_one_line = text.is_ascii() && !text.contains('\r');
    let searched = if is_one_line { "" } else { text };
    let breaks = searched.match_indices(is_line_break).chain([(text.len(), "")]);

    let mut start = place;
    breaks.map(move |(offset, line_break)| {
        let span = start..place + offset;
        start = span.end + line_break.len();
        span
    })
}
