//! How far a program's states reach along each of their values.

use crate::program::events::{Run, Value, wrapped};
use crate::program::infer::inference::Inference;
use crate::search::EntryId;

/// About this many states are sampled. Every way to lay them on a board goes through them all, so they are few.
const SAMPLES: usize = 500;

/// One state, and the entry that has it.
pub(crate) struct Sample {
    pub entry: EntryId,
    /// A value that is no number is -1.
    pub state: Vec<i64>,
}

/// The part of visited that a program uses, beside the size that it declares.
pub(crate) struct Usage {
    /// Some of the states, spread evenly over the run.
    pub samples: Vec<Sample>,
    /// Per place: one more than the greatest value.
    pub used: Vec<i64>,
    /// Per place: the greatest extent of visited. Empty for a set.
    pub declared: Vec<i64>,
}

impl Usage {
    /// The usage in the searches that `counts` accepts by their index.
    pub fn new(inference: &Inference, run: &Run, counts: impl Fn(usize) -> bool) -> Self {
        let replay = &inference.replay;
        let width = inference.state_names().len();
        let searches = (0..replay.spans.len()).filter(|&search| counts(search));
        let declared = declared_extents(inference, searches.clone(), width);
        let entries: usize = searches.map(|search| replay.entries_of(search).len()).sum();
        // An even step could sample the same move every time.
        let step = (entries / SAMPLES) | 1;

        // A program that tests a state after its pop may queue anything, even what is off the board.
        let is_accepted = |entry| !inference.marks_on_pop() || inference.mark_of(entry).is_some();
        let is_counted = |entry| is_accepted(entry) && counts(replay.search_of(entry));
        let states = (0..).zip(inference.states(&run.events)).filter(|&(entry, _)| is_counted(entry));
        let number = |(place, value): (usize, &Value)| {
            wrapped(value.number().unwrap_or(-1), declared.get(place).copied(), run.language)
        };

        let mut used = vec![0; width];
        let mut samples = Vec::new();
        for (nth, (entry, state)) in states.enumerate() {
            let numbers = || state.iter().take(width).enumerate().map(number);
            for (place, number) in numbers().enumerate() {
                if declared.get(place).is_none_or(|&len| number < len) {
                    used[place] = used[place].max(number + 1);
                }
            }
            if nth % step == 0 && state.len() >= width {
                samples.push(Sample { entry, state: numbers().collect() });
            }
        }
        Self { samples, used, declared }
    }
}

/// Per place: the greatest extent that visited has in any of `searches`. Empty if no extents are known.
fn declared_extents(inference: &Inference, searches: impl Iterator<Item = usize>, width: usize) -> Vec<i64> {
    let mut declared = Vec::new();
    if inference.array().is_none() {
        return declared;
    }
    for extents in searches.filter_map(|search| inference.extents(search)).filter(|extents| extents.len() == width) {
        declared.resize(width, 0);
        for (greatest, &extent) in declared.iter_mut().zip(extents) {
            *greatest = i64::from(extent).max(*greatest);
        }
    }
    declared
}
