//! Replays one queue: which entry each pop took, and where each search begins.

use std::collections::VecDeque;
use std::collections::hash_map::Entry as Slot;
use std::ops::Range;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::events::{Event, EventId, Events, Op, Site, SiteId, Value};
use super::queues::{QueueEvents, hash};
use crate::search::{Discipline, EntryId, Span};

#[derive(Default)]
pub(super) struct Replay {
    /// The fields of each entry's item, `width` to an entry.
    values: Vec<Value>,
    pub width: usize,
    /// One for each entry.
    pub pushes: Vec<Push>,
    pub pops: Vec<MatchedPop>,
    pub spans: Vec<Span>,
    pub discipline: Discipline,
}

#[derive(Clone, Copy)]
pub(super) struct Push {
    pub event: EventId,
    pub pops_before: u32,
}

#[derive(Clone, Copy)]
pub(super) struct MatchedPop {
    pub event: EventId,
    pub entry: EntryId,
}

/// The entries that have been pushed and not popped.
#[derive(Default)]
struct Unpopped {
    in_line: VecDeque<EntryId>,
    /// By the hash of their item. How a heap orders its items is the program's own business.
    in_heap: FxHashMap<u64, Vec<EntryId>>,
}

impl Replay {
    pub fn new(queue: &QueueEvents, events: &Events) -> Self {
        // An item that carries its path grows, but the fields before that stay in place.
        let width_of =
            |part: &QueueEvents| part.pushes.iter().map(|&push| events.get(push).values.len()).min().unwrap_or(0);
        let widths: Vec<usize> = queue.parts().map(width_of).collect();
        let item = |event_of: &dyn Fn(&QueueEvents) -> EventId, values: &mut Vec<Value>| {
            for (part, &width) in queue.parts().zip(&widths) {
                values.extend(events.get(event_of(part)).values.iter().take(width));
            }
        };
        let (width, count) = (widths.iter().sum(), queue.pushes.len());
        let (values, pushes, pops) =
            (Vec::with_capacity(width * count), Vec::with_capacity(count), Vec::with_capacity(count));
        let mut replay = Self { values, width, pushes, pops, ..Self::default() };
        let (starts, mut waiting, mut popped) = (Starts::find(queue, events), Unpopped::default(), Vec::new());
        for (id, nth) in queue.pushes.iter().copied().zip(0..).merge(queue.pops.iter().copied().zip(0..)) {
            let event = events.get(id);
            if event.op.is_pop() {
                popped.clear();
                item(&|part| part.pops[nth], &mut popped);
                let entry = replay.take(&mut waiting, &popped, event.op);
                replay.pops.extend(entry.map(|entry| MatchedPop { event: id, entry }));
                continue;
            }
            let (entry, pops) = (replay.pushes.len() as EntryId, replay.pops.len() as u32);
            let is_starting = replay.spans.last().is_some_and(|span| span.pops_before == pops);
            if !is_starting && (entry == 0 || starts.begins_search(&event, &replay, events)) {
                if replay.pops.last().is_none_or(|pop| is_new_container(pop.event, id, events)) {
                    waiting = Unpopped::default();
                }
                replay.spans.push(Span { pops_before: pops, starts: entry..entry });
            }
            if let Some(span) = replay.spans.last_mut().filter(|span| span.pops_before == pops) {
                span.starts.end += 1;
            }
            item(&|part| part.pushes[nth], &mut replay.values);
            replay.pushes.push(Push { event: id, pops_before: pops });
            match event.op {
                Op::PushHeap => waiting.in_heap.entry(hash(replay.item(entry))).or_default().push(entry),
                Op::PushFront => waiting.in_line.push_front(entry),
                _ => waiting.in_line.push_back(entry),
            }
        }
        replay.drop_unpopped_search();
        replay.discipline = replay.find_discipline(events);
        replay
    }

    /// Removes the waiting entry that equals `item`, looking from the end that `op` pops. If none does, removes the
    /// entry at that end.
    fn take(&self, waiting: &mut Unpopped, item: &[Value], op: Op) -> Option<EntryId> {
        /// How far from that end to look, so that items that change as they wait cost little.
        const REACH: usize = 4096;
        if let Slot::Occupied(mut equals) = waiting.in_heap.entry(hash(item)) {
            return if equals.get().len() > 1 { equals.get_mut().pop() } else { equals.remove().pop() };
        }
        let line = &mut waiting.in_line;
        let last = line.len().checked_sub(1)?;
        let from_end = |steps: usize| if op == Op::PopBack { last - steps } else { steps };
        let found = (0..line.len().min(REACH)).map(from_end).find(|&index| self.item(line[index]) == item);
        line.remove(found.unwrap_or(from_end(0)))
    }

