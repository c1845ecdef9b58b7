//! The numbers on each line of a trace, and which lines are the pops.

use std::borrow::Cow;

use itertools::Itertools as _;

use super::check::FirstError;
use super::columns::max_columns;
use crate::puzzle::Puzzle;

/// Why a text cannot be read as a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TraceError {
    NoPops,
    /// Lines of `found` numbers cannot be states of this puzzle.
    Width {
        line: usize,
        found: usize,
    },
    Ragged {
        line: usize,
        expected: usize,
        found: usize,
    },
    Columns(String),
    /// These column orders fit equally well, and each finds another error.
    Ambiguous(Vec<(String, FirstError)>),
}

/// A line that holds at least one number.
#[derive(Clone, Copy)]
struct Line {
    number: u32,
    width: u8,
}

/// Every number of a trace.
#[derive(Default)]
struct Numbers {
    lines: Vec<Line>,
    values: Vec<i32>,
    /// The lines that may be the answer, each with its number.
    answers: Vec<(u32, i64)>,
    has_word: bool,
}

/// What a trace of some puzzle may hold.
#[derive(Clone, Copy)]
pub(super) struct LineForm {
    pub max_columns: usize,
    /// How many tiles a board has, which may be printed as one number.
    pub tiles: Option<usize>,
    /// What is printed for "no solution", if that is no number.
    pub word: Option<&'static str>,
}

impl LineForm {
    pub fn of(puzzle: &Puzzle) -> Self {
        let axes = puzzle.axes();
        let tiles = axes.tiles_across().map(|_| axes.fields().len());
        Self { max_columns: max_columns(axes), tiles, word: puzzle.schema().no_solution_word }
    }

    /// Adds the numbers in `text` to `values`.
    pub fn read_numbers(self, text: &str, values: &mut impl Extend<i32>) {
        let text = self.tiles.map_or(Cow::from(text), |tiles| with_tiles_apart(text, tiles).into());
        values.extend(numbers(&text).map(|value| value.clamp(i32::MIN.into(), i32::MAX.into()) as i32));
    }
}

impl Numbers {
    fn read(text: &str, form: LineForm) -> Result<Self, TraceError> {
        let separator = if text.contains('\n') { '\n' } else { '\r' };
        let mut powershell = text.contains("+ CategoryInfo").then(PowerShellReports::default);
        let mut all = Self::default();
        for (number, line) in (1..).zip(text.split(separator)) {
            let own = powershell.as_mut().map_or(line, |reports| reports.unwrap(line));
            all.add(number, own, form)?;
        }
        Ok(all)
    }

    fn add(&mut self, number: u32, text: &str, form: LineForm) -> Result<(), TraceError> {
        self.has_word |= form.word.is_some_and(|word| text.contains(word));
        let before = self.values.len();
        form.read_numbers(text, &mut self.values);
        match self.values.len() - before {
            0 => {}
            width if width > form.max_columns => {
                return Err(TraceError::Width { line: number as usize, found: width });
            }
            width => {
                self.lines.push(Line { number, width: width as u8 });
                if width == 1 && may_be_answer(text) {
                    self.answers.extend(numbers(text).map(|value| (number, value)));
                }
            }
        }
        Ok(())
    }
}

/// It has no words, or a word for "answer". `exit code 0` is none.
fn may_be_answer(line: &str) -> bool {
    const LABELS: [&str; 7] = ["ans", "result", "output", "min", "답", "결과", "출력"];
    !line.contains(char::is_alphabetic) || LABELS.iter().any(|label| line.to_lowercase().contains(label))
}

/// What a program printed. A trace can have millions of lines, so their numbers lie in one list.
pub(super) struct Printout {
    values: Vec<i32>,
    /// How many numbers each pop has.
    pub width: usize,
    /// The line of each pop. Never empty.
    lines: Vec<Line>,
    pub answer: Option<i64>,
    /// Whether it has the puzzle's word for "no solution".
    pub has_word: bool,
    /// How many other lines with numbers stand above and below the pops, such as an echo of the input.
    pub skipped_lines: usize,
}

impl Printout {
    /// The pops are the lines of the commonest width, which must be `width` if that is given.
    pub fn read(text: &str, width: Option<usize>, form: LineForm) -> Result<Self, TraceError> {
        let Numbers { mut lines, mut values, answers, has_word } = Numbers::read(text, form)?;
        let mut counts = vec![0; form.max_columns + 1];
        for line in &lines {
            counts[usize::from(line.width)] += 1;
        }
        let commonest = (2..=form.max_columns).filter(|&len| counts[len] > 0).max_by_key(|&len| counts[len]);
        let commonest = commonest.ok_or(TraceError::NoPops)?;
        let is_pop = |line: &Line| usize::from(line.width) == commonest;
        let (first, last) = lines.iter().positions(is_pop).minmax().into_option().ok_or(TraceError::NoPops)?;

        // A shell may put the answer, from standard output, anywhere among the pops from standard error.
        let is_late_enough = |line: u32| line > lines[if counts[1] == 1 { first } else { last }].number;
        let answer = answers.into_iter().find(|&(line, _)| is_late_enough(line));
        let expected = width.unwrap_or(commonest);
        let is_odd =
            |line: &&Line| !(is_pop(line) && commonest == expected) && answer.is_none_or(|(at, _)| at != line.number);
        if let Some(odd) = lines[first..=last].iter().find(is_odd) {
            return Err(TraceError::Ragged { line: odd.number as usize, expected, found: odd.width.into() });
        }
        let skipped_lines = lines.len() - counts[commonest] - usize::from(answer.is_some());
        let mut is_of_pop = lines.iter().flat_map(|line| std::iter::repeat_n(is_pop(line), line.width.into()));
        values.retain(|_| is_of_pop.next() == Some(true));
        lines.retain(is_pop);
        Ok(Self { values, width: expected, lines, answer: answer.map(|(_, answer)| answer), has_word, skipped_lines })
    }

