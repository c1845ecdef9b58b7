//! What a probe reported, kept compactly.

mod audit;
mod cells;
mod graphs;
mod key;
mod op;
mod records;
mod run;
mod value;

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub(crate) use audit::Audit;
pub(crate) use cells::Cells;
pub(crate) use graphs::{Holder, Row, Rows};
pub(crate) use key::{Key, from_start, wrapped};
pub(crate) use op::{Op, Site};
pub(crate) use records::MAX_FIELDS;
pub(crate) use run::{Exit, Overrides, Run};
pub(crate) use value::{Value, hash};

/// The most events that a run records. At about three a pop, that covers a search of a million states.
pub(crate) const BUDGET: usize = 5_000_000;
/// About how many values an event has: a row, a column, and a depth or a mark.
const USUAL_VALUES: usize = 3;
/// A rough guess at the memory that a token takes, with its place in the set.
const BYTES_PER_TOKEN: usize = 64;

/// The token for a cell that a short row lacks.
const NO_CELL: &str = "_";

/// An event's place in the run, from 0.
pub(super) type EventId = u32;
/// A site's place in [`Events::sites`].
pub(super) type SiteId = usize;

/// One operation that happened to one container.
#[derive(Clone, Copy)]
pub(crate) struct Event<'a> {
    pub id: EventId,
    pub site: SiteId,
    pub op: Op,
    /// Tells containers apart.
    pub object: u32,
    pub values: &'a [Value],
}

impl<'a> Event<'a> {
    /// The subscripts of a write, or the key that was added.
    pub fn key(&self) -> &'a [Value] {
        match self.values {
            [key @ .., _] if self.op.has_value() => key,
            key => key,
        }
    }

    /// For [`Op::Doubt`]: the first event after which the container may have changed unseen.
    pub fn doubted_since(&self) -> EventId {
        let distance = self.values.first().and_then(|value| u32::try_from(value.number()?).ok());
        self.id.saturating_sub(distance.unwrap_or(0))
    }

    /// The value that it gives to a cell or a key.
    pub fn written(&self) -> Option<Value> {
        if self.op.has_value() { self.values.last().copied() } else { None }
    }
}

/// An array, as it was when it was first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Array {
    /// The event that came next.
    pub before: EventId,
    pub object: u32,
    pub has_shared_rows: bool,
    pub extents: Vec<u32>,
}

/// All that an array held at one time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fill {
    /// The event that came next.
    pub before: EventId,
    pub object: u32,
    pub cells: Cells,
}

/// All that an array held when the loop of a search read it. It differs from the last under its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// The event that came next.
    pub before: EventId,
    pub name: String,
    pub cells: Cells,
}

/// All that a container held when a loop read one of its rows. It differs from the last under its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GraphLook {
    /// The event that came next.
    pub before: EventId,
    pub name: String,
    pub rows: Rows,
}

/// A time at which the program read a row of what may be a graph. Each loop that does so has at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GraphRead {
    /// The event that came next.
    pub before: EventId,
    pub name: String,
}

/// A push whose item is an object that points to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PushedNode {
    pub push: EventId,
    /// Its row, in the last look at nodes that has come by the end of the push.
    pub row: u32,
}

/// Where the program failed or was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub line: Option<u32>,
    /// Whether it failed at `line`. If not, that is only the last that it is known to have reached.
    pub is_exact: bool,
    /// The program's own words. Empty if it was stopped from outside.
    pub text: String,
}

/// Why events are missing at the end, though the budget was not spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    DiskFull,
    /// The program ended in a way that gave the probe no time to write.
    SuddenEnd,
}

/// An event without its values. It is packed, since there are millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
struct Header {
    site: u16,
    object: u32,
    /// Where its values end.
    end: u32,
}

/// All that a probe has reported of one run.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Events {
    pub(super) sites: Vec<Site>,
    pub(super) arrays: Vec<Array>,
    pub(super) fills: Vec<Fill>,
    pub(super) readings: Vec<Reading>,
    pub(super) graphs: Vec<GraphLook>,
    pub(super) graph_reads: Vec<GraphRead>,
    pub(super) nodes: Vec<PushedNode>,
    headers: Vec<Header>,
    values: Vec<Value>,
    /// The texts and the huge numbers, as the probe wrote them.
    tokens: IndexSet<Box<str>, FxBuildHasher>,
    /// From the probe's numbers to ours.
    pub(super) site_ids: FxHashMap<u16, u16>,
    objects: FxHashMap<i64, u32>,
    pub stop: Option<Stop>,
    /// The line at which a program that never popped gave up.
    pub left_at: Option<u32>,
    /// Whether the budget ran out.
    pub is_full: bool,
    pub cut: Option<Cut>,
    /// Whether the program is known to have read none of its input.
    pub ignores_input: bool,
    /// Whether the program had to run without its probe.
    pub is_unwatched: bool,
}

