//! When a search stops, and with which `Ending`.

use super::flood::Flood;
use super::queue::{Queue, Storage as _};
use super::report::{Ending, Entry, PopOutcome};
use super::settings::Settings;
use crate::puzzle::{Goal, Move, Schema, Space, Variation};

pub(super) struct StopRule {
    /// An entry this deep is not expanded: it is at the limit, or no nearer than a goal already found.
    max_depth: u32,
    /// A deeper goal does not count.
    limit: u32,
    /// The nearest goal so far, under the `drain` variation, which goes on popping after a goal.
    best: Option<Entry>,
    drains: bool,
    /// True for a stack, which can reach the limit while shallower entries still wait, and where all pops are counted.
    goes_on_after_limit: bool,
    has_met_limit: bool,
    /// Only for a puzzle that is solved by popping every state.
    flood: Option<Flood>,
    /// Whether the answer is the number of pops.
    counts: bool,
    ending: Option<Ending>,
}

impl StopRule {
    pub fn new(space: &impl Space, schema: &Schema, settings: &Settings) -> Self {
        let limit = settings.limit.unwrap_or(u32::MAX);
        Self {
            // An entry at the limit can still make a free move.
            max_depth: if schema.has_costs() { limit.saturating_add(1) } else { limit },
            limit,
            best: None,
            drains: settings.with.has(Variation::Drain),
            goes_on_after_limit: settings.with.has(Variation::Stack) || schema.goal == Goal::Count,
            counts: schema.goal == Goal::Count,
            has_met_limit: false,
            flood: space.states_to_cover().map(Flood::new),
            ending: None,
        }
    }

    #[inline(always)]
    pub fn has_stopped(&self) -> bool {
        self.ending.is_some()
    }

    /// Looks at an entry that has just been popped. `None` if its moves are to be tried.
    #[inline(always)]
    pub fn at(&mut self, entry: Entry, is_goal: bool, space: &impl Space, queue: &impl Queue) -> Option<PopOutcome> {
        // `states_to_cover().is_some()` is a constant for each puzzle, so this is compiled away unless it is a flood.
        if space.states_to_cover().is_some()
            && let Some(flood) = &mut self.flood
        {
            flood.add(entry);
        }
        if is_goal && entry.depth <= self.limit {
            Some(self.at_goal(entry))
        } else if entry.depth >= self.max_depth {
            Some(self.too_deep(entry, space, queue))
        } else {
            None
        }
    }

    pub fn win(&mut self, from: Entry, step: Move) {
        self.ending = Some(Ending::Solved { depth: from.depth + 1, last: Some(from.id), winning_move: Some(step) });
    }

    /// `None` while there are pops to come.
    pub fn ending(&self, queue: &impl Queue) -> Option<Ending> {
        if self.ending.is_some() {
            self.ending
        } else if queue.storage().is_empty() {
            Some(self.ending_on_empty_queue(queue.storage().queued()))
        } else {
            queue.gave_up()
        }
    }

    fn ending_on_empty_queue(&self, pops: u32) -> Ending {
        if self.counts {
            Ending::Counted { pops }
        } else if let Some(best) = self.best {
            Ending::at(best)
        } else if let Some(solved) = self.flood.as_ref().and_then(Flood::solved) {
            solved
        } else if self.has_met_limit {
            Ending::LimitReached
        } else {
            Ending::QueueEmpty
        }
    }

    #[cold]
    fn at_goal(&mut self, entry: Entry) -> PopOutcome {
        if !self.drains {
            self.ending = Some(Ending::at(entry));
        } else if !self.is_past_best(entry) {
            self.best = Some(entry);
            self.max_depth = self.max_depth.min(entry.depth);
        }
        PopOutcome::Goal
    }

    #[cold]
    fn too_deep(&mut self, entry: Entry, space: &impl Space, queue: &impl Queue) -> PopOutcome {
        if self.is_past_best(entry) {
            return PopOutcome::PastBest;
        }
        let may_yet_be_solved = || entry.depth <= self.limit && self.is_answer_waiting(space, queue);
        if !self.has_met_limit && !self.goes_on_after_limit && !may_yet_be_solved() {
            self.ending = Some(Ending::LimitReached);
        }
        self.has_met_limit = true;
        PopOutcome::AtLimit
    }

    fn is_past_best(&self, entry: Entry) -> bool {
        self.best.is_some_and(|best| best.depth <= entry.depth)
    }

    /// Whether the waiting entries hold a goal, or complete a flood. They are at the limit, which is still allowed, so
    /// the search must not end before it pops them.
    fn is_answer_waiting(&self, space: &impl Space, queue: &impl Queue) -> bool {
        let mut waiting = queue.storage().waiting();
        let Some(mut flood) = self.flood.clone() else {
            return waiting.any(|entry| space.is_goal(space.state(entry.state)));
        };
        for entry in waiting {
            flood.add(entry);
        }
        flood.solved().is_some()
    }
}
