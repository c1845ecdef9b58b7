//! Finds visited: the container whose writes follow a queue's pushes, or its pops.
//!
//! Some entries are voters, each with a window of events beside its push or its pop. A container's score is the share
//! of voters whose window has a write to their own cell of it, times a trust in how that cell follows from the item.
//! The numbers were tuned on real programs.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools as _;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::candidate::{MarkTiming, VisitedCandidate};
use super::subscripts::{self, Sample, Subscript};
use super::windows;
use crate::program::events::{Event, EventId, Events, Op, Site, SiteId, Value};
use crate::program::infer::queue::Replay;
use crate::search::EntryId;

/// About this many entries vote: enough for a rare move to be among them, and few enough to cost little in any run.
const VOTERS: usize = 300;
/// A container that is marked later is sought among this many writes and entries, since all their keys are kept.
const EARLY_ENTRIES: usize = 200_000;
/// A container that scores less is not visited. It is below a half, so that each half of a visited in two can pass.
const MIN_SCORE: f32 = 0.4;
/// Multiplies the score of a container whose keys match the items only in number. It can still pass [`MIN_SCORE`], but
/// loses to one whose keys follow from the items.
const TRUST_IN_COUNT: f32 = 0.6;
/// Multiplies the score for each subscript that is not simply a field of the item. That costs about one grade, so a
/// container with plain subscripts wins.
const TRUST_IN_COMPUTED: f32 = 0.85;
/// No more computed subscripts than this lower the trust, so that it stays above [`TRUST_IN_COUNT`].
const MAX_COMPUTED: usize = 2;
/// A scratch array gets more writes than this for each voter, where visited gets about one.
const SCRATCH_WRITES_PER_VOTER: usize = 5;
/// A scratch array also gets more writes than this to each key, where visited gets about one.
const SCRATCH_WRITES_PER_KEY: usize = 4;
/// Scores are rounded to this many steps, so that a few votes do not outweigh the other signs in a [`Likelihood`].
const GRADES: f32 = 5.0;
/// The score settles the last ties in this many steps, which are finer than one vote.
const FINE_GRADES: f32 = 1000.0;
/// Parts of the names that learners give to visited. The last is Korean for "visit".
const USUAL_NAMES: [&str; 6] = ["vis", "seen", "check", "chk", "used", "방문"];

/// The containers that follow `replay`, the likeliest to be visited first.
pub(crate) fn candidates(replay: &Replay, events: &Events, field_names: &[String]) -> Vec<VisitedCandidate> {
    let mut voters = spread(replay.children());
    // A search that dies at once has only its starts to go by.
    if voters.is_empty() {
        voters = spread(replay.entries());
    }
    let found = Election { replay, events, field_names }.ranked(&voters);
    if found.is_empty() { Vec::from_iter(marked_later(&voters, replay, events)) } else { found }
}

/// The container that marks what the first one leaves `unmarked`, as where a flag in the item chooses between two.
pub(crate) fn other_half(
    first: &VisitedCandidate,
    unmarked: impl Iterator<Item = EntryId> + Clone,
    replay: &Replay,
    events: &Events,
) -> Option<VisitedCandidate> {
    let voters = spread(unmarked);
    let found = Election { replay, events, field_names: &[] }.ranked(&voters);
    found.into_iter().find(|other| {
        other.name != first.name
            && other.timing != MarkTiming::AfterPop
            && other.is_array == first.is_array
            && other.is_indexed_by_item()
    })
}

/// About [`VOTERS`] of `entries`, from first to last, so that a field that changes late gets its say.
fn spread(entries: impl Iterator<Item = EntryId> + Clone) -> Vec<EntryId> {
    // An even step could sample the same move every time.
    let step = (entries.clone().count() / VOTERS) | 1;
    entries.step_by(step).take(2 * VOTERS).collect()
}

/// How likely a container is to be visited. Each field counts only where all those above it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    grade: u32,
    /// A name never proves anything, but it settles a tie with `dist` or `parent`.
    has_usual_name: bool,
    known_subscripts: usize,
    marks_on_push: bool,
    holds_flags: bool,
    /// A board that is wiped as the search goes follows the pushes too, but is not written to for the start.
    marks_start: bool,
    fine_grade: u32,
}

