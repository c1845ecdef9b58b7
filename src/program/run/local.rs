//! The backend of the desktop: a compiler and a process on this computer, tended by a thread.

use std::fs::File;
use std::io::{self, Read as _};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::backend::{Backend, Ending, News};
use super::build::{Built, Host};
use super::interrupt::is_interrupted;
use super::job::{Job, RunError};
use super::live_run::LiveRun;
use crate::program::events::Run;

/// A probe can write millions of lines, so they are read in large blocks.
const BYTES_PER_NEWS: usize = 1 << 16;
/// How long a wait leaves the file of records alone. Any other news ends the pause at once.
const PAUSE: Duration = Duration::from_millis(4);

pub(crate) struct LocalBackend {
    host: Host,
    worker: Option<Worker>,
}

struct Worker {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    messages: Receiver<Message>,
    /// Records wait in the probe's file until they are asked for, so a window that draws no frames holds up nothing.
    /// The file can still be read when its folder has been removed.
    records: Option<File>,
    /// Held back until all records have been handed over.
    ending: Option<Ending>,
}

/// What the thread tells the backend.
enum Message {
    Started { records: File, has_probe: bool },
    Printed(Vec<u8>),
    Ended(Result<Ending, RunError>),
}

impl LocalBackend {
    pub fn new(host: Host) -> Self {
        Self { host, worker: None }
    }

    /// Starts `job`, and waits until it has been built.
    pub fn build(&mut self, job: Job) -> Result<LiveRun, RunError> {
        let mut run = LiveRun::new(&job);
        self.start(job);
        run.take_in(self.wait()?);
        Ok(run)
    }

    /// Takes all the news of the program that has been started into its `run`.
    pub fn finish(&mut self, mut run: LiveRun) -> Result<Run, RunError> {
        while !run.has_ended() {
            run.take_in(self.wait()?);
        }
        Ok(run.into_run())
    }

    /// Waits for the next news. There must be some to come: a program has been started, and its last news not taken.
    pub fn wait(&mut self) -> Result<News, RunError> {
        loop {
            if let Some(news) = self.poll().or_else(|| self.next_news(PAUSE)) {
                return news;
            }
        }
    }

    fn next_news(&mut self, patience: Duration) -> Option<Result<News, RunError>> {
        let news = self.worker.as_mut()?.next_news(patience).transpose()?;
        if matches!(news, Ok(News::Ended(_)) | Err(_)) {
            self.end_worker();
        }
        Some(news)
    }

    /// Waits for the thread, so that no process and no temporary file is left.
    fn end_worker(&mut self) {
        self.stop();
        if let Some(worker) = self.worker.take() {
            // A panic has been printed, and nobody waits for this run any more.
            _ = worker.thread.join();
        }
    }
}

impl Backend for LocalBackend {
    fn start(&mut self, job: Job) {
        self.end_worker();
        let (sender, messages) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let host = self.host.clone();
        let shared_stop = Arc::clone(&stop);
        let thread = std::thread::spawn(move || {
            let result = run(job, &host, &shared_stop, &sender);
            // Sending fails only if nobody listens any more.
            _ = sender.send(Message::Ended(result));
        });
        self.worker = Some(Worker { thread, stop, messages, records: None, ending: None });
    }

    fn poll(&mut self) -> Option<Result<News, RunError>> {
        self.next_news(Duration::ZERO)
    }

    fn stop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for LocalBackend {
    fn drop(&mut self) {
        self.end_worker();
    }
}

impl Worker {
    /// Waits for a message for no longer than `patience`, and then looks for new records.
    fn next_news(&mut self, patience: Duration) -> Result<Option<News>, RunError> {
        if self.ending.is_none() {
            match self.messages.recv_timeout(patience) {
                Ok(Message::Started { records, has_probe }) => {
                    self.records = Some(records);
                    return Ok(Some(News::Started { has_probe }));
                }
                Ok(Message::Printed(printed)) => return Ok(Some(News::Printed(printed))),
                Ok(Message::Ended(result)) => self.ending = Some(result?),
                Err(RecvTimeoutError::Timeout) => {}
                // A thread that has panicked has sent no result.
                Err(RecvTimeoutError::Disconnected) => return Err(RunError::Io(io::ErrorKind::Other)),
            }
        }

        let records = self.read_records()?;
        if records.is_empty() { Ok(self.ending.take().map(News::Ended)) } else { Ok(Some(News::Records(records))) }
    }

    /// Empty if nothing is new, or if Ctrl+C has made the rest needless.
    fn read_records(&self) -> io::Result<Vec<u8>> {
        let mut records = Vec::with_capacity(BYTES_PER_NEWS);
        if let Some(file) = &self.records
            && !is_interrupted()
        {
            file.take(BYTES_PER_NEWS as u64).read_to_end(&mut records)?;
        }
        Ok(records)
    }
}

/// All that the thread does.
fn run(job: Job, host: &Host, stop: &AtomicBool, messages: &Sender<Message>) -> Result<Ending, RunError> {
    let built = Built::new(job, host, stop)?;
    _ = messages.send(Message::Started { records: built.new_file_of_records()?, has_probe: built.has_probe });
    built.watch(stop, |printed| _ = messages.send(Message::Printed(printed.to_vec())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::events::Exit;
    use crate::program::source::Source;

    /// `None` if there is no Python here.
    fn started(source: &str, input: &str) -> Option<(LocalBackend, LiveRun)> {
        let mut backend = LocalBackend::new(Host::default());
        match backend.build(Job::new(Source::new("main.py", source).unwrap(), input)) {
            Err(RunError::NotInstalled(_)) if std::env::var_os("BFSCOPE_TEST_ALL").is_none() => None,
            run => Some((backend, run.unwrap())),
        }
    }

    #[test]
    fn a_source_that_is_in_no_file_is_run() {
        let Some((mut backend, run)) = started("print(input() * 2)", "ab") else { return };
        let run = backend.finish(run).unwrap();
        assert_eq!(run.output.trim(), "abab");
        assert_eq!(run.exit, Exit::Status(0));
    }

    #[test]
    fn a_program_that_never_ends_is_seen_while_it_runs_and_can_be_stopped() {
        let source = "q = [7]\nprint(q.pop(0), flush=True)\nwhile True: pass";
        let Some((mut backend, mut run)) = started(source, "") else { return };
        while run.so_far().output.trim() != "7" || !run.events().iter().any(|event| event.op.is_pop()) {
            run.take_in(backend.wait().unwrap());
            assert!(!run.has_ended());
        }

        backend.stop();
        assert_eq!(backend.finish(run).unwrap().exit, Exit::Stopped);
    }
}
