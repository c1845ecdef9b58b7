//! One frame of the app: input becomes commands, the state takes them, and the panes are drawn.

mod autosave;
mod input;
mod input_hooks;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use egui::{Context, ViewportCommand};

use autosave::Autosave;
use input::Keyboard;
use input_hooks::{FinishTyping, ForgetPointer};

use super::action::Action;
use super::command::{Command, FileCommand, Request, WhatIfCommand};
use super::document::{Document, Origin};
use super::mailbox::Mailbox;
use super::platform::{self, Store};
use super::program::Watching;
use super::reopening::Reopened;
use super::screen::{LeftOff, Prefs, Purpose};
use super::state::AppState;
use super::ui::Screen;
use crate::scenario::{Course, bundled};
use crate::search::Settings;
use crate::text::{Lang, t};

/// How often the window looks for news of a program that is running.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// A longer frame counts as this long, so that playing does not leap ahead after a hitch.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
/// A lesson's title is cut to this in the window's title, where a longer one could not be read.
const MAX_TITLE_CHARS: usize = 100;

/// What the window opens on. With nothing to open, that is where the user left off, or else the first screen.
#[derive(Default)]
pub(crate) struct Launch {
    pub document: Option<Document>,
    pub course: Option<Course>,
    pub class: Option<&'static Course>,
    /// Another search than the document's own.
    pub settings: Option<Settings>,
    /// Bytes that the window has to read itself, since it may have to ask which puzzle they are.
    pub unread: Option<(Origin, Vec<u8>)>,
    /// A program that is running already.
    pub watching: Option<Watching>,
    pub lang: Option<Lang>,
}

