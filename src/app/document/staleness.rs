//! Whether each bookmark's note still describes the search.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::scenario::{BoardSearch, Bookmark, Scenario, Subject};
use crate::search::{Cursor, Recording, Settings};
use crate::study::fingerprint;

/// The search that one note is known to be true of.
#[derive(Clone, Debug)]
struct NoteBasis {
    search: Arc<Subject>,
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

/// The basis of each note, by its cursor. A stale note has none, unless its file says which search it was written for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NoteBases(Arc<BTreeMap<Cursor, NoteBasis>>);

impl NoteBases {
    /// Takes the file's word for which notes are true.
    pub fn of(scenario: &Scenario) -> Self {
        let search = Arc::new(scenario.subject.clone());
        let basis = |bookmark: &Bookmark| {
            let search = if bookmark.stale {
                let settings = bookmark.written_for.clone()?;
                Arc::new(Subject::Board(BoardSearch { board: scenario.board()?.clone(), settings }))
            } else {
                Arc::clone(&search)
            };
            Some((bookmark.cursor, NoteBasis { search, fingerprint: Arc::default() }))
        };
        Self(Arc::new(scenario.bookmarks.iter().filter_map(basis).collect()))
    }

    /// Takes the note at `cursor` to be true of the search as it is now.
    pub fn confirm(&mut self, cursor: Cursor, scenario: &Scenario) {
        Arc::make_mut(&mut self.0)
            .insert(cursor, NoteBasis { search: Arc::new(scenario.subject.clone()), fingerprint: Arc::default() });
    }

    pub fn forget_deleted(&mut self, scenario: &Scenario) {
        Arc::make_mut(&mut self.0)
            .retain(|cursor, _| scenario.bookmarks.binary_search_by_key(cursor, |each| each.cursor).is_ok());
    }

    /// The settings that the note at `cursor` was written for, if only What if sets that search apart from this one.
    fn other_settings(&self, cursor: Cursor, scenario: &Scenario) -> Option<Settings> {
        let Subject::Board(then) = &*self.0.get(&cursor)?.search else { return None };
        let now = scenario.board_search()?;
        (then.settings != now.settings && then.board == now.board).then(|| then.settings.clone())
    }

    /// Sets each bookmark's `stale` and `written_for`, which cache this comparison. `finished` is the scenario's search,
    /// once it has ended. Returns whether any has changed.
    pub fn review(&self, scenario: &mut Scenario, finished: Option<&Recording>) -> bool {
        let now = Arc::new(scenario.subject.clone());
        // Most notes share one search, and comparing two large boards takes time.
        let mut last_compared: Option<(&Arc<Subject>, bool)> = None;
        let mut is_stale = |cursor: Cursor| {
            let Some(basis) = self.0.get(&cursor) else { return true };
            let known = last_compared.filter(|(search, _)| Arc::ptr_eq(search, &basis.search));
            let (_, is_same_search) =
                *last_compared.insert(known.unwrap_or_else(|| (&basis.search, basis.search == now)));
            let current = finished.and_then(|recording| fingerprint(recording, cursor));
            if is_same_search && let Some(current) = current {
                basis.fingerprint.get_or_init(|| current);
            }
            !is_same_search && (current.is_none() || current.as_ref() != basis.fingerprint.get())
        };
        let mut has_changed = false;
        for index in 0..scenario.bookmarks.len() {
            let bookmark = &scenario.bookmarks[index];
            let stale = is_stale(bookmark.cursor);
            let written_for = stale.then(|| self.other_settings(bookmark.cursor, scenario)).flatten();
            if bookmark.stale != stale || bookmark.written_for != written_for {
                let bookmark = &mut scenario.bookmarks_mut()[index];
                bookmark.stale = stale;
                bookmark.written_for = written_for;
                has_changed = true;
            }
        }
        has_changed
    }
}
