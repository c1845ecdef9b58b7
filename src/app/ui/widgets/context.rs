//! What all drawing functions share during a frame.

use egui::os::OperatingSystem;

use super::paint::PaintCache;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::screen::Panel;
use crate::app::state::AppState;
use crate::picture::{Form, Style, ViewState};
use crate::text::{Lang, t};

/// What is handed down to every `_ui` function. It is made anew for each frame.
pub(crate) struct UiContext<'a> {
    pub state: &'a AppState,
    pub show: &'a ViewState,
    pub lang: Lang,
    pub style: Style,
    pub form: Form,
    pub os: OperatingSystem,
    pub paint_cache: &'a mut PaintCache,
    pub commands: Vec<Command>,
}

impl UiContext<'_> {
    pub fn push(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// The label of `action`. For a watched run, What if's panel is about the program, and is named so.
    pub fn label(&self, action: Action) -> String {
        if action == Action::WhatIf && self.state.session().is_run() {
            t!(self.lang, "action-program")
        } else {
            action.label(self.lang)
        }
    }

    /// The first of the keys for `action`, as it is written on this system.
    pub fn shortcut(&self, action: Action) -> String {
        action.chords()[0].spelling(self.os)
    }

    /// Whether what `action` switches on and off is on.
    pub fn is_on(&self, action: Action) -> bool {
        let workspace = self.state.workspace();
        match action {
            Action::Edit => workspace.panel() == Some(Panel::Edit),
            Action::WhatIf => workspace.panel() == Some(Panel::WhatIf),
            Action::Lesson => workspace.panel() == Some(Panel::Lesson),
            Action::Predict => self.state.player().predict().is_on(),
            Action::Code => workspace.has_code(),
            Action::Motion => self.state.has_motion(),
            _ => false,
        }
    }
}
