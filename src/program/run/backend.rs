//! The one way in which the window and `watch` have a program run.

use std::time::Duration;

use super::job::{Job, RunError};
use crate::program::events::{Exit, Run};

/// How long one poll of a wait may block. Any time will do, since news ends the poll at once.
const PATIENCE: Duration = Duration::from_secs(1);

/// Runs one program at a time under its probe. It is started and then polled, and never blocks for longer than it is
/// told to. So it may be a process on this computer, or a worker in a browser.
pub(crate) trait Backend {
    /// Builds the program and runs it. Whatever was running is stopped.
    fn start(&mut self, job: Job);

    /// The run as it has grown, if there is news within `patience`. The first comes when the program has been built,
    /// and has no events. The last is an error, or a run whose exit is no longer `Running`.
    fn poll(&mut self, patience: Duration) -> Option<Result<Run, RunError>>;

    /// Ends the program early. Its run so far still comes from [`Self::poll`].
    fn stop(&mut self);

    /// Waits for the next news. There must be some to come: a program has been started, and its last news not taken.
    fn wait(&mut self) -> Result<Run, RunError> {
        loop {
            if let Some(news) = self.poll(PATIENCE) {
                return news;
            }
        }
    }

    /// Waits until the program that has been started has ended.
    fn finish(&mut self) -> Result<Run, RunError> {
        loop {
            let run = self.wait()?;
            if run.exit != Exit::Running {
                return Ok(run);
            }
        }
    }
}
