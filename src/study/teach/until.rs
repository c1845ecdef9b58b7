//! What a search can be run to, and where that next happens.

use smallvec::SmallVec;

use crate::puzzle::{Axes, Role, StateId};
use crate::search::{Cursor, EntryId, Recording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Queued(StateId),
    Popped(StateId),
    /// A state is queued that has each of these values on its axis.
    Has(SmallVec<[(usize, i64); 3]>),
    /// A state is queued that is not 0 on this axis.
    NotZero(usize),
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Back,
    Forward,
}

impl Until {
    /// All that can be asked for, with `chosen` as the state that the user has pointed at.
    pub fn choices(recording: &Recording, chosen: Option<StateId>) -> Vec<Self> {
        let axes = recording.axes();
        let other_axes = axes_besides_place(axes);
        let mut choices = Vec::new();
        if let Some(state) = chosen {
            choices.extend([Self::Queued(state), Self::Popped(state)]);

            let values = axes.coords(state).0;
            let same_on = |some: &[usize]| Self::Has(some.iter().map(|&axis| (axis, values[axis])).collect());
            // Where a state is only a cell, reaching the cell is being queued.
            if axes.visited_fields().len() > 2 {
                choices.extend(axes.pieces().into_iter().map(|piece| same_on(&[piece.row, piece.col])));
            }
            choices.extend(other_axes.iter().map(|&axis| same_on(&[axis])));
        }
        choices.extend(other_axes.into_iter().map(Self::NotZero));
        choices.push(Self::Repeat);
        choices
    }

    /// The nearest pop on that side of `cursor` at which it happens, and the entry that it happens to.
    pub fn find(&self, recording: &Recording, cursor: Cursor, way: Way) -> Option<(u32, EntryId)> {
        let states = recording.states();
        let state_of = |id: EntryId| states[id as usize];
        match self {
            Self::Popped(state) => nearest_pop_of(*state, recording, cursor, way),
            Self::Queued(state) => nearest_queued(recording, cursor, way, |id| state_of(id) == *state),
            Self::Has(values) => {
                let tests: Vec<_> =
                    values.iter().map(|&(axis, value)| (reader(recording.axes(), axis), value)).collect();
                let has_values = |id| tests.iter().all(|(read, value)| read(state_of(id)) == *value);
                nearest_queued(recording, cursor, way, has_values)
            }
            Self::NotZero(axis) => {
                let read = reader(recording.axes(), *axis);
                nearest_queued(recording, cursor, way, |id| read(state_of(id)) != 0)
            }
            Self::Repeat => nearest_queued(recording, cursor, way, |id| recording.is_repeat(id)),
        }
    }
}

/// The axes that say something other than where a piece is. A state's only axis is its place.
fn axes_besides_place(axes: &Axes) -> Vec<usize> {
    let fields = axes.fields();
    if fields.len() <= 1 {
        return Vec::new();
    }
    (0..fields.len()).filter(|&axis| !matches!(fields[axis].role, Role::Row(_) | Role::Col(_) | Role::Tile)).collect()
}

fn nearest_pop_of(state: StateId, recording: &Recording, cursor: Cursor, way: Way) -> Option<(u32, EntryId)> {
    let entries = (0..).zip(recording.states()).filter(|&(_, &other)| other == state);
    let pops = entries.filter_map(|(id, _)| Some((recording.pop_that_took(id)?, id)));
    match way {
        Way::Back => pops.filter(|&(pop, _)| pop < cursor.pop).max(),
        Way::Forward => pops.filter(|&(pop, _)| pop > cursor.pop).min(),
    }
}

/// The nearest entry on that side of `cursor` that is wanted, after the pop at which it is first seen in the queue.
fn nearest_queued(
    recording: &Recording,
    cursor: Cursor,
    way: Way,
    is_wanted: impl Fn(EntryId) -> bool,
) -> Option<(u32, EntryId)> {
    let id = match way {
        Way::Back => {
            let earlier = 0..recording.at(cursor.pop.checked_sub(1)?).queued();
            earlier.rev().find(|&id| is_wanted(id))?
        }
        Way::Forward => {
            let mut later = recording.at(cursor).queued()..recording.states().len() as u32;
            later.find(|&id| is_wanted(id))?
        }
    };
    let pop = recording.pop_that_queued(id);
    // The starts of a program's next search come into sight with its first pop.
    let is_in_sight = id < recording.at(pop).queued();
    Some((if is_in_sight { pop } else { pop + 1 }, id))
}

/// Reads one axis of a state. Millions may be read, so a state of an array is not split into all its coordinates.
fn reader(axes: &Axes, axis: usize) -> impl Fn(StateId) -> i64 {
    let cells = if axes.is_set() { 0 } else { axes.id_count() };
    let stride = if axes.is_set() { 1 } else { axes.stride(axis) };
    let len = axes.fields()[axis].len as u32;
    move |state| if state < cells { (state / stride % len).into() } else { axes.coords(state).0[axis] }
}
