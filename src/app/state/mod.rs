//! All that the app knows, and the one function that changes it. Nothing here draws.

mod dialog;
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
use super::Action;
use super::command::{Command, FileCommand, Purpose, Request};
use crate::picture::{Pane, Pointed, Show, Style, Theme, TypeScale, Zone};
use crate::puzzle::Fault;
use crate::scenario::{Scenario, StepSize};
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
        let scenario = self.document.scenario();
        (self.show.view, self.show.held, self.show.step) = (scenario.view, scenario.held, scenario.step);
        (self.show.is_editing, self.show.hides_future) = (self.panel == Some(Panel::Edit), self.predict.hides_future());
    }

    fn act(&mut self, action: Action) {
        use Action as A;
        match action {
            A::Forward => self.step_forward(self.scenario().step),
            A::Back => self.step_back(self.scenario().step),
            A::ForwardMove => self.step_forward(StepSize::Move),
            A::BackMove => self.step_back(StepSize::Move),
            A::Play => self.toggle_play(),
            A::First => self.seek(0.into()),
            A::Last => self.seek(u32::MAX.into()),
            A::GoTo => self.dialog = Some(Dialog::GoTo(String::new())),
            A::StepSize => self.next_step_size(),
            A::Faster => self.playback.change_speed(1),
            A::Slower => self.playback.change_speed(-1),
            A::Path if self.panel == Some(Panel::Edit) => self.edit_at_keyboard_cell(),
            A::Path if self.predict.is_asking() => self.step_forward(self.scenario().step),
            A::Path => self.show_path(),
            A::Inspect => self.inspect_next(),
            A::Escape => self.escape(),

            A::NextView => self.next_view(),
            A::SwapHeld => self.swap_held(),
            A::EnlargeBoard => self.toggle_enlarged(Pane::Board),
            A::EnlargeVisited => self.toggle_enlarged(Pane::Visited),
            A::EnlargeQueue => self.toggle_enlarged(Pane::Queue),
            A::EnlargeCode => self.toggle_enlarged(Pane::Code),
            A::ZoomIn => self.zoom(1.5),
            A::ZoomOut => self.zoom(1.0 / 1.5),
            A::ZoomReset => (self.show.board_camera, self.show.visited_camera) = Default::default(),
            A::PanLeft => self.nudge(0, -1),
            A::PanRight => self.nudge(0, 1),
            A::PanUp => self.nudge(-1, 0),
            A::PanDown => self.nudge(1, 0),
            A::QueueOn => self.scroll_queue(5),
            A::QueueBack => self.scroll_queue(-5),

            A::Picker => self.dialog = Some(Dialog::Picker),
            A::NextNote => self.next_note(),
            A::PreviousNote => self.previous_note(),
            A::Predict => self.toggle_predict(),
            A::OtherQuestion => self.ask_other_question(),
            A::WhatIf => self.toggle_panel(Panel::WhatIf),
            A::Difference => self.go_to_difference(),
            A::Lesson => self.toggle_panel(Panel::Lesson),
            A::AddBookmark => self.add_bookmark(),
            A::Code => self.has_code ^= true,
            A::Rules => self.dialog = Some(Dialog::Rules),
            A::Present => self.present(!self.is_presenting),
            A::Language => {
                (self.lang, self.prefs.lang, self.toast) = (self.lang.other(), Some(self.lang.other()), None)
            }
            A::Theme => self.prefs.is_dark = Some(!self.style().theme.is_dark),
            A::Keys => self.dialog = Some(Dialog::Keys),

            A::Edit => self.toggle_panel(Panel::Edit),
            A::Undo => self.change_board(Document::undo),
            A::Redo => self.change_board(Document::redo),
            A::Open => self.ask_path(Purpose::Open),
            A::Save => self.save(),
            A::SaveAs => self.ask_path(Purpose::Save),
            A::Export => self.open_export_dialog(),
            A::CopyBoard => self.copy_board(),
            A::CopyLink => self.copy_link(),
            A::CheckTrace => {
                self.dialog = Some(Dialog::Trace { text: String::new(), columns: String::new(), error: None })
            }
            A::Larger => self.prefs.rescale(0.1),
            A::Smaller => self.prefs.rescale(-0.1),
            A::UsualSize => self.prefs.scale = 1.0,
            A::Quit => self.unless_unsaved(Pending::Quit),
        }
    }

    fn apply_file(&mut self, command: FileCommand) {
        match command {
            FileCommand::OpenBundled(bundled) => self.open(Document::bundled(bundled), Vec::new()),
            FileCommand::Received { name, bytes, purpose } => self.receive(Origin::Unsaved(name), bytes, purpose),
            FileCommand::AskPath(purpose) => self.ask_path(purpose),
            FileCommand::Chosen(Purpose::Open | Purpose::OpenTrace, None) => {}
            FileCommand::Chosen(_, None) => self.close_dialog(),
            FileCommand::Chosen(Purpose::Save, Some(path)) => self.save_to(path),
            FileCommand::Chosen(Purpose::Export, Some(path)) => self.write_export(path),
            FileCommand::Chosen(purpose, Some(path)) => self.open_path(path, purpose),
            FileCommand::ReadAs(kind) => self.read_as(kind),
            FileCommand::SaveAndGoOn => self.save(),
            FileCommand::DiscardAndGoOn => self.go_on(),
            FileCommand::Recover(is_wanted) => self.recover(is_wanted),
            FileCommand::StartExport(form) => self.start_export(form),
            FileCommand::CopyLinkFor(base) => self.copy_link_for(base),
        }
    }

    /// Lets time pass. Returns whether anything still moves or works, and so needs another frame.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let deadline = Instant::now() + WORK_PER_FRAME;
        while self.work() && Instant::now() < deadline {}
        self.toast.take_if(|toast| toast.until < Instant::now());
        let is_moving = self.play(seconds);
        is_moving || self.has_work()
    }

    fn has_work(&self) -> bool {
        self.searches().is_some_and(|searches| !searches.is_done())
            || self.hunting.is_running()
            || self.exporting.is_running()
    }

    /// One small slice of whatever is unfinished. False once nothing is.
    pub fn work(&mut self) -> bool {
        if self.searches().is_some_and(|searches| !searches.is_done()) {
            self.record();
        }
        self.hunt();
        self.export();
        self.has_work()
    }

    fn record(&mut self) {
        let Ok(searches) = &mut self.searches else { return };
        searches.advance(POPS_PER_SLICE);
        if searches.is_done() && searches.checked().is_none() {
            self.document.review_bookmarks(searches);
        }
    }

    /// After any change to the board or the settings.
    fn search_again(&mut self) {
        self.set_searches(Searches::new(self.scenario()));
    }

    fn set_searches(&mut self, searches: Result<Searches, Fault>) {
        self.searches = searches;
        self.hunting.forget_result();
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
