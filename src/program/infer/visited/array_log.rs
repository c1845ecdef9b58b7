//! What one of a program's arrays or maps holds at any time. The values stay in the events, and this is their index.

use itertools::Itertools as _;

use crate::program::events::{Cells, Event, EventId, Events, Key, Op, Run, SiteId, Value, from_start, hash};

/// A map with more keys than this shows only the first, since each is spelled anew for every picture.
const MAX_KEYS: usize = 2000;
/// The widest value is sought among about this many writes, since spelling millions would take long.
const SAMPLED_VALUES: usize = 2000;
/// A value with more characters most likely stands for infinity, and making room for it would make all others small.
const MAX_USUAL_CHARS: usize = 7;
/// The last write is sought among this many events. That is done for every picture, and an older one is of no interest.
const RECENT_EVENTS: u32 = 2000;
/// 2^32 divided by the golden ratio, the usual factor for spreading small numbers over all hashes.
const HASH_SPREAD: u32 = 0x9E37_79B9;

/// One name may stand for many containers in turn, as where each search makes a new array.
#[derive(Default)]
pub(crate) struct ArrayLog {
    /// In the order of `shown_from`.
    versions: Vec<Version>,
    /// The hash of each write's container and key, and the write. Sorted.
    writes: Vec<(u32, EventId)>,
    /// Per subscript: one more than the greatest that is written. Empty for a map.
    pub used: Vec<u32>,
    /// Of a map: the first event that has each key.
    pub keys: Vec<EventId>,
    /// The written value with the most characters, going by a sample.
    pub widest: String,
}

/// A container from the time that it is made or filled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Version {
    shown_from: EventId,
    pub made_at: EventId,
    pub object: u32,
    /// Of its first write, which gives it its name.
    pub site: Option<SiteId>,
    /// Indexes into [`Events::arrays`] and [`Events::fills`].
    array: Option<u32>,
    fill: Option<u32>,
}

/// What a cell holds.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub value: Value,
    /// `None` if the array was filled with it.
    pub written_by: Option<EventId>,
}

impl Version {
    /// Empty if they are not known.
    pub fn extents<'a>(&self, events: &'a Events) -> &'a [u32] {
        let of_fill = self.fill.map(|fill| &events.fills[fill as usize].cells.extents);
        let of_record = self.array.map(|array| &events.arrays[array as usize].extents);
        of_fill.or(of_record).filter(|extents| !extents.contains(&0)).map_or(&[], Vec::as_slice)
    }

    pub fn fill<'a>(&self, events: &'a Events) -> Option<&'a Cells> {
        Some(&events.fills[self.fill? as usize].cells)
    }

    fn key_of(&self, event: &Event<'_>, run: &Run) -> Key {
        from_start(event.key(), self.extents(&run.events), run.language)
    }

    fn hash(&self, key: &[Value]) -> u32 {
        (hash(key) as u32).wrapping_add(self.object.wrapping_mul(HASH_SPREAD))
    }
}

