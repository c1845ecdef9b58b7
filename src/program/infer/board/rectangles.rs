//! Finds what could be boards in a program's input: rectangles of characters or of words.

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

pub(crate) struct Rectangle<'a> {
    lines: Vec<&'a str>,
    pub cols: usize,
    /// Whether the input has said its size before it, or has nothing else.
    pub is_announced: bool,
    /// The heights that its floors could have, besides its own, going by the numbers before it.
    pub floor_heights: Vec<usize>,
}

/// A line's cells: its words, the items of its JSON array, or else its characters.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    use itertools::Either::{Left, Right};
    let line = line.trim();
    let is_array = line.starts_with('[') && line.ends_with(']') && line.contains(',');
    if is_array || line.contains(char::is_whitespace) {
        let is_separator = move |each: char| each.is_whitespace() || is_array && "[],\"".contains(each);
        Left(line.split(is_separator).filter(|word| !word.is_empty()))
    } else {
        Right(line.split_inclusive(|_| true))
    }
}

impl<'a> Rectangle<'a> {
    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().flat_map(|line| cells(line))
    }
}

/// A function's argument that is an array of rows, each an array or a string.
fn in_argument(line: &str) -> Option<Rectangle<'_>> {
    let rows = line.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    let lines = if rows.starts_with('[') {
        rows.split_inclusive(']').map(|row| row.trim_start_matches([',', ' '])).collect_vec()
    } else {
        rows.split('"').skip(1).step_by(2).collect()
    };
    let cols = lines.iter().map(|row| cells(row).count()).all_equal_value().ok()?;
    // Rows of long strings are several boards, and not one.
    if rows.starts_with('[') && rows.split('"').skip(1).step_by(2).any(|text| text.chars().count() > 2) {
        return None;
    }
    // A list of edges or of words has this form too, so only an array of the same size makes it a board.
    (lines.len() > 1 && cols > 1).then_some(Rectangle { lines, cols, is_announced: false, floor_heights: Vec::new() })
}

pub(crate) fn find(input: &str) -> Vec<Rectangle<'_>> {
    if input.lines().any(|line| in_argument(line).is_some()) {
        return input.lines().filter_map(in_argument).collect();
    }
    let lines = input.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let row_shape = |line: &str| (cells(line).count(), line.trim().contains(char::is_whitespace));
    let (mut found, mut first, mut run_end) = (Vec::new(), 0, 0);
    while let Some(line) = lines.get(first) {
        let shape @ (cols, _) = row_shape(line);
        if first >= run_end {
            run_end = first + lines[first..].iter().take_while(|line| row_shape(line) == shape).count();
        }
        // A line of sizes may look like a row, and so may the lines after the board.
        let announced = [first, first + 1]
            .into_iter()
            .find_map(|top| Some((top, announced_rows(&lines[top.saturating_sub(3)..top], run_end - top, cols)?)));
        let is_announced = announced.is_some() || run_end - first == lines.len();
        let (top, (rows, floor_heights)) = announced.unwrap_or((first, (run_end - first, Vec::new())));
        if rows > 1 && cols > 1 {
            found.push(Rectangle { lines: lines[top..][..rows].to_vec(), cols, is_announced, floor_heights });
        }
        first = top + rows;
    }
    found
}

/// How many of `most` rows the numbers in the lines `above` them announce, and the heights that floors could have.
fn announced_rows(above: &[&str], most: usize, cols: usize) -> Option<(usize, Vec<usize>)> {
    let words = above.iter().flat_map(|line| line.split_whitespace().take(8));
    let stated: FxHashSet<usize> = words.filter_map(|word| word.parse().ok()).collect();
    let numbers = || stated.iter().copied();
    let fits = |rows: &usize| (2..=most).contains(rows) && stated.contains(&cols);
    let mut products = numbers().cartesian_product(numbers()).map(|(floors, rows)| floors.saturating_mul(rows));
    let rows = products.find(|rows| fits(rows) && *rows == most).or(numbers().filter(fits).max())?;
    let is_floor = |&height: &usize| height < rows && rows.is_multiple_of(height) && stated.contains(&(rows / height));
    Some((rows, numbers().filter(is_floor).sorted().collect()))
}
