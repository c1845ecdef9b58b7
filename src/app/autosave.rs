//! Writes the settings, and a copy of unsaved edits, soon after they change.

use std::io;
use std::task::Poll;
use std::time::Duration;

use web_time::Instant;

use super::clock;
use super::limits::MAX_WORK_IN_A_FRAME;
use super::parts::{Draft, Prefs, Session, Task, first_line};
use super::platform::Store;
use super::state::AppState;

pub(super) struct Autosave {
    store: Store,
    /// The settings as they were last written.
    prefs: Prefs,
    /// The revision of which there is a copy.
    drafted: Option<u64>,
    /// The text of a large copy while it is being made, and its revision.
    pending: Option<(Task<String>, u64)>,
    next_write: Instant,
}

impl Autosave {
    pub fn new(store: Store, prefs: &Prefs) -> Self {
        Self { store, prefs: prefs.clone(), drafted: None, pending: None, next_write: clock::now() }
    }

    /// What a window that is no longer running left unsaved.
    pub fn orphaned_draft(&mut self) -> Option<Draft> {
        self.store.claim_orphan(Draft::read)
    }

    pub fn forget_orphan(&mut self, state: &AppState) -> io::Result<()> {
        // Recovered work must have a copy of its own before the old one goes.
        self.drafted = None;
        self.write_draft(state)?;
        self.store.remove_orphan();
        Ok(())
    }

    /// How long until [`Self::write`] should be called. `None` if all has been written.
    pub fn due_in(&self, state: &AppState) -> Option<Duration> {
        let is_behind = unsaved_revision(state.session()) != self.drafted || *state.prefs() != self.prefs;
        is_behind.then(|| self.next_write.saturating_duration_since(clock::now()))
    }

    pub fn write(&mut self, state: &AppState) -> io::Result<()> {
        let start = clock::now();
        self.write_prefs(state.prefs());
        let session = state.session();
        let written = match unsaved_revision(session).filter(|&revision| Some(revision) != self.drafted) {
            Some(revision) if session.scenario().bytes() > MAX_WORK_IN_A_FRAME => {
                self.write_large_draft(state, revision)
            }
            _ => self.write_draft(state),
        };
        // Writing takes at most a tenth of the time, while the user drags or types.
        let least = if self.pending.is_some() { Duration::from_millis(50) } else { Duration::ZERO };
        let end = clock::now();
        self.next_write = end + (end.duration_since(start) * 10).clamp(least, Duration::from_secs(1));
        written
    }

    /// The user has saved or discarded their edits, and the window closes.
    pub fn close(&mut self, prefs: &Prefs) {
        self.write_prefs(prefs);
        if let Err(error) = self.store.write_draft(None) {
            log::warn!("the next window will offer discarded edits: {error}");
        }
    }

    fn write_draft(&mut self, state: &AppState) -> io::Result<()> {
        let unsaved = unsaved_revision(state.session());
        self.pending = None;
        if std::mem::replace(&mut self.drafted, unsaved) == unsaved {
            return Ok(());
        }
        let text = unsaved.map(|_| draft_text(state)());
        self.store.write_draft(text.as_deref())
    }

    /// Starts to make the text in the background, or writes it if it is ready.
    fn write_large_draft(&mut self, state: &AppState, revision: u64) -> io::Result<()> {
        let (task, revision) = self.pending.get_or_insert_with(|| (Task::start(draft_text(state)), revision));
        let Poll::Ready(text) = task.poll() else { return Ok(()) };
        (self.drafted, self.pending) = (Some(*revision), None);
        text.map_or(Ok(()), |text| self.store.write_draft(Some(&text)))
    }

    fn write_prefs(&mut self, prefs: &Prefs) {
        if *prefs != self.prefs {
            self.prefs = prefs.clone();
            // Settings that cannot be kept are not worth interrupting a class for.
            if let Some(Err(error)) = prefs.to_ron().map(|text| self.store.write_prefs(&text)) {
                log::warn!("could not write the settings: {error}");
            }
        }
    }
}

fn unsaved_revision(session: &Session) -> Option<u64> {
    session.document().is_unsaved().then(|| session.document().revision())
}

/// A function that makes the text of the copy. It has its own data, so it can run on another thread.
fn draft_text(state: &AppState) -> impl FnOnce() -> String + use<> {
    let comments = first_line(&state.whereabouts()) + state.session().document().comments();
    let scenario = state.session().to_save();
    move || comments + &scenario.to_ron()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::parts::{Document, NoteCommand, Origin};
    use crate::scenario::{Scenario, Wording};
    use crate::testing::{FIRST_LOG, scenario};

    #[test]
    fn the_copy_of_a_large_scenario_ends_with_its_last_edit() {
        let (folder, prefs) = (tempfile::tempdir().unwrap(), Prefs::default());
        let store = || Store::in_folder(folder.path().to_owned());
        let large = Scenario { notes: Wording::Plain("long ".repeat(100_000)), ..scenario(FIRST_LOG, "log", "") };
        let mut state = AppState::new(Document::new(large, Origin::Unsaved(None)), None, None, prefs.clone(), None);
        let mut autosave = Autosave::new(store(), &prefs);
        for title in ["first", "last"] {
            state.apply(NoteCommand::SetTitle(title.into()));
            autosave.write(&state).unwrap();
        }
        while autosave.due_in(&state).is_some() {
            autosave.write(&state).unwrap();
        }
        drop(autosave);
        let recovered = Autosave::new(store(), &prefs).orphaned_draft().unwrap();
        assert!(*recovered.document.scenario() == state.session().to_save());
    }
}
