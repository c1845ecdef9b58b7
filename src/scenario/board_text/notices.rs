//! Tells what was passed over or assumed in a text.

use std::ops::Range;

use super::k::AssignedK;
use super::layout::BoardLayout;
use super::lines::Lines;
use crate::puzzle::Board;
use crate::scenario::error::{Notice, ReadError, TextPosition, is_line_break};

/// Skipped lines beyond this many are only counted.
const MAX_SKIPS_SHOWN: usize = 6;

/// A valid board, with what was skipped or assumed on the way.
pub(super) type ReadResult = Result<(Board, Vec<Notice>), ReadError>;

pub(super) fn about(lines: &Lines<'_>, layout: &BoardLayout, k: Option<AssignedK>) -> Vec<Notice> {
    let line_at = |offset| TextPosition::of(lines.whole_text(), offset).line;
    let mut notices = skipped(lines, layout.first_line()..layout.rows.end);
    notices.extend(layout.gap(lines).map(|gap| Notice::JoinedAcrossGap { line: line_at(lines.offset(gap, None)) }));
    if let Some(AssignedK { value, offset }) = k {
        let holds_k =
            |position: &TextPosition| (position.offset..position.offset + position.after.len()).contains(&offset);
        notices.retain(|notice| !matches!(notice, Notice::Skipped(position) if holds_k(position)));
        notices.push(Notice::KFromText { k: value, line: line_at(offset) });
    }
    notices
}

/// Tells of the lines that are not `used`.
pub(super) fn skipped(lines: &Lines<'_>, used: Range<usize>) -> Vec<Notice> {
    let mut skipped = (0..used.start).chain(used.end..lines.len());
    let shown = skipped.by_ref().take(MAX_SKIPS_SHOWN).map(|line| lines.offset(line, None));
    let mut notices: Vec<Notice> = positions(lines.whole_text(), shown).map(Notice::Skipped).collect();
    if let more @ 1.. = skipped.count() {
        notices.push(Notice::SkippedMore(more));
    }
    notices
}

/// The position of each of the rising `offsets`. Each counts its lines on from the one before, as the text may be huge.
pub(super) fn positions(text: &str, offsets: impl Iterator<Item = usize>) -> impl Iterator<Item = TextPosition> {
    let (mut start, mut lines_above) = (0, 0);
    offsets.map(move |offset| {
        let mut position = TextPosition { offset, ..TextPosition::of(&text[start..], offset - start) };
        position.line += lines_above;
        (start, lines_above) = (text[..offset].trim_end_matches(|each| !is_line_break(each)).len(), position.line - 1);
        position
    })
}
