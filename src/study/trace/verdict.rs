//! What `check` says of a watched program's pops. Many problems share one form of input, so a program is judged only by
//! a puzzle that the user has named. Any other that fits is just offered.

use itertools::Itertools as _;
use smallvec::SmallVec;

use super::check::PopError;
use super::checked::{Checked, check_pops};
use super::columns::{Column, Reading};
use super::lines::{LineForm, Printout};
use crate::program::events::{Exit, Key};
use crate::program::infer::{Known, StateOf, Watched};
use crate::puzzle::{Board, Kind, Puzzle, StateId};
use crate::scenario::{self, Cause, Format};

/// What the rules of a puzzle have to say about a watched program.
#[derive(Default)]
pub(crate) enum Verdict {
    /// The program is still running, or has no search.
    #[default]
    None,
    /// The puzzles that the input and the pops would fit.
    Offered(Vec<Kind>),
    Withheld(Kind, Withheld),
    Given(Box<Checked>),
}

/// Why the named puzzle gives no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Withheld {
    NotExact,
    TooManyPops,
    TooManyStates,
    OtherInput,
    /// A puzzle is one search, and the program has one for each test case, or gets the right answer by several.
    SeveralSearches,
    /// The program's items cannot be read as the puzzle's states.
    OtherStates,
}

/// A run, read as a search of one puzzle and held to its rules.
struct Judged {
    known: Known,
    checked: Checked,
}

impl Verdict {
    /// Judging more than this takes more memory than all the rest of a run.
    pub const MAX_POPS: usize = 300_000;
    pub const MAX_STATES: usize = if cfg!(target_arch = "wasm32") { 500_000 } else { 8_000_000 };

    /// Also returns the puzzle whose pieces the run can be drawn with.
    pub fn on(watched: &Watched) -> (Self, Option<Known>) {
        if watched.run.exit == Exit::Running || !watched.has_search() {
            return (Self::None, None);
        }
        match (watched.puzzle(), likeliest(watched)) {
            (Some(kind), Err(why)) => (Self::Withheld(kind, why), None),
            (Some(_), Ok(mut all)) => {
                let Judged { known, checked } = all.swap_remove(0);
                (Self::Given(Box::new(checked)), Some(known))
            }
            (None, Err(_)) => (Self::None, None),
            (None, Ok(all)) => Self::offer(all),
        }
    }

    /// Offers the puzzles that fit a run. One of them is returned too if the run is a flawless search of it.
    fn offer(mut all: Vec<Judged>) -> (Self, Option<Known>) {
        // A program that does not even begin as the puzzle does solves some other problem.
        all.retain(|judged| judged.error_pop() > 1 && !judged.lacks_start());
        let kinds = all.iter().map(|judged| judged.known.puzzle.board().kind).unique().collect();
        let flawless = all.into_iter().find(Judged::is_flawless);
        (Self::Offered(kinds), flawless.map(|judged| judged.known))
    }

    pub fn checked(&self) -> Option<&Checked> {
        if let Self::Given(checked) = self { Some(checked) } else { None }
    }

    pub fn offers(&self) -> &[Kind] {
        if let Self::Offered(kinds) = self { kinds } else { &[] }
    }
}

impl Judged {
    fn error_pop(&self) -> u32 {
        self.checked.first_error.as_ref().map_or(u32::MAX, |first_error| first_error.pop)
    }

    fn lacks_start(&self) -> bool {
        let Some(first_error) = &self.checked.first_error else { return false };
        matches!(first_error.error, PopError::Missed { via: None, .. })
    }

    fn is_flawless(&self) -> bool {
        self.checked.first_error.is_none() && is_answer_right(&self.checked)
    }

    fn is_right_despite_error(&self) -> bool {
        self.checked.first_error.is_some() && is_answer_right(&self.checked)
    }
}

