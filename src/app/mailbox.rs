//! The way in for commands that come from outside a frame.

use std::sync::mpsc::Sender;

use super::command::Command;

/// Carries commands in from dialogs and files that answer later.
#[derive(Clone)]
pub(crate) struct Mailbox {
    pub sender: Sender<Command>,
    pub ctx: egui::Context,
}

impl Mailbox {
    pub fn send(&self, command: impl Into<Command>) {
        // It fails only when the window has gone.
        let _ = self.sender.send(command.into());
        self.ctx.request_repaint();
    }
}