/// The probe's own numbers for sites and containers do not count.
impl PartialEq for Events {
    fn eq(&self, other: &Self) -> bool {
        self.sites == other.sites
            && self.arrays == other.arrays
            && self.stop == other.stop
            && self.is_full == other.is_full
            && self.cut == other.cut
            && self.is_unwatched == other.is_unwatched
            && self.fills == other.fills
            && self.left_at == other.left_at
            && self.ignores_input == other.ignores_input
            && self.readings == other.readings
            && self.graphs == other.graphs
            && self.graph_reads == other.graph_reads
            && self.nodes == other.nodes
            && self.headers == other.headers
            && self.values == other.values
            && self.tokens.as_slice() == other.tokens.as_slice()
    }
}

impl Events {
    /// No events, but room for the whole budget, so that growing leaves no old copies behind. The system commits memory
    /// only as it is written to. A browser commits it at once, so there none is set aside.
    pub fn with_full_capacity() -> Self {
        if cfg!(target_arch = "wasm32") {
            return Self::default();
        }
        Self {
            headers: Vec::with_capacity(BUDGET),
            values: Vec::with_capacity(USUAL_VALUES * BUDGET),
            ..Self::default()
        }
    }

    /// Adds an event whose values are `tokens`. `None` if one of them is no value, and then nothing has been added.
    pub(super) fn push_tokens<'a>(
        &mut self,
        site: u16,
        object: u32,
        tokens: impl Iterator<Item = &'a str>,
    ) -> Option<()> {
        let start = self.values.len();
        for token in tokens {
            let Some(value) = self.value(token) else {
                self.values.truncate(start);
                return None;
            };
            self.values.push(value);
        }
        self.headers.push(Header { site, object, end: self.values.len() as u32 });
        Some(())
    }

    pub(super) fn push(&mut self, site: SiteId, object: u32, values: &[Value]) {
        self.values.extend_from_slice(values);
        self.headers.push(Header { site: site as u16, object, end: self.values.len() as u32 });
    }

    /// Adds a site and returns its id. `None` if there is no number left for it.
    pub(super) fn add_site(&mut self, site: Site) -> Option<SiteId> {
        let id = u16::try_from(self.sites.len()).ok()?;
        self.sites.push(site);
        Some(id.into())
    }

    pub(super) fn move_to_site(&mut self, id: EventId, site: SiteId) {
        self.headers[id as usize].site = site as u16;
    }

    pub(super) fn values_mut(&mut self, id: EventId) -> &mut [Value] {
        let range = self.range_of_values(id);
        &mut self.values[range]
    }

    /// The value that `token` spells, if it is one. A text or a huge number is kept among the tokens.
    pub(super) fn value(&mut self, token: &str) -> Option<Value> {
        if let Some(value) = token.parse().ok().and_then(Value::of) {
            return Some(value);
        }
        let digits = token.strip_prefix('-').unwrap_or(token);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number && !token.starts_with('\'') && token != NO_CELL {
            return None;
        }
        let index = self.tokens.get_index_of(token).unwrap_or_else(|| self.tokens.insert_full(token.into()).0);
        Some(Value::of_token(index))
    }

    /// Our number for the container that the probe calls `number`. Ours count from 0.
    pub(super) fn object(&mut self, number: i64) -> u32 {
        let next = self.objects.len() as u32;
        *self.objects.entry(number).or_insert(next)
    }

    pub(super) fn object_count(&self) -> usize {
        self.objects.len()
    }

    /// A copy with the events in another `order`. `before_each` may add more in front of an event.
    pub(super) fn rearranged(
        &self,
        order: impl Iterator<Item = EventId>,
        mut before_each: impl FnMut(EventId, &mut Self),
    ) -> Self {
        let mut events = self.clone();
        events.headers.clear();
        events.values.clear();
        let mut new_ids = vec![0; self.headers.len()];
        for event in order.map(|id| self.get(id)) {
            before_each(event.id, &mut events);
            new_ids[event.id as usize] = events.len();
            events.push(event.site, event.object, event.values);
        }

        // A record stays in front of the next event that has not been moved up.
        let end = events.len();
        let moved = |before: EventId| {
            let stays = |&id: &EventId| new_ids[id as usize] >= id;
            (before..self.len()).find(stays).map_or(end, |id| new_ids[id as usize])
        };
        for array in &mut events.arrays {
            array.before = moved(array.before);
        }
        for fill in &mut events.fills {
            fill.before = moved(fill.before);
        }
        for reading in &mut events.readings {
            reading.before = moved(reading.before);
        }
        for graph in &mut events.graphs {
            graph.before = moved(graph.before);
        }
        for read in &mut events.graph_reads {
            read.before = moved(read.before);
        }
        for node in &mut events.nodes {
            node.push = new_ids[node.push as usize];
        }
        events.nodes.sort_by_key(|node| node.push);
        events
    }

    pub fn len(&self) -> u32 {
        self.headers.len() as u32
    }

    /// How many events are settled: those before the latest pop, and before any pops right in front of it, which may be
    /// for parts of the same item. A look corrects none of them any more.
    pub(super) fn settled(&self) -> EventId {
        let is_pop = |&id: &EventId| self.site_of(id).op.is_pop();
        (0..self.len()).rev().skip_while(|id| !is_pop(id)).take_while(is_pop).last().unwrap_or(0)
    }

    /// Whether the events go on to the program's end.
    pub fn are_complete(&self) -> bool {
        !self.is_full && self.cut.is_none()
    }

    /// Notes where a program was ended from outside. If its probe could not say, the last event tells what is known.
    pub fn stop_after_last_event(&mut self) {
        if self.stop.is_none() {
            let line = (0..self.len()).rev().map(|id| self.site_of(id).line).find(|&line| line > 0);
            self.stop = line.map(|line| Stop { line: Some(line), is_exact: false, text: String::new() });
        }
    }

    /// Whether the probe looked at the real containers. Runs of format versions before 7 were made without that.
    pub fn are_checked(&self) -> bool {
        self.sites.iter().any(|site| site.op == Op::Printed)
    }

    /// About how much memory the events take.
    pub fn bytes(&self) -> usize {
        size_of_val(self.headers.as_slice()) + size_of_val(self.values.as_slice()) + BYTES_PER_TOKEN * self.tokens.len()
    }

    pub(super) fn get(&self, id: EventId) -> Event<'_> {
        let Header { site, object, .. } = self.headers[id as usize];
        let site = site.into();
        Event { id, site, op: self.sites[site].op, object, values: &self.values[self.range_of_values(id)] }
    }

    fn range_of_values(&self, id: EventId) -> Range<usize> {
        let start = id.checked_sub(1).map_or(0, |before| self.headers[before as usize].end);
        start as usize..self.headers[id as usize].end as usize
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Event<'_>> {
        self.between(0..self.len())
    }

    pub(super) fn between(&self, ids: Range<EventId>) -> impl DoubleEndedIterator<Item = Event<'_>> {
        ids.map(|id| self.get(id))
    }

    pub(super) fn site_of(&self, id: EventId) -> &Site {
        &self.sites[usize::from(self.headers[id as usize].site)]
    }

    /// A value as the learner would print it.
    pub fn spelled(&self, value: Value) -> String {
        if let Some(number) = value.number() {
            return number.to_string();
        }
        let token = self.token(value);
        unescape(token.strip_prefix('\'').unwrap_or(token))
    }

    /// An item as the learner would print it: `(2, 3)`, or one value alone.
    pub(super) fn spelled_item(&self, values: &[Value]) -> String {
        let text = itertools::join(values.iter().map(|&value| self.spelled(value)), ", ");
        if values.len() == 1 { text } else { format!("({text})") }
    }

    /// Whether `item` is Python's `None` or Java's `null`.
    pub(super) fn is_nothing(&self, item: &[Value]) -> bool {
        matches!(item, &[value] if value.number().is_none() && matches!(self.token(value), "'None" | "'null"))
    }

    /// Whether `value` stands for a cell that a short row lacks.
    pub(super) fn is_no_cell(&self, value: Value) -> bool {
        value.number().is_none() && self.token(value) == NO_CELL
    }

    /// A value as the probe wrote it. It must be no number.
    pub(super) fn token(&self, value: Value) -> &str {
        &self.tokens[value.token()]
    }
}

/// The text of a token, with each `%` and its two digits turned back into a byte.
pub(super) fn unescape(token: &str) -> String {
    percent_encoding::percent_decode_str(token).decode_utf8_lossy().into_owned()
}
