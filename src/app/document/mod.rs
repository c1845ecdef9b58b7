//! The open scenario: where it came from, what is unsaved, and how to undo.

mod editor;
mod notes;
mod session;
mod staleness;
mod whereabouts;

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use editor::{EditCommand, Editor, Tool};
pub(crate) use notes::NoteCommand;
pub(crate) use session::{EditError, SearchId, Session};
use staleness::NoteBases;
pub(crate) use whereabouts::{Standing, Whereabouts, first_line, split_first_line};

use crate::puzzle::Board;
use crate::scenario::{
    self, Asking, Bookmark, Format, Lesson, OwnQuestion, Scenario, StepSize, Subject, View, Wording, bundled,
};
use crate::search::{Cursor, Recording};

const MAX_UNDO_STEPS: usize = 500;
const MAX_UNDO_BYTES: usize = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// One that has no file to write back to: it is bundled, or it came to a browser.
    Lesson(Arc<Lesson>),
    /// The only kind that Save writes back to.
    ScenarioFile(PathBuf),
    BoardFile(PathBuf),
    /// The link in a browser's address bar, from its `#` on.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a browser has an address"))]
    Address(String),
    /// With the name of what it was read from, if that had one.
    Unsaved(Option<String>),
}

impl Origin {
    pub fn of(lesson: &Arc<Lesson>) -> Self {
        if lesson.is_on_disk { Self::ScenarioFile(lesson.path.clone()) } else { Self::Lesson(Arc::clone(lesson)) }
    }

    pub fn is_of(&self, lesson: &Lesson) -> bool {
        match self {
            Self::Lesson(own) => **own == *lesson,
            Self::ScenarioFile(path) => lesson.is_on_disk && lesson.path == *path,
            Self::BoardFile(_) | Self::Address(_) | Self::Unsaved(_) => false,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::Lesson(lesson) => Some(lesson.file_name(bundled::all().any(|each| Arc::ptr_eq(each, lesson)))),
            Self::ScenarioFile(path) | Self::BoardFile(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
            Self::Address(_) => None,
            Self::Unsaved(name) => name.clone(),
        }
    }
}

/// The part of a scenario that is somebody's work, as against a way of looking at it.
#[derive(Clone, Debug, PartialEq)]
struct Work {
    /// A watched run has none.
    board: Option<Board>,
    title: Wording,
    notes: Wording,
    bookmarks: Arc<Vec<Bookmark>>,
    bases: NoteBases,
    opening: Cursor,
}

/// Edits in a row with the same gesture undo as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Resize,
    K,
    Ends,
    Title,
    Notes,
    Note(usize),
    Question(usize, QuestionText),
}

/// One of the texts of a teacher's own question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionText {
    Question,
    Choice(usize),
    Answer,
    Reason,
}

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
    /// `None` for work that is in no file at all.
    saved: Option<Work>,
    undo: Vec<Work>,
    redo: Vec<Work>,
    gesture: Option<Gesture>,
    revision: u64,
}

/// The safety copy that a window left behind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub document: Document,
    /// The folder of the course that it is in, if that is on this computer.
    pub course: Option<PathBuf>,
}

impl Draft {
    pub fn read(text: &str) -> Option<Self> {
        let (Whereabouts { name, file, standing, course }, text) = split_first_line(text);
        let (path, digest) = file.unzip();
        let origin = path.map_or(Origin::Unsaved(name), Origin::ScenarioFile);
        let document = Document::of_file(scenario::read_draft(text).ok()?, origin);
        Some(Self { document: Document { saved: None, standing, digest, ..document.with_comments_of(text) }, course })
    }
}

