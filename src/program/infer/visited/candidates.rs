//! Finds visited: the container whose writes follow a queue's pushes, or its pops.

use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::subscripts::{self, Sample, Subscript};
use crate::program::events::{Event, EventId, Events, Op, Site, Value};
use crate::program::infer::queue::{MatchedPop, Push, Replay};
use crate::search::EntryId;

/// How many entries vote.
const VOTERS: usize = 300;
/// How many events from a push or a pop its mark may be.
const REACH: u32 = 12;
/// How many entries are enough to find a container that is marked later.
const EARLY_ENTRIES: usize = 200_000;
/// A container that scores less is not visited.
const LEAST_SCORE: f32 = 0.4;
/// Multiplies the score of a container whose keys match the items only in number.
const TRUST_IN_COUNT: f32 = 0.6;
/// Multiplies the score for each subscript that is not simply a field of the item.
const TRUST_IN_COMPUTED: f32 = 0.85;

/// When an entry's mark is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkTiming {
    BeforePush,
    AfterPush,
    AfterPop,
    /// In the same turn as the push. Only a look has seen it.
    InTurn,
    /// Some time after the push, as when a whole level is marked at once.
    Later,
}

/// A container that may be visited.
#[derive(Clone, Debug)]
pub(crate) struct VisitedCandidate {
    pub name: String,
    /// Containers that take its place in some of the searches.
    pub stand_ins: Vec<String>,
    /// If not, it is a set or a map.
    pub is_array: bool,
    pub timing: MarkTiming,
    pub formula: Vec<Subscript>,
    /// Each subscript as the source spells it.
    pub labels: Vec<String>,
    /// How well its writes follow the queue, up to 1.
    score: f32,
    pub holds_flags: bool,
}

impl VisitedCandidate {
    /// Whether some of its subscripts are known from the item.
    pub fn is_indexed_by_item(&self) -> bool {
        self.formula.iter().any(|subscript| *subscript != Subscript::Unknown)
    }

    /// Whether a subscript comes from this field of the item.
    pub fn uses(&self, field: usize) -> bool {
        self.formula.iter().any(|subscript| subscript.field() == Some(field))
    }

    /// Whether `event` has the form of a write to it. A set's keys may differ in length.
    pub fn is_like(&self, event: &Event<'_>) -> bool {
        match event.op {
            Op::Write => self.is_array && event.key().len() == self.formula.len(),
            Op::Add | Op::Put | Op::Remove => !self.is_array && event.key().len() >= self.formula.len(),
            _ => false,
        }
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.name == name || self.stand_ins.iter().any(|other| other == name)
    }

    /// Whether it is written to for a start, just before the first pop. A board that is wiped as the search goes is not.
    fn marks_start(&self, replay: &Replay, events: &Events) -> bool {
        let first_pop = replay.pops[0].event;
        let last_start = replay.item(replay.spans[0].starts.end.saturating_sub(1));
        events.between(first_pop.saturating_sub(REACH)..first_pop).any(|event| {
            events.sites[event.site].name == self.name
                && self.is_like(&event)
                && subscripts::fits(&self.formula, last_start, event.key())
        })
    }

    /// A name never proves anything, but it settles a tie with `dist` or `parent`.
    fn has_usual_name(&self) -> bool {
        let name = self.name.to_lowercase();
        ["vis", "seen", "check", "chk", "used", "방문"].iter().any(|usual| name.contains(usual))
    }
}

/// The containers that follow `replay`, the likeliest to be visited first.
pub(crate) fn candidates(replay: &Replay, events: &Events, field_names: &[String]) -> Vec<VisitedCandidate> {
    let children = spread(replay.children());
    // A search that dies at once has only its starts to go by.
    let pushed = if children.is_empty() { spread(replay.entries()) } else { children };
    let found = marking(&pushed, replay, events, field_names);
    if found.is_empty() { Vec::from_iter(marked_later(&pushed, replay, events)) } else { found }
}

/// The container that marks what the first one leaves `unmarked`, as where a flag in the item chooses between two.
pub(crate) fn other_half(
    first: &VisitedCandidate,
    unmarked: impl Iterator<Item = EntryId> + Clone,
    replay: &Replay,
    events: &Events,
) -> Option<VisitedCandidate> {
    let unmarked = Some(spread(unmarked)).filter(|unmarked| !unmarked.is_empty())?;
    let is_alike = |other: &VisitedCandidate| {
        other.timing != MarkTiming::AfterPop && other.is_array == first.is_array && other.is_indexed_by_item()
    };
    marking(&unmarked, replay, events, &[]).into_iter().find(|other| other.name != first.name && is_alike(other))
}

