//! The depth of each entry, and the field of the item that holds it.

use itertools::Itertools as _;

use super::replay::Replay;
use crate::program::events::Events;
use crate::search::{Discipline, EntryId};

/// A rule is tried this many times. More would be slower, and hardly surer.
const MAX_TRIALS: usize = 2000;
/// A rule holds if this share of its trials do. It is not all, since a program may treat a rare move in its own way.
const MIN_HELD_PERCENT: u32 = 90;

/// How deep each entry of a queue is.
#[derive(Default)]
pub(crate) struct Depths {
    pub of_entry: Vec<u32>,
    /// The field of the item that holds a cost or counts the moves, if there is one.
    pub field: Option<usize>,
    /// Whether they are the costs that the program has worked out.
    pub are_costs: bool,
}

impl Depths {
    /// `is_subscript` tells the fields that place an item in visited. `written` gives what an entry's mark wrote there.
    pub fn find(
        replay: &Replay,
        events: &Events,
        is_subscript: impl Fn(usize) -> bool,
        written: impl Fn(EntryId) -> Option<i64>,
    ) -> Self {
        // An item's only field is its state.
        let fields = || (0..replay.width).filter(|&field| !is_subscript(field) && replay.width > 1);
        let in_field = |field: usize| move |entry| replay.item(entry)[field].number();
        let move_count = || fields().find(|&field| counts_moves(replay, in_field(field)));
        if !matches!(replay.discipline, Discipline::Heap | Discipline::Deque) {
            return Self { of_entry: in_tree(replay, |_| 1), field: move_count(), are_costs: false };
        }

        let cost_field = fields().find(|&field| is_cost(replay, in_field(field)));
        let costs = match cost_field {
            Some(field) => all_costs(replay, in_field(field)),
            None if is_cost(replay, &written) => all_costs(replay, &written),
            None => None,
        };
        // Without costs the pushes are counted, and one at the front is free.
        let step = |child| u32::from(!replay.is_pushed_front(child, events));
        Self {
            are_costs: costs.is_some(),
            of_entry: costs.unwrap_or_else(|| in_tree(replay, step)),
            field: cost_field.or_else(move_count),
        }
    }
}

/// Whether there are `trials`, and nearly all of them hold.
fn mostly(trials: impl Iterator<Item = bool>) -> bool {
    let mut all = 0;
    let mut held = 0;
    for holds in trials.take(MAX_TRIALS) {
        all += 1;
        if holds {
            held += 1;
        }
    }
    all > 0 && 100 * held >= MIN_HELD_PERCENT * all
}

/// How much greater `value` is for each child than for its parent, where both have one.
fn growths(replay: &Replay, value: impl Fn(EntryId) -> Option<i64>) -> impl Iterator<Item = Option<i64>> {
    replay.children().map(move |child| Some(value(child)? - value(replay.parent(child))?))
}

/// Whether `value` goes up by one with each move, or down by one.
fn counts_moves(replay: &Replay, value: impl Fn(EntryId) -> Option<i64>) -> bool {
    [1, -1].into_iter().any(|step| mostly(growths(replay, &value).map(|growth| growth == Some(step))))
}

/// Whether `value` grows along the moves, and entries are popped in its order.
fn is_cost(replay: &Replay, value: impl Fn(EntryId) -> Option<i64>) -> bool {
    let popped = replay.pops.iter().map(|pop| value(pop.entry));
    let in_order = popped.tuple_windows().map(|(one, next)| one.zip(next).is_some_and(|(one, next)| one <= next));
    mostly(growths(replay, &value).map(|growth| growth.is_none_or(|growth| growth >= 0)))
        && growths(replay, &value).flatten().any(|growth| growth > 0)
        && mostly(in_order)
}

/// The cost of each entry, with 0 for a start that has none. `None` if any other is missing, negative or too large.
fn all_costs(replay: &Replay, cost: impl Fn(EntryId) -> Option<i64>) -> Option<Vec<u32>> {
    let depth = |entry| match cost(entry) {
        Some(cost) => u32::try_from(cost).ok(),
        None => replay.is_start(entry).then_some(0),
    };
    replay.entries().map(depth).collect()
}

/// Per entry: the sum of `step` over the pushes back to a start.
fn in_tree(replay: &Replay, step: impl Fn(EntryId) -> u32) -> Vec<u32> {
    let mut depths = vec![0; replay.pushes.len()];
    let children = replay.children().map(|child| (child, replay.parent(child), step(child)));
    for (entry, from, step) in children.merge(replay.replaced.iter().map(|(&new, &old)| (new, old, 0))) {
        depths[entry as usize] = depths[from as usize] + step;
    }
    depths
}
