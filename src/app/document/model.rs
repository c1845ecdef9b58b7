//! A scenario that is open, and what the app must know to edit it and to save it.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::Arc;

use super::history::{Gesture, History, Version};
use super::origin::Origin;
use super::staleness::NoteBases;
use super::whereabouts::Standing;
use crate::puzzle::Board;
use crate::scenario::{self, Asking, Format, Lesson, OwnQuestion, Scenario, StepSize, Subject, View};
use crate::search::{Cursor, Recording};

/// An open scenario, with where it came from, what of it is saved, and its edits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Document {
    scenario: Scenario,
    bases: NoteBases,
    /// Where a lesson opens, and with which view. The scenario's own are those on screen.
    opening: Cursor,
    opening_view: View,
    origin: Origin,
    standing: Standing,
    is_from_link: bool,
    /// The comments of the file that it was read from. They head whatever file it is saved to.
    comments: String,
    /// A hash of that file's bytes when it was last read or written here, to notice changes by another program.
    digest: Option<u64>,
    /// The version that was last read or saved. A recovered draft has none.
    saved: Option<Version>,
    history: History,
    revision: u64,
}

/// A hash by which to notice that a file has changed.
pub(crate) fn digest(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

impl Document {
    /// Makes a document whose cursor is only where somebody happened to be, as in a link. As a lesson it opens at pop
    /// 0.
    pub fn new(scenario: Scenario, origin: Origin) -> Self {
        Self::opening_at(Cursor::default(), scenario, origin)
    }

    /// A lesson keeps the pop that its file names as the one to open at. Any other scenario would open at its start.
    fn of_file(scenario: Scenario, origin: Origin) -> Self {
        let opening = if scenario.is_lesson() { scenario.cursor } else { Cursor::default() };
        Self::opening_at(opening, scenario, origin)
    }

    /// Makes a document from a safety copy. It counts as unsaved. `digest` is that of the file that it was read from.
    pub(super) fn recovered(scenario: Scenario, origin: Origin, digest: Option<u64>) -> Self {
        Self { saved: None, digest, ..Self::of_file(scenario, origin) }
    }

    pub fn opening_at(opening: Cursor, scenario: Scenario, origin: Origin) -> Self {
        let mut document = Self {
            bases: NoteBases::of(&scenario),
            opening,
            opening_view: scenario.view,
            scenario,
            origin,
            standing: Standing::Outside,
            is_from_link: false,
            comments: String::new(),
            digest: None,
            saved: None,
            history: History::default(),
            revision: 0,
        };
        document.saved = Some(document.version());
        document
    }

    pub fn of_lesson(lesson: &Arc<Lesson>) -> Self {
        Self::read_from(&lesson.bytes, Format::Scenario, lesson.scenario.clone(), Origin::of(lesson))
    }

    /// Makes the document of a `scenario` that was read from `bytes`. The `origin` of any file is a board's until this
    /// shows it to be a scenario's.
    pub fn read_from(bytes: &[u8], format: Format, scenario: Scenario, origin: Origin) -> Self {
        if format != Format::Scenario {
            return Self { is_from_link: format == Format::Link, ..Self::new(scenario, origin) };
        }
        let origin = if let Origin::BoardFile(path) = origin { Origin::ScenarioFile(path) } else { origin };
        Self { comments: scenario::comments_of(bytes), digest: Some(digest(bytes)), ..Self::of_file(scenario, origin) }
    }

    pub fn standing_at(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }

    pub fn with_comments_of(self, file: &str) -> Self {
        Self { comments: scenario::comments_of(file.as_bytes()), ..self }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Where the document opens as a lesson, and with which view.
    pub fn opening(&self) -> (Cursor, View) {
        (self.opening, self.opening_view)
    }

    /// The same document, as if the user had gone there.
    pub fn at(mut self, cursor: Cursor, view: View, step: StepSize) -> Self {
        self.scenario.cursor = cursor;
        self.scenario.view = view;
        self.scenario.step = step;
        self
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The file that Save writes back to, and the digest of what it held.
    pub fn file(&self) -> Option<(PathBuf, u64)> {
        let Origin::ScenarioFile(path) = &self.origin else { return None };
        // A draft may be recovered from another working folder.
        Some((std::path::absolute(path).ok()?, self.digest?))
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn is_from_link(&self) -> bool {
        self.is_from_link
    }

    pub(super) fn set_standing(&mut self, standing: Standing) {
        self.standing = standing;
    }

    /// Takes out the question that a link opened the document at, so that it is asked once and never saved.
    pub(super) fn take_asking(&mut self) -> Option<Asking> {
        self.scenario.asking.take()
    }

    pub fn comments(&self) -> &str {
        &self.comments
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !self.is_at_version(saved))
    }

    /// A number that changes whenever the safety copy should: with every edit, and with the search.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A test of whether a file's bytes are still those that this document last saw in it.
    pub fn unchanged_test(&self) -> impl Fn(&[u8]) -> bool + use<> {
        let known = self.digest;
        move |bytes| known == Some(digest(bytes))
    }

    pub(super) fn mark_saved(&mut self, path: PathBuf, bytes: &[u8]) {
        self.saved = Some(self.version());
        self.origin = Origin::ScenarioFile(path);
        self.digest = Some(digest(bytes));
    }

    pub(super) fn set_cursor(&mut self, cursor: Cursor) {
        self.scenario.cursor = cursor;
    }

    pub(super) fn set_view(&mut self, view: View, held: usize) {
        self.scenario.view = view;
        self.scenario.held = held;
        if self.scenario.cursor == self.opening {
            self.opening_view = view;
        }
    }

    pub(super) fn set_opening(&mut self, cursor: Cursor) {
        let before = self.version();
        self.opening = cursor;
        self.set_view(self.scenario.view, self.scenario.held);
        self.record(before, None);
    }

    pub(super) fn set_step(&mut self, step: StepSize) {
        self.scenario.step = step;
    }

    pub(super) fn set_subject(&mut self, subject: Subject, compare: bool) {
        self.scenario.subject = subject;
        self.scenario.compare = compare;
        self.revision += 1;
    }

    /// Applies `change` as one step of undo, and takes the note at `confirmed` to be true of the result. An edit that
    /// changes nothing adds no step.
    pub(super) fn edit(
        &mut self,
        gesture: Option<Gesture>,
        confirmed: Option<Cursor>,
        change: impl FnOnce(&mut Scenario),
    ) {
        let before = self.version();
        change(&mut self.scenario);
        self.bases.forget_deleted(&self.scenario);
        if let Some(cursor) = confirmed {
            self.bases.confirm(cursor, &self.scenario);
        }
        self.record(before, gesture);
    }

    /// Adds a step of undo, unless the document is still as it was `before`.
    fn record(&mut self, before: Version, gesture: Option<Gesture>) {
        if !self.is_at_version(&before) {
            self.history.record(before, gesture, &self.scenario);
            self.revision += 1;
        }
    }

    /// The board as it was when `gesture` began, so that dragging out and back loses nothing.
    pub(super) fn board_before(&self, gesture: Gesture) -> Option<&Board> {
        match self.history.before(gesture) {
            Some(version) => version.board.as_ref(),
            None => self.scenario.board(),
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        if let Some(version) = self.history.undo(self.version()) {
            self.restore(version);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(version) = self.history.redo(self.version()) {
            self.restore(version);
        }
    }

    /// Works out anew which notes are stale. `finished` is the scenario's search, once it has ended.
    pub(super) fn review_bookmarks(&mut self, finished: Option<&Recording>) {
        if self.bases.review(&mut self.scenario, finished) {
            self.revision += 1;
        }
    }

    /// The teacher's question that the bookmark at `cursor` last had, before it was given another kind.
    pub(super) fn earlier_question(&self, cursor: Cursor) -> Option<&Arc<OwnQuestion>> {
        self.history.earlier_question(&self.scenario.bookmarks, cursor)
    }

    fn version(&self) -> Version {
        Version {
            board: self.scenario.board().cloned(),
            title: self.scenario.title.clone(),
            notes: self.scenario.notes.clone(),
            bookmarks: Arc::clone(&self.scenario.bookmarks),
            bases: self.bases.clone(),
            opening: self.opening,
        }
    }

    /// Whether nothing that an edit can change differs from `version`.
    fn is_at_version(&self, version: &Version) -> bool {
        self.scenario.board() == version.board.as_ref()
            && self.scenario.title == version.title
            && self.scenario.notes == version.notes
            && self.bases == version.bases
            && self.opening == version.opening
            && version.has_bookmarks(&self.scenario.bookmarks)
    }

    fn restore(&mut self, version: Version) {
        if let Some(search) = self.scenario.board_search_mut()
            && let Some(board) = version.board
        {
            search.board = board;
        }
        self.scenario.title = version.title;
        self.scenario.notes = version.notes;
        self.scenario.bookmarks = version.bookmarks;
        self.bases = version.bases;
        self.opening = version.opening;
        self.revision += 1;
    }
}
