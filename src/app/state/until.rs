//! Running the search to where something happens.

use super::AppState;
use crate::picture::{Pointed, Spot};
use crate::study::{Until, Way};
use crate::text::t;

impl AppState {
    /// If the search has not been recorded that far yet, this is tried again once it has.
    pub(super) fn run_until(&mut self, side: usize, until: Until, way: Way) {
        let lang = self.lang();
        let Some(recording) = self.searches().and_then(|searches| searches.recordings().get(side)) else { return };
        if way == Way::Forward && self.predict.hides_future() {
            return self.toast.show(t!(lang, "hidden-while-predicting"));
        }
        let what = lang.until(recording, &until);
        match until.find(recording, self.cursor(), way) {
            Some((pop, id)) => {
                let spot = Spot { side, state: recording.entry(id).state, entry: Some(id) };
                self.toast.dismiss();
                self.seek(pop.into());
                if !self.predict.is_asking() {
                    self.viewer.click(Some(Pointed::State(spot)), &self.session);
                }
            }
            None if way == Way::Back => self.toast.show(t!(lang, "until-not-before", what)),
            None => match recording.ending() {
                None => self.time.wait_for(side, until),
                Some(end) if end.is_premature() => self.toast.show(t!(lang, "until-not-recorded", what)),
                Some(_) => self.toast.show(t!(lang, "until-not-after", what)),
            },
        }
    }

    pub(super) fn follow_awaited(&mut self) {
        if self.session.is_recording() {
            if let Some(searches) = self.searches().filter(|_| self.time.is_waiting()) {
                self.toast.show(t!(self.lang(), "until-looking", pops = self.lang().count(searches.pops())));
            }
        } else if let Some((side, until)) = self.time.take_awaited() {
            self.run_until(side, until, Way::Forward);
        }
    }
}
