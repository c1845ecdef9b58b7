//! Gives a program's states the axes and the ids that the pictures need.

use itertools::Itertools as _;
use unicode_width::UnicodeWidthStr as _;

use super::ground::{Extent, PaddedSize};
use super::placement::Placement;
use super::usage::Usage;
use crate::program::events::{Run, Value, wrapped};
use crate::program::infer::inference::Inference;
use crate::puzzle::{Axes, Coords, Field, Notation, Role, StateId};

/// An array with more cells in use than this is shown as a set.
const MAX_CELLS: u64 = 1 << 24;

const BOARD_ROLES: [Role; 3] = [Role::Floor, Role::Row(0), Role::Col(0)];

pub(crate) struct AxesBuilder<'a> {
    run: &'a Run,
    fields: Vec<Field>,
    /// `None` for a set.
    array: Option<Axes>,
    notation: Notation,
    placement: Option<Placement>,
    /// Whether the last axis holds all the further values of a state, as one text.
    has_tail: bool,
}

impl<'a> AxesBuilder<'a> {
    /// `board` is the size of the board that the states lie on.
    pub fn new(
        inference: &Inference,
        run: &'a Run,
        usage: &Usage,
        placement: Option<Placement>,
        board: Option<Extent>,
    ) -> Self {
        let names = inference.state_names();
        let mut roles = placement.iter().flat_map(|placement| placement.roles()).collect_vec();
        let others = (0..names.len()).filter(|place| roles.iter().all(|role| role.0 != *place)).collect_vec();
        roles.extend(others.into_iter().map(|place| (place, Role::Plain)));

        let (offset, [floors, rows, cols]) =
            (placement.map_or(0, |each| each.offset), board.unwrap_or_default().map(i64::from));
        // Two pieces on one board get axes of the same length.
        let used_as = |wanted: [Role; 2]| {
            roles.iter().filter(|role| wanted.contains(&role.1)).map(|role| usage.used[role.0]).fold(1, i64::max)
        };
        let field = |&(place, role): &(usize, Role)| {
            let len = match role {
                Role::Floor => usage.used[place].max(floors),
                Role::Row(_) => used_as([Role::Row(0), Role::Row(1)]).max(rows + offset),
                Role::Col(_) => used_as([Role::Col(0), Role::Col(1)]).max(cols + offset),
                _ => usage.used[place].max(1),
            };
            // An array that was made to measure is shown whole, and one made for the judge's largest input is cropped.
            let is_whole = |&declared: &i64| (board.is_none() || role == Role::Plain) && declared <= (2 * len).max(8);
            Field::new(
                &names[place],
                role,
                usage.declared.get(place).copied().filter(is_whole).unwrap_or(0).max(len) as u64,
            )
        };
        let mut fields = roles.iter().map(field).collect_vec();
        // An item may have no fields at all, and a state needs one.
        fields.resize(fields.len().max(1), Field::new("#0", Role::Plain, 1));
        let array =
            Axes::array(fields.clone()).ok().filter(|axes| inference.array().is_some() && axes.cells() <= MAX_CELLS);
        let notation = Notation {
            name: inference.visited.as_ref().map(|visited| visited.name.clone()),
            order: (0..names.len()).filter_map(|place| roles.iter().position(|role| role.0 == place)).collect(),
            declared: roles.iter().filter_map(|role| Some(*usage.declared.get(role.0)? as u64)).collect(),
            ..Notation::default()
        };
        let mut builder = Self { run, fields, array, notation, placement, has_tail: false };
        if inference.replay.has_tails() && inference.keyed().is_none() {
            builder.has_tail = true;
            builder.notation.order.push(builder.fields.len());
            builder.fields.push(Field::new("…", Role::Plain, 1));
        }
        builder
    }

    pub fn is_array(&self) -> bool {
        self.array.is_some()
    }

    /// `extents` are in the program's order.
    pub fn by_axis(&self, extents: &[u32]) -> Vec<u64> {
        let in_order = self.notation.order.iter().zip(extents).sorted();
        in_order.map(|(_, &extent)| extent.into()).filter(|_| extents.len() == self.notation.order.len()).collect()
    }

