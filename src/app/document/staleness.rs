//! Whether each bookmark's note still describes the search.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::scenario::{BoardSearch, Scenario, Subject};
use crate::search::{Cursor, Recording, Settings};
use crate::study::fingerprint;

/// The search that one note is known to be true of.
#[derive(Clone, Debug)]
struct NoteBasis {
    search: Arc<Subject>,
    /// What that search does at the note's pop. It is known only once the search has run to its end.
    fingerprint: Arc<OnceLock<u64>>,
}

impl NoteBasis {
    fn new(search: Arc<Subject>) -> Self {
        Self { search, fingerprint: Arc::default() }
    }
}

impl PartialEq for NoteBasis {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.fingerprint, &other.fingerprint)
    }
}

/// `Eq` lets an `Arc` of bases be found equal to its copy by address, without a look inside.
impl Eq for NoteBasis {}

/// The basis of each note, by its cursor. A stale note has none, unless its file says which search it was written for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NoteBases(Arc<BTreeMap<Cursor, NoteBasis>>);

impl NoteBases {
    /// Takes the file's word for which notes are true.
    pub fn of(scenario: &Scenario) -> Self {
        let current = Arc::new(scenario.subject.clone());
        let mut bases = BTreeMap::new();
        for bookmark in scenario.bookmarks.iter() {
            if !bookmark.stale {
                bases.insert(bookmark.cursor, NoteBasis::new(Arc::clone(&current)));
            } else if let Some(settings) = &bookmark.written_for
                && let Some(board) = scenario.board()
            {
                let search = BoardSearch { board: board.clone(), settings: settings.clone() };
                bases.insert(bookmark.cursor, NoteBasis::new(Arc::new(Subject::Board(search))));
            }
        }
        Self(Arc::new(bases))
    }

    /// Takes the note at `cursor` to be true of the search as it is now.
    pub fn confirm(&mut self, cursor: Cursor, scenario: &Scenario) {
        let basis = NoteBasis::new(Arc::new(scenario.subject.clone()));
        Arc::make_mut(&mut self.0).insert(cursor, basis);
    }

    pub fn forget_deleted(&mut self, scenario: &Scenario) {
        Arc::make_mut(&mut self.0)
            .retain(|cursor, _| scenario.bookmarks.binary_search_by_key(cursor, |bookmark| bookmark.cursor).is_ok());
    }

    /// The settings that the note at `cursor` was written for, if only What if sets that search apart from this one.
    fn other_settings(&self, cursor: Cursor, scenario: &Scenario) -> Option<Settings> {
        let Subject::Board(then) = &*self.0.get(&cursor)?.search else { return None };
        let now = scenario.board_search()?;
        (then.settings != now.settings && then.board == now.board).then(|| then.settings.clone())
    }

    /// Sets each bookmark's `stale` and `written_for`, which cache this comparison. `finished` is the scenario's
    /// search, once it has ended. Returns whether any has changed.
    pub fn review(&self, scenario: &mut Scenario, finished: Option<&Recording>) -> bool {
        let mut review = Review { search: Arc::new(scenario.subject.clone()), finished, last_compared: None };
        let mut has_changed = false;
        for index in 0..scenario.bookmarks.len() {
            let bookmark = &scenario.bookmarks[index];
            let stale = match self.0.get(&bookmark.cursor) {
                Some(basis) => !review.is_still_true(basis, bookmark.cursor),
                None => true,
            };
            let written_for = if stale { self.other_settings(bookmark.cursor, scenario) } else { None };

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

/// Compares the basis of one note after another with the present search.
struct Review<'a> {
    search: Arc<Subject>,
    finished: Option<&'a Recording>,
    /// The last comparison and its result. Most notes share one search, and comparing two large boards takes time.
    last_compared: Option<(&'a Arc<Subject>, bool)>,
}

impl<'a> Review<'a> {
    /// A note is true of the search that it was written for, and of any other that does the same at its pop. This
    /// gives the basis its fingerprint as soon as that is known.
    fn is_still_true(&mut self, basis: &'a NoteBasis, cursor: Cursor) -> bool {
        let is_same_search = self.is_present_search(&basis.search);
        let Some(current) = self.finished.and_then(|recording| fingerprint(recording, cursor)) else {
            return is_same_search;
        };
        if is_same_search {
            basis.fingerprint.get_or_init(|| current);
            return true;
        }
        basis.fingerprint.get() == Some(&current)
    }

    fn is_present_search(&mut self, search: &'a Arc<Subject>) -> bool {
        if let Some((last, is_same)) = self.last_compared
            && Arc::ptr_eq(last, search)
        {
            return is_same;
        }
        let is_same = *search == self.search;
        self.last_compared = Some((search, is_same));
        is_same
    }
}
