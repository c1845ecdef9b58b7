//! Goes through the events of one queue, and builds its [`Replay`].

use std::sync::Arc;

use itertools::Itertools as _;

use super::fields::{Fields, Rest};
use super::queue_events::QueueEvents;
use super::replay::{Lost, MatchedPop, Push, Replay, SentinelCount, is_new_container};
use super::starts::Starts;
use super::waiting::Waiting;
use crate::program::events::{Event, EventId, Events, MAX_FIELDS, Op, Value, hash};
use crate::search::{Dropped, EntryId, Order, Span};

/// A replay under way. It matches each pop to its push, and finds where each search begins.
#[derive(Clone)]
pub(crate) struct Replayer {
    queue: Arc<QueueEvents>,
    plan: Plan,
    /// The containers whose items have been dropped because no later pop of theirs was known.
    given_up: Vec<u32>,
    next_event: EventId,
    replay: Replay,
    waiting: Waiting,
    /// The item of the event at hand.
    item: Vec<Value>,
    /// Whether entries have moved since the last pop.
    has_moved: bool,
    /// Whether a look has found entries gone or new since then.
    has_changed: bool,
    /// How many sentinels wait.
    sentinels: u32,
    /// The highest container that has been pushed to. They are numbered as they turn up, so a higher one is new.
    newest_container: u32,
}

/// What is decided about a queue before it is replayed.
#[derive(Clone, PartialEq, Eq)]
struct Plan {
    /// For each of the queues that hold a part of the item.
    fields: Vec<Fields>,
    starts: Starts,
    /// A run saved without looks has only the start of a long item, and the state is at the end of a path.
    may_lack_path_ends: bool,
}

impl Plan {
    fn find(queue: &QueueEvents, events: &Events) -> Self {
        let fields = queue.parts().map(|part| Fields::find(part, events)).collect_vec();
        let may_lack_path_ends = fields[0].rest == Rest::Path && !events.are_checked();
        Self { fields, starts: Starts::find(queue, events), may_lack_path_ends }
    }
}

/// The ids from `first` on, each with its index.
fn numbered_from(first: EventId, ids: &[EventId]) -> impl Iterator<Item = (EventId, usize)> {
    let start = ids.partition_point(|&id| id < first);
    ids[start..].iter().copied().zip(start..)
}

impl Replayer {
    /// A replay that has taken in no event of `queue` yet.
    pub fn new(queue: QueueEvents, events: &Events) -> Self {
        let plan = Plan::find(&queue, events);
        let first_pop = events.site_of(queue.pops[0]).op;
        let replay = Replay::new(plan.fields.clone(), first_pop);
        Self {
            queue: Arc::new(queue),
            plan,
            given_up: Vec::new(),
            next_event: 0,
            replay,
            waiting: Waiting::new(first_pop),
            item: Vec::new(),
            has_moved: false,
            has_changed: false,
            sentinels: 0,
            newest_container: 0,
        }
    }

    pub fn queue(&self) -> &QueueEvents {
        &self.queue
    }

    /// The replay so far. Its discipline is not known yet, and its last search may have no pop.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    #[cfg(test)]
    pub fn next_event(&self) -> EventId {
        self.next_event
    }

    /// Whether a replay of `grown` would begin just as this one has.
    pub fn can_go_on_with(&self, grown: &QueueEvents, events: &Events) -> bool {
        let stays_given_up = |&container: &u32| grown.pops.last_on(container) == self.queue.pops.last_on(container);
        grown.goes_on_from(&self.queue, self.next_event)
            && self.given_up.iter().all(stays_given_up)
            && Plan::find(grown, events) == self.plan
    }

    /// `grown` must pass [`Self::can_go_on_with`].
    pub fn go_on_with(&mut self, grown: QueueEvents) {
        self.queue = Arc::new(grown);
    }

    /// Replays up to the queue's last pop. What a push after that means depends on whether another pop follows.
    pub fn advance(&mut self, events: &Events) {
        let last_pop = self.queue.pops[self.queue.pops.len() - 1];
        self.replay_up_to(last_pop, events);
    }

