//! Setting what a bookmark shows, by pointing at it in the panes.

use super::AppState;
use crate::app::document::NoteCommand;
use crate::app::screen::{Pointing, Sign};
use crate::picture::{Pointed, Spot};
use crate::scenario::StagedState;
use crate::text::t;

impl AppState {
    /// Goes to the bookmark at `index`, and takes the next click or two for its `sign`.
    pub(super) fn start_pointing(&mut self, index: usize, sign: Sign) {
        let Some(bookmark) = self.scenario().bookmarks.get(index).cloned() else { return };
        self.player.seek(bookmark.cursor);
        self.player.set_view(bookmark.view.unwrap_or(self.scenario().view));
        self.workspace.set_pointing(Some(Pointing { index, cursor: self.cursor(), sign, tail: None }));
    }

    /// Takes a click in the panes. One that is on no state is passed over.
    pub(super) fn point_at(&mut self, pointing: Pointing, pointed: Option<Pointed>) {
        let Some(Pointed::State(Spot { side, state, .. })) = pointed.filter(|&it| self.session().has(it)) else {
            return;
        };
        let Some(recording) = self.searches().map(|searches| &searches.recordings()[side]) else { return };
        let Some((index, bookmark)) = self.session().bookmarks_here().find(|&(index, _)| index == pointing.index)
        else {
            return;
        };
        let mut staging = bookmark.staging.clone();
        let staged = StagedState(recording.axes().values(state));
        match (pointing.sign, pointing.tail.clone()) {
            (Sign::Ghost, _) => staging.ghost = Some(staged),
            (Sign::Path, _) if recording.at(self.cursor()).entry_of(state).is_none() => {
                return self.toast.show(t!(self.lang(), "point-no-path"));
            }
            (Sign::Path, _) => staging.path = Some(staged),
            (Sign::Arrow, None) => {
                return self.workspace.set_pointing(Some(Pointing { tail: Some(staged), ..pointing }));
            }
            (Sign::Arrow, Some(tail)) if tail == staged => return,
            (Sign::Arrow, Some(tail)) => staging.arrow = Some([tail, staged]),
        }
        self.workspace.set_pointing(None);
        self.edit_notes(NoteCommand::SetStaging(index, staging));
    }

    /// Pointing is for one bookmark, so it ends when the cursor leaves that.
    pub(super) fn end_stray_pointing(&mut self) {
        if self.workspace.pointing().is_some_and(|pointing| pointing.cursor != self.cursor()) {
            self.workspace.set_pointing(None);
        }
    }
}
