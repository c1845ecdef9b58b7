//! The depth of each entry, and the field of the item that holds it.

use itertools::Itertools as _;

use super::replay::Replay;
use crate::program::events::Events;
use crate::search::{Discipline, EntryId};

#[derive(Default)]
pub(crate) struct Depths {
    pub of_entry: Vec<u32>,
    pub field: Option<usize>,
}

/// Whether nine in ten of `trials` hold. A program may treat a rare move in its own way.
fn mostly(trials: impl Iterator<Item = bool>) -> bool {
    let (held, all) = trials.take(2000).fold((0, 0), |(held, all), holds| (held + u32::from(holds), all + 1));
    all > 0 && 10 * held >= 9 * all
}

impl Depths {
    /// `is_subscript` tells the fields that place an item in visited. `written` gives what an entry's mark wrote there.
    pub fn find(
        replay: &Replay,
        events: &Events,
        is_subscript: impl Fn(usize) -> bool,
        written: impl Fn(EntryId) -> Option<i64>,
    ) -> Self {
        let fields = || (0..replay.width).filter(|&field| !is_subscript(field) && replay.width > 1);
        let number = |field: usize| move |entry| replay.item(entry)[field].number();
        let growth = |value: &dyn Fn(EntryId) -> Option<i64>, child| Some(value(child)? - value(replay.parent(child))?);
        let counts_moves = |&field: &usize| {
            [1, -1].iter().any(|&by| mostly(replay.children().map(|child| growth(&number(field), child) == Some(by))))
        };
        let is_cost = |value: &dyn Fn(EntryId) -> Option<i64>| {
            let in_order = replay
                .pops
                .windows(2)
                .map(|pair| value(pair[0].entry).zip(value(pair[1].entry)).is_some_and(|(a, b)| a <= b));
            mostly(replay.children().map(|child| growth(value, child).is_none_or(|growth| growth >= 0)))
                && replay.children().any(|child| growth(value, child).is_some_and(|growth| growth > 0))
                && mostly(in_order)
        };
        if !matches!(replay.discipline, Discipline::Heap | Discipline::Deque) {
            return Self { of_entry: in_tree(replay, |_| 1), field: fields().find(counts_moves) };
        }
        let field = fields().find(|&field| is_cost(&number(field)));
        let cost = |entry| field.map_or_else(|| written(entry), |field| number(field)(entry));
        // A start costs nothing. Where any other cost is missing, negative or too large, the pushes are counted instead.
        let depth = |entry| u32::try_from(cost(entry).or_else(|| replay.is_start(entry).then_some(0))?).ok();
        let costs = (field.is_some() || is_cost(&written)).then(|| replay.entries().map(depth).collect());
        let of_entry = costs
            .flatten()
            .unwrap_or_else(|| in_tree(replay, |child| u32::from(!replay.is_pushed_front(child, events))));
        Self { of_entry, field: field.or_else(|| fields().find(counts_moves)) }
    }
}

fn in_tree(replay: &Replay, step: impl Fn(EntryId) -> u32) -> Vec<u32> {
    let mut depths = vec![0; replay.pushes.len()];
    let children = replay.children().map(|child| (child, replay.parent(child), step(child)));
    for (entry, from, step) in children.merge(replay.replaced.iter().map(|(&new, &old)| (new, old, 0))) {
        depths[entry as usize] = depths[from as usize] + step;
    }
    depths
}
