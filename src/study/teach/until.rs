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
        let is_of_place = |axis: usize| matches!(axes.fields()[axis].role, Role::Row(_) | Role::Col(_) | Role::Tile);
        let others = (0..axes.fields().len()).filter(|&axis| axes.fields().len() > 1 && !is_of_place(axis));
        let mut choices = Vec::new();
        if let Some(state) = chosen {
            let values = axes.coords(state).0;
            let like = |some: &[usize]| Self::Has(some.iter().map(|&axis| (axis, values[axis])).collect());
            // Where a state is only a cell, reaching the cell is being queued.
            let pieces = axes.pieces().into_iter().filter(|_| axes.visited_fields().len() > 2);
            choices.extend([Self::Queued(state), Self::Popped(state)]);
            choices.extend(
                pieces.map(|piece| like(&[piece.row, piece.col])).chain(others.clone().map(|axis| like(&[axis]))),
            );
        }
        choices.extend(others.map(Self::NotZero).chain([Self::Repeat]));
        choices
    }

    /// The nearest pop on that side of `cursor` at which it happens, and the entry that it happens to.
    pub fn find(&self, recording: &Recording, cursor: Cursor, way: Way) -> Option<(u32, EntryId)> {
        let (states, axes, moment) = (recording.states(), recording.axes(), recording.at(cursor));
        if let Self::Popped(state) = *self {
            let holders = (0..).zip(states).filter(|&(_, &each)| each == state);
            let pops = holders.filter_map(|(id, _)| Some((recording.pop_that_took(id)?, id)));
            return match way {
                Way::Back => pops.filter(|&(pop, _)| pop < cursor.pop).max(),
                Way::Forward => pops.filter(|&(pop, _)| pop > cursor.pop).min(),
            };
        }
        let earlier = cursor.pop.checked_sub(1).map_or(0, |before| recording.at(before).queued());
        let mut ids = if way == Way::Back { 0..earlier } else { moment.queued()..states.len() as u32 };
        let mut nearest = |test: &dyn Fn(EntryId) -> bool| match way {
            Way::Back => ids.rfind(|&id| test(id)),
            Way::Forward => ids.find(|&id| test(id)),
        };
        let state_of = |id: EntryId| states[id as usize];
        let id = match self {
            Self::Queued(state) | Self::Popped(state) => nearest(&|id| state_of(id) == *state),
            Self::Has(values) => {
                let tests: Vec<_> = values.iter().map(|&(axis, value)| (reader(axes, axis), value)).collect();
                nearest(&|id| tests.iter().all(|(read, value)| read(state_of(id)) == *value))
            }
            Self::NotZero(axis) => {
                let read = reader(axes, *axis);
                nearest(&|id| read(state_of(id)) != 0)
            }
            Self::Repeat => nearest(&|id| recording.is_repeat(id)),
        }?;
        // The starts of a program's next search come into sight with its first pop.
        let pop = recording.pop_that_queued(id);
        Some((pop + u32::from(recording.at(pop).queued() <= id), id))
    }
}

/// Reads one axis of a state. Millions may be read, so an array's are not taken apart whole.
fn reader(axes: &Axes, axis: usize) -> impl Fn(StateId) -> i64 {
    let (cells, len) = (if axes.is_set() { 0 } else { axes.id_count() }, axes.fields()[axis].len as u32);
    let stride = if axes.is_set() { 1 } else { axes.stride(axis) };
    move |state| if state < cells { (state / stride % len).into() } else { axes.coords(state).0[axis] }
}