    /// Replays the rest, as if no more events were to come.
    pub fn finish(mut self, events: &Events) -> (Arc<QueueEvents>, Replay) {
        self.replay_up_to(EventId::MAX, events);

        // The queue may be made anew above its loop, for a search that never begins.
        let queue = Arc::clone(&self.queue);
        let loop_line = events.site_of(queue.pops[0]).line;
        let is_set_up = |id: EventId| events.site_of(id).op == Op::Reset && events.site_of(id).line < loop_line;
        for other in queue.others_from(self.next_event).take_while(|&id| !is_set_up(id)) {
            self.change(events.get(other), events);
        }
        self.note_order();
        self.drop_all(u32::MAX, events, |_, _| true);
        (queue, self.replay.finished(events))
    }

    /// Replays the new pushes and pops up to the event `last`, and all that happens between them.
    fn replay_up_to(&mut self, last: EventId, events: &Events) {
        let queue = Arc::clone(&self.queue);
        self.replay.make_room(queue.pushes.len());
        let pushes = numbered_from(self.next_event, &queue.pushes);
        let pops = numbered_from(self.next_event, &queue.pops);
        let mut others = queue.others_from(self.next_event).peekable();
        for (id, nth) in pushes.merge(pops).take_while(|&(id, _)| id <= last) {
            while let Some(other) = others.next_if(|&other| other < id) {
                self.change(events.get(other), events);
            }
            let event = events.get(id);
            if event.op.is_pop() {
                self.pop(event, nth, events);
            } else {
                self.push(event, nth, events);
            }
            self.next_event = id + 1;
        }
    }

    fn pops(&self) -> u32 {
        self.replay.pops.len() as u32
    }

