//! The window: state, commands and panes. The only folder that knows egui.

mod action;
mod command;
mod input;
mod keeper;
pub(crate) mod platform;
mod state;
#[cfg(test)]
mod tests;
mod ui;

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, ViewportCommand};
use web_time::Instant;

pub(crate) use self::action::Action;
use self::command::{Command, Request};
pub(crate) use self::command::{FileCommand, Purpose};
use self::keeper::Keeper;
use self::platform::Store;
use self::state::{Dialog, State};
pub(crate) use self::state::{Document, Origin};
use crate::scenario::Bundled;
use crate::search::Settings;
use crate::text::Lang;

/// What the window opens on.
#[derive(Default)]
pub(crate) struct Launch {
    pub document: Option<Document>,
    /// Another search than the document's own.
    pub settings: Option<Settings>,
    /// Something to do at once, as if the user had.
    pub command: Option<FileCommand>,
    pub lang: Option<Lang>,
}

/// Carries commands in from dialogs and files that answer later.
#[derive(Clone)]
struct Mailbox {
    sender: Sender<Command>,
    ctx: Context,
}

impl Mailbox {
    fn send(&self, command: impl Into<Command>) {
        // It fails only when the window has gone.
        let _ = self.sender.send(command.into());
        self.ctx.request_repaint();
    }
}

pub(crate) struct App {
    state: State,
    keeper: Keeper,
    window: ui::Window,
    mailbox: Mailbox,
    inbox: Receiver<Command>,
    title: String,
    was_moving: bool,
    is_quitting: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, store: Store) -> Self {
        let mut keeper = Keeper::new(store);
        let document = launch.document.unwrap_or_else(|| Document::bundled(&Bundled::ALL[0]));
        let lang = launch.lang.or(keeper.prefs().lang).unwrap_or_else(Lang::of_system);
        let mut state = State::new(document, keeper.prefs().clone(), lang);
        state.prefs.remember(&state.document.origin);
        launch.settings.into_iter().for_each(|settings| state.apply(command::WhatIfCommand::Set(settings)));
        launch.command.into_iter().for_each(|command| state.apply(command));
        if state.dialog.is_none() {
            state.dialog = keeper.orphaned_draft().map(|draft| Dialog::Recover(Box::new(draft)));
        }
        let (sender, inbox) = channel();
        let mailbox = Mailbox { sender, ctx: ctx.clone() };
        Self {
            state,
            keeper,
            window: ui::Window::new(ctx),
            mailbox,
            inbox,
            title: String::new(),
            was_moving: false,
            is_quitting: false,
        }
    }

    pub fn frame(&mut self, ui: &mut egui::Ui) {
        const LONGEST_FRAME_SECONDS: f32 = 0.1;
        let ctx = ui.ctx().clone();
        self.state.is_system_dark = ctx.system_theme() == Some(egui::Theme::Dark);
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.state.apply(Action::Quit);
        }
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            platform::read_dropped(file, &self.mailbox);
        }
        // The time since an idle frame is not time that anything has been moving.
        let seconds =
            if self.was_moving { ctx.input(|input| input.unstable_dt).min(LONGEST_FRAME_SECONDS) } else { 0.0 };
        for command in self.inbox.try_iter().chain(input::take_commands(&ctx, &self.state)) {
            self.state.apply(command);
        }
        self.was_moving = self.state.tick(seconds);

        let commands = self.window.show(ui, &self.state);
        if self.was_moving || !commands.is_empty() {
            ctx.request_repaint();
        } else if let Some(toast) = &self.state.toast {
            ctx.request_repaint_after(toast.until.saturating_duration_since(Instant::now()));
        }
        commands.into_iter().for_each(|command| self.state.apply(command));
        self.serve_requests(&ctx);
        self.retitle(&ctx);
        if !self.is_quitting {
            self.keeper.keep(&ctx, &mut self.state);
        }
    }

    /// Returns how many pops have been recorded.
    #[cfg(feature = "unstable")]
    pub fn seek(&mut self, pop: u32) -> u32 {
        self.state.apply(command::TimeCommand::Seek(pop.into()));
        self.state.searches().map_or(0, crate::study::Searches::pops)
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.state.requests) {
            match request {
                Request::AskPath(purpose, name) => platform::ask_path(purpose, name, &self.mailbox),
                Request::Copy(text) => ctx.copy_text(text),
                Request::FullScreen(is_full) => platform::set_full_screen(ctx, is_full),
                Request::ForgetRecovered => self.keeper.forget_orphan(),
                Request::Quit => {
                    self.is_quitting = platform::CAN_QUIT;
                    self.keeper.close(&self.state);
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn retitle(&mut self, ctx: &Context) {
        let name: String =
            self.state.lang.title(self.state.scenario()).chars().filter(|each| !each.is_control()).take(100).collect();
        let title = format!("{}{name} – bfscope", if self.state.document.is_unsaved() { "*" } else { "" });
        if title != self.title {
            platform::set_title(ctx, &title, self.state.document.is_unsaved());
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        platform::follow_address(&self.mailbox);
        self.frame(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.state.style().theme.page.to_normalized_gamma_f32()
    }
}
