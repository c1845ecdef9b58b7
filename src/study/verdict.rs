//! Whether a watched program solves a puzzle that bfscope knows, and if so, what `check` says of its pops.

use std::fmt::Write as _;

use itertools::Itertools as _;

use super::columns::Column;
use super::trace_lines::with_tiles_apart;
use super::{Checked, PopError, check_trace};
use crate::puzzle::{Board, Puzzle};
use crate::scenario::{self, Cause, Format};
use crate::watch::{Exit, Known, Watched};

/// Judging more than this takes more memory than all the rest of a run.
const MAX_POPS: usize = 300_000;
const MAX_STATES: usize = if cfg!(target_arch = "wasm32") { 500_000 } else { 8_000_000 };

pub(crate) struct Recognised {
    pub known: Known,
    pub checked: Checked,
}

/// Many problems share one form of input, so the program's own pops must bear the puzzle out, unless the user named it.
pub(crate) fn recognise(watched: &Watched) -> Option<Recognised> {
    let run = &watched.run;
    if run.exit == Exit::Running || !run.events.are_complete() || watched.pops().len() > MAX_POPS {
        return None;
    }
    let is_sole_search = watched.search_count() == 1 && watched.queues().count() == 1;
    let boards = boards_in(&run.input, run.puzzle).into_iter().filter(|board| board.state_count() <= MAX_STATES);
    let verdicts = boards.flat_map(|board| judge(watched, &board));
    let error_pop = |verdict: &Recognised| verdict.checked.finding.as_ref().map_or(u32::MAX, |finding| finding.pop);
    let mut likeliest = verdicts.max_set_by_key(error_pop);
    let is_only_puzzle = likeliest.iter().map(|each| each.known.puzzle.board().kind).all_equal();
    let best = likeliest.drain(..).next()?;
    // Two numbers are the input of too many problems for an error to mean anything.
    let is_telling = is_only_puzzle && is_sole_search && !best.known.puzzle.axes().is_line();
    // A program that lacks a start, or weighs its moves, solves some other problem on such a board. One that is right
    // with more starts has made its first moves before it used the queue.
    let error = best.checked.finding.as_ref().map(|finding| &finding.error);
    let is_other_problem = matches!(error, Some(PopError::Missed { via: None, .. }))
        || watched.start_count() > best.known.puzzle.rules().starts().len() && is_answer_right(&best.checked)
        || watched.has_costs() && !best.known.puzzle.schema().has_costs();
    let is_telling = is_telling && !is_other_problem;
    let is_borne_out = error_pop(&best) == u32::MAX || error_pop(&best) > 1 && is_telling;
    (is_borne_out || run.puzzle.is_some()).then_some(best)
}

fn is_answer_right(checked: &Checked) -> bool {
    checked.answer.is_some() && checked.answer == checked.right_answer
}

/// The input as each puzzle that it could be.
fn boards_in(input: &str, puzzle: Option<crate::puzzle::Kind>) -> Vec<Board> {
    let read = |kind| scenario::read(input.as_bytes(), kind);
    let reads = match read(puzzle) {
        _ if scenario::format_of(input.as_bytes()) != Some(Format::Board) => Vec::new(),
        Err(scenario::ReadError { cause: Cause::Ambiguous(kinds), .. }) => {
            kinds.into_iter().map(Some).map(read).collect()
        }
        only => vec![only],
    };
    // A notice means that something was skipped, and the program has not skipped it.
    reads
        .into_iter()
        .flatten()
        .filter(|loaded| loaded.notices.is_empty() || puzzle.is_some())
        .map(|loaded| loaded.scenario.board)
        .collect()
}

/// Once with the items as the states, and once with the cells of visited.
fn judge(watched: &Watched, board: &Board) -> Vec<Recognised> {
    let Ok(puzzle) = Puzzle::new(board) else { return Vec::new() };
    let (axes, run) = (puzzle.axes(), &watched.run);
    let answer = run.output.split_whitespace().exactly_one().ok().filter(|_| run.has_ended_well());
    let judged = |states: Vec<String>| {
        let mut text = String::new();
        for (entry, depth) in watched.pops() {
            writeln!(text, "{depth} {}", states[entry as usize]).ok()?;
        }
        text.extend(answer);
        let checked = check_trace(&puzzle, text.as_bytes(), None).ok()?.checked;
        // A program is not wrong for what it had still to do when it was stopped, or when it had the right answer.
        let may_stop = !run.has_ended_well() || is_answer_right(&checked);
        let finding = checked.finding.clone().filter(|finding| !may_stop || finding.pop <= checked.pops);
        let state = |spelled: &String| {
            let spelled =
                if axes.tiles_across().is_some() { &with_tiles_apart(spelled, axes.fields().len()) } else { spelled };
            let numbers = std::iter::once("0").chain(spelled.split_whitespace()).map(|word| word.parse().ok());
            let numbers =
                numbers.collect::<Option<Vec<i32>>>().filter(|all| all.len() == checked.reading.columns.len())?;
            axes.id(&checked.reading.read(&numbers, axes).0.0)
        };
        let known = Known { puzzle: puzzle.clone(), states: states.iter().map(state).collect() };
        // Along a corridor the depth only counts the pops, and is then ignored.
        // A program whose items lack an axis most likely solves a simpler problem.
        let is_read_rightly = !matches!(checked.reading.columns[0], Column::Axis(_))
            && checked.reading.hidden.is_none()
            && checked.pops as usize == watched.pops().len();
        is_read_rightly.then_some(Recognised { known, checked: Checked { finding, finding_line: None, ..checked } })
    };
    [true, false]
        .into_iter()
        .map(|as_item| watched.spelled_states(as_item).collect_vec())
        .dedup()
        .filter_map(judged)
        .collect()
}
