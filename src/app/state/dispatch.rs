//! Which part of the state each action and each file command goes to.

use super::opening::Pending;
use super::{Dialog, Document, Origin, Panel, State};
use crate::app::Action;
use crate::app::command::{FileCommand, Purpose};
use crate::picture::Pane;
use crate::scenario::StepSize;
use crate::text::t;

impl State {
    pub(super) fn act(&mut self, action: Action) {
        use Action as A;
        match action {
            A::Forward => self.step_forward(self.scenario().step),
            A::Back => self.step_back(self.scenario().step),
            A::ForwardMove => self.step_forward(StepSize::Move),
            A::BackMove => self.step_back(StepSize::Move),
            A::Play => self.toggle_play(),
            A::First => self.seek(0.into()),
            A::Last if self.predict.is_on => self.tell(t!(self.lang, "hidden-while-predicting")),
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

    pub(super) fn apply_file(&mut self, command: FileCommand) {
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
}
