//! The open document and its searches, kept in step.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use super::history::Gesture;
use super::model::Document;
use super::origin::Origin;
use super::whereabouts::Standing;
use crate::app::work::clock;
use crate::picture::Pointed;
use crate::puzzle::{Axes, Board, Fault, Kind};
use crate::scenario::{Ask, Asking, BoardSearch, Bookmark, Program, Scenario, StepSize, Subject, View, Wording};
use crate::search::{Cursor, Settings};
use crate::study::Searches;
use crate::text::{Lang, t};

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EditError {
    Fault(Kind, Fault),
    TextTooLong,
    TooManyBookmarks,
    BookmarkInTheWay,
    IsRun,
}

impl EditError {
    pub fn worded(&self, lang: Lang) -> String {
        match self {
            Self::Fault(kind, fault) => lang.fault(*kind, fault),
            Self::TextTooLong => t!(lang, "text-too-long", limit = lang.count(Wording::MAX_CHARS as u64)),
            Self::TooManyBookmarks => t!(lang, "lesson-full", limit = lang.count(Scenario::MAX_BOOKMARKS as u64)),
            Self::BookmarkInTheWay => t!(lang, "lesson-taken"),
            Self::IsRun => t!(lang, "watch-no-settings"),
        }
    }
}

/// A document with its searches. Every edit goes through it, so the searches are always those of the document.
pub(crate) struct Session {
    document: Document,
    /// A fault while the board is being edited and lacks a piece. `Err(None)` lasts only within `search_again`.
    searches: Result<Searches, Option<Fault>>,
    search_id: SearchId,
}

/// Tells the searches that are on screen from all that have been there before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchId(u64);