pub(crate) fn digest(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

impl Document {
    /// For a scenario that stands where somebody happened to be, as in a link.
    pub fn new(scenario: Scenario, origin: Origin) -> Self {
        Self::opening_at(Cursor::default(), scenario, origin)
    }

    /// A lesson keeps the pop that its file names as the one to open at. Any other scenario would open at its start.
    fn of_file(scenario: Scenario, origin: Origin) -> Self {
        Self::opening_at(if scenario.is_lesson() { scenario.cursor } else { Cursor::default() }, scenario, origin)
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
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            revision: 0,
        };
        document.saved = Some(document.work());
        document
    }

    pub fn of_lesson(lesson: &Arc<Lesson>) -> Self {
        Self::read_from(&lesson.bytes, Format::Scenario, lesson.scenario.clone(), Origin::of(lesson))
    }

    /// For `scenario` as it was read from `bytes`. A file is taken for a plain board until it has been read.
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

    pub fn opening(&self) -> (Cursor, View) {
        (self.opening, self.opening_view)
    }

    /// The same document, as if the user had gone there.
    pub fn at(mut self, cursor: Cursor, view: View, step: StepSize) -> Self {
        (self.scenario.cursor, self.scenario.view, self.scenario.step) = (cursor, view, step);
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

    /// The question that it was opened at. From then on it is no part of the scenario.
    pub(super) fn take_asking(&mut self) -> Option<Asking> {
        self.scenario.asking.take()
    }

    pub fn comments(&self) -> &str {
        &self.comments
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !self.holds(saved))
    }

    /// Changes whenever its safety copy should: with every edit, and with the search.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A test of whether a file's bytes are still those that this document last saw in it.
    pub fn unchanged_test(&self) -> impl Fn(&[u8]) -> bool + use<> {
        let known = self.digest;
        move |bytes| known == Some(digest(bytes))
    }

    pub(super) fn mark_saved(&mut self, path: PathBuf, bytes: &[u8]) {
        self.saved = Some(self.work());
        self.origin = Origin::ScenarioFile(path);
        self.digest = Some(digest(bytes));
    }

    pub(super) fn set_cursor(&mut self, cursor: Cursor) {
        self.scenario.cursor = cursor;
    }

    pub(super) fn set_view(&mut self, view: View, held: usize) {
        (self.scenario.view, self.scenario.held) = (view, held);
        if self.scenario.cursor == self.opening {
            self.opening_view = view;
        }
    }

    pub(super) fn set_opening(&mut self, cursor: Cursor) {
        let before = self.work();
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
        let before = self.work();
        change(&mut self.scenario);
        self.bases.forget_deleted(&self.scenario);
        if let Some(cursor) = confirmed {
            self.bases.confirm(cursor, &self.scenario);
        }
        self.record(before, gesture);
    }

    fn record(&mut self, before: Work, gesture: Option<Gesture>) {
        if self.holds(&before) {
            return;
        }
        if gesture.is_none() || gesture != self.gesture {
            let most = (MAX_UNDO_BYTES / self.scenario.bytes().max(1)).clamp(2, MAX_UNDO_STEPS);
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(most));
        }
        self.redo.clear();
        self.gesture = gesture;
        self.revision += 1;
    }

    /// The board as it was when `gesture` began, so that dragging out and back loses nothing.
    pub(super) fn board_before(&self, gesture: Gesture) -> Option<&Board> {
        match self.undo.last() {
            Some(work) if self.gesture == Some(gesture) => work.board.as_ref(),
            _ => self.scenario.board(),
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(work) = self.undo.pop() {
            self.redo.push(self.work());
            self.restore(work);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(work) = self.redo.pop() {
            self.undo.push(self.work());
            self.restore(work);
        }
    }

    pub(super) fn review_bookmarks(&mut self, finished: Option<&Recording>) {
        self.revision += u64::from(self.bases.review(&mut self.scenario, finished));
    }

    /// The teacher's question that the bookmark at `cursor` last had, before it was given another kind.
    pub(super) fn earlier_question(&self, mut cursor: Cursor) -> Option<&Arc<OwnQuestion>> {
        let has = |bookmarks: &[Bookmark], cursor| bookmarks.iter().any(|each| each.cursor == cursor);
        let mut later = &self.scenario.bookmarks;
        for Work { bookmarks, .. } in self.undo.iter().rev() {
            // If it is not at that cursor, this edit moved it there or added it.
            let moved = || bookmarks.iter().find(|each| !has(later, each.cursor));
            let bookmark = bookmarks.iter().find(|each| each.cursor == cursor).or_else(moved)?;
            if bookmark.own_question().is_some() {
                return bookmark.own_question();
            }
            cursor = bookmark.cursor;
            later = bookmarks;
        }
        None
    }

    fn work(&self) -> Work {
        let board = self.scenario.board().cloned();
        let Scenario { title, notes, bookmarks, .. } = self.scenario.clone();
        Work { board, title, notes, bookmarks, bases: self.bases.clone(), opening: self.opening }
    }

    /// Whether the document holds just this work. What is stale is left out, as it follows from the rest.
    fn holds(&self, work: &Work) -> bool {
        fn written(each: &Bookmark) -> impl PartialEq {
            (each.cursor, each.view, &each.question, &each.note)
        }
        let Scenario { title, notes, bookmarks, .. } = &self.scenario;
        self.scenario.board() == work.board.as_ref()
            && (title, notes, &self.bases) == (&work.title, &work.notes, &work.bases)
            && self.opening == work.opening
            && (Arc::ptr_eq(bookmarks, &work.bookmarks)
                || bookmarks.iter().map(written).eq(work.bookmarks.iter().map(written)))
    }

    fn restore(&mut self, Work { board, title, notes, bookmarks, bases, opening }: Work) {
        self.scenario = Scenario { title, notes, bookmarks, ..self.scenario.clone() };
        if let (Some(search), Some(board)) = (self.scenario.board_search_mut(), board) {
            search.board = board;
        }
        (self.bases, self.opening) = (bases, opening);
        self.gesture = None;
        self.revision += 1;
    }
}