/// An entry, and the events in which its mark is sought.
struct Window {
    entry: EntryId,
    events: Range<EventId>,
}

/// A write that lies in a voter's window.
struct Vote<'a> {
    /// The index of the window.
    voter: usize,
    write: Event<'a>,
}

/// The vote on which container is the visited of one queue.
struct Election<'a> {
    replay: &'a Replay,
    events: &'a Events,
    field_names: &'a [String],
}

impl Election<'_> {
    /// The containers that are written to when `voters` are pushed or popped, the likeliest first.
    fn ranked(&self, voters: &[EntryId]) -> Vec<VisitedCandidate> {
        let Self { replay, events, .. } = *self;
        let before_push = windows_of(voters, |entry| windows::before_push(replay, entry));
        let after_push = windows_of(voters, |entry| windows::after_push(replay, entry, events));
        let in_turn = windows_of(voters, |entry| windows::found_in_turn(replay, entry, events));

        let mut found = self.score_containers(MarkTiming::BeforePush, &before_push);
        found.extend(self.score_containers(MarkTiming::AfterPush, &after_push));
        found.extend(self.score_containers(MarkTiming::AfterPop, &self.windows_of_parents(voters)));
        found.extend(self.score_containers(MarkTiming::InTurn, &in_turn));

        found.retain(|candidate| candidate.score >= MIN_SCORE);
        found.sort_by_key(|candidate| Reverse(self.likelihood(candidate)));
        found.into_iter().unique_by(|candidate| candidate.name.clone()).collect()
    }

    /// A window after each pop that queued a voter. A pop that queues nothing may have been skipped as seen, and so
    /// proves nothing.
    fn windows_of_parents(&self, voters: &[EntryId]) -> Vec<Window> {
        let Self { replay, events, .. } = *self;
        let pops_before = voters.iter().map(|&entry| replay.pushes[entry as usize].pops_before).dedup();
        let pops = pops_before.map(|pops| replay.pops[pops.saturating_sub(1) as usize]);
        pops.map(|pop| Window { entry: pop.entry, events: windows::after_pop(replay, pop.event, events) }).collect()
    }

    fn likelihood(&self, candidate: &VisitedCandidate) -> Likelihood {
        let name = candidate.name.to_lowercase();
        Likelihood {
            grade: (candidate.score * GRADES).round() as u32,
            has_usual_name: USUAL_NAMES.iter().any(|usual| name.contains(usual)),
            known_subscripts: candidate.known_subscripts(),
            marks_on_push: candidate.timing != MarkTiming::AfterPop,
            holds_flags: candidate.holds_flags,
            marks_start: self.marks_start(candidate),
            fine_grade: (candidate.score * FINE_GRADES) as u32,
        }
    }

    /// Whether `candidate` is written to for a start, just before the first pop.
    fn marks_start(&self, candidate: &VisitedCandidate) -> bool {
        let Self { replay, events, .. } = *self;
        let last_start = replay.item(replay.spans[0].starts.end.saturating_sub(1));
        events.between(windows::before_first_pop(replay)).any(|event| {
            events.sites[event.site].name == candidate.name
                && candidate.is_like(&event)
                && subscripts::fits(&candidate.formula, last_start, event.key())
        })
    }

    /// Scores each container that is written to in `windows`. Arrays of one name differ by their number of subscripts.
    fn score_containers(&self, timing: MarkTiming, windows: &[Window]) -> Vec<VisitedCandidate> {
        let mut containers = IndexMap::<_, Vec<Vote<'_>>>::new();
        for (voter, window) in windows.iter().enumerate() {
            for write in self.events.between(window.events.clone()).filter(|event| event.op.is_mark()) {
                let rank = if write.op == Op::Write { write.key().len() } else { 0 };
                containers.entry((&self.events.sites[write.site].name, rank)).or_default().push(Vote { voter, write });
            }
        }
        containers.values().filter_map(|votes| self.score_container(timing, windows, votes)).collect()
    }

    /// Scores the container that all `votes` write to. `None` if one of them has no key.
    fn score_container(&self, timing: MarkTiming, windows: &[Window], votes: &[Vote<'_>]) -> Option<VisitedCandidate> {
        let rank = votes.iter().map(|vote| vote.write.key().len()).min().filter(|&rank| rank > 0)?;
        let site = &self.events.sites[votes[0].write.site];
        let blank = |window: &Window| Sample { item: self.replay.item(window.entry), keys: SmallVec::new() };
        let mut samples = windows.iter().map(blank).collect_vec();
        for vote in votes {
            samples[vote.voter].keys.push(vote.write.key());
        }

        let formula = subscripts::vote(&samples, rank, |place, field| self.is_named_alike(site, place, field));
        let fitting = samples.iter().filter(|sample| sample.has_key_of(&formula)).count();
        let share = fitting as f32 / samples.len() as f32;
        let score = share * self.trust(&formula, windows, votes);
        Some(VisitedCandidate {
            name: site.name.clone(),
            stand_ins: Vec::new(),
            is_array: site.op == Op::Write,
            timing,
            formula,
            labels: site.labels.clone(),
            score,
            holds_flags: votes.iter().map(|vote| vote.write.written()).all_equal(),
        })
    }

    /// Whether the subscript at `place` is spelled like a field of the item, as `nx` is like `x`.
    fn is_named_alike(&self, site: &Site, place: usize, field: usize) -> bool {
        site.labels.get(place).zip(self.field_names.get(field)).is_some_and(|(label, name)| label.ends_with(name))
    }

    /// How far the votes for a container count, from 0 to 1. Visited has about as many keys as there are items, while a
    /// tally or a scratch array has few.
    fn trust(&self, formula: &[Subscript], windows: &[Window], votes: &[Vote<'_>]) -> f32 {
        let search_of = |window: &Window| self.replay.search_of(window.entry);
        let keys = votes.iter().map(|vote| (search_of(&windows[vote.voter]), vote.write.key())).unique().count();
        let is_scratch =
            votes.len() > SCRATCH_WRITES_PER_VOTER * windows.len() && votes.len() > SCRATCH_WRITES_PER_KEY * keys;
        if is_scratch {
            return 0.0;
        }

        if formula.iter().all(|subscript| *subscript == Subscript::Unknown) {
            let items =
                windows.iter().map(|window| (search_of(window), self.replay.item(window.entry))).unique().count();
            let has_key_for_most = 2 * keys > items;
            return if has_key_for_most { TRUST_IN_COUNT } else { 0.0 };
        }

        let computed = formula.iter().filter(|subscript| !subscript.is_plain()).count();
        TRUST_IN_COMPUTED.powi(computed.min(MAX_COMPUTED) as i32)
    }
}

fn windows_of(voters: &[EntryId], events_of: impl Fn(EntryId) -> Range<EventId>) -> Vec<Window> {
    voters.iter().map(|&entry| Window { entry, events: events_of(entry) }).collect()
}

/// A container that gets the first fields of most items as a key, at whatever time. The one with the longest keys wins.
fn marked_later(voters: &[EntryId], replay: &Replay, events: &Events) -> Option<VisitedCandidate> {
    let mut keys_by_site = IndexMap::<(SiteId, usize), FxHashSet<&[Value]>>::new();
    let writes = events.between(replay.pops[0].event..events.len()).filter(|event| event.op.is_mark());
    for write in writes.filter(|write| (1..=replay.width).contains(&write.key().len())).take(EARLY_ENTRIES) {
        keys_by_site.entry((write.site, write.key().len())).or_default().insert(write.key());
    }

    let early = voters.iter().copied().take_while(|&entry| (entry as usize) < EARLY_ENTRIES).collect_vec();
    keys_by_site.retain(|&(_, rank), keys| {
        let marked = early.iter().filter(|&&entry| keys.contains(&replay.item(entry)[..rank])).count();
        2 * marked > early.len()
    });
    let &(site, rank) = keys_by_site.keys().max_by_key(|&&(_, rank)| rank)?;

    let Site { name, op, labels, .. } = events.sites[site].clone();
    Some(VisitedCandidate {
        name,
        stand_ins: Vec::new(),
        is_array: op == Op::Write,
        timing: MarkTiming::Later,
        formula: (0..rank).map(|field| Subscript::Field(field, 0)).collect(),
        labels,
        score: 0.0,
        holds_flags: false,
    })
}
