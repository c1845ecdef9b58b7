//! Tells what was passed over or assumed on the way to a board.

use super::reading::{KSource, Reading};
use super::sheet::Part;
use crate::input::Form;
use crate::scenario::error::{Notice, TextPosition};

/// Skipped lines beyond this many are only counted, so that they do not bury the answer.
const MAX_SKIPS_SHOWN: usize = 6;

pub(super) fn notices(text: &str, part: Part<'_>, reading: &Reading) -> Vec<Notice> {
    let line_at = |place| TextPosition::of(text, place).line;
    let is_from_source = part.form() != Form::Whole;

    // What a comment says besides its board is no surprise.
    let mut notices = if is_from_source { Vec::new() } else { skips(text, part, reading) };
    if let Some(gap) = reading.gap {
        notices.push(Notice::JoinedAcrossGap { line: line_at(gap) });
    }
    if let KSource::Named(k) = reading.k_source {
        notices.push(Notice::KFromText { k: k.value, line: line_at(k.place) });
    }
    if is_from_source {
        notices.push(Notice::FromSource { line: line_at(part.start) });
    }
    if reading.counted_cases.len() > 1 {
        notices.push(Notice::FirstOfCases(reading.counted_cases.len()));
    }
    notices
}

fn skips(text: &str, part: Part<'_>, reading: &Reading) -> Vec<Notice> {
    let mut skipped = reading.skipped(part);
    if let KSource::Named(k) = reading.k_source {
        skipped.retain(|&line| !k.is_on(line));
    }
    let mut shown: Vec<_> =
        skipped.iter().take(MAX_SKIPS_SHOWN).map(|line| TextPosition::of(text, line.place)).collect();
    // The line that K is taken from is not called skipped, though it has other pieces such as `{"grid":`.
    if let KSource::Named(k) = reading.k_source {
        let k_line = TextPosition::of(text, k.place).line;
        shown.retain(|position| position.line != k_line);
    }

    let mut notices: Vec<_> = shown.into_iter().map(Notice::Skipped).collect();
    if skipped.len() > MAX_SKIPS_SHOWN {
        notices.push(Notice::SkippedMore(skipped.len() - MAX_SKIPS_SHOWN));
    }
    notices
}