impl SearchId {
    fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Session {
    pub fn new(document: Document) -> Self {
        let searches = Searches::new(document.scenario());
        Self::with(document, searches)
    }

    /// Makes a session from `searches` that have already been started for `document`.
    pub fn with(document: Document, searches: Result<Searches, Fault>) -> Self {
        let mut session = Self { document, searches: searches.map_err(Some), search_id: SearchId::new() };
        if let Some(axes) = session.axes() {
            session.document.set_view(session.scenario().view.or_best_for(axes), session.scenario().held);
        }
        session.record();
        session
    }

    /// Takes in a run that has grown, or that is read another way. `searches` are those of `program`.
    pub fn set_run(&mut self, program: Program, compare: bool, searches: Searches) {
        let view = self.scenario().view;
        let was_chosen = Some(view) != self.axes().map(View::best_for);
        let axes = searches.own().axes();
        let view = if was_chosen { view.or_best_for(axes) } else { View::best_for(axes) };
        self.document.set_subject(Subject::Run(program), compare);
        self.document.set_view(view, self.scenario().held);
        self.replace_searches(Ok(searches));
    }

    pub fn is_run(&self) -> bool {
        self.scenario().program().is_some()
    }

    pub fn search_id(&self) -> SearchId {
        self.search_id
    }

    /// A puzzle's axes are known even while its board is not valid. A run's come from its events.
    pub fn axes(&self) -> Option<&Axes> {
        match self.scenario().kind() {
            Some(kind) => Some(&kind.schema().axes),
            None => self.searches().map(|searches| searches.own().axes()),
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn scenario(&self) -> &Scenario {
        self.document.scenario()
    }

    pub fn searches(&self) -> Option<&Searches> {
        self.searches.as_ref().ok()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.searches.as_ref().err()?.as_ref()
    }

    /// Whether what is `pointed` at exists here. It is pointed at in one frame and used in the next, by when the search
    /// may be another.
    pub fn has(&self, pointed: Pointed) -> bool {
        let Pointed::State(spot) = pointed else { return true };
        let Some(searches) = self.searches() else { return false };
        let Some(recording) = searches.recordings().get(spot.side) else { return false };
        recording.axes().has(spot.state) && spot.entry.is_none_or(|id| id < recording.at(self.cursor()).queued())
    }

    pub fn has_trace(&self) -> bool {
        self.searches().is_some_and(Searches::has_trace)
    }

    /// The pop on screen. The scenario's own cursor may be further on than has been recorded.
    pub fn cursor(&self) -> Cursor {
        match self.searches() {
            Some(searches) => searches.settled(self.scenario().cursor),
            None => Cursor::default(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.searches().is_none_or(|searches| searches.is_done() && self.cursor() == searches.pops().into())
    }

    /// The scenario as it is on screen.
    pub fn snapshot(&self) -> Scenario {
        Scenario { cursor: self.cursor(), ..self.scenario().clone() }
    }

    /// The scenario as its file should have it. A lesson opens where its author chose, wherever it is saved.
    pub fn to_save(&self) -> Scenario {
        let snapshot = self.snapshot();
        if !snapshot.is_lesson() {
            return snapshot;
        }
        let (cursor, view) = self.document.opening();
        Scenario { cursor, view, ..snapshot }
    }

    pub fn is_recording(&self) -> bool {
        self.searches().is_some_and(|searches| !searches.is_done())
    }

    /// Records one more slice of the searches.
    pub fn record(&mut self) {
        if let Ok(searches) = &mut self.searches {
            searches.advance(clock::pops_per_slice());
        }
        if !self.is_recording() {
            self.review_bookmarks();
        }
    }

    /// Sets a learner's trace beside the right search of the open board.
    pub fn show_trace(&mut self, searches: Searches) {
        self.replace_searches(Ok(searches));
    }

    /// Starts the searches anew with these settings. It does nothing to a watched run.
    pub fn search_with(&mut self, settings: Settings, compare: bool) {
        let Some(board) = self.scenario().board().cloned() else { return };
        self.document.set_subject(Subject::Board(BoardSearch { board, settings }), compare);
        self.search_again();
        self.review_bookmarks();
    }

    fn search_again(&mut self) {
        // The old searches go first, as each may hold a third of a gigabyte.
        self.searches = Err(None);
        self.replace_searches(Searches::new(self.scenario()));
    }

    fn replace_searches(&mut self, searches: Result<Searches, Fault>) {
        self.searches = searches.map_err(Some);
        self.search_id = SearchId::new();
        self.record();
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.document.set_cursor(cursor);
    }

    pub fn set_step(&mut self, step: StepSize) {
        self.document.set_step(step);
    }

    /// The views that are of use for this search.
    pub fn views(&self) -> Vec<View> {
        let Some(axes) = self.axes() else { return Vec::new() };
        let own = self.searches().map(Searches::own);
        let is_of_use = |view: &View| {
            own.is_none_or(|own| view.can_be_read(own.axes()) && (*view != View::Wave || own.has_visited_like_board()))
        };
        View::of(axes).iter().copied().filter(is_of_use).collect()
    }

    /// The view that is drawn, which is the plain one in place of one that is of no use.
    pub fn drawn_view(&self) -> View {
        Some(self.scenario().view).filter(|view| self.views().contains(view)).unwrap_or(View::Layers)
    }

    /// Switches to `view`, unless the puzzle lacks it.
    pub fn set_view(&mut self, view: View) {
        if self.axes().is_some_and(|axes| View::of(axes).contains(&view)) {
            self.document.set_view(view, self.scenario().held);
        }
    }

    pub fn hold_other_piece(&mut self) {
        if self.axes().is_some_and(Axes::is_pair) {
            self.document.set_view(self.scenario().view, 1 - self.scenario().held);
        }
    }

    pub fn mark_saved(&mut self, path: PathBuf, bytes: &[u8]) {
        self.document.mark_saved(path, bytes);
    }

    pub(super) fn edit(
        &mut self,
        gesture: Option<Gesture>,
        confirmed: Option<Cursor>,
        change: impl FnOnce(&mut Scenario),
    ) {
        self.change(|document| document.edit(gesture, confirmed, change));
    }

    pub(super) fn edit_board(&mut self, gesture: Option<Gesture>, change: impl FnOnce(&mut Board)) {
        self.edit(gesture, None, |scenario| {
            if let Some(search) = scenario.board_search_mut() {
                change(&mut search.board);
            }
        });
    }

    pub(super) fn end_gesture(&mut self) {
        self.document.end_gesture();
    }

    pub(super) fn set_opening(&mut self, cursor: Cursor) {
        self.document.set_opening(cursor);
    }

    pub fn undo(&mut self) {
        self.change(Document::undo);
    }

    pub fn redo(&mut self) {
        self.change(Document::redo);
    }

    /// Changes the document, and starts the searches anew if that has changed the board.
    fn change(&mut self, change: impl FnOnce(&mut Document)) {
        let before = self.scenario().board().cloned();
        change(&mut self.document);
        if before.as_ref() != self.scenario().board() {
            self.search_again();
        }
        self.review_bookmarks();
    }

    fn review_bookmarks(&mut self) {
        // Beside a trace, the search on screen has the trace's move order and not the scenario's.
        if !self.has_trace() {
            let finished = self.searches.as_ref().ok().filter(|searches| searches.is_done());
            self.document.review_bookmarks(finished.map(Searches::own));
        }
    }

    /// The bookmarks at the cursor, each with its index. One that counts more moves than its pop has is at the pop's
    /// end.
    pub fn bookmarks_here(&self) -> impl Iterator<Item = (usize, &Bookmark)> {
        let here = self.cursor();
        self.scenario().bookmarks_in_pop(here.pop).filter(move |(_, bookmark)| self.settled(bookmark.cursor) == here)
    }

    fn settled(&self, cursor: Cursor) -> Cursor {
        self.searches().map_or(cursor, |searches| searches.settled(cursor))
    }

    /// The bookmark at the cursor, if it has a teacher's own question.
    pub fn own_question_here(&self) -> Option<usize> {
        if self.searches()?.has_trace() {
            return None;
        }
        let (index, _) = self.bookmarks_here().find(|(_, bookmark)| bookmark.own_question().is_some())?;
        Some(index)
    }

    /// The first bookmark after the cursor that this search reaches.
    pub fn upcoming_bookmark(&self) -> Option<usize> {
        let searches = self.searches()?;
        let cursor = self.cursor();
        let bookmarks = &self.scenario().bookmarks;
        let index = bookmarks.partition_point(|bookmark| searches.settled(bookmark.cursor) <= cursor);
        (index < bookmarks.len()).then_some(index)
    }

    pub fn bookmark_before(&self, cursor: Cursor) -> Option<usize> {
        let searches = self.searches()?;
        self.scenario().bookmarks.partition_point(|bookmark| searches.settled(bookmark.cursor) < cursor).checked_sub(1)
    }

    /// The bookmark that a step to `next` must stop for, among those that `counts`: a note that it would reach, or a
    /// question about a pop that it would enter.
    pub fn bookmark_due(&self, next: Cursor, counts: impl Fn(&Bookmark) -> bool) -> Option<usize> {
        let searches = self.searches()?;
        if searches.has_trace() {
            return None;
        }
        let bookmarks = &self.scenario().bookmarks;
        let first = self.upcoming_bookmark()?;
        let index = (first..bookmarks.len()).find(|&index| counts(&bookmarks[index]))?;

        let bookmark = &bookmarks[index];
        let reaches_note = searches.settled(bookmark.cursor) <= next;
        let enters_question = matches!(bookmark.question, Some(Ask::Search(_))) && bookmark.cursor.pop <= next.pop;
        let is_recorded = bookmark.cursor.pop <= searches.pops();
        (is_recorded && (reaches_note || enters_question)).then_some(index)
    }

    /// The view that stepping from the start would have come to.
    pub fn view_at(&self, cursor: Cursor) -> View {
        let mut passed = self.scenario().bookmarks.iter().rev().filter(|bookmark| bookmark.cursor <= cursor);
        let (_, opening_view) = self.document.opening();
        passed.find_map(|bookmark| bookmark.view).unwrap_or(opening_view)
    }

    pub fn origin(&self) -> &Origin {
        self.document.origin()
    }

    pub fn standing(&self) -> &Standing {
        self.document.standing()
    }

    pub fn set_standing(&mut self, standing: Standing) {
        self.document.set_standing(standing);
    }

    /// Takes out the question that a link opened the document at.
    pub fn take_asking(&mut self) -> Option<Asking> {
        self.document.take_asking()
    }
}
