//! Which values of an item are its fields. That is all of them, unless the item carries the path that led to it.

use itertools::Itertools as _;

use super::event_list::Lengths;
use super::queue_events::QueueEvents;
use crate::program::events::{Events, MAX_FIELDS, Value};

/// A path is sought in this many pushes. It lies in the same place in all, so more would only take longer.
const SAMPLE: usize = 200;

/// An item's first `front` values and its last `back`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fields {
    front: usize,
    back: usize,
    /// How many of the `back` ones are the path's last state.
    path_end: usize,
    pub rest: Rest,
}

/// What an item has besides its fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rest {
    Nothing,
    Path,
    /// More values at its end, such as a set of keys. They are a part of its state.
    Tail,
}

/// The values of a popped item, and of one that was pushed for it.
type Step<'a> = (&'a [Value], &'a [Value]);

impl Fields {
    pub fn find(queue: &QueueEvents, events: &Events) -> Self {
        let Lengths { shortest, longest } = queue.pushes.lengths();
        let plain = Self { front: shortest, back: 0, path_end: 0, rest: Rest::Nothing };
        if shortest == longest {
            plain
        } else {
            Self::around_path(&steps(queue, shortest, events), shortest).unwrap_or(Self { rest: Rest::Tail, ..plain })
        }
    }

    /// A child's item is its parent's with one more state on the path. What stands before and after the path may
    /// change.
    ///
    /// `(cost, [a, b], turns)` gives the values `cost a b turns`. A child has one more, so a state is one value. The
    /// shortest item has three, so two are outside the path: one at the front and one at the back.
    fn around_path(steps: &[Step<'_>], shortest: usize) -> Option<Self> {
        let mut growths = steps.iter().map(|(parent, child)| child.len().saturating_sub(parent.len()));
        let growth = growths.all_equal_value().ok().filter(|&growth| growth > 0)?;
        // The path starts as one state, or else empty. Then the state is among the other values.
        let with_one_state = shortest.checked_sub(growth).and_then(|outside| split_outside(steps, outside));
        let Some((front, back)) = with_one_state else {
            let (front, back) = split_outside(steps, shortest)?;
            return Some(Self { front, back, path_end: 0, rest: Rest::Path });
        };

        // In `(city, path)`, the path's end only says the same again.
        let is_repeated = steps.iter().all(|(_, child)| repeats_path_end(child, front, back, growth));
        let path_end = if is_repeated { 0 } else { growth };
        Some(Self { front, back: back + path_end, path_end, rest: Rest::Path })
    }

    /// How many fields there are.
    pub fn len(self) -> usize {
        self.front + self.back
    }

    /// The names of the fields, from the `labels` of an item's values.
    pub fn names(self, labels: &[String]) -> Vec<String> {
        let mut names = self.of(labels).cloned().collect_vec();
        for (place, name) in names.iter_mut().skip(self.front).take(self.path_end).enumerate() {
            let path = name.split('[').next().unwrap_or_default();
            *name = if self.path_end == 1 { format!("{path}[-1]") } else { format!("{path}[-1][{place}]") };
        }
        names
    }

    /// The fields among an item's values, or among their labels.
    pub fn of<T>(self, item: &[T]) -> impl Iterator<Item = &T> {
        item.iter().take(self.front).chain(&item[item.len().saturating_sub(self.back)..])
    }
}

/// How many of the values `outside` the path stand before it and after it, so that each child has its parent's path.
fn split_outside(steps: &[Step<'_>], outside: usize) -> Option<(usize, usize)> {
    (0..=outside).map(|back| (outside - back, back)).find(|&(front, back)| {
        steps.iter().all(|(parent, child)| parent[front..parent.len() - back] == child[front..parent.len() - back])
    })
}

/// Whether the last `state_len` values of an item's path also stand among its first `front` or its last `back`.
fn repeats_path_end(item: &[Value], front: usize, back: usize, state_len: usize) -> bool {
    let (up_to_end, after) = item.split_at(item.len() - back);
    let end = &up_to_end[up_to_end.len() - state_len..];
    item[..front].windows(state_len).contains(end) || after.windows(state_len).contains(end)
}

/// The first steps whose items are whole. `shortest` is how many values the shortest item has.
fn steps<'a>(queue: &QueueEvents, shortest: usize, events: &'a Events) -> Vec<Step<'a>> {
    let step = |&push| {
        let pop = queue.pops[queue.pops.partition_point(|&pop| pop < push).checked_sub(1)?];
        Some((events.get(pop).values, events.get(push).values))
    };
    // The shortest items are the starts of later searches, and the longest have been cut.
    let is_whole =
        |(parent, child): &Step<'_>| parent.len() >= shortest && (shortest + 1..MAX_FIELDS).contains(&child.len());
    queue.pushes.iter().filter_map(step).filter(is_whole).take(SAMPLE).collect()
}