/// The readings under which the program is right for the longest. There is at least one.
fn likeliest(watched: &Watched) -> Result<Vec<Judged>, Withheld> {
    if watched.pops().len() > Verdict::MAX_POPS {
        return Err(Withheld::TooManyPops);
    }
    if !watched.is_exact() {
        return Err(Withheld::NotExact);
    }
    let input = watched.run.input_in_use();
    if watched.search_count() > 1 && scenario::cases(input.as_bytes(), watched.puzzle()).len() > 1 {
        return Err(Withheld::SeveralSearches);
    }

    let mut boards = boards_in(input, watched.puzzle());
    if boards.is_empty() {
        return Err(Withheld::OtherInput);
    }
    boards.retain(|board| board.state_count() <= Verdict::MAX_STATES);
    if boards.is_empty() {
        return Err(Withheld::TooManyStates);
    }

    let all = boards.iter().flat_map(|board| judge(watched, board)).max_set_by_key(Judged::error_pop);
    let has_several = watched.search_count() > 1 || watched.queues().count() > 1;
    if has_several && all.iter().any(Judged::is_right_despite_error) {
        return Err(Withheld::SeveralSearches);
    }
    if all.is_empty() { Err(Withheld::OtherStates) } else { Ok(all) }
}

fn is_answer_right(checked: &Checked) -> bool {
    checked.answer.is_some() && checked.answer == checked.right_answer
}

/// The input as each puzzle that it could be.
fn boards_in(input: &str, puzzle: Option<Kind>) -> Vec<Board> {
    if scenario::format_of(input.as_bytes()) != Some(Format::Board) {
        return Vec::new();
    }
    let read = |kind| scenario::read(input.as_bytes(), kind);
    let reads = match read(puzzle) {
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
        .filter_map(|loaded| loaded.scenario.board().cloned())
        .collect()
}

/// Judges the run as a search of `board`, once with the items as the states, and once with the cells of visited.
fn judge(watched: &Watched, board: &Board) -> Vec<Judged> {
    let Ok(puzzle) = Puzzle::new(board) else { return Vec::new() };
    let form = &LineForm::of(&puzzle);
    let readings = [StateOf::Item, StateOf::Cell].map(|source| state_numbers(watched, source, form));
    readings.into_iter().dedup().filter_map(|states| RunAsPuzzle { watched, puzzle: &puzzle, states }.judge()).collect()
}

/// The numbers of one state. Few states have more than four.
type StateNumbers = SmallVec<[i32; 4]>;

/// Each entry's state as numbers. A board of tiles that is one text or one number gives a number for each tile.
fn state_numbers(watched: &Watched, source: StateOf, form: &LineForm) -> Vec<StateNumbers> {
    watched.states(source).map(|state| numbers_of(state, watched, form)).collect()
}

fn numbers_of(state: Key, watched: &Watched, form: &LineForm) -> StateNumbers {
    let mut numbers = StateNumbers::new();
    for value in state {
        if form.has_names() {
            numbers.extend(form.vertex(&watched.run.events.spelled(value)));
            continue;
        }
        match value.number() {
            Some(number) if form.tiles.is_none() => numbers.push(number as i32),
            _ => form.read_numbers(&watched.run.events.spelled(value), &mut numbers),
        }
    }
    numbers
}

/// A run, taken for a search of one puzzle.
struct RunAsPuzzle<'a> {
    watched: &'a Watched,
    puzzle: &'a Puzzle,
    /// The state of each entry of the queue.
    states: Vec<StateNumbers>,
}