    fn latest_pop<'a>(&self, events: &'a Events) -> Option<Event<'a>> {
        self.replay.pops.last().map(|latest| events.get(latest.event))
    }

    /// The first event after the latest pop, or `event` itself if there has been none.
    fn turn_start(&self, event: &Event<'_>) -> EventId {
        self.replay.pops.last().map_or(event.id, |latest| latest.event + 1)
    }

    /// Whether the starts of a search are being pushed.
    fn is_starting(&self) -> bool {
        self.replay.spans.last().is_some_and(|span| span.pops_before == self.pops())
    }

    /// Makes an event's item the one at hand. Queues in step each hold a part of it, in the event that `event_in`
    /// gives.
    fn read_item(&mut self, events: &Events, event_in: impl Fn(&QueueEvents) -> EventId) {
        self.item.clear();
        for (part, fields) in self.queue.parts().zip(&self.replay.fields) {
            self.item.extend(fields.of(events.get(event_in(part)).values));
        }
    }

    fn push(&mut self, event: Event<'_>, nth: usize, events: &Events) {
        if self.is_starting() {
            self.forget_unused_starts(&event, events);
        } else if self.replay.spans.is_empty()
            || self.plan.starts.begin_search(&event, &self.queue, &self.replay, events)
        {
            self.begin_search(&event, events);
        } else if event.object > self.newest_container {
            self.drop_replaced_container(&event, events);
        }
        self.newest_container = self.newest_container.max(event.object);
        let entry = self.replay.pushes.len() as EntryId;
        let pops = self.pops();
        if let Some(span) = self.replay.spans.last_mut().filter(|span| span.pops_before == pops) {
            span.starts.end += 1;
        }
        if self.plan.may_lack_path_ends && event.values.len() == MAX_FIELDS {
            self.doubt_from(event.id);
        }
        self.has_changed |= events.sites[event.site].is_found();
        self.read_item(events, |part| part.pushes[nth]);
        self.replay.add(Push { event: event.id, pops_before: pops }, &self.item);
        self.waiting.push(event.op, entry, || hash(&self.item));
    }

    /// A function may push its start and return before it pops. The next start then goes to a new container.
    fn forget_unused_starts(&mut self, push: &Event<'_>, events: &Events) {
        let Some(last) = self.replay.pushes.last().map(|last| events.get(last.event)) else { return };
        let is_given_up = last.object == push.object || !self.is_popped_after(last.object, push.id);
        if is_given_up && is_new_container(last.id, push.id, events) {
            let first = self.replay.forget_starts();
            self.waiting.take_all(|entry| entry >= first);
            if last.object != push.object {
                self.given_up.push(last.object);
            }
        }
    }

    fn begin_search(&mut self, push: &Event<'_>, events: &Events) {
        let pops = self.pops();
        if self.replay.pops.last().is_some_and(|pop| is_new_container(pop.event, push.id, events)) {
            self.drop_all(pops, events, |_, _| true);
            self.count_sentinels(push.id, 0);
        }
        // What the last search has left behind stays in sight until the next one pops.
        for dropped in self.replay.dropped.iter_mut().rev().take_while(|dropped| dropped.pops_before == pops) {
            dropped.gone_at = pops + 1;
        }
        let entry = self.replay.pushes.len() as EntryId;
        self.replay.spans.push(Span { pops_before: pops, starts: entry..entry });
    }

    fn pop(&mut self, event: Event<'_>, nth: usize, events: &Events) {
        self.note_order();
        self.read_item(events, |part| part.pops[nth]);
        self.drop_rewound(&event, events);
        let Some(entry) = self.take(&event, events).or_else(|| self.take_changed(&event)) else { return };
        self.drop_abandoned(&event, entry, events);
        self.replay.pops.push(MatchedPop { event: event.id, entry });
    }

    /// Removes the entry that equals the item at hand.
    fn take(&mut self, event: &Event<'_>, events: &Events) -> Option<EntryId> {
        let is_beside = |entry| self.replay.container_of(entry, events) == event.object;
        let taken = self.waiting.take(
            event.op,
            || hash(&self.item),
            |entry| self.replay.item(entry) == self.item,
            is_beside,
        )?;
        // A level may be walked in any order, and then the order of the pops is the one to show.
        self.replay.leaves_out_of_turn |= taken.is_out_of_turn && event.op != Op::PopNext;
        // It came from an end of its container, so the items that seemed to stand before it have been moved unseen.
        if taken.has_passed_its_own && event.op.is_pop() && event.op != Op::PopNext {
            self.doubt_from(self.turn_start(event));
        }
        Some(taken.entry)
    }

    /// For a pop of something that was never pushed. Most likely the next item has changed while it waited.
    fn take_changed(&mut self, pop: &Event<'_>) -> Option<EntryId> {
        let entry = self.waiting.take_end(pop.op);
        let Some(entry) = entry else {
            self.doubt_from(self.turn_start(pop));
            return None;
        };
        self.doubt_from(self.replay.pushes[entry as usize].event);
        self.replay.set_item(entry, &self.item);
        Some(entry)
    }

    /// After `q = deque()` in the middle of a search, what waited in the old `q` is gone.
    fn drop_replaced_container(&mut self, push: &Event<'_>, events: &Events) {
        let Some(last) = self.latest_pop(events) else { return };
        let has_same_name = events.sites[push.site].name == events.sites[last.site].name;
        if has_same_name && !self.is_popped_after(last.object, last.id) && !self.is_starting() {
            self.give_up(last.object, self.pops(), events);
        }
    }

    /// An array is emptied by setting its two indices back. That shows when a search begins with one of its own starts.
    fn drop_rewound(&mut self, pop: &Event<'_>, events: &Events) {
        let Some(starts) = self.replay.spans.last().map(|span| span.starts.clone()) else { return };
        let is_start = || starts.clone().any(|start| self.replay.item(start) == self.item);
        if pop.op == Op::PopNext && self.is_starting() && is_start() {
            self.drop_all(self.pops() + 1, events, |entry, _| entry < starts.start);
        }
    }

    /// Drops what waits in a container that the program has given up without emptying it.
    fn drop_abandoned(&mut self, pop: &Event<'_>, popped: EntryId, events: &Events) {
        let Some(last) = self.latest_pop(events) else { return };
        let is_own = || self.replay.container_of(popped, events) == pop.object;
        if last.object != pop.object && !self.is_popped_after(last.object, pop.id) && is_own() {
            self.give_up(last.object, self.pops() + 1, events);
        }
    }

    /// As far as is known: a later batch of events may still pop it.
    fn is_popped_after(&self, container: u32, event: EventId) -> bool {
        self.queue.pops.last_on(container).is_some_and(|last| last > event)
    }

    /// Drops what waits in a container that is not popped again.
    fn give_up(&mut self, container: u32, gone_at: u32, events: &Events) {
        let dropped_before = self.replay.dropped.len();
        self.drop_all(gone_at, events, |_, object| object == container);
        // Two lists that are swapped at each level are popped again, and that changes nothing if they were empty.
        if self.replay.dropped.len() > dropped_before {
            self.given_up.push(container);
        }
    }

    /// The first pop that shows what happens now. The starts of a later search are not in sight before its first pop.
    fn showing_pop(&self) -> u32 {
        if self.is_starting() && self.pops() > 0 { self.pops() + 1 } else { self.pops() }
    }

    fn sentinel(&mut self, event: &Event<'_>) {
        let count = if event.op.is_push() { self.sentinels + 1 } else { self.sentinels.saturating_sub(1) };
        self.count_sentinels(event.id, count);
    }

    /// Takes in an event that is no push or pop of a state.
    fn change(&mut self, event: Event<'_>, events: &Events) {
        let now = self.showing_pop();
        match event.op {
            _ if self.queue.sentinels.binary_search(&event.id).is_ok() => self.sentinel(&event),
            op if op.is_pop() => self.throw_away(&event, events),
            Op::Reset => self.drop_all(now, events, |_, object| object == event.object),
            Op::Doubt => self.doubt_from(event.doubted_since()),
            // One part of an item does not tell which entry is meant.
            _ if !self.queue.partners.is_empty() => self.doubt_from(event.id),
            Op::ChangeFrom => self.replace(&event, now, events),
            _ => self.remove_or_move_back(&event, now, events),
        }
    }

    /// What is thrown away after a search stays in sight until the next one pops.
    fn throw_away(&mut self, pop: &Event<'_>, events: &Events) {
        match self.waiting.take_end(pop.op) {
            Some(entry) => self.drop_entry(entry, self.pops() + 1),
            None => self.drop_all(self.pops() + 1, events, |_, object| object == pop.object),
        }
    }

    fn remove_or_move_back(&mut self, event: &Event<'_>, now: u32, events: &Events) {
        self.read_item(events, |_| event.id);
        let Some(entry) = self.take(event, events) else { return };
        self.replay.leaves_out_of_turn = true;
        if event.op == Op::Remove {
            self.has_changed = true;
            self.drop_entry(entry, now);
        } else {
            self.has_moved = true;
            self.waiting.push(Op::PushBack, entry, || hash(&self.item));
        }
    }

    /// An entry stands for one state, so an item that changes while it waits gets a new entry in the same place.
    fn replace(&mut self, from: &Event<'_>, now: u32, events: &Events) {
        let Some(to) = events.between(from.id + 1..events.len()).next() else { return };
        self.read_item(events, |_| to.id);
        let new_item = self.item.clone();
        self.read_item(events, |_| from.id);
        if new_item == self.item
            || new_item.len() != self.replay.width
            || self.replay.pops.is_empty()
            || self.is_starting()
        {
            return;
        }
        let new = self.replay.pushes.len() as EntryId;
        let is_old = |entry| self.replay.item(entry) == self.item;
        let Some(old) = self.waiting.replace(hash(&self.item), is_old, new, hash(&new_item)) else { return };
        self.replay.add(Push { event: to.id, pops_before: self.pops() }, &new_item);
        self.replay.replaced.insert(new, old);
        self.drop_entry(old, now);
        self.replay.leaves_out_of_turn = true;
        self.has_moved = true;
        self.has_changed = true;
    }

    /// A queue is rotated or sorted for the sake of the next pop, so a new order alone shows with that.
    fn note_order(&mut self) {
        if self.has_moved {
            let from = if self.has_changed { self.showing_pop() } else { self.pops() + 1 };
            self.replay.orders.push(Order { from, entries: self.waiting.in_order() });
        }
        self.has_moved = false;
        self.has_changed = false;
    }

    /// `is_gone` is given each entry and its container.
    fn drop_all(&mut self, gone_at: u32, events: &Events, is_gone: impl Fn(EntryId, u32) -> bool) {
        for entry in self.waiting.take_all(|entry| is_gone(entry, self.replay.container_of(entry, events))) {
            self.drop_entry(entry, gone_at);
        }
    }

    fn drop_entry(&mut self, entry: EntryId, gone_at: u32) {
        let gone_at = gone_at.max(self.replay.dropped.last().map_or(0, |last| last.gone_at));
        self.replay.dropped.push(Dropped { entry, pops_before: self.pops(), gone_at });
    }

    fn count_sentinels(&mut self, event: EventId, count: u32) {
        if self.sentinels != count {
            self.sentinels = count;
            self.replay.sentinels.push(SentinelCount { event, count });
        }
    }

    /// Notes that the replay may be wrong from `event` to the end of this search.
    fn doubt_from(&mut self, event: EventId) {
        let searches = self.replay.spans.len();
        match self.replay.doubts.last_mut() {
            Some(last) if last.searches == searches => last.since = event.min(last.since),
            _ => self.replay.doubts.push(Lost { since: event, searches }),
        }
    }
}
