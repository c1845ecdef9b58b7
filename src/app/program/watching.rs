//! A learner's program that this window runs, or has run.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use super::changes::{ChangeWatch, Changed};
use crate::app::work::Task;
use crate::program::events::{Exit, Overrides, Run};
use crate::program::infer::Watched;
use crate::program::run::{Backend, ProgramFiles, RunError};
use crate::scenario::Program;
use crate::study::Searches;

pub(crate) struct Watching {
    files: ProgramFiles,
    overrides: Overrides,
    backend: Box<dyn Backend>,
    /// Whether the backend has more to tell.
    is_running: bool,
    /// Finds the searches in the latest run that the backend has given.
    inference: Option<Task<Inferred>>,
    being_inferred: Option<Arc<Run>>,
    /// What the window has yet to take.
    update: Option<Result<Inferred, RunError>>,
    /// The run that was last handed over. Once the window shows another, this has no more to do.
    shown: Option<Arc<Run>>,
    changes: ChangeWatch,
    /// The `Watching` of the run that is still on screen. It comes back if the user cancels the change to this one's
    /// run.
    earlier: Option<Box<Self>>,
    /// Whether the latest run has ended well with a search. It is shared with [`Self::outcome`].
    has_gone_well: Rc<Cell<bool>>,
}

/// A run, and its searches.
pub(crate) struct Inferred {
    pub program: Program,
    pub searches: Searches,
}

impl Watching {
    /// Reads the files, and starts the program on `backend`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(files: ProgramFiles, backend: Box<dyn Backend>, overrides: Overrides) -> Self {
        let mut watching = Self::new(files, backend, overrides);
        match watching.files.read() {
            Ok(job) => watching.backend.start(job),
            Err(error) => watching.take_news(Err(error)),
        }
        watching
    }

    /// Takes over a `backend` that has already given its `first` run.
    pub fn of_started(files: ProgramFiles, backend: Box<dyn Backend>, first: Run, overrides: Overrides) -> Self {
        let mut watching = Self::new(files, backend, overrides);
        watching.take_news(Ok(first));
        watching
    }

    fn new(files: ProgramFiles, backend: Box<dyn Backend>, overrides: Overrides) -> Self {
        Self {
            files,
            overrides,
            backend,
            is_running: true,
            inference: None,
            being_inferred: None,
            update: None,
            shown: None,
            changes: ChangeWatch::default(),
            earlier: None,
            has_gone_well: Rc::default(),
        }
    }

    /// Stops the program of `earlier`, and keeps whichever `Watching` has its run on screen.
    pub fn replacing(mut self, earlier: Option<Self>) -> Self {
        if let Some(mut earlier) = earlier {
            earlier.stop_program();
            self.earlier = if earlier.shown.is_some() { Some(Box::new(earlier)) } else { earlier.earlier.take() };
        }
        self
    }

    pub fn take_earlier(&mut self) -> Option<Self> {
        self.earlier.take().map(|earlier| *earlier)
    }

    pub fn files(&self) -> &ProgramFiles {
        &self.files
    }

    pub fn shown(&self) -> Option<&Arc<Run>> {
        self.shown.as_ref()
    }

    /// What has changed since the run. An error counts as a change of the file that the user will mend.
    pub fn changed(&self) -> Option<Changed> {
        self.changes.changed()
    }

    /// Whether [`Self::poll`] should be called again soon.
    pub fn is_active(&self) -> bool {
        self.is_running || self.inference.is_some()
    }

    /// Takes what the backend has to tell, and has the searches found in it. It never waits.
    pub fn poll(&mut self) {
        if let Some(task) = &self.inference {
            let Poll::Ready(inferred) = task.poll() else { return };
            self.inference = None;
            self.being_inferred = None;
            if let Some(inferred) = inferred {
                self.has_gone_well.set(inferred.program.run.has_ended_well() && inferred.searches.pops() > 0);
                self.update = Some(Ok(inferred));
            } else {
                // The task has panicked, and the user must not be left waiting for it.
                self.update = Some(Err(RunError::Io(std::io::ErrorKind::Other)));
            }
        }
        // Each run holds all of those before it.
        if let Some(news) = std::iter::from_fn(|| self.backend.poll(Duration::ZERO)).last() {
            self.take_news(news);
        }
    }

    fn take_news(&mut self, news: Result<Run, RunError>) {
        self.is_running = news.as_ref().is_ok_and(|run| run.exit == Exit::Running);
        match news {
            Ok(run) => {
                #[cfg(not(target_arch = "wasm32"))]
                if !self.is_running {
                    self.changes.start(self.files.clone(), &run);
                }
                let program = Program::new(Arc::new(run)).with(self.overrides.clone());
                self.being_inferred = Some(Arc::clone(&program.run));
                self.inference = Some(Task::start(move || {
                    let searches = Searches::of_program(&program, true);
                    Inferred { program, searches }
                }));
            }
            Err(error) => {
                let to_mend = if matches!(error, RunError::Input(..)) { Changed::Input } else { Changed::Source };
                self.changes.set(to_mend);
                self.update = Some(Err(error));
            }
        }
    }

    /// The run as it has grown since this was last called, or why there is none.
    pub fn take_update(&mut self) -> Option<Result<Inferred, RunError>> {
        let update = self.update.take()?;
        if let Ok(inferred) = &update {
            self.shown = Some(Arc::clone(&inferred.program.run));
        }
        Some(update)
    }

    /// `wake` is called when one of the program's files has been saved again.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.changes.wake_with(wake);
    }

    pub fn stop_program(&mut self) {
        self.backend.stop();
    }

    /// A test of whether the program has ended well with a search, which outlives the window.
    pub fn outcome(&self) -> impl Fn() -> bool + use<> {
        let has_gone_well = Rc::clone(&self.has_gone_well);
        move || has_gone_well.get()
    }
}

/// A window that is minimised draws no frames, and so does not poll. Its program may have ended all the same.
impl Drop for Watching {
    fn drop(&mut self) {
        let latest = std::iter::from_fn(|| self.backend.poll(Duration::ZERO)).last();
        let unseen = latest.and_then(Result::ok).map(Arc::new).or(self.being_inferred.take());
        if let Some(run) = unseen.filter(|run| run.has_ended_well()) {
            self.has_gone_well.set(Watched::new(run, &self.overrides).has_search());
        }
    }
}
