//! How far a program's states reach along each of their values.

use crate::program::events::{Run, Value, wrapped};
use crate::program::infer::inference::Inference;
use crate::search::EntryId;

pub(crate) struct Usage {
    /// Some of the states, each with its entry. A value that is no number is -1.
    pub samples: Vec<(EntryId, Vec<i64>)>,
    /// Per place: one more than the greatest value.
    pub used: Vec<i64>,
    /// Empty for a set.
    pub declared: Vec<i64>,
}

impl Usage {
    /// Of the searches that `counts` accepts by their index.
    pub fn new(inference: &Inference, run: &Run, counts: impl Fn(usize) -> bool) -> Self {
        const SAMPLES: usize = 500;
        let (width, searches) =
            (inference.state_names().len(), (0..inference.replay.spans.len()).filter(|&search| counts(search)));
        let arrays = searches.clone().filter_map(|search| inference.extents(search));
        let declared = arrays.filter(|extents| inference.array().is_some() && extents.len() == width).fold(
            Vec::new(),
            |most: Vec<i64>, extents| {
                (0..width).map(|place| most.get(place).copied().unwrap_or(0).max(extents[place].into())).collect()
            },
        );
        // An even step could sample the same move every time.
        let every = (searches.map(|search| inference.replay.entries_of(search).len()).sum::<usize>() / SAMPLES) | 1;
        // A program that tests a state after its pop may queue anything, even what is off the board.
        let is_accepted = |entry| !inference.marks_on_pop() || inference.mark_of(entry).is_some();
        let is_counted = |entry| is_accepted(entry) && counts(inference.replay.search_of(entry));
        let states = (0..).zip(inference.states(&run.events)).filter(|&(entry, _)| is_counted(entry));
        let (mut used, mut samples) = (vec![0; width], Vec::new());
        for (nth, (entry, state)) in states.enumerate() {
            let number = |(place, value): (usize, &Value)| {
                wrapped(value.number().unwrap_or(-1), declared.get(place).copied(), run.language)
            };
            let numbers = || state.iter().take(width).enumerate().map(number);
            for (place, number) in numbers().enumerate() {
                if declared.get(place).is_none_or(|&len| number < len) {
                    used[place] = used[place].max(number + 1);
                }
            }
            if nth % every == 0 && state.len() >= width {
                samples.push((entry, numbers().collect()));
            }
        }
        Self { samples, used, declared }
    }
}
