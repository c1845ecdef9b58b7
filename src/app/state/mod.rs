//! All that the app knows, and the one function that changes it. Nothing here draws.

mod dialog;
mod dispatch;
mod document;
mod editing;
mod exporting;
mod lesson;
mod narration;
mod opening;
mod predict;
mod prefs;
mod saving;
mod time;
mod viewing;
mod what_if;

use std::time::Duration;

use web_time::Instant;

pub(crate) use self::dialog::Dialog;
pub(crate) use self::document::{Document, Origin};
pub(crate) use self::editing::Tool;
pub(crate) use self::exporting::ExportForm;
pub(super) use self::narration::Offer;
pub(super) use self::prefs::Prefs;
pub(super) use self::what_if::Hunting;
use self::{editing::Editor, exporting::Exporting, opening::Pending, predict::Predict, time::Playback};
use super::command::{Command, Request};
use crate::picture::{Pane, Pointed, Show, Style, Theme, TypeScale, Zone};
use crate::puzzle::Fault;
use crate::scenario::Scenario;
use crate::search::Cursor;
use crate::study::Searches;
use crate::text::Lang;

/// How long a frame may spend on searching, hunting and exporting.
const WORK_PER_FRAME: Duration = Duration::from_millis(7);
const POPS_PER_SLICE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Edit,
    WhatIf,
    Lesson,
}

pub(super) struct Toast {
    pub text: String,
    pub until: Instant,
}

pub(super) struct State {
    pub document: Document,
    pub searches: Result<Searches, Fault>,
    pub show: Show,
    pub zones: Vec<Zone>,
    pub playback: Playback,
    pub predict: Predict,
    pub editor: Editor,
    pub hunting: Hunting,
    pub exporting: Exporting,

    pub panel: Option<Panel>,
    pub dialog: Option<Dialog>,
    pub toast: Option<Toast>,
    /// How often a bookmark has been asked for. Each time, its note takes the keyboard.
    pub bookmarkings: u32,
    pub enlarged: Option<Pane>,
    pub has_code: bool,
    pub is_presenting: bool,

    pub prefs: Prefs,
    pub lang: Lang,
    pub is_system_dark: bool,
    /// What waits for unsaved edits to be saved or given up.
    pending: Option<Pending>,
    pub requests: Vec<Request>,
}

impl State {
    pub fn new(document: Document, prefs: Prefs, lang: Lang) -> Self {
        let mut state = Self {
            searches: Searches::new(document.scenario()),
            show: Show::of(document.scenario()),
            document,
            zones: Vec::new(),
            playback: Playback::default(),
            predict: Predict::default(),
            editor: Editor::default(),
            hunting: Hunting::Idle,
            exporting: Exporting::Idle,
            panel: None,
            dialog: None,
            toast: None,
            bookmarkings: 0,
            enlarged: None,
            has_code: false,
            is_presenting: false,
            prefs,
            lang,
            is_system_dark: false,
            pending: None,
            requests: Vec::new(),
        };
        state.record();
        state
    }

    pub fn scenario(&self) -> &Scenario {
        self.document.scenario()
    }

    pub fn searches(&self) -> Option<&Searches> {
        self.searches.as_ref().ok()
    }

    /// The pop on screen. The scenario's own cursor may be further on than has been recorded.
    pub fn cursor(&self) -> Cursor {
        self.searches().map_or_else(Cursor::default, |searches| searches.settled(self.scenario().cursor))
    }

    pub fn style(&self) -> Style {
        let size = if self.is_presenting { TypeScale::ROOM } else { TypeScale::DESK };
        Style { theme: Theme::of(self.prefs.is_dark.unwrap_or(self.is_system_dark)), lang: self.lang, size }
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Do(action) => self.act(action),
            Command::Time(command) => self.apply_time(command),
            Command::View(command) => self.apply_view(command),
            Command::Edit(command) => self.apply_edit(command),
            Command::Lesson(command) => self.apply_lesson(command),
            Command::WhatIf(command) => self.apply_what_if(command),
            Command::File(command) => self.apply_file(command),
            Command::Dialog(Some(dialog)) => self.dialog = Some(dialog),
            Command::Dialog(None) => self.close_dialog(),
            Command::DismissToast => self.toast = None,
        }
        self.refresh_show();
    }

    /// The parts of what is shown that follow from the rest of the state.
    fn refresh_show(&mut self) {
        self.show.asked = self.predict.open_question().and_then(|asking| asking.quiz.step);
        let scenario = self.document.scenario();
        (self.show.view, self.show.held, self.show.step) = (scenario.view, scenario.held, scenario.step);
        (self.show.is_editing, self.show.hides_future) = (self.panel == Some(Panel::Edit), self.predict.hides_future());
    }

    /// Lets time pass. Returns whether anything still moves or works, and so needs another frame.
    pub fn tick(&mut self, seconds: f32) -> bool {
        // Where drawing is slow, a fixed share would leave a long search crawling.
        let deadline = Instant::now() + WORK_PER_FRAME.max(Duration::from_secs_f32(seconds * 0.4));
        while self.work() && Instant::now() < deadline {}
        self.toast.take_if(|toast| toast.until < Instant::now());
        let is_moving = self.play(seconds);
        self.refresh_show();
        is_moving || self.has_work()
    }

    fn has_work(&self) -> bool {
        self.searches().is_some_and(|searches| !searches.is_done()) || self.is_hunting() || self.exporting.is_running()
    }

    /// One small slice of whatever is unfinished. False once nothing is.
    fn work(&mut self) -> bool {
        if self.searches().is_some_and(|searches| !searches.is_done()) {
            self.record();
        }
        if self.is_hunting() {
            self.hunt();
        }
        self.export();
        self.has_work()
    }

    fn record(&mut self) {
        self.searches.iter_mut().for_each(|searches| searches.advance(POPS_PER_SLICE));
        self.review_bookmarks();
    }

    fn review_bookmarks(&mut self) {
        if let Some(searches) = self.searches.as_ref().ok().filter(|each| each.is_done() && each.checked().is_none()) {
            self.document.review_bookmarks(searches);
        }
    }

    /// After any change to the board or the settings.
    fn search_again(&mut self) {
        self.set_searches(Searches::new(self.scenario()));
    }

    fn set_searches(&mut self, searches: Result<Searches, Fault>) {
        self.searches = searches;
        // A hunt is about one puzzle and one change.
        self.hunting = Hunting::Idle;
        self.predict.drop_question();
        self.forget_selection();
        self.show.pointed.take_if(|pointed| !matches!(pointed, Pointed::Cell(_)));
        // Most searches end within one slice, so the commands that follow can see all of it.
        self.record();
        self.ask_if_predicting();
    }

    pub fn tell(&mut self, text: String) {
        let reading_time = Duration::from_millis(2500 + 45 * text.chars().count() as u64);
        self.toast = Some(Toast { text, until: Instant::now() + reading_time });
    }
}
