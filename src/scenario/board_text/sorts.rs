//! What one line looks like: numbers, cells or prose.

use arrayvec::ArrayVec;

use super::cells::{FOREIGN, count_known, plain, scan};
use super::lines::{Lines, Spacing};

/// A cell that is no letter, and so is seldom part of a word.
fn is_drawn(byte: &u8) -> bool {
    b"01.#-".contains(byte)
}

/// The whole numbers that a line starts with, at most three, each with the cells used up so far.
pub(super) fn leading_numbers(lines: &Lines<'_>, line: usize) -> ArrayVec<(u64, usize), 3> {
    let (mut numbers, mut used) = (ArrayVec::new(), 0);
    let mut cells = scan(lines.text(line)).peekable();
    while let Some(first) = cells.next().filter(|_| !numbers.is_full()) {
        let rest = std::iter::from_fn(|| cells.next_if(|cell| !cell.starts_word));
        let word: String = std::iter::once(first).chain(rest).take(20).map(|cell| char::from(cell.byte)).collect();
        let is_plain = first.byte.is_ascii_digit() && (first.byte != b'0' || word.len() == 1) && word.len() < 20;
        let Some(number) = word.parse().ok().filter(|_| is_plain) else { break };
        used += word.len();
        numbers.push((number, used));
    }
    numbers
}

/// The line's numbers, if it holds nothing else.
pub(super) fn only_numbers(lines: &Lines<'_>, line: usize) -> Option<ArrayVec<u64, 3>> {
    let numbers = Some(line).filter(|&line| lines.width(line) < 60).map(|line| leading_numbers(lines, line))?;
    (numbers.last()?.1 == lines.width(line)).then(|| numbers.iter().map(|&(number, _)| number).collect())
}

pub(super) fn is_all_cells(lines: &Lines<'_>, line: usize) -> bool {
    count_known(lines.row(line)) == lines.width(line)
}

pub(super) fn is_same_shape(lines: &Lines<'_>, a: usize, b: usize) -> bool {
    lines.width(a) == lines.width(b) && lines.spacing(a) == lines.spacing(b)
}

/// Words such as `Sample Input`, `답` or `## Board`, which only happen to share letters with cells.
pub(super) fn is_prose(lines: &Lines<'_>, line: usize) -> bool {
    const LABELS: [&[u8]; 6] = [b"input", b"output", b"sample", b"example", b"answer", b"case"];
    let (row, after_size) = (lines.row(line), cells_after_size(lines, line));
    if count_known(after_size) == after_size.len() {
        let heading = lines.text(line).trim_start().trim_start_matches('#').strip_prefix(' ');
        let is_word = |word: &str| word.trim().chars().all(|each| each.is_alphabetic() || each == ' ');
        return row[0] == b'#' && lines.spacing(line) == Spacing::Mixed && heading.is_some_and(is_word);
    }
    let head = row[..row.len().min(60)].to_ascii_lowercase();
    LABELS.iter().any(|label| head.windows(label.len()).any(|part| part == *label))
        || (row.contains(&FOREIGN) && count_known(row) * 2 <= row.len() && lines.text(line).contains(is_foreign_letter))
        || (!row.iter().any(is_drawn)
            && row.iter().any(|byte| *byte != row[0])
            && count_known(row) * 4 < row.len() * 3 + 2)
}

fn is_foreign_letter(each: char) -> bool {
    each.is_alphabetic() && !plain(each).is_ascii()
}

/// A board on one line starts with its size, whose digits are no cells.
fn cells_after_size<'a>(lines: &'a Lines<'_>, line: usize) -> &'a [u8] {
    let has_words = lines.spacing(line) != Spacing::Packed;
    let used = has_words.then(|| leading_numbers(lines, line).last().map(|&(_, used)| used)).flatten();
    &lines.row(line)[used.filter(|&used| used < lines.width(line)).unwrap_or(0)..]
}

pub(super) fn is_mostly_cells(lines: &Lines<'_>, line: usize) -> bool {
    let row = cells_after_size(lines, line);
    count_known(row) * 4 >= row.len() * 3 && !is_prose(lines, line)
}

/// Such as `답 10`, `=> 1` and `k = 2`.
pub(super) fn is_labelled_number(lines: &Lines<'_>, line: usize) -> bool {
    let row = lines.row(line);
    if matches!(row, [b'k' | b'K', b'=' | b':', digits @ ..] if digits.iter().all(u8::is_ascii_digit)) {
        return true;
    }
    let Some(start) = scan(lines.text(line)).skip(1).position(|cell| cell.starts_word) else { return false };
    let (label, number) = row.split_at(start + 1);
    let words = scan(lines.text(line)).filter(|cell| cell.starts_word).take(3).count();
    words == 2 && count_known(label) == 0 && (number == b"-" || number.iter().all(u8::is_ascii_digit))
}

pub(super) fn could_be_row(lines: &Lines<'_>, line: usize, neighbour: usize) -> bool {
    let is_twin = lines.width(line) == lines.width(neighbour) && is_all_cells(lines, line);
    let is_half_cells = || count_known(lines.row(line)) * 2 >= lines.width(line) && !is_labelled_number(lines, line);
    let is_breaks = lines.row(line)[0].eq_ignore_ascii_case(&b'k') && is_labelled_number(lines, line);
    is_twin || (!is_prose(lines, line) && !is_breaks && (is_same_shape(lines, line, neighbour) || is_half_cells()))
}

pub(super) fn is_one_number(lines: &Lines<'_>, line: usize) -> bool {
    lines.row(line) == b"-" || only_numbers(lines, line).is_some_and(|numbers| numbers.len() == 1)
}

/// Whether the line starts or ends with a whole row, as in `111 <- the exit`.
pub(super) fn holds_row(lines: &Lines<'_>, line: usize, width: usize) -> bool {
    let row = lines.row(line);
    let is_row =
        |cells: &[u8]| count_known(cells) == width && cells.iter().filter(|byte| is_drawn(byte)).count() * 2 > width;
    (3..=row.len()).contains(&width) && (is_row(&row[..width]) || is_row(&row[row.len() - width..]))
}
