//! The ways in which a line of numbers can mean a state and a depth.

use itertools::Itertools as _;

use crate::puzzle::{Axes, Coords, Field, Names, Role};

/// A line with more numbers than this is no pop. It leaves room for the depth and a few columns that are ignored.
pub(super) fn max_columns(axes: &Axes) -> usize {
    const SPARE_COLUMNS: usize = 4;
    const ALWAYS_ALLOWED: usize = 8;
    (axes.fields().len() + SPARE_COLUMNS).max(ALWAYS_ALLOWED)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Column {
    Depth,
    Axis(usize),
    Ignored,
}

impl Column {
    fn name(self, axes: &Axes) -> &str {
        match self {
            Self::Depth => "depth",
            Self::Axis(axis) => &axes.fields()[axis].name,
            Self::Ignored => "_",
        }
    }

    /// `None` unless `list` names every axis of a place once, and the depth and any other axis at most once.
    pub(super) fn parse_list(list: &str, axes: &Axes) -> Option<Vec<Self>> {
        let known = || (0..axes.fields().len()).map(Self::Axis).chain([Self::Depth, Self::Ignored]);
        let named = |name: &str| known().find(|column| column.name(axes).eq_ignore_ascii_case(name.trim()));
        let columns: Vec<Self> = list.split(',').map(named).collect::<Option<_>>()?;
        let is_counted_right = known().all(|column| {
            let count = columns.iter().filter(|&&other| other == column).count();
            column.may_occur(count, axes)
        });
        (is_counted_right && columns.len() <= max_columns(axes)).then_some(columns)
    }

    /// Whether a line may have this column `count` times.
    fn may_occur(self, count: usize, axes: &Axes) -> bool {
        match self {
            Self::Axis(axis) if axis >= axes.visited_fields().len() || Some(axis) == hidable(axes) => count <= 1,
            Self::Axis(_) => count == 1,
            Self::Depth => count <= 1,
            Self::Ignored => true,
        }
    }

    /// Every order of `width` columns, the likeliest first. Empty if no order has that width.
    /// A column that counts the pops is never the depth, which it would pass for at first.
    pub(super) fn orders_beside(counter: Option<usize>, width: usize, axes: &Axes) -> Vec<Vec<Self>> {
        let Some(counter) = counter else { return Self::orders(width, axes) };
        let mut orders = Self::orders(width - 1, axes);
        for columns in &mut orders {
            columns.insert(counter, Self::Ignored);
        }
        orders.extend(Self::orders(width, axes).into_iter().filter(|columns| columns[counter] != Self::Depth));
        orders
    }

    fn orders(width: usize, axes: &Axes) -> Vec<Vec<Self>> {
        let all = 0..axes.fields().len();
        let mut orders = Self::orders_of(all.clone().collect(), width, axes);
        // A program that runs its fronts one after the other has no need to say which a pop belongs to.
        let without_front = 0..axes.visited_fields().len();
        if without_front != all {
            orders.extend(Self::orders_of(without_front.collect(), width, axes));
        }
        if let Some(hidden) = hidable(axes) {
            orders.extend(Self::orders_of(all.filter(|&axis| axis != hidden).collect(), width, axes));
        }
        orders
    }

    /// Every order of the `printed` axes, with the depth among them if `width` has room for it.
    fn orders_of(printed: Vec<usize>, width: usize, axes: &Axes) -> Vec<Vec<Self>> {
        let count = printed.len();
        let of_axes =
            axis_orders(axes, printed).into_iter().map(|order| order.into_iter().map(Self::Axis).collect_vec());
        match width.checked_sub(count) {
            Some(0) => of_axes.collect(),
            Some(1) => {
                // The depth most often stands first or last.
                let places: Vec<usize> = [0, width - 1].into_iter().chain(1..width - 1).collect();
                of_axes
                    .cartesian_product(places)
                    .map(|(mut columns, place)| {
                        columns.insert(place, Self::Depth);
                        columns
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Every order of up to four axes. More have too many, so they are tried as declared, and with x before y.
fn axis_orders(axes: &Axes, declared: Vec<usize>) -> Vec<Vec<usize>> {
    const MAX_PERMUTED: usize = 4;
    if declared.len() <= MAX_PERMUTED {
        return declared.iter().copied().permutations(declared.len()).collect();
    }
    let mut columns_first = declared.clone();
    for piece in axes.pieces() {
        columns_first.swap(piece.row, piece.col);
    }
    [declared, columns_first].into_iter().dedup().collect()
}

/// Whether this field is no place, so that a program may well leave it out of its trace, or out of visited.
pub(crate) fn can_be_hidden(field: &Field) -> bool {
    matches!(field.role, Role::Choice(_) | Role::Counter(_) | Role::Mask(_))
}

/// The axis that a trace may leave out.
fn hidable(axes: &Axes) -> Option<usize> {
    if axes.is_set() { None } else { axes.fields().iter().position(can_be_hidden) }
}

/// Whether right programs differ in how they number this field: from 0 or 1, upwards or downwards.
pub(crate) fn is_numbered_freely(field: &Field) -> bool {
    matches!(field.role, Role::Choice(_) | Role::Counter(_) | Role::Front(_))
}

/// Whether a program may count from 1, and whether from 0. The names of vertices are turned into numbers from 0.
fn first_numbers(axes: &Axes) -> &'static [bool] {
    match axes.vertex_names() {
        None => &[false, true],
        Some(Names::Numbers { first: 1, .. }) => &[true, false],
        Some(_) => &[false],
    }
}

/// How a program numbers a choice or a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numbering {
    /// From the other end: the last choice first, or what is left of a budget.
    pub flipped: bool,
    pub from_one: bool,
}

impl Numbering {
    const PLAIN: Self = Self { flipped: false, from_one: false };
    /// The plainest comes first.
    const ALL: [Self; 4] = [
        Self::PLAIN,
        Self { flipped: true, from_one: false },
        Self { flipped: false, from_one: true },
        Self { flipped: true, from_one: true },
    ];
}

/// How to tell the front of each pop, where no column does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unnamed {
    /// The last front has a search of its own, from the last pop of its start on.
    InTurn,
    /// They share a queue, so a pop belongs to the front that gets its cell.
    ByCell,
}

/// One way to take the numbers of a trace's line as a state and a depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub columns: Vec<Column>,
    /// Rows, columns and plain numbers count from 1.
    pub from_one: bool,
    pub numbering: Numbering,
    /// The depth of the start.
    pub first_depth: i64,
    pub unnamed: Option<Unnamed>,
    /// The axis that no column has. Its values are worked out from the moves.
    pub hidden: Option<usize>,
}

impl Reading {
    /// Every way to read these columns, the plainest first.
    pub(super) fn all(orders: Vec<Vec<Column>>, axes: &Axes, first_line: &[i32]) -> Vec<Self> {
        let has_free_field = axes.fields().iter().any(is_numbered_freely);
        let numberings: &[Numbering] = if has_free_field { &Numbering::ALL } else { &[Numbering::PLAIN] };
        let mut readings = Vec::new();
        for (columns, from_one) in itertools::iproduct!(orders, first_numbers(axes).iter().copied()) {
            let depth = columns.iter().position(|column| *column == Column::Depth).map(|at| first_line[at]);
            let plain = Self {
                hidden: hidable(axes).filter(|&axis| !columns.contains(&Column::Axis(axis))),
                columns,
                from_one,
                numbering: Numbering::PLAIN,
                first_depth: depth.filter(|depth| (-1..=1).contains(depth)).unwrap_or(0).into(),
                unnamed: None,
            };
            if plain.hidden.is_some() {
                readings.push(plain);
            } else if plain.columns.contains(&Column::Axis(axes.fields().len() - 1)) {
                readings.extend(numberings.iter().map(|&numbering| Self { numbering, ..plain.clone() }));
            } else {
                for way in [Unnamed::InTurn, Unnamed::ByCell] {
                    readings.push(Self { unnamed: Some(way), ..plain.clone() });
                }
            }
        }
        readings.sort_by_key(|reading| (reading.numbering.from_one, reading.from_one != first_numbers(axes)[0]));
        readings
    }

    /// The coordinates that one line gives, and its depth if it has one.
    pub(super) fn read(&self, numbers: &[i32], axes: &Axes) -> (Coords, Option<i64>) {
        let number = |wanted| self.columns.iter().position(|column| *column == wanted).map(|at| i64::from(numbers[at]));
        let fields = axes.fields().iter().enumerate();
        let values = fields.map(|(axis, field)| self.value_of(field, number(Column::Axis(axis)).unwrap_or(0)));
        (Coords(values.collect()), number(Column::Depth).map(|depth| depth - self.first_depth))
    }

    /// The value of `field` for which the program prints `printed`.
    fn value_of(&self, field: &Field, printed: i64) -> i64 {
        match field.role {
            Role::Row(_) | Role::Col(_) | Role::Floor | Role::Vertex | Role::Plain if self.from_one => printed - 1,
            // Many programs number the blank last, so that no board starts with a 0.
            Role::Tile if printed == field.len as i64 => 0,
            Role::Row(_) | Role::Col(_) | Role::Floor | Role::Vertex | Role::Plain | Role::Mask(_) | Role::Tile => {
                printed
            }
            Role::Choice(_) | Role::Counter(_) | Role::Front(_) => {
                let value = if self.numbering.from_one { printed - 1 } else { printed };
                if self.numbering.flipped { field.len as i64 - 1 - value } else { value }
            }
        }
    }

    /// Whether the columns stand as the docs ask: the depth, then the axes.
    pub(super) fn is_documented(&self) -> bool {
        self.columns.iter().filter(|column| **column != Column::Ignored).is_sorted()
    }

    pub fn column_list(&self, axes: &Axes) -> String {
        self.columns.iter().map(|column| column.name(axes)).join(",")
    }
}
