//! Running the search to where something happens.

use super::player::{Player, PlayerEvent};
use super::remark::Remark;
use crate::picture::{Pointed, Spot};
use crate::search::Cursor;
use crate::study::{Searches, Until, Way};

impl Player {
    /// Goes to where `until` happens. If the search has not been recorded that far yet, this is tried again once it
    /// has.
    pub fn run_until(&mut self, side: usize, until: Until, way: Way) {
        let Some(recording) = self.searches().and_then(|searches| searches.recordings().get(side)) else { return };
        if way == Way::Forward && self.predict.hides_future() {
            return self.say(Remark::HiddenWhilePredicting);
        }
        match until.find(recording, self.cursor(), way) {
            Some((pop, id)) => {
                let spot = Spot { side, state: recording.entry(id).state, entry: Some(id) };
                self.events.push_back(PlayerEvent::Dismiss);
                self.seek(pop.into());
                if !self.predict.is_asking() {
                    self.per_search.selection.click(Some(Pointed::State(spot)), &self.session);
                }
            }
            None if way == Way::Back => self.say(Remark::NotBefore { side, until }),
            None => match recording.ending() {
                None => self.per_search.awaited_until = Some((side, until)),
                Some(end) if end.is_premature() => self.say(Remark::NotRecorded { side, until }),
                Some(_) => self.say(Remark::NotAfter { side, until }),
            },
        }
    }

    /// Goes on with a "run until" that waits for the recording, or tells how far that has got.
    pub(super) fn follow_awaited(&mut self) {
        if !self.session.is_recording() {
            if let Some((side, until)) = self.per_search.awaited_until.take() {
                self.run_until(side, until, Way::Forward);
            }
        } else if self.per_search.awaited_until.is_some()
            && let Some(searches) = self.searches()
        {
            self.say(Remark::StillLooking { pops: searches.pops() });
        }
    }

    /// Gives up waiting for the search to get somewhere. Returns whether it was waiting.
    pub fn stop_waiting(&mut self) -> bool {
        self.per_search.awaited_until.take().is_some()
    }

    /// Goes to the first error or difference. In a run that has none, goes round what was observed and the crash.
    pub fn go_to_finding(&mut self) {
        let Some(searches) = self.searches() else { return self.say(Remark::NothingCompared) };
        let here = self.cursor().pop;
        let next_observed = observed_pops(searches).find(|&pop| pop > here).or_else(|| observed_pops(searches).next());
        match searches.first_error_at().or(next_observed.map(Cursor::from)) {
            Some(cursor) => self.seek_unless_hidden(cursor),
            None if searches.watched().is_some() => self.say(Remark::NothingSeen),
            None if !searches.is_done() => self.say(Remark::StillSearching),
            None if searches.recordings().len() == 2 => self.say(Remark::NoDifference),
            None => self.say(Remark::NothingCompared),
        }
    }
}

/// The pops at which a watched program was seen to do something, and then the one at which it failed.
fn observed_pops(searches: &Searches) -> impl Iterator<Item = u32> {
    searches.observations().filter_map(|finding| finding.pop()).chain(searches.failed_pop())
}
