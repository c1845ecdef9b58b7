//! Writes the settings, and a copy of unsaved edits, soon after they change.

use std::io;
use std::time::Duration;

use web_time::Instant;

use crate::app::document::{Draft, Session, first_line};
use crate::app::platform::Store;
use crate::app::screen::Prefs;
use crate::app::state::AppState;
use crate::app::work::clock;

pub(crate) struct Autosave {
    store: Store,
    /// The settings as they were last written.
    prefs: Prefs,
    /// The revision of which there is a copy.
    drafted: Option<u64>,
    next_write: Instant,
}

impl Autosave {
    pub fn new(store: Store, prefs: &Prefs) -> Self {
        Self { store, prefs: prefs.clone(), drafted: None, next_write: clock::now() }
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
        let written = self.write_draft(state);
        // Writing takes at most a tenth of the time, while the user drags or types.
        let end = clock::now();
        self.next_write = end + (end.duration_since(start) * 10).min(Duration::from_secs(1));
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
        if std::mem::replace(&mut self.drafted, unsaved) == unsaved {
            return Ok(());
        }
        let text = unsaved.map(|_| draft_text(state));
        self.store.write_draft(text.as_deref())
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

fn draft_text(state: &AppState) -> String {
    let session = state.session();
    first_line(&state.whereabouts()) + session.document().comments() + &session.to_save().to_ron()
}
