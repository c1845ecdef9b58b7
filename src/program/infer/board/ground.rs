//! What a program's states lie on: the boards in its input, the board of a known puzzle, or nothing.

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;

use super::placement::{Known, Placement};
use super::rectangles::{self, Rectangle};
use super::usage::Usage;
use crate::program::events::Run;
use crate::program::infer::inference::Inference;
use crate::puzzle::{Board, Cell, Grid, Map, Symbol};
use crate::search::{EntryId, InputBoard};

/// The most cells that the boards of all searches may have together.
const MAX_CELLS: usize = 1 << 23;

/// A number of floors, rows and columns.
pub(super) type Extent = [u32; 3];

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
                usage.samples.iter().filter_map(|(entry, own)| Some((own.as_slice(), states[*entry as usize]?)));
            let placement = Placement::of_known_states(puzzle, &pairs.collect_vec());
            if placement.is_some() || puzzle.axes().tiles_across().is_some() {
                return (Self::Known(puzzle.board().clone()), placement);
            }
        }
        let without = || (Self::Nothing, inference.array().and_then(|_| Placement::widest(usage)));
        in_input.map_or_else(without, |(ground, placement)| (ground, Some(placement)))
    }

    pub fn in_input(inference: &Inference, run: &'a Run, usage: &Usage) -> Option<(Self, Placement)> {
        let mut cases = rectangles::find(run.input_in_use());
        let (placement, height, of_search) = if cases.iter().filter(|each| each.is_announced).count() < 2 {
            let (placement, index, height) = Placement::on_boards(&cases, usage, &run.events)?;
            cases = vec![cases.swap_remove(index)];
            (placement, height, vec![0; inference.replay.spans.len()])
        } else {
            cases.retain(|each| each.is_announced);
            let of_search = cases_of_searches(inference, cases.len())?;
            let busiest =
                of_search[(0..of_search.len()).max_by_key(|&search| inference.replay.entries_of(search).len())?];
            let usage = Usage::new(inference, run, |search| of_search[search] == busiest);
            let (placement, _, height) = Placement::on_boards(&cases[busiest..=busiest], &usage, &run.events)?;
            (placement, height, of_search)
        };
        Some((Self::Input { cases, of_search, height: placement.floor.map(|_| height) }, placement))
    }

    /// Of the largest board.
    pub fn extent(&self) -> Option<Extent> {
        match self {
            Self::Nothing => None,
            Self::Known(board) => Some([board.floors, board.rows(), board.grid.cols()]),
            Self::Input { cases, height, .. } => {
                let of_case = |case: &Rectangle<'_>| {
                    let height = height.unwrap_or(case.rows());
                    [case.rows() / height, height, case.cols].map(|side| side as u32)
                };
                cases.iter().map(of_case).reduce(|most, next| [0, 1, 2].map(|side| most[side].max(next[side])))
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
        let fits = |size: &PaddedSize, count: usize| {
            size.extent.iter().fold(count, |cells, &side| cells.saturating_mul(side as usize)) <= MAX_CELLS
        };
        match (self, size) {
            (Self::Known(real), None) => (vec![InputBoard::unlabelled(real.map())], Vec::new()),
            (Self::Known(real), Some(size)) if fits(&size, 1) => {
                (vec![InputBoard::unlabelled(size.padded(&real))], Vec::new())
            }
            (Self::Input { cases, of_search, height }, Some(size)) if fits(&size, cases.len()) => {
                let mut entered_on = vec![Vec::new(); cases.len()];
                for (search, &case) in of_search.iter().enumerate() {
                    entered_on[case].extend(inference.replay.entries_of(search).filter_map(&entered));
                }
                let labelled = |(case, entered): (&Rectangle<'_>, Vec<u32>)| {
                    let board = size.labelled(case, height.unwrap_or(case.rows()), &entered);
                    if cases.len() == 1 || height.is_some() {
                        return board;
                    }
                    // `size` is that of the largest case.
                    let [_, rows, cols] = size.extent;
                    let own = [case.rows(), case.cols].map(|side| side as u32 + size.offset);
                    let [down, across] = entered
                        .iter()
                        .fold(own, |[down, across], cell| [down.max(cell / cols + 1), across.max(cell % cols + 1)]);
                    board.cropped(down.min(rows), across.min(cols))
                };
                (cases.iter().zip(entered_on).map(labelled).collect(), of_search)
            }
            _ => Default::default(),
        }
    }
}

