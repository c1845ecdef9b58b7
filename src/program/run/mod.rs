//! Builds a learner's program, and runs it as a judge would: under its probe or plainly, and in the same way for both.
//! Nothing else in bfscope starts a program.

mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod build;
#[cfg(not(target_arch = "wasm32"))]
mod executable;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod interrupt;
mod job;
mod live_run;
#[cfg(not(target_arch = "wasm32"))]
mod local;
#[cfg(not(target_arch = "wasm32"))]
mod process;
#[cfg(not(target_arch = "wasm32"))]
mod runtimes;
#[cfg(not(target_arch = "wasm32"))]
mod watch;

#[cfg(test)]
pub(crate) use backend::Ending;
pub(crate) use backend::{Backend, News};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use build::{Built, Host};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use executable::Executable;
pub(crate) use files::ProgramFiles;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use files::read_source;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use interrupt::{EXIT_INTERRUPTED, is_interrupted};
pub(crate) use job::{Job, Limits, RunError};
pub(crate) use live_run::LiveRun;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use local::LocalBackend;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use process::{Finished, WINDOWS_NO_SUCH_PROGRAM, shorten_errors};
