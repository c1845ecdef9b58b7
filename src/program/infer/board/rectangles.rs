//! Finds what could be boards among the grids of a program's input, going by the sizes that the input states.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use crate::input::{Grid, Input, Line, Word};

/// A size may be this many lines above its board, as when a start and a goal stand between them.
const MAX_LINES_TO_SIZE: usize = 3;
/// Only so many numbers of a line can be sizes. A longer line is data, in which any number may turn up.
const MAX_SIZES_ON_A_LINE: usize = 8;
/// An item of a list that is a longer string than this is a row, and not a cell such as `"-1"`.
const MAX_QUOTED_CELL_CHARS: usize = 2;

pub(crate) struct Rectangle<'a> {
    lines: Vec<Line<'a>>,
    pub cols: usize,
    /// Whether the input has said its size before it, or has nothing else.
    pub is_announced: bool,
    /// The heights that its floors could have, besides its own, going by the numbers before it.
    pub floor_heights: Vec<usize>,
}

impl<'a> Rectangle<'a> {
    fn unannounced(lines: &[Line<'a>], cols: usize) -> Self {
        Self { lines: lines.to_vec(), cols, is_announced: false, floor_heights: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().flat_map(|line| line.items())
    }

    fn has_two_dimensions(&self) -> bool {
        self.rows() > 1 && self.cols > 1
    }
}

pub(crate) fn find(input: &str) -> Vec<Rectangle<'_>> {
    let input = Input::verbatim(input);
    let arguments = input.lines.iter().copied().filter_map(in_argument).collect_vec();
    if !arguments.is_empty() {
        return arguments;
    }

    let mut found = Vec::new();
    let mut top = 0;
    for grid in input.grids() {
        let end = top + grid.rows.len();
        while top < end {
            let (rectangle, bottom) = first_rectangle(&input.lines, top, end, grid.cols);
            if rectangle.has_two_dimensions() {
                found.push(rectangle);
            }
            top = bottom;
        }
    }
    found
}

/// A function's argument that is an array of rows. A list of edges or of words has this form too, so it does not count
/// as announced: only an array of the same size in the program makes it a board.
fn in_argument(line: Line<'_>) -> Option<Rectangle<'_>> {
    let Grid { rows, cols } = line.as_grid()?;
    let is_several_boards = rows.iter().any(|row| row.is_list() && has_long_string(*row));
    let rectangle = Rectangle::unannounced(&rows, cols);
    (rectangle.has_two_dimensions() && !is_several_boards).then_some(rectangle)
}

fn has_long_string(list: Line<'_>) -> bool {
    let mut strings = list.text.split('"').skip(1).step_by(2);
    strings.any(|string| string.chars().count() > MAX_QUOTED_CELL_CHARS)
}

/// The first rectangle in the lines from `first` to `end`, which have `cols` cells each, and the line below it.
fn first_rectangle<'a>(lines: &[Line<'a>], first: usize, end: usize, cols: usize) -> (Rectangle<'a>, usize) {
    // A line of sizes may look like a row, and so may the lines after the board.
    for top in [first, first + 1] {
        let stated = stated_numbers(&lines[top.saturating_sub(MAX_LINES_TO_SIZE)..top]);
        if stated.contains(&cols)
            && let Some(rows) = announced_rows(&stated, end - top)
        {
            let lines = lines[top..top + rows].to_vec();
            let floor_heights = floor_heights(&stated, rows);
            return (Rectangle { lines, cols, is_announced: true, floor_heights }, top + rows);
        }
    }
    let is_whole_input = end - first == lines.len();
    (Rectangle { is_announced: is_whole_input, ..Rectangle::unannounced(&lines[first..end], cols) }, end)
}

fn stated_numbers(lines: &[Line<'_>]) -> FxHashSet<usize> {
    let words = lines.iter().filter(|line| !line.is_list()).flat_map(|line| line.words().take(MAX_SIZES_ON_A_LINE));
    words.filter_map(Word::digits_value).filter_map(|number| number.try_into().ok()).collect()
}

/// How many of `most` rows the `stated` numbers announce: all of them as floors times rows, or else as many as fit.
fn announced_rows(stated: &FxHashSet<usize>, most: usize) -> Option<usize> {
    let mut products = stated.iter().cartesian_product(stated).map(|(floors, rows)| floors.saturating_mul(*rows));
    if most > 1 && products.contains(&most) {
        return Some(most);
    }
    stated.iter().copied().filter(|rows| (2..=most).contains(rows)).max()
}

fn floor_heights(stated: &FxHashSet<usize>, rows: usize) -> Vec<usize> {
    let is_floor = |&height: &usize| height < rows && rows.is_multiple_of(height) && stated.contains(&(rows / height));
    stated.iter().copied().filter(is_floor).sorted().collect()
}
