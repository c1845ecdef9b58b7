//! Whether each bookmark's note still describes the search.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::puzzle::Board;
use crate::scenario::{Bookmark, Program, Scenario};
use crate::search::{Cursor, Recording, Settings};
use crate::study::fingerprint;

#[derive(Debug, PartialEq, Eq)]
struct Search {
    board: Board,
    settings: Settings,
    program: Option<Program>,
}

impl Search {
    fn of(scenario: &Scenario) -> Arc<Self> {
        Arc::new(Self {
            board: scenario.board.clone(),
            settings: scenario.settings.clone(),
            program: scenario.program.clone(),
        })
    }
}

/// The search that one note is known to be true of.
#[derive(Clone, Debug)]
struct NoteBasis {
    search: Arc<Search>,
    /// What that search does at the note's pop. It is known only once the search has run to its end.
    fingerprint: Arc<OnceLock<u64>>,
}

impl PartialEq for NoteBasis {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.fingerprint, &other.fingerprint)
    }
}

/// With this, an `Arc` of them is equal to its copy at once, without a look inside.
impl Eq for NoteBasis {}

/// The basis of each note, by its cursor. A note that its file calls stale has none.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NoteBases(Arc<BTreeMap<Cursor, NoteBasis>>);

impl NoteBases {
    /// Takes the file's word for which notes are true.
    pub fn of(scenario: &Scenario) -> Self {
        let search = Search::of(scenario);
        let fresh = scenario.bookmarks.iter().filter(|each| !each.stale);
        let basis = || NoteBasis { search: Arc::clone(&search), fingerprint: Arc::default() };
        Self(Arc::new(fresh.map(|each| (each.cursor, basis())).collect()))
    }

    /// Takes the note at `cursor` to be true of the search as it is now.
    pub fn confirm(&mut self, cursor: Cursor, scenario: &Scenario) {
        Arc::make_mut(&mut self.0)
            .insert(cursor, NoteBasis { search: Search::of(scenario), fingerprint: Arc::default() });
    }

    pub fn forget_deleted(&mut self, scenario: &Scenario) {
        Arc::make_mut(&mut self.0)
            .retain(|cursor, _| scenario.bookmarks.binary_search_by_key(cursor, |each| each.cursor).is_ok());
    }

    /// Whether the note at `cursor` was written for this very board, with other choices under What if.
    pub fn is_for_other_settings(&self, cursor: Cursor, scenario: &Scenario) -> bool {
        let basis = self.0.get(&cursor);
        basis.is_some_and(|basis| basis.search.board == scenario.board && basis.search.settings != scenario.settings)
    }

    /// Sets each bookmark's `stale`, which caches this comparison. `finished` is the scenario's search, once it has ended.
    pub fn review(&self, scenario: &mut Scenario, finished: Option<&Recording>) {
        let now = Search::of(scenario);
        // Most notes share one search, and comparing two large boards takes time.
        let mut last_compared: Option<(&Arc<Search>, bool)> = None;
        let mut is_stale = |index: usize, cursor: Cursor| {
            let Some(basis) = self.0.get(&cursor) else { return true };
            let known = last_compared.filter(|(search, _)| Arc::ptr_eq(search, &basis.search));
            let (_, is_same_search) =
                *last_compared.insert(known.unwrap_or_else(|| (&basis.search, basis.search == now)));
            let recording = finished.filter(|_| index < Scenario::MAX_BOOKMARKS);
            let current = recording.and_then(|recording| fingerprint(recording, cursor));
            if is_same_search && let Some(current) = current {
                basis.fingerprint.get_or_init(|| current);
            }
            !is_same_search && (current.is_none() || current.as_ref() != basis.fingerprint.get())
        };
        for index in 0..scenario.bookmarks.len() {
            let Bookmark { cursor, stale, .. } = scenario.bookmarks[index];
            if stale != is_stale(index, cursor) {
                scenario.bookmarks_mut()[index].stale = !stale;
            }
        }
    }
}
