//! Things that a program was seen to do, and that often go with a wrong or a slow answer. They are not verdicts.

use std::collections::BTreeMap;
use std::hash::BuildHasher as _;
use std::mem::discriminant;

use itertools::Itertools as _;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::conditions::steers_pushes;
use crate::program::events::{EventId, Events, MAX_FIELDS, Op, Run};
use crate::program::infer::inference::Inference;
use crate::program::infer::python_loop::lines_of_loop;
use crate::program::infer::queue::{MatchedPop, Push};
use crate::program::infer::visited::Subscript;
use crate::program::infer::visited::candidates::VisitedCandidate;
use crate::search::{Discipline, EntryId};

/// From this many items on, moving them all at each pop is slow.
const LONG_LIST: u32 = 10_000;

/// The evidence alone. `study::Mistake` says which mistake each points to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    /// An entry is popped while a shallower one waits.
    DeeperFirst { depth: u32, waiting_depth: u32 },
    /// The rows of visited are one and the same list.
    RowsAreOne,
    /// The read, such as `board[-1][2]`.
    NegativeRead(String),
    /// A state is queued again while it waits, in a program that marks at the pop.
    RequeuedBeforePop(EntryId),
    /// A start that was never marked is queued again.
    StartRequeued(EntryId),
    /// Any other state is queued again.
    Requeued(EntryId),
    /// The field of this name changes and steers the search, but visited does not use it.
    FieldIsNoSubscript(String),
    /// One pop moves this many items of a list.
    LongShift(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Observation {
    pub seen: Seen,
    pub line: u32,
    /// On its queue's timeline, from 1.
    pub pop: u32,
}

struct Observer<'a> {
    inference: &'a Inference,
    events: &'a Events,
    source: &'a str,
}

/// The first of each kind, in the order of their pops. `has_real_queue` tells that the program pops some other
/// container from the right end, so that a stack beside it is meant as one.
pub(crate) fn observe(inference: &Inference, run: &Run, has_real_queue: bool, is_exact: bool) -> Vec<Observation> {
    let observer = Observer { inference, events: &run.events, source: &run.source };
    // Shared rows are seen in the array itself, and not concluded from the events.
    if !is_exact {
        return Vec::from_iter(observer.shared_rows());
    }
    let wrong_end = observer.wrong_end();
    if wrong_end.is_some() && has_real_queue {
        return Vec::new();
    }
    let others = [observer.shared_rows(), observer.negative_index(), observer.missing_axis(), observer.slow_list()];
    let all = wrong_end.into_iter().chain(observer.repeats()).chain(others.into_iter().flatten());
    all.filter(|each| each.line > 0).sorted_by_key(|each| each.pop).collect()
}