    /// Only if the program has used `values` as subscripts does a negative one count from the end.
    fn coords(&mut self, values: &[Value], are_subscripts: bool) -> Coords {
        let mut coords = Coords(smallvec::smallvec![0; self.fields.len()]);
        let (fields, tail) = values.split_at(values.len().min(self.notation.order.len() - usize::from(self.has_tail)));
        if self.has_tail {
            let text = tail.iter().map(|&value| self.run.events.spelled(value)).join(" ");
            coords.0[self.fields.len() - 1] = self.notation.value_of(format!("[{text}]"));
        }
        for (place, &value) in fields.iter().enumerate() {
            let axis = self.notation.order[place];
            coords.0[axis] = match value.number() {
                Some(number) if !are_subscripts => number,
                Some(number) => {
                    wrapped(number, self.notation.declared.get(axis).map(|&len| len as i64), self.run.language)
                }
                None => self.notation.value_of(self.run.events.spelled(value)),
            };
        }
        coords
    }

    /// The cell of the array that has these subscripts.
    pub fn cell(&mut self, key: &[Value]) -> Option<u32> {
        let coords = self.coords(key, true);
        self.array.as_ref()?.id(&coords.0)
    }

    /// The other cells that a write to `cell` changes, if the rows of a 2D array are one list.
    pub fn aliases(&self, cell: u32) -> Vec<u32> {
        let (Some(array), &[outer, _]) = (&self.array, &self.notation.order[..]) else { return Vec::new() };
        let mut coords = array.coords(cell);
        let in_row = |row: u64| {
            coords.0[outer] = row as i64;
            array.id(&coords.0).filter(|&other| other != cell)
        };
        (0..self.fields[outer].len).filter_map(in_row).collect()
    }

    pub fn id(&mut self, values: &[Value], is_marked: bool) -> StateId {
        let (coords, cells) = (self.coords(values, is_marked), self.array.as_ref().map_or(0, Axes::id_count));
        let in_array = self.array.as_ref().and_then(|array| array.id(&coords.0));
        in_array.unwrap_or_else(|| cells + self.notation.listed.insert_full(coords).0 as u32)
    }

    /// To be called after the last [`Self::id`].
    pub fn take_axes(&mut self) -> Axes {
        /// A longer state is cut short on a card.
        const MAX_CHARS: usize = 48;
        /// Letters differ in width, so the pictures measure this many of the longest.
        const MEASURED: usize = 64;
        let mut notation = std::mem::take(&mut self.notation);
        let greatest = Coords(self.fields.iter().map(|field| field.len as i64 - 1).collect());
        let some_states = notation.listed.iter().rev().step_by(notation.listed.len() / 2000 + 1).chain([&greatest]);
        // 4 is the font's widest digit.
        let widened = |letter: char| if letter.is_ascii_digit() { '4' } else { letter };
        let spelled = |coords| notation.spelled(coords).chars().take(MAX_CHARS).map(widened).collect::<String>();
        let longest = some_states.map(spelled).unique().k_largest_by_key(MEASURED, |text| text.width()).collect();
        notation.longest = longest;
        match self.array.clone() {
            Some(array) => array.written_as(notation),
            None => Axes::listed(self.fields.clone(), notation),
        }
    }

    fn axis(&self, role: Role) -> Option<usize> {
        self.fields.iter().position(|field| field.role == role)
    }

    /// `None` if a state has no row and column.
    pub fn padded_size(&self) -> Option<PaddedSize> {
        let extent = BOARD_ROLES.map(|role| self.axis(role).map_or(1, |axis| self.fields[axis].len as u32));
        self.placement.map(|placement| PaddedSize { extent, offset: placement.offset as u32 })
    }

    /// The cell of the padded board that a state is on.
    pub fn padded_cell(&self, coords: &Coords) -> Option<u32> {
        BOARD_ROLES.into_iter().filter_map(|role| self.axis(role)).try_fold(0_u32, |index, axis| {
            let len = self.fields[axis].len as u32;
            index.checked_mul(len)?.checked_add(u32::try_from(coords.0[axis]).ok().filter(|&value| value < len)?)
        })
    }
}
