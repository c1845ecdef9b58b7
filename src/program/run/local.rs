//! The backend of the desktop: a compiler and a process on this computer, tended by a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::backend::Backend;
use super::build::{Built, Host};
use super::job::{Job, RunError};
use crate::program::events::Run;

/// A later event can change which container is the queue and which is visited, so each update is inferred from its
/// first event on. Updates are therefore spaced: by this time, and by half as many events again.
const BETWEEN_UPDATES: Duration = Duration::from_millis(250);
/// Past this many events an update takes long enough to hold up the finished run, which is then the next.
const MAX_LIVE_EVENTS: u32 = 300_000;

type News = Result<Run, RunError>;

pub(crate) struct LocalBackend {
    host: Host,
    worker: Option<Worker>,
}

struct Worker {
    news: Receiver<News>,
    stop: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl LocalBackend {
    pub fn new(host: Host) -> Self {
        Self { host, worker: None }
    }

    /// Waits for the thread, so that no process and no temporary file is left.
    fn end_worker(&mut self) -> std::thread::Result<()> {
        self.stop();
        match self.worker.take() {
            Some(worker) => worker.thread.join(),
            None => Ok(()),
        }
    }
}

impl Backend for LocalBackend {
    fn start(&mut self, job: Job) {
        _ = self.end_worker();
        let (sender, news) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let host = self.host.clone();
        let shared_stop = Arc::clone(&stop);
        let thread = std::thread::spawn(move || {
            let result = run(job, &host, &shared_stop, &sender);
            // Sending fails only if nobody listens any more.
            _ = sender.send(result);
        });
        self.worker = Some(Worker { news, stop, thread });
    }

    fn poll(&mut self, patience: Duration) -> Option<News> {
        match self.worker.as_ref()?.news.recv_timeout(patience) {
            Ok(news) => Some(news),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => match self.end_worker() {
                Ok(()) => None,
                // A thread that has panicked has sent no result.
                Err(_) => Some(Err(RunError::Io(std::io::ErrorKind::Other))),
            },
        }
    }

    fn stop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for LocalBackend {
    fn drop(&mut self) {
        _ = self.end_worker();
    }
}

/// Sends the run as it grows, and returns it when it has ended.
fn run(job: Job, host: &Host, stop: &AtomicBool, updates: &Sender<News>) -> News {
    let built = Built::new(job, host, stop)?;
    _ = updates.send(Ok(built.empty_run()));
    let mut sent_at = Instant::now();
    let mut sent_events = 0;
    built.watch(stop, |events, run_so_far| {
        let has_grown = events > sent_events + sent_events / 2;
        if has_grown && events < MAX_LIVE_EVENTS && sent_at.elapsed() > BETWEEN_UPDATES {
            _ = updates.send(Ok(run_so_far()));
            sent_at = Instant::now();
            sent_events = events;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::events::Exit;
    use crate::program::source::Source;

    /// `None` if there is no Python here.
    fn started(source: &str, input: &str) -> Option<LocalBackend> {
        let mut backend = LocalBackend::new(Host::default());
        backend.start(Job::new(Source::new("main.py", source).unwrap(), input));
        match backend.wait() {
            Err(RunError::NotInstalled(_)) if std::env::var_os("BFSCOPE_TEST_ALL").is_none() => return None,
            first => assert_eq!(first.unwrap().exit, Exit::Running),
        }
        Some(backend)
    }

    #[test]
    fn a_source_that_is_in_no_file_is_run() {
        let Some(mut backend) = started("print(input() * 2)", "ab") else { return };
        let run = backend.finish().unwrap();
        assert_eq!(run.output.trim(), "abab");
        assert_eq!(run.exit, Exit::Status(0));
    }

    #[test]
    fn a_program_that_never_ends_can_be_stopped() {
        let Some(mut backend) = started("while True: pass", "") else { return };
        backend.stop();
        assert_eq!(backend.finish().unwrap().exit, Exit::Stopped);
    }
}
