//! A learner's program that this window runs, or has run.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;

use super::reporter::{Changed, Reporter, Signals, Update};
use crate::program::events::{Overrides, Run};
use crate::program::run::{Job, RunError};

pub(crate) struct Watching {
    job: Job,
    /// The run that was last handed over. Once the window shows another, this has no more to do.
    shown: Option<Arc<Run>>,
    /// What has changed since the run. An error counts as a change of the file that the user will mend.
    changed: Option<Changed>,
    /// The `Watching` of the run that is still on screen. It comes back if the user cancels the change to this one's run.
    earlier: Option<Box<Self>>,
    updates: Receiver<Update>,
    signals: Arc<Signals>,
    thread: Option<JoinHandle<()>>,
}

impl Watching {
    fn start(job: Job, overrides: Overrides, work: impl FnOnce(&Reporter) + Send + 'static) -> Self {
        let ((sender, updates), signals) = (channel(), Arc::<Signals>::default());
        let reporter = Reporter { sender, signals: Arc::clone(&signals), overrides };
        let thread = Some(std::thread::spawn(move || work(&reporter)));
        Self { job, shown: None, changed: None, earlier: None, updates, signals, thread }
    }

    /// Stops the program of `earlier`, and keeps whichever `Watching` has its run on screen.
    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::app) fn replacing(mut self, earlier: Option<Self>) -> Self {
        self.earlier = earlier.and_then(|mut earlier| {
            earlier.stop_program();
            if earlier.shown.is_some() { Some(Box::new(earlier)) } else { earlier.earlier.take() }
        });
        self
    }

    pub(in crate::app) fn take_earlier(&mut self) -> Option<Self> {
        self.earlier.take().map(|earlier| *earlier)
    }

    pub(in crate::app) fn job(&self) -> &Job {
        &self.job
    }

    pub(in crate::app) fn shown(&self) -> Option<&Arc<Run>> {
        self.shown.as_ref()
    }

    pub(in crate::app) fn changed(&self) -> Option<Changed> {
        self.changed
    }

    pub(in crate::app) fn poll(&mut self) -> Option<Update> {
        let update = self.updates.try_recv().ok()?;
        match &update {
            Update::Changed(changed) => self.changed = Some(*changed),
            Update::Failed(RunError::Input(..)) => self.changed = Some(Changed::Input),
            Update::Failed(_) => self.changed = Some(Changed::Source),
            Update::Run(run) => self.shown = run.0.program.as_ref().map(|program| Arc::clone(&program.run)),
        }
        Some(update)
    }

    pub(in crate::app) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.signals.wake.get_or_init(|| Box::new(wake));
    }

    pub(in crate::app) fn stop_program(&self) {
        self.signals.stops_program.store(true, Ordering::Relaxed);
    }

    /// A test of whether the program has ended well with a search, which outlives the window.
    pub fn outcome(&self) -> impl Fn() -> bool + use<> {
        let signals = Arc::clone(&self.signals);
        move || signals.has_gone_well.load(Ordering::Relaxed)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_built(built: crate::program::run::Built) -> Self {
        let overrides = Overrides { puzzle: built.job.puzzle, ..Overrides::default() };
        Self::start(built.job.clone(), overrides, |reporter| reporter.follow(built))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::app) fn of_job(job: Job, overrides: Overrides) -> Self {
        Self::start(job.clone(), overrides, |reporter| {
            let stop = &reporter.signals.stops_program;
            match job.with_input_read_again().and_then(|job| crate::program::run::Built::new(job, stop)) {
                Ok(built) => reporter.follow(built),
                Err(error) => reporter.send(Update::Failed(error)),
            }
        })
    }
}

/// Waits for the thread, so that no process and no temporary file outlives the window.
impl Drop for Watching {
    fn drop(&mut self) {
        self.signals.is_dropped.store(true, Ordering::Relaxed);
        self.stop_program();
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