/// Each test case has either one search or one visited. `None` if neither count agrees.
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

/// The cells that visited spans. A board is padded to that, so that a subscript means the same in both.
#[derive(Clone, Copy)]
pub(crate) struct PaddedSize {
    pub extent: Extent,
    /// 1 if the program counts rows and columns from 1.
    pub offset: u32,
}

impl PaddedSize {
    /// `inside` gives what a floor, row and column of the board has.
    fn cells<T>(self, inside: impl Fn(Extent) -> Option<T>) -> impl Iterator<Item = Option<T>> {
        let [floors, rows, cols] = self.extent;
        let cells = itertools::iproduct!(0..floors, 0..rows, 0..cols);
        cells
            .map(move |(floor, row, col)| inside([floor, row.checked_sub(self.offset)?, col.checked_sub(self.offset)?]))
    }

    /// A map of this size. `bytes` has all its cells.
    fn map(self, symbols: &'static [Symbol], bytes: Vec<u8>) -> Map {
        let [floors, rows, cols] = self.extent;
        Map { grid: Grid::new(floors * rows, cols, bytes), floors, symbols, names_floors: false, line_ends: None }
    }

    fn padded(self, real: &Board) -> Map {
        let at = |[floor, row, col]: Extent| {
            real.grid.get(real.in_grid(floor, Cell::new(row as i32, col as i32))).filter(|_| row < real.rows())
        };
        let outside = real.format().wall().map_or(real.format().floor(), |wall| wall.byte);
        let bytes = self.cells(at).map(|byte| byte.unwrap_or(outside)).collect();
        Map { names_floors: real.format().has_floors(), ..self.map(real.format().symbols, bytes) }
    }

    /// What a wall is, only the program knows. What can be seen is that its search never steps on some symbol.
    fn labelled(self, rectangle: &Rectangle<'_>, height: usize, entered: &[u32]) -> InputBoard {
        /// More symbols than this are heights or counts.
        const FEW_SYMBOLS: usize = 8;
        let mut texts = IndexSet::<&str, FxBuildHasher>::from_iter([""]);
        let words = rectangle.cells().map(|word| texts.insert_full(word).0 as u32).collect_vec();
        let at = |place: Extent| {
            let [floor, row, col] = place.map(|value| value as usize);
            words.get((floor * height + row) * rectangle.cols + col).filter(|_| row < height && col < rectangle.cols)
        };
        let cells = self.cells(at).map(|word| word.copied().unwrap_or(0)).collect_vec();
        let (entered, counts) = (entered.iter().map(|&cell| cells[cell as usize]).counts(), cells.iter().counts());
        // A symbol that stands once is a goal or a start more often than a wall.
        let is_dark = |text: u32| {
            !entered.contains_key(&text) && (text == 0 || texts.len() <= FEW_SYMBOLS && counts.get(&text) > Some(&1))
        };
        let shades = (0..texts.len() as u32)
            .map(|text| if is_dark(text) { InputBoard::DARK } else { InputBoard::LIGHT })
            .collect_vec();
        let map = self.map(InputBoard::SYMBOLS, cells.iter().map(|&text| shades[text as usize]).collect());
        let dark_texts = (0..).zip(&texts).filter(|&(index, _)| is_dark(index)).map(|(_, &text)| text.into()).collect();
        let usual = (1..texts.len() as u32).filter(|&text| !is_dark(text)).max_by_key(|text| counts.get(text));
        let usual_text = texts[usual.unwrap_or(0) as usize].to_owned();
        InputBoard { map, texts: texts.iter().map(|&text| text.into()).collect(), dark_texts, usual_text, cells }
    }
}