pub(crate) struct App {
    pub(super) state: AppState,
    pub autosave: Autosave,
    pub keyboard: Keyboard,
    screen: Screen,
    mailbox: Mailbox,
    inbox: Receiver<Command>,
    /// The window's title as it was last set.
    title: String,
    /// Whether the last frame asked for this one because something moved.
    was_moving: bool,
    pub(super) is_quitting: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, store: Store) -> Self {
        let mut prefs = Prefs::read(&store.read_prefs().unwrap_or_default());
        prefs.override_lang(launch.lang);
        let mut autosave = Autosave::new(store, &prefs);
        let is_unasked = launch.document.is_none() && launch.unread.is_none();
        let reopened = prefs.left_off().filter(|_| is_unasked).and_then(LeftOff::reopen);
        let is_first_start = is_unasked && reopened.is_none();
        let Reopened { document, course, class } = reopened.unwrap_or_else(|| Reopened {
            document: launch.document.unwrap_or_else(|| Document::of_lesson(bundled::first())),
            course: launch.course,
            class: launch.class,
        });
        let mut state = AppState::new(document, course, launch.watching, prefs, autosave.orphaned_draft());
        state.take_up_class(class);
        if is_first_start {
            state.welcome();
        }
        if let Some(settings) = launch.settings {
            state.apply(WhatIfCommand::Set(settings));
        }
        if let Some((origin, bytes)) = launch.unread {
            state.apply(FileCommand::Received { origin, bytes: Ok(bytes), purpose: Purpose::Open });
        }

        let (sender, inbox) = channel();
        let mailbox = Mailbox { sender, ctx: ctx.clone() };
        platform::listen(&mailbox);
        ctx.add_plugin(FinishTyping::default());
        ctx.add_plugin(ForgetPointer);
        Self {
            state,
            autosave,
            keyboard: Keyboard::default(),
            screen: Screen::new(ctx),
            mailbox,
            inbox,
            title: String::new(),
            was_moving: false,
            is_quitting: false,
        }
    }

    /// Has the system say whether its user wants less motion. The answer comes as a command.
    pub fn ask_about_motion(&self) {
        platform::ask_about_motion(&self.mailbox);
    }

    pub fn frame(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        self.listen_to_system(&ctx);
        if let Some(watching) = self.state.watching() {
            let ctx = ctx.clone();
            watching.wake_with(move || ctx.request_repaint());
        }
        for command in self.keyboard.take_commands(&ctx, &self.state) {
            self.state.apply(command);
        }
        self.let_time_pass(&ctx);
        self.draw(ui, &ctx);

        if self.state.watching().is_some_and(Watching::is_active) {
            ctx.request_repaint_after(POLL_INTERVAL);
        }

        self.serve_requests(&ctx);
        self.retitle(&ctx);
        self.autosave(&ctx);
        // Unsaved edits have a copy of their own, which is offered after a reload.
        #[cfg(target_arch = "wasm32")]
        if !self.state.player().time().is_playing()
            && !self.state.session().document().is_unsaved()
            && self.state.workspace().welcome().is_none()
        {
            platform::keep_place(self.state.place());
        }
        if let Some(time_left) = self.state.toast().time_left() {
            ctx.request_repaint_after(time_left);
        }
    }

    fn let_time_pass(&mut self, ctx: &Context) {
        // The time since an idle frame is not time that anything has been moving.
        let seconds =
            if self.was_moving { ctx.input(|input| input.unstable_dt).min(LONGEST_FRAME_SECONDS) } else { 0.0 };
        self.was_moving = self.state.tick(seconds);
    }

    /// Draws the screen, and applies what its buttons ask for.
    fn draw(&mut self, ui: &mut egui::Ui, ctx: &Context) {
        let commands = self.screen.show(ui, &self.state);
        self.keyboard.end_frame(ctx);
        // Only a place that has been drawn is kept, so that a fault in drawing cannot come back at every start.
        self.state.note_left_off();
        if self.was_moving || self.keyboard.is_holding() || !commands.is_empty() {
            ctx.request_repaint();
        }
        for command in commands {
            self.state.apply(command);
        }
    }

    /// The app as a tab had it before a reload.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn reloaded(ctx: &Context, reloaded: super::place::Reloaded, launch: Launch, store: Store) -> Self {
        let mut app =
            Self::new(ctx, Launch { document: Some(reloaded.document), class: reloaded.class, ..launch }, store);
        app.state.resume(reloaded.progress);
        if reloaded.has_lost_course {
            app.state.apply(Command::Tell(t!(app.state.lang(), "course-lost")));
        }
        app
    }

    /// Goes to `pop`. Returns how many pops have been recorded.
    #[cfg(feature = "unstable")]
    pub fn seek(&mut self, pop: u32) -> u32 {
        self.state.apply(super::lesson::StepCommand::Seek(pop.into()));
        self.state.searches().map_or(0, crate::study::Searches::pops)
    }

    /// Plays pop after pop as the first screen does, and starts over at the end.
    #[cfg(feature = "unstable")]
    pub fn keep_moving(&mut self) {
        if self.state.view_state().motion.is_none() {
            self.state.welcome();
        }
    }

    #[cfg(feature = "unstable")]
    pub fn searches(&self) -> Option<&crate::study::Searches> {
        self.state.searches()
    }

    fn listen_to_system(&mut self, ctx: &Context) {
        self.state.apply(Command::SystemTheme { is_dark: ctx.system_theme() == Some(egui::Theme::Dark) });
        if !fills_screen(ctx) && !self.state.workspace().is_presenting() {
            let size = ctx.content_rect().size() * ctx.zoom_factor();
            self.state.apply(Command::WindowResized(size.round().into()));
        }

        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            platform::read_dropped(file, &self.mailbox);
        }
        // While a new link is being read or asked about, the address is left as the user typed it.
        let is_settled = !self.state.is_waiting();
        platform::keep_address(self.state.session().origin(), is_settled, &self.mailbox);
        while let Ok(command) = self.inbox.try_recv() {
            self.state.apply(command);
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in self.state.take_requests() {
            match request {
                Request::AskPath(purpose, name) => platform::ask_path(purpose, name, &self.mailbox),
                Request::Copy { text, done } => platform::copy(text, done, self.state.lang(), &self.mailbox),
                Request::Paste => platform::ask_paste(self.state.lang(), &self.mailbox),
                Request::FullScreen(is_full) => platform::set_full_screen(ctx, is_full),
                Request::KeepCourse => self.state.player().courses().own().into_iter().for_each(platform::keep_course),
                Request::ForgetRecovered => {
                    let forgotten = self.autosave.forget_orphan(&self.state);
                    self.tell_if_no_copy(forgotten);
                }
                Request::Quit => {
                    self.is_quitting = true;
                    self.autosave.close(self.state.prefs());
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn autosave(&mut self, ctx: &Context) {
        match self.autosave.due_in(&self.state) {
            _ if self.is_quitting => {}
            None => {}
            Some(Duration::ZERO) => {
                let written = self.autosave.write(&self.state);
                self.tell_if_no_copy(written);
            }
            Some(wait) => ctx.request_repaint_after(wait),
        }
    }

    fn tell_if_no_copy(&self, written: std::io::Result<()>) {
        if let Err(error) = written {
            let lang = self.state.lang();
            self.mailbox.send(Command::Tell(t!(lang, "draft-failed", cause = lang.io_error(error.kind()))));
        }
    }

    fn retitle(&mut self, ctx: &Context) {
        let name = self.state.narration().title();
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(MAX_TITLE_CHARS).collect();
        let is_unsaved = self.state.session().document().is_unsaved();
        let mark = if is_unsaved { "*" } else { "" };
        let title = format!("{mark}{name} – bfscope");
        if title != self.title {
            platform::set_title(ctx, &title, is_unsaved);
            self.title = title;
        }
    }
}

fn fills_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true) || input.viewport().maximized == Some(true))
}

impl eframe::App for App {
    /// Unlike `ui`, this is called while the window is minimised too.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            self.state.apply(Action::Quit);
            self.serve_requests(ctx);
            if !self.is_quitting {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                ctx.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
        self.autosave(ctx);
        platform::fit_window(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.state.style().theme.page.to_normalized_gamma_f32()
    }
}
