//! Writes the settings, and a copy of unsaved edits, soon after they change.

use std::time::Duration;

use web_time::Instant;

use super::platform::Store;
use super::state::{Prefs, State};
use crate::scenario::{Scenario, read_draft};

pub(super) const LEAST_INTERVAL: Duration = Duration::from_millis(400);

pub(super) struct Keeper {
    store: Store,
    prefs: Prefs,
    /// The revision of which there is a copy.
    drafted: Option<u64>,
    last_write: Option<Instant>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        Self { prefs: Prefs::read(&store.read_prefs().unwrap_or_default()), store, drafted: None, last_write: None }
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
    }

    /// What a window that is no longer running left unsaved.
    pub fn orphaned_draft(&mut self) -> Option<Scenario> {
        self.store.claim_orphan(|text| read_draft(text).ok())
    }

    pub fn forget_orphan(&mut self) {
        self.store.remove_orphan();
        // The recovered work must have a copy of its own again at once.
        (self.drafted, self.last_write) = (None, None);
    }

    pub fn keep(&mut self, ctx: &egui::Context, state: &mut State) {
        let is_windowed = ctx.input(|input| {
            [input.viewport().fullscreen, input.viewport().maximized].iter().all(|is| *is != Some(true))
        });
        if is_windowed && !state.is_presenting {
            state.prefs.window = (ctx.content_rect().size() * ctx.zoom_factor()).round().into();
        }
        let unsaved = state.document.is_unsaved().then(|| state.document.revision());
        if unsaved == self.drafted && state.prefs == self.prefs {
            return;
        }
        if let Some(wait) = self.last_write.and_then(|last| LEAST_INTERVAL.checked_sub(last.elapsed())) {
            return ctx.request_repaint_after(wait);
        }
        self.last_write = Some(Instant::now());
        self.write_prefs(state);
        if unsaved != self.drafted {
            self.drafted = unsaved;
            if let Err(error) = self.store.write_draft(unsaved.map(|_| state.snapshot().to_ron()).as_deref()) {
                state.tell(crate::text::t!(state.lang, "draft-failed", cause = state.lang.io_error(error.kind())));
            }
        }
    }

    pub fn close(&mut self, state: &State) {
        self.write_prefs(state);
        // At worst, the next window offers to recover what was given up.
        let _ = self.store.write_draft(None);
    }

    fn write_prefs(&mut self, state: &State) {
        if state.prefs != self.prefs {
            self.prefs = state.prefs.clone();
            // Settings that cannot be kept are not worth interrupting a class for.
            let _ = self.prefs.to_ron().map(|text| self.store.write_prefs(&text));
        }
    }
}
