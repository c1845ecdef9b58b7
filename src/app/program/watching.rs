//! A learner's program that this window runs, or has run.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use web_time::Instant;

use super::changes::{ChangeWatch, Changed};
use super::follower::{Follower, Inferred};
use crate::app::work::{Task, clock};
use crate::program::events::{Exit, Overrides, Run};
use crate::program::run::{Backend, LiveRun, News, ProgramFiles, RunError};

/// The picture of a running program is renewed no more often than this, so that it can be read.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);
/// So much news is worked on without waiting for more. More would hold up the frame that fetches it.
const NEWS_PER_BATCH: usize = 256;

/// Polls the backend in each frame, and has a [`Follower`] work on the news in the background. The news goes through a
/// channel, so that no frame waits for the follower's lock.
pub(crate) struct Watching {
    files: ProgramFiles,
    backend: Box<dyn Backend>,
    /// `None` once the backend has no more to tell.
    to_follower: Option<Sender<News>>,
    /// `None` if the program's files could not be read. It is shared with the task, and with [`Self::outcome`].
    follower: Option<Arc<Mutex<Follower>>>,
    /// How much news has been sent since the last task began.
    unseen_news: usize,
    /// Has the follower catch up.
    task: Option<Task<Option<Inferred>>>,
    next_update: Instant,
    /// What the window has yet to take.
    update: Option<Result<Inferred, RunError>>,
    /// The run that was last handed over. Once the window shows another, this has no more to do.
    shown: Option<Arc<Run>>,
    changes: ChangeWatch,
    /// The `Watching` of the run that is still on screen. It comes back if the user cancels the change to this one's
    /// run.
    earlier: Option<Box<Self>>,
    is_outcome_wanted: bool,
}

impl Watching {
    /// Reads the files, and starts the program on `backend`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(files: ProgramFiles, backend: Box<dyn Backend>, overrides: &Overrides) -> Self {
        let mut watching = Self::new(files, backend);
        match watching.files.read() {
            Ok(job) => {
                watching.follow(LiveRun::new(&job), overrides);
                watching.backend.start(job);
            }
            Err(error) => watching.fail(error),
        }
        watching
    }

    /// Takes over a `backend` whose first news has been taken into `run`.
    pub fn of_started(files: ProgramFiles, backend: Box<dyn Backend>, run: LiveRun, overrides: &Overrides) -> Self {
        let mut watching = Self::new(files, backend);
        watching.follow(run, overrides);
        watching.start_task();
        watching
    }

    fn new(files: ProgramFiles, backend: Box<dyn Backend>) -> Self {
        Self {
            files,
            backend,
            to_follower: None,
            follower: None,
            unseen_news: 0,
            task: None,
            next_update: clock::now(),
            update: None,
            shown: None,
            changes: ChangeWatch::default(),
            earlier: None,
            is_outcome_wanted: false,
        }
    }

    fn follow(&mut self, run: LiveRun, overrides: &Overrides) {
        let (sender, news) = channel();
        self.to_follower = Some(sender);
        self.follower = Some(Arc::new(Mutex::new(Follower::new(run, overrides, news))));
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
        self.to_follower.is_some() || self.task.is_some()
    }

    /// Passes on what the backend has to tell, and has the follower work on it in the background. It never waits.
    pub fn poll(&mut self) {
        if let Some(task) = &self.task {
            let Poll::Ready(result) = task.poll() else { return };
            self.task = None;
            match result {
                Some(Some(inferred)) => self.offer(inferred),
                Some(None) => {}
                // The task has panicked, and the user must not be left waiting for it.
                None => self.fail(RunError::Io(std::io::ErrorKind::Other)),
            }
        }

        while self.unseen_news < NEWS_PER_BATCH && self.pass_on_news() {
            self.unseen_news += 1;
        }
        let is_urgent = self.to_follower.is_none() || self.unseen_news == NEWS_PER_BATCH;
        if self.unseen_news > 0 && (is_urgent || clock::now() >= self.next_update) {
            self.start_task();
        }
    }

    /// Returns whether there was any.
    fn pass_on_news(&mut self) -> bool {
        let Some(to_follower) = &self.to_follower else { return false };
        match self.backend.poll() {
            None => false,
            Some(Err(error)) => {
                self.fail(error);
                false
            }
            Some(Ok(news)) => {
                let is_last = matches!(news, News::Ended(_));
                to_follower.send(news).expect("this holds the follower, and so its end of the channel");
                if is_last {
                    self.to_follower = None;
                }
                true
            }
        }
    }

    fn start_task(&mut self) {
        let Some(follower) = self.follower.clone() else { return };
        self.task = Some(Task::start(move || follower.lock().ok()?.catch_up()));
        self.unseen_news = 0;
        self.next_update = clock::now() + BETWEEN_UPDATES;
    }

    fn offer(&mut self, inferred: Inferred) {
        #[cfg(not(target_arch = "wasm32"))]
        if inferred.program.run.exit != Exit::Running {
            self.changes.start(self.files.clone(), &inferred.program.run);
        }
        self.update = Some(Ok(inferred));
    }

    fn fail(&mut self, error: RunError) {
        self.backend.stop();
        self.to_follower = None;
        self.unseen_news = 0;
        let to_mend = if matches!(error, RunError::Input(..)) { Changed::Input } else { Changed::Source };
        self.changes.set(to_mend);
        self.update = Some(Err(error));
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
    pub fn outcome(&mut self) -> impl FnOnce() -> bool + use<> {
        self.is_outcome_wanted = true;
        let follower = self.follower.clone();
        move || {
            let Some(Ok(mut follower)) = follower.as_deref().map(Mutex::lock) else { return false };
            follower.catch_up();
            follower.has_gone_well()
        }
    }
}

/// A window that is minimised draws no frames, and so does not poll. Its program may have ended all the same.
impl Drop for Watching {
    fn drop(&mut self) {
        while self.is_outcome_wanted && self.pass_on_news() {}
    }
}
