use std::fmt;

use arrayvec::ArrayVec;

use super::{Fault, Kind};

/// A state is its place in the visited array, counted with the last axis fastest.
pub(crate) type State = u32;

/// The most cells that a visited array may have. A browser tab has far less memory to give.
pub(crate) const MAX_STATES: u32 = if cfg!(target_arch = "wasm32") { 1 << 24 } else { 1 << 26 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AxisName {
    Row,
    Col,
    Dir,
    R1,
    C1,
    R2,
    C2,
    Broken,
    Keys,
}

impl AxisName {
    pub fn as_str(self) -> &'static str {
        ["row", "col", "dir", "r1", "c1", "r2", "c2", "broken", "keys"][self as usize]
    }

    /// Whether the axis is a row or a column of the board.
    pub fn is_spatial(self) -> bool {
        !matches!(self, Self::Dir | Self::Broken | Self::Keys)
    }

    fn len(self, rows: u64, cols: u64, breaks: u64) -> u64 {
        match self {
            Self::Row | Self::R1 | Self::R2 => rows,
            Self::Col | Self::C1 | Self::C2 => cols,
            Self::Dir => 2,
            Self::Broken => breaks.saturating_add(1),
            Self::Keys => 64,
        }
    }
}

/// One value per axis.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Coords(pub ArrayVec<i64, 4>);

impl Coords {
    pub fn join(&self, separator: &str) -> String {
        itertools::join(&self.0, separator)
    }
}

impl fmt::Display for Coords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.join(", "))
    }
}

/// The shape of a visited array. The first two axes are always a row and a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Axes {
    names: &'static [AxisName],
    lens: ArrayVec<u32, 4>,
}

impl Axes {
    /// Fails, having allocated nothing, when the array would pass [`MAX_STATES`].
    pub fn new(kind: Kind, rows: u64, cols: u64, breaks: u64) -> Result<Self, Fault> {
        let names = kind.spec().axes;
        let lens = names.iter().map(|name| name.len(rows, cols, breaks));
        let cells = lens.clone().fold(1_u64, u64::saturating_mul);
        if cells > u64::from(MAX_STATES) {
            return Err(Fault::TooManyStates { cells });
        }
        Ok(Self { names, lens: lens.map(|len| len as u32).collect() })
    }

    pub fn names(&self) -> &'static [AxisName] {
        self.names
    }

    pub fn lens(&self) -> &[u32] {
        &self.lens
    }

    /// How many cells the array has.
    pub fn volume(&self) -> u32 {
        self.lens.iter().product()
    }

    /// How far apart two states are that differ by one along `axis`.
    pub fn stride(&self, axis: usize) -> u32 {
        self.lens[axis + 1..].iter().product()
    }

    pub fn coords(&self, mut state: State) -> Coords {
        let mut values: ArrayVec<i64, 4> = self.lens.iter().map(|_| 0).collect();
        for (value, len) in values.iter_mut().zip(&self.lens).rev() {
            *value = i64::from(state % len);
            state /= len;
        }
        Coords(values)
    }

    /// `None` when a value lies outside its axis.
    pub fn state(&self, coords: &Coords) -> Option<State> {
        coords.0.iter().zip(&self.lens).try_fold(0, |state, (&value, &len)| {
            let value = u32::try_from(value).ok().filter(|value| *value < len)?;
            Some(state * len + value)
        })
    }

    /// The same array with each forgotten axis squeezed to one cell.
    pub fn forgetting(&self, is_forgotten: impl Fn(AxisName) -> bool) -> Self {
        let named = self.names.iter().zip(&self.lens);
        let lens = named.map(|(&name, &len)| if is_forgotten(name) { 1 } else { len });
        Self { names: self.names, lens: lens.collect() }
    }

    /// The cell of `squeezed`, made by [`Self::forgetting`], on which `state` falls.
    pub fn project(&self, mut state: State, squeezed: &Self) -> u32 {
        let (mut cell, mut stride) = (0, 1);
        for (len, kept) in self.lens.iter().zip(&squeezed.lens).rev() {
            cell += state % len % kept * stride;
            stride *= kept;
            state /= len;
        }
        cell
    }
}
