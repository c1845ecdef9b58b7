//! Finds which puzzle a text is a board of, by reading it as each group of puzzles in turn.

use super::formats::Formats;
use super::layout::BoardLayout;
use super::lines::Lines;
use super::notices::ReadResult;
use super::pipeline;
use crate::puzzle::{Board, Kind, SizeLine, Supply};
use crate::scenario::error::{Cause, Hint, Notice, ReadError, TextPosition};

/// With no `puzzle`, the text decides which it is. The first group of puzzles that accepts the text wins, so a puzzle
/// in a later group never changes what a text means.
pub(super) fn read(text: &str, puzzle: Option<Kind>) -> ReadResult {
    let groups = Formats::groups(puzzle);
    if puzzle.is_some() {
        return pipeline::read(text, &groups[0], true);
    }
    let later = groups[1..].iter().filter(|formats| may_fit(formats, text));
    match pipeline::read(text, &groups[0], false) {
        Ok((board, mut notices)) => {
            let other = as_one_floor(text, &board, later);
            notices.extend(other.map(|other| Notice::AlsoFits { read_as: board.kind, other }));
            Ok((board, notices))
        }
        Err(error) => read_as_any(text, later, error).map_err(|error| with_hint(text, error)),
    }
}

/// The puzzle with floors that `board` could be too. Only a board of one floor can pass for another, with a K of 1.
fn as_one_floor<'a>(text: &str, board: &Board, mut groups: impl Iterator<Item = &'a Formats>) -> Option<Kind> {
    let is_spaced = || text.trim_end().rsplit('\n').next().is_some_and(|row| row.contains(' '));
    if !(board.format().has_k() && board.k == 1 && is_spaced()) {
        return None;
    }
    let with_floors = groups.find(|formats| formats.format().has_floors())?;
    pipeline::read(text, with_floors, false).ok().map(|(other, _)| other.kind)
}

/// The first of `groups` that reads `text`, or else the most helpful of their errors and the earlier `error`.
fn read_as_any<'a>(text: &str, groups: impl Iterator<Item = &'a Formats>, mut error: ReadError) -> ReadResult {
    for formats in groups {
        match (pipeline::read(text, formats, false), &mut error.cause) {
            // A K that the judge could give accounts for a line that the others would have to skip.
            (Ok((board, notices)), Cause::Ambiguous(kinds)) if !is_judges_k_above(&board, &notices) => {
                kinds.extend(Some(board.kind).filter(|kind| !kinds.contains(kind)));
            }
            (Ok(read), _) => return Ok(read),
            (Err(ReadError { cause: Cause::Ambiguous(more), .. }), Cause::Ambiguous(kinds)) => kinds.extend(more),
            (Err(_), Cause::Ambiguous(_)) => {}
            (Err(later), cause) if explains_better(formats, &later.cause, cause) => error = later,
            (Err(_), _) => {}
        }
    }
    Err(error)
}

/// Whether the error of `formats` is nearer to what the text was meant as than an `earlier` group's.
fn explains_better(formats: &Formats, own: &Cause, earlier: &Cause) -> bool {
    let is_own_symbol = |cell: char| cell.is_ascii_alphabetic() && formats.format().symbol(cell as u8).is_some();
    match (own, earlier) {
        (Cause::NoBoard | Cause::NotTheInputOf(_), _) => false,
        (Cause::Ambiguous(_), _) => true,
        (_, Cause::UnknownCell { cell, .. }) if formats.unusual_size_line().is_none() => is_own_symbol(*cell),
        (Cause::CaseCount { .. }, _) => true,
        (Cause::SecondBoard, earlier) => earlier.may_be_another_puzzle(),
        (Cause::Fault(..), _) if formats.format().has_ends() => true,
        // Three numbers above cells that only a puzzle with no K has.
        (_, Cause::StrayK(kind)) => formats.format().has_floors() && kind.format().symbols == formats.format().symbols,
        _ => false,
    }
}

/// Lists the puzzles, if the text may be the input of none of them.
fn with_hint(text: &str, error: ReadError) -> ReadError {
    // What is no board cannot have a second one below it.
    let first_is_board = |position: &TextPosition| {
        let above = read(&text[..position.offset], None);
        !matches!(above, Err(ReadError { cause: Cause::NoBoard | Cause::RowCount { .. }, .. }))
    };
    if error.cause == Cause::SecondBoard && !error.position.as_deref().is_some_and(first_is_board) {
        return ReadError { hint: Some(Hint::Puzzles), ..Cause::NoBoard.into() };
    }
    ReadError { hint: error.hint.or(error.cause.may_be_another_puzzle().then_some(Hint::Puzzles)), ..error }
}

/// A quick test, which spares reading a huge text once for each group.
fn may_fit(formats: &Formats, text: &str) -> bool {
    const HEAD_BYTES: usize = 1 << 16;
    let may_have_three_numbers = || {
        let head = Lines::of_text(&text[..text.floor_char_boundary(HEAD_BYTES)], &formats.alphabet);
        head.is_ok_and(|mut lines| match BoardLayout::find(&mut lines, formats) {
            Ok(layout) => layout.is_some_and(|layout| layout.has_third_number()),
            Err(_) => true,
        })
    };
    let has_its_pieces = |kind: &Kind| {
        let mut pieces = kind.format().things().iter().filter(|thing| thing.supply != Supply::Any);
        pieces.all(|piece| text.as_bytes().contains(&piece.byte) || text.len() <= HEAD_BYTES)
    };
    match formats.unusual_size_line() {
        None => formats.kinds.iter().any(has_its_pieces),
        Some(SizeLine::KColsRows | SizeLine::ColsRowsFloors) => may_have_three_numbers(),
        Some(_) => text.len() <= 16 * HEAD_BYTES,
    }
}

fn is_judges_k_above(board: &Board, notices: &[Notice]) -> bool {
    !notices.iter().any(|notice| matches!(notice, Notice::KFromText { .. }))
        && board.format().size_line == SizeLine::KColsRows
        && board.format().judge_ks.contains(&board.k)
}
