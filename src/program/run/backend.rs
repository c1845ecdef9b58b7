//! The one way in which the window and `watch` have a program run.

use super::job::{Job, RunError};
use crate::program::events::Exit;

/// Runs one program at a time under its probe. It is started and then polled, and never blocks. So it may be a process
/// on this computer, or a worker in a browser.
pub(crate) trait Backend {
    /// Builds the program and runs it. Whatever was running is stopped.
    fn start(&mut self, job: Job);

    /// The next news, if there is any yet. Nothing follows an error or [`News::Ended`].
    fn poll(&mut self) -> Option<Result<News, RunError>>;

    /// Ends the program early. The rest of its news still comes.
    fn stop(&mut self);
}

/// What a program has done since the last news. A [`LiveRun`](super::LiveRun) makes a run of it.
pub(crate) enum News {
    /// It has been built, with no probe if that did not fit. This comes first.
    Started {
        has_probe: bool,
    },
    /// More of what its probe has written. It may end in the middle of a line.
    Records(Vec<u8>),
    /// More of its standard output.
    Printed(Vec<u8>),
    Ended(Ending),
}

/// What is known only when a program has ended.
pub(crate) struct Ending {
    pub exit: Exit,
    /// All of its output, which it may have written to a file instead of printing it.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// Whether it is known to have read none of its input.
    pub ignores_input: bool,
    /// Whether the probe may have had no room for its records.
    pub is_disk_full: bool,
    /// The line at which it stopped, where the backend knows that better than the probe.
    pub stop_line: Option<u32>,
}
