//! Writes the settings, and a copy of unsaved edits, soon after they change.

use std::io;
use std::time::Duration;

use web_time::Instant;

use crate::app::document::{Draft, Session};
use crate::app::platform::Store;
use crate::app::screen::Prefs;
use crate::app::state::AppState;
use crate::app::work::clock;

/// The pause after a write is this many times as long as the write, so that dragging and typing stay smooth.
const PAUSE_PER_WRITE: u32 = 10;
/// No pause is longer than this, so that a crash loses little.
const MAX_PAUSE: Duration = Duration::from_secs(1);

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
        let end = clock::now();
        self.next_write = end + (end.duration_since(start) * PAUSE_PER_WRITE).min(MAX_PAUSE);
        written
    }

    /// Writes the settings and removes the draft as the window closes. The user has saved or discarded their edits.
    pub fn close(&mut self, prefs: &Prefs) {
        self.write_prefs(prefs);
        if let Err(error) = self.store.write_draft(None) {
            log::warn!("the next window will offer discarded edits: {error}");
        }
    }

    fn write_draft(&mut self, state: &AppState) -> io::Result<()> {
        let unsaved = unsaved_revision(state.session());
        if self.drafted == unsaved {
            return Ok(());
        }
        self.drafted = unsaved;
        let text = unsaved.is_some().then(|| Draft::text_of(state.session(), &state.whereabouts()));
        self.store.write_draft(text.as_deref())
    }

    fn write_prefs(&mut self, prefs: &Prefs) {
        if *prefs != self.prefs {
            self.prefs = prefs.clone();
            // Settings that cannot be kept are not worth interrupting a class for.
            if let Some(text) = prefs.to_ron()
                && let Err(error) = self.store.write_prefs(&text)
            {
                log::warn!("could not write the settings: {error}");
            }
        }
    }
}

fn unsaved_revision(session: &Session) -> Option<u64> {
    session.document().is_unsaved().then(|| session.document().revision())
}