    /// Starts that were pushed and never popped are no search.
    fn drop_unpopped_search(&mut self) {
        if let Some(span) = self.spans.pop_if(|span| span.pops_before as usize == self.pops.len()) {
            self.pushes.truncate(span.starts.start as usize);
        }
    }

    fn find_discipline(&self, events: &Events) -> Discipline {
        let pushes = |op| self.children().any(|entry| self.push_site(entry, events).op == op);
        let pops = |op| self.pops.iter().any(|pop| events.site_of(pop.event).op == op);
        match (pushes(Op::PushFront), pushes(Op::PushBack), pops(Op::PopBack)) {
            _ if pops(Op::PopHeap) => Discipline::Heap,
            (true, true, _) | (true, false, false) => Discipline::Deque,
            (false, true, true) => Discipline::Stack,
            _ => Discipline::Queue,
        }
    }

    pub fn item(&self, entry: EntryId) -> &[Value] {
        &self.values[entry as usize * self.width..][..self.width]
    }

    pub fn last_event(&self) -> Option<EventId> {
        self.pops.last().map(|pop| pop.event).max(self.pushes.last().map(|push| push.event))
    }

    pub fn push_site<'a>(&self, entry: EntryId, events: &'a Events) -> &'a Site {
        events.site_of(self.pushes[entry as usize].event)
    }

    pub fn is_pushed_front(&self, entry: EntryId, events: &Events) -> bool {
        self.push_site(entry, events).op == Op::PushFront
    }

    pub fn entries(&self) -> Range<EntryId> {
        0..self.pushes.len() as EntryId
    }

    /// The entries of the search with this index, starts first.
    pub fn entries_of(&self, search: usize) -> Range<EntryId> {
        self.spans[search].starts.start..self.spans.get(search + 1).map_or(self.entries().end, |next| next.starts.start)
    }

    /// The index of the search that pushed `entry`.
    pub fn search_of(&self, entry: EntryId) -> usize {
        self.spans.partition_point(|span| span.starts.start <= entry) - 1
    }

    pub fn is_start(&self, entry: EntryId) -> bool {
        self.spans[self.search_of(entry)].starts.contains(&entry)
    }

    /// Indexes into `pops`.
    pub fn pops_of(&self, search: usize) -> Range<u32> {
        self.spans[search].pops_before
            ..self.spans.get(search + 1).map_or(self.pops.len() as u32, |next| next.pops_before)
    }

    /// The entries that are not starts.
    pub fn children(&self) -> impl Iterator<Item = EntryId> + Clone {
        (0..self.spans.len()).flat_map(|search| self.spans[search].starts.end..self.entries_of(search).end)
    }

    /// The entry whose pop queued one of the [`Self::children`].
    pub fn parent(&self, child: EntryId) -> EntryId {
        self.pops[self.pushes[child as usize].pops_before as usize - 1].entry
    }

    /// The entries that were pushed after this many pops and before the next.
    pub fn pushed_after(&self, pops: u32) -> Range<EntryId> {
        let first_after = |pops| self.pushes.partition_point(|push| push.pops_before < pops) as EntryId;
        first_after(pops)..first_after(pops + 1)
    }
}

/// The sites that push starts: those that push before the first pop.
struct Starts {
    sites: FxHashSet<SiteId>,
    /// Whether they push the children too, as a helper such as `visit(state)` does.
    push_children: bool,
}

impl Starts {
    fn find(queue: &QueueEvents, events: &Events) -> Self {
        let (before, after) = queue.pushes.split_at(queue.pushes.partition_point(|&push| push < queue.pops[0]));
        let sites: FxHashSet<SiteId> = before.iter().map(|&push| events.get(push).site).collect();
        // A push while an older item still waits comes from inside the loop.
        let is_amid_search = |(nth, &push): (usize, &EventId)| {
            let pops = queue.pops.partition_point(|&pop| pop < push);
            let is_first_since_pop = nth == 0 || queue.pushes[nth - 1] < queue.pops[pops - 1];
            nth > pops && is_first_since_pop && !is_new_container(queue.pops[pops - 1], push, events)
        };
        let push_children = after.iter().all(|&push| sites.contains(&events.get(push).site))
            && queue.pushes.iter().enumerate().skip(before.len()).any(is_amid_search);
        Self { sites, push_children }
    }

    /// `replay` has what came before `push`.
    fn begins_search(&self, push: &Event<'_>, replay: &Replay, events: &Events) -> bool {
        let is_in_new_container = || replay.last_event().is_none_or(|last| is_new_container(last, push.id, events));
        self.sites.contains(&push.site) && (!self.push_children || is_in_new_container())
    }
}

/// Whether `push` goes to another container than the `earlier` event used, or to one that was emptied in between.
pub(super) fn is_new_container(earlier: EventId, push: EventId, events: &Events) -> bool {
    let object = events.get(push).object;
    events.get(earlier).object != object
        || events.between(earlier..push).any(|event| event.op == Op::Reset && event.object == object)
}
