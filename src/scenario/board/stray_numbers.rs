//! The numbers above and below a board, which are skipped only if they cannot change its answer as its K.

use itertools::Itertools as _;

use super::reading::{KSource, Mismatch, Reading};
use super::sheet::{Number, Part};
use crate::input::Line;
use crate::puzzle::{Board, Puzzle};
use crate::scenario::error::Cause;
use crate::search::{Settings, Walk};

/// The numbers after one of these words are answers, titles or sizes, and no K.
const OTHER_LABELS: &str = "ans answer expected explanation out output result return stdout \
                            case example problem sample test testcase \
                            n m r c h w rows cols columns height width";
/// The same in Korean, where a word may have an ending.
const OTHER_KOREAN_LABELS: [&str; 7] = ["답", "정답", "오답", "출력", "결과", "문제", "예"];

/// From here on, a number above a board is that of its problem.
const LEAST_PROBLEM_NUMBER: u64 = 1000;
/// Only so many different numbers are tried as K, since each costs a search.
const MAX_TRIED: usize = 8;
/// A K that gives more states than this is taken to change the answer, since searching would hold up the reading.
const MAX_STATES: usize = 4 << 20;

/// Refuses a board that has one K, if its text names another that would change its answer.
pub(super) fn check_named_ks(part: Part<'_>, reading: &Reading) -> Result<(), Mismatch> {
    let board = &reading.board;
    if !board.format().has_k() {
        return Ok(());
    }
    let ks = reading.skipped(part).into_iter().filter_map(|line| part.k_on(line));
    let numbers = ks.chain(part.sheet.outer_ks.iter().copied()).map(|k| Number { value: k.value, place: k.place });
    match worth_trying(numbers, board).find(|number| changes_answer(board, number.value)) {
        Some(second) => Err(Mismatch::at(second.place, Cause::TwoKs(board.k, second.value))),
        None => Ok(()),
    }
}

/// Refuses a board whose K is not certain, if a number beside it is not its answer and would change that as K.
pub(super) fn check_unnamed_numbers(part: Part<'_>, reading: &Reading) -> Result<(), Mismatch> {
    let board = &reading.board;
    if !board.format().has_k() {
        return Ok(());
    }
    let mut numbers = Vec::new();
    if reading.k_source == KSource::Nowhere {
        for line in reading.skipped(part) {
            let values = unlabelled_numbers(part, line, reading.used.start);
            numbers.extend(values.into_iter().map(|value| Number { value, place: line.place_of_cell(0) }));
        }
    }
    // A K that is named elsewhere in the program may be only the default of this argument.
    numbers.extend(part.next_argument());

    let is_answer = |number: &Number| answer(board).is_some_and(|answer| u64::try_from(answer) == Ok(number.value));
    match worth_trying(numbers.into_iter(), board)
        .find(|number| !is_answer(number) && changes_answer(board, number.value))
    {
        Some(unclear) => Err(Mismatch::at(unclear.place, Cause::UnclearK(unclear.value))),
        None => Ok(()),
    }
}

fn worth_trying(numbers: impl Iterator<Item = Number>, board: &Board) -> impl Iterator<Item = Number> {
    numbers.filter(|number| number.value != u64::from(board.k)).unique_by(|number| number.value).take(MAX_TRIED)
}

/// The numbers on a skipped line, unless its words or those above it say that they are something else.
fn unlabelled_numbers(part: Part<'_>, line: Line<'_>, board_place: usize) -> Vec<u64> {
    let text = line.text.trim();
    let label = match part.between(part.start..line.place.max(part.start)).lines.last() {
        Some(above) if !text.contains(char::is_alphabetic) => above.source.text,
        _ => text,
    };
    let is_above_board = line.place < board_place;
    // Such as `2.`, `#2` and `Week 2`.
    let is_title = is_above_board && !text.contains(['=', ':']) && text.parse::<u64>().is_err();
    if is_title || label.split(|letter: char| !letter.is_alphabetic()).any(is_other_label) {
        return Vec::new();
    }

    // The minus sign stays with its digits, so that `-1` is not taken for 1.
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    let numbers = words.filter_map(|word| word.parse().ok());
    numbers.filter(|&number| !is_above_board || number < LEAST_PROBLEM_NUMBER).collect()
}

fn is_other_label(word: &str) -> bool {
    OTHER_LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(word))
        || OTHER_KOREAN_LABELS.iter().any(|label| word.starts_with(label))
}

fn changes_answer(board: &Board, k: u64) -> bool {
    let Ok(k) = u32::try_from(k) else { return false };
    let other = Board { k, ..board.clone() };
    other.state_count() > MAX_STATES || answer(&other) != answer(board)
}

fn answer(board: &Board) -> Option<i64> {
    let schema = board.kind.schema();
    Walk::new(&Puzzle::new(board).ok()?, &Settings::plain(schema)).finish().answer(schema)
}
