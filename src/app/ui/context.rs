use egui::os::OperatingSystem;

use super::paint::Textures;
use crate::app::command::Command;
use crate::app::state::AppState;
use crate::picture::{Style, ViewState};
use crate::text::Lang;

/// What is handed down to every `_ui` function. It is made anew for each frame.
pub(super) struct UiContext<'a> {
    pub state: &'a AppState,
    pub show: &'a ViewState,
    pub lang: Lang,
    pub style: Style,
    pub os: OperatingSystem,
    pub textures: &'a mut Textures,
    pub commands: Vec<Command>,
}

impl UiContext<'_> {
    pub fn push(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}
