//! Tells which lines of a text were passed over.

use std::ops::Range;

use super::super::error::is_line_break;
use super::super::{Notice, Place, ReadError};
use super::lines::Lines;
use crate::puzzle::Board;

/// Skipped lines beyond this many are only counted.
const MAX_SKIPS_SHOWN: usize = 6;

/// A valid board, with what was skipped or assumed on the way.
pub(super) type Read = Result<(Board, Vec<Notice>), ReadError>;

/// Tells of the lines that are not `used`.
pub(super) fn skipped(text: &str, lines: &Lines<'_>, used: Range<usize>) -> Vec<Notice> {
    let mut skipped = (0..used.start).chain(used.end..lines.len());
    let shown = skipped.by_ref().take(MAX_SKIPS_SHOWN).map(|line| lines.offset(line, None));
    let mut notices: Vec<Notice> = places(text, shown).map(Notice::Skipped).collect();
    if let more @ 1.. = skipped.count() {
        notices.push(Notice::SkippedMore(more));
    }
    notices
}

/// The place of each of the rising `offsets`. Each counts its lines on from the one before, as the text may be huge.
pub(super) fn places(text: &str, offsets: impl Iterator<Item = usize>) -> impl Iterator<Item = Place> {
    let (mut start, mut lines_above) = (0, 0);
    offsets.map(move |offset| {
        let mut place = Place { offset, ..Place::of(&text[start..], offset - start) };
        place.line += lines_above;
        (start, lines_above) = (text[..offset].trim_end_matches(|each| !is_line_break(each)).len(), place.line - 1);
        place
    })
}