/// Calls `visit` for each write, and with no write for each container that is made or filled anew, up to the event
/// `until`.
fn for_each_change(events: &Events, until: EventId, mut visit: impl FnMut(&Version, Option<&Event<'_>>)) {
    let mut versions = vec![Version::default(); events.object_count()];
    let mut arrays = (0..).zip(&events.arrays).peekable();
    let mut fills = (0..).zip(&events.fills).peekable();
    for id in 0..=events.len().min(until) {
        let blank = |object| Version { shown_from: id, made_at: id, object, ..Version::default() };
        while let Some((index, array)) = arrays.next_if(|(_, array)| array.before <= id) {
            let version = &mut versions[array.object as usize];
            *version = Version { array: Some(index), ..blank(array.object) };
            visit(version, None);
        }
        while let Some((index, fill)) = fills.next_if(|(_, fill)| fill.before <= id) {
            let version = &mut versions[fill.object as usize];
            // A look at a pop shows the end of the turn before, while a first look belongs to the write after it.
            let is_first_look = version.made_at == id;
            let shown_from = if is_first_look { id } else { id - 1 };
            *version = Version {
                shown_from,
                fill: Some(index),
                site: version.site,
                array: version.array,
                ..blank(fill.object)
            };
            visit(version, None);
        }
        if id == events.len() {
            break;
        }

        let event = events.get(id);
        let version = &mut versions[event.object as usize];
        if event.op == Op::Reset {
            *version = Version { site: version.site, array: version.array, ..blank(event.object) };
            visit(version, None);
        } else if event.op.has_value() || event.op == Op::Remove && version.site.is_some() {
            version.object = event.object;
            version.site.get_or_insert(event.site);
            visit(version, Some(&event));
        }
    }
}

/// The name of each array and map that has a write which `counts`. A container goes by the name of its first write.
pub(crate) fn written_names(events: &Events, mut counts: impl FnMut(&Event<'_>) -> bool) -> Vec<String> {
    let mut is_counted = vec![false; events.sites.len()];
    for_each_change(events, EventId::MAX, |version, write| {
        if let Some(site) = version.site.filter(|&site| !is_counted[site]) {
            is_counted[site] = write.is_some_and(&mut counts);
        }
    });
    is_counted
        .into_iter()
        .positions(|is_counted| is_counted)
        .map(|site| events.sites[site].name.clone())
        .unique()
        .collect()
}

impl ArrayLog {
    /// Indexes the writes that `belongs` accepts. `first_shown` gives the event at which the search of a write begins.
    /// No write after the event `until` is taken in.
    pub fn new(
        run: &Run,
        belongs: impl Fn(&Version, &Event<'_>) -> bool,
        first_shown: impl Fn(EventId) -> EventId,
        until: EventId,
    ) -> Self {
        let mut log = Self::default();
        for_each_change(&run.events, until, |version, write| {
            let shown = log.versions.last_mut().filter(|shown| shown.object == version.object);
            match (shown, write) {
                (Some(shown), None) => {
                    let site = version.site.or(shown.site);
                    log.versions.push(Version { site, ..*version });
                }
                (shown, Some(write)) if belongs(version, write) => {
                    match shown {
                        // In C++ another variable may have come to lie at the same address.
                        Some(shown) => shown.site = version.site,
                        None => log.take_over(version, write.id, first_shown(write.id)),
                    }
                    log.add(version, write, run);
                }
                _ => {}
            }
        });
        log.widest = log.find_widest(&run.events);
        if log.used.is_empty() {
            let firsts = log.writes.iter().map(|&(_, id)| id).unique_by(|&id| run.events.get(id).key());
            log.keys = firsts.take(MAX_KEYS).collect();
        }
        log.writes.sort_unstable();
        log
    }

    /// Shows another container from its first `write` on. One that takes over between two searches is there from
    /// `search_began`.
    fn take_over(&mut self, version: &Version, write: EventId, search_began: EventId) {
        let is_between = self.writes.last().is_none_or(|&(_, last)| last < search_began);
        let earliest = self.versions.last().map_or(0, |last| last.shown_from);
        let shown_from = if is_between { search_began.max(earliest) } else { write };
        self.versions.push(Version { shown_from, ..*version });
    }

    fn add(&mut self, version: &Version, write: &Event<'_>, run: &Run) {
        let key = version.key_of(write, run);
        self.writes.push((version.hash(&key), write.id));
        if write.op == Op::Write {
            self.used.resize(self.used.len().max(key.len()), 1);
            for (used, subscript) in self.used.iter_mut().zip(&key) {
                *used = (*used).max(subscript.number().and_then(|number| u32::try_from(number + 1).ok()).unwrap_or(0));
            }
        }
    }

    fn find_widest(&self, events: &Events) -> String {
        let newest_first = self.writes.iter().rev().step_by(self.writes.len() / SAMPLED_VALUES + 1);
        let values = newest_first.filter_map(|&(_, id)| events.get(id).written());
        let usual = values.map(|value| events.spelled(value)).filter(|text| text.chars().count() <= MAX_USUAL_CHARS);
        usual.max_by_key(|text| text.chars().count()).unwrap_or_default()
    }

    pub fn writes_in_order(&self) -> Vec<EventId> {
        self.writes.iter().map(|&(_, id)| id).sorted_unstable().collect()
    }

    pub fn versions(&self) -> &[Version] {
        &self.versions
    }

    /// The name of the container that is in use just before the event `end`, or else of the first.
    pub fn name<'a>(&self, end: EventId, events: &'a Events) -> &'a str {
        let version = self.version(end).or(self.versions.first());
        version.and_then(|version| version.site).map_or("", |site| &events.sites[site].name)
    }

    /// The container that is in use just before the event `end`.
    pub fn version(&self, end: EventId) -> Option<&Version> {
        self.versions[..self.versions.partition_point(|version| version.shown_from < end)].last()
    }

    /// What the cell `key` holds just before the event `end`, if that is known.
    pub fn held(&self, key: &[Value], end: EventId, run: &Run) -> Option<Held> {
        let version = self.version(end)?;
        let hash = version.hash(key);
        let earlier = self.writes[..self.writes.partition_point(|&write| write < (hash, end))].iter().rev();
        let writes = earlier.take_while(|&&(other, id)| other == hash && id >= version.made_at);
        let is_to_cell = |write: &Event<'_>| write.object == version.object && *version.key_of(write, run) == *key;
        match writes.map(|&(_, id)| run.events.get(id)).find(is_to_cell) {
            Some(write) => Some(Held { value: write.written()?, written_by: Some(write.id) }),
            None => {
                let value = version.fill(&run.events)?.at(key).filter(|&value| !run.events.is_no_cell(value))?;
                Some(Held { value, written_by: None })
            }
        }
    }

    /// The key of the last write to it just before the event `end`, if that is not long ago.
    pub fn last_written(&self, end: EventId, run: &Run) -> Option<Key> {
        let version = self.version(end)?;
        let mut recent = run.events.between(end.saturating_sub(RECENT_EVENTS).max(version.made_at)..end);
        let write = recent.rfind(|event| event.op.has_value() && event.object == version.object)?;
        Some(version.key_of(&write, run))
    }
}
