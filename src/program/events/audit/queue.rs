//! Corrects a queue.

use std::collections::VecDeque;

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::look::{Items, Look};
use crate::program::events::value::Value;
use crate::program::events::{EventId, Events, Op, SiteId};

/// If more items than this are gone, it is quicker to empty the queue and to push the rest again.
const MAX_REMOVED: usize = 256;

/// What the events say that a queue holds.
#[derive(Default)]
pub(super) struct Account {
    /// The event that tells each waiting item, from the front to the back.
    waiting: VecDeque<EventId>,
    last_pop: Option<SiteId>,
}

impl Account {
    /// Adds the events that make it hold what is `real`. `push` is the operation that gives it an item.
    pub fn check(&mut self, real: &Items, push: Op, look: &mut Look<'_>) {
        let has_order = push != Op::PushHeap;
        self.replay(&look.recent, look.events);
        let (gone, new) = self.differences(real, look.events);
        if gone.is_empty() && new.is_empty() && (!has_order || self.is_in_order(real, look.events)) {
            return;
        }

        // An event means the first of several equal items, and another of them may be the one that is gone.
        let mut items = self.waiting.iter().map(|&push| look.events.get(push).values);
        let is_ambiguous = !gone.is_empty() && !items.all_unique();
        let are_in_same_places = self.waiting.len() == real.len() && (gone == new || !has_order);
        if are_in_same_places && look.knows_turn() {
            for (place, now) in gone.into_iter().zip(new) {
                self.change(place, &real[now], look);
            }
        } else {
            look.tell_any_doubt();
            self.exchange(&gone, &new, real, push, look);
        }
        if has_order && (is_ambiguous || !self.is_in_order(real, look.events)) {
            self.reorder(real, look);
        }
    }

    /// Removes the waiting items at the places `gone`, and pushes those of `real` at the places `new`.
    fn exchange(&mut self, gone: &[usize], new: &[usize], real: &Items, push: Op, look: &mut Look<'_>) {
        let mut new = new.to_vec();
        if gone.len() > MAX_REMOVED {
            look.found(Op::Reset, self.last_pop, &[]);
            self.waiting.clear();
            new = (0..real.len()).collect();
        } else {
            let items = gone.iter().map(|&place| look.events.get(self.waiting[place]).values.to_vec()).collect_vec();
            for item in items {
                self.take_first(&item, look.events);
                look.found(Op::Remove, self.last_pop, &item);
            }
        }
        for place in new {
            self.waiting.push_back(look.found(push, self.last_pop, &real[place]));
        }
    }

    /// Puts the items in the `real` order, by moving each to the back in turn.
    fn reorder(&mut self, real: &Items, look: &mut Look<'_>) {
        for item in real {
            let moved = self.take_first(item, look.events);
            self.waiting.extend(moved);
            look.found(Op::MoveBack, self.last_pop, item);
        }
    }

    /// Brings the waiting items up to date with the `recent` events.
    fn replay(&mut self, recent: &[EventId], events: &Events) {
        // Searching a heap at each pop would take long, so such pops are only counted at first.
        let mut taken_within = FxHashMap::<&[Value], u32>::default();
        for event in recent.iter().map(|&id| events.get(id)) {
            let is_popped = |push: &mut EventId| events.get(*push).values == event.values;
            match event.op {
                Op::PushFront => self.waiting.push_front(event.id),
                Op::PushBack | Op::PushHeap => self.waiting.push_back(event.id),
                Op::Reset => {
                    self.waiting.clear();
                    taken_within.clear();
                }
                op if op.is_pop() => {
                    self.last_pop = Some(event.site);
                    let at_end = match op {
                        Op::PopBack => self.waiting.pop_back_if(is_popped),
                        _ => self.waiting.pop_front_if(is_popped),
                    };
                    if at_end.is_none() {
                        *taken_within.entry(event.values).or_default() += 1;
                    }
                }
                _ => {}
            }
        }
        if !taken_within.is_empty() {
            self.waiting.retain(|&push| !take_one(&mut taken_within, events.get(push).values));
        }
    }

    /// The places of the waiting items that `real` lacks, and the places of its items that do not wait.
    fn differences(&self, real: &Items, events: &Events) -> (Vec<usize>, Vec<usize>) {
        let own = |place: usize| events.get(self.waiting[place]).values;
        let differs = |&place: &usize| self.waiting.len() != real.len() || own(place) != real[place];
        let mut gone = (0..self.waiting.len()).filter(differs).collect_vec();
        let mut new = (0..real.len()).filter(differs).collect_vec();
        let mut in_own = count(gone.iter().map(|&place| own(place)));
        let mut in_real = count(new.iter().map(|&place| real[place].as_slice()));
        gone.retain(|&place| !take_one(&mut in_real, own(place)));
        new.retain(|&place| !take_one(&mut in_own, &real[place]));
        (gone, new)
    }

    /// Tells that the item at `place` has become `item`.
    fn change(&mut self, place: usize, item: &[Value], look: &mut Look<'_>) {
        let push = self.waiting[place];
        let old = look.events.get(push).values.to_vec();
        // A program may push an item and then fill it in.
        if push >= look.since && old.len() == item.len() {
            look.events.values_mut(push).copy_from_slice(item);
            return;
        }
        look.found(Op::ChangeFrom, self.last_pop, &old);
        self.waiting[place] = look.found(Op::ChangeTo, self.last_pop, item);
    }

    fn is_in_order(&self, real: &Items, events: &Events) -> bool {
        self.waiting.iter().map(|&push| events.get(push).values).eq(real)
    }

    fn take_first(&mut self, item: &[Value], events: &Events) -> Option<EventId> {
        self.waiting.remove(self.waiting.iter().position(|&push| events.get(push).values == item)?)
    }
}

fn count<'a>(items: impl Iterator<Item = &'a [Value]>) -> FxHashMap<&'a [Value], u32> {
    let mut counts = FxHashMap::default();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// Lowers the count of `item`, and returns whether there was one to take.
fn take_one(counts: &mut FxHashMap<&[Value], u32>, item: &[Value]) -> bool {
    match counts.get_mut(item) {
        Some(count) if *count > 0 => {
            *count -= 1;
            true
        }
        _ => false,
    }
}