    /// The pops of a watched program, each as its depth and its state, and all that it printed if that is one word.
    /// `None` unless they are all as wide, and narrow enough to be pops.
    pub fn of_pops<'a>(
        pops: impl Iterator<Item = (u32, &'a [i32])>,
        printed: Option<&str>,
        form: LineForm,
    ) -> Option<Self> {
        let mut values = Vec::new();
        let mut lines = Vec::new();
        for (number, (depth, state)) in (1..).zip(pops) {
            values.push(i32::try_from(depth).ok()?);
            values.extend(state);
            lines.push(Line { number, width: u8::try_from(state.len() + 1).ok()? });
        }
        let width = usize::from(lines.iter().map(|line| line.width).all_equal_value().ok()?);
        if !(2..=form.max_columns).contains(&width) {
            return None;
        }
        let mut output = Numbers::default();
        output.add(0, printed.unwrap_or_default(), form).ok()?;
        let answer = output.answers.first().map(|&(_, answer)| answer);
        Some(Self { values, width, lines, answer, has_word: output.has_word, skipped_lines: 0 })
    }

    /// The numbers of each pop.
    pub fn pops(&self) -> std::slice::ChunksExact<'_, i32> {
        self.values.chunks_exact(self.width)
    }

    /// Both count from 1.
    pub fn line_of(&self, pop: u32) -> Option<u32> {
        Some(self.lines.get(pop.checked_sub(1)? as usize)?.number)
    }

    /// A column that only numbers the pops, as in `pop 7: (2, 3)`.
    pub fn counter_column(&self) -> Option<usize> {
        let counts =
            |&column: &usize| self.pops().tuple_windows().all(|(a, b)| a[column].checked_add(1) == Some(b[column]));
        (0..self.width).find(counts).filter(|_| self.pops().len() > 2)
    }
}

/// Windows PowerShell reports a line of a redirected standard error as an error of its own: it puts
/// `program : ` before the line, and below it some lines that point at the command, down to a blank one.
#[derive(Default)]
struct PowerShellReports {
    is_inside: bool,
}

impl PowerShellReports {
    /// The part of `line` that the program wrote.
    fn unwrap<'a>(&mut self, line: &'a str) -> &'a str {
        if self.is_inside {
            self.is_inside = !line.trim().is_empty();
            return "";
        }
        let reported = line.split_once(" : ").filter(|(program, _)| program.is_ascii() && !program.contains(' '));
        self.is_inside = reported.is_some();
        reported.map_or(line, |(_, own)| own)
    }
}

/// The numbers in a line such as `pop r1=3, c1=-1 (true)`. The digit in `r1=` is part of a name.
fn numbers(line: &str) -> impl Iterator<Item = i64> {
    const HUGE: i64 = 1 << 40;
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + line[at..].find(|each: char| each.is_ascii_alphanumeric())?;
            let is_number = line.as_bytes()[start].is_ascii_digit();
            let is_part = |byte: &u8| if is_number { byte.is_ascii_digit() } else { byte.is_ascii_alphabetic() };
            at = start + line[start..].bytes().take_while(is_part).count();
            let (before, word, after) = (&line[..start], &line[start..at], &line[at..]);
            if !is_number {
                match ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)) {
                    Some(value) => return Some(value as i64),
                    None => continue,
                }
            }
            let is_name =
                before.ends_with(|each: char| each.is_ascii_alphabetic()) && after.trim_start().starts_with(['=', ':']);
            // In `1-2-0` and `1--2` the dashes are punctuation.
            let is_negative = before
                .strip_suffix('-')
                .is_some_and(|rest| !rest.ends_with(|each: char| each.is_ascii_digit() || each == '-'));
            if !is_name {
                let size = word.parse().map_or(HUGE, |size: i64| size.min(HUGE));
                return Some(if is_negative { -size } else { size });
            }
        }
    })
}

/// Programs keep a board of `tiles` as one string or one number, which loses a leading 0. This gives each tile a word.
fn with_tiles_apart(text: &str, tiles: usize) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut apart = Vec::with_capacity(text.len() * 2);
    for run in runs {
        if run[0].is_ascii_digit() && (tiles - 1..=tiles).contains(&run.len()) {
            let digits = std::iter::repeat_n(&b'0', tiles - run.len()).chain(run);
            apart.extend(digits.flat_map(|&digit| [digit, b' ']));
        } else {
            apart.extend(run);
        }
    }
    String::from_utf8(apart).expect("only digits were touched")
}
