//! Reads a part of an input as one board: of the puzzle that was named, or of the only one that can read it.

use itertools::Itertools as _;

use super::alphabet::is_sized;
use super::ends::{self, Strictness};
use super::grid;
use super::reading::{Mismatch, Outcome, is_board};
use super::sheet::Part;
use crate::puzzle::{Fault, Kind, SizeLine};
use crate::scenario::error::{Cause, Hint};

pub(super) fn read(part: Part<'_>, puzzle: Option<Kind>) -> Outcome {
    match puzzle {
        Some(kind) => read_as(part, kind, Strictness::AnyLayout),
        None => read_as_any(part).map_err(|mismatch| with_hint(part, mismatch)),
    }
}

fn read_as(part: Part<'_>, kind: Kind, strictness: Strictness) -> Outcome {
    match kind.format().size_line {
        SizeLine::LineEnds => ends::read_pair(part, kind, strictness),
        SizeLine::SquareEnds => ends::read_cases(part, kind, strictness),
        SizeLine::Fixed(side) => grid::read_fixed(part, kind, side as usize),
        _ => grid::read_as(part, kind),
    }
}

/// Every puzzle has its say. If more than one can read the part, none is preferred.
fn read_as_any(part: Part<'_>) -> Outcome {
    let others = Kind::ALL.iter().copied().filter(|&kind| !is_sized(kind) && kind != Kind::GRAPH);
    let as_others = others.clone().map(|kind| read_as(part, kind, Strictness::JudgesLayout)).collect_vec();
    // Beside a whole input, one number is its count of cases or its answer, and not a tiny board.
    let is_beside_input = as_others.iter().any(Result::is_ok) && grid::is_lone_number(part);
    let as_sized = if is_beside_input { Vec::new() } else { grid::read_as_any(part) };

    let kinds = as_sized.iter().chain(&as_others).flat_map(fitting_kinds).unique().collect_vec();
    if kinds.len() > 1 {
        return Err(Cause::Ambiguous(kinds).into());
    }
    if kinds.is_empty() {
        return Err(most_helpful(as_sized, others.zip(as_others)));
    }
    as_sized.into_iter().chain(as_others).find(is_board).expect("one puzzle fits")
}

/// The puzzles that a part is a valid board of.
pub(super) fn fitting_kinds(outcome: &Outcome) -> Vec<Kind> {
    match outcome {
        Ok(reading) => vec![reading.board.kind],
        Err(Mismatch { cause: Cause::Ambiguous(kinds), .. }) => kinds.clone(),
        Err(_) => Vec::new(),
    }
}

/// Most inputs have a size line and rows, so their mismatch is told unless another shows that it has read further.
fn most_helpful(as_sized: Vec<Outcome>, as_others: impl Iterator<Item = (Kind, Outcome)>) -> Mismatch {
    let mut best = as_sized.into_iter().find_map(Result::err).unwrap_or_else(|| Cause::NoBoard.into());
    for (kind, outcome) in as_others {
        let Err(other) = outcome else { continue };
        let has_read_further = match (&other.cause, &best.cause) {
            (Cause::Fault(..), _) => kind.format().has_ends(),
            (Cause::CaseCount { .. }, _) => true,
            // A count of cases says exactly where the first input ends.
            (Cause::SecondBoard, Cause::SecondBoard) => kind.format().has_ends(),
            (Cause::SecondBoard, earlier) => may_be_another_puzzle(earlier),
            _ => false,
        };
        if has_read_further {
            best = other;
        }
    }
    best
}

/// Whether a text with this mistake may well be the input of some other puzzle.
fn may_be_another_puzzle(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::NoBoard
            | Cause::UnknownCell { .. }
            | Cause::RowCount { .. }
            | Cause::ColCount { .. }
            | Cause::StrayK(_)
            | Cause::Fault(_, Fault::Count { .. })
    )
}

/// Lists the puzzles, if the part may be the input of none of them.
fn with_hint(part: Part<'_>, mut mismatch: Mismatch) -> Mismatch {
    // What is no board cannot have a second one below it.
    if let Some(second) = mismatch.second_board()
        && let Err(first) = read_as_any(part.between(part.start..second))
        && matches!(first.cause, Cause::NoBoard | Cause::RowCount { .. })
    {
        mismatch = Cause::NoBoard.into();
    }
    if mismatch.hint.is_none() && may_be_another_puzzle(&mismatch.cause) {
        mismatch.hint = Some(Hint::Puzzles);
    }
    mismatch
}