/// The containers that are written to when the entries `pushed` are pushed or popped, the likeliest first.
fn marking(pushed: &[EntryId], replay: &Replay, events: &Events, field_names: &[String]) -> Vec<VisitedCandidate> {
    let around = |side: fn(&Replay, EntryId, &Events) -> Range<EventId>| {
        pushed.iter().map(|&entry| (entry, side(replay, entry, events))).collect_vec()
    };
    // A pop that queues nothing may have been skipped as seen, and so proves nothing.
    let pops_before = pushed.iter().map(|&entry| replay.pushes[entry as usize].pops_before).dedup();
    let popped = pops_before.map(|pops| replay.pops[pops.saturating_sub(1) as usize]);
    let after_pops = popped
        .map(|MatchedPop { event: pop, entry }| (entry, pop + 1..next_pop(replay, pop, events).min(pop + 4 * REACH)));
    let windows = [
        (MarkTiming::BeforePush, around(before_push)),
        (MarkTiming::AfterPush, around(after_push)),
        (MarkTiming::AfterPop, after_pops.collect()),
        (MarkTiming::InTurn, around(found_in_turn)),
    ];
    let all =
        windows.iter().flat_map(|(timing, windows)| score_containers(*timing, windows, replay, events, field_names));
    let merit = |each: &VisitedCandidate| {
        let is_on_push = each.timing != MarkTiming::AfterPop;
        let fields = each.formula.iter().filter_map(|subscript| subscript.field()).count();
        let grade = (each.score * 5.0).round() as u32;
        let fine_grade = (each.score * 1000.0) as u32;
        let marks_start = each.marks_start(replay, events);
        (grade, each.has_usual_name(), fields, is_on_push, each.holds_flags, marks_start, fine_grade)
    };
    let ranked = all.filter(|each| each.score >= LEAST_SCORE).sorted_by_key(|each| std::cmp::Reverse(merit(each)));
    ranked.unique_by(|each| each.name.clone()).collect()
}

/// A container that gets the first fields of most items as a key, at whatever time.
fn marked_later(pushed: &[EntryId], replay: &Replay, events: &Events) -> Option<VisitedCandidate> {
    let mut keys = IndexMap::<_, FxHashSet<&[Value]>>::new();
    let writes = events.between(replay.pops[0].event..events.len()).filter(|event| event.op.is_mark());
    for write in writes.filter(|write| (1..=replay.width).contains(&write.key().len())).take(EARLY_ENTRIES) {
        keys.entry((write.site, write.key().len())).or_default().insert(write.key());
    }
    let has_most = |&(&(_, rank), keys): &(&(usize, usize), &FxHashSet<&[Value]>)| {
        let early = pushed.iter().take_while(|&&entry| (entry as usize) < EARLY_ENTRIES);
        early.clone().filter(|&&entry| keys.contains(&replay.item(entry)[..rank])).count() * 2 > early.count()
    };
    let (&(site, rank), _) = keys.iter().filter(has_most).max_by_key(|((_, rank), _)| *rank)?;
    let Site { name, op, labels, .. } = events.sites[site].clone();
    let formula = (0..rank).map(|field| Subscript::Field(field, 0)).collect();
    Some(VisitedCandidate {
        name,
        stand_ins: Vec::new(),
        is_array: op == Op::Write,
        timing: MarkTiming::Later,
        formula,
        labels,
        score: 0.0,
        holds_flags: false,
    })
}

/// Up to [`VOTERS`] of `entries`, from first to last, so that a field that changes late gets its say.
fn spread(entries: impl Iterator<Item = EntryId> + Clone) -> Vec<EntryId> {
    // An even step could sample the same move every time.
    entries.clone().step_by((entries.count() / VOTERS) | 1).take(2 * VOTERS).collect()
}

/// The events between an entry's push and the push or pop before it.
pub(super) fn before_push(replay: &Replay, entry: EntryId, _: &Events) -> Range<EventId> {
    let Push { event: push, pops_before: pops } = replay.pushes[entry as usize];
    let last_push = entry.checked_sub(1).map(|before| replay.pushes[before as usize].event);
    let last_pop = pops.checked_sub(1).map(|before| replay.pops[before as usize].event);
    last_push.max(last_pop).map_or(0, |last| last + 1).max(push.saturating_sub(REACH))..push
}

