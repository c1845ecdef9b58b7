//! Compiles a copy of a learner's source in a private folder, with its probe or plainly.

mod java;
pub(crate) mod native;
mod python;
mod workshop;

use std::sync::atomic::AtomicBool;

pub(crate) use workshop::Host;
use workshop::{Mode, Workshop};

use super::executable::Executable;
use super::job::{Job, RunError};
use crate::program::source::Language;

/// A program that bfscope has built.
pub(crate) struct Built {
    pub job: Job,
    pub program: Executable,
    /// False also where the probe was asked for, and the source did not compile with it.
    pub(super) has_probe: bool,
}

impl Built {
    /// Builds the job's source with its probe. Setting `stop` calls the build off.
    pub fn new(job: Job, host: &Host, stop: &AtomicBool) -> Result<Self, RunError> {
        Self::build(job, host, Mode::Watched, stop)
    }

    /// Builds the job's source with no probe, as a judge builds it.
    pub fn unwatched(job: Job, host: &Host, stop: &AtomicBool) -> Result<Self, RunError> {
        Self::build(job, host, Mode::Plain, stop)
    }

    fn build(job: Job, host: &Host, mode: Mode, stop: &AtomicBool) -> Result<Self, RunError> {
        if job.input.len() > Job::MAX_INPUT_BYTES {
            return Err(RunError::InputTooLarge);
        }
        let workshop = Workshop::new(&job.source, host, mode, stop)?;
        let mut compiled = match job.source.language {
            Language::Python => python::build(&workshop),
            Language::Java => java::build(&workshop),
            Language::Cpp => native::build(&workshop),
        }?;
        compiled.command.extend(job.arguments.iter().cloned());

        let Workshop { folder, beside, .. } = workshop;
        let mut program = Executable::of_built(compiled.command, job.limits, folder);
        program.set_variable("BFSCOPE_BESIDE", beside);
        Ok(Self { job, program, has_probe: compiled.has_probe })
    }
}