impl Observer<'_> {
    fn at(&self, seen: Seen, event: EventId, pop: u32) -> Observation {
        Observation { seen, line: self.events.site_of(event).line, pop: pop.max(1) }
    }

    fn wrong_end(&self) -> Option<Observation> {
        let (replay, depths) = (&self.inference.replay, &self.inference.depths.of_entry);
        // Pushes at the front alone may be a 0-1 search in which no move has cost anything yet, and then no depth grows.
        let is_stack = replay.discipline == Discipline::Stack
            || replay.discipline == Discipline::Deque
                && replay.children().all(|child| replay.is_pushed_front(child, self.events));
        (0..replay.spans.len()).filter(|_| is_stack).find_map(|search| {
            let mut waiting = BTreeMap::<u32, u32>::new();
            replay.pops_of(search).find_map(|index| {
                for entry in replay.pushed_after(index).filter(|entry| replay.entries_of(search).contains(entry)) {
                    *waiting.entry(depths[entry as usize]).or_default() += 1;
                }
                let MatchedPop { event, entry } = replay.pops[index as usize];
                let depth = depths[entry as usize];
                waiting.entry(depth).and_modify(|count| *count = count.saturating_sub(1));
                waiting.retain(|_, count| *count > 0);
                let waiting_depth = *waiting.keys().next().filter(|&&least| least < depth)?;
                Some(self.at(Seen::DeeperFirst { depth, waiting_depth }, event, index + 1))
            })
        })
    }

    fn shared_rows(&self) -> Option<Observation> {
        let arrays = self.inference.writes.arrays.iter().enumerate();
        let (search, array) = arrays
            .filter_map(|(search, array)| Some((search, array.as_ref()?)))
            .find(|(_, array)| array.has_shared_rows)?;
        let write = self.events.between(array.before..self.events.len()).find(|event| event.object == array.object)?;
        let first_write = self.at(Seen::RowsAreOne, write.id, self.inference.replay.spans[search].pops_before + 1);
        // The line to mend is the one that makes the array.
        let name = &self.inference.visited.as_ref()?.name;
        let makes_it =
            |text: &str| text.split_once('=').is_some_and(|(target, _)| target.trim().rsplit('.').next() == Some(name));
        let made = (1_u32..)
            .zip(self.source.lines())
            .filter(|(_, text)| makes_it(text) && text.contains('*'))
            .map(|each| each.0);
        let line = made.min_by_key(|line| line.abs_diff(first_write.line)).unwrap_or(first_write.line);
        Some(Observation { line, ..first_write })
    }

    fn negative_index(&self) -> Option<Observation> {
        let (replay, events) = (&self.inference.replay, self.events);
        let is_visited = |name: &str| self.inference.visited.as_ref().is_some_and(|visited| visited.name == name);
        if events.sites.iter().all(|site| site.op != Op::Negative) {
            return None;
        }
        let (body, mut latest_pop) = (lines_of_loop(self.source, self.inference.line), 0);
        events.between(replay.pops[0].event..events.len()).find_map(|read| {
            if read.op.is_pop() {
                latest_pop = read.id;
            }
            let site = Some(&events.sites[read.site]).filter(|site| site.op == Op::Negative)?;
            let pop = replay.pops.binary_search_by_key(&latest_pop, |pop| pop.event).ok()?;
            let entry = replay.pops[pop].entry;
            // A read after a search's last pop may be outside the loop, as where the answer is printed.
            let is_in_loop = pop as u32 + 1 < replay.pops_of(replay.search_of(entry)).end || body.contains(&site.line);
            // A move leads one step or a jump past the edge, so the popped item is near that edge.
            let is_near_edge = replay.item(entry).iter().any(|value| value.number().is_some_and(|number| number < 3));
            (is_in_loop && (is_visited(&site.name) || read.values.len() > 1 && is_near_edge)).then(|| {
                let subscripts = read.values.iter().map(|&value| format!("[{}]", events.spelled(value))).join("");
                self.at(Seen::NegativeRead(site.name.clone() + &subscripts), read.id, pop as u32 + 1)
            })
        })
    }

    /// With costs, a state is queued again whenever a cheaper way is found.
    fn repeats(&self) -> Vec<Observation> {
        let (inference, replay) = (self.inference, &self.inference.replay);
        // Items that have been cut may differ in what is lost, and items that change were not equal when they were pushed.
        let can_be_compared = replay.width < MAX_FIELDS && replay.replaced.is_empty();
        if matches!(replay.discipline, Discipline::Heap | Discipline::Deque) || !can_be_compared {
            return Vec::new();
        }
        // The same item is another state if it marks another cell, or if visited has been cleared since.
        let has_own_subscript = inference.keyed().is_some_and(|visited| visited.formula.contains(&Subscript::Unknown));
        let mut cells = inference.states(self.events).take_while(|_| has_own_subscript).fuse();
        let identity = |(entry, item)| FxBuildHasher.hash_one((item, cells.next(), inference.resets_before(entry)));
        // Hashing them all first lets the processor wait for several places in the set at once.
        let mut items = (0..).zip(inference.items(self.events)).map(identity).collect_vec().into_iter();
        let is_unmarked = |start: EntryId| {
            inference.visited.is_some()
                && inference.other_half.is_none()
                && !inference.marks_on_pop()
                && inference.mark_of(start).is_none()
        };
        let mut found = Vec::<Observation>::new();
        for (search, span) in replay.spans.iter().enumerate() {
            let (mut unmarked_starts, mut queued) = (FxHashSet::default(), FxHashSet::default());
            queued.reserve(replay.entries_of(search).len());
            // Where each level has a visited of its own, the start is of the level before the first.
            let last_entry = replay.entries_of(search).end - 1;
            let is_by_level = inference.resets_before(span.starts.start) != inference.resets_before(last_entry);
            for (entry, item) in replay.entries_of(search).zip(&mut items) {
                if span.starts.contains(&entry) && is_unmarked(entry) {
                    if is_by_level {
                        continue;
                    }
                    unmarked_starts.insert(item);
                }
                if queued.insert(item) || span.starts.contains(&entry) {
                    continue;
                }
                let Push { event: push, pops_before: pop } = replay.pushes[entry as usize];
                let first_mark = || replay.entries_of(search).find_map(|entry| inference.mark_of(entry));
                let (seen, event) = match () {
                    () if found.len() == 3 => return found,
                    () if unmarked_starts.remove(&item) => {
                        (Seen::StartRequeued(entry), replay.pushes[span.starts.start as usize].event)
                    }
                    () if inference.marks_on_pop()
                        && found.iter().any(|each| matches!(each.seen, Seen::RequeuedBeforePop(_))) =>
                    {
                        continue;
                    }
                    () if inference.marks_on_pop() => (
                        Seen::RequeuedBeforePop(entry),
                        inference.mark_of(replay.parent(entry)).or_else(first_mark).unwrap_or(push),
                    ),
                    () => (Seen::Requeued(entry), push),
                };
                if found.iter().all(|each| discriminant(&each.seen) != discriminant(&seen)) {
                    found.push(self.at(seen, event, pop));
                }
            }
        }
        found
    }

    /// A field that changes from parent to child and decides which moves are made, yet has no say in what counts as seen.
    fn missing_axis(&self) -> Option<Observation> {
        let (inference, replay) = (self.inference, &self.inference.replay);
        // On a graph, or in a search with costs, what an item carries is nearly always a cost.
        let is_plain_grid_search = |visited: &&VisitedCandidate| {
            visited.formula.iter().filter(|subscript| subscript.field().is_some()).count() >= 2
                && inference.other_half.is_none()
                && replay.discipline == Discipline::Queue
        };
        let visited = inference.visited.as_ref().filter(is_plain_grid_search)?;
        let push_lines = replay.children().take(1000).map(|child| replay.push_site(child, self.events).line);
        let push_lines = push_lines.unique().collect_vec();
        let is_tested = |field: usize| {
            inference
                .field_names
                .get(field)
                .is_some_and(|name| steers_pushes(name, self.source, inference.line, &push_lines))
        };
        let tells_parent = |field: usize| {
            let repeats = |other| {
                replay.children().all(|child| replay.item(child)[field] == replay.item(replay.parent(child))[other])
            };
            (0..replay.width).any(|other| visited.uses(other) && repeats(other))
        };
        // Where visited keeps a field as its value, that is a cost, and a state is queued again when it is cheaper.
        let is_kept = |field: usize| {
            let kept = |child| self.events.get(inference.mark_of(child)?).written()?.number();
            let size = |child| replay.item(child)[field].number().map(i64::abs);
            replay.children().all(|child| kept(child).is_none_or(|kept| Some(kept.abs()) == size(child)))
                && replay.children().any(|child| kept(child).is_some())
        };
        let others = inference.state_fields().into_iter().filter(|&field| !visited.uses(field)).collect_vec();
        // More than a few are data that the item carries along.
        if others.len() > 5 || !inference.writes.holds_flags && others.iter().any(|&field| is_kept(field)) {
            return None;
        }
        let unused = others.into_iter().filter(|&field| !tells_parent(field) && is_tested(field)).collect_vec();
        replay.children().filter(|_| !unused.is_empty()).find_map(|child| {
            let (item, parent) = (replay.item(child), replay.item(replay.parent(child)));
            let field =
                *unused.iter().find(|&&field| item[field] != parent[field] && item[field].number().is_some())?;
            let name = inference.field_names[field].clone();
            let Push { event: push, pops_before: pop } = replay.pushes[child as usize];
            Some(self.at(Seen::FieldIsNoSubscript(name), inference.mark_of(child).unwrap_or(push), pop))
        })
    }

    fn slow_list(&self) -> Option<Observation> {
        let replay = &self.inference.replay;
        let pops = (0..replay.spans.len()).flat_map(|search| replay.pops_of(search).map(move |index| (search, index)));
        pops.filter(|&(_, index)| self.events.site_of(replay.pops[index as usize].event).op == Op::PopShift).find_map(
            |(search, index)| {
                let span = &replay.spans[search];
                let length =
                    (replay.pushed_after(index).end - span.starts.start).saturating_sub(index - span.pops_before);
                (length >= LONG_LIST)
                    .then(|| self.at(Seen::LongShift(length), replay.pops[index as usize].event, index + 1))
            },
        )
    }
}
