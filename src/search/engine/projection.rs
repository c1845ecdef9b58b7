//! Which cell of visited a state uses, and how that cell is written in code.

use std::fmt::Display;

use itertools::Itertools as _;

use crate::puzzle::{Axes, Effect, Field, Role, Schema, Size, StateId, Variations};

/// Maps a state to its cell of visited. Each state has its own, unless visited lacks an axis: then the states that
/// differ only along that axis share one.
#[derive(Clone, Debug)]
pub(crate) struct Projection {
    /// The axes of a state.
    full: Axes,
    /// The axes of visited.
    kept: Axes,
    /// The axes of `kept` that a variation has squeezed to one cell.
    forgotten: Vec<usize>,
    /// Set if visited holds only the cell that this tile is on.
    only_tile: Option<i64>,
    is_whole: bool,
}

impl Projection {
    pub fn new(schema: &Schema, with: &Variations) -> Self {
        Self::of_axes(&schema.axes, with)
    }

    pub fn of_axes(axes: &Axes, with: &Variations) -> Self {
        let full = axes.clone();
        let only_tile = with.own().find_map(|mistake| match mistake.effect {
            Effect::KeepsPlaceOf(tile) => Some(tile.into()),
            _ => None,
        });
        if only_tile.is_some()
            && let Some(side) = full.tiles_across()
        {
            let size = Size { rows: side as u64, cols: side as u64, ..Size::ONE_CELL };
            let kept = Axes::array(Field::cell(["row", "col"], 0, size)).expect("a board of tiles is small");
            return Self { is_whole: kept.cells() == full.cells(), full, kept, forgotten: Vec::new(), only_tile };
        }

        let forgotten = (0..full.fields().len()).filter(|&axis| !with.keeps(axis)).collect();
        let kept = full.forgetting(|axis| !with.keeps(axis));
        Self { is_whole: kept.cells() == full.cells(), full, kept, forgotten, only_tile }
    }

    /// The shape of visited.
    pub fn axes(&self) -> &Axes {
        &self.kept
    }

    /// Whether each state has a cell of its own.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Whether it has an axis less than the right visited has.
    pub fn forgets(&self) -> bool {
        !self.is_whole && !self.forgotten.is_empty()
    }

    /// Whether this one of [`Self::axes`] is more than a forgotten axis's single cell.
    pub fn keeps(&self, axis: usize) -> bool {
        !self.forgotten.contains(&axis)
    }

    /// The cell of visited that `state` uses.
    #[inline]
    pub fn cell(&self, state: StateId) -> u32 {
        if self.is_whole {
            return state;
        }
        match self.only_tile {
            Some(tile) => self.full.coords(state).0.iter().position(|&value| value == tile).unwrap_or(0) as u32,
            None => self.full.project(state, &self.kept),
        }
    }

    /// Whether `state` has a cell. A watched program may queue what is outside its array.
    pub fn holds(&self, state: StateId) -> bool {
        self.kept.notation().is_none() || state < self.kept.id_count()
    }

    /// The state that uses `cell` and is otherwise as near to `like` as it can be.
    pub fn state_at(&self, cell: u32, like: StateId) -> StateId {
        let mut values = self.full.coords(like).0;
        if self.only_tile.is_some() {
            values.swap(self.cell(like) as usize, cell as usize);
        } else {
            for (axis, value) in self.kept.coords(cell).0.into_iter().enumerate() {
                if self.keeps(axis) {
                    values[axis] = value;
                }
            }
        }
        self.full.id(&values).unwrap_or(like)
    }

    /// The name of the variable.
    pub fn name(&self) -> &str {
        self.kept.notation().and_then(|notation| notation.name.as_deref()).unwrap_or("visited")
    }

    /// The axes that it keeps, in the order of its subscripts.
    pub fn subscript_axes(&self) -> Vec<usize> {
        match self.kept.notation() {
            Some(notation) => notation.order.clone(),
            None => (0..self.kept.fields().len()).filter(|&axis| self.keeps(axis)).collect(),
        }
    }

    /// Visited with the names of its axes, such as `visited[row][col]`.
    pub fn declaration(&self) -> String {
        let is_board = self.is_whole && self.kept.fields()[0].role == Role::Tile;
        if is_board {
            "visited{board}".to_owned()
        } else {
            self.written(self.subscript_axes().into_iter().map(|axis| &self.kept.fields()[axis].name))
        }
    }

    /// The cell of `state` as code would write it, such as `visited[2][3]`.
    pub fn subscript(&self, state: StateId) -> String {
        let coords = self.kept.coords(self.cell(state));
        if self.is_whole && self.kept.tiles_across().is_some() {
            return format!("visited{{{}}}", self.kept.spelled(&coords));
        }
        match self.kept.notation() {
            Some(notation) => self.written(notation.values(&coords)),
            None => self.written(self.subscript_axes().into_iter().map(|axis| self.kept.value_text(coords.0[axis]))),
        }
    }

    /// `visited[a][b]` for an array, or `visited{(a, b)}` for a set, from a value or a name for each subscript.
    fn written<T: Display>(&self, mut kept: impl Iterator<Item = T>) -> String {
        if self.kept.is_set() {
            format!("{}{{({})}}", self.name(), kept.join(", "))
        } else {
            kept.fold(self.name().to_owned(), |text, value| format!("{text}[{value}]"))
        }
    }
}
