//! An input as the puzzles see it: its classified lines and its Ks, and the parts that it can be cut into.

use std::ops::Range;
use std::sync::Arc;

use super::line::Line;
use crate::input::{self, Form, Input, NamedValue, Passage};

/// A number with its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub value: u64,
    pub place: usize,
}

/// A K that is given by its name, outside any size line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NamedK {
    pub value: u64,
    /// The place of its name.
    pub place: usize,
    value_place: usize,
}

impl NamedK {
    /// `k`, `K` and `max_k` all name it.
    fn of(named: &NamedValue<'_>) -> Option<Self> {
        if !named.name.text.rsplit('_').next()?.eq_ignore_ascii_case("k") {
            return None;
        }
        Some(Self { value: named.value.digits_value()?, place: named.name.place, value_place: named.value.place })
    }

    pub fn is_on(self, line: input::Line<'_>) -> bool {
        line.holds(self.place) || line.holds(self.value_place)
    }
}

pub(super) struct Sheet<'a> {
    pub passage: Arc<Passage>,
    lines: Vec<Line<'a>>,
    ks: Vec<NamedK>,
    /// What the program around an array may set its K to. The first is taken, if the others make no difference.
    pub outer_ks: Vec<NamedK>,
    next_argument: Option<Number>,
}

impl<'a> Sheet<'a> {
    pub fn new(passage: Arc<Passage>, input: &Input<'a>, outer_ks: Vec<NamedK>) -> Self {
        let ks: Vec<NamedK> = input.named.iter().filter_map(NamedK::of).collect();
        let lines = input.lines.iter().map(|&line| classified(line, &ks)).collect();
        let next_argument =
            input.next_argument.and_then(|word| Some(Number { value: word.digits_value()?, place: word.place }));
        Self { passage, lines, ks, outer_ks, next_argument }
    }

    pub fn whole(&self) -> Part<'_> {
        Part { sheet: self, start: self.passage.place, end: usize::MAX, lines: &self.lines, ks: &self.ks }
    }
}

/// A line that starts with the name or the value of a K is no row and no size, whatever it looks like.
fn classified<'a>(line: input::Line<'a>, ks: &[NamedK]) -> Line<'a> {
    let Some(k) = ks.get(ks.partition_point(|k| k.value_place < line.place)) else { return Line::new(line) };
    if [k.place, k.value_place].contains(&line.place_of_cell(0)) { Line::of_named_k(line) } else { Line::new(line) }
}

/// The lines and the Ks of a sheet that lie between two places.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub sheet: &'a Sheet<'a>,
    pub start: usize,
    pub end: usize,
    pub lines: &'a [Line<'a>],
    pub ks: &'a [NamedK],
}

impl Part<'_> {
    /// A line that one of the two places falls in goes with what follows that place.
    pub fn between(self, places: Range<usize>) -> Self {
        let line_at = |place| self.lines.partition_point(|line| line.source.end() <= place);
        let k_at = |place| self.ks.partition_point(|k| k.place < place);
        Self {
            sheet: self.sheet,
            start: places.start,
            end: places.end,
            lines: &self.lines[line_at(places.start)..line_at(places.end)],
            ks: &self.ks[k_at(places.start)..k_at(places.end)],
        }
    }

    pub fn form(self) -> Form {
        self.sheet.passage.form
    }

    /// The K of a board whose size line has none.
    pub fn named_k(self) -> Option<NamedK> {
        self.ks.first().or(self.sheet.outer_ks.first()).copied()
    }

    pub fn next_argument(self) -> Option<Number> {
        self.sheet.next_argument
    }

    /// The K whose name or value is on `line`.
    pub fn k_on(self, line: input::Line<'_>) -> Option<NamedK> {
        let first_not_above = self.ks.partition_point(|k| k.value_place < line.place);
        self.ks.get(first_not_above).copied().filter(|k| k.is_on(line))
    }
}
