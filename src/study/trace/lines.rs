//! Which lines of a trace are the pops, and which is the answer.

use std::borrow::Cow;

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::check::FirstError;
use super::columns::max_columns;
use super::numbers::{numbers, with_tiles_apart};
use crate::puzzle::{Names, Puzzle, Vertex};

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
    /// Whether some line has the puzzle's word for "no solution".
    has_word: bool,
}

/// What a trace of some puzzle may hold.
pub(super) struct LineForm {
    pub max_columns: usize,
    /// How many tiles a board has, which may be printed as one number.
    pub tiles: Option<usize>,
    /// What is printed for "no solution", if that is no number.
    pub word: Option<&'static str>,
    /// The vertex of each name, unless the names are the numbers from 0 or 1.
    vertices: FxHashMap<Box<str>, Vertex>,
}

impl LineForm {
    pub fn of(puzzle: &Puzzle) -> Self {
        let axes = puzzle.axes();
        let tiles = axes.tiles_across().map(|_| axes.fields().len());
        let names = axes.vertex_names().filter(|names| !matches!(names, Names::Numbers { first: 0 | 1, .. }));
        let vertices = names.into_iter().flat_map(|names| names.all().zip(0..)).collect();
        Self { max_columns: max_columns(axes), tiles, word: puzzle.schema().no_solution_word, vertices }
    }

    pub fn has_names(&self) -> bool {
        !self.vertices.is_empty()
    }

    pub fn vertex(&self, name: &str) -> Option<i32> {
        self.vertices.get(name).map(|&vertex| vertex as i32)
    }

    /// The vertex whose name ends or starts `line`, and the rest of the line, which has the depth.
    fn named_vertex<'a>(&self, line: &'a str) -> Option<(i32, &'a str)> {
        if !self.has_names() {
            return None;
        }
        let is_gap = |letter: char| letter.is_whitespace() || "()[],:='\"".contains(letter);
        let line = line.trim_matches(is_gap);
        let cuts = line.match_indices(is_gap).map(|(at, gap)| (&line[..at], &line[at + gap.len()..]));
        let splits = cuts.clone().map(|(rest, name)| (name, rest)).chain(cuts.rev());
        splits
            .filter(|(_, rest)| numbers(rest).next().is_some())
            .find_map(|(name, rest)| Some((self.vertex(name)?, rest)))
    }

    /// Adds the numbers in `text` to `values`.
    pub fn read_numbers(&self, text: &str, values: &mut impl Extend<i32>) {
        let (vertex, text) = self.named_vertex(text).map_or((None, text), |(vertex, rest)| (Some(vertex), rest));
        let text = match self.tiles {
            Some(tiles) => Cow::from(with_tiles_apart(text, tiles)),
            None => Cow::from(text),
        };
        values.extend(numbers(&text).map(|value| value.clamp(i32::MIN.into(), i32::MAX.into()) as i32));
        values.extend(vertex);
    }
}

impl Numbers {
    fn read(text: &str, form: &LineForm) -> Result<Self, TraceError> {
        let separator = if text.contains('\n') { '\n' } else { '\r' };
        let mut powershell = text.contains("+ CategoryInfo").then(PowerShellReports::default);
        let mut all = Self::default();
        for (number, line) in (1..).zip(text.split(separator)) {
            let own = powershell.as_mut().map_or(line, |reports| reports.program_output(line));
            all.add(number, own, form)?;
        }
        Ok(all)
    }

    fn add(&mut self, number: u32, text: &str, form: &LineForm) -> Result<(), TraceError> {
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

/// Whether `line` has no words, or a word for "answer". This keeps out lines such as `exit code 0`.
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
    pub fn read(text: &str, width: Option<usize>, form: &LineForm) -> Result<Self, TraceError> {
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
        let has_one_lone_number = counts[1] == 1;
        let answer_comes_after = if has_one_lone_number { lines[first].number } else { lines[last].number };
        let answer = answers.into_iter().find(|&(line, _)| line > answer_comes_after);

        let expected = width.unwrap_or(commonest);
        for line in &lines[first..=last] {
            let fits = is_pop(line) && commonest == expected;
            let is_answer = answer.is_some_and(|(number, _)| number == line.number);
            if !fits && !is_answer {
                return Err(TraceError::Ragged { line: line.number as usize, expected, found: line.width.into() });
            }
        }
        let skipped_lines = lines.len() - counts[commonest] - answer.iter().count();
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
        form: &LineForm,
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

    /// The line on which `pop` is printed. Both count from 1.
    pub fn line_of(&self, pop: u32) -> Option<u32> {
        Some(self.lines.get(pop.checked_sub(1)? as usize)?.number)
    }

    /// A column that only numbers the pops, as in `pop 7: (2, 3)`.
    pub fn counter_column(&self) -> Option<usize> {
        // In just two pops, a column may go up by one by chance.
        if self.pops().len() <= 2 {
            return None;
        }
        (0..self.width).find(|&column| self.counts_up(column))
    }

    fn counts_up(&self, column: usize) -> bool {
        self.pops().tuple_windows().all(|(pop, next)| pop[column].checked_add(1) == Some(next[column]))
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
    fn program_output<'a>(&mut self, line: &'a str) -> &'a str {
        if self.is_inside {
            self.is_inside = !line.trim().is_empty();
            return "";
        }
        let reported = line.split_once(" : ").filter(|(program, _)| program.is_ascii() && !program.contains(' '));
        self.is_inside = reported.is_some();
        reported.map_or(line, |(_, own)| own)
    }
}
