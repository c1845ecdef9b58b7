//! Running a learner's program, and what can be done with its run. Only [`WatchCommand::Run`] and
//! [`WatchCommand::RunAgain`] start a program, and only their buttons send them.

use std::path::Path;
use std::sync::Arc;

use super::{AppState, SetAside};
use crate::app::command::WatchCommand;
use crate::app::document::{Document, Origin, Session};
use crate::app::files::Next;
use crate::app::jobs::Computed;
use crate::app::lesson::Arrival;
use crate::app::program::{Inferred, Watching};
use crate::app::screen::{Failed, WatchForm};
use crate::program::events::Overrides;
#[cfg(not(target_arch = "wasm32"))]
use crate::program::run::{Host, LocalBackend};
use crate::program::run::{Limits, ProgramFiles, RunError};
use crate::scenario::{Lesson, Program, Scenario, Subject, View};
use crate::study::Searches;
use crate::text::t;

impl AppState {
    pub(super) fn apply_watch(&mut self, command: WatchCommand) {
        match command {
            WatchCommand::Run(WatchForm { source, input, input_file }) => {
                self.dialogs.close();
                let files = ProgramFiles { source, input: input.text.to_string(), input_file, limits: Limits::USUAL };
                self.start_program(files, &Overrides::default());
            }
            WatchCommand::RunAgain => self.run_again(),
            WatchCommand::Stop => {
                if let Some(watching) = &mut self.watching {
                    watching.stop_program();
                }
            }
            WatchCommand::Explain(lesson) => self.explain(&lesson),
            WatchCommand::Return => self.after_saving(Next::ReturnToRun),
            WatchCommand::Override(overrides) => self.set_overrides(overrides),
            WatchCommand::JudgeBy(puzzle) => self.set_overrides(Overrides { puzzle, ..self.overrides() }),
            WatchCommand::Compare(compare) => {
                if let Some(program) = self.scenario().program().cloned() {
                    self.reinterpret(program, compare);
                }
            }
        }
    }

    /// What the user has said of how to read the run on screen.
    fn overrides(&self) -> Overrides {
        self.scenario().program().map(|program| program.overrides.clone()).unwrap_or_default()
    }

    fn set_overrides(&mut self, overrides: Overrides) {
        if let Some(program) = self.scenario().program().cloned() {
            self.reinterpret(program.with(overrides), self.scenario().compare);
        }
    }

    fn run_again(&mut self) {
        let Some(watching) = &self.watching else { return };
        // The source may have been edited, so the line of the chosen queue may be another.
        let overrides = Overrides { queue_line: None, queue_name: None, ..self.overrides() };
        self.start_program(watching.files().clone(), &overrides);
    }

    /// Never called: a browser cannot open a source file by its path.
    #[cfg(target_arch = "wasm32")]
    fn start_program(&mut self, _: ProgramFiles, _: &Overrides) {}

    #[cfg(not(target_arch = "wasm32"))]
    fn start_program(&mut self, files: ProgramFiles, overrides: &Overrides) {
        let file = files.source.file_name().unwrap_or_default().display().to_string();
        self.toast.show(t!(self.lang(), "watch-compiling", file));
        let backend = Box::new(LocalBackend::new(Host::beside(&files.source)));
        self.watching = Some(Watching::start(files, backend, overrides).replacing(self.watching.take()));
    }

    /// Shows the run as it has grown. That waits for the user to finish with a dialog.
    pub(super) fn follow_program(&mut self) {
        // A program runs on behind a lesson, and how it ends is the window's exit status.
        if let Some(SetAside { watching: Some(watching), .. }) = &mut self.set_aside {
            watching.poll();
        }
        if !self.is_waiting() {
            self.drop_program_that_was_left();
        }
        let is_waiting = self.is_waiting();
        let Some(watching) = &mut self.watching else { return };
        watching.poll();
        if is_waiting {
            return;
        }
        let is_first = watching.shown().is_none();
        match watching.take_update() {
            None => {}
            Some(Err(error)) => {
                let source = watching.files().source.clone();
                self.tell_run_error(&source, &error);
            }
            Some(Ok(inferred)) if is_first => self.open_run(inferred),
            Some(Ok(Inferred { program, searches })) => self.player.follow_run(program, searches),
        }
    }

    fn open_run(&mut self, Inferred { program, searches }: Inferred) {
        let origin = Origin::Unsaved(Some(program.run.name.clone()));
        let view = View::best_for(searches.own().axes());
        let document = Document::new(Scenario { view, ..Scenario::about(Subject::Run(program)) }, origin);
        self.after_saving(Next::open(Session::with(document, Ok(searches)), Vec::new()));
    }

    /// Stops a program whose run has left the screen. The program before it comes back, if its run is the one shown.
    fn drop_program_that_was_left(&mut self) {
        let on_screen = self.player.scenario().program().map(|program| &program.run);
        while let Some(watching) = &mut self.watching
            && let Some(shown) = watching.shown()
        {
            let is_on_screen = on_screen.is_some_and(|run| Arc::ptr_eq(run, shown));
            let earlier = watching.take_earlier();
            if is_on_screen {
                return;
            }
            self.watching = earlier;
        }
    }

    fn tell_run_error(&mut self, source: &Path, error: &RunError) {
        self.toast.dismiss();
        if !matches!(error, RunError::Stopped) {
            let name = Path::new(source.file_name().unwrap_or_default());
            self.dialogs.show_error(Failed::Running, self.lang().run_error(name, error), None);
        }
    }

    /// Reads the same run another way.
    fn reinterpret(&mut self, program: Program, compare: bool) {
        let size = self.scenario().bytes();
        self.jobs_mut().work.start(size, move || Computed::Run {
            searches: Searches::of_program(&program, compare).into(),
            program,
            compare,
        });
    }

    /// Opens a lesson, and keeps the run to come back to. Unsaved notes are asked about instead.
    fn explain(&mut self, lesson: &Arc<Lesson>) {
        if self.session().document().is_unsaved() {
            return self.player.open_lesson(lesson);
        }
        let run = self.show_session(Session::new(Document::of_lesson(lesson)), Vec::new(), Arrival::Afresh);
        // A lesson may be a run too, and must not take the place of the learner's.
        self.set_aside.get_or_insert(SetAside { session: Box::new(run), watching: self.watching.take() });
    }
}
