//! Taking up a question and a score again, from a link or after a reload.

use super::player::Player;
use super::predict::{Predict, Progress};

impl Player {
    /// Takes up `progress` as soon as the search has been recorded as far as its question.
    pub fn resume(&mut self, progress: Progress) {
        self.per_search.awaited_progress = Some(progress);
        self.resume_if_recorded();
    }

    pub(super) fn resume_linked_question(&mut self) {
        if let Some(kind) = self.session.take_asking() {
            self.resume(Progress::of_question(kind, self.scenario().cursor));
        }
    }

    pub(super) fn resume_if_recorded(&mut self) {
        let Some(searches) = self.session.searches() else { return };
        let is_recorded = |progress: &mut Progress| searches.is_done() || searches.pops() >= progress.pops_needed();
        if let Some(progress) = self.per_search.awaited_progress.take_if(is_recorded) {
            self.predict = Predict::resume(progress, searches, &self.session.scenario().bookmarks);
        }
    }

    /// How far the user has got with the questions.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn progress(&self) -> Progress {
        self.per_search.awaited_progress.clone().unwrap_or_else(|| self.predict.progress())
    }
}
