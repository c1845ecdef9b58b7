//! One queue, replayed: which entry each pop took, and where each search begins.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fields::{Fields, Rest};
use crate::program::events::{EventId, Events, Op, Site, Value};
use crate::program::infer::room::make_room;
use crate::search::{Discipline, Dropped, EntryId, Order, Span};

/// The lines that push are sought among this many children. A loop has few, and nearly always uses them all early on.
const CHILDREN_FOR_LINES: usize = 1000;

/// All the searches of one queue. Entries are numbered in the order of their pushes.
#[derive(Clone, Default)]
pub(crate) struct Replay {
    /// The fields of each entry's item, `width` to an entry.
    values: Vec<Value>,
    pub width: usize,
    /// One for each of the queues that hold a part of the item.
    pub fields: Vec<Fields>,
    /// One for each entry.
    pub pushes: Vec<Push>,
    pub pops: Vec<MatchedPop>,
    /// One for each search.
    pub spans: Vec<Span>,
    pub discipline: Discipline,
    /// Whether the program pops the back of its container.
    pub pops_back: bool,
    /// Every entry that no pop takes, in the order in which they go.
    pub dropped: Vec<Dropped>,
    /// The order of the waiting entries after each time that they have been moved.
    pub orders: Vec<Order>,
    /// For each entry that stands for an item which has changed while it waited: the entry that it had before.
    pub replaced: BTreeMap<EntryId, EntryId>,
    /// Whether an entry ever leaves while another stands before it.
    pub leaves_out_of_turn: bool,
    pub sentinels: Vec<SentinelCount>,
    /// At most one for each search.
    pub doubts: Vec<Lost>,
    /// How often a pop has shown that an entry's item is another than was pushed.
    pub corrected_items: usize,
}

/// An event that changes how many sentinels wait, and how many wait after it.
#[derive(Clone)]
pub(crate) struct SentinelCount {
    pub event: EventId,
    pub count: u32,
}

/// The replay has lost track of an entry, and may be wrong until the end of that search.
#[derive(Clone)]
pub(crate) struct Lost {
    pub since: EventId,
    /// How many searches had begun by then.
    pub searches: usize,
}

/// The push that made an entry.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub event: EventId,
    pub pops_before: u32,
}

/// A pop, and the entry that it took.
#[derive(Clone, Copy)]
pub(crate) struct MatchedPop {
    pub event: EventId,
    pub entry: EntryId,
}

impl Replay {
    /// An empty replay. `pop` is how the program pops.
    pub fn new(fields: Vec<Fields>, pop: Op) -> Self {
        let width = fields.iter().map(|part| part.len()).sum();
        Self { width, fields, pops_back: pop == Op::PopBack, ..Self::default() }
    }

    /// Makes room for this many `entries` in all, and their pops.
    pub fn make_room(&mut self, entries: usize) {
        make_room(&mut self.values, self.width * entries);
        make_room(&mut self.pushes, entries);
        make_room(&mut self.pops, entries);
    }

    pub fn add(&mut self, push: Push, item: &[Value]) {
        self.pushes.push(push);
        self.values.extend_from_slice(item);
    }

    pub fn set_item(&mut self, entry: EntryId, item: &[Value]) {
        if item.len() == self.width {
            self.values[entry as usize * self.width..][..self.width].copy_from_slice(item);
            self.corrected_items += 1;
        }
    }

    /// Takes back the starts of the last search, which has not popped yet. Returns the first of them.
    pub fn forget_starts(&mut self) -> EntryId {
        let Some(span) = self.spans.last_mut() else { return 0 };
        let first = span.starts.start;
        span.starts.end = first;
        self.pushes.truncate(first as usize);
        self.values.truncate(first as usize * self.width);
        let recent = self.dropped.partition_point(|dropped| dropped.pops_before < span.pops_before);
        self.dropped.extract_if(recent.., |dropped| dropped.entry >= first).for_each(drop);
        first
    }

