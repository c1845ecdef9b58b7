//! Checks a probe's events against its looks at the real containers, and adds the events that were missed.
//!
//! No patch knows every way to change a container. But whatever the way was, a look shows the result, and the
//! difference can be told as plain events. Only those are kept, so nothing after this knows of looks.

mod array;
mod keys;
mod queue;
mod readings;

use rustc_hash::FxHashMap;

use super::value::Value;
use super::{EventId, Events, Op, Reading, Site, SiteId, unescape};
use crate::program::source::Language;

/// The values of each item of a queue, or of each entry of a set or a map.
type Items = Vec<Vec<Value>>;

pub(crate) struct Audit {
    language: Language,
    /// Per event: one more than the id of the previous event on its container, or 0.
    previous: Vec<u32>,
    /// Per container: the same for its last event, unless a look has come since.
    last: Vec<u32>,
    /// How many `array` records have been noted in the accounts.
    arrays_seen: usize,
    accounts: FxHashMap<u32, Account>,
    sites: FxHashMap<(Op, String, Option<SiteId>), SiteId>,
    readings: readings::Readings,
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

/// One look, while it is compared with the events.
struct Look<'a> {
    events: &'a mut Events,
    sites: &'a mut FxHashMap<(Op, String, Option<SiteId>), SiteId>,
    object: u32,
    name: String,
    /// The container's events since its last look.
    news: Vec<EventId>,
    /// The first event after which it may have changed unseen.
    since: EventId,
}

impl Audit {
    pub fn new(language: Language) -> Self {
        let (previous, last, accounts, sites, readings) = Default::default();
        Self { language, previous, last, arrays_seen: 0, accounts, sites, readings }
    }

    /// Takes in what follows the word `look` in a record. `None` if it cannot be read.
    pub fn look(&mut self, record: &str, events: &mut Events) -> Option<()> {
        let mut tokens = record.split_ascii_whitespace();
        let kind = tokens.next()?;
        let number = tokens.next()?.parse().ok()?;
        let name = unescape(tokens.next()?);
        let (cells, items) = match kind {
            _ if events.is_full => return None,
            "read" => {
                let cells = events.read_cells(tokens)?;
                self.readings.add(Reading { before: events.len(), name, cells }, events);
                return Some(());
            }
            "array" => (Some(events.read_cells(tokens)?), Vec::new()),
            _ => (None, read_items(tokens, events)?),
        };

        let object = events.object(number);
        let news = self.take_news(object, events);
        let account = self.accounts.entry(object).or_default();
        let since = account.looked_before.map(|id| after_its_pop(id, events));
        let since = since.or(news.first().copied()).unwrap_or(events.len());
        let mut look = Look { events, sites: &mut self.sites, object, name, news, since };
        match cells {
            Some(cells) => account.array.check(cells, &mut look, self.language),
            None if kind == "line" || kind == "heap" => account.queue.check(&items, kind == "line", &mut look),
            None => account.keys.check(&items, kind == "map", &mut look),
        }
        account.looked_before = Some(events.len());
        // The account has the corrections already.
        self.take_news(object, events);
        Some(())
    }

    /// The events on `object` that have not been taken yet, in order.
    fn take_news(&mut self, object: u32, events: &Events) -> Vec<EventId> {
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
        let mut news: Vec<_> = std::iter::successors(last, |&id| self.previous[id as usize].checked_sub(1)).collect();
        news.reverse();
        news
    }
}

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

impl Look<'_> {
    /// The site for what looks find in this container. `beside` keeps apart the queues that share a name.
    fn site(&mut self, op: Op, beside: Option<SiteId>) -> Option<SiteId> {
        let key = (op, self.name.clone(), beside);
        if let Some(&site) = self.sites.get(&key) {
            return Some(site);
        }
        let site = self.events.add_site(Site { op, line: 0, name: self.name.clone(), labels: Vec::new() })?;
        self.sites.insert(key, site);
        Some(site)
    }

    fn found(&mut self, op: Op, beside: Option<SiteId>, values: &[Value]) -> EventId {
        if let Some(site) = self.site(op, beside) {
            self.events.push(site, self.object, values);
        }
        self.events.len().saturating_sub(1)
    }

    /// Whether all that has happened since the last look lies between the same two pops.
    fn knows_turn(&self) -> bool {
        !self.events.between(self.since..self.events.len()).any(|event| event.op.is_pop())
    }

    /// To be called before the first correction.
    fn tell_any_doubt(&mut self) {
        if !self.knows_turn() {
            let distance = Value::of((self.events.len() - self.since).into());
            self.found(Op::Doubt, None, distance.as_slice());
        }
    }
}
