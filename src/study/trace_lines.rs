//! The numbers on each line of a trace, and which lines are the pops.

use itertools::Itertools as _;
use smallvec::SmallVec;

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
    /// These column orders fit equally well, and do not agree on what is wrong.
    Ambiguous(Vec<String>),
}

/// A line that holds at least one number.
struct Line<'a> {
    number: usize,
    text: &'a str,
    values: SmallVec<[i64; 8]>,
}

impl Line<'_> {
    /// One number, with no words or with a word for "answer". `exit code 0` is none.
    fn is_answer(&self) -> bool {
        const LABELS: [&str; 7] = ["ans", "result", "output", "min", "답", "결과", "출력"];
        let has_label = || LABELS.iter().any(|label| self.text.to_lowercase().contains(label));
        self.values.len() == 1 && (!self.text.contains(char::is_alphabetic) || has_label())
    }
}

/// What a program printed. A trace can have millions of lines, so their numbers lie in one list.
pub(super) struct Printout {
    values: Vec<i64>,
    /// How many numbers each pop has.
    pub width: usize,
    /// The line of each pop. Never empty.
    pub line_numbers: Vec<u32>,
    pub answer: Option<i64>,
    /// How many other lines with numbers stand above and below the pops, such as an echo of the input.
    pub skipped_lines: usize,
}

impl Printout {
    /// Unless `width` is given, the pops are the lines of the commonest width.
    pub fn read(text: &str, width: Option<usize>, max_columns: usize) -> Result<Self, TraceError> {
        let mut counts = vec![0; max_columns + 1];
        for line in numbered_lines(text, max_columns) {
            counts[line?.values.len()] += 1;
        }
        let commonest = (2..=max_columns).filter(|&len| counts[len] > 0).max_by_key(|&len| counts[len]);
        let commonest = commonest.ok_or(TraceError::NoPops)?;
        let (expected, pops) = (width.unwrap_or(commonest), counts[commonest]);

        let mut lines = numbered_lines(text, max_columns).flatten().skip_while(|line| line.values.len() != commonest);
        let (mut values, mut line_numbers) = (Vec::with_capacity(pops * commonest), Vec::with_capacity(pops));
        // A shell may put the answer, from standard output, anywhere among the pops from standard error.
        let mut answer = None;
        while line_numbers.len() < pops
            && let Some(line) = lines.next()
        {
            if counts[1] == 1 && line.is_answer() {
                answer = Some(line.values[0]);
                continue;
            }
            if line.values.len() != commonest || commonest != expected {
                return Err(TraceError::Ragged { line: line.number, expected, found: line.values.len() });
            }
            values.extend(line.values);
            line_numbers.push(line.number as u32);
        }
        let answer = answer.or_else(|| lines.find(Line::is_answer).map(|line| line.values[0]));
        let skipped_lines = counts.iter().sum::<usize>() - pops - usize::from(answer.is_some());
        Ok(Self { values, width: expected, line_numbers, answer, skipped_lines })
    }

    /// The numbers of each pop.
    pub fn pops(&self) -> std::slice::ChunksExact<'_, i64> {
        self.values.chunks_exact(self.width)
    }

    /// A column that only numbers the pops, as in `pop 7: (2, 3)`.
    pub fn counter_column(&self) -> Option<usize> {
        let counts = |&column: &usize| self.pops().tuple_windows().all(|(a, b)| a[column] + 1 == b[column]);
        (0..self.width).find(counts).filter(|_| self.pops().len() > 2)
    }
}

fn numbered_lines(text: &str, max_columns: usize) -> impl Iterator<Item = Result<Line<'_>, TraceError>> {
    let separator = if text.contains('\n') { '\n' } else { '\r' };
    let mut powershell = text.contains("+ CategoryInfo").then(PowerShellReports::default);
    (1..).zip(text.split(separator)).filter_map(move |(number, line)| {
        let text = powershell.as_mut().map_or(line, |reports| reports.unwrap(line));
        let values: SmallVec<_> = numbers(text).take(max_columns + 1).collect();
        if values.len() > max_columns {
            return Some(Err(TraceError::Width { line: number, found: numbers(text).count() }));
        }
        (!values.is_empty()).then_some(Ok(Line { number, text, values }))
    })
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
pub(super) fn with_tiles_apart(text: &str, tiles: usize) -> String {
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