    pub fn finished(mut self, events: &Events) -> Self {
        // Starts that were pushed and never popped are no search.
        if self.spans.last().is_some_and(|span| span.pops_before as usize == self.pops.len()) {
            self.forget_starts();
            self.spans.pop();
        }
        self.discipline = self.find_discipline(events);
        self
    }

    fn find_discipline(&self, events: &Events) -> Discipline {
        let pushes = |op| self.children().any(|entry| self.push_site(entry, events).op == op);
        let pops = |op| self.pops.iter().any(|pop| events.site_of(pop.event).op == op);
        if pops(Op::PopHeap) {
            return Discipline::Heap;
        }

        let pushes_front = pushes(Op::PushFront);
        let pushes_back = pushes(Op::PushBack);
        let pops_back = pops(Op::PopBack);
        // Pushing only at the front and popping the back is a plain queue that faces the other way.
        if pushes_front && (pushes_back || !pops_back) {
            Discipline::Deque
        } else if pushes_back && pops_back {
            Discipline::Stack
        } else {
            Discipline::Queue
        }
    }

    pub fn item(&self, entry: EntryId) -> &[Value] {
        &self.values[entry as usize * self.width..][..self.width]
    }

    /// The container that an entry was pushed to.
    pub fn container_of(&self, entry: EntryId, events: &Events) -> u32 {
        events.get(self.pushes[entry as usize].event).object
    }

    /// Whether items differ in length by values that are a part of their state.
    pub fn has_tails(&self) -> bool {
        matches!(self.fields[..], [fields] if fields.rest == Rest::Tail)
    }

    /// The values of an item after its fields, if they are a part of its state.
    pub fn tail<'a>(&self, entry: EntryId, events: &'a Events) -> &'a [Value] {
        if !self.has_tails() {
            return &[];
        }
        events.get(self.pushes[entry as usize].event).values.get(self.width..).unwrap_or_default()
    }

    /// The latest push or pop.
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

    /// The index of the search that makes `pop`, which counts from 1. Pop 0 belongs to the first.
    pub fn search_at(&self, pop: u32) -> usize {
        Span::index_at(&self.spans, pop)
    }

    /// How many pops came before `event`.
    pub fn pops_before(&self, event: EventId) -> u32 {
        self.pops.partition_point(|pop| pop.event < event) as u32
    }

    /// The pops of the search with this index, as indexes into `pops`.
    pub fn pops_of(&self, search: usize) -> Range<u32> {
        self.spans[search].pops_before
            ..self.spans.get(search + 1).map_or(self.pops.len() as u32, |next| next.pops_before)
    }

    /// The entries of the search with this index that are no starts.
    pub fn after_starts_of(&self, search: usize) -> Range<EntryId> {
        self.spans[search].starts.end..self.entries_of(search).end
    }

    /// The entries that a pop has pushed.
    pub fn children(&self) -> impl Iterator<Item = EntryId> + Clone {
        (0..self.spans.len()).flat_map(|search| self.children_of(search))
    }

    /// Those of the search with this index.
    pub fn children_of(&self, search: usize) -> impl Iterator<Item = EntryId> + Clone {
        self.after_starts_of(search).filter(|entry| !self.replaced.contains_key(entry))
    }

    /// The line that pushed each of the first children.
    pub fn lines_pushing_children(&self, events: &Events) -> impl Iterator<Item = u32> {
        self.children().take(CHILDREN_FOR_LINES).map(|child| self.push_site(child, events).line)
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

/// Whether `push` goes to another container than the `earlier` event used, or to one that was emptied in between.
pub(super) fn is_new_container(earlier: EventId, push: EventId, events: &Events) -> bool {
    let object = events.get(push).object;
    events.get(earlier).object != object
        || events.between(earlier..push).any(|event| event.op == Op::Reset && event.object == object)
}
