//! The ways in which a line of numbers can mean a state and a depth.

use arrayvec::ArrayVec;
use itertools::Itertools as _;

use crate::puzzle::{Axes, AxisName, Coords};

pub(super) const MOST_COLUMNS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Depth,
    Axis(AxisName),
    Ignored,
}

impl Column {
    pub fn name(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Axis(axis) => axis.as_str(),
            Self::Ignored => "_",
        }
    }

    /// `None` unless `list` names every axis once, and the depth at most once.
    pub(super) fn parse_list(list: &str, axes: &Axes) -> Option<Vec<Self>> {
        let known = || axes.names().iter().copied().map(Self::Axis).chain([Self::Depth, Self::Ignored]);
        let named = |name: &str| known().find(|column| column.name().eq_ignore_ascii_case(name.trim()));
        let columns: Vec<Self> = list.split(',').map(named).collect::<Option<_>>()?;
        let is_counted_right = |column: Self| match (column, columns.iter().filter(|each| **each == column).count()) {
            (Self::Axis(_), count) => count == 1,
            (Self::Depth, count) => count <= 1,
            (Self::Ignored, _) => true,
        };
        (known().all(is_counted_right) && columns.len() <= MOST_COLUMNS).then_some(columns)
    }

    /// Every order of `width` columns, the likeliest first. Empty if no order has that width.
    /// A column that counts the pops is never the depth, which it would pass for at first.
    pub(super) fn orders_beside(counter: Option<usize>, width: usize, axes: &Axes) -> Vec<Vec<Self>> {
        let Some(counter) = counter else { return Self::orders(width, axes) };
        let ignoring =
            Self::orders(width - 1, axes).into_iter().update(|columns| columns.insert(counter, Self::Ignored));
        ignoring
            .chain(Self::orders(width, axes).into_iter().filter(|columns| columns[counter] != Self::Depth))
            .collect()
    }

    fn orders(width: usize, axes: &Axes) -> Vec<Vec<Self>> {
        let of_axes = axes.names().iter().copied().map(Self::Axis).permutations(axes.names().len());
        match width.checked_sub(axes.names().len()) {
            Some(0) => of_axes.collect(),
            Some(1) => {
                let places: Vec<usize> = [0, width - 1].into_iter().chain(1..width - 1).collect();
                let with_depth = |(mut columns, place): (Vec<Self>, usize)| {
                    columns.insert(place, Self::Depth);
                    columns
                };
                of_axes.cartesian_product(places).map(with_depth).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// How a program may number the axis that is not a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Twist {
    /// From the other end: 1 for vertical, or the breaks that are left.
    pub flipped: bool,
    pub from_one: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub columns: Vec<Column>,
    /// Rows and columns count from 1.
    pub from_one: bool,
    pub twist: Twist,
    /// The depth of the start.
    pub first_depth: i64,
}

impl Reading {
    /// Every way to read these columns, the plainest first.
    pub(super) fn all(orders: Vec<Vec<Column>>, axes: &Axes, first_line: &[i64]) -> Vec<Self> {
        let can_twist = axes.names().iter().any(|axis| matches!(axis, AxisName::Dir | AxisName::Broken));
        let twists = [(false, false), (true, false), (false, true), (true, true)];
        let twists =
            twists[..if can_twist { 4 } else { 1 }].iter().map(|&(flipped, from_one)| Twist { flipped, from_one });
        let mut readings: Vec<Self> = itertools::iproduct!(orders, [false, true], twists)
            .map(|(columns, from_one, twist)| {
                let depth = columns.iter().position(|column| *column == Column::Depth).map(|at| first_line[at]);
                Self { columns, from_one, twist, first_depth: i64::from(depth == Some(1)) }
            })
            .collect();
        readings.sort_by_key(|each| u8::from(each.from_one) + 2 * u8::from(each.twist.from_one));
        readings
    }

    pub(super) fn read(&self, numbers: &[i64], axes: &Axes) -> (Coords, Option<i64>) {
        let number = |wanted| self.columns.iter().position(|column| *column == wanted).map(|at| numbers[at]);
        let values = axes.names().iter().zip(axes.lens()).map(|(&axis, &len)| {
            let from_one = if axis.is_spatial() { self.from_one } else { self.twist.from_one };
            let value = number(Column::Axis(axis)).unwrap_or(0) - i64::from(from_one);
            if self.twist.flipped && !axis.is_spatial() { i64::from(len) - 1 - value } else { value }
        });
        (Coords(values.collect::<ArrayVec<_, 4>>()), number(Column::Depth).map(|depth| depth - self.first_depth))
    }

    pub fn column_list(&self) -> String {
        self.columns.iter().map(|column| column.name()).join(",")
    }
}
