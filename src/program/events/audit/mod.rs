//! Checks a probe's events against its looks at the real containers, and adds the events that were missed.
//!
//! No patch knows every way to change a container. But whatever the way was, a look shows the result, and the
//! difference can be told as plain events. Only those are kept, so nothing after this knows of looks.

mod array;
mod graphs;
mod keys;
mod look;
mod queue;
mod readings;

use rustc_hash::FxHashMap;

use super::{Cells, EventId, Events, GraphLook, Op, Reading, Rows, unescape};
use crate::program::source::Language;
use look::{FoundSites, Items, Look};

/// Follows one run, and corrects its events at each look.
pub(crate) struct Audit {
    language: Language,
    /// Per event: one more than the id of the previous event on its container, or 0.
    previous: Vec<u32>,
    /// Per container: the same for its last event, unless a look has come since.
    last: Vec<u32>,
    /// How many `array` records have been noted in the accounts.
    arrays_seen: usize,
    accounts: FxHashMap<u32, Account>,
    sites: FoundSites,
    readings: readings::Readings,
    graphs: graphs::Graphs,
}

/// What a look has seen in a container.
enum Real {
    Array(Cells),
    Line(Items),
    Heap(Items),
    Map(Items),
    Set(Items),
}

/// What a container held at its last look.
#[derive(Default)]
struct Account {
    /// The event that came next.
    looked_before: Option<EventId>,
    queue: queue::Account,
    keys: keys::Account,
    array: array::Account,
}

impl Audit {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            previous: Vec::new(),
            last: Vec::new(),
            arrays_seen: 0,
            accounts: FxHashMap::default(),
            sites: FoundSites::default(),
            readings: readings::Readings::default(),
            graphs: graphs::Graphs::default(),
        }
    }

    /// Takes in what follows the word `look` in a record. `None` if it cannot be read.
    pub fn look(&mut self, record: &str, events: &mut Events) -> Option<()> {
        let mut tokens = record.split_ascii_whitespace();
        let kind = tokens.next()?;
        let number = tokens.next()?.parse().ok()?;
        let name = unescape(tokens.next()?);
        if events.is_full {
            return None;
        }
        let real = match kind {
            "read" => {
                let cells = events.read_cells(tokens)?;
                self.readings.add(Reading { before: events.len(), name, cells }, events);
                return Some(());
            }
            "graph" => {
                // Rows that cannot be read still say that the last ones are out of date.
                let rows = Rows::read(tokens, |token| events.value(token)).unwrap_or_default();
                self.graphs.add(GraphLook { before: events.len(), name, rows }, events);
                return Some(());
            }
            "array" => Real::Array(events.read_cells(tokens)?),
            "line" => Real::Line(read_items(tokens, events)?),
            "heap" => Real::Heap(read_items(tokens, events)?),
            "map" => Real::Map(read_items(tokens, events)?),
            _ => Real::Set(read_items(tokens, events)?),
        };

        let object = events.object(number);
        let recent = self.take_recent(object, events);
        let account = self.accounts.entry(object).or_default();
        let since = match account.looked_before {
            Some(id) => after_its_pop(id, events),
            None => recent.first().copied().unwrap_or(events.len()),
        };
        let mut look = Look { events, sites: &mut self.sites, object, name, recent, since };
        match real {
            Real::Array(cells) => account.array.check(cells, &mut look, self.language),
            Real::Line(items) => account.queue.check(&items, Op::PushBack, &mut look),
            Real::Heap(items) => account.queue.check(&items, Op::PushHeap, &mut look),
            Real::Map(items) => account.keys.check(&items, Op::Put, &mut look),
            Real::Set(items) => account.keys.check(&items, Op::Add, &mut look),
        }
        account.looked_before = Some(events.len());
        // The account has the corrections already.
        self.take_recent(object, events);
        Some(())
    }

    /// The events on `object` that have not been taken yet, in order.
    fn take_recent(&mut self, object: u32, events: &Events) -> Vec<EventId> {
        self.last.resize(events.object_count(), 0);
        for event in events.between(self.previous.len() as u32..events.len()) {
            self.previous.push(std::mem::replace(&mut self.last[event.object as usize], event.id + 1));
        }
        for (index, array) in events.arrays.iter().enumerate().skip(self.arrays_seen) {
            if let Some(account) = self.accounts.get_mut(&array.object) {
                account.array.new_record = Some(index);
            }
        }
        self.arrays_seen = events.arrays.len();

        let last = std::mem::take(&mut self.last[object as usize]).checked_sub(1);
        let mut recent: Vec<_> = std::iter::successors(last, |&id| self.previous[id as usize].checked_sub(1)).collect();
        recent.reverse();
        recent
    }
}

/// Reads items that each end with `;`.
fn read_items<'a>(tokens: impl Iterator<Item = &'a str>, events: &mut Events) -> Option<Items> {
    let mut items = Vec::new();
    let mut item = Vec::new();
    for token in tokens {
        match token {
            ";" => items.push(std::mem::take(&mut item)),
            _ => item.push(events.value(token)?),
        }
    }
    item.is_empty().then_some(items)
}

/// A look that is taken at a pop is written just before it, and vouches for the time of that pop too.
fn after_its_pop(looked_before: EventId, events: &Events) -> EventId {
    let next = events.between(looked_before..events.len()).find(|event| !events.sites[event.site].is_found());
    next.filter(|event| event.op.is_pop()).map_or(looked_before, |pop| pop.id + 1)
}
