//! Taking up a question and a score again, from a link or after a reload.

use super::AppState;
use crate::app::parts::{Predict, Progress};

impl AppState {
    pub(in crate::app) fn resume(&mut self, progress: Progress) {
        self.awaited_progress = Some(progress);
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
        if let Some(progress) = self.awaited_progress.take_if(is_recorded) {
            self.predict = Predict::resume(progress, searches, &self.session.scenario().bookmarks);
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(in crate::app) fn place(&self) -> Option<crate::app::place::Place> {
        let progress = self.awaited_progress.clone().unwrap_or_else(|| self.predict.progress());
        crate::app::place::Place::new(self.session.document(), self.whereabouts(), self.lesson().as_deref(), progress)
    }
}
