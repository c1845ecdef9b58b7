//! Running a learner's program, and what can be done with its run. Only [`WatchCommand::Run`] and
//! [`WatchCommand::RunAgain`] start a program, and only their buttons send them.

use std::path::PathBuf;
use std::sync::Arc;

use super::AppState;
use crate::app::command::WatchCommand;
use crate::app::parts::{Dialog, Document, Failed, LongText, Next, Origin, Session, Update, WatchForm, Watching};
use crate::app::platform;
use crate::input::decode;
use crate::program::events::Overrides;
use crate::program::run::{Job, RunError};
use crate::scenario::{Lesson, Scenario};
use crate::study::Searches;
use crate::text::t;

impl AppState {
    pub(super) fn apply_watch(&mut self, command: WatchCommand) {
        match command {
            WatchCommand::Run(WatchForm { source, input, input_file }) => {
                self.dialogs.close();
                self.start_job(Job { input_file, ..Job::new(source, &input.text) }, Overrides::default());
            }
            WatchCommand::RunAgain => {
                let overrides = self.scenario().program.as_ref().map(|program| program.overrides.clone());
                if let Some(job) = self.watching.as_ref().map(|watching| watching.job().clone()) {
                    // The source may have been edited, so the chosen queue's line number no longer holds.
                    self.start_job(
                        job,
                        Overrides { queue_line: None, queue_name: None, ..overrides.unwrap_or_default() },
                    );
                }
            }
            WatchCommand::Stop => {
                if let Some(watching) = &self.watching {
                    watching.stop_program();
                }
            }
            WatchCommand::Override(overrides) => {
                let program = self.scenario().program.clone().map(|program| program.with(overrides));
                self.reinterpret_run(Scenario { program, ..self.scenario().clone() });
            }
            WatchCommand::JudgeBy(puzzle) => {
                if let Some(program) = &self.scenario().program {
                    self.apply_watch(WatchCommand::Override(Overrides { puzzle, ..program.overrides.clone() }));
                }
            }
            WatchCommand::Compare(compare) => self.reinterpret_run(Scenario { compare, ..self.scenario().clone() }),
            WatchCommand::Explain(lesson) => self.explain(&lesson),
            WatchCommand::Return => self.after_saving(Next::ReturnToRun),
        }
    }

    /// Offers the input that lies beside the source, if there is one.
    pub(super) fn ask_to_run(&mut self, source: PathBuf) {
        let beside = [source.with_extension("in"), source.with_extension("txt"), source.with_file_name("input.txt")];
        let mut small = beside.iter().filter(|path| (1..=Job::MAX_INPUT_BYTES).contains(&platform::file_size(path)));
        let found = small.find_map(|path| Some((decode(&platform::read(path).ok()?).ok()?.into_owned(), path.clone())));
        let (text, input_file) = found.unzip();
        let input = LongText::new(&text.unwrap_or_default());
        self.dialogs.open(Dialog::Watch(WatchForm { source, input, input_file }));
    }

    /// Never called: a browser cannot open a source file by its path.
    #[cfg(target_arch = "wasm32")]
    fn start_job(&mut self, _: Job, _: Overrides) {}

    #[cfg(not(target_arch = "wasm32"))]
    fn start_job(&mut self, job: Job, overrides: Overrides) {
        self.toast.show(t!(self.lang(), "watch-compiling", file = job.name()));
        self.watching = Some(Watching::of_job(job, overrides).replacing(self.watching.take()));
    }

    /// Takes what the program's thread has sent. It waits for the user to finish with a dialog.
    pub(super) fn follow_program(&mut self) {
        while !self.dialogs.is_waiting() && !self.is_busy() {
            let on_screen = self.session.scenario().program.as_ref().map(|program| &program.run);
            let is_elsewhere = |run: &Arc<_>| on_screen.is_none_or(|own| !Arc::ptr_eq(own, run));
            let Some(watching) = &mut self.watching else { return };
            if let Some(is_elsewhere) = watching.shown().map(is_elsewhere) {
                let earlier = watching.take_earlier();
                if is_elsewhere {
                    self.watching = earlier;
                    continue;
                }
            }
            let is_first = watching.shown().is_none();
            match watching.poll() {
                None => return,
                Some(Update::Changed(_)) => {}
                Some(Update::Failed(error)) => {
                    let path = watching.job().path.clone();
                    self.tell_run_error(&path, &error);
                }
                Some(Update::Run(run)) if is_first => {
                    let (scenario, searches) = *run;
                    let document = Document::new(scenario, Origin::Unsaved(Some(watching.job().name())));
                    self.after_saving(Next::Open(Box::new(Session::with(document, Ok(searches))), Vec::new()));
                }
                Some(Update::Run(run)) => self.replace_run(&run.0, run.1),
            }
        }
    }

    fn tell_run_error(&mut self, source: &std::path::Path, error: &RunError) {
        self.toast.dismiss();
        if !matches!(error, RunError::Stopped) {
            let name = std::path::Path::new(source.file_name().unwrap_or_default());
            self.dialogs.show_error(Failed::Running, self.lang().run_error(name, error), None);
        }
    }

    /// The same run, read another way.
    fn reinterpret_run(&mut self, scenario: Scenario) {
        self.do_work(scenario.bytes(), move || {
            let searches = Searches::new(&scenario);
            move |state: &mut Self| {
                if let Ok(searches) = searches {
                    state.replace_run(&scenario, searches);
                }
            }
        });
    }

    fn replace_run(&mut self, scenario: &Scenario, searches: Searches) {
        self.session.set_run(scenario, searches);
        self.forget_old_searches();
    }

    /// Opens a lesson, and keeps the run to come back to. Unsaved notes are asked about instead.
    fn explain(&mut self, lesson: &Arc<Lesson>) {
        if self.session.document().is_unsaved() {
            return self.open_lesson(lesson);
        }
        let run = self.show_session(Session::new(Document::of_lesson(lesson)), Vec::new());
        // A lesson may be a run too, and must not take the place of the learner's.
        self.set_aside.get_or_insert((Box::new(run), self.watching.take()));
    }

    /// The first error, or else the next observation or the crash, going round.
    pub(super) fn next_finding(&self) -> Option<u32> {
        let (searches, here) = (self.searches()?, self.cursor().pop);
        let observations = searches.watched()?.observations();
        let observed = || observations.iter().map(|each| each.pop).chain(searches.failed_pop());
        let error = searches.alarm().map(|(cursor, _)| cursor.pop);
        error.or_else(|| observed().find(|&pop| pop > here)).or_else(|| observed().next())
    }
}
