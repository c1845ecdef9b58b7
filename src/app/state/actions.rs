//! Where each action goes.

use super::AppState;
use crate::app::action::Action;
use crate::app::command::Request;
use crate::app::document::{NoteCommand, Session};
use crate::app::files::{Files, Next};
use crate::app::lesson::{Player, StepCommand, ViewCommand};
use crate::app::platform;
use crate::app::screen::{Dialog, Panel, Prefs, Purpose, TraceForm};
use crate::picture::{Camera, Pane};
use crate::program::source::Language;
use crate::scenario::{StepSize, View};
use crate::text::t;

/// How much one press of a key zooms. More reaches a small cell sooner, but makes it harder to keep one's bearings.
const ZOOM_FACTOR: f32 = 1.5;
/// How many entries one press of a key scrolls the queue by.
const QUEUE_SCROLL_ENTRIES: i64 = 5;

impl AppState {
    pub(super) fn act(&mut self, action: Action) {
        use Action as A;
        let step = self.scenario().step;
        let pane = self.workspace.keyboard_pane();
        if self.dialogs.front() == Some(&Dialog::Rules) {
            self.dialogs.cancel();
        }
        match action {
            A::Edit | A::CheckTrace if self.session().is_run() => self.toast.show(t!(self.lang(), "watch-no-settings")),
            A::Forward => self.player.in_motion(|player| player.step_forward(step)),
            A::Back => self.player.in_motion(|player| player.step_back(step)),
            A::ForwardMove => self.player.in_motion(|player| player.step_forward(StepSize::Move)),
            A::BackMove => self.player.in_motion(|player| player.step_back(StepSize::Move)),
            A::Play => self.player.toggle_play(),
            A::First => self.player.seek(0.into()),
            A::Last => self.player.seek_unless_hidden(u32::MAX.into()),
            A::GoTo => self.dialogs.open(Dialog::GoTo(String::new())),
            A::Until | A::Cost if self.searches().is_none() => {}
            A::Until => {
                self.player.pause();
                self.dialogs.open(Dialog::Until);
            }
            A::StepSize => self.apply(StepCommand::SetSize(next_after(step, StepSize::ALL))),
            A::Faster => self.player.change_speed(1),
            A::Slower => self.player.change_speed(-1),
            A::Path if self.workspace.is_editing() => self.click_keyboard_cell(),
            A::Path if self.player.predict().is_asking() => self.act(A::Forward),
            A::Path => self.player.replay_path(),
            A::Inspect => self.player.select_next(),
            A::Escape => self.escape(),

            A::NextView => self.next_view(),
            A::ByDepth => {
                self.player.set_view(if self.scenario().view == View::ByDepth { View::Layers } else { View::ByDepth });
            }
            A::SwapHeld => self.player.change(Session::hold_other_piece),
            A::EnlargeBoard => self.toggle_enlarged(Pane::Board),
            A::EnlargeVisited => self.toggle_enlarged(Pane::Visited),
            A::EnlargeQueue => self.toggle_enlarged(Pane::Queue),
            A::EnlargeCode => self.toggle_enlarged(Pane::Code),
            A::ZoomIn => self.player.look(ViewCommand::Zoom(pane, ZOOM_FACTOR)),
            A::ZoomOut => self.player.look(ViewCommand::Zoom(pane, 1.0 / ZOOM_FACTOR)),
            A::ZoomReset => {
                self.player.look(ViewCommand::Aim(Pane::Board, Camera::default()));
                self.player.look(ViewCommand::Aim(Pane::Visited, Camera::default()));
            }
            A::PanLeft => self.pan_or_move_cell(0, -1),
            A::PanRight => self.pan_or_move_cell(0, 1),
            A::PanUp => self.pan_or_move_cell(-1, 0),
            A::PanDown => self.pan_or_move_cell(1, 0),
            A::QueueOn => self.apply(ViewCommand::ScrollQueue(QUEUE_SCROLL_ENTRIES)),
            A::QueueBack => self.apply(ViewCommand::ScrollQueue(-QUEUE_SCROLL_ENTRIES)),

            A::Picker => self.dialogs.open(Dialog::Picker(String::new())),
            A::NextNote => self.player.in_motion(Player::next_note),
            A::PreviousNote => self.player.in_motion(Player::previous_note),
            A::NextLesson => self.player.next_lesson(),
            A::Predict => self.toggle_predict(),
            A::OtherQuestion => self.player.ask_another(),
            A::WhatIf => self.toggle_panel(Panel::WhatIf),
            A::Difference => self.player.go_to_finding(),
            A::Lesson => self.toggle_panel(Panel::Lesson),
            A::AddBookmark => {
                self.player.stop_predicting();
                self.workspace.focus_note();
                self.apply(NoteCommand::AddBookmark);
            }
            A::Code => self.workspace.toggle_code(),
            A::CodeLanguage => self.prefs.set_code_language(next_after(self.prefs.code_language(), &Language::ALL)),
            A::Cost => self.dialogs.open(Dialog::Cost),
            A::Rules => self.dialogs.open(Dialog::Rules),
            A::Present => {
                self.workspace.toggle_presenting();
                self.requests.push(Request::FullScreen(self.workspace.is_presenting()));
            }
            A::Language => {
                self.prefs.switch_lang();
                self.toast.dismiss();
            }
            A::Theme => self.prefs.set_dark(!self.style().theme.is_dark),
            A::Motion => {
                self.prefs.set_has_motion(!self.has_motion());
                self.player.set_has_motion(self.has_motion());
                self.toast.show(t!(self.lang(), if self.has_motion() { "motion-on" } else { "motion-off" }));
            }
            A::Keys => self.dialogs.open(Dialog::Keys),

            A::Edit => self.toggle_panel(Panel::Edit),
            A::Undo => self.step_in_history(Session::undo),
            A::Redo => self.step_in_history(Session::redo),
            A::Open => self.ask_path(Purpose::Open),
            A::OpenCourse => self.ask_path(Purpose::OpenCourse),
            A::Save => self.with_files(Files::save),
            A::SaveAs => self.ask_path(Purpose::Save),
            A::Export => self.open_export_dialog(),
            A::Paste => self.requests.push(Request::Paste),
            A::CopyBoard => self.with_files(|files, cx| files.copy_board(cx)),
            A::CopyLink => self.copy_link(),
            A::CheckTrace => self.dialogs.open(Dialog::Trace(TraceForm::default())),
            A::Larger => self.prefs.set_scale(self.prefs.scale() + Prefs::SCALE_STEP),
            A::Smaller => self.prefs.set_scale(self.prefs.scale() - Prefs::SCALE_STEP),
            A::UsualSize => self.prefs.set_scale(1.0),
            A::Quit if platform::CAN_QUIT => self.after_saving(Next::Quit),
            A::Quit => {}
        }
    }

