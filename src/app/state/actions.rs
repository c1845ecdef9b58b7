//! Where each action and each file command goes.

use super::AppState;
use crate::app::action::Action;
use crate::app::command::{FileCommand, Request, StepCommand};
use crate::app::parts::{
    Dialog, Document, EditCommand, Next, NoteCommand, Origin, Panel, Purpose, TraceForm, ViewCommand,
};
use crate::app::platform;
use crate::picture::{Camera, Pane};
use crate::program::source::Language;
use crate::scenario::{Scenario, StepSize, View};
use crate::study::open_board;
use crate::text::t;

impl AppState {
    pub(super) fn act(&mut self, action: Action) {
        use Action as A;
        let (step, pane) = (self.scenario().step, self.workspace.keyboard_pane());
        if self.dialogs.front() == Some(&Dialog::Rules) {
            self.dialogs.cancel();
        }
        match action {
            A::Edit | A::CheckTrace if self.session.is_run() => self.toast.show(t!(self.lang(), "watch-no-settings")),
            A::Forward => self.step_forward(step),
            A::Back => self.step_back(step),
            A::ForwardMove => self.step_forward(StepSize::Move),
            A::BackMove => self.step_back(StepSize::Move),
            A::Play => self.toggle_play(),
            A::First => self.seek(0.into()),
            A::Last => self.seek_unless_hidden(u32::MAX.into()),
            A::GoTo => self.dialogs.open(Dialog::GoTo(String::new())),
            A::Until | A::Cost if self.searches().is_none() => {}
            A::Until => {
                self.time.pause();
                self.dialogs.open(Dialog::Until);
            }
            A::StepSize => self.apply(StepCommand::SetSize(next_after(step, StepSize::ALL))),
            A::Faster => self.time.change_speed(1),
            A::Slower => self.time.change_speed(-1),
            A::Path if self.workspace.is_editing() => self.click_keyboard_cell(),
            A::Path if self.predict.is_asking() => self.step_forward(step),
            A::Path => self.replay_path(),
            A::Inspect if self.predict.is_asking() => {}
            A::Inspect => {
                self.time.pause();
                self.viewer.select_next(&self.session);
            }
            A::Escape => self.escape(),

            A::NextView => self.next_view(),
            A::SwapHeld => self.session.hold_other_piece(),
            A::EnlargeBoard => self.workspace.toggle_enlarged(Pane::Board),
            A::EnlargeVisited => self.workspace.toggle_enlarged(Pane::Visited),
            A::EnlargeQueue => self.workspace.toggle_enlarged(Pane::Queue),
            A::EnlargeCode => self.workspace.toggle_enlarged(Pane::Code),
            A::ZoomIn => self.viewer.zoom(pane, 1.5),
            A::ZoomOut => self.viewer.zoom(pane, 1.0 / 1.5),
            A::ZoomReset => {
                self.viewer.aim(Pane::Board, Camera::default());
                self.viewer.aim(Pane::Visited, Camera::default());
            }
            A::PanLeft => self.nudge(0, -1),
            A::PanRight => self.nudge(0, 1),
            A::PanUp => self.nudge(-1, 0),
            A::PanDown => self.nudge(1, 0),
            A::QueueOn => self.apply(ViewCommand::ScrollQueue(5)),
            A::QueueBack => self.apply(ViewCommand::ScrollQueue(-5)),

            A::Picker => self.dialogs.open(Dialog::Picker),
            A::NextNote => self.next_note(),
            A::PreviousNote => self.previous_note(),
            A::NextLesson => self.next_lesson(),
            A::Predict => self.toggle_predict(),
            A::OtherQuestion => self.ask_another(),
            A::WhatIf => self.toggle_panel(Panel::WhatIf),
            A::Difference => self.go_to_difference(),
            A::Lesson => self.toggle_panel(Panel::Lesson),
            A::AddBookmark => {
                self.stop_predicting();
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
            A::Undo | A::Redo => self.edit(|state| {
                state.forget_own_questions();
                if action == A::Undo {
                    state.session.undo();
                } else {
                    state.session.redo();
                }
                Ok(())
            }),
            A::Open => self.ask_path(Purpose::Open),
            A::OpenCourse => self.ask_path(Purpose::OpenCourse),
            A::Save => self.save(),
            A::SaveAs => self.ask_path(Purpose::Save),
            A::Export => self.open_export_dialog(),
            A::Paste => self.requests.push(Request::Paste),
            A::CopyBoard => self.copy_board(),
            A::CopyLink => self.copy_link(),
            A::CheckTrace => self.dialogs.open(Dialog::Trace(TraceForm::default())),
            A::Larger => self.prefs.set_scale(self.prefs.scale() + 0.1),
            A::Smaller => self.prefs.set_scale(self.prefs.scale() - 0.1),
            A::UsualSize => self.prefs.set_scale(1.0),
            A::Quit if platform::CAN_QUIT => self.after_saving(Next::Quit),
            A::Quit => {}
        }
    }

    pub(super) fn apply_file(&mut self, command: FileCommand) {
        match command {
            FileCommand::New(kind) => {
                self.workspace.set_panel(Some(Panel::Edit));
                self.open(Document::new(Scenario::new(open_board(kind)), Origin::Unsaved(None)), Vec::new());
            }
            FileCommand::OpenLesson(lesson) => self.open_lesson(&lesson),
            FileCommand::ReceivedCourse(folder, files) => self.receive_course(folder, files),
            FileCommand::Received { origin, bytes, purpose } => {
                self.receive(bytes.as_ref().map_or(0, Vec::len), origin, purpose, || bytes);
            }
            FileCommand::AskPath(purpose) => self.ask_path(purpose),
            FileCommand::Chosen(Purpose::Open | Purpose::OpenCourse | Purpose::OpenTrace, None) => {}
            FileCommand::Chosen(Purpose::Save, None) => drop(self.dialogs.take_next()),
            FileCommand::Chosen(Purpose::Export, None) => self.back_to_export_form(),
            FileCommand::Chosen(Purpose::Save, Some(path)) => self.save_to(path, false),
            FileCommand::Chosen(Purpose::Export, Some(path)) => self.write_export(path),
            FileCommand::Chosen(purpose, Some(path)) => self.open_path(path, purpose),
            FileCommand::OpenAsBoard(path) => {
                self.dialogs.close();
                self.read_path(path, Purpose::Open);
            }
            FileCommand::ReadAs(kind) => self.read_as(kind),
            FileCommand::ReadCase(index) => self.read_case(index),
            FileCommand::DiscardEdits => self.do_next(),
            FileCommand::Overwrite(path) => self.save_to(path, true),
            FileCommand::Recover(is_wanted) => self.recover(is_wanted),
            FileCommand::StartExport(form) => self.start_export(form),
            FileCommand::CopyLinkFor(base) => self.copy_link_for(base),
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        if view != self.scenario().view {
            self.session.set_view(view);
            self.viewer.aim(Pane::Visited, Camera::default());
        }
    }

    /// The matrix is left out: it can be read only on the smallest boards.
    fn next_view(&mut self) {
        let next = |view| next_after(view, self.session.views());
        let view = next(self.scenario().view);
        self.set_view(if view == View::Matrix { next(view) } else { view });
    }

    fn toggle_panel(&mut self, panel: Panel) {
        self.workspace.set_panel((self.workspace.panel() != Some(panel)).then_some(panel));
        self.apply(ViewCommand::Point(None));
        if self.workspace.is_editing() {
            self.stop_predicting();
            self.viewer.clear_selection();
        }
    }

    /// Closes one thing, the most recent kind first.
    fn escape(&mut self) {
        if self.dialogs.front().is_some() {
            self.cancel();
        } else if self.time.take_awaited().is_some() {
            self.toast.dismiss();
        } else if self.viewer.has_selection() {
            self.viewer.clear_selection();
        } else if let Some(pane) = self.workspace.enlarged() {
            self.workspace.toggle_enlarged(pane);
        } else if self.workspace.panel().is_some() {
            self.workspace.set_panel(None);
        } else if self.predict.hides_future() {
            self.stop_predicting();
        } else if self.workspace.is_presenting() {
            self.act(Action::Present);
        } else {
            self.toast.dismiss();
        }
    }

    fn nudge(&mut self, rows: i32, cols: i32) {
        if self.workspace.is_editing() {
            self.viewer.move_keyboard_cell(rows, cols, &self.session);
        } else {
            self.viewer.pan(self.workspace.keyboard_pane(), rows, cols);
        }
    }

    fn click_keyboard_cell(&mut self) {
        let Some(cell) = self.viewer.keyboard_cell() else { return self.nudge(0, 0) };
        self.apply(EditCommand::Press(cell));
        self.apply(EditCommand::Release);
    }
}

/// Goes round to the first after the last.
fn next_after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    all[all.iter().position(|each| *each == current).map_or(0, |at| (at + 1) % all.len())]
}