pub(super) fn after_push(replay: &Replay, entry: EntryId, events: &Events) -> Range<EventId> {
    let Push { event: push, pops_before: pops } = replay.pushes[entry as usize];
    let next_push = replay.pushes.get(entry as usize + 1).map(|next| next.event);
    let next_pop = replay.pops.get(pops as usize).map(|next| next.event);
    push + 1..next_push.into_iter().chain(next_pop).fold(events.len(), u32::min).min(push + REACH)
}

/// The corrections at the end of the turn that pushed an entry.
fn found_in_turn(replay: &Replay, entry: EntryId, events: &Events) -> Range<EventId> {
    let pops = replay.pushes[entry as usize].pops_before;
    let end = replay.pops.get(pops as usize).map_or(events.len(), |next| next.event);
    let found = (0..end).rev().take_while(|&id| events.site_of(id).is_found()).take(4 * REACH as usize);
    found.last().unwrap_or(end)..end
}

fn next_pop(replay: &Replay, pop: EventId, events: &Events) -> EventId {
    replay.pops.get(replay.pops.partition_point(|other| other.event <= pop)).map_or(events.len(), |next| next.event)
}

/// Scores each container that is written to in `windows`.
fn score_containers(
    timing: MarkTiming,
    windows: &[(EntryId, Range<EventId>)],
    replay: &Replay,
    events: &Events,
    field_names: &[String],
) -> Vec<VisitedCandidate> {
    let mut containers = IndexMap::<_, Vec<(usize, Event<'_>)>>::new();
    for (voter, (_, window)) in windows.iter().enumerate() {
        for event in events.between(window.clone()).filter(|event| event.op.is_mark()) {
            let rank = if event.op == Op::Write { event.key().len() } else { 0 };
            containers.entry((&events.sites[event.site].name, rank)).or_default().push((voter, event));
        }
    }
    let scored = |((name, _), writes): ((&String, usize), Vec<(usize, Event<'_>)>)| {
        let sample = |(entry, _): &(EntryId, _)| Sample { item: replay.item(*entry), keys: smallvec::SmallVec::new() };
        let mut samples = windows.iter().map(sample).collect_vec();
        for (voter, event) in &writes {
            samples[*voter].keys.push(event.key());
        }
        let rank = writes.iter().map(|(_, event)| event.key().len()).min().filter(|&rank| rank > 0)?;
        let site = &events.sites[writes[0].1.site];
        let is_named_alike = |place: usize, field: usize| {
            site.labels.get(place).zip(field_names.get(field)).is_some_and(|(label, name)| label.ends_with(name))
        };
        let formula = subscripts::vote(&samples, rank, is_named_alike);
        let fitting = |sample: &Sample<'_>| sample.keys.iter().any(|key| subscripts::fits(&formula, sample.item, key));
        let share = samples.iter().filter(|sample| fitting(sample)).count() as f32 / samples.len() as f32;
        // Visited has about as many keys as there are items. A tally or a scratch array has few.
        let search_of = |voter: usize| replay.search_of(windows[voter].0);
        let items = (0..samples.len()).map(|voter| (search_of(voter), samples[voter].item)).unique().count();
        let keys = writes.iter().map(|(voter, event)| (search_of(*voter), event.key())).unique().count();
        let is_scratch = writes.len() > 5 * samples.len() && writes.len() > 4 * keys;
        let is_unrelated = formula.iter().all(|subscript| *subscript == Subscript::Unknown);
        let computed = formula.iter().filter(|subscript| !subscript.is_plain()).count();
        let trust = if is_scratch || (is_unrelated && 2 * keys <= items) {
            0.0
        } else if is_unrelated {
            TRUST_IN_COUNT
        } else {
            TRUST_IN_COMPUTED.powi(computed.min(2) as i32)
        };
        let holds_flags = writes.iter().map(|(_, event)| event.written()).all_equal();
        Some(VisitedCandidate {
            name: name.clone(),
            stand_ins: Vec::new(),
            is_array: site.op == Op::Write,
            timing,
            formula,
            labels: site.labels.clone(),
            score: share * trust,
            holds_flags,
        })
    };
    containers.into_iter().filter_map(scored).collect()
}