    /// Goes to the next view but the matrix, which can be read only on the smallest boards.
    fn next_view(&mut self) {
        let views = self.session().views();
        let mut view = next_after(self.session().drawn_view(), &views);
        if view == View::Matrix {
            view = next_after(view, &views);
        }
        self.player.set_view(view);
    }

    fn toggle_enlarged(&mut self, pane: Pane) {
        let is_the_bookmarks = self.workspace.enlarged().is_none() && self.enlarged() == Some(pane);
        self.player.look(ViewCommand::LeaveEnlarged);
        if !is_the_bookmarks {
            self.workspace.toggle_enlarged(pane);
        }
    }

    fn toggle_predict(&mut self) {
        self.player.toggle_predict();
        if self.workspace.is_editing() && self.player.predict().is_on() {
            self.workspace.set_panel(None);
        }
    }

    fn toggle_panel(&mut self, panel: Panel) {
        let is_open = self.workspace.panel() == Some(panel);
        self.workspace.set_panel(if is_open { None } else { Some(panel) });
        self.apply(ViewCommand::Point(None));
        if self.workspace.is_editing() {
            self.player.stop_predicting();
            self.player.clear_selection();
        }
    }

    /// Closes one thing, the most recent kind first.
    fn escape(&mut self) {
        if self.dialogs.front().is_some() {
            self.cancel();
        } else if self.player.stop_waiting() {
            self.toast.dismiss();
        } else if self.player.selection().is_any() {
            self.player.clear_selection();
        } else if self.workspace.pointing().is_some() {
            self.workspace.set_pointing(None);
        } else if let Some(pane) = self.enlarged() {
            self.toggle_enlarged(pane);
        } else if self.workspace.panel().is_some() {
            self.workspace.set_panel(None);
        } else if self.player.predict().hides_future() {
            self.player.stop_predicting();
        } else if self.workspace.is_presenting() {
            self.act(Action::Present);
        } else {
            self.toast.dismiss();
        }
    }

    /// In the editor, the keys that pan move the keyboard's cell instead.
    fn pan_or_move_cell(&mut self, rows: i32, cols: i32) {
        if self.workspace.is_editing() {
            self.move_keyboard_cell(rows, cols);
        } else {
            self.player.look(ViewCommand::Pan { pane: self.workspace.keyboard_pane(), rows, cols });
        }
    }
}

/// The item after `current`. After the last one, or one that is not among them, it is the first.
fn next_after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    match all.iter().position(|item| *item == current) {
        Some(index) => all[(index + 1) % all.len()],
        None => all[0],
    }
}
