//! Gives a program's states the axes and the ids that the pictures need.

use itertools::Itertools as _;
use unicode_width::UnicodeWidthStr as _;

use super::padding::{Extent, PaddedSize};
use super::placement::Placement;
use super::usage::Usage;
use crate::program::events::{Run, Value, wrapped};
use crate::program::infer::inference::Inference;
use crate::puzzle::{Axes, Coords, Field, Notation, Role, StateId};

/// An array with more cells in use than this is shown as a set, which takes memory only for the states that it has.
const MAX_CELLS: u64 = 1 << 24;
/// An axis that is declared up to this many times as long as it is used was made to measure, and is shown whole. A
/// longer one was made for the judge's largest input, and is cropped.
const MAX_DECLARED_PER_USED: i64 = 2;
/// An axis that is declared no longer than this takes little room, and is shown whole however little of it is used.
const SHORT_AXIS: i64 = 8;
/// A longer state is cut short on a card.
const MAX_STATE_CHARS: usize = 48;
/// Letters differ in width, so the pictures measure this many of the longest states.
const MEASURED_STATES: usize = 64;
/// The longest states are sought among about this many, since spelling millions would take long.
const SAMPLED_STATES: usize = 2000;

const BOARD_ROLES: [Role; 3] = [Role::Floor, Role::Row(0), Role::Col(0)];

/// Numbers the states as they come, and makes their axes at the end.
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
        let axes = axes_in_order(placement, names.len());
        let offset = placement.map_or(0, |placement| placement.offset);
        let mut fields = Vec::new();
        for axis in &axes {
            let needed = axis.needed_len(&axes, usage, board.unwrap_or_default(), offset);
            let len = axis.shown_len(needed, usage, board);
            fields.push(Field::new(&names[axis.place], axis.role, len as u64));
        }
        // An item may have no fields at all, and a state needs one.
        fields.resize(fields.len().max(1), Field::new("#0", Role::Plain, 1));
        let array =
            Axes::array(fields.clone()).ok().filter(|axes| inference.array().is_some() && axes.cells() <= MAX_CELLS);
        let notation = Notation {
            name: inference.visited.as_ref().map(|visited| visited.name.clone()),
            order: (0..names.len()).filter_map(|place| axes.iter().position(|axis| axis.place == place)).collect(),
            declared: axes.iter().filter_map(|axis| Some(*usage.declared.get(axis.place)? as u64)).collect(),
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

    /// Puts `extents` from the program's order into that of the axes. Empty unless there is one for each axis.
    pub fn by_axis(&self, extents: &[u32]) -> Vec<u64> {
        if extents.len() != self.notation.order.len() {
            return Vec::new();
        }
        self.notation.order.iter().zip(extents).sorted().map(|(_, &extent)| extent.into()).collect()
    }

    /// Only if the program has used `values` as subscripts does a negative one count from the end.
    fn coords(&mut self, values: &[Value], are_subscripts: bool) -> Coords {
        let mut coords = Coords(smallvec::smallvec![0; self.fields.len()]);
        let width = if self.has_tail { self.notation.order.len() - 1 } else { self.notation.order.len() };
        let (fields, tail) = values.split_at(values.len().min(width));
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
        let Some(array) = &self.array else { return Vec::new() };
        let &[outer, _] = self.notation.order.as_slice() else { return Vec::new() };
        let mut coords = array.coords(cell);
        let mut aliases = Vec::new();
        for row in 0..self.fields[outer].len {
            coords.0[outer] = row as i64;
            aliases.extend(array.id(&coords.0).filter(|&other| other != cell));
        }
        aliases
    }

    /// The id of a state: its cell of the array, or else a number past all the cells.
    pub fn id(&mut self, values: &[Value], are_subscripts: bool) -> StateId {
        let coords = self.coords(values, are_subscripts);
        let cells = self.array.as_ref().map_or(0, Axes::id_count);
        if let Some(cell) = self.array.as_ref().and_then(|array| array.id(&coords.0)) {
            return cell;
        }
        let (index, _) = self.notation.listed.insert_full(coords);
        cells + index as u32
    }

    /// The finished axes. It must be called after the last [`Self::id`].
    pub fn take_axes(&mut self, is_on_graph: bool, needs_tree: bool) -> Axes {
        let mut notation = Notation { is_on_graph, needs_tree, ..std::mem::take(&mut self.notation) };
        let greatest = Coords(self.fields.iter().map(|field| field.len as i64 - 1).collect());
        let step = notation.listed.len() / SAMPLED_STATES + 1;
        let some_states = notation.listed.iter().rev().step_by(step).chain([&greatest]);
        let texts = some_states.map(|coords| widened(&notation.spelled(coords))).unique();
        notation.longest = texts.k_largest_by_key(MEASURED_STATES, |text| text.width()).collect();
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
        let mut index = 0_u32;
        for axis in BOARD_ROLES.into_iter().filter_map(|role| self.axis(role)) {
            let len = self.fields[axis].len as u32;
            let value = u32::try_from(coords.0[axis]).ok().filter(|&value| value < len)?;
            index = index.checked_mul(len)?.checked_add(value)?;
        }
        Some(index)
    }
}

/// One value of a state, as an axis of the pictures.
struct Axis {
    /// Its place among the state's values.
    place: usize,
    role: Role,
}

impl Axis {
    /// How long it must be for the states and for the board. Two pieces on one board get axes of the same length.
    fn needed_len(&self, all: &[Self], usage: &Usage, board: Extent, offset: i64) -> i64 {
        let [floors, rows, cols] = board.map(i64::from);
        let used_as = |roles: [Role; 2]| {
            all.iter().filter(|axis| roles.contains(&axis.role)).map(|axis| usage.used[axis.place]).fold(1, i64::max)
        };
        match self.role {
            Role::Floor => usage.used[self.place].max(floors),
            Role::Row(_) => used_as([Role::Row(0), Role::Row(1)]).max(rows + offset),
            Role::Col(_) => used_as([Role::Col(0), Role::Col(1)]).max(cols + offset),
            _ => usage.used[self.place].max(1),
        }
    }

    /// Its declared length if that was made to measure and no board sets the length, and else only what is `needed`.
    fn shown_len(&self, needed: i64, usage: &Usage, board: Option<Extent>) -> i64 {
        let declared = usage.declared.get(self.place).copied().unwrap_or(0);
        let is_on_board = board.is_some() && self.role != Role::Plain;
        let is_made_to_measure = declared <= (MAX_DECLARED_PER_USED * needed).max(SHORT_AXIS);
        if is_made_to_measure && !is_on_board { declared.max(needed) } else { needed }
    }
}

/// An axis for each of the `width` values of a state: first those on the board, and then the others.
fn axes_in_order(placement: Option<Placement>, width: usize) -> Vec<Axis> {
    let on_board = placement.map(Placement::roles).unwrap_or_default();
    let mut axes = on_board.into_iter().map(|(place, role)| Axis { place, role }).collect_vec();
    for place in 0..width {
        if axes.iter().all(|axis| axis.place != place) {
            axes.push(Axis { place, role: Role::Plain });
        }
    }
    axes
}

/// As much of a state as a card shows, with each digit replaced by 4, the widest in the font.
fn widened(state: &str) -> String {
    state.chars().take(MAX_STATE_CHARS).map(|letter| if letter.is_ascii_digit() { '4' } else { letter }).collect()
}
