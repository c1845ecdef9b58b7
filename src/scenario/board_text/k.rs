//! A K that stands outside the size line.

use super::super::{Cause, ReadError};
use super::classify::Number;
use super::layout::BoardLayout;
use super::lines::{CellError, Lines};
use crate::puzzle::{Board, Puzzle};
use crate::search::{Settings, Walk};

/// As in `k = 2`. Source code has no size line to hold K.
#[derive(Clone, Copy)]
pub(super) struct AssignedK {
    pub value: u64,
    /// In the text, in bytes.
    pub offset: usize,
}

impl AssignedK {
    /// The first in `text`.
    pub fn find(text: &str) -> Option<Self> {
        let value_at = |at: usize| {
            let value = text[at + 1..].trim_start_matches(' ').strip_prefix(['=', ':'])?.trim_start_matches(' ');
            value.split(|each: char| !each.is_ascii_digit()).next()?.parse().ok()
        };
        let is_name =
            |&at: &usize| matches!(text.as_bytes()[at], b'k' | b'K') && !text[..at].ends_with(char::is_alphanumeric);
        (0..text.len()).filter(is_name).find_map(|offset| Some(Self { value: value_at(offset)?, offset }))
    }
}

/// A lone number right under a board that has no size line may be its K or its answer.
pub(super) fn refuse_if_unclear(lines: &Lines<'_>, layout: &BoardLayout, board: &Board) -> Result<(), ReadError> {
    let below = lines.get(layout.rows.end).filter(|line| layout.size.is_none() && line.class.number == Number::Bare);
    match below.and_then(|line| line.leading_numbers().0.pop()) {
        Some(number) if may_be_k(board, number) => {
            Err(lines.locate(CellError { cause: Cause::UnclearK(number), line: layout.rows.end, cell: 0 }))
        }
        _ => Ok(()),
    }
}

/// Whether the number under a board could be its K: it is not the board's answer, and as K it would change that answer.
fn may_be_k(board: &Board, number: u64) -> bool {
    /// With more states than this, the number is taken to change the answer, and no second search is made.
    const MAX_STATES: usize = 4 << 20;
    let (schema, Ok(k)) = (board.kind.schema(), u32::try_from(number)) else { return false };
    let answer = |board: &Board| Walk::new(&Puzzle::new(board).ok()?, &Settings::plain(schema)).finish().answer(schema);
    let other = Board { k, ..board.clone() };
    board.format().has_k() && {
        let as_it_is = answer(board);
        as_it_is != Some(k.into()) && (other.state_count() > MAX_STATES || answer(&other) != as_it_is)
    }
}
