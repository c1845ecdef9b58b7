//! How the subscripts of a container follow from the fields of an item, found by a vote.

use std::cmp::Reverse;

use itertools::Itertools as _;
use smallvec::SmallVec;

use crate::program::events::Value;

/// What may be added to a field to give a subscript, as where items count from 1 and the array from 0.
const OFFSETS: [i64; 3] = [0, -1, 1];
/// A subscript is sought in this many of the last samples if it is packed. The first are often in row 0, which tells
/// nothing of the width, and each sample may add options to the vote.
const SAMPLES_FOR_UNPACKING: usize = 8;

/// How one subscript of a container follows from an item.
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
    /// Its value for `item`, if that is known.
    pub fn of(self, item: &[Value]) -> Option<Value> {
        match self {
            Self::Field(field, 0) => Some(item[field]),
            Self::Field(field, offset) => Value::of(item[field].number()? + offset),
            Self::Quotient(field, by) => Value::of(item[field].number()? / by),
            Self::Remainder(field, by) => Value::of(item[field].number()? % by),
            Self::Unknown => None,
        }
    }

    /// The field that it comes from.
    pub fn field(self) -> Option<usize> {
        match self {
            Self::Field(field, _) | Self::Quotient(field, _) | Self::Remainder(field, _) => Some(field),
            Self::Unknown => None,
        }
    }

    /// Whether it is a field as it stands.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Field(_, 0))
    }

    /// Whether one formula cannot have both. A field gives only one subscript, unless it packs two.
    fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Quotient(..), Self::Remainder(..)) | (Self::Remainder(..), Self::Quotient(..)) => false,
            _ => self.field() == other.field(),
        }
    }
}

/// An item, and the keys that were written to one container just before or after it was pushed or popped.
pub(super) struct Sample<'a> {
    pub item: &'a [Value],
    pub keys: SmallVec<[&'a [Value]; 2]>,
}

impl Sample<'_> {
    /// Whether one of its keys is what `formula` gives for its item.
    pub fn has_key_of(&self, formula: &[Subscript]) -> bool {
        self.keys.iter().any(|key| fits(formula, self.item, key))
    }

    fn agrees_with(&self, place: usize, subscript: Subscript) -> bool {
        self.keys.iter().any(|key| subscript.of(self.item) == Some(key[place]))
    }
}

/// The votes for one way to get the subscript at `place`.
struct Tally {
    place: usize,
    subscript: Subscript,
    votes: usize,
}

/// Whether `key` has every subscript that `formula` gives for `item`.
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
    let fields = itertools::iproduct!(OFFSETS, 0..width).map(|(offset, field)| Subscript::Field(field, offset));
    let options = fields.chain(unpackings(&samples)).collect_vec();

    let mut tallies = Vec::new();
    for (place, subscript) in itertools::iproduct!(0..rank, options) {
        let votes = samples.iter().filter(|sample| sample.agrees_with(place, subscript)).count();
        // A bare majority may be chance, since a move leaves most fields as they were.
        let has_two_thirds = 3 * votes > 2 * samples.len();
        if has_two_thirds {
            tallies.push(Tally { place, subscript, votes });
        }
    }
    tallies.sort_by_key(|&Tally { place, subscript, votes }| {
        let is_alike = subscript.field().is_some_and(|field| is_named_alike(place, field));
        let distance = subscript.field().map(|field| field.abs_diff(place));
        (Reverse(votes), !subscript.is_plain(), !is_alike, distance)
    });

    let mut formula = vec![Subscript::Unknown; rank];
    for Tally { place, subscript, .. } in tallies {
        if formula[place] == Subscript::Unknown && !formula.iter().any(|other| other.clashes_with(subscript)) {
            formula[place] = subscript;
        }
    }
    formula
}

/// The ways in which one field could pack both subscripts of a 2D array.
fn unpackings(samples: &[&Sample<'_>]) -> Vec<Subscript> {
    let mut found = Vec::new();
    for sample in samples.iter().rev().take(SAMPLES_FOR_UNPACKING) {
        for (key, (field, packed)) in itertools::iproduct!(&sample.keys, sample.item.iter().enumerate()) {
            let [first, second] = key else { continue };
            let Some(packed) = packed.number() else { continue };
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
