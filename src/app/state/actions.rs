//! Where each action goes.

use super::AppState;
use crate::app::action::Action;
use crate::app::command::Request;
use crate::app::document::{NoteCommand, Session};
use crate::app::files::{Files, Next};
use crate::app::lesson::{StepCommand, ViewCommand};
use crate::app::platform;
use crate::app::screen::{Dialog, Panel, Purpose, TraceForm};
use crate::picture::{Camera, Pane};
use crate::program::source::Language;
use crate::scenario::{StepSize, View};
use crate::text::t;

impl AppState {
    pub(super) fn act(&mut self, action: Action) {
        use Action as A;
        let (step, pane) = (self.scenario().step, self.workspace.keyboard_pane());
        if self.dialogs.front() == Some(&Dialog::Rules) {
            self.dialogs.cancel();
        }
        match action {
            A::Edit | A::CheckTrace if self.session().is_run() => self.toast.show(t!(self.lang(), "watch-no-settings")),
            A::Forward => self.player.step_forward(step),
            A::Back => self.player.step_back(step),
            A::ForwardMove => self.player.step_forward(StepSize::Move),
            A::BackMove => self.player.step_back(StepSize::Move),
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
            A::Path if self.player.predict().is_asking() => self.player.step_forward(step),
            A::Path => self.player.replay_path(),
            A::Inspect => self.player.select_next(),
            A::Escape => self.escape(),

            A::NextView => self.next_view(),
            A::SwapHeld => self.player.change(Session::hold_other_piece),
            A::EnlargeBoard => self.workspace.toggle_enlarged(Pane::Board),
            A::EnlargeVisited => self.workspace.toggle_enlarged(Pane::Visited),
            A::EnlargeQueue => self.workspace.toggle_enlarged(Pane::Queue),
            A::EnlargeCode => self.workspace.toggle_enlarged(Pane::Code),
            A::ZoomIn => self.player.look(ViewCommand::Zoom(pane, 1.5)),
            A::ZoomOut => self.player.look(ViewCommand::Zoom(pane, 1.0 / 1.5)),
            A::ZoomReset => {
                self.player.look(ViewCommand::Aim(Pane::Board, Camera::default()));
                self.player.look(ViewCommand::Aim(Pane::Visited, Camera::default()));
            }
            A::PanLeft => self.nudge(0, -1),
            A::PanRight => self.nudge(0, 1),
            A::PanUp => self.nudge(-1, 0),
            A::PanDown => self.nudge(1, 0),
            A::QueueOn => self.apply(ViewCommand::ScrollQueue(5)),
            A::QueueBack => self.apply(ViewCommand::ScrollQueue(-5)),

            A::Picker => self.dialogs.open(Dialog::Picker),
            A::NextNote => self.player.next_note(),
            A::PreviousNote => self.player.previous_note(),
            A::NextLesson => self.player.next_lesson(),
            A::Predict => {
                self.player.toggle_predict();
                if self.workspace.is_editing() && self.player.predict().is_on() {
                    self.workspace.set_panel(None);
                }
            }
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
            A::Larger => self.prefs.set_scale(self.prefs.scale() + 0.1),
            A::Smaller => self.prefs.set_scale(self.prefs.scale() - 0.1),
            A::UsualSize => self.prefs.set_scale(1.0),
            A::Quit if platform::CAN_QUIT => self.after_saving(Next::Quit),
            A::Quit => {}
        }
    }

    /// The matrix is left out: it can be read only on the smallest boards.
    fn next_view(&mut self) {
        let next = |view| next_after(view, self.session().views());
        let view = next(self.scenario().view);
        self.player.set_view(if view == View::Matrix { next(view) } else { view });
    }

    fn toggle_panel(&mut self, panel: Panel) {
        self.workspace.set_panel((self.workspace.panel() != Some(panel)).then_some(panel));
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
        } else if let Some(pane) = self.workspace.enlarged() {
            self.workspace.toggle_enlarged(pane);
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

    fn nudge(&mut self, rows: i32, cols: i32) {
        if self.workspace.is_editing() {
            self.move_keyboard_cell(rows, cols);
        } else {
            self.player.look(ViewCommand::Pan { pane: self.workspace.keyboard_pane(), rows, cols });
        }
    }
}

/// Goes round to the first after the last.
fn next_after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    all[all.iter().position(|each| *each == current).map_or(0, |at| (at + 1) % all.len())]
}
