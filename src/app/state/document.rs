//! The open scenario: where it came from, what is unsaved, and how to undo.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::puzzle::Board;
use crate::scenario::{Bookmark, Bundled, Scenario, StepSize, View, Wording};
use crate::search::{Cursor, Settings};
use crate::study::{Searches, fingerprint};

const MOST_UNDO_STEPS: usize = 500;
const MOST_UNDO_CELLS: usize = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Bundled(&'static Bundled),
    /// The only kind that Save writes back to.
    ScenarioFile(PathBuf),
    BoardFile(PathBuf),
    /// With the name of what it was read from, if that had one.
    Unsaved(Option<String>),
}

/// The part of a scenario that is somebody's work, as against a way of looking at it.
#[derive(Clone)]
struct Work {
    board: Board,
    title: Wording,
    notes: Wording,
    bookmarks: Vec<Bookmark>,
}

impl Work {
    fn of(scenario: &Scenario) -> Self {
        let Scenario { board, title, notes, bookmarks, .. } = scenario;
        Self { board: board.clone(), title: title.clone(), notes: notes.clone(), bookmarks: bookmarks.clone() }
    }

    /// Staleness is left out: it follows from the rest.
    fn is_in(&self, scenario: &Scenario) -> bool {
        fn written(each: &Bookmark) -> impl PartialEq {
            (each.cursor, each.view, each.question, &each.note)
        }
        (&self.board, &self.title, &self.notes) == (&scenario.board, &scenario.title, &scenario.notes)
            && self.bookmarks.iter().map(written).eq(scenario.bookmarks.iter().map(written))
    }

    /// Returns what was there.
    fn put_in(self, scenario: &mut Scenario) -> Self {
        let replaced = Self::of(scenario);
        (scenario.board, scenario.title, scenario.notes, scenario.bookmarks) =
            (self.board, self.title, self.notes, self.bookmarks);
        replaced
    }
}

/// Edits in a row with the same gesture undo as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Resize,
    Breaks,
    Title,
    Notes,
    Note(usize),
}

pub(crate) struct Document {
    scenario: Scenario,
    pub origin: Origin,
    /// `None` for work that is in no file at all.
    saved: Option<Work>,
    undo: Vec<Work>,
    redo: Vec<Work>,
    gesture: Option<Gesture>,
    revision: u64,
    /// The search as it was at each bookmark when that was last known to be true.
    anchors: HashMap<(u32, u8), u64>,
    /// Until the board or the settings change, the file's own word on staleness holds.
    is_as_opened: bool,
}

impl Document {
    pub fn new(scenario: Scenario, origin: Origin) -> Self {
        let (undo, redo, anchors) = Default::default();
        let saved = Some(Work::of(&scenario));
        Self { scenario, origin, saved, undo, redo, gesture: None, revision: 0, anchors, is_as_opened: true }
    }

    pub fn bundled(bundled: &'static Bundled) -> Self {
        Self::new(bundled.scenario(), Origin::Bundled(bundled))
    }

    pub(super) fn recovered(scenario: Scenario) -> Self {
        Self { saved: None, ..Self::new(scenario, Origin::Unsaved(None)) }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !saved.is_in(&self.scenario))
    }

    /// Changes with every edit.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn mark_saved(&mut self, origin: Origin) {
        (self.saved, self.origin) = (Some(Work::of(&self.scenario)), origin);
    }

    pub(super) fn set_cursor(&mut self, cursor: Cursor) {
        self.scenario.cursor = cursor;
    }

    pub(super) fn set_view(&mut self, view: View, held: usize) {
        (self.scenario.view, self.scenario.held) = (view, held);
    }

    pub(super) fn set_step(&mut self, step: StepSize) {
        self.scenario.step = step;
    }

    pub(super) fn set_search(&mut self, settings: Settings, compare: bool) {
        self.is_as_opened &= settings == self.scenario.settings;
        (self.scenario.settings, self.scenario.compare) = (settings, compare);
    }

    /// An edit that changes nothing leaves no trace.
    pub(super) fn edit(&mut self, gesture: Option<Gesture>, change: impl FnOnce(&mut Scenario)) {
        let before = Work::of(&self.scenario);
        change(&mut self.scenario);
        if before.is_in(&self.scenario) {
            return;
        }
        self.is_as_opened &= before.board == self.scenario.board;
        if gesture.is_none() || gesture != self.gesture {
            let most = (MOST_UNDO_CELLS / before.board.grid.area() as usize).clamp(2, MOST_UNDO_STEPS);
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(most));
        }
        self.redo.clear();
        self.gesture = gesture;
        self.revision += 1;
    }

    /// The board as it was when `gesture` began, so that dragging out and back loses nothing.
    pub(super) fn board_before(&self, gesture: Gesture) -> &Board {
        self.undo.last().filter(|_| self.gesture == Some(gesture)).map_or(&self.scenario.board, |work| &work.board)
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
        self.redo.extend(self.undo.pop().map(|work| work.put_in(&mut self.scenario)));
        (self.gesture, self.revision) = (None, self.revision + 1);
    }

    pub(super) fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|work| work.put_in(&mut self.scenario)));
        (self.gesture, self.revision) = (None, self.revision + 1);
    }

    /// Takes the bookmark at `cursor` to be true of the search as it is now.
    pub(super) fn vouch_for(&mut self, cursor: Cursor, searches: &Searches) {
        self.anchors.extend(fingerprint(searches.own(), cursor).map(|now| (cursor.key(), now)));
        self.scenario.bookmarks.iter_mut().filter(|each| each.cursor == cursor).for_each(|each| each.stale = false);
    }

    /// Flags the bookmarks at which the finished search no longer does what it did.
    pub(super) fn review_bookmarks(&mut self, searches: &Searches) {
        for bookmark in &mut self.scenario.bookmarks {
            let Some(now) = fingerprint(searches.own(), bookmark.cursor) else { continue };
            if self.is_as_opened && !bookmark.stale {
                self.anchors.entry(bookmark.cursor.key()).or_insert(now);
            }
            bookmark.stale =
                self.anchors.get(&bookmark.cursor.key()) != Some(&now) || bookmark.cursor.pop > searches.pops();
        }
    }
}
