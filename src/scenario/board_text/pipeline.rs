//! Reads a text as one board of one group of puzzles, perhaps with a title above it and an answer below.

use super::formats::Formats;
use super::layout::BoardLayout;
use super::lines::Lines;
use super::notices::{self, ReadResult};
use super::{board, matching, numbers, stray_numbers};
use crate::scenario::error::Cause;

/// Unless the puzzle `is_asked_for`, the text must look much as that puzzle's input does.
pub(super) fn read(text: &str, formats: &Formats, is_asked_for: bool) -> ReadResult {
    // Steps 1 and 2.
    let mut lines = Lines::of_text(text, &formats.alphabet)?;
    // Some inputs are only numbers: a start and a goal.
    if formats.format().has_ends() {
        return numbers::read(&lines, &formats.kinds, is_asked_for);
    }
    // Steps 3, 4 and 5.
    let layout = BoardLayout::find(&mut lines, formats).map_err(|error| lines.locate(error))?.ok_or(Cause::NoBoard)?;
    let (kind, assigned_k) = matching::puzzle(&lines, &layout, formats, is_asked_for)?;
    let board = board::build_valid(&lines, &layout, kind, assigned_k.map(|k| k.value))?;
    let mut notices = notices::about(&lines, &layout, assigned_k);
    notices.extend(stray_numbers::doubt(&lines, &layout, &board, assigned_k.is_some() || layout.has_third_number()));
    Ok((board, notices))
}
