//! How the subscripts of a container follow from the fields of an item, found by a vote.

use std::cmp::Reverse;

use itertools::Itertools as _;
use smallvec::SmallVec;

use crate::program::events::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subscript {
    /// The field with this index, plus a number.
    Field(usize, i64),
    /// Of a field that packs two numbers, as `row * width + col` does.
    Quotient(usize, i64),
    Remainder(usize, i64),
    /// It does not follow from the item.
    Unknown,
}

impl Subscript {
    pub fn of(self, item: &[Value]) -> Option<Value> {
        match self {
            Self::Field(field, 0) => Some(item[field]),
            Self::Field(field, offset) => Value::of(item[field].number()? + offset),
            Self::Quotient(field, by) => Value::of(item[field].number()? / by),
            Self::Remainder(field, by) => Value::of(item[field].number()? % by),
            Self::Unknown => None,
        }
    }

    pub fn field(self) -> Option<usize> {
        match self {
            Self::Field(field, _) | Self::Quotient(field, _) | Self::Remainder(field, _) => Some(field),
            Self::Unknown => None,
        }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Field(_, 0))
    }
}

/// An item, and the keys that were written to one container just before or after it was pushed or popped.
pub(super) struct Sample<'a> {
    pub item: &'a [Value],
    pub keys: SmallVec<[&'a [Value]; 2]>,
}

pub(super) fn fits(formula: &[Subscript], item: &[Value], key: &[Value]) -> bool {
    formula
        .iter()
        .zip(key)
        .all(|(subscript, &value)| *subscript == Subscript::Unknown || subscript.of(item) == Some(value))
}

/// The formula for keys of `rank` values that most samples agree with. `is_named_alike(subscript, field)` breaks ties.
pub(super) fn vote(
    samples: &[Sample<'_>],
    rank: usize,
    is_named_alike: impl Fn(usize, usize) -> bool,
) -> Vec<Subscript> {
    let samples = samples.iter().filter(|sample| !sample.keys.is_empty()).collect_vec();
    let width = samples.first().map_or(0, |sample| sample.item.len());
    let fields = itertools::iproduct!([0, -1, 1], 0..width).map(|(offset, field)| Subscript::Field(field, offset));
    let options = fields.chain(unpackings(&samples)).collect_vec();
    let votes = |place: usize, option: Subscript| {
        let agrees = |sample: &&&Sample<'_>| sample.keys.iter().any(|key| option.of(sample.item) == Some(key[place]));
        samples.iter().filter(agrees).count()
    };
    let ballots = itertools::iproduct!(0..rank, options).map(|(place, option)| (votes(place, option), place, option));
    let ranked =
        ballots.filter(|&(votes, ..)| 3 * votes > 2 * samples.len()).sorted_by_key(|&(votes, place, option)| {
            let is_alike = option.field().is_some_and(|field| is_named_alike(place, field));
            (Reverse(votes), !option.is_plain(), !is_alike, option.field().map(|field| field.abs_diff(place)))
        });
    let mut formula = vec![Subscript::Unknown; rank];
    for (_, place, option) in ranked {
        let clashes = |other: &Subscript| match (*other, option) {
            (Subscript::Quotient(..), Subscript::Remainder(..))
            | (Subscript::Remainder(..), Subscript::Quotient(..)) => false,
            _ => other.field() == option.field(),
        };
        if formula[place] == Subscript::Unknown && !formula.iter().any(clashes) {
            formula[place] = option;
        }
    }
    formula
}

/// The ways in which one field could pack both subscripts of a 2D array.
fn unpackings(samples: &[&Sample<'_>]) -> Vec<Subscript> {
    let mut found = Vec::new();
    for sample in samples.iter().rev().take(8) {
        for (key, (field, packed)) in itertools::iproduct!(&sample.keys, sample.item.iter().enumerate()) {
            let ([first, second], Some(packed)) = (key, packed.number()) else { continue };
            let Some((first, second)) = first.number().zip(second.number()) else { continue };
            for (high, low) in [(first, second), (second, first)] {
                if high > 0 && (packed - low) % high == 0 && (packed - low) / high > low.max(1) {
                    let by = (packed - low) / high;
                    found.extend([Subscript::Quotient(field, by), Subscript::Remainder(field, by)]);
                }
            }
        }
    }
    found.into_iter().unique().collect()
}