impl RunAsPuzzle<'_> {
    /// A program may queue anything, and test it after the pop. What it turns away then is no part of its search.
    fn judge(&self) -> Option<Judged> {
        let last = self.watched.pops().len() as u32;
        // The goal is often tested before it would be marked.
        let is_kept = |pop: u32| !self.watched.discards(pop) || pop == last;
        let first_try = self.judge_pops(is_kept)?;
        if first_try.checked.first_error.is_none() {
            return Some(first_try);
        }

        let entries = self.watched.pops().map(|(entry, _)| entry).collect_vec();
        let is_turned_away = |pop: u32| {
            let state = first_try.known.states[entries[pop as usize - 1] as usize];
            is_kept(pop) && self.is_turned_away(pop, state, &first_try.checked)
        };
        if !(1..=last).any(is_turned_away) {
            return Some(first_try);
        }
        self.judge_pops(|pop| is_kept(pop) && !is_turned_away(pop)).or(Some(first_try))
    }

    /// Whether `pop` is of a state that the rules do not allow, and the program seems to have noticed.
    fn is_turned_away(&self, pop: u32, state: Option<StateId>, checked: &Checked) -> bool {
        if state.is_some_and(|state| self.puzzle.rules().is_possible(state)) {
            return false;
        }
        // With no mark at the pop to go by, only the right answer shows that a dead end was turned away.
        self.watched.discards(pop) || (is_answer_right(checked) && self.watched.queues_nothing(pop))
    }

    /// Judges the pops for which `counts` is true. `None` if they cannot be read as the puzzle's states.
    fn judge_pops(&self, counts: impl Fn(u32) -> bool) -> Option<Judged> {
        let run = &self.watched.run;
        let counted = (1..).zip(self.watched.pops()).filter(|&(pop, _)| counts(pop)).collect_vec();
        let numbers = counted.iter().map(|&(pop, _)| pop).collect_vec();
        let pops = counted.iter().map(|&(_, (entry, depth))| (depth, self.states[entry as usize].as_slice()));
        let printed = if run.has_ended_well() { run.output.split_whitespace().exactly_one().ok() } else { None };
        let printout = Printout::of_pops(pops, printed, &LineForm::of(self.puzzle))?;
        let mut checked = check_pops(self.puzzle, printout, None).ok()?.checked;

        // Along a corridor the depth only counts the pops, and is then ignored.
        // A program whose items lack an axis most likely solves a simpler problem.
        let is_read_rightly =
            !matches!(checked.reading.columns[0], Column::Axis(_)) && checked.reading.hidden.is_none();
        if !is_read_rightly {
            return None;
        }

        // A program is not wrong for what it had still to do when it was stopped, or when it had the right answer.
        let may_stop = !run.has_ended_well() || is_answer_right(&checked);
        checked.first_error.take_if(|first_error| may_stop && first_error.pop > checked.pops);
        checked.error_line = None;
        renumber(&mut checked, &numbers, self.watched.pops().len() as u32);
        Some(Judged { known: self.known(&checked), checked })
    }

    fn known(&self, checked: &Checked) -> Known {
        let states = self.states.iter().map(|numbers| self.state_id(numbers, &checked.reading)).collect();
        Known { puzzle: self.puzzle.clone(), states }
    }

    fn state_id(&self, state: &StateNumbers, reading: &Reading) -> Option<StateId> {
        // The first column is the depth, which makes no difference to the state.
        let numbers: SmallVec<[i32; 8]> = std::iter::once(0).chain(state.iter().copied()).collect();
        if numbers.len() != reading.columns.len() {
            return None;
        }
        let axes = self.puzzle.axes();
        let (coords, _) = reading.read(&numbers, axes);
        axes.id(&coords.0)
    }
}

/// Turns places among the judged pops into the program's own `numbers` for those pops.
fn renumber(checked: &mut Checked, numbers: &[u32], pops: u32) {
    let number = |place: u32| numbers.get(place.saturating_sub(1) as usize).copied().unwrap_or(pops + 1);
    checked.pops = pops;
    if let Some(first_error) = &mut checked.first_error {
        first_error.pop = number(first_error.pop);
        checked.shown_at = first_error.pop.min(pops);
        if let PopError::Missed { via: Some((pop, _)), .. } = &mut first_error.error {
            *pop = number(*pop);
        }
    }
}
