//! One run of a learner's program: all that is needed to show it again without running anything.

use super::Events;
use crate::program::source::Language;
use crate::puzzle::Kind;

/// How a program has ended, if it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) enum Exit {
    Running,
    Status(i32),
    /// Killed by the system, as for a bad address.
    Signal(i32),
    TimedOut,
    TooMuchOutput,
    /// Stopped by the user.
    Stopped,
    /// It took more than this many mebibytes.
    TooMuchMemory(u32),
}

/// A program, its input, and all that it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub language: Language,
    /// The source file's name, with no folder.
    pub name: String,
    pub source: String,
    pub input: String,
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    pub exit: Exit,
    pub events: Events,
}

impl Run {
    /// A copy with other events. The old ones are not cloned, since there may be millions.
    pub fn with_events(&self, events: Events) -> Self {
        Self {
            language: self.language,
            name: self.name.clone(),
            source: self.source.clone(),
            input: self.input.clone(),
            output: self.output.clone(),
            errors: self.errors.clone(),
            exit: self.exit,
            events,
        }
    }

    /// The input, unless the program has not read it, as where a file calls its own examples.
    pub fn input_in_use(&self) -> &str {
        if self.events.ignores_input { "" } else { &self.input }
    }

    pub fn has_ended_well(&self) -> bool {
        self.exit == Exit::Status(0)
    }

    pub fn has_failed(&self) -> bool {
        !self.has_ended_well() && self.exit != Exit::Running
    }

    /// Whether [`Self::failed_line`] is exact. If not, the program failed at some time after that line.
    pub fn knows_failed_line(&self) -> bool {
        self.events.stop.as_ref().is_some_and(|stop| stop.is_exact)
    }

    /// The line at which it failed or was stopped.
    pub fn failed_line(&self) -> Option<u32> {
        if self.has_ended_well() {
            return None;
        }
        self.events.stop.as_ref()?.line
    }
}

/// What the user has said about a run, and where they have overruled the inference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    /// The puzzle that it is meant to solve.
    pub puzzle: Option<Kind>,
    /// The line of the queue's first pop.
    pub queue_line: Option<u32>,
    /// Its name, if that line pops several queues.
    pub queue_name: Option<String>,
    pub visited: Option<String>,
    /// The arrays to show beside visited.
    pub beside: Option<Vec<String>>,
    pub swaps_axes: bool,
}

impl Overrides {
    /// Whether no other queue than this one has been chosen.
    pub fn may_mean(&self, name: &str, line: u32) -> bool {
        self.queue_line.is_none_or(|chosen| chosen == line)
            && self.queue_name.as_ref().is_none_or(|chosen| chosen == name)
    }
}
