//! What the vertices of a graph are called.

use std::cmp::Ordering;

use itertools::Itertools as _;
use unicode_width::UnicodeWidthStr as _;

use super::Vertex;

/// The name of each vertex.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Names {
    /// Whole numbers in a row.
    Numbers { first: u32, count: u32 },
    /// Any texts. Two nodes of a program's tree may have the same.
    Texts(Vec<Box<str>>),
}

impl Names {
    /// These texts, or numbers if that is what they spell. One graph so has one form, however it was made.
    pub fn new(texts: Vec<Box<str>>) -> Self {
        let first = texts.first().and_then(|text| text.parse().ok());
        let numbers = Self::Numbers { first: first.unwrap_or(1), count: texts.len() as u32 };
        let are_in_a_row = (0..).zip(&texts).all(|(vertex, text)| numbers.of(vertex) == **text);
        if are_in_a_row { numbers } else { Self::Texts(texts) }
    }

    /// The ascending order of names, in which 2 comes before 10.
    pub fn compare(a: &str, b: &str) -> Ordering {
        alphanumeric_sort::compare_str(a, b)
    }

    pub fn len(&self) -> u32 {
        match self {
            Self::Numbers { count, .. } => *count,
            Self::Texts(texts) => texts.len() as u32,
        }
    }

    pub fn of(&self, vertex: Vertex) -> String {
        self.of_value(vertex.into())
    }

    /// As [`Self::of`], for a number from a learner's trace, which may be no vertex at all.
    pub fn of_value(&self, value: i64) -> String {
        match self {
            Self::Numbers { first, .. } => (i64::from(*first) + value).to_string(),
            Self::Texts(texts) => {
                let text = usize::try_from(value).ok().and_then(|index| texts.get(index));
                text.map_or_else(|| "?".to_owned(), ToString::to_string)
            }
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Box<str>> {
        (0..self.len()).map(|vertex| self.of(vertex).into())
    }

    /// The first vertex that has this name.
    pub fn find(&self, name: &str) -> Option<Vertex> {
        match self {
            Self::Numbers { first, count } => name.parse::<u32>().ok()?.checked_sub(*first).filter(|at| at < count),
            Self::Texts(texts) => texts.iter().position(|text| **text == *name).map(|index| index as Vertex),
        }
    }

    /// Some names, among which is the widest in any font.
    pub fn longest(&self) -> Vec<String> {
        /// Letters differ in width, so the pictures measure this many.
        const MEASURED: usize = 32;

        match self {
            Self::Numbers { count, .. } => vec![self.of(count.saturating_sub(1)).replace(char::is_numeric, "4")],
            Self::Texts(texts) => {
                texts.iter().k_largest_by_key(MEASURED, |text| text.width()).map(ToString::to_string).collect()
            }
        }
    }

    /// A name for one more vertex: the next number among numbers, and else the first free letter.
    pub fn next(&self) -> String {
        let numbers: Option<Vec<u32>> = self.all().map(|name| name.parse().ok()).collect();
        if let Some(numbers) = numbers {
            return numbers.into_iter().max().map_or(1, |last| u64::from(last) + 1).to_string();
        }
        let is_lower_case = self.all().all(|name| name.starts_with(char::is_lowercase));
        let letters = if is_lower_case { 'a'..='z' } else { 'A'..='Z' };
        let suffixes = std::iter::once(String::new()).chain((2..).map(|round: u32| round.to_string()));
        let mut names = suffixes.cartesian_product(letters).map(|(suffix, letter)| format!("{letter}{suffix}"));
        names.find(|name| self.find(name).is_none()).expect("the names never run out")
    }
}
