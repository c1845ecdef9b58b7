//! What a program's states lie on: the boards in its input, the board of a known puzzle, or nothing.

use itertools::Itertools as _;

use super::best_placement::{Choice, best_placement};
use super::padding::{Extent, PaddedSize};
use super::placement::{Known, Placement};
use super::rectangles::{self, Rectangle};
use super::usage::Usage;
use crate::program::events::Run;
use crate::program::infer::inference::Inference;
use crate::puzzle::Board;
use crate::search::{EntryId, InputBoard};

/// The boards that a program's states lie on.
pub(crate) enum Ground<'a> {
    Nothing,
    Known(Board),
    Input {
        cases: Vec<Rectangle<'a>>,
        /// Each search's index among the cases.
        of_search: Vec<usize>,
        /// How many rows a floor has, if there are floors.
        height: Option<usize>,
    },
}

impl<'a> Ground<'a> {
    /// The board to draw, and which values of a state are its row and its column. `in_input` is what
    /// [`Self::in_input`] has found.
    pub fn choose(
        inference: &Inference,
        usage: &Usage,
        known: Option<&Known>,
        in_input: Option<(Self, Placement)>,
    ) -> (Self, Option<Placement>) {
        if let Some(Known { puzzle, states }) = known {
            let pairs =
                usage.samples.iter().filter_map(|own| Some((own.state.as_slice(), states[own.entry as usize]?)));
            let placement = Placement::of_known_states(puzzle, &pairs.collect_vec());
            if placement.is_some() || puzzle.axes().tiles_across().is_some() {
                return (Self::Known(puzzle.board().clone()), placement);
            }
        }
        match in_input {
            Some((ground, placement)) => (ground, Some(placement)),
            None if inference.array().is_some() => (Self::Nothing, Placement::widest(usage)),
            None => (Self::Nothing, None),
        }
    }

    /// The board in the program's input, or one for each test case, and how the states lie there.
    pub fn in_input(inference: &Inference, run: &'a Run, usage: &Usage) -> Option<(Self, Placement)> {
        let mut cases = rectangles::find(run.input_in_use());
        let has_test_cases = cases.iter().filter(|case| case.is_announced).count() > 1;
        if !has_test_cases {
            let choice = best_placement(&cases, usage, &run.events)?;
            let board = cases.swap_remove(choice.board);
            return Some(Self::of_cases(vec![board], vec![0; inference.search_count()], &choice));
        }

        // All cases lie the same way, and the one with the largest search shows best which way that is.
        cases.retain(|case| case.is_announced);
        let of_search = cases_of_searches(inference, cases.len())?;
        let largest_search = (0..of_search.len()).max_by_key(|&search| inference.replay.entries_of(search).len())?;
        let case = of_search[largest_search];
        let usage = Usage::new(inference, run, |search| of_search[search] == case);
        let choice = best_placement(&cases[case..=case], &usage, &run.events)?;
        Some(Self::of_cases(cases, of_search, &choice))
    }

    fn of_cases(cases: Vec<Rectangle<'a>>, of_search: Vec<usize>, choice: &Choice) -> (Self, Placement) {
        let height = choice.placement.floor.is_some().then_some(choice.height);
        (Self::Input { cases, of_search, height }, choice.placement)
    }

    /// The most floors, rows and columns that any of the boards has.
    pub fn extent(&self) -> Option<Extent> {
        match self {
            Self::Nothing => None,
            Self::Known(board) => Some([board.floors, board.rows(), board.grid.cols()]),
            Self::Input { cases, height, .. } => {
                let extents = cases.iter().map(|case| extent_of(case, *height));
                extents.reduce(|most, next| std::array::from_fn(|side| most[side].max(next[side])))
            }
        }
    }

    /// The boards to draw, and each search's index among them. `entered` gives the cell that an entry is on, in a
    /// board of this `size`.
    pub fn boards(
        self,
        size: Option<PaddedSize>,
        inference: &Inference,
        entered: impl Fn(EntryId) -> Option<u32>,
    ) -> (Vec<InputBoard>, Vec<usize>) {
        match (self, size) {
            (Self::Known(real), None) => (vec![InputBoard::unlabelled(real.map())], Vec::new()),
            (Self::Known(real), Some(size)) if size.has_room_for(1) => {
                (vec![InputBoard::unlabelled(size.padded(&real))], Vec::new())
            }
            (Self::Input { cases, of_search, height }, Some(size)) if size.has_room_for(cases.len()) => {
                let mut entered_on = vec![Vec::new(); cases.len()];
                for (search, &case) in of_search.iter().enumerate() {
                    entered_on[case].extend(inference.replay.entries_of(search).filter_map(&entered));
                }
                (labelled_boards(&cases, entered_on, height, size), of_search)
            }
            _ => (Vec::new(), Vec::new()),
        }
    }
}

fn extent_of(case: &Rectangle<'_>, floor_height: Option<usize>) -> Extent {
    let height = floor_height.unwrap_or(case.rows());
    [case.rows() / height, height, case.cols].map(|side| side as u32)
}

/// A board for each case. `entered_on` has the cells that the searches of each enter.
fn labelled_boards(
    cases: &[Rectangle<'_>],
    entered_on: Vec<Vec<u32>>,
    floor_height: Option<usize>,
    size: PaddedSize,
) -> Vec<InputBoard> {
    let mut boards = Vec::new();
    for (case, entered) in cases.iter().zip(entered_on) {
        let mut board = size.labelled(case, floor_height.unwrap_or(case.rows()), &entered);
        if cases.len() > 1 && floor_height.is_none() {
            let (rows, cols) = size.needed_by(case, &entered);
            board = board.cropped(rows, cols);
        }
        boards.push(board);
    }
    boards
}

/// The test case of each search. A case has either one search or one visited. `None` if neither count agrees.
fn cases_of_searches(inference: &Inference, cases: usize) -> Option<Vec<usize>> {
    let resets_before =
        |pops_before: u32| inference.writes.resets.partition_point(|&reset| reset <= pops_before + 1).saturating_sub(1);
    let resets = inference.replay.spans.iter().map(|span| resets_before(span.pops_before)).collect_vec();
    if resets.len() == cases {
        Some((0..cases).collect())
    } else {
        (resets.last() == Some(&(cases - 1))).then_some(resets)
    }
}
