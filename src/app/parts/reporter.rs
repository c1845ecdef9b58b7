//! The thread that runs a learner's program: it sends the run as it grows, and tells when the source or the
//! input has been saved again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::program::events::{Overrides, Run};
use crate::program::run::{Job, RunError};
use crate::scenario::{Scenario, View};
use crate::study::Searches;

/// Each update starts the inference anew. Past this many events, only the finished run is worth that.
const MAX_LIVE_EVENTS: u32 = 300_000;
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);

pub(crate) enum Update {
    Run(Box<(Scenario, Searches)>),
    Failed(RunError),
    Changed(Changed),
}

/// Why the run on screen is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    Source,
    Input,
}

/// What the window and the thread share.
#[derive(Default)]
pub(super) struct Signals {
    pub stops_program: AtomicBool,
    pub is_dropped: AtomicBool,
    pub has_gone_well: AtomicBool,
    /// An idle window draws nothing until it is woken.
    pub wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

pub(super) struct Reporter {
    pub sender: Sender<Update>,
    pub signals: Arc<Signals>,
    pub overrides: Overrides,
}

impl Reporter {
    pub fn send(&self, update: Update) {
        if self.sender.send(update).is_ok()
            && let Some(wake) = self.signals.wake.get()
        {
            wake();
        }
    }

    fn send_run(&self, run: Run) {
        if self.signals.is_dropped.load(Ordering::Relaxed) {
            return;
        }
        let has_ended_well = run.has_ended_well();
        let mut scenario = Scenario::of_run(Arc::new(run));
        scenario.program = scenario.program.map(|program| program.with(self.overrides.clone()));
        let Ok(searches) = Searches::new(&scenario) else { return };
        scenario.view = View::best_for(searches.own().schema());
        self.signals.has_gone_well.store(has_ended_well && searches.own().pops() > 0, Ordering::Relaxed);
        self.send(Update::Run(Box::new((scenario, searches))));
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn follow(&self, built: crate::program::run::Built) {
        let job = built.job.clone();
        let first = built.empty_run();
        let source = first.source.clone();
        self.send_run(first);
        let (mut last_sent, mut last_size) = (Instant::now(), 0);
        let ended = built.watch(&self.signals.stops_program, |events, so_far| {
            if last_sent.elapsed() > BETWEEN_UPDATES
                && (last_size + last_size / 2 + 1..MAX_LIVE_EVENTS).contains(&events)
            {
                self.send_run(so_far());
                (last_sent, last_size) = (Instant::now(), events);
            }
        });
        match ended {
            Ok(run) => self.send_run(run),
            Err(error) => self.send(Update::Failed(error)),
        }
        self.wait_for_change(&job, &source);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn wait_for_change(&self, job: &Job, source: &str) {
        // An input may be large, so it is read only when its file has been written to.
        let stamp = || job.input_file.as_ref()?.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        let mut last_stamp = None;
        while !self.signals.is_dropped.load(Ordering::Relaxed) {
            if Job::read_source(&job.path).is_ok_and(|(now, _)| now != source) {
                return self.send(Update::Changed(Changed::Source));
            }
            let new_stamp = stamp();
            let is_written = new_stamp != last_stamp;
            last_stamp = new_stamp;
            if is_written && job.clone().with_input_read_again().is_ok_and(|now| now.input != job.input) {
                return self.send(Update::Changed(Changed::Input));
            }
            std::thread::park_timeout(2 * BETWEEN_UPDATES);
        }
    }
}
